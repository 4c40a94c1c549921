//! The samples: where each ends, and which answer is whose.

use std::collections::HashMap;

pub(super) use self::end::Context;
use super::headings::{BUTTONS, Part};
use super::{Block, Kind, Sample};

mod end;

/// Whether a copied line that reads like the heading of `next` is rather a line of a sample.
pub(super) fn is_data(open: Part, next: Part, line: &str) -> bool {
    let is_sample = |part| matches!(part, Part::SampleInput | Part::SampleOutput);
    match open {
        Part::SampleInput => !is_sample(next) && line.is_ascii(),
        Part::SampleOutput => !is_sample(next) && !line.contains(|c: char| !c.is_ascii_lowercase()),
        _ => false,
    }
}

#[derive(Default)]
pub(super) struct Sides {
    /// None where the text is in doubt.
    samples: Vec<(Option<String>, Option<String>)>,
    /// Which of them has a number. All inputs may come before the first answer.
    numbered: HashMap<u32, usize>,
}

impl Sides {
    /// Takes the sample that `body` starts with, and gives the explanation that follows.
    pub(super) fn take<'a>(
        &mut self,
        part: Part,
        number: Option<u32>,
        body: &'a [Block],
        context: Context,
    ) -> &'a [Block] {
        if part == Part::SampleTable {
            // A copy runs the two cells together, so only markup can part them.
            let [input, answer, rest @ ..] = body else { return &[] };
            if input.kind != Kind::Listing || answer.kind != Kind::Listing {
                return &[];
            }
            self.samples.push((Some(clean(&input.text)), Some(clean(&answer.text))));
            return rest;
        }
        let (text, rest) = side(body, (part == Part::SampleOutput).then_some(context));
        if part == Part::SampleInput {
            self.numbered.extend(number.map(|number| (number, self.samples.len())));
            self.samples.push((text, None));
            return rest;
        }
        let own = match number.filter(|_| !self.numbered.is_empty()) {
            Some(number) => self.numbered.get(&number).copied(),
            None => self.samples.len().checked_sub(1),
        };
        if let Some(own) = own.filter(|&own| self.samples[own].1.is_none()) {
            self.samples[own].1 = text;
        }
        rest
    }

    pub(super) fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    pub(super) fn paired(self) -> Vec<Sample> {
        let whole = |(input, answer): (Option<String>, Option<String>)| {
            // SW Expert Academy numbers its answers so, and shows only the start of a long file.
            let is_excerpt = answer.as_ref().is_some_and(|answer| answer.starts_with("#1"));
            let is_cut = answer.as_ref().is_some_and(|answer| is_cut_off(answer, is_excerpt));
            let input = input.filter(|input| !is_cut_off(input, is_excerpt))?;
            let answer = answer.filter(|_| !is_cut);
            let is_sample = !(is_cut && is_excerpt) && (!input.is_empty() || answer.is_some());
            is_sample.then_some(Sample { input, answer })
        };
        self.samples.into_iter().filter_map(whole).collect()
    }
}

/// An input, or with a `context` an answer; and the blocks after it.
fn side<'a>(body: &'a [Block], context: Option<Context>) -> (Option<String>, &'a [Block]) {
    if let Some(at) = body.iter().take(3).position(|block| block.kind == Kind::Listing) {
        // An editor may have made a listing of each line.
        let is_whole = body.get(at + 1).is_none_or(|next| next.kind != Kind::Listing);
        let text = (is_whole || context.is_some()).then(|| clean(&body[at].text));
        return (text, &body[at + 1..]);
    }
    let is_control = |block: &Block| {
        let line = block.text.trim();
        line.is_empty() || BUTTONS.contains(&line) || line.ends_with("put.txt")
    };
    let body = &body[body.iter().take_while(|block| is_control(block)).count()..];
    let mut lines: Vec<&str> = body.iter().map(|block| block.text.as_str()).collect();
    let file = lines.iter().position(|line| line.trim_end().ends_with("put.txt"));
    let controls = body.iter().rev().take_while(|block| is_control(block)).count();
    lines.truncate(file.unwrap_or(lines.len() - controls));
    let (length, is_sure) = match context {
        Some(context) => end::of_answer(&lines, context),
        None => (lines.len(), true),
    };
    let text = (is_sure && length > 0).then(|| {
        // Where paragraphs hold the lines, blanks around them are the markup's.
        let is_copied = body[0].kind == Kind::Copied;
        let lines = lines[..length].iter().map(|line| if is_copied { line } else { line.trim() });
        clean(&lines.collect::<Vec<_>>().join("\n"))
    });
    (text, &body[length..lines.len()])
}

fn clean(text: &str) -> String {
    let text = text.trim_end().replace('\u{a0}', " ");
    if text.is_empty() { text } else { text + "\n" }
}

fn is_cut_off(text: &str, is_excerpt: bool) -> bool {
    if ["…", "⋮", "생략", "중략", "省略"].iter().any(|mark| text.contains(mark)) {
        return true;
    }
    let mut lines = text.lines().rev().map(str::trim);
    let (last, before) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let is_numbers = |line: &str| line.ends_with(|last: char| last.is_ascii_digit());
    let stem = last.trim_end_matches(['.', ' ']);
    if !last.replace(' ', "").ends_with("...") {
        false
    } else if stem.is_empty() {
        // Dots may as well be a row of a grid, of the width that the row above has or gives.
        let width = last.matches('.').count().to_string();
        let is_row = before.len() == last.len() && !is_numbers(before);
        let is_only_row = before.split(' ').any(|number| number == width) || !is_numbers(before);
        !is_row && (is_excerpt || (width == "3" && !is_only_row))
    } else {
        is_numbers(stem) && stem.contains(' ') && !stem.contains('.')
    }
}
