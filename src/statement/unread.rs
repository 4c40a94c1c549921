//! Which sentences may restrict the input, and were not understood.

use super::sentences::{Section, Sentence};
use crate::prose::{Mark, Piece};

/// With more words than this left over, a sentence says more than the constraints found in it.
const FEW_WORDS: usize = 2;

/// `failed` are the places of those with a constraint that could not be used.
pub(super) fn among<'a>(sentences: &'a [Sentence], failed: &[usize]) -> Vec<&'a Sentence> {
    let mut unread: Vec<&Sentence> = Vec::new();
    for (nth, sentence) in sentences.iter().enumerate() {
        let is_new = unread.iter().all(|it| it.text != sentence.text);
        unread.extend((is_new && is_unread(sentence, failed.contains(&nth))).then_some(sentence));
    }
    unread
}

fn is_unread(sentence: &Sentence, has_failed: bool) -> bool {
    let has = |marks: &[Mark]| marks.iter().any(|&mark| sentence.has(mark));
    let (has_claims, words) = (sentence.pieces.iter().any(Piece::is_claim), sentence.words());
    // A word of alarm in an explanation is part of that.
    let explanation = sentence.pieces.iter().position(|it| it.is(Mark::Aside) || it.is(Mark::Free));
    let alarms = sentence.pieces[..explanation.unwrap_or(sentence.pieces.len())]
        .iter()
        .filter(|it| it.is(Mark::Alarm))
        .count();
    let is_remark = sentence.pieces.first().is_some_and(|it| it.is(Mark::Means) || it.is(Mark::If))
        && sentence.section != Section::Constraints
        || has(&[Mark::Free]);
    let is_alarming = alarms > 0 && !is_remark
        || has(&[Mark::Sure]) && (!has_claims || words > FEW_WORDS || has(&[Mark::Alarm]));
    let names = sentence.pieces.iter().filter(|it| matches!(it, Piece::Name(_))).count();
    let tells_of_lines = has(&[Mark::Line, Mark::Lines, Mark::Each, Mark::Given, Mark::Count]);
    match sentence.section {
        Section::Story => {
            has(&[Mark::Sure]) && (has_failed || is_alarming)
                || alarms > 1 && has(&[Mark::Corner, Mark::Reach, Mark::Repeats])
                || alarms > 0 && has(&[Mark::Border])
        }
        _ if has_failed => true,
        Section::Constraints if has_claims => is_alarming || words > 2 * FEW_WORDS,
        // It may relate two values in small words alone, as "each B is in A" does.
        Section::Constraints => {
            let says_something = words > 0 || names > 1 && !has(&[Mark::Value]);
            let only_explains = has(&[Mark::Free]) || has(&[Mark::Means]) && !has(&[Mark::Repeats]);
            is_alarming || says_something && !only_explains
        }
        Section::Input
            if has(&[Mark::Until])
                || has(&[Mark::Index]) && has_claims && alarms == 1 && !has(&[Mark::Sure]) =>
        {
            false
        }
        Section::Input if has(&[Mark::Border]) && !is_remark => true,
        Section::Input if is_alarming || has_claims => is_alarming,
        Section::Input if tells_of_lines || has(&[Mark::Free, Mark::Means, Mark::If]) => false,
        // A sentence on particular values tells what they mean.
        Section::Input
            if sentence
                .pieces
                .iter()
                .any(|it| matches!(it, Piece::Name(_) | Piece::Quote(_)) || it.is(Mark::About)) =>
        {
            has(&[Mark::Repeats, Mark::Order, Mark::Reach])
        }
        Section::Input => {
            words > FEW_WORDS && has(&[Mark::Topic]) && !has(&[Mark::Cases, Mark::Made, Mark::Many])
        }
    }
}
