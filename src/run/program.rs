//! Something that is ready to run.

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};

use super::build::{Built, CompileError};
use super::error::{Error, Result};
use super::job::{Ending, Job, Run};
use super::limits::Limits;
use super::os::{self, Activity, Ends, Invocation};
use super::recipe::{Instrument, Recipe};
use super::{Runner, crash, elf, refusal, shortage};
use crate::syntax::Rewrite;
use crate::syntax::{SourceFile, SourceLanguage};

/// A job that a server declines costs a start for nothing. It earns one credit for each job that
/// it does, and loses this many for each that it declines.
const COST_OF_DECLINING: u32 = 8;
const FIRST_CREDIT: u32 = 2 * COST_OF_DECLINING;

pub(crate) struct Program {
    name: String,
    recipe: Recipe,
    built: Built,
    /// Its servers are asked while this is above 0, and are ended once it is dropped.
    server_credit: Arc<AtomicU32>,
    /// Held for writing by a run that must not have the program's files removed under it.
    files: RwLock<()>,
    /// Last, so that the scratch folder outlives the program's own.
    runner: Runner,
}

impl Program {
    pub(super) fn new(runner: Runner, recipe: Recipe, built: Built) -> Self {
        let (name, server_credit) = (recipe.origin.name(), Arc::new(FIRST_CREDIT.into()));
        Self { name, recipe, built, server_credit, files: RwLock::default(), runner }
    }

    /// Runs it in an empty folder, as soon as a worker is idle.
    pub(crate) fn run(&self, job: &Job) -> Result<Run> {
        self.checked(self.recipe.calling.call(job, |job| self.run_with_its_files(job))?, job)
    }

    /// Runs it at once, on these `ends` of two pipes.
    pub(super) fn run_between(
        &self,
        job: &Job,
        ends: Ends,
        is_to_stop: &dyn Fn(Activity) -> bool,
    ) -> Result<Run> {
        let invocation = self.contained((self.built.product.invocation)(job.limits));
        self.checked(self.runner.pool.run_between(&invocation, job, ends, is_to_stop)?, job)
    }

    fn contained(&self, plain: Invocation) -> Invocation {
        Invocation { containment: self.built.containment.clone(), ..plain }
    }

    fn checked(&self, mut run: Run, job: &Job) -> Result<Run> {
        if let Some(resource) = shortage::in_run(&run, job.limits) {
            return Err(Error::Shortage(resource));
        }
        if let Some(workspace) = &self.built.workspace {
            run.errors = workspace.as_the_user_knows_it(&run.errors);
        }
        Ok(run)
    }

    /// A run can fail because another one has removed the program. It is then done again, alone.
    fn run_with_its_files(&self, job: &Job) -> Result<Run> {
        let Some(workspace) = &self.built.workspace else { return self.start(job) };
        {
            let _shared = self.files.read().unwrap_or_else(PoisonError::into_inner);
            let outcome = self.start(job);
            let succeeded = outcome.as_ref().is_ok_and(|run| run.ending == Ending::Exited(0));
            if succeeded || workspace.is_intact() {
                return outcome;
            }
        }
        let _alone = self.files.write().unwrap_or_else(PoisonError::into_inner);
        workspace.restore()?;
        self.start(&Job { fresh: true, ..job.clone() })
    }

    fn start(&self, job: &Job) -> Result<Run> {
        let (product, pool, credit) = (&self.built.product, &self.runner.pool, &self.server_credit);
        if let Some(server) = &product.server
            && os::HAS_SERVERS
            && !job.fresh
            && credit.load(Relaxed) > 0
        {
            let served = pool.serve(
                &self.contained(server(job.limits)),
                job,
                Arc::<AtomicU32>::downgrade(credit),
            )?;
            let _ = credit.fetch_update(Relaxed, Relaxed, |credit| match served {
                Some(_) => credit.checked_add(1),
                None => Some(credit.saturating_sub(COST_OF_DECLINING)),
            });
            // A server's own calls take up some of the depth.
            if let Some(run) = served.filter(|run| !crash::is_stack_overflow(&run.errors)) {
                return Ok(run);
            }
        }
        pool.run(&self.contained((product.invocation)(job.limits)), job)
    }

    /// Whether containment is a likely cause of this run's failure.
    pub(crate) fn may_have_been_refused(&self, run: &Run) -> bool {
        let source = self.source().map_or("", |source| &source.text);
        let lacks_a_module = run.errors.contains("ModuleNotFoundError")
            && self.built.workspace.as_ref().is_some_and(|it| it.lacks_a_neighbour());
        self.built.containment.is_some() && (lacks_a_module || refusal::may_explain(run, source))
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

    /// The same program after a `rewrite` of its source.
    pub(crate) fn rewritten(
        &self,
        rewrite: &Rewrite,
    ) -> Result<std::result::Result<Self, CompileError>> {
        let mut recipe =
            Recipe { standard: self.built.product.standard.clone(), ..self.recipe.clone() };
        recipe.text = self.source().map(|source| rewrite.apply(&source.text));
        recipe.python_prelude = rewrite.prelude;
        recipe.extra_files.extend(rewrite.file);
        recipe.flags.extend(rewrite.flags.iter().map(|&flag| flag.into()));
        self.runner.build(&recipe)
    }

    pub(crate) fn takes(&self, instrument: Instrument) -> bool {
        match (instrument, self.source().map(|source| source.language)) {
            (Instrument::Sanitizers, Some(SourceLanguage::C | SourceLanguage::Cpp)) => true,
            (Instrument::JudgeHeap, Some(SourceLanguage::Java)) => self.recipe.judge.has_allowances,
            _ => false,
        }
    }

    /// None if it does not take the instrument, or does not build with it.
    pub(crate) fn with(&self, instrument: Instrument) -> Result<Option<Self>> {
        let recipe = self.takes(instrument).then(|| Recipe { instrument, ..self.recipe.clone() });
        recipe.map_or(Ok(None), |recipe| Ok(self.runner.build(&recipe)?.ok()))
    }

    /// Whether each run has to start an interpreter or a virtual machine.
    pub(crate) fn starts_slowly(&self) -> bool {
        let is_served = os::HAS_SERVERS && self.built.product.server.is_some();
        self.source().is_some() && self.executable().is_none() && !is_served
    }

    /// The file that a compiler made of it.
    pub(crate) fn executable(&self) -> Option<&Path> {
        self.built.product.executable.as_deref()
    }

    /// The bytes that its code and its global variables take, if its executable is in ELF.
    pub(crate) fn static_memory(&self) -> Option<u64> {
        elf::loaded_size(&std::fs::read(self.executable()?).ok()?)
    }

    /// Whether it is Python for which no other interpreter was named.
    pub(crate) fn is_on_cpython(&self) -> bool {
        self.recipe().toolchain.is_none()
            && self.source().is_some_and(|source| source.language == SourceLanguage::Python)
    }

    /// A problem's limits, with what the judge adds for this language.
    pub(crate) fn allowance(&self, limits: Limits) -> Limits {
        if self.recipe().judge.has_allowances { self.with_allowance(limits) } else { limits }
    }

    /// The same, for a program that is not being judged, and so always gets the allowance.
    pub(crate) fn with_allowance(&self, limits: Limits) -> Limits {
        self.built.allowance.apply(limits)
    }
}
