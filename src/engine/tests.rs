//! Search and shrinking together, on fakes.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::fake::{ARRAY, Drawing, Fake, numbers};
use super::*;
use crate::run::{Ending, Job};
use crate::text::Text;

type Printed = std::result::Result<i64, Ending>;

fn largest(values: &[i64]) -> i64 {
    *values[1..].iter().max().unwrap()
}

fn right(values: &[i64]) -> Answer {
    Answer::Output(largest(values).to_string())
}

fn options(cases: Option<u64>, jobs: usize) -> Options {
    Options { budget: Budget { cases, time: None }, jobs, ..Options::default() }
}

fn judge(
    problem: &Problem,
    options: &Options,
    solution: impl Fn(&[i64], &Job) -> Printed + Sync,
) -> Report {
    check(problem, &Fake(solution), options, &|_| {}).ok().unwrap()
}

fn failing_input(report: &Report) -> Vec<i64> {
    numbers(&report.failure().unwrap().trial.input)
}

#[test]
fn the_first_failure_is_found_and_shrunk_whatever_the_jobs() {
    let reports = [1, 7].map(|jobs| {
        judge(&ARRAY.problem(right), &options(None, jobs), |a, _| Ok(largest(a).max(0)))
    });
    assert_eq!(reports.each_ref().map(failing_input), [[1, -1]; 2]);
    assert_eq!(reports[0].coverage.cases, reports[1].coverage.cases);
    assert_eq!(reports[0].failure().unwrap().provenance, Provenance::Shrunk);
}

#[test]
fn exactly_the_cases_asked_for_run_with_the_samples_first() {
    let sample = Sample {
        name: "1".into(),
        input: "1 77".into(),
        answer: Some("77".into()),
        origin: SampleOrigin::Statement,
    };
    let problem = Problem { samples: vec![sample], ..ARRAY.problem(right) };
    for cases in [1, 10, 2_000] {
        let (runs, samples) = (AtomicU64::new(0), AtomicU64::new(0));
        let report = judge(&problem, &options(Some(cases), 3), |a, _| {
            runs.fetch_add(1, Relaxed);
            samples.fetch_add((a[1] == 77).into(), Relaxed);
            Ok(largest(a))
        });
        assert_eq!(
            [report.coverage.cases, runs.into_inner(), samples.into_inner()],
            [cases, cases, 1]
        );
    }
}

#[test]
fn one_crash_does_not_stand_in_for_another() {
    let report = judge(&ARRAY.problem(right), &options(None, 1), |a, _| match a[0] {
        1 => Err(Ending::Signalled(8)),
        5.. => Err(Ending::Signalled(11)),
        _ => Ok(largest(a)),
    });
    assert_eq!(failing_input(&report), [5, 0, 0, 0, 0, 0]);
}

#[test]
fn a_wrong_answer_outranks_two_time_outs_but_is_not_sought_after_a_third() {
    let verdict = |time_outs: u64| {
        let slow = Mutex::new(HashSet::new());
        let report = judge(&ARRAY.problem(right), &options(None, 1), |a, _| {
            let mut slow = slow.lock().unwrap();
            if (slow.len() as u64) < time_outs {
                slow.insert(a.to_vec());
            }
            if slow.contains(a) { Err(Ending::OverLimit) } else { Ok(largest(a).max(0)) }
        });
        report.verdict()
    };
    assert_eq!([2, 3].map(verdict), [Verdict::WrongAnswer, Verdict::TimeLimit]);
}

#[test]
fn a_reference_that_often_crashes_gives_no_verdict_unless_the_inputs_are_guesses() {
    let often = |a: &[i64]| if a[0] % 2 == 0 { Answer::Crashed("oops".into()) } else { right(a) };
    let seldom = |a: &[i64]| if a[0] == 7 { Answer::Crashed("oops".into()) } else { right(a) };
    let verdict = |problem: Problem, least| {
        let solution = Fake(|a: &[i64], _: &Job| Ok(largest(a).max(least)));
        check(&problem, &solution, &options(None, 2), &|_| {}).ok().map(|report| report.verdict())
    };
    assert_eq!(verdict(ARRAY.problem(often), -99), None);
    assert_eq!(verdict(ARRAY.problem(often), 0), Some(Verdict::WrongAnswer));
    assert_eq!(verdict(ARRAY.problem(seldom), -99), Some(Verdict::Accepted));
    assert_eq!(
        verdict(Problem { is_exact: false, ..ARRAY.problem(often) }, -99),
        Some(Verdict::Accepted)
    );
}

