//! The answer and what solutions print, side by side, each around its first difference.

use std::ops::Range;

use maud::{Markup, html};

use crate::Lang;
use crate::engine::Trial;
use crate::render::{capped, printable};
use crate::report::comparison::visible;
use crate::report::words::{answer_label, output_label};
use crate::text::Text;

/// So many lines are shown on each side of the difference, and so many characters.
const LINES: usize = 4;
const CHARACTERS: usize = 60;

/// Nothing, unless the two were compared and differ.
pub(super) fn of_one(trial: &Trial, lang: Lang) -> Markup {
    let label = output_label();
    html! { @if trial.mismatch().is_some() { (side_by_side(trial, [(label.get(lang), trial)], lang)) } }
}

/// The answer is shown where the `first` differs from it.
pub(super) fn of_several<'a>(
    first: &Trial,
    all: impl ExactSizeIterator<Item = (&'a str, &'a Trial)>,
    lang: Lang,
) -> Markup {
    if all.len() == 1 { of_one(first, lang) } else { side_by_side(first, all, lang) }
}

fn side_by_side<'a>(
    first: &Trial,
    all: impl IntoIterator<Item = (&'a str, &'a Trial)>,
    lang: Lang,
) -> Markup {
    html! {
        div.outputs {
            @if let Some(answer) = &first.expected {
                figure.right {
                    figcaption { (answer_label().get(lang)) }
                    (excerpt(answer, first.mismatch().map(|it| it.answer.clone())))
                }
            }
            @for (name, trial) in all {
                figure.wrong {
                    figcaption { (printable(name)) }
                    (excerpt(&trial.run.output, trial.mismatch().map(|it| it.output.clone())))
                    p.aside { (trial.ending.map_or_else(Text::default, |it| it.text()).get(lang)) }
                }
            }
        }
    }
}

/// An empty `place` is marked too, as that is where something is missing.
fn excerpt(text: &str, place: Option<Range<usize>>) -> Markup {
    let (text, is_marked) = (text.trim_ascii_end(), place.is_some());
    let [start, end] = place.map_or([0; 2], |it| [it.start, it.end].map(|at| at.min(text.len())));
    let (mut earlier, mut later) = (text[..start].rsplit('\n'), text[end..].split('\n'));
    let (head, tail) = (earlier.next().unwrap_or_default(), later.next().unwrap_or_default());
    let head =
        String::from_iter(capped(&String::from_iter(head.chars().rev()), CHARACTERS).chars().rev());
    let own = text[..start].matches('\n').count() + 1;
    let before = Vec::from_iter((1..own).rev().zip(earlier).take(LINES));
    let after = text[..end].matches('\n').count() + 2..;
    let shown = |text: &str, most| printable(&capped(text.trim_end_matches('\r'), most));
    let line = |(number, text): (usize, &str)| html! { li value=(number) { (shown(text, 2 * CHARACTERS)) } };
    html! {
        ol.lines {
            @for each in before.into_iter().rev() { (line(each)) }
            li value=(own) {
                (printable(&head))
                @if is_marked { mark { (shown(&visible(&text[start..end]), 4 * CHARACTERS)) } }
                (shown(tail, CHARACTERS))
            }
            @for each in after.zip(later.by_ref().take(LINES)) { (line(each)) }
            @if later.next().is_some() { li.more { "…" } }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_difference_is_shown_with_its_neighbours() {
        let text = String::from_iter((1..=40).map(|number| format!("<{number}> x\n")));
        let at = text.find("<26>").unwrap();
        let shown = excerpt(&text, Some(at..at + 4)).into_string();
        assert!(shown.contains(r#"<li value="26"><mark>&lt;26&gt;</mark> x</li><li value="27">"#));
        assert!(shown.starts_with(r#"<ol class="lines"><li value="22">&lt;22&gt; x</li>"#));
        assert!(shown.ends_with(r#"&lt;30&gt; x</li><li class="more">…</li></ol>"#));
    }
}
