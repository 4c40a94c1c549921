//! A page's sections as sentences that have been read.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::Page;
use crate::format::plain_notation;
use crate::prose::{self, Mark, Names, Piece, Tongue, regex};

/// No statement has more to say in a section, and reading takes time.
const MOST_BYTES: usize = 12_000;
const LONGEST_SENTENCE: usize = 1_500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Section {
    Input,
    Constraints,
    Story,
}

pub(super) struct Sentence {
    pub section: Section,
    /// In plain notation.
    pub text: String,
    pub pieces: Vec<Piece>,
}

impl Sentence {
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.pieces.iter().any(|piece| piece.is(mark))
    }

    pub(super) fn words(&self) -> usize {
        self.pieces.iter().filter(|piece| matches!(piece, Piece::Word(_))).count()
    }

    /// Whether it is a line of a layout, such as `A_1 ... A_N`, rather than prose.
    pub(super) fn is_notation(&self) -> bool {
        let is_prose =
            |piece: &Piece| piece.is_claim() || matches!(piece, Piece::Word(_) | Piece::Mark(..));
        let has_notation = self.pieces.iter().any(|it| it.notation().is_some())
            || ["...", ":", "."].contains(&self.text.as_str());
        self.section == Section::Input
            && !self.pieces.iter().any(is_prose)
            && has_notation
            && self.text.is_ascii()
    }
}

/// The input's sentences come first, and the story's last. One that is too long to read has an alarm.
pub(super) fn read(page: &Page) -> Vec<Sentence> {
    // Of subtasks, the last has the widest bounds.
    let subtasks = Vec::from_iter(
        page.notes
            .iter()
            .rev()
            .filter(|it| it.contains('≤') || it.contains(r"\le"))
            .take(40)
            .cloned(),
    );
    let sections = [
        (Section::Input, &page.input),
        (Section::Constraints, &page.constraints),
        (Section::Story, &page.story),
        (Section::Story, &subtasks),
    ];
    let (mut texts, mut too_long) = (Vec::new(), Vec::new());
    for (section, lines) in sections {
        let mut left = MOST_BYTES;
        for line in lines {
            let Some(rest) = left.checked_sub(line.len() + 20) else {
                too_long.push((section, crate::render::capped(line, 100)));
                break;
            };
            left = rest;
            texts.extend(split(&plain(line)).into_iter().map(|text| (section, text)));
        }
    }
    let said =
        Vec::from_iter(texts.iter().filter(|it| it.0 != Section::Story).map(|it| it.1.clone()));
    texts.retain(|(section, text)| *section != Section::Story || !said.contains(text));
    too_long.extend(texts.extract_if(.., |(_, text)| text.len() > LONGEST_SENTENCE));
    let all = Vec::from_iter(texts.iter().map(|(_, text)| text.as_str())).join("\n");
    let (tongue, names) = (Tongue::of(&all), compared_names(&all));
    let read = |(section, text): (Section, String)| Sentence {
        section,
        pieces: prose::read(&text, tongue, &names),
        text,
    };
    let unread = |(section, text)| Sentence {
        section,
        text,
        pieces: vec![Piece::Mark(Mark::Alarm, String::new())],
    };
    texts.into_iter().map(read).chain(too_long.into_iter().map(unread)).collect()
}

pub(super) fn plain(line: &str) -> String {
    static GROUPS: LazyLock<Regex> =
        LazyLock::new(|| regex(r"([^\w^.]|^)(\d{1,3}(?:,? \d{3})+)\b"));
    static GREEK: LazyLock<Regex> =
        LazyLock::new(|| regex(r"\\(alpha|beta|gamma|delta|theta|lambda)"));
    static RANGE: LazyLock<Regex> = LazyLock::new(|| regex(r"\b([01]-9|a-z|A-Z)\b"));
    static FLAT_ROW: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"\b([A-Za-z])([012])(?:,? ?[A-Za-z]\d)*(,? ?\.\.\.,? ?)([A-Za-z])(\d*[A-Za-z](?: ?[-+] ?\d)?|\d+)\b",
        )
    });
    // Outside of TeX, a tilde is a range and no blank.
    let parts = (0..).zip(line.split('$')).map(|(nth, part)| match nth % 2 {
        0 => part.replace(['~', '～', '∼'], "〜"),
        _ => part.replace(r"\sim", "〜"),
    });
    let text = plain_notation(&Vec::from_iter(parts).join("$")).replace(r"\rm ", "");
    let text = GREEK.replace_all(&text, "$1");
    let text = GROUPS.replace_all(&text, |found: &Captures| {
        match found[2].contains(", ") && !found[2].ends_with("000") {
            true => found[0].to_owned(),
            false => found[1].to_owned() + &found[2].replace([' ', ','], ""),
        }
    });
    let text = RANGE.replace_all(&text, |found: &Captures| {
        format!("'{}'-'{}'", &found[1][..1], &found[1][2..])
    });
    FLAT_ROW.replace_all(&text, "${1}_$2$3${4}_{$5}").into_owned()
}

pub(super) fn split(line: &str) -> Vec<String> {
    let (mut sentences, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, character) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + character.len_utf8()..]);
        let is_quoted = before.ends_with(['\'', '"']) && after.starts_with(['\'', '"']);
        let is_end = match character {
            _ if is_quoted => false,
            '(' | ')' => {
                depth = if character == '(' { depth + 1 } else { depth.saturating_sub(1) };
                // A bracket behind a full stop is a sentence of its own.
                depth == 0
                    && line[start..].trim_start().starts_with('(')
                    && after.starts_with(' ')
                    && before.contains(['<', '='])
                    && !after.trim_start().starts_with(['!', '=', '<', '>'])
            }
            '。' => depth == 0,
            '.' | '!' | '?'
                if depth == 0 && !before.ends_with('.') && !after.starts_with(['.', '=']) =>
            {
                let is_shortened = before.ends_with("i.e")
                    || before.ends_with("e.g")
                    || before.ends_with(' ') && before.is_ascii();
                before.ends_with(|last: char| last.is_alphabetic() && !last.is_ascii())
                    || (after.starts_with(' ') && character == '.' && !is_shortened)
            }
            _ => false,
        };
        if is_end {
            sentences.push(&line[start..line.len() - after.len()]);
            start = line.len() - after.len();
        }
    }
    sentences.push(&line[start..]);
    sentences.into_iter().map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
}

/// The words that stand between two bounds, as `seed` does in `0 <= seed < 9`.
fn compared_names(text: &str) -> Names {
    static BETWEEN: LazyLock<Regex> =
        LazyLock::new(|| regex(r"<=? ?\|?([A-Za-z]\w*(?: ?, ?[A-Za-z]\w*)*)\|? ?"));
    let is_between =
        |found: &Captures| found.get(0).is_some_and(|all| text[all.end()..].starts_with('<'));
    let lists = BETWEEN.captures_iter(text).filter(is_between).filter_map(|found| found.get(1));
    lists
        .flat_map(|list| list.as_str().split(','))
        .map(|name| prose::base(name.trim()).to_owned())
        .collect()
}
