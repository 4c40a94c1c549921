//! From conditions to rules, and from the ends of loops to their counts.

use super::anchor::{Anchor, Hidden};
use super::kinds::{as_integer, as_word};
use super::names::Reading;
use super::resolve::{Loose, Reference};
use super::{Compiler, MAX_RULES, Result};
use crate::format::error::{Blamed, Mistake};
use crate::format::expr::{Binary, Expr, Relation, Unary};
use crate::format::model::{Comparison, Formula, Kind, Leaf, Slot};
use crate::format::syntax::{Atom, Condition, Extent, Name, Repeat, Term};

const MAX_ANCHORS: usize = 32;

/// One of the comparisons of which at least one must hold. `is_guard`: it is a guard, negated.
#[derive(Clone)]
struct Alternative<T> {
    left: T,
    relation: Relation,
    right: T,
    is_guard: bool,
}

type Clause<T> = Vec<Alternative<T>>;

/// Clauses that all hold just if the condition does.
fn clauses(condition: &Condition) -> Result<Vec<Clause<Term>>> {
    let option = |left: &Term, relation, right: &Term| Alternative {
        left: left.clone(),
        relation,
        right: right.clone(),
        is_guard: false,
    };
    Ok(match condition {
        Condition::Chain(..) => condition
            .links()
            .take(MAX_RULES + 1)
            .map(|(left, relation, right)| vec![option(left, relation, right)])
            .collect(),
        Condition::OneOf(term, values) => {
            vec![values.iter().map(|value| option(term, Relation::Equal, value)).collect()]
        }
        Condition::Prime(term) => {
            vec![vec![option(&term.clone().under(Unary::IsPrime), Relation::Equal, &1.into())]]
        }
        Condition::Any(any) => any
            .iter()
            .try_fold(vec![Vec::new()], |so_far, next| either(&so_far, &clauses(next)?))?,
    })
}

fn either(one: &[Clause<Term>], other: &[Clause<Term>]) -> Result<Vec<Clause<Term>>> {
    if one.iter().chain(other).map(Vec::len).max().unwrap_or(0) * one.len() * other.len()
        > MAX_RULES
    {
        return Err(Mistake::TooComplex);
    }
    Ok(one
        .iter()
        .flat_map(|one| other.iter().map(move |other| [&one[..], other].concat()))
        .collect())
}

