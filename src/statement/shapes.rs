//! Guesses of shape: what all the samples are like, though the page was not understood to say so.

use super::draft::Draft;
use super::guesses::{are_kinds, count_above, is_an_end};
use super::layout::Source;
use super::sentences::{Section, Sentence};
use super::values::Value;
use crate::prose::{Mark, Piece, names_in};

/// With fewer values than this, any shape may be chance.
const ENOUGH: usize = 3;
const MOST_KINDS: usize = 6;

struct Guesser<'a, 's> {
    draft: &'a mut Draft<'s>,
    unread: &'a [&'a Sentence],
    /// Whether the page goes out of its way to allow something, such as loops.
    allows_more: bool,
    /// What the samples bear out too, but a search should also go beyond.
    narrower: Vec<String>,
}

/// `was_open` are the values whose bounds were guessed. It gives the narrower guesses, such as
/// `a < b` beside `a <= b`.
pub(super) fn guess(
    draft: &mut Draft,
    was_open: &[bool],
    sentences: &[Sentence],
    unread: &[&Sentence],
) -> Vec<String> {
    let allows_more = sentences.iter().any(|it| it.section != Section::Story && it.has(Mark::Free));
    let bounds = draft.guesses.len();
    let mut guesser = Guesser { draft, unread, allows_more, narrower: Vec::new() };
    for at in 0..guesser.draft.values.len() {
        let values = &guesser.draft.values;
        let is_beside = |other: Option<&Value>| {
            other.is_some_and(|it| it.field.block == values[at].field.block)
        };
        let (value, next) = (&values[at], values.get(at + 1));
        let is_first = !is_beside(values[..at].last());
        if value.tokens.all.is_empty() || value.field.block == 0 {
            continue;
        } else if value.field.is_cell
            || value.is_text && !value.lengths.is_empty()
            || value.has(Mark::Grid)
        {
            guesser.grid(at);
            guesser.kinds(at);
        } else if is_beside(next) && value.is_integer() && next.is_some_and(Value::is_integer) {
            guesser.pair(at, was_open[at] && was_open[at + 1], is_first);
        } else if is_first && !is_beside(next) && value.field.is_repeated {
            guesser.list(at, was_open[at]);
            guesser.kinds(at);
        }
    }
    let Guesser { draft, mut narrower, .. } = guesser;
    // Some shapes leave no input together.
    while draft.guesses.len() > bounds && !draft.is_usable(&draft.so_far()) {
        draft.guesses.pop();
    }
    narrower
        .retain(|line| !draft.guesses.contains(line) && draft.holds(std::slice::from_ref(line)));
    narrower
}

impl Guesser<'_, '_> {
    /// Whether a sentence that is not understood seems to be about this.
    fn hints(&self, mark: Mark) -> bool {
        let is_kin = |piece: &Piece| match piece {
            Piece::Template(it) if it.ends_with("distinct") => mark == Mark::Repeats,
            Piece::Template(it) => it.ends_with("connected") && mark == Mark::Reach,
            _ => false,
        };
        // "The same" may as well explain something, unless the sentence denies or promises.
        let is_firm =
            |it: &Sentence| mark != Mark::Repeats || it.has(Mark::Alarm) || it.has(Mark::Sure);
        self.unread.iter().any(|it| it.has(mark) && is_firm(it) || it.pieces.iter().any(is_kin))
    }

    fn first_of<const N: usize>(&mut self, lines: [String; N]) -> bool {
        lines.into_iter().any(|line| self.draft.guess(&[line]))
    }

    fn is_said(&self, words: &str) -> bool {
        self.draft
            .stated
            .iter()
            .chain(&self.draft.guesses)
            .any(|line| line.replace("_i", "").contains(words))
    }

