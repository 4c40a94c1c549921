//! The edits that may mend a program, each with how likely its kind of slip is.

mod additions;
mod conditions;
mod expressions;
mod idle;
mod layout;
mod literals;
mod precedence;
mod results;
mod sequences;
mod statements;
mod tokens;
mod widening;

use std::collections::HashSet;

use self::results::PRINTERS;
pub(super) use self::results::is_printed;
use super::Code;
use super::rewrite::{Edit, Rewrite};
use super::scope::{Scope, Variable};
use super::source::SourceLanguage;
use super::tree::Node;

const LIKELY: f64 = 1.0;
const POSSIBLE: f64 = 0.4;
const RARE: f64 = 0.1;
const REMOTE: f64 = 0.03;
/// A variable is not mistaken for one with more than so many others between them.
const NEAREST: usize = 30;
const MOST_NODES: usize = 6000;

#[derive(Clone)]
pub(crate) struct Mutation {
    pub edits: Vec<Edit>,
    /// The one that it takes to be at fault.
    pub line: usize,
    /// That of the statement which must run for it to matter. None outside any.
    pub runs_with: Option<usize>,
    pub likelihood: f64,
    pub kind: MutationKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MutationKind {
    /// Within one expression.
    Local,
    /// To a wider type.
    Widening,
    /// Of which statements run.
    Structural,
    /// It prints a known answer, and so says nothing of where the fault is.
    SpecialCase,
}

/// What is known of a failure, for edits to be made of.
#[derive(Default)]
pub(crate) struct Material<'a> {
    /// From right outputs and failing inputs.
    pub words: Vec<&'a str>,
    /// The failing input and its answer.
    pub case: Option<(&'a str, &'a str)>,
}

/// Gathers the mutations of one source.
struct Slips<'a> {
    code: &'a Code<'a>,
    scope: Scope<'a>,
    /// Each place where a variable is named.
    uses: Vec<Node<'a>>,
    material: &'a Material<'a>,
    /// What the source takes remainders by.
    modulus: Option<&'a str>,
    found: Vec<Mutation>,
}

impl Mutation {
    pub(crate) fn rewrite(&self) -> Rewrite {
        self.edits.clone().into()
    }
}

impl Code<'_> {
    /// The likeliest first.
    pub(crate) fn mutations(&self, material: &Material) -> Vec<Mutation> {
        let (scope, modulus) = (Scope::new(&self.tree), self.modulus());
        let uses = self.tree.nodes().filter(|node| scope.variable(*node).is_some()).collect();
        let mut slips = Slips { code: self, scope, uses, material, modulus, found: Vec::new() };
        for node in idle::others(self).take(MOST_NODES) {
            slips.of_statement(node);
            slips.of_condition(node);
            slips.of_token(node);
            slips.of_literal(node);
            slips.of_expression(node);
            slips.of_width(node);
        }
        let mut found = slips.found;
        found.sort_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
        let mut seen = HashSet::new();
        found.retain(|mutation| seen.insert(mutation.edits.clone()));
        found
    }

    /// A name or a number that looks like one.
    fn modulus(&self) -> Option<&str> {
        let is_one = |node: &Node| {
            let is_named = node.kind() == "identifier" && node.text().eq_ignore_ascii_case("mod");
            let is_large =
                |it: Node| it.integer().is_some_and(|value| value > 9999 && value % 10 != 0);
            let divides =
                node.role() == "right" && node.parent().field_text("operator").starts_with('%');
            let holds_a_large =
                || self.tree.nodes().any(|it| is_large(it) && it.owner() == Some(node.text()));
            is_named || (divides && (is_large(*node) || holds_a_large()))
        };
        self.tree.nodes().find(is_one).map(Node::text)
    }
}

impl<'a> Slips<'a> {
    fn is_python(&self) -> bool {
        self.code.source.language == SourceLanguage::Python
    }

    fn is_java(&self) -> bool {
        self.code.source.language == SourceLanguage::Java
    }

