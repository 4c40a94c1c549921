//! Several solutions at a glance: a table, and then each group that fails alike.

use super::entry::{Containment, Entry};
use super::{advice, caveats, failure, pass, single, words};
use crate::engine::{Failure, Finding, Group};
use crate::render::{Align, Document};
use crate::text::Text;

pub(crate) struct Class {
    pub entries: Vec<Entry>,
    pub groups: Vec<Group>,
}

/// How one solution did, in short.
pub(super) struct Row<'a> {
    pub entry: &'a Entry,
    pub group: Option<usize>,
    pub standing: Standing,
}

/// In the order of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Failed,
    NotBuilt,
    NotJudged,
    Warned,
    Passed,
}

impl Class {
    /// In the order in which the solutions were given.
    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        let row = |(index, entry): (usize, &'_ Entry)| {
            let group = self
                .groups
                .iter()
                .position(|group| group.members.iter().any(|member| member.index == index));
            let standing = match entry.outcome.as_ref().map(|report| &report.finding) {
                Ok(Finding::Failed(_)) => Standing::Failed,
                Ok(Finding::NotBuilt(_)) => Standing::NotBuilt,
                Ok(_) if !entry.caveats().is_empty() => Standing::Warned,
                Ok(_) => Standing::Passed,
                Err(_) => Standing::NotJudged,
            };
            Row { entry: &self.entries[index], group: group.map(|at| at + 1), standing }
        };
        self.entries.iter().enumerate().map(row).collect()
    }

    pub(super) fn sorted_rows(&self) -> Vec<Row<'_>> {
        let mut rows = self.rows();
        rows.sort_by_key(|row| (row.standing, row.group));
        rows
    }

    pub(super) fn tally(&self) -> Text {
        let rows = self.rows();
        let count = |standings: &[Standing]| {
            rows.iter().filter(|row| standings.contains(&row.standing)).count()
        };
        words::class_tally(count(&[Standing::Passed, Standing::Warned]), rows.len())
    }

    pub(super) fn table(&self) -> Document {
        let cells = |row: &Row| {
            let (report, group) = (row.entry.outcome.as_ref().ok(), row.group.map(Text::of));
            let mark = if row.standing == Standing::Warned { " !" } else { "" };
            let verdict = format!("{}{mark}", report.map_or("-", |report| report.verdict().code()));
            let cases = report.map_or(0, |report| report.coverage.cases);
            [
                group.unwrap_or_default(),
                Text::of(&row.entry.program),
                Text::of(verdict),
                Text::of(cases),
                row.remark(),
            ]
        };
        let columns = [
            (words::group(), Align::Right),
            (words::program(), Align::Left),
            (words::verdict(), Align::Left),
            (words::cases(), Align::Right),
            (words::remark(), Align::Left),
        ];
        let mut document = Document::default();
        document.table(columns, self.sorted_rows().iter().map(cells));
        document
    }

    /// Each group with its heading, and the failure that stands for it.
    pub(super) fn sections(&self) -> impl Iterator<Item = (Text, &Group, &Entry, &Failure)> {
        (1..).zip(&self.groups).filter_map(|(number, group)| {
            let entry = &self.entries[group.members.first()?.index];
            let verdict = entry.failure()?.trial.verdict;
            let heading =
                words::group_heading(number, single::verdict_name(verdict), verdict.code());
            Some((heading, group, entry, entry.failure()?))
        })
    }

    /// The reports of those that did not build, or that pass with a warning.
    pub(super) fn others(&self) -> impl Iterator<Item = Document> {
        let needs_a_look =
            |row: &Row| [Standing::NotBuilt, Standing::Warned].contains(&row.standing);
        self.sorted_rows().into_iter().filter(needs_a_look).filter_map(|row| row.entry.brief())
    }

    pub(crate) fn document(&self) -> Document {
        let mut document = Document::default();
        document.heading(words::summary(self.tally())).append(self.table());
        for (heading, group, entry, found) in self.sections() {
            let names =
                group.members.iter().map(|member| Text::of(&self.entries[member.index].program));
            document.verdict(heading, false).paragraph(match group.members.len() {
                1 => Text::of(&entry.program),
                _ => words::group_members(Text::join(names, ", ")),
            });
            failure::describe(&mut document, found, entry);
        }
        self.others().for_each(|other| document.append(other));
        document.append(self.shared_notes());
        document
    }

    /// What holds for every solution alike.
    pub(super) fn shared_notes(&self) -> Document {
        let mut document = Document::default();
        if let Some(entry) = self.entries.first() {
            single::describe_format(&mut document, &entry.format);
        }
        // Those with a warning say this in their own reports.
        for row in self.rows().iter().filter(|row| row.standing == Standing::Passed) {
            let left_out =
                row.entry.outcome.iter().flat_map(|report| pass::left_out(&report.coverage));
            if let lines @ [_, ..] = &Vec::from_iter(left_out)[..] {
                document.paragraph(words::left_out_for(&row.entry.program)).list(lines.to_vec());
            }
        }
        if self.entries.iter().any(|entry| entry.containment == Containment::Unavailable) {
            document.paragraph(advice::not_contained());
        }
        document
    }
}

impl Row<'_> {
    pub(super) fn remark(&self) -> Text {
        let Ok(report) = &self.entry.outcome else { return words::not_judged() };
        let usage =
            || words::usage(pass::seconds(&report.coverage), pass::megabytes(&report.coverage));
        match &report.finding {
            Finding::Passed(_) if self.standing == Standing::Passed => usage(),
            Finding::Passed(_) => caveats::briefly(&self.entry.caveats()),
            Finding::Failed(failure) => Text::of(failure.cause_ids().join(", ")),
            Finding::NotBuilt(_) => Text::default(),
        }
    }
}
