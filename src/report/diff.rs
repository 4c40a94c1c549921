//! A fix as a unified diff that fits the file as it was saved: its encoding, tabs and line ends.

use super::words;
use crate::engine::Fix;
use crate::render::{Document, printable};

const CONTEXT: usize = 2;

pub(crate) fn diff_heading() -> Document {
    let mut document = Document::default();
    document.paragraph(words::fix_found());
    document
}

/// `saved` is the file's bytes. A terminal gets UTF-8, whatever they are in.
pub(crate) fn diff(fix: &Fix, path: &str, saved: &[u8], for_terminal: bool) -> Vec<u8> {
    let is_utf16 = saved.starts_with(&[0xff, 0xfe]) || saved.starts_with(&[0xfe, 0xff]);
    let is_utf8 = str::from_utf8(saved).is_ok();
    let text =
        if is_utf8 { String::from_utf8_lossy(saved).into() } else { crate::run::decode(saved) };
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let Some(old) = lines.get(fix.line - 1) else { return Vec::new() };
    let (first, end) =
        ((fix.line - 1).saturating_sub(CONTEXT), lines.len().min(fix.line + CONTEXT));

    let path = printable(path);
    // Without the tab, a name with a blank in it would end there.
    let header =
        format!("--- {path}\t\n+++ {path}\t\n@@ -{0},{1} +{0},{1} @@\n", first + 1, end - first);
    let mut hunk = String::new();
    lines[first..fix.line - 1].iter().for_each(|line| hunk += &marked(' ', line));
    hunk += &(marked('-', old) + &marked('+', &old.replacen(&fix.before, &fix.after, 1)));
    lines[fix.line..end].iter().for_each(|line| hunk += &marked(' ', line));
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
