//! What `check` and `stress` share: their options, and each solution's way to its report.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};

use super::console::{Console, Status};
use super::halt::{Fault, Halt};
use super::input::named;
use super::output::{self, OutputFile};
use super::progress::Progress;
use super::sandbox::Sandbox;
use super::words;
use crate::engine::{self, Budget, FixResult, Options, Phase, Report, Verdict};
use crate::problems::{Setup, side_by_side};
use crate::render::printable;
use crate::report::{self, Entry, shell};
use crate::run::{self, CompileError, Origin, Program, Recipe, Runner};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct Search {
    /// Run exactly N inputs, if none fails
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    pub cases: Option<u64>,
    /// Search for this long, if no input fails
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Varies the inputs that are made
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// Inputs to run at once [default: every core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Try this input alone, as after a fix
    #[arg(long, value_name = "FILE", conflicts_with = "cases", value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    /// Shrink that input, if it fails
    #[arg(long, requires = "input")]
    pub shrink: bool,

    /// CPU time for each input, with no allowance on top
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Running")]
    pub time_limit: Option<Duration>,
    /// Resident memory, with no allowance on top
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20), help_heading = "Running")]
    pub memory_limit: Option<u64>,
    /// Another compiler or interpreter for the solution, such as clang++ or pypy3
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName, help_heading = "Running")]
    pub toolchain: Option<PathBuf>,
    /// More flags for the solution's compiler or interpreter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = flags, help_heading = "Running")]
    pub flags: Option<Flags>,
    #[command(flatten)]
    pub sandbox: Sandbox,

    /// Show the failing input, but not the cause
    #[arg(long, help_heading = "Report")]
    pub no_hint: bool,
    /// Look for a small edit that makes the solution pass, and print it as a diff
    #[arg(long, help_heading = "Report")]
    pub fix: bool,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Report")]
    pub save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long, help_heading = "Report")]
    pub json: bool,
}

#[derive(Clone)]
pub(super) struct Flags {
    text: String,
    words: Vec<String>,
}

fn flags(text: &str) -> Result<Flags, &'static str> {
    // A backslash belongs to a path on Windows.
    let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.into() };
    Ok(Flags { text: text.into(), words: shlex::split(&escaped).ok_or("a quote is not closed")? })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

impl Search {
    pub(super) fn recipe(&self, source: &Path) -> Recipe {
        Recipe {
            toolchain: self.toolchain.clone(),
            flags: self.flags.clone().map(|flags| flags.words).unwrap_or_default(),
            contained: self.sandbox.holds(false),
            ..Recipe::new(Origin::File(source.into()))
        }
    }

