//! A program that helps to judge a solution, and that is named when it is itself at fault.

use crate::engine::{BadEnding, Error, Fault, Part, Result};
use crate::run::crash;
use crate::run::{self, Job, Limits, MEGABYTE, Program, Recipe, Run, Runner};
use crate::testlib;

pub(crate) struct PartProgram {
    part: Part,
    pub program: Program,
}

/// With limits that only a broken generator, validator or checker would meet.
pub(crate) fn job(input: &str) -> Job<'_> {
    Job { output_limit: 64 * MEGABYTE, ..Job::new(input, Limits::new(20, 2048)) }
}

impl PartProgram {
    pub(crate) fn build(runner: &Runner, part: Part, recipe: &Recipe) -> Result<Self> {
        let name = recipe.origin.name();
        let build = |recipe| runner.build(recipe).map_err(|error| blame(part, &name, error));
        let mut built = build(recipe)?;
        let fallback = built.is_err().then(|| testlib::on_the_real_header(recipe)).flatten();
        if let Some(recipe) = &fallback {
            built = build(recipe)?;
        }
        let program = built.map_err(|error| {
            part.fault(&name, Fault::NotBuilt(error.message)).refused(error.refused)
        })?;
        Ok(Self { part, program })
    }

    /// Whether it is a testlib program that shows its choices.
    pub(crate) fn is_on_our_header(&self) -> bool {
        self.program.recipe().library.is_some()
    }

    pub(crate) fn name(&self) -> &str {
        self.program.name()
    }

    pub(crate) fn run(&self, job: &Job) -> Result<(Run, Option<BadEnding>)> {
        let run = self.program.run(job).map_err(|error| blame(self.part, self.name(), error))?;
        let ending = BadEnding::of(&run, job);
        Ok((run, ending))
    }

    pub(crate) fn may_have_been_refused(&self, run: &Run) -> bool {
        crash::failed_assertion(&run.errors).is_none() && self.program.may_have_been_refused(run)
    }

    pub(crate) fn fault(&self, fault: Fault) -> Error {
        self.part.fault(self.name(), fault)
    }

    pub(crate) fn failure(&self, run: Run, ending: BadEnding) -> Error {
        let refused = self.may_have_been_refused(&run);
        self.fault(Fault::Failed { ending, errors: run.errors }).refused(refused)
    }
}

/// What a program has to say: on standard error, as is usual, or else on standard output.
pub(crate) fn message(run: &Run) -> String {
    let errors = run.errors.trim_ascii();
    if errors.is_empty() { run.output.trim_ascii() } else { errors }.into()
}

fn blame(part: Part, name: &str, error: run::Error) -> Error {
    match error {
        run::Error::Interrupted | run::Error::Shortage(_) | run::Error::MachineTooBusy => {
            error.into()
        }
        _ => part.fault(name, Fault::Unusable(error.text())),
    }
}
