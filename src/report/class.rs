//! Several solutions at a glance: a table, and then each group that fails alike.

use super::account::{Account, Dissent, Standing};
use super::{twins, words};
use crate::engine::{Disagreement, Group};
use crate::render::{Align, Document, capped};
use crate::text::Text;

pub(crate) struct Class {
    /// In the order in which the solutions were given.
    pub accounts: Vec<Account>,
    pub groups: Vec<Group>,
    disagreements: Vec<Disagreement>,
    /// What is said of the files that were not judged.
    pub skipped: Vec<Text>,
}

impl Class {
    pub(crate) fn new(
        mut accounts: Vec<Account>,
        groups: Vec<Group>,
        disagreements: Vec<Disagreement>,
    ) -> Self {
        for Disagreement { camps, input, outputs } in &disagreements {
            for (own, other) in [(0, 1), (1, 0)] {
                let with =
                    Vec::from_iter(camps[other].iter().map(|&it| accounts[it].program.clone()));
                let note = twins::disagrees_with(
                    with.join(", "),
                    capped(&format!("{:?}", input.trim_end()), 200),
                );
                for &member in &camps[own] {
                    let [actual, theirs] =
                        [own, other].map(|side| capped(outputs[side].trim(), 400));
                    accounts[member].notes.push(note.clone());
                    accounts[member].disagreements.push(Dissent {
                        with: with.clone(),
                        input: input.clone(),
                        actual,
                        theirs,
                    });
                }
            }
        }
        Self { accounts, groups, disagreements, skipped: Vec::new() }
    }

    pub(super) fn disagreements(&self) -> Document {
        let mut document = Document::default();
        if !self.disagreements.is_empty() {
            document.heading(twins::disagreements()).paragraph(twins::no_verdict());
        }
        for Disagreement { camps, input, outputs } in &self.disagreements {
            let names = camps.each_ref().map(|camp| {
                Vec::from_iter(camp.iter().map(|&it| self.accounts[it].program.as_str()))
            });
            document.paragraph(twins::against(names[0].join(", "), names[1].join(", ")));
            twins::describe(
                &mut document,
                input,
                names.map(|camp| Text::of(capped(camp[0], 20))),
                outputs,
            );
        }
        document
    }

    /// Each account, with the number of its group.
    pub(super) fn rows(&self) -> Vec<(&Account, Option<usize>)> {
        let group = |index| {
            self.groups.iter().position(|group| group.members.iter().any(|it| it.index == index))
        };
        self.accounts
            .iter()
            .enumerate()
            .map(|(index, it)| (it, group(index).map(|at| at + 1)))
            .collect()
    }

    pub(super) fn sorted_rows(&self) -> Vec<(&Account, Option<usize>)> {
        let mut rows = self.rows();
        rows.sort_by_key(|(account, group)| (account.standing, *group));
        rows
    }

    pub(super) fn tally(&self) -> Text {
        let count = |standings: &[Standing]| {
            let all = self.accounts.iter().filter(|account| standings.contains(&account.standing));
            Some(all.count()).filter(|&count| count > 0)
        };
        let parts = [
            count(&[Standing::Failed, Standing::NotBuilt]).map(words::class_failed),
            count(&[Standing::NotJudged]).map(words::class_not_judged),
            count(&[Standing::Warned, Standing::Passed]).map(words::class_passed),
        ];
        words::class_tally(self.accounts.len(), Text::join(parts.into_iter().flatten(), ", "))
    }

    pub(super) fn columns() -> [(Text, Align); 5] {
        [
            (words::group(), Align::Right),
            (words::program(), Align::Left),
            (words::verdict(), Align::Left),
            (words::cases(), Align::Right),
            (words::remark(), Align::Left),
        ]
    }

    pub(super) fn cells((account, group): (&Account, Option<usize>)) -> [Text; 5] {
        let mark = if account.standing == Standing::Warned { " !" } else { "" };
        let verdict = Text::of(format!("{}{mark}", account.verdict.unwrap_or("-")));
        let (group, remark) =
            (group.map(Text::of).unwrap_or_default(), account.prose.remark.clone());
        [group, Text::of(&account.program), verdict, Text::of(account.cases), remark]
    }

    /// Each group with its heading and its members' names, and the account that stands for it.
    pub(super) fn sections(&self) -> impl Iterator<Item = (Document, &Group, &Account)> {
        (1..).zip(&self.groups).map(|(number, group)| {
            let (first, mut heading) =
                (&self.accounts[group.members[0].index], Document::default());
            let names = group.members.iter().map(|member| {
                let Account { program, prose, .. } = &self.accounts[member.index];
                prose.suspects.first().map_or(Text::of(program), |it| words::with_line(program, it))
            });
            heading.verdict(
                words::group_heading(
                    number,
                    &first.prose.verdict,
                    first.verdict.unwrap_or_default(),
                ),
                false,
            );
            heading.paragraph(match group.members.len() {
                1 => Text::of(&first.program),
                _ => words::group_members(Text::join(names, ", ")),
            });
            (heading, group, first)
        })
    }

    /// Those that are in no group, and are no clean pass.
    pub(super) fn others(&self) -> impl Iterator<Item = &Account> {
        let accounts = self.sorted_rows().into_iter().map(|(account, _)| account);
        accounts.filter(|account| ![Standing::Failed, Standing::Passed].contains(&account.standing))
    }

    /// For the terminal, where an error has been shown already, and a fix comes as a diff.
    pub(crate) fn document(&self) -> Document {
        let mut document = Document::default();
        let rows = self.sorted_rows().into_iter().map(Self::cells);
        document.heading(words::summary(self.tally())).table(Self::columns(), rows);
        document.append(self.disagreements());
        let others = self
            .others()
            .filter(|it| it.standing != Standing::NotJudged)
            .map(|it| (it.prose.headline.clone(), it));
        for (heading, Account { prose, .. }) in
            self.sections().map(|(heading, _, first)| (heading, first)).chain(others)
        {
            [heading, prose.counterexample.clone(), prose.body.clone()]
                .into_iter()
                .for_each(|part| document.append(part));
        }
        document.append(self.shared_notes());
        document
    }

    /// What holds for every solution alike.
    pub(super) fn shared_notes(&self) -> Document {
        // The better its standing, the more of them an account has.
        let best =
            self.accounts.iter().max_by_key(|it| (it.standing != Standing::NotBuilt, it.standing));
        let mut document = best.map(|account| account.prose.shared.clone()).unwrap_or_default();
        // Those with a warning say this in their own reports.
        for Account { program, prose, .. } in
            self.accounts.iter().filter(|it| it.standing == Standing::Passed)
        {
            if !prose.left_out.is_empty() {
                document.paragraph(words::left_out_for(program)).list(prose.left_out.clone());
            }
        }
        document
    }
}
