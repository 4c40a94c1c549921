//! A program's names for an input's values. A wrong name is worse than none, so they hold only
//! where the program's reads take up the input exactly.

use std::collections::HashMap;

use super::variables::{Extent, Variable};
use crate::syntax::{Count, Read, Target};

/// The names in the order of the input, if each of the `inputs` bears them out.
pub(crate) fn names(reads: &[Read], inputs: &[&str]) -> Option<Vec<String>> {
    let fits = !inputs.is_empty() && inputs.iter().all(|input| columns(reads, input).is_some());
    let names = Read::targets(reads).into_iter().map(|target| target.name().map(String::from));
    let names: Vec<String> = names.collect::<Option<_>>()?;
    let is_unique = |name| names.iter().filter(|&other| other == name).count() == 1;
    (fits && names.iter().all(is_unique)).then_some(names)
}

/// None unless the input fits, and each of its values has a name that means one thing.
pub(super) fn variables(reads: &[Read], input: &str) -> Option<Vec<Variable>> {
    let columns = columns(reads, input)?;
    let mut variables = Vec::new();
    for Column { target, extent, tokens } in &columns {
        // A count that is read in a loop's head needs none.
        let Some(name) = target.name() else {
            (*extent == Extent::Single).then_some(())?;
            continue;
        };
        (columns.iter().filter(|it| it.target.name() == Some(name)).count() == 1).then_some(())?;
        let numbers: Option<Vec<i64>> = tokens.iter().map(|token| token.parse().ok()).collect();
        let letters = tokens.iter().flat_map(|it| it.chars()).map(|it| u32::from(it).into());
        match numbers.filter(|_| !target.is_text) {
            Some(numbers) => variables.push(Variable::new(name, *extent, numbers)),
            None if target.is_text || tokens.iter().any(|it| it.parse::<f64>().is_err()) => {
                variables.push(Variable::new(name, Extent::Letters, letters));
            }
            None => {}
        }
    }
    (!variables.is_empty()).then_some(variables)
}

/// The names of the numbers on the first line, if the program's first reads end with a line.
pub(super) fn first_line<'r>(reads: &'r [Read], input: &str) -> Option<Vec<Option<&'r str>>> {
    let singles = Vec::from_iter(reads.iter().map_while(|read| match read {
        Read::Value(target) => Some(target.name().filter(|_| !target.is_text)),
        _ => None,
    }));
    let mut ends = input.lines().scan(0, |tokens, line| {
        *tokens += line.split_ascii_whitespace().count();
        Some(*tokens)
    });
    let is_unique = |name| singles.iter().filter(|&other| other == name).count() == 1;
    let names = singles.iter().map(|name| name.filter(|_| is_unique(name)));
    (ends.find(|&end| end >= singles.len()) == Some(singles.len())).then(|| names.collect())
}

struct Column<'r, 'i> {
    target: &'r Target,
    extent: Extent,
    tokens: Vec<&'i str>,
}

fn columns<'r, 'i>(reads: &'r [Read], input: &'i str) -> Option<Vec<Column<'r, 'i>>> {
    let lines = input.lines().enumerate();
    let tokens =
        lines.flat_map(|(at, line)| line.split_ascii_whitespace().map(move |token| (at, token)));
    let column = |target| Column { target, extent: Extent::List { row: None }, tokens: Vec::new() };
    let mut reader = Reader {
        tokens: tokens.collect(),
        next: 0,
        columns: Read::targets(reads).into_iter().map(column).collect(),
        counts: HashMap::new(),
    };
    reader.read(reads, None)?;
    (reader.next == reader.tokens.len()).then_some(reader.columns)
}

