//! Python.

use super::language::Language;
use super::rewrite::{Change, Edit, Rewrite};
use super::tree::{Node, Tree};

const IMPORTS: [&str; 2] = ["import_statement", "import_from_statement"];

pub(super) struct Python;

impl Language for Python {
    fn parse<'a>(&self, text: &'a str) -> Tree<'a> {
        Tree::parse(tree_sitter_python::LANGUAGE.into(), text, text)
    }

    fn rewrite(&self, change: Change, tree: &Tree) -> Rewrite {
        match change {
            Change::FinerArithmetic => {
                let edits = tree.edits(exact);
                let prelude =
                    (!edits.is_empty()).then_some(include_str!("helpers/exact_arithmetic.py"));
                Rewrite { prelude, ..edits.into() }
            }
            Change::StrippedLines => tree.edits(stripping).into(),
            Change::BufferedIo => Rewrite::after(include_str!("helpers/buffered_io.py")),
            Change::Flushing => Rewrite::after(include_str!("helpers/flushing.py")),
            Change::DeepRecursion => Rewrite::after(include_str!("helpers/deep_recursion.py")),
            _ => Rewrite::default(),
        }
    }

    /// `[0] * n`, and `[[] for _ in range(n)]` unless that reads the input.
    fn array_size<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        match node.kind() {
            "list" if node.role() == "left" && node.parent().field_text("operator") == "*" => {
                node.parent().field("right")
            }
            "list_comprehension" if !node.text().contains("input") => {
                let range =
                    node.parts().nth(1)?.field("right").filter(|it| it.callee() == "range")?;
                range.field("arguments")?.parts().take(2).last()
            }
            _ => None,
        }
    }

    fn infinity(&self) -> Option<&'static str> {
        Some("(10**40)")
    }

    fn follows_hash_seed(&self, node: Node) -> bool {
        ["set", "set_comprehension"].contains(&node.kind())
            || ["set", "frozenset", "hash", "keys"].contains(&node.word())
    }
}

/// Fractions in place of floats. Unlike `//` for `/`, that changes nothing but the rounding.
fn exact(node: Node) -> Option<Edit> {
    let text = match (node.word(), node.role()) {
        ("/", "operator") => "* whywa_exact(1) /".into(),
        ("/=", _) => "/= whywa_exact(1) *".into(),
        ("float", _) if node.is_inside(&["type"]) || node.parent().text().contains("inf") => {
            return None;
        }
        ("float", _) => "whywa_exact".into(),
        // The prelude replaces these; the edit only marks their lines.
        (name @ "sqrt", "function" | "attribute") | (name @ "pow", "attribute") => name.into(),
        (digits, _) if node.is_decimal() => format!("whywa_exact('{}')", digits.replace('_', "")),
        _ => return None,
    };
    Some(node.becomes(text))
}

fn stripping(node: Node) -> Option<Edit> {
    let strip = r"lambda line: line.rstrip(b'\n' if isinstance(line, bytes) else '\n')";
    (node.field_text("attribute") == "readline")
        .then(|| node.becomes(format!("(lambda: ({strip})({}()))", node.text())))
}

/// A module that is imported.
pub(crate) struct Import {
    /// The dots before a relative import.
    pub level: usize,
    /// The parts of its dotted name. For `from a import b`, the last may be no module.
    pub parts: Vec<String>,
}

pub(crate) fn imports(text: &str) -> Vec<Import> {
    let (whole, mut imports) = (Python.parse(text), Vec::new());
    // An error can swallow the statements after it, and a module that is missed costs the verdict.
    let has_error = whole.nodes().any(|node| node.kind() == "ERROR");
    let lines = text.lines().filter(|line| has_error && line.contains("import"));
    let trees = Vec::from_iter(lines.map(|line| Python.parse(line.trim())).chain([whole]));
    for statement in
        trees.iter().flat_map(Tree::nodes).filter(|node| IMPORTS.contains(&node.kind()))
    {
        let package = statement.field_text("module_name");
        let level = package.len() - package.trim_start_matches('.').len();
        for name in statement.parts().filter(|part| part.role() != "module_name") {
            let parts =
                package.split('.').chain(name.field("name").unwrap_or(name).text().split('.'));
            let parts = parts.map(str::trim).filter(|part| !matches!(*part, "" | "*"));
            imports.push(Import { level, parts: parts.map(String::from).collect() });
        }
    }
    imports
}

#[cfg(test)]
mod tests {
    use super::super::SourceLanguage::Python;
    use super::super::tests::{rewritten, sizes};
    use super::{Change, Import, imports};

    #[test]
    fn sizes_are_told_from_products() {
        let text = "a = [0] * (n+1)\nb = a[0] * 2\nc = [[0]*w for _ in range(h)]";
        assert_eq!(sizes(Python, text), "(n+1) h w");
    }

    #[test]
    fn only_what_rounds_becomes_exact() {
        assert_eq!(
            rewritten(
                Python,
                Change::FinerArithmetic,
                "x: float = a / 2 // .5 + float('inf') # 1/2"
            ),
            "x: float = a * whywa_exact(1) / 2 // whywa_exact('.5') + float('inf') # 1/2"
        );
    }

    #[test]
    fn imports_are_found_in_code_and_also_behind_an_error() {
        let text = "import a, b.c as d  # import no\nfrom e.f import (g as h,\n i,)\n\
            if x: import j; from .. import k\nfrom .l import*\n'''\nimport no\n'''\nimport m, \\\n n";
        let name = |import: Import| ".".repeat(import.level) + &import.parts.join(".");
        let found = Vec::from_iter(imports(text).into_iter().map(name));
        assert_eq!(found, ["a", "b.c", "e.f.g", "e.f.i", "j", "..k", ".l", "m", "n"]);
        assert!(imports("x = $\nimport a").into_iter().any(|import| name(import) == "a"));
    }
}
