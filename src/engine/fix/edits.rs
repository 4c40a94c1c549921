//! The edits of one token that are worth trying, and their order.

use std::collections::{HashMap, HashSet};

use crate::engine::code::{Code, Edit, Kind, Token};
use crate::run::SourceLanguage;

/// Tokens that are mistaken for each other, with how likely each kind of slip is.
const SWAPS: [(&[&str], f64); 18] = [
    (&["<", "<="], 1.0),
    (&[">", ">="], 1.0),
    (&["<", "<=", ">", ">=", "==", "!="], 0.4),
    (&["and", "or"], 0.6),
    (&["&&", "||"], 0.6),
    (&["min", "max"], 0.5),
    (&["break", "continue"], 0.5),
    (&["if", "elif", "while"], 0.3),
    (&["True", "False"], 0.3),
    (&["true", "false"], 0.3),
    (&["+", "-"], 0.4),
    (&["+", "-", "*", "/", "%"], 0.08),
    (&["=", "+=", "-="], 0.1),
    (&["++", "--"], 0.1),
    (&["floor", "ceil", "round"], 0.4),
    (&["bisect_left", "bisect_right", "bisect"], 0.8),
    (&["lower_bound", "upper_bound"], 0.8),
    (&["pop", "popleft"], 0.4),
];

const KEYWORDS: [&str; 40] = [
    "if", "else", "elif", "for", "while", "do", "in", "is", "not", "and", "or", "def", "lambda",
    "return", "break", "continue", "pass", "True", "False", "None", "true", "false", "null", "new",
    "int", "long", "char", "bool", "boolean", "double", "float", "void", "auto", "const", "static",
    "str", "String", "cin", "cout", "endl",
];

/// The likeliest first. `answers` are right outputs, and `suspicion` weighs the lines.
pub(super) fn ranked(code: &Code, answers: &[&str], suspicion: &HashMap<usize, f64>) -> Vec<Edit> {
    let words = answers.iter().flat_map(|answer| answer.split_ascii_whitespace().take(4));
    let words =
        distinct(words.filter(|word| word.len() <= 20 && !word.contains(['"', '\'', '\\', '%'])));
    let mut weighted: Vec<(f64, Edit)> = Vec::new();
    for (at, token) in code.tokens.iter().enumerate() {
        let line = code.line_of(token);
        if ["import ", "from ", "using ", "package "].iter().any(|start| line.starts_with(start)) {
            continue;
        }
        let place = Place { code, at, token };
        // A line that did not run, or that coverage does not see, may still be the one.
        let weight = suspicion.get(&token.line).map_or(0.15, |score| 0.2 + score);
        let weight = if reads_input(line) { weight / 4.0 } else { weight };
        let edits = [
            place.swaps(),
            place.types(),
            place.numbers(&words),
            place.literals(&words),
            place.names(),
        ];
        weighted.extend(edits.into_iter().flatten().map(|(prior, edit)| (prior * weight, edit)));
    }
    weighted.retain(|(_, edit)| {
        code.source.text[edit.0.clone()] != edit.1
            && !code.source.text[edit.0.clone()].contains('\n')
    });
    weighted.sort_by(|one, other| other.0.total_cmp(&one.0));
    distinct(weighted.into_iter().map(|(_, edit)| edit))
}

/// Whether `edit` gives a wider type to a variable that stands on `line`.
pub(super) fn widens_a_name_on(line: usize, edit: &Edit, code: &Code) -> bool {
    let Some(at) = code.tokens.iter().position(|token| token.start == edit.0.start) else {
        return false;
    };
    let declared =
        &code.tokens[at + 1..code.expression_end(at + 1, |next| [";", "="].contains(&next.text))];
    let is_used = |name: &Token| {
        name.kind == Kind::Name
            && code.tokens.iter().any(|token| token.line == line && token.text == name.text)
    };
    edit.1.starts_with("long") && declared.iter().any(is_used)
}

fn distinct<T: Clone + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}

fn reads_input(line: &str) -> bool {
    ["input(", "scanf", "cin >>", ".next", "readLine"].iter().any(|sign| line.contains(sign))
}

struct Place<'a> {
    code: &'a Code<'a>,
    at: usize,
    token: &'a Token<'a>,
}

type Weighted = Vec<(f64, Edit)>;

