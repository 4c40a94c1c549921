//! A structure as the text of a format, and the constraints that are worth a try.

use std::fmt;

use super::ranges::Column;
use super::structure::{Cases, Count, Lines, Step, Structure, Width};

const SCALARS: &str = "N M K Q X Y Z L R W H";
const ROWS: &str = "A B C D E F G P";
const FIELDS: &str = "a b c d e f g h p q r u v w x y z";
const STRINGS: &str = "S U V";

#[derive(Clone)]
pub(super) struct Draft {
    layout: Vec<String>,
    columns: Vec<Column>,
    /// The range of each column, and then any further constraints.
    constraints: Vec<String>,
    /// The columns that stand alone, in order, and those of them that count something.
    scalars: Vec<usize>,
    counts: Vec<usize>,
    /// Neighbouring columns of repeated lines.
    pairs: Vec<[usize; 2]>,
}

/// Each constraint, with the column whose range it replaces, if any.
pub(super) type Guess = Vec<(Option<usize>, String)>;

/// The columns of the lines of one step; for queries, of those that begin with each word.
type Groups = Vec<(String, Vec<Column>)>;

impl Draft {
    pub(super) fn new(structure: &Structure, samples: &[Lines]) -> Option<Self> {
        let mut draft = Self {
            layout: Vec::new(),
            columns: Vec::new(),
            constraints: Vec::new(),
            scalars: Vec::new(),
            counts: Vec::new(),
            pairs: Vec::new(),
        };
        match &structure.cases {
            Some(Cases::Counted) => {
                let mut cases = Column::default();
                samples.iter().for_each(|sample| cases.add(sample[0][0], &[]));
                draft.add(cases, "T");
                draft.layout.extend(["T".to_owned(), "T times:".to_owned()]);
            }
            Some(Cases::Until(end)) => {
                draft.layout.push(format!("until {}:", end.as_deref().unwrap_or("end")))
            }
            None => {}
        }
        let header = draft.layout.len();
        for (step, groups) in structure.steps.iter().zip(gather(structure, samples)?) {
            draft.add_step(*step, groups);
        }
        draft.layout[header..]
            .iter_mut()
            .filter(|_| header > 0)
            .for_each(|line| line.insert_str(0, "  "));
        draft.constraints = draft
            .columns
            .iter()
            .enumerate()
            .map(|(at, column)| column.range(draft.counts.contains(&at)))
            .collect();
        Some(draft)
    }

    /// Gives the column the first of `names` that is free.
    fn add(&mut self, mut column: Column, names: &str) -> String {
        let names = if column.is_string() { STRINGS } else { names };
        let rounds =
            (0..).flat_map(|round| names.split(' ').map(move |name| name.repeat(round + 1)));
        column.name = rounds
            .into_iter()
            .find(|name| self.columns.iter().all(|known| known.name != *name))
            .unwrap_or_default();
        self.columns.push(column);
        self.columns[self.columns.len() - 1].name.clone()
    }

    fn count(&mut self, count: Count) -> String {
        let Some(scalar) = count.scalar else { return count.offset.to_string() };
        self.counts.push(self.scalars[scalar]);
        let name = &self.columns[self.scalars[scalar]].name;
        if count.offset == 0 { name.clone() } else { format!("{name}{:+}", count.offset) }
    }

    fn add_step(&mut self, step: Step, groups: Groups) {
        let times = step.times.map(|count| self.count(count));
        if step.width == Width::Queries {
            self.layout.push(format!("{} times one of:", times.as_deref().unwrap_or("1")));
        }
        for (word, mut columns) in groups {
            let row = matches!(step.width, Width::Row(_) | Width::Ragged(_))
                .then(|| columns.pop())
                .flatten();
            let first = self.columns.len();
            let mut names: Vec<String> = columns
                .into_iter()
                .map(|column| self.add(column, if times.is_some() { FIELDS } else { SCALARS }))
                .collect();
            match step.width {
                Width::Fixed(_) if times.is_none() => {
                    self.scalars.extend(first..self.columns.len())
                }
                Width::Ragged(_) => self.counts.push(self.columns.len() - 1),
                _ => self
                    .pairs
                    .extend((first + 1..self.columns.len()).map(|second| [second - 1, second])),
            }
            if let Some(row) = row {
                let last = if let Width::Row(count) = step.width {
                    self.count(count)
                } else {
                    names[names.len() - 1].clone()
                };
                let name = self.add(row, ROWS);
                names.push(if last.len() == 1 {
                    format!("{name}_1 ... {name}_{last}")
                } else {
                    format!("{name}_1 ... {name}_{{{last}}}")
                });
            }
            self.layout.push(match &times {
                _ if step.width == Width::Queries && word.parse::<u8>().is_ok() => {
                    format!("  {word} {}", names.join(" "))
                }
                _ if step.width == Width::Queries => format!("  \"{word}\" {}", names.join(" ")),
                Some(times) => format!("{times} times: {}", names.join(" ")),
                None => names.join(" "),
            });
        }
    }

