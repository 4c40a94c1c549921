//! Puts each constraint on the values that it is about.

use super::draft::Draft;
use super::said::{Said, is_a_bound};
use super::sentences::Section;
use super::spelling;
use super::values::Value;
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
                group.first().filter(|_| !place_nameless(draft, &group)).map(|it| it.place.0),
            );
        }
    }
    failed
}

/// The same for what is said of "the graph". From the story, all but a tree is only a guess.
pub(super) fn place_graphs(draft: &mut Draft, all: &[&Said]) -> Vec<usize> {
    let mut fails = |said: &Said| match &said.claim.says {
        Says::Template(template) => !place_graph(
            draft,
            template,
            said.section != Section::Story || template.ends_with("tree"),
        ),
        _ => true,
    };
    all.iter().filter(|said| fails(said) && !said.is_passing).map(|said| said.place.0).collect()
}

/// "A natural number" says little, and of whatever is near.
fn is_a_sign(said: &Said) -> bool {
    matches!(&said.claim.says, Says::Template(it) if ["$ > 0", "$ >= 0"].contains(&it.as_str()))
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
            let names = Vec::from_iter(said.claim.subject.names.iter().filter_map(name));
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

/// A bound on a string is one on its length, and "the length of a road" is just its value.
fn fill(said: &Said, template: &str, names: &[String], like: &Value) -> Option<Vec<String>> {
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

/// Tries the ways in which a line may be meant, from the plainest on.
fn state(draft: &mut Draft, said: &Said, line: &str) -> bool {
    let under = |guards: &[String]| {
        (!guards.is_empty()).then(|| format!("{line} ({})", guards.join(" and ")))
    };
    let without_letters =
        |name: &str| crate::statement::mentions::runs(name).then(|| base(name).to_owned());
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

/// Claims of one sentence on one subject that has no name, as "the prices" has none.
fn place_nameless(draft: &mut Draft, group: &[&Said]) -> bool {
    let (bounds, others): (Vec<&Said>, Vec<&Said>) =
        group.iter().partition(|it| is_a_bound(&it.claim));
    let mut is_placed = true;
    for said in others {
        let Says::Template(template) = &said.claim.says else {
            is_placed &= spell(draft, said);
            continue;
        };
        is_placed &= said.is_passing
            | (template.contains(" in {") && spell(draft, said)
                || match template.ends_with("distinct") {
                    true => set_apart(draft, said),
                    false => place_alike(draft, &[said], &|_| true),
                });
    }
    if !bounds.is_empty() {
        let open = draft.open_ends();
        let is_faint = bounds.iter().all(|it| is_a_sign(it));
        let is_open = |at: usize| if is_faint { open[at][0] } else { open[at] != [false; 2] };
        is_placed &= place_alike(draft, &bounds, &is_open)
            || is_faint
            || bounds.iter().all(|it| it.is_passing)
            || repeats(draft, &bounds);
    }
    is_placed
}

/// Whether bounds that no value lacks only say in words what a formula has said.
fn repeats(draft: &Draft, bounds: &[&Said]) -> bool {
    let ends = bounds.iter().flat_map(|said| match &said.claim.says {
        Says::Template(text) => {
            Vec::from_iter(text.split(' ').filter(|it| !it.contains(['$', '<', '>'])))
        }
        _ => Vec::new(),
    });
    let ends = Vec::from_iter(ends);
    draft
        .stated
        .iter()
        .any(|line| ends.iter().all(|end| *end == "1" || line.split(' ').any(|it| it == *end)))
}

fn spell(draft: &mut Draft, said: &Said) -> bool {
    let strings = Vec::from_iter(
        (0..draft.values.len()).filter(|&at| spelling::suits(said, &draft.values[at])),
    );
    let targets = likeliest(draft, said, strings);
    !targets.is_empty() && spelling::take(draft, said, &targets) == Some(true)
}

/// Puts all the claims on the likeliest of the values that they hold for.
fn place_alike(draft: &mut Draft, group: &[&Said], is_eligible: &dyn Fn(usize) -> bool) -> bool {
    let lines = |value: &Value| {
        let own = group.iter().map(|said| match &said.claim.says {
            Says::Template(template) if names_in(template).contains(&value.name()) => None,
            Says::Template(template) => fill(said, template, &[value.name().to_owned()], value),
            _ => None,
        });
        own.collect::<Option<Vec<_>>>().map(|all| all.concat()).filter(|it| !it.is_empty())
    };
    let subject = &group[group.len() - 1].claim.subject;
    let is_of_its_kind = |value: &Value| {
        match value.is_text {
        true => !subject.has(Mark::Absolute) && (subject.has(Mark::Length) || subject.has(Mark::Text) || group.iter().any(|it| matches!(&it.claim.says, Says::Template(it) if it.contains(['|', '\'']) || it.contains("matches")))),
        false if subject.has(Mark::Index) && !value.field.counts.is_empty() => false,
        false => !subject.has(Mark::Many) || value.has(Mark::Many) || !value.field.is_repeated,
    }
    };
    let holds = |&at: &usize| {
        is_eligible(at)
            && is_of_its_kind(&draft.values[at])
            && lines(&draft.values[at]).is_some_and(|it| draft.holds(&it))
    };
    let mut fitting = Vec::from_iter((0..draft.values.len()).filter(holds));
    if subject.has(Mark::Length) && fitting.iter().any(|&at| draft.values[at].is_text) {
        fitting.retain(|&at| draft.values[at].is_text);
    }
    let targets = likeliest(draft, group[0], fitting);
    for &at in &targets {
        let (value, own) = (&draft.values[at], lines(&draft.values[at]).unwrap_or_default());
        let is_near = (0..=1).contains(&group[0].place.0.wrapping_sub(value.mention.place.0))
            || subject.words.is_empty()
            || value.is_text;
        if is_near || value.shares(&subject.words) > 0 {
            draft.state(&own)
        } else {
            draft.guess(&own)
        };
    }
    !targets.is_empty()
}

/// Those of these values that the words tell of best.
fn likeliest(draft: &Draft, said: &Said, mut places: Vec<usize>) -> Vec<usize> {
    let (subject, value) = (&said.claim.subject, |at: usize| &draft.values[at]);
    let mut keep_best = |rank: &dyn Fn(usize) -> usize| {
        let best = places.iter().map(|&at| rank(at)).max();
        places.retain(|&at| Some(rank(at)) == best);
        best.unwrap_or(0)
    };
    let is_in_input = said.section == Section::Input;
    keep_best(&|at| usize::from(!is_in_input || value(at).mention.place.0 <= said.place.0));
    // What a sentence gives is what it bounds.
    keep_best(&|at| {
        usize::from(
            is_in_input
                && value(at).mention.place.0 == said.place.0
                && value(at).mention.place <= said.place,
        )
    });
    // "The width and the height" are two, of which neither has all the words.
    let most = if subject.has(Mark::And) { 1 } else { usize::MAX };
    let shared = keep_best(&|at| value(at).shares(&subject.words).min(most));
    for mark in
        [Mark::Many, Mark::Index, Mark::Length].into_iter().filter(|_| !subject.has(Mark::This))
    {
        keep_best(&|at| usize::from(value(at).has(mark) == subject.has(mark) || value(at).is_text));
    }
    keep_best(&|at| usize::from(value(at).field.counts.is_empty() != subject.has(Mark::Many)));
    if is_in_input
        && (subject.has(Mark::This) || shared == 0 && !subject.words.is_empty())
        && !subject.has(Mark::Text)
    {
        keep_best(&|at| value(at).mention.place.0);
    }
    keep_best(&|at| usize::from(subject.has(Mark::Index) || !super::guesses::is_an_end(draft, at)));
    places.retain(|_| {
        said.section != Section::Story || shared > 0 || matches!(said.claim.says, Says::Letters(_))
    });
    places
}

/// "They are all different": the values of a row, the pairs of some lines, or those of one line.
fn set_apart(draft: &mut Draft, said: &Said) -> bool {
    let repeated =
        Vec::from_iter((0..draft.values.len()).filter(|&at| draft.values[at].field.is_repeated));
    let is_in_line = said.section == Section::Input
        && draft.values.iter().any(|it| it.mention.place.0 == said.place.0)
        && !said.claim.subject.has(Mark::Topic);
    let own_line = Vec::from_iter(
        (0..draft.values.len())
            .filter(|&at| is_in_line && draft.values[at].mention.place.0 == said.place.0),
    );
    let all = Vec::from_iter(0..draft.values.len());
    let mut targets =
        [own_line, repeated, all].into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    targets.retain(|&at| draft.values[at].field.counts.is_empty());
    let latest = |at: usize| Some(draft.values[at].mention.place).filter(|it| *it <= said.place);
    targets.sort_by_key(|&at| {
        std::cmp::Reverse((draft.values[at].shares(&said.claim.subject.words), latest(at)))
    });
    let Some(&first) = targets.first() else { return false };
    let own = &draft.values[first];
    if said.section == Section::Story && own.shares(&said.claim.subject.words) == 0 {
        return false;
    }
    let beside = |it: &&Value| {
        it.field.block == own.field.block
            && it.field.counts.is_empty()
            && (own.field.block > 0 || it.mention.place == own.mention.place)
    };
    let line = Vec::from_iter(draft.values.iter().filter(beside).map(|it| it.name().to_owned()));
    let is_singled_out = draft
        .values
        .iter()
        .filter(beside)
        .filter(|it| it.shares(&said.claim.subject.words) == own.shares(&said.claim.subject.words))
        .count()
        == 1;
    let alone = format!("{} is distinct", own.name());
    match &line[..] {
        _ if is_singled_out
            && own.field.is_repeated
            && draft.holds(std::slice::from_ref(&alone)) =>
        {
            draft.state(&[alone])
        }
        [_] => false,
        // Two places, each with its two coordinates.
        [.., a, b, c, d]
            if !own.field.is_repeated
                && base(a) == base(c)
                && base(b) == base(d)
                && base(a) != base(b) =>
        {
            draft.state(&[format!("({a}, {b}) != ({c}, {d})")])
        }
        _ if !own.field.is_repeated => draft.state(&[format!("{} are distinct", line.join(", "))]),
        [one, other, ..] if is_in_line && draft.holds(&[format!("{one} != {other}")]) => {
            draft.guess(&[format!("{one} != {other}")])
        }
        [one, other, ..] => {
            draft.guess(&[format!("({one}, {other}) is distinct")])
                || draft.guess(&[format!("({}) is distinct", line.join(", "))])
        }
        _ => false,
    }
}

/// "The graph is a tree", of the first pair of values that the samples bear that out for.
fn place_graph(draft: &mut Draft, template: &str, is_sure: bool) -> bool {
    let (pairs, is_one_short) = (
        super::guesses::pairs(draft),
        draft.sketch.lines.iter().any(|it| it.contains("-1") || it.contains("- 1")),
    );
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
