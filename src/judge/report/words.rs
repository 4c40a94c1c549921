//! The words of a report.

use crate::language::catalogue;

catalogue! {
    headline(program, verdict, code) => "{program}: {verdict} ({code})", "{program}: {verdict} ({code})";
    accepted() => "No failure found", "반례를 찾지 못했습니다";
    wrong_answer() => "Wrong answer", "틀렸습니다";
    time_limit() => "Time limit exceeded", "시간 초과";
    memory_limit() => "Memory limit exceeded", "메모리 초과";
    runtime_error() => "Runtime error", "런타임 에러";
    output_limit() => "Output limit exceeded", "출력 초과";
    compile_error() => "Compile error", "컴파일 에러";
    silent_compiler() =>
        "The compiler failed, or ran out of time or memory, without a message.",
        "컴파일러가 아무 메시지 없이 실패했거나 시간 또는 메모리를 다 썼습니다.";

    given() => "The input given", "지정한 입력";
    small() => "Smallest inputs, in order of size", "가장 작은 입력부터 차례로";
    samples() => "Samples", "예제";
    families() => "Inputs aimed at limits and edge cases", "경계값과 까다로운 경우를 노린 입력";
    random() => "Random inputs of all scales", "여러 크기의 랜덤 입력";
    tried(what, count) => "{what}: {count} passed", "{what}: {count}개 통과";
    tried_some(what, count, skipped) =>
        "{what}: {count} passed, {skipped} skipped",
        "{what}: {count}개 통과, {skipped}개 건너뜀";
    worst_time(used, limit) => "Worst time: {used} s of {limit} s", "최대 시간: {used}초 (제한 {limit}초)";
    worst_memory(used, limit) =>
        "Worst memory: {used} MB of {limit} MB",
        "최대 메모리: {used} MB (제한 {limit} MB)";
    sanitizers_quiet(count) =>
        "Inputs run again under the sanitizers: {count}, with no finding",
        "새니타이저로 다시 실행한 입력: {count}개, 이상 없음";
    sanitizers_unavailable() =>
        "Sanitizers: not run, as they do not work with this compiler and program",
        "새니타이저: 이 컴파일러와 프로그램에서는 동작하지 않아 건너뜀";
    warning() =>
        "Warning: the output was right here, but the behaviour is undefined on this input, and may \
         differ on the judge:",
        "경고: 출력은 맞았지만 다음 입력에서 정의되지 않은 동작(UB)이 일어납니다. 채점기에서는 \
         결과가 다를 수 있습니다.";
    no_proof() =>
        "This is evidence, not proof: the judge's own data is not public.",
        "정답이라는 증명은 아닙니다. 실제 채점 데이터는 공개되어 있지 않습니다.";

    minimal_input() => "No smaller input fails:", "가장 작은 반례입니다.";
    shrunk_input() => "The smallest failing input found:", "찾은 반례 중 가장 작은 것입니다.";
    failing_input() => "A failing input:", "다음 입력에서 제한을 넘습니다.";
    given_input() => "On the input given:", "지정한 입력은 다음과 같습니다.";
    expected(answer) => "The answer is {answer}.", "정답은 {answer}입니다.";
    expected_got(answer, output) => "expected {answer}, got {output}", "정답: {answer}, 내 출력: {output}";
    expected_got_this(answer) => "expected {answer}, got:", "정답: {answer}, 내 출력:";
    nothing() => "nothing", "없음";
    exited(status) => "It exited with status {status}.", "비정상 종료했습니다(종료 코드 {status}).";
    signalled(number, name) =>
        "It was killed by signal {number} ({name}).",
        "{number}번 시그널({name})을 받고 종료되었습니다.";
    over_time(limit) =>
        "It used more than {limit} s of CPU time.",
        "CPU 시간이 제한인 {limit}초를 넘었습니다.";
    stalled(limit) =>
        "It had not ended long after the time limit of {limit} s.",
        "제한 시간 {limit}초가 한참 지나도록 끝나지 않았습니다.";
    over_memory(limit) =>
        "It used more than {limit} MB of memory.",
        "메모리 사용량이 제한인 {limit} MB를 넘었습니다.";
    refused_memory(limit) =>
        "It asked for more memory than it could get; the limit is {limit} MB.",
        "메모리 할당에 실패했습니다. 제한은 {limit} MB입니다.";
    flooded(output, errors) =>
        "It printed more than {output} MB, or more than {errors} MB on standard error.",
        "표준 출력이 {output} MB를 넘었거나 표준 에러가 {errors} MB를 넘었습니다.";
    standard_error() => "Its standard error ends:", "표준 에러의 마지막 부분입니다.";

    likely_cause(id, advice) => "Likely cause ({id}): {advice}", "유력한 원인({id}): {advice}";
    one_reproduces(count) =>
        "This mistake accounts for your output on all {count} inputs compared.",
        "비교한 입력 {count}개의 출력이 모두 이 실수로 설명됩니다.";
    all_reproduce(count) =>
        "Together, these mistakes account for your output on all {count} inputs compared.",
        "비교한 입력 {count}개의 출력이 모두 이 실수들의 조합으로 설명됩니다.";
    unknown_cause() =>
        "The cause is unknown: no known mistake reproduces your output.",
        "원인은 알 수 없습니다. 알려진 실수로는 이 출력이 재현되지 않습니다.";
    sanitizer_says(message) => "The sanitizer reports: {message}", "새니타이저 보고: {message}";
    see_why() => "To see how the right answer comes about:", "정답이 나오는 과정은 이렇게 볼 수 있습니다.";
    saved(path) =>
        "The whole input is saved as {path}. To see how the right answer comes about:",
        "입력 전체를 {path} 파일에 저장했습니다. 정답이 나오는 과정은 이렇게 볼 수 있습니다.";

    summary() => "Summary", "요약";
    program() => "program", "프로그램";
    verdict() => "verdict", "결과";
    cases() => "cases", "입력 수";
    remark() => "remark", "비고";
    not_judged() => "could not be judged", "채점하지 못함";
    has_warning() => "sanitizer warning", "새니타이저 경고";
    usage(seconds, megabytes) => "{seconds} s, {megabytes} MB", "{seconds}초, {megabytes} MB";
}
