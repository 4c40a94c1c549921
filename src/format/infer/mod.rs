//! Guesses a format from samples: first the shortest layout that explains them all, and then each
//! constraint that they all happen to meet.

mod draft;
mod ranges;
mod structure;

use super::{Family, Format};

/// A draft that every sample fits, if there is one. The samples have single spaces and LF line ends.
pub(crate) fn infer(samples: &[&str]) -> Option<String> {
    let lines: Vec<Vec<Vec<&str>>> = samples
        .iter()
        .map(|sample| sample.lines().map(|line| line.split_ascii_whitespace().collect()).collect())
        .collect();
    let mut draft = draft::Draft::new(&structure::find(&lines)?, &lines)?;
    let fits = |draft: &draft::Draft| {
        Format::parse(&draft.to_string()).is_ok_and(|format| {
            samples.iter().all(|sample| format.check(sample).is_ok())
                && format.make(Family::Small, 0, 0).is_some()
        })
    };
    fits(&draft).then_some(())?;
    for alternatives in draft.guesses() {
        draft = alternatives.into_iter().map(|guess| draft.with(guess)).find(fits).unwrap_or(draft);
    }
    Some(draft.to_string())
}
