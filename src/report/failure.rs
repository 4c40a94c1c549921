//! A failure as a document.

use std::path::Path;

use super::comparison::{self, Excerpts, labelled};
use super::excerpt::{LINE_LENGTH, error_tail, first_lines, fits_on_screen, preview};
use super::{diagnosis, dialogue, doubts, guesswork, shell, trace, words};
use crate::engine::{Failure, FixResult, Provenance, SampleResult, Trial, Verdict};
use crate::judges::Judgement;
use crate::render::{Document, capped};
use crate::run::crash;
use crate::text::Text;

/// The input, and what goes wrong on it.
pub(crate) fn counterexample(failure: &Failure) -> Document {
    let (trial, mut document) = (&failure.trial, Document::default());
    document.paragraph(provenance(failure));
    show_input(&mut document, &trial.input);
    guesswork::of_failure(&failure.reservations).iter().for_each(|it| it.add_to(&mut document));
    describe_run(&mut document, trial, Excerpts::Listed);
    document
}

/// What stands before the input.
pub(super) fn provenance(failure: &Failure) -> Text {
    match failure.provenance {
        Provenance::Given => words::given_input(),
        Provenance::Sample => words::sample_input(),
        Provenance::Minimal => words::minimal_input(),
        // Smaller ones fail too, but by too little to be sure of.
        Provenance::Shrunk if failure.trial.verdict.is_measured() => words::failing_input(),
        Provenance::Shrunk => words::shrunk_input(),
        Provenance::Drawn => words::drawn_input(),
    }
}

/// Why it does, and what to do next.
pub(super) fn explain(
    document: &mut Document,
    failure: &Failure,
    cut_short: Option<Text>,
    saved: Option<&Path>,
    commands: &[Vec<String>],
) {
    reference_time(failure).into_iter().for_each(|time| _ = document.paragraph(time));
    diagnosis::describe(document, failure, None);
    trace::describe(document, &failure.trace, failure.source.as_ref());
    doubts::of(failure).into_iter().for_each(|doubt| _ = document.callout(doubt));
    let fix = match failure.fix {
        FixResult::NotSought => Some(words::mention_fix()),
        _ => no_fix(&failure.fix),
    };
    suggest_commands(
        document,
        [samples(failure), fix, cut_short],
        &failure.trial.input,
        saved,
        commands,
    );
}

pub(super) fn reference_time(failure: &Failure) -> Option<Text> {
    Some(words::reference_takes(format!("{:.2}", failure.reference_time?.as_secs_f64())))
}

pub(super) fn samples(failure: &Failure) -> Option<Text> {
    match &failure.samples {
        SampleResult::Unknown => None,
        SampleResult::Passed(_) => Some(words::samples_pass()),
        SampleResult::Failed(name) if failure.provenance == Provenance::Sample => {
            Some(words::is_sample(name))
        }
        SampleResult::Failed(name) => Some(words::sample_fails(name)),
    }
}

pub(super) fn no_fix(fix: &FixResult) -> Option<Text> {
    let &FixResult::NotFound { tried, all, is_out_of_time } = fix else { return None };
    Some(if is_out_of_time { words::out_of_time(tried, all) } else { words::out_of_edits(tried) })
}

pub(super) fn show_input(document: &mut Document, input: &str) {
    let preview = preview(input);
    match input.trim_ascii() {
        "" => document.listing(words::empty_input()),
        _ => document.listing(preview.text),
    };
    if preview.has_runs {
        document.paragraph(words::runs_notation());
    }
}

pub(super) fn describe_run(document: &mut Document, trial: &Trial, excerpts: Excerpts) {
    let (output, answer) =
        (trial.run.output.as_str(), trial.expected.as_deref().unwrap_or_default());
    let start = |text: &str| {
        let lines = first_lines(text.trim_ascii(), 4);
        Vec::from_iter(lines.lines().map(|line| capped(line, LINE_LENGTH - 12)))
    };
    trial.transcript.iter().for_each(|it| dialogue::describe(document, it));
    match (&trial.judgement, trial.ending) {
        (Some(Judgement::Rejected(message)), _) if trial.transcript.is_some() => {
            document.paragraph(dialogue::rejection(message));
        }
        (Some(Judgement::Differs(mismatch) | Judgement::Misprinted(mismatch)), _) => {
            comparison::describe(document, output, answer, mismatch, excerpts)
        }
        (Some(Judgement::Rejected(message)), _) => {
            let blocks = [
                (
                    words::checker_label(),
                    Vec::from_iter(first_lines(message, 4).lines().map(String::from)),
                ),
                (words::output_label(), start(output)),
                (words::reference_label(), start(answer)),
            ];
            document.paragraph(words::checker_rejects()).listing(labelled(blocks));
        }
        (_, ending) => {
            let answer = answer.trim_ascii();
            let is_short = (1..=LINE_LENGTH / 2).contains(&answer.len()) && !answer.contains('\n');
            let sentences = ending
                .map(|ending| ending.text())
                .into_iter()
                .chain(is_short.then(|| words::expected(answer)));
            document.paragraph(Text::join(sentences, " "));
        }
    }
    if trial.verdict != Verdict::WrongAnswer
        && trial.transcript.is_none()
        && !output.trim_ascii().is_empty()
    {
        document.listing(labelled([(words::output_label(), start(output))]));
    }
    let crashed = trial.verdict == Verdict::RuntimeError
        || trial.verdict == Verdict::MemoryLimit
        || crash::has_lost_a_thread(&trial.run.errors);
    if crashed && !trial.run.errors.trim_ascii().is_empty() {
        document.paragraph(words::standard_error()).listing(error_tail(&trial.run.errors));
    }
}

fn suggest_commands(
    document: &mut Document,
    remarks: [Option<Text>; 3],
    input: &str,
    saved: Option<&Path>,
    commands: &[Vec<String>],
) {
    let saved = saved.map(|path| path.display().to_string());
    let command = |words: &[String]| match &saved {
        Some(path) => Some(shell::with_file(words, path)),
        None => fits_on_screen(input).then(|| shell::with_input(words, input)),
    };
    let commands = Vec::from_iter(commands.iter().filter_map(|words| command(words)));
    let invitation = match commands.len() {
        0 => None,
        1 => Some(words::try_again()),
        _ => Some(words::try_again_or_see_why()),
    };
    let sentences = Vec::from_iter(
        remarks.into_iter().chain([saved.as_ref().map(words::saved), invitation]).flatten(),
    );
    if !sentences.is_empty() {
        document.paragraph(Text::join(sentences, " "));
    }
    if !commands.is_empty() {
        document.listing(commands.join("\n"));
    }
}
