//! The words that only a page has.

use crate::text::catalogue;

catalogue! {
    class_title(problem) => "Results for {problem}", "{problem} 채점 결과";
    suspect_line(line) => "see line {line}", "{line}번째 줄 참고";
    download() => "Download the whole input", "입력 전체 내려받기";
    drawn_as(name, kind) => "{name}: {kind}", "{name}: {kind}";
    or_as(kind) => "Another view: {kind}", "다르게 보기: {kind}";

    hints() => "Hints", "힌트";
    about_hints() =>
        "Each gives away more than the one before. Open only as many as you need.",
        "아래로 갈수록 더 많이 알려 줍니다. 필요한 만큼만 열어 보세요.";
    condition() => "When it fails", "틀리는 조건";
    cause() => "Why it fails", "원인";
    line() => "The line to look at", "살펴볼 줄";
    trace() => "Step by step", "한 단계씩 실행";
    fix() => "A fix", "고치는 방법";
    nothing_found() => "nothing was found", "찾지 못했습니다";
    on_its_way() => "still looking…", "찾는 중…";
    not_reached() => "the run ended before this", "여기까지 오기 전에 실행이 끝났습니다";

    step() => "Step", "단계";
    to_the_wrong_step() => "To the wrong output", "틀린 출력으로";
    first_wrong_token() => "This step prints the first wrong token.", "이 단계에서 처음으로 틀린 값을 출력합니다.";
    gap() => "Some steps after this one are left out.", "이 뒤의 몇 단계는 생략했습니다.";
}
