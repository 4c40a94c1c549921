//! Puts each constraint on the values that it is about.

use super::draft::Draft;
use super::mentions::runs;
use super::said::{Said, fill, is_a_bound, is_a_sign};
use super::sentences::Section;
use super::{nameless, spelling};
use crate::prose::{Mark, Piece, Says, base, names_in, replace_names};

/// Gives the sentences with a constraint that could not be used.
pub(super) fn place_all(draft: &mut Draft, all: &[&Said]) -> Vec<usize> {
    let mut failed = Vec::new();
    for is_story in [false, true] {
        let own = all.iter().copied().filter(|it| is_story == (it.section == Section::Story));
        let (named, nameless): (Vec<&Said>, Vec<&Said>) = own.partition(|it| is_named(it, draft));
        let (signs, named): (Vec<&Said>, Vec<&Said>) =
            named.into_iter().partition(|it| is_a_sign(it));
        for said in named.into_iter().chain(signs) {
            let is_placed = match is_needed(draft, said) {
                false if is_a_sign(said) => true,
                false if is_story && !is_a_set(said) => false,
                _ => place_named(draft, said),
            };
            failed.extend((!is_placed && !said.is_passing).then_some(said.place.0));
        }
        let is_alike = |one: &&Said, next: &&Said| {
            one.place.0 == next.place.0 && one.claim.subject.words == next.claim.subject.words
        };
        for group in nameless.chunk_by(is_alike) {
            // Small bounds in the story are those of an example.
            let is_an_example = |it: &&Said| matches!(&it.claim.says, Says::Template(it) if it.rsplit(' ').next().is_some_and(|most| most.parse().is_ok_and(|most: u8| (2..50).contains(&most))));
            let is_an_example = group.iter().any(is_an_example);
            let is_bound = |it: &&Said| {
                is_a_bound(&it.claim) && !is_an_example
                    || matches!(it.claim.says, Says::Letters(_))
                    || is_a_set(it)
            };
            let group =
                Vec::from_iter(group.iter().copied().filter(|it| !is_story || is_bound(it)));
            failed.extend(
                group.first().filter(|_| !nameless::place(draft, &group)).map(|it| it.place.0),
            );
        }
    }
    failed
}

/// "The points are distinct", as against "count the distinct points".
fn is_a_set(said: &Said) -> bool {
    matches!(&said.claim.says, Says::Template(it) if it.ends_with("distinct"))
        && said.ends_its_clause
        && said.claim.subject.has(Mark::Topic)
}

/// Whether it names what it is about, and the layout has all those names.
fn is_named(said: &Said, draft: &Draft) -> bool {
    let names = said.names();
    said.formula().is_some()
        || !names.is_empty() && names.iter().all(|name| !draft.named(name).is_empty())
}

/// False if it, or a part of it, is left out.
fn place_named(draft: &mut Draft, said: &Said) -> bool {
    let targets = Vec::from_iter(said.names().iter().flat_map(|name| draft.named(name)));
    if let Some(is_spelled) = spelling::take(draft, said, &targets) {
        return is_spelled;
    }
    let lines = match &said.claim.says {
        Says::Formula(text) => Some(vec![text.clone()]),
        Says::Template(template) => {
            let name = |piece: &Piece| match piece {
                Piece::Row(first, _) if !template.ends_with("distinct") || !first.contains(',') => {
                    Some(base(first).to_owned())
                }
                piece => piece.notation(),
            };
            // In "a_1, ..., a_n (all a_i are distinct)", the row and its values are one subject.
            let all = &said.claim.subject.names;
            let is_twice = |piece: &&Piece| matches!(piece, Piece::Row(first, _) if all.iter().any(|it| matches!(it, Piece::Name(name) if base(name) == base(first))));
            let names = Vec::from_iter(all.iter().filter(|it| !is_twice(it)).filter_map(name));
            targets.first().and_then(|&at| fill(said, template, &names, &draft.values[at]))
        }
        Says::Letters(_) => None,
    };
    let lines = lines.and_then(|all| {
        all.iter().map(|line| draft.sketch.constraints(line)).collect::<Option<Vec<_>>>()
    });
    lines.is_some_and(|lines| {
        lines.iter().flatten().filter(|line| !state(draft, said, line)).count() == 0
    })
}

/// Tries the ways in which a line may be meant, from the plainest on.
fn state(draft: &mut Draft, said: &Said, line: &str) -> bool {
    let under = |guards: &[String]| {
        (!guards.is_empty()).then(|| format!("{line} ({})", guards.join(" and ")))
    };
    let without_letters = |name: &str| runs(name).then(|| base(name).to_owned());
    let ways = [
        under(&said.claim.guards),
        Some(line.to_owned()),
        under(&said.claim.ranges),
        line.contains(['<', '>'])
            .then(|| replace_names(line, without_letters))
            .filter(|it| it != line),
        Some(replace_names(line, two_indices)).filter(|it| it != line && !line.contains(" is ")),
        reversed_pair(line),
        line.strip_suffix("increasing")
            .filter(|it| it.ends_with(' '))
            .map(|it| format!("{it}sorted")),
        line.strip_suffix("decreasing").map(|it| format!("{it}non-increasing")),
    ];
    ways.into_iter().flatten().any(|way| draft.state(&[way]))
}

/// `S_{HW}` as `S_{H,W}`.
fn two_indices(name: &str) -> Option<String> {
    let [row, column] =
        Vec::from_iter(name.split_once("_{")?.1.strip_suffix('}')?.chars().filter(|it| *it != '*'))
            [..]
    else {
        return None;
    };
    Some(format!("{}_{{{row},{column}}}", base(name)))
}

/// `(a_i, b_i) != (b_j, a_j)` says that no edge comes back the other way round.
fn reversed_pair(line: &str) -> Option<String> {
    let [a, b, c, d, ..] = Vec::from_iter(names_in(line).into_iter().map(base))[..] else {
        return None;
    };
    (line.contains(" or ") && line.contains("!=") && a == d && b == c && a != b)
        .then(|| format!("({a}, {b}) is a simple graph"))
}

/// The story bounds only what nothing else does, as it also speaks of much that is no input.
fn is_needed(draft: &Draft, said: &Said) -> bool {
    let names = said.names();
    if (said.section != Section::Story || said.is_sure) && !is_a_sign(said) {
        return true;
    } else if names.iter().any(|name| draft.named(name).is_empty()) {
        return false;
    }
    let open = draft.open_ends();
    let is_open = |&at: &usize| match said.claim.says {
        Says::Letters(_) => draft.values[at].is_text && draft.values[at].spelling.is_none(),
        _ => open[at][0] || open[at][1] && !is_a_sign(said),
    };
    let is_bound = said.formula().is_some_and(|it| it.contains(['<', '>']))
        || is_a_bound(&said.claim)
        || matches!(said.claim.says, Says::Letters(_));
    is_bound && names.iter().flat_map(|name| draft.named(name)).any(|at| is_open(&at))
}
