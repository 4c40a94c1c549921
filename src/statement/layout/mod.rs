//! The layout of the input: as the page writes it, or else as the samples and the prose show it.

mod forms;
mod naming;
mod price;
mod search;
mod structure;
mod written;

use self::forms::Forms;
pub(super) use self::naming::{Layout, Named, Source};
use self::structure::{Cases, Lines, Shape, Step, Structure, Width};
use super::mentions::Passage;
use super::passages;
use super::sentences::{Section, Sentence};
use crate::format::Arithmetic;
use crate::prose::Mark;

/// The likeliest first. `names` are a program's for the values.
pub(super) fn candidates<'a>(
    sentences: &'a [Sentence],
    samples: &'a [&str],
    names: &'a [String],
) -> impl Iterator<Item = Layout> + 'a {
    let described = move |is_heeded: bool| {
        let tokens = |sample: &&'a str| {
            sample.lines().map(|line| line.split_ascii_whitespace().collect()).collect()
        };
        let lines: Vec<Lines> = samples.iter().map(tokens).collect();
        let (passages, forms) =
            (passages::find(if is_heeded { sentences } else { &[] }), Forms::new(sentences));
        let says = |mark| sentences.iter().any(|it| it.section == Section::Input && it.has(mark));
        let (price, structure) = match samples {
            [] => (0, as_told(&passages)?),
            _ => search::find(&lines, &passages, &forms, says)?,
        };
        Layout::new(&structure, &lines, &forms, sentences, names).map(|layout| layout.priced(price))
    };
    let ways = [true, false].into_iter().take(if sentences.is_empty() { 1 } else { 2 });
    written::layout(sentences).into_iter().chain(ways.filter_map(described))
}

/// With no sample to hold it against, the prose is taken at its word.
fn as_told(passages: &[Passage]) -> Option<Structure> {
    let mut structure = Structure::default();
    for passage in passages.iter().filter(|it| it.is_placed() || !it.named().is_empty()) {
        let resolve = |text: &String| Arithmetic::parse(text, &structure.scalar_names());
        let named = Vec::from_iter(passage.named().into_iter().filter(|it| !it.is_aside).cloned());
        if passage.has(Mark::Cases) && structure.cases.is_none() && structure.steps.is_empty() {
            structure.cases = Some(Cases::Counted(named.first().cloned().unwrap_or_default()));
            continue;
        }
        let counts = Vec::from_iter(passage.counts.iter().filter_map(resolve));
        let row = counts
            .iter()
            .find(|it| it.small().is_none() && named.len() < 2 && !passage.has(Mark::Text));
        let stated = counts.iter().find_map(Arithmetic::small).filter(|_| named.is_empty());
        let width = stated
            .map_or(named.len().max(1), |it| it.clamp(1, structure::MAX_WIDTH as i64) as usize);
        let shape = match (passage.times.as_ref(), row) {
            (None, Some(count)) if passage.has(Mark::Each) => {
                Shape { times: Some(count.clone()), width: Width::Fixed(1) }
            }
            (times, row) => Shape {
                times: times.map_or(Some(None), |it| resolve(it).map(Some))?,
                width: row.cloned().map_or(Width::Fixed(width), Width::Row),
            },
        };
        let mentions = if named.is_empty() { passage.spread(shape.values()) } else { named };
        structure.steps.push(Step {
            shape,
            mentions,
            said_times: None,
            said_counts: passage.counts.clone(),
        });
    }
    (!structure.steps.is_empty()).then_some(structure)
}
