//! The constraints that the sentences hold, before any is tried.

use super::draft::Draft;
use super::layout::Layout;
use super::mentions::Place;
use super::sentences::{Section, Sentence};
use crate::prose::{self, Claim, Mark, Piece, Says, base, names_in, replace_names};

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
                Says::Template(text) => {
                    explains
                        || section != Section::Constraints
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
    all
}

pub(super) fn is_a_bound(claim: &Claim) -> bool {
    matches!(&claim.says, Says::Template(text) if text.contains(['<', '>']))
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

    fn rename(&mut self, from: &str, to: &str) {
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

/// The names that have bounds, but that the layout lacks; each with the first claim on it.
fn orphans<'a>(said: &'a [Said], draft: &Draft) -> Vec<(String, &'a Said)> {
    let mut orphans: Vec<(String, &Said)> = Vec::new();
    for one in said
        .iter()
        .filter(|it| it.formula().is_some_and(|it| it.contains('<')) || is_a_bound(&it.claim))
    {
        let bounds =
            if let Says::Template(text) = &one.claim.says { names_in(text) } else { Vec::new() };
        for name in one
            .names()
            .into_iter()
            .chain(bounds.into_iter().filter(|_| one.section != Section::Story).map(String::from))
        {
            let is_product =
                name.chars().all(|letter| !draft.named(&letter.to_string()).is_empty());
            let is_new = orphans.iter().all(|(known, _)| base(known) != base(&name));
            if draft.named(&name).is_empty()
                && !is_product
                && is_new
                && !matches!(name.as_str(), "i" | "j" | "k")
            {
                orphans.push((name, one));
            }
        }
    }
    orphans
}

/// Gives such names to values that have none, where their bounds hold. False if it gives none.
pub(super) fn name_values(layout: &mut Layout, said: &[Said], draft: &Draft) -> bool {
    let mut free = Vec::from_iter(draft.values.iter().filter(|it| !it.is_named));
    let before = free.len();
    for (name, one) in orphans(said, draft) {
        let has_bars = one.formula().is_some_and(|it| it.contains(&format!("|{name}")));
        let fits = |at: &usize| {
            let value = free[*at];
            let stand_in = |other: &str| match base(other) == base(&name) {
                true => Some(value.name().to_owned()),
                false => draft.named(other).is_empty().then(|| value.name().to_owned()),
            };
            let holds =
                || one.formula().is_none_or(|it| draft.holds(&[replace_names(it, stand_in)]));
            (has_bars || !value.is_text || one.formula().is_none())
                && (value.field.is_repeated || name == base(&name) || value.field.block > 0)
                && (one.names().contains(&name) || !value.field.is_repeated)
                && holds()
        };
        // Within the section on the input, a bound follows its value closely.
        let latest =
            free.iter().map(|it| it.mention.place).filter(|place| *place <= one.place).max();
        let mut places = Vec::from_iter(0..free.len());
        places.sort_by_key(|&at| {
            one.section == Section::Input && Some(free[at].mention.place) != latest
        });
        let Some(at) = places.into_iter().find(fits) else { continue };
        let value = free.remove(at);
        for named in layout.values.iter_mut().filter(|it| it.name == value.name()) {
            (named.name, named.is_the_pages) = (base(&name).to_owned(), true);
        }
    }
    free.len() < before
}

/// Pages often write `n` in one place and `N` in another.
pub(super) fn mend_case(said: &mut [Said], draft: &Draft) {
    for name in Vec::from_iter(orphans(said, draft).into_iter().map(|(name, _)| name)) {
        let own = draft
            .values
            .iter()
            .find(|it| it.is_named && it.name().eq_ignore_ascii_case(base(&name)));
        let Some(mended) = own.map(|it| it.name().to_owned() + &name[base(&name).len()..]) else {
            continue;
        };
        said.iter_mut().for_each(|one| one.rename(&name, &mended));
    }
}

/// In "a string of length n", where no line gives n, it is another name for the length.
pub(super) fn name_lengths(said: &mut [Said], draft: &Draft) {
    let strings = Vec::from_iter(
        draft.values.iter().filter(|it| it.has_length()).filter_map(|it| it.measure()),
    );
    let names = Vec::from_iter(
        orphans(said, draft).into_iter().map(|(name, _)| name).filter(|name| name == base(name)),
    );
    let is_unbounded = |length: &&String| {
        said.iter()
            .filter_map(Said::formula)
            .all(|text| !text.contains(*length) || !text.contains('<'))
    };
    let strings = Vec::from_iter(strings.iter().filter(is_unbounded));
    for (name, length) in names.iter().zip(strings.iter().cycle()) {
        said.iter_mut().for_each(|one| one.rename(name, length));
    }
}

/// Tells strings of digits from numbers.
pub(super) fn find_strings(draft: &mut Draft, said: &[Said]) {
    for value in &mut draft.values {
        let about = || {
            said.iter().filter(|one| {
                one.section != Section::Story
                    && one.names().iter().any(|name| value.answers_to(name))
            })
        };
        let bars = format!("|{}", base(value.name()));
        let is_long = |one: &Said| match &one.claim.says {
            Says::Letters(_) => true,
            Says::Formula(text) => {
                text.starts_with(['1', '2', '3']) && text.contains(&bars)
                    || text.starts_with(&bars) && text.contains("| = ")
            }
            Says::Template(text) => {
                text.contains("|$")
                    || one.claim.subject.has(Mark::Length)
                    || one.claim.subject.has(Mark::Characters)
            }
        };
        let is_compared = |one: &Said| match &one.claim.says {
            Says::Formula(text) => text.contains('<') && !text.contains(&bars),
            _ => is_a_bound(&one.claim) && !is_long(one),
        };
        let is_signed = value.tokens.all.iter().any(|token| token.contains(['-', '.']));
        let is_count = !value.field.counts.is_empty()
            || value.field.is_in_row && value.tokens.are_spaced == Some(true);
        let is_said = about().any(is_long)
            || value.has(Mark::Text)
                && value.seen_lengths().is_none_or(|(_, longest)| longest > 2)
                && !value.has(Mark::Many)
                && !(value.is_named && value.has(Mark::Length))
                && !value.has(Mark::Value);
        value.is_text = match &value.numbers {
            None if value.tokens.all.is_empty() => is_said && !about().any(is_compared),
            None => true,
            Some(_) if is_signed || is_count || value.tokens.are_spaced == Some(false) => false,
            Some(_) => {
                value.lengths.iter().any(|it| it.1) && value.looks_like_a_row()
                    || (is_said || value.looks_like_a_row()) && !about().any(is_compared)
            }
        };
    }
}
