//! Names that have bounds, but that no line was said to hold.

use super::draft::Draft;
use super::layout::Layout;
use super::said::{Said, is_a_bound};
use super::sentences::Section;
use crate::prose::{Says, base, names_in, replace_names};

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
