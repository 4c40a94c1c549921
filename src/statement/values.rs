//! The values of a layout: what the prose says of each, and what the samples show.

use std::collections::BTreeSet;

use dashu_int::IBig;

use super::layout::{Layout, Source};
use super::mentions::Mention;
use crate::format::{Field, Sketch, Tokens, class};
use crate::prose::{Mark, base};

pub(super) struct Value<'s> {
    pub field: Field,
    pub tokens: Tokens<'s>,
    pub mention: Mention,
    pub is_named: bool,
    pub is_whole_line: bool,
    /// The values that have been the length of each of its tokens, and whether the prose says so.
    pub lengths: Vec<(String, bool)>,
    /// None if some token is no number as a format writes them.
    pub numbers: Option<Numbers>,
    pub is_text: bool,
    /// What its line is said to have so many of.
    pub said_counts: Vec<String>,
    /// What the page says a string is made of, as a line of the format.
    pub spelling: Option<Spelling>,
}

pub(super) struct Numbers {
    /// Whole numbers that enclose all.
    pub least: IBig,
    pub most: IBig,
    /// The fewest and the most decimals.
    pub places: (usize, usize),
}

#[derive(Clone, PartialEq)]
pub(super) enum Spelling {
    Letters(BTreeSet<char>),
    Words(Vec<String>),
}

/// None if the samples have another layout.
pub(super) fn survey<'s>(
    sketch: &Sketch,
    layout: &Layout,
    samples: &[&'s str],
) -> Option<Vec<Value<'s>>> {
    let lines = Vec::from_iter(
        layout.values.iter().filter(|it| it.is_whole_line).map(|it| it.name.clone()),
    );
    let (fields, mut values) = (sketch.fields(), Vec::<Value>::new());
    for (field, tokens) in fields.iter().zip(sketch.survey(samples, &lines)?) {
        // A constraint holds for a name wherever it stands.
        if let Some(same) = values.iter_mut().find(|it| it.field.name == field.name) {
            same.tokens.all.extend(tokens.all);
            same.numbers = Numbers::of(&same.tokens.all);
            continue;
        }
        let named = layout.named(&field.name).cloned().unwrap_or_default();
        let is_said =
            |name: &String| named.counts.iter().any(|count| count.trim_end_matches("+0") == name);
        let lengths = tokens.as_long_as.iter().map(|&at| fields[at].name.clone());
        let lengths = lengths.map(|name| (name.clone(), is_said(&name)));
        values.push(Value {
            field: field.clone(),
            is_named: layout.source == Source::Notation || named.is_the_pages,
            is_whole_line: named.is_whole_line,
            lengths: lengths.filter(|(_, is_said)| *is_said || !samples.is_empty()).collect(),
            numbers: Numbers::of(&tokens.all),
            mention: named.mention,
            said_counts: named.counts.clone(),
            tokens,
            is_text: false,
            spelling: None,
        });
    }
    // The first word of a query is no value of its own.
    values.retain(|value| value.field.name != "query");
    Some(values)
}

impl Numbers {
    fn of(tokens: &[&str]) -> Option<Self> {
        const MOST_DIGITS: usize = 20_000;
        let mut all: Option<Self> = None;
        for token in tokens {
            let (whole, decimals) = token.split_once('.').unwrap_or((token, ""));
            let digits = whole.strip_prefix('-').unwrap_or(whole);
            let is_plain = (digits == "0" || !digits.starts_with('0'))
                && *token != "-0"
                && !token.ends_with('.')
                && digits.len() <= MOST_DIGITS
                && decimals.len() <= 18
                && digits.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
            let number: IBig = is_plain.then(|| whole.parse().ok())??;
            let outward = |is_that_way: bool| i32::from(is_that_way && !decimals.is_empty());
            let (least, most) =
                (&number - outward(digits != whole), number + outward(digits == whole));
            let places = decimals.len();
            all = Some(match all {
                None => Self { least, most, places: (places, places) },
                Some(all) => Self {
                    least: all.least.min(least),
                    most: all.most.max(most),
                    places: (all.places.0.min(places), all.places.1.max(places)),
                },
            });
        }
        all
    }
}

