//! How much a step leaves to chance, and how far it is from what the prose says.

use super::forms::Forms;
use super::structure::{Shape, Structure, Width};
use crate::format::Arithmetic;
use crate::prose::{Mark, base};
use crate::statement::mentions::{Mention, Passage, runs};

/// What is left of a passage, with its counts in terms of the values that have been found.
pub(super) struct Said<'a> {
    pub passage: &'a Passage,
    pub times: Option<Arithmetic>,
    pub counts: Vec<Arithmetic>,
    named: Vec<&'a Mention>,
    taken: usize,
}

impl<'a> Said<'a> {
    pub(super) fn new(passage: &'a Passage, taken: usize, scalars: &[String]) -> Self {
        let resolve = |text: &String| Arithmetic::parse(text, scalars);
        Self {
            passage,
            times: passage.times.as_ref().and_then(resolve).filter(|it| it.small() != Some(1)),
            counts: passage.counts.iter().filter_map(resolve).collect(),
            named: passage.named().split_off(taken),
            taken,
        }
    }

    pub(super) fn sure_names(&self) -> usize {
        self.named.iter().filter(|it| !it.is_aside).count()
    }
}

pub(super) fn of_skipping(passage: &Passage, taken: usize) -> usize {
    let names = passage.named().iter().skip(taken).filter(|it| !it.is_aside).count();
    match (taken, passage.is_placed()) {
        (0, true) => 8 + 4 * names,
        _ => 1 + 3 * names,
    }
}

/// Of a step that no passage tells of.
pub(super) fn of_silence(passages: &[Passage]) -> usize {
    if passages.is_empty() { 0 } else { 8 }
}

/// Of taking a passage for that on the number of test cases.
pub(super) fn of_header(passage: Option<&Passage>) -> usize {
    passage.map_or(0, |it| {
        10 * it.named().iter().filter(|it| !it.is_aside).skip(1).count()
            + 4 * usize::from(!it.has(Mark::Cases))
    })
}

