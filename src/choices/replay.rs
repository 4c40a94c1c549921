//! Making an input again, from choices that were edited.

use std::collections::HashMap;

use super::{Choice, Input};

/// Answers each draw with the next choice of the same site, and passes over those before it. So
/// when a count is lowered, the rest of its row drops out, and what follows stays in its place.
pub(crate) struct Replay<'a> {
    script: &'a [Choice],
    next: usize,
    last_of_site: HashMap<u32, usize>,
    drawn: Vec<Choice>,
}

impl<'a> Replay<'a> {
    pub(crate) fn new(script: &'a [Choice]) -> Self {
        let last_of_site = (script.iter().enumerate())
            .filter(|(at, choice)| script.get(at + 1).is_none_or(|next| next.site != choice.site))
            .map(|(at, choice)| (choice.site, at))
            .collect();
        Self { script, next: 0, last_of_site, drawn: Vec::with_capacity(script.len()) }
    }

    /// The script's value, moved into the bounds; or the simplest, if it has none left.
    pub(crate) fn draw(&mut self, site: u32, least: i64, most: i64) -> i64 {
        let value = self.take(site).unwrap_or(0).clamp(least, most);
        self.drawn.push(Choice { site, least, most, value });
        value
    }

    /// The input that the draws so far have made.
    pub(crate) fn finish(self, text: String) -> Input {
        Input { text, choices: self.drawn }
    }

    fn take(&mut self, site: u32) -> Option<i64> {
        if self.script.get(self.next)?.site != site {
            let ahead = self.script.get(self.next..=*self.last_of_site.get(&site)?)?;
            self.next += ahead.iter().position(|choice| choice.site == site)?;
        }
        self.next += 1;
        Some(self.script[self.next - 1].value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_keep_to_their_sites_and_their_bounds() {
        let script = [(0, 2), (1, 7), (1, 8), (1, 9), (2, 50)].map(|(site, value)| Choice {
            site,
            least: 0,
            most: 99,
            value,
        });
        let mut replay = Replay::new(&script);
        let draws = [(0, 0, 9), (1, 0, 9), (5, -9, -3), (1, 0, 9), (2, 0, 20), (1, 4, 9)];
        let values = draws.map(|(site, least, most)| replay.draw(site, least, most));
        assert_eq!(values, [2, 7, -3, 8, 20, 4]);
    }
}
