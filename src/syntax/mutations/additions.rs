//! A statement is missing.

use super::{MutationKind, POSSIBLE, RARE, REMOTE, Slips, prints, reads_input};
use crate::syntax::scope::{Variable, is_integer};
use crate::syntax::source::SourceLanguage;
use crate::syntax::tree::Node;

impl<'a> Slips<'a> {
    /// The loop or the program should have ended here, or the result been reduced.
    pub(super) fn unfinished(&mut self, node: Node) {
        let is_last_in_a_branch =
            node.ancestors().skip(1).find(|it| it.is_statement()).is_some_and(|it| !it.is_loop())
                && (node.next_part().is_none() || !node.is_in_a_row());
        if is_last_in_a_branch && node.enclosing_loop().is_some() {
            for word in ["break", "continue"] {
                self.restructure(node, RARE, self.followed_by(node, &self.ended(word)));
            }
        }
        if let Some(exit) = self.exit(node).filter(|_| is_last_in_a_branch && prints(node)) {
            self.restructure(node, POSSIBLE, self.followed_by(node, &exit));
        }
        let target =
            node.parts().next().and_then(|it| it.field("left").filter(|left| left.is_written()));
        if let Some((target, modulus)) = target.zip(self.modulus_at(node))
            && self.scope.kind_of(target).is_some_and(|kind| is_integer(&kind))
        {
            let reduction = self.ended(&format!("{} %= {modulus}", target.text()));
            self.restructure(node, POSSIBLE, self.followed_by(node, &reduction));
        }
    }

    pub(super) fn unguarded(&mut self, node: Node<'a>) {
        let is_alone = node.is_in_a_row() && self.starts_its_line(node);
        for (likelihood, guard) in
            self.guards(node).into_iter().filter(|(it, _)| *it > REMOTE && is_alone)
        {
            let text = match self.is_python() {
                true => format!("if {guard}:\n{}    {}", self.indentation(node), node.text()),
                false => format!("if ({guard}) {}", node.text()),
            };
            self.restructure(node, likelihood * POSSIBLE, vec![node.becomes(text)]);
        }
    }

    /// A variable that a loop changes should start afresh in each round.
    pub(super) fn unreset(&mut self, node: Node) {
        let body = node.body().filter(|it| node.is_loop() && it.is_block());
        let first = body.and_then(|it| it.parts().next());
        let Some(first) = first.filter(|it| self.starts_its_line(*it)) else { return };
        let is_changed = |name: &Node| {
            let is_indexed =
                |it: &Node| it.parent().kind().contains("subscript") || it.role() == "array";
            let item = name.ancestors().find(|it| !is_indexed(it));
            item.is_some_and(Node::is_written) || ["object", "argument"].contains(&name.role())
        };
        let changed = node.descendants().filter(is_changed).filter_map(|it| self.scope.used(it));
        let outer = changed.filter(|it| !node.range().contains(&it.name.range().start));
        for reset in Vec::from_iter(outer.filter_map(|variable| self.reset(variable))) {
            let text = format!("{}\n{}", self.ended(&reset), self.indentation(first));
            self.restructure(first, RARE, first.between(&text, "").into());
        }
    }

    fn reset(&self, variable: &Variable) -> Option<String> {
        let (name, kind) = (variable.name.text(), &variable.kind);
        let can_be_repeated = |it: &Node| {
            it.kind() != "argument_list"
                && !it.text().starts_with('{')
                && !it.statement().is_some_and(|it| it.is_loop() || reads_input(it))
        };
        let start = variable.name.parent().field("right").or(variable.source());
        let has_memset =
            ["stdc++", "cstring", "string.h"].iter().any(|it| self.code.source.text.contains(it));
        Some(match start.filter(can_be_repeated) {
            _ if self.may_be_refused(variable) => return None,
            _ if self.is_java() && kind.ends_with('>') => format!("{name}.clear()"),
            Some(start) => format!("{name} = {}", start.text()),
            None if self.is_python() => return None,
            None if is_integer(kind) => format!("{name} = 0"),
            None if kind.ends_with('>') => format!("{name} = {{}}"),
            None if kind.ends_with("[]") && !kind.contains('<') && has_memset => {
                format!("memset({name}, 0, sizeof {name})")
            }
            None => return None,
        })
    }

    /// What was read should have been sorted, or its smallest value needs an answer of its own.
    pub(super) fn after_reading(&mut self, node: Node) {
        if !(node.is_in_a_row() && self.starts_its_line(node)) || node.enclosing_loop().is_some() {
            return;
        }
        let read = node.descendants().filter_map(|it| self.scope.variable(it));
        let known = read.filter(|it| self.scope.find(it.name.text(), node.range().end).is_some());
        for (name, kind) in Vec::from_iter(known.map(|it| (it.name.text(), it.kind.clone()))) {
            let sorting = match self.code.source.language {
                SourceLanguage::Python if kind.ends_with("[]") => Some(format!("{name}.sort()")),
                SourceLanguage::Java if ["int[]", "long[]"].contains(&kind.as_str()) => {
                    Some(format!("java.util.Arrays.sort({name});"))
                }
                SourceLanguage::Cpp if kind.starts_with("vector") => {
                    Some(format!("sort({name}.begin(), {name}.end());"))
                }
                _ => None,
            };
            if let Some(sorting) = sorting {
                self.restructure(node, RARE, self.followed_by(node, &sorting));
            }
            if is_integer(&kind) && !node.is_loop() {
                for case in self.special_cases(node, name) {
                    self.push(
                        MutationKind::SpecialCase,
                        node,
                        REMOTE * RARE,
                        self.followed_by(node, &case),
                    );
                }
            }
        }
    }

    /// For each value up to 2 in the failing input: with `name` at that value, print its answer.
    fn special_cases(&self, node: Node, name: &str) -> Vec<String> {
        let Some(((input, answer), exit)) = self.material.case.zip(self.exit(node)) else {
            return Vec::new();
        };
        let (answer, indent) = (answer.trim_ascii(), self.indentation(node));
        let is_plain = answer.len() <= 20
            && answer.chars().all(|it| it.is_ascii_alphanumeric() || " -.".contains(it));
        let values = ["0", "1", "2"]
            .into_iter()
            .filter(|value| is_plain && input.split_ascii_whitespace().any(|it| it == *value));
        let print = match self.code.source.language {
            SourceLanguage::Python => format!("print(\"{answer}\")"),
            SourceLanguage::Java => format!("System.out.println(\"{answer}\");"),
            _ if self.code.tree.has(&["cout"]) => format!("std::cout << \"{answer}\\n\";"),
            _ => format!("puts(\"{answer}\");"),
        };
        let case = |value| match self.is_python() {
            true => format!("if {name} == {value}:\n{indent}    {print}\n{indent}    {exit}"),
            false => format!("if ({name} == {value}) {{ {print} {exit} }}"),
        };
        values.map(case).collect()
    }

    /// The statement that leaves the function at `node`, or the program. None if that takes a value.
    fn exit(&self, node: Node) -> Option<String> {
        let exit = match node.function() {
            None => "exit()",
            Some(function) if self.is_python() || function.field_text("type") == "void" => "return",
            Some(function) if function.is_main() => "return 0",
            Some(_) => return None,
        };
        Some(self.ended(exit))
    }
}
