//! A type is too narrow.

use super::precedence::Binding;
use super::results::is_printed;
use super::{MutationKind, POSSIBLE, RARE, Slips};
use crate::syntax::rewrite::Edit;
use crate::syntax::tree::Node;

impl<'a> Slips<'a> {
    pub(super) fn of_width(&mut self, node: Node) {
        if self.scope.is_typed {
            self.narrow_declaration(node);
            self.narrow_operand(node);
        }
    }

    fn long(&self) -> &'static str {
        if self.is_java() { "long" } else { "long long" }
    }

    /// With what makes, reads or prints its variables, which must be as wide.
    fn narrow_declaration(&mut self, node: Node) {
        let is_a_function = node.field("body").is_some();
        let declares = node.kind().ends_with("declaration") || node.kind() == "function_definition";
        let Some(kind) = node.field("type").filter(|it| declares && !it.text().contains("long"))
        else {
            return;
        };
        let Some(word) = kind.descendants().find(|it| ["int", "float"].contains(&it.word())) else {
            return;
        };
        let is_its_own =
            |it: &Node| self.scope.used(*it).is_some_and(|it| it.declaration() == Some(node));
        let item =
            |name: Node<'a>| name.ancestors().find(|it| it.role() != "array").unwrap_or(name);
        let mut values = self.uses.iter().copied().filter(is_its_own).map(item);
        let is_refused =
            self.is_java() && !values.all(|it| it.role() == "object" || self.may_be_long(it));
        if is_refused || node.is_main() {
            return;
        }
        let wider = |it: Node| {
            Some(it.becomes(match it.word() {
                "int" => self.long(),
                "float" => "double",
                "nextInt" => "nextLong",
                "parseInt" => "parseLong",
                "Integer" if it.parent().callee() == "parseInt" => "Long",
                _ => return None,
            }))
        };
        let words = if is_a_function { word } else { node }.descendants();
        let edits = words.filter_map(wider).chain(self.wider_formats(node)).collect();
        self.push(MutationKind::Widening, word, POSSIBLE, edits);
    }

    /// `%lld` for each `%d` that reads or prints a variable of this `declaration`.
    fn wider_formats(&self, declaration: Node) -> Vec<Edit> {
        let is_widened = |argument: Node| {
            let variable = argument.descendants().find_map(|it| self.scope.variable(it));
            variable.is_some_and(|it| it.declaration() == Some(declaration))
        };
        self.code.tree.edits(|call| {
            let takes_a_format = !self.is_java() && ["scanf", "printf"].contains(&call.callee());
            let format =
                call.first_argument().filter(|it| takes_a_format && !it.text().contains("%%"))?;
            let mut pieces = format.text().split('%');
            let mut text = pieces.next()?.to_owned();
            for (piece, argument) in pieces.zip(call.arguments().skip(1)) {
                let is_wider = piece.starts_with('d') && is_widened(argument);
                text.extend([if is_wider { "%ll" } else { "%" }, piece]);
            }
            (text.len() > format.text().len()).then(|| format.becomes(text))
        })
    }

    /// A product is worked out in the type of its factors, wherever it is stored.
    fn narrow_operand(&mut self, node: Node) {
        let Some(left) = node.field("left").filter(|it| Binding::of(*it) >= Binding::Sign) else {
            return;
        };
        let is_narrow =
            || self.scope.kind_of(node).is_some_and(|kind| kind == "int") && self.may_be_long(node);
        let cast = format!("({}) {}", self.long(), left.text());
        let (likelihood, text) = match node.field_text("operator") {
            "<<" if left.text() == "1" => (POSSIBLE, if self.is_java() { "1L" } else { "1LL" }),
            "*" if is_narrow() => (POSSIBLE, cast.as_str()),
            "+" if is_narrow() => (RARE, cast.as_str()),
            _ => return,
        };
        self.push(MutationKind::Widening, node, likelihood, vec![left.becomes(text)]);
    }

    /// Whether the compiler would take a 64-bit value in the place of `node`.
    fn may_be_long(&self, node: Node) -> bool {
        let takes_its_type = |around: Node| {
            let is_arithmetic = (Binding::Bits..Binding::Atom).contains(&Binding::of(around));
            let calls_maths = |it: Node| it.field_text("object") == "Math";
            (is_arithmetic && around.kind() != "cast_expression")
                || around.kind() == "parenthesized_expression"
                || calls_maths(around)
                || (around.kind() == "argument_list" && calls_maths(around.parent()))
        };
        let whole = node.ancestors().find(|it| !takes_its_type(it.parent())).unwrap_or(node);
        let (around, is_long) =
            (whole.parent(), |kind: &str| ["long", "double", "String"].contains(&kind));
        let is_stored_in_a_long = || {
            let target = around.parts().next();
            target.is_some_and(|it| {
                it == whole || self.scope.kind_of(it).is_some_and(|it| is_long(&it))
            })
        };
        match around.kind() {
            "argument_list" => is_printed(whole),
            _ if !self.is_java() => true,
            "return_statement" => whole.function().is_some_and(|it| is_long(it.field_text("type"))),
            "variable_declarator" => is_stored_in_a_long(),
            "assignment_expression" => {
                around.field_text("operator") != "=" || is_stored_in_a_long()
            }
            kind => ["binary_expression", "update_expression", "cast_expression"].contains(&kind),
        }
    }
}
