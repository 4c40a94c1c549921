//! A diagnosis in words.

use super::excerpt::fits_on_screen;
use super::suspects::{self, source_line};
use super::{advice, words};
use crate::engine::diagnose::Clue;
use crate::engine::{Alarm, AlarmKind, Exhibit, Failure, Verdict};
use crate::render::Document;
use crate::run::build_hint::{BuildHint, MissingHeader};
use crate::text::Text;

/// What a clue tells of. Each gives away more than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Condition,
    Cause,
    Line,
}

impl Topic {
    fn of(clue: &Clue) -> Self {
        match clue {
            Clue::Condition(_)
            | Clue::Frequency { .. }
            | Clue::Miscount(_)
            | Clue::Neighbour(_) => Self::Condition,
            Clue::Suspects(_) | Clue::Lines(_) => Self::Line,
            _ => Self::Cause,
        }
    }
}

/// Beside a cause, the weaker clues are left to the JSON. A cause that is told `alone` keeps its
/// line back.
pub(super) fn describe(document: &mut Document, failure: &Failure, alone: Option<Topic>) {
    let any = |test: fn(&Clue) -> bool| failure.clues.iter().any(test);
    let is_explained = any(Clue::is_a_cause);
    let is_a_riddle = failure.trial.verdict == Verdict::WrongAnswer
        && !any(|it| {
            !matches!(
                it,
                Clue::Frequency { .. } | Clue::Miscount(_) | Clue::Neighbour(_) | Clue::Lines(_)
            )
        });
    let mut shown_line = None;
    for clue in &failure.clues {
        match clue {
            Clue::Alarm(alarm) if alone.is_some() => match (alone, &alarm.line) {
                (Some(Topic::Cause), _) => _ = document.paragraph(sanitizer_says(alarm)),
                (Some(Topic::Line), Some((number, line))) if failure.suspects().is_empty() => {
                    document.listing(source_line(&alarm.file, *number, line));
                }
                _ => {}
            },
            _ if alone.is_some_and(|topic| topic != Topic::of(clue)) => {}
            Clue::Mistakes(mistakes, compared) => {
                for mistake in mistakes {
                    document.callout(words::likely_cause(mistake.id, (mistake.advice)()));
                }
                let say =
                    if mistakes.len() == 1 { words::one_reproduces } else { words::all_reproduce };
                document.paragraph(say(compared));
            }
            Clue::Cause(cause) if !failure.mistake_ids().contains(&cause.id.0) => {
                let text = if alone.is_some() { cause.finding.clone() } else { cause.text() };
                document.callout(words::cause(cause.id.0, text));
            }
            Clue::Note(note) => _ = document.callout(note.text.clone()),
            Clue::Exhibit(exhibit) => {
                _ = document.paragraph(words::implied_matrix()).listing(side_by_side(exhibit))
            }
            Clue::Alarm(alarm) => {
                describe_alarm(document, alarm);
                shown_line = alarm.line_number();
            }
            &Clue::Frequency { failed, drawn } if is_a_riddle => {
                let frequency =
                    (drawn >= 20 && failed > 0).then(|| words::frequency(failed, drawn));
                let unknown = alone.is_none().then(words::unknown_cause);
                let sentences = Vec::from_iter(unknown.into_iter().chain(frequency));
                (!sentences.is_empty()).then(|| document.paragraph(Text::join(sentences, " ")));
            }
            Clue::Condition(condition) => _ = document.callout(condition.text.clone()),
            Clue::Miscount(text) => _ = document.paragraph(text),
            Clue::Neighbour(input)
                if !is_explained && fits_on_screen(input) && input.lines().count() <= 4 =>
            {
                document.paragraph(words::nearest_passing()).listing(input);
            }
            Clue::Suspects(found) => {
                failure
                    .source
                    .iter()
                    .for_each(|it| suspects::describe(document, found, it, shown_line));
            }
            _ => {}
        }
    }
}

fn side_by_side(Exhibit { implied, right }: &Exhibit) -> String {
    let width =
        implied.iter().chain(right).flatten().map(|cell| cell.to_string().len()).max().unwrap_or(0);
    let row = |cells: &Vec<i128>| {
        Vec::from_iter(cells.iter().map(|cell| format!("{cell:width$}"))).join(" ")
    };
    implied
        .iter()
        .zip(right)
        .map(|(implied, right)| format!("{}    |    {}\n", row(implied), row(right)))
        .collect()
}

fn sanitizer_says(alarm: &Alarm) -> Text {
    words::sanitizer_says(match alarm.kind {
        AlarmKind::OutsideAnArray => advice::outside_an_array(&alarm.message),
        AlarmKind::IntegerOverflow => advice::too_large_for_its_type(&alarm.message),
        _ => Text::of(&alarm.message),
    })
}

pub(super) fn describe_alarm(document: &mut Document, alarm: &Alarm) {
    document.paragraph(sanitizer_says(alarm));
    if let Some((number, line)) = &alarm.line {
        document.listing(source_line(&alarm.file, *number, line));
    }
}

pub(super) fn build_hint(hint: &BuildHint) -> Text {
    match *hint {
        BuildHint::UnlinkableGlobals => advice::unlinkable_globals(),
        BuildHint::MissingLibrary(library) => missing_library(library),
        BuildHint::Refused => advice::refused(),
        BuildHint::MicrosoftOnly => advice::microsoft_only(),
        BuildHint::StrayCharacter { character, line } => {
            let kind = match character {
                '‘' | '’' | '“' | '”' | '−' => advice::typographic(character),
                '\u{a0}' => advice::no_break_space(),
                _ if character.is_whitespace() => advice::unusual_space(),
                _ => advice::invisible(),
            };
            advice::stray_character(line, format!("U+{:04X}", u32::from(character)), kind)
        }
    }
}

pub(super) fn missing_library(library: MissingHeader) -> Text {
    match library {
        MissingHeader::AtCoder => advice::lacks_atcoder(),
        MissingHeader::Boost => advice::lacks_boost(),
        MissingHeader::OfGcc => advice::lacks_gcc(),
        MissingHeader::Other => advice::lacks_header(),
    }
}
