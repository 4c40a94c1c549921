//! `solve`, `gen`, `validate` and `show` for a problem that is not built in.

use std::path::Path;

use super::console::{Console, Status};
use super::halt::{Fault, Halt};
use super::input::InputFile;
use super::words;
use crate::builtin::RANDOM_FAMILY;
use crate::engine::{self, Family, Kind};
use crate::problems::folder::Folder;
use crate::problems::{Parts, Setup};
use crate::render::Document;
use crate::report;
use crate::run::Runner;

/// A draw can come to nothing, and the next may do better.
const DRAWS: u64 = 30;

/// Whatever `work` has started is gone before its result is printed.
fn with_runner<T>(work: impl FnOnce(&Runner) -> engine::Result<T>) -> Result<T, Halt> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let outcome = Runner::start(cores.min(4)).map_err(Into::into).and_then(|runner| work(&runner));
    outcome.map_err(|error| Fault(report::explain_error(&error, None)).into())
}

fn warn(parts: &Parts, console: &Console) {
    parts.format_warnings().iter().for_each(|warning| console.remark(warning));
}

pub(super) fn solve(folder: &Folder, input: &InputFile, console: &Console) -> Result<(), Halt> {
    if folder.parts.reference.is_none() {
        return Err(words::lacks_reference(folder.path.display()).into());
    }
    let (name, text) = input.open(console)?.into_text()?;
    console.print(with_runner(|runner| folder.parts.solve(runner, &text, &name))?)
}

pub(super) fn validate(folder: &Folder, input: &InputFile, console: &Console) -> Result<(), Halt> {
    if !folder.parts.has_validator() {
        return Err(words::lacks_validator(folder.path.display()).into());
    }
    warn(&folder.parts, console);
    let objection = match input.open(console)?.into_exact_text()? {
        Some(text) => with_runner(|runner| folder.parts.objection(runner, &text))?,
        None => Some(words::not_utf8()),
    };
    let mut document = Document::default();
    match objection {
        None => document.verdict(words::valid(), true),
        Some(why) => {
            console.set_status(Status::Failed);
            document.verdict(words::invalid(), false).listing(why)
        }
    };
    console.show(&document)
}

pub(super) fn list_families(folder: Folder, console: &Console) -> Result<(), Halt> {
    let (path, parts) = (folder.path.clone(), folder.into_makers()?);
    let names = with_runner(|runner| Ok(family_names(&parts.set_up(runner)?)))?;
    match names.is_empty() {
        true => Err(words::lacks_inputs(path.display()).into()),
        false => console.print_line(names.join("\n")),
    }
}

pub(super) fn generate(
    folder: Folder,
    name: Option<&str>,
    seed: u64,
    console: &Console,
) -> Result<(), Halt> {
    let (path, mut parts) = (folder.path.clone(), folder.into_makers()?);
    warn(&parts, console);
    let made = with_runner(|runner| {
        // Most families come from the validator or the format, and need no generator to be built.
        let generators =
            (std::mem::take(&mut parts.generators), std::mem::take(&mut parts.single_generators));
        if let Ok(made) = draw(&parts, runner, Some(name.unwrap_or(RANDOM_FAMILY)), seed)?
            && (made.is_some() || name.is_some() || generators.0.is_empty())
        {
            return Ok(Ok(made));
        }
        (parts.generators, parts.single_generators) = generators;
        draw(&parts, runner, name, seed)
    })?;
    match (made, name) {
        (Ok(Some(text)), _) => console.print(text),
        (Ok(None), _) => Err(words::nothing_made(path.display()).into()),
        (Err(known), Some(name)) if !known.is_empty() => {
            Err(words::unknown_family(name, known.join(", ")).into())
        }
        (Err(_), _) => Err(words::lacks_inputs(path.display()).into()),
    }
}

/// An input of the family, or of any random one; or else the names of the families that there are.
fn draw(
    parts: &Parts,
    runner: &Runner,
    name: Option<&str>,
    seed: u64,
) -> engine::Result<Result<Option<String>, Vec<String>>> {
    let setup = parts.set_up(runner)?;
    let is_meant = |family: &Family| {
        name.map_or(family.kind == Kind::Random && family.count > 0, |name| {
            name == short_name(family)
        })
    };
    for source in &setup.problem.sources {
        if let Some(family) = source.families().iter().position(is_meant) {
            let mut draws =
                (0..DRAWS).map(|draw| source.make(family, seed.wrapping_add(draw), draw));
            return Ok(Ok(draws.find_map(Result::transpose).transpose()?.map(|input| input.text)));
        }
    }
    Ok(Err(family_names(&setup)))
}

fn family_names(setup: &Setup) -> Vec<String> {
    let mut names = Vec::new();
    for family in setup.problem.sources.iter().flat_map(|source| source.families()) {
        if !names.contains(&short_name(&family)) {
            names.push(short_name(&family));
        }
    }
    names
}

/// A generator's family is named by its path.
fn short_name(family: &Family) -> String {
    Path::new(&family.name).file_name().unwrap_or_default().display().to_string()
}
