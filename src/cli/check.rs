//! `whywa check`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::Check;
use super::input::named;
use super::output::{self, OutputFile};
use super::progress::Progress;
use super::{Console, Halt, Input, Status, words};
use crate::input::Scanner;
use crate::judge::report::{self, Entry};
use crate::judge::{self, Finding, Options, Phase, Report, Verdict};
use crate::render::printable;
use crate::run::{self, Origin, Recipe};

pub(super) fn run(request: &Check, console: &Console) -> Result<(), Halt> {
    run::supported().map_err(|error| error.text())?;
    let candidates = candidates(request);
    let save_file = request.save.as_deref().map(|path| claim(request, path)).transpose()?;
    let options = options(request, console)?;

    let mut entries = Vec::new();
    for candidate in &candidates {
        let outcome = judge(request, candidate, &options, console);
        let mut entry = Entry {
            problem: request.problem.facts().id,
            program: candidate.origin.name(),
            outcome,
            saved: None,
        };
        match &entry.outcome {
            Ok(report) => {
                if report.verdict() != Verdict::Accepted {
                    console.set_status(Status::Failed);
                }
                // A failed save must not cost the user the report.
                let saved = save(request, report, save_file.as_ref());
                entry.saved = saved.inspect_err(|halt| console.complain(halt)).ok().flatten();
            }
            Err(error) => console.complain(&words::about(&entry.program, error.text()).into()),
        }
        if request.json {
            console.print_line(report::json(&entry, request.seed))?;
        } else if let Some(document) = report::document(&entry) {
            console.show(&document)?;
            console.print(if candidates.len() > 1 { "\n" } else { "" })?;
        }
        entries.push(entry);
    }
    if entries.len() > 1 && !request.json {
        console.show(&report::summary(&entries))?;
    }
    Ok(())
}

fn candidates(request: &Check) -> Vec<Recipe> {
    if !request.command.is_empty() {
        return vec![Recipe::new(Origin::Command(request.command.clone()))];
    }
    let source = |path: &PathBuf| Recipe {
        toolchain: request.toolchain.clone(),
        ..Recipe::new(Origin::File(path.clone()))
    };
    request.sources.iter().map(source).collect()
}

fn claim<'a>(request: &Check, path: &'a Path) -> Result<OutputFile<'a>, Halt> {
    if request.sources.len() > 1 {
        return Err(words::save_needs_one_program().into());
    }
    let programs = request.sources.iter().chain(&request.toolchain).map(PathBuf::as_path);
    let files = programs.chain(request.command.iter().map(Path::new)).map(Some);
    OutputFile::claim(path, files.chain(request.input.as_deref().map(|input| named(Some(input)))))
}

fn options(request: &Check, console: &Console) -> Result<Options, Halt> {
    let problem = request.problem;
    let read = |path| {
        Input::open(Some(path), console)?
            .parse_as(problem, |text| problem.contest_input(Scanner::forgiving(text)?))
    };
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    Ok(Options {
        cases: request.cases,
        seed: request.seed,
        jobs: request.jobs.map_or_else(cores, usize::from),
        time_limit: request.time_limit,
        megabytes: request.memory_limit,
        only_input: request.input.as_deref().map(read).transpose()?,
        hints: !request.no_hint,
    })
}

fn judge(
    request: &Check,
    candidate: &Recipe,
    options: &Options,
    console: &Console,
) -> Result<Report, crate::Error> {
    let (progress, name, lang) =
        (Progress::after(Duration::ZERO), printable(&candidate.origin.name()), console.lang);
    judge::check(request.problem, candidate, options, &|phase, done, total| {
        if phase != Phase::Searching {
            progress.hurry();
        }
        progress.update(done, Some(total), || {
            format!("{done}/{total}  {}: {name}", phase.name().get(lang))
        });
    })
}

fn save(
    request: &Check,
    report: &Report,
    file: Option<&OutputFile>,
) -> Result<Option<PathBuf>, Halt> {
    let Finding::Failed(failure) = &report.finding else { return Ok(None) };
    if let Some(file) = file {
        file.replace(&failure.trial.input)?;
        return Ok(request.save.clone());
    }
    let stem = format!("whywa-{}", request.problem.facts().id);
    let too_long = !report::fits_on_screen(&failure.trial.input);
    too_long.then(|| output::save_fresh(&stem, &failure.trial.input)).transpose()
}
