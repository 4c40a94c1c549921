//! The constraints that decide a layout: which lengths are one and the same, and which lists are tuples.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::notation::Place;
use super::{Argument, Arguments, Count, Role, Variable};
use crate::prose::regex;
use crate::signature::{Parameter, Signature, Type};

pub(super) const VARIES: &str = "[i].length varies";
pub(super) const SPLIT: &str = ".split()";
pub(super) const SEARCH_TREE: &str = " is a binary search tree";
pub(super) const TUPLES: std::ops::RangeInclusive<usize> = 2..=8;
const MOST_VARIABLES: usize = 100;

/// An argument, and a level of its lists. The rows of a grid of strings count as one more.
type Slot = (usize, usize);

struct Shaper {
    arguments: Arguments,
    depths: Vec<usize>,
    /// Of each argument's tuples; 1 if it has none.
    widths: Vec<usize>,
    counts: BTreeMap<Slot, Count>,
}

impl Arguments {
    /// Takes from the `lines` what they say of shapes, which may leave some empty. None for types
    /// that no layout holds.
    pub(crate) fn new(signature: &Signature, lines: &mut [String]) -> Option<Self> {
        let each = signature.parameters.iter().map(argument).collect::<Option<Vec<_>>>()?;
        let depth = |it: &Parameter| it.kind.depth() + usize::from(it.kind.is_made_of_nodes());
        let depths = Vec::from_iter(signature.parameters.iter().map(depth));
        let (variables, aliases, widths) = (Vec::new(), Vec::new(), vec![1; each.len()]);
        let arguments = Self { signature: signature.clone(), each, variables, aliases };
        let mut shaper = Shaper { arguments, depths, widths, counts: BTreeMap::new() };
        for at in 0..shaper.depths.len() {
            if shaper.depths[at] == 0 && !shaper.arguments.each[at].has_letters() {
                let name = shaper.arguments.each[at].name.clone();
                shaper.arguments.each[at].columns = vec![shaper.add(name, at, Role::Head)];
            }
        }
        for take in [Shaper::take_shape, Shaper::take_pick] {
            let taken =
                lines.iter_mut().filter(|it| take(&mut shaper, it.trim_end_matches('.')).is_some());
            taken.for_each(String::clear);
        }
        lines.iter_mut().for_each(|line| shaper.take_equalities(line));
        (0..shaper.depths.len()).for_each(|at| shaper.complete(at));
        Some(shaper.arguments).filter(|it| (1..=MOST_VARIABLES).contains(&it.variables.len()))
    }

    /// Lines that would give the same shapes again.
    pub(crate) fn shapes(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for argument @ Argument { name, .. } in &self.each {
            for (level, count) in argument.lengths.iter().chain(&argument.width).enumerate() {
                let (place, shown) = (length_at(name, level), self.shown(&count.spelled(0)));
                lines.extend((place != shown).then(|| format!("{place} == {shown}")));
            }
            let split = if argument.is_record { SPLIT } else { "" };
            let tuples = format!("{name}[i]{split}.length == {}", argument.columns.len());
            lines.extend(argument.is_tuples().then_some(tuples));
            lines.extend(argument.picks.keys().map(|&column| self.pick(argument, column)));
            lines.extend(argument.is_ragged.then(|| format!("{name}{VARIES}")));
            lines.extend(argument.is_search_tree.then(|| format!("{name}{SEARCH_TREE}")));
        }
        lines
    }
}

fn argument(Parameter { name, kind }: &Parameter) -> Option<Argument> {
    let item = match kind.innermost() {
        Type::Tree if kind.depth() > 0 => return None,
        Type::Tree | Type::LinkedList => Type::Integer,
        item => item.clone(),
    };
    let is_ragged = kind.depth() > 0 && kind.is_made_of_nodes();
    Some(Argument { name: name.clone(), item, is_ragged, ..Argument::default() })
}

pub(super) fn running(name: &str, levels: usize) -> String {
    let indices = ["[i]", "[j]", "[k]"].into_iter().chain(std::iter::repeat("[l]"));
    name.to_owned() + &String::from_iter(indices.take(levels))
}

fn length_at(name: &str, level: usize) -> String {
    running(name, level) + ".length"
}

impl Shaper {
    fn add(&mut self, shown: String, argument: usize, role: Role) -> usize {
        self.arguments.variables.push(Variable { shown, argument, role });
        self.arguments.variables.len() - 1
    }

