//! What the page says.

use crate::text::{catalogue, counts};

counts! {
    samples => "sample", "samples", "예제 {}개";
    sentences_unread => "sentence not understood", "sentences not understood", "이해하지 못한 문장 {}개";
}

catalogue! {
    port_is_taken(port, cause) => "port {port} cannot be used: {cause}", "{port}번 포트를 쓸 수 없습니다: {cause}";
    cannot_serve(cause) => "the page cannot be served: {cause}", "페이지를 열 수 없습니다: {cause}";
    folder_in_a_collection(folder) =>
        "{folder}: is in a collection, and the page never writes into one. Name a folder of your own",
        "{folder}: 문제 모음 안에 있는 폴더입니다. 문제 모음에는 파일을 쓰지 않으니 내 폴더를 따로 지정하세요";
    not_from_the_companion(why) =>
        "This is no message of Competitive Companion: {why}",
        "Competitive Companion의 메시지가 아닙니다: {why}";
    too_many_tests(most) => "A problem may bring {most} samples at most.", "예제는 {most}개까지만 받습니다.";

    motto() => "Why wrong answer?", "맞왜틀? 틀리는 입력과 줄을 찾아 드립니다";
    needs_script() => "This page needs JavaScript.", "이 페이지를 쓰려면 JavaScript가 필요합니다.";
    your_problems() => "Your problems", "내 문제";
    new_problem() => "+ New problem", "+ 새 문제";
    running() => "running", "실행 중";
    no_such_problem(name) => "There is no problem '{name}' here.", "'{name}' 문제가 없습니다.";
    offline() =>
        "whywa has stopped. Run `whywa open` again, and use the page that it opens. Your files are in their folder.",
        "whywa가 종료되었습니다. `whywa open`을 다시 실행해 새로 열리는 페이지를 쓰세요. 파일은 폴더에 그대로 있습니다.";
    too_large() => "That is too large: the most is 10 MB.", "너무 큽니다. 10 MB까지만 보낼 수 있습니다.";

    the_problem() => "The problem", "문제";
    statement() => "The problem's page", "문제 페이지";
    statement_hint() =>
        "On the problem's page, select everything (Ctrl+A) and copy it. Then paste it here.",
        "문제 페이지에서 전체를 선택(Ctrl+A)해 복사한 뒤, 여기에 붙여 넣으세요.";
    paste_statement() => "Paste the problem's page", "문제 페이지 붙여 넣기";
    read() => "Read it", "읽기";
    no_statement() =>
        "No sample and no input format were found in this text. Paste the problem's whole page, with its input section and its samples.",
        "예제도 입력 형식도 찾지 못했습니다. 입력 설명과 예제가 들어가도록 문제 페이지 전체를 붙여 넣으세요.";
    pick() => "Or pick one", "또는 골라 오기";
    pick_hint() => "Number or title", "번호나 제목";
    none_found() => "No problem has that number or title.", "그런 번호나 제목의 문제가 없습니다.";
    no_collection() =>
        "For thousands of Baekjoon problems, start whywa with --problems and a clone of testcase.ac.",
        "testcase.ac 저장소를 받아 --problems로 지정하면 백준 문제 수천 개를 고를 수 있습니다.";
    companion() =>
        "With the Competitive Companion extension, one click on a judge's page brings a problem here.",
        "Competitive Companion 확장이 있으면 채점 사이트에서 한 번만 눌러 문제를 가져올 수 있습니다.";
    as_read() => "The problem and its samples, as whywa has them", "whywa가 읽은 문제와 예제";
    compared_as(judge) => "judged as on {judge}", "{judge} 방식으로 채점";

    understood() => "What whywa understood", "whywa가 이해한 입력";
    format() => "The input's format", "입력 형식";
    format_hint() => "N\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= A_i <= 1e9", "N\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= A_i <= 1e9";
    about_format() =>
        "Inputs are made by this format. Where it differs from the problem, correct it here.",
        "이 형식대로 입력을 만듭니다. 문제와 다른 곳이 있으면 여기서 바로 고치세요.";
    reset_format() => "Undo my edits", "고치기 전으로";
    guessed_from_samples() =>
        "This format is guessed from the samples. Paste the problem's page, or correct the bounds.",
        "예제만 보고 추측한 형식입니다. 문제 페이지를 붙여 넣거나 제한을 직접 고치세요.";
    unread() =>
        "These sentences were not understood. If one restricts the input, say so in the format, or with an assert in the slow solution.",
        "다음 문장은 이해하지 못했습니다. 입력을 제한하는 문장이라면 형식에 적거나 기준 풀이에 assert로 넣으세요.";
    examples() => "Inputs like these will be tried", "이런 입력들을 실행합니다";
    making_examples() => "Making example inputs…", "예시 입력을 만드는 중…";
    no_inputs() =>
        "There is nothing to make inputs from yet. Paste the problem's page, or write its format.",
        "아직 입력을 만들 방법이 없습니다. 문제 페이지를 붙여 넣거나 입력 형식을 적으세요.";

    your_code() => "Your code", "내 코드";
    code_hint() => "Paste the code that the judge rejects.", "채점에서 틀린 코드를 붙여 넣으세요.";
    which_file() => "Which code to judge", "채점할 코드";
    pasted_code() => "Pasted code", "붙여 넣은 코드";
    picked() =>
        "Edit this file in your own editor. After the first run, each save runs it again.",
        "이 파일은 쓰던 편집기에서 고치세요. 한 번 실행한 뒤에는 저장할 때마다 다시 실행합니다.";
    language() => "Language", "언어";
    changed_elsewhere() =>
        "The file has changed elsewhere, so this text was not saved. Copy what you need of it, and then load the file.",
        "파일이 다른 곳에서 바뀌어 이 내용은 저장하지 않았습니다. 필요한 부분을 복사해 둔 뒤 파일을 불러오세요.";
    load_file() => "Discard this text, and load the file", "이 내용을 버리고 파일 불러오기";

    reference() => "A slow solution that is right", "느려도 확실한 기준 풀이";
    reference_hint() =>
        "Paste a brute force, a friend's accepted code, or a chatbot's whole reply.",
        "브루트 포스 풀이나 친구의 정답 코드, 또는 챗봇의 답변을 통째로 붙여 넣으세요.";
    copy_prompt() => "Copy a request for a chatbot", "챗봇에 보낼 요청문 복사";
    copied() => "Copied. Paste it into any chatbot", "복사했습니다. 챗봇에 붙여 넣으세요";
    see_prompt() => "The request's text", "요청문 보기";
    without_reference() =>
        "Without one, whywa finds only crashes, time-outs, overflows and wrong samples.",
        "기준 풀이가 없으면 런타임 에러, 시간 초과, 오버플로, 예제 오답만 찾을 수 있습니다.";
    trying_reference() => "Trying it on the samples…", "예제로 확인하는 중…";
    agrees(count) => "✓ It gives the samples' answers ({count} of {count}).", "✓ 예제 {count}개의 답이 모두 맞습니다.";
    partly_tried(agreed, all) =>
        "It could be checked on only {agreed} of {all} samples. It may be too slow for the others, or they have no answer.",
        "예제 {all}개 중 {agreed}개로만 확인했습니다. 나머지는 기준 풀이가 너무 느리거나 정답이 없는 예제입니다.";
    checker() => "A checker, if several answers are right", "체커(정답이 여러 개인 문제)";
    checker_hint() =>
        "It gets the paths of the input, the output and the answer, and exits with 0 if the output is right.",
        "입력, 출력, 정답 파일의 경로를 인자로 받고, 출력이 맞으면 종료 코드 0으로 끝나는 프로그램입니다.";

    options() => "Options and kept tests", "옵션과 보관한 반례";
    time_limit() => "Time limit, in seconds", "시간 제한(초)";
    memory_limit() => "Memory limit, in MB", "메모리 제한(MB)";
    search_time() => "Seconds to search for", "반례를 찾을 시간(초)";
    judge() => "Judge", "채점 사이트";
    as_stated() => "the problem's own", "문제에 따름";
    tolerance() => "Allowed error", "허용 오차";
    any_order() => "Any order is right", "순서는 상관없음";
    ignore_case() => "YES equals yes", "대소문자 무시";
    pypy() => "Run Python on PyPy", "PyPy로 실행";
    bad_options() =>
        "That cannot be used. A time is from 0.001 to 3600 seconds, memory is at least 1 MB, and a solution is a source in your folder.",
        "쓸 수 없는 값입니다. 시간은 0.001초에서 3600초, 메모리는 1 MB 이상이어야 하고, 풀이는 내 폴더 안의 소스여야 합니다.";
    kept_tests() => "Kept tests", "보관한 반례";
    about_kept() =>
        "Each counterexample is kept as a test in the problem's folder, and runs first from then on.",
        "찾은 반례는 문제 폴더에 테스트로 보관했다가 다음부터 가장 먼저 실행합니다.";
    forget() => "Delete", "삭제";
    no_such_test(name) => "There is no kept test {name}.", "보관한 반례({name})가 없습니다.";

    run() => "Find a counterexample", "반례 찾기";
    stop() => "Stop", "중지";
    keys() => "or Ctrl+Enter", "또는 Ctrl+Enter";
    no_problem() => "Paste or pick a problem first.", "먼저 문제를 붙여 넣거나 고르세요.";
    no_solution() => "Paste your code first, or pick its file.", "먼저 코드를 붙여 넣거나 파일을 고르세요.";
    waiting() => "waiting for another run to end", "다른 실행이 끝나기를 기다리는 중";
    result() => "Result", "결과";
    promise() =>
        "The smallest input that breaks your code will appear here, with hints that you can open one at a time. Nothing leaves this computer.",
        "내 코드가 틀리는 가장 작은 입력이 여기에 나옵니다. 힌트는 하나씩 열어 볼 수 있습니다. 어떤 것도 이 컴퓨터 밖으로 보내지 않습니다.";
    outdated() =>
        "This result is from before the last change. Run again.",
        "마지막으로 고치기 전의 결과입니다. 다시 실행하세요.";
    no_verdict() => "No verdict", "판정하지 못했습니다";
    own_fault() =>
        "whywa itself has failed. The terminal says where.",
        "whywa 자체에 오류가 났습니다. 자세한 내용은 터미널에 있습니다.";
    still_fails(test) => "It still fails the kept test {test}:", "보관한 반례({test})에서 여전히 틀립니다.";
    kept_as(path) =>
        "This input is kept as {path}. Save your file in any editor, and it is judged again.",
        "이 입력은 {path} 파일로 보관했습니다. 편집기에서 코드를 고쳐 저장하면 바로 다시 채점합니다.";
    watch() => "Watch the right answer come about", "정답이 나오는 과정 보기";
}
