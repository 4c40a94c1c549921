//! A diagnosis in words.

use super::excerpt::LINE_LENGTH;
use super::{advice, words};
use crate::engine::Verdict;
use crate::engine::diagnose::{Alarm, AlarmKind, BuildHint, Diagnosis, Misprint, Note};
use crate::language::Text;
use crate::render::{Document, capped};

pub(super) fn describe(document: &mut Document, diagnosis: &Diagnosis, verdict: Verdict) {
    for mistake in &diagnosis.mistakes {
        document.callout(words::likely_cause(mistake.id, (mistake.advice)()));
    }
    match diagnosis.mistakes.len() {
        0 if verdict == Verdict::WrongAnswer
            && diagnosis.notes.is_empty()
            && diagnosis.alarm.is_none() =>
        {
            document.paragraph(words::unknown_cause())
        }
        0 => document,
        1 => document.paragraph(words::one_reproduces(diagnosis.compared)),
        _ => document.paragraph(words::all_reproduce(diagnosis.compared)),
    };
    for found in &diagnosis.notes {
        document.callout(note(found));
    }
    if let Some(alarm) = &diagnosis.alarm {
        describe_alarm(document, alarm);
    }
}

pub(super) fn describe_alarm(document: &mut Document, alarm: &Alarm) {
    document.paragraph(words::sanitizer_says(match alarm.kind {
        AlarmKind::OutsideAnArray => advice::outside_an_array(&alarm.message),
        AlarmKind::IntegerOverflow => advice::too_large_for_its_type(&alarm.message),
        _ => Text::of(&alarm.message),
    }));
    if let Some((number, line)) = &alarm.line {
        document.listing(format!("{}:{number}: {}", alarm.file, capped(line, 2 * LINE_LENGTH)));
    }
}

pub(super) fn note(note: &Note) -> Text {
    match note {
        Note::Unsteady => advice::unsteady(),
        Note::PrintedNothing => advice::printed_nothing(),
        Note::Misprint(Misprint::LetterCase) => advice::letter_case(),
        Note::Misprint(Misprint::FloatingPoint) => advice::floating_point(),
        Note::Misprint(Misprint::ExtraText) => advice::extra_output(),
        Note::Misprint(Misprint::Spacing) => advice::spacing(),
        Note::NotAnInteger => advice::not_an_integer(),
        Note::RightAnswerWrongStatus => advice::right_answer_wrong_status(),
        Note::ConstantOutput => advice::constant_output(),
        Note::LocalFile { line: Some(line) } => advice::local_file_at(line),
        Note::LocalFile { line: None } => advice::local_file(),
        Note::OversizedGlobals { megabytes } => advice::oversized_globals(megabytes),
        Note::AllocationRefused => advice::allocation_refused(),
        Note::StackOverflow { only_megabytes: None } => advice::stack_overflow(),
        Note::StackOverflow { only_megabytes: Some(megabytes) } => advice::small_stack(megabytes),
        Note::Flood => advice::flood(),
        Note::Waits => advice::waits(),
        Note::SlowOnTinyInput => advice::slow_on_tiny_input(),
        Note::LargeOnTinyInput => advice::large_on_tiny_input(),
        Note::Follows { time, enough, harmless } => {
            let cost = if *time { advice::time() } else { advice::memory() };
            match (enough.join(", "), harmless.join(", ")) {
                (none, all) if none.is_empty() => advice::follows_together(cost, all),
                (all, none) if none.is_empty() => advice::follows_each(cost, all),
                (enough, harmless) => advice::follows(cost, enough, harmless),
            }
        }
    }
}

pub(super) fn build_hint(hint: &BuildHint) -> Text {
    match *hint {
        BuildHint::UnlinkableGlobals => advice::unlinkable_globals(),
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
