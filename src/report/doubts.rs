//! What a failure rests on, and what its listing does not show.

use super::advice;
use crate::engine::{Doubt, Failure, Provenance};
use crate::run::build_hint::is_unseen;
use crate::text::{Text, catalogue};

pub(super) fn of(failure: &Failure) -> Vec<Text> {
    let doubts = failure.doubts.iter().map(|doubt| match doubt {
        Doubt::Blanks => judge_counts_blanks(),
        Doubt::Numbers => judge_reads_text(),
        Doubt::Order => order_counts(),
        Doubt::Twin => from_a_twin(),
        Doubt::OneAnswer => one_answer(),
        Doubt::TimeLimit => usual_limit("--time-limit"),
        Doubt::MemoryLimit => usual_limit("--memory-limit"),
        Doubt::Interpreter => ran_on_cpython(),
    });
    let notes = [
        unseen_in(&failure.trial.input),
        (failure.provenance == Provenance::Drawn).then(cannot_shrink),
        failure.refused.then(advice::refused),
    ];
    doubts.chain(notes.into_iter().flatten()).collect()
}

/// A text reaches a program as it is, with what nobody can see in it.
pub(super) fn unseen_in(text: &str) -> Option<Text> {
    (1..).zip(text.lines()).find_map(|(line, text)| {
        match text.chars().find(|&next| is_unseen(next)) {
            Some(found) => Some(unusual_blank(line, format!("U+{:04X}", u32::from(found)))),
            None => text.ends_with([' ', '\t']).then(|| trailing_blank(line)),
        }
    })
}

catalogue! {
    judge_counts_blanks() =>
        "Baekjoon counts these blanks. If your judge reads tokens, as AtCoder and Codeforces do, \
         name it, as with --judge atcoder.",
        "백준은 이런 공백 차이를 오답으로 봅니다. AtCoder나 Codeforces처럼 토큰 단위로 비교하는 \
         곳이라면 --judge atcoder처럼 지정하세요.";
    judge_reads_text() =>
        "The answers all write their numbers alike, so these were compared exactly. If the \
         statement allows an error, give it, as with --tolerance 1e-6.",
        "정답의 수가 모두 같은 꼴로 적혀 있어서 그대로 비교했습니다. 문제에서 오차를 허용한다면 \
         --tolerance 1e-6처럼 지정하세요.";
    order_counts() =>
        "Only the order differs. If any order is right, add --any-order.",
        "순서만 다릅니다. 순서가 상관없는 문제라면 --any-order를 붙이세요.";
    from_a_twin() =>
        "There is no reference. What is expected here is what the solution's own twin prints: a copy \
         that no right solution would differ from. That copy may be wrong too.",
        "기준 풀이가 없습니다. 여기서 정답은 풀이의 쌍둥이 프로그램, 즉 맞는 풀이라면 결과가 같아야 하는 \
         복사본의 출력입니다. 그 출력도 틀렸을 수 있습니다.";
    one_answer() =>
        "If several answers are right, this may be one of them. Then name a --checker.",
        "정답이 여러 개인 문제라면 이 출력도 맞을 수 있습니다. 그때는 --checker를 지정하세요.";
    usual_limit(option) =>
        "whywa does not know this problem's limit, and took the usual one. If the statement allows \
         more, give that as {option}.",
        "이 문제의 제한을 몰라서 흔한 값을 썼습니다. 문제의 제한이 더 넉넉하다면 {option} 옵션으로 \
         지정하세요.";
    ran_on_cpython() =>
        "It ran on CPython. If you submit it for PyPy, which is often several times as fast, add \
         --toolchain pypy3.",
        "CPython으로 실행했습니다. 보통 몇 배 빠른 PyPy로 제출한다면 --toolchain pypy3을 붙이세요.";
    cannot_shrink() =>
        "whywa cannot steer this generator, so the input is not shrunk. Add --format, and it will be.",
        "whywa가 이 입력 생성기의 난수를 조절할 수 없어서 입력을 줄이지 못했습니다. --format을 함께 \
         주면 줄일 수 있습니다.";
    trailing_blank(line) => "Line {line} ends with a blank.", "{line}번째 줄은 공백으로 끝납니다.";
    unusual_blank(line, code) =>
        "Line {line} holds {code}, which looks like a blank or like nothing, and often comes with \
         text copied from a page.",
        "{line}번째 줄에 공백처럼 보이거나 보이지 않는 문자({code})가 있습니다. 웹 페이지에서 복사할 \
         때 자주 섞여 들어옵니다.";
}
