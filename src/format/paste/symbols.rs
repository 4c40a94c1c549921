//! Unicode, LaTeX, HTML and Markdown within one line, as plain notation.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::prose::regex;

const SUPERSCRIPTS: (&str, &str) = ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᴺ", "0123456789+-nN");
const SUBSCRIPTS: (&str, &str) = ("₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙ", "0123456789+-ijkmn");

/// What stands for what. A LaTeX command is matched as a whole word.
const SPELLINGS: &[(&str, &str)] = &[
    (r"≤ ≦ ⩽ \le \leq \leqq \leqslant &le; &lt;=", "<="),
    (r"≥ ≧ ⩾ \ge \geq \geqq \geqslant &ge; &gt;=", ">="),
    ("≠ \u{338}= =\u{338} \u{e020}= \\ne \\neq \\not= &ne;", "!="),
    (r"\lt &lt;", "<"),
    (r"\gt &gt;", ">"),
    (r"× ⋅ · ∙ ∗ ✕ \times \cdot \ast &times;", "*"),
    (r"÷ \div", "/"),
    ("− – — ‐ ‑ &minus;", "-"),
    (r"… ⋯ ⋮ ︙ ‥ ··· ⋅⋅⋅ ・・・ \ldots \cdots \vdots \dots \dotsc \dotsb \ddots &hellip;", "..."),
    (r"∣ ｜ \lvert \rvert \vert \mid \|", "|"),
    (r"\lbrace \{", "{"),
    (r"\rbrace \}", "}"),
    (r"⌊ \lfloor", " floor("),
    (r"⌈ \lceil", " ceil("),
    (r"⌋ ⌉ \rfloor \rceil", ")"),
    (r"∈ \in", " in "),
    (r"⇒ ⟹ \Rightarrow \implies \Longrightarrow", " then "),
    (r"∧ \land \wedge", " and "),
    (r"∨ \lor \vee", " or "),
    (r"∑ Σ \sum", "∑"),
    (r"\bmod \mod \%", "%"),
    (r"\min", "min"),
    (r"\max", "max"),
    (r"\ell", "l"),
    (r"\_", "_"),
    (r"\#", "#"),
    ("&amp;", "&"),
    ("{,}", ","),
    ("<sup>", "^{"),
    ("<sub>", "_{"),
    ("</sup> </sub>", "}"),
    (r"\, \; \: \> \\ \quad \qquad \enspace \thinspace \space &nbsp; <br> <br/> ~", " "),
    (r"$ \( \) \[ \] \! {} <var> </var> \left \right \big \Big \bigl \bigr \Bigl \Bigr", ""),
    (r"\displaystyle \textstyle \limits", ""),
    ("\u{200b} \u{200c} \u{200d} \u{2060} \u{feff}", ""),
];
const FONTS: &str =
    r"\mathrm \text \textrm \mathit \textit \mathbf \textbf \mathsf \operatorname \bm \boldsymbol";

/// Splits `line` at each `;` that is notation, and gives the parts in plain notation.
pub(super) fn plain(line: &str) -> Vec<String> {
    let line: String = line.chars().map(narrow).collect();
    let line = unwrap_code(&line);
    let mut parts = vec![String::new()];
    let mut rest = line.as_str();
    while !rest.is_empty() {
        match rest.strip_prefix(';') {
            Some(after) => {
                parts.push(String::new());
                rest = after;
            }
            None => rest = translate(rest, parts.last_mut().expect("never empty"), 0),
        }
    }
    parts
}

/// Full-width forms, as an East Asian keyboard types them, and every kind of blank and quote.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Backquotes hold a literal in a sentence, but elsewhere only set notation in another font.
fn unwrap_code(line: &str) -> String {
    static NOTATION: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"^( *(?:Each of |Each |All )?)`(\w[^`]*)`( (?:is|are|consists?|has)\b)|(length (?:of )?|between |\d`? and )`([^`]+)`|`([^`]*\w *(?:[<>≤≥≠]|!=)[^`]*\w[^`]*)`",
        )
    });
    if !line.contains('`') {
        return line.to_owned();
    }
    let outside: String = line.split('`').step_by(2).collect();
    if outside.contains(|character: char| character.is_alphabetic()) {
        NOTATION.replace_all(line, "$1$2$3$4$5$6").into_owned()
    } else {
        line.replace('`', "")
    }
}

/// Translates what `text` begins with, and returns the rest.
fn translate<'a>(text: &'a str, out: &mut String, depth: usize) -> &'a str {
    if let Some(length) = pattern_length(text, out) {
        *out += &text[..length];
        return &text[length..];
    }
    let rest = quotation(text, out)
        .or_else(|| script(text, out, '^', SUPERSCRIPTS))
        .or_else(|| script(text, out, '_', SUBSCRIPTS))
        .or_else(|| command(text, out, depth))
        .or_else(|| spelling(text, out));
    rest.unwrap_or_else(|| {
        let mut characters = text.chars();
        match characters.next() {
            Some(mark @ ('_' | '^')) => {
                out.truncate(out.trim_end().len());
                out.push(mark);
                return characters.as_str().trim_start();
            }
            // Blanks at the start are the indentation.
            Some(' ') if out.ends_with(' ') && !out.trim_start().is_empty() => {}
            other => out.extend(other),
        }
        characters.as_str()
    })
}

