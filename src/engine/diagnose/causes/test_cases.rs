//! Something is left over from one test case to the next; and the faults that look like that.

use std::collections::HashSet;

use super::misprint::{OUTPUT_FORMAT, spacing};
use super::reading::{INPUT_READING, passes_as};
use super::{Cause, CauseId, Lab, Result};
use crate::engine::parts::Answer;
use crate::engine::trial::Trial;
use crate::engine::verdict::Verdict;
use crate::text::catalogue;

pub(in crate::engine) const STATE_BETWEEN_CASES: CauseId = CauseId("state-between-cases");
const MOST_CASES: usize = 4;
const MOST_LINES: usize = 40;

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let failure = lab.failure;
    let (Some((count @ 2..=MOST_CASES, lines)), Some(expected)) =
        (body(&failure.input), &failure.expected)
    else {
        return Ok(None);
    };
    if lab.is_a_function() || lines.len() > MOST_LINES || !has_independent_cases(lab)? {
        return Ok(None);
    }
    let Some(cases) = split(lab, count, &lines, expected)? else { return Ok(None) };
    let mut outputs = String::new();
    for case in &cases {
        match lab.judge.try_input(&input_of(1, case))? {
            Some(trial) if trial.is_right() => outputs += &trial.run.output,
            _ => return Ok(None),
        }
    }

    let printed = &failure.run.output;
    Ok(if answers(printed) == answers(&outputs) || outputs == *printed {
        // It prints what it does alone, so only what stands between the answers can be wrong.
        (answers(printed).len() != answers(expected).len())
            .then(|| OUTPUT_FORMAT.shown_by(spacing(), None))
    } else if leaves_input_unread(lab, &cases)? {
        Some(INPUT_READING.shown_by(unread_part(), None))
    } else {
        // One that stops after a test case has no state to blame.
        let answers_all = printed.trim_ascii().lines().count() >= count
            || answers(printed).len() >= answers(expected).len();
        (answers_all || failure.verdict == Verdict::RuntimeError)
            .then(|| STATE_BETWEEN_CASES.shown_by(left_over(), None))
    })
}

/// Whether the first number counts test cases: then two inputs in a row have their two answers.
fn has_independent_cases(lab: &Lab) -> Result<bool> {
    const PAIRS: usize = 4;
    let known = lab
        .witnesses
        .drawn
        .iter()
        .filter_map(|trial| Some((body(&trial.input)?, trial.expected.as_ref()?)));
    let known = Vec::from_iter(known.filter(|((count, _), _)| *count > 0).take(2 * PAIRS));
    for [one, other] in known.as_chunks().0 {
        for [((count, lines), answer), ((more, later), rest)] in [[one, other], [other, one]] {
            let joined =
                lab.judge.answer(&input_of(count + more, &[&lines[..], later].concat()))?;
            if !matches!(joined, Answer::Output(joined) if answers(&joined) == [answers(answer), answers(rest)].concat())
            {
                return Ok(false);
            }
        }
    }
    Ok(known.len() == 2 * PAIRS)
}

/// The one way to cut `lines` into `count` valid test cases whose answers make up `expected`.
fn split<'l>(
    lab: &Lab,
    count: usize,
    lines: &'l [&'l str],
    expected: &str,
) -> Result<Option<Vec<&'l [&'l str]>>> {
    if count == 1 {
        return Ok(Some(vec![lines]));
    }
    let mut splits = Vec::new();
    for (first, rest) in (1..lines.len()).map(|cut| lines.split_at(cut)) {
        if let Some(answer) = answer_if_valid(lab, 1, first)?
            && let Some(others) = answer_if_valid(lab, count - 1, rest)?
            && [answers(&answer), answers(&others)].concat() == answers(expected)
            && let Some(later) = split(lab, count - 1, rest, &others)?
        {
            splits.push([vec![first], later].concat());
        }
    }
    Ok(splits.pop().filter(|_| splits.is_empty()))
}