#[test]
fn what_the_reference_turns_down_or_cannot_answer_is_not_compared() {
    let problem = ARRAY.problem(|a| match a[0] {
        3 => Answer::Refused("no".into()),
        10.. => Answer::TooHeavy,
        _ => right(a),
    });
    let report = judge(&problem, &options(None, 2), |a, _| match a[0] {
        3 => Err(Ending::Exited(1)),
        _ => Ok(largest(a) + a[0] / 10),
    });
    let coverage = &report.coverage;
    assert_eq!((report.verdict(), coverage.largest_compared), (Verdict::Accepted, 10));
    assert!(coverage.refused.count > 0 && coverage.unanswered > 0);
    assert_eq!(coverage.compared + coverage.skipped(), coverage.cases);

    let crash = judge(&problem, &options(None, 2), |a, _| {
        if a[0] > 20 { Err(Ending::Exited(1)) } else { Ok(largest(a)) }
    });
    assert_eq!((failing_input(&crash)[0], &crash.failure().unwrap().trial.expected), (21, &None));
}

#[test]
fn a_reference_that_never_answers_gives_no_verdict() {
    for reference in [
        |_: &[i64]| Answer::TooHeavy,
        |_: &[i64]| Answer::Refused(String::new()),
        |_: &[i64]| Answer::Output("\n".into()),
    ] {
        let outcome = check(
            &ARRAY.problem(reference),
            &Fake(|_: &[i64], _: &Job| Ok(0)),
            &options(None, 2),
            &|_| {},
        );
        assert!(matches!(outcome, Err(Error::Part(error)) if error.part == Part::Reference));
    }
}

#[test]
fn a_failure_must_stand_in_a_new_process_and_a_time_out_must_repeat() {
    let problem = ARRAY.problem(right);
    let only_when_served =
        judge(&problem, &options(None, 2), |a, job| Ok(largest(a) + i64::from(!job.fresh)));
    let runs = AtomicU64::new(0);
    let once = judge(&problem, &options(None, 1), |a, _| match runs.fetch_add(1, Relaxed) {
        5 => Err(Ending::OverLimit),
        _ => Ok(largest(a)),
    });
    assert_eq!([only_when_served.verdict(), once.verdict()], [Verdict::Accepted; 2]);
}

#[test]
fn a_number_in_the_sources_is_tried() {
    let wide = fake::Drawing(|draw| (0..2).for_each(|site| _ = draw(site, 0, 1_000_000_000)));
    let problem = Problem { constants: vec![123_456], ..wide.problem(right) };
    let report = judge(&problem, &options(None, 2), |a, _| Ok(a[1] + i64::from(a[1] == 123_457)));
    assert_eq!(failing_input(&report), [0, 123_457]);
}

#[test]
fn a_step_that_the_clock_ends_is_named() {
    let clock = clock::Clock::default();
    assert!(!clock.start(Step::Fix).cuts() && clock.start(Step::Diagnosis).share(0, 1).cuts());
    assert_eq!(clock.cut_short(), [Step::Diagnosis]);
}

/// The samples have shown no value below 5.
struct FromFive;

impl Validator for FromFive {
    fn name(&self) -> Text {
        Text::default()
    }

    fn check(&self, input: &str) -> Result<Option<Text>> {
        Ok(numbers(input)[1..].iter().any(|&value| value < 5).then(Text::default))
    }
}

fn guessed(unread: &[&str]) -> Problem {
    let mut problem = ARRAY.problem(right);
    let narrow = Drawing(|draw| (0..draw(0, 1, 30)).for_each(|_| _ = draw(1, 5, 15)));
    problem.sources.push(Box::new(narrow));
    problem.guesswork = Some(Guesswork {
        source: 0,
        guesses: vec!["-15 <= A".into()],
        unread: unread.iter().map(|&it| it.into()).collect(),
        cautious: Some(Cautious { source: 1, validator: Arc::new(FromFive) }),
    });
    let (name, input) = ("1".into(), "2 7 9".into());
    problem.samples.push(Sample { name, input, answer: None, origin: SampleOrigin::Statement });
    problem
}

#[test]
fn a_failure_that_rests_on_no_guess_is_preferred_and_shrinks_to_no_other() {
    let found = |unread: &[&str], is_wrong: fn(&[i64]) -> bool| {
        let solution = |a: &[i64], _: &Job| Ok(largest(a) + i64::from(is_wrong(a)));
        let report = judge(&guessed(unread), &options(None, 2), solution);
        let Reservations { unread, guesses, .. } = &report.failure().unwrap().reservations;
        (failing_input(&report), guesses.len(), unread.len())
    };
    assert_eq!(found(&["Odd."], |a| a[0] > 2), (vec![3, 5, 5, 5], 0, 1));
    assert_eq!(found(&["Odd."], |a| largest(a) < 0), (vec![1, -1], 1, 1));
    assert_eq!(found(&["Odd."], |a| a == [2, 7, 9]), (vec![2, 7, 9], 0, 0));
    assert_eq!(found(&[], |_| true), (vec![1, 5], 0, 0));
}

#[test]
fn a_pass_takes_no_input_from_the_cautious_source() {
    let cases = |problem| judge(&problem, &options(None, 2), |a, _| Ok(largest(a))).coverage.cases;
    let mut wide_alone = Problem { guesswork: None, ..guessed(&[]) };
    wide_alone.sources.pop();
    assert_eq!(cases(guessed(&[])), cases(wide_alone));
}
