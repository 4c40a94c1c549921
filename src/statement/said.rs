//! The constraints that the sentences hold, before any is tried.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::mentions::Place;
use super::sentences::{Section, Sentence};
use super::values::Value;
use crate::prose::{self, Claim, Mark, Piece, Says, names_in, replace_names};

pub(super) struct Said {
    pub claim: Claim,
    pub section: Section,
    pub place: Place,
    /// Whether it may just as well be a remark, so that nothing is amiss if it does not hold.
    pub is_passing: bool,
    pub ends_its_clause: bool,
    /// Whether the page says that it is guaranteed.
    pub is_sure: bool,
}

pub(super) fn all(sentences: &[Sentence], draft: &Draft) -> Vec<Said> {
    let mut all = Vec::new();
    for (nth, sentence) in sentences.iter().enumerate() {
        let (pieces, section) = (&sentence.pieces, sentence.section);
        for claim in prose::claims(pieces, &|name| draft.values.iter().any(|it| it.name() == name))
        {
            let is_bracketed =
                claim.at > 0 && matches!(pieces[claim.at - 1], Piece::Sign('(' | ',' | ';'));
            let explains = section != Section::Constraints
                && !sentence.has(Mark::Sure)
                && [Mark::Means, Mark::Free, Mark::If].iter().any(|&it| sentence.has(it));
            let is_aside = pieces[..claim.at].iter().any(|it| it.is(Mark::Aside));
            let is_passing = match &claim.says {
                // "a = 1 means that the door is open."
                Says::Formula(text)
                    if !text.contains(['<', '>', '!'])
                        && !text.contains(" in ")
                        && !is_bracketed
                        && (explains || section == Section::Story && !sentence.has(Mark::Sure)) =>
                {
                    continue;
                }
                Says::Formula(_) => explains && !is_bracketed,
                _ if is_aside
                    && section != Section::Constraints
                    && claim.subject.names.is_empty()
                    && !claim.subject.has(Mark::Topic)
                    && !is_a_bound(&claim) =>
                {
                    continue;
                }
                // "If t = 1, the range is sorted" tells what a query means.
                Says::Template(_) if explains && pieces[0].is(Mark::If) && !is_a_bound(&claim) => {
                    continue;
                }
                Says::Template(text) => {
                    explains
                        || section != Section::Constraints
                            && !sentence.has(Mark::Sure)
                            && (text.ends_with("a tree")
                                || text.ends_with("a permutation")
                                || text.starts_with("|$| ="))
                }
                Says::Letters(_) => explains,
            };
            let ends_its_clause = pieces
                .get(claim.at + 1)
                .is_none_or(|it| matches!(it, Piece::Sign(_)) || it.is(Mark::Alarm));
            all.push(Said {
                place: (nth, claim.at),
                claim,
                section,
                is_passing,
                ends_its_clause,
                is_sure: sentence.has(Mark::Sure),
            });
        }
    }
    if sentences.iter().any(|it| it.has(Mark::Subtask)) {
        keep_the_last_subtask(&mut all);
    }
    all
}

/// Each subtask bounds the same values again, and the last one is the whole problem.
fn keep_the_last_subtask(all: &mut Vec<Said>) {
    let mut bounded = BTreeSet::new();
    all.reverse();
    all.retain(|said| {
        let bound = said.formula().and_then(|text| text.rsplit_once(" <= "));
        bound.is_none_or(|(head, most)| {
            !names_in(most).is_empty()
                || bounded.insert((said.section == Section::Story, head.to_owned()))
        })
    });
    all.reverse();
}

pub(super) fn is_a_bound(claim: &Claim) -> bool {
    matches!(&claim.says, Says::Template(text) if text.contains(['<', '>']))
}

/// "A natural number" says little, and of whatever is near.
pub(super) fn is_a_sign(said: &Said) -> bool {
    matches!(&said.claim.says, Says::Template(it) if ["$ > 0", "$ >= 0"].contains(&it.as_str()))
}

/// A bound on a string is one on its length, and "the length of a road" is just its value.
pub(super) fn fill(
    said: &Said,
    template: &str,
    names: &[String],
    like: &Value,
) -> Option<Vec<String>> {
    let mut subject = said.claim.subject.clone();
    subject
        .marks
        .retain(|mark| *mark != Mark::Length && (like.is_text || *mark != Mark::Characters));
    subject.marks.extend(like.is_text.then_some(Mark::Length));
    if template.contains("|$") && !like.is_text {
        // It is the length of a row, which the layout has.
        return Some(Vec::new());
    }
    subject.fill(template, names)
}

impl Said {
    pub(super) fn formula(&self) -> Option<&str> {
        if let Says::Formula(text) = &self.claim.says { Some(text) } else { None }
    }

    /// The names that it is about.
    pub(super) fn names(&self) -> Vec<String> {
        let whole = match &self.claim.says {
            Says::Template(text) if !text.contains('$') && text.contains('%') => {
                Some(text.as_str())
            }
            _ => self.formula(),
        };
        let texts = whole
            .map(String::from)
            .into_iter()
            .chain(self.claim.subject.names.iter().filter_map(Piece::notation));
        texts
            .flat_map(|text| Vec::from_iter(names_in(&text).into_iter().map(String::from)))
            .collect()
    }

    pub(super) fn rename(&mut self, from: &str, to: &str) {
        let renamed =
            |text: &str| replace_names(text, |name| (name == from).then(|| to.to_owned()));
        if let Says::Formula(text) = &mut self.claim.says {
            *text = renamed(text);
        }
        for name in
            self.claim.subject.names.iter_mut().filter(|it| **it == Piece::Name(from.into()))
        {
            *name = Piece::Amount(to.into());
        }
    }
}
