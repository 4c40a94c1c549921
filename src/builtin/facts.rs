//! A problem's names and numbers, and its files from `problems/`, built into the program.

/// A file from the problem's folder.
pub(crate) struct Bundled {
    pub path: &'static str,
    pub text: &'static str,
}

pub(crate) struct Facts {
    pub id: &'static str,
    /// On Baekjoon Online Judge.
    pub number: &'static str,
    /// Where the problem was set.
    pub source: &'static str,
    /// Lets a judge recognise an exported package that it has loaded before.
    pub uuid: &'static str,
    /// The contest's limits, by the names that the statements and the validator use.
    pub limits: &'static [(&'static str, u64)],
    pub files: &'static [Bundled],
}

impl Facts {
    pub(crate) fn url(&self) -> String {
        format!("https://www.acmicpc.net/problem/{}", self.number)
    }

    pub(crate) fn file(&self, path: &str) -> &'static str {
        let file = self.files.iter().find(|file| file.path == path);
        file.unwrap_or_else(|| panic!("{} does not bundle {path}", self.id)).text
    }

    /// Each sample's input and answer.
    pub(crate) fn samples(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files.iter().filter_map(|file| {
            Some((file.text, self.file(&format!("{}.ans", file.path.strip_suffix(".in")?))))
        })
    }
}

/// Bundles the files that every problem has, and the listed ones, from `problems/<id>/`.
macro_rules! bundle {
    ($id:literal: $($path:literal),* $(,)?) => {
        bundle!(@ $id: "statement.en.md", "statement.ko.md", "validator.py", $($path),*)
    };
    (@ $id:literal: $($path:literal),*) => {
        &[$($crate::builtin::Bundled {
            path: $path,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/problems/", $id, "/", $path)),
        }),*]
    };
}

pub(crate) use bundle;
