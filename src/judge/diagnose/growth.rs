//! Which quantity of the input a solution's time or memory follows.

use super::words;
use crate::error::Result;
use crate::judge::Verdict;
use crate::judge::plan::Plan;
use crate::judge::trial::{Examiner, Trial};
use crate::language::Text;
use crate::run::Ending;

/// For a tiny input the note is a guess, which gives way to a sanitizer's finding.
pub(super) fn describe(
    examiner: &mut Examiner,
    failure: &Trial,
    plan: &Plan,
    alarmed: bool,
) -> Result<Option<Text>> {
    let axes = examiner.subject.axes(&failure.input);
    let names = Text::join(axes.iter().map(|(name, _)| name.clone()), ", ");
    let cost = if failure.verdict == Verdict::TimeLimit { words::time() } else { words::memory() };
    if failure.run.ending == Ending::Stalled {
        return Ok(Some(words::waits()));
    }
    if examiner.subject.size(&failure.input) <= plan.largest_small_size() {
        return Ok((!alarmed).then(|| match failure.verdict {
            Verdict::TimeLimit => words::slow_on_tiny_input(names),
            _ => words::large_on_tiny_input(names),
        }));
    }

    let (mut enough, mut harmless) = (Vec::new(), Vec::new());
    for (name, input) in axes {
        let fails = input == failure.input || examiner.try_input(input)?.verdict == failure.verdict;
        if fails { &mut enough } else { &mut harmless }.push(name);
    }
    Ok(Some(match (enough.is_empty(), harmless.is_empty()) {
        (true, _) => words::follows_together(cost, names),
        (_, true) => words::follows_each(cost, names),
        _ => words::follows(cost, Text::join(enough, ", "), Text::join(harmless, ", ")),
    }))
}
