//! The loaders. Wherever a problem comes from, it yields the same description.

pub(crate) mod collection;
mod cph;
pub(crate) mod folder;
mod kattis;
pub(crate) mod samples;
mod setup;
mod words;

pub(crate) use self::setup::{Parts, Setup};