    /// One for each of `texts` that `node` may become.
    fn add<T: ToString>(
        &mut self,
        node: Node,
        likelihood: f64,
        texts: impl IntoIterator<Item = T>,
    ) {
        for text in texts.into_iter().map(|it| it.to_string()).filter(|it| it != node.text()) {
            self.push(MutationKind::Local, node, likelihood, vec![node.becomes(text)]);
        }
    }

    fn push(&mut self, kind: MutationKind, node: Node, likelihood: f64, edits: Vec<Edit>) {
        // Behind a switch, `while ((b = read()) > 0)` no longer surely sets its variable.
        let test = node.statement().and_then(Node::test);
        if test.is_some_and(|it| self.sets_what_may_be_refused(it)) {
            return;
        }
        // The samples would have shown most slips in reading.
        let is_lessened = kind == MutationKind::Local && node.statement().is_some_and(reads_input);
        self.found.push(Mutation {
            edits,
            line: node.line(),
            runs_with: node.statement().map(Node::line),
            likelihood: likelihood * if is_lessened { RARE } else { 1.0 },
            kind,
        });
    }

    fn restructure(&mut self, node: Node, likelihood: f64, edits: Vec<Edit>) {
        self.push(MutationKind::Structural, node, likelihood, edits);
    }

    /// The variables that could be named at `node`, the most closely used first.
    fn nearby(&self, node: Node) -> Vec<&Variable<'a>> {
        let around = node.ancestors().filter(|it| it.function().is_some()).last();
        let around = around.map_or(0..usize::MAX, Node::range);
        let mut uses = Vec::from_iter(
            self.uses.iter().copied().filter(|it| around.contains(&it.range().start)),
        );
        uses.sort_by_key(|it| it.range().start.abs_diff(node.range().start));
        let mut seen = HashSet::from(["_", "self"]);
        let names = uses.into_iter().map(Node::text).filter(|name| seen.insert(name));
        // A variable has no value yet within its own declarator.
        let is_ready = |it: &&Variable| {
            !self.scope.is_typed
                || !it.name.parent().range().contains(&node.range().start)
                || it.name.parent().is_loop()
        };
        let visible =
            names.take(NEAREST).filter_map(|name| self.scope.find(name, node.range().start));
        visible
            .filter(is_ready)
            .filter(|it| node.function().is_some() || it.name.range().start < node.range().start)
            .filter(|it| !it.is_function() && !self.may_be_refused(it))
            .collect()
    }

    /// The source's own, if it can be named at `node`.
    fn modulus_at(&self, node: Node) -> Option<&'a str> {
        let is_a_variable = |name: &str| self.scope.variables().any(|it| it.name.text() == name);
        self.modulus.filter(|name| !is_a_variable(name) || self.is_visible(name, node))
    }

    fn is_visible(&self, name: &str, node: Node) -> bool {
        let variable = self.scope.find(name, node.range().start);
        variable.is_some_and(|it| !it.is_function() && !self.may_be_refused(it))
    }

    /// Java refuses to read a variable that may be unset, and says so far from the edit.
    fn may_be_refused(&self, variable: &Variable) -> bool {
        self.is_java() && variable.starts_unset()
    }

    fn sets_what_may_be_refused(&self, node: Node) -> bool {
        let set = node.descendants().filter(|it| it.is_overwritten());
        set.filter_map(|it| self.scope.variable(it)).any(|it| self.may_be_refused(it))
    }
}

fn prints(statement: Node) -> bool {
    statement.own_nodes().any(|it| it.word() == "cout" || PRINTERS.contains(&it.callee()))
}

fn reads_input(statement: Node) -> bool {
    let reads = |node: Node| {
        ["input", "readline", "readLine", "scanf", "cin"].contains(&node.word())
            || (node.kind() == "method_invocation" && node.callee().starts_with("next"))
    };
    !statement.is_loop() && statement.own_nodes().any(reads)
}

#[cfg(test)]
mod tests;
