//! The loaders. Wherever a problem comes from, it yields the same description.

mod calling;
pub(crate) mod collection;
mod cph;
mod description;
mod draft;
pub(crate) mod folder;
mod grading;
mod overrides;
mod programs;
mod prompt;
pub(crate) mod samples;
mod setup;
mod statement;
mod words;

pub(crate) use self::description::{Description, Files, Protocol};
pub(crate) use self::draft::{Draft, comment};
pub(crate) use self::overrides::Overrides;
pub(crate) use self::prompt::prompt;
pub(crate) use self::setup::Setup;
pub(crate) use self::statement::Statement;
