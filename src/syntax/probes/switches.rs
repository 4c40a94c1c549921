//! Many edits in one program, each behind a switch that is read as it starts. These are the mutant
//! schemata of Untch, Offutt and Harrold (1993).
//!
//! An edit's host is the least part of the source that can be chosen at run time: a test, a value
//! that a variable starts with, or a statement. The program holds an edited copy of it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::wraps::{self, Wrap};
use super::{Runtime, is_constant, part};
use crate::syntax::Code;
use crate::syntax::mutations::Mutation;
use crate::syntax::rewrite::{Edit, Rewrite};
use crate::syntax::source::SourceLanguage;
use crate::syntax::tree::Node;

const SWITCHES: Runtime = Runtime {
    python: include_str!("helpers/run_edits.py"),
    c: include_str!("helpers/switches.h"),
    java: include_str!("helpers/WhywaSwitches.java"),
    java_class: "WhywaSwitches",
};

/// About what trying an edit costs, in nanoseconds. A budget in these does not follow the machine.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub run: u64,
    pub step: u64,
    /// Whether one process is given many edited sources, and needs no switches.
    pub is_interpreted: bool,
    /// Whether the memory of a run is the program's doing, and not a virtual machine's.
    pub has_own_memory: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Host {
    Test,
    Value,
    Statement,
}

