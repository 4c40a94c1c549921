//! What the grammars have in common: numbers, calls, and variables that get a value.

use super::tree::Node;

const ASSIGNMENTS: [(&str, &str); 8] = [
    ("assignment", "left"),
    ("assignment_expression", "left"),
    ("init_declarator", "declarator"),
    ("array_declarator", "declarator"),
    ("declaration", "declarator"),
    ("variable_declarator", "name"),
    ("let_declaration", "pattern"),
    ("preproc_def", "name"),
];

impl<'a> Node<'a> {
    fn is_number(self) -> bool {
        self.word()
            .trim_start_matches(['-', '+', '.'])
            .starts_with(|first: char| first.is_ascii_digit())
    }

    pub(super) fn is_decimal(self) -> bool {
        self.is_number()
            && self.word().contains(['.', 'e', 'E'])
            && !self.word().contains(['x', 'X'])
    }

    /// Of `1_000`, `5LL`, `0x3f` or `1e9`.
    pub(crate) fn integer(self) -> Option<i128> {
        let digits =
            self.is_number().then(|| self.word().replace(['_', '\''], "").to_lowercase())?;
        let digits = digits.trim_end_matches(['l', 'u']);
        match (digits.strip_prefix("0x"), digits.split_once('e')) {
            (Some(hexadecimal), _) => i128::from_str_radix(hexadecimal, 16).ok(),
            (_, Some((factor, power))) => {
                10i128.checked_pow(power.parse().ok()?)?.checked_mul(factor.parse().ok()?)
            }
            _ => digits.parse().ok(),
        }
    }

    /// The value of an integer or a power, as in `7`, `10**9` or `1<<30`; but not of a power's parts.
    pub(super) fn constant(self) -> Option<i128> {
        self.power().or(self.integer()).filter(|_| self.parent().power().is_none())
    }

    fn power(self) -> Option<i128> {
        let operator = self.children().nth(1).filter(|_| self.kind().starts_with("binary"))?;
        let power = self.field("right")?.integer()?.try_into().ok()?;
        match (self.field("left")?.integer()?, operator.word()) {
            (base, "**") => Some(base.saturating_pow(power)),
            (1, "<<") => Some(2i128.saturating_pow(power)),
            _ => None,
        }
    }

    /// The function's own name, without its object or namespace, if this is a call.
    pub(super) fn callee(self) -> &'a str {
        let role = if self.kind() == "method_invocation" { "name" } else { "function" };
        let name = self.field_text(role).split('<').next().unwrap_or_default();
        name.rsplit(['.', ':', '>']).next().unwrap_or_default()
    }

    pub(super) fn arguments(self) -> impl Iterator<Item = Self> {
        self.field("arguments").into_iter().flat_map(Self::parts)
    }

    pub(super) fn first_argument(self) -> Option<Self> {
        self.arguments().next()
    }

    /// The call that has this as an argument.
    pub(super) fn call(self) -> Option<Self> {
        (self.parent().kind() == "argument_list").then(|| self.parent().parent())
    }

    /// A string that is compared, assigned or listed; not a pattern, a name or a message in a call.
    pub(crate) fn is_data(self) -> bool {
        self.call().is_none()
            && !["concatenated_string", "preproc_include"].contains(&self.parent().kind())
    }

    /// The variable whose declaration or assignment this is a part of.
    pub(crate) fn owner(self) -> Option<&'a str> {
        let target = self.ancestors().find_map(|node| {
            node.field(ASSIGNMENTS.iter().find(|(kind, _)| *kind == node.kind())?.1)
        })?;
        Some(target.descendants().find(|node| node.kind() == "identifier")?.text())
    }

    /// Whether a variable or a list starts with this value, give or take a sign or a little more.
    pub(super) fn is_start_value(self) -> bool {
        let is_as_good = |node: &Self| {
            let (parent, kind) = (node.parent(), node.parent().kind());
            kind.starts_with("unary")
                || ["parenthesized_expression", "cast_expression"].contains(&kind)
                || (node.role() == "left" && ["+", "-"].contains(&parent.field_text("operator")))
        };
        let Some(value) = self.ancestors().find(|node| !is_as_good(node)) else { return false };
        let parent = value.parent();
        let is_assigned = parent.children().any(|child| child.word() == "=");
        let is_filler = value.call().is_some_and(|call| call.callee() != "range")
            && parent.parts().next().is_some_and(|first| first.range() != value.range());
        is_assigned
            || is_filler
            || value.is_inside(&["preproc_def"])
            || (parent.kind() == "list" && parent.parent().field_text("operator") == "*")
    }

    /// Whether it serves as a modulus, a factor or a loop's end.
    pub(super) fn is_measure(self) -> bool {
        (self.role() == "right" && ["%", "%=", "*"].contains(&self.parent().field_text("operator")))
            || self.call().is_some_and(|call| call.callee() == "range")
    }
}
