//! A confirmed cause in words: what the experiment showed, and what to do.

use super::advice;
use crate::engine::diagnose::{Cause, Evidence, Factor, Growth, Misprint, Reading};
use crate::render::grouped;
use crate::text::{Text, catalogue};

pub(super) fn text(cause: &Cause) -> Text {
    let sentence = match &cause.evidence {
        Evidence::StateBetweenCases => state_between_cases(),
        Evidence::WiderIntegersPass { bits } => wider_integers(bits, 2 * bits),
        Evidence::SanitizerSeesOverflow { bits } => sanitizer_overflow(bits),
        Evidence::OutputsWrap => outputs_wrap(),
        Evidence::LargerArrayPasses => larger_array(),
        Evidence::DeeperRecursionPasses => deeper_recursion(),
        Evidence::FollowsMemory => follows_memory(),
        Evidence::FollowsHashSeed => follows_hash_seed(),
        Evidence::LargerConstantPasses { constant } => larger_constant(constant),
        Evidence::FinerArithmeticPasses => finer_arithmetic(),
        Evidence::Reading(Reading::SkippingBlanks) => skipping_blanks(),
        Evidence::Reading(Reading::StrippingLines) => stripping_lines(),
        Evidence::Reading(Reading::NoFinalLineBreak) => no_final_line_break(),
        Evidence::Reading(Reading::OneLine) => other_layout(on_one_line()),
        Evidence::Reading(Reading::LineForEachValue) => other_layout(line_for_each_value()),
        Evidence::Reading(Reading::WithoutUnreadPart) => unread_part(),
        Evidence::Misprint(found) => misprint(*found),
        Evidence::Unreduced { modulus } => unreduced(modulus),
        Evidence::BufferedPasses => buffered(),
        Evidence::Growth(found) => growth(found),
    };
    Text::join([sentence].into_iter().chain(cause.line.map(see_line)), " ")
}

pub(super) fn misprint(misprint: Misprint) -> Text {
    match misprint {
        Misprint::Blanks => blanks(),
        Misprint::Notation => notation(),
        Misprint::LetterCase => advice::letter_case(),
        Misprint::FloatingPoint => advice::floating_point(),
        Misprint::FewDigits => few_digits(),
        Misprint::LeadingZeros => leading_zeros(),
        Misprint::ExtraText => advice::extra_output(),
        Misprint::Spacing => advice::spacing(),
    }
}

fn growth(Growth { factors, seconds }: &Growth) -> Text {
    let term = |Factor { name, power, .. }: &Factor| {
        Text::build(|lang| {
            let name = name.get(lang);
            let base = if name.contains(' ') { format!("({name})") } else { name.into() };
            base + ["", "", "²", "³"][power.unwrap_or(0) as usize]
        })
    };
    let terms = Text::join(factors.iter().map(term), " × ");
    let limits = Text::join(
        factors.iter().map(|factor| {
            equals(term(&Factor { power: None, ..factor.clone() }), grouped(factor.limit as u64))
        }),
        ", ",
    );
    match factors.iter().all(|factor| factor.power.is_some()) {
        true => grows_as(terms, limits, duration(*seconds)),
        false => grows_exponentially(terms, limits, duration(*seconds)),
    }
}

/// With two digits at most, as it is an estimate.
fn duration(seconds: f64) -> Text {
    let rounded = |value: f64| {
        let unit = 10u64.pow((value as u64).max(10).ilog10() - 1);
        grouped((value as u64 + unit / 2) / unit * unit)
    };
    match seconds {
        ..10.0 => about_seconds(format!("{seconds:.1}")),
        ..7200.0 => about_seconds(rounded(seconds)),
        ..1e7 => about_hours(rounded(seconds / 3600.0)),
        _ => months_or_more(),
    }
}

