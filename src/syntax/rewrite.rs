//! Changes to a source. Each is a guess, and counts only if the result builds and behaves.

use std::ops::Range;

/// What an experiment wants of a program. Each language says what that takes in its own terms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    /// Twice so many bits for every integer that has them.
    WiderIntegers {
        bits: u32,
    },
    /// The 64 bits that a `long` has on a judge.
    LongAsOnAJudge,
    FinerArithmetic,
    /// Before a character or a line is read.
    SkippingBlanks,
    /// Without the line break, for each line that is read.
    StrippedLines,
    BufferedIo,
    /// After all that is printed.
    Flushing,
    /// An overflow of 32 bits throws, in a language that has no sanitizer.
    CheckedArithmetic,
    /// For a language that limits recursion before its stack is full.
    DeepRecursion,
    /// Local variables start as zeros, or else as a pattern.
    FilledMemory {
        with_zeros: bool,
    },
    /// The compiler refuses a variable that may be read before it is set.
    RefusingUnset,
}

/// A range of the source, what replaces it, and the line on which it begins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edit {
    pub range: Range<usize>,
    pub text: String,
    pub line: usize,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rewrite {
    pub edits: Vec<Edit>,
    /// Runs before the program.
    pub prelude: Option<&'static str>,
    /// Put beside the source, by name and text.
    pub file: Option<(&'static str, &'static str)>,
    /// For the compiler.
    pub flags: &'static [&'static str],
}

impl From<Vec<Edit>> for Rewrite {
    fn from(edits: Vec<Edit>) -> Self {
        Self { edits, ..Self::default() }
    }
}

impl Rewrite {
    pub(super) fn after(prelude: &'static str) -> Self {
        Self { prelude: Some(prelude), ..Self::default() }
    }

    /// Of two edits that overlap, the first counts.
    pub(crate) fn apply(&self, source: &str) -> String {
        let mut edits = Vec::from_iter(&self.edits);
        edits.sort_by_key(|edit| (edit.range.start, !edit.range.is_empty()));
        let (mut edited, mut done) = (String::new(), 0);
        for Edit { range, text, .. } in edits {
            if let Some(kept) = source.get(done..range.start) {
                edited.extend([kept, text]);
                done = range.end;
            }
        }
        edited + &source[done..]
    }

    /// The line of its edits, if all are on one.
    pub(crate) fn only_line(&self) -> Option<usize> {
        let line = self.edits.first()?.line;
        self.edits.iter().all(|edit| edit.line == line).then_some(line)
    }
}
