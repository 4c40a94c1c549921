//! Inputs as people save and paste them.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::words;
use crate::error::words::{cause, unreadable};
use crate::run::MEGABYTE;
use crate::statement;
use crate::text::Text;

const MAX_MEGABYTES: u64 = 64;

/// Reads UTF-8, UTF-16 with a byte-order mark, or else CP949, in which Korean Windows saves.
pub(crate) fn read_text(source: impl Read) -> Result<String, Text> {
    Ok(crate::run::decode(&read_bytes(source)?))
}

/// A page may also be in Shift_JIS or the like, and is long enough to tell which; a short source
/// or input is not.
pub(crate) fn read_page(source: impl Read) -> Result<String, Text> {
    let bytes = read_at_most(source, statement::MAX_BYTES as u64 / MEGABYTE)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    Ok(detector.guess(None, Utf8Detection::Allow).decode(&bytes).0.into_owned())
}

pub(crate) fn read_bytes(source: impl Read) -> Result<Vec<u8>, Text> {
    read_at_most(source, MAX_MEGABYTES)
}

fn read_at_most(source: impl Read, megabytes: u64) -> Result<Vec<u8>, Text> {
    let mut bytes = Vec::new();
    let mut capped = source.take(megabytes * MEGABYTE + 1);
    capped.read_to_end(&mut bytes).map_err(|error| unreadable(cause(&error)))?;
    if capped.limit() == 0 {
        return Err(words::too_large(megabytes));
    }
    Ok(bytes)
}

/// Ways to tidy `text`, from the gentlest on, since in a few problems every blank counts.
pub(crate) fn forms(text: &str) -> Vec<String> {
    let (ends, all) = (line_ends(text), blanks(text));
    let dense = without_empty_lines(&all);
    // An empty row at the end is an empty line.
    let with_empty_row = all.clone() + "\n";
    let mut forms = Vec::new();
    for form in [line_feeds(text), ends, all, dense, with_empty_row] {
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    forms
}

pub(crate) fn without_empty_lines(text: &str) -> String {
    text.lines().filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

pub(crate) fn line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// LF after every line, plain spaces, and no blanks at the end of a line or of the text.
fn line_ends(text: &str) -> String {
    let mut text = line_feeds(text);
    if !text.is_ascii() {
        text = text.replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
        text = text.replace(|next: char| next.is_whitespace() && !next.is_ascii(), " ");
    }
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// As [`line_ends`], with single spaces between tokens and none before the first.
pub(crate) fn blanks(text: &str) -> String {
    let line = |line: &str| Vec::from_iter(line.split_ascii_whitespace()).join(" ") + "\n";
    line_ends(text).trim_start().lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_in_whichever_encoding_it_was_saved() {
        for (encoding, text) in [
            (encoding_rs::SHIFT_JIS, "入力は以下の形式で標準入力から与えられる。"),
            (encoding_rs::EUC_KR, "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 100)"),
            (encoding_rs::UTF_8, "1 ≤ N"),
        ] {
            assert_eq!(read_page(&*encoding.encode(text).0).unwrap(), text);
        }
        assert_eq!(read_page(&b"\xff\xfeN\0"[..]).unwrap(), "N");
    }

    #[test]
    fn each_form_is_tidier_than_the_last() {
        assert_eq!(
            forms("2 \r\n\r\n 1\u{a0}\t2\u{200b}"),
            [
                "2 \n\n 1\u{a0}\t2\u{200b}",
                "2\n\n 1 \t2\n",
                "2\n\n1 2\n",
                "2\n1 2\n",
                "2\n\n1 2\n\n"
            ]
        );
    }
}
