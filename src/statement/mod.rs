//! From a problem's page to a plain format. Nothing here touches a file or a process.

mod page;

pub(crate) use self::page::Page;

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
    pub(crate) fn new(_page: &Page, samples: &[&str], _names: &[String]) -> Option<Self> {
        let draft = crate::format::infer(samples)?;
        let (layout, guesses) = draft.split_once("\n\n")?;
        let guesses = guesses.lines().map(String::from).collect();
        Some(Self { stated: format!("{layout}\n\n"), guesses, cautious: None, unread: Vec::new() })
    }

    pub(crate) fn format(&self) -> String {
        self.guesses.iter().fold(self.stated.clone(), |text, guess| text + guess + "\n")
    }
}
