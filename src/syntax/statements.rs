//! What the grammars have in common: statements, blocks, loops and conditions.

use super::tree::Node;

const BLOCKS: [&str; 4] = ["block", "compound_statement", "constructor_body", "module"];
const CASES: [&str; 2] = ["case_statement", "switch_block_statement_group"];
const LOOPS: [&str; 5] = [
    "for_statement",
    "while_statement",
    "do_statement",
    "for_range_loop",
    "enhanced_for_statement",
];
const DECLARATIONS: [&str; 2] = ["declaration", "local_variable_declaration"];
const JUMPS: [&str; 5] = [
    "return_statement",
    "break_statement",
    "continue_statement",
    "throw_statement",
    "goto_statement",
];
const BRANCHES: [&str; 5] =
    ["if_statement", "switch_statement", "switch_expression", "try_statement", "labeled_statement"];
pub(super) const FUNCTIONS: [&str; 5] = [
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
    "lambda",
];

impl<'a> Node<'a> {
    pub(super) fn is_block(self) -> bool {
        BLOCKS.contains(&self.kind())
    }

    /// Whether another statement can be put next to it.
    pub(super) fn is_in_a_row(self) -> bool {
        self.parent().is_block() || CASES.contains(&self.parent().kind())
    }

    /// One that runs, and could stand between braces. A loop belongs to its label.
    pub(super) fn is_statement(self) -> bool {
        let is_a_body = ["body", "consequence", "alternative"].contains(&self.role())
            || self.parent().kind() == "else_clause";
        let kinds = [&LOOPS[..], &DECLARATIONS, &JUMPS, &BRANCHES, &["expression_statement"]];
        kinds.iter().any(|kinds| kinds.contains(&self.kind()))
            && (self.is_in_a_row() || is_a_body)
            && self.is_plain_code()
    }

    /// Whether it is neither in a macro's body, nor where the grammar lost its way.
    pub(super) fn is_plain_code(self) -> bool {
        !self.is_inside(&["preproc_arg", "ERROR"])
    }

    pub(super) fn is_declaration(self) -> bool {
        DECLARATIONS.contains(&self.kind())
    }

    pub(super) fn is_jump(self) -> bool {
        JUMPS.contains(&self.kind())
    }

    pub(super) fn is_loop(self) -> bool {
        LOOPS.contains(&self.kind()) || self.is_macro_loop()
    }

    /// Such as `rep(i, n)`, which the grammar was shown as an `if`.
    pub(super) fn is_macro_loop(self) -> bool {
        self.kind() == "if_statement" && self.children().next().is_some_and(|it| it.word() != "if")
    }

    /// The arguments of such a macro.
    pub(super) fn macro_arguments(self) -> impl Iterator<Item = Self> {
        let is_a_list =
            |node: Self| ["comma_expression", "condition_clause"].contains(&node.kind());
        let header = self.field("condition").filter(|_| self.is_macro_loop());
        let nodes = header.into_iter().flat_map(Self::descendants);
        nodes.filter(move |it| !is_a_list(*it) && is_a_list(it.parent()) && !it.role().is_empty())
    }

    /// What a loop, a function or a branch runs.
    pub(super) fn body(self) -> Option<Self> {
        self.field("body").or_else(|| self.field("consequence"))
    }

    /// The test of a branch or a loop, without its brackets. None for a loop that is meant not to end.
    pub(super) fn test(self) -> Option<Self> {
        let is_a_test = !self.is_macro_loop() && !self.kind().contains("switch");
        let clause = self.field("condition").filter(|_| is_a_test)?;
        let test = match clause.kind() {
            "condition_clause" => clause.field("value")?,
            "parenthesized_expression" => clause.parts().next()?,
            _ => clause,
        };
        let is_constant = ["true", "True", "1"].contains(&test.text());
        (!is_constant && !test.is_declaration() && !self.text().starts_with("if constexpr"))
            .then_some(test)
    }

    /// The statement that it is or is a part of.
    pub(super) fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    pub(super) fn function(self) -> Option<Self> {
        self.ancestors().find(|node| FUNCTIONS.contains(&node.kind()))
    }

    pub(super) fn is_main(self) -> bool {
        self.field("declarator").map_or(self.field_text("name"), |it| it.field_text("declarator"))
            == "main"
    }

    /// The innermost loop that a `break` here would leave.
    pub(super) fn enclosing_loop(self) -> Option<Self> {
        let around = self.ancestors().skip(1).take_while(|it| !FUNCTIONS.contains(&it.kind()));
        { around }.find(|node| node.is_loop())
    }

    /// Without the bodies of the statements, functions and classes within it.
    pub(super) fn own_nodes(self) -> impl Iterator<Item = Self> {
        let is_inner = |node: Self| {
            node.is_block()
                || node.is_statement()
                || FUNCTIONS.contains(&node.kind())
                || ["class_body", "else_clause"].contains(&node.kind())
        };
        self.descendants()
            .filter(move |node| !node.ancestors().take_while(|it| *it != self).any(is_inner))
    }

    pub(super) fn next_part(self) -> Option<Self> {
        self.parent().parts().skip_while(|part| *part != self).nth(1)
    }

    pub(super) fn previous_part(self) -> Option<Self> {
        self.parent().parts().take_while(|part| *part != self).last()
    }

    /// Whether it gets a value that does not follow from its old one: by `=`, or from the input.
    pub(super) fn is_overwritten(self) -> bool {
        let parent = self.parent();
        let is_assigned = parent.kind().starts_with("assignment")
            && parent.children().any(|child| child.word() == "=");
        (self.role() == "left" && is_assigned) || self.is_read_into()
    }

    /// As by `cin >>` or `scanf`.
    pub(super) fn is_read_into(self) -> bool {
        let parent = self.parent();
        let is_extracted = self.role() == "right"
            && parent.field_text("operator") == ">>"
            && parent.text().trim_start_matches("std::").starts_with("cin");
        let is_scanned = parent.field_text("operator") == "&"
            && parent.call().is_some_and(|call| call.callee().contains("scanf"));
        is_extracted || is_scanned
    }

    /// Whether it is changed where it stands, so that no mere value could take its place.
    pub(super) fn is_written(self) -> bool {
        let kind = self.parent().kind();
        let is_a_target = kind.contains("assignment") || kind.starts_with("for_");
        self.is_read_into()
            || (self.role() == "left" && is_a_target)
            || ["update_expression", "pattern_list", "tuple_pattern", "pointer_expression"]
                .contains(&kind)
            || self.call().is_some_and(|call| ["swap", "tie"].contains(&call.callee()))
    }
}
