//! In a class with no reference, who disagrees with whom. Nothing here says who is right.

use super::{Pairing, Twin, output_of};
use crate::engine::coverage::Coverage;
use crate::engine::diagnose::Cause;
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::minimise::minimise;
use crate::engine::plan::Plan;
use crate::engine::search::Found;
use crate::engine::trial::{Judge, Trial};
use crate::text::Text;

/// Each camp is held against all before it, up to so many.
const MOST_CAMPS: usize = 6;

/// Between two camps, within each of which no input was found to part the solutions.
pub(crate) struct Disagreement {
    /// Each by the places of its solutions.
    pub camps: [Vec<usize>; 2],
    pub input: String,
    pub outputs: [String; 2],
}

struct Peer<'a>(Judge<'a>);

impl Twin for Peer<'_> {
    fn name(&self) -> Text {
        Text::default()
    }

    fn outputs(&self, input: &str, _own: &str) -> Result<Vec<String>> {
        Ok(Vec::from_iter(output_of(self.0, input)?))
    }

    fn cause(&self, _lab: &Lab) -> Result<Option<Cause>> {
        Ok(None)
    }
}

/// `judges` are those of the solutions that have passed, each with its place.
pub(in crate::engine) fn disagreements(
    plan: &Plan,
    judges: &[(usize, Judge)],
) -> Result<Vec<Disagreement>> {
    let (mut camps, mut found) = (Vec::<(Judge, Vec<usize>)>::new(), Vec::new());
    'solutions: for &(place, judge) in judges {
        let mut differences = Vec::new();
        for (other, members) in camps.iter_mut().take(MOST_CAMPS) {
            let pairing = Pairing::new(judge, Box::new(Peer(*other)));
            match pairing.first_difference(plan)? {
                Some(difference) => differences.push((pairing, difference)),
                None => {
                    members.push(place);
                    continue 'solutions;
                }
            }
        }
        for (camp, (pairing, first)) in differences.iter().enumerate() {
            let (Found { trial, .. }, _) =
                minimise(plan, pairing.judge(), &Coverage::default(), first)?;
            found.push(([camp, camps.len()], trial));
        }
        camps.push((judge, vec![place]));
    }
    let disagreement = |(pair, trial): ([usize; 2], Trial)| Disagreement {
        camps: pair.map(|camp| camps[camp].1.clone()),
        input: trial.input,
        outputs: [trial.expected.unwrap_or_default(), trial.run.output],
    };
    Ok(found.into_iter().map(disagreement).collect())
}
