//! Which lines of a solution run on an input, for Python, C and C++.

use std::collections::BTreeSet;

use super::code::{Code, Edit, Kind};
use super::error::Result;
use super::trial::{Judge, Trial};
use crate::run::{Job, Program, SourceLanguage};

const PYTHON_PRELUDE: &str = include_str!("helpers/trace_lines.py");
const C_HEADER: (&str, &str) = ("whywa_trace.h", include_str!("helpers/trace_lines.h"));
/// Where both write the number of each line that runs.
const RECORD: &str = "whywa-lines.txt";

pub(super) struct Tracer<'a> {
    program: Program,
    judge: Judge<'a>,
}

impl<'a> Tracer<'a> {
    pub(super) fn build(judge: Judge<'a>) -> Result<Option<Self>> {
        let program = match judge.source().map(Code::new) {
            Some(code) if code.language() == SourceLanguage::Python => {
                judge.variant(|recipe| recipe.python_prelude = Some(PYTHON_PRELUDE))?
            }
            Some(code) if code.is_c_like() => judge.variant(|recipe| {
                let (name, text) = (C_HEADER.0, code.edited(&probes(&code)));
                // At the end, so that a precompiled header still comes first.
                recipe.text = Some(format!("{text}\n#include \"{name}\"\n"));
                recipe.extra_files.push(C_HEADER);
            })?,
            _ => None,
        };
        Ok(program.map(|program| Self { program, judge }))
    }

    /// None if the traced run does not end as `trial` did.
    pub(super) fn lines(&self, trial: &Trial) -> Result<Option<BTreeSet<usize>>> {
        let judge = self.judge.of(&self.program);
        let job =
            Job { collect: Some(RECORD), ..judge.job(&trial.input, trial.expected.as_deref()) };
        let traced = judge.try_job(job, trial.expected.clone())?;
        let record = traced.run.collected.as_deref().filter(|_| traced.ends_like(trial));
        Ok(record.map(|record| {
            String::from_utf8_lossy(record).lines().filter_map(|line| line.parse().ok()).collect()
        }))
    }
}

/// Puts `if (whywa_trace(LINE)) {} else` before each simple statement. That is still one
/// statement, so it can stand wherever the old one did.
fn probes(code: &Code) -> Vec<Edit> {
    #[derive(PartialEq)]
    enum Bracket {
        Block,
        /// Of an `if` or a loop, after which a statement begins.
        Head,
        Other,
    }
    let (mut edits, mut open, mut begins) = (Vec::new(), Vec::new(), false);
    let (mut after_head_word, mut declared) = (false, false);
    for (at, token) in code.tokens.iter().enumerate() {
        if code.line_of(token).starts_with('#') || code.line_of(token).ends_with('\\') {
            continue;
        }
        if !declared {
            edits.push(Edit(token.start..token.start, "static int whywa_trace(int); ".into()));
            declared = true;
        }
        let is_head_word = ["if", "for", "while", "switch"].contains(&token.text);
        let is_simple = ["return", "break", "continue", "++", "--"].contains(&token.text)
            || (token.kind == Kind::Name
                && !["else", "do", "auto", "catch", "static_assert"].contains(&token.text)
                && [
                    "=", "[", "(", ".", "->", "++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "^=",
                    "<<", ">>",
                ]
                .contains(&code.near(at, 1)));
        // The `while` of a `do` is no statement of its own.
        if begins && is_simple && token.text != "while" {
            edits.push(Edit(
                token.start..token.start,
                format!("if (whywa_trace({})) {{}} else ", token.line),
            ));
        }
        let (began, in_block) = (begins, open.last() == Some(&Bracket::Block));
        begins = match token.text {
            "{" if began
                || [")", "const"].contains(&code.near(at, -1))
                || code.near(at, -2) == "->" =>
            {
                open.push(Bracket::Block);
                true
            }
            "(" | "[" | "{" => {
                open.push(if after_head_word { Bracket::Head } else { Bracket::Other });
                false
            }
            ")" | "]" | "}" => {
                open.pop().is_some_and(|closed| closed != Bracket::Other)
                    && open.last() == Some(&Bracket::Block)
            }
            ";" | "else" | "do" => in_block,
            _ => false,
        };
        // A macro such as `rep(i, n)` is a loop's head too.
        after_head_word = is_head_word
            || (began
                && token.kind == Kind::Name
                && token.text != "return"
                && code.near(at, 1) == "(");
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::code::tests::source;

    #[test]
    fn only_statements_get_a_probe() {
        let text = "int f(int);\nint main() {\nint a[] = {f(1), 2};\nif (a[0]) a[1] = (int) f(2);\nelse rep(i, 2)\nreturn 1;\n}";
        let source = source(SourceLanguage::C, text);
        let code = Code::new(&source);
        let probed =
            Vec::from_iter(probes(&code).iter().skip(1).map(|edit| &text[edit.0.start..][..3]));
        assert_eq!(probed, ["if ", "a[1", "rep", "ret"]);
    }
}
