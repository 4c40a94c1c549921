//! The parts of a source that an editor would colour.

use std::ops::Range;

use super::tree::{Node, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Comment,
    Quoted,
    Number,
    Keyword,
}

/// In the order of the text. None overlaps another.
pub(crate) fn colouring(tree: &Tree) -> Vec<(Range<usize>, Colour)> {
    let mut spans: Vec<(Range<usize>, Colour)> = Vec::new();
    for node in tree.nodes() {
        let is_free = spans.last().is_none_or(|(last, _)| last.end <= node.range().start);
        spans.extend(colour(node).filter(|_| is_free).map(|colour| (node.range(), colour)));
    }
    spans
}

fn colour(node: Node) -> Option<Colour> {
    let begins = |test: fn(char) -> bool| node.word().starts_with(test);
    if node.is_comment() {
        Some(Colour::Comment)
    } else if node.quoted().is_some() || node.kind() == "system_lib_string" {
        Some(Colour::Quoted)
    } else if begins(|it| it.is_ascii_digit()) {
        Some(Colour::Number)
    } else {
        let is_a_name = node.is_named() && node.kind().ends_with("identifier");
        (begins(|it| it.is_ascii_alphabetic() || it == '#') && !is_a_name)
            .then_some(Colour::Keyword)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Code, SourceFile, SourceLanguage};

    #[test]
    fn a_keyword_in_a_string_or_a_comment_is_none() {
        let source = SourceFile::new(SourceLanguage::Python, "if x > 10: print('if') # or 2\n");
        let spans = colouring(&Code::new(&source).tree);
        assert_eq!(
            Vec::from_iter(spans.into_iter().map(|(range, colour)| (&source.text[range], colour))),
            [
                ("if", Colour::Keyword),
                ("10", Colour::Number),
                ("'if'", Colour::Quoted),
                ("# or 2", Colour::Comment)
            ]
        );
    }
}