struct Reader<'r, 'i> {
    /// Each with its line.
    tokens: Vec<(usize, &'i str)>,
    next: usize,
    columns: Vec<Column<'r, 'i>>,
    /// The latest token of each variable.
    counts: HashMap<&'r str, &'i str>,
}

impl<'r> Reader<'r, '_> {
    /// `row` tells the loop that they are in from the others.
    fn read(&mut self, reads: &'r [Read], row: Option<u32>) -> Option<()> {
        for (at, read) in reads.iter().enumerate() {
            match read {
                Read::Value(target) => {
                    self.take(target, row.map_or(Extent::Single, |_| Extent::List { row }))?
                }
                Read::Row(target) => self.take_line(target)?,
                Read::Loop(count, body) => {
                    let first = Read::targets(body).into_iter().next()?;
                    let inner = Some(self.place(first) as u32);
                    match (count.as_ref().and_then(|count| self.value(count)), &body[..]) {
                        (Some(times), _) => (0..times).try_for_each(|_| self.turn(body, inner))?,
                        (None, _) if row.is_none() && at + 1 == reads.len() => {
                            while self.next < self.tokens.len() {
                                self.turn(body, inner)?;
                            }
                        }
                        (None, [Read::Value(target)]) => self.take_line(target)?,
                        (None, _) => return None,
                    }
                }
                Read::Unknown => return None,
            }
        }
        Some(())
    }

    /// One that reads nothing could go on for ever.
    fn turn(&mut self, body: &'r [Read], row: Option<u32>) -> Option<()> {
        let before = self.next;
        self.read(body, row).filter(|()| self.next > before)
    }

    fn value(&self, Count { variable, offset }: &Count) -> Option<i64> {
        match variable {
            Some(name) => self.counts.get(name.as_str())?.parse::<i64>().ok()?.checked_add(*offset),
            None => Some(*offset),
        }
    }

    fn place(&self, target: &Target) -> usize {
        self.columns.iter().position(|it| std::ptr::eq(it.target, target)).unwrap_or_default()
    }

    fn take(&mut self, target: &'r Target, extent: Extent) -> Option<()> {
        let (place, (_, token)) = (self.place(target), *self.tokens.get(self.next)?);
        self.next += 1;
        self.columns[place].extent = extent;
        self.columns[place].tokens.push(token);
        self.counts.insert(target.variable(), token);
        Some(())
    }

    fn take_line(&mut self, target: &'r Target) -> Option<()> {
        let (line, _) = *self.tokens.get(self.next)?;
        while self.tokens.get(self.next).is_some_and(|(own, _)| *own == line) {
            self.take(target, Extent::List { row: None })?;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Code, SourceFile, SourceLanguage};

    const EDGES: &str = "int main() { cin >> n >> m; while (m--) cin >> u >> v; }";

    fn reads(text: &str) -> Vec<Read> {
        Code::new(&SourceFile::new(SourceLanguage::Cpp, text)).reads()
    }

    #[test]
    fn names_hold_only_for_an_input_that_the_reads_take_up() {
        let edges = reads(EDGES);
        let found = variables(&edges, "3 2\n1 2\n1 3\n").unwrap();
        let values = Vec::from_iter(found.iter().map(|it| it.values.clone()));
        assert_eq!(values, [vec![3], vec![2], vec![1, 1], vec![2, 3]]);
        assert!(found[1].extent == Extent::Single && found[2].extent == found[3].extent);
        assert_eq!(names(&edges, &["3 1\n1 2\n"]).unwrap(), ["n", "m", "u", "v"]);
        for other in ["3 2\n1 2 5\n1 3 5\n", "3 2\n1 2\n", "3 9999999999999\n"] {
            assert!(variables(&edges, other).is_none() && names(&edges, &[other]).is_none());
        }
        assert!(variables(&reads("int main() { cin >> x; cin >> x; }"), "1 2\n").is_none());
    }

    #[test]
    fn the_first_line_has_names_where_the_rest_is_not_understood() {
        assert_eq!(first_line(&reads(EDGES), "3 2\n1\n"), Some(vec![Some("n"), Some("m")]));
        assert_eq!(first_line(&reads(EDGES), "3 2 7\n1\n"), None);
    }
}
