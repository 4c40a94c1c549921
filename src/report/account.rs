//! The one document on a program. The terminal, JSON, CSV and the page each take from it, and from
//! nothing else.
//!
//! What is serialised is the JSON. That is the same in every language, and for WA and RE it holds
//! no measurement, so that it is the same on every run.

use std::path::PathBuf;

use serde::Serialize;

use super::dossier::Dossier;
use super::facts::{FailureFacts, Figures, Warning};
use super::{advice, cause_names, caveats, diagnosis, excerpt, failure, guesswork, pass, words};
use crate::engine::{Failure, Finding, Report, Sanitizers, Step, Verdict};
use crate::error::words::about;
use crate::parts::format::FormatNotes;
use crate::render::Document;
use crate::syntax::SourceFile;
use crate::text::Text;

/// What the front knows of a program.
#[derive(Default)]
pub(crate) struct Subject {
    /// None for `stress`.
    pub problem: Option<String>,
    pub program: String,
    pub seed: u64,
    pub source: Option<SourceFile>,
    pub containment: Containment,
    pub format: FormatNotes,
    /// Where its failing input went.
    pub saved: Option<PathBuf>,
    /// Those that try one input on it, and that explain the right answer, with
    /// [`super::shell::INPUT`] for the file.
    pub commands: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Containment {
    Held,
    #[default]
    Off,
    /// It is the default here, but the system lacks it.
    Unavailable,
}

#[derive(Default, Serialize)]
pub(crate) struct Account {
    pub problem: Option<String>,
    pub program: String,
    pub(super) verdict: Option<&'static str>,
    pub(super) cases: u64,
    seed: u64,
    pub failure: Option<FailureFacts>,
    limits: Option<Figures>,
    pub(super) worst: Option<Figures>,
    warnings: Vec<Warning>,
    pub error: Option<Text>,
    pub(super) notes: Vec<Text>,
    skipped: u64,
    compared: u64,
    caveats: Vec<&'static str>,
    guessed: bool,
    format: Option<Text>,
    sandbox: bool,
    cut_short: Vec<&'static str>,
    unread: Vec<String>,
    pub(super) disagreements: Vec<Dissent>,
    #[serde(skip)]
    pub standing: Standing,
    #[serde(skip)]
    pub prose: Prose,
}

/// Where a solution of a class prints something else than others do, and nothing knows the answer.
#[derive(Serialize)]
pub(super) struct Dissent {
    pub with: Vec<String>,
    pub input: String,
    pub actual: String,
    pub theirs: String,
}

/// In the order of a class's table.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Failed,
    NotBuilt,
    #[default]
    NotJudged,
    Warned,
    Passed,
}

#[derive(Default)]
pub(crate) struct Prose {
    pub headline: Document,
    /// The verdict in words, and a few more for a table.
    pub(super) verdict: Text,
    pub(super) remark: Text,
    /// It is known before the rest.
    pub counterexample: Document,
    pub body: Document,
    /// What holds for every program of a run.
    pub shared: Document,
    /// Each kind of input that a pass left out.
    pub(super) left_out: Vec<Text>,
    pub(super) dossier: Option<Dossier>,
    pub(super) source: Option<SourceFile>,
    /// The lines to look at, the likeliest first.
    pub(super) suspects: Vec<usize>,
}

impl Account {
    /// `outcome` has the lines that say why, if it could not be judged.
    pub(crate) fn new(subject: Subject, outcome: Result<&Report, Vec<Text>>) -> Self {
        let mut account = Self {
            problem: subject.problem.clone(),
            program: subject.program.clone(),
            seed: subject.seed,
            guessed: subject.format.is_from_samples || !subject.format.guesses.is_empty(),
            unread: subject.format.unread.clone(),
            format: subject.format.shown.clone(),
            sandbox: subject.containment == Containment::Held,
            ..Self::default()
        };
        let failure = outcome.as_ref().ok().and_then(|report| report.failure());
        let has_shown_unread = failure.is_some_and(|it| !it.reservations.unread.is_empty());
        match outcome {
            Ok(report) => account.describe(report, &subject),
            Err(lines) => {
                let why = Text::join(lines, "\n");
                account.prose.headline.verdict(about(&subject.program, words::not_judged()), false);
                account.prose.body.listing(&why);
                (account.error, account.prose.remark) = (Some(why), words::not_judged());
            }
        }
        let FormatNotes { is_from_samples, shown, unread, warnings, remarks, .. } = subject.format;
        let shared = &mut account.prose.shared;
        if let Some(unread) = guesswork::of_search(&unread).filter(|_| !has_shown_unread) {
            unread.add_to(shared);
            account.notes.push(unread.text());
        }
        if let Some(shown) = shown.filter(|_| account.standing != Standing::NotBuilt) {
            shared
                .paragraph(if is_from_samples {
                    words::guessed_format()
                } else {
                    words::understood_format()
                })
                .listing(Text::build(|lang| shown.get(lang).trim_end().into()));
        }
        for warning in warnings.iter().map(words::about_format).chain(remarks) {
            shared.callout(warning.clone());
            account.notes.push(warning);
        }
        if subject.containment == Containment::Unavailable {
            shared.paragraph(advice::not_contained());
            account.notes.push(advice::not_contained());
        }
        account.prose.source = subject.source;
        account
    }

