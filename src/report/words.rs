//! The words of a report.

use crate::text::catalogue;

catalogue! {
    guessed_format() =>
        "This format was guessed from the samples, so an input may break a constraint of the \
         statement. Correct it, and give it as --format, or as format.txt in a problem folder:",
        "아래 형식은 예제를 보고 추측한 것이라, 만든 입력이 문제의 제한에 어긋날 수 있습니다. \
         고쳐서 --format으로 넘기거나 문제 폴더에 format.txt로 두세요.";
    understood_format() => "The format was understood as:", "입력 형식을 이렇게 이해했습니다.";
    about_format(warning) => "In the format, {warning}", "입력 형식: {warning}";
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
    opening() => "Random inputs that need no generator", "입력 생성기 없이 만든 랜덤 입력";
    kept() => "Earlier counterexamples", "이전 반례";
    samples() => "Samples", "예제";
    aimed() => "Inputs aimed at limits and edge cases", "경계값과 까다로운 경우를 노린 입력";
    variations() =>
        "Variations of the samples and of inputs with rare answers",
        "예제와 드문 답이 나오는 입력의 변형";
    at_limits() => "Inputs at the limits", "제한을 꽉 채운 입력";
    random() => "Random inputs", "랜덤 입력";
    tried(what, count) => "{what}: {count} passed", "{what}: {count}개 통과";
    compared(count, size) =>
        "Answers compared: {count}, on inputs up to size {size}",
        "답을 비교한 입력: {count}개 (크기 {size} 이하)";
    reference_takes(seconds) =>
        "The limit is meant for the judge's machine. On this one, the reference takes {seconds} s.",
        "제한은 채점 서버 기준입니다. 이 컴퓨터에서 기준 풀이는 {seconds}초 걸립니다.";
    reference_said(reason) => "The reference said: {reason}", "기준 풀이의 메시지: {reason}";
    sanitizers_stopped(number) =>
        "Sanitizers: their build ended with an error on its input number {number}, so they checked \
         no further",
        "새니타이저: 새니타이저로 컴파일한 프로그램이 {number}번째 입력에서 오류로 끝나, 더 확인하지 \
         못함";
    every_input() =>
        "Those are all the inputs that the constraints allow.",
        "제한을 만족하는 입력을 모두 실행했습니다.";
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
    no_proof() =>
        "This is evidence, not proof: the judge's own data is not public.",
        "정답이라는 증명은 아닙니다. 실제 채점 데이터는 공개되어 있지 않습니다.";

    minimal_input() => "No smaller input fails:", "가장 작은 반례입니다.";
    shrunk_input() => "The smallest failing input found:", "찾은 반례 중 가장 작은 것입니다.";
    failing_input() => "A failing input:", "다음 입력에서 제한을 넘습니다.";
    given_input() => "On the input given:", "지정한 입력은 다음과 같습니다.";
    sample_input() => "It fails on a sample:", "예제부터 통과하지 못합니다.";
    expected(answer) => "The answer is {answer}.", "정답은 {answer}입니다.";
    empty_input() => "(an empty input)", "(빈 입력)";
    runs_notation() =>
        "Here, × and a number say how often a letter or a group repeats.",
        "× 뒤의 수는 앞의 글자나 묶음이 반복되는 횟수입니다.";
    expected_got(answer, output) => "expected {answer}, got {output}", "정답: {answer}, 출력: {output}";
    at_token(line, token, difference) =>
        "line {line}, token {token}: {difference}",
        "{line}번째 줄 {token}번째 토큰에서 {difference}";
    nothing_more() => "nothing more", "더 없음";
    answer_label() => "expected", "정답";
    output_label() => "output", "출력";
    checker_label() => "checker", "체커";
    reference_label() => "reference", "기준 풀이";
    checker_rejects() => "The checker rejects the output:", "체커가 이 출력을 오답으로 판정했습니다.";
    samples_pass() => "The samples pass.", "예제는 모두 통과합니다.";
    sample_fails(name) => "Sample {name} fails too.", "예제({name})도 통과하지 못합니다.";
    is_sample(name) => "That is sample {name}.", "위 입력은 예제({name})입니다.";
    nothing() => "nothing", "없음";
    standard_error() => "Its standard error ends:", "표준 에러의 마지막 부분입니다.";

    likely_cause(id, advice) => "Likely cause ({id}): {advice}", "유력한 원인({id}): {advice}";
    one_reproduces(count) =>
        "This mistake accounts for your output on all {count} inputs compared.",
        "비교한 입력 {count}개의 출력이 모두 이 실수로 설명됩니다.";
    all_reproduce(count) =>
        "Together, these mistakes account for your output on all {count} inputs compared.",
        "비교한 입력 {count}개의 출력이 모두 이 실수들의 조합으로 설명됩니다.";
    cause(id, text) => "Cause ({id}): {text}", "원인({id}): {text}";
    implied_matrix() =>
        "Your outputs are the sums for the matrix on the left. The right one is beside it:",
        "출력한 값들은 왼쪽 행렬에서 구한 합입니다. 올바른 행렬은 오른쪽입니다.";
    nearest_passing() => "This input, next to it, passes:", "조금만 다른 이 입력은 통과합니다.";
    mention_fix() =>
        "--trace shows each step, and --fix looks for a small edit that passes.",
        "--trace를 붙이면 실행 과정을 보여 주고, --fix를 붙이면 통과하는 작은 수정을 찾아봅니다.";
    out_of_edits(tried) =>
        "The search for a fix ran out of edits: none of the {tried} that it tried passes.",
        "시도할 수 있는 수정 {tried}개를 모두 해 봤지만 통과하는 것이 없습니다.";
    out_of_time(tried, all) =>
        "The search for a fix ran out of time, after {tried} of {all} edits.",
        "수정 {all}개 중 {tried}개를 시도했을 때 시간이 다 되었습니다.";
    fix_found() =>
        "With this edit, a whole search finds no failure. The file is unchanged.",
        "다음과 같이 고치면 처음부터 다시 찾아도 반례가 나오지 않습니다. 파일은 바꾸지 않았습니다.";
    fix_leaves(verdict) =>
        "With this edit, a search finds no wrong answer. A large input still gets {verdict}, as it does without the edit. The file is unchanged.",
        "다음과 같이 고치면 틀린 답은 더 나오지 않습니다. 다만 큰 입력에서는 고치기 전과 마찬가지로 {verdict} 판정을 받습니다. 파일은 바꾸지 않았습니다.";
    frequency(failed, drawn) =>
        "Of {drawn} other small inputs, {failed} fail too.",
        "다른 작은 입력 {drawn}개 중에서는 {failed}개가 틀립니다.";
    unknown_cause() =>
        "The cause is unknown: no experiment explains this output.",
        "원인은 알 수 없습니다. 어떤 실험으로도 이 출력이 설명되지 않습니다.";
    saved(path) => "The whole input is saved as {path}.", "입력 전체를 {path} 파일에 저장했습니다.";
    try_again() => "To try this input again:", "이 입력으로 다시 실행하려면:";
    try_again_or_see_why() =>
        "To try this input again, and to see how the right answer comes about:",
        "이 입력으로 다시 실행하거나 정답이 나오는 과정을 보려면:";
    sanitizer_says(message) => "The sanitizer reports: {message}", "새니타이저 보고: {message}";

    about_part(part, name, message) => "{part} {name}: {message}", "{part} {name}: {message}";
    does_not_build() => "does not build", "컴파일되지 않습니다";
    part_fails(ending) => "fails. {ending}", "실행에 실패했습니다. {ending}";
    not_valid(validator) => "the input does not fit {validator}", "입력이 {validator}의 조건에 맞지 않습니다";
    fails_on_sample() => "fails on a sample", "예제에서 오류로 끝납니다";
    turns_input_down() => "turns the input down", "이 입력을 거부합니다";
    disagrees_with_sample(sample) =>
        "disagrees with the answer of the sample {sample}. If several answers are right, name a \
         --checker.",
        "예제({sample})의 정답과 다른 답을 출력합니다. 정답이 여러 개인 문제라면 --checker를 \
         지정하세요.";
    sample_answer() => "The sample's answer:", "예제의 정답:";
    reference_prints() => "The reference prints:", "기준 풀이의 출력:";
    rejects_reference() =>
        "rejects the reference's own output, so one of the two is wrong",
        "기준 풀이의 출력까지 오답으로 판정합니다. 둘 중 하나가 잘못되었습니다";
    answers_nothing() =>
        "answered no input at all: on each it failed, or ran out of time or memory. --time-limit and \
         --memory-limit give it more",
        "어떤 입력에도 답하지 못했습니다. 매번 오류로 끝나거나 시간이나 메모리를 넘겼습니다. 제한은 \
         --time-limit, --memory-limit으로 늘릴 수 있습니다";
    on_this_input() => "The input:", "입력:";

    summary(tally) => "Summary: {tally}", "요약: {tally}";
    class_tally(all, parts) => "of {all}, {parts}", "풀이 {all}개 중 {parts}";
    class_failed(count) => "{count} failed", "{count}개 실패";
    class_not_judged(count) => "{count} could not be judged", "{count}개 채점 불가";
    class_passed(count) => "no failure was found for {count}", "{count}개 반례 없음";
    with_line(program, line) => "{program} (line {line})", "{program}({line}번째 줄)";
    group() => "group", "묶음";
    group_heading(number, verdict, code) => "Group {number}: {verdict} ({code})", "묶음 {number}: {verdict} ({code})";
    group_members(names) =>
        "These fail alike, and the first is shown: {names}",
        "같은 식으로 틀린 풀이입니다(첫 번째 풀이 기준): {names}";
    program() => "program", "프로그램";
    verdict() => "verdict", "결과";
    cases() => "cases", "입력 수";
    remark() => "remark", "비고";
    not_judged() => "could not be judged", "채점하지 못함";
    usage(seconds, megabytes) => "{seconds} s, {megabytes} MB", "{seconds}초, {megabytes} MB";
    headline_but(headline, caveats) => "{headline}, but {caveats}", "{headline}, 단 {caveats}";
    tests() => "Other fixed tests", "그 밖의 고정 입력";
    tried_some(tried, skipped, why) =>
        "{tried}, {skipped} skipped {why}",
        "{tried}, {why} {skipped}개 건너뜀";
    for_time() => "as time ran out", "시간이 모자라";
    for_cases() => "by --cases", "--cases 때문에";
    not_made(tried, count) => "{tried}, {count} could not be made", "{tried}, {count}개는 만들지 못함";
    unanswered(count) =>
        "Inputs that were too much for the reference, and ran only for time, memory and crashes: {count}",
        "기준 풀이가 감당하지 못해 시간, 메모리, 런타임 에러만 확인한 입력: {count}개";
    turned_down(count) =>
        "Inputs that the reference turned down, and that were skipped: {count}.",
        "기준 풀이가 거부해서 건너뛴 입력은 {count}개입니다.";
    crashed_on(count) =>
        "Inputs on which the reference crashed, and that were skipped: {count}.",
        "기준 풀이에서 오류가 나서 건너뛴 입력은 {count}개입니다.";
    the_smallest() => "The smallest is:", "그중 가장 작은 것은 다음과 같습니다.";
    drawn_input() => "The smallest failing input that the generator printed:", "입력 생성기가 만든 반례 중 가장 작은 것입니다.";
    blanks_differ(line, answer, output) =>
        "line {line}, before the marked token: expected {answer}, got {output}",
        "{line}번째 줄의 표시한 토큰 앞에서 정답: {answer}, 출력: {output}";
    no_blank() => "no blank", "공백 없음";
    blank_marks() => "Here, · is a blank and ↵ a line break.", "·은 공백, ↵은 줄바꿈입니다.";
    crashes_often(inputs, all) =>
        "crashes on {inputs} of {all} inputs. Mend it; to turn an input down, use an assert",
        "입력 {all}개 중 {inputs}개에서 오류가 납니다. 기준 풀이를 고치세요. 입력을 일부러 거부하려면 \
         assert를 쓰세요";
    prints_nothing() => "prints nothing on standard output", "표준 출력으로 아무것도 출력하지 않습니다";
    writes_file(prints_nothing, file) =>
        "{prints_nothing}, but writes the file {file}. Name its files with --files, or use standard input and output",
        "{prints_nothing}. 대신 {file} 파일에 씁니다. --files로 파일을 지정하거나 표준 입출력을 사용하세요";
    only_defines(prints_nothing) =>
        "{prints_nothing}: it only defines a function. Add lines that read the input, call the \
         function, and print what it returns",
        "{prints_nothing}. 함수를 정의하기만 합니다. 입력을 읽고, 함수를 호출하고, 결과를 출력하는 \
         코드를 추가하세요";
    likely_silence(prints_nothing) =>
        "{prints_nothing}. It may write to a file, or never call its own code",
        "{prints_nothing}. 파일에 쓰고 있거나, 작성한 함수를 호출하지 않는 것 같습니다";
    give_arguments(name) =>
        "If it takes arguments, give them with its name, as in --generator '{name} -n 10'. The seed \
         comes after them.",
        "인자가 필요하다면 --generator '{name} -n 10'처럼 이름과 함께 적으세요. 시드는 그 뒤에 붙습니다.";
    cut_short(steps) =>
        "Time ran out during {steps}, so another run may show something else.",
        "시간이 모자라 일부 단계({steps})를 끝까지 하지 못했습니다. 다시 실행하면 결과가 다를 수 있습니다.";
    both(one, other) => "{one} and {other}", "{one}, {other}";
    the_search() => "the search", "반례 찾기";
    the_shrinking() => "the shrinking", "반례 줄이기";
    the_diagnosis() => "the diagnosis", "원인 찾기";
    the_search_for_a_fix() => "the search for a fix", "수정 찾기";
    the_survey() => "the further checks", "추가 검사";
    left_out_for(program) => "Left out for {program}:", "{program}에서 건너뛴 입력:";
    give_as_statement() =>
        "This looks like a problem's statement. Give it to `whywa stress` or `whywa infer` as \
         --statement, which reads prose, or name it statement.txt in a problem folder.",
        "문제 지문으로 보입니다. `whywa stress`나 `whywa infer`에 --statement로 넘기거나, 문제 폴더에 \
         statement.txt로 두세요.";
    is_interactive() =>
        "the problem is interactive. A solution must talk with the judge's own program, so there is no \
         verdict without an --interactor that stands in for that. The page says:",
        "인터랙티브 문제입니다. 풀이가 채점 프로그램과 대화해야 하므로, 그 역할을 하는 --interactor 없이는 \
         판정할 수 없습니다. 지문의 해당 부분:";
    needs_checker(program) =>
        "{program}: no verdict without a --checker. Its output differs from the known answer, but \
         may be right too, as the statement allows several:",
        "{program}: --checker 없이는 판정할 수 없습니다. 출력이 알려진 정답과 다르지만, 지문에 따르면 \
         정답이 여러 개라서 이 출력도 맞을 수 있습니다:";
    get_a_checker() =>
        "A chatbot can write one: the request that `whywa prompt` prints, or that `whywa open` copies, \
         asks for it. If only one answer is right, delete those words from the statement.",
        "체커는 챗봇에 부탁할 수 있습니다. `whywa prompt`가 출력하거나 `whywa open`에서 복사하는 요청문에 \
         들어 있습니다. 정답이 하나뿐인 문제라면 지문에서 위 문구를 지우세요.";
    known_answer() => "One right answer:", "정답 중 하나:";
    solution_prints() => "The solution prints:", "풀이의 출력:";
}
