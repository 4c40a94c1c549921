//! A class's results for a spreadsheet.

use super::account::{Account, Standing};
use super::class::Class;
use crate::Lang;
use crate::render::{capped, printable, terminal};
use crate::text::Text;

const HEADER: [&str; 13] = [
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
    "report",
];
/// Well under what a cell can hold.
const LONGEST_CELL: usize = 8000;

/// It begins with a byte-order mark, without which Excel garbles Hangul.
pub(crate) fn csv(class: &Class, lang: Lang) -> String {
    let records = [HEADER.map(String::from)]
        .into_iter()
        .chain(class.rows().into_iter().map(|(account, group)| record(account, group, lang)));
    let lines = records.map(|record| record.map(|text| cell(&text)).join(",") + "\r\n");
    "\u{feff}".to_owned() + &lines.collect::<String>()
}

fn record(account: &Account, group: Option<usize>, lang: Lang) -> [String; HEADER.len()] {
    let (failure, worst, prose) =
        (account.failure.as_ref(), account.worst.as_ref(), &account.prose);
    let notes = account.notes.iter().chain(failure.into_iter().flat_map(|it| &it.doubts));
    let story =
        || anstream::adapter::strip_str(&terminal::render(&account.story(), lang, 78)).to_string();
    let needs_a_look = account.standing != Standing::Passed;
    [
        Some(account.program.clone()),
        account.verdict.map(String::from),
        group.map(|group| group.to_string()),
        account.verdict.map(|_| account.cases.to_string()),
        worst.map(|worst| format!("{:.3}", worst.seconds)),
        worst.map(|worst| format!("{:.1}", worst.megabytes)),
        needs_a_look.then(|| prose.remark.get(lang).into()),
        prose.suspects.first().map(usize::to_string),
        failure.map(|failure| failure.input.clone()),
        failure.and_then(|failure| failure.expected.clone()),
        failure.map(|failure| failure.actual.clone()),
        Some(Text::join(notes.cloned(), "\n").get(lang).into()),
        needs_a_look.then(story),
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
