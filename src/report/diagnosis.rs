//! A diagnosis in words.

use super::excerpt::{LINE_LENGTH, fits_on_screen};
use super::{advice, causes, conditions, words};
use crate::engine::diagnose::{
    Alarm, AlarmKind, BuildHint, Diagnosis, Evidence, Library, Lines, Miscount, Note,
};
use crate::engine::{Exhibit, Verdict};
use crate::render::{Document, capped};
use crate::text::Text;

/// The report stays one screen, so it shows no more lines than this.
const SHOWN_LINES: usize = 3;

/// The strongest evidence comes first.
pub(super) fn describe(document: &mut Document, diagnosis: &Diagnosis, verdict: Verdict) {
    for mistake in &diagnosis.mistakes {
        document.callout(words::likely_cause(mistake.id, (mistake.advice)()));
    }
    match diagnosis.mistakes.len() {
        0 => {}
        1 => _ = document.paragraph(words::one_reproduces(diagnosis.compared)),
        _ => _ = document.paragraph(words::all_reproduce(diagnosis.compared)),
    }
    // A model's advice has said that already.
    for cause in diagnosis.causes.iter().filter(|cause| cause.evidence != Evidence::OutputsWrap) {
        document.callout(words::cause(cause.evidence.id(), causes::text(cause)));
    }
    for found in diagnosis.notes.iter().filter(|found| !is_said_by_a_cause(found, diagnosis)) {
        document.callout(note(found));
    }
    if let Some(exhibit) = &diagnosis.exhibit {
        document.paragraph(words::implied_matrix()).listing(side_by_side(exhibit));
    }
    if let Some(alarm) = &diagnosis.alarm {
        describe_alarm(document, alarm);
    }
    let is_explained = !(diagnosis.mistakes.is_empty() && diagnosis.causes.is_empty());
    if !is_explained {
        if verdict == Verdict::WrongAnswer
            && diagnosis.notes.is_empty()
            && diagnosis.alarm.is_none()
            && diagnosis.conditions.is_empty()
            && diagnosis.lines.is_none()
        {
            let (failed, drawn) = diagnosis.frequency;
            let frequency = (drawn >= 20 && failed > 0).then(|| words::frequency(failed, drawn));
            document
                .paragraph(Text::join([words::unknown_cause()].into_iter().chain(frequency), " "));
        }
        describe_conditions(document, diagnosis);
    }
    let shown = diagnosis.alarm.as_ref().and_then(|alarm| alarm.line.as_ref());
    if let Some(lines) = diagnosis.lines.as_ref().filter(|lines| lines.lines.first() != shown)
        && (lines.passing_inputs.is_none() || !is_explained)
    {
        describe_lines(document, lines);
    }
}

fn is_said_by_a_cause(note: &Note, diagnosis: &Diagnosis) -> bool {
    diagnosis.causes.iter().any(|cause| {
        matches!(
            (note, &cause.evidence),
            (Note::Misprint(_), Evidence::Misprint(_))
                | (Note::Follows { .. }, Evidence::Growth(_))
                | (
                    Note::ConstantOutput | Note::Unsteady,
                    Evidence::Reading(_) | Evidence::FollowsMemory
                )
        )
    })
}

fn describe_conditions(document: &mut Document, diagnosis: &Diagnosis) {
    for condition in &diagnosis.conditions {
        document.callout(conditions::text(condition));
    }
    if let Some(found) = diagnosis.miscount {
        document.paragraph(miscount(found));
    }
    if let Some(input) = diagnosis
        .passing
        .as_deref()
        .filter(|input| fits_on_screen(input) && input.lines().count() <= 4)
    {
        document.paragraph(words::nearest_passing()).listing(input);
    }
}

fn describe_lines(document: &mut Document, found: &Lines) {
    let line = |(number, text): &(usize, String)| source_line(&found.file, *number, text);
    let more = (found.lines.len() > SHOWN_LINES).then(|| "…".to_owned());
    let listing =
        Vec::from_iter(found.lines.iter().take(SHOWN_LINES).map(line).chain(more)).join("\n");
    document
        .paragraph(found.passing_inputs.map_or_else(words::crashes_at, words::runs_only_on_failure))
        .listing(listing);
}

fn source_line(file: &str, number: usize, text: &str) -> String {
    format!("{file}:{number}: {}", capped(text, 2 * LINE_LENGTH))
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

pub(super) fn describe_alarm(document: &mut Document, alarm: &Alarm) {
    document.paragraph(words::sanitizer_says(match alarm.kind {
        AlarmKind::OutsideAnArray => advice::outside_an_array(&alarm.message),
        AlarmKind::IntegerOverflow => advice::too_large_for_its_type(&alarm.message),
        _ => Text::of(&alarm.message),
    }));
    if let Some((number, line)) = &alarm.line {
        document.listing(source_line(&alarm.file, *number, line));
    }
}

pub(super) fn miscount(Miscount { too_large, by, inputs }: Miscount) -> Text {
    let side = if too_large { advice::too_large() } else { advice::too_small() };
    match by {
        Some(by) => advice::miscount_by(inputs, side, by),
        None => advice::miscount(inputs, side),
    }
}

pub(super) fn note(note: &Note) -> Text {
    match note {
        Note::Unsteady => advice::unsteady(),
        Note::LostThread => advice::lost_thread(),
        Note::PrintedNothing => advice::printed_nothing(),
        Note::Misprint(misprint) => causes::misprint(*misprint),
        Note::NotAnInteger => advice::not_an_integer(),
        Note::RightAnswerWrongStatus => advice::right_answer_wrong_status(),
        Note::ConstantOutput => advice::constant_output(),
        Note::LocalFile { line: Some(line) } => advice::local_file_at(line),
        Note::LocalFile { line: None } => advice::local_file(),
        Note::OversizedGlobals { megabytes } => advice::oversized_globals(megabytes),
        Note::AllocationRefused => advice::allocation_refused(),
        Note::StackOverflow { only_megabytes: None } => advice::stack_overflow(),
        Note::StackOverflow { only_megabytes: Some(megabytes) } => advice::small_stack(megabytes),
        Note::ShortLong => advice::short_long(),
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

pub(super) fn missing_library(library: Library) -> Text {
    match library {
        Library::AtCoder => advice::lacks_atcoder(),
        Library::Boost => advice::lacks_boost(),
        Library::OfGcc => advice::lacks_gcc(),
        Library::Other => advice::lacks_header(),
    }
}
