//! All that the engine knows of a problem and of a solution.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::error::Result;
use super::mistakes::KnownMistakes;
use super::naming;
use super::variables::{Variable, by_position};
use crate::choices::{Choice, Complexity, Input};
use crate::judges::{Judgement, Notation, Standard};
use crate::run::{Dialogue, Job, Limits, MEGABYTE, Program, Run};
use crate::syntax::{Read, Rewrite, SourceFile};
use crate::text::Text;

pub(crate) struct Problem {
    /// Before any language's allowance.
    pub limits: Limits,
    /// Otherwise they are only the usual ones.
    pub has_own_limits: bool,
    /// In bytes. A solution may always print twice as much as the reference.
    pub output_limit: u64,
    /// How long a search may take if the user sets no budget.
    pub search_time: Option<Duration>,
    pub samples: Vec<Sample>,
    pub sources: Vec<Box<dyn Source>>,
    pub oracle: Option<Box<dyn Oracle>>,
    pub trusted: Option<Box<dyn Trusted>>,
    /// One that makes inputs, and must also accept any that is reported.
    pub validator: Option<Arc<dyn Validator>>,
    pub grading: Grading,
    /// Whether the inputs that are made are known to be valid, as those of a guessed format are not.
    pub is_exact: bool,
    /// None if it is exact, or if a validator guards what is made.
    pub guesswork: Option<Guesswork>,
    /// Whether it is known that no input has several right answers.
    pub has_one_answer: bool,
    /// The words by which its statement allows several, if there is no checker to tell them.
    pub any_answer: Option<String>,
    /// Whether every answer is one integer.
    pub has_integer_answers: bool,
    /// Whether its families were written for it and cover every risk, so that no luck is needed.
    pub has_own_families: bool,
    pub mistakes: Option<&'static dyn KnownMistakes>,
    /// Numbers that the reference mentions, and that may therefore matter.
    pub constants: Vec<i64>,
    /// How its validator and its reference read an input. They name the values if no source does.
    pub readers: Vec<Vec<Read>>,
}

impl Problem {
    pub(crate) const DEFAULT_LIMITS: Limits = Limits::new(2, 256);

    /// With the usual limits, and nothing to run yet.
    pub(crate) fn new(grading: Grading) -> Self {
        Self {
            limits: Self::DEFAULT_LIMITS,
            has_own_limits: true,
            output_limit: 64 * MEGABYTE,
            search_time: Some(Duration::from_secs(20)),
            samples: Vec::new(),
            sources: Vec::new(),
            oracle: None,
            trusted: None,
            validator: None,
            grading,
            is_exact: true,
            guesswork: None,
            has_one_answer: false,
            any_answer: None,
            has_integer_answers: false,
            has_own_families: false,
            mistakes: None,
            constants: Vec::new(),
            readers: Vec::new(),
        }
    }

    pub(super) fn variables(&self, input: &str) -> Vec<Variable> {
        self.by_sources(input).or_else(|| self.by_readers(input)).unwrap_or_else(|| {
            let names = self.readers.iter().find_map(|reads| naming::first_line(reads, input));
            by_position(input, &names.unwrap_or_default())
        })
    }

    fn by_sources(&self, input: &str) -> Option<Vec<Variable>> {
        self.sources.iter().find_map(|source| source.variables(input))
    }

    /// A valid input may lie beyond a statement's guessed bounds. Its values keep the statement's
    /// names, which a sample pairs with the program's.
    fn by_readers(&self, input: &str) -> Option<Vec<Variable>> {
        let (reads, mut variables) = self
            .readers
            .iter()
            .find_map(|reads| Some((reads, naming::variables(reads, input)?)))?;
        let pairs = self.samples.first().and_then(|Sample { input, .. }| {
            let stated = self.by_sources(input)?;
            Some(Vec::from_iter(naming::variables(reads, input)?.into_iter().zip(stated)))
        });
        if let Some(pairs) = pairs.filter(|all| all.iter().all(|(own, it)| own.values == it.values))
        {
            for variable in &mut variables {
                if let Some((_, stated)) = pairs.iter().find(|(own, _)| own.name == variable.name) {
                    variable.name = stated.name.clone();
                }
            }
        }
        Some(variables)
    }

