//! What stands around a statement: the title, the limits and the judge.

use super::{Page, start};
use crate::judges::OnlineJudge;

/// In lower case, and without blanks.
const TIME: &[&str] = &["timelimit", "시간제한", "제한시간", "時間制限", "테스트케이스를합쳐서"];
const MEMORY: &[&str] = &["memorylimit", "메모리제한", "제한메모리", "メモリ制限", "메모리합쳐서"];

const SECONDS: &[(&str, f64)] =
    &[("ms", 1e-3), ("millisec", 1e-3), ("ミリ秒", 1e-3), ("s", 1.0), ("초", 1.0), ("秒", 1.0)];
const MEGABYTES: &[(&str, f64)] = &[
    ("mb", 1.0),
    ("mib", 1.0),
    ("megabyte", 1.0),
    ("mebibyte", 1.0),
    ("gb", 1024.0),
    ("gib", 1024.0),
    ("gigabyte", 1024.0),
    ("kb", 1.0 / 1024.0),
    ("kib", 1.0 / 1024.0),
];

/// What gives a judge away, surest first: one judge's page may well name another as its source.
const JUDGES: &[(OnlineJudge, &[&str])] = &[
    (OnlineJudge::BAEKJOON, &["Baekjoon Online Judge", "acmicpc.net/problem/", "맞힌 사람"]),
    (OnlineJudge::CODEFORCES, &["time limit per test", "input-specification", "Codeforces (c)"]),
    (OnlineJudge::ATCODER, &["AtCoder Inc", "atcoder.jp/contests/", "実行時間制限"]),
    (OnlineJudge::KATTIS, &["kattis.com", "CPU Time limit", "Kattis, Kattis"]),
    (OnlineJudge::CODEFORCES, &["codeforces.com/contest/", "codeforces.com/problemset/"]),
    (OnlineJudge::ATCODER, &["from Standard Input in the following format", "形式で標準入力から"]),
];

/// What sites put behind a title.
const LABELS: &[&str] = &[
    "성공",
    "실패",
    "다국어",
    "스페셜 저지",
    "서브태스크",
    "인터랙티브",
    "언어 제한",
    "출처",
    "분류",
    "한국어",
    "Editorial",
    "解説",
];

pub(super) fn read(page: &mut Page, head: &[String], rest: &[String], text: &str) {
    let lines = [head, rest, &page.constraints, &page.notes].into_iter().flatten();
    let lines: Vec<String> = lines.map(|line| squeezed(line)).collect();
    page.seconds = limit(&lines, TIME, SECONDS);
    page.megabytes = limit(&lines, MEMORY, MEGABYTES).map(|size| size.ceil() as u64);
    let judge = JUDGES.iter().find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)));
    page.judge = judge.map(|(judge, _)| *judge);
    if page.title.is_none() {
        let limits = lines[..head.len()].iter().position(|line| names_limit(line));
        let mut titles = head[..limits.unwrap_or(0)].iter().rev().take(4).map(|line| title(line));
        page.title = titles.find_map(|title| title);
    }
}

/// `line` without its labels, if that leaves a name.
pub(super) fn title(line: &str) -> Option<String> {
    let mut line = Some(line.trim()).filter(|line| line.len() < 300)?;
    while let Some(shorter) = LABELS.iter().find_map(|label| line.strip_suffix(label)) {
        line = shorter.trim_end();
    }
    line.contains(char::is_alphanumeric).then(|| line.to_owned())
}

/// How many of `lines` come before a story that has no heading.
pub(super) fn length(lines: &[String]) -> usize {
    let is_header = |line: &String| {
        let short = squeezed(line);
        let is_value = [SECONDS, MEGABYTES].iter().any(|units| quantity(&short, units).is_some());
        let stream = short.trim_start_matches("input").trim_start_matches("output");
        names_limit(&short)
            || (is_value && line.len() < 60)
            || stream.is_empty()
            || is_stream(stream)
    };
    let has_value = |at: usize| {
        let near: Vec<String> = lines[at..].iter().take(2).map(|line| squeezed(line)).collect();
        names_limit(&near[0]) && limit(&near, TIME, SECONDS).is_some()
    };
    let first = (0..lines.len()).find(|&at| lines[at].len() < 200 && has_value(at));
    first.map_or(0, |at| at + lines[at..].iter().take_while(|line| is_header(line)).count())
}

/// Whether `line` says where the input or the output goes. The "input" above it is no heading.
pub(super) fn is_stream(line: &str) -> bool {
    const STREAMS: [&str; 6] =
        ["standardinput", "standardoutput", "stdin", "stdout", "input.txt", "output.txt"];
    line.len() < 20 && STREAMS.contains(&squeezed(line).as_str())
}

fn squeezed(line: &str) -> String {
    start(line, 300).to_ascii_lowercase().replace([' ', '$', ','], "")
}

fn names_limit(line: &str) -> bool {
    TIME.iter().chain(MEMORY).any(|label| line.contains(label))
}

/// The first quantity behind a label, or in the line below as in a table.
fn limit(lines: &[String], labels: &[&str], units: &[(&str, f64)]) -> Option<f64> {
    lines.iter().enumerate().find_map(|(at, line)| {
        let (_, behind) = labels.iter().find_map(|label| line.split_once(label))?;
        quantity(behind, units).or_else(|| quantity(lines.get(at + 1)?, units))
    })
}

fn quantity(mut text: &str, units: &[(&str, f64)]) -> Option<f64> {
    loop {
        text = &text[text.find(|letter: char| letter.is_ascii_digit())?..];
        let unit = text.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        if let Some((_, scale)) = units.iter().find(|(name, _)| unit.starts_with(name)) {
            let number: f64 = text[..text.len() - unit.len()].parse().ok()?;
            return Some(number * scale).filter(|size| (1e-3..1e6).contains(size));
        }
        text = unit;
    }
}
