//! A finding as a document.

use super::{Entry, SHOWN_OUTPUT, clipped, last_words, words};
use crate::judge::diagnose::{Alarm, Diagnosis, Sanitizers, explain_complaint};
use crate::judge::finding::{Failure, Finding, Pass};
use crate::judge::plan::{Stage, Tally};
use crate::judge::{Limits, Verdict};
use crate::language::Text;
use crate::render::{Align, Document, as_runs, capped, grouped};
use crate::run::Ending;
use crate::run::MEGABYTE;

const LINE_LENGTH: usize = 72;
const SHOWN_LINES: usize = 30;

pub(crate) fn fits_on_screen(input: &str) -> bool {
    input.lines().count() <= SHOWN_LINES && input.lines().all(|line| line.len() <= LINE_LENGTH)
}

/// None if the program could not be judged.
pub(crate) fn document(entry: &Entry) -> Option<Document> {
    let report = entry.outcome.as_ref().ok()?;
    let verdict = report.verdict();
    let mut document = Document::default();
    document.verdict(
        words::headline(&entry.program, name(verdict), verdict.code()),
        verdict == Verdict::Accepted,
    );
    match &report.finding {
        Finding::Passed(pass) => describe_pass(&mut document, pass),
        Finding::Failed(failure) => describe_failure(&mut document, failure, entry),
        Finding::NotBuilt(complaint) => describe_complaint(&mut document, complaint),
    }
    Some(document)
}

pub(crate) fn summary(entries: &[Entry]) -> Document {
    let row = |entry: &Entry| {
        let program = Text::of(&entry.program);
        let Ok(report) = &entry.outcome else {
            return [program, Text::of("-"), Text::of(0), words::not_judged()];
        };
        let remark = match &report.finding {
            Finding::Passed(Pass { sanitizers: Sanitizers::Alarmed(_), .. }) => {
                words::has_warning()
            }
            Finding::Passed(pass) => words::usage(seconds(pass), megabytes(pass)),
            Finding::Failed(failure) => {
                let mistakes = failure.diagnosis.iter().flat_map(|diagnosis| &diagnosis.mistakes);
                Text::join(mistakes.map(|mistake| Text::of(mistake.id)), ", ")
            }
            Finding::NotBuilt(_) => Text::default(),
        };
        [program, Text::of(report.verdict().code()), Text::of(report.cases), remark]
    };
    let columns = [
        (words::program(), Align::Left),
        (words::verdict(), Align::Left),
        (words::cases(), Align::Right),
        (words::remark(), Align::Left),
    ];
    let mut document = Document::default();
    document.heading(words::summary()).table(columns, entries.iter().map(row));
    document
}

fn name(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Accepted => words::accepted(),
        Verdict::WrongAnswer => words::wrong_answer(),
        Verdict::TimeLimit => words::time_limit(),
        Verdict::MemoryLimit => words::memory_limit(),
        Verdict::RuntimeError => words::runtime_error(),
        Verdict::OutputLimit => words::output_limit(),
        Verdict::CompileError => words::compile_error(),
    }
}

fn describe_complaint(document: &mut Document, complaint: &str) {
    match complaint {
        "" => document.paragraph(words::silent_compiler()),
        _ => document.listing(clipped(complaint.lines(), SHOWN_LINES)),
    };
    if let Some(meaning) = explain_complaint(complaint) {
        document.callout(meaning);
    }
}

fn describe_pass(document: &mut Document, pass: &Pass) {
    let tried = |&Tally { stage, run, planned }: &Tally| {
        let what = match stage {
            Stage::Given => words::given(),
            Stage::Small => words::small(),
            Stage::Samples => words::samples(),
            Stage::Families => words::families(),
            Stage::Random => words::random(),
        };
        match run < planned {
            true => words::tried_some(what, grouped(run), grouped(planned - run)),
            false => words::tried(what, grouped(run)),
        }
    };
    document.list(
        pass.tried
            .iter()
            .map(tried)
            .chain([
                words::worst_time(seconds(pass), pass.limits.time.as_secs_f64()),
                words::worst_memory(megabytes(pass), pass.limits.megabytes()),
            ])
            .chain(match pass.sanitizers {
                Sanitizers::Quiet(inputs) => Some(words::sanitizers_quiet(inputs)),
                Sanitizers::Unavailable => Some(words::sanitizers_unavailable()),
                Sanitizers::NotApplicable | Sanitizers::Alarmed(_) => None,
            }),
    );
    if let Sanitizers::Alarmed(alarm) = &pass.sanitizers {
        document.callout(words::warning()).listing(preview(&alarm.input));
        describe_alarm(document, alarm);
    }
    document.paragraph(words::no_proof());
}

