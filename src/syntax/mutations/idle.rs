//! The parts of a source that are not worth an edit: imports, tables of answers, and the library
//! that many authors paste into each solution.

use std::collections::HashSet;

use crate::syntax::Code;
use crate::syntax::tree::Node;

/// In bytes.
const LONGEST_EXPRESSION: usize = 1000;
const EXPRESSIONS: [&str; 8] = [
    "list",
    "tuple",
    "set",
    "dictionary",
    "initializer_list",
    "array_initializer",
    "binary_expression",
    "binary_operator",
];
/// How the names of a class for input and output begin.
const PLUMBING: [&str; 7] = ["next", "hasNext", "read", "write", "flush", "print", "skip"];
/// A reader of one such value is plumbing in any class.
const VALUES: [&str; 6] = ["Byte", "Char", "Int", "Long", "Double", "String"];
/// How the names of functions begin that run although nothing names them.
const CALLED_UNSEEN: [&str; 7] = ["main", "run", "compare", "equals", "hashCode", "toString", "__"];

/// The nodes that are in no such part.
pub(super) fn others<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    let (tree, functions) = (&code.tree, idle_functions(code));
    let is_idle = move |node: Node| {
        node.kind().starts_with("import")
            || node.kind() == "preproc_include"
            || functions.contains(&node)
            || (node.range().len() > LONGEST_EXPRESSION && EXPRESSIONS.contains(&node.kind()))
    };
    tree.nodes().filter(move |node| !node.ancestors().any(&is_idle))
}

/// At first all are. Then each that live code names becomes live itself.
fn idle_functions<'a>(code: &'a Code) -> Vec<Node<'a>> {
    let (tree, entry_points) = (&code.tree, code.entry_points());
    let functions = tree.nodes().filter(|node| node.function() == Some(*node));
    let mut idle = Vec::from_iter(functions.filter_map(|node| Some((node, name_of(node)?))));
    idle.retain(|(_, name)| {
        !begins_with_any(name, &CALLED_UNSEEN) && entry_points.iter().all(|it| it.name != *name)
    });
    loop {
        let is_live =
            |node: &Node| !idle.iter().any(|(it, _)| it.range().contains(&node.range().start));
        let (named, count) =
            (HashSet::<_>::from_iter(tree.nodes().filter(is_live).map(Node::word)), idle.len());
        idle.retain(|(function, name)| !named.contains(name) || is_plumbing(*function, name));
        if idle.len() == count {
            return idle.into_iter().map(|(function, _)| function).collect();
        }
    }
}

fn name_of<'a>(function: Node<'a>) -> Option<&'a str> {
    let header = function.field("name").or(function.field("declarator"))?.text();
    let name = header.split('(').next()?.trim_end();
    if name.contains("operator") { None } else { name.rsplit([':', '&', '*', ' ']).next() }
}

fn is_plumbing(function: Node, name: &str) -> bool {
    let class = function.parent();
    let value = name.strip_prefix("read").or(name.strip_prefix("next"));
    class.kind() == "class_body"
        && (value.is_some_and(|it| VALUES.contains(&it))
            || begins_with_any(name, &PLUMBING) && !class.parts().any(Node::is_main))
}

fn begins_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}
