//! A program that tells of each statement, and of the variables that the statement names.
//!
//! It does so on standard output, so that what it prints falls between the right records. Each
//! record stands between the characters 1E and 1F, and begins with one of these:
//!
//! - `B` and a line: a statement begins. `A` and a line: it has ended.
//! - `S` and a line: a step that has no end of its own, such as a test or a loop's next round.
//! - `<` and `=`, then a name, a blank and a value: what it was as the statement began; what it is.
//! - `G`: steps are left out here, as their line has had its share.
//!
//! A value is JSON: a string for what is shown as it is, or a list of a kind and its items.

use std::collections::{BTreeSet, HashSet};

use super::wraps::Wrap;
use super::{Runtime, is_constant, part};
use crate::syntax::Code;
use crate::syntax::rewrite::Rewrite;
use crate::syntax::scope::{Scope, Variable};
use crate::syntax::source::SourceLanguage;
use crate::syntax::statements::FUNCTIONS;
use crate::syntax::tree::Node;

const WATCH: Runtime = Runtime {
    python: include_str!("helpers/watch.py"),
    c: include_str!("helpers/watch.h"),
    java: include_str!("helpers/WhywaWatch.java"),
    java_class: "WhywaWatch",
};
const WATCH_CPP: Runtime = Runtime {
    c: concat!(include_str!("helpers/watch.h"), include_str!("helpers/watch_containers.h")),
    ..WATCH
};

struct Watcher<'a> {
    code: &'a Code<'a>,
    scope: Scope<'a>,
    refused: &'a BTreeSet<usize>,
    parts: usize,
}

/// Is given a stream byte by byte, and says of each whether it belongs to a record.
pub(crate) fn is_a_record() -> impl FnMut(u8) -> bool {
    let mut is_open = false;
    move |byte| {
        let is_one = is_open || byte == 0x1e;
        is_open = is_one && byte != 0x1f;
        is_one
    }
}

impl Code<'_> {
    /// Without the parts that the compiler has `refused`.
    pub(crate) fn watched(&self, refused: &BTreeSet<usize>) -> Rewrite {
        let mut watcher = Watcher { code: self, scope: Scope::new(&self.tree), refused, parts: 0 };
        let mut wraps = Vec::new();
        for node in self.tree.nodes().filter(|it| it.is_plain_code() && !is_constant(*it)) {
            wraps.extend(watcher.at_entry(node).or_else(|| watcher.with_fields(node)));
        }
        wraps.extend(self.probed_statements().filter_map(|node| watcher.around(node)));
        self.probed(
            if self.source.language == SourceLanguage::Cpp { &WATCH_CPP } else { &WATCH },
            &wraps,
        )
    }

    /// Whether running `line` only makes a function, a class or a module known.
    pub(crate) fn only_defines(&self, line: usize) -> bool {
        let defines =
            |node: Node| node.kind().starts_with("import") || node.kind().ends_with("_definition");
        self.tree.nodes().any(|node| node.line() == line && defines(node))
    }
}

impl<'a> Watcher<'a> {
    /// A loop's round begins with what its header sets, and a call with its arguments.
    fn at_entry(&mut self, node: Node<'a>) -> Option<Wrap> {
        let is_a_function = FUNCTIONS.contains(&node.kind());
        let body =
            node.body().filter(|body| node.is_loop() || (is_a_function && body.is_block()))?;
        if body
            .parts()
            .next()
            .is_some_and(|first| first.kind() == "explicit_constructor_invocation")
        {
            return None;
        }
        let header = node.descendants().take_while(|it| *it != body);
        let is_set = |it: &Node| {
            it.is_written() || self.scope.variable(*it).is_some_and(|own| own.name == *it)
        };
        let set = self.named(header.filter(is_set).filter(|_| !node.is_main()), body.range().start);
        let shown = self.record("at", node, "now", &set);
        let brace = body.children().next().filter(|_| body.is_block());
        Some(brace.map_or_else(
            || Wrap::statement(body, &shown, ""),
            |brace| Wrap::new(brace, "", &shown),
        ))
    }