    /// Two integers that stand side by side on a repeated line.
    fn pair(&mut self, at: usize, were_open: bool, is_first: bool) {
        let [one, other] = [at, at + 1].map(|at| self.draft.values[at].name().to_owned());
        let (pair, seen) = (format!("({one}, {other})"), self.draft.values[at].tokens.all.len());
        let is_edge = is_first && is_an_end(self.draft, at) && is_an_end(self.draft, at + 1);
        if self.is_said(&format!("{pair} is a tree"))
            || is_edge
                && seen >= 2
                && self.is_counted_as_a_tree(at)
                && self.first_of([format!("{pair} is a tree")])
        {
            return;
        }
        let is_graph = is_edge
            && self.is_listed_first(at)
            && self.is_below_a_count(at, at)
            && self.is_below_a_count(at + 1, at);
        if self.hints(Mark::Repeats) && is_first && !self.is_said(&pair) {
            let simple = if is_graph { "a simple graph" } else { "distinct" };
            self.first_of([format!("{pair} is {simple}"), format!("{pair} is distinct")]);
        }
        if self.hints(Mark::Reach)
            && is_graph
            && !self.is_said("connected")
            && !self.is_said("a tree")
        {
            self.first_of([format!("{pair} is connected")]);
        }
        let is_related = [" < ", " <= ", " > ", " != "].iter().any(|sign| {
            self.is_said(&format!("{one}{sign}{other}"))
                || self.is_said(&format!("{other}{sign}{one}"))
        });
        // Edges are written from the smaller end by habit, but a loop is rare.
        let is_told = self.draft.source == Source::Prose;
        // A range begins its line, or follows the kind of a query. A weight follows an edge.
        let may_be_a_range = is_first || are_kinds(&self.draft.values[at - 1]);
        if is_related || self.is_said(&format!("{pair} is a ")) {
        } else if self.hints(Mark::Order) && is_first {
            self.first_of(["<", "<=", ">"].map(|sign| format!("{one} {sign} {other}")));
        } else if is_graph && !self.allows_more && (were_open || is_told) {
            self.first_of([format!("{one} != {other}")]);
        } else if !is_graph && may_be_a_range && were_open && (seen >= ENOUGH || is_edge) {
            self.first_of([format!("{one} <= {other}")]);
        }
        if were_open || !self.unread.is_empty() {
            let graphs = ["a simple graph", "connected"].map(|kind| format!("{pair} is {kind}"));
            self.narrower.extend(
                graphs.into_iter().filter(|_| is_graph).chain([format!("{one} < {other}")]),
            );
        }
    }

    fn is_counted_as_a_tree(&self, at: usize) -> bool {
        let line = format!("-1 times: {} ", self.draft.values[at].name());
        let last = if self.draft.is_from_zero { "-2}" } else { "-1}" };
        self.draft.sketch.lines.iter().any(|it| it.contains(&line) || it.contains(last))
    }

    /// Edges come before any row, and ranges after the row that they are of. Only prose is sure of it.
    fn is_listed_first(&self, at: usize) -> bool {
        let values = &self.draft.values;
        !values[..at].iter().any(|it| it.field.is_repeated || it.is_text)
            && self.draft.source != Source::Samples
    }

    /// Whether the format has a value lie below the count that `like` does, as the ends of an edge do.
    fn is_below_a_count(&self, at: usize, like: usize) -> bool {
        let Some(bound) = count_above(self.draft, like) else { return false };
        let is_own =
            |line: &&String| names_in(line).iter().any(|it| self.draft.values[at].answers_to(it));
        let lines = self.draft.stated.iter().chain(&self.draft.guesses);
        lines.filter(is_own).any(|line| line.ends_with(bound.trim_start_matches(['<', '='])))
    }

