//! Small and middle-sized inputs: a style for each site, and new draws where a check fails.

use super::attempt::{Attempt, Backwards};
use super::fixes::Fixes;
use super::literals::OWN_ALPHABET;
use super::plan::{ANY, Fix, Plan, Shape, Style};
use super::survey::{Kind, Site, Survey};
use crate::choices::Rng;
use crate::engine::Result;

/// A wider alphabet than this stands for "anything", and starts with the small letters.
const OPEN_ALPHABET: u64 = 88;

/// Counts reach up to `size`. Each site keeps its style for the whole input, since faults hide
/// behind rows that are all tiny, all equal or all at the top.
pub(super) fn plan(survey: &Survey, size: u64, rng: &mut Rng) -> Plan {
    let cases = survey.sites.first().filter(|_| survey.is_nested()).map(|site| site.id);
    let all_tiny = rng.one_in(4);
    let plan = survey.plan(rng.bits(), |site| match site.kind {
        _ if Some(site.id) == cases => Style::new(Shape::Even, rng.pick(&[1, 2, size.min(8)])),
        _ if site.count => Style::new(rng.pick(&[Shape::Even, Shape::Even, Shape::Top]), size),
        Kind::Number if all_tiny => Style::new(Shape::Even, size + 1),
        Kind::Number => number_style(size, rng),
        Kind::Letter => letter_style(site, rng),
        Kind::Length | Kind::Branch | Kind::More => Style::new(Shape::Even, ANY),
    });
    let length = if survey.open_ended { rng.between(1, 4 * size) } else { 0 };
    Plan { length, most_choices: plan.most_choices + 2 * survey.shortest, ..plan }
}

fn number_style(size: u64, rng: &mut Rng) -> Style {
    let (shape, reach) = rng.pick(&[
        (Shape::Even, 1),
        (Shape::Even, 3),
        (Shape::Even, size + 1),
        (Shape::Even, 10),
        (Shape::Even, 10),
        (Shape::Even, 100),
        (Shape::Even, ANY),
        (Shape::Even, ANY),
        (Shape::AnyScale, ANY),
        (Shape::AnyScale, ANY),
        (Shape::Top, ANY),
        (Shape::Bottom, ANY),
        (Shape::Ends, ANY),
        (Shape::NearEarlier, ANY),
        (Shape::NearPower, ANY),
        (Shape::Distinct, size),
        (Shape::Rising, 3 * size),
    ]);
    Style::new(shape, reach)
}

fn letter_style(site: &Site, rng: &mut Rng) -> Style {
    if site.width > OPEN_ALPHABET && rng.one_in(4) {
        return Style { alphabet: Some(OWN_ALPHABET), ..Style::new(Shape::Even, 25) };
    }
    let whole = whole_alphabet(site);
    let few = if site.width > 5 { rng.between(1, 2) } else { whole };
    let (shape, reach) = rng.pick(&[
        (Shape::Even, few),
        (Shape::Even, whole),
        (Shape::Even, whole),
        (Shape::Ends, whole),
    ]);
    Style::new(shape, reach)
}

/// The reach of a site's letters.
pub(super) fn whole_alphabet(site: &Site) -> u64 {
    if site.width > OPEN_ALPHABET { 25 } else { ANY }
}

/// The same fixes, with another kind of tree.
pub(super) fn vary_trees(fixes: &Fixes, shape: Shape) -> Fixes {
    let vary = |fix| if fix == Fix::Shape(Shape::Tree, 0) { Fix::Shape(shape, 0) } else { fix };
    fixes.iter().map(|(site, fix)| (*site, vary(*fix))).collect()
}

/// Runs the plan. While a check fails, keeps the start of the input and draws the rest again:
/// mostly the last few values, and now and then many.
pub(super) fn redraw(
    validator: &Backwards,
    mut plan: Plan,
    tries: u64,
    rng: &mut Rng,
) -> Result<Attempt> {
    let mut best = validator.attempt(&plan, &[])?;
    for _ in 0..tries {
        let read = best.choices.len() as u64;
        if best.is_accepted() || read == 0 {
            break;
        }
        let (kept, dropped) = best.choices.split_at((read - rng.any_scale(1, read)) as usize);
        // A style that has one value would fail in the same way again.
        if let Some(style) = plan.styles.get_mut(&rng.pick(dropped).site)
            && matches!(style.shape, Shape::Top | Shape::Bottom | Shape::Ends | Shape::AnyScale)
        {
            (style.shape, style.reach) = (Shape::Even, style.reach.min(rng.pick(&[3, 10, ANY])));
        }
        plan.seed = rng.bits();
        let next = validator.attempt(&plan, kept)?;
        if next.is_accepted() || next.read >= best.read || rng.one_in(3) {
            best = next;
        }
    }
    Ok(best)
}
