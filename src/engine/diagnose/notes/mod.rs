//! What can be observed of a failure, short of a confirmed cause.

mod cost;
mod local_file;
mod memory;

use super::clue::{Bearing, Note};
use crate::engine::error::Result;
use crate::engine::lab::{Experiment, Lab};
use crate::engine::sanitizer::AlarmKind;
use crate::engine::trial::Trial;
use crate::engine::verdict::{BadEnding, Verdict};
use crate::run::crash;
use crate::syntax::Change;
use crate::text::catalogue;

pub(super) fn find(lab: &Lab) -> Result<Vec<Note>> {
    if is_only_a_short_long(lab)? {
        return Ok(vec![Bearing::Explains.note(short_long())]);
    }
    let experiments: &[Experiment<Note>] = match lab.failure.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => &[cost::find],
        Verdict::WrongAnswer => &[no_answer, local_file::find],
        Verdict::RuntimeError => &[wrong_status, local_file::find, memory::find],
        _ => return Ok(vec![Bearing::Remark.note(flood())]),
    };
    experiments.iter().filter_map(|experiment| experiment(lab).transpose()).collect()
}

pub(super) fn unsteady() -> Note {
    Bearing::Guess.note(differs_from_run_to_run())
}

/// On Windows a `long` has 32 bits, so a solution can fail here that is right on the judge.
fn is_only_a_short_long(lab: &Lab) -> Result<bool> {
    let is_short = size_of::<std::ffi::c_long>() < 8;
    let Some(rewrite) = lab.rewrite(Change::LongAsOnAJudge).filter(|_| is_short) else {
        return Ok(false);
    };
    // It puts the verdict itself in doubt, so it is tried even when the clock has run out.
    lab.is_cured(lab.judge.solution.rewritten(&rewrite)?.as_deref())
}

fn no_answer(lab: &Lab) -> Result<Option<Note>> {
    let output = lab.failure.run.output.trim_ascii();
    Ok(if crash::has_lost_a_thread(&lab.failure.run.errors) {
        Some(Bearing::Remark.note(lost_thread()))
    } else if output.is_empty() {
        // Otherwise it knows how to print, and only does not get there.
        let never_prints = lab.witnesses.passing().all(|trial| trial.run.output.is_empty());
        never_prints.then(|| Bearing::Remark.note(printed_nothing()))
    } else {
        let is_amiss = lab.plan.problem.has_integer_answers && output.parse::<i128>().is_err();
        is_amiss.then(|| Bearing::Guess.note(not_an_integer()))
    })
}

fn wrong_status(lab: &Lab) -> Result<Option<Note>> {
    let Trial { run, ending, .. } = lab.failure;
    let exits_quietly =
        matches!(ending, Some(BadEnding::Exited(_))) && run.errors.trim_ascii().is_empty();
    let is_right = exits_quietly && lab.judge.accepts(lab.failure, &run.output)?;
    Ok(is_right.then(|| Bearing::Remark.note(right_answer_wrong_status())))
}

catalogue! {
    short_long() =>
        "This input may well pass on the judge. A `long` has 64 bits there, but only 32 on this \
         system. With `long long` in its place, it passes here too.",
        "이 입력은 채점기에서는 통과할 수 있습니다. `long`이 채점기에서는 64비트이지만 이 컴퓨터에서는 \
         32비트입니다. `long long`으로 바꾸면 여기서도 통과합니다.";
    flood() =>
        "Look for a loop that prints without end, or for debugging output.",
        "끝없이 출력하는 반복문이나 지우지 않은 디버그 출력이 있는지 확인하세요.";
    differs_from_run_to_run() =>
        "The result differs from run to run: a second run on this input ended differently. Look \
         for an uninitialised variable, or for a use of time or chance.",
        "실행할 때마다 결과가 다릅니다. 같은 입력으로 다시 실행했더니 다르게 끝났습니다. 초기화하지 \
         않은 변수나, 시간·난수에 의존하는 부분이 있는지 확인하세요.";
    lost_thread() =>
        "A thread ended with an exception. The program still exits with 0, so a judge may call \
         this a wrong answer, and not a runtime error.",
        "스레드 하나가 예외로 끝났습니다. 그래도 종료 코드는 0이라서, 채점 결과가 런타임 에러가 아닌 \
         틀렸습니다로 나올 수 있습니다.";
    printed_nothing() =>
        "The solution printed nothing. The answer belongs on standard output.",
        "아무것도 출력하지 않았습니다. 답은 표준 출력으로 출력해야 합니다.";
    not_an_integer() =>
        "The output must be one integer alone: no decimal point, prompt or debugging lines.",
        "정수 하나만 출력해야 합니다. 소수점, 입력 안내 문구, 디버그 출력이 있으면 안 됩니다.";
    right_answer_wrong_status() =>
        "The answer is right, but the exit status is not 0, which a judge counts as a crash. \
         In C, end `int main` with `return 0`.",
        "답은 맞지만 종료 코드가 0이 아닙니다. 채점기는 이를 런타임 에러로 처리합니다. C에서는 \
         `int main`을 `return 0`으로 끝내세요.";
}
