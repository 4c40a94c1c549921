//! The input is read wrongly.

use super::{Cause, CauseId, Change, Lab, Result};
use crate::engine::trial::{Judge, Trial};
use crate::text::{Text, catalogue};

pub(super) const INPUT_READING: CauseId = CauseId("input-reading");

/// Writes an input's values on other lines.
type Layout = fn(&str) -> String;

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    for (change, text) in
        [(Change::SkippingBlanks, skipping_blanks()), (Change::StrippedLines, stripping_lines())]
    {
        if let Some(rewrite) = lab.rewrite(change)
            && lab.cures(Some(&rewrite))?
        {
            return Ok(Some(INPUT_READING.shown_by(text, rewrite.only_line())));
        }
    }
    let layouts: [(Layout, Text); 3] = [
        (|input| input.trim_ascii_end().into(), no_final_line_break()),
        (
            |input| Vec::from_iter(input.split_ascii_whitespace()).join(" ") + "\n",
            other_layout(on_one_line()),
        ),
        (|input| input.replace(' ', "\n"), other_layout(line_for_each_value())),
    ];
    for (layout, text) in layouts {
        if layout_cures(lab, layout)? {
            return Ok(Some(INPUT_READING.shown_by(text, None)));
        }
    }
    Ok(None)
}

/// A program that reads garbage can be right by luck, so it must be on several answers.
fn layout_cures(lab: &Lab, layout: Layout) -> Result<bool> {
    let others = Vec::from_iter(lab.witnesses.failing().take(10));
    let mut passes =
        others.len() >= 3 && others.iter().any(|other| other.expected != lab.failure.expected);
    for trial in [lab.failure].into_iter().chain(others).chain(lab.witnesses.passing().take(10)) {
        passes = passes && passes_as(lab.judge, trial, &layout(&trial.input))?;
    }
    Ok(passes)
}

/// Whether the solution gives the answer of `trial` when it is fed `text` instead.
pub(super) fn passes_as(judge: Judge, trial: &Trial, text: &str) -> Result<bool> {
    let run = judge.try_ungraded(text)?;
    Ok(run.passed() && judge.accepts(trial, &run.run.output)?)
}

catalogue! {
    skipping_blanks() =>
        "A blank or a line break is read as data: when blanks are skipped first, as by \" %c\" or \
         `cin >> ws`, this input passes.",
        "공백이나 줄바꿈을 데이터로 읽습니다. \" %c\"나 `cin >> ws`처럼 공백을 먼저 건너뛰면 이 \
         입력을 통과합니다.";
    stripping_lines() =>
        "readline() keeps the line break: when that is stripped, this input passes. Add .rstrip().",
        "readline()은 줄바꿈 문자까지 읽습니다. 이를 없애면 이 입력을 통과합니다. .rstrip()을 \
         붙이세요.";
    no_final_line_break() =>
        "The last line break is read as data: without it, the failing inputs pass.",
        "마지막 줄바꿈을 데이터로 읽습니다. 그 줄바꿈을 없애면 틀리던 입력을 통과합니다.";
    other_layout(layout) =>
        "The solution expects the values on other lines: {layout}, the failing inputs pass.",
        "값이 놓인 줄을 잘못 알고 있습니다. {layout} 틀리던 입력을 통과합니다.";
    on_one_line() => "with all of them on one line", "모든 값을 한 줄에 주면";
    line_for_each_value() => "with a line for each", "값을 한 줄에 하나씩 주면";
}

#[cfg(test)]
mod tests {
    use crate::engine::fake::*;

    #[test]
    fn the_read_that_keeps_a_line_break_is_named() {
        let cause = cause_of(Python, "import sys\ns = sys.stdin.readline()", "rstrip", Ok(0));
        assert_eq!(cause, Some(("input-reading", Some(2))));
    }
}
