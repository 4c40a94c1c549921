//! A pass as a document: what was covered, and what was not.

use super::excerpt::{LINE_LENGTH, error_tail};
use super::failure::show_input;
use super::{diagnosis, words};
use crate::engine::diagnose::Sanitizers;
use crate::engine::{Coverage, ENOUGH_DISTINCT, Pass, Stage, Tally};
use crate::render::{Document, capped, grouped};
use crate::run::MEGABYTE;
use crate::text::Text;

pub(super) fn describe(document: &mut Document, pass: &Pass, coverage: &Coverage) {
    let stages = coverage.tallies.iter().filter(|tally| tally.passed + tally.left() > 0).map(stage);
    let measured = [
        words::worst_time(seconds(coverage), pass.limits.time.as_secs_f64()),
        words::worst_memory(megabytes(coverage), pass.limits.megabytes()),
    ];
    let compared = match (coverage.unanswered, pass.has_reference) {
        (_, false) => None,
        (0, _) => {
            Some(words::compared(grouped(coverage.compared), grouped(coverage.largest_compared)))
        }
        (unanswered, _) => Some(words::compared_some(
            grouped(coverage.compared),
            grouped(coverage.largest_compared),
            grouped(unanswered),
        )),
    };
    let sanitizers = match pass.sanitizers {
        Sanitizers::Quiet(inputs) => Some(words::sanitizers_quiet(inputs)),
        Sanitizers::Stopped(quiet) => Some(words::sanitizers_stopped(quiet + 1)),
        Sanitizers::Unavailable => Some(words::sanitizers_unavailable()),
        Sanitizers::NotApplicable | Sanitizers::Alarmed(_) => None,
    };
    document.list(stages.chain(compared).chain(measured).chain(sanitizers));

    if let Some((input, errors)) = &coverage.smallest_refused {
        document.paragraph(words::turned_down(grouped(coverage.refused)));
        show_input(document, input);
        if let Some(reason) = error_tail(errors).lines().next_back() {
            document.paragraph(words::reference_said(reason));
        }
    }
    for caveat in caveats(pass, coverage) {
        document.callout(caveat);
    }
    if let Sanitizers::Alarmed(alarm) = &pass.sanitizers {
        document.callout(words::warning());
        show_input(document, &alarm.input);
        diagnosis::describe_alarm(document, alarm);
    }
    document.paragraph(match pass.exhaustive && pass.has_reference {
        true => words::every_input(),
        false => words::no_proof(),
    });
}

/// What makes a pass worth less than it looks.
pub(super) fn caveats(pass: &Pass, coverage: &Coverage) -> Vec<Text> {
    let distinct = coverage.distinct.len();
    let repeats_itself = distinct < ENOUGH_DISTINCT
        && coverage.cases - coverage.refused > 10 * ENOUGH_DISTINCT as u64;
    let heap = |bytes| words::judge_heap(bytes / MEGABYTE, pass.limits.megabytes());
    [
        (!pass.has_reference).then(words::no_reference),
        (coverage.excused > 0).then(|| words::excused(grouped(coverage.excused))),
        (repeats_itself && !pass.exhaustive).then(|| words::few_distinct(distinct)),
        pass.with_judge_heap.map(heap),
        (coverage.decimal_for_integer()).map(|[printed, right]| {
            words::decimal_for_integer(capped(printed, LINE_LENGTH / 2), right)
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn stage(tally: &Tally) -> Text {
    let what = match tally.stage {
        Stage::Given => words::given(),
        Stage::Samples => words::samples(),
        Stage::Small => words::small(),
        Stage::Aimed => words::aimed(),
        Stage::Random => words::random(),
        Stage::Variations => words::variations(),
        Stage::Limits => words::at_limits(),
    };
    match tally.left() {
        0 => words::tried(what, grouped(tally.passed)),
        left => words::tried_some(what, grouped(tally.passed), grouped(left)),
    }
}

pub(super) fn seconds(coverage: &Coverage) -> String {
    format!("{:.3}", coverage.worst.time.as_secs_f64())
}

pub(super) fn megabytes(coverage: &Coverage) -> String {
    format!("{:.1}", coverage.worst.memory as f64 / MEGABYTE as f64)
}
