//! Makes inputs. Each variable gets a style of its own for a whole input, since one that is drawn
//! evenly from its range almost never meets the ties, edges and coincidences that faults need.

mod choose;
mod graphs;
mod random;
mod rows;
mod size;
mod small;
mod strings;
mod styling;
mod tree;

use self::random::Random;
pub(super) use self::size::{REDUCED_BYTES, is_too_large};
pub(super) use self::small::smallest;
use self::styling::Styling;
use super::model::Model;
use super::syntax::ROOT;
use super::walk::write;
use crate::choices::{Input, Rng};

const MAX_ATTEMPTS: u32 = 200;
/// How many values the attempts at one input may choose together.
const MAX_WORK: usize = 20_000_000;
const QUICK_WORK: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Family {
    /// Few values, and small ones.
    Small,
    /// Mostly few values, of any size.
    Random,
    /// Few values, at the ends of their ranges.
    Edges,
    /// As many values as there may be.
    Limits,
}

impl Family {
    pub(crate) const ALL: [Self; 4] = [Self::Small, Self::Edges, Self::Random, Self::Limits];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Random => "random",
            Self::Edges => "edges",
            Self::Limits => "limits",
        }
    }
}

/// How many inputs of a family a search should try.
pub(super) fn count(model: &Model, family: Family) -> u64 {
    match family {
        Family::Small => 500,
        Family::Random => 1500,
        Family::Edges => 200,
        Family::Limits => styling::at_the_limits(model).len() as u64,
    }
}

/// None if every attempt ran into a dead end.
pub(super) fn make(model: &Model, family: Family, index: u64, seed: u64) -> Option<Input> {
    make_within(model, family, (index, seed), MAX_WORK)
}

/// Where even the smallest input is large, that is taken on trust.
pub(super) fn can_make(model: &Model) -> bool {
    size::least_within(model, ROOT, 0, &|leaf| Some(model.range(leaf)), &|_| 1) > QUICK_WORK as i128
        || [Family::Small, Family::Edges]
            .into_iter()
            .any(|family| make_within(model, family, (0, 0), QUICK_WORK).is_some())
}

fn make_within(
    model: &Model,
    family: Family,
    (index, seed): (u64, u64),
    most_work: usize,
) -> Option<Input> {
    let mut rng = Rng::new(Rng::new(Rng::new(seed).bits() ^ index).bits() ^ family as u64);
    let mut work = 0;
    for attempt in 0..MAX_ATTEMPTS {
        let styling = Styling::new(model, family, index, attempt, &mut rng);
        let mut random = Random::new(model, styling, &mut rng);
        // The choices of a large input take more time than its text, and can be had from that if it fails.
        if let Some(written) = write(model, &mut random, family != Family::Limits) {
            return Some(written.input);
        }
        work += random.work;
        if work > most_work {
            break;
        }
    }
    None
}
