//! The library's one error type.

pub(crate) mod words;

use std::{fmt, io};

use crate::Lang;
use crate::text::Text;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why an input or an argument cannot be used.
///
/// ```
/// use whywa::{ErrorKind, Position};
///
/// let error = whywa::hanoi::solve("1\nX 2\n".as_bytes()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Syntax);
/// assert_eq!(error.position(), Some(Position { line: 2, column: 1 }));
/// assert_eq!(error.to_string(), "line 2, column 1: expected a colour (R, G or B), found 'X'");
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: Text,
    place: Option<(Position, Excerpt)>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    Io,
    /// The text holds something other than what the format asks for at that place.
    Syntax,
    /// The text ends before it has brought as many layers or jumps as it announced.
    TooShort,
    /// A number lies outside its limits.
    OutOfRange,
    /// A jump leaves the matrix.
    OffMatrix,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, from 1. LF, CRLF and CR each end one.
    pub line: u64,
    /// The character within the line, from 1.
    pub column: u64,
}

/// The part of a line around a fault. `after` starts at the fault.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub before: String,
    pub after: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: Text) -> Self {
        Self(Box::new(Details { kind, message, place: None }))
    }

    pub(crate) fn io(error: &io::Error) -> Self {
        Self::new(ErrorKind::Io, words::unreadable(words::cause(error)))
    }

    pub(crate) fn at(mut self, position: Position, excerpt: Excerpt) -> Self {
        self.0.place = Some((position, excerpt));
        self
    }

    /// What kind of fault this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the fault is, if it is in a text.
    pub fn position(&self) -> Option<Position> {
        self.0.place.as_ref().map(|(position, _)| *position)
    }

    /// The message in `lang`; `Display` gives the English one. The wording may change.
    ///
    /// ```
    /// let error = whywa::rabbit::solve("2 1\nU\n".as_bytes()).unwrap_err();
    /// assert!(error.message(whywa::Lang::Korean).starts_with("2번째 줄, 1번째 글자"));
    /// ```
    pub fn message(&self, lang: Lang) -> String {
        self.text().get(lang).to_owned()
    }

    pub(crate) fn text(&self) -> Text {
        match self.position() {
            Some(Position { line, column }) => words::at(line, column, &self.0.message),
            None => self.0.message.clone(),
        }
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.0.place.as_ref().map(|(_, excerpt)| excerpt)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message(Lang::English))
    }
}

impl std::error::Error for Error {}
