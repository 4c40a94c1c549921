//! Input formats, in the notation that statements use. One format makes inputs, checks a text, and
//! takes one apart into choices. Nothing here touches a file or a process.
//!
//! A text passes through `paste` (to plain lines), `syntax` (to a layout and facts) and `compile`
//! (to a `model`). `walk` then reads or writes an input, and `make` says which values to write.

mod arguments;
mod columns;
mod compile;
mod error;
mod expr;
mod make;
mod model;
mod paste;
mod pattern;
mod replay;
mod shrink;
mod sketch;
mod syntax;
mod walk;
mod words;

use std::borrow::Cow;
use std::fmt;

pub(crate) use self::arguments::{
    Arguments, declaration, is_declared, learn_types, structure_of_strings,
};
pub(crate) use self::columns::Column;
pub(crate) use self::compile::Ends;
use self::error::{Blamed, Defect, Flaw};
pub(crate) use self::error::{Error, Misfit, Warning};
pub(crate) use self::make::Family;
use self::model::{Datum, Model};
pub(crate) use self::paste::plain_notation;
use self::paste::{Line, Pasted};
pub(crate) use self::paste::{katex, powers};
pub(crate) use self::pattern::class as letters_of;
use self::replay::Edit;
pub(crate) use self::shrink::Items;
pub(crate) use self::sketch::{Arithmetic, Field, Sketch, Tokens, ends};
pub(crate) use self::syntax::class;
use self::syntax::{Document, Fact, Item, Name, Noun};
use crate::choices::{Choice, Complexity, Input};
use crate::signature::Signature;
use crate::text::Text;

pub(crate) const MAX_TEXT_BYTES: usize = 64 << 10;
pub(crate) const MAX_INPUT_BYTES: usize = 64 << 20;
/// Of blocks, and of brackets.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Format {
    document: Document,
    model: Model,
    warnings: Vec<Warning>,
    is_katex: bool,
    /// For a function. The rest is then the flat format that stands behind its arguments.
    arguments: Option<Arguments>,
}

