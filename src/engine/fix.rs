//! Looking for a small edit that makes a solution pass.

use super::budget::Budget;
use super::clock::Step;
use super::error::Result;
use super::lab::Lab;
use super::mutants::{self, Mutants};
use super::search::Search;
use super::trial::{Judge, Trial};
use crate::syntax::{Code, Mutation, MutationKind};

/// How many programs full of switches are built, and how many in a row that hold just one edit.
const MOST_SCHEMATA: usize = 3;
const MOST_BUILT_ALONE: usize = 15;
const NANOSECONDS_PER_PIECE: u64 = 2_000_000_000;
/// The inputs of the search that an edit must pass in the end.
const SEARCHED: u64 = 2000;

pub(crate) enum FixResult {
    /// As for another language, or without a reference.
    Impossible,
    NotSought,
    /// After so many of all the edits that there are.
    NotFound {
        tried: usize,
        all: usize,
        is_out_of_time: bool,
    },
    Found(Fix),
}

/// Whole lines of the source, from `line` on, without the last line break.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Fix {
    pub line: usize,
    pub before: String,
    /// Empty if they are to go.
    pub after: String,
    /// The code of a TLE or MLE that the solution has with the edit and without it.
    pub leaves: Option<&'static str>,
}

struct Fixer<'a> {
    lab: &'a Lab<'a>,
    code: &'a Code<'a>,
    /// What an edit must pass before it is worth a build: the failure, and then the witnesses.
    trials: Vec<&'a Trial>,
    /// What undid one edit in its search will undo others.
    undoings: Vec<Trial>,
    tried: usize,
}

/// `suspects` are the lines that the diagnosis points at. Their edits come first.
pub(super) fn find(lab: &Lab, code: &Code, suspects: &[usize]) -> Result<FixResult> {
    let mut mutations = mutants::mutations(lab, code);
    let place =
        |it: &Mutation| suspects.iter().position(|line| *line == it.line).unwrap_or(suspects.len());
    mutations.sort_by_cached_key(|it| (it.kind == MutationKind::SpecialCase, place(it)));
    let is_urgent =
        |it: &mut Mutation| suspects.contains(&it.line) && code.size_of_switch(it).is_none();
    let (all, urgent) = (mutations.len(), Vec::from_iter(mutations.extract_if(.., is_urgent)));

    let (failing, passing) = (lab.witnesses.failing(), lab.witnesses.passing());
    let mut witnesses =
        Vec::from_iter(failing.take(60).enumerate().chain(passing.take(200).enumerate()));
    witnesses.sort_by_key(|(turn, _)| *turn);
    let trials = [lab.failure].into_iter().chain(witnesses.into_iter().map(|(_, it)| it)).collect();
    let mut fixer = Fixer { lab, code, trials, undoings: Vec::new(), tried: 0 };
    Ok(match fixer.search(&urgent, mutations)? {
        Some(fix) => FixResult::Found(fix),
        None => {
            FixResult::NotFound { tried: fixer.tried, all, is_out_of_time: lab.deadline.cuts() }
        }
    })
}