impl Compiler<'_> {
    pub(super) fn add_condition(
        &mut self,
        condition: &Condition,
        guards: &[Condition],
    ) -> Result<()> {
        let Some(condition) = self.simplified(condition)? else { return Ok(()) };
        let mut all = clauses(&condition)?;
        for guard in guards {
            for clause in clauses(guard)? {
                let negated = |option: Alternative<Term>| {
                    vec![Alternative {
                        relation: option.relation.negated(),
                        is_guard: true,
                        ..option
                    }]
                };
                all = either(&all, &clause.into_iter().map(negated).collect::<Vec<_>>())?;
            }
        }
        all.iter().try_for_each(|clause| self.add_clause(clause))
    }

    /// `is one of` needs no rule if it lists all words, and only two if it lists a range of numbers.
    fn simplified(&self, condition: &Condition) -> Result<Option<Condition>> {
        let Condition::OneOf(subject @ Expr::Leaf(Atom::Name(name)), values) = condition else {
            return Ok(Some(condition.clone()));
        };
        let given: Vec<String> = values.iter().filter_map(as_word).collect();
        let matches = self.layout.matches(name)?;
        let words = || matches.iter().map(|found| self.variable(found.slot).words());
        if words().all(|words| {
            words.is_some_and(|words| words.list.iter().all(|word| given.contains(word)))
        }) {
            return Ok(None);
        }
        let mut numbers: Vec<i64> = given.iter().filter_map(|word| as_integer(word)).collect();
        numbers.sort_unstable();
        let is_whole = |slot| matches!(self.variable(slot).kind, Kind::Number(notation) if notation.places == 0);
        let is_range = numbers.len() == values.len()
            && numbers.is_sorted_by(|one, next| next.checked_sub(*one) == Some(1));
        Ok(Some(match numbers[..] {
            [least, .., most] if is_range && matches.iter().all(|found| is_whole(found.slot)) => {
                Condition::between(least.into(), subject.clone(), most.into())
            }
            _ => condition.clone(),
        }))
    }

    pub(super) fn add_count(
        &mut self,
        name: &Name,
        word: &str,
        relation: Relation,
        amount: &Term,
        extent: Extent,
    ) -> Result<()> {
        let is_word = name.term().with(Binary::Equals, Expr::Leaf(Atom::Quote(word.to_owned())));
        let count = Expr::Leaf(Atom::Sum(Box::new(is_word), extent));
        self.add_condition(&Condition::compare(count, relation, amount.clone()), &[])
    }

    /// The names of variables in these terms, which leaves out the letters of indices.
    pub(super) fn names_in<'t>(
        &self,
        terms: impl IntoIterator<Item = (&'t Term, bool)>,
    ) -> Vec<Name> {
        let mut found: Vec<(&Name, bool)> = Vec::new();
        let mut pending: Vec<(&Term, bool)> = terms.into_iter().collect();
        while let Some((term, may_be_letter)) = pending.pop() {
            for atom in term.leaves() {
                match atom {
                    Atom::Name(name) => {
                        found.push((name, may_be_letter));
                        let running = |index: &&Term| {
                            index.split().0.word().is_none_or(|word| {
                                self.layout.is_letter(word)
                                    || self.layout.named(&name.base).any(|slot| {
                                        self.layout.loops(slot).next().is_some()
                                            || self.variable(slot).spelling().is_some()
                                    })
                            })
                        };
                        pending
                            .extend(name.indices.iter().filter(running).map(|index| (index, true)));
                    }
                    // Each row has a sum of its own, so its variable is read along with the others.
                    Atom::Sum(term, Extent::Row) => pending.push((term, false)),
                    _ => {}
                }
            }
        }
        let is_letter = |name: &Name| {
            let is_short = name.base.len() <= 2 && name.base.starts_with(char::is_lowercase);
            name.indices.is_empty()
                && is_short
                && self.layout.is_letter(&name.base)
                && found.contains(&(name, true))
        };
        let mut names: Vec<Name> = Vec::new();
        for (name, _) in found.iter().rev() {
            if !is_letter(name) && !names.contains(name) {
                names.push((*name).clone());
            }
        }
        names
    }

    fn add_clause(&mut self, clause: &Clause<Term>) -> Result<()> {
        let is_index =
            |side: &Term| side.word().is_some_and(|word| self.layout.named(word).next().is_none());
        let sides = clause.iter().flat_map(|option| {
            [&option.left, &option.right].map(|side| (side, option.is_guard && is_index(side)))
        });
        for reading in self.readings(&self.names_in(sides))? {
            if let [Alternative { left, relation: Relation::Differs, right, .. }] = &clause[..]
                && self.add_different_strings(left, right, &reading)?
            {
                continue;
            }
            let mut resolved = Vec::new();
            for option in clause {
                let (left, relation, right) =
                    self.comparison(&option.left, option.relation, &option.right, &reading)?;
                resolved.push(Alternative { left, relation, right, is_guard: option.is_guard });
            }
            split_absolute(resolved).iter().try_for_each(|clause| self.add_anchored(clause))?;
        }
        Ok(())
    }

    /// Adds the clause at each value that can be the last of those it names.
    fn add_anchored(&mut self, clause: &Clause<Loose>) -> Result<()> {
        let mut values: Vec<(Slot, &[(usize, Loose)])> = Vec::new();
        for reference in
            clause.iter().flat_map(|option| [option.left.leaves(), option.right.leaves()].concat())
        {
            if let Reference::Value(slot, indices) = reference
                && !values.contains(&(*slot, indices))
            {
                values.push((*slot, indices));
            }
        }
        if values.is_empty() {
            let holds = |option: &Alternative<Loose>| {
                option
                    .left
                    .exact(&|_| None)
                    .zip(option.right.exact(&|_| None))
                    .is_some_and(|(left, right)| option.relation.holds(&left, &right))
            };
            return if clause.iter().any(holds) {
                Ok(())
            } else {
                Err(Mistake::CannotHold(self.model.claims[self.claim].clone()))
            };
        }
        if values.len() > MAX_ANCHORS {
            return Err(Mistake::TooComplex);
        }
        let mut is_placed = false;
        let last = values.iter().map(|(slot, _)| self.rank(*slot)).max();
        for (slot, indices) in values {
            match self.anchor(slot, indices) {
                Ok((anchor, elsewhere)) => {
                    is_placed |= self.add_at(slot, anchor, &elsewhere, clause)?
                }
                Err(mistake) if Some(self.rank(slot)) == last => return Err(mistake),
                Err(_) => {}
            }
        }
        if is_placed { Ok(()) } else { Err(Mistake::CannotRelate) }
    }

    /// False if a value of the clause comes after the anchor.
    fn add_at(
        &mut self,
        slot: Slot,
        mut anchor: Anchor,
        elsewhere: &[Comparison],
        clause: &Clause<Loose>,
    ) -> Result<bool> {
        for largest in [false, true] {
            let mut any = elsewhere.to_vec();
            anchor.rows.clear();
            for option in clause {
                anchor.largest = (!option.is_guard).then_some(largest);
                match [&option.left, &option.right].map(|side| self.place(side, &mut anchor)) {
                    [Ok(left), Ok(right)] => {
                        any.push(Comparison::new(left, option.relation, right))
                    }
                    [Err(Hidden::Later), _] | [_, Err(Hidden::Later)] => return Ok(false),
                    // A guard on the index of a row that stands for all its values is left out, which only asks for more.
                    [Err(Hidden::Unbound), _] | [_, Err(Hidden::Unbound)]
                        if option.is_guard && anchor.rows.len() <= 1 => {}
                    _ => return Err(Mistake::CannotRelate),
                }
            }
            if any.iter().any(|comparison| self.known_truth(comparison) == Some(true)) {
                return Ok(true);
            }
            any.retain(|comparison| self.known_truth(comparison).is_none());
            match (&anchor.rows[..], &any[elsewhere.len().min(any.len())..]) {
                (_, _) if any.is_empty() => return Err(Mistake::CannotHold(self.name(slot))),
                ([], _) => return self.add_rule(slot, any).map(|()| true),
                (
                    &[(row, outer)],
                    [
                        Comparison {
                            left: Expr::Leaf(_),
                            relation: Relation::Differs,
                            right: Expr::Leaf(_),
                        },
                    ],
                ) if elsewhere.is_empty() => {
                    self.add_apart(row, outer, slot);
                    return Ok(true);
                }
                ([_], [only]) if is_decided_by_extremes(only) => self.add_rule(slot, any)?,
                _ => return Err(Mistake::CannotRelate),
            }
        }
        Ok(true)
    }

    /// Decides `2 < 3`, and `i > N` in a loop that ends at N.
    pub(super) fn known_truth(&self, comparison: &Comparison) -> Option<bool> {
        let Comparison { left, relation, right } = comparison;
        if let Some(excess) = left.excess(right) {
            return Some(relation.holds(&excess, &0));
        }
        [(left, *relation, right), (right, relation.mirrored(), left)].into_iter().find_map(
            |(own, relation, other)| {
                let (Expr::Leaf(Leaf::Index(id)), offset) = own.split() else { return None };
                let own = &self.model.loops[*id];
                let last = own.count.clone().with(Binary::Add, own.first.clone()).plus(-1);
                let nearest = if relation.rises() { &own.first } else { &last };
                (relation.is_order() && !relation.holds(&(nearest.excess(other)? + offset), &0))
                    .then_some(false)
            },
        )
    }

    pub(super) fn count_loops(&mut self) -> std::result::Result<(), Blamed> {
        for (id, block) in self.layout.blocks.iter().enumerate() {
            let position = self.model.loops[id].position - 1;
            if let Repeat::Until(_) = block.repeat {
                let repeats = self.add_variable(
                    "until".to_owned(),
                    block.line,
                    Kind::Repeats,
                    block.parent,
                    position,
                );
                self.model.loops[id].count = Formula::current(repeats);
            } else if block.repeat != Repeat::Once {
                let mut anchor = Anchor::at(block.parent, (position, 0));
                let ends = self.count_of(id).and_then(|(first, count)| {
                    Ok((self.place(&first, &mut anchor)?, self.place(&count, &mut anchor)?))
                });
                (self.model.loops[id].first, self.model.loops[id].count) =
                    ends.map_err(|mistake| mistake.at(block.line))?;
            }
        }
        Ok(())
    }

    /// The first index of a block, and its count.
    pub(super) fn count_of(&mut self, id: usize) -> Result<(Loose, Loose)> {
        let block = &self.layout.blocks[id];
        let Repeat::Counted { first, last } = &block.repeat else {
            return Err(Mistake::CannotRelate);
        };
        let [first, last] = [first, last].map(|end| self.layout.spell_out_all(end));
        let mut reading = Reading::default();
        for name in self.names_in([(&first, false), (&last, false)]) {
            let earlier = self
                .layout
                .matches(&name)
                .unwrap_or_default()
                .into_iter()
                .rfind(|found| found.slot < block.start);
            reading.0.push((
                name.clone(),
                earlier.ok_or_else(|| Mistake::UnknownCount(name.to_string()))?,
            ));
        }
        let (first, last) = (self.integer(&first, &reading)?, self.integer(&last, &reading)?);
        Ok((first.clone(), self.apply(Binary::Subtract, last, first)?.plus(1)))
    }
}

