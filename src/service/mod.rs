//! A check from start to end: a request goes in, and events come out. It knows no front, and any
//! number of requests may run in one process.

mod inspection;

pub(crate) use self::inspection::{Inspection, inspect};
use crate::engine::{self, Disagreement, Group, Options, Phase, Report, Sample, Solution, Trial};
use crate::parts::built::side_by_side;
use crate::parts::format::FormatNotes;
use crate::problems::Description;
use crate::run::{Cancel, Program, Recipe, Runner, source_at};
use crate::syntax::SourceFile;

pub(crate) struct Request {
    pub problem: Description,
    pub solutions: Vec<Recipe>,
    /// The name and the text of an input to try instead of searching.
    pub given: Option<(String, String)>,
    /// Counterexamples whose answers still hold. The first solution runs on them before all else.
    pub earlier: Vec<Sample>,
    pub options: Options,
    /// Whether the solutions that fail alike are to be found.
    pub wants_groups: bool,
}

/// Each is about the solution at this place in the request. The solutions take their turns in order.
pub(crate) enum Event<'a> {
    Working(usize, Phase<'a>),
    /// The first solution does, on this one of the earlier counterexamples. The check goes on.
    StillFailing(&'a Sample, &'a Trial),
    Judged(usize, Judged<'a>),
}

pub(crate) struct Judged<'a> {
    pub outcome: &'a engine::Result<Report>,
    pub source: Option<&'a SourceFile>,
    pub format: &'a FormatNotes,
}

pub(crate) struct Summary {
    pub groups: Vec<Group>,
    /// Among those that passed, where nothing knows the answers.
    pub disagreements: Vec<Disagreement>,
    /// Of every program, the compilers among them.
    pub runs: u64,
}

/// Fails if the problem is unusable, or once it is cancelled. Either way, every process and file of
/// this request is gone when it returns.
pub(crate) fn judge(
    request: Request,
    cancel: Cancel,
    emit: &(dyn Fn(Event) + Sync),
) -> engine::Result<Summary> {
    let Request { mut problem, mut solutions, given, earlier, options, wants_groups } = request;
    problem.adopt(&mut solutions)?;
    let runner = Runner::start(options.jobs, cancel)?;
    // A contained solution must not take another's source, or the reference, for a library.
    let others = solutions.iter().filter_map(|recipe| recipe.origin.file().map(Into::into));
    let off_limits = Vec::from_iter(others.chain(problem.files.all()));
    let build = |at: usize| {
        emit(Event::Working(at, Phase::Building));
        let mut recipe = solutions[at].clone();
        recipe.off_limits.extend_from_slice(&off_limits);
        runner.build(&recipe)
    };
    let early = (!earlier.is_empty()).then(|| build(0));
    if let Some(Ok(Ok(program))) = &early
        && let Some((test, trial)) =
            engine::still_failing(&problem.grader(&runner)?, program, &options, &earlier)?
    {
        emit(Event::StillFailing(test, &trial));
    }
    let (first, prepared) = side_by_side(
        || (earlier.is_empty() && !solutions.is_empty()).then(|| build(0)),
        || problem.prepare(&runner, &options, given.as_ref()),
    );
    let mut first = early.or(first);
    let (setup, given) = prepared?;
    let options = Options { given, jobs: runner.jobs(), ..options };
    let compares = solutions.len() > 1 && !setup.problem.can_grade();
    let mut kept: Vec<Option<(Program, Report)>> = Vec::new();
    for (at, recipe) in solutions.iter().enumerate() {
        let progress = |phase: Phase| emit(Event::Working(at, phase));
        let (outcome, program) = match first.take().unwrap_or_else(|| build(at)) {
            Ok(Ok(program)) => {
                (engine::check(&setup.problem, &program, &options, &progress), Some(program))
            }
            Ok(Err(error)) => (Ok(engine::not_built(recipe, error)), None),
            Err(error) => (Err(error.into()), None),
        };
        runner.go_on()?;
        let unbuilt = recipe.origin.file().filter(|_| program.is_none()).and_then(source_at);
        let source = program.as_ref().and_then(Program::source).or(unbuilt.as_ref());
        emit(Event::Judged(at, Judged { outcome: &outcome, source, format: &setup.format }));
        let is_of_use = |it: &Report| if it.failure().is_some() { wants_groups } else { compares };
        kept.push(program.zip(outcome.ok().filter(is_of_use)));
    }
    let judged = kept
        .iter()
        .map(|it| it.as_ref().map(|(program, report)| (program as &dyn Solution, report)));
    let groups = engine::group(&setup.problem, judged.clone())?;
    let disagreements = engine::disagreements(&setup.problem, &options, judged)?;
    Ok(Summary { groups, disagreements, runs: runner.runs() })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::sync::{Barrier, Mutex};

    use super::*;
    use crate::problems::folder::Folder;
    use crate::run::Origin;

    /// The ids of the events of a check of the tower, on a solution that always prints 1.
    fn events(at_the_counterexample: impl Fn(&Cancel) + Sync) -> Vec<&'static str> {
        let request = Request {
            problem: Folder::built_in(crate::builtin::find("hanoi").unwrap()).description,
            solutions: vec![Recipe::new(Origin::Command(vec!["echo".into(), "1".into()]))],
            given: None,
            earlier: Vec::new(),
            options: Options { hints: true, jobs: 1, ..Options::default() },
            wants_groups: false,
        };
        let (cancel, events) = (Cancel::default(), Mutex::new(Vec::new()));
        let outcome = judge(request, cancel.clone(), &|event| match event {
            Event::Working(_, Phase::Diagnosing(_)) => {
                events.lock().unwrap().push("counterexample");
                at_the_counterexample(&cancel);
            }
            Event::Working(..) | Event::StillFailing(..) => {}
            Event::Judged(_, it) => {
                events.lock().unwrap().extend(it.outcome.iter().map(|it| it.verdict().code()))
            }
        });
        events
            .into_inner()
            .unwrap()
            .into_iter()
            .chain(outcome.is_err().then_some("stopped"))
            .collect()
    }

    #[test]
    fn cancelling_one_request_leaves_another_alone() {
        let both = Barrier::new(2);
        let cancelled = || {
            events(|cancel| {
                cancel.cancel();
                both.wait();
            })
        };
        let (one, other) = side_by_side(cancelled, || events(|_| _ = both.wait()));
        assert_eq!([one, other], [["counterexample", "stopped"], ["counterexample", "WA"]]);
    }
}
