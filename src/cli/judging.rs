//! Each solution's way to its report, for `check` and `stress`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console::Console;
use super::delivery::{Delivery, Sheets};
use super::halt::Halt;
use super::input::named;
use super::progress::Progress;
use super::retry::{option_words, repeated};
use super::search::Search;
use crate::engine::{self, Doubt, Options, Phase, Report, Solution};
use crate::parts::built::side_by_side;
use crate::problems::Setup;
use crate::render::printable;
use crate::report::{self, Class, Entry, shell};
use crate::run::{self, CompileError, Origin, Program, Recipe, Runner, SourceLanguage};
use crate::text::Text;

/// One run of `check` or `stress`.
pub(super) struct Judging<'a> {
    pub search: &'a Search,
    pub sheets: &'a Sheets,
    pub console: &'a Console,
    pub solutions: Vec<Recipe>,
    /// The problem's name, if it has one.
    pub problem: Option<String>,
    /// Whether `whywa explain` knows it.
    pub explainable: bool,
    /// Files of the problem, which no output may replace.
    pub parts: Vec<PathBuf>,
    /// If so, the report says when it could not be contained.
    pub has_other_peoples_code: bool,
    /// The start of a command that judges this source again, or a `COMMAND` if there is none.
    pub command: &'a dyn Fn(Option<&Path>) -> Vec<String>,
}

/// A problem that is ready, and the input that the user gave for it.
pub(super) type Prepared = (Setup, Option<String>);

