//! Between a function's input and the flat format's.

use std::str::Split;

use serde_json::Value;

use super::{Argument, Arguments, Count, Role};
use crate::format::words;
use crate::signature::Type;
use crate::text::Text;

impl Arguments {
    /// Fails if it is not JSON of the right types and shapes.
    pub(crate) fn flatten(&self, input: &str) -> Result<String, Text> {
        let mut values = self.signature.arguments(input)?;
        self.take_apart(&mut values).map_err(words::breaks)?;
        let mut flat = Flattener {
            arguments: self,
            head: vec![None; self.variables.len()],
            body: String::new(),
        };
        // A length is held against the argument that gives it, so those come first.
        let mut all = Vec::from_iter(self.each.iter().zip(&values));
        all.sort_by_key(|(argument, _)| self.variables[argument.columns[0]].role != Role::Head);
        for (argument, value) in all {
            flat.add(argument, value, 0).ok_or_else(|| {
                let shapes = self.shapes().into_iter().filter(|it| it.starts_with(&argument.name));
                let shapes = shapes.reduce(|all, next| format!("{all}; {next}"));
                words::breaks(
                    shapes.unwrap_or(format!("{0}[i].length == {0}[0].length", argument.name)),
                )
            })?;
        }
        // The rows of an empty table may have any length.
        let head = Vec::from_iter(self.head().map(|at| flat.head[at].as_deref().unwrap_or("1")));
        Ok(if head.is_empty() { flat.body } else { head.join(" ") + "\n" + &flat.body })
    }

    /// `flat` is an input of the flat format.
    pub(in crate::format) fn json(&self, flat: &str) -> String {
        let mut reader = Reader { lines: flat.split('\n'), head: vec![""; self.variables.len()] };
        if self.head().next().is_some() {
            let line = reader.line();
            self.head().zip(line.split(' ')).for_each(|(at, token)| reader.head[at] = token);
        }
        self.put_together(self.each.iter().map(|it| reader.value(it, 0) + "\n").collect())
    }
}

struct Flattener<'a> {
    arguments: &'a Arguments,
    head: Vec<Option<String>>,
    body: String,
}

impl Flattener<'_> {
    fn add(&mut self, argument: &Argument, value: &Value, level: usize) -> Option<()> {
        let Some(&count) = argument.lengths.get(level) else {
            return self.add_line(argument, value);
        };
        let items = value.as_array()?;
        if argument.children.is_some() {
            return self.add_tree(argument, items);
        }
        let is_a_row = level + 1 == argument.lengths.len()
            && !(argument.is_tuples() || argument.has_a_line_for_each_string());
        let own = self.arguments.variables[count.variable].role == Role::RowLength;
        let length = if own {
            Some(items.len().to_string())
        } else {
            self.bind(count, items.len()).map(|()| None)?
        };
        if is_a_row {
            self.push(length.into_iter().chain(items.iter().map(token)));
            return Some(());
        }
        length.into_iter().for_each(|length| self.push([length]));
        items.iter().try_for_each(|item| self.add(argument, item, level + 1))
    }

    /// A tuple, a string, or a number of the first line.
    fn add_line(&mut self, argument: &Argument, value: &Value) -> Option<()> {
        match value {
            Value::Array(items) if items.len() != argument.columns.len() => return None,
            Value::Array(items) => self.push(items.iter().map(token)),
            Value::String(text) => {
                argument.width.map_or(Some(()), |width| self.bind(width, text.chars().count()))?;
                self.push([text.clone()])
            }
            number => self.head[argument.columns[0]] = Some(token(number)),
        }
        Some(())
    }

    fn add_tree(&mut self, argument: &Argument, items: &[Value]) -> Option<()> {
        let values = Vec::from_iter(items.iter().filter_map(Value::as_i64));
        let has = |place: usize| usize::from(items.get(place).is_some_and(Value::is_i64));
        let children =
            Vec::from_iter((0..values.len()).map(|it| has(2 * it + 1) + 2 * has(2 * it + 2)));
        let is_sorted = || in_order(&links(&children)).into_iter().map(|it| values[it]).is_sorted();
        (!argument.is_search_tree || is_sorted()).then_some(())?;
        self.push(values.iter().map(i64::to_string));
        self.push(children.iter().map(usize::to_string));
        self.bind(argument.lengths[0], values.len())
    }

    /// None if the length is not what the head says.
    fn bind(&mut self, Count { variable, factor, offset }: Count, length: usize) -> Option<()> {
        let scaled = Some(length as i64 - offset).filter(|it| it % factor == 0)?;
        let value = (scaled / factor).to_string();
        (*self.head[variable].get_or_insert_with(|| value.clone()) == value).then_some(())
    }

    fn push(&mut self, tokens: impl IntoIterator<Item = String>) {
        self.body += &Vec::from_iter(tokens).join(" ");
        self.body.push('\n');
    }
}

