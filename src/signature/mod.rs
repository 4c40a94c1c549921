//! What a function takes and returns. Its input is one JSON value for each argument, a line each.
//! Nothing here touches a file or a process.

mod kind;

use std::fmt;

use serde_json::Value;

pub(crate) use self::kind::Type;
use crate::text::{Text, catalogue};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub name: String,
    pub kind: Type,
}

impl Signature {
    /// Of `int[] nums, int k`.
    pub(crate) fn parse(list: &str) -> Option<Self> {
        let parameter = |text: &str| {
            let (kind, name) = text.trim().rsplit_once(char::is_whitespace)?;
            let kind =
                Some(Type::parse(kind)).filter(|it| it.is_known() && *it != Type::Nothing)?;
            Some(Parameter { name: name.into(), kind })
        };
        let parameters = list.split(',').map(parameter).collect::<Option<_>>()?;
        Some(Self { parameters, result: Type::Unknown })
    }

    pub(crate) fn is_known(&self) -> bool {
        self.parameters.iter().all(|it| it.kind.is_known())
    }

    /// Takes what another account of the same function knows better. The names stay.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        for (own, other) in self.parameters.iter_mut().zip(&other.parameters) {
            own.kind.refine(&other.kind);
        }
        self.result.refine(&other.result);
    }

    pub(crate) fn learn_from_sample(&mut self, input: &str, answer: Option<&str>) {
        let kind = |text| serde_json::from_str(text).map_or(Type::Unknown, |it| Type::of(&it));
        for (own, (_, line)) in self.parameters.iter_mut().zip(numbered_lines(input)) {
            own.kind.refine(&kind(line));
        }
        self.result.refine(&answer.map_or(Type::Unknown, kind));
    }

    /// JSON shows nodes as lists, and only their usual names then tell them from those.
    pub(crate) fn learn_nodes_by_name(&mut self) {
        for Parameter { name, kind } in &mut self.parameters {
            match name.to_lowercase() {
                name if name.contains("root") => kind.refine(&Type::Tree),
                name if name.starts_with("head") => kind.refine(&Type::LinkedList),
                _ => {}
            }
        }
    }

    /// What is still unknown is taken for integers.
    pub(crate) fn settled(mut self) -> Self {
        for Parameter { kind, .. } in &mut self.parameters {
            kind.refine(&Type::Integer.in_lists(kind.depth()));
        }
        self
    }

    /// The place of the argument that shows what a function did, if that returns nothing.
    pub(crate) fn changed_argument(&self) -> Option<usize> {
        self.parameters.iter().position(|it| it.kind.depth() > 0 || it.kind.is_made_of_nodes())
    }

    /// The arguments in an input, or why it is none.
    pub(crate) fn arguments(&self, input: &str) -> Result<Vec<Value>, Text> {
        let lines = Vec::from_iter(numbered_lines(input));
        if lines.len() != self.parameters.len() {
            return Err(other_count(self, lines.len()));
        }
        let argument = |(Parameter { name, kind }, (number, line)): (&Parameter, (usize, &str))| {
            let value = serde_json::from_str(line).ok().filter(|value| kind.admits(value));
            value.ok_or_else(|| other_type(number, name, kind, kind.example()))
        };
        self.parameters.iter().zip(lines).map(argument).collect()
    }
}

fn numbered_lines(input: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(input.lines()).filter(|(_, line)| !line.trim_ascii().is_empty())
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let each = self.parameters.iter().map(|it| format!("{} {}", it.kind, it.name));
        out.write_str(&Vec::from_iter(each).join(", "))
    }
}

catalogue! {
    other_count(parameters, lines) =>
        "expected a line of JSON for each of ({parameters}), but the number of lines is {lines}",
        "인자({parameters})마다 JSON 값이 한 줄씩 있어야 하는데 {lines}줄이 있습니다";
    other_type(line, name, kind, example) =>
        "line {line}: expected {name} as JSON of the type {kind}, such as {example}",
        "{line}번째 줄: {name} 값은 {kind} 타입의 JSON이어야 합니다(예: {example})";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    #[test]
    fn an_input_has_a_value_of_the_right_type_on_each_line() {
        let signature = Signature::parse("char[] row, TreeNode\u{a0}root, double x").unwrap();
        let objection =
            |input| signature.arguments(input).err().map(|why| why.get(Lang::English).to_owned());
        assert_eq!(objection("[\"a\"]\r\n\r\n[1, null, 2]\n3"), None);
        assert!(objection("[\"ab\"]\n[]\n3").unwrap().starts_with("line 1: expected row"));
        assert!(objection("[]\n[]\nx = 3").unwrap().starts_with("line 3: expected x"));
        assert!(objection("[]\n[]").unwrap().ends_with("is 2"));
    }
}
