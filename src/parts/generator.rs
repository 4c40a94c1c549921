//! The user's generator as a source of inputs.
//!
//! One in Python runs after `generator.py`, which turns its calls of `random` into choices. The
//! variable `WHYWA_DRAW` says how to draw them: `own`, as the generator would, or `replay`, from the
//! file `choices.in`. The choices made are left in `choices.out`. Both files hold four little-endian
//! `i64` for each: site, least, most and value. Our testlib header does the same for `rnd`. Any
//! other generator has just one choice, its seed.
//!
//! Both replay as [`Replay`](crate::choices::Replay) does. But a generator may draw until it gets a
//! value that it likes, so only the first 100 draws that the script misses get the simplest value,
//! and later ones are its own. It is stopped after 1,000 misses, and ten more for each choice.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::program::{self, PartProgram};
use super::validator::Validators;
use crate::choices::{Choice, Input, styled};
use crate::engine::{Error, Family, Fault, Purpose, Result, Sample, SampleOrigin, Silence, Source};
use crate::run::{Job, Limits, Recipe, Run};
use crate::syntax::SourceLanguage;

const PYTHON_PRELUDE: &str = include_str!("generator.py");
const SEED_SITE: u32 = 0;
const DEFAULT_DRAWS: u64 = 1000;
/// A generator that gets this many seeds right slips only rarely.
const SOUND_SEEDS: i64 = 50;
const LEAST_PATIENCE: Duration = Duration::from_millis(300);

/// A generator, and the arguments that it gets before its seed.
#[derive(Clone)]
pub(crate) struct GeneratorCall {
    pub path: PathBuf,
    pub arguments: Vec<String>,
}

impl From<PathBuf> for GeneratorCall {
    fn from(path: PathBuf) -> Self {
        Self { path, arguments: Vec::new() }
    }
}

pub(crate) struct Generator {
    program: Arc<PartProgram>,
    pub arguments: Vec<String>,
    shows_choices: bool,
    /// Whether it prints the same input whatever the seed.
    pub single: bool,
    /// Whether a rare bad input is dropped, and is no error.
    pub may_slip: bool,
    validators: Validators,
    /// The microseconds of its slowest run with its own draws, or 0 before the first.
    slowest: AtomicU64,
}

#[derive(Clone, Copy)]
enum Draw<'a> {
    Own,
    Replay(&'a [Choice]),
}

pub(crate) fn recipe(plain: Recipe) -> Recipe {
    Recipe { python_prelude: Some(PYTHON_PRELUDE), ..plain }
}

fn shows_choices(recipe: &Recipe) -> bool {
    let language = SourceLanguage::of(recipe.origin.name().as_ref());
    language == Some(SourceLanguage::Python) || recipe.library.is_some()
}

/// They are known before it is built. A `single` one prints the same input whatever the seed.
pub(crate) fn families(recipe: &Recipe, single: bool) -> Vec<Family> {
    if single {
        return vec![Family::new(&recipe.origin.name(), Purpose::Limits, 1)];
    }
    let styled = Family::new("styled", Purpose::Aimed, DEFAULT_DRAWS / 2);
    let own = Family::new(&recipe.origin.name(), Purpose::Random, DEFAULT_DRAWS);
    [own].into_iter().chain(shows_choices(recipe).then_some(styled)).collect()
}

impl Generator {
    /// `program` was built by [`recipe`].
    pub(crate) fn new(program: Arc<PartProgram>, validators: Validators) -> Self {
        Self {
            shows_choices: shows_choices(program.program.recipe()),
            arguments: Vec::new(),
            single: false,
            may_slip: false,
            slowest: 0.into(),
            program,
            validators,
        }
    }

    /// Its one input, if the `answer` that came with it still fits. It does not where random
    /// numbers went into the input, since ours are not those that it was made with.
    pub(crate) fn as_sample(&self, answer: String) -> Result<Option<Sample>> {
        let (name, answer) = (self.program.name().to_owned(), Some(answer));
        let fixed = self.generate(1, Draw::Own)?.filter(|input| input.choices.is_empty());
        Ok(fixed.map(|input| Sample {
            name,
            input: input.text,
            answer,
            origin: SampleOrigin::Setter,
        }))
    }

