//! What was observed of a failure, short of a confirmed cause.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// A second run on the same input ended differently.
    Unsteady,
    /// A thread died of an exception, and the program went on to exit with 0.
    LostThread,
    PrintedNothing,
    Misprint(Misprint),
    /// The problem's answer is always one integer, and the output is not.
    NotAnInteger,
    RightAnswerWrongStatus,
    /// It prints the same on inputs whose answers differ.
    ConstantOutput,
    LocalFile {
        line: Option<usize>,
    },
    OversizedGlobals {
        megabytes: u64,
    },
    AllocationRefused,
    /// With the stack's size, if that is less than the memory limit.
    StackOverflow {
        only_megabytes: Option<u64>,
    },
    /// It passes with `long long` for each `long`, which is what a judge makes of them.
    ShortLong,
    Flood,
    Waits,
    SlowOnTinyInput,
    LargeOnTinyInput,
    /// Which quantities are each `enough` to pass the limit, and which are `harmless` alone.
    Follows {
        time: bool,
        enough: Vec<&'static str>,
        harmless: Vec<&'static str>,
    },
}

/// A way to print the right answer in the wrong form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misprint {
    /// Every token is right.
    Blanks,
    /// Equal numbers that are written otherwise, such as `-0.00` and `0.00`.
    Notation,
    LetterCase,
    /// `47.0` or `2e+15` for an integer.
    FloatingPoint,
    /// Decimals that are right as far as they go.
    FewDigits,
    LeadingZeros,
    /// Such as a prompt, debugging lines, or a list's brackets and commas.
    ExtraText,
    /// Blanks or line breaks are missing, or stand inside a word.
    Spacing,
}
