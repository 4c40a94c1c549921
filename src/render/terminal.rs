//! A document as text for a terminal. The styles only repeat what the text says.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::document::Block;
use super::{Align, Document, printable};
use crate::Lang;
use crate::text::Text;

const INDENT: &str = "    ";

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
const NOTICE: Style = AnsiColor::Yellow.on_default();

pub(crate) fn render(document: &Document, lang: Lang, width: usize) -> String {
    let blocks: Vec<String> =
        document.blocks.iter().map(|block| render_block(block, lang, width)).collect();
    blocks.join("\n")
}

fn render_block(block: &Block, lang: Lang, width: usize) -> String {
    let prose = |text: &Text, style: Style, first: &str, later: &str| -> String {
        let options = textwrap::Options::new(width)
            .initial_indent(first)
            .subsequent_indent(later)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        // A line must not end in the middle of `2k − 1`.
        let safe = printable(text.get(lang)).replace(" − ", "\u{a0}−\u{a0}");
        textwrap::wrap(&safe, options)
            .iter()
            .map(|line| format!("{style}{}{style:#}\n", line.replace('\u{a0}', " ")))
            .collect()
    };
    match block {
        Block::Heading(text) => prose(text, BOLD, "", ""),
        // One line, however long, so that it can be searched for.
        Block::Verdict { text, passed } => {
            let style = if *passed { GOOD } else { BAD };
            format!("{style}{}{style:#}\n", printable(text.get(lang)))
        }
        Block::Paragraph(text) => prose(text, PLAIN, "", ""),
        Block::Callout(text) => prose(text, NOTICE, "! ", "  "),
        Block::List(items) => items.iter().map(|item| prose(item, PLAIN, "- ", "  ")).collect(),
        Block::Listing(text) => {
            text.get(lang).lines().map(|line| indented(&printable(line))).collect()
        }
        Block::Table { columns, rows } => table(columns, rows, lang),
    }
}

fn indented(line: &str) -> String {
    format!("{INDENT}{line}").trim_end().to_owned() + "\n"
}

fn table(columns: &[(Text, Align)], rows: &[Vec<Text>], lang: Lang) -> String {
    let cell = |text: &Text| printable(text.get(lang));
    let mut lines = vec![columns.iter().map(|(title, _)| cell(title)).collect::<Vec<_>>()];
    lines.extend(rows.iter().map(|row| row.iter().map(cell).collect()));
    let widths: Vec<usize> = (0..columns.len())
        .map(|column| lines.iter().map(|line| display_width(&line[column])).max().unwrap_or(0))
        .collect();
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());

    let aligned = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(cell));
        match columns[column].1 {
            Align::Left => format!("  {cell}{padding}"),
            Align::Right => format!("  {padding}{cell}"),
        }
    };
    let line = |cells: &Vec<String>| cells.iter().enumerate().map(aligned).collect::<String>();
    lines.iter().map(|cells| line(cells).trim_end().to_owned() + "\n").collect()
}
