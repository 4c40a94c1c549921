//! Between `edges[i][0]` or `len(s)`, and the flat format's names.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::{Argument, Arguments, Role, flat_name};
use crate::prose::regex;
use crate::signature::Type;

const PLACE: &str =
    r"([A-Za-z_]\w*(?:\{[^{}]*\})?)((?:\[[^\[\]]*\])*)(\.length(?:\(\))?|\.size\(\)|\.val\b)?";
/// A parameter may be named `letters` or `a`. After these, such a word is prose.
const BEFORE_PROSE: [&str; 12] = [
    "English ",
    "case ",
    "the ",
    " a ",
    " an ",
    "ing ",
    "only ",
    "sts of ",
    "sist of ",
    "letters and ",
    "letters, ",
    "leading ",
];

/// A part of an argument, or its length.
pub(super) struct Place<'a> {
    pub name: &'a str,
    pub indices: Vec<&'a str>,
    pub is_length: bool,
}

impl<'a> Place<'a> {
    /// `first` is the first of the groups of [`PLACE`].
    fn from(found: &Captures<'a>, first: usize) -> Option<Self> {
        let indices = found.get(first + 1)?.as_str().split(['[', ']']).filter(|it| !it.is_empty());
        let is_length = found.get(first + 2).is_some_and(|it| it.as_str() != ".val");
        Some(Self { name: found.get(first)?.as_str(), indices: indices.collect(), is_length })
    }

    pub(super) fn whole(term: &'a str) -> Option<Self> {
        static WHOLE: LazyLock<Regex> = LazyLock::new(|| regex(&format!("^{PLACE}$")));
        Self::from(&WHOLE.captures(term)?, 1)
    }

    pub(super) fn all_in(line: &'a str) -> impl Iterator<Item = Self> {
        static ANY: LazyLock<Regex> = LazyLock::new(|| regex(&format!(r"\b{PLACE}")));
        ANY.captures_iter(line).filter_map(|found| Self::from(&found, 1))
    }
}

impl Arguments {
    /// With each length written as `.length`, and each sum as a format has it.
    pub(crate) fn usual_notation(line: &str) -> String {
        static CALL: LazyLock<Regex> = LazyLock::new(|| regex(r"\b(len|sum) ?\(([\w\[\].]+)\)"));
        let line = CALL.replace_all(line, |found: &Captures| match &found[1] {
            "len" => format!("{}.length", &found[2]),
            _ => format!("(sum of {})", &found[2]),
        });
        line.replace(".length()", ".length").replace(".size()", ".length").replace(".split()[", "[")
    }

    /// A constraint, or a sentence, in the flat format's names.
    pub(crate) fn flat(&self, line: &str) -> String {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            regex(&format!(r#"'[^' ]{{1,12}}'|"[^"]*"| matches .*| of \[.*\]|\|(\w+)\||\b{PLACE}"#))
        });
        let is_of_a_graph =
            ["a tree", "graph", "connected", "DAG"].iter().any(|it| line.contains(it));
        let flat = TOKEN.replace_all(line, |found: &Captures| {
            let whole = found.get(0).expect("it is the match");
            let (before, after) = (&line[..whole.start()], &line[whole.end()..]);
            let is_prose = |place: &Place| {
                let is_an_article =
                    place.name == "a" && (before.ends_with("is ") || before.ends_with("are "));
                let is_compared = after.trim_start().starts_with(['<', '>', '=', '!']);
                let follows_prose = BEFORE_PROSE.iter().any(|it| before.ends_with(it));
                whole.as_str() == place.name && !is_compared && (is_an_article || follows_prose)
            };
            let in_bars = found.get(1).and_then(|name| {
                let is_a_list =
                    self.argument(name.as_str()).is_some_and(|it| !it.lengths.is_empty());
                let place =
                    Place { name: name.as_str(), indices: Vec::new(), is_length: is_a_list };
                self.resolve(&place, false).map(|it| if is_a_list { it } else { format!("|{it}|") })
            });
            let place = Place::from(found, 2).filter(|it| !is_prose(it));
            let flat = in_bars.or_else(|| self.resolve(&place?, is_of_a_graph));
            flat.unwrap_or_else(|| whole.as_str().into())
        });
        // A pick is spelled as its list is, and is a place only where it is compared.
        let is_of_letters =
            ["|", "consist", " matches ", "이루어"].iter().any(|it| flat.contains(it));
        let picks = (0..self.variables.len()).filter_map(|at| Some((at, self.list_behind(at)?)));
        picks.filter(|_| is_of_letters).fold(flat.replace("==", "="), |flat, (at, list)| {
            flat.replace(&flat_name(at), &flat_name(list.columns[0]))
        })
    }

