//! The problems that the student can pick: the built-in ones, and the collection's.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::home::{Home, setting};
use super::words;
use crate::Lang;
use crate::builtin::PROBLEMS;
use crate::problems::collection;
use crate::problems::folder::{BASE, Folder, METADATA};
use crate::text::Text;

const MOST_FOUND: usize = 12;

pub(super) struct Library {
    root: Option<PathBuf>,
    /// Read when it is first needed, as a collection has thousands.
    entries: OnceLock<Vec<Entry>>,
}

pub(super) struct Entry {
    pub id: String,
    /// The last part of its path, or its number on the judge.
    pub number: String,
    pub title: Text,
    /// What a folder that is based on it says.
    base: String,
}

impl Library {
    pub(super) fn new(root: Option<PathBuf>) -> Self {
        Self { root, entries: OnceLock::new() }
    }

    pub(super) fn built_in() -> impl Iterator<Item = Entry> {
        PROBLEMS.iter().map(|problem| problem.facts()).map(|facts| Entry {
            id: facts.id.into(),
            number: facts.number.into(),
            title: facts.title(),
            base: facts.id.into(),
        })
    }

    fn entries(&self) -> &[Entry] {
        let in_the_collection = |root: &PathBuf| {
            let ids = collection::all(root).unwrap_or_default();
            Vec::from_iter(ids.into_iter().map(|id| Entry {
                number: id.file_name().unwrap_or_default().display().to_string(),
                title: Folder::title(&root.join(&id)).unwrap_or_default(),
                base: root.join(&id).display().to_string(),
                id: id.display().to_string(),
            }))
        };
        self.entries.get_or_init(|| {
            Self::built_in().chain(self.root.iter().flat_map(in_the_collection)).collect()
        })
    }

    /// By id or title, in any language, and wherever the blanks are. An exact match comes first.
    pub(super) fn search(&self, query: &str) -> Vec<&Entry> {
        let plain = |text: &str| String::from_iter(text.split_whitespace()).to_lowercase();
        let query = plain(query);
        let rank = |entry: &Entry| {
            let names = [&entry.number, &entry.id].map(String::as_str).into_iter();
            let names = names.chain(Lang::ALL.map(|lang| entry.title.get(lang))).map(plain);
            names.filter_map(|name| Some((name != query, name.find(&query)?))).min()
        };
        let mut found =
            Vec::from_iter(self.entries().iter().filter_map(|it| Some((rank(it)?, it))));
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, entry)| entry).take(MOST_FOUND).collect()
    }

    /// The student's own folder for it, which is made if there is none.
    pub(super) fn adopt(&self, id: &str, home: &Home, lang: Lang) -> Result<String, Text> {
        let entry = self.entries().iter().find(|entry| entry.id == id);
        let Entry { number, title, base, .. } = entry.ok_or_else(|| words::no_such_problem(id))?;
        let line = setting(BASE, &**base);
        let create = || {
            home.create(
                &format!("{number} {}", title.get(lang)),
                &[(METADATA.into(), line.clone())],
            )
        };
        home.problem_with(&[&line]).map_or_else(create, Ok)
    }
}
