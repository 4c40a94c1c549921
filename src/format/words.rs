//! What is said about formats.

use crate::text::catalogue;

catalogue! {
    on_line(line, message) => "line {line}: {message}", "{line}번째 줄: {message}";
    too_long() => "a format may have at most 64 kB", "입력 형식은 64 kB를 넘을 수 없습니다";
    too_deep() =>
        "blocks and brackets may be nested at most 16 deep",
        "블록과 괄호는 16단계까지만 겹칠 수 있습니다";
    too_complex() =>
        "this is too much at once; write long lists as a row, like `A_1 ... A_N`",
        "한 번에 다루기에는 너무 많습니다. 긴 나열은 `A_1 ... A_N`처럼 쓰세요";
    number_too_large() =>
        "this number is undefined or too large; a bound may have at most 10^6 digits",
        "값이 정의되지 않거나 너무 큽니다. 범위에 쓰는 수는 10^6자리까지입니다";
    no_layout() =>
        "no line says what the input holds; begin with lines like `N` and `A_1 ... A_N`",
        "입력에 무엇이 오는지 적은 줄이 없습니다. `N`, `A_1 ... A_N` 같은 줄부터 쓰세요";
    not_understood(form, otherwise) =>
        "this line is not understood. The nearest form is `{form}`. {otherwise}",
        "이 줄을 이해하지 못했습니다. 가장 비슷한 표현은 `{form}`입니다. {otherwise}";
    or_assert() =>
        "If no form says it, put # before the line, and `assert` it in the reference.",
        "맞는 표현이 없다면 줄 앞에 #을 붙이고, 기준 풀이에서 `assert`로 확인하세요.";
    bad_arguments() =>
        "the arguments are not understood; write them as in `arguments: int[] nums, string s, TreeNode root`",
        "인자 목록을 이해하지 못했습니다. `arguments: int[] nums, string s, TreeNode root`처럼 적으세요";
    loose_dots() =>
        "these dots need the same names on both sides, like `A_1 ... A_N`; or write `M times: u v`",
        "줄임표 양쪽에는 `A_1 ... A_N`처럼 같은 이름이 와야 합니다. `M times: u v`로 써도 됩니다";
    empty_block() =>
        "nothing is repeated here; indent the lines below, or write `T times: {{ N; A_1 ... A_N }}`",
        "반복할 내용이 없습니다. 아래 줄을 들여 쓰거나 `T times: {{ N; A_1 ... A_N }}`처럼 쓰세요";
    open_brace() => "this block lacks its closing }}", "이 블록을 닫는 }}가 없습니다";
    same_beginning() =>
        "each line under `one of` must begin with a literal of its own, like `1 x` or `\"pop\"`",
        "`one of` 아래의 줄은 `1 x`나 `\"pop\"`처럼 서로 다른 고정값으로 시작해야 합니다";
    nothing_may_follow() =>
        "`until end:` must be the last part of the input",
        "`until end:`는 입력의 맨 끝에만 올 수 있습니다";
    unknown_name(name) =>
        "the input has no {name}; add it to the layout, or mend the name (letter case counts)",
        "입력에 없는 이름입니다: {name}. 입력 줄에 넣거나 이름을 고치세요(대소문자를 구분합니다)";
    unknown_count(name) =>
        "{name} counts something here, but no earlier line gives it",
        "개수로 쓴 {name}의 값이 앞 줄에 나오지 않습니다";
    no_bounds(name) =>
        "{name} needs bounds on both sides; add a line like `1 <= {name} <= 100`",
        "{name}의 최솟값과 최댓값이 모두 필요합니다. `1 <= {name} <= 100` 같은 줄을 넣으세요";
    no_alphabet(name) =>
        "the string {name} needs its characters; add a line like `{name} consists of [a-z]`",
        "문자열 {name}에 쓰이는 문자를 적으세요. 예: `{name} consists of [a-z]`";
    no_decimals(name) =>
        "{name} needs its number of decimals, from 1 to 18; add a line like `{name} has 3 decimals`",
        "{name}의 소수점 아래 자릿수(1~18)를 적으세요. 예: `{name} has 3 decimals`";
    not_one_character(name) =>
        "{name} is written with nothing between, so it must be one digit or character; or put spaces between",
        "붙여 쓴 {name}의 값은 숫자나 문자 하나여야 합니다. 아니라면 사이를 띄우세요";
    not_repeated(name) =>
        "this needs a row or repeated lines, but {name} is not given so",
        "여러 번 나오는 값에만 쓸 수 있는데, {name}의 값은 그렇게 주어지지 않습니다";
    not_a_number(name) =>
        "{name} is not a number; for its length, write `|{name}|`",
        "{name}의 값은 수가 아닙니다. 길이를 뜻한다면 `|{name}|`처럼 쓰세요";
    not_its_value(name, value) =>
        "'{value}' is not among the values of {name}",
        "{name}의 값이 될 수 없습니다: '{value}'";
    cannot_hold(name) =>
        "the constraints cannot hold: they leave no value for {name}",
        "제한을 모두 만족할 수 없습니다. {name}에 넣을 수 있는 값이 없습니다";
    cannot_relate(otherwise) =>
        "these values cannot be related in this way. {otherwise}",
        "이 값들 사이의 이런 조건은 다룰 수 없습니다. {otherwise}";
    bad_pattern() =>
        "this is not a pattern like `[a-z]` or `[1-9][0-9]{{0,99}}`, or it is too large",
        "`[a-z]`나 `[1-9][0-9]{{0,99}}` 같은 패턴이 아니거나, 너무 큽니다";
    which_graph() =>
        "it is not clear which values are the edges and vertices; write `(u, v) is a tree` with their names, and `1 <= u, v <= N`",
        "어느 값이 간선과 정점인지 알 수 없습니다. `(u, v) is a tree`와 `1 <= u, v <= N`처럼 이름을 밝히세요";
    flattened(number, exponent) =>
        "was 10^{exponent} meant by {number}? A copy often loses the exponent; write 10^{exponent}, or the product's value",
        "{number}: 10^{exponent} 아닌가요? 복사할 때 위 첨자가 사라지곤 합니다. 10^{exponent} 또는 곱한 값으로 쓰세요";
    raised(number, power) =>
        "{number} is read as {power}, as a copy flattens powers; to mean {number}, write <= beside it",
        "복사하면 위 첨자가 사라지므로 {power}의 뜻으로 읽었습니다({number}). 적힌 그대로의 뜻이라면 그 옆에 <=를 쓰세요";
    maybe_flattened(number, exponent) =>
        "{number} is taken as written; was 10^{exponent} meant?",
        "{number}: 적힌 그대로 읽었습니다. 혹시 10^{exponent} 아닌가요?";
    introduction() =>
        "this is taken to introduce the lines below it, and sets no constraint",
        "아래 줄들을 소개하는 문장으로 보고, 제한으로는 쓰지 않았습니다";
    spaced(name) =>
        "the characters of {name} get spaces between them, as written; if the input has none, give a sample or add `{name} has no spaces`",
        "{name}의 문자 사이를 적힌 대로 띄웁니다. 붙여 쓰는 입력이라면 예제를 주거나 `{name} has no spaces`를 넣으세요";
    makes_less(megabytes) =>
        "the constraints allow inputs of over 64 MB, so less is made: about {megabytes} MB at most. If the statement bounds a total, add it, like `sum of N <= 2*10^5`",
        "제한대로라면 입력이 64 MB를 넘을 수 있어, 약 {megabytes} MB까지만 만듭니다. 문제에 합의 제한이 있다면 `sum of N <= 2*10^5`처럼 넣으세요";
    breaks(constraint) => "this breaks `{constraint}`", "제한에 어긋납니다: `{constraint}`";
    input_too_large() => "an input may have at most 64 MB", "입력은 64 MB를 넘을 수 없습니다";
    integer(name) => "{name}, an integer written plainly", "{name}(정수)";
    decimal(name, places) => "{name} with {places} decimals", "{name}(소수점 아래 {places}자리)";
    one_of(name, words) => "{name} (one of {words})", "{name}({words} 중 하나)";
}
