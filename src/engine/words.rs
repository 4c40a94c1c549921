//! The engine's words for values, for parts, and for how a run ends.

use crate::text::catalogue;

catalogue! {
    value_on_first_line(place) => "value {place} on line 1", "첫 줄의 {place}번째 수";
    later_number() => "number after line 1", "둘째 줄부터의 수";
    the_text() => "the text", "입력 문자열";
    largest(list) => "the largest {list}", "{list} 중 가장 큰";
    smallest(list) => "the smallest {list}", "{list} 중 가장 작은";
    first(list) => "the first {list}", "{list} 중 첫";
    last(list) => "the last {list}", "{list} 중 마지막";
    sum(list) => "the sum of every {list}", "{list} 전체를 더한";
    length(text) => "the length of {text}", "{text}의 길이";

    reference() => "the reference", "기준 풀이";
    generator() => "the generator", "입력 생성기";
    format() => "the format", "입력 형식";
    statement() => "the statement", "문제 지문";
    validator() => "the validator", "입력 검증기";
    checker() => "the checker", "체커";
    interactor() => "the interactor", "인터랙터";
    solution() => "the solution", "풀이";
    sample() => "the sample", "예제";
    given_input() => "the input", "입력";

    exited(status) => "It exited with status {status}.", "비정상 종료했습니다(종료 코드 {status}).";
    signalled(number, name) =>
        "It was killed by signal {number} ({name}).",
        "{number}번 시그널({name})을 받고 종료되었습니다.";
    crashed(code, name) =>
        "It crashed with exception {code} ({name}).",
        "예외 {code}({name}) 때문에 종료되었습니다.";
    over_time(limit) =>
        "It used more than {limit} s of CPU time.",
        "CPU 시간이 제한인 {limit}초를 넘었습니다.";
    stalled(limit) =>
        "It had not ended long after the time limit of {limit} s.",
        "제한 시간 {limit}초가 한참 지나도록 끝나지 않았습니다.";
    deadlocked() =>
        "The solution and the interactor each wait for the other.",
        "풀이와 인터랙터가 서로 상대의 출력을 기다리고 있습니다.";
    over_memory(limit) =>
        "It used more than {limit} MB of memory.",
        "메모리 사용량이 제한인 {limit} MB를 넘었습니다.";
    refused_memory(limit) =>
        "It asked for more memory than it could get; the limit is {limit} MB.",
        "메모리 할당에 실패했습니다. 제한은 {limit} MB입니다.";
    flooded(output, errors) =>
        "It printed more than {output} MB, or more than {errors} MB on standard error.",
        "표준 출력이 {output} MB를 넘었거나 표준 에러가 {errors} MB를 넘었습니다.";
}
