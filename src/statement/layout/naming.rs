//! A structure as the lines of a format, with a name for each value.

use super::forms::Forms;
use super::structure::{Cases, Lines, Step, Structure, Width};
use crate::prose::{Piece, base, names_in};
use crate::statement::mentions::{Mention, runs};
use crate::statement::sentences::Sentence;

const SCALARS: &str = "N M K Q X Y Z L R W H";
const ROWS: &str = "A B C D E F G P";
const FIELDS: &str = "a b c d e f g h p q r u v w x y z";
const ARGUMENTS: &str = "x y z p q r u v w a b c d e f g h";
const STRINGS: &str = "S U V";
/// A format would take these for words.
const RESERVED: &str =
    "is are has have the of and or not in for can will must times until sum min max mod query";

#[derive(Clone, Default)]
pub(in crate::statement) struct Layout {
    /// `<0>` stands for the name of the first value, and so on.
    lines: Vec<String>,
    pub values: Vec<Named>,
    /// Constraints that come with it.
    pub implied: Vec<String>,
    pub is_from_zero: bool,
    pub source: Source,
    /// How much it leaves unexplained.
    pub price: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::statement) enum Source {
    /// The page writes it out.
    Notation,
    Prose,
    #[default]
    Samples,
}

#[derive(Clone, Default)]
pub(in crate::statement) struct Named {
    pub name: String,
    /// Otherwise the page has no name for it, and may still turn out to have one.
    pub is_the_pages: bool,
    pub mention: Mention,
    /// What its line is said to have so many of.
    pub counts: Vec<String>,
    pub is_whole_line: bool,
    /// Where a type says so.
    pub is_text: Option<bool>,
    /// The names to choose from.
    pool: &'static str,
}

impl Layout {
    pub(in crate::statement) fn named(&self, name: &str) -> Option<&Named> {
        self.values.iter().find(|it| it.name == name)
    }

    pub(in crate::statement) fn written(lines: Vec<String>) -> Self {
        Self { lines, source: Source::Notation, ..Self::default() }
    }

    pub(super) fn new(
        structure: &Structure,
        samples: &[Lines],
        forms: &Forms,
        sentences: &[Sentence],
        names: &[String],
    ) -> Option<Self> {
        let mut seen = vec![Vec::new(); structure.steps.len()];
        for sample in samples {
            structure
                .walk(sample, |nth, lines| seen[nth].extend(lines.iter().take(1000).cloned()))?;
        }
        let is_told = structure
            .steps
            .iter()
            .flat_map(|it| &it.mentions)
            .any(|it| it.name.is_some() || !it.marks.is_empty());
        let (mut layout, mut scalars) = (
            Self {
                source: if is_told { Source::Prose } else { Source::Samples },
                ..Self::default()
            },
            Vec::new(),
        );
        match &structure.cases {
            Some(Cases::Counted(mention)) => {
                let name = layout.add(mention, "T", &[]);
                layout.lines.extend([name.clone(), format!("{name} times:")]);
            }
            Some(Cases::Until(end)) => {
                layout.lines.push(format!("until {}:", end.as_deref().unwrap_or("end")))
            }
            None => {}
        }
        let header = layout.lines.len();
        for (step, lines) in structure.steps.iter().zip(&seen) {
            layout.add_step(step, lines, forms, &mut scalars);
        }
        layout.lines[header..]
            .iter_mut()
            .filter(|_| header > 0)
            .for_each(|line| line.insert_str(0, "  "));
        layout.name_the_rest(sentences, names);
        Some(layout)
    }

    pub(super) fn priced(self, price: usize) -> Self {
        Self { price, ..self }
    }

    pub(in crate::statement) fn text(&self) -> String {
        let text = self.lines.join("\n");
        (0..).zip(&self.values).fold(text, |text, (at, value)| text.replace(&gap(at), &value.name))
    }

    /// Gives the gap that stands for it.
    fn add(&mut self, mention: &Mention, pool: &'static str, counts: &[String]) -> String {
        let written = mention.name.as_deref().unwrap_or_default();
        let name = if mention.row.is_some() || runs(written) || pool == ROWS {
            base(written)
        } else {
            written
        };
        // The kinds of query may share a name, and so may corners such as `x_1`.
        let may_share = pool == ARGUMENTS
            || pool == FIELDS && name.contains(|next: char| next.is_ascii_digit());
        let is_taken =
            self.values.iter().any(|it| it.name == name && !(may_share && it.pool == pool));
        let name = if is_taken || RESERVED.split(' ').any(|word| word.eq_ignore_ascii_case(name)) {
            ""
        } else {
            name
        };
        let (is_the_pages, mention, counts) = (!name.is_empty(), mention.clone(), counts.to_vec());
        self.values.push(Named {
            name: name.into(),
            is_the_pages,
            mention,
            counts,
            is_whole_line: false,
            is_text: None,
            pool,
        });
        gap(self.values.len() - 1)
    }

