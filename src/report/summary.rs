//! Several programs' verdicts as a table.

use super::{Entry, pass, words};
use crate::engine::diagnose::Sanitizers;
use crate::engine::{Finding, Pass};
use crate::language::Text;
use crate::render::{Align, Document};

pub(crate) fn summary(entries: &[Entry]) -> Document {
    let row = |entry: &Entry| {
        let program = Text::of(&entry.program);
        let Ok(report) = &entry.outcome else {
            return [program, Text::of("-"), Text::of(0), words::not_judged()];
        };
        let coverage = &report.coverage;
        let remark = match &report.finding {
            Finding::Passed(Pass { sanitizers: Sanitizers::Alarmed(_), .. }) => {
                words::has_warning()
            }
            Finding::Passed(_) => words::usage(pass::seconds(coverage), pass::megabytes(coverage)),
            Finding::Failed(failure) => {
                let mistakes = failure.diagnosis.iter().flat_map(|diagnosis| &diagnosis.mistakes);
                Text::join(mistakes.map(|mistake| Text::of(mistake.id)), ", ")
            }
            Finding::NotBuilt(_) => Text::default(),
        };
        [program, Text::of(report.verdict().code()), Text::of(coverage.cases), remark]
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
