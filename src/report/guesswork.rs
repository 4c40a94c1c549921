//! What was guessed of the input, and what was not read.

use crate::engine::Reservations;
use crate::render::{Document, capped};
use crate::text::{Text, catalogue};

/// A page may have any number, of any length. The JSON has them all.
const MOST_SHOWN: usize = 12;
const LONGEST: usize = 400;

/// A warning, and the lines that it is about.
pub(super) struct Listed {
    lead: Text,
    items: Vec<Text>,
}

impl Listed {
    fn new(lead: Text, lines: &[String]) -> Option<Self> {
        let shown = lines.iter().take(MOST_SHOWN).map(|line| Text::of(capped(line, LONGEST)));
        let more = lines.len().checked_sub(MOST_SHOWN).filter(|&more| more > 0).map(and_more);
        (!lines.is_empty()).then(|| Self { lead, items: shown.chain(more).collect() })
    }

    pub(super) fn add_to(&self, document: &mut Document) {
        document.callout(self.lead.clone());
        (!self.items.is_empty()).then(|| document.list(self.items.clone()));
    }

    pub(super) fn text(&self) -> Text {
        let items = (!self.items.is_empty()).then(|| Text::join(self.items.clone(), "; "));
        Text::join([self.lead.clone()].into_iter().chain(items), " ")
    }
}

impl From<Text> for Listed {
    fn from(lead: Text) -> Self {
        Self { lead, items: Vec::new() }
    }
}

/// For right under a failing input.
pub(super) fn of_failure(Reservations { unread, guesses, beyond }: &Reservations) -> Vec<Listed> {
    let lead = beyond.as_ref().map_or_else(rests_on_a_guess, beyond_the_samples);
    [Listed::new(check_unread(), unread), Listed::new(lead, guesses)]
        .into_iter()
        .flatten()
        .collect()
}

pub(super) fn of_search(unread: &[String]) -> Option<Listed> {
    Listed::new(were_unread(), unread)
}

pub(super) fn too_narrow(guesses: &[String]) -> Option<Listed> {
    Listed::new(may_be_narrow(), guesses)
}

catalogue! {
    check_unread() =>
        "These sentences of the statement were not understood. Check that the input keeps to them; \
         if it does not, an assert in the reference rules such inputs out.",
        "지문의 다음 문장은 이해하지 못했습니다. 위 입력이 이 조건에 맞는지 확인하세요. 맞지 않는다면 \
         기준 풀이에 assert를 넣어 그런 입력을 걸러 낼 수 있습니다.";
    rests_on_a_guess() =>
        "This input rests on a guess, so check that the statement allows it. These were guessed:",
        "위 입력은 추측한 제한에 따라 만든 것이니, 문제에서 허용하는 입력인지 확인하세요. 추측한 \
         제한은 다음과 같습니다.";
    beyond_the_samples(how) =>
        "This input rests on a guess: it goes beyond what the samples show ({how}). Check that the \
         statement allows it. These were guessed:",
        "위 입력은 예제에서 볼 수 있는 범위를 벗어나({how}) 추측한 제한에 따라 만든 것이니, 문제에서 \
         허용하는 입력인지 확인하세요. 추측한 제한은 다음과 같습니다.";
    were_unread() =>
        "These sentences of the statement were not understood, so some inputs may have broken them:",
        "지문의 다음 문장은 이해하지 못해서, 이 조건에 어긋나는 입력이 섞였을 수 있습니다.";
    may_be_narrow() =>
        "These were not found in the statement, but guessed, and may be too narrow:",
        "다음 제한은 지문에서 찾지 못해 추측한 것이라, 실제보다 좁을 수 있습니다.";
    and_more(count) => "and {count} more", "외 {count}개";
}