    /// Of a failure that is still being looked into.
    pub(crate) fn so_far(program: &str, found: &Failure) -> Self {
        let mut account = Self { program: program.into(), ..Self::default() };
        account.standing = account.describe_failure(found, None, &Subject::default());
        account.prose.headline = headline(program, found.trial.verdict, None);
        account.prose.source.clone_from(&found.source);
        account
    }

    fn describe_failure(
        &mut self,
        found: &Failure,
        cut: Option<Text>,
        subject: &Subject,
    ) -> Standing {
        let (prose, saved) = (&mut self.prose, subject.saved.as_deref());
        prose.counterexample = failure::counterexample(found);
        failure::explain(&mut prose.body, found, cut.clone(), saved, &subject.commands);
        prose.dossier = Some(Dossier::new(found, cut));
        prose.remark = Text::join(found.ids().into_iter().map(cause_names::of), ", ");
        let facts = self.failure.insert(FailureFacts::new(found, saved));
        (prose.suspects, self.limits) = (facts.suspects(), Some(found.limits.into()));
        Standing::Failed
    }

    fn describe(&mut self, report: &Report, subject: &Subject) {
        let (Report { coverage, finding, cut_short }, verdict) = (report, report.verdict());
        let (prose, mut caveats) = (&mut self.prose, Vec::new());
        (self.cases, self.skipped, self.compared) =
            (coverage.cases, coverage.skipped(), coverage.compared);
        let steps = cut_short.iter().map(|step| match step {
            Step::Search => ("search", words::the_search()),
            Step::Shrinking => ("shrinking", words::the_shrinking()),
            Step::Diagnosis => ("diagnosis", words::the_diagnosis()),
            Step::Fix => ("fix", words::the_search_for_a_fix()),
            Step::Survey => ("survey", words::the_survey()),
        });
        let (ids, steps): (_, Vec<Text>) = steps.unzip();
        let cut = steps.into_iter().reduce(words::both).map(words::cut_short);
        self.cut_short = ids;
        self.standing = match finding {
            Finding::Passed(found) => {
                caveats = caveats::of(found, coverage, &subject.format);
                pass::describe(&mut prose.body, found, coverage, &caveats, cut.clone());
                (self.limits, self.worst) =
                    (Some(found.limits.into()), Some(coverage.worst.into()));
                if let Sanitizers::Alarmed { alarm, .. } = &found.sanitizers {
                    self.warnings.push(alarm.into());
                    prose.suspects.extend(alarm.line_number());
                }
                prose.left_out = pass::left_out(coverage);
                self.notes =
                    caveats.iter().map(|it| it.full.text()).chain(prose.left_out.clone()).collect();
                self.caveats = caveats.iter().map(|caveat| caveat.id).collect();
                prose.remark = match caveats.is_empty() {
                    true => words::usage(pass::seconds(coverage), pass::megabytes(coverage)),
                    false => caveats::briefly(&caveats),
                };
                if caveats.is_empty() { Standing::Passed } else { Standing::Warned }
            }
            Finding::Failed(found) => self.describe_failure(found, cut.clone(), subject),
            Finding::NotBuilt(found) => {
                match found.message.as_str() {
                    "" => prose.body.paragraph(words::silent_compiler()),
                    message => prose.body.listing(excerpt::first_lines(message, 30)),
                };
                self.notes.extend(found.hint.iter().map(diagnosis::build_hint));
                self.notes.iter().for_each(|hint| _ = prose.body.callout(hint.clone()));
                self.error = Some(Text::of(&found.message));
                Standing::NotBuilt
            }
        };
        self.notes.extend(cut);
        let prose = &mut self.prose;
        (self.verdict, prose.verdict) = (Some(verdict.code()), verdict_name(verdict));
        prose.headline =
            headline(&self.program, verdict, (!caveats.is_empty()).then(|| prose.remark.clone()));
    }

    /// All that is said under the headline, with a fix as its old and new lines.
    pub(super) fn story(&self) -> Document {
        let mut story = self.prose.counterexample.clone();
        story.append(self.prose.body.clone());
        if let Some(fix) = self.failure.as_ref().and_then(|failure| failure.fix.as_ref()) {
            story.paragraph(super::diff::claim(fix)).listing(String::from_iter(
                super::diff::numbered(fix)
                    .map(|(number, sign, line)| format!("{number} {sign} {line}\n")),
            ));
        }
        story
    }

    pub(crate) fn json(&self) -> String {
        // JSON lets the upper control characters through, but a terminal would obey them.
        let escape = |character: char| match character.is_control() {
            true => format!("\\u{:04x}", u32::from(character)),
            false => character.to_string(),
        };
        serde_json::to_string(self).expect("all its keys are strings").chars().map(escape).collect()
    }
}

pub(crate) fn headline(program: &str, verdict: Verdict, but: Option<Text>) -> Document {
    let plain = words::headline(program, verdict_name(verdict), verdict.code());
    let mut headline = Document::default();
    headline
        .verdict(but.into_iter().fold(plain, words::headline_but), verdict == Verdict::Accepted);
    headline
}

fn verdict_name(verdict: Verdict) -> Text {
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
