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
        "is for an interactive problem, which cannot be checked",
        "인터랙티브 문제라서 검사할 수 없습니다";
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
    given_misfits(why) =>
        "The input given does not fit what was read from the statement: {why}",
        "지정한 입력이 지문에서 읽어 낸 형식에 맞지 않습니다: {why}";
    guessed_below() => "Guessed, as the statement was not found to say:", "지문에서 찾지 못해 추측한 제한:";
    guessed(line) => "Guessed: {line}", "추측한 제한: {line}";
    not_read(sentence) => "Not understood: {sentence}", "이해하지 못한 문장: {sentence}";
}