    /// Only a generator's own draws can show it to be broken. Ours may lead it where it was never
    /// meant to go, and then come to nothing.
    fn generate(&self, seed: i64, draw: Draw) -> Result<Option<Input>> {
        let (mode, script) = match draw {
            Draw::Own => ("own", Vec::new()),
            Draw::Replay(choices) => ("replay", encode(choices)),
        };
        let is_own = matches!(draw, Draw::Own);
        let mut job = Job {
            arguments: [&self.arguments[..], &[seed.to_string()]].concat(),
            environment: vec![("WHYWA_DRAW".into(), mode.into())],
            files: Vec::from_iter(
                matches!(draw, Draw::Replay(_)).then_some(("choices.in", &script[..])),
            ),
            collect: self.shows_choices.then_some("choices.out"),
            ..program::job("")
        };
        if !is_own {
            job.limits = Limits { time: self.patience()?.min(job.limits.time), ..job.limits };
        }
        let (run, ending) = self.program.run(&job)?;
        if is_own {
            self.slowest.fetch_max(1 + run.usage.time.as_micros() as u64, Relaxed);
        }
        let input = match (run, ending) {
            (run, None) => self.valid_input(seed, run)?,
            (run, Some(ending)) if self.may_want_arguments() => {
                Err(self.program.fault(Fault::NeedsArguments { ending, errors: run.errors }))
            }
            (run, Some(ending)) => Err(self.program.failure(run, ending)),
        };
        if is_own { input.map(Some) } else { Ok(input.ok()) }
    }

    fn may_want_arguments(&self) -> bool {
        let signs = ["opt<", "opt(", "argv[2]", "args[1]", "argparse"];
        let source = self.program.program.source().map_or("", |source| &source.text);
        self.arguments.is_empty()
            && !self.may_slip
            && signs.iter().any(|sign| source.contains(sign))
    }

    /// Our draws can keep a loop such as "draw again until it fits" going for ever.
    fn patience(&self) -> Result<Duration> {
        if self.slowest.load(Relaxed) == 0 {
            self.make(0, 0, 0)?;
        }
        Ok(Duration::from_micros(self.slowest.load(Relaxed) * 10).max(LEAST_PATIENCE))
    }

    /// The outer error is another part's, and the inner one the generator's.
    fn valid_input(&self, seed: i64, run: Run) -> Result<Result<Input>> {
        if run.output.trim_ascii().is_empty() {
            let reason = run.written.map_or(Silence::Unexplained, Silence::WritesFile);
            return Ok(Err(self.program.fault(Fault::PrintsNothing(reason))));
        }
        let text = self.validators.tidied(&run.output)?;
        let mut choices = decode(run.collected.as_deref().unwrap_or_default());
        if !choices.is_empty() {
            choices.insert(0, Choice { site: SEED_SITE, least: seed, most: seed, value: seed });
        }
        Ok(text
            .map(|text| Input { text, choices })
            .map_err(|fault| self.program.fault(fault).on(&run.output)))
    }
}

impl Source for Generator {
    fn families(&self) -> Vec<Family> {
        families(self.program.program.recipe(), self.single)
    }

    fn make(&self, family: usize, index: u64, seed: u64) -> Result<Option<Input>> {
        // It counts up from 1, and fits an `int`.
        let seed = (seed.wrapping_mul(1_000_003).wrapping_add(index) % i32::MAX as u64) as i64 + 1;
        let is_sound = || (1..=SOUND_SEEDS).all(|seed| self.generate(seed, Draw::Own).is_ok());
        let mut input = match self.generate(seed, Draw::Own) {
            Err(Error::Part(_)) if family > 0 || self.may_slip && is_sound() => None,
            outcome => outcome?,
        };
        // Smaller counts bring other bounds, as for the ends of an edge, so it is styled twice.
        for _ in 0..if family > 0 { 2 } else { 0 } {
            let Some(Input { choices, .. }) = &input else { break };
            let script = styled(choices, seed as u64);
            if script != *choices {
                input = self.replay(&script)?;
            }
        }
        Ok(input)
    }

    fn replay(&self, choices: &[Choice]) -> Result<Option<Input>> {
        match choices {
            [Choice { site: SEED_SITE, least: seed, .. }, rest @ ..] => {
                self.generate(*seed, Draw::Replay(rest))
            }
            _ => Ok(None),
        }
    }
}

pub(crate) fn encode(choices: &[Choice]) -> Vec<u8> {
    let fields = |choice: &Choice| [choice.site.into(), choice.least, choice.most, choice.value];
    choices.iter().flat_map(fields).flat_map(i64::to_le_bytes).collect()
}

pub(crate) fn decode(bytes: &[u8]) -> Vec<Choice> {
    let numbers =
        Vec::from_iter(bytes.as_chunks().0.iter().map(|&bytes| i64::from_le_bytes(bytes)));
    let choice = |&[site, least, most, value]: &[i64; 4]| {
        (least..=most).contains(&value).then_some(Choice { site: site as u32, least, most, value })
    };
    numbers.as_chunks().0.iter().map(choice).collect::<Option<_>>().unwrap_or_default()
}
