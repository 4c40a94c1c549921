//! A document as LaTeX, for the statements of a judge package.

use super::Document;
use super::document::Block;
use crate::Lang;
use crate::text::Text;

pub(crate) fn render(document: &Document, lang: Lang) -> String {
    let escape = |text: &Text| escape(text.get(lang));
    let environment = |name: &str, body: String| {
        format!("\\begin{{{name}}}\n{}\n\\end{{{name}}}", body.trim_end())
    };
    let render_block = |block: &Block| match block {
        Block::Heading(text) => format!("\\section*{{{}}}", escape(text)),
        Block::Paragraph(text) | Block::Callout(text) | Block::Verdict { text, .. } => escape(text),
        Block::List(items) => environment(
            "itemize",
            items.iter().map(|item| format!("\\item {}\n", escape(item))).collect(),
        ),
        Block::Listing(text) => environment("verbatim", text.get(lang).to_owned()),
        Block::Table { .. } => unreachable!("the statements' Markdown has no tables"),
    };
    document.blocks.iter().map(|block| format!("\n{}\n", render_block(block))).collect()
}

pub(crate) fn escape(text: &str) -> String {
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '^' | '~' => format!("\\{character}{{}}"),
        '≤' => "$\\le$".into(),
        '≥' => "$\\ge$".into(),
        '×' => "$\\times$".into(),
        '²' => "$^2$".into(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
