//! A trace to step through. Each step holds what it changes, and the page's script adds them up.

use maud::{Markup, html};

use super::{source, words};
use crate::Lang;
use crate::engine::trace::{Change, Step};
use crate::render::figure::Cells;
use crate::render::page::player::step_buttons;
use crate::render::{capped, printable};
use crate::report::{drawing, trace};
use crate::syntax::SourceFile;

/// Of a long trace, so many steps are kept at its start, before its first wrong token and at its end.
const STRETCH: usize = 200;

pub(super) fn stepper(steps: &[Step], source: &SourceFile, lang: Lang) -> Option<Markup> {
    let steps = abridged(steps);
    let last = steps.len().checked_sub(1)?;
    let wrong = steps.iter().position(|step| step.prints_the_first_wrong_token);
    Some(html! {
        div #stepper {
            div.controls {
                @for button in step_buttons(lang) { (button) }
                input #scrub type="range" min="0" max=(last) value="0" aria-label=(words::step().get(lang));
                span #counter {}
                @if let Some(wrong) = wrong {
                    button #wrong type="button" value=(wrong) { (words::to_the_wrong_step().get(lang)) }
                }
            }
            div.stage {
                (source::listing(source, &[]))
                div { dl #variables {} div #said aria-live="polite" {} }
            }
            @for step in &steps { template data-line=(step.line) { (told(step, lang)) } }
        }
    })
}

fn told(step: &Step, lang: Lang) -> Markup {
    html! {
        @for change in &step.changes {
            div data-name=(change.name) { dt { (printable(&change.name)) } dd { (value(change)) } }
        }
        @if let Some(printed) = trace::printed(step) { p { (printable(printed.get(lang))) } }
        @if step.prints_the_first_wrong_token { p.callout { (words::first_wrong_token().get(lang)) } }
        @if step.is_before_a_gap { p.aside { (words::gap().get(lang)) } }
    }
}

/// A list or a table is drawn, with the cells that have changed marked.
fn value(Change { old, new, .. }: &Change) -> Markup {
    let places = Vec::from_iter(old.iter().flat_map(|old| new.differences(old)).map(|it| it.0));
    let grid = drawing::grid(new).filter(|rows| rows.len() > 1);
    let is_cut = grid.is_some() && drawing::goes_on(new);
    let marked = places.iter().filter_map(|place| match (&place[..], &grid) {
        (&[row, column], Some(_)) => Some((row, column)),
        (&[column, ..], None) => Some((0, column)),
        _ => None,
    });
    let marked = marked.collect();
    let row = new.cells().filter(|cells| !cells.is_empty());
    let row =
        row.map(|cells| vec![cells.iter().map(|it| capped(&drawing::inline(it), 40)).collect()]);
    html! {
        @match grid.or(row) {
            Some(rows) => { (Cells { rows, first_index: 0, marked }.draw()) @if is_cut { "…" } },
            None => code { (printable(&capped(&drawing::inline(new), 600))) },
        }
    }
}

/// What the steps in a gap change goes to the step after it, so that no value shown is out of date.
fn abridged(steps: &[Step]) -> Vec<Step> {
    let wrong = steps.iter().position(|step| step.prints_the_first_wrong_token);
    let ends = [STRETCH - 1, wrong.unwrap_or(0), steps.len().saturating_sub(1)];
    let (mut kept, mut missed): (Vec<Step>, Vec<&Change>) = Default::default();
    for (at, step) in steps.iter().enumerate() {
        missed.retain(|old| step.changes.iter().all(|new| new.name != old.name));
        missed.extend(&step.changes);
        if ends.iter().any(|end| (at..at + STRETCH).contains(end)) {
            kept.push(Step { changes: missed.drain(..).cloned().collect(), ..step.clone() });
        } else if let Some(last) = kept.last_mut() {
            last.is_before_a_gap = true;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::trace::Value;

    #[test]
    fn a_change_within_a_gap_shows_after_it() {
        let mut steps = Vec::from_iter((0..1000).map(|line| Step { line, ..Step::default() }));
        for (at, value) in [(300, "1"), (400, "2")] {
            steps[at].changes.push(Change {
                name: "x".into(),
                old: None,
                new: Value::Word(value.into()),
            });
        }
        let kept = abridged(&steps);
        let [before, after] = [&kept[STRETCH - 1], &kept[STRETCH]];
        assert_eq!((kept.len(), before.is_before_a_gap, after.line), (2 * STRETCH, true, 800));
        assert_eq!(Vec::from_iter(after.changes.iter().map(|it| drawing::inline(&it.new))), ["2"]);
    }
}
