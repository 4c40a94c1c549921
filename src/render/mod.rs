//! Plain data in; terminal text, a page or LaTeX out. Computes nothing, and knows no problem.

mod document;
pub(crate) mod figure;
pub(crate) mod latex;
pub(crate) mod page;
mod preview;
pub(crate) mod terminal;

pub(crate) use document::{Align, Document};
pub(crate) use page::player::Scene;
pub(crate) use preview::{as_runs, capped, grouped, printable};
