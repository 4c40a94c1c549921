//! `input-reading`.

use super::{Cause, Evidence, Investigation};
use crate::engine::code::{Code, Edit};
use crate::engine::error::Result;
use crate::engine::trial::{Judge, Trial};
use crate::run::SourceLanguage;

/// What makes the solution pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// Skipping blanks before a character or a line is read.
    SkippingBlanks,
    /// Dropping the line break from a line that was read.
    StrippingLines,
    NoFinalLineBreak,
    OneLine,
    LineForEachValue,
    /// Cutting off the part of a test case that it leaves unread.
    WithoutUnreadPart,
}

/// Writes an input's values on other lines.
type Layout = fn(&str) -> String;

impl Investigation<'_> {
    pub(super) fn input_reading(&self) -> Result<Option<Cause>> {
        if let Some(code) = &self.code {
            let (edits, reading) = forgiving_reads(code);
            if self.edits_cure(&edits)? {
                let only_line =
                    edits.first().filter(|_| edits.len() == 1).map(|edit| code.line_number(edit));
                return Ok(Some(Evidence::Reading(reading).at(only_line)));
            }
        }
        let layouts: [(Reading, Layout); 3] = [
            (Reading::NoFinalLineBreak, |input| input.trim_ascii_end().into()),
            (Reading::OneLine, |input| {
                Vec::from_iter(input.split_ascii_whitespace()).join(" ") + "\n"
            }),
            (Reading::LineForEachValue, |input| input.replace(' ', "\n")),
        ];
        for (reading, layout) in layouts {
            if self.layout_cures(layout)? {
                return Ok(Some(Evidence::Reading(reading).at(None)));
            }
        }
        Ok(None)
    }

    /// A program that reads garbage can be right by luck, so it must be on several answers.
    fn layout_cures(&self, layout: Layout) -> Result<bool> {
        let others = Vec::from_iter(self.failing().take(10));
        let varied = others.iter().any(|other| other.expected != self.failure.expected);
        for trial in
            [self.failure].into_iter().chain(others.iter().copied()).chain(self.passing().take(10))
        {
            if !varied || !passes_as(self.judge, trial, &layout(&trial.input))? {
                return Ok(false);
            }
        }
        Ok(others.len() >= 3)
    }
}

/// Whether the solution gives the answer of `trial` when it is fed `text` instead.
pub(super) fn passes_as(judge: Judge, trial: &Trial, text: &str) -> Result<bool> {
    let run = judge.try_ungraded(text)?;
    Ok(run.passed() && judge.accepts(trial, &run.run.output)?)
}

fn forgiving_reads(code: &Code) -> (Vec<Edit>, Reading) {
    if code.language() == SourceLanguage::Python {
        let edits = code.edits(|at, token| {
            let start = (token.text == "readline").then(|| (0..at).rev().step_by(2).take_while(|&dot| code.near(dot, 0) == ".").last())??;
            let stripped = |read: &str| format!("(lambda: (lambda line: line.rstrip(b'\\n' if isinstance(line, bytes) else '\\n'))({read}()))");
            code.wrap(start.checked_sub(1)?..at + 1, stripped)
        });
        return (edits, Reading::StrippingLines);
    }
    let edits = code.edits(|at, token| match token.text {
        "cin" if code.near(at, -2) == "getline" || code.near(at, -4) == "getline" => {
            Some(token.becomes("cin >> std::ws"))
        }
        "nextLine" if code.near(at, -1) == "." && code.near(at, -3) == "=" => {
            Some(token.becomes(r#"skip("\\s*").nextLine"#))
        }
        "fgets" | "gets" if code.is_c_like() => {
            let end = code.expression_end(at + 2, |_| false);
            code.wrap(at..end + 1, |call| format!("(scanf(\" \"), {call})"))
        }
        format if code.near(at, -2) == "scanf" && format.replace(" %c", "").contains("%c") => {
            Some(token.becomes(format.replace("%c", " %c")))
        }
        _ => None,
    });
    (edits, Reading::SkippingBlanks)
}
