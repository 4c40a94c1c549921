//! Causes. Each is confirmed by a change that makes the failure go away, or by direct evidence.

mod arrays;
mod complexity;
mod floats;
mod hash_order;
mod infinity;
mod integers;
mod memory;
mod reading;
mod slow_io;
mod test_cases;

pub(crate) use self::complexity::{Factor, Growth};
pub(crate) use self::reading::Reading;
use super::note::{Misprint, Note};
use super::{Diagnosis, Investigation};
use crate::engine::code::{Code, Edit};
use crate::engine::error::Result;
use crate::engine::sweep::sweep;
use crate::engine::verdict::Verdict;
use crate::run::{Program, Recipe, SourceLanguage};

/// A change must leave this many passing inputs passing.
const KEPT_PASSING: usize = 20;

pub(crate) struct Cause {
    pub evidence: Evidence,
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Evidence {
    /// Each test case passes alone.
    StateBetweenCases,
    /// With integers wider than `bits`, it passes.
    WiderIntegersPass {
        bits: u32,
    },
    SanitizerSeesOverflow {
        bits: u32,
    },
    /// The outputs of a built-in problem's probes wrap around at 32 bits.
    OutputsWrap,
    LargerArrayPasses,
    DeeperRecursionPasses,
    /// The result follows what fresh memory is filled with.
    FollowsMemory,
    /// It passes under another of Python's hash seeds.
    FollowsHashSeed,
    LargerConstantPasses {
        constant: String,
    },
    FinerArithmeticPasses,
    Reading(Reading),
    Misprint(Misprint),
    /// The wrong numbers are right, once they are reduced by this.
    Unreduced {
        modulus: i64,
    },
    BufferedPasses,
    Growth(Growth),
}

impl Evidence {
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::StateBetweenCases => "state-between-cases",
            Self::WiderIntegersPass { bits: 64 } | Self::SanitizerSeesOverflow { bits: 64 } => {
                "overflow-64"
            }
            Self::WiderIntegersPass { .. }
            | Self::SanitizerSeesOverflow { .. }
            | Self::OutputsWrap => "overflow-32",
            Self::LargerArrayPasses => "array-too-small",
            Self::DeeperRecursionPasses => "recursion-depth",
            Self::FollowsMemory => "uninitialised",
            Self::FollowsHashSeed => "hash-order",
            Self::LargerConstantPasses { .. } => "infinity-too-small",
            Self::FinerArithmeticPasses => "float-precision",
            Self::Reading(_) => "input-reading",
            Self::Misprint(_) => "output-format",
            Self::Unreduced { .. } => "missing-modulo",
            Self::BufferedPasses => "slow-io",
            Self::Growth(_) => "complexity",
        }
    }

    fn at(self, line: impl Into<Option<usize>>) -> Cause {
        Cause { evidence: self, line: line.into() }
    }
}

type Experiment<'a> = fn(&Investigation<'a>) -> Result<Option<Cause>>;

impl<'a> Investigation<'a> {
    /// `so_far` has the models' and the notes' findings, which make some experiments needless.
    pub(super) fn causes(&self, so_far: &Diagnosis) -> Result<Vec<Cause>> {
        let by_note = so_far.notes.iter().find_map(|note| match note {
            Note::Misprint(misprint) => Some(Evidence::Misprint(*misprint)),
            _ => None,
        });
        let wraps = so_far.mistakes.iter().any(|mistake| mistake.id == Evidence::OutputsWrap.id());
        let overflow_line = self.overflow_alarm().and_then(|(_, line)| line);
        let known = Vec::from_iter(
            by_note
                .or_else(|| Some(Evidence::Unreduced { modulus: self.missing_modulus()? }))
                .map(|found| found.at(None))
                .into_iter()
                .chain(wraps.then(|| Evidence::OutputsWrap.at(overflow_line))),
        );
        let is_explained = (so_far.notes.iter())
            .any(|note| matches!(note, Note::LocalFile { .. } | Note::Waits | Note::ShortLong));
        if !known.is_empty() || !so_far.mistakes.is_empty() || is_explained {
            return Ok(known);
        }

        // A change can hide a fault by chance, as wider integers move what lies past an array's
        // end. So the first that is confirmed counts, and those that explain others come first.
        let experiments: &[Experiment<'a>] = match self.failure.verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => &[
                Self::hash_order,
                Self::recursion_depth,
                Self::array_too_small,
                Self::input_reading,
                Self::state_between_cases,
                Self::uninitialised,
                Self::integer_range,
                Self::float_precision,
            ],
            Verdict::TimeLimit => {
                &[Self::array_too_small, Self::endless_by_overflow, Self::slowness]
            }
            _ => &[],
        };
        let experiment = |number: u64| experiments[number as usize](self);
        // Neighbours would spoil a measurement.
        let jobs = if self.failure.verdict.is_measured() { 1 } else { self.jobs };
        let found =
            sweep(0..experiments.len() as u64, jobs, self.deadline, experiment, Option::is_some)?;
        Ok(found.into_iter().flatten().collect())
    }

    /// Growth is quicker to measure, but slow reading or printing is the easier to mend.
    fn slowness(&self) -> Result<Option<Cause>> {
        let growth = self.complexity()?;
        let hopeless = 20.0 * self.judge.limits.time.as_secs_f64();
        let is_hopeless = growth.as_ref().is_some_and(|growth| growth.seconds > hopeless);
        let slow_io = if is_hopeless { None } else { self.slow_io()? };
        Ok(slow_io.or(growth.map(|growth| Evidence::Growth(growth).at(None))))
    }

    /// The solution after `edits` and `adjust`. None if it does not build, or time has run out.
    fn changed(&self, edits: &[Edit], adjust: impl FnOnce(&mut Recipe)) -> Result<Option<Program>> {
        let Some(code) = self.code.as_ref().filter(|_| !self.deadline.has_passed()) else {
            return Ok(None);
        };
        self.judge.variant(|recipe| {
            recipe.text = Some(code.edited(edits));
            adjust(recipe);
        })
    }

    /// Whether `program` passes the failing input, and still those that passed.
    fn cures(&self, program: Option<&Program>) -> Result<bool> {
        let Some(program) = program else { return Ok(false) };
        let judge = self.judge.of(program);
        if !judge.thorough().repeat(self.failure)?.passed() {
            return Ok(false);
        }
        for trial in self.passing().take(KEPT_PASSING) {
            if !judge.repeat(trial)?.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn edits_cure(&self, edits: &[Edit]) -> Result<bool> {
        Ok(!edits.is_empty() && self.cures(self.changed(edits, |_| {})?.as_ref())?)
    }

    /// The first few of `edits` are tried alone, each together with `base`.
    fn first_cure<'e>(
        &self,
        base: &[Edit],
        edits: &'e [Edit],
        code: &Code,
    ) -> Result<Option<&'e Edit>> {
        let most = if code.language() == SourceLanguage::Python { 12 } else { 3 };
        for edit in edits.iter().take(most) {
            if self.edits_cure(&[std::slice::from_ref(edit), base].concat())? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }
}