/// What the lines that a shape takes of each sample are like.
pub(super) struct Evidence<'a> {
    shape: &'a Shape,
    longest: usize,
    widest: usize,
    is_even: bool,
    /// Whether each is one word or one long number, as the rows of a grid are.
    are_strings: bool,
    has_words: bool,
    /// Whether the page shows each as a form of query.
    are_forms: bool,
    /// Whether the samples end with them.
    is_all: bool,
    /// Whether its count of lines counts something earlier too.
    is_counted_twice: bool,
    /// Whether the prose tells of a value that counts them as something else than a count.
    has_odd_counter: bool,
    /// The words on the value that counts a row, if it counts nothing earlier.
    idle_counter: Option<Vec<String>>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(
        shape: &'a Shape,
        taken: &[&[Vec<&str>]],
        is_all: bool,
        before: &Structure,
        forms: &Forms,
    ) -> Self {
        let lines = || taken.iter().copied().flatten();
        let is_word = |token: &str| token.parse::<f64>().is_err();
        let widest = lines().map(Vec::len).max().unwrap_or(0);
        let is_used = |count: &Arithmetic| {
            before.steps.iter().any(|it| {
                it.shape.times.as_ref() == Some(count)
                    || it.shape.width == Width::Row(count.clone())
            })
        };
        let scalars = Vec::from_iter(before.scalars());
        let row = if let Width::Row(count) = &shape.width { Some(count) } else { None };
        let mut counters = shape.times.iter().chain(row).filter_map(|count| count.split().0.leaf());
        let is_a_count = |it: &Mention| {
            it.words.is_empty()
                || it.name.is_some()
                || it.marks.iter().any(|it| matches!(it, Mark::Many | Mark::Length))
                || it.place == scalars[0].place
        };
        Self {
            shape,
            longest: taken.iter().map(|lines| lines.len()).max().unwrap_or(0),
            widest,
            is_even: lines().all(|line| line.len() == widest),
            are_strings: lines()
                .all(|line| line.len() == 1 && (line[0].len() > 3 || is_word(line[0]))),
            has_words: matches!(shape.width, Width::Text | Width::Queries)
                && lines().all(|line| line.iter().any(|token| is_word(token))),
            are_forms: shape.width == Width::Queries
                && forms.are_several()
                && lines().all(|line| forms.names(line[0], line.len() - 1).is_some()),
            is_all,
            idle_counter: row
                .filter(|count| !is_used(count))
                .and_then(|count| scalars.get(*count.leaf()?))
                .map(|it| it.words.clone()),
            has_odd_counter: counters.any(|at| scalars.get(*at).is_some_and(|it| !is_a_count(it))),
            is_counted_twice: shape.times.as_ref().is_some_and(is_used),
        }
    }

    /// By the samples alone. None if they are no evidence for it.
    pub(super) fn price(&self) -> Option<usize> {
        Some(self.of_width()? + self.of_times()? + 15 * usize::from(self.has_odd_counter))
    }

    fn of_width(&self) -> Option<usize> {
        let is_repeated = self.shape.times.is_some();
        Some(match &self.shape.width {
            _ if self.longest == 0 => return None,
            Width::Fixed(0) if is_repeated => return None,
            // An empty row is likelier, where a count is 0.
            Width::Fixed(0) => 12,
            Width::Fixed(width) if is_repeated => 4 + 3 * width,
            Width::Fixed(width) => 4 + 8 * width,
            Width::Row(count) if count.small().is_some() => {
                if is_repeated {
                    17
                } else {
                    30
                }
            }
            // With one value, a row is no likelier than a value alone.
            Width::Row(count) if self.widest < 2 => 20 + oddity(count),
            // Lines of two or three values are more often edges than a narrow table.
            Width::Row(count) if is_repeated => {
                oddity(count)
                    + if self.widest < 4 { 15 } else { 9 }
                    + usize::from(self.shape.times.as_ref() == Some(count))
            }
            Width::Row(count) => 9 + oddity(count),
            Width::Ragged(head) => 8 + 6 * head + if self.is_even { 12 } else { 0 },
            Width::Queries if self.are_forms && is_repeated => 0,
            Width::Queries if self.is_even || !is_repeated => return None,
            Width::Queries if self.has_words => 22,
            Width::Queries => 28,
            Width::Text if self.widest > 1 && self.has_words => 34,
            Width::Text => return None,
        })
    }

    fn shared_words(&self, said: &Said) -> usize {
        let words = self.idle_counter.as_deref().unwrap_or_default();
        usize::from(self.idle_counter.is_some())
            + said.passage.mentions.iter().map(|it| it.shares(words)).sum::<usize>()
    }

    fn of_times(&self) -> Option<usize> {
        let Some(count) = &self.shape.times else { return Some(0) };
        if count.small().is_some() {
            return self.is_all.then_some(24);
        }
        // Of `N M`, the second counts the lines, unless they are those of a grid.
        let is_grid = matches!(self.shape.width, Width::Row(_)) || self.are_strings;
        let is_first = count.split().0.leaf() == Some(&0);
        Some(
            2 + oddity(count)
                + usize::from(self.is_counted_twice)
                + usize::from(is_first != is_grid)
                + if self.longest < 2 { 14 } else { 0 },
        )
    }

    /// The price if the passage tells of these lines; what it says of each value; and how many of its
    /// names are then taken, if it has more to tell.
    pub(super) fn price_beside(&self, said: &Said) -> Option<(usize, Vec<Mention>, Option<usize>)> {
        let (values, sure) = (Some(self.shape.values()).filter(|&it| it > 0)?, said.sure_names());
        let is_listed = self.shape.times.as_ref().is_some_and(|times| said.counts.contains(times));
        let times = match (&self.shape.times, &said.times) {
            (Some(own), Some(stated)) if own == stated => 0,
            // "Two lines hold S and T."
            (None, Some(stated)) if stated.small().is_some_and(|it| it < 5) => 3,
            (_, Some(_)) => 25 + self.of_times()?,
            (Some(own), None) if is_listed && matches!(self.shape.width, Width::Fixed(_)) => {
                1 + 8 * usize::from(own.small().is_some())
            }
            (Some(_), None) if said.passage.has(Mark::Each) || said.passage.times.is_some() => {
                self.of_times()?
            }
            (Some(_), None) => self.of_times()? + 4,
            (None, None) => {
                4 * usize::from(said.passage.has(Mark::Each) && !said.passage.has(Mark::Cases))
            }
        };
        let is_many = |mention: &&&Mention| {
            mention.row.is_some() || mention.name.as_deref().is_some_and(runs)
        };
        let many = said.named.iter().take(values).filter(|it| !it.is_aside).filter(is_many).count();
        let rows = said.named.iter().take(values).filter(|it| it.row.is_some()).count();
        let is_told_in_order = said.taken == 0
            && sure < values
            && said.passage.width() == values
            && values > 1
            && (values < 5 || sure > 0);
        let (width, takes_names) = match &self.shape.width {
            Width::Fixed(_) if rows > 0 && !is_listed && !self.are_strings => {
                (self.of_width()? + 14, false)
            }
            Width::Fixed(_) if sure >= values || said.named.len() == values => (
                4 * usize::from(sure != values)
                    + 10 * usize::from(
                        many > 0 && self.shape.times.is_none() && !said.passage.has(Mark::Cases),
                    ),
                true,
            ),
            Width::Fixed(width) if said.counts.contains(&(*width as i64).into()) => {
                (2 + 2 * sure, false)
            }
            Width::Fixed(width) if is_told_in_order => (2 + width, false),
            Width::Row(count)
                if said.passage.has(Mark::Grid)
                    && self.shape.times.is_some()
                    && oddity(count) == 0 =>
            {
                (self.of_width()? - 6, many > 0)
            }
            Width::Row(count)
                if said.counts.contains(count)
                    && !(is_listed && said.times.is_none() && said.counts.len() == 1) =>
            {
                let is_short = count.small().is_some_and(|it| it <= 4) && rows == 0;
                (
                    6 * usize::from(is_short) + 6 * usize::from(sure > 1 && many == 0),
                    sure > 0 && (many > 0 || sure == 1),
                )
            }
            Width::Row(_) if many > 0 && (sure == 1 || rows > 0) => (self.of_width()? - 4, true),
            Width::Ragged(head)
                if said.named.get(head - 1).and_then(|it| it.name.as_deref()).is_some_and(
                    |name| {
                        said.passage
                            .counts
                            .iter()
                            .any(|count| base(count.trim_end_matches("+0")) == base(name))
                    },
                ) =>
            {
                (0, true)
            }
            Width::Queries if self.are_forms => (0, false),
            Width::Text if said.passage.has(Mark::Blanks) => (self.of_width()? - 30, sure == 1),
            Width::Text if said.passage.has(Mark::Text) => (self.of_width()? - 24, sure == 1),
            Width::Fixed(width) => (
                4 + 3 * width
                    + 4 * sure.min(3)
                    + if self.shape.times.is_none() { 2 * width } else { 0 },
                false,
            ),
            // One kind of value, and a count that has counted nothing yet.
            Width::Row(_)
                if sure == 0
                    && self.idle_counter.is_some()
                    && said.passage.width() <= 1
                    && self.widest > 2 =>
            {
                (9 - self.shared_words(said).min(2), false)
            }
            Width::Row(_) => {
                (self.of_width()? + 4 * sure.min(3) + 1 - self.shared_words(said).min(2), false)
            }
            _ => (self.of_width()? + 4 * sure.min(3), false),
        };
        let mut mentions =
            if is_told_in_order { said.passage.in_order() } else { said.passage.spread(values) };
        let mut used = None;
        if takes_names {
            mentions.iter_mut().zip(&said.named).for_each(|(own, named)| own.clone_from(named));
            used = (sure > values).then_some(said.taken + values);
        }
        Some((times + width + 15 * usize::from(self.has_odd_counter), mentions, used))
    }
}

fn oddity(count: &Arithmetic) -> usize {
    match count.split() {
        (base, _) if base.leaf().is_none() => 12,
        (_, offset) => 2 * usize::from(offset < 0) + 6 * usize::from(offset > 0),
    }
}
