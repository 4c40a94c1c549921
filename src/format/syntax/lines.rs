//! Tells layout lines from constraints, and reads both.

use std::iter::Peekable;

use super::dots::{self, Content, Header, Node};
use super::parser::Parser;
use super::tokens::{self, Lexeme, Token};
use super::{Fact, Layout, Name, english};
use crate::format::MAX_DEPTH;
use crate::format::error::{Blamed, Defect, Warning};
use crate::format::paste::Line;

const MAX_PIECES: usize = 1000;
/// Words that no layout has as a name.
const PROSE: &str =
    "is|are|has|have|consists|consist|matches|contains|the|of|and|or|not|in|for|can|will|must";
/// The form to offer for a line that has one of these words.
const NEAREST: &[(&str, &str)] = &[
    ("times|repeat|lines", "M times: u v"),
    ("tree", "(u, v) is a tree"),
    ("connected|travel|reach|reachable", "(u, v) is connected"),
    ("DAG|cycle|cycles|acyclic", "(u, v) is a DAG"),
    ("graph|edges|simple", "(u, v) is a simple graph"),
    ("permutation", "P is a permutation"),
    ("distinct|different|unique|same|duplicates", "A is distinct"),
    ("sorted|increasing|decreasing|order|ascending", "A is sorted"),
    ("sum|total|∑", "sum of N <= 2*10^5"),
    ("decimal|decimals|real", "x has 3 decimals"),
    ("exactly|contains|least|most", "S has exactly 1 'G'"),
    ("string|letters|characters|consists|consisting", "S consists of [a-z]"),
    ("length", "1 <= |S| <= 100"),
    ("either|or", "op is one of push pop"),
];

/// A format that has been read, but not yet checked for sense.
#[derive(Clone, Debug)]
pub(in crate::format) struct Document {
    pub layout: Layout,
    /// The layout's lines, in plain notation.
    pub shown: Vec<String>,
    /// Each with its line.
    pub facts: Vec<(Fact, usize)>,
}

pub(in crate::format) fn read(
    lines: &[Line],
    warnings: &mut Vec<Warning>,
) -> Result<Document, Blamed> {
    let (mut layout_lines, mut constraints) = (Vec::new(), Vec::new());
    for line in lines {
        let tokens = tokens::split(&line.text).map_err(|defect| defect.at(line.number))?;
        let is_query = line.indent > 0
            && tokens.first().is_some_and(|first| matches!(first.kind, Lexeme::Relation(_)));
        let says = |token: &Token| matches!(token.kind, Lexeme::Relation(_)) || token.is_any(PROSE);
        if header(&tokens).is_some() || is_query || !tokens.iter().any(says) {
            layout_lines.push((line, tokens));
        } else {
            constraints.push((line, tokens));
        }
    }
    let mut reader =
        LayoutReader { indexed: indexed_letters(&layout_lines), shown: Vec::new(), pieces: 0 };
    let nodes = reader.block(&mut layout_lines.iter().peekable(), None, 0)?;
    let layout = Layout::new(&nodes)?;
    if nodes.is_empty() {
        return Err(Defect::NoLayout.at(0));
    }
    let mut facts = Vec::new();
    for (&Line { number: line, ref text, .. }, tokens) in constraints {
        flattened_powers(&tokens, line, warnings)?;
        let plain = || Parser::new(&tokens, &layout).constraints();
        let worded = || english::read(text, &layout);
        // As notation, `Each S_i` would be a product.
        let is_worded = tokens[0].kind == Lexeme::Word
            && tokens[0].text.len() > 3
            && layout.named(&tokens[0].text).next().is_none();
        let said = if is_worded { worded().or_else(plain) } else { plain().or_else(worded) };
        let said = said.ok_or_else(|| not_understood(&tokens).at(line))?;
        facts.extend(said.into_iter().map(|fact| (fact, line)));
    }
    Ok(Document { layout, shown: reader.shown, facts })
}

pub(in crate::format) fn term(text: &str) -> Option<super::Term> {
    let (tokens, layout) = (tokens::split(text).ok()?, Layout::default());
    let mut parser = Parser::new(&tokens, &layout);
    parser.term().filter(|_| parser.is_done())
}

fn not_understood(tokens: &[Token]) -> Defect {
    let has = |words| tokens.iter().any(|token| token.is_any(words));
    let is_constraint =
        tokens.iter().any(|token| matches!(token.kind, Lexeme::Relation(_))) || has(PROSE);
    let otherwise = if is_constraint { "1 <= N <= 10^5" } else { "A_1 A_2 ... A_N" };
    Defect::NotUnderstood(
        NEAREST.iter().find(|(words, _)| has(words)).map_or(otherwise, |(_, form)| form),
    )
}