fn token(value: &Value) -> String {
    match value {
        Value::Bool(truth) => u8::from(*truth).to_string(),
        Value::String(text) => text.clone(),
        // Without an exponent.
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        other => other.to_string(),
    }
}

struct Reader<'a> {
    lines: Split<'a, char>,
    head: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn line(&mut self) -> &'a str {
        self.lines.next().unwrap_or_default()
    }

    fn value(&mut self, argument: &Argument, level: usize) -> String {
        let levels = argument.lengths.len();
        let has_own_length = level > 0 && (argument.is_ragged || levels > 2);
        let row = |line: &str, skipped| {
            let tokens = line.split(' ').filter(|it| !it.is_empty()).skip(skipped);
            list(tokens.map(|token| scalar(token, &argument.item)))
        };
        match argument.lengths.get(level) {
            None if argument.is_tuples() => row(self.line(), 0),
            None if argument.has_letters() => scalar(self.line(), &argument.item),
            None => scalar(self.head[argument.columns[0]], &argument.item),
            Some(_) if argument.children.is_some() => {
                tree(self.line(), self.line(), argument.is_search_tree)
            }
            Some(_)
                if level + 1 == levels
                    && !(argument.is_tuples() || argument.has_a_line_for_each_string()) =>
            {
                row(self.line(), usize::from(has_own_length))
            }
            Some(&Count { variable, factor, offset }) => {
                let number = if has_own_length { self.line() } else { self.head[variable] };
                let length = number.parse::<i64>().unwrap_or(0) * factor + offset;
                list((0..length).map(|_| self.value(argument, level + 1)))
            }
        }
    }
}

fn scalar(token: &str, kind: &Type) -> String {
    match kind {
        Type::Boolean => (token == "1").to_string(),
        Type::Text | Type::Character => Value::from(token).to_string(),
        Type::Decimal if !token.contains('.') => format!("{token}.0"),
        _ => token.into(),
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    let mut text = String::from("[");
    for item in items {
        text.extend([if text.len() > 1 { "," } else { "" }, &item]);
    }
    text + "]"
}

fn tree(values: &str, children: &str, is_search_tree: bool) -> String {
    let mut values = Vec::<i64>::from_iter(values.split(' ').filter_map(|it| it.parse().ok()));
    let links = links(&Vec::from_iter(children.split(' ').filter_map(|it| it.parse().ok())));
    if is_search_tree {
        let mut sorted = values.clone();
        sorted.sort_unstable();
        in_order(&links).into_iter().zip(sorted).for_each(|(node, value)| values[node] = value);
    }
    let mut places =
        Vec::from_iter([(!values.is_empty()).then_some(0)].into_iter().chain(links.concat()));
    while places.pop_if(|it| it.is_none()).is_some() {}
    list(places.into_iter().map(|node| node.map_or("null".into(), |node| values[node].to_string())))
}

/// Each node's two children, level by level. Any list of wishes gives a tree of all the nodes.
fn links(children: &[usize]) -> Vec<[Option<usize>; 2]> {
    let mut next = 1;
    let link = |(node, &wish): (usize, &usize)| {
        let wish = if wish == 0 && node + 1 == next { 1 } else { wish };
        [1, 2].map(|side| {
            (wish & side != 0 && next < children.len()).then(|| {
                next += 1;
                next - 1
            })
        })
    };
    children.iter().enumerate().map(link).collect()
}

fn in_order(links: &[[Option<usize>; 2]]) -> Vec<usize> {
    let (mut order, mut path, mut next) =
        (Vec::new(), Vec::new(), (!links.is_empty()).then_some(0));
    loop {
        path.extend(std::iter::successors(next, |&node: &usize| links[node][0]));
        let Some(node) = path.pop() else { return order };
        order.push(node);
        next = links[node][1];
    }
}
