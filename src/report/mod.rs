//! A check's findings, for people and for programs. Nothing here runs or judges anything.

mod advice;
mod causes;
mod caveats;
mod class;
mod comparison;
mod conditions;
mod csv;
mod diagnosis;
mod diff;
mod doubts;
mod entry;
mod excerpt;
mod failure;
mod fault;
mod json;
mod page;
mod pass;
mod powershell;
pub(crate) mod shell;
mod single;
mod words;

pub(crate) use self::class::Class;
pub(crate) use self::csv::csv;
pub(crate) use self::diff::{diff, diff_heading};
pub(crate) use self::entry::{Containment, Entry};
pub(crate) use self::excerpt::fits_on_screen;
pub(crate) use self::fault::explain as explain_error;
pub(crate) use self::json::json;
pub(crate) use self::page::page;