impl Judging<'_> {
    pub(super) fn run(
        &self,
        prepare: impl FnOnce(&Runner) -> engine::Result<Prepared>,
    ) -> Result<(), Halt> {
        self.search.sandbox.require()?;
        let files = self.files_read();
        let standard_input =
            self.search.input.as_deref().filter(|it| named(Some(it)).is_none()).map(|_| None);
        let delivery = Delivery::new(
            self.search,
            self.sheets,
            self.console,
            &Vec::from_iter(files.iter().map(|file| Some(file.as_path())).chain(standard_input)),
            self.solutions.len(),
        )?;
        // Once this returns nothing is left to clear away, so Ctrl-C works even if an output blocks.
        match self.judge_all(prepare, &delivery) {
            Ok(class) => delivery.finish(class?),
            Err(error) => {
                let lines = report::explain_error(&error, None);
                delivery.give_up(
                    &lines,
                    self.solutions.iter().map(|recipe| self.entry(recipe, Err(lines.clone()))),
                )
            }
        }
    }

    /// Fails if the problem is unusable. Each entry but the last is delivered on the way.
    fn judge_all(
        &self,
        prepare: impl FnOnce(&Runner) -> engine::Result<Prepared>,
        delivery: &Delivery,
    ) -> engine::Result<Result<Class, Halt>> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let runner = Runner::start(self.search.jobs.map_or_else(cores, usize::from))?;
        let sources = self.sources();
        let build = |recipe: &Recipe| {
            runner.build(&Recipe { off_limits: sources.clone(), ..recipe.clone() })
        };
        let progress = self.solutions.first().map(|first| self.progress(first));
        progress.iter().for_each(|progress| progress(Phase::Building));
        let first = self.solutions.first();
        let (mut built_first, prepared) = side_by_side(|| first.map(build), || prepare(&runner));
        drop(progress);
        let (setup, given) = prepared?;
        let options = self.search.options(runner.jobs(), given);

        let (mut entries, mut programs): (Vec<Entry>, Vec<Option<Program>>) = Default::default();
        for recipe in &self.solutions {
            if let Some(Err(halt)) = entries.last_mut().map(|entry| delivery.deliver(entry)) {
                return Ok(Err(halt));
            }
            let built = built_first.take().unwrap_or_else(|| build(recipe));
            let (entry, program) = self.judge(recipe, built, &setup, &options);
            run::interrupt::check()?;
            programs.push(program.filter(|_| entry.failure().is_some()));
            entries.push(entry);
        }
        let judged = programs.iter().zip(&entries).filter(|_| delivery.needs_groups()).map(
            |(program, entry)| {
                Some((program.as_ref()? as &dyn Solution, entry.outcome.as_ref().ok()?))
            },
        );
        let groups = engine::group(&setup.problem, judged)?;
        Ok(Ok(Class { entries, groups }))
    }

    /// Every file that this run reads, with the headers that its programs include.
    fn files_read(&self) -> Vec<PathBuf> {
        let search = self.search;
        let programs = self.solutions.iter().flat_map(|recipe| match &recipe.origin {
            Origin::File(path) => vec![path.clone()],
            Origin::Command(argv) => argv.iter().map(PathBuf::from).collect(),
        });
        let named = search.input.iter().chain(&search.toolchain).chain(&self.parts).cloned();
        let mut files = Vec::from_iter(programs.chain(named).chain(search.files()));
        let includes = search.settings(Default::default()).includes;
        let sources = files.iter().filter(|file| SourceLanguage::of(file).is_some());
        files.extend(Vec::from_iter(sources.flat_map(|source| run::headers_of(source, &includes))));
        files
    }

    /// The sources of every solution and part, which a contained one must not read.
    fn sources(&self) -> Vec<PathBuf> {
        let solutions = self.solutions.iter().filter_map(|recipe| match &recipe.origin {
            Origin::File(path) => Some(path),
            Origin::Command(_) => None,
        });
        solutions.chain(&self.parts).cloned().collect()
    }

    fn judge(
        &self,
        recipe: &Recipe,
        built: Result<Result<Program, CompileError>, run::Error>,
        setup: &Setup,
        options: &Options,
    ) -> (Entry, Option<Program>) {
        let (outcome, program) = match built {
            Ok(Ok(program)) => (
                engine::check(&setup.problem, &program, options, &self.progress(recipe)),
                Some(program),
            ),
            Ok(Err(error)) => (Ok(engine::not_built(recipe, error)), None),
            Err(error) => (Err(error.into()), None),
        };
        let name = recipe.origin.name();
        let outcome = outcome.map_err(|error| report::explain_error(&error, Some(&name)));
        let source = program.as_ref().and_then(Program::source).map(|source| source.text.clone());
        (Entry { format: setup.format.clone(), source, ..self.entry(recipe, outcome) }, program)
    }

    fn entry(&self, recipe: &Recipe, outcome: Result<Report, Vec<Text>>) -> Entry {
        let lang =
            option_words([("lang", self.console.chosen_lang.map(|lang| lang.code().into()))]);
        let failure = outcome.as_ref().ok().and_then(Report::failure);
        let as_text = failure.is_some_and(|it| {
            it.doubts.contains(&Doubt::Numbers)
                && it.trial.expected.iter().any(|it| it.contains('.'))
        });
        let needs_samples = failure.is_some_and(|it| it.rests_on_a_sample);
        let options = [
            repeated("sample", if needs_samples { &self.search.sample } else { &[] }),
            self.search.comparing.retry_options(as_text),
            self.search.retry_options(),
            lang.clone(),
        ]
        .concat();
        let retry = match &recipe.origin {
            Origin::File(path) => [(self.command)(Some(path)), options].concat(),
            Origin::Command(argv) => {
                let argv = argv.iter().map(|word| word.display().to_string()).collect();
                [(self.command)(None), options, vec!["--".into()], argv].concat()
            }
        };
        let explain = self.problem.as_deref().filter(|_| self.explainable).map(|id| {
            [["whywa", "explain", id, shell::INPUT].map(String::from).into(), lang].concat()
        });
        Entry {
            problem: self.problem.clone(),
            program: recipe.origin.name(),
            source: None,
            outcome,
            containment: self.search.sandbox.outcome(recipe, self.has_other_peoples_code),
            format: Default::default(),
            saved: None,
            retry,
            explain,
        }
    }

    fn progress(&self, recipe: &Recipe) -> impl Fn(Phase) + Sync + use<> {
        let (line, name, lang) =
            (Progress::after(Duration::ZERO), printable(&recipe.origin.name()), self.console.lang);
        move |phase| {
            let label = || format!("{}: {name}", phase.name().get(lang));
            if let Phase::Searching { done, planned } = phase {
                line.update(done, Some(planned), || format!("{done}/{planned}  {}", label()));
            } else {
                line.hurry();
                line.update(0, None, label);
            }
        }
    }
}