    /// None unless the whole line is about a shape.
    fn take_shape(&mut self, line: &str) -> Option<()> {
        static TUPLE: LazyLock<Regex> = LazyLock::new(|| {
            regex(r"^(\w+)\[\w+\](?:\.split\(\))?(?: ?==? ?\[(.*)\]|\.length ?==? ?(\d))$")
        });
        let find = |name: &str| self.arguments.each.iter().position(|it| it.name == name);
        if let Some(at) = line.strip_suffix(VARIES).and_then(find) {
            self.arguments.each[at].is_ragged = self.depths[at] > 1;
        } else if let Some(at) = line.strip_suffix(SEARCH_TREE).and_then(find) {
            (self.arguments.signature.parameters[at].kind == Type::Tree).then_some(())?;
            self.arguments.each[at].is_search_tree = true;
        } else {
            let found = TUPLE.captures(line)?;
            let is_record = line.contains(SPLIT);
            let fits =
                |&at: &usize| if is_record { self.is_strings(at) } else { self.depths[at] == 2 };
            let at = find(&found[1]).filter(fits)?;
            let names = Vec::from_iter(found.get(2).iter().flat_map(|it| it.as_str().split(',')));
            let width = found.get(3).map_or(Some(names.len()), |it| it.as_str().parse().ok())?;
            let Argument { item, is_ragged, .. } = &self.arguments.each[at];
            (TUPLES.contains(&width) && *item != Type::Character && !is_ragged).then_some(())?;
            [1, width].contains(&self.widths[at]).then(|| self.widths[at] = width)?;
            self.arguments.each[at].is_record = is_record;
            for (nth, name) in names.into_iter().enumerate() {
                let name = name.replace(['{', '}', ' '], "");
                let name = name.strip_suffix("_i").unwrap_or(&name);
                self.arguments.aliases.push((name.into(), format!("{}[i][{nth}]", &found[1])));
            }
        }
        Some(())
    }

    fn is_strings(&self, at: usize) -> bool {
        self.depths[at] == 1 && self.arguments.each[at].item == Type::Text
    }

    /// As in `report[i][0] in names`, where the list is an earlier argument of plain strings.
    fn take_pick(&mut self, line: &str) -> Option<()> {
        let (place, list) = line.split_once(" in ")?;
        let Arguments { each, aliases, .. } = &self.arguments;
        let place =
            Place::whole(aliases.iter().find(|it| it.0 == place).map_or(place, |it| &it.1))?;
        let find = |name: &str| each.iter().position(|it| it.name == name);
        let is_plain = |&it: &usize| !each[it].is_record && each[it].picks.is_empty();
        let list = find(list).filter(|&it| self.is_strings(it)).filter(is_plain)?;
        let is_picked_from = |at| each.iter().any(|it| it.picks.values().any(|it| *it == at));
        let at = find(place.name)
            .filter(|&it| it > list && each[it].item == Type::Text && !is_picked_from(it))?;
        let columns = match place.indices.get(1).and_then(|it| it.parse::<usize>().ok()) {
            Some(column) => Some(column..column + 1)
                .filter(|_| (2.max(column + 1)..).contains(&self.widths[at]))?,
            None => 0..self.widths[at],
        };
        (!place.is_length)
            .then(|| self.arguments.each[at].picks.extend(columns.map(|it| (it, list))))
    }

    /// In a chain such as `2 <= n == a.length == b.length`, terms that become one are written once.
    fn take_equalities(&mut self, line: &mut String) {
        static SIGN: LazyLock<Regex> = LazyLock::new(|| regex(r"<=|>=|!=|<|>"));
        let chain = line.trim_end_matches('.');
        let signs = Vec::from_iter(SIGN.find_iter(chain).map(|it| it.as_str()));
        let groups = SIGN.split(chain).map(|group| {
            Vec::from_iter(group.split('=').map(str::trim).filter(|it| !it.is_empty()))
        });
        let (mut groups, mut has_changed) = (Vec::from_iter(groups), false);
        for terms in groups.iter_mut().filter(|terms| terms.len() > 1) {
            let before = terms.len();
            self.unite(terms);
            has_changed |= terms.len() < before;
        }
        if has_changed {
            let is_spent = matches!(&groups[..], [terms] if terms.len() == 1);
            let parts = groups.iter().zip(signs.iter().chain([&""])).filter(|_| !is_spent);
            let parts = parts.map(|(terms, sign)| format!("{} {sign} ", terms.join(" = ")));
            *line = String::from_iter(parts).trim_end().into();
        }
    }

    fn unite(&mut self, terms: &mut Vec<&str>) {
        let slots = Vec::from_iter(terms.iter().filter_map(|it| self.slot(it)));
        let Some(&first) = slots.first() else {
            // As `n` in `n == s.length`.
            let is_new =
                |it: &&str| affine(it).is_some_and(|(name, ..)| name == *it && self.is_free(name));
            if let Some(name) = terms.iter().position(is_new)
                && let Some(place) = terms.iter().find(|it| it.ends_with(".length"))
            {
                self.arguments.aliases.push((terms[name].into(), place.to_string()));
                terms.remove(name);
            }
            return;
        };
        let known = slots.iter().find_map(|slot| self.counts.get(slot).copied());
        let named = terms.iter().find_map(|it| Some((*it, self.count(it, known, first.0)?)));
        let count = named.map(|it| it.1).or(known).unwrap_or_else(|| {
            let name = &self.arguments.each[first.0].name;
            let is_of_strings = first.1 == self.depths[first.0];
            let shown =
                if is_of_strings { format!("{name}[0].length") } else { length_at(name, first.1) };
            Count::of(self.add(shown, first.0, Role::Head))
        });
        slots.into_iter().for_each(|slot| _ = self.counts.entry(slot).or_insert(count));
        let is_united = |it: &&str| {
            self.slot(it).is_some_and(|slot| self.counts[&slot] == count)
                || named.is_some_and(|(term, _)| term == *it)
        };
        let kept = terms.iter().find(|it| is_united(it) && self.slot(it).is_some()).copied();
        *terms =
            kept.into_iter().chain(terms.iter().copied().filter(|it| !is_united(it))).collect();
    }

