//! A check's findings, for people and for programs. Nothing here runs or judges anything.

mod account;
mod advice;
mod cause_names;
mod caveats;
mod class;
mod comparison;
mod csv;
mod diagnosis;
mod dialogue;
mod diff;
mod dossier;
mod doubts;
mod drawing;
mod excerpt;
mod facts;
mod failure;
mod fault;
mod guesswork;
pub(crate) mod page;
mod pass;
mod phase;
mod picture;
mod powershell;
pub(crate) mod shell;
mod suspects;
mod trace;
mod twins;
mod words;

pub(crate) use self::account::{Account, Containment, Standing, Subject, headline};
pub(crate) use self::class::Class;
pub(crate) use self::csv::csv;
pub(crate) use self::diff::{diff, diff_heading};
pub(crate) use self::excerpt::fits_on_screen;
pub(crate) use self::failure::counterexample;
pub(crate) use self::fault::explain as explain_error;
pub(crate) use self::phase::doing;
