//! The known mistakes of a built-in problem, as programs that make them.

use crate::text::Text;

pub(crate) trait KnownMistakes: Sync {
    /// A model for each way in which the mistakes combine, and one for none of them.
    fn models(&self) -> Vec<Model>;

    /// Inputs that tell the models apart, cheapest first. If answers can pass 32 bits, several do.
    fn probes(&self) -> Vec<String>;

    /// For each quantity that a cost can follow, its name, and `input` with only that left large.
    fn axes(&self, input: &str) -> Vec<(&'static str, String)>;

    /// What the solution's outputs show of how it sees the problem. `ask` runs it on an input.
    fn exhibit(&self, _ask: &mut dyn FnMut(&str) -> Option<i128>) -> Option<Exhibit> {
        None
    }
}

/// A table that a solution's outputs imply, and the right one.
pub(crate) struct Exhibit {
    pub implied: Vec<Vec<i128>>,
    pub right: Vec<Vec<i128>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    pub id: &'static str,
    pub advice: fn() -> Text,
}

/// What a solution with these mistakes, and no others, prints.
pub(crate) struct Model {
    pub mistakes: Vec<Mistake>,
    pub output: Box<dyn Fn(&str) -> i128>,
}

impl Model {
    /// One model for each subset of `mistakes` that `build` finds possible. It is told which
    /// mistakes are in the subset.
    pub(crate) fn combinations<const COUNT: usize, F: Fn(&str) -> i128 + 'static>(
        mistakes: [Mistake; COUNT],
        build: impl Fn([bool; COUNT]) -> Option<F>,
    ) -> impl Iterator<Item = Self> {
        (0..1u32 << COUNT).filter_map(move |subset| {
            let made: [bool; COUNT] = std::array::from_fn(|index| subset >> index & 1 == 1);
            let mistakes =
                (0..COUNT).filter(|&index| made[index]).map(|index| mistakes[index]).collect();
            Some(Self { mistakes, output: Box::new(build(made)?) })
        })
    }
}