fn seconds(pass: &Pass) -> String {
    format!("{:.3}", pass.worst.time.as_secs_f64())
}

fn megabytes(pass: &Pass) -> String {
    format!("{:.1}", pass.worst.memory as f64 / MEGABYTE as f64)
}

fn describe_failure(document: &mut Document, failure: &Failure, entry: &Entry) {
    let trial = &failure.trial;
    document.paragraph(match (failure.given, failure.minimal) {
        (true, _) => words::given_input(),
        (_, true) => words::minimal_input(),
        // Smaller ones fail too, but by too little to be sure of.
        _ if trial.verdict.is_measured() => words::failing_input(),
        _ => words::shrunk_input(),
    });
    document.listing(preview(&trial.input));

    let output = capped(&trial.run.output, SHOWN_OUTPUT);
    match ending(failure) {
        Some(ending) => {
            document.paragraph(Text::join([ending, words::expected(&trial.expected)], " "))
        }
        None if output.is_empty() => {
            document.paragraph(words::expected_got(&trial.expected, words::nothing()))
        }
        None if output.len() < LINE_LENGTH / 2 && !output.contains(char::is_whitespace) => {
            document.paragraph(words::expected_got(&trial.expected, &output))
        }
        None => document
            .paragraph(words::expected_got_this(&trial.expected))
            .listing(clipped(output.lines(), 8)),
    };
    let crashed = matches!(trial.run.ending, Ending::Exited(1..) | Ending::Signalled(_));
    if crashed && !trial.run.errors.trim_ascii().is_empty() {
        document.paragraph(words::standard_error()).listing(last_words(&trial.run.errors));
    }
    if let Some(diagnosis) = &failure.diagnosis {
        describe_cause(document, diagnosis, trial.verdict);
    }

    let explain = format!("whywa explain {}", entry.problem);
    match &entry.saved {
        Some(path) => {
            let path = path.display().to_string();
            document
                .paragraph(words::saved(&path))
                .listing(format!("{explain} {}", shell_word(&path)));
        }
        None if fits_on_screen(&trial.input) => {
            let input = trial.input.replace('\n', "\\n");
            document.paragraph(words::see_why()).listing(format!("printf '{input}' | {explain}"));
        }
        None => {}
    }
}

/// How the run ended, unless it was with a wrong answer.
pub(super) fn ending(failure: &Failure) -> Option<Text> {
    let (run, limits) = (&failure.trial.run, failure.limits);
    Some(match (failure.trial.verdict, run.ending) {
        (Verdict::OutputLimit, _) => {
            words::flooded(Limits::OUTPUT / MEGABYTE, Limits::ERROR_OUTPUT / MEGABYTE)
        }
        (Verdict::TimeLimit, Ending::Stalled) => words::stalled(limits.time.as_secs_f64()),
        (Verdict::TimeLimit, _) => words::over_time(limits.time.as_secs_f64()),
        (Verdict::MemoryLimit, _) if run.usage.memory > limits.memory => {
            words::over_memory(limits.megabytes())
        }
        (Verdict::MemoryLimit, _) => words::refused_memory(limits.megabytes()),
        (Verdict::RuntimeError, Ending::Exited(status)) => words::exited(status),
        (Verdict::RuntimeError, Ending::Signalled(signal)) => {
            words::signalled(signal, signal_hook::low_level::signal_name(signal).unwrap_or("?"))
        }
        _ => return None,
    })
}

fn describe_cause(document: &mut Document, diagnosis: &Diagnosis, verdict: Verdict) {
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
    for note in &diagnosis.notes {
        document.callout(note.clone());
    }
    if let Some(alarm) = &diagnosis.alarm {
        describe_alarm(document, alarm);
    }
}

fn describe_alarm(document: &mut Document, alarm: &Alarm) {
    document.paragraph(words::sanitizer_says(alarm.explained()));
    if let Some((number, line)) = &alarm.line {
        document.listing(format!("{}:{number}: {}", alarm.file, capped(line, 2 * LINE_LENGTH)));
    }
}

fn preview(input: &str) -> String {
    let shorten = |line: &str| match line.len() <= LINE_LENGTH {
        true => line.to_owned(),
        false => capped(&as_runs(line), LINE_LENGTH),
    };
    let lines: Vec<String> = input.lines().map(shorten).collect();
    clipped(lines.iter().map(String::as_str), SHOWN_LINES)
}

/// A path as one word that a shell, and our own options, take as it is.
fn shell_word(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    match path.chars().all(|character| character.is_alphanumeric() || "._-/".contains(character)) {
        true => path,
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
