//! Kattis packages, in the `legacy` and `2023-07` formats.
//!
//! The specification is at <https://www.kattis.com/problem-package-format/>.

mod data;
mod flags;

use std::path::{Path, PathBuf};
use std::time::Duration;

use self::data::Data;
use super::yaml::{self, YamlFile};
use super::{About, Flaw, Folder, FolderError, entries, name, read_text};
use crate::Lang;
use crate::engine::Problem;
use crate::judges::{OnlineJudge, Standard};
use crate::parts::checker::{CheckerFile, Convention};
use crate::parts::validator::ValidatorFile;
use crate::problems::description::{Description, Files, Rules};
use crate::run::{self, Limits, MEGABYTE};
use crate::syntax::SourceLanguage;
use crate::text::Text;

const SETTINGS: &str = "problem.yaml";
const ACCEPTED: &str = "submissions/accepted";
const INPUT_VALIDATORS: [&str; 2] = ["input_validators", "input_format_validators"];
/// The specification's typical default.
const MEMORY: u64 = 2048 * MEGABYTE;

pub(crate) fn is_package(path: &Path) -> bool {
    path.join(SETTINGS).is_file()
        && INPUT_VALIDATORS.iter().chain([&ACCEPTED]).any(|folder| path.join(folder).is_dir())
}

pub(super) fn title(path: &Path) -> Option<Text> {
    title_in(&YamlFile::read(&path.join(SETTINGS)).ok()?)
}

pub(super) fn read(path: &Path) -> Result<Folder, FolderError> {
    let settings = YamlFile::read(&path.join(SETTINGS))?;
    let listed = |key| settings.get(key).map(yaml::words).unwrap_or_default();
    let kinds = [listed("type"), listed("validation")].concat();
    let is = |kind: &str| kinds.iter().any(|own| own == kind);
    let is_legacy =
        settings.text("problem_format_version").is_none_or(|it| it.starts_with("legacy"));

    let data = Data::read(&path.join("data"))?;
    let accepted = accepted(path)?;
    let output_validators = if is_legacy && !is("custom") && !is("interactive") {
        Vec::new()
    } else {
        output_validators(path)?
    };
    let unsupported = ["multi-pass", "submit-answer"].into_iter().find(|kind| is(kind));
    let included = (!entries(&path.join("include"))?.is_empty()).then_some("include/");
    // Such a script may give the interactor other arguments.
    let has_script = |source: &PathBuf| is("interactive") && source.with_file_name("run").is_file();
    let script = output_validators.iter().any(has_script).then_some("output_validator/run");
    let obstacle = (unsupported.map(|kind| Flaw::Unsupported { kind: kind.into() }))
        .or(data.other_input.or(included).or(script).map(|feature| Flaw::Unused { feature }))
        .or(((is("custom") || is("interactive")) && output_validators.is_empty())
            .then_some(Flaw::NeedsChecker));

    let time = time_limit(path, &settings)?;
    let (key, usual) = match is_legacy {
        true => ("limits.time_multiplier", 5.0),
        false => ("limits.time_multipliers.ac_to_time_limit", 2.0),
    };
    let time_multiplier = settings.number(key, 1.0, 1000.0)?.unwrap_or(usual);
    let groups = data.output_arguments(&listed("validator_flags"));
    let standards: Option<Vec<_>> =
        groups.iter().map(|it| flags::comparison(it).map(Standard::stated)).collect();
    if output_validators.is_empty() && standards.is_none() {
        return Err(settings.bad(if is_legacy {
            "validator_flags"
        } else {
            "output_validator_args"
        }));
    }
    let validator =
        |path: PathBuf| ValidatorFile { groups: data.input_arguments(&path), path, needs_42: true };
    let checker = CheckerFile { paths: output_validators, convention: Convention::Kattis(groups) };
    let judging =
        |is_wanted: bool| Some(checker.clone()).filter(|it| is_wanted && !it.paths.is_empty());
    let files = Files {
        reference: accepted.first().cloned(),
        trusted: accepted,
        validators: input_validators(path)?.into_iter().map(validator).collect(),
        checker: judging(!is("interactive")),
        interactor: judging(is("interactive")),
        ..Files::default()
    };
    let memory = settings.memory("limits.memory")?.unwrap_or(MEMORY);
    let rules = Rules {
        limits: Some(Limits { time: time.unwrap_or(Problem::DEFAULT_LIMITS.time), memory }),
        time_multiplier: time.is_none().then_some(time_multiplier),
        standards,
        has_one_answer: true,
        has_full_tests: true,
        ..Rules::default()
    };
    let mut description = Description { files, rules, ..Description::default() };
    description.settings.judge = OnlineJudge::KATTIS;
    let about = About {
        base: None,
        title: title_in(&settings),
        link: settings.text("source_url"),
        statement: statement(path)?,
    };
    Ok(Folder { path: path.into(), about, description, data: data.files, obstacle })
}

