//! A YAML file of settings. Keys that are not asked for are ignored, as other tools own them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use yaml_rust2::scanner::{Scanner, TokenType};
use yaml_rust2::{Yaml, YamlLoader};

use super::{Flaw, FolderError, read_text};
use crate::run::MEGABYTE;

const MOST_ALIASES: usize = 16;

pub(super) struct YamlFile {
    path: PathBuf,
    root: Yaml,
}

impl YamlFile {
    /// Empty if there is no such file.
    pub(super) fn read(path: &Path) -> Result<Self, FolderError> {
        let text = if path.exists() { read_text(path)? } else { String::new() };
        // An alias is copied wherever it is used, so a few lines of them could fill the memory.
        if text.contains('*') && aliases(&text) > MOST_ALIASES {
            return Err(Flaw::NotSettings.at(path));
        }
        let documents = YamlLoader::load_from_str(&text)
            .map_err(|error| Flaw::NotYaml { line: error.marker().line() }.at(path))?;
        match documents.into_iter().next().unwrap_or(Yaml::Null) {
            root @ (Yaml::Hash(_) | Yaml::Null | Yaml::BadValue) => {
                Ok(Self { path: path.into(), root })
            }
            _ => Err(Flaw::NotSettings.at(path)),
        }
    }

    /// `key` is a path with dots, as in `limits.memory`.
    pub(super) fn get(&self, key: &str) -> Option<&Yaml> {
        let value = key.split('.').fold(&self.root, |map, key| &map[key]);
        Some(value).filter(|value| !value.is_badvalue() && !value.is_null())
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.get(key).and_then(scalar)
    }

    pub(super) fn flag(&self, key: &str) -> Result<bool, FolderError> {
        self.get(key).map_or(Some(false), Yaml::as_bool).ok_or_else(|| self.bad(key))
    }

    /// `unit` is in seconds.
    pub(super) fn time(&self, key: &str, unit: f64) -> Result<Option<Duration>, FolderError> {
        let seconds = self.number(key, 0.001 / unit, 3600.0 / unit)?;
        Ok(seconds.map(|count| Duration::from_secs_f64(count * unit)))
    }

    /// The file gives megabytes, and this gives bytes.
    pub(super) fn memory(&self, key: &str) -> Result<Option<u64>, FolderError> {
        Ok(self.number(key, 1.0, 1e6)?.map(|megabytes| megabytes as u64 * MEGABYTE))
    }

    pub(super) fn number(
        &self,
        key: &str,
        least: f64,
        most: f64,
    ) -> Result<Option<f64>, FolderError> {
        let number =
            |value| scalar(value)?.parse().ok().filter(|number| (least..=most).contains(number));
        self.get(key).map(|value| number(value).ok_or_else(|| self.bad(key))).transpose()
    }

    pub(super) fn bad(&self, key: &str) -> FolderError {
        Flaw::BadValue { key: key.into() }.at(&self.path)
    }
}

fn aliases(text: &str) -> usize {
    Scanner::new(text.chars()).filter(|token| matches!(token.1, TokenType::Alias(_))).count()
}

/// A title may well be a number.
pub(super) fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}

/// A list of words, or one string of them.
pub(super) fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().filter_map(scalar).collect(),
        _ => scalar(value).unwrap_or_default().split_whitespace().map(Into::into).collect(),
    }
}
