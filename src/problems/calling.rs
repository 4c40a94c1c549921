//! How a problem's solutions are called: on streams, with files, or as functions.

use std::path::{Path, PathBuf};

use super::description::Description;
use super::words;
use crate::engine::{Fault, Part, Result};
use crate::format::{self, Format};
use crate::run::{Calling, Recipe, source_at};
use crate::signature::{Signature, Type};
use crate::syntax::{Code, Function};

impl Description {
    /// Tells each of the `solutions` how it is called, and learns the signature if they are functions.
    pub(crate) fn adopt(&mut self, solutions: &mut [Recipe]) -> Result<()> {
        let path = |recipe: &Recipe| recipe.origin.file().map(Path::to_owned);
        let paths = Vec::from_iter(solutions.iter().filter_map(path));
        self.signature = self.shared_signature(&paths);
        // In a class, one odd source must not cost the others their verdicts.
        for path in paths.iter().filter(|_| paths.len() == 1 && self.built_in.is_none()) {
            self.require_callable(path, Part::Solution)?;
        }
        self.files
            .reference
            .iter()
            .try_for_each(|it| self.require_callable(it, Part::Reference))?;
        for recipe in solutions {
            recipe.calling = self.calling(path(recipe).as_deref(), false);
        }
        Ok(())
    }

    pub(super) fn calling(&self, path: Option<&Path>, is_a_reference: bool) -> Calling {
        if let Some([input, output]) = self.protocol.files.clone() {
            return Calling::Files { input, output, or_streams: is_a_reference };
        }
        let Some(shared) = &self.signature else { return Calling::Streams };
        path.and_then(|path| self.function_in(path, Some(shared))).map_or(
            Calling::Streams,
            |mut function| {
                function.signature.learn_from(shared);
                Calling::Function(function)
            },
        )
    }

    /// The one that is named, or else the likeliest that takes as many arguments as the `others`.
    fn function_in(&self, path: &Path, others: Option<&Signature>) -> Option<Function> {
        let source = source_at(path)?;
        let code = Code::new(&source);
        let mut all = code.functions();
        all.retain(|it| Some(&it.name) == self.protocol.function.as_ref());
        if all.is_empty() {
            all = code.entry_points();
        }
        let count = |it: &Signature| it.parameters.len();
        all.into_iter()
            .min_by_key(|it| others.is_some_and(|others| count(others) != count(&it.signature)))
    }

    /// None unless the problem is one of functions.
    pub(super) fn shared_signature(&self, solutions: &[PathBuf]) -> Option<Signature> {
        let is_otherwise = self.built_in.is_some() || self.protocol.files.is_some();
        (!is_otherwise && self.files.interactor.is_none()).then_some(())?;
        let (page, format) = (self.statement.as_ref().map(|it| &it.page), self.format.as_ref());
        let told = format
            .and_then(|it| format::is_declared(&it.text))
            .or(page.and_then(|it| it.function.clone()));
        let own = |path: &PathBuf| Some(self.function_in(path, told.as_ref())?.signature);
        let (reference, mut all) = (
            self.files.reference.as_ref().and_then(own),
            Vec::from_iter(solutions.iter().filter_map(own)),
        );
        let is_a_function = reference.is_some() && (solutions.is_empty() || !all.is_empty());
        all.extend(reference);

        // The constraints may use any program's names for the parameters.
        let constraints = format.map_or("", |it| &it.text);
        let is_used = |name: &str| {
            constraints.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == name)
        };
        let uses = |it: &&Signature| it.parameters.iter().filter(|it| is_used(&it.name)).count();
        let named = all.iter().rev().chain(&told).max_by_key(uses)?;
        let mut shared = named.clone();
        let others =
            all.iter().chain(&told).filter(|it| it.parameters.len() == named.parameters.len());
        others.for_each(|it| shared.learn_from(it));
        self.samples
            .iter()
            .for_each(|it| shared.learn_from_sample(&it.input, it.answer.as_deref()));
        format::learn_types(&mut shared, constraints);

        let reads_streams = !self.files.validators.is_empty()
            || page.is_some_and(|it| !it.samples.is_empty())
            || (format.is_some() && Format::parse(constraints).is_ok())
            || self.samples.iter().any(|it| shared.arguments(&it.input).is_err());
        let is_sure = told.is_some() || self.protocol.function.is_some() || is_a_function;
        (is_sure || !reads_streams).then_some(shared)
    }

    fn require_callable(&self, path: &Path, part: Part) -> Result<()> {
        let Some(source) = source_at(path) else { return Ok(()) };
        let (code, calling) = (Code::new(&source), self.calling(Some(path), false));
        let takes_many_calls = self.statement.as_ref().is_some_and(|it| it.page.takes_many_calls);
        let lacks = |name: &&String| {
            part == Part::Solution && calling.function().is_none_or(|it| it.name != **name)
        };
        let objection = if takes_many_calls || code.takes_a_list_of_calls() {
            Some(words::takes_many_calls())
        } else if let Some(name) = self.protocol.function.as_ref().filter(lacks) {
            Some(words::no_such_function(name))
        } else if let Some((Function { name, signature, .. }, shared)) =
            calling.function().zip(self.signature.as_ref())
        {
            let mut kinds =
                signature.parameters.iter().map(|it| &it.kind).chain([&signature.result]);
            let other = kinds.find(|it| matches!(it.innermost(), Type::Other(_)));
            let differs = signature.parameters.len() != shared.parameters.len();
            other.map(words::other_type).or(differs.then(|| words::other_parameters(name, shared)))
        } else {
            None
        };
        objection.map_or(Ok(()), |why| {
            Err(part.fault(&path.display().to_string(), Fault::Unusable(why)))
        })
    }
}
