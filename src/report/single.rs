//! One program's report.

use super::entry::{Containment, Entry};
use super::{advice, diagnosis, excerpt, failure, pass, words};
use crate::engine::{Finding, Verdict};
use crate::problems::format::FormatNotes;
use crate::render::Document;
use crate::text::Text;

impl Entry {
    /// None if the program could not be judged.
    pub(crate) fn document(&self) -> Option<Document> {
        let mut document = self.brief()?;
        if !matches!(self.outcome.as_ref().ok()?.finding, Finding::NotBuilt(_)) {
            describe_format(&mut document, &self.format);
        }
        if self.containment == Containment::Unavailable {
            document.paragraph(advice::not_contained());
        }
        Some(document)
    }

    /// Without what holds for every program of a run.
    pub(super) fn brief(&self) -> Option<Document> {
        let report = self.outcome.as_ref().ok()?;
        let verdict = report.verdict();
        let mut document = Document::default();
        let headline = words::headline(&self.program, verdict_name(verdict), verdict.code());
        document.verdict(headline, verdict == Verdict::Accepted);
        match &report.finding {
            Finding::Passed(found) => pass::describe(&mut document, found, &report.coverage),
            Finding::Failed(found) => failure::describe(&mut document, found, self),
            Finding::NotBuilt(found) => {
                match found.message.as_str() {
                    "" => document.paragraph(words::silent_compiler()),
                    message => document.listing(excerpt::first_lines(message, 30)),
                };
                if let Some(hint) = &found.hint {
                    document.callout(diagnosis::build_hint(hint));
                }
            }
        }
        Some(document)
    }
}

fn describe_format(document: &mut Document, format: &FormatNotes) {
    if let Some(shown) = &format.shown {
        let heading =
            if format.guessed { words::guessed_format() } else { words::understood_format() };
        document.paragraph(heading).listing(shown.trim_end());
    }
    for warning in &format.warnings {
        document.callout(words::about_format(warning));
    }
}

pub(super) fn verdict_name(verdict: Verdict) -> Text {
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
