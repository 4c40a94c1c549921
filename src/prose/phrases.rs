//! The tables of phrases, and how they are applied. The head of `english.txt` says how a row is written.

use std::sync::{LazyLock, OnceLock};

use regex_lite::{Captures, Regex};

use super::skeleton::{Skeleton, class, regex};
use super::{Mark, Piece, comparisons};

const COMMON: &str = include_str!("phrases/common.txt");
/// The rows above this line see terms, and those below it see whole formulas.
const DIVIDE: &str = "\n---\n";

#[rustfmt::skip]
const MARKS: [(&str, Mark); 36] = [
    ("line", Mark::Line), ("lines", Mark::Lines), ("each", Mark::Each), ("count", Mark::Count),
    ("given", Mark::Given), ("cases", Mark::Cases), ("until", Mark::Until), ("value", Mark::Value),
    ("text", Mark::Text), ("index", Mark::Index), ("many", Mark::Many), ("and", Mark::And),
    ("about", Mark::About), ("aside", Mark::Aside), ("topic", Mark::Topic), ("this", Mark::This),
    ("apart", Mark::Apart), ("length", Mark::Length), ("absolute", Mark::Absolute), ("sum", Mark::Sum),
    ("characters", Mark::Characters), ("made", Mark::Made), ("if", Mark::If), ("means", Mark::Means),
    ("free", Mark::Free), ("alarm", Mark::Alarm), ("sure", Mark::Sure), ("grid", Mark::Grid), ("blanks", Mark::Blanks),
    ("repeats", Mark::Repeats), ("order", Mark::Order), ("some", Mark::Some), ("reach", Mark::Reach), ("corner", Mark::Corner), ("border", Mark::Border), ("subtask", Mark::Subtask),
];

/// A language that statements are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tongue {
    English,
    Korean,
    Japanese,
}

pub(super) struct Table {
    /// Above and below the divide.
    pub stages: [Vec<Phrase>; 2],
}

pub(super) struct Phrase {
    pattern: Regex,
    meaning: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests read it"))]
    pub example: &'static str,
}

impl Tongue {
    pub(crate) fn of(text: &str) -> Self {
        let count = |first, last| text.chars().filter(|next| (first..=last).contains(next)).count();
        let weights = [
            (Self::English, count('a', 'z') / 12),
            (Self::Korean, count('가', '힣')),
            (Self::Japanese, count('ぁ', 'ヿ') + count('一', '鿿')),
        ];
        weights.into_iter().rev().max_by_key(|(_, weight)| *weight).map_or(Self::English, |it| it.0)
    }

    pub(super) fn table(self) -> &'static Table {
        static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
        TABLES[self as usize].get_or_init(|| {
            Table::new(match self {
                Self::English => include_str!("phrases/english.txt"),
                Self::Korean => include_str!("phrases/korean.txt"),
                Self::Japanese => include_str!("phrases/japanese.txt"),
            })
        })
    }
}

impl Table {
    fn new(own: &'static str) -> Self {
        let [own, common] = [own, COMMON].map(|text| text.split_once(DIVIDE).unwrap_or_default());
        let rows = |texts: [&'static str; 2]| {
            texts.into_iter().flat_map(str::lines).filter_map(Phrase::new).collect()
        };
        Self { stages: [rows([common.0, own.0]), rows([common.1, own.1])] }
    }

    /// `used` is told of each phrase that is found.
    pub(super) fn read(&self, pieces: Vec<Piece>, used: &mut dyn FnMut(&Phrase)) -> Vec<Piece> {
        let mut skeleton = Skeleton::new(pieces);
        for phrases in &self.stages {
            for phrase in phrases {
                phrase.apply(&mut skeleton).then(|| used(phrase));
            }
            comparisons::join(&mut skeleton);
        }
        skeleton.into_pieces()
    }
}

