//! Finds which values count rows, lines and test cases.

/// A sample, as the tokens of each line.
pub(super) type Lines<'s> = Vec<Vec<&'s str>>;

const MAX_STEPS: usize = 10;
const MAX_WIDTH: usize = 12;
const MAX_KINDS_OF_QUERY: usize = 8;
/// How many lines the search may look at.
const MAX_WORK: usize = 20_000_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Structure {
    /// What comes once, and what each test case has.
    pub steps: Vec<Step>,
    pub cases: Option<Cases>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cases {
    /// The first line gives their number.
    Counted,
    /// With the closing line, or None for the end of the input.
    Until(Option<String>),
}

/// A line, or so many lines of one width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub times: Option<Count>,
    pub width: Width,
}

/// One of the values that stand alone, plus a little; or a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Count {
    pub scalar: Option<usize>,
    pub offset: i64,
}

/// How many values a line has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Width {
    Fixed(usize),
    Row(Count),
    /// So many values, the last of which counts those that follow it.
    Ragged(usize),
    /// The first word tells how many values follow.
    Queries,
}

/// A place in a sample, and the values that stood alone before it.
#[derive(Clone)]
pub(super) struct Cursor<'a, 's> {
    pub rest: &'a [Vec<&'s str>],
    pub scalars: Vec<&'s str>,
}

impl<'a, 's> Cursor<'a, 's> {
    fn count(&self, count: Count) -> Option<usize> {
        let value: i32 = count.scalar.map_or(Some(0), |at| self.scalars.get(at)?.parse().ok())?;
        usize::try_from(i64::from(value) + count.offset).ok()
    }

    /// The lines of one step, if they have its width.
    pub(super) fn take(&mut self, step: Step) -> Option<&'a [Vec<&'s str>]> {
        let times = step.times.map_or(Some(1), |count| self.count(count))?;
        let (lines, rest) = self.rest.split_at_checked(times)?;
        let mut widths: Vec<(&str, usize)> = Vec::new();
        let fits = |line: &Vec<&'s str>| match step.width {
            Width::Fixed(width) => line.len() == width,
            Width::Row(count) => self.count(count) == Some(line.len()),
            Width::Ragged(head) => {
                line.len() >= head && line[head - 1].parse() == Ok(line.len() - head)
            }
            Width::Queries => line.first().is_some_and(|&word| {
                widths.extend(
                    widths.iter().all(|(known, _)| *known != word).then_some((word, line.len())),
                );
                widths.len() <= MAX_KINDS_OF_QUERY
                    && line.len() <= MAX_WIDTH
                    && widths.contains(&(word, line.len()))
                    && (word.len() == 1 || word.parse::<i64>().is_err())
            }),
        };
        lines.iter().all(fits).then_some(())?;
        if let (None, Width::Fixed(_)) = (step.times, step.width) {
            self.scalars.extend(&lines[0]);
        }
        self.rest = rest;
        Some(lines)
    }
}

impl Structure {
    /// Shows `visit` the lines of each step, with the values before them. None if the sample does not fit.
    pub(super) fn walk<'s>(
        &self,
        sample: &Lines<'s>,
        mut visit: impl FnMut(usize, &[Vec<&'s str>], &[&'s str]),
    ) -> Option<()> {
        let (mut rest, mut left) = match &self.cases {
            None => (&sample[..], Some(1_usize)),
            Some(Cases::Counted) => (sample.get(1..)?, Some(sample[0].join(" ").parse().ok()?)),
            Some(Cases::Until(None)) => (&sample[..], None),
            Some(Cases::Until(Some(end))) => {
                (sample.split_last().filter(|(last, _)| last.join(" ") == *end)?.1, None)
            }
        };
        while left.map_or(!rest.is_empty(), |left| left > 0) {
            let mut cursor = Cursor { rest, scalars: Vec::new() };
            for (nth, &step) in self.steps.iter().enumerate() {
                visit(nth, cursor.take(step)?, &cursor.scalars);
            }
            (rest, left) = (cursor.rest, left.map(|left| left - 1));
        }
        rest.is_empty().then_some(())
    }
}

struct Guesser<'a, 's> {
    samples: &'a [Lines<'s>],
    trial: Structure,
    best: Option<(usize, Structure)>,
    work: usize,
}

/// The structure that leaves the least unexplained.
pub(super) fn find(samples: &[Lines]) -> Option<Structure> {
    let mut guesser = Guesser { samples, trial: Structure::default(), best: None, work: 0 };
    let last = samples.first()?.last()?;
    let is_closing = last.iter().all(|token| *token == last[0])
        && matches!(last.first(), Some(&("0" | "-1" | "." | "#" | "END")));
    let all = [
        Some((None, 0)),
        Some((Some(Cases::Counted), 16)),
        is_closing.then(|| (Some(Cases::Until(Some(last.join(" ")))), 18)),
        Some((Some(Cases::Until(None)), 60)),
    ];
    for (cases, cost) in all.into_iter().flatten() {
        let skipped = usize::from(cases == Some(Cases::Counted));
        let cursors = samples.iter().map(|sample| Cursor {
            rest: sample.get(skipped..).unwrap_or_default(),
            scalars: Vec::new(),
        });
        (guesser.trial, guesser.work) = (Structure { steps: Vec::new(), cases }, 0);
        guesser.extend(&cursors.collect::<Vec<_>>(), cost);
    }
    guesser.best.map(|(_, structure)| structure)
}

