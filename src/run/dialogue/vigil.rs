//! When to stop two programs that talk. Waiting is no fault, as long as the other one works.

use std::time::{Duration, Instant};

use super::transcript::Side;
use crate::run::job::Ending;
use crate::run::os::Activity;

/// Each side must be seen waiting so often in a row. A count, unlike a time, holds on a busy machine.
const LOOKS_FOR_A_DEADLOCK: u32 = 6;
const LOOKS_TO_END: u32 = 4;
/// On top of the time limit, where the system does not tell what a program sleeps for.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Vigil {
    /// Each is by [`Side`].
    activities: [Activity; 2],
    looks_at_waiting: [u32; 2],
    /// How long nothing has happened, for want of which side.
    idle: [Duration; 2],
    patience: [Duration; 2],
    /// Once one side has failed, the other gets a few looks to end by itself.
    looks_left: [Option<u32>; 2],
    first_to_end: Option<Side>,
    accepting: Ending,
    /// None if something was said since.
    last_look: Option<Instant>,
    /// The side that has kept the other waiting for too long.
    pub late: Option<Side>,
    pub is_deadlocked: bool,
}

const SOLUTION: usize = Side::Solution as usize;
const INTERACTOR: usize = Side::Interactor as usize;

impl Vigil {
    pub(super) fn new(own_limit: Duration, its_limit: Duration, accepting: Ending) -> Self {
        Self {
            activities: [Activity::Working; 2],
            looks_at_waiting: [0; 2],
            idle: [Duration::ZERO; 2],
            patience: [own_limit + GRACE, its_limit],
            looks_left: [None; 2],
            first_to_end: None,
            accepting,
            last_look: None,
            late: None,
            is_deadlocked: false,
        }
    }

    pub(super) fn first_to_end(&self) -> Side {
        self.first_to_end.unwrap_or(Side::Solution)
    }

    pub(super) fn note_traffic(&mut self) {
        (self.looks_at_waiting, self.last_look) = ([0; 2], None);
    }

    /// There is no `ending` if it could not be run.
    pub(super) fn note_end(&mut self, side: Side, ending: Option<Ending>) {
        self.first_to_end.get_or_insert(side);
        self.activities[side as usize] = Activity::Waiting;
        let (other, good) = match side {
            Side::Solution => (INTERACTOR, Ending::Exited(0)),
            Side::Interactor => (SOLUTION, self.accepting),
        };
        if ending != Some(good) {
            self.looks_left[other].get_or_insert(LOOKS_TO_END);
        }
    }

    pub(super) fn is_to_stop(&mut self, side: Side, activity: Activity) -> bool {
        let (at, now) = (side as usize, Instant::now());
        let interval = self.last_look.replace(now).map_or(Duration::ZERO, |last| now - last);
        self.activities[at] = activity;
        self.looks_at_waiting[at] += 1;
        if self.activities != [Activity::Waiting; 2] {
            self.looks_at_waiting = [0; 2];
        }
        if !self.activities.contains(&Activity::Working) {
            let is_its_turn = self.activities[INTERACTOR] == Activity::Sleeping
                || self.first_to_end == Some(Side::Solution);
            let late = if is_its_turn { Side::Interactor } else { Side::Solution };
            self.idle[late as usize] += interval;
            let is_sure = self.looks_at_waiting.iter().all(|&looks| looks >= LOOKS_FOR_A_DEADLOCK);
            if is_sure || self.idle[late as usize] > self.patience[late as usize] {
                self.is_deadlocked |=
                    self.first_to_end.is_none() && !self.activities.contains(&Activity::Sleeping);
                self.first_to_end.get_or_insert(late);
                self.late.get_or_insert(late);
                self.looks_left = [Some(0); 2];
            }
        }
        self.looks_left[at] = self.looks_left[at].map(|looks| looks.saturating_sub(1));
        self.looks_left[at] == Some(0)
    }
}
