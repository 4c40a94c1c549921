//! A compiled format: variables in slots, the loops around them, and the rules that each must meet.
//!
//! Every rule belongs to the variable that comes last in it. So one pass in the order of the input
//! can check a text, or choose each value from what the earlier ones leave.

mod datum;
mod interval;
mod rule;

pub(super) use self::datum::{Datum, Notation, Spelling, Words};
pub(super) use self::interval::Interval;
pub(super) use self::rule::{Comparison, Formula, Known, Leaf, Rule, relation_between, shave};
use super::expr::Relation;
use super::syntax::{Item, ROOT, Repeat};

pub(super) type Slot = usize;

#[derive(Clone, Debug, Default)]
pub(super) struct Model {
    pub variables: Vec<Variable>,
    /// The layout's blocks, and then one for the characters of each string.
    pub loops: Vec<Loop>,
    pub sums: Vec<Sum>,
    pub sets: Vec<Set>,
    pub graphs: Vec<Graph>,
    /// For each `Leaf::Extreme`, the loop with each of whose repeats it starts afresh.
    pub trackers: Vec<usize>,
    /// The constraints, in plain notation.
    pub claims: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub name: String,
    pub line: usize,
    pub kind: Datum,
    /// The loop that has one value of it in each repeat.
    pub scope: usize,
    /// Of two variables, the one with the lower position comes first in the input.
    pub position: usize,
    /// Holds every value that it can ever have.
    pub range: Interval,
    /// Rules that ask the same throughout a run of its loop.
    pub steady: Vec<Rule>,
    pub varying: Vec<Rule>,
    pub sums: Vec<usize>,
    /// Each set that it completes a member of, and which member.
    pub sets: Vec<(usize, usize)>,
    pub trackers: Vec<usize>,
    /// How each value stands to the next, in a sorted row.
    pub order: Option<Relation>,
    /// Whether it counts the repeats of a loop.
    pub is_size: bool,
    /// Whether a count must be at least as large as it, as with `L <= R <= |S|`.
    pub enlarges: bool,
    /// The count whose items its values name, and the value that names the first of them.
    pub points_at: Option<(Slot, i64)>,
}

#[derive(Clone, Debug)]
pub(super) struct Loop {
    pub parent: usize,
    pub repeat: Repeat,
    pub body: Vec<Item>,
    /// Its first index.
    pub first: Formula,
    pub count: Formula,
    /// Holds every count that it can ever have.
    pub counts: Interval,
    /// As for a variable.
    pub position: usize,
    pub is_case: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Sum {
    pub term: Formula,
    /// The last variable of the term.
    pub owner: Slot,
    /// The sum covers one run of this loop.
    pub outer: usize,
    pub total: Slot,
}

/// Values, or tuples of them, that must differ.
#[derive(Clone, Debug)]
pub(super) struct Set {
    pub members: Vec<Member>,
    /// It starts afresh with each repeat of this loop.
    pub scope: usize,
    /// Whether (a, b) equals (b, a).
    pub is_unordered: bool,
    /// Whether only a second member is held against a first, as in `w_i != c_j`.
    pub is_one_way: bool,
    pub claim: usize,
}

pub(super) type Member = Vec<Part>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    Value(Leaf),
    String(Slot),
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub ends: [Slot; 2],
    /// The first and the last vertex.
    pub vertices: [Formula; 2],
    /// What a rule asks of the two ends of an edge.
    pub relation: Option<Relation>,
    /// Each of these holds the claim that asks for it.
    pub connected: Option<usize>,
    pub tree: Option<usize>,
    pub acyclic: Option<usize>,
}

impl Variable {
    pub(super) fn words(&self) -> Option<&Words> {
        match &self.kind {
            Datum::Word(words) | Datum::Character(words, _) => Some(words),
            _ => None,
        }
    }

    pub(super) fn spelling(&self) -> Option<&Spelling> {
        if let Datum::Character(_, spelling) = &self.kind { Some(spelling) } else { None }
    }

    pub(super) fn is_big(&self) -> bool {
        matches!(self.kind, Datum::Total | Datum::Number(Notation { is_big: true, .. }))
    }

    /// Whether the text shows it.
    pub(super) fn is_written(&self) -> bool {
        !matches!(self.kind, Datum::Length(_) | Datum::Repeats | Datum::Total)
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.steady.iter().chain(&self.varying)
    }
}

impl Part {
    pub(super) fn slot(&self) -> Option<Slot> {
        match self {
            Self::Value(leaf) => leaf.slot(),
            Self::String(slot) => Some(*slot),
        }
    }
}

impl Loop {
    /// The variable that gives its count, and what is added to that.
    pub(super) fn counter(&self) -> Option<(Slot, i64)> {
        let (base, offset) = self.count.split();
        if let Leaf::Current(slot) = base.leaf()? { Some((*slot, offset)) } else { None }
    }
}

impl Model {
    /// `scope` and the loops around it, from the inside, without the whole input.
    pub(super) fn around(&self, scope: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(scope), |&id| Some(self.loops[id].parent))
            .take_while(|&id| id != ROOT)
    }

    pub(super) fn encloses(&self, outer: usize, scope: usize) -> bool {
        outer == ROOT || self.around(scope).any(|id| id == outer)
    }

    /// The innermost loop that really repeats a variable, or else the whole input.
    pub(super) fn home(&self, slot: Slot) -> usize {
        let mut around = self.around(self.variables[slot].scope);
        around.find(|&id| self.loops[id].repeat != Repeat::Once).unwrap_or(ROOT)
    }

    /// Whether it is a length that earlier values settle, and so no choice.
    pub(super) fn is_settled(&self, slot: Slot) -> bool {
        let Datum::Length(string) = self.variables[slot].kind else { return false };
        self.variables[string].spelling().is_some_and(|spelling| spelling.is_settled)
    }

    /// Whether a leaf keeps its value throughout a run of the loop.
    pub(super) fn is_outside(&self, leaf: &Leaf, id: usize) -> bool {
        match leaf {
            Leaf::Current(slot) => !self.encloses(id, self.variables[*slot].scope),
            Leaf::Index(other) => !self.encloses(id, *other),
            Leaf::Anywhere(_) => true,
            Leaf::At { .. } | Leaf::Extreme { .. } => false,
        }
    }

    /// Holds every value that a leaf can ever have.
    pub(super) fn range(&self, leaf: &Leaf) -> Interval {
        match leaf {
            Leaf::Current(slot) | Leaf::At { slot, .. } | Leaf::Extreme { slot, .. } => {
                self.variables[*slot].range
            }
            Leaf::Index(id) => {
                let steps = self.loops[*id].counts.minus(Interval::point(1));
                self.range_of(&self.loops[*id].first).plus(Interval::new(0, steps.most.max(0)))
            }
            Leaf::Anywhere(range) => *range,
        }
    }

    pub(super) fn range_of(&self, formula: &Formula) -> Interval {
        formula.range(&|leaf| Some(self.range(leaf))).unwrap_or(Interval::ALL)
    }
}
