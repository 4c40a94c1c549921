//! Programs and formats in the roles that the engine knows: a reference, a checker, a validator, a
//! source of inputs. Which file has which role is for `problems` to say.

pub(crate) mod built;
pub(crate) mod checker;
pub(crate) mod deferred;
pub(crate) mod format;
pub(crate) mod generator;
pub(crate) mod interactor;
pub(crate) mod program;
pub(crate) mod reference;
pub(crate) mod tidy;
pub(crate) mod trusted;
pub(crate) mod validator;
mod words;
