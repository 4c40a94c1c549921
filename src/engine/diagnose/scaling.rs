//! Copies of the failing input in which its counts have other values.

use std::collections::HashMap;

use crate::choices::Choice;
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::plan::Case;
use crate::engine::variables::{Extent, Variable};
use crate::engine::variation::with_choices;
use crate::text::Text;

/// A quantity up to this can only be to blame if the time is exponential in it.
const SMALL: i64 = 100;

pub(super) struct ScaledCopies<'a> {
    lab: &'a Lab<'a>,
    source: usize,
    choices: Vec<Choice>,
    /// There is at least one.
    pub quantities: Vec<Quantity>,
}

pub(super) struct Quantity {
    /// Its place among the choices.
    at: usize,
    pub name: Text,
    /// In the failing input.
    pub value: i64,
    pub limit: i64,
}

impl<'a> ScaledCopies<'a> {
    pub(super) fn of(lab: &'a Lab) -> Result<Option<Self>> {
        let Some(Case { input, source: Some(source), .. }) =
            with_choices(lab.plan.problem, lab.case)?
        else {
            return Ok(None);
        };
        let quantities = quantities(&input.choices, lab.plan.problem.variables(&input.text));
        Ok((!quantities.is_empty()).then_some(Self {
            lab,
            source,
            choices: input.choices,
            quantities,
        }))
    }

    pub(super) fn values(&self) -> Vec<i64> {
        self.quantities.iter().map(|quantity| quantity.value).collect()
    }

    pub(super) fn are_small(&self) -> bool {
        self.quantities.iter().all(|quantity| quantity.value <= SMALL)
    }

    /// With the values that it came to have. None if there is no such input.
    pub(super) fn input(&self, values: &[i64]) -> Result<Option<(String, Vec<i64>)>> {
        let (problem, mut choices) = (self.lab.plan.problem, self.choices.clone());
        self.quantities.iter().zip(values).for_each(|(it, &value)| choices[it.at].value = value);
        let Some(input) = problem.sources[self.source].replay(&choices)? else { return Ok(None) };
        let largest = |it: &Quantity| {
            let own = input.choices.iter().filter(|choice| choice.site == choices[it.at].site);
            own.map(|choice| choice.value).max().unwrap_or(0)
        };
        let values = self.quantities.iter().map(largest).collect();
        Ok(Some((input.text, values)))
    }
}

/// The numbers that are large enough to be quartered, and that stand alone, or once in each of a few
/// test cases. Of the latter, the largest counts.
fn quantities(choices: &[Choice], mut variables: Vec<Variable>) -> Vec<Quantity> {
    const MOST_TEST_CASES: usize = 10;
    let mut by_site: HashMap<u32, Vec<usize>> = HashMap::new();
    for (at, choice) in choices.iter().enumerate() {
        by_site.entry(choice.site).or_default().push(at);
    }
    let mut sites = Vec::from_iter(by_site.into_values().filter(|it| it.len() <= MOST_TEST_CASES));
    sites.sort_unstable();
    variables.retain(|variable| variable.extent != Extent::Letters);
    // A site takes the name of the first variable that has its values.
    let named = |places: Vec<usize>| {
        let values = Vec::from_iter(places.iter().map(|&at| choices[at].value));
        let name = variables.remove(variables.iter().position(|it| it.values == values)?).name;
        let at = places.into_iter().max_by_key(|&at| choices[at].value)?;
        let Choice { value, least, most, .. } = choices[at];
        (value >= 8 && value > least).then(|| Quantity {
            at,
            name: Text::of(&name),
            value,
            limit: most,
        })
    };
    sites.into_iter().filter_map(named).collect()
}
