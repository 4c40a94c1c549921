//! The causes that belong to no one problem.

use crate::language::catalogue;

catalogue! {
    overflow() =>
        "a number overflows 32 bits. The output is right while the answer is small, and off by a \
         multiple of 2^31 once it is large. Use 64 bits (long long, long, i64) for the sum, for \
         each product on the way to it, and when printing it (%lld).",
        "32비트 오버플로가 일어납니다. 답이 작을 때는 맞고, 커지면 2^31의 배수만큼 어긋납니다. \
         합은 물론 중간의 곱셈도 64비트(long long, long, i64)로 계산하고, 출력 형식(%lld)도 \
         확인하세요.";
    unsteady() =>
        "A second run on this input ended differently. Look for an uninitialised variable, or \
         for a use of time or chance.",
        "같은 입력으로 다시 실행했더니 결과가 달랐습니다. 초기화하지 않은 변수나, 시간·난수에 \
         의존하는 부분이 있는지 확인하세요.";
    printed_nothing() =>
        "The solution printed nothing. The answer belongs on standard output.",
        "아무것도 출력하지 않았습니다. 답은 표준 출력으로 출력해야 합니다.";
    floating_point() =>
        "This is the right number in the wrong format: floating point. Use integer \
         variables and integer division.",
        "값은 맞지만 소수점이나 지수가 붙은 형태로 출력했습니다. 정수형 변수와 정수 나눗셈을 \
         사용하세요.";
    not_an_integer() =>
        "The output must be one integer alone: no decimal point, prompt or debugging lines.",
        "정수 하나만 출력해야 합니다. 소수점, 입력 안내 문구, 디버그 출력이 있으면 안 됩니다.";
    extra_output() =>
        "The right number is there, with extra text such as a prompt or debugging lines. Print \
         the number alone.",
        "정답은 들어 있지만 입력 안내 문구나 디버그 출력 같은 다른 내용이 섞여 있습니다. 답만 \
         출력하세요.";
    right_answer_wrong_status() =>
        "The answer is right, but the exit status is not 0, which a judge counts as a crash. \
         In C, end `int main` with `return 0`.",
        "답은 맞지만 종료 코드가 0이 아닙니다. 채점기는 이를 런타임 에러로 처리합니다. C에서는 \
         `int main`을 `return 0`으로 끝내세요.";
    constant_output() =>
        "The solution prints the same on every sample. Check how it reads the input.",
        "모든 예제에서 같은 값을 출력합니다. 입력을 제대로 읽고 있는지 확인하세요.";
    local_file() =>
        "The solution opens a local file that is not there. The input comes on standard input.",
        "없는 로컬 파일을 열려고 합니다. 입력은 표준 입력으로 주어집니다.";
    local_file_at(line) =>
        "Line {line} opens a local file, which the judge does not have. Use standard input and \
         output.",
        "{line}번째 줄에서 로컬 파일을 여는데, 채점기에는 그 파일이 없습니다. 표준 입출력을 \
         사용하세요.";
    oversized_globals(megabytes) =>
        "Its global arrays ask for {megabytes} MB of memory, far past the limit.",
        "전역 배열이 요구하는 메모리가 {megabytes} MB로, 제한을 크게 넘습니다.";
    allocation_refused() =>
        "The solution asks for more memory than the system will give.",
        "시스템이 줄 수 있는 것보다 많은 메모리를 요청합니다.";
    stack_overflow() =>
        "The stack overflows, although it is as large as the memory limit. A local array is too \
         large, or recursion too deep.",
        "스택이 메모리 제한만큼 큰데도 넘칩니다. 지역 배열이 너무 크거나 재귀가 너무 깊습니다.";
    unlinkable_globals() =>
        "An array is too large even to build, and so far past the memory limit. Find a way that \
         needs no such table.",
        "배열이 컴파일조차 되지 않을 만큼 커서 메모리 제한을 크게 넘습니다. 이런 배열 없이 푸는 \
         방법을 찾아보세요.";
    microsoft_only() =>
        "scanf_s exists only in Visual Studio. Use scanf.",
        "scanf_s는 Visual Studio에만 있습니다. scanf를 사용하세요.";
    outside_an_array(message) => "{message} (an access outside an array)", "{message}(배열 범위를 벗어난 접근)";
    too_large_for_its_type(message) =>
        "{message} (a result too large for its type)",
        "{message}(자료형의 범위를 넘는 계산)";
    flood() =>
        "Look for a loop that prints without end, or for debugging output.",
        "끝없이 출력하는 반복문이나 지우지 않은 디버그 출력이 있는지 확인하세요.";
    time() => "time", "실행 시간";
    memory() => "memory", "메모리 사용량";
    waits() =>
        "The solution is not computing but waiting: it sleeps, or expects more input.",
        "계산하지 않고 기다리고만 있습니다. sleep 중이거나 입력을 더 기다리는 것 같습니다.";
    slow_on_tiny_input(quantities) =>
        "This input is tiny, so the time does not follow its size ({quantities}). Look for an \
         endless loop, or for a large fixed amount of work.",
        "아주 작은 입력이므로 입력 크기({quantities}) 탓이 아닙니다. 무한 루프나 지나치게 큰 \
         전처리가 있는지 확인하세요.";
    large_on_tiny_input(quantities) =>
        "This input is tiny, so the memory does not follow its size ({quantities}). Look for a \
         table of fixed size, or for endless growth or recursion.",
        "아주 작은 입력이므로 입력 크기({quantities}) 탓이 아닙니다. 크기를 고정해 둔 큰 배열이나 \
         끝없는 할당, 무한 재귀가 있는지 확인하세요.";
    follows(cost, quantity, others) =>
        "The {cost} follows {quantity}: it stays over the limit when {others} is made small, and \
         not when {quantity} is.",
        "{cost}은 {quantity}에 따라 늘어납니다. {others} 값을 줄여도 제한을 넘고, {quantity} 값을 \
         줄이면 넘지 않습니다.";
    follows_together(cost, quantities) =>
        "The {cost} follows both together ({quantities}): with either one made small, it is \
         within the limit.",
        "{cost}은 {quantities} 값이 모두 클 때만 제한을 넘습니다. 둘 중 하나만 줄여도 제한 안에 \
         들어옵니다.";
    follows_each(cost, quantities) =>
        "The {cost} follows each on its own ({quantities}): either one alone takes it over the \
         limit.",
        "{cost}은 두 값({quantities}) 중 어느 하나만 커도 제한을 넘습니다.";
}
