//! What can be wrong with a format, and with an input that is held against one.

use super::words;
use crate::input::words as input_words;
use crate::text::Text;

/// Why a format cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Error {
    /// The number and the text of the line to blame.
    pub line: Option<(usize, String)>,
    pub defect: Defect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Defect {
    TooLong,
    TooDeep,
    TooComplex,
    NumberTooLarge,
    NoLayout,
    /// With the form that comes nearest.
    NotUnderstood(&'static str),
    LooseDots,
    EmptyBlock,
    OpenBrace,
    SameBeginning,
    NothingMayFollow,
    UnknownName(String),
    UnknownCount(String),
    NoBounds(String),
    NoAlphabet(String),
    NoDecimals(String),
    NotOneCharacter(String),
    NotRepeated(String),
    NotANumber(String),
    NotItsValue {
        name: String,
        value: String,
    },
    CannotHold(String),
    CannotRelate,
    BadPattern,
    WhichGraph,
    /// A product with `105`, say, which is 10^5 with its exponent flattened.
    Flattened(String),
    BadArguments,
    /// Another, with the names of a function's arguments.
    Told(Text),
}

impl Error {
    pub(crate) fn text(&self) -> Text {
        let message = self.defect.text();
        match &self.line {
            Some((number, _)) => words::on_line(number, message),
            None => message,
        }
    }
}

impl Defect {
    pub(super) fn text(&self) -> Text {
        match self {
            Self::TooLong => words::too_long(),
            Self::TooDeep => words::too_deep(),
            Self::TooComplex => words::too_complex(),
            Self::NumberTooLarge => words::number_too_large(),
            Self::NoLayout => words::no_layout(),
            Self::NotUnderstood(form) => words::not_understood(form, words::or_assert()),
            Self::LooseDots => words::loose_dots(),
            Self::EmptyBlock => words::empty_block(),
            Self::OpenBrace => words::open_brace(),
            Self::SameBeginning => words::same_beginning(),
            Self::NothingMayFollow => words::nothing_may_follow(),
            Self::UnknownName(name) => words::unknown_name(name),
            Self::UnknownCount(name) => words::unknown_count(name),
            Self::NoBounds(name) => words::no_bounds(name),
            Self::NoAlphabet(name) => words::no_alphabet(name),
            Self::NoDecimals(name) => words::no_decimals(name),
            Self::NotOneCharacter(name) => words::not_one_character(name),
            Self::NotRepeated(name) => words::not_repeated(name),
            Self::NotANumber(name) => words::not_a_number(name),
            Self::NotItsValue { name, value } => words::not_its_value(name, value),
            Self::CannotHold(name) => words::cannot_hold(name),
            Self::CannotRelate => words::cannot_relate(words::or_assert()),
            Self::BadPattern => words::bad_pattern(),
            Self::WhichGraph => words::which_graph(),
            Self::Flattened(number) => words::flattened(number, &number[2..]),
            Self::BadArguments => words::bad_arguments(),
            Self::Told(text) => text.clone(),
        }
    }

    pub(super) fn at(self, line: usize) -> Blamed {
        Blamed { line, defect: self }
    }
}

/// A defect, and the number of its line.
pub(super) struct Blamed {
    pub line: usize,
    pub defect: Defect,
}

/// What was taken as it is written, but may be meant otherwise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Warning {
    Flattened {
        line: usize,
        number: String,
    },
    /// A copied `number` that is read as the `power` that it was on the page.
    Raised {
        line: usize,
        number: String,
        power: String,
    },
    /// Prose that introduces the lines of a query or a test case.
    Introduction {
        line: usize,
    },
    /// A table of characters that is written with spaces, which no sample has confirmed.
    Spaced {
        name: String,
    },
}

impl Warning {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Flattened { line, number } => {
                words::on_line(line, words::maybe_flattened(number, &number[2..]))
            }
            Self::Raised { line, number, power } => {
                words::on_line(line, words::raised(number, power))
            }
            Self::Introduction { line } => words::on_line(line, words::introduction()),
            Self::Spaced { name } => words::spaced(name),
        }
    }
}

/// Where and why a text is not an input of the format.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Misfit {
    pub line: usize,
    pub column: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    Unexpected {
        expected: Token,
        found: Token,
    },
    OutOfRange {
        name: String,
        least: String,
        most: String,
        found: String,
    },
    /// With the constraint, in its plain form.
    Breaks(String),
    TooLarge,
    /// Of a function's arguments, whose names say where it is.
    Told(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Space,
    LineBreak,
    End,
    Text(String),
    Integer(String),
    Decimal { name: String, places: u32 },
    OneOf { name: String, words: String },
}

impl Misfit {
    pub(crate) fn text(&self) -> Text {
        match &self.flaw {
            Flaw::Told(text) => text.clone(),
            flaw => crate::error::words::at(self.line, self.column, flaw.text()),
        }
    }
}

impl Flaw {
    pub(super) fn text(&self) -> Text {
        match self {
            Flaw::Unexpected { expected, found } => {
                input_words::mismatch(expected.text(), found.text())
            }
            Flaw::OutOfRange { name, least, most, found } => {
                input_words::out_of_range(name, least, most, found)
            }
            Flaw::Breaks(constraint) => words::breaks(constraint),
            Flaw::TooLarge => words::input_too_large(),
            Flaw::Told(text) => text.clone(),
        }
    }
}

impl Token {
    fn text(&self) -> Text {
        match self {
            Self::Space => input_words::space(),
            Self::LineBreak => input_words::line_feed(),
            Self::End => input_words::end_of_input(),
            Self::Text(text) if text == "\r" => input_words::carriage_return(),
            Self::Text(text) if text == "\t" => input_words::tab(),
            Self::Text(text) if text.starts_with('\u{feff}') => input_words::byte_order_mark(),
            Self::Text(text) => Text::of(format!("'{}'", text.escape_debug())),
            Self::Integer(name) => words::integer(name),
            Self::Decimal { name, places } => words::decimal(name, places),
            Self::OneOf { name, words } => words::one_of(name, words),
        }
    }
}
