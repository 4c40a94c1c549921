//! Counterexamples that are kept in a problem's folder, as `kept-1.in` with `kept-1.out`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::disk;
use crate::problems::samples::{file_name, files};
use crate::text::Text;

/// Whether it is the input or the answer of one.
pub(crate) fn is_kept(file: &Path) -> bool {
    let name = file_name(file);
    let number = name.strip_prefix("kept-").and_then(|rest| rest.split_once('.'));
    number
        .is_some_and(|(number, end)| number.parse::<u64>().is_ok() && ["in", "out"].contains(&end))
}

/// Their inputs, by number.
pub(crate) fn inputs(folder: &Path) -> Vec<PathBuf> {
    let is_input = |file: &PathBuf| is_kept(file) && file.extension() == Some("in".as_ref());
    files(folder).into_iter().filter(is_input).collect()
}

/// Adds one, and replaces nothing. One that is there already is marked as [`confirmed`] now.
pub(crate) fn keep(folder: &Path, input: &str, answer: Option<&str>) -> Result<PathBuf, Text> {
    if let Some(known) = inputs(folder).into_iter().find(|it| disk::holds(it, input.as_bytes())) {
        let own = known.with_extension("out");
        if answer.map_or(!own.exists(), |answer| disk::holds(&own, answer.as_bytes())) {
            let file = File::options().append(true).open(&known);
            // Without the mark, it is only tried a little later.
            _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        }
        return Ok(known);
    }
    // An answer whose input was deleted must not be taken for the new one's.
    let is_free = |input: &PathBuf| !input.exists() && !input.with_extension("out").exists();
    let mut names = (1..).map(|number| folder.join(format!("kept-{number}.in")));
    let path = names.find(is_free).expect("there is no end to the numbers");
    let answer = answer.map(|answer| (path.with_extension("out"), answer));
    for (file, text) in answer.into_iter().chain([(path.clone(), input)]) {
        disk::replace(&file, text.as_bytes()).map_err(|error| disk::unwritable(&file, &error))?;
    }
    Ok(path)
}

/// When it was last found to be valid, and to have this answer.
pub(crate) fn confirmed(input: &Path) -> Option<SystemTime> {
    fs::metadata(input).and_then(|found| found.modified()).ok()
}

pub(crate) fn forget(input: &Path) -> Result<(), Text> {
    let files = [input.to_owned(), input.with_extension("out")];
    let remove = |file: &PathBuf| fs::remove_file(file).map_err(|it| disk::unwritable(file, &it));
    files.iter().filter(|file| file.exists()).try_for_each(remove)
}
