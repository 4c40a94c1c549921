//! `slow-io`.

use super::{Cause, Evidence, Investigation};
use crate::engine::code::Edit;
use crate::engine::error::Result;
use crate::run::{Limits, SourceLanguage};

const PYTHON: &str = include_str!("../../helpers/buffered_io.py");
const CPP: (&str, &str) = ("whywa_buffered.h", include_str!("../../helpers/buffered_io.h"));
const JAVA: &str = include_str!("../../helpers/BufferedScanner.java");
/// With fewer bytes to read and write, no way of doing so is slow.
const LEAST_BYTES: usize = 20_000;

impl Investigation<'_> {
    pub(super) fn slow_io(&self) -> Result<Option<Cause>> {
        let failure = self.failure;
        let bytes =
            failure.input.len() + failure.expected.as_ref().unwrap_or(&failure.run.output).len();
        let Some(code) = self.code.as_ref().filter(|_| bytes >= LEAST_BYTES) else {
            return Ok(None);
        };
        let append = |text: &str| {
            Edit(code.source.text.len()..code.source.text.len(), format!("\n{text}\n"))
        };
        let program = match code.language() {
            SourceLanguage::Python => {
                self.changed(&[], |recipe| recipe.python_prelude = Some(PYTHON))?
            }
            SourceLanguage::Cpp if code.has(&["cin", "cout"]) => {
                let mut edits = code.edits(|at, token| {
                    let first = if code.near(at, -1) == "::" { at.checked_sub(2)? } else { at };
                    let flushes = token.text == "endl" && code.near(at, -1) != "define";
                    flushes.then(|| code.wrap(first..at + 1, |_| r"'\n'".into()))?
                });
                edits.push(append(&format!("#include \"{}\"", CPP.0)));
                self.changed(&edits, |recipe| recipe.extra_files.push(CPP))?
            }
            SourceLanguage::Java => {
                let mut edits = code.edits(|at, token| match token.text {
                    "Scanner" if code.near(at, -1) != "." => Some(token.becomes("BufferedScanner")),
                    "System" if code.near(at, 2) == "out" => {
                        code.wrap(at..at + 3, |_| "BufferedScanner.OUT".into())
                    }
                    _ => None,
                });
                edits.push(append(JAVA));
                self.changed(&edits, |_| {})?
            }
            _ => None,
        };
        let Some(program) = program else { return Ok(None) };
        // Well within the limit, so that it is not a near miss that went the other way.
        let time = self.deadline.at_most(self.judge.limits.time * 3 / 4).left().unwrap_or_default();
        let strict = Limits { time, ..self.judge.limits };
        let passes = self.judge.of(&program).thorough().within(strict).repeat(failure)?.passed();
        Ok(passes.then(|| Evidence::BufferedPasses.at(None)))
    }
}
