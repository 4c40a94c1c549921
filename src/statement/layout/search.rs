//! Finds the structure that all samples fit, and that leaves the least of them and of the prose
//! unexplained.

use super::forms::Forms;
use super::price::{self, Evidence, Said};
use super::structure::{Cases, Cursor, Lines, MAX_WIDTH, Shape, Step, Structure, Width};
use crate::format::Arithmetic;
use crate::prose::Mark;
use crate::statement::mentions::{Mention, Passage};

const MAX_STEPS: usize = 14;
/// How many lines the search may look at.
const MAX_WORK: usize = 1_500_000;
const CEILINGS: [usize; 7] = [20, 35, 50, 70, 100, 150, 400];
/// Over how many passages that tell of no line it may step at once.
const MAX_SKIPPED: usize = 3;

struct Search<'a, 's> {
    samples: &'a [Lines<'s>],
    passages: &'a [Passage],
    forms: &'a Forms,
    trial: Structure,
    best: Option<(usize, Structure)>,
    ceiling: usize,
    work: usize,
}

/// How far the prose has been used: the next passage, and how many of its names are taken.
type Progress = (usize, usize);

/// With its price. `says` tells whether some sentence on the input has a mark.
pub(super) fn find(
    samples: &[Lines],
    passages: &[Passage],
    forms: &Forms,
    says: impl Fn(Mark) -> bool,
) -> Option<(usize, Structure)> {
    let mut search = Search {
        samples,
        passages,
        forms,
        trial: Structure::default(),
        best: None,
        ceiling: 0,
        work: 0,
    };
    let last = samples.first()?.last()?;
    let is_closing = last.iter().all(|token| *token == last[0])
        && (says(Mark::Until) || matches!(last.first(), Some(&("0" | "-1" | "." | "#" | "END"))));
    let is_a_list = passages
        .first()
        .is_some_and(|it| it.has(Mark::Each) && !it.is_placed() && !it.mentions.is_empty());
    let hinted = |mark, cheap, dear| if says(mark) { cheap } else { dear };
    let mut all = vec![(None, 0, hinted(Mark::Cases, 10, 0) + hinted(Mark::Until, 10, 0))];
    for first in 0..=passages.len().saturating_sub(1).min(MAX_SKIPPED) {
        let own = passages.get(first);
        let named = own.map(Passage::named).unwrap_or_default();
        let mention = named
            .first()
            .map(|&it| it.clone())
            .or_else(|| own?.spread(1).pop())
            .unwrap_or_default();
        let cost = hinted(Mark::Cases, 0, if passages.is_empty() { 16 } else { 10 })
            + search.skipping((0, 0), first)
            + price::of_header(own);
        all.push((Some(Cases::Counted(mention)), passages.len().min(first + 1), cost));
    }
    all.extend(is_closing.then(|| {
        (
            Some(Cases::Until(Some(last.join(" ")))),
            0,
            hinted(Mark::Until, 0, hinted(Mark::Cases, 4, 18)),
        )
    }));
    all.push((
        Some(Cases::Until(None)),
        0,
        hinted(Mark::Until, 8, hinted(Mark::Cases, 20, if is_a_list { 16 } else { 60 })),
    ));
    // Each round allows more, so that no odd beginning uses up the work that a plain one needs.
    for (ceiling, (cases, next, cost)) in
        CEILINGS.into_iter().flat_map(|ceiling| all.iter().map(move |it| (ceiling, it.clone())))
    {
        let skipped = usize::from(matches!(cases, Some(Cases::Counted(_))));
        let cursor = |sample: &'_ Lines<'_>| sample.len().min(skipped);
        let cursors = samples
            .iter()
            .map(|sample| Cursor { rest: &sample[cursor(sample)..], scalars: Vec::new() });
        (search.trial, search.ceiling) = (Structure { steps: Vec::new(), cases }, ceiling);
        search.extend(&Vec::from_iter(cursors), (next, 0), cost);
    }
    search.best
}

impl<'a, 's> Search<'a, 's> {
    /// What it costs to leave the passages up to `end` unused.
    fn skipping(&self, (next, taken): Progress, end: usize) -> usize {
        (next..end)
            .map(|at| price::of_skipping(&self.passages[at], if at == next { taken } else { 0 }))
            .sum()
    }

    fn is_beaten(&self, cost: usize) -> bool {
        self.best.as_ref().is_some_and(|(best, _)| *best <= cost)
    }

    /// Follows the first test case of all samples side by side.
    fn extend(&mut self, cursors: &[Cursor<'a, 's>], progress: Progress, cost: usize) {
        if self.work > MAX_WORK || cost > self.ceiling || self.is_beaten(cost) {
            return;
        }
        // What comes only once is no evidence that it is repeated.
        let is_once = matches!(self.trial.cases, Some(Cases::Until(None)))
            && cursors.iter().all(|it| it.rest.is_empty());
        let total = cost + self.skipping(progress, self.passages.len()) + 12 * usize::from(is_once);
        let mut lines = 0;
        if !self.trial.steps.is_empty()
            && !self.is_beaten(total)
            && self
                .samples
                .iter()
                .all(|sample| self.trial.walk(sample, |_, seen| lines += seen.len()).is_some())
        {
            self.best = Some((total, self.trial.clone()));
        }
        self.work += lines;
        if self.trial.steps.len() == MAX_STEPS {
            return;
        }
        for (price, step, progress) in self.steps(cursors, progress) {
            let mut after = cursors.to_vec();
            after.iter_mut().for_each(|cursor| _ = cursor.take(&step.shape));
            self.trial.steps.push(step);
            self.extend(&after, progress, cost + price);
            self.trial.steps.pop();
        }
    }

