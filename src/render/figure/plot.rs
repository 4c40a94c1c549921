//! Intervals over a number line, and points in the plane.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

/// In pixels, as are all lengths here.
const ROW: usize = 22;
const SIDE: f64 = 240.0;

/// The ends stand evenly in their order, as only that tells which intervals meet.
pub(super) fn intervals(all: &[[i64; 2]], name: &str) -> Markup {
    let ends = Vec::from_iter(BTreeSet::from_iter(all.iter().flatten().copied()));
    let gap = ends.iter().map(|end| end.to_string().len() * 8 + 14).fold(44, usize::max);
    let x = |end: i64| 30 + gap / 2 + gap * ends.partition_point(|&it| it < end);
    let (width, bottom) = (30 + gap * ends.len(), ROW * all.len() + 8);
    html! {
        svg.intervals role="img" aria-label=(name) width=(width) viewBox={ "0 0 " (width) " " (bottom + ROW) } {
            @for &end in &ends {
                path.rule d={ "M" (x(end)) " 0V" (bottom) } {}
                text x=(x(end)) y=(bottom + ROW / 2) { (end) }
            }
            @for (row, &[from, to]) in all.iter().enumerate() {
                @let y = ROW * row + 14;
                text.index x="12" y=(y) { (row + 1) }
                path.bar d={ "M" (x(from)) " " (y) "H" (x(to)) } {}
            }
        }
    }
}

/// Both axes have one scale, so that angles and distances are true.
pub(super) fn points(all: &[[i64; 2]], name: &str) -> Markup {
    let along = |axis: usize| all.iter().map(move |point| point[axis] as f64);
    let least = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let spans = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max) - least[axis]);
    let scale = (SIDE / spans[0].max(spans[1]).max(1.0)).min(80.0);
    let mut counts = BTreeMap::new();
    all.iter().for_each(|&point| *counts.entry(point).or_insert(0) += 1);
    let labels = counts.iter().map(|(&[x, y], &count)| {
        ([x, y], if count == 1 { format!("({x}, {y})") } else { format!("({x}, {y}) ×{count}") })
    });
    let margin = labels.clone().map(|(_, label)| label.len() as i32 * 4).fold(30, i32::max);
    let [width, height] = [(spans[0] * scale) as i32 + 2 * margin, (spans[1] * scale) as i32 + 56];
    let place = |[x, y]: [i64; 2]| {
        let [x, y] = [x as f64 - least[0], y as f64 - least[1]].map(|it| (it * scale) as i32);
        [x.saturating_add(margin), (height - 20).saturating_sub(y)]
    };
    html! {
        svg.points role="img" aria-label=(name) width=(width) viewBox={ "0 0 " (width) " " (height) } {
            @for [x, y] in counts.keys().map(|&point| place(point)) {
                path.rule d={ "M" (x) " 0V" (height) "M0 " (y) "H" (width) } {}
            }
            @for (point, label) in labels {
                @let [x, y] = place(point);
                circle cx=(x) cy=(y) r="5" {}
                text.weight x=(x) y=(y - 16) { (label) }
            }
        }
    }
}
