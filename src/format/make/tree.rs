//! The shapes of trees.

use crate::choices::Rng;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tree {
    Random,
    Path,
    Star,
    /// A path with a leaf on each vertex.
    Caterpillar,
    Binary,
    /// Each vertex hangs from one of the few before it.
    Deep,
}

impl Tree {
    pub(super) fn parent(self, vertex: usize, rng: &mut Rng) -> usize {
        match self {
            Self::Random => rng.index(vertex),
            Self::Path => vertex - 1,
            Self::Star => 0,
            Self::Caterpillar => (vertex - 1) / 2 * 2,
            Self::Binary => (vertex - 1) / 2,
            Self::Deep => vertex - 1 - rng.index(vertex.min(3)),
        }
    }
}