impl Code<'_> {
    pub(crate) fn pace(&self) -> Pace {
        let (run, step) = match self.source.language {
            SourceLanguage::Python => (100_000 + 100 * self.source.text.len() as u64, 250),
            SourceLanguage::Java => (2_500_000, 100),
            _ => (400_000, 15),
        };
        let is = |language| self.source.language == language;
        Pace {
            run,
            step,
            is_interpreted: is(SourceLanguage::Python),
            has_own_memory: !is(SourceLanguage::Java),
        }
    }

    /// The bytes that it adds to the program. None if it can only be tried by a build of its own.
    pub(crate) fn size_of_switch(&self, mutation: &Mutation) -> Option<usize> {
        match self.pace().is_interpreted {
            true => Some(0),
            false => Some(self.host(mutation)?.1.range().len()),
        }
    }

    /// Its orders are `number steps`: the edit to switch on, and after how many steps to give up.
    /// With a number that no edit has, it records `line steps` now and then, and for each new line.
    ///
    /// For an interpreted language, `run_edits.py` says what they are.
    pub(crate) fn with_switches<'m>(
        &self,
        mutations: impl Iterator<Item = (usize, &'m Mutation)>,
    ) -> Rewrite {
        let (steps, edit) = (self.steps(&SWITCHES), self.member(&SWITCHES, "edit"));
        let mut choices: BTreeMap<_, (Node, String)> = BTreeMap::new();
        for (number, mutation) in mutations.filter(|_| !self.pace().is_interpreted) {
            let Some((host, node)) = self.host(mutation) else { continue };
            let copy = self.copy(node.range(), &mutation.edits, &steps);
            let choice = match host {
                Host::Test => format!("{edit} == {number} ? !!({copy}) :"),
                Host::Value => format!("{edit} == {number} ? {} :", self.typed(node, &copy)),
                Host::Statement => format!("if ({edit} == {number}) {{ {copy} }} else"),
            };
            let key = (node.range().start, node.range().end, host);
            choices.entry(key).or_insert((node, String::new())).1 += &part(number, &choice);
        }
        let switches = choices.into_iter().map(|((.., host), (node, choices))| match host {
            Host::Test => Wrap::new(node, format!("({choices} !!("), "))"),
            Host::Value => Wrap::new(node, format!("({choices} ("), "))"),
            Host::Statement => Wrap::new(node, format!("{{ {choices} "), " }"),
        });
        self.probed(&SWITCHES, &Vec::from_iter(steps.iter().cloned().chain(switches)))
    }

    /// Java tells of a choice of the wrong type at the first choice, unless each has its own check.
    fn typed(&self, value: Node, copy: &str) -> String {
        let kind = value.parent().parent().field("type");
        let is_plain = |it: &Node| {
            ["integral_type", "floating_point_type"].contains(&it.kind())
                && value.parent().field("dimensions").is_none()
        };
        match kind.filter(is_plain) {
            Some(kind) => format!("new {}[] {{{copy}}}[0]", kind.text()),
            None => format!("({copy})"),
        }
    }

    /// With the steps within it, so that an endless loop in it is ended too.
    fn copy(&self, host: Range<usize>, edits: &[Edit], steps: &[Wrap]) -> String {
        let is_within = |it: &&Wrap| {
            it.range != host && host.start <= it.range.start && it.range.end <= host.end
        };
        let steps = wraps::edits(&Vec::from_iter(steps.iter().filter(is_within).cloned()));
        let moved = |edit: &Edit| Edit {
            range: edit.range.start - host.start..edit.range.end - host.start,
            ..edit.clone()
        };
        Rewrite::from(Vec::from_iter(steps.iter().chain(edits).map(moved)))
            .apply(&self.source.text[host])
    }

    fn host(&self, mutation: &Mutation) -> Option<(Host, Node<'_>)> {
        let start = mutation.edits.iter().map(|edit| edit.range.start).min()?;
        let end = mutation.edits.iter().map(|edit| edit.range.end).max()?;
        let least = self
            .tree
            .least_around(start..end)
            .filter(|it| it.is_plain_code() && !is_constant(*it))?;
        least.ancestors().find_map(|node| {
            let host = if node.is_statement() && !node.is_declaration()
                || node.is_block()
                    && !node.parent().kind().contains("switch")
                    && node.kind() != "constructor_body"
            {
                Host::Statement
            } else if node.ancestors().take(3).any(|it| it.test() == Some(node)) {
                Host::Test
            } else {
                self.is_a_free_value(node).then_some(Host::Value)?
            };
            Some((host, node))
        })
    }

    /// Whether a variable starts with it or a loop runs up to it, and the compiler need not know it.
    fn is_a_free_value(&self, node: Node) -> bool {
        let parent = node.parent();
        let is_listed =
            ["argument_list", "initializer_list", "array_initializer"].contains(&parent.kind());
        let start = if is_listed { parent } else { node };
        let starts_a_variable =
            start.role() == "value" && start.parent().kind().ends_with("_declarator");
        let is_a_list = node.kind().ends_with("_list")
            || ["array_initializer", "string_literal", "lambda_expression"].contains(&node.kind());
        let is_static = node.function().is_none()
            || node.statement().is_some_and(|it| it.text().starts_with("static"));
        let is_needed_early = |name| {
            let early =
                ["array_declarator", "template_argument_list", "switch_label", "preproc_arg"];
            self.tree.nodes().any(|it| {
                it.word() == name
                    && it.role() != "declarator"
                    && (it.is_inside(&early) || it.parent().kind() == "case_statement")
            })
        };
        let is_free = match self.source.language {
            SourceLanguage::C => !is_static,
            _ => {
                !node.statement().unwrap_or(parent.parent()).text().contains("const ")
                    || !node.owner().is_some_and(is_needed_early)
            }
        };
        (starts_a_variable && !is_a_list && is_free)
            || node.statement().is_some_and(|it| it.macro_arguments().skip(1).any(|it| it == node))
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::SourceFile;
    use super::super::super::mutations::Material;
    use super::*;

    #[test]
    fn only_the_least_part_that_can_be_chosen_at_run_time_is_copied() {
        let text = "const int N = 7, M = 5; int a[N];\nint main() {\nint b = M - 2;\nif (b < 3) { a[0] = b; }\n}";
        let source = SourceFile::new(SourceLanguage::Cpp, text);
        let code = Code::new(&source);
        let mutations = code.mutations(&Material::default());
        let host = |edited: &str| {
            let mutation =
                mutations.iter().find(|it| it.rewrite().apply(text).contains(edited)).unwrap();
            code.host(mutation).map(|(_, node)| node.text())
        };
        assert_eq!(
            ["M + 2", "b <= 3", "a[1] = b", "while (b", "M = 6", "N = 8"].map(host),
            [
                Some("M - 2"),
                Some("b < 3"),
                Some("a[0] = b;"),
                Some("if (b < 3) { a[0] = b; }"),
                Some("5"),
                None
            ]
        );
    }
}
