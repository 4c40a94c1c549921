//! What a pass rests on. Every output takes its warnings from here.

use super::excerpt::LINE_LENGTH;
use super::guesswork::{self, Listed};
use super::twins;
use crate::engine::Sanitizers;
use crate::engine::{Coverage, ENOUGH_DISTINCT, Pass};
use crate::parts::format::FormatNotes;
use crate::render::{capped, grouped};
use crate::run::MEGABYTE;
use crate::text::{Text, catalogue};

pub(super) const TWIN_DIFFERS: &str = "twin-differs";
const ENOUGH_ANSWERS: u64 = 50;

/// A reason for which a pass is worth less than it looks.
pub(super) struct Caveat {
    pub id: &'static str,
    /// For the report's first line, and for a table.
    pub brief: Text,
    pub full: Listed,
}

/// The gravest first.
pub(super) fn of(pass: &Pass, coverage: &Coverage, format: &FormatNotes) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    let mut add = |id, brief, full: Text| caveats.push(Caveat { id, brief, full: full.into() });
    let compared = coverage.compared;
    if let Sanitizers::Alarmed { is_right, .. } = pass.sanitizers {
        add(
            "undefined-behaviour",
            undefined(),
            if is_right { right_but_undefined() } else { unchecked_and_undefined() },
        );
    }
    pass.twins
        .hints
        .iter()
        .for_each(|it| add(TWIN_DIFFERS, twins::twin_differs(), twins::hint(it)));
    if compared == 0 {
        add(
            "no-answers",
            no_answers(),
            if pass.can_grade { nothing_compared() } else { no_reference() },
        );
    } else if pass.is_given {
        add("one-input", one_input(), search_again());
    } else if !pass.can_grade {
        add("few-answers", few_answers(answers(compared)), no_reference());
    } else if compared < ENOUGH_ANSWERS
        && !(pass.exhaustive && coverage.unanswered + coverage.crashed.count == 0)
    {
        add("few-answers", few_answers(answers(compared)), easily_missed(answers(compared)));
    }
    if coverage.at_limits == 0 && !(pass.exhaustive || pass.is_given) {
        let has_none = if pass.knows_the_limits { limits_untested() } else { limits_unknown() };
        add("nothing-at-limits", nothing_at_limits(), has_none);
    }
    if format.is_from_samples && !pass.is_given {
        add("guessed-format", guessed(), guess_may_be_narrow());
    }
    if let Some(tokens) = &coverage.tolerated {
        let [printed, right] = tokens.each_ref().map(|token| capped(token, LINE_LENGTH / 2));
        add("tolerance", tolerance(), relied_on_tolerance(printed, right));
    }
    if let Some(bytes) = pass.with_judge_heap {
        add("judge-heap", heap(), judge_heap(bytes / MEGABYTE, pass.limits.megabytes()));
    }
    if coverage.excused > 0 {
        add("excused", some_excused(), excused(grouped(coverage.excused)));
    }
    let (distinct, ran) = (coverage.distinct.len(), coverage.cases - coverage.refused.count);
    if distinct < ENOUGH_DISTINCT && ran > 10 * ENOUGH_DISTINCT as u64 && !pass.exhaustive {
        add("few-distinct", repeats(), few_distinct(distinct));
    }
    if let Some(full) = guesswork::too_narrow(&format.guesses)
        && !(format.is_from_samples || pass.is_given)
    {
        caveats.push(Caveat { id: "guessed-bounds", brief: guessed_bounds(), full });
    }
    if coverage.ran_out_of_time
        && caveats
            .iter()
            .any(|it| ["no-answers", "few-answers", "nothing-at-limits"].contains(&it.id))
    {
        let (brief, full) = (out_of_time(), search_longer().into());
        caveats.push(Caveat { id: "out-of-time", brief, full });
    }
    caveats
}

pub(super) fn briefly(caveats: &[Caveat]) -> Text {
    Text::join(caveats.iter().map(|caveat| caveat.brief.clone()), "; ")
}

crate::text::counts! {
    answers => "answer", "answers", "{}개";
}

