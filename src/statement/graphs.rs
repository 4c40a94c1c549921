//! Puts what is said of "the graph" on the pair of values that are its edges.

use super::draft::Draft;
use super::layout::Source;
use super::said::Said;
use super::sentences::Section;
use crate::prose::Says;

pub(super) fn is_about_one(said: &Said) -> bool {
    matches!(&said.claim.says, Says::Template(it) if it.starts_with("the graph"))
}

/// Gives the sentences for which that failed. From the story, all but a tree is only a guess.
pub(super) fn place_all(draft: &mut Draft, all: &[&Said]) -> Vec<usize> {
    let mut fails = |said: &Said| match &said.claim.says {
        // A page that writes its layout out also lists its constraints.
        Says::Template(_)
            if said.section == Section::Story
                && !said.is_sure
                && draft.source == Source::Notation =>
        {
            false
        }
        Says::Template(template) => {
            !place(draft, template, said.section != Section::Story || template.ends_with("tree"))
        }
        _ => true,
    };
    all.iter().filter(|said| fails(said) && !said.is_passing).map(|said| said.place.0).collect()
}

/// "The graph is a tree", of the first pair of values that the samples bear that out for.
fn place(draft: &mut Draft, template: &str, is_sure: bool) -> bool {
    let (pairs, is_one_short) = (super::guesses::pairs(draft), draft.has_one_less_than(""));
    let lines = |(from, to): &(String, String)| match template.strip_prefix("the graph ") {
        Some("has no loops") => vec![vec![format!("{from} != {to}")]],
        // One-way roads may run both ways between two cities.
        Some(simple @ "is a simple graph") => {
            let distinct = format!("({from}, {to}) is distinct");
            vec![
                vec![format!("({from}, {to}) {simple}")],
                vec![distinct.clone(), format!("{from} != {to}")],
                vec![distinct],
            ]
        }
        Some("is strongly connected") => {
            vec![vec![format!("({from}, {to}) is a tree")]; usize::from(is_one_short)]
        }
        property => Vec::from_iter(property.map(|it| vec![format!("({from}, {to}) {it}")])),
    };
    pairs
        .iter()
        .take(if is_sure { usize::MAX } else { 1 })
        .flat_map(lines)
        .any(|lines| if is_sure { draft.state(&lines) } else { draft.guess(&lines) })
}
