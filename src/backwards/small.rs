//! Small and middle-sized inputs: a style for each site, and new draws where a check fails.

use super::attempt::{Attempt, Backwards};
use super::literals::OWN_ALPHABET;
use super::plan::{ANY, DrawPlan, SiteStyle, Spread, Tweak};
use super::survey::{Site, SiteKind, Survey};
use super::tweaks::Tweaks;
use crate::choices::Rng;
use crate::engine::Result;

/// A wider alphabet than this stands for "anything", and starts with the small letters.
const OPEN_ALPHABET: u64 = 88;

/// Counts reach up to `size`. Each site keeps its style for the whole input, since faults hide
/// behind rows that are all tiny, all equal or all at the top.
pub(super) fn plan(survey: &Survey, size: u64, rng: &mut Rng) -> DrawPlan {
    let cases = survey.sites.first().filter(|_| survey.is_nested()).map(|site| site.id);
    let all_tiny = rng.one_in(4);
    let plan = survey.plan(rng.bits(), |site| match site.kind {
        _ if Some(site.id) == cases => SiteStyle::new(Spread::Even, rng.pick(&[1, 2, size.min(8)])),
        _ if site.count => {
            SiteStyle::new(rng.pick(&[Spread::Even, Spread::Even, Spread::Top]), size)
        }
        SiteKind::Number if all_tiny => SiteStyle::new(Spread::Even, size + 1),
        SiteKind::Number => number_style(size, rng),
        SiteKind::Letter => letter_style(site, rng),
        SiteKind::Length | SiteKind::Branch | SiteKind::More => SiteStyle::new(Spread::Even, ANY),
    });
    let length = if survey.open_ended { rng.between(1, 4 * size) } else { 0 };
    DrawPlan { length, most_choices: plan.most_choices + 2 * survey.shortest, ..plan }
}

fn number_style(size: u64, rng: &mut Rng) -> SiteStyle {
    let (spread, reach) = rng.pick(&[
        (Spread::Even, 1),
        (Spread::Even, 3),
        (Spread::Even, size + 1),
        (Spread::Even, 10),
        (Spread::Even, 10),
        (Spread::Even, 100),
        (Spread::Even, ANY),
        (Spread::Even, ANY),
        (Spread::AnyScale, ANY),
        (Spread::AnyScale, ANY),
        (Spread::Top, ANY),
        (Spread::Bottom, ANY),
        (Spread::Ends, ANY),
        (Spread::NearEarlier, ANY),
        (Spread::NearPower, ANY),
        (Spread::Distinct, size),
        (Spread::Rising, 3 * size),
    ]);
    SiteStyle::new(spread, reach)
}

fn letter_style(site: &Site, rng: &mut Rng) -> SiteStyle {
    if site.width > OPEN_ALPHABET && rng.one_in(4) {
        return SiteStyle { alphabet: Some(OWN_ALPHABET), ..SiteStyle::new(Spread::Even, 25) };
    }
    let whole = whole_alphabet(site);
    let few = if site.width > 5 { rng.between(1, 2) } else { whole };
    let (spread, reach) = rng.pick(&[
        (Spread::Even, few),
        (Spread::Even, whole),
        (Spread::Even, whole),
        (Spread::Ends, whole),
    ]);
    SiteStyle::new(spread, reach)
}

/// The reach of a site's letters.
pub(super) fn whole_alphabet(site: &Site) -> u64 {
    if site.width > OPEN_ALPHABET { 25 } else { ANY }
}

/// The same tweaks, with another kind of tree.
pub(super) fn vary_trees(tweaks: &Tweaks, spread: Spread) -> Tweaks {
    let vary = |tweak| {
        if tweak == Tweak::Spread(Spread::Tree, 0) { Tweak::Spread(spread, 0) } else { tweak }
    };
    tweaks.iter().map(|(site, tweak)| (*site, vary(*tweak))).collect()
}

/// Runs the plan. While a check fails, keeps the start of the input and draws the rest again:
/// mostly the last few values, and now and then many.
pub(super) fn redraw(
    validator: &Backwards,
    mut plan: DrawPlan,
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
            && matches!(
                style.spread,
                Spread::Top | Spread::Bottom | Spread::Ends | Spread::AnyScale
            )
        {
            (style.spread, style.reach) = (Spread::Even, style.reach.min(rng.pick(&[3, 10, ANY])));
        }
        plan.seed = rng.bits();
        let next = validator.attempt(&plan, kept)?;
        if next.is_accepted() || next.read >= best.read || rng.one_in(3) {
            best = next;
        }
    }
    Ok(best)
}
