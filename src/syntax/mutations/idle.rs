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
/// Not those of C++, which may have objects although nothing names them.
const CLASSES: [&str; 2] = ["class_declaration", "class_definition"];
/// How the names of a class for input and output begin.
const PLUMBING: [&str; 7] = ["next", "hasNext", "read", "write", "flush", "print", "skip"];
/// A reader of one such value is plumbing in any class.
const VALUES: [&str; 6] = ["Byte", "Char", "Int", "Long", "Double", "String"];
/// How the names of functions begin that run although nothing names them.
const CALLED_UNSEEN: [&str; 6] = ["run", "compare", "equals", "hashCode", "toString", "__"];

/// The nodes that are in no such part.
pub(super) fn others<'a>(code: &'a Code) -> impl Iterator<Item = Node<'a>> {
    let (tree, definitions) = (&code.tree, idle_definitions(code));
    let is_idle = move |node: Node| {
        node.kind().starts_with("import")
            || node.kind() == "preproc_include"
            || definitions.contains(&node)
            || only_stores_a_parameter(node)
            || sets_up_a_stream(node)
            || node.parent().kind() == "switch_label"
            || (node.role() == "value" && node.parent().kind() == "case_statement")
            || (node.range().len() > LONGEST_EXPRESSION && EXPRESSIONS.contains(&node.kind()))
    };
    tree.nodes().filter(move |node| !node.ancestors().any(&is_idle))
}

fn sets_up_a_stream(node: Node) -> bool {
    let function = node.field_text("function");
    function.ends_with(".tie") || function.ends_with("sync_with_stdio")
}

/// As `this.x = x` does.
fn only_stores_a_parameter(node: Node) -> bool {
    let [left, right] =
        ["left", "right"].map(|it| node.parts().next().map(|own| own.field_text(it)));
    node.is_statement()
        && left.and_then(|it| it.strip_prefix("this.")).is_some_and(|it| Some(it) == right)
}

/// At first all functions and classes are. Then each that live code names becomes live itself.
fn idle_definitions<'a>(code: &'a Code) -> Vec<Node<'a>> {
    let (tree, entry_points) = (&code.tree, code.entry_points());
    let is_a_start = |name: &str| name == "main" || entry_points.iter().any(|it| it.name == name);
    let may_be_idle = |(node, name): &(Node, &str)| match CLASSES.contains(&node.kind()) {
        true => !node.descendants().any(|it| is_a_start(it.word())),
        false => !is_a_start(name) && !begins_with_any(name, &CALLED_UNSEEN),
    };
    let all = tree.nodes().filter(|it| it.function() == Some(*it) || CLASSES.contains(&it.kind()));
    let mut idle =
        Vec::from_iter(all.filter_map(|it| Some((it, name_of(it)?))).filter(may_be_idle));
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