    /// The options that a second try of one input needs again, and `--input` itself.
    fn retry_options(&self) -> Vec<String> {
        let options = [
            ("time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("memory-limit", self.memory_limit.map(|limit| limit.to_string())),
            ("toolchain", self.toolchain.as_deref().map(path_word)),
            ("flags", self.flags.as_ref().map(|flags| flags.text.clone())),
            ("input", Some(shell::INPUT.into())),
        ];
        option_words(options)
    }
}

/// `--name` and its value, for each option that has one.
pub(super) fn option_words<const COUNT: usize>(
    options: [(&str, Option<String>); COUNT],
) -> Vec<String> {
    options
        .into_iter()
        .filter_map(|(name, value)| Some([format!("--{name}"), value?]))
        .flatten()
        .collect()
}

pub(super) fn path_word(path: &Path) -> String {
    shell::not_an_option(&path.display().to_string())
}

/// One run of `check` or `stress`.
pub(super) struct Judging<'a> {
    pub search: &'a Search,
    pub console: &'a Console,
    pub solutions: Vec<Recipe>,
    /// The problem's name, if it has one.
    pub problem: Option<String>,
    /// Whether `whywa explain` knows it.
    pub explainable: bool,
    /// Files of the problem, which no output may replace.
    pub parts: Vec<PathBuf>,
    /// Whether any program comes from a folder, and so is contained by default.
    pub from_a_folder: bool,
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
        let save_file = self.search.save.as_deref().map(|path| self.claim(path)).transpose()?;
        let mut entries = Vec::new();
        let mut deliver = |mut entry: Entry| {
            self.save(&mut entry, save_file.as_ref());
            self.show(&entry)?;
            entries.push(entry);
            Ok(())
        };
        let last = match self.judge_all(prepare, &mut deliver) {
            Ok(last) => last?,
            Err(error) => return self.give_up(&error),
        };
        // By now nothing is left to clear away, so Ctrl-C works even if the output blocks.
        last.map_or(Ok(()), deliver)?;
        if entries.len() > 1 && !self.search.json {
            self.console.show(&report::summary(&entries))?;
        }
        Ok(())
    }

    /// Delivers each entry but the last, which it returns. It fails if the problem is unusable.
    fn judge_all(
        &self,
        prepare: impl FnOnce(&Runner) -> engine::Result<Prepared>,
        deliver: &mut dyn FnMut(Entry) -> Result<(), Halt>,
    ) -> engine::Result<Result<Option<Entry>, Halt>> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let runner = Runner::start(self.search.jobs.map_or_else(cores, usize::from))?;
        let Some(first) = self.solutions.first() else { return Ok(Ok(None)) };
        let sources = self.sources();
        let build = |recipe: &Recipe| {
            runner.build(&Recipe { off_limits: sources.clone(), ..recipe.clone() })
        };
        let progress = self.progress(first);
        progress(Phase::Building);
        let (built, prepared) = side_by_side(|| build(first), || prepare(&runner));
        drop(progress);
        let (setup, given) = prepared?;
        let options = self.options(runner.jobs(), given);

        let mut entry = self.judge(first, built, &setup, &options);
        for recipe in &self.solutions[1..] {
            if let Err(halt) = deliver(entry) {
                return Ok(Err(halt));
            }
            run::interrupt::check()?;
            entry = self.judge(recipe, build(recipe), &setup, &options);
        }
        Ok(Ok(Some(entry)))
    }

    /// The sources of every solution and part, which a contained one must not read.
    fn sources(&self) -> Vec<PathBuf> {
        let solutions = self.solutions.iter().filter_map(|recipe| match &recipe.origin {
            Origin::File(path) => Some(path),
            Origin::Command(_) => None,
        });
        solutions.chain(&self.parts).cloned().collect()
    }

    fn options(&self, jobs: usize, given: Option<String>) -> Options {
        let search = self.search;
        Options {
            budget: Budget { cases: search.cases, time: search.time },
            seed: search.seed,
            time_limit: search.time_limit,
            megabytes: search.memory_limit,
            shrink_given: search.shrink,
            hints: !search.no_hint,
            fix: search.fix,
            jobs,
            given,
        }
    }

    fn judge(
        &self,
        recipe: &Recipe,
        built: Result<Result<Program, CompileError>, run::Error>,
        setup: &Setup,
        options: &Options,
    ) -> Entry {
        let outcome = match built {
            Ok(Ok(program)) => {
                engine::check(&setup.problem, &program, options, &self.progress(recipe))
            }
            Ok(Err(error)) => Ok(engine::not_built(recipe, error)),
            Err(error) => Err(error.into()),
        };
        let name = recipe.origin.name();
        let outcome = outcome.map_err(|error| report::explain_error(&error, Some(&name)));
        Entry { format: setup.format.clone(), ..self.entry(recipe, outcome) }
    }

    fn entry(&self, recipe: &Recipe, outcome: Result<Report, Vec<crate::language::Text>>) -> Entry {
        let lang =
            option_words([("lang", self.console.chosen_lang.map(|lang| lang.code().into()))]);
        let options = [
            Vec::from_iter(self.search.sandbox.retry_option(recipe)),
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
            outcome,
            containment: self.search.sandbox.outcome(recipe, self.from_a_folder),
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

    /// With a problem that cannot be used, no program gets a verdict.
    fn give_up(&self, error: &engine::Error) -> Result<(), Halt> {
        let lines = report::explain_error(error, None);
        self.console.complain(&Fault(lines.clone()).into());
        for recipe in self.solutions.iter().filter(|_| self.search.json) {
            self.console.print_line(report::json(
                &self.entry(recipe, Err(lines.clone())),
                self.search.seed,
            ))?;
        }
        Ok(())
    }

    fn show(&self, entry: &Entry) -> Result<(), Halt> {
        let console = self.console;
        match &entry.outcome {
            Ok(report) if report.verdict() == Verdict::Accepted => {}
            Ok(_) => console.set_status(Status::Failed),
            Err(lines) => console.complain(&Fault(lines.clone()).into()),
        }
        if self.search.json {
            console.print_line(report::json(entry, self.search.seed))?;
        } else if let Some(document) = report::document(entry) {
            console.show(&document)?;
            self.show_fix(entry)?;
            console.print(if self.solutions.len() > 1 { "\n" } else { "" })?;
        }
        Ok(())
    }

    /// Not as part of the document, which would change its tabs and line ends.
    fn show_fix(&self, entry: &Entry) -> Result<(), Halt> {
        let failure = entry.outcome.as_ref().ok().and_then(Report::failure);
        let Some(FixResult::Found(fix)) = failure.map(|failure| &failure.fix) else {
            return Ok(());
        };
        let saved = std::fs::read(&entry.program).unwrap_or_default();
        let diff = report::diff(fix, &entry.program, &saved, std::io::stdout().is_terminal());
        self.console.stream(|out| out.write_all(&[b"\n", &diff[..]].concat()))
    }

    fn claim<'p>(&self, path: &'p Path) -> Result<OutputFile<'p>, Halt> {
        if self.solutions.len() > 1 {
            return Err(words::save_needs_one_program().into());
        }
        let programs = self.solutions.iter().flat_map(|recipe| match &recipe.origin {
            Origin::File(path) => vec![path.as_path()],
            Origin::Command(argv) => argv.iter().map(Path::new).collect(),
        });
        let others = self.parts.iter().chain(&self.search.toolchain).map(PathBuf::as_path);
        let given = self.search.input.as_deref().map(|input| named(Some(input)));
        OutputFile::claim(path, programs.chain(others).map(Some).chain(given))
    }

    /// Saves a failing input where the user wants it, or anyway if it is too long to be shown.
    fn save(&self, entry: &mut Entry, file: Option<&OutputFile>) {
        let Some(failure) = entry.outcome.as_ref().ok().and_then(Report::failure) else { return };
        let input = &failure.trial.input;
        let saved = match file {
            Some(file) => file.replace(input).map(|()| self.search.save.clone()),
            None if report::fits_on_screen(input) => Ok(None),
            None => {
                let id = self.problem.as_deref().and_then(|id| Path::new(id).file_stem()?.to_str());
                output::save_fresh(&format!("whywa-{}", id.unwrap_or("input")), input).map(Some)
            }
        };
        // A failed save must not cost the user the report.
        entry.saved = saved.inspect_err(|halt| self.console.complain(halt)).ok().flatten();
    }
}
