//! How the time grows, measured on scaled-down copies of the failing input.

use std::time::Duration;

use super::{Cause, CauseId, Lab, Result};
use crate::engine::diagnose::scaling::ScaledCopies;
use crate::render::grouped;
use crate::text::{Text, catalogue};

const COMPLEXITY: CauseId = CauseId("complexity");
/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(160);

struct Growth {
    /// The quantities that the time follows, by their numbers, each with its power; or with none,
    /// if the time is exponential in it.
    factors: Vec<(usize, Option<u32>)>,
    /// With each of them at its limit.
    seconds: f64,
}

/// Times copies of the failing input.
struct Timer<'a> {
    lab: &'a Lab<'a>,
    copies: ScaledCopies<'a>,
    start_up: Duration,
}

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let Some(copies) = ScaledCopies::of(lab)? else { return Ok(None) };
    let mut timer = Timer { lab, copies, start_up: Duration::ZERO };
    Ok(timer.growth()?.map(|growth| COMPLEXITY.shown_by(timer.describe(&growth), None)))
}

impl Timer<'_> {
    fn growth(&mut self) -> Result<Option<Growth>> {
        let values = self.copies.values();
        // The least values may make no input together.
        self.start_up = self.time(&vec![0; values.len()])?.unwrap_or_default();

        let growth = if self.copies.are_small() {
            self.exponential(&values)?
        } else {
            self.polynomial(&values)?
        };
        // Unless it foretells a time-out, it is not the cause of one.
        Ok(growth.filter(|growth| growth.seconds > self.lab.judge.limits.time.as_secs_f64()))
    }

    fn describe(&self, Growth { factors, seconds }: &Growth) -> Text {
        let term = |number: usize, power: Option<u32>| {
            Text::build(|lang| {
                let name = self.copies.quantities[number].name.get(lang);
                let base = if name.contains(' ') { format!("({name})") } else { name.into() };
                base + ["", "", "²", "³"][power.unwrap_or(0) as usize]
            })
        };
        let limit = |number: usize| grouped(self.copies.quantities[number].limit as u64);
        let terms = Text::join(factors.iter().map(|&(number, power)| term(number, power)), " × ");
        let limits = Text::join(
            factors.iter().map(|&(number, _)| equals(term(number, None), limit(number))),
            ", ",
        );
        let say = if factors[0].1.is_some() { grows_as } else { grows_exponentially };
        say(terms, limits, duration(*seconds))
    }

    fn polynomial(&self, values: &[i64]) -> Result<Option<Growth>> {
        let scaled = |halvings: u32| {
            Vec::from_iter(values.iter().map(|&value| (value >> halvings).max(value.min(32))))
        };
        let most_halvings =
            values.iter().map(|value| value.ilog2().saturating_sub(5)).max().unwrap_or(0);
        let Some((base, time)) = self.first_measurable((0..=most_halvings).rev().map(scaled))?
        else {
            return Ok(None);
        };
        let mut growth = Growth { factors: Vec::new(), seconds: time };
        for (number, quantity) in self.copies.quantities.iter().enumerate() {
            let ratio = |divisor: i64| self.ratio(&base, time, number, base[number] / divisor);
            let power = match (ratio(2)?, ratio(4)?) {
                (Some(..1.35), Some(..1.7)) => continue,
                (Some(1.6..2.6), Some(3.0..6.0)) => 1,
                (Some(3.1..5.3), Some(11.0..25.0)) => 2,
                (Some(6.3..10.5), Some(36.0..)) => 3,
                _ => return Ok(None),
            };
            let limit = quantity.limit;
            growth.seconds *=
                (0..power).map(|_| limit as f64 / base[number] as f64).product::<f64>();
            growth.factors.push((number, Some(power)));
        }
        Ok(Some(growth).filter(|growth| !growth.factors.is_empty()))
    }

    /// In the first quantity.
    fn exponential(&self, values: &[i64]) -> Result<Option<Growth>> {
        let with = |value| [&[value], &values[1..]].concat();
        let Some((base, time)) = self.first_measurable((5..=values[0]).map(with))? else {
            return Ok(None);
        };
        // At such sizes no low power grows as fast in three steps.
        let steep = (1.0 + 30.0 / base[0] as f64).max(3.3);
        let three_steps = self.ratio(&base, time, 0, base[0] - 3)?.filter(|&ratio| ratio >= steep);
        let steps = base[0]..self.copies.quantities[0].limit.min(1000);
        let seconds = |ratio: f64| steps.clone().step_by(3).fold(time, |time, _| time * ratio);
        Ok(three_steps.map(|ratio| Growth { factors: vec![(0, None)], seconds: seconds(ratio) }))
    }

    /// The first of `points` that takes long enough, and its seconds.
    fn first_measurable(
        &self,
        points: impl Iterator<Item = Vec<i64>>,
    ) -> Result<Option<(Vec<i64>, f64)>> {
        for point in points {
            match self.time(&point)? {
                Some(time) if time >= MEASURABLE => return Ok(Some((point, time.as_secs_f64()))),
                Some(_) => {}
                None => break,
            }
        }
        Ok(None)
    }

    /// How many times as long `base` takes as with one quantity at `value`.
    fn ratio(&self, base: &[i64], seconds: f64, number: usize, value: i64) -> Result<Option<f64>> {
        let point = [&base[..number], &[value], &base[number + 1..]].concat();
        Ok(self.time(&point)?.map(|time| seconds / time.as_secs_f64().max(1e-4)))
    }

    /// Without the start-up. None if there is no such input, it fails, or time has run out.
    fn time(&self, values: &[i64]) -> Result<Option<Duration>> {
        let input = self.copies.input(values)?.filter(|_| !self.lab.deadline.cuts());
        let Some((input, _)) = input else { return Ok(None) };
        let trial = self.lab.judge.thorough().try_ungraded(&input)?;
        Ok(trial.passed().then(|| trial.run.usage.time.saturating_sub(self.start_up)))
    }
}

/// With two digits at most, as it is an estimate.
fn duration(seconds: f64) -> Text {
    let rounded = |value: f64| {
        let unit = 10u64.pow((value as u64).max(10).ilog10() - 1);
        grouped((value as u64 + unit / 2) / unit * unit)
    };
    match seconds {
        ..10.0 => about_seconds(format!("{seconds:.1}")),
        ..7200.0 => about_seconds(rounded(seconds)),
        ..1e7 => about_hours(rounded(seconds / 3600.0)),
        _ => months_or_more(),
    }
}

catalogue! {
    grows_as(terms, limits, time) =>
        "The time grows as {terms}, and {limits} would take {time}.",
        "실행 시간이 {terms}에 비례해 늘어납니다. {limits}일 때 예상 시간은 {time}입니다.";
    grows_exponentially(name, limits, time) =>
        "The time grows exponentially with {name}, and {limits} would take {time}.",
        "실행 시간이 {name}에 대해 지수적으로 늘어납니다. {limits}일 때 예상 시간은 {time}입니다.";
    equals(name, value) => "{name} = {value}", "{name} = {value}";
    about_seconds(count) => "about {count} s", "약 {count}초";
    about_hours(count) => "about {count} hours", "약 {count}시간";
    months_or_more() => "months or more", "몇 달 이상";
}