catalogue! {
    undefined() => "its behaviour is undefined", "정의되지 않은 동작이 있음";
    right_but_undefined() =>
        "Warning: the output was right here, but the behaviour is undefined on some input, and may \
         differ on the judge.",
        "경고: 출력은 맞았지만 어떤 입력에서 정의되지 않은 동작(UB)이 일어납니다. 채점기에서는 \
         결과가 다를 수 있습니다.";
    unchecked_and_undefined() =>
        "Warning: the behaviour is undefined on some input, so its output is likely to be wrong. \
         There was no answer to hold it against.",
        "경고: 어떤 입력에서 정의되지 않은 동작(UB)이 일어나므로 출력이 틀렸을 가능성이 큽니다. \
         비교할 정답은 없었습니다.";
    no_answers() => "no answers were compared", "답을 하나도 비교하지 못함";
    nothing_compared() =>
        "No output was held against an answer, so this says nothing about a wrong one.",
        "정답과 비교한 출력이 하나도 없어서, 답이 틀렸는지는 알 수 없습니다.";
    no_reference() =>
        "There is no reference, so only samples with answers were compared. The other inputs ran \
         only for time, memory, output size and crashes.",
        "기준 풀이가 없어서 정답이 있는 예제만 답을 비교했습니다. 나머지 입력은 시간, 메모리, 출력 \
         크기, 런타임 에러만 확인했습니다.";
    one_input() => "only this input was tried", "이 입력 하나만 실행함";
    search_again() =>
        "One mistake can hide another. Search again, without --input.",
        "실수 하나가 다른 실수를 가리고 있을 수 있습니다. --input 없이 다시 찾아보세요.";
    few_answers(answers) => "it compared only {answers}", "비교한 답이 {answers}뿐임";
    easily_missed(answers) =>
        "With only {answers} compared, a fault is easily missed.",
        "비교한 답이 {answers}뿐이라서 틀린 곳을 놓치기 쉽습니다.";
    nothing_at_limits() => "nothing ran at the limits", "제한을 꽉 채운 입력은 실행하지 못함";
    limits_untested() =>
        "No input at the limits ran, so a time-out or an overflow there would not have shown.",
        "제한을 꽉 채운 입력을 실행하지 못해서, 그런 입력에서 생기는 시간 초과나 오버플로는 알 수 \
         없습니다.";
    limits_unknown() =>
        "No input is known to be at the limits, so a time-out or an overflow there may not have \
         shown. With a format, whywa makes such inputs.",
        "제한을 꽉 채웠다고 알려진 입력이 없어서, 시간 초과나 오버플로를 놓쳤을 수 있습니다. 입력 \
         형식을 주면 whywa가 그런 입력을 만듭니다.";
    out_of_time() => "time ran out", "시간이 모자람";
    search_longer() =>
        "Time ran out before the search was done. Allow more, as with --time 120.",
        "다 찾아보기 전에 시간이 끝났습니다. --time 120처럼 시간을 늘려 보세요.";
    guessed() => "the format was guessed", "입력 형식은 추측임";
    guessed_bounds() => "some bounds were guessed", "일부 제한은 추측임";
    guess_may_be_narrow() =>
        "The inputs follow a guess from the samples, whose bounds may be far below the statement's.",
        "예제를 보고 추측한 형식으로 입력을 만들었으므로, 범위가 문제의 제한보다 훨씬 좁을 수 있습니다.";
    tolerance() => "it relies on a tolerance", "오차를 허용해서 통과함";
    relied_on_tolerance(printed, right) =>
        "It prints {printed} where the answer is {right}, and passes only by a tolerance of 10^-6. \
         If the statement allows no error, add --judge baekjoon; if it names one, give that as \
         --tolerance.",
        "10^-6의 오차를 허용했기 때문에 통과했습니다(정답: {right}, 출력: {printed}). 문제에서 오차를 \
         허용하지 않는다면 --judge baekjoon을, 허용 오차가 적혀 있다면 --tolerance로 그 값을 주세요.";
    heap() => "the judge's heap takes too much memory", "채점기의 힙 설정에서는 메모리 초과";
    judge_heap(used, limit) =>
        "Warning: with the judge's larger heap (-Xms1024m), garbage piles up, and it takes {used} \
         MB of {limit} MB. Make fewer objects.",
        "경고: 채점기처럼 힙을 크게 잡으면(-Xms1024m) 가비지가 쌓여 {used} MB를 씁니다(제한 {limit} \
         MB). 객체를 덜 만드세요.";
    some_excused() => "some failures did not count", "판정에 넣지 않은 실패가 있음";
    excused(count) =>
        "Failures that do not count: {count}. On those inputs, a right solution of the problem \
         also fails on this machine, or only just passes.",
        "판정에 넣지 않은 실패가 {count}건 있습니다. 그 입력에서는 문제의 정답 풀이도 이 \
         컴퓨터에서 실패하거나 겨우 통과합니다.";
    repeats() => "few of the inputs differed", "서로 다른 입력이 거의 없음";
    few_distinct(count) =>
        "Only {count} of the inputs were different. A generator must take its seed from its last \
         argument, and not from the clock.",
        "서로 다른 입력이 {count}개뿐이었습니다. 입력 생성기는 현재 시각이 아니라 마지막 인자를 시드로 \
         써야 합니다.";
}
