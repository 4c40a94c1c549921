//! `uninitialised` and `recursion-depth`.

use super::{Cause, Evidence, Investigation};
use crate::engine::crash;
use crate::engine::diagnose::AlarmKind;
use crate::engine::error::Result;
use crate::engine::trial::Trial;
use crate::run::{Job, Recipe, SourceLanguage};

const DEEP_PYTHON: &str = include_str!("../../helpers/deep_recursion.py");

impl Investigation<'_> {
    /// Runs the solution with its fresh memory full of zeros, and full of a pattern.
    pub(in crate::engine::diagnose) fn uninitialised(&self) -> Result<Option<Cause>> {
        // Past an array's end, other variables' memory is read, whether they were set or not.
        if !self.code.as_ref().is_some_and(|code| code.is_c_like()) || self.is_outside_an_array() {
            return Ok(None);
        }
        let mut results = Vec::new();
        // The GNU C library fills what `malloc` returns with the complement of this byte.
        for (fill, byte) in [("zero", "255"), ("pattern", "129")] {
            let flag = format!("-ftrivial-auto-var-init={fill}");
            let Some(program) = self.changed(&[], |recipe| recipe.flags.push(flag))? else {
                return Ok(None);
            };
            let judge = self.judge.of(&program).thorough();
            let run = || -> Result<Trial> {
                let Trial { input, expected, .. } = self.failure;
                let environment = vec![("MALLOC_PERTURB_".into(), byte.into())];
                judge.try_job(
                    Job { environment, ..judge.job(input, expected.as_deref()) },
                    expected.clone(),
                )
            };
            let first = run()?;
            // A result that differs anyway shows nothing.
            for _ in 0..4 {
                if !run()?.ends_like(&first) {
                    return Ok(None);
                }
            }
            results.push(first);
        }
        let follows_the_fill = !results[0].ends_like(&results[1]);
        // Both fills may suit it, where what the memory happened to hold did not.
        let needs_a_fill = !results[0].ends_like(self.failure) && self.alarm.is_none();
        if !(follows_the_fill || needs_a_fill) || !self.reads_its_input() {
            return Ok(None);
        }
        let line = self.line_of_unset_variable()?;
        // A failure by chance goes away without any fill.
        Ok((follows_the_fill || self.steady || line.is_some())
            .then(|| Evidence::FollowsMemory.at(line)))
    }

    /// A variable is also left unset by a read that fails, which is another fault.
    fn reads_its_input(&self) -> bool {
        let mut outputs = self.drawn.all().map(|trial| &trial.run.output);
        self.drawn.all().count() < 2 || outputs.any(|output| *output != self.failure.run.output)
    }

    /// The compiler can often tell, when it is asked to.
    fn line_of_unset_variable(&self) -> Result<Option<usize>> {
        let (Some(program), Some(source)) = (self.judge.solution.program(), self.judge.source())
        else {
            return Ok(None);
        };
        let flags = [
            &program.recipe().flags[..],
            &["-Werror=uninitialized".into(), "-Werror=maybe-uninitialized".into()],
        ]
        .concat();
        let complaint =
            program.runner().build(&Recipe { flags, ..program.recipe().clone() })?.err();
        Ok(complaint.and_then(|complaint| {
            crash::line(
                complaint
                    .message
                    .lines()
                    .find(|line| line.contains("error:") && line.contains("uninitialized"))?,
                source,
            )
        }))
    }

    pub(super) fn recursion_depth(&self) -> Result<Option<Cause>> {
        let Some(code) = &self.code else { return Ok(None) };
        let recursed = self
            .alarm
            .as_ref()
            .is_some_and(|alarm| alarm.kind == AlarmKind::StackOverflow { recursive: true });
        if !(recursed || crash::is_stack_overflow(&self.failure.run.errors)) {
            return Ok(None);
        }
        let cured = if code.language() == SourceLanguage::Python {
            self.cures(
                self.changed(&[], |recipe| recipe.python_prelude = Some(DEEP_PYTHON))?.as_ref(),
            )?
        } else {
            // The stack grows with the memory limit.
            let roomy = self.judge.thorough().within(self.judge.limits.stretched((2, 0), (4, 0)));
            let again = roomy.repeat(self.failure)?;
            again.passed() && again.run.stack > self.failure.run.stack
        };
        Ok(cured.then(|| Evidence::DeeperRecursionPasses.at(self.crash_line())))
    }
}