impl Spelling {
    pub(super) fn line(&self, name: &str) -> String {
        match self {
            Self::Letters(letters) => {
                format!("{name} consists of {}", class(&Vec::from_iter(letters.iter().copied())))
            }
            Self::Words(words) => {
                let quoted = |word: &String| {
                    if word.contains('\'') { format!("\"{word}\"") } else { format!("'{word}'") }
                };
                format!("{name} in {{{}}}", Vec::from_iter(words.iter().map(quoted)).join(", "))
            }
        }
    }
}

impl Value<'_> {
    pub(super) fn name(&self) -> &str {
        &self.field.name
    }

    /// Whether a formula that says `name` means it.
    pub(super) fn answers_to(&self, name: &str) -> bool {
        let is_general = name == base(name) || !name.contains(|next: char| next.is_ascii_digit());
        self.name() == name.replace(['{', '}'], "")
            || base(self.name()) == base(name) && (is_general || self.name() == base(name))
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.mention.marks.contains(&mark)
    }

    pub(super) fn is_integer(&self) -> bool {
        !self.is_text && self.numbers.as_ref().is_none_or(|it| it.places.1 == 0)
    }

    pub(super) fn letters(&self) -> BTreeSet<char> {
        self.tokens.all.iter().flat_map(|token| token.chars()).collect()
    }

    /// Those of the shortest and the longest token.
    pub(super) fn seen_lengths(&self) -> Option<(usize, usize)> {
        let lengths = || self.tokens.all.iter().map(|token| token.chars().count());
        lengths().min().zip(lengths().max())
    }

    /// Whether it is a string that may be longer or shorter, and not one character or one of a few words.
    pub(super) fn has_length(&self) -> bool {
        let is_short = self.seen_lengths().is_none_or(|(_, longest)| longest == 1);
        let is_character = self.field.is_cell && is_short || self.tokens.are_spaced == Some(false);
        self.is_text && !is_character && !matches!(self.spelling, Some(Spelling::Words(_)))
    }

    /// What its bounds are on.
    pub(super) fn measure(&self) -> Option<String> {
        if self.is_text {
            self.has_length().then(|| format!("|{}|", self.name()))
        } else {
            Some(self.name().to_owned())
        }
    }

    /// Whether digits that nothing is said of are more likely a row of cells than a number.
    pub(super) fn looks_like_a_row(&self) -> bool {
        let is_bits = self.letters() == BTreeSet::from(['0', '1'])
            && !self.tokens.all.iter().any(|token| token.trim_end_matches('0') == "1");
        let longest = self.seen_lengths().map_or(0, |(_, longest)| longest);
        self.lengths.iter().any(|(_, is_said)| *is_said && longest > 1)
            || (!self.lengths.is_empty() && longest >= if is_bits { 3 } else { 5 })
    }

    /// The lines that say what kind of value it is, as far as the page or the samples do.
    pub(super) fn kind(&self) -> Option<String> {
        match &self.numbers {
            _ if self.is_text => {
                let seen = Some(self.letters())
                    .filter(|it| !it.is_empty())
                    .unwrap_or_else(|| ('a'..='z').collect());
                Some(self.spelling.clone().unwrap_or(Spelling::Letters(seen)).line(self.name()))
            }
            Some(Numbers { places: (fewest, most @ 1..), .. }) => Some(format!(
                "{} has {}{most} decimals",
                self.name(),
                if fewest == most { "" } else { "at most " }
            )),
            _ => None,
        }
    }

    /// The narrowest bounds that the samples fit.
    pub(super) fn hull(&self, with_least: bool) -> Option<String> {
        let (least, most) = match (self.is_text, &self.numbers) {
            (false, Some(numbers)) => (numbers.least.to_string(), numbers.most.to_string()),
            _ => self
                .seen_lengths()
                .map(|(shortest, longest)| (shortest.to_string(), longest.to_string()))?,
        };
        let below = with_least.then(|| format!("{least} <= "));
        Some(format!("{}{} <= {most}", below.unwrap_or_default(), self.measure()?))
    }

    /// Statements often write blanks between characters that have none.
    pub(super) fn spacing(&self, is_written: bool) -> Option<String> {
        let is_short = is_written && self.seen_lengths().is_some_and(|(_, longest)| longest == 1);
        match self.tokens.are_spaced? {
            false => Some(format!("{} has no spaces", self.name())),
            true => (is_short && self.is_text).then(|| format!("{} has spaces", self.name())),
        }
    }

    pub(super) fn shares(&self, words: &[String]) -> usize {
        self.mention.shares(words)
    }
}
