//! The lines to look at, each with its evidence.

use super::excerpt::LINE_LENGTH;
use crate::engine::diagnose::{Evidence, HotLine, Suspect};
use crate::render::{Document, capped, grouped};
use crate::syntax::SourceFile;
use crate::text::{Text, catalogue};

/// A line that is `known`, as from a sanitizer, is not shown again for a crash or a cause.
pub(super) fn describe(
    document: &mut Document,
    suspects: &[Suspect],
    source: &SourceFile,
    known: Option<usize>,
) {
    let is_news = |it: &&Suspect| {
        Some(it.line) != known || !matches!(it.evidence, Evidence::Crash | Evidence::Cause(_))
    };
    let suspects = Vec::from_iter(suspects.iter().filter(is_news));
    for alike in suspects
        .chunk_by(|one, other| mends_all(one).is_some() && mends_all(one) == mends_all(other))
    {
        let heading = match (alike, mends_all(alike[0])) {
            ([_, _, ..], Some(inputs)) => any_mends_all(inputs),
            _ => heading(evidence(alike[0])),
        };
        let line = |it: &&Suspect| {
            source_line(&source.name, it.line, source.line(it.line).unwrap_or_default())
        };
        document.paragraph(heading).listing(Vec::from_iter(alike.iter().map(line)).join("\n"));
    }
}

pub(super) fn source_line(file: &str, number: usize, text: &str) -> String {
    format!("{file}:{number}: {}", capped(text, 2 * LINE_LENGTH))
}

/// On how many inputs.
fn mends_all(suspect: &Suspect) -> Option<usize> {
    match suspect.evidence {
        Evidence::Edit(tally) if tally.is_perfect() => Some(tally.failing + tally.passing),
        _ => None,
    }
}

/// A sentence, without its full stop.
pub(super) fn evidence(suspect: &Suspect) -> Text {
    let line = suspect.line;
    match (&suspect.evidence, mends_all(suspect)) {
        (_, Some(inputs)) => edit_mends_all(line, inputs),
        (Evidence::Edit(it), _) if it.spoiled == 0 => edit_mends(line, it.mended, it.failing),
        (Evidence::Edit(it), _) => edit_spoils(line, it.mended, it.failing, it.spoiled, it.passing),
        (Evidence::Cause(id), _) => of_cause(line, id.0),
        (Evidence::Crash, _) => crashes(),
        (Evidence::Hot(hot), _) => hot_line(hot),
    }
}

fn hot_line(hot: &HotLine) -> Text {
    let size = |(name, value): &(Text, i64)| equals(name, grouped(value.unsigned_abs()));
    let input = match hot.sizes.is_empty() {
        true => on_this_input(),
        false => for_sizes(Text::join(hot.sizes.iter().take(3).map(size), ", ")),
    };
    let (line, times) = (hot.line, if hot.count == 1 { once() } else { times(grouped(hot.count)) });
    match (hot.percent, hot.is_whole) {
        (Some(percent), true) => is_slow(line, times, input, percent),
        (Some(percent), false) => is_slow_so_far(line, times, input, percent),
        (None, true) => ran(line, times, input),
        (None, false) => ran_so_far(line, times, input),
    }
}

catalogue! {
    heading(sentence) => "{sentence}:", "{sentence}.";
    edit_mends_all(line, inputs) =>
        "An edit of line {line} makes all {inputs} inputs pass",
        "{line}번째 줄을 고치면 실행해 본 입력 {inputs}개를 모두 통과합니다";
    any_mends_all(inputs) =>
        "An edit of any one of these lines makes all {inputs} inputs pass. The likeliest is first:",
        "아래 줄 중 하나만 고치면 실행해 본 입력 {inputs}개를 모두 통과합니다. 가능성이 높은 순서입니다.";
    edit_mends(line, mended, failing) =>
        "An edit of line {line} mends {mended} of {failing} failing inputs, and breaks no other",
        "{line}번째 줄을 고치면 틀리던 입력 {failing}개 중 {mended}개를 통과하고, 새로 틀리는 입력은 없습니다";
    edit_spoils(line, mended, failing, spoiled, passing) =>
        "An edit of line {line} mends {mended} of {failing} failing inputs, but breaks {spoiled} of {passing} others",
        "{line}번째 줄을 고치면 틀리던 입력 {failing}개 중 {mended}개를 통과하지만, 맞던 입력 {passing}개 중 {spoiled}개를 틀립니다";
    of_cause(line, id) => "The cause ({id}) is on line {line}", "원인({id})은 {line}번째 줄에 있습니다";
    crashes() => "It crashes on this line", "이 줄에서 오류가 납니다";
    equals(name, value) => "{name} = {value}", "{name} = {value}";
    on_this_input() => "on this input", "이 입력에서";
    for_sizes(sizes) => "for {sizes}", "{sizes}일 때";
    once() => "once", "1번";
    times(count) => "{count} times", "{count}번";
    ran(line, times, input) => "Line {line} ran {times} {input}", "{input} {line}번째 줄이 {times} 실행됩니다";
    ran_so_far(line, times, input) =>
        "Line {line} ran {times} {input}, before the run was stopped",
        "{input} 실행을 멈출 때까지 {line}번째 줄이 {times} 실행되었습니다";
    is_slow(line, times, input, percent) =>
        "Line {line} is slow in itself: it ran {times} {input}, and took {percent}% of the time",
        "{line}번째 줄 자체가 느립니다. {input} {times} 실행되면서 전체 시간의 {percent}%를 씁니다";
    is_slow_so_far(line, times, input, percent) =>
        "Line {line} is slow in itself: it ran {times} {input} before the run was stopped, and took {percent}% of the time",
        "{line}번째 줄 자체가 느립니다. {input} 실행을 멈출 때까지 {times} 실행되면서 전체 시간의 {percent}%를 썼습니다";
}
