//! From a problem's page to a plain format. Nothing here touches a file or a process.
//!
//! Three witnesses check one another. The samples give the layout, formulas give names and bounds,
//! and the phrases of `prose` give the rest. A line gets into the format only if every sample fits it.

mod draft;
pub(crate) mod function;
mod graphs;
mod guesses;
mod layout;
mod mentions;
mod nameless;
mod orphans;
mod page;
mod passages;
mod placing;
mod said;
mod sentences;
mod shapes;
mod spelling;
#[cfg(test)]
mod tests;
mod unread;
mod values;

use self::draft::{Draft, joined, lines};
use self::layout::Layout;
pub(crate) use self::page::Page;
use self::said::Said;
use self::sentences::Sentence;
use crate::format::Sketch;

/// What an empty line adds to the price of a layout, and a little more, as the samples do have it.
const EMPTY_LINE: usize = 26;
/// A format has no way to put an empty line only between test cases.
const WITHOUT_EMPTY_LINES: &str = "# The samples' empty lines are left out.";

pub(crate) const MAX_BYTES: usize = 4 << 20;

/// What was understood of a problem's input.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    /// The layout and what the page states, as a plain format that every sample fits once the
    /// guesses are added.
    pub stated: String,
    /// Further lines of that format, which the page does not state.
    pub guesses: Vec<String>,
    /// A narrower format, that keeps to what the samples bear out where the page is silent or unread.
    pub cautious: Option<String>,
    /// The sentences that may restrict the input, and were not understood.
    pub unread: Vec<String>,
}

impl Reading {
    /// None if no layout fits. The samples have single spaces and LF line ends. `names` are a
    /// program's for the values, in the order of the input, and serve where the page has none.
    pub(crate) fn new(page: &Page, samples: &[&str], names: &[String]) -> Option<Self> {
        let sentences = sentences::read(page);
        let without_empty_lines =
            |sample: &&str| lines(sample.lines().filter(|it| !it.is_empty()).map(String::from));
        let dense = Vec::from_iter(samples.iter().map(without_empty_lines));
        let mut ways = vec![samples.to_vec(), dense.iter().map(String::as_str).collect()];
        ways.dedup();
        if ways.len() > 1 {
            ways.sort_by_cached_key(|way| {
                layout::candidates(&sentences, way, names).next().map_or(usize::MAX, |it| {
                    it.price.saturating_sub(if way == samples { EMPTY_LINE } else { 0 })
                })
            });
        }
        ways.iter().find_map(|way| {
            let mut reading = layout::candidates(&sentences, way, names)
                .find_map(|layout| Self::of(layout, &sentences, way, &mut |_| ()))?;
            reading.guesses.extend((way != samples).then(|| WITHOUT_EMPTY_LINES.to_owned()));
            Some(reading)
        })
    }

    /// `guess` may add to the draft, before its bounds are closed and after.
    fn of(
        layout: Layout,
        sentences: &[Sentence],
        samples: &[&str],
        guess: &mut dyn FnMut(&mut Draft),
    ) -> Option<Self> {
        let (mut draft, said) = begin(layout, sentences, samples)?;
        let (graphs, others): (Vec<&Said>, Vec<&Said>) =
            said.iter().partition(|it| graphs::is_about_one(it));
        let mut failed = placing::place_all(&mut draft, &others);
        spelling::from_legend(&mut draft, sentences);
        let spelled = Vec::from_iter(
            draft.values.iter().filter_map(|it| Some(it.spelling.as_ref()?.line(it.name()))),
        );
        guess(&mut draft);
        let was_open = Vec::from_iter(draft.open_ends().iter().map(|open| open[1]));
        // A graph takes its vertices from the bounds, so those come first.
        let hulls = guesses::close(&mut draft);
        failed.extend(graphs::place_all(&mut draft, &graphs));
        guess(&mut draft);
        let unread = unread::among(sentences, &failed);
        let narrower = shapes::guess(&mut draft, &was_open, sentences, &unread);
        let decimals = draft
            .values
            .iter()
            .filter(|it| !it.is_text && !draft.states_decimals(it))
            .filter_map(|it| it.kind());
        let mut reading = Self {
            stated: draft.layout() + &lines(joined(&draft.stated).into_iter().chain(spelled)),
            guesses: joined(&draft.guesses).into_iter().chain(decimals).collect(),
            cautious: None,
            unread: unread.iter().map(|it| it.text.clone()).collect(),
        };
        // With no page, every report says that the ranges are guesses, and inputs may shrink below the samples.
        let hulls = hulls.into_iter().filter(|_| !sentences.is_empty());
        let narrower = lines(hulls.chain(narrower));
        reading.cautious = Some(reading.format() + &narrower)
            .filter(|it| !narrower.is_empty() && draft.is_usable(it));
        draft.is_usable(&reading.format()).then_some(reading)
    }

    pub(crate) fn format(&self) -> String {
        self.guesses.iter().fold(self.stated.clone(), |text, guess| text + guess + "\n")
    }
}

/// A draft with the name and the kind of each value, and all that is said of them.
fn begin<'s>(
    mut layout: Layout,
    sentences: &[Sentence],
    samples: &'s [&'s str],
) -> Option<(Draft<'s>, Vec<Said>)> {
    let survey = |layout: &Layout| {
        let sketch = Sketch::parse(&layout.text())?;
        let values = values::survey(&sketch, layout, samples)?;
        let mut draft = Draft::new(sketch, samples, values, layout.source);
        let mut said = said::all(sentences, &draft);
        orphans::mend_case(&mut said, &draft);
        spelling::find_strings(&mut draft, &said);
        for (value, named) in
            draft.values.iter_mut().flat_map(|it| layout.named(it.name()).map(|named| (it, named)))
        {
            value.is_text = named.is_text.unwrap_or(value.is_text);
        }
        (draft.stated, draft.is_from_zero) = (layout.implied.clone(), layout.is_from_zero);
        draft.holds(&[]).then_some((draft, said))
    };
    let (mut draft, mut said) = survey(&layout)?;
    if orphans::name_values(&mut layout, &said, &draft) {
        (draft, said) = survey(&layout)?;
    }
    orphans::name_lengths(&mut said, &draft);
    Some((draft, said))
}
