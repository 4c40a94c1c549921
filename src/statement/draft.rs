//! A format in the making. A line gets in only if every sample bears it out.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::layout::Source;
use super::values::Value;
use crate::format::{self, Ends, Format, Sketch};
use crate::prose::names_in;

/// How many bytes of samples may be checked in all. Reading a byte of a format costs as much as many.
const FUEL: usize = 24 << 20;
const COST_OF_A_FORMAT_BYTE: usize = 160;
/// So many trials are made however long the samples are.
const FEWEST_TRIALS: usize = 12;

pub(super) struct Draft<'s> {
    pub sketch: Sketch,
    pub samples: &'s [&'s str],
    pub values: Vec<Value<'s>>,
    pub source: Source,
    /// Whether its rows are indexed from 0, so that the last of N items has the index N-1.
    pub is_from_zero: bool,
    pub stated: Vec<String>,
    pub guesses: Vec<String>,
    /// Whether every value has its bounds. Until then, those of the samples stand in.
    pub is_closed: bool,
    fuel: Cell<usize>,
    /// What `always` has been asked.
    known: RefCell<HashMap<String, bool>>,
}

impl<'s> Draft<'s> {
    pub(super) fn new(
        sketch: Sketch,
        samples: &'s [&'s str],
        values: Vec<Value<'s>>,
        source: Source,
    ) -> Self {
        let fuel =
            FUEL.max(FEWEST_TRIALS * samples.iter().map(|it| it.len()).sum::<usize>()).into();
        Self {
            sketch,
            samples,
            values,
            source,
            is_from_zero: false,
            stated: Vec::new(),
            guesses: Vec::new(),
            is_closed: false,
            fuel,
            known: RefCell::default(),
        }
    }

    pub(super) fn layout(&self) -> String {
        let spacing =
            self.values.iter().filter_map(|value| value.spacing(self.source == Source::Notation));
        lines(self.sketch.lines.iter().cloned().chain([String::new()]).chain(spacing))
    }

    /// Whether something comes one time less than `count` says. That may be empty, for any count.
    pub(super) fn has_one_less_than(&self, count: &str) -> bool {
        let last = format!("{count}-{}", 1 + u8::from(self.is_from_zero));
        self.sketch.lines.iter().any(|it| it.replace(" - ", "-").contains(&last))
    }

    /// With the kind of each value, but maybe not with its bounds.
    pub(super) fn so_far(&self) -> String {
        let kinds =
            self.values.iter().filter(|it| !self.states_decimals(it)).filter_map(Value::kind);
        self.layout() + &lines(kinds.chain(self.stated.clone()).chain(self.guesses.clone()))
    }

    pub(super) fn states_decimals(&self, value: &Value) -> bool {
        let is_said = |line: &&String| line.ends_with("decimals");
        self.stated
            .iter()
            .filter(is_said)
            .any(|line| line.split(' ').next().is_some_and(|name| value.answers_to(name)))
    }

    /// Reading a format takes longer for each byte, the more values it has.
    fn cost_of(&self, format: &str) -> usize {
        format.len() * (COST_OF_A_FORMAT_BYTE + 8 * self.values.len())
    }

    fn spend(&self, cost: usize) -> bool {
        self.fuel.set(self.fuel.get().saturating_sub(cost));
        self.fuel.get() > 0
    }

    /// Whether the samples fit once these lines are added.
    pub(super) fn holds(&self, more: &[String]) -> bool {
        let text = self.so_far()
            + &lines(more.iter().cloned().chain(
                self.values.iter().filter(|_| !self.is_closed).filter_map(|it| it.hull(true)),
            ));
        if !self.spend(self.cost_of(&text) + self.samples.iter().map(|it| it.len()).sum::<usize>())
        {
            return false;
        }
        if self.samples.is_empty() {
            return format::ends(&text).is_some();
        }
        // A kind of query that no sample has needs bounds all the same.
        let unseen = self
            .values
            .iter()
            .filter(|it| it.tokens.all.is_empty() && !self.is_closed)
            .filter_map(Value::measure);
        fitted(&(text + &lines(unseen.map(|it| format!("-10^18 <= {it} <= 10^18")))), self.samples)
            .is_some()
    }

    /// The same for a comparison of two values, which no other line bears on.
    pub(super) fn always(&self, line: String) -> bool {
        let known = self.known.borrow().get(&line).copied();
        known.unwrap_or_else(|| {
            let holds = self.holds(std::slice::from_ref(&line));
            *self.known.borrow_mut().entry(line).or_insert(holds)
        })
    }

    /// Whether the samples fit a whole format, and it lets some input through.
    pub(super) fn is_usable(&self, format: &str) -> bool {
        fitted(format, self.samples).is_some_and(|format| format.can_make())
    }

    pub(super) fn state(&mut self, lines: &[String]) -> bool {
        let plain = lines
            .iter()
            .flat_map(|line| self.sketch.constraints(line).unwrap_or_else(|| vec![line.clone()]));
        let new = Vec::from_iter(plain.filter(|line| !self.stated.contains(line)));
        let holds = new.is_empty() || self.holds(&new);
        self.stated.extend(new.into_iter().filter(|_| holds));
        holds
    }

    pub(super) fn guess(&mut self, lines: &[String]) -> bool {
        let holds = self.holds(lines);
        let new = Vec::from_iter(
            lines
                .iter()
                .filter(|it| holds && !self.stated.contains(it) && !self.guesses.contains(it))
                .cloned(),
        );
        self.guesses.extend(new);
        holds
    }

    /// For each value, whether it still lacks a lower and an upper bound.
    pub(super) fn open_ends(&self) -> Vec<[bool; 2]> {
        let text = self.so_far();
        let ends = self.spend(self.cost_of(&text)).then(|| format::ends(&text)).flatten();
        let open = |value: &Value| {
            let Some(measure) = value.measure() else { return [false; 2] };
            let Some(ends) = &ends else { return [true; 2] };
            let own = || ends.iter().filter(|it: &&Ends| it.name == measure);
            // Until its length is spoken of, a format takes a cell for one character.
            if value.is_text && value.field.is_cell && own().next().is_none() {
                return [true; 2];
            }
            // No length or count is negative, but hardly any is 0 unless the page says so.
            let is_size = value.is_text
                || !value.field.counts.is_empty()
                || self.values.iter().any(|it| it.lengths.iter().any(|it| it.0 == measure));
            let may_be_empty =
                is_size && own().any(|it| !it.is_positive) && !self.bounds_below(value);
            [may_be_empty || own().any(|it| !it.has_least), own().any(|it| !it.has_most)]
        };
        self.values.iter().map(open).collect()
    }

    /// Whether some line has a lower bound right before it, or is about nothing else.
    fn bounds_below(&self, value: &Value) -> bool {
        let is_own = |part: &str| {
            names_in(part).iter().any(|name| value.answers_to(name))
                && part.contains('|') == value.is_text
        };
        let is_bound = |line: &String| match line.split_once(['<', '>']) {
            Some((first, _)) if line.contains('>') => is_own(first),
            Some((_, rest)) => rest.split('<').next().is_some_and(is_own),
            None => line.split(" = ").next().is_some_and(is_own),
        };
        self.stated.iter().chain(&self.guesses).any(is_bound)
    }

    /// The places of the values that `name` means.
    pub(super) fn named(&self, name: &str) -> Vec<usize> {
        let find = |name: &str| {
            Vec::from_iter((0..self.values.len()).filter(|&at| self.values[at].answers_to(name)))
        };
        let unflattened = || find(name.trim_end_matches(['i', 'j']));
        Some(find(name)).filter(|it| !it.is_empty()).unwrap_or_else(unflattened)
    }
}

