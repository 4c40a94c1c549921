//! Why a solution gets no verdict. It is never blamed for another part's fault.

use super::verdict::BadEnding;
use super::words;
use crate::run;
use crate::text::Text;

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) enum Error {
    Run(run::Error),
    Part(Box<PartError>),
}

pub(crate) struct PartError {
    pub part: Part,
    pub name: String,
    pub fault: Fault,
    /// The input on which it showed.
    pub input: Option<String>,
    /// Whether containment is a likely cause.
    pub refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Reference,
    Format,
    Statement,
    Generator,
    Validator,
    Checker,
    Interactor,
    /// Only for one that cannot be called at all.
    Solution,
    Sample,
    GivenInput,
}

pub(crate) enum Fault {
    /// It cannot be read or started.
    Unusable(Text),
    /// A line of a format makes no sense.
    Misread {
        why: Text,
        /// Its number, and its text.
        line: Option<(usize, String)>,
        /// Whether the text is rather a problem's page.
        is_statement: bool,
    },
    /// With the compiler's words.
    NotBuilt(String),
    /// How its run ended, and what it last wrote on standard error.
    Failed {
        ending: BadEnding,
        errors: String,
    },
    /// The input, or what the generator printed, is not valid.
    Invalid {
        validator: Text,
        why: Text,
    },
    /// The reference turns down the input that the user gave.
    /// It crashes on a sample, or turns it down.
    FailsOnSample {
        errors: String,
    },
    TurnedDown {
        errors: String,
    },
    /// The reference crashes by accident, on so many of the inputs that were tried.
    Crashes {
        inputs: u64,
        of: u64,
        errors: String,
    },
    PrintsNothing(Silence),
    /// A generator fails, perhaps for want of arguments.
    NeedsArguments {
        ending: BadEnding,
        errors: String,
    },
    DisagreesWithSample {
        sample: String,
        expected: String,
        actual: String,
    },
    /// By these words, several answers are right; and the solution's is not the one that is known.
    NeedsChecker {
        words: String,
        expected: String,
        actual: String,
    },
    /// By these words.
    Interactive(String),
    RejectsReference {
        message: String,
    },
    /// With the last words of a run in which it turned an input down, if there was one.
    AnswersNothing {
        errors: String,
    },
}

/// Why a program probably prints nothing.
pub(crate) enum Silence {
    WritesFile(String),
    /// It defines a function for the judge to call, and no more.
    OnlyDefines,
    Unexplained,
}

impl Part {
    pub(crate) fn fault(self, name: &str, fault: Fault) -> Error {
        Error::Part(Box::new(PartError {
            part: self,
            name: name.into(),
            fault,
            input: None,
            refused: false,
        }))
    }

    pub(crate) fn title(self) -> Text {
        match self {
            Self::Reference => words::reference(),
            Self::Format => words::format(),
            Self::Statement => words::statement(),
            Self::Generator => words::generator(),
            Self::Validator => words::validator(),
            Self::Checker => words::checker(),
            Self::Interactor => words::interactor(),
            Self::Solution => words::solution(),
            Self::Sample => words::sample(),
            Self::GivenInput => words::given_input(),
        }
    }
}

impl Error {
    pub(crate) fn on(mut self, input: &str) -> Self {
        if let Self::Part(error) = &mut self {
            error.input = Some(input.into());
        }
        self
    }

    pub(crate) fn refused(mut self, refused: bool) -> Self {
        if let Self::Part(error) = &mut self {
            error.refused = refused;
        }
        self
    }
}

impl From<run::Error> for Error {
    fn from(error: run::Error) -> Self {
        Self::Run(error)
    }
}