    fn argument(&self, name: &str) -> Option<&Argument> {
        self.each.iter().find(|it| it.name == name)
    }

    fn resolve(&self, place: &Place, is_of_a_graph: bool) -> Option<String> {
        if let Some(argument) = self.argument(place.name) {
            return Some(match place.is_length {
                true => self.length(argument, &place.indices),
                false => self.value(argument, &place.indices, is_of_a_graph),
            });
        } else if let Some(at) = self.variables.iter().position(|it| it.shown == place.name) {
            return Some(flat_name(at));
        } else if place.name.eq_ignore_ascii_case("node")
            && (place.is_length || place.name == "Node")
        {
            let all = self.each.iter().zip(&self.signature.parameters);
            let own = all.filter(|(_, it)| it.kind.is_made_of_nodes()).filter_map(|(it, _)| {
                let indices = vec!["i"; it.lengths.len() - 1];
                self.resolve(&Place { name: &it.name, indices, ..*place }, false)
            });
            return Some(Vec::from_iter(own).join(", ")).filter(|it| !it.is_empty());
        }
        // An alias may have an index, which a copy runs into its name.
        let name = place.name.replace(['{', '}'], "");
        let indexed = name.rsplit_once('_').or(name.split_at_checked(name.len() - 1));
        let indexed = indexed.filter(|(_, index)| index.starts_with(['i', 'j']));
        let (meant, index) =
            [(name.as_str(), "i")].into_iter().chain(indexed).find_map(|(name, index)| {
                Some((&self.aliases.iter().find(|it| it.0 == name)?.1, index))
            })?;
        let meant = meant.replacen("[i]", &format!("[{index}]"), 1);
        let own = Place::whole(&meant)?;
        self.resolve(&Place { is_length: own.is_length || place.is_length, ..own }, false)
    }

    fn length(&self, argument: &Argument, indices: &[&str]) -> String {
        let count = argument.lengths.iter().chain(&argument.width).nth(indices.len());
        match count {
            Some(count) if self.variables[count.variable].role == Role::RowLength => {
                let is_indexed = argument.lengths.len() == 2;
                flat_name(count.variable)
                    + &self.subscript(if is_indexed { indices } else { &[] }, 2)
            }
            Some(count) if count.spelled(0).len() > 2 => format!("({})", count.spelled(0)),
            Some(count) => count.spelled(0),
            None if argument.is_record && indices.len() == 1 => {
                let fields = argument.columns.iter().map(|&it| format!("|{}|", flat_name(it)));
                format!("({} + {})", Vec::from_iter(fields).join(" + "), argument.columns.len() - 1)
            }
            None if argument.is_tuples() && indices.len() == 1 => {
                argument.columns.len().to_string()
            }
            // "The size of" a number is that number.
            None if !argument.has_letters() => self.value(argument, indices, false),
            None => {
                let each = self.value(argument, indices, false);
                Vec::from_iter(each.split(", ").map(|it| format!("|{it}|"))).join(", ")
            }
        }
    }

