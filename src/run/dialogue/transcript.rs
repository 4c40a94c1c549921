//! What two programs have said to each other, line by line.

use std::collections::VecDeque;

/// Of a longer dialogue, the start and the end are kept.
const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Solution,
    Interactor,
}

#[derive(Clone, Default)]
pub(crate) struct Transcript {
    start: Vec<Line>,
    end: VecDeque<Line>,
    count: usize,
}

#[derive(Clone)]
struct Line {
    number: usize,
    side: Side,
    bytes: Vec<u8>,
    has_ended: bool,
}

impl Transcript {
    pub(super) fn add(&mut self, side: Side, words: &[u8]) {
        for part in words.split_inclusive(|&byte| byte == b'\n') {
            // The other side may have cut in, but is not waited for long.
            let latest = self.start.iter_mut().chain(&mut self.end).rev().take(4);
            let (text, has_ended) =
                (part.strip_suffix(b"\n").unwrap_or(part), part.ends_with(b"\n"));
            match { latest }.find(|it| it.side == side).filter(|it| !it.has_ended) {
                Some(open) => {
                    open.bytes.extend(text.iter().take(LONGEST_LINE - open.bytes.len()));
                    open.has_ended = has_ended;
                }
                None => self.begin(side, &text[..text.len().min(LONGEST_LINE)], has_ended),
            }
        }
    }

    fn begin(&mut self, side: Side, text: &[u8], has_ended: bool) {
        self.count += 1;
        let line = Line { number: self.count, side, bytes: text.into(), has_ended };
        if self.start.len() < MOST_LINES / 2 {
            return self.start.push(line);
        } else if self.end.len() == MOST_LINES / 2 {
            self.end.pop_front();
        }
        self.end.push_back(line);
    }

    /// Each with its number in the whole dialogue, from 1.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, Side, String)> {
        let text = |line: &Line| String::from_utf8_lossy(&line.bytes).trim_end().to_owned();
        self.start.iter().chain(&self.end).map(move |line| (line.number, line.side, text(line)))
    }
}

#[cfg(test)]
mod tests {
    use super::Side::{Interactor, Solution};
    use super::*;

    #[test]
    fn a_line_may_come_in_pieces_and_a_long_dialogue_loses_its_middle() {
        let mut transcript = Transcript::default();
        [(Solution, "? 1"), (Interactor, "9\n"), (Solution, "2\n! 3\n")]
            .into_iter()
            .for_each(|(side, words)| transcript.add(side, words.as_bytes()));
        assert_eq!(Vec::from_iter(transcript.lines().map(|it| it.2)), ["? 12", "9", "! 3"]);
        transcript.add(Interactor, "=\n".repeat(1000).as_bytes());
        let numbers = Vec::from_iter(transcript.lines().map(|it| it.0));
        assert_eq!((numbers.len(), numbers[199], numbers[200]), (MOST_LINES, 200, 804));
    }
}
