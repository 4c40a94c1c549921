//! A number's name and limits, written once for everything that has to know them.

use super::words;
use crate::error::{Error, ErrorKind, Result};
use crate::text::{Phrase, Text};

#[derive(Clone, Copy)]
pub(crate) struct Bound {
    pub name: fn() -> Text,
    pub least: u64,
    pub most: u64,
}

impl Bound {
    pub(crate) const fn up_to(self, most: u64) -> Self {
        Self { most, ..self }
    }

    pub(crate) fn holds(self, value: u64) -> bool {
        (self.least..=self.most).contains(&value)
    }

    pub(crate) fn check(self, value: u64) -> Result<u64> {
        if self.holds(value) { Ok(value) } else { Err(self.refuse(value)) }
    }

    pub(crate) fn refuse(self, found: impl Phrase) -> Error {
        out_of_range((self.name)(), self.least, self.most, found)
    }
}

pub(crate) fn out_of_range(
    name: Text,
    least: u64,
    most: impl ToString,
    found: impl Phrase,
) -> Error {
    let mut most = most.to_string();
    // Nobody can count eighteen zeros.
    if most.len() > 6 && most.trim_end_matches('0') == "1" {
        most = format!("{most} (10^{})", most.len() - 1);
    }
    Error::new(ErrorKind::OutOfRange, words::out_of_range(name, least, most, found))
}