/// A pattern is copied as it is, up to a `;` that stands outside its brackets.
fn pattern_length(text: &str, before: &str) -> Option<usize> {
    let is_class = before.ends_with(" of ") && text.starts_with('[');
    if !is_class && (!before.ends_with(" matches ") || text.starts_with(['`', ' '])) {
        return None;
    }
    let (mut in_class, mut escaped) = (false, false);
    let end = text.find(|character| {
        let ends = !in_class && !escaped && matches!(character, ';' | ' ');
        in_class =
            if escaped { in_class } else { character == '[' || in_class && character != ']' };
        escaped = !escaped && character == '\\';
        ends
    });
    Some(end.unwrap_or(text.len()))
}

fn quotation<'a>(text: &'a str, out: &mut String) -> Option<&'a str> {
    let is_apostrophe =
        text.starts_with('\'') && out.ends_with(|last: char| last.is_ascii_alphanumeric());
    let marks = [("'", "'"), ("\"", "\""), ("`", "`"), ("<code>", "</code>")];
    let (open, close) = marks.into_iter().find(|(open, _)| text.starts_with(open))?;
    let (inside, rest) = text[open.len()..].split_once(close).filter(|_| !is_apostrophe)?;
    if out.ends_with(" matches ")
        || (out.ends_with(" of ") && inside.len() > 2 && inside.starts_with('['))
    {
        *out += inside;
    } else {
        quote(inside, out);
    }
    Some(rest)
}

fn quote(literal: &str, out: &mut String) {
    let literal = literal.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    let mark = if literal.contains('\'') { '"' } else { '\'' };
    *out += &format!("{mark}{literal}{mark}");
}

fn script<'a>(
    text: &'a str,
    out: &mut String,
    mark: char,
    digits: (&str, &str),
) -> Option<&'a str> {
    let plain = |raised| digits.0.chars().zip(digits.1.chars()).find(|pair| pair.0 == raised);
    let script: String = text.chars().map_while(plain).map(|pair| pair.1).collect();
    (!script.is_empty()).then(|| {
        *out += &format!("{mark}{{{script}}}");
        text.trim_start_matches(|raised| digits.0.contains(raised))
    })
}

/// A LaTeX command that has arguments.
fn command<'a>(text: &'a str, out: &mut String, depth: usize) -> Option<&'a str> {
    if depth >= crate::format::MAX_DEPTH {
        return None;
    }
    let inner = |mut text: &str| {
        let mut out = String::new();
        while !text.is_empty() {
            text = translate(text, &mut out, depth + 1);
        }
        out.trim().to_owned()
    };
    if text.starts_with("{\\rm ") || text.starts_with("{\\it ") {
        let (inside, rest) = argument(text)?;
        *out += &inner(&inside[4..]);
        return Some(rest);
    }
    let name = command_name(text)?;
    let (first, mut rest) = argument(&text[name.len()..])?;
    match name {
        r"\frac" | r"\dfrac" | r"\tfrac" => {
            let second;
            (second, rest) = argument(rest)?;
            *out += &format!("(({})/({}))", inner(first), inner(second));
        }
        r"\hspace" | r"\phantom" | r"\hphantom" => out.push(' '),
        r"\texttt" | r"\mathtt" => quote(&inner(first), out),
        _ if FONTS.split(' ').any(|font| font == name) => *out += &inner(first),
        _ => return None,
    }
    Some(rest)
}

fn command_name(text: &str) -> Option<&str> {
    let letters = text.strip_prefix('\\')?.bytes().take_while(u8::is_ascii_alphabetic).count();
    (letters > 0).then(|| &text[..=letters])
}

/// What the braces at the start of `text` hold, or else its first character; and the rest.
fn argument(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    if !text.starts_with('{') {
        return text.split_at_checked(1);
    }
    let mut depth = 0;
    let end = text.find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0
    })?;
    Some((&text[1..end], &text[end + 1..]))
}

fn spelling<'a>(text: &'a str, out: &mut String) -> Option<&'a str> {
    if text.starts_with(|character: char| {
        (character.is_alphanumeric() && character != 'Σ') || character == ' '
    }) {
        return None;
    }
    if let Some(rest) =
        text.strip_prefix('\\').filter(|rest| rest.is_empty() || rest.starts_with(' '))
    {
        return Some(rest);
    }
    // A copy can lose the blank behind a command, as in `\ldotsa_N` and `\leqN`.
    let is_glued = |from: &str| {
        from.ends_with("dots")
            || text[from.len()..].starts_with(|next: char| next.is_ascii_uppercase())
    };
    let fits = |from: &&str| {
        text.starts_with(*from) && (command_name(from) == command_name(text) || is_glued(from))
    };
    let all = SPELLINGS
        .iter()
        .flat_map(|(from, to)| from.split(' ').filter(fits).map(move |from| (from, *to)));
    // In `\dotsc_N`, the letter is a name.
    let takes_a_name =
        |from: &str| from.starts_with(r"\dots") && text[from.len()..].starts_with('_');
    let (from, to) = all.max_by_key(|(from, _)| (!takes_a_name(from), from.len()))?;
    *out += if out.ends_with(' ') { to.trim_start() } else { to };
    Some(&text[from.len()..])
}
