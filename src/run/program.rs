//! Something that is ready to run.

use std::path::Path;

use super::Runner;
use super::build::Built;
use super::error::Result;
use super::job::{Job, Run};
use super::limits::Limits;
use super::recipe::Recipe;
use super::source::SourceFile;

pub(crate) struct Program {
    name: String,
    recipe: Recipe,
    built: Built,
    /// Last, so that the scratch folder outlives the program's own.
    runner: Runner,
}

impl Program {
    pub(super) fn new(runner: Runner, recipe: Recipe, built: Built) -> Self {
        Self { name: recipe.origin.name(), recipe, built, runner }
    }

    /// Runs it in an empty folder, as soon as a worker is idle.
    pub(crate) fn run(&self, job: &Job) -> Result<Run> {
        let invocation = (self.built.product.invocation)(job.limits);
        let mut run = self.runner.pool.run(&invocation, job)?;
        if let Some(workspace) = &self.built.workspace {
            run.errors = workspace.as_the_user_knows_it(&run.errors);
        }
        Ok(run)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub(crate) fn runner(&self) -> &Runner {
        &self.runner
    }

    pub(crate) fn source(&self) -> Option<&SourceFile> {
        self.built.workspace.as_ref().map(|workspace| &workspace.source)
    }

    /// The file that a compiler made of it.
    pub(crate) fn executable(&self) -> Option<&Path> {
        self.built.product.executable.as_deref()
    }

    /// The bytes that its code and its global variables take, if its executable is in ELF.
    pub(crate) fn static_memory(&self) -> Option<u64> {
        super::elf::loaded_size(&std::fs::read(self.executable()?).ok()?)
    }

    /// A problem's limits, with what the judge adds for this language.
    pub(crate) fn allowance(&self, limits: Limits) -> Limits {
        self.built.allowance.apply(limits)
    }
}
