//! A class's results for a spreadsheet.

use super::class::{Class, Row, Standing};
use super::{doubts, pass};
use crate::Lang;
use crate::engine::Finding;
use crate::render::{capped, printable};
use crate::text::Text;

const HEADER: [&str; 12] = [
    "program",
    "verdict",
    "group",
    "cases",
    "seconds",
    "megabytes",
    "remark",
    "line",
    "input",
    "expected",
    "actual",
    "notes",
];
/// Well under what a cell can hold.
const LONGEST_CELL: usize = 2000;

/// It begins with a byte-order mark, without which Excel garbles Hangul.
pub(crate) fn csv(class: &Class, lang: Lang) -> String {
    let rows = class.rows();
    let records =
        [HEADER.map(String::from)].into_iter().chain(rows.iter().map(|row| record(row, lang)));
    let lines = records.map(|record| record.map(|text| cell(&text)).join(",") + "\r\n");
    "\u{feff}".to_owned() + &lines.collect::<String>()
}

fn record(row: &Row, lang: Lang) -> [String; HEADER.len()] {
    let (report, failure) = (row.entry.outcome.as_ref().ok(), row.entry.failure());
    let passed = report.filter(|report| matches!(report.finding, Finding::Passed(_)));
    let trial = failure.map(|failure| &failure.trial);
    [
        Some(row.entry.program.clone()),
        report.map(|report| report.verdict().code().into()),
        row.group.map(|group| group.to_string()),
        report.map(|report| report.coverage.cases.to_string()),
        passed.map(|report| pass::seconds(&report.coverage)),
        passed.map(|report| pass::megabytes(&report.coverage)),
        (row.standing != Standing::Passed).then(|| row.remark().get(lang).into()),
        report.and_then(|report| report.suspect_lines().first().map(usize::to_string)),
        trial.map(|trial| trial.input.clone()),
        trial.and_then(|trial| trial.expected.clone()),
        trial.map(|trial| trial.run.output.clone()),
        Some(
            Text::join(
                row.entry.notes().into_iter().chain(failure.into_iter().flat_map(doubts::of)),
                "\n",
            )
            .get(lang)
            .into(),
        ),
    ]
    .map(Option::unwrap_or_default)
}

/// An apostrophe keeps a spreadsheet from taking text for a formula.
fn cell(text: &str) -> String {
    let text = Vec::from_iter(capped(text.trim(), LONGEST_CELL).lines().map(printable)).join("\n");
    let guard =
        if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    let text = format!("{guard}{text}");
    // Some locales split cells at semicolons.
    if text.contains([',', ';', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