pub(super) fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Puts `N > 0` and `N <= 9` together, as `1 <= N <= 9`.
pub(super) fn joined(lines: &[String]) -> Vec<String> {
    let mut halves: Vec<[String; 3]> = Vec::new();
    let is_constant = |term: &str| !term.contains(char::is_alphabetic);
    for line in lines {
        let own = match Vec::from_iter(line.split(' '))[..] {
            [name, ">", "0"] => ["1 <= ".into(), name.into(), String::new()],
            [name, ">=", "0"] => ["0 <= ".into(), name.into(), String::new()],
            [least, sign @ ("<" | "<="), name] if is_constant(least) => {
                [format!("{least} {sign} "), name.into(), String::new()]
            }
            [name, sign @ ("<" | "<="), most] => {
                [String::new(), name.into(), format!(" {sign} {most}")]
            }
            [least, above @ ("<" | "<="), name, below @ ("<" | "<="), most] => {
                [format!("{least} {above} "), name.into(), format!(" {below} {most}")]
            }
            _ => [String::new(), line.clone(), String::new()],
        };
        let completes = |it: &&mut [String; 3]| {
            it[1] == own[1]
                && [0, 2].iter().all(|&side| {
                    it[side].is_empty() || own[side].is_empty() || it[side] == own[side]
                })
        };
        match halves.iter_mut().find(completes) {
            Some(other) => other
                .iter_mut()
                .zip(own)
                .filter(|(it, _)| it.is_empty())
                .for_each(|(it, own)| *it = own),
            None => halves.push(own),
        }
    }
    halves.iter().map(|parts| parts.concat()).collect()
}

fn fitted(format: &str, samples: &[&str]) -> Option<Format> {
    // An empty row at the end of a sample has been trimmed away.
    let fits = |format: &Format, sample: &str| {
        format.check(sample).is_ok() || format.check(&format!("{sample}\n")).is_ok()
    };
    Format::parse(format).ok().filter(|format| samples.iter().all(|sample| fits(format, sample)))
}
