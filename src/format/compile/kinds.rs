//! Decides what each variable is, a number, a word or a string, and gives it its slot.

use super::clues::{Clues, as_integer};
use super::{Compiler, Result};
use crate::format::error::{Blamed, Defect};
use crate::format::model::{Datum, Formula, Interval, Loop, Notation, Slot, Spelling, Words};
use crate::format::pattern::Pattern;
use crate::format::syntax::{Fact, Item, Name, Noun, Repeat};

impl Compiler<'_> {
    pub(super) fn declare(&mut self, facts: &[&Fact]) -> std::result::Result<(), Blamed> {
        let layout = self.layout;
        self.model.loops = (layout.blocks.iter())
            .map(|block| {
                new_loop(
                    block.parent,
                    block.repeat.clone(),
                    block.body.clone(),
                    4 * block.start + 1,
                    block.is_case,
                )
            })
            .collect();
        let mut clues = vec![Clues::default(); layout.variables.len()];
        for (claim, fact) in facts.iter().enumerate() {
            self.claim = claim;
            self.gather(fact, &mut clues).map_err(|defect| defect.at(self.lines[claim]))?;
        }
        for item in layout.blocks.iter().flat_map(|block| &block.body) {
            if let Item::OneOf(selector, choices) = item {
                clues[*selector].words =
                    Some(choices.iter().map(|(word, _)| word.clone()).collect());
                clues[*selector].noun = Some(Noun::String);
            }
        }
        for (slot, declared) in layout.variables.iter().enumerate() {
            self.add_variable(
                declared.shown_name(),
                declared.line,
                Datum::Number(Notation::default()),
                declared.block,
                4 * slot + 2,
            );
            clues[slot].spaces.inspect(|&spaced| self.set_spaces(slot, spaced));
        }
        for (slot, clues) in clues.into_iter().enumerate() {
            self.decide(slot, clues).map_err(|defect| defect.at(layout.variables[slot].line))?;
        }
        Ok(())
    }

    /// Puts a space, or nothing, between a variable and the next value of the same name.
    fn set_spaces(&mut self, slot: Slot, spaced: bool) {
        let declared = &self.layout.variables;
        let body = &mut self.model.loops[declared[slot].block].body;
        let Some(after) = body.iter().position(|item| *item == Item::Value(slot)).map(|at| at + 1)
        else {
            return;
        };
        let has_space = body.get(after) == Some(&Item::Space);
        let is_in_row = match body.get(after + usize::from(has_space)) {
            Some(Item::Value(next)) => declared[*next].name.base == declared[slot].name.base,
            next => next.is_none(),
        };
        match (is_in_row, has_space, spaced) {
            (true, true, false) => drop(body.remove(after)),
            (true, false, true) => body.insert(after, Item::Space),
            _ => {}
        }
    }

    fn is_glued(&self, slot: Slot) -> bool {
        let body = &self.model.loops[self.layout.variables[slot].block].body;
        let touch = |pair: &[Item]| {
            pair.contains(&Item::Value(slot))
                && pair.iter().all(|item| matches!(item, Item::Value(_)))
        };
        body.windows(2).any(touch) || body.last() == Some(&Item::Value(slot))
    }

    fn decide(&mut self, slot: Slot, mut clues: Clues) -> Result<()> {
        let name = self.name(slot);
        let declared = &self.layout.variables[slot];
        let is_unclear = self.layout.blocks[declared.block].is_unclear && clues.spaces.is_none();
        let is_numeric = |words: &[String]| words.iter().all(|word| as_integer(word).is_some());
        if clues.words.is_none() && !is_numeric(&clues.some_words) {
            clues.words = Some(std::mem::take(&mut clues.some_words));
        }
        let could_be_number = !clues.has_alphabet
            && clues.noun != Some(Noun::String)
            && !(clues.is_indexed && clues.has_bars);
        let Some(words) =
            clues.words.take().filter(|words| !(could_be_number && is_numeric(words)))
        else {
            let is_long = clues.looks_long
                && !clues.is_compared
                && clues.noun.is_none()
                && declared.name.base.starts_with(['S', 's', 'T', 't']);
            return match (clues.noun, clues.notation) {
                (Some(Noun::Real), None) => Err(Defect::NoDecimals(name)),
                (noun, None) if is_long || noun == Some(Noun::String) => {
                    Err(Defect::NoAlphabet(name))
                }
                (_, notation) => {
                    let is_glued = self.is_glued(slot);
                    self.model.variables[slot].kind =
                        Datum::Number(Notation { is_glued, ..notation.unwrap_or_default() });
                    Ok(())
                }
            };
        };
        let words = Words::new(words);
        if words.list.first().is_none_or(String::is_empty) {
            return Err(Defect::CannotHold(name));
        }
        let is_cell = self.is_glued(slot)
            || (!clues.has_bars && (is_unclear || declared.name.indices.len() > 1));
        let is_string = !clues.patterns.is_empty()
            || (clues.is_indexed
                && (clues.has_bars || !self.layout.blocks[declared.block].is_case))
            || (clues.has_alphabet && !is_cell);
        if (is_string || self.is_glued(slot)) && !words.are_characters() {
            return Err(Defect::NotOneCharacter(name));
        }
        if is_unclear && !is_string && words.are_characters() {
            self.set_spaces(slot, false);
        }
        self.model.variables[slot].range = Interval::new(0, words.list.len() as i128 - 1);
        self.model.variables[slot].kind = if is_string {
            Datum::Character(words, self.spell(slot, clues.patterns))
        } else {
            Datum::Word(words)
        };
        Ok(())
    }

    /// A string is its length, and then a loop over its characters.
    fn spell(&mut self, slot: Slot, patterns: Vec<(Pattern, usize)>) -> Box<Spelling> {
        let (scope, line) = (self.variable(slot).scope, self.variable(slot).line);
        let length = self.add_variable(
            format!("|{}|", self.name(slot)),
            line,
            Datum::Length(slot),
            scope,
            4 * slot + 1,
        );
        // With more behind it on its line, an empty string could not be told from a missing one.
        if self.model.loops[scope]
            .body
            .windows(2)
            .any(|pair| pair == [Item::Value(slot), Item::Space])
        {
            self.model.variables[length].range.least = 1;
        }
        for (shortest, longest) in patterns.iter().map(|(pattern, _)| pattern.lengths()) {
            let range = Interval::new(
                shortest as i128,
                if longest == usize::MAX { i128::MAX } else { longest as i128 },
            );
            self.model.variables[length].range = self.variable(length).range.meet(range);
        }
        let repeat =
            Repeat::Counted { first: 1.into(), last: Name::bare(&self.name(length)).term() };
        let characters = new_loop(scope, repeat, vec![Item::Value(slot)], 4 * slot + 2, false);
        self.model.loops.push(Loop { count: Formula::current(length), ..characters });
        self.model.variables[slot].scope = self.model.loops.len() - 1;
        Box::new(Spelling { length, is_settled: false, patterns, sets: Vec::new() })
    }
}

fn new_loop(
    parent: usize,
    repeat: Repeat,
    body: Vec<Item>,
    position: usize,
    is_case: bool,
) -> Loop {
    Loop {
        parent,
        repeat,
        body,
        first: 1.into(),
        count: 1.into(),
        counts: Interval::NATURAL,
        position,
        is_case,
    }
}