    fn around(&mut self, node: Node<'a>) -> Option<Wrap> {
        if node.is_loop() {
            return None;
        } else if !(node.kind() == "expression_statement" || node.is_declaration()) {
            return Some(Wrap::statement(node, &self.record("at", node, "now", &[]), ""));
        }
        let named = self.named(node.own_nodes(), node.range().end - 1);
        let is_new = |name: &str| {
            let variable = |it: Node| self.scope.variable(it).filter(|_| it.text() == name);
            node.own_nodes().any(|it| {
                variable(it).is_some_and(|own| {
                    own.name == it
                        || (it.is_overwritten() && own.starts_unset())
                        || it.is_read_into()
                })
            })
        };
        let (old, new) = (named.iter().filter(|it| !is_new(it.0)), named.iter());
        let is_unset = |name: &str| {
            let variable = self.scope.find(name, node.range().end - 1);
            variable.is_some_and(|it| it.starts_unset() && it.name.statement() == Some(node))
        };
        let (old, new) = (
            Vec::from_iter(old.copied()),
            Vec::from_iter(new.filter(|it| !is_unset(it.0)).copied()),
        );
        Some(Wrap::statement(
            node,
            &self.record("before", node, "was", &old),
            &self.record("after", node, "now", &new),
        ))
    }

    /// The variables among `nodes` that can be named at `offset`, each with its dimensions. A
    /// reference brings along what it refers to.
    fn named(&self, nodes: impl Iterator<Item = Node<'a>>, offset: usize) -> Vec<(&'a str, usize)> {
        let mut variables = Vec::from_iter(nodes.filter_map(|node| self.scope.variable(node)));
        let referred = |it: &&Variable<'a>| {
            it.source().filter(|_| it.name.is_inside(&["reference_declarator"]))
        };
        let sources =
            Vec::from_iter(variables.iter().filter_map(referred).flat_map(Node::descendants));
        variables.extend(sources.into_iter().filter_map(|node| self.scope.variable(node)));
        let is_visible = |it: &&Variable| {
            self.scope.find(it.name.text(), offset).is_some_and(|found| found.name == it.name)
        };
        let mut seen = HashSet::new();
        let variables =
            variables.into_iter().filter(is_visible).filter(|it| seen.insert(it.name.text()));
        variables.filter_map(|it| Some((it.name.text(), self.dimensions(it)?))).collect()
    }

    /// None in C for a pointer, of which nothing tells how many items it has.
    fn dimensions(&self, variable: &Variable) -> Option<usize> {
        let count = variable.kind.matches("[]").count();
        let is_a_pointer = variable.name.is_inside(&["pointer_declarator"])
            || (count > 0 && variable.name.is_inside(&["parameter_declaration"]));
        (self.code.source.language != SourceLanguage::C || !is_a_pointer).then_some(count)
    }

    fn record(
        &mut self,
        event: &str,
        node: Node,
        tense: &str,
        variables: &[(&str, usize)],
    ) -> String {
        let [event, show] = [event, tense].map(|name| self.code.member(&WATCH, name));
        let call = |&(name, dimensions): &(&str, usize)| match self.code.source.language {
            SourceLanguage::C => {
                let item = |depth: usize| format!("{name}{}", "[0]".repeat(depth));
                let sizes = String::from_iter(
                    (0..=dimensions).map(|depth| format!("sizeof {}, ", item(depth))),
                );
                format!(
                    "{show}(\"{name}\", &{name}, whywa_type({}), (size_t[]){{{sizes}0}});",
                    item(dimensions)
                )
            }
            _ => format!("{show}(\"{name}\", {name});"),
        };
        let calls = Vec::from_iter(variables.iter().map(call));
        let calls = String::from_iter(calls.iter().map(|call| self.optional(call)));
        format!(" if ({event}({})) {{{calls}}} ", node.line())
    }

    /// C++ cannot list the fields of a `struct`, so each is told how.
    fn with_fields(&mut self, node: Node) -> Option<Wrap> {
        let is_cpp = self.code.source.language == SourceLanguage::Cpp;
        let body = node.body().filter(|_| is_cpp && node.kind() == "struct_specifier")?;
        let is_own = |it: &&Variable| {
            it.declaration()
                .is_some_and(|it| it.parent() == body && !it.text().starts_with("static"))
        };
        let fields = self.scope.variables().filter(is_own).map(|it| it.name.text());
        let calls = String::from_iter(
            fields.map(|name| format!("whywa_field(\"{name}\", {name}, room); ")),
        );
        let method =
            self.optional(&format!("public: void whywa_fields(int room) const {{ {calls}}}"));
        Some(Wrap::new(body.children().last()?, method, ""))
    }

    fn optional(&mut self, text: &str) -> String {
        self.parts += 1;
        if self.refused.contains(&self.parts) { String::new() } else { part(self.parts, text) }
    }
}
