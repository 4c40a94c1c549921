//! Self-contained pages: the shell that every one has, and a document's blocks as HTML.

pub(crate) mod player;
mod words;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::document::Block;
use super::{Align, Document};
use crate::Lang;
use crate::text::Text;

/// Whatever a page holds, the browser lets it ask for nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// What every page has.
pub(crate) const STYLE: &str = include_str!("page.css");

/// A page that holds all it needs. The `styles` follow those of [`STYLE`].
pub(crate) fn shell(title: &Text, styles: &[&'static str], body: Markup, lang: Lang) -> String {
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        title { (title.get(lang)) " · whywa" }
        style { (PreEscaped(STYLE)) (PreEscaped(styles.concat())) }
    };
    frame(head, body, lang)
}

pub(crate) fn frame(head: Markup, body: Markup, lang: Lang) -> String {
    let markup = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                (head)
            }
            body { (body) }
        }
    };
    markup.into_string() + "\n"
}

pub(crate) fn blocks(document: &Document, lang: Lang) -> Markup {
    html! { @for block in &document.blocks { (render_block(block, lang)) } }
}

fn render_block(block: &Block, lang: Lang) -> Markup {
    html! {
        @match block {
            Block::Heading(text) => h2 { (text.get(lang)) },
            Block::Verdict { text, passed } => h2.verdict.passed[*passed] { (text.get(lang)) },
            Block::Paragraph(text) => p { (text.get(lang)) },
            Block::Callout(text) => p.callout { (text.get(lang)) },
            Block::List(items) => ul { @for item in items { li { (item.get(lang)) } } },
            // A parser drops the first line break, so that must not be the listing's own.
            Block::Listing(text) => pre { "\n" (text.get(lang)) },
            Block::Table { columns, rows } => {
                @let row = |cells: &Vec<Text>| cells.iter().map(|it| html! { (it.get(lang)) }).collect();
                (table(columns, rows.iter().map(row), lang))
            },
        }
    }
}

/// Each cell carries its column's title, which a narrow screen shows in place of the first row.
pub(crate) fn table(
    columns: &[(Text, Align)],
    rows: impl Iterator<Item = Vec<Markup>>,
    lang: Lang,
) -> Markup {
    html! {
        div.table tabindex="0" { table {
            thead { tr { @for (title, align) in columns {
                th.number[*align == Align::Right] { (title.get(lang)) }
            } } }
            @for row in rows {
                tr { @for (cell, (title, align)) in row.iter().zip(columns) {
                    td.number[*align == Align::Right] data-title=(title.get(lang)) { (cell) }
                } }
            }
        } }
    }
}
