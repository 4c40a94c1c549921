//! A pass as a document: what was covered, and what was not.

use super::caveats::{Caveat, TWIN_DIFFERS};
use super::excerpt::error_tail;
use super::failure::show_input;
use super::{diagnosis, twins, words};
use crate::engine::Sanitizers;
use crate::engine::{Coverage, LeftOut, Pass, Stage, Tally};
use crate::render::{Document, grouped};
use crate::run::MEGABYTE;
use crate::run::crash;
use crate::text::Text;

pub(super) fn describe(
    document: &mut Document,
    pass: &Pass,
    coverage: &Coverage,
    caveats: &[Caveat],
    cut_short: Option<Text>,
) {
    let is_shown = |tally: &&Tally| tally.passed + tally.left() + unmade(tally) > 0;
    let stages = coverage.tallies.iter().filter(is_shown).map(|tally| stage(tally, coverage));
    let compared = (pass.can_grade || coverage.compared > 0)
        .then(|| words::compared(grouped(coverage.compared), grouped(coverage.largest_compared)));
    let measured = [
        words::worst_time(seconds(coverage), pass.limits.time.as_secs_f64()),
        words::worst_memory(megabytes(coverage), pass.limits.megabytes()),
    ];
    let sanitizers = match pass.sanitizers {
        Sanitizers::Quiet(inputs) => Some(words::sanitizers_quiet(inputs)),
        Sanitizers::Stopped(quiet) => Some(words::sanitizers_stopped(quiet + 1)),
        Sanitizers::Unavailable => Some(words::sanitizers_unavailable()),
        Sanitizers::NotApplicable | Sanitizers::Alarmed { .. } => None,
    };
    let tried = Some(&pass.twins.tried).filter(|it| !it.is_empty());
    let tried = tried.map(|all| twins::tried(Text::join(all.clone(), "; ")));
    document.list(
        stages
            .chain(compared)
            .chain(unanswered(coverage))
            .chain(measured)
            .chain(sanitizers)
            .chain(tried)
            .chain(cut_short),
    );

    for (count, (input, errors)) in by_the_reference(coverage) {
        document.paragraph(Text::join([count, words::the_smallest()], " "));
        show_input(document, input);
        if let Some(said) = last_words(errors) {
            document.paragraph(said);
        }
    }
    let mut hints = pass.twins.hints.iter();
    for (at, caveat) in caveats.iter().enumerate() {
        caveat.full.add_to(document);
        if let Some(hint) = (caveat.id == TWIN_DIFFERS).then(|| hints.next()).flatten() {
            twins::describe_hint(document, hint);
        }
        if let (0, Sanitizers::Alarmed { alarm, .. }) = (at, &pass.sanitizers) {
            document.paragraph(words::on_this_input());
            show_input(document, &alarm.input);
            diagnosis::describe_alarm(document, alarm);
        }
    }
    let is_guessed = caveats.iter().any(|caveat| caveat.id.starts_with("guessed-"));
    let is_proof = pass.exhaustive
        && !is_guessed
        && pass.can_grade
        && coverage.skipped() == coverage.refused.count;
    document.paragraph(if is_proof { words::every_input() } else { words::no_proof() });
}

/// Each kind of input that was left out, with its reason.
pub(super) fn left_out(coverage: &Coverage) -> Vec<Text> {
    let cut_short = coverage.tallies.iter().filter(|tally| tally.left() + unmade(tally) > 0);
    let skipped = by_the_reference(coverage)
        .map(|(count, (_, errors))| Text::join([count].into_iter().chain(last_words(errors)), " "));
    cut_short
        .map(|tally| stage(tally, coverage))
        .chain(unanswered(coverage))
        .chain(skipped)
        .collect()
}

fn unanswered(coverage: &Coverage) -> Option<Text> {
    (coverage.unanswered > 0).then(|| words::unanswered(grouped(coverage.unanswered)))
}

fn by_the_reference(coverage: &Coverage) -> impl Iterator<Item = (Text, &(String, String))> {
    let count = |left_out: &LeftOut| grouped(left_out.count);
    let (refused, crashed) = (&coverage.refused, &coverage.crashed);
    [(words::turned_down(count(refused)), refused), (words::crashed_on(count(crashed)), crashed)]
        .into_iter()
        .filter_map(|(text, left_out)| Some((text, left_out.smallest.as_ref()?)))
}

fn last_words(errors: &str) -> Option<Text> {
    let tail = error_tail(errors);
    crash::reason(&tail).or(tail.lines().next_back()).map(words::reference_said)
}

/// Elsewhere, a draw that comes to nothing is one of thousands.
fn unmade(tally: &Tally) -> u64 {
    if tally.stage == Stage::Limits { tally.not_made } else { 0 }
}

fn stage(tally: &Tally, coverage: &Coverage) -> Text {
    let what = match tally.stage {
        Stage::Given => words::given(),
        Stage::Kept => words::kept(),
        Stage::Samples => words::samples(),
        Stage::Tests => words::tests(),
        Stage::Small => words::small(),
        Stage::Opening => words::opening(),
        Stage::Aimed => words::aimed(),
        Stage::Random => words::random(),
        Stage::Variations => words::variations(),
        Stage::Limits => words::at_limits(),
    };
    let mut text = words::tried(what, grouped(tally.passed));
    if unmade(tally) > 0 {
        text = words::not_made(text, grouped(unmade(tally)));
    }
    match tally.left() {
        0 => text,
        left if coverage.ran_out_of_time => {
            words::tried_some(text, grouped(left), words::for_time())
        }
        left => words::tried_some(text, grouped(left), words::for_cases()),
    }
}

pub(super) fn seconds(coverage: &Coverage) -> String {
    format!("{:.3}", coverage.worst.time.as_secs_f64())
}

pub(super) fn megabytes(coverage: &Coverage) -> String {
    format!("{:.1}", coverage.worst.memory as f64 / MEGABYTE as f64)
}