    fn add_step(
        &mut self,
        step: &Step,
        seen: &[Vec<&str>],
        forms: &Forms,
        scalars: &mut Vec<String>,
    ) {
        let times = step.shape.times.as_ref().map(|count| count.spell(scalars));
        // "N lines follow" names the value that counts them.
        let counter = self.values.iter_mut().enumerate().find(|(at, _)| Some(gap(*at)) == times);
        if let (Some((_, counter)), Some(said)) = (counter, &step.said_times)
            && counter.name.is_empty()
            && names_in(said) == [said]
        {
            (counter.name, counter.is_the_pages) = (said.clone(), true);
        }
        let pool = |at: usize, usual| {
            let is_word =
                |line: &Vec<&str>| line.get(at).is_some_and(|token| token.parse::<f64>().is_err());
            if seen.iter().any(is_word) { STRINGS } else { usual }
        };
        let mut add = |at: usize, usual| {
            self.add(
                &step.mentions[at],
                if usual == ROWS { ROWS } else { pool(at, usual) },
                &step.said_counts,
            )
        };
        let usual = if step.shape.has_scalars() { SCALARS } else { FIELDS };
        let line = match &step.shape.width {
            Width::Fixed(0) => "\"\"".to_owned(),
            Width::Fixed(width) => {
                let names = Vec::from_iter((0..*width).map(|at| add(at, usual)));
                scalars.extend(names.iter().filter(|_| step.shape.has_scalars()).cloned());
                names.join(" ")
            }
            Width::Row(count) => {
                let first = step.mentions[0].row.as_ref().and_then(|(first, _)| first.parse().ok());
                let first: i64 = first.filter(|first| (0..=2).contains(first)).unwrap_or(1);
                row(&add(0, ROWS), first, &count.clone().plus(first - 1).spell(scalars))
            }
            Width::Ragged(head) => {
                let names = Vec::from_iter((0..*head).map(|at| add(at, FIELDS)));
                format!("{} {}", names.join(" "), row(&add(*head, ROWS), 1, &names[head - 1]))
            }
            Width::Text => {
                let name = add(0, STRINGS);
                self.values.last_mut().into_iter().for_each(|value| value.is_whole_line = true);
                name
            }
            Width::Queries => {
                return self.add_queries(
                    &times.unwrap_or_default(),
                    &step.mentions[0],
                    seen,
                    forms,
                );
            }
        };
        self.lines.push(times.map_or(line.clone(), |times| format!("{times} times: {line}")));
    }

    fn add_queries(&mut self, times: &str, mention: &Mention, seen: &[Vec<&str>], forms: &Forms) {
        let mut kinds = Vec::from_iter(seen.iter().map(|line| (line[0], line.len() - 1)));
        kinds.sort_unstable();
        kinds.dedup();
        self.lines.push(format!("{times} times one of:"));
        for (word, count) in kinds {
            let name = |at: usize| forms.names(word, count).map(|names| names[at].clone());
            let names = (0..count).map(|at| {
                self.add(
                    &Mention { name: name(at), place: mention.place, ..Mention::default() },
                    ARGUMENTS,
                    &[],
                )
            });
            let word =
                if word.parse::<u8>().is_ok() { word.to_owned() } else { format!("\"{word}\"") };
            let line = Vec::from_iter([word].into_iter().chain(names)).join(" ");
            self.lines.push(format!("  {line}"));
        }
    }

    /// By a program's names, if it has one for each value; or else by letters that the page does not use.
    fn name_the_rest(&mut self, sentences: &[Sentence], names: &[String]) {
        let notation =
            Vec::from_iter(sentences.iter().flat_map(|it| &it.pieces).filter_map(Piece::notation));
        let used = Vec::from_iter(notation.iter().flat_map(|text| names_in(text)).map(base));
        let is_plain = |name: &&String| {
            name.starts_with(char::is_alphabetic)
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        for at in 0..self.values.len() {
            let programs = names
                .get(at)
                .filter(|_| names.len() == self.values.len())
                .filter(is_plain)
                .cloned();
            let pool = self.values[at].pool;
            let letters =
                (1..).flat_map(|round| pool.split(' ').map(move |name| name.repeat(round)));
            let is_free = |name: &String| {
                !used.contains(&name.as_str())
                    && self.values.iter().all(|it| base(&it.name) != name)
                    && !RESERVED.split(' ').any(|word| word.eq_ignore_ascii_case(name))
            };
            if self.values[at].name.is_empty() {
                self.values[at].name =
                    programs.into_iter().chain(letters).find(is_free).unwrap_or_default();
            }
        }
    }
}

fn gap(at: usize) -> String {
    format!("<{at}>")
}

fn row(name: &str, first: i64, last: &str) -> String {
    format!("{name}_{first} ... {name}_{{{last}}}")
}