    pub(super) fn cautious_source(&self) -> Option<usize> {
        Some(self.guesswork.as_ref()?.cautious.as_ref()?.source)
    }

    pub(super) fn complexity(&self, text: &str) -> Complexity {
        let known = self.sources.iter().find_map(|source| source.complexity(text));
        known.unwrap_or_else(|| Complexity::of(text))
    }
}

/// What is not known of the inputs of one source.
pub(crate) struct Guesswork {
    /// Its place among the problem's sources.
    pub source: usize,
    pub guesses: Vec<String>,
    /// Sentences of the statement that may restrict the input.
    pub unread: Vec<String>,
    pub cautious: Option<Cautious>,
}

/// A narrower source, that keeps to what the samples bear out. It makes inputs only after a failure.
pub(crate) struct Cautious {
    pub source: usize,
    pub validator: Arc<dyn Validator>,
}

#[derive(Clone)]
pub(crate) struct Sample {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
    pub origin: SampleOrigin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SampleOrigin {
    Statement,
    /// A test that someone has added to a folder.
    Folder,
    /// A package's secret data, or a single generator's. They reach the limits.
    Setter,
    /// An earlier counterexample. It is as doubtful as any input that whywa makes.
    Kept,
}

/// A maker of inputs. Whatever it returns is valid, and the same for the same arguments.
pub(crate) trait Source: Send + Sync {
    fn families(&self) -> Vec<Family>;

    /// Whether it is built only when it is first used. A search tries the others before.
    fn is_deferred(&self) -> bool {
        false
    }

    fn get_ready(&self) -> Result<()> {
        Ok(())
    }

    /// `index` may pass the family's count. None if this draw came to nothing.
    fn make(&self, family: usize, index: u64, seed: u64) -> Result<Option<Input>>;

    fn small_inputs(&self) -> SmallInputs {
        SmallInputs::default()
    }

    /// The choices that would make `text`, if it can tell.
    fn take_apart(&self, _text: &str) -> Result<Option<Input>> {
        Ok(None)
    }

    /// Makes an input from choices that were edited. None if they cannot be repaired.
    fn replay(&self, _choices: &[Choice]) -> Result<Option<Input>> {
        Ok(None)
    }

    /// For a source that knows better than [`Complexity::of`].
    fn complexity(&self, _text: &str) -> Option<Complexity> {
        None
    }

    /// The values of `text` by their names, if it has names.
    fn variables(&self, _text: &str) -> Option<Vec<Variable>> {
        None
    }

    /// The names of the two ends of each graph's edges.
    fn edges(&self) -> Vec<[String; 2]> {
        Vec::new()
    }

    /// Each test case of `text` as an input of its own, and whether they are plainly independent.
    fn test_cases(&self, _text: &str) -> Option<(Vec<String>, bool)> {
        None
    }

    /// Ways to simplify `text` that no edit of its choices would find, the boldest first.
    fn shrink_passes(&self, _text: &str) -> Vec<ShrinkPass<'_>> {
        Vec::new()
    }
}

/// Inputs of one kind.
#[derive(Clone)]
pub(crate) struct Family {
    pub name: String,
    pub purpose: Purpose,
    /// How many a default search runs.
    pub count: u64,
    /// Whether they reach the problem's limits.
    pub extreme: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Aimed at one risk.
    Aimed,
    /// Mostly small. These fill a search up to any length.
    Random,
    /// Large, with the most telling first.
    Limits,
}

impl Family {
    pub(crate) fn new(name: &str, purpose: Purpose, count: u64) -> Self {
        Self { name: name.into(), purpose, count, extreme: purpose == Purpose::Limits }
    }
}

#[derive(Default)]
pub(crate) struct SmallInputs {
    /// The simplest first.
    pub inputs: Vec<String>,
    /// Every valid input that is simpler than this is among them.
    pub complete_below: Complexity,
}

/// A row of inputs, from the simplest at step 0 to the nearest to the present one.
pub(crate) struct ShrinkPass<'a> {
    pub steps: u64,
    pub input: Box<dyn Fn(u64) -> Option<String> + 'a>,
}

impl<'a> ShrinkPass<'a> {
    pub(crate) fn new(steps: u64, input: impl Fn(u64) -> Option<String> + 'a) -> Self {
        Self { steps, input: Box::new(input) }
    }
}

