//! The plain layout, in which a file's name says what it is. It takes in testcase.ac's.

use std::path::{Path, PathBuf};

use super::yaml::YamlFile;
use super::{About, DataFile, Flaw, Folder, FolderError, entries, kept, name, open, read_text};
use crate::engine::{Problem, SampleOrigin};
use crate::judges::OnlineJudge;
use crate::parts::checker::Convention;
use crate::parts::format::FormatText;
use crate::problems::description::{Description, Files, Protocol, Rules};
use crate::problems::samples;
use crate::problems::statement::Statement;
use crate::run::{self, Dialect, Limits};
use crate::syntax::SourceLanguage;
use crate::text::Text;

pub(crate) const FORMAT: &str = "format.txt";
pub(crate) const STATEMENTS: [&str; 3] = ["statement.txt", "statement.md", "statement.html"];
pub(crate) const METADATA: &str = "metadata.yaml";
pub(crate) const BASE: &str = "basedOn";

/// Files that lie beside a program under its name, and are not programs.
const NOT_SOURCES: [&str; 16] = [
    "in", "out", "ans", "txt", "md", "pdf", "yaml", "log", "h", "hpp", "o", "exe", "class", "pyc",
    "bak", "orig",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Reference,
    Correct,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
}

impl Role {
    fn of(path: &Path) -> Option<Self> {
        let (stem, extension) = name(path).rsplit_once('.')?;
        let role = match stem {
            "reference" => Self::Reference,
            "validator" => Self::Validator,
            "checker" => Self::Checker,
            _ if stem.starts_with("correct") => Self::Correct,
            _ if stem.starts_with("generator") => Self::Generator,
            _ if stem.starts_with("singlegen") => Self::SingleGenerator,
            _ => return None,
        };
        (!NOT_SOURCES.contains(&extension) && !extension.ends_with('~') && !path.is_dir())
            .then_some(role)
    }
}

pub(super) fn is_problem(path: &Path) -> bool {
    let files = entries(path).unwrap_or_default();
    let is_enough = |file: &PathBuf| {
        matches!(Role::of(file), Some(Role::Reference | Role::Correct | Role::Validator))
            || name(file) == FORMAT
            || is_statement(file)
    };
    let has_a_sample = || files.iter().filter_map(|it| data_file(it)).any(|it| it.is_shown());
    let has_a_base =
        |settings: &Path| YamlFile::read(settings).is_ok_and(|it| it.get(BASE).is_some());
    files.iter().any(is_enough)
        || files.iter().any(|it| name(it) == METADATA && (has_a_sample() || has_a_base(it)))
}

/// Whether a file of this name says something about its folder's problem.
pub(crate) fn is_part(file: &Path) -> bool {
    Role::of(file).is_some()
        || [FORMAT, METADATA].iter().chain(&STATEMENTS).any(|it| *it == name(file))
        || data_file(file).is_some()
        || name(file)
            .split('.')
            .skip(1)
            .any(|piece| ["out", "ans"].contains(&piece) && name(file) != "a.out")
}

pub(super) fn title(path: &Path) -> Option<Text> {
    let of_statement = || statement(&STATEMENTS.map(|name| path.join(name))).ok()??.page.title;
    YamlFile::read(&path.join(METADATA)).ok()?.text("title").or_else(of_statement).map(Text::of)
}

fn is_statement(file: &Path) -> bool {
    STATEMENTS.contains(&name(file)) && file.is_file()
}

/// Of several, the first by name: saved HTML has lost the least.
fn statement(files: &[PathBuf]) -> Result<Option<Statement>, FolderError> {
    let read = |path: &PathBuf| {
        let statement = Statement::read(&path.display().to_string(), open(path)?);
        statement.map_err(|why| Flaw::NotText(why).at(path))
    };
    files.iter().filter(|file| is_statement(file)).min().map(read).transpose()
}

pub(super) fn read(path: &Path) -> Result<Folder, FolderError> {
    let (files, settings) = (entries(path)?, YamlFile::read(&path.join(METADATA))?);
    let named = |wanted| files.iter().find(|file| name(file) == wanted).cloned();
    let trusted = programs(&files, Role::Correct);
    let mut statement = statement(&files)?;
    let page = statement.as_ref().map(|statement| &statement.page);
    let usual = statement.as_ref().and_then(|it| it.limits(Problem::DEFAULT_LIMITS));
    let usual = usual.unwrap_or(Problem::DEFAULT_LIMITS);
    let programs = Files {
        interactor: None,
        reference: trusted.first().cloned().or(only(&files, Role::Reference)?),
        trusted,
        generators: programs(&files, Role::Generator).into_iter().map(Into::into).collect(),
        single_generators: programs(&files, Role::SingleGenerator),
        validators: Vec::from_iter(only(&files, Role::Validator)?.map(Into::into)),
        checker: only(&files, Role::Checker)?.map(|path| Convention::Folder.of(path)),
    };
    let has_one_answer =
        settings.get("isSpecialJudge").is_some() && !settings.flag("isSpecialJudge")?;
    let rules = Rules {
        has_one_answer,
        tolerance: page.and_then(|page| page.tolerance).filter(|_| !has_one_answer),
        is_interactive: settings.flag("interactive")?,
        has_no_input: settings.flag("outputOnly")?,
        limits: Some(Limits {
            time: settings.time("timeLimitMs", 0.001)?.unwrap_or(usual.time),
            memory: settings.memory("memoryLimitMb")?.unwrap_or(usual.memory),
        }),
        ..Rules::default()
    };
    let lacks_checker =
        settings.flag("isSpecialJudge")? && programs.checker.is_none() && rules.tolerance.is_none();
    let judge = judge(path, settings.text("externalLink")).or(page.and_then(|page| page.judge));
    let (judge, dialects) = (judge.unwrap_or_default(), dialects(path, &settings));
    let title = settings.text("title").or(page.and_then(|page| page.title.clone())).map(Text::of);
    let mut data: Vec<DataFile> = files.iter().filter_map(|file| data_file(file)).collect();
    data.sort_by_key(|file| (!file.is_shown(), name(&file.input).len()));
    if let Some(statement) = statement.as_mut().filter(|_| data.iter().any(DataFile::is_shown)) {
        statement.page.samples.clear();
    }
    let files_used = settings.text("inputFile").zip(settings.text("outputFile"));
    if files_used.iter().any(|(input, output)| !Protocol::takes(input) || !Protocol::takes(output))
    {
        return Err(settings.bad("inputFile, outputFile"));
    }
    let description = Description {
        files: programs,
        format: named(FORMAT).as_deref().map(read_format).transpose()?,
        statement,
        rules,
        protocol: Protocol { files: files_used.map(Into::into), function: None },
        settings: run::Settings { judge, dialects, ..Default::default() },
        ..Description::default()
    };
    Ok(Folder {
        path: path.into(),
        about: About {
            title,
            link: settings.text("externalLink"),
            statement: named("description.md"),
            base: settings.text(BASE),
        },
        description,
        data,
        obstacle: lacks_checker.then_some(Flaw::NeedsChecker),
    })
}

