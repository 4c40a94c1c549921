//! A function's arguments as a format. Their types give the layout, so the text has only
//! constraints, in the notation of code: `1 <= k <= nums.length`.
//!
//! Behind them stands an ordinary, *flat* format with a variable for each length and each kind of
//! value. `shapes` finds those, `notation` translates constraints, and `json` translates inputs.

mod declaration;
mod json;
mod layout;
mod notation;
mod shapes;
mod strings;

use std::collections::BTreeMap;

pub(super) use self::declaration::split;
pub(crate) use self::declaration::{declaration, is_declared, learn_types};
pub(crate) use self::strings::structure_of_strings;
use crate::signature::{Signature, Type};

#[derive(Clone, Debug)]
pub(crate) struct Arguments {
    signature: Signature,
    each: Vec<Argument>,
    variables: Vec<Variable>,
    /// Other names, each with the place that it means, such as `u` for `edges[i][0]`.
    aliases: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
struct Argument {
    name: String,
    /// The type of its innermost values. Those of nodes are integers.
    item: Type,
    /// The length at each level of lists, from the outermost on. A tuple is no level.
    lengths: Vec<Count>,
    /// The variable of its values, or one for each place in a tuple.
    columns: Vec<usize>,
    is_ragged: bool,
    /// That of all its strings, if they are the rows of a grid.
    width: Option<Count>,
    /// For a tree, the variable that says which children each node has: 1 the left, 2 the right.
    children: Option<usize>,
    is_search_tree: bool,
    /// Whether each of its strings is a tuple of fields, with blanks between them.
    is_record: bool,
    /// For each column whose strings come from a list, the argument that is that list.
    picks: BTreeMap<usize, usize>,
}

/// A length, as `factor * variable + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Count {
    variable: usize,
    factor: i64,
    offset: i64,
}

#[derive(Clone, Debug)]
struct Variable {
    /// As a constraint names it, such as `grid[i][j]`.
    shown: String,
    /// The argument that first needed it.
    argument: usize,
    role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// A number on the first line: an argument, or a length.
    Head,
    /// The length of one list of many, which stands before that.
    RowLength,
    Value,
    Children,
}

/// A variable of the flat format, for a reader of statements.
pub(crate) struct FlatValue<'a> {
    pub name: String,
    pub parameter: &'a str,
    /// None for a string in a tuple or a record, which may spell a number.
    pub is_text: Option<bool>,
    /// Whether it has a line to itself, and so may hold blanks.
    pub has_a_line: bool,
    pub is_length: bool,
    /// Whether it is an integer of which an input has just one.
    pub is_single: bool,
}

/// Two capitals read as a name in every language of statements, and as no product.
fn flat_name(variable: usize) -> String {
    let letter = |nth: usize| char::from(b'A' + (nth % 26) as u8);
    format!("{}{}", letter(21 + variable / 26), letter(variable))
}

impl Count {
    fn of(variable: usize) -> Self {
        Self { variable, factor: 1, offset: 0 }
    }

    fn spelled(self, more: i64) -> String {
        let factor = if self.factor == 1 { String::new() } else { format!("{}*", self.factor) };
        let offset = Some(self.offset + more).filter(|it| *it != 0).map(|it| format!("{it:+}"));
        factor + &flat_name(self.variable) + &offset.unwrap_or_default()
    }
}

impl Argument {
    fn is_tuples(&self) -> bool {
        self.columns.len() > 1
    }

    fn has_letters(&self) -> bool {
        self.item.is_made_of_letters()
    }

    fn has_a_line_for_each_string(&self) -> bool {
        self.has_letters()
            && !self.is_tuples()
            && self.lengths.len() <= usize::from(self.item == Type::Text)
    }
}

impl Arguments {
    pub(crate) fn values(&self) -> impl Iterator<Item = FlatValue<'_>> {
        self.variables.iter().enumerate().map(|(at, variable)| {
            let argument = &self.each[variable.argument];
            let is_own = argument.columns.contains(&at);
            let has_letters = is_own && argument.has_letters() && self.list_behind(at).is_none();
            FlatValue {
                name: flat_name(at),
                parameter: &argument.name,
                is_text: (!has_letters || !argument.is_tuples()).then_some(has_letters),
                has_a_line: has_letters && argument.has_a_line_for_each_string(),
                is_length: !is_own && variable.role != Role::Children,
                is_single: variable.role == Role::Head
                    && (!is_own || argument.item == Type::Integer),
            }
        })
    }

    /// The list that a `variable` picks from.
    fn list_behind(&self, variable: usize) -> Option<&Argument> {
        let Argument { columns, picks, .. } = &self.each[self.variables[variable].argument];
        Some(&self.each[*picks.get(&columns.iter().position(|it| *it == variable)?)?])
    }

    pub(super) fn has_a_tree(&self) -> bool {
        self.each.iter().any(|it| it.children.is_some())
    }
}