/// `|x| <= 9` as `x <= 9` and `x >= -9`, which are bounds.
fn split_absolute(clause: Clause<Loose>) -> Vec<Clause<Loose>> {
    let Some((first, rest)) = clause.split_first() else { return Vec::new() };
    let (inner, relation, bound) = match (&first.left, &first.right) {
        (Expr::Unary(Unary::Absolute, inner), bound) if first.relation.rises() => {
            (inner, first.relation, bound)
        }
        (bound, Expr::Unary(Unary::Absolute, inner)) if first.relation.mirrored().rises() => {
            (inner, first.relation.mirrored(), bound)
        }
        _ => return vec![clause],
    };
    let negated = if let Expr::Number(number) = bound {
        Expr::Number(-number)
    } else {
        bound.clone().under(Unary::Negate)
    };
    let halves = [(relation, bound.clone()), (relation.mirrored(), negated)];
    halves
        .map(|(relation, right)| {
            [&[Alternative { left: (**inner).clone(), relation, right, is_guard: false }], rest]
                .concat()
        })
        .to_vec()
}

/// Whether it holds for all values of a row if it holds for the least and the largest.
fn is_decided_by_extremes(comparison: &Comparison) -> bool {
    fn is_monotone(formula: &Formula) -> bool {
        match formula {
            Expr::Unary(Unary::Negate, inner) => is_monotone(inner),
            Expr::Binary(
                Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Min | Binary::Max,
                left,
                right,
            ) => is_monotone(left) && is_monotone(right),
            _ => {
                formula.leaf().is_some()
                    || !formula.has(&|leaf| matches!(leaf, Leaf::Extreme { .. }))
            }
        }
    }
    comparison.relation != Relation::Differs
        && is_monotone(&comparison.left)
        && is_monotone(&comparison.right)
}
