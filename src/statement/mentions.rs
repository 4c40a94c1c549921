//! What the prose says of the input's lines: how many there are, and what each holds.

use crate::prose::{Mark, base};

/// A sentence, and a piece of it.
pub(super) type Place = (usize, usize);

/// What is said of one line, or of so many alike.
#[derive(Clone, Debug, Default)]
pub(super) struct Passage {
    pub place: Place,
    pub times: Option<String>,
    /// How many values there are said to be, or characters.
    pub counts: Vec<String>,
    pub mentions: Vec<Mention>,
    pub marks: Vec<Mark>,
}

/// One value of a line, or one kind of them.
#[derive(Clone, Debug, Default)]
pub(super) struct Mention {
    /// As it is written.
    pub name: Option<String>,
    /// The first and the last index, if it is written as a row.
    pub row: Option<(String, String)>,
    /// Whether it stands in an explanation, and may be no value of this line.
    pub is_aside: bool,
    /// How many values it is, as in "two cities".
    pub count: usize,
    pub words: Vec<String>,
    pub marks: Vec<Mark>,
    pub place: Place,
}

impl Mention {
    /// How many of these words tell of it too.
    pub(super) fn shares(&self, words: &[String]) -> usize {
        let is_same = |one: &String, other: &String| {
            let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
            let stem = short.trim_end_matches(['s', 'y']);
            // An ending may be left on either, and Korean joins its nouns.
            one == other
                || if short.is_ascii() {
                    stem.len() > 3 && long.starts_with(stem)
                } else {
                    short.chars().count() > 1 && long.contains(stem)
                }
        };
        words.iter().filter(|word| self.words.iter().any(|own| is_same(own, word))).count()
    }
}

impl Passage {
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub(super) fn is_placed(&self) -> bool {
        self.has(Mark::Line) || self.has(Mark::Lines)
    }

    pub(super) fn named(&self) -> Vec<&Mention> {
        let mut named = Vec::from_iter(self.mentions.iter().filter(|it| it.name.is_some()));
        named.sort_by_key(|it| it.is_aside);
        named
    }

    /// What is said of each of so many values that have no names.
    pub(super) fn spread(&self, width: usize) -> Vec<Mention> {
        if self.width() == width {
            let nameless = |mention| Mention { name: None, row: None, ..mention };
            return self.in_order().into_iter().map(nameless).collect();
        }
        let words = self.mentions.iter().flat_map(|it| it.words.clone()).collect();
        let (marks, place) = (self.marks.clone(), self.place);
        vec![Mention { words, marks, place, ..Mention::default() }; width]
    }

    /// The same where some of them have names.
    pub(super) fn in_order(&self) -> Vec<Mention> {
        self.mentions
            .iter()
            .flat_map(|it| std::iter::repeat_n(it.clone(), it.count.max(1)))
            .collect()
    }

    pub(super) fn width(&self) -> usize {
        self.mentions.iter().map(|it| it.count.max(1)).sum()
    }

    /// Takes in a later sentence on the same lines.
    pub(super) fn absorb(&mut self, more: Self) {
        self.times = self.times.take().or(more.times.clone());
        if !more.named().is_empty() || (self.named().is_empty() && more.width() >= self.width()) {
            let words = Vec::from_iter(self.mentions.drain(..).flat_map(|it| it.words));
            self.mentions = more.mentions;
            self.mentions.iter_mut().for_each(|it| it.words.extend(words.clone()));
        }
        self.counts.extend(more.counts);
        self.marks.extend(more.marks);
    }
}

/// Whether its indices are letters, as in `a_i`.
pub(super) fn runs(name: &str) -> bool {
    let indices = &name[base(name).len()..];
    !indices.is_empty() && indices.chars().all(|next| "_{}[], ijk".contains(next))
        || matches!(indices, "_{i-1}" | "_{i+1}")
}
