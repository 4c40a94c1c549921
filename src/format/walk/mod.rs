//! One pass over the layout, in the order of the input. Reading a text and writing one share it,
//! and with it every check, so nothing is written that would not be read.

mod graphs;
mod read;
mod room;
mod seen;
mod state;
mod values;
mod write;

pub(super) use self::read::read;
pub(super) use self::seen::FastSet;
pub(super) use self::state::State;
pub(super) use self::values::Values;
pub(super) use self::write::{Chooser, big_sites, write};
use super::model::{Interval, Slot};
use super::syntax::{Item, Repeat};

/// Why the values so far cannot begin a valid input.
enum Breach {
    Range(Slot, Interval),
    /// With the claim.
    Breaks(usize),
    /// The claim, and the edge that breaks it: the graph's first variable, and which of its values.
    Edge(usize, Slot, usize),
    TooLarge,
}

/// A text that is being read or written.
trait Medium {
    type Stop;

    /// Reads or chooses the next value of a variable, and has the state accept it.
    fn value(&mut self, state: &mut State, slot: Slot) -> Result<(), Self::Stop>;
    fn literal(&mut self, text: &str) -> Result<(), Self::Stop>;
    fn space(&mut self);
    fn line_break(&mut self) -> Result<(), Self::Stop>;
    /// At most how often the lines under `until` come.
    fn repeats(&mut self, state: &mut State, id: usize) -> Result<usize, Self::Stop>;
    /// Asked before each repeat of those lines and after the last. It deals with the closing line.
    fn is_over(&mut self, state: &mut State, id: usize, done: usize) -> Result<bool, Self::Stop>;
    /// Called as a repeat of any loop begins.
    fn begin(&mut self, _state: &State, _id: usize) {}
    fn stop(&self, state: &State, breach: Breach) -> Self::Stop;
}

fn walk<M: Medium>(medium: &mut M, state: &mut State, items: &[Item]) -> Result<(), M::Stop> {
    let model = state.model;
    for item in items {
        match item {
            Item::Value(slot) => match model.variables[*slot].spelling() {
                Some(spelling) => string(medium, state, *slot, spelling.length)?,
                None => medium.value(state, *slot)?,
            },
            Item::Literal(text) => medium.literal(text)?,
            Item::Space => medium.space(),
            Item::Break => medium.line_break()?,
            Item::Repeat(id) => {
                let count = match model.loops[*id].repeat {
                    Repeat::Until(_) => medium.repeats(state, *id)?,
                    _ => state.count(*id).map_err(|breach| medium.stop(state, breach))?,
                };
                run(medium, state, *id, count, |medium, state| {
                    walk(medium, state, &model.loops[*id].body)
                })?;
            }
            Item::OneOf(selector, choices) => {
                medium.value(state, *selector)?;
                let chosen = state.word(*selector);
                for (word, id) in choices {
                    run(medium, state, *id, usize::from(word == chosen), |medium, state| {
                        walk(medium, state, &model.loops[*id].body)
                    })?;
                }
            }
        }
    }
    Ok(())
}

fn string<M: Medium>(
    medium: &mut M,
    state: &mut State,
    slot: Slot,
    length: Slot,
) -> Result<(), M::Stop> {
    medium.value(state, length)?;
    let id = state.model.variables[slot].scope;
    let count = state.count(id).map_err(|breach| medium.stop(state, breach))?;
    run(medium, state, id, count, |medium, state| medium.value(state, slot))?;
    state.accept_string(slot).map_err(|breach| medium.stop(state, breach))
}

fn run<M: Medium>(
    medium: &mut M,
    state: &mut State,
    id: usize,
    count: usize,
    mut body: impl FnMut(&mut M, &mut State) -> Result<(), M::Stop>,
) -> Result<(), M::Stop> {
    let is_open = matches!(state.model.loops[id].repeat, Repeat::Until(_));
    state.enter(id, count);
    let mut done = 0;
    while if is_open { !medium.is_over(state, id, done)? } else { done < count } {
        state.values.repeats[id] += 1;
        medium.begin(state, id);
        body(medium, state)?;
        done += 1;
    }
    state.leave(id).map_err(|breach| medium.stop(state, breach))
}
