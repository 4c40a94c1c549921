//! What can be wrong with a part.

use crate::text::catalogue;

catalogue! {
    signature() => "the function's signature", "함수 시그니처";
    not_arguments(why) => "its layout is not that of the function's arguments; give only constraints ({why})", "함수의 인자와 배치가 맞지 않습니다. 제한만 적으세요({why})";
    too_large(megabytes) => "is larger than {megabytes} MB", "크기가 {megabytes} MB를 넘습니다";
    neither_file_nor_format(why) =>
        "{why}. If this is the format itself, part its lines with ;",
        "{why}. 파일 이름이 아니라 형식을 바로 쓴 것이라면 줄 사이에 ;를 넣으세요";
    format_makes_nothing() =>
        "no input that meets all its constraints could be made; they may contradict each other",
        "제한을 모두 만족하는 입력을 만들지 못했습니다. 제한끼리 모순되는지 확인하세요";
    rejected_by_status(status) => "it exited with status {status}", "종료 코드 {status}";
}
