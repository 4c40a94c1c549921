//! From a layout and its facts to a model, or to the first thing that makes no sense.

mod anchor;
mod bounds;
mod clauses;
mod clues;
mod fractions;
mod implied;
mod kinds;
mod loops;
mod names;
mod resolve;
mod rules;
mod sets;
mod shapes;
mod sums;

use super::error::{Blamed, Defect};
use super::expr::{Expr, Relation};
use super::model::{Comparison, Datum, Formula, Interval, Model, Rule, Slot, Variable};
use super::syntax::{Document, Extent, Fact, Layout, Term};

/// Bounds the work that one format can ask for.
const MAX_RULES: usize = 4000;

type Result<T> = std::result::Result<T, Defect>;

/// A formula whose indices are still as they were written.
type Loose = Expr<Reference>;

#[derive(Clone, Debug, PartialEq)]
enum Reference {
    /// With the index that it gives to each of these loops.
    Value(Slot, Vec<(usize, Loose)>),
    Letter(String),
    Index(usize),
}

struct Compiler<'a> {
    layout: &'a Layout,
    model: Model,
    /// Each with the variable that it belongs to.
    rules: Vec<(Slot, Rule)>,
    /// The fact at hand.
    claim: usize,
    /// The line of each claim.
    lines: Vec<usize>,
    /// The sums that have a total already, by their term and their loop.
    totals: Vec<((Term, Extent, Slot, usize), Slot)>,
    /// How many bits of large constants have been computed.
    bits: usize,
}

/// Whether a value has a bound on each side.
pub(crate) struct Ends {
    pub name: String,
    pub has_least: bool,
    pub has_most: bool,
    pub is_positive: bool,
}

pub(super) fn compile(document: &Document) -> std::result::Result<Model, Blamed> {
    constrain(document)?.finish()
}

pub(super) fn ends(document: &Document) -> std::result::Result<Vec<Ends>, Blamed> {
    let compiler = constrain(document)?;
    Ok((0..compiler.model.variables.len()).map(|slot| compiler.ends(slot)).collect())
}

fn constrain(document: &Document) -> std::result::Result<Compiler<'_>, Blamed> {
    let (facts, lines): (Vec<&Fact>, _) =
        document.facts.iter().map(|(fact, line)| (fact, *line)).unzip();
    let model =
        Model { claims: facts.iter().map(ToString::to_string).collect(), ..Model::default() };
    let mut compiler = Compiler {
        layout: &document.layout,
        model,
        rules: Vec::new(),
        claim: 0,
        lines,
        totals: Vec::new(),
        bits: 0,
    };
    compiler.declare(&facts)?;
    compiler.count_loops()?;
    // Permutations and graphs take their ranges from the other constraints.
    for stage in [Compiler::add_constraint, Compiler::add_permutation, Compiler::add_graph] {
        for (claim, fact) in facts.iter().enumerate() {
            compiler.claim = claim;
            stage(&mut compiler, fact).map_err(|defect| defect.at(compiler.lines[claim]))?;
        }
    }
    compiler.find_structure();
    compiler.imply_counts()?;
    compiler.propagate()?;
    compiler.look_ahead()?;
    compiler.propagate()?;
    Ok(compiler)
}

impl Compiler<'_> {
    fn add_constraint(&mut self, fact: &Fact) -> Result<()> {
        match fact {
            Fact::Holds(condition, guards) => self.add_condition(condition, guards),
            Fact::Count { name, word, relation, amount, extent } => {
                self.add_count(name, word, *relation, amount, *extent)
            }
            Fact::Distinct(members, extent) => self.add_distinct(members, *extent, false),
            Fact::Order(name, relation) => self.add_order(name, *relation),
            _ => Ok(()),
        }
    }

    fn add_variable(
        &mut self,
        name: String,
        line: usize,
        kind: Datum,
        scope: usize,
        position: usize,
    ) -> Slot {
        let range = match &kind {
            Datum::Word(words) | Datum::Character(words, _) => {
                Interval::new(0, words.list.len() as i128 - 1)
            }
            Datum::Length(_) => Interval::NATURAL,
            Datum::Repeats => Interval::new(1, super::MAX_INPUT_BYTES as i128),
            Datum::Number(_) | Datum::Total => Interval::ALL,
        };
        self.model.variables.push(Variable {
            name,
            line,
            kind,
            scope,
            position,
            range,
            steady: Vec::new(),
            varying: Vec::new(),
            sums: Vec::new(),
            sets: Vec::new(),
            trackers: Vec::new(),
            order: None,
            is_size: false,
            enlarges: false,
            points_at: None,
        });
        self.model.variables.len() - 1
    }

    fn add_rule(&mut self, owner: Slot, any: Vec<Comparison>) -> Result<()> {
        self.rules.push((owner, Rule { any, claim: self.claim, is_implied: false }));
        if self.rules.len() > MAX_RULES { Err(Defect::TooComplex) } else { Ok(()) }
    }

    fn require(&mut self, slot: Slot, relation: Relation, bound: Formula) -> Result<()> {
        self.add_rule(slot, vec![Comparison::new(Formula::current(slot), relation, bound)])
    }

    fn rules_of(&self, slot: Slot) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |(owner, _)| *owner == slot).map(|(_, rule)| rule)
    }

    fn variable(&self, slot: Slot) -> &Variable {
        &self.model.variables[slot]
    }

    fn name(&self, slot: Slot) -> String {
        self.variable(slot).name.clone()
    }

    /// Sorts by the order of the input.
    fn rank(&self, slot: Slot) -> (usize, Slot) {
        (self.variable(slot).position, slot)
    }
}
