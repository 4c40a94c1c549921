//! A problem's page, taken apart by its headings.

use crate::judges::OnlineJudge;

/// Each section is a list of lines: a paragraph, an item of a list, or a line of a listing.
///
/// Notation survives as text, however the page was copied: TeX stands between `$`, exponents and
/// indices are `10^{5}` and `a_{i}`, and what the page set as code stands between backquotes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    pub title: Option<String>,
    pub story: Vec<String>,
    /// A text with no heading is all taken for this.
    pub input: Vec<String>,
    pub constraints: Vec<String>,
    pub output: Vec<String>,
    pub notes: Vec<String>,
    pub samples: Vec<Sample>,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub judge: Option<OnlineJudge>,
    pub tolerance: Option<f64>,
    /// The words by which the page allows several answers.
    pub any_answer: Option<String>,
    /// The words by which it shows that the problem is interactive.
    pub interaction: Option<String>,
    /// Each number that a copy had flattened, and the power that it is read as.
    pub raised: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample {
    pub input: String,
    pub answer: Option<String>,
}

impl Page {
    pub(crate) fn read(text: &str) -> Self {
        Self { input: text.lines().map(String::from).collect(), ..Self::default() }
    }
}
