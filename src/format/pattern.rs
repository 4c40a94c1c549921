//! The patterns of `S matches …`: testing a string, and making one of a given length.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};

use crate::choices::Rng;

const MAX_CLASS: usize = 12_000;
const MAX_COMPILED_BYTES: usize = 32 << 20;

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    whole: regex_lite::Regex,
    tree: Part,
}

#[derive(Clone, Debug)]
struct Part {
    form: Form,
    shortest: usize,
    longest: usize,
}

#[derive(Clone, Debug)]
enum Form {
    Class(Vec<char>),
    Sequence(Vec<Part>),
    Either(Vec<Part>),
    Repeat(Box<Part>, usize, usize),
}

/// The characters of `[a-z]`, or of several such classes in a row.
pub(crate) fn class(text: &str) -> Option<Vec<char>> {
    Some(parse(text)?.alphabet()).filter(|alphabet| !alphabet.is_empty())
}

fn parse(text: &str) -> Option<Part> {
    let mut parser = ParserBuilder::new();
    parser.nest_limit(4 * super::MAX_DEPTH as u32).unicode(!text.is_ascii()).utf8(false);
    Part::new(&parser.build().parse(text).ok()?)
}

impl Pattern {
    pub(super) fn new(text: &str) -> Option<Self> {
        let tree = parse(text)?;
        let whole = regex_lite::RegexBuilder::new(&format!("^(?:{text})$"))
            .size_limit(MAX_COMPILED_BYTES)
            .build()
            .ok()?;
        Some(Self { whole, tree })
    }

    pub(super) fn matches(&self, text: &str) -> bool {
        self.whole.is_match(text)
    }

    pub(super) fn alphabet(&self) -> Vec<char> {
        self.tree.alphabet()
    }

    /// The longest is `usize::MAX` if there is no limit.
    pub(super) fn lengths(&self) -> (usize, usize) {
        (self.tree.shortest, self.tree.longest)
    }

    /// A match of about this length. `pick` chooses from a class.
    pub(super) fn make(&self, length: usize, rng: &mut Rng, pick: &mut Pick) -> Vec<char> {
        let mut text = Vec::new();
        self.tree.make(length, rng, pick, &mut text);
        text
    }
}

type Pick<'a> = dyn FnMut(&[char], &mut Rng) -> char + 'a;

impl Part {
    fn new(tree: &Hir) -> Option<Self> {
        let all = |trees: &[Hir]| trees.iter().map(Self::new).collect::<Option<Vec<_>>>();
        Some(Self::of(match tree.kind() {
            HirKind::Empty | HirKind::Look(_) => Form::Sequence(Vec::new()),
            HirKind::Literal(bytes) => {
                let letters = str::from_utf8(&bytes.0).ok()?.chars();
                Form::Sequence(letters.map(|letter| Self::of(Form::Class(vec![letter]))).collect())
            }
            HirKind::Class(class) => {
                Form::Class(letters(class).filter(|letters| !letters.is_empty())?)
            }
            HirKind::Capture(group) => return Self::new(&group.sub),
            HirKind::Concat(parts) => Form::Sequence(all(parts)?),
            HirKind::Alternation(parts) => Form::Either(all(parts)?),
            HirKind::Repetition(repeat) => {
                let most = repeat.max.map_or(usize::MAX, |most| most as usize);
                Form::Repeat(Box::new(Self::new(&repeat.sub)?), repeat.min as usize, most)
            }
        }))
    }

    fn of(form: Form) -> Self {
        let lengths = |parts: &[Self]| {
            parts.iter().map(|part| (part.shortest, part.longest)).collect::<Vec<_>>().into_iter()
        };
        let (shortest, longest) = match &form {
            Form::Class(_) => (1, 1),
            Form::Sequence(parts) => lengths(parts).fold((0_usize, 0_usize), |sum, next| {
                (sum.0.saturating_add(next.0), sum.1.saturating_add(next.1))
            }),
            Form::Either(parts) => lengths(parts)
                .fold((usize::MAX, 0), |ends, next| (ends.0.min(next.0), ends.1.max(next.1))),
            Form::Repeat(part, least, most) => {
                (part.shortest.saturating_mul(*least), part.longest.saturating_mul(*most))
            }
        };
        Self { form, shortest, longest }
    }

    fn alphabet(&self) -> Vec<char> {
        let mut alphabet = match &self.form {
            Form::Class(letters) => letters.clone(),
            Form::Sequence(parts) | Form::Either(parts) => {
                parts.iter().flat_map(Self::alphabet).collect()
            }
            Form::Repeat(part, ..) => part.alphabet(),
        };
        alphabet.sort_unstable();
        alphabet.dedup();
        alphabet
    }

    fn make(&self, length: usize, rng: &mut Rng, pick: &mut Pick, text: &mut Vec<char>) {
        let length = length.clamp(self.shortest, self.longest);
        let end = text.len() + length;
        let between = |rng: &mut Rng, least: usize, most: usize| {
            rng.between(least as u64, most.max(least) as u64) as usize
        };
        // A part takes what leaves a fitting rest to those behind it.
        let mut share = |part: &Self, rest: (usize, usize), rng: &mut Rng, text: &mut Vec<char>| {
            let left = end.saturating_sub(text.len());
            let least = part.shortest.max(left.saturating_sub(rest.1));
            part.make(
                between(rng, least, part.longest.min(left.saturating_sub(rest.0))),
                rng,
                pick,
                text,
            );
        };
        match &self.form {
            Form::Class(letters) => text.push(pick(letters, rng)),
            Form::Sequence(parts) => {
                let mut rests = vec![(0_usize, 0_usize); parts.len()];
                for at in (1..parts.len()).rev() {
                    rests[at - 1] = (
                        rests[at].0 + parts[at].shortest,
                        rests[at].1.saturating_add(parts[at].longest),
                    );
                }
                parts.iter().zip(rests).for_each(|(part, rest)| share(part, rest, rng, text));
            }
            Form::Either(parts) => {
                let fitting: Vec<&Self> = parts
                    .iter()
                    .filter(|part| (part.shortest..=part.longest).contains(&length))
                    .collect();
                let part = if fitting.is_empty() { &parts[0] } else { rng.pick(&fitting) };
                part.make(length, rng, pick, text);
            }
            Form::Repeat(part, least, most) => {
                let fewest = length.div_ceil(part.longest.max(1)).max(*least);
                let count = between(rng, fewest, (length / part.shortest.max(1)).min(*most));
                for after in (0..count).rev() {
                    share(
                        part,
                        (part.shortest * after, part.longest.saturating_mul(after)),
                        rng,
                        text,
                    );
                }
            }
        }
    }
}

/// A class as wide as `.` or `[^a]` stands for the visible ASCII characters in it.
fn letters(class: &Class) -> Option<Vec<char>> {
    let all: Vec<char> = match class {
        Class::Unicode(class) => {
            class.iter().flat_map(|range| range.start()..=range.end()).take(MAX_CLASS).collect()
        }
        Class::Bytes(class) => {
            class.iter().flat_map(|range| range.start()..=range.end()).map(char::from).collect()
        }
    };
    let is_wide = all.first()?.is_control();
    Some(
        all.into_iter()
            .filter(|letter| if is_wide { letter.is_ascii_graphic() } else { !letter.is_control() })
            .collect(),
    )
}
