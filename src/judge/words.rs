//! What the judge says while it works, and when it cannot.

use crate::language::catalogue;

catalogue! {
    building() => "building", "컴파일하는 중";
    searching() => "searching", "반례를 찾는 중";
    shrinking() => "shrinking the failing input", "반례를 줄이는 중";
    diagnosing() => "taking a closer look", "자세히 살펴보는 중";
    missing_program(program) =>
        "'{program}' was not found; install it, or check its name and the PATH",
        "'{program}' 프로그램을 찾을 수 없습니다. 설치되어 있는지, 이름과 PATH가 맞는지 확인하세요";
    cannot_run(program, cause) =>
        "'{program}' cannot be run: {cause}",
        "'{program}' 프로그램을 실행할 수 없습니다: {cause}";
    no_scratch(cause) =>
        "cannot work in the temporary folder: {cause}",
        "임시 폴더를 사용할 수 없습니다: {cause}";
    unknown_language(extensions) =>
        "expected a name that ends in {extensions}; run any other program after --",
        "확장자가 {extensions} 중 하나여야 합니다. 그 밖의 프로그램은 -- 뒤에 실행 명령을 적으세요";
    not_a_source(megabytes) =>
        "expected an ordinary file of at most {megabytes} MB",
        "소스는 {megabytes} MB 이하의 일반 파일이어야 합니다";
    needs_unix() =>
        "check needs Linux or another Unix. On Windows, run it in WSL: \
         https://learn.microsoft.com/windows/wsl/install",
        "check는 리눅스 등 유닉스 환경이 필요합니다. 윈도우에서는 WSL에서 실행하세요: \
         https://learn.microsoft.com/windows/wsl/install";
}