    /// The length that `term` is, if an input has just one of it.
    fn slot(&self, term: &str) -> Option<Slot> {
        let Place { name, indices, .. } = Place::whole(term).filter(|it| it.is_length)?;
        let named =
            |it: &Parameter| it.name == name || (name == "Node" && it.kind.is_made_of_nodes());
        let at = self.arguments.signature.parameters.iter().position(named)?;
        let Argument { item, is_ragged, is_record, picks, .. } = &self.arguments.each[at];
        let is_single = match (indices.len(), self.depths[at]) {
            (0, depth) => depth > 0,
            (1, 1) => *item == Type::Text && !is_record && picks.is_empty(),
            (1, 2) => !is_ragged && self.widths[at] == 1,
            _ => false,
        };
        is_single.then_some((at, indices.len()))
    }

    fn is_free(&self, name: &str) -> bool {
        let Arguments { each, variables, aliases, .. } = &self.arguments;
        let names = each.iter().map(|it| &it.name).chain(variables.iter().map(|it| &it.shown));
        !names.chain(aliases.iter().map(|it| &it.0)).any(|it| it == name)
    }

    /// What a length is if it equals `term`, such as `n - 1`. It may be `known` already.
    fn count(&mut self, term: &str, known: Option<Count>, argument: usize) -> Option<Count> {
        let (name, factor, offset) = affine(term)?;
        let is_own = |it: &Variable| it.shown == name && it.role == Role::Head;
        match (self.arguments.variables.iter().position(is_own), known) {
            (Some(variable), _) => Some(Count { variable, factor, offset })
                .filter(|it| known.is_none_or(|known| known == *it)),
            _ if !self.is_free(name) => None,
            (None, Some(known)) if name == term && known == Count::of(known.variable) => {
                let place = self.arguments.variables[known.variable].shown.clone();
                self.arguments.aliases.push((name.into(), place));
                Some(known)
            }
            (None, Some(_)) => None,
            (None, None) => Some(Count {
                variable: self.add(name.into(), argument, Role::Head),
                factor,
                offset,
            }),
        }
    }

    /// Gives an argument the variables that it still lacks.
    fn complete(&mut self, at: usize) {
        let (mut argument, width) = (self.arguments.each[at].clone(), self.widths[at]);
        let levels = self.depths[at] - usize::from(width > 1 && !argument.is_record);
        let name = argument.name.clone();
        argument.is_ragged &= width == 1;
        for level in 0..levels {
            let is_single = level == 0 || (levels == 2 && !argument.is_ragged);
            let role = if is_single { Role::Head } else { Role::RowLength };
            let known = self.counts.get(&(at, level)).copied();
            let new = || Count::of(self.add(length_at(&name, level), at, role));
            argument.lengths.push(known.unwrap_or_else(new));
        }
        argument.width = self.counts.get(&(at, levels)).copied();
        let is_a_tree = self.arguments.signature.parameters[at].kind == Type::Tree;
        for column in argument.columns.len()..width {
            let shown = match width {
                1 if is_a_tree => format!("{name}.val"),
                1 => running(&name, levels),
                _ if argument.is_record => format!("{name}[i]{SPLIT}[{column}]"),
                _ => format!("{name}[i][{column}]"),
            };
            argument.columns.push(self.add(shown, at, Role::Value));
        }
        argument.children =
            is_a_tree.then(|| self.add(format!("{name}.children"), at, Role::Children));
        self.arguments.each[at] = argument;
    }
}

/// The name, the factor and the offset of `2 * n + 1`.
fn affine(term: &str) -> Option<(&str, i64, i64)> {
    static AFFINE: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:([1-9]) ?\*? ?)?([A-Za-z]\w*)(?: ?([-+]) ?(\d))?$"));
    let found = AFFINE.captures(term)?;
    let number = |nth| found.get(nth).and_then(|it| it.as_str().parse::<i64>().ok());
    let sign = if found.get(3).is_some_and(|it| it.as_str() == "-") { -1 } else { 1 };
    Some((found.get(2)?.as_str(), number(1).unwrap_or(1), sign * number(4).unwrap_or(0)))
}
