//! A format as a source of inputs and as a validator.

use std::fs::File;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::validator::Validators;
use super::{tidy, words};
use crate::choices::{Choice, Complexity, Input};
use crate::engine::{
    Extent, Family, Fault, Part, Purpose, Result, Sample, ShrinkPass, SmallInputs, Source,
    Validator, Variable,
};
use crate::error::words::{cause, unreadable};
use crate::format::{self, Column, Format, Items};
use crate::signature::Signature;
use crate::statement::{self, Page};
use crate::text::Text;

/// How many of the items that a failure needs can be found, one after the other.
const MOST_KEPT: usize = 24;
const MANY_ITEMS: usize = 5_000;

/// A format as the user gave it.
pub(crate) struct FormatText {
    pub name: String,
    pub text: String,
    /// Inputs that lie beside it.
    pub samples: Vec<String>,
}

/// What a report must say about the format that a search used.
#[derive(Clone, Default)]
pub(crate) struct FormatNotes {
    /// Whether there was nothing but samples to tell it by.
    pub is_from_samples: bool,
    /// The plain format, if the user has not seen it so.
    pub shown: Option<Text>,
    /// Its lines that no statement gives.
    pub guesses: Vec<String>,
    /// Sentences of the statement that may restrict the input.
    pub unread: Vec<String>,
    pub warnings: Vec<Text>,
    /// On how the statement was taken.
    pub remarks: Vec<Text>,
}

impl FormatText {
    /// The text itself if it holds a `;`, a `<` or a line break, and else a file.
    pub(crate) fn from_argument(argument: &Path) -> Result<Self> {
        let name = argument.display().to_string();
        // A function may need just one constraint.
        let is_a_constraint = name.contains(['<', '≤']) && !argument.exists();
        if is_a_constraint || name.contains([';', '\n', '\r']) {
            return Ok(Self { name: "--format".into(), text: name, samples: Vec::new() });
        }
        let file = File::open(argument).map_err(|error| match name.contains(' ') {
            true => words::neither_file_nor_format(unreadable(cause(&error))),
            false => unreadable(cause(&error)),
        });
        match file.and_then(tidy::read_text) {
            Ok(text) => Ok(Self { name, text, samples: Vec::new() }),
            Err(why) => Err(Part::Format.fault(&name, Fault::Unusable(why))),
        }
    }

    /// For a `function`, the text may be constraints alone.
    pub(crate) fn parse(
        &self,
        samples: &[Sample],
        function: Option<&Signature>,
    ) -> Result<Arc<NamedFormat>> {
        let inputs = Vec::from_iter(
            samples.iter().map(|it| &it.input).chain(&self.samples).map(String::as_str),
        );
        let format = Format::parse(&self.text).or_else(|error| {
            let function =
                function.filter(|_| format::is_declared(&self.text).is_none()).ok_or(error)?;
            // At the end, so that the user's lines keep their numbers.
            let declaration = format::declaration(&function.clone().settled(), &inputs, &self.text);
            Format::parse(&format!("{}\n{}", self.text, declaration.join("\n")))
        });
        let format = format.map_err(|error| {
            let (why, line) = (error.text(), error.line);
            let is_statement = is_statement(&self.text, line.as_ref().map_or("", |it| &it.1));
            Part::Format.fault(&self.name, Fault::Misread { why, line, is_statement })
        })?;
        let made = function.and_then(|_| format.make(format::Family::Small, 0, 0));
        if let Some(Err(why)) =
            function.zip(made).map(|(function, it)| function.arguments(&it.text))
        {
            return Err(Part::Format.fault(&self.name, Fault::Unusable(words::not_arguments(why))));
        }
        let samples = Vec::from_iter(inputs.into_iter().map(tidy::blanks));
        let format = format.fitted_to(&Vec::from_iter(samples.iter().map(String::as_str)));
        Ok(Arc::new(NamedFormat { name: self.name.clone(), format }))
    }
}

/// Whether a text that is no format has a page's sections, or prose on the `line` that was refused.
fn is_statement(text: &str, line: &str) -> bool {
    const SHORTEST_SENTENCE: usize = 6;
    let is_a_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let is_prose = line.split_whitespace().filter(is_a_word).count() >= SHORTEST_SENTENCE
        || line.chars().filter(|it| it.is_alphabetic() && !it.is_ascii()).count()
            >= SHORTEST_SENTENCE;
    let has_sections = |page: Page| !(page.output.is_empty() && page.samples.is_empty());
    is_prose || (text.len() <= statement::MAX_BYTES && has_sections(Page::read(text)))
}

pub(crate) struct NamedFormat {
    name: String,
    format: Format,
}

impl NamedFormat {
    pub(crate) fn notes(&self) -> FormatNotes {
        let shown = self.format.is_katex().then(|| Text::of(&self.format));
        FormatNotes { shown, warnings: self.format.warnings(), ..FormatNotes::default() }
    }

