//! A solution as a short list of stages, which unfold into moves only when they are needed.

use super::{Move, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// The top `layers` go to another rod, as in the ordinary puzzle. At least one does.
    Shift { layers: usize, route: Move },
    /// Some `disks` of one layer go to another rod, one after the other. At least one does.
    Pass { layer: usize, disks: usize, route: Move },
}

impl Stage {
    pub(crate) fn is_empty(self) -> bool {
        matches!(self, Self::Shift { layers: 0, .. } | Self::Pass { disks: 0, .. })
    }

    /// The largest layer that moves.
    pub(crate) fn layer(self) -> usize {
        let (Self::Shift { layers: layer, .. } | Self::Pass { layer, .. }) = self;
        layer
    }

    pub(crate) fn route(self) -> Move {
        let (Self::Shift { route, .. } | Self::Pass { route, .. }) = self;
        route
    }

    /// How many disks the stage carries, and how many of the lowest of them it turns over.
    pub(crate) fn load(self, tower: &Tower) -> (usize, usize) {
        match self {
            Self::Pass { disks, .. } => (disks, disks),
            Self::Shift { layers, .. } => {
                let sizes = tower.layers()[..layers].iter().map(|layer| layer.disks as usize);
                (sizes.sum(), tower.layers()[layers - 1].disks as usize)
            }
        }
    }
}

/// The moves of a [`Solution`](super::Solution), in order. Its memory grows with the number of
/// layers, not of moves.
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    tower: &'a Tower,
    /// What is left to do, the next stage last.
    pending: Vec<Stage>,
}

impl<'a> Moves<'a> {
    pub(crate) fn new(tower: &'a Tower, stages: impl DoubleEndedIterator<Item = Stage>) -> Self {
        Self { tower, pending: stages.rev().collect() }
    }

    /// The next stage that is `small_enough`. Larger ones are broken up, down to a single move.
    pub(crate) fn next_stage(&mut self, small_enough: impl Fn(Stage) -> bool) -> Option<Stage> {
        loop {
            match self.pending.pop()? {
                stage if stage.is_empty() => {}
                stage @ Stage::Pass { disks: 1, .. } => return Some(stage),
                stage if small_enough(stage) => return Some(stage),
                Stage::Pass { layer, disks, route } => {
                    self.pending.extend([disks - 1, 1].map(|disks| Stage::Pass {
                        layer,
                        disks,
                        route,
                    }));
                }
                Stage::Shift { layers, route } => {
                    let (aside, back) = route.by_spare_rod();
                    let disks = self.tower.layers()[layers - 1].disks as usize;
                    self.pending.extend([
                        Stage::Shift { layers: layers - 1, route: back },
                        Stage::Pass { layer: layers, disks, route },
                        Stage::Shift { layers: layers - 1, route: aside },
                    ]);
                }
            }
        }
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.next_stage(|_| false).map(Stage::route)
    }
}

impl std::iter::FusedIterator for Moves<'_> {}