impl Place<'_> {
    fn near(&self, offset: isize) -> &str {
        self.code.near(self.at, offset)
    }

    fn each<T: ToString>(&self, prior: f64, texts: impl IntoIterator<Item = T>) -> Weighted {
        texts.into_iter().map(|text| (prior, self.token.becomes(text.to_string()))).collect()
    }

    fn swaps(&self) -> Weighted {
        let is_python = self.code.language() == SourceLanguage::Python;
        // The brackets of `vector<int>` compare nothing.
        let is_type = |word: &str| {
            KEYWORDS.contains(&word) || ["Integer", "Long", "ll", "<", ">"].contains(&word)
        };
        if !is_python
            && ["<", ">"].contains(&self.token.text)
            && (is_type(self.near(1)) || is_type(self.near(-1)))
        {
            return Vec::new();
        }
        let groups = SWAPS.iter().filter(|(group, _)| group.contains(&self.token.text));
        let mut edits = Vec::from_iter(groups.flat_map(|(group, prior)| self.each(*prior, *group)));
        match self.token.text {
            "/" if is_python => edits.extend(self.each(1.0, ["//"])),
            "//" => edits.extend(self.each(0.4, ["/", "%"])),
            "not" | "!" | "abs" => edits.extend(self.each(0.2, [""])),
            _ => {}
        }
        edits
    }

    fn types(&self) -> Weighted {
        let wide = if self.code.is_c_like() { "long long" } else { "long" };
        match self.token.text {
            _ if self.code.language() == SourceLanguage::Python => Vec::new(),
            "int" if self.near(1) != "main" && self.near(-2) != "for" => self.each(0.5, [wide]),
            "float" => self.each(0.8, ["double"]),
            _ => Vec::new(),
        }
    }

    fn numbers(&self, answer_words: &[&str]) -> Weighted {
        let Some(value) = self.token.integer().filter(|value| *value < 1 << 100) else {
            return Vec::new();
        };
        let suffix = &self.token.text[self.token.text.trim_end_matches(['l', 'L']).len()..];
        let each = |prior, values: &[i128]| {
            self.each(prior, values.iter().map(|value| format!("{value}{suffix}")))
        };
        // Nearly every loop begins at 0, and rightly.
        let is_usual = value == 0 && (self.near(-4) == "(" || self.near(-1) == "[");
        let mut edits = each(if is_usual { 0.2 } else { 0.7 }, &[value + 1, value - 1]);
        if value == 1 && ["+", "-"].contains(&self.near(-1)) && self.at >= 2 {
            edits.insert(
                0,
                (0.8, Edit(self.code.tokens[self.at - 2].end()..self.token.end(), String::new())),
            );
        }
        match self.near(-1) {
            "**" | "<<" => edits.extend(each(0.7, &[value * 2, value + 2, 18, 60])),
            _ if value >= 10 => edits.extend(
                [
                    each(0.6, &[value * 10, value * 2]),
                    each(0.3, &[value / 10, value * value.min(1 << 26)]),
                ]
                .concat(),
            ),
            _ => edits.extend(each(0.12, &[value + 2, 0, 1, 2, -1, 10])),
        }
        let others =
            distinct(self.code.tokens.iter().filter_map(Token::integer).filter(|other| *other > 2));
        edits.extend(each(0.06, &others[..others.len().min(8)]));
        edits.extend(
            self.each(0.1, answer_words.iter().filter(|word| word.parse::<i64>().is_ok()).take(3)),
        );
        edits
    }

    /// A quoted text becomes a word of the right output, or itself in another case.
    fn literals(&self, answer_words: &[&str]) -> Weighted {
        let text = self.token.text;
        let quoted =
            (self.token.kind == Kind::Quoted).then(|| text.get(1..text.len() - 1)).flatten();
        let Some(inner) = quoted.map(|inner| inner.trim_end_matches(r"\n")) else {
            return Vec::new();
        };
        let with = |word: &str| format!("{}{word}{}", &text[..1], &text[1 + inner.len()..]);
        let (words, numbers): (Vec<&str>, Vec<&str>) =
            answer_words.iter().partition(|word| word.parse::<f64>().is_err());
        let same_letters = words.iter().filter(|word| word.eq_ignore_ascii_case(inner));
        let others = self
            .code
            .tokens
            .iter()
            .filter(|other| other.kind == Kind::Quoted && other.text.len() <= text.len() + 2);
        [
            self.each(3.0, same_letters.map(|word| with(word))),
            self.each(0.7, words.iter().take(6).map(|word| with(word))),
            self.each(0.2, numbers.iter().take(2).chain(&["", " "]).map(|word| with(word))),
            self.each(0.15, others.map(|other| other.text).take(12)),
        ]
        .concat()
    }

    /// A variable is off by one, or is another variable.
    fn names(&self) -> Weighted {
        let is_variable = |at: usize| {
            let token = &self.code.tokens[at];
            token.kind == Kind::Name
                && !KEYWORDS.contains(&token.text)
                && self.code.near(at, -1) != "."
                && !["(", "::"].contains(&self.code.near(at, 1))
                && self.code.tokens.get(at + 1).is_none_or(|next| {
                    next.kind != Kind::Name
                        || next.line > token.line
                        || KEYWORDS.contains(&next.text)
                })
        };
        let is_declared = KEYWORDS[24..].contains(&self.near(-1)) || self.near(-1) == "for";
        let ends_a_length = self.token.text == ")"
            && (self.near(-3) == "len" || ["size", "length"].contains(&self.near(-2)));
        let is_variable_here = is_variable(self.at) && !is_declared;
        let mut edits = Vec::new();
        if (is_variable_here || ends_a_length)
            && !["=", "[", ".", "+=", "-=", "++", "--"].contains(&self.near(1))
        {
            let is_bound = ["(", ",", "<", "<="].contains(&self.near(-1))
                && [")", ";", ":"].contains(&self.near(1));
            let binds_tighter = |word| ["*", "/", "//", "%", "**"].contains(&word);
            let needs_brackets =
                !ends_a_length && (binds_tighter(self.near(-1)) || binds_tighter(self.near(1)));
            let moved = |sign| match needs_brackets {
                true => format!("({} {sign} 1)", self.token.text),
                false => format!("{} {sign} 1", self.token.text),
            };
            edits = self.each(if is_bound { 0.45 } else { 0.15 }, ["+", "-"].map(moved));
        }
        if is_variable_here {
            // One that is used in the same way, and close by, is the likeliest.
            let is_alike = |at: usize| {
                ["[", "."].map(|next| self.code.near(at, 1) == next)
                    == ["[", "."].map(|next| self.near(1) == next)
            };
            let mut others =
                Vec::from_iter((0..self.code.tokens.len()).filter(|&at| is_variable(at)));
            others.sort_by_key(|&at| (!is_alike(at), at.abs_diff(self.at)));
            let names = distinct(
                others
                    .into_iter()
                    .map(|at| self.code.tokens[at].text)
                    .filter(|name| *name != self.token.text),
            );
            edits.extend(
                (0..12)
                    .zip(names)
                    .map(|(rank, name)| (0.4 / f64::from(rank + 2), self.token.becomes(name))),
            );
        }
        edits
    }
}