/// A copy often turns 10^5 into 105.
fn flattened_powers(
    tokens: &[Token],
    line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<(), Blamed> {
    for (at, token) in tokens.iter().enumerate() {
        let exponent = token
            .text
            .strip_prefix("10")
            .filter(|rest| token.kind == Lexeme::Number && !rest.starts_with('0'));
        let Some(exponent) = exponent.and_then(|rest| rest.parse::<u8>().ok()) else { continue };
        if at > 1
            && tokens[at - 1].is("*")
            && tokens[at - 2].kind == Lexeme::Number
            && (2..=18).contains(&exponent)
        {
            return Err(Defect::Flattened(token.text.clone()).at(line));
        }
        let warning = Warning::Flattened { line, number: token.text.clone() };
        if matches!(exponent, 4..=9 | 18) && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    Ok(())
}

/// `M times:`, `Q times one of:` or `until 0 0:`, and the tokens behind it.
fn header(tokens: &[Token]) -> Option<(Header, &[Token])> {
    let colon = tokens.iter().position(|token| token.is(":"))?;
    let layout = Layout::default();
    let mut parser = Parser::new(&tokens[..colon], &layout);
    let header = if parser.eat("until end|EOF") {
        Header::Until(None)
    } else if parser.eat("until") && !parser.is_done() {
        let words = tokens[1..colon]
            .iter()
            .map(|token| [if token.spaced { " " } else { "" }, &token.text].concat());
        parser.at = colon;
        Header::Until(Some(words.collect::<String>().trim().to_owned()))
    } else {
        let count = parser.term().filter(|_| parser.eat("times"))?;
        if parser.eat(",? one of") { Header::OneOf(count) } else { Header::Times(count) }
    };
    parser.is_done().then_some((header, &tokens[colon + 1..]))
}

type LayoutLine<'a> = (&'a Line, Vec<Token>);

/// In a layout with dots but no `_`, the letters that are written like `A1 A2 ... AN`.
fn indexed_letters(lines: &[LayoutLine]) -> Vec<char> {
    let tokens = || lines.iter().flat_map(|(_, tokens)| tokens);
    if !tokens().any(|token| token.is("...")) || tokens().any(|token| token.is_any("_|[")) {
        return Vec::new();
    }
    let words = tokens().filter(|token| token.kind == Lexeme::Word);
    words.filter_map(|word| word.text.strip_suffix(['0', '1'])?.parse().ok()).collect()
}

struct LayoutReader {
    indexed: Vec<char>,
    shown: Vec<String>,
    pieces: usize,
}

impl LayoutReader {
    /// The lines that are indented more than `outer`.
    fn block<'a>(
        &mut self,
        lines: &mut Peekable<impl Iterator<Item = &'a LayoutLine<'a>>>,
        outer: Option<usize>,
        depth: usize,
    ) -> Result<Vec<Node>, Blamed> {
        let mut nodes = Vec::new();
        while let Some((line, tokens)) =
            lines.next_if(|(line, _)| outer.is_none_or(|outer| line.indent > outer))
        {
            self.shown.push(format!("{}{}", "  ".repeat(depth), tidy(&line.text)));
            nodes.push(self.line(line, tokens, lines, depth)?);
        }
        dots::fold(nodes)
    }

    fn line<'a>(
        &mut self,
        line: &Line,
        tokens: &[Token],
        lines: &mut Peekable<impl Iterator<Item = &'a LayoutLine<'a>>>,
        depth: usize,
    ) -> Result<Node, Blamed> {
        let content = match header(tokens) {
            Some(_) if depth >= MAX_DEPTH => return Err(Defect::TooDeep.at(line.number)),
            Some((header, [])) => match self.block(lines, Some(line.indent), depth + 1)? {
                body if body.is_empty() => return Err(Defect::EmptyBlock.at(line.number)),
                body => Content::Block(header, body),
            },
            Some((header, rest)) => {
                Content::Block(header, vec![self.line(line, rest, lines, depth + 1)?])
            }
            None if tokens.iter().all(|token| token.is_any("...|:|.")) => Content::Dots,
            None if matches!(tokens, [only] if only.kind == Lexeme::Quote && only.text.is_empty()) => {
                Content::Line(Vec::new())
            }
            None => {
                let pieces = self
                    .pieces(tokens, line.number)
                    .ok_or_else(|| not_understood(tokens).at(line.number))?;
                self.pieces += pieces.len();
                if self.pieces > MAX_PIECES {
                    return Err(Defect::TooComplex.at(line.number));
                }
                Content::Line(dots::fold(pieces)?)
            }
        };
        Ok(Node { content, spaced: false, line: line.number })
    }

    fn pieces(&self, tokens: &[Token], line: usize) -> Option<Vec<Node>> {
        let layout = Layout::default();
        let mut parser = Parser::new(tokens, &layout);
        let mut nodes = Vec::new();
        while let Some(token) = parser.peek() {
            let content = if token.kind == Lexeme::Word {
                Content::Value(self.name(&mut parser)?)
            } else if parser.eat("...") {
                Content::Dots
            } else {
                parser.at += 1;
                let is_sign =
                    nodes.is_empty() || (!parser.is_done() && token.is_any(".|:|/|-|+|*|=|?|!"));
                let is_literal = matches!(token.kind, Lexeme::Number | Lexeme::Quote)
                    || (is_sign && token.text.is_ascii() && !token.is_any("(|\\|_|{"));
                (is_literal && !token.text.trim().is_empty())
                    .then(|| Content::Literal(token.text.clone()))?
            };
            nodes.push(Node { content, spaced: token.spaced, line });
        }
        Some(nodes)
    }

    fn name(&self, parser: &mut Parser) -> Option<Name> {
        let name = parser.name().filter(|name| name.base != "times")?;
        match name.base.strip_prefix(&self.indexed[..]).filter(|index| !index.is_empty()) {
            Some(index) => {
                let letter = &name.base[..name.base.len() - index.len()];
                let offset = parser.attempt(|parser| {
                    parser.expect("-").and_then(|()| parser.take(Lexeme::Number))
                });
                let written = format!("{letter}_{{{index}-{}}}", offset.unwrap_or("0"));
                Parser::new(&tokens::split(&written).ok()?, parser.layout).name()
            }
            None => Some(name),
        }
    }
}

/// Leaves out the braces of `W_{1}`.
fn tidy(line: &str) -> String {
    let mut parts = line.split("_{");
    let mut tidy = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.as_bytes() {
            [index, b'}'] | [index, b'}', b' ', ..] if index.is_ascii_alphanumeric() => {
                tidy += &format!("_{}{}", &part[..1], &part[2..]);
            }
            _ => tidy += &format!("_{{{part}"),
        }
    }
    tidy
}
