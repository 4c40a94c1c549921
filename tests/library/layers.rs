//! Imports point down only, and no modules import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top down.
const LAYERS: [&str; 26] = [
    "cli",
    "web",
    "service",
    "report",
    "problems",
    "builtin",
    "backwards",
    "parts",
    "testlib",
    "engine",
    "statement",
    "format",
    "prose",
    "disk",
    "run",
    "syntax",
    "signature",
    "judges",
    "choices",
    "render",
    "hanoi",
    "rabbit",
    "input",
    "error",
    "text",
    "testing",
];

type Module = Vec<String>;

/// Each module's code, without its tests and comments.
fn modules(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" {
            parent.to_vec()
        } else {
            [parent, std::slice::from_ref(&name)].concat()
        };
        if path.is_dir() {
            modules(&path, &module, found);
        } else if path.extension().is_some_and(|end| end == "rs")
            && !["lib", "main", "tests"].contains(&&*name)
        {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap().lines();
            let is_code = |line: &&str| !line.trim_start().starts_with("//");
            found.insert(
                module,
                code.filter(is_code).collect::<Vec<_>>().join(" ").replace("pub(in crate", ""),
            );
        }
    }
}

/// The paths that `text` begins with: several, if it goes on in braces.
fn paths(text: &str) -> Vec<Module> {
    let (mut paths, mut open, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for piece in text.split_inclusive(|next: char| !next.is_alphanumeric() && next != '_') {
        let word = piece.trim_end_matches(|next: char| !next.is_alphanumeric() && next != '_');
        path.extend((!word.is_empty()).then(|| word.to_owned()));
        match &piece[word.len()..] {
            ":" => continue,
            "{" => open.push(path.clone()),
            " " if !open.is_empty() => continue,
            end => {
                paths.push(path);
                if end == "}" {
                    open.pop();
                }
                let Some(start) = open.last() else { break };
                path = start.clone();
            }
        }
    }
    paths
}

/// Each import, as a pair of modules with the same parent.
fn imports() -> BTreeSet<(Module, Module)> {
    let mut all = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut all);
    let mut imports = BTreeSet::new();
    for (module, code) in &all {
        let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
        for path in starts
            .filter(|(at, _)| !code[..*at].ends_with("::"))
            .flat_map(|(at, _)| paths(&code[at..]))
        {
            let ups = path.iter().take_while(|word| *word == "super").count();
            let target = if ups == 0 {
                path[1..].to_vec()
            } else {
                [&module[..module.len() - ups], &path[ups..]].concat()
            };
            let shared = module.iter().zip(&target).take_while(|(one, other)| one == other).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), target.get(..=shared))
                && all.contains_key(to)
            {
                imports.insert((from.to_vec(), to.to_vec()));
            }
        }
    }
    imports
}

#[test]
fn imports_point_down() {
    let depth = |layer: &Module| LAYERS.iter().position(|name| *name == layer[0]).expect(&layer[0]);
    let between_layers = Vec::from_iter(imports().into_iter().filter(|(from, _)| from.len() == 1));
    assert!(between_layers.len() > 30);
    assert_eq!(
        Vec::from_iter(between_layers.iter().filter(|(from, to)| depth(from) > depth(to))),
        Vec::<&(Module, Module)>::new()
    );
}

#[test]
fn there_is_no_circle() {
    let mut imports = imports();
    assert!(imports.len() > 300);
    // What is left, once all that begins or ends a chain has been taken away, lies on a circle.
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            break;
        }
    }
    assert_eq!(
        Vec::from_iter(imports.iter().map(|(from, to)| format!(
            "{} -> {}",
            from.join("::"),
            to.join("::")
        ))),
        [""; 0]
    );
}