catalogue! {
    see_line(line) => "See line {line}.", "{line}번째 줄을 보세요.";
    state_between_cases() =>
        "Each of these test cases passes alone, so something is left over from the one before. \
         Reset every variable and array for each test case.",
        "테스트 케이스를 하나씩 따로 실행하면 모두 맞습니다. 앞 케이스의 값이 남아 있는 것이므로, \
         케이스마다 모든 변수와 배열을 초기화하세요.";
    wider_integers(bits, wider) =>
        "A number overflows {bits} bits: with {wider}-bit integers everywhere, this input passes.",
        "{bits}비트 오버플로가 일어납니다. 정수를 모두 {wider}비트로 바꾸면 이 입력을 통과합니다.";
    sanitizer_overflow(bits) =>
        "A signed number overflows {bits} bits on this input, as the sanitizer shows.",
        "새니타이저로 확인한 결과, 이 입력에서 {bits}비트 부호 있는 정수의 오버플로가 일어납니다.";
    outputs_wrap() =>
        "The output is off by a multiple of 2^31 once the answer is large.",
        "답이 커지면 출력이 2^31의 배수만큼 어긋납니다.";
    larger_array() =>
        "An index runs past an array's end: with a larger array, this input passes.",
        "인덱스가 배열의 끝을 넘습니다. 배열을 더 크게 잡으면 이 입력을 통과합니다.";
    deeper_recursion() =>
        "The recursion goes too deep: with a higher limit, this input passes. In Python, call \
         sys.setrecursionlimit; elsewhere, use a loop.",
        "재귀가 너무 깊습니다. 한도를 높이면 이 입력을 통과합니다. 파이썬에서는 \
         sys.setrecursionlimit을 호출하고, 다른 언어에서는 반복문으로 바꾸세요.";
    follows_memory() =>
        "A value is read before it is set: the result changes with what fresh memory is filled with.",
        "초기화하지 않은 값을 읽습니다. 새 메모리에 들어 있는 값에 따라 결과가 달라집니다.";
    larger_constant(constant) =>
        "The constant {constant} is too small: with a larger one, this input passes.",
        "상수 {constant} 값이 너무 작습니다. 더 큰 값으로 바꾸면 이 입력을 통과합니다.";
    finer_arithmetic() =>
        "Floating point rounds the result off: with more precise arithmetic, this input passes. \
         Stay with integers where you can, as with // and isqrt.",
        "부동소수점 오차 때문에 틀립니다. 더 정밀하게 계산하면 이 입력을 통과합니다. 되도록 //나 \
         isqrt 같은 정수 연산을 사용하세요.";
    skipping_blanks() =>
        "A blank or a line break is read as data: when blanks are skipped first, as by \" %c\" or \
         `cin >> ws`, this input passes.",
        "공백이나 줄바꿈을 데이터로 읽습니다. \" %c\"나 `cin >> ws`처럼 공백을 먼저 건너뛰면 이 \
         입력을 통과합니다.";
    stripping_lines() =>
        "readline() keeps the line break: when that is stripped, this input passes. Add .rstrip().",
        "readline()은 줄바꿈 문자까지 읽습니다. 이를 없애면 이 입력을 통과합니다. .rstrip()을 \
         붙이세요.";
    no_final_line_break() =>
        "The last line break is read as data: without it, the failing inputs pass.",
        "마지막 줄바꿈을 데이터로 읽습니다. 그 줄바꿈을 없애면 틀리던 입력을 통과합니다.";
    other_layout(layout) =>
        "The solution expects the values on other lines: {layout}, the failing inputs pass.",
        "값이 놓인 줄을 잘못 알고 있습니다. {layout} 틀리던 입력을 통과합니다.";
    on_one_line() => "with all of them on one line", "모든 값을 한 줄에 주면";
    line_for_each_value() => "with a line for each", "값을 한 줄에 하나씩 주면";
    unread_part() =>
        "The end of a test case is left unread, and is then taken for the next one. Read all of it \
         before a `break` or a `continue`.",
        "테스트 케이스를 끝까지 읽지 않아서, 남은 부분을 다음 케이스로 읽습니다. `break`나 \
         `continue` 전에 모두 읽으세요.";
    few_digits() =>
        "The decimals are right as far as they go. Print more of them.",
        "출력한 자리까지는 맞습니다. 소수점 아래를 더 많이 출력하세요.";
    leading_zeros() =>
        "Only the zeros in front of a number differ. Check how many digits the statement asks for.",
        "수 앞에 붙는 0만 다릅니다. 문제에서 몇 자리로 출력하라고 하는지 확인하세요.";
    unreduced(modulus) =>
        "The wrong number is right modulo {modulus}, but it is not reduced. Take the remainder \
         after the last step too, and make it positive after a subtraction.",
        "틀린 값도 {modulus}에 대한 나머지는 정답과 같습니다. 마지막 계산 뒤에도 나머지를 구하고, \
         뺄셈으로 음수가 되었다면 양수로 바꾸세요.";
    buffered() =>
        "Reading or printing is too slow: with buffered input and output, this input passes in \
         time. Use sys.stdin.readline, BufferedReader, or sync_with_stdio(false) and no endl.",
        "입출력이 너무 느립니다. 버퍼를 쓰면 이 입력을 시간 안에 통과합니다. sys.stdin.readline, \
         BufferedReader, sync_with_stdio(false)를 쓰고 endl은 피하세요.";
    grows_as(terms, limits, time) =>
        "The time grows as {terms}, and {limits} would take {time}.",
        "실행 시간이 {terms}에 비례해 늘어납니다. {limits}일 때 예상 시간은 {time}입니다.";
    grows_exponentially(name, limits, time) =>
        "The time grows exponentially with {name}, and {limits} would take {time}.",
        "실행 시간이 {name}에 대해 지수적으로 늘어납니다. {limits}일 때 예상 시간은 {time}입니다.";
    equals(name, value) => "{name} = {value}", "{name} = {value}";
    about_seconds(count) => "about {count} s", "약 {count}초";
    about_hours(count) => "about {count} hours", "약 {count}시간";
    months_or_more() => "months or more", "몇 달 이상";
    follows_hash_seed() =>
        "The result follows Python's hash seed, which a judge draws anew for each run: under another \
         seed, this input passes. A set of strings has no fixed order, so sort it first.",
        "결과가 파이썬의 해시 시드에 따라 달라집니다. 채점기는 실행할 때마다 시드를 새로 정하는데, \
         다른 시드에서는 이 입력을 통과합니다. 문자열의 set은 순서가 정해져 있지 않으니 먼저 정렬하세요.";
    blanks() =>
        "Every token is right, but the blanks or the empty lines before one are not.",
        "토큰은 모두 맞지만, 그 앞의 공백이나 빈 줄이 다릅니다.";
    notation() =>
        "The numbers are right, but are not written as the answer writes them. Check the places \
         after the point, and the sign of a zero.",
        "값은 맞지만 정답과 표기가 다릅니다. 소수점 아래 자릿수와 0의 부호를 확인하세요.";
}