    /// A row, or one value on each line.
    fn list(&mut self, at: usize, was_open: bool) {
        let value = &self.draft.values[at];
        let (name, seen, is_integer) =
            (value.name().to_owned(), value.tokens.all.len(), value.is_integer());
        let shape = |what: &str| format!("{name} is {what}");
        let is_untold = self.draft.source == Source::Samples && value.field.is_in_row;
        if seen < ENOUGH || self.is_said(&shape("")) {
            return;
        }
        let is_permutation = is_integer
            && (was_open && seen > ENOUGH
                || self.draft.source == Source::Prose
                    && seen > ENOUGH + 1
                    && self.is_below_a_count(at, at))
            && self.first_of([shape("a permutation")]);
        if !is_permutation && self.hints(Mark::Repeats) {
            self.first_of([shape("distinct")]);
        } else if !is_permutation && is_untold && was_open && seen >= 2 * ENOUGH {
            self.first_of([shape("sorted")]);
        }
        if (was_open || !self.unread.is_empty()) && !is_permutation {
            let mut orders = ["increasing", "sorted", "distinct"].map(shape).into_iter();
            self.narrower.extend(orders.find(|it| self.draft.holds(std::slice::from_ref(it))));
        }
    }

    /// A sentence that counts something may ask for each kind of cell that all samples have.
    fn kinds(&mut self, at: usize) {
        let value = &self.draft.values[at];
        let mut kinds = match value.is_text {
            true => Vec::from_iter(value.letters().iter().map(char::to_string)),
            false => Vec::from_iter(value.tokens.all.iter().take(1000).map(|it| it.to_string())),
        };
        kinds.sort_unstable();
        kinds.dedup();
        let name = value.name().to_owned();
        if kinds.len() <= MOST_KINDS
            && (value.is_text || are_kinds(value))
            && self.hints(Mark::Some)
        {
            for kind in kinds.iter().filter(|it| *it != "'") {
                if !self.is_said(&format!(" '{kind}'")) || self.is_said(" in {") {
                    self.first_of([format!("{name} has at least 1 '{kind}'")]);
                }
            }
        }
    }

    /// Its border, or its corners, if they are the same in all samples.
    fn grid(&mut self, at: usize) {
        let (value, values) = (&self.draft.values[at], &self.draft.values);
        let sides = Vec::from_iter(
            values[..at]
                .iter()
                .filter(|it| !it.field.counts.is_empty() && !it.field.counts_cases)
                .map(Value::name),
        );
        let height = sides
            .first()
            .map_or_else(|| value.tokens.all[0].len().to_string(), |it| it.to_string());
        let width = value
            .lengths
            .last()
            .map_or(sides.get(1).map_or(height.clone(), |it| it.to_string()), |it| it.0.clone());
        let kinds = match value.is_text {
            true => {
                Vec::from_iter(value.letters().iter().take(6).map(|letter| format!("'{letter}'")))
            }
            false => ["0", "1"].map(String::from).into(),
        };
        // A function counts from 0, and only the sides of its first table are known here.
        let (first, [height, width]) = match self.draft.is_from_zero {
            true if value.is_text || !self.is_listed_first(at) => return,
            true => ("0", [height, width].map(|side| side + "-1")),
            false => ("1", [height, width]),
        };
        let name = value.name().to_owned();
        let cells = |places: &[(&str, &str)], kind: &String| {
            Vec::from_iter(
                places.iter().map(|(row, column)| format!("{name}_{{{row},{column}}} = {kind}")),
            )
        };
        let names_a_cell =
            self.unread.iter().flat_map(|it| &it.pieces).any(|it| matches!(it, Piece::Tuple(_)));
        if self.hints(Mark::Border) {
            let border =
                [(first, "j"), (height.as_str(), "j"), ("i", first), ("i", width.as_str())];
            kinds.iter().any(|kind| self.draft.guess(&cells(&border, kind)));
        } else if self.hints(Mark::Corner) || names_a_cell {
            for corner in [(first, first), (height.as_str(), width.as_str())] {
                kinds.iter().any(|kind| self.draft.guess(&cells(&[corner], kind)));
            }
        }
    }
}