impl Phrase {
    fn new(row: &'static str) -> Option<Self> {
        static SHORTHAND: LazyLock<Regex> =
            LazyLock::new(|| regex(r"\\.|\[[^\]]*\]|[{<][a-zLN]+[}>]|[( ]"));
        let (pattern, rest) = row.split_once(" => ").filter(|_| !row.starts_with('#'))?;
        let (meaning, example) = rest.split_once(" // ")?;
        let expanded = SHORTHAND.replace_all(pattern, |found: &Captures| {
            let kinds = found[0].trim_matches(['{', '<', '}', '>']).replace('x', "nk");
            let body = || match kinds.as_str() {
                "L" | "N" => format!("{0}(?:(?: ?(?:[,、・/]|or|and|と|か|または|あるいは|および|及び|또는|혹은|이나|나|와|과))+ ?{0})*", class(if kinds == "L" { "kq" } else { "nkq" })),
"d" => format!("(?:{} *)+", class("dl")),
"s" => "[≤≥≠<>=]".to_owned(),
                "w" => r"[^≤<≥>(),]+?".to_owned(),
                kinds => class(kinds),
            };
            match found[0].chars().next() {
                Some('(') => "(?:".to_owned(),
                Some(' ') => " *".to_owned(),
                Some('{') => format!("({})", body()),
                Some('<') => format!("(?:{})", body()),
                _ => found[0].to_owned(),
            }
        });
        // Without this end, `an?|all` would stop within "all". No phrase of other letters needs it.
        let end = if pattern.is_ascii() { "(?:[^a-z]|$)" } else { "" };
        Some(Self { pattern: regex(&format!("({expanded}){end}")), meaning, example })
    }

    /// Puts its meaning wherever it stands as whole words. False if that is nowhere.
    fn apply(&self, skeleton: &mut Skeleton) -> bool {
        let splits_a_word = |text: &str, at: usize| {
            let is_letter = |letter: char| letter.is_ascii_alphabetic();
            text[..at].ends_with(is_letter) && text[at..].starts_with(is_letter)
        };
        let (mut from, mut is_found) = (0, false);
        while let Some(start) = self.pattern.find_at(&skeleton.text, from).map(|it| it.start()) {
            let text = skeleton.text.clone();
            let Some(found) = self.pattern.captures_at(&text, start) else { break };
            let end = start + found[1].trim_end().len();
            if end == start || splits_a_word(&text, start) {
                let skipped = text[start..].find(|next: char| !next.is_ascii_alphabetic());
                let Some(next) = text[start..].chars().next() else { break };
                from = start + skipped.unwrap_or(text.len() - start).max(next.len_utf8());
                continue;
            }
            let parts = self.meaning.split(" ; ").map(|part| mean(part, &found, skeleton));
            let meant = String::from_iter(parts);
            skeleton.text.replace_range(start..end, &meant);
            (from, is_found) = (start + meant.len(), true);
        }
        is_found
    }
}

/// How many letters a class such as `a-fx` has.
fn size(class: &str) -> usize {
    let letters = Vec::from_iter(class.chars().filter(|letter| *letter != '\\'));
    let ranges = letters.windows(3).filter(|three| three[1] == '-');
    ranges
        .fold(letters.len(), |size, range| (size + (range[0]..=range[2]).count()).saturating_sub(3))
}

/// What stands in the skeleton for one part of a meaning.
fn mean(part: &str, found: &Captures, skeleton: &mut Skeleton) -> String {
    let gaps = Vec::from_iter(found.iter().skip(2).flatten().map(|gap| gap.as_str()));
    let fill = |text: &str, as_letters: bool| {
        (1..).zip(&gaps).fold(text.to_owned(), |text, (nth, gap)| {
            let pieces = gap.chars().filter_map(|character| skeleton.piece(character));
            let items = Vec::from_iter(pieces.filter_map(|piece| match piece {
                Piece::Quote(text) | Piece::Amount(text) | Piece::Name(text) if as_letters => {
                    Some(regex_lite::escape(text))
                }
                Piece::Letters(class) => Some(class.clone()),
                _ => piece.notation(),
            }));
            let text = text.replace(&format!("{{#{nth}}}"), &size(&items.concat()).to_string());
            text.replace(&format!("{{{nth}}}"), &items.join(if as_letters { "" } else { ", " }))
        })
    };
    let (kind, text) = part.split_once(' ').unwrap_or((part, ""));
    let mark = MARKS.iter().find(|(name, _)| kind.strip_prefix('@') == Some(name));
    let piece = match (kind, mark) {
        ("-", _) => return " ".to_owned(),
        ("keep", _) => {
            return text
                .parse()
                .ok()
                .and_then(|nth: usize| gaps.get(nth - 1))
                .map_or(text, |gap| gap)
                .to_owned();
        }
        (_, Some((_, mark))) => Piece::Mark(*mark, fill(text, false)),
        ("term", _) => Piece::Amount(fill(text, false)),
        ("quote", _) => Piece::Quote(text.to_owned()),
        ("formula", _) => Piece::Formula(fill(text, false)),
        ("letters", _) => Piece::Letters(fill(text, true)),
        _ => Piece::Template(fill(part, part.contains(" matches ") || part.contains("{#"))),
    };
    skeleton.hold(piece).to_string()
}
