//! What a diagnosis says, for any problem.

use crate::text::catalogue;

catalogue! {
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
    too_large() => "too large", "큽니다";
    too_small() => "too small", "작습니다";
    miscount(inputs, side) =>
        "On all {inputs} failing inputs that were tried, the first wrong number is {side}.",
        "실행해 본 반례 {inputs}개 모두에서, 처음 틀린 수가 정답보다 {side}.";
    miscount_by(inputs, side, by) =>
        "On all {inputs} failing inputs that were tried, the first wrong number is {side} by {by}.",
        "실행해 본 반례 {inputs}개 모두에서, 처음 틀린 수가 정답보다 {by}만큼 {side}.";
    right_answer_wrong_status() =>
        "The answer is right, but the exit status is not 0, which a judge counts as a crash. \
         In C, end `int main` with `return 0`.",
        "답은 맞지만 종료 코드가 0이 아닙니다. 채점기는 이를 런타임 에러로 처리합니다. C에서는 \
         `int main`을 `return 0`으로 끝내세요.";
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
    refused() =>
        "It ran contained: without your files, your environment or the network, and with caps on \
         processes and file size. If it needs more and you trust it, add --no-sandbox.",
        "격리된 상태로 실행되어 사용자의 파일, 환경 변수, 네트워크를 쓸 수 없었고 프로세스 수와 파일 \
         크기도 제한되었습니다. 그런 기능이 필요하고 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.";
    not_contained() =>
        "The programs ran with your own rights, as this system cannot contain them: that needs \
         Linux 6.2 or later, with Landlock enabled.",
        "이 컴퓨터에서는 프로그램을 격리할 수 없어 사용자의 권한으로 실행했습니다. 격리하려면 \
         Landlock이 켜진 리눅스 6.2 이상이 필요합니다.";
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
    unsteady() =>
        "The result differs from run to run: a second run on this input ended differently. Look \
         for an uninitialised variable, or for a use of time or chance.",
        "실행할 때마다 결과가 다릅니다. 같은 입력으로 다시 실행했더니 다르게 끝났습니다. 초기화하지 \
         않은 변수나, 시간·난수에 의존하는 부분이 있는지 확인하세요.";
    extra_output() =>
        "The right answer is there, with extra text such as a prompt, debugging lines or \
         brackets. Print the answer alone.",
        "정답은 들어 있지만 입력 안내 문구, 디버그 출력, 괄호 같은 다른 내용이 섞여 있습니다. 답만 \
         출력하세요.";
    letter_case() =>
        "Only the letter case differs. Print the words exactly as the statement does; if the \
         judge takes either case, add --ignore-case.",
        "대소문자만 다릅니다. 문제에 적힌 그대로 출력하세요. 채점기가 대소문자를 가리지 않는다면 \
         --ignore-case를 붙이세요.";
    spacing() =>
        "Only the blanks and line breaks between the characters differ. Check what is printed \
         after each value.",
        "글자 사이의 공백이나 줄바꿈만 다릅니다. 값 하나를 출력한 뒤에 무엇을 출력하는지 확인하세요.";
    constant_output() =>
        "The solution printed the same on every input tried. Check how it reads the input.",
        "실행해 본 모든 입력에서 같은 값을 출력합니다. 입력을 제대로 읽고 있는지 확인하세요.";
    slow_on_tiny_input() =>
        "This input is tiny, so the time does not follow its size. Look for an endless loop, or \
         for a large fixed amount of work.",
        "아주 작은 입력이므로 입력 크기 탓이 아닙니다. 무한 루프나 지나치게 큰 전처리가 있는지 \
         확인하세요.";
    large_on_tiny_input() =>
        "This input is tiny, so the memory does not follow its size. Look for a table of fixed \
         size, or for endless growth or recursion.",
        "아주 작은 입력이므로 입력 크기 탓이 아닙니다. 크기를 고정해 둔 큰 배열이나 끝없는 할당, \
         무한 재귀가 있는지 확인하세요.";
    short_long() =>
        "This input may well pass on the judge. A `long` has 64 bits there, but only 32 on this \
         system. With `long long` in its place, it passes here too.",
        "이 입력은 채점기에서는 통과할 수 있습니다. `long`이 채점기에서는 64비트이지만 이 컴퓨터에서는 \
         32비트입니다. `long long`으로 바꾸면 여기서도 통과합니다.";
    small_stack(megabytes) =>
        "The stack overflows, but it is only {megabytes} MB here, and the judge may allow more. \
         The runtime or the system limits it; on Unix, see `ulimit -s`.",
        "스택이 넘칩니다. 다만 여기서는 런타임이나 시스템의 제한(유닉스에서는 `ulimit -s`) 때문에 \
         스택이 {megabytes} MB뿐이고, 채점기에서는 더 클 수 있습니다.";
    stray_character(line, code, kind) =>
        "Line {line} holds {code}, {kind}, which often comes with code copied from a page. Type \
         that part again.",
        "{line}번째 줄에 {kind}({code}) 문자가 있습니다. 웹 페이지에서 코드를 복사할 때 자주 섞여 \
         들어옵니다. 그 부분을 직접 다시 입력하세요.";
    no_break_space() => "a no-break space", "줄바꿈 없는 공백";
    unusual_space() => "an unusual kind of space", "특수한 공백";
    invisible() => "an invisible character of zero width", "폭이 없어 보이지 않는";
    typographic(character) => "the typographic sign {character}", "인쇄용 기호 {character}";
    lost_thread() =>
        "A thread ended with an exception. The program still exits with 0, so a judge may call \
         this a wrong answer, and not a runtime error.",
        "스레드 하나가 예외로 끝났습니다. 그래도 종료 코드는 0이라서, 채점 결과가 런타임 에러가 아닌 \
         틀렸습니다로 나올 수 있습니다.";
    lacks_atcoder() =>
        "The AtCoder Library is not installed here. Download it from github.com/atcoder/ac-library, \
         and name the folder that holds atcoder/, as with --include ac-library.",
        "이 컴퓨터에는 AtCoder Library가 없습니다. github.com/atcoder/ac-library에서 받은 뒤, \
         --include ac-library처럼 atcoder/가 들어 있는 폴더를 지정하세요.";
    lacks_boost() =>
        "Boost is not installed here. Install it, or name the folder that holds boost/ with --include.",
        "이 컴퓨터에는 Boost가 없습니다. 설치하거나, boost/가 들어 있는 폴더를 --include로 지정하세요.";
    lacks_gcc() =>
        "This header comes only with GCC. On macOS, run `brew install gcc`, and name that compiler, \
         as with --toolchain g++-15.",
        "GCC에만 있는 헤더입니다. macOS에서는 `brew install gcc`로 설치한 뒤 --toolchain g++-15처럼 \
         지정하세요.";
    lacks_header() =>
        "If this header is in a folder of yours, name that folder with --include. A judge has only \
         its own headers.",
        "이 헤더가 내 폴더에 있다면 그 폴더를 --include로 지정하세요. 채점기에는 기본 헤더만 있습니다.";
}
