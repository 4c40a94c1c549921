//! `whywa list` and `whywa gen`: what there is to choose from.

use std::path::{Path, PathBuf};

use super::{Console, Halt, words};
use crate::builtin::RANDOM_FAMILY;
use crate::builtin::{BuiltIn, PROBLEMS};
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

pub(super) fn list_families(problem: &dyn BuiltIn, console: &Console) -> Result<(), Halt> {
    console.print_line(family_names(problem).join("\n"))
}

pub(super) fn generate(
    problem: &dyn BuiltIn,
    name: Option<&str>,
    seed: u64,
    console: &Console,
) -> Result<(), Halt> {
    let name = name.unwrap_or(RANDOM_FAMILY);
    let family = problem.families().iter().find(|family| family.name == name);
    let unknown = || words::unknown_family(name, family_names(problem).join(", "));
    console.print(family.ok_or_else(unknown)?.variant(seed, 0))
}

fn family_names(problem: &dyn BuiltIn) -> Vec<&'static str> {
    problem.families().iter().map(|family| family.name).collect()
}
