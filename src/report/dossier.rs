//! A failure in the parts that a page shows one by one.

use super::comparison::Excerpts;
use super::diagnosis::{self, Topic};
use super::picture::{self, Picture};
use super::{doubts, failure, guesswork, trace};
use crate::engine::trace::{Step, TraceResult};
use crate::engine::{Failure, Trial};
use crate::render::Document;
use crate::text::Text;

pub(super) struct Dossier {
    /// What stands before the input.
    pub provenance: Text,
    pub pictures: Vec<Picture>,
    /// Why the input may not be valid.
    pub reservations: Document,
    pub trial: Trial,
    /// What the verdict rests on, and what else was seen.
    pub remarks: Document,
    pub condition: Document,
    pub cause: Document,
    pub line: Document,
    /// As a table.
    pub trace: Document,
    pub steps: Vec<Step>,
    /// Why there is none, if one was sought.
    pub no_trace: Option<Text>,
    pub no_fix: Option<Text>,
}

impl Dossier {
    pub(super) fn new(found: &Failure, cut_short: Option<Text>) -> Self {
        let [mut reservations, mut remarks, mut table] = <[Document; 3]>::default();
        guesswork::of_failure(&found.reservations)
            .iter()
            .for_each(|it| it.add_to(&mut reservations));
        doubts::of(found).into_iter().for_each(|doubt| _ = remarks.callout(doubt));
        let seen = [failure::reference_time(found), failure::samples(found), cut_short];
        if seen.iter().any(Option::is_some) {
            remarks.paragraph(Text::join(seen.into_iter().flatten(), " "));
        }
        trace::describe(&mut table, &found.trace, found.source.as_ref());
        let [condition, cause, line] = [Topic::Condition, Topic::Cause, Topic::Line].map(|topic| {
            let mut document = Document::default();
            diagnosis::describe(&mut document, found, Some(topic));
            document
        });
        Self {
            provenance: failure::provenance(found),
            pictures: picture::of(&found.anatomy),
            reservations,
            trial: found.trial.clone(),
            remarks,
            condition,
            cause,
            line,
            trace: table,
            steps: if let TraceResult::Found(steps) = &found.trace {
                steps.clone()
            } else {
                Vec::new()
            },
            no_trace: trace::no_trace(&found.trace),
            no_fix: failure::no_fix(&found.fix),
        }
    }
}

/// What goes wrong in a run, for a page that shows the outputs by itself.
pub(super) fn outcome(trial: &Trial) -> Document {
    let mut document = Document::default();
    failure::describe_run(&mut document, trial, Excerpts::LeftOut);
    document
}
