//! Text as a browser copies it. Each way of drawing formulas breaks its lines in another way.

mod twice;

use super::notation::upright;
use super::{Block, Kind, MAX_MENDED_BYTES, first_lines, is_eastern};
use crate::format::katex;

pub(super) fn blocks(text: &str) -> Vec<Block> {
    let read = first_lines(text);
    // So that a sample is seen to be cut off.
    let cut = (read.len() < text.len()).then_some("…");
    read.lines().chain(cut).map(|line| Block { kind: Kind::Copied, text: line.into() }).collect()
}

/// What happened to a page's formulas. One section alone may have too few of them to tell.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// The line breaks before each formula.
    pub is_katex: bool,
    /// It breaks behind each, as with MathJax 2.
    pub breaks_behind: bool,
    /// Each is there as MathML too, a symbol to a line.
    pub symbols: Option<Symbols>,
    /// Each is there twice in a row: `1≤n≤91≤n≤9`.
    stutters: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbols {
    Alone,
    BeforeDrawing,
    BehindDrawing,
    BeforeTex,
}

impl Style {
    pub(super) fn of(blocks: &[Block]) -> Self {
        let copied = blocks.iter().filter(|block| block.kind == Kind::Copied);
        let lines: Vec<&str> = copied.map(|block| block.text.as_str()).collect();
        if lines.iter().map(|line| line.len()).sum::<usize>() > 2 * MAX_MENDED_BYTES {
            return Self::default();
        }
        let pairs = || lines.iter().zip(lines.iter().skip(1));
        let is_sign = |line: &str| {
            let mut letters = line.chars();
            letters.next().is_some_and(|it| "≤≦⩽≥−×⋅".contains(it) || upright(it) != it)
                && letters.next().is_none()
        };
        let has_tex = lines.iter().any(|line| tex(line).is_some());
        let symbols = if has_tex {
            let repeats = |(line, next): (&&str, &&str)| is_symbol(line) && tex(next).is_some();
            pairs().any(repeats).then_some(Symbols::BeforeTex)
        } else if lines.iter().any(|line| is_sign(line)) {
            Some(twice::order(&lines))
        } else {
            let has_signs = lines.iter().any(|line| line.contains(['≤', '≦']));
            let echoes = || pairs().any(|(line, next)| twice::echoes(line, next));
            (!has_signs && echoes()).then_some(Symbols::BeforeDrawing)
        };
        let is_cut_short = |(line, next): (&&str, &&str)| {
            line.strip_suffix(' ').is_some_and(|line| {
                line.ends_with(char::is_alphabetic)
                    && (line.contains(is_eastern) || line.contains(' '))
            }) && next.starts_with(|first: char| first.is_ascii_alphanumeric())
        };

        let is_katex = match symbols {
            Some(symbols) => symbols == Symbols::BeforeDrawing,
            None if has_tex => false,
            None => {
                katex::has_scripts(&lines) || pairs().filter(|&it| is_cut_short(it)).count() > 1
            }
        };
        let goes_on =
            |line: &&str| [") ", ").", " (", ", ", "-th"].iter().any(|it| line.starts_with(it));
        Self {
            is_katex,
            breaks_behind: !is_katex && lines.iter().any(goes_on),
            symbols,
            stutters: lines.iter().any(|line| twice::stutters(line)),
        }
    }

    /// The lines of prose as the page showed them.
    pub(super) fn mend(self, lines: &[&str]) -> Vec<String> {
        if lines.iter().map(|line| line.len()).sum::<usize>() > MAX_MENDED_BYTES {
            return lines.iter().map(|&line| line.to_owned()).collect();
        }
        let mut lines = match self.symbols {
            None => lines.iter().map(|&line| line.to_owned()).collect(),
            Some(Symbols::Alone) => gather(lines),
            Some(Symbols::BeforeDrawing) => twice::without_symbols(lines),
            Some(Symbols::BehindDrawing) => gather(&twice::without_drawings(lines)),
            Some(Symbols::BeforeTex) => only_tex(lines),
        };
        if self.is_katex {
            // One blank at a line's end is a break. Two are the author's, behind the one after an index.
            for line in lines.iter_mut().filter(|line| line.len() > 2 && line.ends_with("  ")) {
                line.truncate(line.trim_end_matches(' ').len().max(1));
            }
            lines = katex::join_all(&lines.join("\n")).into_iter().map(|(_, line)| line).collect();
        }
        let mut joined: Vec<String> = Vec::new();
        for line in lines {
            let line = if self.stutters { twice::once(&line) } else { line };
            match joined.last_mut().and_then(|last| Some((self.joint(last, &line)?, last))) {
                Some((joint, last)) => last.extend([joint, &line]),
                None => joined.push(line),
            }
        }
        joined
    }

