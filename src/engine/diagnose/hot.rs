//! The line in which a solution that is too slow spends its time.
//!
//! The failing input runs with a count of each line, until one time limit is used up. That shows a
//! line which is slow in itself. Scaled-down copies then share two more limits, to give a whole count.

use std::time::Duration;

use super::scaling::ScaledCopies;
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::parts::Solution;
use crate::run::Job;
use crate::syntax::{Code, ORDERS, RECORD};
use crate::text::Text;

/// A line that takes less of the time is not to blame for it.
const LEAST_SLOW_PERCENT: u64 = 40;

#[derive(Clone)]
pub(crate) struct HotLine {
    pub line: usize,
    pub count: u64,
    /// Of the time, if each run of it is slow.
    pub percent: Option<u64>,
    /// Whether the program came to its end.
    pub is_whole: bool,
    /// The quantities of the input that was measured.
    pub sizes: Vec<(Text, i64)>,
}

pub(super) fn find(lab: &Lab, code: &Code) -> Result<Option<HotLine>> {
    let Some(profiled) = lab.build(code.profiled().as_ref())? else { return Ok(None) };
    let (copies, limit) = (ScaledCopies::of(lab)?, lab.judge.limits.time);
    let sized = |hot: HotLine, values: Vec<i64>| {
        let names = copies.iter().flat_map(|it| &it.quantities).map(|it| it.name.clone());
        HotLine { sizes: names.zip(values).collect(), ..hot }
    };
    let first = profile(lab, code, &*profiled, &lab.failure.input, limit)?;
    let first = first.map(|hot| sized(hot, copies.iter().flat_map(ScaledCopies::values).collect()));
    let is_settled = first.as_ref().is_some_and(|hot| hot.is_whole || hot.percent.is_some());
    let Some(copies) = copies.as_ref().filter(|_| !is_settled) else { return Ok(first) };
    for step in (1..=3).take_while(|_| !lab.deadline.cuts()) {
        let scaled = |value: i64| match copies.are_small() {
            true => value * 2 / (2 + i64::from(step)),
            // A number such as 10^18 needs a root, where a count needs only a tenth.
            false => (value / 10i64.pow(step * value.ilog10().div_ceil(7))).max(value.min(32)),
        };
        let Some((input, values)) =
            copies.input(&Vec::from_iter(copies.values().into_iter().map(scaled)))?
        else {
            continue;
        };
        if let Some(hot) =
            profile(lab, code, &*profiled, &input, limit * 2 / 3)?.filter(|it| it.is_whole)
        {
            // In a small copy, the lines that read the input may outrun the slow ones.
            let outruns_reading = hot.count > 4 * input.len() as u64;
            let agrees = first.as_ref().is_none_or(|first| first.line == hot.line);
            return Ok(if agrees || outruns_reading { Some(sized(hot, values)) } else { first });
        }
    }
    Ok(first)
}

/// None if the run leaves no record within `time`, as when one line takes all of it.
fn profile(
    lab: &Lab,
    code: &Code,
    profiled: &dyn Solution,
    input: &str,
    time: Duration,
) -> Result<Option<HotLine>> {
    let judge = lab.judge.of(profiled).thorough().within_time(time);
    // It needs a moment to write its record, and a virtual machine has threads of its own.
    let orders = (time * 3 / 5).as_millis().to_string();
    let job = Job {
        files: vec![(ORDERS, orders.as_bytes())],
        collect: Some(RECORD),
        ..judge.job(input, None)
    };
    let trial = judge.run(&job)?;
    let record = trial.run.collected.as_deref().filter(|_| trial.passed()).unwrap_or_default();
    Ok(hottest(&String::from_utf8_lossy(record), |line| code.only_heads_a_loop(line)))
}

fn hottest(record: &str, only_heads_a_loop: impl Fn(usize) -> bool) -> Option<HotLine> {
    let numbers =
        |line: &str| Vec::from_iter(line.split(' ').filter_map(|it| it.parse::<u64>().ok()));
    let mut rows = record.lines().map(numbers);
    let [has_ended, time] = rows.next()?.try_into().ok()?;
    let rows = Vec::<[u64; 3]>::from_iter(rows.filter_map(|row| row.try_into().ok()));
    let hot = |&[line, count, _]: &[u64; 3], percent| HotLine {
        line: line as usize,
        count,
        percent,
        is_whole: has_ended == 1,
        sizes: Vec::new(),
    };
    let slowest = rows.iter().max_by_key(|[.., slow_time]| slow_time)?;
    let percent = (100 * slowest[2] / time.max(1)).min(99);
    if percent >= LEAST_SLOW_PERCENT {
        return Some(hot(slowest, Some(percent)));
    }
    // A loop's header runs once more than its body, but the work is in the body.
    let weight = |row: &&[u64; 3]| row[1] * if only_heads_a_loop(row[0] as usize) { 2 } else { 3 };
    let most = rows.iter().map(|row| weight(&row)).max()?;
    // A run that was stopped has some lines of its last round ahead of the others.
    rows.iter().find(|row| weight(row) + 3 >= most).map(|row| hot(row, None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_line_outranks_a_frequent_one_and_a_body_its_header() {
        let found =
            |record| hottest(record, |line| line == 3).map(|it| (it.line, it.count, it.percent));
        assert_eq!(found("1 1000\n2 5 100\n3 110 0\n4 100 0\n5 100 0"), Some((4, 100, None)));
        assert_eq!(found("1 1000\n2 5 800\n3 110 0\n4 100 0"), Some((2, 5, Some(80))));
        assert_eq!(found("1 1000\n3 110 0\n4 10 0"), Some((3, 110, None)));
        assert_eq!(found(""), None);
    }
}
