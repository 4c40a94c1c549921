//! The flat format's layout, and the constraints that the types imply.

use super::{Argument, Arguments, Count, Role, flat_name};
use crate::signature::Type;

impl Arguments {
    pub(super) fn head(&self) -> impl Iterator<Item = usize> {
        (0..self.variables.len()).filter(|&at| self.variables[at].role == Role::Head)
    }

    /// Indices begin at 0, as they do in code.
    pub(crate) fn layout(&self) -> Vec<String> {
        let head = Vec::from_iter(self.head().map(flat_name)).join(" ");
        let mut lines = Vec::from_iter(Some(head).filter(|it| !it.is_empty()));
        for argument in &self.each {
            lines.extend(argument.layout(&argument.lengths));
            lines.extend(argument.children.map(|it| row(it, "", argument.lengths[0].spelled(-1))));
        }
        lines
    }

    pub(crate) fn implied(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for argument in &self.each {
            for name in argument.columns.iter().map(|&it| flat_name(it)) {
                match (&argument.item, argument.width) {
                    (Type::Boolean, _) => lines.push(format!("0 <= {name} <= 1")),
                    // A cell of a grid is one character anyway.
                    (Type::Character, _) if argument.lengths.len() > 1 => {}
                    (Type::Character, _) => lines.push(format!("|{name}| = 1")),
                    (_, Some(width)) => lines.push(format!("|{name}| = {}", width.spelled(0))),
                    _ if argument.is_search_tree => lines.push(format!("{name} is distinct")),
                    _ => {}
                }
            }
            lines.extend(argument.children.map(|it| format!("0 <= {} <= 3", flat_name(it))));
            for (&column, &list) in &argument.picks {
                let (place, list) = (flat_name(argument.columns[column]), &self.each[list]);
                lines.push(format!("0 <= {place} < {}", list.lengths[0].spelled(0)));
                // Or else two places would be one string.
                let distinct = format!("{} is distinct", flat_name(list.columns[0]));
                lines.extend(Some(distinct).filter(|it| !lines.contains(it)));
            }
        }
        lines
    }

    /// All that must stand beside the user's flat `lines`.
    pub(in crate::format) fn own_lines(&self, lines: &[String]) -> Vec<String> {
        // A choice among characters has no length.
        let is_a_choice = |name: &str| {
            lines
                .iter()
                .any(|it| it.contains(name) && it.contains(['\'', '"']) && !it.contains(" of ["))
        };
        let mut implied = self.implied();
        implied.retain(|line| !line.strip_suffix("| = 1").is_some_and(|it| is_a_choice(&it[1..])));
        [self.layout(), implied, self.usual_places(lines)].concat()
    }

    /// For the decimals of which the `lines` do not say how many places they have.
    fn usual_places(&self, lines: &[String]) -> Vec<String> {
        let decimals = self.each.iter().filter(|it| it.item == Type::Decimal);
        let is_told =
            |name: &String| lines.iter().any(|it| it.contains(name) && it.contains("decimal"));
        let names = decimals.flat_map(|it| &it.columns).map(|&it| flat_name(it));
        names
            .filter(|it| !is_told(it))
            .map(|name| format!("{name} has at most 5 decimals"))
            .collect()
    }
}

impl Argument {
    /// Of the levels that have these `lengths`.
    fn layout(&self, lengths: &[Count]) -> Vec<String> {
        let value = self.columns[0];
        let down = |count: &Count, line: &dyn Fn(&str) -> String| {
            vec![line("0"), "...".into(), line(&count.spelled(-1))]
        };
        match lengths {
            [] => Vec::from_iter(self.has_letters().then(|| flat_name(value))),
            [count] if self.is_tuples() || self.has_a_line_for_each_string() => {
                down(count, &|index| {
                    let each =
                        self.columns.iter().map(|&it| format!("{}_{{{index}}}", flat_name(it)));
                    Vec::from_iter(each).join(" ")
                })
            }
            [count] => vec![row(value, "", count.spelled(-1))],
            [count, own] if self.is_ragged || self.lengths.len() > 2 => down(count, &|index| {
                let own = format!("{}_{{{index}}}", flat_name(own.variable));
                format!("{own} {}", row(value, &format!("{index},"), format!("{own}-1")))
            }),
            [count, width] => {
                down(count, &|index| row(value, &format!("{index},"), width.spelled(-1)))
            }
            [count, inner @ ..] => {
                let body = [inner[0].spelled(0)].into_iter().chain(self.layout(inner));
                let header = format!("{} times:", count.spelled(0));
                [header].into_iter().chain(body.map(|line| format!("  {line}"))).collect()
            }
        }
    }
}

fn row(variable: usize, outer: &str, last: String) -> String {
    format!("{0}_{{{outer}0}} ... {0}_{{{outer}{last}}}", flat_name(variable))
}