/// One name, or one for each language.
fn title_in(settings: &YamlFile) -> Option<Text> {
    let names = settings.get("name")?;
    let any = yaml::scalar(names).or_else(|| yaml::scalar(names.as_hash()?.values().next()?))?;
    let named = |lang: Lang| yaml::scalar(&names[lang.code()]);
    Some(Text::build(|lang| named(lang).or(named(Lang::English)).unwrap_or_else(|| any.clone())))
}

fn statement(path: &Path) -> Result<Option<PathBuf>, FolderError> {
    let mut files =
        [entries(&path.join("statement"))?, entries(&path.join("problem_statement"))?].concat();
    files.retain(|file| name(file).starts_with("problem."));
    Ok(files.into_iter().min_by_key(|file| !name(file).contains(".en.")))
}

/// The `legacy` format has no key for it, so judges have files of their own.
fn time_limit(path: &Path, settings: &YamlFile) -> Result<Option<Duration>, FolderError> {
    if let Some(time) = settings.time("limits.time_limit", 1.0)? {
        return Ok(Some(time));
    }
    for (file, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
        let file = path.join(file);
        let text = if file.is_file() { read_text(&file)? } else { continue };
        let Some(value) = text.lines().find_map(|line| line.trim().strip_prefix(key)) else {
            continue;
        };
        let seconds = value.trim_matches([' ', '=', '\'', '"']).parse().ok();
        let seconds = seconds.filter(|seconds| (0.001..=3600.0).contains(seconds));
        let bad = || Flaw::BadValue { key: "timelimit".into() }.at(&file);
        return seconds.map(|seconds| Some(Duration::from_secs_f64(seconds))).ok_or_else(bad);
    }
    Ok(None)
}

/// The fastest language comes first. The slowest is next, since the time limit must suit it too.
fn accepted(path: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let mut sources = sources_in(&path.join(ACCEPTED))?;
    sources.sort_by_key(|source| {
        let order = [
            SourceLanguage::Cpp,
            SourceLanguage::C,
            SourceLanguage::Rust,
            SourceLanguage::Java,
            SourceLanguage::Python,
        ];
        let rank = order.iter().position(|language| SourceLanguage::of(source) == Some(*language));
        rank.unwrap_or(order.len())
    });
    if let [_, others @ ..] = &mut sources[..]
        && !others.is_empty()
    {
        others.rotate_right(1);
    }
    Ok(sources)
}

/// Those in Python 2 or in other notations, such as Checktestdata's, are left out.
fn input_validators(path: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let [new, old] = INPUT_VALIDATORS.map(|folder| sources_in(&path.join(folder)));
    Ok([new?, old?].concat())
}

/// None can be left out, or a wrong output might pass.
fn output_validators(path: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let single = path.join("output_validator");
    let mut programs = entries(&path.join("output_validators"))?;
    match &entries(&single)?[..] {
        [] => {}
        [only] => programs.push(only.clone()),
        _ => programs.push(single),
    }
    programs.retain(|program| !is_header(program));
    programs.iter().map(|it| main_source(it)?.ok_or_else(|| Flaw::NotOneSource.at(it))).collect()
}

fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
}

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let sources =
        entries(folder)?.into_iter().filter_map(|program| main_source(&program).transpose());
    let mut sources: Vec<PathBuf> = sources.collect::<Result<_, _>>()?;
    sources.retain(|source| !is_python_2(source));
    Ok(sources)
}

fn is_python_2(source: &Path) -> bool {
    SourceLanguage::of(source) == Some(SourceLanguage::Python)
        && read_text(source).is_ok_and(|text| run::asks_for_python_2(&text))
}

/// A program is a file or a folder. Its build copies in the headers and modules that it uses.
fn main_source(program: &Path) -> Result<Option<PathBuf>, FolderError> {
    let mut sources = if program.is_dir() { entries(program)? } else { vec![program.into()] };
    sources.retain(|file| SourceLanguage::of(file).is_some() && name(file) != "__init__.py");
    if sources.len() > 1 {
        let is_main = |stem: &str| ["main", "Main", "__main__", name(program)].contains(&stem);
        sources.retain(|file| name(file).split('.').next().is_some_and(is_main));
    }
    Ok(sources.pop().filter(|_| sources.is_empty()))
}
