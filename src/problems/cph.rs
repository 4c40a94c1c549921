//! The file that the CPH editor extension keeps for a source: `.cph/.NAME_HASH.prob`, where HASH
//! is the MD5 of the source's absolute path.

use std::path::{Path, PathBuf};
use std::time::Duration;

use md5::{Digest, Md5};
use serde::Deserialize;

use super::samples::{file_name, files, text, unusable};
use super::words;
use crate::engine::{Result, Sample, SampleOrigin};
use crate::judges::OnlineJudge;
use crate::parts::checker::{CheckerFile, Convention};
use crate::run::{Limits, MEGABYTE};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Cph {
    #[serde(skip)]
    pub path: PathBuf,
    url: String,
    pub interactive: bool,
    /// In milliseconds and in megabytes.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    src_path: PathBuf,
    custom_checker_path: Option<String>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

impl Cph {
    pub(super) fn beside(source: &Path) -> Result<Option<Self>> {
        let prefix = format!(".{}_", file_name(source));
        let hash = |file: &PathBuf| {
            let hash = file_name(file).strip_prefix(&prefix)?.strip_suffix(".prob")?.to_owned();
            hash.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some(hash)
        };
        let mut candidates = files(&source.with_file_name(".cph"));
        candidates.retain(|file| hash(file).is_some());
        let own = hashes(source);
        Ok(match candidates.iter().find(|file| hash(file).is_some_and(|it| own.contains(&it))) {
            Some(file) => Some(Self::read(file)?),
            // The folder may have been moved, or be seen from WSL. A copy is another problem.
            None if candidates.len() == 1 => Some(Self::read(&candidates[0])?).filter(|it| {
                !it.src_path.exists()
                    || same_file::is_same_file(&it.src_path, source).unwrap_or(false)
            }),
            None => None,
        })
    }

    fn read(path: &Path) -> Result<Self> {
        let problem: Self = serde_json::from_str(&text(path)?)
            .map_err(|_| unusable(path, words::not_from_cph()))?;
        Ok(Self { path: path.into(), ..problem })
    }

    pub(super) fn judge(&self) -> Option<OnlineJudge> {
        OnlineJudge::at(&self.url)
    }

    pub(super) fn limits(&self, usual: Limits) -> Limits {
        let stated = |limit: Option<f64>, most: f64| limit.filter(|it| (1.0..=most).contains(it));
        Limits {
            time: stated(self.time_limit, 3.6e6)
                .map_or(usual.time, |it| Duration::from_millis(it as u64)),
            memory: stated(self.memory_limit, 1e6).map_or(usual.memory, |it| it as u64 * MEGABYTE),
        }
    }

    pub(super) fn checker(&self, source: &Path) -> Option<CheckerFile> {
        let path =
            self.custom_checker_path.as_deref().map(str::trim).filter(|it| !it.is_empty())?;
        Some(Convention::Cph.of(source.with_file_name("").join(path)))
    }

    pub(super) fn samples(&self) -> Vec<Sample> {
        // The extension offers empty boxes to fill in.
        let filled = |text: &str| (!text.trim().is_empty()).then(|| text.to_owned());
        let sample = |(number, test): (u32, &Test)| {
            Some(Sample {
                name: format!("CPH {number}"),
                input: filled(&test.input)?,
                answer: filled(&test.output),
                origin: SampleOrigin::Statement,
            })
        };
        (1..).zip(&self.tests).filter_map(sample).collect()
    }
}

/// Of each path by which the editor may know `source`.
fn hashes(source: &Path) -> Vec<String> {
    let through_links = std::env::var_os("PWD").map(|folder| Path::new(&folder).join(source));
    let paths =
        [std::path::absolute(source).ok(), std::fs::canonicalize(source).ok(), through_links];
    let hash = |path: PathBuf| {
        let mut path = PathBuf::from_iter(path.components()).display().to_string();
        // The editor writes a drive's letter in lower case.
        path.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        format!("{:x}", Md5::digest(path))
    };
    paths.into_iter().flatten().map(hash).collect()
}
