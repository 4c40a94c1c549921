//! What a solution and an interactor said, side by side.

use crate::render::{Align, Document, capped, grouped};
use crate::run::{Side, Transcript};
use crate::text::{Text, catalogue};

/// Of a longer dialogue, the first lines and the last are shown.
const FIRST_LINES: usize = 6;
const LAST_LINES: usize = 12;
const WIDTH: usize = 32;

pub(super) fn describe(document: &mut Document, transcript: &Transcript) {
    let count = transcript.lines().last().map_or(0, |it| it.0);
    let row = |(number, side, text): (usize, Side, String)| {
        let said = |own| Text::of(if side == own { capped(&text, WIDTH) } else { String::new() });
        if number <= FIRST_LINES || number + LAST_LINES > count {
            Some([Text::of(number), said(Side::Solution), said(Side::Interactor)])
        } else {
            let left_out = grouped((count - FIRST_LINES - LAST_LINES) as u64);
            (number == FIRST_LINES + 1)
                .then(|| [Text::of("…"), more_lines(left_out), Text::default()])
        }
    };
    let columns =
        [(Text::of("#"), Align::Right), (solution(), Align::Left), (interactor(), Align::Left)];
    match count {
        0 => document.paragraph(nothing_said()),
        _ => document.table(columns, transcript.lines().filter_map(row)),
    };
}

pub(super) fn rejection(message: &str) -> Text {
    match message.lines().next_back() {
        Some(last) => rejects_with(capped(last, 200)),
        None => rejects(),
    }
}

catalogue! {
    solution() => "the solution says", "풀이";
    interactor() => "the interactor says", "인터랙터";
    more_lines(count) => "({count} more)", "({count}줄 생략)";
    nothing_said() => "Neither side has said anything.", "양쪽 모두 아무것도 출력하지 않았습니다.";
    rejects() => "The interactor rejects the solution.", "인터랙터가 오답으로 판정했습니다.";
    rejects_with(message) => "The interactor rejects the solution: {message}", "인터랙터가 오답으로 판정했습니다: {message}";
}