impl Fixer<'_> {
    fn search(&mut self, urgent: &[Mutation], mut waiting: Vec<Mutation>) -> Result<Option<Fix>> {
        if let Some(fix) = self.each_alone(urgent)? {
            return Ok(Some(fix));
        }
        for _ in 0..MOST_SCHEMATA {
            let Some(mutants) = Mutants::build(self.lab, self.code, &mut waiting)? else { break };
            let Some(failure) = mutants.baselines(&[self.lab.failure])?.pop() else {
                // The probes change what this program does, or it is too slow with them.
                waiting.splice(0..0, mutants.mutations);
                break;
            };
            let numbers = mutants.bearing_on(&failure);
            self.tried += mutants.mutations.len() - numbers.len();
            // In pieces, so that a slow program's likeliest edits get their search in time.
            for piece in numbers.chunks((NANOSECONDS_PER_PIECE / failure.cost).max(1) as usize) {
                let promising = self.screened(&mutants, piece.to_vec())?;
                if self.lab.deadline.cuts() {
                    return Ok(None);
                }
                self.tried += piece.len() - promising.len();
                if let Some(fix) =
                    self.each_alone(promising.iter().map(|&it| &mutants.mutations[it]))?
                {
                    return Ok(Some(fix));
                }
            }
        }
        self.each_alone(&waiting)
    }

    /// Those that pass all the trials. Most fail one of the first few.
    fn screened(&self, mutants: &Mutants, mut numbers: Vec<usize>) -> Result<Vec<usize>> {
        let mut done = 0;
        while done < self.trials.len() && !numbers.is_empty() {
            let next = (2 * done + 1).min(self.trials.len());
            let baselines = mutants.baselines(&self.trials[done..next])?;
            let mut results = mutants.passes(&numbers, &baselines)?.into_iter();
            numbers.retain(|_| results.next().is_some_and(|passes| !passes.contains(&false)));
            done = next;
        }
        Ok(numbers)
    }

    fn each_alone<'m>(
        &mut self,
        mutations: impl IntoIterator<Item = &'m Mutation>,
    ) -> Result<Option<Fix>> {
        let most = MOST_BUILT_ALONE * if self.code.pace().is_interpreted { 10 } else { 1 };
        for mutation in mutations.into_iter().take(most).take_while(|_| !self.lab.deadline.cuts()) {
            if let Some(fix) = self.confirm(mutation)? {
                return Ok(Some(fix));
            }
            self.tried += 1;
        }
        Ok(None)
    }

    /// Builds the edited source as the student would, and holds it against a whole search.
    fn confirm(&mut self, mutation: &Mutation) -> Result<Option<Fix>> {
        let (lab, rewrite) = (self.lab, mutation.rewrite());
        let Some(edited) = lab.build(Some(&rewrite))? else { return Ok(None) };
        let judge = lab.judge.of(&*edited);
        for trial in self.undoings.iter().chain(self.trials.iter().copied().take(40)) {
            if !(Judge { counts_form: true, ..judge }).repeat(trial)?.passed() {
                return Ok(None);
            }
        }
        // With other random inputs than those that the edit was chosen by.
        let plan = lab.plan.reseeded();
        let mut search = Search::new(&plan, judge, &|_, _| {});
        let budget = Budget { cases: Some(SEARCHED), time: plan.clock.start(Step::Search).left() };
        let leaves = match search.run(budget, None)? {
            Some(found) if !self.is_another_fault(&found.trial)? => {
                self.undoings.push(found.trial);
                return Ok(None);
            }
            found => found.map(|it| it.trial.verdict.code()),
        };
        if plan.clock.cut_short().contains(&Step::Search) {
            lab.deadline.mark_as_cut();
        }
        let text = &self.code.source.text;
        let fix = Fix { leaves, ..Fix::between(text, &rewrite.apply(text)) };
        Ok((search.coverage.compared > 0).then_some(fix))
    }

    /// An edit that mends a wrong answer is not to blame for a time-out that was there before it.
    fn is_another_fault(&self, trial: &Trial) -> Result<bool> {
        let Lab { judge, failure, .. } = self.lab;
        Ok(trial.verdict.is_measured()
            && !failure.verdict.is_measured()
            && judge.thorough().repeat(trial)?.verdict == trial.verdict)
    }
}

impl Fix {
    fn between(old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
        let mut same = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
        let at_the_end = old[same..]
            .iter()
            .rev()
            .zip(new[same..].iter().rev())
            .take_while(|(one, other)| one == other)
            .count();
        let (mut old_end, mut new_end) = (old.len() - at_the_end, new.len() - at_the_end);
        // New lines alone are shown with the one before them.
        match same {
            _ if same < old_end => {}
            0 => (old_end, new_end) = (old_end + 1, new_end + 1),
            _ => same -= 1,
        }
        let before = &old[same..old_end];
        // A statement that was taken out leaves its indentation behind.
        let after = new[same..new_end]
            .iter()
            .filter(|line| !line.trim().is_empty() || before.contains(line));
        Self {
            line: same + 1,
            before: before.join("\n"),
            after: Vec::from_iter(after.copied()).join("\n"),
            leaves: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Fix;

    #[test]
    fn a_fix_is_whole_lines_of_which_at_least_one_is_old() {
        let fix = |new| {
            let Fix { line, before, after, .. } = Fix::between("a\r\n  b\r\nc\r\n", new);
            format!("{line}: {before:?} {after:?}")
        };
        assert_eq!(fix("a\r\n  x\r\nc\r\n"), r#"2: "  b" "  x""#);
        assert_eq!(fix("a\r\n  \r\nc\r\n"), r#"2: "  b" """#);
        assert_eq!(fix("a\r\n  b\n  x\r\nc\r\n"), r#"2: "  b" "  b\n  x""#);
        assert_eq!(fix("x\na\r\n  b\r\nc\r\n"), r#"1: "a" "x\na""#);
        assert_eq!(fix("a\r\n  \r\nc\nb\r\n"), r#"2: "  b\nc" "c\nb""#);
    }
}
