//! A source file's copy in the scratch folder: in UTF-8 and under a plain name, which every
//! toolchain can take.

use std::fs;
use std::path::{Path, PathBuf};

use super::language::{EXTENSIONS, Language};
use crate::error::{Error, ErrorKind, Result};
use crate::judge::limits::MEGABYTE;
use crate::judge::station::no_scratch;
use crate::judge::words;

const MAX_MEGABYTES: u64 = 4;

pub(in crate::judge) struct Source {
    pub(super) language: Language,
    text: String,
    /// The name that the user knows it by.
    pub name: String,
    /// The copy's name in the scratch folder.
    pub copy: String,
    scratch: PathBuf,
}

impl Source {
    pub(super) fn copy(path: &Path, scratch: &Path) -> Result<Self> {
        let bytes = read(path)?;
        let given = path.extension().unwrap_or_default();
        let known =
            EXTENSIONS.into_iter().find(|(extension, _)| given.eq_ignore_ascii_case(extension));
        let Some((extension, language)) = known else {
            let extensions = EXTENSIONS.map(|(extension, _)| format!(".{extension}")).join(" ");
            return Err(Error::new(ErrorKind::Syntax, words::unknown_language(extensions)));
        };

        // Korean Windows saves in CP949. A byte-order mark overrides the guess.
        let utf8 = str::from_utf8(&bytes).is_ok();
        let text = if utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR }
            .decode(&bytes)
            .0
            .into_owned();
        let copy = format!("whywa_main.{extension}");
        let as_it_is = language == Language::Python && declares_korean_encoding(&text);
        let contents = if as_it_is { &bytes } else { text.as_bytes() };
        fs::write(scratch.join(&copy), contents).map_err(no_scratch)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { language, text, name, copy, scratch: scratch.to_owned() })
    }

    pub(super) fn path(&self) -> PathBuf {
        self.scratch.join(&self.copy)
    }

    /// Each line, trimmed, with its number.
    pub(in crate::judge) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines().map(str::trim))
    }

    /// A tool's `message` with the user's name for the file, and without what differs from one
    /// run to the next: the scratch folder, and the thread number in a Rust panic.
    pub(in crate::judge) fn as_the_user_knows_it(&self, message: &str) -> String {
        let mut message = message
            .replace(&format!("{}/", self.scratch.display()), "")
            .replace(&self.copy, &self.name);
        if let Some(end) = message.find(") panicked at")
            && let Some(start) = message[..end].rfind(" (")
        {
            message.replace_range(start..=end, "");
        }
        message
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    // A pipe or a device might never end, and Ctrl-C is being held back.
    let found = fs::metadata(path).map_err(|error| Error::io(&error))?;
    if !found.is_file() || found.len() > MAX_MEGABYTES * MEGABYTE {
        return Err(Error::new(ErrorKind::Io, words::not_a_source(MAX_MEGABYTES)));
    }
    fs::read(path).map_err(|error| Error::io(&error))
}

/// Python then decodes the file itself.
fn declares_korean_encoding(text: &str) -> bool {
    let mut first_lines = text.lines().take(2).map(str::to_lowercase);
    first_lines
        .any(|line| line.contains("coding") && (line.contains("949") || line.contains("euc")))
}
