//! A source, coloured as in an editor.

use maud::{Markup, html};

use crate::engine::Fix;
use crate::render::printable;
use crate::report::diff;
use crate::syntax::{Code, Colour, SourceFile, colouring};

/// The lines with these numbers are marked.
pub(super) fn listing(source: &SourceFile, marked: &[usize]) -> Markup {
    html! {
        ol.lines.source tabindex="0" { @for (number, line) in (1..).zip(lines(source)) {
            li.marked[marked.contains(&number)] { (line) }
        } }
    }
}

pub(super) fn edit(fix: &Fix) -> Markup {
    html! {
        ol.lines.edit { @for (number, sign, line) in diff::numbered(fix) {
            li value=(number) {
                @if sign == '-' { del { (printable(line)) } } @else { ins { (printable(line)) } }
            }
        } }
    }
}

/// A comment or a string may run over several.
fn lines(source: &SourceFile) -> Vec<Markup> {
    let text = source.text.trim_end();
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (range, colour) in colouring(&Code::new(source).tree) {
        if let Some((plain, coloured)) = text.get(done..range.start).zip(text.get(range.clone())) {
            pieces.extend([(plain, None), (coloured, Some(colour))]);
            done = range.end;
        }
    }
    let mut lines = vec![Vec::new()];
    for (piece, colour) in pieces.into_iter().chain([(&text[done..], None)]) {
        for (nth, part) in piece.split('\n').enumerate() {
            lines.extend((nth > 0).then(Vec::new));
            let last = lines.len() - 1;
            lines[last].push((printable(part.trim_end_matches('\r')), colour));
        }
    }
    let line = |parts: Vec<(String, Option<Colour>)>| {
        html! { @for (part, colour) in parts {
            @match colour { Some(colour) => span class=(class(colour)) { (part) }, None => (part) }
        } }
    };
    lines.into_iter().map(line).collect()
}

fn class(colour: Colour) -> &'static str {
    match colour {
        Colour::Comment => "comment",
        Colour::Quoted => "quoted",
        Colour::Number => "numeral",
        Colour::Keyword => "keyword",
    }
}
