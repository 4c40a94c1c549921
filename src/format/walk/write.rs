//! Writes an input from the values that a chooser wishes for. A wish that breaks a constraint gives
//! way to the nearest value that does not; where there is none, nothing is written.

use dashu_int::IBig;

use super::{Breach, Medium, State, Values, walk};
use crate::choices::{Choice, Input};
use crate::format::MAX_INPUT_BYTES;
use crate::format::model::{Datum, Interval, Model, Notation, Slot};
use crate::format::syntax::{ROOT, Repeat};

/// A number past 64 bits is three kinds of choices: how many digits follow its head, the head, and
/// each of those digits. A head has this many digits at most.
const HEAD_DIGITS: usize = 18;
/// Beyond this, choices would take far more memory than the text, so they are not recorded.
const MAX_CHOICES: usize = 3_000_000;
/// How many refused values a search for a valid one may try, at first and for each value written.
const FUEL: (usize, usize) = (3000, 8);

pub(in crate::format) trait Chooser {
    /// The wish for a variable's next value, from a range that is not empty. None gives the input up.
    fn choose(&mut self, state: &State, slot: Slot, range: Interval, written: usize)
    -> Option<i64>;
    fn choose_big(&mut self, state: &State, slot: Slot, least: &IBig, most: &IBig) -> Option<IBig>;
    /// Called as a repeat of a loop begins.
    fn begin(&mut self, _state: &State, _id: usize) {}
    /// Whether its wishes are the values of a valid input.
    fn is_valid(&self) -> bool {
        false
    }
}

pub(in crate::format) struct Written {
    pub input: Input,
    pub values: Values,
}

pub(in crate::format) fn write(
    model: &Model,
    chooser: &mut impl Chooser,
    records: bool,
) -> Option<Written> {
    let mut state = State::new(model);
    state.is_valid = chooser.is_valid();
    let mut writer = Writer {
        chooser,
        input: Input::default(),
        records,
        line: 0,
        needs_space: false,
        fuel: FUEL.0,
        starts: vec![0; model.loops.len()],
    };
    walk(&mut writer, &mut state, &model.loops[ROOT].body).ok()?;
    (writer.input.text.len() <= MAX_INPUT_BYTES)
        .then_some(Written { input: writer.input, values: state.values })
}

struct Writer<'c, C> {
    chooser: &'c mut C,
    input: Input,
    records: bool,
    /// Where the latest line begins.
    line: usize,
    needs_space: bool,
    fuel: usize,
    /// For each `until`, where its latest repeat begins.
    starts: Vec<usize>,
}

struct DeadEnd;

/// The sites of a number past 64 bits: its head, how many digits follow, and those digits.
pub(in crate::format) fn big_sites(model: &Model, slot: Slot) -> [u32; 3] {
    [0, 1, 2].map(|part| (part * model.variables.len() + slot) as u32)
}

impl<C: Chooser> Writer<'_, C> {
    fn token(&mut self, text: &str) {
        if std::mem::take(&mut self.needs_space) {
            self.input.text.push(' ');
        }
        self.input.text.push_str(text);
    }

    fn record(&mut self, site: u32, (least, most): (i64, i64), value: i64) {
        if self.records {
            self.input.choices.push(Choice { site, least, most, value });
            if self.input.choices.len() > MAX_CHOICES {
                (self.records, self.input.choices) = (false, Vec::new());
            }
        }
    }

    /// The valid value that is nearest to `wish`, or nearly so, which the state has then accepted.
    fn settle(
        &mut self,
        state: &mut State,
        slot: Slot,
        room: Interval,
        wish: i64,
    ) -> Result<i64, DeadEnd> {
        let wish = i128::from(wish).clamp(room.least, room.most);
        // Only the range of a plain sum's term has no holes.
        let has_holes = state.model.variables[slot]
            .sums
            .iter()
            .any(|&id| state.model.sums[id].term.leaf().is_none());
        let (mut above, mut below) =
            (Interval { least: wish + 1, ..room }, Interval { most: wish - 1, ..room });
        let mut value = wish;
        loop {
            if !has_holes || !state.narrow(slot, Interval::point(value)).is_empty() {
                state.values.columns[slot].push(value as i64);
                if state.accept(slot).is_ok() {
                    return Ok(value as i64);
                }
                state.values.columns[slot].pop();
            }
            self.fuel = self.fuel.checked_sub(1).ok_or(DeadEnd)?;
            (above, below) = (state.narrow(slot, above), state.narrow(slot, below));
            if !below.is_empty() && (above.is_empty() || wish - below.most <= above.least - wish) {
                (value, below.most) = (below.most, below.most - 1);
            } else if !above.is_empty() {
                (value, above.least) = (above.least, above.least + 1);
            } else {
                return Err(DeadEnd);
            }
        }
    }

    fn big(
        &mut self,
        state: &mut State,
        slot: Slot,
        room: Interval,
        notation: Notation,
    ) -> Result<(), DeadEnd> {
        const NEIGHBOURS: i32 = 24;
        let (least, most) = state.big_ends(slot, room).ok_or(DeadEnd)?;
        let wish = self
            .chooser
            .choose_big(state, slot, &least, &most)
            .ok_or(DeadEnd)?
            .clamp(least.clone(), most.clone());
        let mut near = (0..NEIGHBOURS)
            .map(|step| &wish + if step % 2 == 0 { step / 2 } else { -1 - step / 2 });
        let number = near.find(|number| {
            state.values.push_big(slot, number.clone());
            state
                .accept(slot)
                .inspect_err(|_| {
                    drop((state.values.columns[slot].pop(), state.values.bigs[slot].pop()))
                })
                .is_ok()
        });
        let number = number.ok_or(DeadEnd)?;
        let text = notation.spell(&number);
        self.token(&text);

        let digits = text.replace(['-', '.'], "")
            + &"0".repeat(
                notation.places as usize
                    - text.split_once('.').map_or(0, |(_, decimals)| decimals.len()),
            );
        let digits = digits.trim_start_matches('0');
        let (head, tail) = digits.split_at(digits.len().min(HEAD_DIGITS));
        let [head_site, count_site, digit_site] = big_sites(state.model, slot);
        let largest = 10_i64.pow(HEAD_DIGITS as u32) - 1;
        let ends = Interval::new(
            Interval::around(&least).least.min(0),
            Interval::around(&most).most.max(0),
        )
        .meet(Interval::new((-largest).into(), largest.into()));
        self.record(
            head_site,
            ends.ends(),
            head.parse().unwrap_or(0) * if number < IBig::ZERO { -1 } else { 1 },
        );
        self.record(
            count_site,
            (0, (tail.len() as i64).max(HEAD_DIGITS as i64)),
            tail.len() as i64,
        );
        tail.bytes().for_each(|digit| self.record(digit_site, (0, 9), (digit - b'0').into()));
        Ok(())
    }
}