pub(crate) trait Validator: Send + Sync {
    fn name(&self) -> Text;

    /// Why `input` is not valid, if it is not.
    fn check(&self, input: &str) -> Result<Option<Text>>;
}

/// Stands in for an [`Oracle`] where there is none. It answers only where it proves the solution wrong.
pub(super) trait Rival: Sync {
    fn answer(&self, input: &str) -> Result<Option<String>>;
}

/// What knows the answers: a reference program, or a built-in solver.
pub(crate) trait Oracle: Send + Sync {
    fn name(&self) -> &str;

    fn answer(&self, input: &str, patience: Patience) -> Result<Answer>;

    /// A built-in problem's has none.
    fn program(&self) -> Option<&Program> {
        None
    }

    /// Whether it has given an output yet, for any input.
    fn has_answered(&self) -> bool;

    /// A file that it has written in a run in which it printed nothing.
    fn written_file(&self) -> Option<String> {
        None
    }
}

/// Solutions that the judge accepts, and that are therefore no brute force.
pub(crate) trait Trusted: Send + Sync {
    fn solutions(&self) -> Result<Vec<&Program>>;
}

/// How much of the search's time an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Patience {
    /// A witness, for which any other input would do as well.
    Hasty,
    /// One input of thousands.
    Brief,
    /// An input at the limits.
    Long,
    /// One that will be shown. However hopeless, it is asked, as the reference may turn it down.
    Sure,
    /// One that the user gave.
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Output(String),
    /// There is no oracle to ask.
    Unknown,
    /// The reference ran out of time, memory or stack, or would.
    TooHeavy,
    /// The reference turned the input down on purpose, with these last words on standard error.
    Refused(String),
    /// It failed by accident, in these words.
    Crashed(String),
}

/// How an output is told to be right.
pub(crate) enum Grading {
    Compared {
        /// An output is right if it is by any of these.
        standards: Vec<Standard>,
        /// It is learnt from the answers, once it would decide.
        notation: Mutex<Option<Notation>>,
        /// If it does so on a sample, then its form is no model for the solution's.
        reference_misprints: bool,
    },
    Checked {
        checker: Box<dyn Checker>,
        /// Whether it is asked about inputs that have no answer.
        works_alone: bool,
    },
    Interactive(Box<dyn Interactor>),
}

impl Grading {
    pub(crate) fn by(standards: Vec<Standard>) -> Self {
        Self::Compared { standards, notation: Mutex::default(), reference_misprints: false }
    }

    /// For when there are too few answers to learn how they write their decimals.
    pub(crate) fn in_any_notation(self) -> Self {
        if let Self::Compared { notation, .. } = &self {
            *notation.lock().expect("nothing else has it yet") = Some(Notation::Free);
        }
        self
    }

    pub(crate) fn by_checker(checker: impl Checker + 'static) -> Self {
        Self::Checked { checker: Box::new(checker), works_alone: false }
    }
}

pub(crate) trait Checker: Send + Sync {
    fn name(&self) -> &str;

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Judgement>;
}

/// It is given the input, talks with the solution, and judges what that says.
pub(crate) trait Interactor: Send + Sync {
    fn talk(&self, solution: &Program, job: &Job, answer: &str) -> Result<(Dialogue, Judgement)>;
}

pub(crate) trait Solution: Sync {
    fn run(&self, job: &Job) -> Result<Run>;

    fn source(&self) -> Option<&SourceFile> {
        None
    }

    /// None if that does not build.
    fn rewritten(&self, _rewrite: &Rewrite) -> Result<Option<Box<dyn Solution>>> {
        Ok(None)
    }

    /// The real program. A test's fake has none.
    fn program(&self) -> Option<&Program> {
        None
    }
}

impl Solution for Program {
    fn run(&self, job: &Job) -> Result<Run> {
        Ok(Program::run(self, job)?)
    }

    fn source(&self) -> Option<&SourceFile> {
        Program::source(self)
    }

    fn rewritten(&self, rewrite: &Rewrite) -> Result<Option<Box<dyn Solution>>> {
        Ok(Program::rewritten(self, rewrite)?.ok().map(|program| Box::new(program) as _))
    }

    fn program(&self) -> Option<&Program> {
        Some(self)
    }
}