    /// Lists of guesses, of each of which the first that fits is kept.
    pub(super) fn guesses(&self) -> Vec<Vec<Guess>> {
        let name = |at: usize| &self.columns[at].name;
        let further = |text: String| vec![(None, text)];
        // The first value often counts things that are not listed, such as vertices.
        let counts: Vec<usize> = self
            .scalars
            .iter()
            .copied()
            .filter(|at| {
                (self.counts.contains(at) || *at == self.scalars[0])
                    && self.columns[*at].is_integer()
            })
            .collect();
        let mut guesses = Vec::new();
        for (at, column) in self.columns.iter().enumerate() {
            let (own, earlier) = (name(at), || counts.iter().copied().filter(|&count| count < at));
            let is_scalar = self.scalars.contains(&at);
            if column.is_string() {
                let lengths = self
                    .scalars
                    .iter()
                    .copied()
                    .filter(|&count| count < at && self.columns[count].is_integer());
                guesses.push(
                    lengths
                        .rev()
                        .map(|count| {
                            vec![(
                                Some(at),
                                format!("|{own}| = {}\n{}", name(count), column.alphabet()),
                            )]
                        })
                        .collect(),
                );
            } else if column.is_integer()
                && (is_scalar || column.len() >= 3)
                && !self.counts.contains(&at)
            {
                let first = column.first_index();
                let below = |count: usize| {
                    format!(
                        "{first} <= {own} {} {}",
                        if first == 0 && !is_scalar { "<" } else { "<=" },
                        name(count)
                    )
                };
                guesses.push(earlier().map(|count| vec![(Some(at), below(count))]).collect());
            }
            if column.is_integer() && column.len() >= 3 && !is_scalar {
                let orders = ["increasing", "sorted"].into_iter().filter(|_| column.len() >= 4);
                let is_row = ROWS.contains(&own[..1]);
                guesses.push(
                    ["a permutation"]
                        .into_iter()
                        .chain(orders)
                        .filter(|_| is_row)
                        .map(|what| further(format!("{own} is {what}")))
                        .collect(),
                );
            }
        }
        for &[one, other] in self.pairs.iter().filter(|pair| {
            pair.iter().all(|&at| self.columns[at].is_integer() && self.columns[at].len() >= 2)
        }) {
            let (u, v) = (name(one), name(other));
            let graph = |count: usize, kind: &str| {
                let vertices =
                    |at: usize| (Some(at), format!("{} <= {} <= {}", 1, name(at), name(count)));
                vec![vertices(one), vertices(other), (None, format!("({u}, {v}) is {kind}"))]
            };
            let is_first =
                !self.pairs.contains(&[one.wrapping_sub(1), one]) && FIELDS.contains(&u[..1]);
            guesses.push(
                counts
                    .iter()
                    .take(1)
                    .filter(|_| is_first)
                    .flat_map(|&count| ["a tree", "a simple graph"].map(|kind| graph(count, kind)))
                    .collect(),
            );
            guesses.push(
                ["<", "<="]
                    .iter()
                    .filter(|_| is_first && self.columns[one].len() >= 4)
                    .map(|relation| further(format!("{u} {relation} {v}")))
                    .collect(),
            );
        }
        guesses
    }

    pub(super) fn with(&self, guess: Guess) -> Self {
        let mut draft = self.clone();
        for (column, text) in guess {
            match column {
                Some(at) => draft.constraints[at] = text,
                None => draft.constraints.push(text),
            }
        }
        draft
    }
}

fn gather(structure: &Structure, samples: &[Lines]) -> Option<Vec<Groups>> {
    let mut all: Vec<Groups> = vec![Vec::new(); structure.steps.len()];
    for sample in samples {
        structure.walk(sample, |nth, lines, scalars| {
            for line in lines {
                let (word, tokens, width) = match structure.steps[nth].width {
                    Width::Queries => (line[0], &line[1..], line.len() - 1),
                    Width::Fixed(width) => ("", &line[..], width),
                    Width::Row(_) => ("", &line[..], 1),
                    Width::Ragged(head) => ("", &line[..], head + 1),
                };
                let groups = &mut all[nth];
                let at = groups.partition_point(|(known, _)| known.as_str() < word);
                if groups.get(at).is_none_or(|(known, _)| known != word) {
                    groups.insert(at, (word.to_owned(), vec![Column::default(); width]));
                }
                let columns = &mut groups[at].1;
                let last = columns.len().saturating_sub(1);
                tokens.iter().enumerate().for_each(|(at, token)| {
                    columns.get_mut(at.min(last)).map_or((), |column| column.add(token, scalars))
                });
            }
        })?;
    }
    Some(all)
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.layout.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
        writeln!(out)?;
        self.constraints.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
