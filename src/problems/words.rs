//! What a folder's sheet says, and what can be wrong with a problem's files.

use crate::text::catalogue;

catalogue! {
    memory_limit_alone(megabytes) =>
        "Memory limit {megabytes} MB; the time limit follows from the accepted solutions",
        "메모리 제한 {megabytes} MB, 시간 제한은 정답 풀이의 실행 시간으로 정해집니다";
    statement_is_in(file) => "The statement is in {file}.", "문제 설명은 {file}에 있습니다.";
    input_format() => "Input format", "입력 형식";
    no_samples_inside() =>
        "holds no input; expected files such as 1.in, with the answer beside it as 1.out or 1.ans",
        "입력 파일이 없습니다. 입력은 1.in처럼, 정답은 그 옆에 1.out이나 1.ans로 두세요";
    makes_no_inputs() =>
        "can check inputs, but none could be made from it; add a format, a generator or a sample",
        "입력을 검사할 수는 있지만 이것만으로는 입력을 만들지 못했습니다. 형식이나 생성기, 예제를 \
         추가하세요";
    not_from_cph() => "is not a problem file of the CPH extension", "CPH 확장의 문제 파일이 아닙니다";
    interactive() =>
        "is for an interactive problem, which needs an --interactor",
        "인터랙티브 문제이므로 --interactor가 필요합니다";
    takes_many_calls() =>
        "is a class that takes a list of calls, which whywa does not support. It calls one function, once",
        "메서드를 여러 번 호출하는 클래스 설계 문제는 지원하지 않습니다. whywa는 함수 하나를 한 번 호출합니다";
    no_such_function(name) =>
        "has no function {name} that whywa can call; it calls those in Python, C++, Java and JavaScript",
        "호출할 수 있는 {name} 함수가 없습니다. Python, C++, Java, JavaScript의 함수만 호출합니다";
    other_type(kind) =>
        "takes or returns a {kind}, which whywa cannot pass. It passes numbers, booleans, strings, ListNode, TreeNode, and lists of those",
        "{kind} 타입은 주고받을 수 없습니다. 수, 불리언, 문자열, ListNode, TreeNode와 이들의 리스트만 됩니다";
    other_parameters(name, parameters) =>
        "its function {name} does not take the problem's arguments ({parameters}). Name another with --function",
        "{name} 함수의 매개변수가 문제의 인자({parameters})와 맞지 않습니다. 다른 함수는 --function으로 지정하세요";
    story() => "Problem", "문제";
    input() => "Input", "입력";
    constraints() => "Constraints", "제한";
    output() => "Output", "출력";
    notes() => "Notes", "참고";
    nothing_read() =>
        "has neither a sample nor an input format that whywa can read. Paste the problem's whole \
         page, with its input section and its samples; or add a --sample or a --format",
        "예제도, whywa가 읽을 수 있는 입력 형식도 찾지 못했습니다. 입력 설명과 예제가 들어가도록 문제 \
         페이지 전체를 붙여 넣거나, --sample이나 --format을 함께 지정하세요";
    no_format_read() =>
        "No input format could be read from the statement, so no inputs were made from it. Write \
         the format yourself, and give it as --format, or as format.txt in a problem folder.",
        "지문에서 입력 형식을 읽어 내지 못해, 지문으로는 입력을 만들지 못했습니다. 형식을 직접 써서 \
         --format으로 넘기거나 문제 폴더에 format.txt로 두세요.";
    raised(number, power) =>
        "In the statement, {number} is read as {power}, as a copy flattens powers.",
        "복사하면 위 첨자가 사라지므로, 지문의 수({number})를 {power}의 뜻으로 읽었습니다.";
    sample_misfits(name, validator, why) =>
        "The statement's sample {name} is used as it is, but does not fit {validator}: {why}",
        "지문의 예제({name})가 {validator}의 조건에 맞지 않지만 그대로 사용했습니다: {why}";
    kept_misfits(name) =>
        "The earlier counterexample {name} was left out, as it is no longer a valid input.",
        "이전 반례({name})는 지금의 입력 조건에 맞지 않아 건너뛰었습니다.";
    given_misfits(why) =>
        "The input given does not fit what was read from the statement: {why}",
        "지정한 입력이 지문에서 읽어 낸 형식에 맞지 않습니다: {why}";
    guessed_below() => "Guessed, as the statement was not found to say:", "지문에서 찾지 못해 추측한 제한:";
    guessed(line) => "Guessed: {line}", "추측한 제한: {line}";
    not_read(sentence) => "Not understood: {sentence}", "이해하지 못한 문장: {sentence}";
}
