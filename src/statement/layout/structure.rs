//! Which values count rows, lines and test cases.

use crate::format::Arithmetic;
use crate::statement::mentions::Mention;

/// A sample, as the tokens of each line.
pub(super) type Lines<'s> = Vec<Vec<&'s str>>;

pub(super) const MAX_WIDTH: usize = 12;
const MAX_KINDS_OF_QUERY: usize = 10;

#[derive(Clone, Debug, Default)]
pub(super) struct Structure {
    /// What comes once, or what each test case has.
    pub steps: Vec<Step>,
    pub cases: Option<Cases>,
}

#[derive(Clone, Debug)]
pub(super) enum Cases {
    /// The first line gives their number.
    Counted(Mention),
    /// With the closing line, or None for the end of the input.
    Until(Option<String>),
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub shape: Shape,
    /// One for each value of a line, with a row as one.
    pub mentions: Vec<Mention>,
    /// How many lines the prose says there are, and what it says the lines or strings have so many of.
    pub said_times: Option<String>,
    pub said_counts: Vec<String>,
}

/// A line, or so many lines of one width. Counts are over the values that stand alone before it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shape {
    pub times: Option<Arithmetic>,
    pub width: Width,
}

/// How many values a line has.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Width {
    Fixed(usize),
    Row(Arithmetic),
    /// So many values, the last of which counts those that follow it.
    Ragged(usize),
    /// The first word tells how many values follow.
    Queries,
    /// The line is one string, with blanks in it.
    Text,
}

/// A place in a sample, and the values that stood alone before it.
#[derive(Clone)]
pub(super) struct Cursor<'a, 's> {
    pub rest: &'a [Vec<&'s str>],
    pub scalars: Vec<&'s str>,
}

impl Shape {
    /// Whether its values stand alone, so that they can count something.
    pub(super) fn has_scalars(&self) -> bool {
        self.times.is_none() && matches!(self.width, Width::Fixed(_))
    }

    /// With a row as one.
    pub(super) fn values(&self) -> usize {
        match self.width {
            Width::Fixed(width) => width,
            Width::Ragged(head) => head + 1,
            Width::Row(_) | Width::Queries | Width::Text => 1,
        }
    }
}

impl<'a, 's> Cursor<'a, 's> {
    /// The next lines, if they have this shape.
    pub(super) fn peek(&self, shape: &Shape) -> Option<&'a [Vec<&'s str>]> {
        let times = shape.times.as_ref().map_or(Some(1), |count| count.count(&self.scalars))?;
        let row = if let Width::Row(count) = &shape.width {
            Some(count.count(&self.scalars)?)
        } else {
            None
        };
        // An empty row at the end has been trimmed away.
        if row == Some(0) && times == 1 && self.rest.is_empty() {
            return Some(self.rest);
        }
        let mut widths: Vec<(&str, usize)> = Vec::new();
        let fits = |line: &Vec<&'s str>| match shape.width {
            Width::Fixed(width) => line.len() == width,
            Width::Row(_) => row == Some(line.len()),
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
                    && !word.contains(['"', ';'])
            }),
            Width::Text => !line.is_empty(),
        };
        self.rest.get(..times).filter(|lines| lines.iter().all(fits))
    }

    pub(super) fn take(&mut self, shape: &Shape) -> Option<&'a [Vec<&'s str>]> {
        let lines = self.peek(shape)?;
        if shape.has_scalars() {
            self.scalars.extend(&lines[0]);
        }
        self.rest = &self.rest[lines.len()..];
        Some(lines)
    }
}

impl Structure {
    /// Shows `visit` the lines of each step. None if the sample does not fit.
    pub(super) fn walk<'s>(
        &self,
        sample: &Lines<'s>,
        mut visit: impl FnMut(usize, &[Vec<&'s str>]),
    ) -> Option<()> {
        let (mut rest, mut left) = match &self.cases {
            None => (&sample[..], Some(1_usize)),
            Some(Cases::Counted(_)) => (sample.get(1..)?, Some(sample[0].join(" ").parse().ok()?)),
            Some(Cases::Until(None)) => (&sample[..], None),
            Some(Cases::Until(Some(end))) => {
                (sample.split_last().filter(|(last, _)| last.join(" ") == *end)?.1, None)
            }
        };
        while left.map_or(!rest.is_empty(), |left| left > 0) {
            let mut cursor = Cursor { rest, scalars: Vec::new() };
            for (nth, step) in self.steps.iter().enumerate() {
                visit(nth, cursor.take(&step.shape)?);
            }
            (cursor.rest.len() < rest.len()).then_some(())?;
            (rest, left) = (cursor.rest, left.map(|left| left - 1));
        }
        rest.is_empty().then_some(())
    }

    /// What the prose says of the values that stand alone.
    pub(super) fn scalars(&self) -> impl Iterator<Item = &Mention> {
        self.steps.iter().filter(|step| step.shape.has_scalars()).flat_map(|step| &step.mentions)
    }

    pub(super) fn scalar_names(&self) -> Vec<String> {
        self.scalars().map(|it| it.name.clone().unwrap_or_default()).collect()
    }
}
