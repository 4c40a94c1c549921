//! Plans whole strings: from few letters, as palindromes, periods and runs, or like an earlier one.

use super::styling::Styling;
use crate::choices::{Rng, Style};
use crate::format::MAX_INPUT_BYTES;
use crate::format::model::{Interval, Slot};
use crate::format::walk::{FastSet, State};

const MAX_TRIES: usize = 60;
/// How many earlier strings are kept to be varied.
const RECENT: usize = 4;

pub(super) struct Strings {
    /// Turns an alphabet, so that the few letters are not always its first, but are the same for all strings.
    shift: usize,
    /// How likely a string is a variation of an earlier one: once in so many.
    copying: usize,
    recent: Vec<Vec<char>>,
    /// Those that must be distinct and have been made, each with its set and the repeat of its scope.
    used: FastSet<(usize, usize, Vec<char>)>,
    /// How many tries the latest distinct string needed, which the next one is spared.
    crowding: usize,
}

impl Strings {
    pub(super) fn new(rng: &mut Rng) -> Self {
        let shift = if rng.one_in(2) { 0 } else { rng.index(1 << 16) };
        Self {
            shift,
            copying: rng.pick(&[1, 2, 2, 1000]),
            recent: Vec::new(),
            used: FastSet::default(),
            crowding: 0,
        }
    }

    /// The next string, as indices into its alphabet. `lengths` are the wish and the range.
    pub(super) fn make(
        &mut self,
        state: &State,
        slot: Slot,
        lengths: (i64, Interval),
        styling: &Styling,
        rng: &mut Rng,
    ) -> Option<Vec<i64>> {
        let variable = &state.model.variables[slot];
        let (words, spelling) = variable.words().zip(variable.spelling())?;
        let alphabet: Vec<char> = words.list.iter().flat_map(|word| word.chars()).collect();
        let (shortest, longest) = lengths.1.ends();
        let set = spelling
            .sets
            .iter()
            .map(|&(id, _)| id)
            .find(|&id| state.model.sets[id].members[0].len() == 1);
        let mut text = Vec::new();
        for tries in self.crowding..MAX_TRIES {
            // Where short strings from few letters run out, longer ones from all letters follow.
            let length =
                lengths.0.saturating_add(rng.within(0, tries as i64 / 3)).clamp(shortest, longest);
            let length =
                usize::try_from(length).ok().filter(|&length| length <= MAX_INPUT_BYTES)?;
            let style = if tries < 6 { styling.manners[slot].style } else { Style::Even };
            let pick = |class: &[char], rng: &mut Rng| self.letter(class, style, rng);
            text = match spelling.patterns.last() {
                Some((pattern, _)) => pattern.make(length, rng, &mut |class, rng| {
                    let allowed = |letter: &char| alphabet.binary_search(letter).is_ok();
                    if class.iter().all(allowed) || !class.iter().any(allowed) {
                        pick(class, rng)
                    } else {
                        pick(&class.iter().copied().filter(allowed).collect::<Vec<_>>(), rng)
                    }
                }),
                None => (0..length).map(|_| pick(&alphabet, rng)).collect(),
            };
            if let Some(trend) =
                styling.manners[slot].trend.filter(|_| tries == 0 && spelling.patterns.is_empty())
            {
                text.sort_by(
                    |one, other| if trend.rises() { one.cmp(other) } else { other.cmp(one) },
                );
            }
            if !styling.is_plain && tries < 3 && spelling.patterns.is_empty() {
                text = self
                    .varied(&text, rng)
                    .filter(|text| {
                        (shortest..=longest).contains(&(text.len() as i64))
                            && text.iter().all(|letter| alphabet.binary_search(letter).is_ok())
                    })
                    .unwrap_or_else(|| formed(text, rng));
            }
            let is_whole = (shortest..=longest).contains(&(text.len() as i64))
                && spelling
                    .patterns
                    .iter()
                    .all(|(pattern, _)| pattern.matches(&text.iter().collect::<String>()));
            if is_whole
                && set.is_none_or(|id| {
                    self.used.insert((
                        id,
                        state.values.repeats[state.model.sets[id].scope],
                        text.clone(),
                    ))
                })
            {
                self.crowding = if self.used.len() > 50 { tries.min(12) } else { 0 };
                break;
            }
        }
        let indices =
            text.iter().map(|letter| alphabet.binary_search(letter).unwrap_or(0) as i64).collect();
        if self.recent.len() == RECENT {
            self.recent.swap_remove(rng.index(RECENT));
        }
        self.recent.push(text);
        Some(indices)
    }

    fn letter(&self, class: &[char], style: Style, rng: &mut Rng) -> char {
        let index = match style {
            Style::Top(0) | Style::Bottom(0) | Style::Edge | Style::Even => {
                style.draw(rng, (0, class.len() as i64 - 1), &|_| None) as usize
            }
            // Nearly all the same, with a few others.
            Style::Power | Style::Digits | Style::Top(_) => {
                self.shift + if rng.one_in(6) { rng.index(class.len()) } else { 0 }
            }
            Style::Near(reach) if reach >= 20 => rng.index(class.len()),
            Style::Near(reach) => self.shift + rng.index((reach as usize / 2 + 2).min(class.len())),
            _ => self.shift + rng.index(class.len().min(2)),
        };
        class[index % class.len()]
    }

    /// An earlier string with a small change, using the letters of `fresh`.
    fn varied(&self, fresh: &[char], rng: &mut Rng) -> Option<Vec<char>> {
        let mut text = self
            .recent
            .get(rng.index(self.recent.len()))
            .filter(|text| !text.is_empty() && !fresh.is_empty() && rng.one_in(self.copying))?
            .clone();
        for _ in 0..rng.pick(&[0, 1, 1, 1, 2, 3]) {
            let [at, other] = [rng.index(text.len()), rng.index(text.len())];
            let after = (at + 1).min(text.len() - 1);
            match rng.index(12) {
                0 | 1 => text[at] = rng.pick(fresh),
                2 => text.swap(at, after),
                3 => text.swap(at, other),
                4 => text.insert(at, text[at]),
                5 => text.insert(rng.index(text.len() + 1), rng.pick(fresh)),
                6 if text.len() > 1 => drop(text.remove(at)),
                7 => text = text[at.min(other) * rng.index(2)..=at.max(other)].to_vec(),
                8 => text.extend(&fresh[rng.index(fresh.len())..]),
                9 => text.reverse(),
                10 => text.rotate_left(at),
                _ => rng.shuffle(&mut text),
            }
        }
        Some(text)
    }
}

/// The text as it is, or made into a palindrome, a repeated period, or runs of one letter.
fn formed(mut text: Vec<char>, rng: &mut Rng) -> Vec<char> {
    let (length, form, period) = (text.len(), rng.index(10), 1 + rng.index(4));
    let flaw = text.first().copied().filter(|_| rng.one_in(3));
    for at in 1..length {
        text[at] = match form {
            0 => text[at.min(length - 1 - at)],
            1 => text[at % period],
            2 if !rng.one_in(period + 1) => text[at - 1],
            _ => text[at],
        };
    }
    if let Some(flaw) = flaw.filter(|_| form < 2) {
        text[rng.index(length)] = flaw;
    }
    text
}
