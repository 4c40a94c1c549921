//! `complexity`: how the time grows, measured on scaled-down copies of the failing input.

use std::collections::HashMap;
use std::time::Duration;

use super::Investigation;
use crate::choices::Choice;
use crate::engine::error::Result;
use crate::engine::plan::Case;
use crate::engine::variables::{Shape, Variable};
use crate::engine::variation::with_choices;
use crate::run::Limits;
use crate::text::Text;

/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_millis(160);
/// A quantity up to this can only be to blame if the time is exponential in it.
const SMALL: i64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Growth {
    /// The quantities that the time follows.
    pub factors: Vec<Factor>,
    /// With each of them at its limit.
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Factor {
    pub name: Text,
    /// None if the time is exponential in it.
    pub power: Option<u32>,
    pub limit: i64,
}

/// Times copies of the failing input in which some quantities have other values.
struct ScaledCopies<'a> {
    investigation: &'a Investigation<'a>,
    source: usize,
    choices: Vec<Choice>,
    /// The places of the quantities among the choices, and their names.
    quantities: Vec<(usize, Text)>,
    start_up: Duration,
}

impl Investigation<'_> {
    pub(super) fn complexity(&self) -> Result<Option<Growth>> {
        let Some(Case { input, source: Some(source), .. }) =
            with_choices(self.plan.problem, self.case)?
        else {
            return Ok(None);
        };
        let quantities = quantities(&input.choices, self.plan.problem.variables(&input.text));
        let (choices, start_up) = (input.choices, Duration::ZERO);
        ScaledCopies { investigation: self, source, choices, quantities, start_up }.growth()
    }
}

/// The first few numbers that are not small and that stand alone, or once in each of a few test
/// cases. Of the latter, the largest counts.
fn quantities(choices: &[Choice], mut variables: Vec<Variable>) -> Vec<(usize, Text)> {
    const MOST_TEST_CASES: usize = 10;
    let mut by_site: HashMap<u32, Vec<usize>> = HashMap::new();
    for (at, choice) in choices.iter().enumerate() {
        by_site.entry(choice.site).or_default().push(at);
    }
    let mut sites = Vec::from_iter(by_site.into_values().filter(|it| it.len() <= MOST_TEST_CASES));
    sites.sort_unstable();
    variables.retain(|variable| variable.shape != Shape::Letters);
    // A site takes the name of the first variable that has its values.
    let named = |places: Vec<usize>| {
        let values = Vec::from_iter(places.iter().map(|&at| choices[at].value));
        let name = variables.remove(variables.iter().position(|it| it.values == values)?).name;
        let at = places.into_iter().max_by_key(|&at| choices[at].value)?;
        (choices[at].value >= 8 && choices[at].value > choices[at].least).then_some((at, name))
    };
    sites.into_iter().take(6).filter_map(named).take(3).collect()
}

impl ScaledCopies<'_> {
    fn growth(&mut self) -> Result<Option<Growth>> {
        let values = Vec::from_iter(self.quantities.iter().map(|&(at, _)| self.choices[at].value));
        let Some(start_up) = self.time(&vec![0; values.len()])?.filter(|_| !values.is_empty())
        else {
            return Ok(None);
        };
        self.start_up = start_up;
        let growth = match values.iter().position(|&value| value <= SMALL) {
            Some(small) if values.iter().all(|&value| value <= SMALL) => {
                self.exponential(&values, small)?
            }
            _ => self.polynomial(&values)?,
        };
        // Unless it foretells a time-out, it is not the cause of one.
        Ok(growth
            .filter(|growth| growth.seconds > self.investigation.judge.limits.time.as_secs_f64()))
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
        for (number, (at, name)) in self.quantities.iter().enumerate() {
            let ratio = |divisor: i64| self.ratio(&base, time, number, base[number] / divisor);
            let power = match (ratio(2)?, ratio(4)?) {
                (Some(..1.35), Some(..1.7)) => continue,
                (Some(1.6..2.6), Some(3.0..6.0)) => 1,
                (Some(3.1..5.3), Some(11.0..25.0)) => 2,
                (Some(6.3..10.5), Some(36.0..)) => 3,
                _ => return Ok(None),
            };
            let limit = self.choices[*at].most;
            growth.seconds *=
                (0..power).map(|_| limit as f64 / base[number] as f64).product::<f64>();
            growth.factors.push(Factor { name: name.clone(), power: Some(power), limit });
        }
        Ok(Some(growth).filter(|growth| !growth.factors.is_empty()))
    }

    fn exponential(&self, values: &[i64], number: usize) -> Result<Option<Growth>> {
        let with = |value| [&values[..number], &[value], &values[number + 1..]].concat();
        let Some((base, time)) = self.first_measurable((5..=values[number]).map(with))? else {
            return Ok(None);
        };
        let ratio = |less: i64| self.ratio(&base, time, number, base[number] - less);
        // At such sizes no low power grows as fast, step after step.
        let (Some(step @ 1.45..), Some(three_steps)) = (ratio(1)?, ratio(3)?) else {
            return Ok(None);
        };
        let (at, name) = &self.quantities[number];
        let (limit, is_steep) = (
            self.choices[*at].most,
            three_steps >= 1.0 + 30.0 / base[number] as f64 && three_steps >= 3.3,
        );
        let seconds = (base[number]..limit.min(1000)).fold(time, |time, _| time * step);
        Ok(is_steep.then(|| Growth {
            factors: vec![Factor { name: name.clone(), power: None, limit }],
            seconds,
        }))
    }

    /// The first of `points` that takes long enough, and its seconds.
    fn first_measurable(
        &self,
        points: impl Iterator<Item = Vec<i64>>,
    ) -> Result<Option<(Vec<i64>, f64)>> {
        // A sixteenth of it must still stand out from the jitter of a slow start.
        let measurable = MEASURABLE.max(self.start_up * 8);
        for point in points {
            match self.time(&point)? {
                Some(time) if time >= measurable => return Ok(Some((point, time.as_secs_f64()))),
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
        let Investigation { plan, judge, deadline, .. } = self.investigation;
        let mut choices = self.choices.clone();
        self.quantities.iter().zip(values).for_each(|(&(at, _), &value)| choices[at].value = value);
        let input =
            plan.problem.sources[self.source].replay(&choices)?.filter(|_| !deadline.has_passed());
        let Some(input) = input else { return Ok(None) };
        let time = deadline.at_most(judge.limits.time).left().unwrap_or_default();
        let judge = judge.thorough().within(Limits { time, ..judge.limits });
        let trial = judge.try_ungraded(&input.text)?;
        Ok(trial.passed().then(|| trial.run.usage.time.saturating_sub(self.start_up)))
    }
}