impl<C: Chooser> Medium for Writer<'_, C> {
    type Stop = DeadEnd;

    fn value(&mut self, state: &mut State, slot: Slot) -> Result<(), DeadEnd> {
        let model = state.model;
        let kind = &model.variables[slot].kind;
        state.prepare(slot);
        let (range, free) = (state.steady[slot].range, state.steady[slot].free);
        let room = if free.is_some() { range } else { state.narrow(slot, range) };
        if room.is_empty() || self.input.text.len() > MAX_INPUT_BYTES {
            return Err(DeadEnd);
        }
        if let Datum::Number(notation @ Notation { is_big: true, .. }) = kind {
            return self.big(state, slot, room, *notation);
        }
        let wish = self.chooser.choose(state, slot, room, self.input.text.len()).ok_or(DeadEnd)?;
        self.fuel += FUEL.1;
        let value = match free {
            Some((least, most)) => {
                state.values.columns[slot].push(wish.clamp(least, most));
                wish.clamp(least, most)
            }
            None => self.settle(state, slot, room, wish)?,
        };
        match kind {
            Datum::Number(Notation { places: 0, .. }) => {
                self.token(itoa::Buffer::new().format(value))
            }
            Datum::Number(notation) => self.token(&notation.spell(&value.into())),
            Datum::Word(words) | Datum::Character(words, _) => {
                self.token(&words.list[value as usize])
            }
            _ => {}
        }
        if !model.is_settled(slot) {
            self.record(slot as u32, free.unwrap_or_else(|| room.ends()), value);
        }
        Ok(())
    }

    fn literal(&mut self, text: &str) -> Result<(), DeadEnd> {
        self.token(text);
        if self.input.text.len() > MAX_INPUT_BYTES { Err(DeadEnd) } else { Ok(()) }
    }

    fn space(&mut self) {
        self.needs_space = self.input.text.len() > self.line;
    }

    fn line_break(&mut self) -> Result<(), DeadEnd> {
        self.needs_space = false;
        self.literal("\n")?;
        self.line = self.input.text.len();
        Ok(())
    }

    fn repeats(&mut self, state: &mut State, id: usize) -> Result<usize, DeadEnd> {
        let (slot, _) = state.model.loops[id].counter().ok_or(DeadEnd)?;
        self.value(state, slot)?;
        state.count(id).map_err(|_| DeadEnd)
    }

    fn is_over(&mut self, state: &mut State, id: usize, done: usize) -> Result<bool, DeadEnd> {
        let is_over = done == state.values.run(id).count;
        if let Repeat::Until(Some(end)) = &state.model.loops[id].repeat {
            // A repeat that begins with the closing line would end the input early.
            if done > 0 && self.input.text[self.starts[id]..].lines().next() == Some(end) {
                return Err(DeadEnd);
            }
            self.starts[id] = self.input.text.len();
            if is_over {
                self.literal(end).and_then(|()| self.line_break())?;
            }
        }
        Ok(is_over)
    }

    fn begin(&mut self, state: &State, id: usize) {
        self.chooser.begin(state, id);
    }

    fn stop(&self, _: &State, _: Breach) -> DeadEnd {
        DeadEnd
    }
}
