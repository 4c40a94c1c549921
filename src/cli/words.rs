//! What the command line says.

use crate::text::catalogue;

catalogue! {
    runs(count) => "Runs: {count}", "실행 횟수: {count}";
    error() => "error", "오류";
    standard_input() => "standard input", "표준 입력";
    standard_output() => "standard output", "표준 출력";
    typing(keys) =>
        "Type or paste the input, then press {keys}.",
        "직접 입력하거나 붙여 넣은 뒤 {keys} 키를 누르세요.";
    other_problem(id, number) =>
        "This looks like an input of the other problem, {id} ({number}).",
        "다른 문제인 {id}({number}번)의 입력으로 보입니다.";
    output_is_input(name) =>
        "{name}: is one of the inputs, and will not be overwritten",
        "{name}: 입력으로 쓰인 파일이므로 덮어쓰지 않습니다";
    cache_cleared(megabytes) =>
        "The cache is empty; {megabytes} MB were freed.",
        "캐시를 비워 {megabytes} MB를 확보했습니다.";
    no_sources(name) => "{name}: holds no source file", "{name}: 소스 파일이 없습니다";
    not_empty(name) =>
        "{name}: is not empty; name a new or an empty folder",
        "{name}: 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요";
    already_there(name) => "{name}: exists already; name a new file", "{name}: 이미 있는 파일입니다. 새 이름을 지정하세요";
    public_seed() =>
        "Warning: anyone with whywa can make this secret data. Choose your own --seed.",
        "주의: whywa만 있으면 누구나 같은 비공개 데이터를 만들 수 있습니다. --seed를 직접 정하세요.";
    wrote(name) => "Wrote {name}", "저장했습니다: {name}";
    valid() => "Valid: this is a contest input.", "올바른 대회 입력입니다.";
    invalid() => "Invalid: this is not a contest input.", "올바른 대회 입력이 아닙니다.";
    unknown_family(name, known) =>
        "there is no family '{name}'; expected one of: {known}",
        "'{name}' 유형은 없습니다. 가능한 유형: {known}";
    one_standard_input() =>
        "only one of the tower and the moves can come from standard input",
        "탑과 이동 목록 중 하나만 표준 입력으로 받을 수 있습니다";
    no_inputs() =>
        "there is nothing to make inputs from. Name a --statement, a --format, a --generator, a \
         --validator or a --sample; no samples were found beside the solution, in test/ or .cph/",
        "입력을 만들 방법이 없습니다. --statement, --format, --generator, --validator, --sample 중 하나를 \
         지정하세요. 풀이 옆의 test/와 .cph/에도 예제가 없습니다";
    no_such_problem(name) =>
        "there is no problem '{name}'. Expected hanoi (23240), rabbit (3101), a format file, a \
         problem folder, or an id in the collection that --problems or WHYWA_PROBLEMS names",
        "'{name}' 문제는 없습니다. hanoi(23240), rabbit(3101), 형식 파일, 문제 폴더, 또는 \
         --problems나 WHYWA_PROBLEMS로 지정한 문제 모음의 ID를 쓰세요";
    not_in_collection(name, root) =>
        "there is no problem '{name}' in {root}", "{root}에 '{name}' 문제가 없습니다";
    not_a_problem(folder) =>
        "The folder {folder} holds no statement, reference, format or validator, so it is not a problem.",
        "{folder} 폴더에는 지문, 기준 풀이, 형식, 검증기 중 아무것도 없어서 문제로 보지 않습니다.";
    several_problems(name) =>
        "'{name}' fits several problems; name one of them:",
        "'{name}'에 해당하는 문제가 여러 개입니다. 하나를 지정하세요.";
    draft_comment() =>
        "# A guess from the samples: they all fit, but the ranges and every constraint\n# are guesses too. Check each line against the statement.\n",
        "# 예제를 보고 추측한 형식입니다. 예제에는 모두 맞지만 범위와 제한은 추측일 뿐이니,\n# 문제 지문과 한 줄씩 비교하세요.\n";
    reading_comment() =>
        "What whywa understood of the statement. Check each line against it.",
        "whywa가 지문에서 읽어 낸 형식입니다. 지문과 한 줄씩 비교하세요.";
    statement_or_input() =>
        "only one of the statement and an input can come from standard input",
        "지문과 입력 중 하나만 표준 입력으로 받을 수 있습니다";
    cannot_infer() =>
        "no layout was found that all these samples share; write the format as the statement has it",
        "예제 모두에 맞는 형식을 찾지 못했습니다. 문제 지문을 보고 형식을 직접 쓰세요";
    lacks_reference(problem) =>
        "{problem}: has no reference solution (reference.*, correct*.* or submissions/accepted)",
        "{problem}: 기준 풀이(reference.*, correct*.*, submissions/accepted)가 없습니다";
    lacks_validator(problem) =>
        "{problem}: has no validator or format that whywa can use",
        "{problem}: whywa가 쓸 수 있는 검증기나 형식이 없습니다";
    lacks_inputs(problem) =>
        "{problem}: has no format, generator, testlib validator or sample to make inputs from",
        "{problem}: 입력을 만들 형식, 생성기, testlib 검증기, 예제가 없습니다";
    nothing_made(problem) =>
        "{problem}: no valid input of this family was found; --list shows the others",
        "{problem}: 이 유형의 올바른 입력을 찾지 못했습니다. 다른 유형은 --list로 볼 수 있습니다";
    not_utf8() => "it is not text in UTF-8", "UTF-8 텍스트가 아닙니다";
    id() => "id", "ID";
    named_twice(name) => "{name}: is named for two outputs", "{name}: 두 가지 출력에 같은 파일을 지정했습니다";
    name() => "name", "이름";
    number() => "Baekjoon", "백준";
    title() => "title", "제목";
    save_needs_one_program() =>
        "--save takes the failing input of one program, but several are given",
        "--save는 프로그램이 하나일 때만 쓸 수 있습니다";
    subfolder_skipped(folder) =>
        "The sources in {folder} were left out. Name that folder too, if they are to be judged.",
        "{folder} 폴더의 소스는 채점하지 않았습니다. 채점하려면 그 폴더도 함께 지정하세요.";
    link_skipped(name) =>
        "{name}: is skipped, as it is a link that leads out of its folder or to a file of the problem",
        "{name}: 폴더 바깥이나 문제의 파일을 가리키는 링크라서 건너뜁니다";
    output_is_source(name) =>
        "{name}: is a source, and will not be overwritten; was the output's own name left out?",
        "{name}: 소스 파일이므로 덮어쓰지 않습니다. 출력 파일 이름을 빠뜨리지 않았는지 확인하세요";
    needs_no_checker(problem) =>
        "{problem} has one right answer, and takes no --checker",
        "{problem} 문제는 정답이 하나뿐이라 --checker를 쓸 수 없습니다";
}
