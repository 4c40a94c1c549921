//! Finds the values that a constraint is about, where the sentence has only words for them.

use super::draft::Draft;
use super::said::{Said, fill, is_a_bound, is_a_sign};
use super::sentences::Section;
use super::spelling;
use super::values::Value;
use crate::prose::{Mark, Says, base, names_in};

/// Claims of one sentence on one subject that has no name, as "the prices" has none.
pub(super) fn place(draft: &mut Draft, group: &[&Said]) -> bool {
    let (bounds, others): (Vec<&Said>, Vec<&Said>) =
        group.iter().partition(|it| is_a_bound(&it.claim));
    let mut is_placed = true;
    for said in others {
        let Says::Template(template) = &said.claim.says else {
            is_placed &= spell(draft, said);
            continue;
        };
        // "It is one of four kinds" gives no value.
        if template.contains(" in {") && !template.contains(',') {
            continue;
        }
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
        // A value that has its own bounds may still have one on its sum.
        let is_sum = bounds.iter().all(|it| it.claim.subject.has(Mark::Sum));
        let is_open =
            |at: usize| is_sum || if is_faint { open[at][0] } else { open[at] != [false; 2] };
        is_placed &= place_alike(draft, &bounds, &is_open)
            || is_faint
            || bounds.iter().all(|it| it.is_passing)
            || !is_sum && repeats(draft, &bounds);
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
        [x, y, z] if z.eq_ignore_ascii_case("z") => {
            draft.state(&[format!("({x}, {y}, {z}) is distinct")])
        }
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
