//! Facts in plain notation, which reads back as the same facts.

use std::fmt::{self, Display, Formatter};

use super::tokens::RELATIONS;
use super::{Atom, Condition, Extent, Fact, GraphKind, Name, Noun, Term};
use crate::format::expr::{Binary, Expr, Relation, Unary};

fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn quoted(word: &str) -> String {
    if word.contains('\'') { format!("\"{word}\"") } else { format!("'{word}'") }
}

/// Sorted characters as a class like `[0-9a-f]`.
pub(crate) fn class(alphabet: &[char]) -> String {
    let escaped = |letter: char| {
        if "\\[]^-&~".contains(letter) { format!("\\{letter}") } else { letter.to_string() }
    };
    let runs =
        alphabet.chunk_by(|&one, &next| u32::from(one) + 1 == u32::from(next)).map(
            |run| match run {
                [first, _, .., last] => format!("{}-{}", escaped(*first), escaped(*last)),
                _ => run.iter().copied().map(escaped).collect(),
            },
        );
    format!("[{}]", runs.collect::<String>())
}

impl Display for Relation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let signs = RELATIONS.iter().filter(|(_, relation)| relation == self);
        out.write_str(signs.min_by_key(|(sign, _)| sign.len()).map_or("", |(sign, _)| sign))
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match joined(&self.indices, ",") {
            indices if indices.is_empty() => write!(out, "{}", self.base),
            indices if indices.len() == 1 => write!(out, "{}_{indices}", self.base),
            indices => write!(out, "{}_{{{indices}}}", self.base),
        }
    }
}

impl Term {
    /// How tightly it binds.
    fn rank(&self) -> u8 {
        match self {
            Self::Leaf(Atom::Sum(..)) => 0,
            Self::Binary(Binary::Add | Binary::Subtract, ..) => 1,
            Self::Binary(Binary::Multiply | Binary::Divide | Binary::Remainder, ..) => 2,
            Self::Unary(Unary::Negate, _) => 3,
            Self::Number(number) if *number < 0.into() => 3,
            Self::Binary(Binary::Power, ..) => 4,
            _ => 5,
        }
    }

    fn operand(&self, rank: u8) -> String {
        if self.rank() < rank { format!("({self})") } else { self.to_string() }
    }
}

impl Display for Term {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Leaf(Atom::Name(name)) => write!(out, "{name}"),
            Self::Leaf(Atom::Decimal(text)) => write!(out, "{text}"),
            Self::Leaf(Atom::Quote(word)) => write!(out, "{}", quoted(word)),
            Self::Leaf(Atom::Sum(term, Extent::Input)) => write!(out, "sum of {term}"),
            Self::Leaf(Atom::Sum(term, extent)) => write!(out, "sum of {term}{extent}"),
            Self::Leaf(Atom::Index(_)) => write!(out, "i"),
            Self::Unary(Unary::Negate, inner) => write!(out, "-{}", inner.operand(2)),
            Self::Unary(Unary::Floor, inner) => write!(out, "floor({inner})"),
            Self::Unary(Unary::Ceiling, inner) => write!(out, "ceil({inner})"),
            Self::Unary(_, inner) => write!(out, "|{inner}|"),
            Self::Binary(Binary::Min, left, right) => write!(out, "min({left}, {right})"),
            Self::Binary(Binary::Max, left, right) => write!(out, "max({left}, {right})"),
            Self::Binary(Binary::Add, left, _) if self.split().1 < 0 => {
                write!(out, "{}{}", left.operand(1), self.split().1)
            }
            Self::Binary(Binary::Power, left, right) => {
                write!(out, "{}^{}", left.operand(5), right.operand(5))
            }
            Self::Binary(operator, left, right) => {
                let sign = match operator {
                    Binary::Add => "+",
                    Binary::Subtract => "-",
                    Binary::Multiply => "*",
                    Binary::Divide => "/",
                    _ => " % ",
                };
                write!(out, "{}{sign}{}", left.operand(self.rank()), right.operand(self.rank() + 1))
            }
        }
    }
}

impl Display for Extent {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(if *self == Self::Row { " per row" } else { " per case" })
    }
}

impl Display for Condition {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Chain(lists, relations) => {
                write!(out, "{}", joined(&lists[0], ", "))?;
                relations.iter().zip(&lists[1..]).try_for_each(|(relation, list)| {
                    write!(out, " {relation} {}", joined(list, ", "))
                })
            }
            Self::OneOf(Expr::Leaf(Atom::Name(name)), values) => {
                write!(out, "{name} in {{{}}}", joined(values, ", "))
            }
            Self::OneOf(term, values) => write!(out, "{term} is {}", joined(values, " or ")),
            Self::Prime(term) => write!(out, "{term} is prime"),
            Self::Any(any) => write!(out, "{}", joined(any, " or ")),
        }
    }
}

impl Display for Fact {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Holds(condition, guards) if guards.is_empty() => write!(out, "{condition}"),
            Self::Holds(condition, guards) => {
                write!(out, "{condition} ({})", joined(guards, " and "))
            }
            Self::Distinct(members, extent) => {
                let member = |names: &Vec<Name>| {
                    if let [name] = &names[..] {
                        name.to_string()
                    } else {
                        format!("({})", joined(names, ", "))
                    }
                };
                let verb = if members.len() == 1 { "is" } else { "are" };
                write!(
                    out,
                    "{} {verb} distinct{}",
                    joined(members.iter().map(member), ", "),
                    joined(extent, "")
                )
            }
            Self::Order(name, relation) => {
                let order = match relation {
                    Relation::Less => "increasing",
                    Relation::Greater => "decreasing",
                    Relation::AtLeast => "non-increasing",
                    _ => "sorted",
                };
                write!(out, "{name} is {order}")
            }
            Self::Permutation(name) => write!(out, "{name} is a permutation"),
            Self::Count { name, word, relation, amount, extent } => {
                let how = match relation {
                    Relation::Equal => "exactly",
                    Relation::AtLeast => "at least",
                    _ => "at most",
                };
                let extent = joined((*extent == Extent::Row).then_some(extent), "");
                write!(out, "{name} has {how} {amount} {}{extent}", quoted(word))
            }
            Self::Graph { ends: [from, to], kind, .. } => {
                let kind = match kind {
                    GraphKind::Tree => "a tree",
                    GraphKind::Simple => "a simple graph",
                    GraphKind::Connected => "connected",
                    GraphKind::Acyclic => "a DAG",
                };
                write!(out, "({from}, {to}) is {kind}")
            }
            Self::Alphabet(name, alphabet) => write!(out, "{name} consists of {}", class(alphabet)),
            Self::Matches(name, pattern) => write!(out, "{name} matches {pattern}"),
            Self::Decimals { name, places, exactly: true } => {
                write!(out, "{name} has {places} decimals")
            }
            Self::Decimals { name, places, .. } => {
                write!(out, "{name} has at most {places} decimals")
            }
            Self::Spaces(name, spaced) => {
                write!(out, "{name} has {}spaces", if *spaced { "" } else { "no " })
            }
            Self::Is(name, Noun::Integer) => write!(out, "{name} is an integer"),
            Self::Is(name, Noun::Real) => write!(out, "{name} is a real number"),
            Self::Is(name, Noun::String) => write!(out, "{name} is a string"),
        }
    }
}
