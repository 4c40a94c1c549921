//! The loaders. Wherever a problem comes from, it yields the same description.

pub(crate) mod collection;
mod cph;
mod description;
pub(crate) mod folder;
mod programs;
pub(crate) mod samples;
mod setup;
mod words;

pub(crate) use self::description::{Description, Files};
pub(crate) use self::setup::Setup;
