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
}
