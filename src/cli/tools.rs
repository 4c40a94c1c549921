//! `solve`, `validate` and `gen`. A built-in problem reads its input as a stream, and runs nothing.

use std::path::Path;

use super::console::{Console, Status};
use super::halt::Halt;
use super::input::InputFile;
use super::words;
use crate::ErrorKind;
use crate::builtin::RANDOM_FAMILY;
use crate::engine::{self, Family, Options, Purpose};
use crate::input::Scanner;
use crate::problems::folder::Folder;
use crate::problems::{Description, Setup};
use crate::render::Document;
use crate::run::{Cancel, Runner, cores};
use crate::text::Text;

/// A draw can come to nothing, and the next may do better.
const DRAWS: u64 = 30;

/// Whatever `work` has started is gone before its result is printed.
fn with_runner<T>(work: impl FnOnce(&Runner) -> engine::Result<T>) -> Result<T, Halt> {
    let outcome = Runner::start(cores().min(4), Cancel::default())
        .map_err(Into::into)
        .and_then(|runner| work(&runner));
    Ok(outcome?)
}

fn warn(problem: &Description, console: &Console) {
    problem.format_warnings().iter().for_each(|warning| console.remark(warning));
}

pub(super) fn solve(folder: &Folder, input: &InputFile, console: &Console) -> Result<(), Halt> {
    if let Some(problem) = folder.description.built_in {
        return console
            .print_line(input.open(console)?.parse_as(problem, |text| problem.solve(text))?);
    } else if folder.description.files.reference.is_none() {
        return Err(words::lacks_reference(folder.path.display()).into());
    }
    let (name, text) = input.open(console)?.into_text()?;
    console.print(with_runner(|runner| folder.description.solve(runner, &text, &name))?)
}

pub(super) fn validate(folder: &Folder, input: &InputFile, console: &Console) -> Result<(), Halt> {
    let objection = objection(folder, input, console)?;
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

fn objection(folder: &Folder, input: &InputFile, console: &Console) -> Result<Option<Text>, Halt> {
    let description = &folder.description;
    if let Some(problem) = description.built_in {
        let mut input = input.open(console)?;
        let Err(error) = problem.contest_input(Scanner::exact(&mut input)) else { return Ok(None) };
        return match error.kind() {
            ErrorKind::Io => Err(input.blame(&error).into()),
            _ => {
                Ok(Some(input.blame(&error).with_hint(input.other_problem(problem, &error)).text()))
            }
        };
    } else if !description.has_validator() && description.statement.is_none() {
        return Err(words::lacks_validator(folder.path.display()).into());
    }
    warn(description, console);
    match input.open(console)?.into_exact_text()? {
        Some(text) => with_runner(|runner| description.objection(runner, &text)),
        None => Ok(Some(words::not_utf8())),
    }
}

pub(super) fn list_families(folder: Folder, console: &Console) -> Result<(), Halt> {
    let (path, makers) = (folder.path.clone(), folder.into_makers());
    let names =
        with_runner(|runner| Ok(family_names(&makers.set_up(runner, &Options::default())?)))?;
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
    let (path, makers) = (folder.path.clone(), folder.into_makers());
    warn(&makers, console);
    let (made, known) = with_runner(|runner| {
        let setup = makers.set_up(runner, &Options::default())?;
        Ok((draw(&setup, name, seed)?, family_names(&setup)))
    })?;
    match (made, name) {
        (Some(text), _) => console.print(text),
        _ if known.is_empty() => Err(words::lacks_inputs(path.display()).into()),
        (_, Some(name)) if !known.iter().any(|it| it == name) => {
            Err(words::unknown_family(name, known.join(", ")).into())
        }
        _ => Err(words::nothing_made(path.display()).into()),
    }
}

/// An input of the family; or of the one named `random`, and failing that of a generator's.
fn draw(setup: &Setup, name: Option<&str>, seed: u64) -> engine::Result<Option<String>> {
    for source in &setup.problem.sources {
        let families = source.families();
        let named = families.iter().position(|it| short_name(it) == name.unwrap_or(RANDOM_FAMILY));
        let any = families.iter().position(|it| name.is_none() && it.purpose == Purpose::Random);
        let Some(family) = named.or(any) else { continue };
        let mut draws = (0..DRAWS).map(|draw| source.make(family, seed.wrapping_add(draw), draw));
        if let Some(input) = draws.find_map(Result::transpose) {
            return Ok(Some(input?.text));
        }
    }
    Ok(None)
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