impl Format {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error { line: None, defect: Defect::TooLong });
        }
        let (parameters, rest) = arguments::split(text).unzip();
        let pasted = Pasted::new(rest.as_deref().unwrap_or(text));
        let format = match parameters {
            Some(parameters) => Self::read_for_a_function(&pasted, &parameters),
            None => Self::read(&pasted),
        };
        format.map_err(|Blamed { line, defect }| Error {
            line: pasted.given.iter().find(|(number, _)| *number == line).cloned(),
            defect,
        })
    }

    fn read(pasted: &Pasted) -> Result<Self, Blamed> {
        let mut warnings = Vec::new();
        let document = syntax::read(&pasted.lines(&mut warnings)?, &mut warnings)?;
        let model = compile::compile(&document)?;
        let mut format =
            Self { document, model, warnings, is_katex: pasted.is_katex, arguments: None };
        let is_table = |slot: &usize| {
            format.document.layout.variables[*slot].name.indices.len() > 1
                && matches!(format.model.variables[*slot].kind, Datum::Word(_))
        };
        let spaced =
            format.rows_of_characters().filter(|(slot, is_spaced)| *is_spaced && is_table(slot));
        let spaced: Vec<_> = spaced
            .map(|(slot, _)| Warning::Spaced { name: format.model.variables[slot].name.clone() })
            .collect();
        format.warnings.extend(spaced);
        Ok(format)
    }

    fn read_for_a_function(pasted: &Pasted, parameters: &str) -> Result<Self, Blamed> {
        let mut warnings = Vec::new();
        let given = pasted.lines(&mut warnings)?;
        let mut texts = Vec::from_iter(given.iter().map(|it| Arguments::usual_notation(&it.text)));
        let arguments = Signature::parse(parameters).and_then(|it| Arguments::new(&it, &mut texts));
        let arguments = arguments.ok_or(Defect::BadArguments.at(0))?;
        // JSON keeps no zeros at the end of a number.
        let any_places =
            |line: String| match line.ends_with("decimals") && !line.contains("at most") {
                true => line.replacen(" has ", " has at most ", 1),
                false => line,
            };
        let flat = Vec::from_iter(texts.iter().map(|text| any_places(arguments.flat(text))));
        let own = arguments.own_lines(&flat);
        let numbered =
            own.into_iter().map(|it| (0, it)).chain(given.iter().map(|it| it.number).zip(flat));
        let line = |(number, text): (usize, String)| Line {
            number,
            indent: text.len() - text.trim_start().len(),
            text: text.trim().into(),
        };
        let lines = Vec::from_iter(numbered.map(line).filter(|it| !it.text.is_empty()));
        let compiled = syntax::read(&lines, &mut warnings)
            .and_then(|document| Ok((compile::compile(&document)?, document)));
        let (model, document) = compiled.map_err(|Blamed { line, defect }| {
            Defect::Told(Text::build(|lang| arguments.shown(defect.text().get(lang)))).at(line)
        })?;
        Ok(Self { document, model, warnings, is_katex: false, arguments: Some(arguments) })
    }

    /// The values in `text`, which is JSON for a function.
    fn values(&self, text: &str) -> Result<walk::Values, Box<Misfit>> {
        let Some(arguments) = &self.arguments else { return walk::read(&self.model, text) };
        let told = |why| Box::new(Misfit { line: 0, column: 0, flaw: Flaw::Told(why) });
        walk::read(&self.model, &arguments.flatten(text).map_err(told)?).map_err(|misfit| {
            told(Text::build(|lang| arguments.shown(misfit.flaw.text().get(lang))))
        })
    }

    /// The input that the model's text stands for.
    fn text<'t>(&self, flat: &'t str) -> Cow<'t, str> {
        self.arguments.as_ref().map_or(flat.into(), |arguments| arguments.json(flat).into())
    }

    fn input(&self, input: Input) -> Input {
        match self.arguments {
            Some(_) => Input { text: self.text(&input.text).into(), ..input },
            None => input,
        }
    }

    /// The variables whose values are single characters in a row, and whether spaces part them.
    fn rows_of_characters(&self) -> impl Iterator<Item = (usize, bool)> {
        self.model.variables.iter().enumerate().filter_map(|(slot, variable)| {
            let is_short = match &variable.kind {
                Datum::Word(words) => words.are_characters(),
                Datum::Number(notation) => {
                    notation.places == 0 && variable.range.least >= 0 && variable.range.most <= 9
                }
                _ => false,
            };
            let is_stated = self.document.facts.iter().any(
                |(fact, _)| matches!(fact, Fact::Spaces(name, _) if name.base == variable.name),
            );
            match self.model.loops[variable.scope].body[..] {
                [Item::Value(_), ref gap @ ..]
                    if is_short && !is_stated && matches!(gap, [] | [Item::Space]) =>
                {
                    Some((slot, !gap.is_empty()))
                }
                _ => None,
            }
        })
    }

    /// Lets samples settle whether characters have spaces between them, which statements often get wrong.
    pub(crate) fn fitted_to(mut self, samples: &[&str]) -> Self {
        let fits = |format: &Self| samples.iter().all(|sample| format.check(sample).is_ok());
        self.warnings
            .retain(|warning| samples.is_empty() || !matches!(warning, Warning::Spaced { .. }));
        let rows: Vec<(usize, bool)> = self.rows_of_characters().take(4).collect();
        if rows.is_empty() || self.arguments.is_some() || fits(&self) {
            return self;
        }
        let turned = |subset: u32| {
            let mut document = self.document.clone();
            for (_, &(slot, is_spaced)) in
                rows.iter().enumerate().filter(|(nth, _)| subset >> nth & 1 == 1)
            {
                let declared = &document.layout.variables[slot];
                document.facts.push((
                    Fact::Spaces(Name::bare(&declared.name.base), !is_spaced),
                    declared.line,
                ));
            }
            Some(Self { model: compile::compile(&document).ok()?, document, ..self.clone() })
        };
        (1..1 << rows.len()).filter_map(turned).find(fits).unwrap_or(self)
    }

    /// What the user should know before trusting a result.
    pub(crate) fn warnings(&self) -> Vec<Text> {
        let makes_less =
            make::is_too_large(&self.model).then(|| words::makes_less(make::REDUCED_BYTES >> 20));
        self.warnings.iter().map(Warning::text).chain(makes_less).collect()
    }

    /// Whether it was copied from a page that KaTeX drew, and so bears little likeness to what was understood.
    pub(crate) fn is_katex(&self) -> bool {
        self.is_katex
    }

    /// Checks a text byte for byte.
    pub(crate) fn check(&self, text: &str) -> Result<(), Box<Misfit>> {
        self.values(text).map(drop)
    }

    /// How many inputs of a family a search should try. Any index can be made, though.
    pub(crate) fn count(&self, family: Family) -> u64 {
        make::count(&self.model, family)
    }

    /// None if the constraints let no attempt through.
    pub(crate) fn make(&self, family: Family, index: u64, seed: u64) -> Option<Input> {
        make::make(&self.model, family, index, seed).map(|input| self.input(input))
    }

    /// Whether a few quick attempts find an input.
    pub(crate) fn can_make(&self) -> bool {
        make::can_make(&self.model)
    }

    /// The smallest inputs in order, and the complexity below which none is missing.
    pub(crate) fn smallest(&self) -> (Vec<String>, Complexity) {
        let (mut flat, complete_below) = make::smallest(&self.model);
        // Several flat inputs stand for one tree.
        if let Some(arguments) = self.arguments.as_ref().filter(|it| it.has_a_tree()) {
            flat.retain(|it| arguments.flatten(&arguments.json(it)).as_ref() == Ok(it));
        }
        (flat.iter().map(|it| self.text(it).into()).collect(), complete_below)
    }

    pub(crate) fn take_apart(&self, text: &str) -> Option<Input> {
        let values = self.values(text).ok()?;
        let choices = Edit::new(&values).write(&self.model, true)?.choices;
        Some(Input { text: text.to_owned(), choices })
    }

    /// A valid input that is as near to the choices as the constraints allow.
    pub(crate) fn replay(&self, choices: &[Choice]) -> Option<Input> {
        replay::from_choices(&self.model, choices).map(|input| self.input(input))
    }

    pub(crate) fn complexity(&self, text: &str) -> Option<Complexity> {
        self.values(text).ok().map(|values| values.complexity(&self.model))
    }

    pub(crate) fn columns(&self, text: &str) -> Option<Vec<Column>> {
        let mut columns = columns::columns(&self.model, self.values(text).ok()?);
        if let Some(arguments) = &self.arguments {
            columns.retain(|it| !arguments.is_hidden(&it.name));
            columns.iter_mut().for_each(|it| it.name = arguments.shown(&it.name));
        }
        Some(columns)
    }

    /// The names of the two ends of each graph's edges.
    pub(crate) fn edges(&self) -> Vec<[String; 2]> {
        let name = |slot: usize| self.model.variables[slot].name.clone();
        self.model.graphs.iter().map(|graph| graph.ends.map(name)).collect()
    }

    /// What each count of an input counts, so that some of it can be taken out.
    pub(crate) fn items(&self, text: &str) -> Vec<Items<'_>> {
        let all = |values| Items::all(&self.model, self.arguments.as_ref(), values);
        self.values(text).map_or_else(|_| Vec::new(), all)
    }

    /// Each test case of `text` as an input of its own, and whether they are plainly independent:
    /// their count is named T, and the input holds nothing else.
    pub(crate) fn test_cases(&self, text: &str) -> Option<(Vec<String>, bool)> {
        let [Item::Value(0), Item::Break, Item::Repeat(id)] =
            self.model.loops[syntax::ROOT].body[..]
        else {
            return None;
        };
        (self.model.loops[id].is_case && self.arguments.is_none()).then_some(())?;
        let without = |text: &str, part| self.items(text).first()?.without(part);
        let count = self.items(text).first()?.len();
        let alone = |nth| without(&without(text, nth + 1..count)?, 0..nth);
        let is_plain = ["t", "tc"].contains(&&*self.model.variables[0].name.to_lowercase());
        Some(((0..count).map(alone).collect::<Option<_>>()?, is_plain))
    }
}

/// The plain format that was understood.
impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.document.shown.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        writeln!(out)?;
        let mut facts = self
            .document
            .facts
            .iter()
            .map(|(fact, _)| fact)
            .filter(|fact| !matches!(fact, Fact::Is(_, Noun::Integer | Noun::String)));
        facts.try_for_each(|fact| writeln!(out, "{fact}"))
    }
}

#[cfg(test)]
mod tests;