fn answer_if_valid(lab: &Lab, count: usize, lines: &[&str]) -> Result<Option<String>> {
    let input = input_of(count, lines);
    for source in &lab.plan.problem.sources {
        if source.take_apart(&input)?.is_none() && source.take_apart(&lab.failure.input)?.is_some()
        {
            return Ok(None);
        }
    }
    Ok(match lab.judge.answer(&input)? {
        Answer::Output(answer) if !lab.deadline.cuts() => Some(answer),
        _ => None,
    })
}

/// Whether all is well once the end of one test case is left out, which it then never read.
fn leaves_input_unread(lab: &Lab, cases: &[&[&str]]) -> Result<bool> {
    for (number, case) in cases[..cases.len() - 1].iter().enumerate() {
        let text = case.join("\n");
        let alone = Trial {
            input: input_of(1, case),
            expected: answer_if_valid(lab, 1, case)?,
            ..lab.failure.clone()
        };
        for (cut, _) in text.rmatch_indices([' ', '\n']) {
            let (read, unread) = text.split_at(cut);
            let lines =
                [cases[..number].concat(), vec![read], cases[number + 1..].concat()].concat();
            let garbled = |digit: &str| {
                read.to_owned() + &unread.replace(|next: char| !next.is_whitespace(), digit)
            };
            if passes_as(lab.judge, lab.failure, &input_of(cases.len(), &lines))?
                && passes_as(lab.judge, &alone, &input_of(1, &[&garbled("7")]))?
                && passes_as(lab.judge, &alone, &input_of(1, &[&garbled("0")]))?
                && stays_in_step(lab, read, &alone)?
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether it answers all sorts of test cases rightly behind the part of one that it has `read`.
/// If it did read on, it would take their values for others, and be right only by luck.
fn stays_in_step(lab: &Lab, read: &str, alone: &Trial) -> Result<bool> {
    const FOLLOWERS: usize = 8;
    let mut seen = HashSet::new();
    let followers = lab
        .witnesses
        .drawn
        .iter()
        .filter_map(|trial| Some((body(&trial.input)?, trial.expected.as_ref()?, trial)));
    let followers = followers.filter(|(_, answer, trial)| trial.passed() && seen.insert(*answer));
    let followers = Vec::from_iter(followers.take(FOLLOWERS));
    for ((count, lines), answer, _) in &followers {
        let joined =
            lab.judge.try_ungraded(&input_of(1 + count, &[&[read], &lines[..]].concat()))?;
        let right =
            [answers(alone.expected.as_deref().unwrap_or_default()), answers(answer)].concat();
        if !joined.passed() || answers(&joined.run.output) != right {
            return Ok(false);
        }
    }
    Ok(followers.len() >= 2)
}

/// The number that stands alone on the first line, and the other lines.
fn body(input: &str) -> Option<(usize, Vec<&str>)> {
    let mut lines = input.lines();
    Some((lines.next()?.trim_ascii().parse().ok()?, lines.collect()))
}

fn input_of(count: usize, lines: &[&str]) -> String {
    format!("{count}\n{}\n", lines.join("\n"))
}

/// An output's tokens, without the test cases' numbers in `Case #2:` or `#2`.
fn answers(output: &str) -> Vec<&str> {
    let is_label = |token: &&str| {
        let number = token.trim_start_matches('#').trim_end_matches(':');
        number.len() < token.len() && number.parse::<u32>().is_ok()
    };
    output.split_ascii_whitespace().filter(|token| !is_label(token)).collect()
}

catalogue! {
    left_over() =>
        "Each of these test cases passes alone, so something is left over from the one before. \
         Reset every variable and array for each test case.",
        "테스트 케이스를 하나씩 따로 실행하면 모두 맞습니다. 앞 케이스의 값이 남아 있는 것이므로, \
         케이스마다 모든 변수와 배열을 초기화하세요.";
    unread_part() =>
        "The end of a test case is left unread, and is then taken for the next one. Read all of it \
         before a `break` or a `continue`.",
        "테스트 케이스를 끝까지 읽지 않아서, 남은 부분을 다음 케이스로 읽습니다. `break`나 \
         `continue` 전에 모두 읽으세요.";
}
