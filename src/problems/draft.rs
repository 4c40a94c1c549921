//! A format that nobody wrote: it is read from a statement, or guessed from samples.

use std::sync::Arc;

use super::statement::Statement;
use super::words;
use crate::engine::{self, Cautious, Guesswork, Problem};
use crate::parts::format::{FormatNotes, FormatSource, FormatText, NamedFormat, Role};
use crate::parts::tidy;
use crate::parts::validator::Validators;
use crate::render::printable;
use crate::signature::Signature;
use crate::statement::{self, Page, Reading};
use crate::syntax::Read;
use crate::text::Text;

pub(crate) struct Draft {
    reading: Reading,
    pub(super) format: Arc<NamedFormat>,
    samples: Vec<String>,
    is_from_samples: bool,
}

impl Draft {
    /// One that these `inputs` fit, and the statement's own. `readers` may have names for the values.
    pub(crate) fn new<'a>(
        statement: Option<&'a Statement>,
        inputs: impl IntoIterator<Item = &'a str>,
        readers: &[Vec<Read>],
        function: Option<&Signature>,
    ) -> Option<Self> {
        let own = statement.into_iter().flat_map(|statement| {
            statement.page.samples.iter().map(|it| &it.input).chain(&statement.beside)
        });
        let mut samples = Vec::new();
        for input in own.map(String::as_str).chain(inputs).map(tidy::blanks) {
            if !samples.contains(&input) {
                samples.push(input);
            }
        }
        let inputs = Vec::from_iter(samples.iter().map(String::as_str));
        let names = readers.iter().find_map(|reads| engine::names(reads, &inputs));
        let blank = Page::default();
        let page = statement.map_or(&blank, |it| &it.page);
        let reading = match page.function.as_ref().or(function) {
            Some(named) => {
                let mut signature = named.clone();
                function.inspect(|it| signature.learn_from(it));
                inputs.iter().for_each(|input| signature.learn_from_sample(input, None));
                (statement.is_some() || !inputs.is_empty()).then_some(())?;
                statement::function::read(page, &signature.settled(), &inputs)?
            }
            None => Reading::new(page, &inputs, &names.unwrap_or_default())?,
        };
        let format = parse(reading.format(), &samples)?;
        Some(Self { reading, format, samples, is_from_samples: statement.is_none() })
    }

    /// As a file to edit, whose comments say all that is not certain.
    pub(crate) fn annotated(&self) -> Text {
        let unread = self.reading.unread.iter().map(|sentence| comment(words::not_read(sentence)));
        Text::join([self.shown()].into_iter().chain(unread), "")
    }

    fn shown(&self) -> Text {
        let Reading { stated, guesses, .. } = &self.reading;
        if self.is_from_samples || guesses.is_empty() {
            return Text::of(self.reading.format());
        }
        let guesses = Text::of(guesses.join("\n") + "\n");
        Text::join([Text::of(stated), comment(words::guessed_below()), guesses], "")
    }

    /// What must be said wherever it is used without a report.
    pub(super) fn warnings(&self) -> Vec<Text> {
        let Reading { guesses, unread, .. } = &self.reading;
        guesses.iter().map(words::guessed).chain(unread.iter().map(words::not_read)).collect()
    }

    pub(crate) fn unread(&self) -> &[String] {
        &self.reading.unread
    }

    /// Makes it a source of the problem, whose inputs must pass the `validators`.
    pub(super) fn add_to(
        self,
        problem: &mut Problem,
        validators: &Validators,
        role: Role,
    ) -> FormatNotes {
        let source = problem.sources.len();
        let mut add = |named| {
            problem.sources.push(Box::new(FormatSource {
                named,
                others: validators.clone(),
                role,
            }));
        };
        add(self.format.clone());
        if role == Role::Names {
            return FormatNotes::default();
        }
        let notes = FormatNotes {
            is_from_samples: self.is_from_samples,
            shown: Some(self.shown()),
            guesses: self.reading.guesses.clone(),
            unread: self.reading.unread.clone(),
            ..self.format.notes()
        };
        // With samples alone, every report says that the ranges are guesses, so none is listed.
        let cautious = self
            .reading
            .cautious
            .clone()
            .or_else(|| self.is_from_samples.then(|| self.reading.format()));
        let Reading { guesses, unread, .. } = self.reading;
        let is_exact = guesses.is_empty() && unread.is_empty() && !self.is_from_samples;
        if !is_exact && validators.0.is_empty() {
            let cautious = cautious.and_then(|text| parse(text, &self.samples)).map(|named| {
                add(named.clone());
                Cautious { source: source + 1, validator: named }
            });
            problem.guesswork = Some(Guesswork { source, guesses, unread, cautious });
        }
        problem.is_exact = is_exact;
        notes
    }
}

/// None unless it makes inputs.
fn parse(text: String, samples: &[String]) -> Option<Arc<NamedFormat>> {
    let format =
        FormatText { name: String::new(), text, samples: samples.into() }.parse(&[], None).ok()?;
    format.require_inputs().is_ok().then_some(format)
}

/// One line that a format skips, whatever `text` holds.
pub(crate) fn comment(text: Text) -> Text {
    Text::build(|lang| {
        let words = Vec::from_iter(text.get(lang).split_whitespace());
        format!("# {}\n", printable(&words.join(" ")))
    })
}
