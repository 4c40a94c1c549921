//! Searches for an input that a solution fails, shrinks it, and looks for the cause.
//! It sees a problem only as its [`parts`], and gives back only data.

mod anatomy;
mod budget;
mod class;
mod clock;
mod coverage;
pub(crate) mod diagnose;
mod doubt;
mod error;
#[cfg(test)]
mod fake;
mod finding;
mod fix;
mod grading;
mod guesswork;
mod judge_heap;
mod lab;
mod minimise;
mod mistakes;
mod mutants;
mod naming;
mod parts;
mod plan;
mod preflight;
mod probed;
mod reach;
mod sanitizer;
mod search;
mod session;
mod shrink;
mod silence;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
mod trial;
mod twins;
mod variables;
mod variation;
mod verdict;
mod witnesses;
mod words;

pub(crate) use self::anatomy::{Anatomy, Specimen};
pub(crate) use self::budget::{Budget, Tally};
pub(crate) use self::class::{Group, group};
pub(crate) use self::clock::Step;
pub(crate) use self::coverage::{Coverage, ENOUGH_DISTINCT, LeftOut};
pub(crate) use self::error::{Error, Fault, Part, PartError, Result, Silence};
pub(crate) use self::finding::{
    Doubt, Failure, Finding, Pass, Provenance, Report, SampleResult, TwinHint,
};
pub(crate) use self::fix::{Fix, FixResult};
pub(crate) use self::guesswork::Reservations;
pub(crate) use self::mistakes::{Exhibit, KnownMistakes, Mistake, Model};
pub(crate) use self::naming::names;
pub(crate) use self::parts::{
    Answer, Cautious, Checker, Family, Grading, Guesswork, Interactor, Oracle, Patience, Problem,
    Purpose, Sample, SampleOrigin, ShrinkPass, SmallInputs, Solution, Source, Trusted, Validator,
};
pub(crate) use self::plan::Stage;
pub(crate) use self::preflight::check_samples;
pub(crate) use self::reach::Reach;
pub(crate) use self::sanitizer::{Alarm, AlarmKind, Sanitizers};
pub(crate) use self::session::{Options, Phase, check, disagreements, not_built, still_failing};
pub(crate) use self::trial::Trial;
pub(crate) use self::twins::Disagreement;
pub(crate) use self::variables::{Extent, Name, Variable};
pub(crate) use self::verdict::{BadEnding, Verdict};