fn judge(folder: &Path, link: Option<String>) -> Option<OnlineJudge> {
    let folder = std::fs::canonicalize(folder).unwrap_or_default();
    let by_place = collection_above(&folder).map(|collection| {
        match folder.starts_with(collection.join("boj")) {
            true => OnlineJudge::BAEKJOON,
            false => OnlineJudge::TESTCASE_AC,
        }
    });
    link.as_deref().and_then(OnlineJudge::at).or(by_place)
}

/// testcase.ac keeps each judge's problems in a folder of `testcase`.
fn collection_above(folder: &Path) -> Option<&Path> {
    let marks = ["FORMAT.md", "boj", "koi", "../third_party/testlib"];
    let has_a_mark = |above: &Path| marks.iter().any(|mark| above.join(mark).exists());
    folder.ancestors().find(|above| above.ends_with("testcase") && has_a_mark(above))
}

/// Whether an absolute path leads into the problems of a clone of testcase.ac.
pub(crate) fn is_in_the_collection(path: &Path) -> bool {
    collection_above(path).is_some()
}

/// The key `codes` gives some files a language that their names do not tell, such as `cpp14`.
fn dialects(folder: &Path, settings: &YamlFile) -> Vec<(PathBuf, Dialect)> {
    let dialect = |tag: &str| match (tag, tag.strip_prefix("cpp")) {
        ("pypy3", _) => Some(Dialect::Toolchain("pypy3")),
        ("c99" | "c11", _) => Some(Dialect::Flag(format!("-std=gnu{}", &tag[1..]))),
        (_, Some(year @ ("11" | "14" | "17" | "20"))) => {
            Some(Dialect::Flag(format!("-std=gnu++{year}")))
        }
        _ => None,
    };
    let codes = settings.get("codes").and_then(|codes| codes.as_hash()).into_iter().flatten();
    codes
        .filter_map(|(file, tag)| Some((folder.join(file.as_str()?), dialect(tag.as_str()?)?)))
        .collect()
}

/// A format file that stands for a whole problem.
pub(super) fn lone_format(path: &Path) -> Result<Folder, FolderError> {
    let description = Description { format: Some(read_format(path)?), ..Description::default() };
    Ok(Folder { path: path.into(), description, ..Folder::default() })
}

fn read_format(path: &Path) -> Result<FormatText, FolderError> {
    Ok(FormatText { name: path.display().to_string(), text: read_text(path)?, samples: Vec::new() })
}

/// Those in a language that whywa knows. If there are only others, their build will say so.
fn programs(files: &[PathBuf], role: Role) -> Vec<PathBuf> {
    let all = files.iter().filter(|file| Role::of(file) == Some(role)).cloned();
    let (known, others): (Vec<_>, Vec<_>) =
        all.partition(|file| SourceLanguage::of(file).is_some());
    if known.is_empty() { others } else { known }
}

fn only(files: &[PathBuf], role: Role) -> Result<Option<PathBuf>, FolderError> {
    match &programs(files, role)[..] {
        [one, other, ..] => Err(Flaw::Ambiguous { other: other.clone() }.at(one)),
        one => Ok(one.first().cloned()),
    }
}

fn data_file(file: &Path) -> Option<DataFile> {
    let input = Some(file).filter(|file| samples::is_input(file) && !file.is_dir())?;
    let (answer, begins) = (samples::answer_beside(input), |start| name(input).starts_with(start));
    // A lone `input.txt` is more often someone's scratch than a test.
    if answer.is_none() && begins("input") && !name(input).contains(".in") {
        return None;
    }
    let is_shown = answer.is_some() && !begins("testcase") && !begins("additional");
    let origin = match is_shown {
        _ if kept::is_kept(input) => SampleOrigin::Kept,
        true => SampleOrigin::Statement,
        false => SampleOrigin::Folder,
    };
    Some(DataFile { input: input.into(), answer, origin })
}
