//! From a problem's page to a plain format. Nothing here touches a file or a process.

mod draft;
mod guesses;
mod layout;
mod mentions;
mod page;
mod placing;
mod said;
mod sentences;
mod shapes;
mod spelling;
mod unread;
mod values;

use self::draft::{Draft, fits, joined, lines};
use self::layout::Layout;
pub(crate) use self::page::Page;
use self::said::Said;
use self::sentences::{Section, Sentence};
use crate::format::{Format, Sketch};
use crate::prose::{Mark, Says, regex};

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
        let read = |samples: &[&str]| {
            let mut layouts = layout::candidates(&sentences, samples, names);
            layouts.find_map(|layout| Self::of(layout, &sentences, samples))
        };
        let dense = Vec::from_iter(
            samples
                .iter()
                .map(|it| lines(it.lines().filter(|it| !it.is_empty()).map(String::from))),
        );
        read(samples).or_else(|| {
            (dense != samples).then(|| read(&Vec::from_iter(dense.iter().map(String::as_str))))?
        })
    }

    fn of(mut layout: Layout, sentences: &[Sentence], samples: &[&str]) -> Option<Self> {
        let begin = |layout: &Layout| {
            let sketch = Sketch::parse(&layout.text())?;
            let values = values::survey(&sketch, layout, samples)?;
            let mut draft = Draft::new(sketch, samples, values, layout.source);
            let mut said = said::all(sentences, &draft);
            said::mend_case(&mut said, &draft);
            said::find_strings(&mut draft, &said);
            draft.holds(&[]).then_some((draft, said))
        };
        let (mut draft, mut said) = begin(&layout)?;
        if said::name_values(&mut layout, &said, &draft) {
            (draft, said) = begin(&layout)?;
        }
        said::name_lengths(&mut said, &draft);
        let is_graph = |said: &&Said| matches!(&said.claim.says, Says::Template(it) if it.starts_with("the graph"));
        let (graphs, others): (Vec<&Said>, Vec<&Said>) = said.iter().partition(is_graph);
        let mut failed = placing::place_all(&mut draft, &others);
        spelling::from_legend(&mut draft, sentences);
        let spelled = Vec::from_iter(
            draft.values.iter().filter_map(|it| Some(it.spelling.as_ref()?.line(it.name()))),
        );
        let was_open = Vec::from_iter(draft.open_ends().iter().map(|open| open[1]));
        guesses::close(&mut draft);
        failed.extend(placing::place_graphs(&mut draft, &graphs));
        let is_unread = |(nth, sentence): &(usize, &Sentence)| {
            unread::is_unread(sentence, failed.contains(nth))
        };
        let mut unread =
            Vec::from_iter(sentences.iter().enumerate().filter(is_unread).map(|(_, it)| it));
        unread.sort_by_key(|it| it.section == Section::Story);
        let bounds = draft.guesses.len();
        let narrower = shapes::guess(
            &mut draft,
            &was_open,
            &unread,
            sentences.iter().any(|it| it.section != Section::Story && it.has(Mark::Free)),
        );
        // Some shapes leave no input together.
        let is_usable =
            |text: &str| fits(text, samples) && Format::parse(text).is_ok_and(|it| it.can_make());
        while draft.guesses.len() > bounds && !is_usable(&draft.so_far()) {
            draft.guesses.pop();
        }
        let decimals = draft
            .values
            .iter()
            .filter(|it| !it.is_text && !draft.states_decimals(it))
            .filter_map(|it| it.kind());
        let mut reading = Self {
            stated: draft.layout() + &lines(joined(&draft.stated).into_iter().chain(spelled)),
            guesses: joined(&draft.guesses).into_iter().chain(decimals).collect(),
            cautious: None,
            unread: unread.into_iter().map(|it| it.text.clone()).collect(),
        };
        let hulls = draft
            .values
            .iter()
            .zip(was_open)
            .filter(|(_, was_open)| *was_open)
            .filter_map(|(it, _)| it.hull());
        let narrower = lines(hulls.chain(narrower));
        reading.cautious =
            Some(reading.format() + &narrower).filter(|it| !narrower.is_empty() && is_usable(it));
        is_usable(&reading.format()).then_some(reading)
    }

    pub(crate) fn format(&self) -> String {
        self.guesses.iter().fold(self.stated.clone(), |text, guess| text + guess + "\n")
    }
}
