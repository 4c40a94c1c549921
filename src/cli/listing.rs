//! `whywa list`: what there is to choose from.

use std::path::{Path, PathBuf};

use super::{Console, Halt, words};
use crate::builtin::PROBLEMS;
use crate::problems::collection;
use crate::problems::folder::Folder;
use crate::render::{Align, Document};
use crate::text::Text;

pub(super) fn list_problems(console: &Console) -> Result<(), Halt> {
    let rows = PROBLEMS.iter().map(|problem| {
        let facts = problem.facts();
        [Text::of(facts.id), Text::of(facts.number), facts.title()]
    });
    let columns = [
        (words::name(), Align::Left),
        (words::number(), Align::Right),
        (words::title(), Align::Left),
    ];
    console.show(Document::default().table(columns, rows))
}

pub(super) fn list_collection(root: &Path, console: &Console) -> Result<(), Halt> {
    let ids = collection::all(root)?;
    let row =
        |id: &PathBuf| [Text::of(id.display()), Folder::title(&root.join(id)).unwrap_or_default()];
    let columns = [(words::id(), Align::Left), (words::title(), Align::Left)];
    console.show(Document::default().table(columns, ids.iter().map(row)))
}