    /// What stands between two lines that were one.
    fn joint(self, line: &str, next: &str) -> Option<&'static str> {
        if line.is_empty() || next.trim().is_empty() {
            return None;
        }
        let is_open = line
            .ends_with(['(', '（', '[', '、', 'は', 'が', 'の', 'を', 'に', 'と', 'で'])
            || next.starts_with([')', '）'])
            || (next.starts_with('$') && line.ends_with([' ', '\u{a0}', '~', '-', '"']));
        let is_rest = next.starts_with([' ', '\u{a0}', ']', ',', '.', ';', ':', '\'', '?'])
            || next.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let is_word = |word: &str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase());
        // Text from a PDF is wrapped.
        let is_wrapped = line.len() > 60
            && line.ends_with(|last: char| last.is_ascii_alphanumeric() || last == ',')
            && next.split(' ').next().is_some_and(is_word);
        if is_open || (self.breaks_behind && is_rest) {
            Some("")
        } else {
            is_wrapped.then_some(" ")
        }
    }
}

/// Whether `line` could be one element of MathML: a number, a name or a sign.
fn is_symbol(line: &str) -> bool {
    let is_plain = |letter: char| upright(letter).is_ascii_alphanumeric() || letter == '.';
    let is_number = line.starts_with(|first: char| first.is_ascii_digit());
    match line.chars().take(25).count() {
        1 => !line.contains(is_eastern),
        2..25 => line.chars().all(is_plain) && (is_number || line == "..." || !line.contains('.')),
        _ => false,
    }
}

/// The TeX that `line` starts with.
fn tex(line: &str) -> Option<&str> {
    let (tex, _) = line.trim_start().strip_prefix('$')?.trim_start_matches('$').split_once('$')?;
    tex.contains(|letter: char| letter.is_ascii_alphanumeric()).then_some(tex)
}

fn only_tex(lines: &[&str]) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for &line in lines {
        if let Some(tex) = tex(line) {
            let repeats = |last: &String| {
                let is_blank = !last.is_empty() && last.trim().is_empty();
                is_blank || (is_symbol(last) && (!last.is_ascii() || tex.contains(last.as_str())))
            };
            kept.truncate(kept.len() - kept.iter().rev().take_while(|it| repeats(it)).count());
        }
        kept.push(line.to_owned());
    }
    kept
}

/// Makes a formula of each run of symbols.
fn gather(lines: &[&str]) -> Vec<String> {
    let mut gathered: Vec<String> = Vec::new();
    let mut is_behind = false;
    for run in lines.chunk_by(|line, next| is_symbol(line) && is_symbol(next)) {
        let text = if is_symbol(run[0]) { formula(run) } else { run[0].to_owned() };
        let is_inside = |last: &String| !last.is_empty() && !last.ends_with(['.', ':', '。']);
        match gathered.last_mut() {
            Some(last) if is_symbol(run[0]) && is_inside(last) => *last += &text,
            Some(last) if is_behind && !text.starts_with(char::is_uppercase) => *last += &text,
            _ => gathered.push(text),
        }
        is_behind = is_symbol(run[0]);
    }
    gathered.iter().flat_map(|line| line.split('\n')).map(String::from).collect()
}

/// Two numbers in a row are groups of digits, a power, or the ends of two items of a list.
fn formula(symbols: &[&str]) -> String {
    let is_number = |symbol: &str| symbol.bytes().all(|byte| byte.is_ascii_digit());
    let mut text = symbols[0].to_owned();
    for (at, pair) in symbols.windows(2).enumerate() {
        let opens_bounds = matches!(symbols.get(at + 2), Some(&"≤" | &"<"));
        match (pair[0], pair[1]) {
            (before, symbol) if !is_number(before) || !is_number(symbol) || symbol.len() == 3 => {
                text += symbol;
            }
            (_, symbol @ ("0" | "1" | "2")) if opens_bounds => text.extend(["\n", symbol]),
            ("10" | "2", symbol) => text.extend(["^{", symbol, "}"]),
            (_, symbol) => text.extend([if opens_bounds { "\n" } else { " " }, symbol]),
        }
    }
    text
}