    fn value(&self, argument: &Argument, indices: &[&str], is_of_a_graph: bool) -> String {
        let levels = argument.lengths.len();
        if !argument.is_tuples() {
            let most = levels + usize::from(argument.item == Type::Text);
            let is_whole = indices.len() >= levels && levels <= 2;
            let indices = if is_whole { &indices[..indices.len().min(most)] } else { &[] };
            return flat_name(argument.columns[0]) + &self.subscript(indices, levels);
        }
        let row = self.subscript(&indices[..indices.len().min(1)], 1);
        let columns = Vec::from_iter(argument.columns.iter().map(|&it| flat_name(it) + &row));
        match indices.get(1).map(|it| it.parse::<usize>()) {
            Some(Ok(column)) if column < columns.len() => columns[column].clone(),
            Some(_) => columns.join(", "),
            // An edge may have a weight behind its ends.
            None if is_of_a_graph => format!("({})", columns[..2].join(", ")),
            None => format!("({})", columns.join(", ")),
        }
    }

    /// Past so many `levels`, an index is a character's, and a format counts those from 1.
    fn subscript(&self, indices: &[&str], levels: usize) -> String {
        let index = |(nth, index): (usize, &&str)| {
            let flat = self.flat(index);
            let is_unknown = flat == *index && index.chars().all(char::is_alphabetic);
            match index.parse::<u32>() {
                Ok(number) => (u64::from(number) + u64::from(nth >= levels)).to_string(),
                _ if is_unknown && !["i", "j"].contains(index) => {
                    ["i", "j", "k"][nth.min(2)].into()
                }
                _ if nth >= levels && flat != *index => format!("{flat}+1"),
                _ => flat.replace(' ', ""),
            }
        };
        match Vec::from_iter(indices.iter().enumerate().map(index)).join(",") {
            none if none.is_empty() => none,
            one if one.len() == 1 => format!("_{one}"),
            all => format!("_{{{all}}}"),
        }
    }

    /// The other way round.
    pub(crate) fn shown(&self, flat: &str) -> String {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| regex(r"(\|?)\b([V-Z][A-Z])(?:_\{([^{}]*)\}|_(\w+)|\b)(\|?)( is )?"));
        let shown = NAME.replace_all(flat, |found: &Captures| {
            let at = (0..self.variables.len()).find(|&at| flat_name(at) == found[2]);
            let Some(variable) = at.map(|at| &self.variables[at]) else {
                return found[0].to_owned();
            };
            let (argument, verb) =
                (&self.each[variable.argument], found.get(6).map_or("", |it| it.as_str()));
            let subscript = found.get(3).or(found.get(4)).map(|it| self.shown(it.as_str()));
            let mut place = variable.shown.clone();
            for (index, letter) in
                subscript.iter().flat_map(|it| it.split(',')).zip(["[i]", "[j]", "[k]"])
            {
                place = match (place.rsplit_once(letter), index.trim().parse::<i64>()) {
                    (Some((before, after)), _) => format!("{before}[{}]{after}", index.trim()),
                    (None, Ok(character)) => format!("{place}[{}]", character - 1),
                    (None, _) => format!("{place}[{}]", index.trim()),
                };
            }
            let is_value = variable.role == Role::Value;
            match (&found[1], &found[5]) {
                ("|", "|") if is_value && argument.has_letters() => format!("{place}.length{verb}"),
                ("", "")
                    if is_value
                        && !verb.is_empty()
                        && subscript.is_none()
                        && !argument.is_tuples() =>
                {
                    format!("{}{verb}", argument.name)
                }
                (open, close) => format!("{open}{place}{close}{verb}"),
            }
        });
        shown.into_owned()
    }

    /// Whether a flat line or name is about what no user has a name for.
    pub(crate) fn is_hidden(&self, flat: &str) -> bool {
        self.each.iter().filter_map(|it| it.children).any(|it| flat.contains(&flat_name(it)))
    }
}
