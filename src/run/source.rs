//! Reading a source file.

use std::fs;
use std::path::Path;

use super::error::{Error, Result};
use super::limits::MEGABYTE;

const MAX_MEGABYTES: u64 = 4;

/// Kattis tells the two Pythons apart by a source's first line.
pub(crate) fn asks_for_python_2(text: &str) -> bool {
    text.lines().next().is_some_and(|line| line.starts_with("#!") && line.contains("python2"))
}

pub(crate) fn read(path: &Path) -> Result<String> {
    // A pipe or a device might never end, and Ctrl-C is being held back.
    let found = fs::metadata(path).map_err(Error::UnreadableSource)?;
    if !found.is_file() || found.len() > MAX_MEGABYTES * MEGABYTE {
        return Err(Error::NotASource { megabytes: MAX_MEGABYTES });
    }
    Ok(decode(&fs::read(path).map_err(Error::UnreadableSource)?))
}

/// What is not UTF-8 is taken for CP949, in which Korean Windows saves. A byte-order mark decides.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let guess = str::from_utf8(bytes).map_or(encoding_rs::EUC_KR, |_| encoding_rs::UTF_8);
    guess.decode(bytes).0.into_owned()
}
