//! Input as people bring it, and errors that point at the place.

use std::io::{self, Read};

use proptest::prelude::*;
use whywa::ErrorKind::{self, OffMatrix, OutOfRange, Syntax, TooShort};
use whywa::{Error, Lang, Position, hanoi, rabbit};

use crate::testing::seeded;

/// A reader that gives little at a time, and is interrupted in between.
pub struct Trickle<'a> {
    text: &'a [u8],
    most: usize,
    interrupt: bool,
}

impl<'a> Trickle<'a> {
    pub fn new(text: &'a [u8], most: usize) -> Self {
        Self { text, most, interrupt: false }
    }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupt = !self.interrupt;
        if self.interrupt {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let room = buffer.len().min(self.most);
        self.text.read(&mut buffer[..room])
    }
}

fn variants(clean: &str) -> Vec<Vec<u8>> {
    let mut texts = vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace('\n', " \t\n\n  "),
        clean.trim_end().to_owned(),
        clean.to_lowercase(),
        clean.replace("R ", "R").replace("DR", "D\nR ").replace("UL", "U L"),
        format!("\u{feff}{clean}"),
        format!("\n\n {clean}"),
    ];
    texts.extend(
        ["\t", "   ", "\u{a0}", "\u{3000}", "\u{200b} ", "\u{2060}\u{2009}"]
            .map(|blank| clean.replace(' ', blank)),
    );
    let utf16 = format!("\u{feff}{}", clean.replace('\n', "\u{3000}\r\n"));
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| utf16.encode_utf16().flat_map(bytes).collect());
    texts.into_iter().map(String::into_bytes).chain(utf16).collect()
}

#[test]
fn untidy_text_reads_as_the_clean_text() {
    for read_size in [1, 2, 3, usize::MAX] {
        for text in variants("3\nG 1\nB 2\nR 3\n") {
            assert_eq!(
                hanoi::solve(Trickle::new(&text, read_size)).unwrap().to_string(),
                "11",
                "{text:?}"
            );
        }
        for text in variants("6 8\nDDRRUULL\n") {
            assert_eq!(rabbit::solve(Trickle::new(&text, read_size)).unwrap(), 47, "{text:?}");
        }
    }
}

#[track_caller]
fn assert_fault(error: Error, kind: ErrorKind, (line, column): (u64, u64), words: &str) {
    assert_eq!(
        (error.kind(), error.position()),
        (kind, Some(Position { line, column })),
        "{error}"
    );
    assert!(error.to_string().contains(words) && error.to_string().contains("expected"), "{error}");
    assert!(error.message(Lang::Korean).starts_with(&format!("{line}번째 줄, {column}번째 글자")));
}

#[test]
fn a_faulty_tower_is_pointed_at() {
    for (text, kind, place, words) in [
        ("", Syntax, (1, 1), "the number of layers m, found the end of the input"),
        ("0", OutOfRange, (1, 1), "from 1 to 1000000"),
        ("\u{feff}1000001", OutOfRange, (1, 1), "found 1000001"),
        ("1\r\nX 2", Syntax, (2, 1), "found 'X'"),
        ("1\r\u{3000}\u{a0}Ｒ 2", Syntax, (2, 3), "U+FF32"),
        ("1\nR 0", OutOfRange, (2, 3), "found 0"),
        ("1\nR -1", Syntax, (2, 3), "found '-'"),
        ("1\nR 1.5", Syntax, (2, 4), "found '.'"),
        ("1\nR 18446744073709551617", OutOfRange, (2, 3), "(10^18)"),
        (
            "3\nR 1\nB 2\n",
            TooShort,
            (4, 1),
            "3 layers as announced, found the end of the input after 2",
        ),
        ("1\nR 1\nB 2\n", Syntax, (3, 1), "the end of the input after the 1 layer announced"),
    ] {
        assert_fault(hanoi::solve(text.as_bytes()).unwrap_err(), kind, place, words);
    }
}

#[test]
fn a_faulty_walk_is_pointed_at() {
    for (text, kind, place, words) in [
        (&b"3 2\nDX"[..], Syntax, (2, 2), "found 'X'"),
        (b"3 2\nD\xff", Syntax, (2, 2), "0xFF"),
        (b"3 2\nD\xed\x95", Syntax, (2, 2), "0xED"),
        (b"3\0 \x002\0", Syntax, (1, 2), "NUL"),
        (b"3 2\nDDR", Syntax, (2, 3), "the end of the input"),
        (b"3 4\nDD\n r D", OffMatrix, (3, 4), "jump 4 (D) from row 3, column 2"),
        (b"1 1 R", OffMatrix, (1, 5), "jump 1 (R) from row 1, column 1"),
        (b"9 1000000000000\nDDR", TooShort, (2, 4), "1000000000000 jumps as announced"),
        (b"9 1000000000001", OutOfRange, (1, 3), "(10^12)"),
    ] {
        assert_fault(rabbit::solve(text).unwrap_err(), kind, place, words);
    }
    assert_fault(rabbit::Walk::read(&b"9 1000001"[..]).unwrap_err(), OutOfRange, (1, 3), "(10^6)");
}

#[test]
fn endless_streams_end_in_an_error() {
    let endless = |start: &'static str, byte| {
        rabbit::solve(start.as_bytes().chain(io::repeat(byte))).unwrap_err()
    };
    assert_fault(endless("", b'0'), OutOfRange, (1, 1), "over 40 digits");
    assert_fault(endless("", 0), Syntax, (1, 1), "NUL");
    assert_fault(endless("5 3 ", b'D'), Syntax, (1, 8), "the end of the input");
    assert_fault(endless("5 3 D", b' '), Syntax, (1, 6 + (16 << 20)), "16 MiB");
    assert_fault(endless("5 1 D", b'\n'), Syntax, (1 + (16 << 20), 1), "16 MiB");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arbitrary_bytes_give_an_answer_or_a_place(
        start in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"2 R1 B", b"4 3 D"]),
        rest in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"0123 \n\rRGBUDL"[..])], 0..40),
        read_size in 1..50usize,
    ) {
        let text = [start, &rest].concat();
        let errors = [
            hanoi::solve(Trickle::new(&text, read_size)).err(),
            rabbit::solve(Trickle::new(&text, read_size)).err(),
            rabbit::Walk::read(&text[..]).err(),
        ];
        prop_assert!(errors.iter().flatten().all(|error| error.position().is_some()));
    }
}
