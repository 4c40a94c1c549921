//! What the student has chosen for a problem. It stands for the command line's arguments.

use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::words;
use crate::disk::{self, unwritable};
use crate::engine::{Budget, Options};
use crate::judges::OnlineJudge;
use crate::problems::{Description, Overrides, folder::Folder};
use crate::run;
use crate::syntax::SourceLanguage;
use crate::text::Text;

pub(super) const FILE: &str = ".whywa.json";

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Preferences {
    /// From the student's folder. Empty for pasted code, and None until either is chosen.
    pub solution: Option<PathBuf>,
    pub options: Choices,
}

/// Each is named as on the command line, since that is what a report's advice calls it.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Choices {
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    time: Option<f64>,
    judge: Option<String>,
    tolerance: Option<f64>,
    any_order: bool,
    ignore_case: bool,
    pub pypy: bool,
}

impl Preferences {
    /// The usual ones, unless the folder has others that make sense.
    pub(super) fn of(folder: &Path) -> Self {
        let text = run::read_source(&folder.join(FILE)).unwrap_or_default();
        serde_json::from_str(&text).ok().filter(Self::make_sense).unwrap_or_default()
    }

    pub(super) fn save(&self, folder: &Path) -> Result<(), Text> {
        self.make_sense().then_some(()).ok_or_else(words::bad_options)?;
        let (path, json) = (folder.join(FILE), serde_json::to_vec_pretty(self).map_err(Text::of)?);
        disk::replace(&path, &json).map_err(|error| unwritable(&path, &error))
    }

    fn make_sense(&self) -> bool {
        let Choices { time_limit, memory_limit, time, judge, tolerance, .. } = &self.options;
        let is_inside = |path: &Path| {
            path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
        };
        let is_a_source =
            |path: &Path| path.as_os_str().is_empty() || SourceLanguage::of(path).is_some();
        self.solution.as_deref().is_none_or(|path| is_inside(path) && is_a_source(path))
            && time_limit.iter().chain(time).all(|it| (0.001..=3600.0).contains(it))
            && memory_limit.is_none_or(|it| (1..=1 << 20).contains(&it))
            && judge.as_deref().is_none_or(|it| OnlineJudge::named(it).is_some())
            && tolerance.is_none_or(|it| it >= 0.0)
    }
}

impl Choices {
    /// Every hint is sought, as the student may ask for any.
    pub(super) fn options(&self) -> Options {
        Options {
            budget: Budget { cases: None, time: self.time.map(Duration::from_secs_f64) },
            jobs: run::cores(),
            time_limit: self.time_limit.map(Duration::from_secs_f64),
            megabytes: self.memory_limit,
            hints: true,
            fix: true,
            trace: true,
            ..Options::default()
        }
    }

    pub(super) fn applied_to(&self, folder: Folder) -> Result<Description, Text> {
        let &Self { tolerance, ignore_case, any_order, .. } = self;
        let judge = self.judge.as_deref().and_then(OnlineJudge::named);
        let overrides = Overrides { judge, checker: None, tolerance, ignore_case, any_order };
        let mut problem =
            folder.into_description(overrides.allow_other_answers()).map_err(|it| it.text())?;
        overrides.apply_to(&mut problem);
        Ok(problem)
    }
}
