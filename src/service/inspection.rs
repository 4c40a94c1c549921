//! What whywa makes of a problem, before there is any solution to judge.

use crate::engine::{
    self, Answer, Fault, Options, Part, Patience, Problem, Purpose, Sample, SampleOrigin,
};
use crate::parts::format::FormatNotes;
use crate::problems::Description;
use crate::run::{Cancel, Runner};

const EXAMPLES: usize = 3;
const DRAWS: u64 = 40;
/// In bytes. A person takes in one of this length at a glance.
const HANDY: usize = 120;

#[derive(Clone)]
pub(crate) struct Inspection {
    pub format: FormatNotes,
    /// How many the statement shows.
    pub samples: usize,
    /// Small inputs that a search might make.
    pub examples: Vec<String>,
    /// On how many samples the reference has given the known answer.
    pub agreed: usize,
}

/// Fails where a check would, and also if the reference fails on a sample.
pub(crate) fn inspect(mut problem: Description, cancel: Cancel) -> engine::Result<Inspection> {
    problem.adopt(&mut [])?;
    let runner = Runner::start(2, cancel)?;
    let (setup, _) = problem.prepare(&runner, &Options::default(), None)?;
    let mut samples = setup.problem.samples.clone();
    samples.retain(|sample| sample.origin == SampleOrigin::Statement);
    Ok(Inspection {
        agreed: agreed(&setup.problem, &samples)?,
        examples: examples(&setup.problem)?,
        format: setup.format,
        samples: samples.len(),
    })
}

/// The set-up has compared each answer that the reference gave, and passed over the other samples.
fn agreed(problem: &Problem, samples: &[Sample]) -> engine::Result<usize> {
    let (Some(reference), mut agreed) = (&problem.oracle, 0) else { return Ok(0) };
    for sample in samples.iter().filter(|sample| sample.answer.is_some()) {
        match reference.answer(&sample.input, Patience::Long)? {
            Answer::Output(_) => agreed += 1,
            Answer::TooHeavy | Answer::Unknown => {}
            Answer::Refused(errors) | Answer::Crashed(errors) => {
                let fault = Fault::FailsOnSample { errors };
                return Err(Part::Reference.fault(reference.name(), fault).on(&sample.input));
            }
        }
    }
    Ok(agreed)
}

/// Of different lengths, from the first source that makes any.
fn examples(problem: &Problem) -> engine::Result<Vec<String>> {
    let mut inputs = Vec::new();
    for source in &problem.sources {
        let families = source.families().into_iter().enumerate();
        let random = families.filter(|(_, it)| it.purpose == Purpose::Random && it.count > 0);
        for (index, (family, _)) in (0..DRAWS).zip(random.cycle()) {
            inputs.extend(source.make(family, index, 0)?.map(|input| input.text));
        }
        if !inputs.is_empty() {
            break;
        }
    }
    inputs.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    inputs.dedup();
    let handy = inputs.partition_point(|it| it.len() <= HANDY).max(EXAMPLES).min(inputs.len());
    let mut places = Vec::from_iter((1..=EXAMPLES).map(|nth| (nth * handy).div_ceil(EXAMPLES)));
    places.dedup();
    Ok(places.iter().filter_map(|place| inputs.get(place.checked_sub(1)?)).cloned().collect())
}