    /// Every step that may come next, the cheapest first.
    fn steps(
        &mut self,
        cursors: &[Cursor<'a, 's>],
        (next, taken): Progress,
    ) -> Vec<(usize, Step, Progress)> {
        let names = self.trial.scalar_names();
        let ahead = next..self.passages.len().min(next + MAX_SKIPPED + 1);
        let said =
            |at: usize| Said::new(&self.passages[at], if at == next { taken } else { 0 }, &names);
        let said = Vec::from_iter(ahead.clone().map(said));
        let mut steps = Vec::new();
        for shape in shapes(cursors, &said) {
            let lines: Option<Vec<_>> = cursors.iter().map(|cursor| cursor.peek(&shape)).collect();
            self.work += 3 + lines.iter().flatten().map(|lines| 20 + lines.len()).sum::<usize>();
            let Some(lines) = lines else { continue };
            let is_all =
                cursors.iter().zip(&lines).all(|(cursor, lines)| cursor.rest.len() == lines.len());
            let evidence = Evidence::new(&shape, &lines, is_all, &self.trial, self.forms);
            if let Some(price) = evidence.price() {
                // It may be more of what the last passage told of.
                let before =
                    next.checked_sub(usize::from(taken == 0)).and_then(|at| self.passages.get(at));
                let mentions = before.map_or(vec![Mention::default(); shape.values()], |it| {
                    it.spread(shape.values())
                });
                let step = Step {
                    shape: shape.clone(),
                    mentions,
                    said_times: None,
                    said_counts: Vec::new(),
                };
                steps.push((price + price::of_silence(self.passages), step, (next, taken)));
            }
            for (at, said) in ahead.clone().zip(&said) {
                let Some((price, mentions, used)) = evidence.price_beside(said) else { continue };
                let (said_times, said_counts) =
                    (said.passage.times.clone(), said.passage.counts.clone());
                let step = Step { shape: shape.clone(), mentions, said_times, said_counts };
                steps.push((
                    price + self.skipping((next, taken), at),
                    step,
                    used.map_or((at + 1, 0), |used| (at, used)),
                ));
            }
        }
        steps.sort_by_key(|(price, ..)| *price);
        steps
    }
}

fn shapes(cursors: &[Cursor], said: &[Said]) -> Vec<Shape> {
    let Some(first) = cursors.first() else { return Vec::new() };
    let constant = |number: usize| Arithmetic::from(number as i64);
    let near = (0..first.scalars.len())
        .flat_map(|at| [0, -1, 1].map(|offset| Arithmetic::Leaf(at).plus(offset)));
    let names = ["N", "M", "K"].map(String::from);
    let usual = ["2*N", "2^N-1", "N*N", "N+M", "M+K"]
        .iter()
        .filter_map(|it| Arithmetic::parse(it, &names[..first.scalars.len().min(3)]));
    let mut counts = Vec::from_iter(near.chain(usual));
    for count in said.iter().flat_map(|it| it.times.iter().chain(&it.counts)) {
        counts.extend(
            (!counts.contains(count) && count.small().is_none_or(|it| it > 1))
                .then(|| count.clone()),
        );
    }
    let mut widths =
        Vec::from_iter(cursors.iter().filter_map(|cursor| Some(cursor.rest.first()?.len())));
    // Lines of which the samples have none.
    widths.extend(
        said.iter().filter(|it| it.times.is_some()).map(Said::sure_names).filter(|&it| it > 0),
    );
    widths.sort_unstable();
    widths.dedup();
    let long = widths.last().filter(|&&width| width > 4).map(|&width| constant(width));
    let is_a_width = |count: &Arithmetic| {
        cursors
            .iter()
            .any(|it| count.count(&it.scalars) == Some(it.rest.first().map_or(0, Vec::len)))
    };
    let rows = counts
        .iter()
        .cloned()
        .chain(long.filter(|it| !counts.contains(it)))
        .filter(is_a_width)
        .map(Width::Row);
    let fixed =
        widths.iter().filter(|width| **width <= MAX_WIDTH).map(|&width| Width::Fixed(width));
    let forms = Vec::from_iter(rows.chain(fixed).chain([
        Width::Ragged(1),
        Width::Ragged(2),
        Width::Queries,
        Width::Text,
    ]));
    let all = Some(constant(first.rest.len()))
        .filter(|all| first.rest.len() > 3 && !counts.contains(all));
    let is_there = |count: &Arithmetic| {
        cursors
            .iter()
            .all(|it| count.count(&it.scalars).is_some_and(|count| count <= it.rest.len()))
    };
    let times = counts.into_iter().chain(all).filter(is_there).map(Some).chain([None]);
    times
        .flat_map(|times| {
            Vec::from_iter(
                forms.iter().map(|width| Shape { times: times.clone(), width: width.clone() }),
            )
        })
        .collect()
}
