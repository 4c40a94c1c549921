//! A fix as a unified diff that fits the file as it was saved: its encoding, tabs and line ends.

use super::words;
use crate::engine::Fix;
use crate::render::{Document, printable};
use crate::text::Text;

const CONTEXT: usize = 2;

pub(crate) fn diff_heading(fix: &Fix) -> Document {
    let mut document = Document::default();
    document.paragraph(claim(fix));
    document
}

pub(super) fn claim(fix: &Fix) -> Text {
    fix.leaves.map_or_else(words::fix_found, words::fix_leaves)
}

/// The old lines and then the new, each with its number and its sign.
pub(super) fn numbered(fix: &Fix) -> impl Iterator<Item = (usize, char, &str)> {
    [('-', &fix.before), ('+', &fix.after)].into_iter().flat_map(|(sign, text)| {
        (fix.line..).zip(text.lines()).map(move |(number, line)| (number, sign, line))
    })
}

/// `saved` is the file's bytes. A terminal gets UTF-8, whatever they are in.
pub(crate) fn diff(fix: &Fix, path: &str, saved: &[u8], for_terminal: bool) -> Vec<u8> {
    let is_utf16 = saved.starts_with(&[0xff, 0xfe]) || saved.starts_with(&[0xfe, 0xff]);
    let is_utf8 = str::from_utf8(saved).is_ok();
    let text =
        if is_utf8 { String::from_utf8_lossy(saved).into() } else { crate::run::decode(saved) };
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let (start, stop) = (fix.line - 1, fix.line - 1 + fix.before.split('\n').count());
    let Some(old @ [first_old, ..]) = lines.get(start..stop) else { return Vec::new() };
    let (first, end) = (start.saturating_sub(CONTEXT), lines.len().min(stop + CONTEXT));

    // The new lines end as the old ones did, and a byte-order mark stays in front.
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let last = old[old.len() - 1];
    let last_end = &last[last.trim_end_matches(['\r', '\n']).len()..];
    let mark = if first_old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    let new = format!("{mark}{}{last_end}", fix.after.replace('\n', line_end));
    let new = Vec::from_iter(new.split_inclusive('\n').filter(|_| !fix.after.is_empty()));

    let (path, count) = (printable(path), end - first);
    // Without the tab, a name with a blank in it would end there.
    let header = format!(
        "--- {path}\t\n+++ {path}\t\n@@ -{0},{count} +{0},{1} @@\n",
        first + 1,
        count + new.len() - old.len()
    );
    let sides = [(' ', &lines[first..start]), ('-', old), ('+', &new), (' ', &lines[stop..end])];
    let hunk = String::from_iter(
        sides.iter().flat_map(|(sign, lines)| lines.iter().map(|line| marked(*sign, line))),
    );
    let hunk = if is_utf8 || is_utf16 || for_terminal {
        hunk.as_bytes().into()
    } else {
        encoding_rs::EUC_KR.encode(&hunk).0
    };
    [header.as_bytes(), &hunk].concat()
}

/// Tabs and line ends stay. Any other control character is spelled out, even if it then misfits.
fn marked(mark: char, line: &str) -> String {
    let text = line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(line);
    let end = if text == line { "\n\\ No newline at end of file\n" } else { &line[text.len()..] };
    format!("{mark}{}{end}", Vec::from_iter(text.split('\t').map(printable)).join("\t"))
}
