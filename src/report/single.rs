//! One program's report.

use super::entry::{Containment, Entry};
use super::{advice, caveats, diagnosis, excerpt, failure, pass, words};
use crate::engine::{Finding, Verdict};
use crate::parts::format::FormatNotes;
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

    /// What else to know of it, for the outputs that have no prose.
    pub(super) fn notes(&self) -> Vec<Text> {
        let mut notes = Vec::from_iter(self.caveats().into_iter().map(|caveat| caveat.full));
        match self.outcome.as_ref().map(|report| (&report.finding, &report.coverage)) {
            Ok((Finding::Passed(_), coverage)) => notes.extend(pass::left_out(coverage)),
            Ok((Finding::NotBuilt(found), _)) => {
                notes.extend(found.hint.iter().map(diagnosis::build_hint))
            }
            _ => {}
        }
        notes.extend(self.format.warnings.iter().map(words::about_format));
        notes.extend((self.containment == Containment::Unavailable).then(advice::not_contained));
        notes
    }

    /// Without what holds for every program of a run.
    pub(super) fn brief(&self) -> Option<Document> {
        let report = self.outcome.as_ref().ok()?;
        let verdict = report.verdict();
        let mut document = Document::default();
        let (mut headline, caveats) =
            (words::headline(&self.program, verdict_name(verdict), verdict.code()), self.caveats());
        if !caveats.is_empty() {
            headline = words::headline_but(headline, caveats::briefly(&caveats));
        }
        document.verdict(headline, verdict == Verdict::Accepted);
        match &report.finding {
            Finding::Passed(found) => {
                pass::describe(&mut document, found, &report.coverage, &caveats)
            }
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

pub(super) fn describe_format(document: &mut Document, format: &FormatNotes) {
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