impl<'a, 's> Guesser<'a, 's> {
    /// Follows the first test case of all samples side by side.
    fn extend(&mut self, cursors: &[Cursor<'a, 's>], cost: usize) {
        if self.work > MAX_WORK || self.best.as_ref().is_some_and(|(best, _)| *best <= cost) {
            return;
        }
        let mut lines = 0;
        if !self.trial.steps.is_empty()
            && self
                .samples
                .iter()
                .all(|sample| self.trial.walk(sample, |_, seen, _| lines += seen.len()).is_some())
        {
            self.best = Some((cost, self.trial.clone()));
            return;
        }
        self.work += lines;
        if self.trial.steps.len() == MAX_STEPS {
            return;
        }
        for step in steps(cursors) {
            let mut after = cursors.to_vec();
            let taken: Option<Vec<_>> = after.iter_mut().map(|cursor| cursor.take(step)).collect();
            self.work += 20 + taken.iter().flatten().map(|lines| lines.len()).sum::<usize>();
            if let Some(price) = taken.and_then(|taken| self.price(step, &taken)) {
                self.trial.steps.push(step);
                self.extend(&after, cost + price);
                self.trial.steps.pop();
            }
        }
    }

    /// How much a step leaves to chance; None if these lines are no evidence for it.
    fn price(&self, step: Step, taken: &[&[Vec<&str>]]) -> Option<usize> {
        let lines = || taken.iter().copied().flatten();
        let (longest, widest) =
            (taken.iter().map(|lines| lines.len()).max()?, lines().map(Vec::len).max()?);
        let is_even = lines().all(|line| line.len() == widest);
        let is_used = |count: Count| {
            self.trial
                .steps
                .iter()
                .any(|step| step.times == Some(count) || step.width == Width::Row(count))
        };
        let oddity =
            |count: Count| 2 * usize::from(count.offset < 0) + 6 * usize::from(count.offset > 0);
        let has_words = || {
            lines().all(|line| {
                line.len() == 1 && (line[0].len() > 3 || line[0].parse::<i64>().is_err())
            })
        };
        let width = match step.width {
            Width::Fixed(width) if step.times.is_some() => 4 + 3 * width,
            Width::Fixed(width) => 4 + 8 * width,
            // With one value, a row is no likelier than a value alone.
            Width::Row(count) if widest < 2 => 20 + oddity(count),
            // Lines of two or three values are more often edges than a narrow table.
            Width::Row(count) if step.times.is_some() => {
                oddity(count)
                    + if widest < 4 { 15 } else { 9 }
                    + usize::from(step.times == Some(count))
            }
            Width::Row(count) => 9 + oddity(count),
            Width::Ragged(head) => 8 + 6 * head + if is_even { 12 } else { 0 },
            Width::Queries if is_even => return None,
            Width::Queries => 22,
        };
        // Of `N M`, the second counts the lines, unless they are those of a grid.
        let is_grid = matches!(step.width, Width::Row(_)) || has_words();
        let times = step.times.map_or(0, |count| {
            2 + oddity(count)
                + usize::from(is_used(count))
                + usize::from((count.scalar == Some(0)) != is_grid)
                + if longest < 2 { 14 } else { 0 }
        });
        Some(width + times)
    }
}

/// Every step that might come next.
fn steps(cursors: &[Cursor]) -> Vec<Step> {
    let scalars = cursors.first().map_or(0, |cursor| cursor.scalars.len());
    let counts =
        || (0..scalars).flat_map(|at| [0, -1, 1].map(|offset| Count { scalar: Some(at), offset }));
    let mut widths: Vec<usize> = cursors
        .iter()
        .filter_map(|cursor| Some(cursor.rest.first()?.len()))
        .filter(|width| (1..=MAX_WIDTH).contains(width))
        .collect();
    widths.sort_unstable();
    widths.dedup();
    let width = cursors.first().and_then(|cursor| cursor.rest.first()).map_or(0, Vec::len);
    let long = (width > MAX_WIDTH).then_some(Count { scalar: None, offset: width as i64 });
    let forms = || {
        counts()
            .chain(long)
            .map(Width::Row)
            .chain(widths.iter().copied().map(Width::Fixed))
            .chain([Width::Ragged(1), Width::Ragged(2), Width::Queries])
    };
    counts()
        .map(Some)
        .chain([None])
        .flat_map(|times| forms().map(move |width| Step { times, width }))
        .collect()
}