    /// Fails if the constraints turn out to let no input through.
    pub(crate) fn require_inputs(&self) -> Result<()> {
        let makes = |family| self.format.make(family, 0, 0).is_some();
        match makes(format::Family::Small)
            || makes(format::Family::Random)
            || !self.format.smallest().0.is_empty()
        {
            true => Ok(()),
            false => {
                Err(Part::Format.fault(&self.name, Fault::Unusable(words::format_makes_nothing())))
            }
        }
    }
}

impl Validator for NamedFormat {
    fn name(&self) -> Text {
        Part::Format.title()
    }

    fn check(&self, input: &str) -> Result<Option<Text>> {
        Ok(self.format.check(input).err().map(|misfit| misfit.text()))
    }
}

pub(crate) struct FormatSource {
    pub named: Arc<NamedFormat>,
    /// They may know of guarantees that the format leaves out.
    pub others: Validators,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Every valid input is among its own.
    Whole,
    /// Other sources may make valid inputs beyond its bounds.
    Partial,
    /// It only names the values.
    Names,
}

impl FormatSource {
    fn admits(&self, text: &str) -> bool {
        self.others.objection(text).is_ok_and(|objection| objection.is_none())
    }

    /// Takes out as many items as can go: from the end, and then behind the first few, which stay.
    /// Of many, it first tries each half, quarter and so on, as that takes the fewest long runs.
    fn passes<'a>(&'a self, items: Items<'a>) -> impl Iterator<Item = ShrinkPass<'a>> {
        let (count, items) = (items.len(), Rc::new(items));
        let all = items.clone();
        let piece = move |(pieces, nth): (usize, usize)| {
            let (items, part) = (all.clone(), count * nth / pieces..count * (nth + 1) / pieces);
            ShrinkPass::new(1, move |_| {
                items.without(part.clone()).filter(|text| self.admits(text))
            })
        };
        let cuts = [2, 4, 8, 16].into_iter().filter(move |_| count > MANY_ITEMS);
        let pieces =
            cuts.flat_map(|pieces| (0..pieces).rev().map(move |nth| (pieces, nth))).map(piece);
        let pass = move |kept: Option<usize>| {
            let items = items.clone();
            ShrinkPass::new((count - kept.unwrap_or(0)) as u64, move |step| {
                let part = kept.map_or(step as usize..count, |kept| kept..count - step as usize);
                items.without(part).filter(|text| self.admits(text))
            })
        };
        let exact = [None].into_iter().chain((0..count.min(MOST_KEPT)).map(Some)).map(pass);
        pieces.chain(exact)
    }
}

impl Source for FormatSource {
    fn families(&self) -> Vec<Family> {
        let family = |own: format::Family| {
            let purpose = match own {
                format::Family::Small | format::Family::Edges => Purpose::Aimed,
                format::Family::Random => Purpose::Random,
                format::Family::Limits => Purpose::Limits,
            };
            Family::new(own.name(), purpose, self.named.format.count(own))
        };
        format::Family::ALL.into_iter().filter(|_| self.role != Role::Names).map(family).collect()
    }

    fn make(&self, family: usize, index: u64, seed: u64) -> Result<Option<Input>> {
        self.others.guard(self.named.format.make(format::Family::ALL[family], index, seed))
    }

    fn small_inputs(&self) -> SmallInputs {
        let (mut inputs, complete_below) = match self.role {
            Role::Whole => self.named.format.smallest(),
            Role::Partial => (self.named.format.smallest().0, Complexity::default()),
            Role::Names => return SmallInputs::default(),
        };
        inputs.retain(|text| self.admits(text));
        SmallInputs { inputs, complete_below }
    }

    fn take_apart(&self, text: &str) -> Result<Option<Input>> {
        Ok(self.named.format.take_apart(text).filter(|_| self.role != Role::Names))
    }

    fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        self.others.guard(self.named.format.replay(choices))
    }

    fn complexity(&self, text: &str) -> Option<Complexity> {
        self.named.format.complexity(text).filter(|_| self.role != Role::Names)
    }

    fn variables(&self, text: &str) -> Option<Vec<Variable>> {
        let variable = |Column { name, row, is_text, values }| {
            let extent = match (is_text, row) {
                (true, _) => Extent::Letters,
                (false, None) => Extent::Single,
                (false, row) => Extent::List { row },
            };
            Variable::new(&name, extent, values)
        };
        Some(self.named.format.columns(text)?.into_iter().map(variable).collect())
    }

    fn edges(&self) -> Vec<[String; 2]> {
        self.named.format.edges()
    }

    fn test_cases(&self, text: &str) -> Option<(Vec<String>, bool)> {
        self.named.format.test_cases(text)
    }

    fn shrink_passes(&self, text: &str) -> Vec<ShrinkPass<'_>> {
        self.named.format.items(text).into_iter().flat_map(|items| self.passes(items)).collect()
    }
}
