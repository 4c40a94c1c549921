//! Advice on builds, on containment, and on what a sanitizer says.

use crate::text::catalogue;

catalogue! {
    refused() =>
        "It ran contained: without your files, your environment or the network, and with caps on \
         processes and file size. If it needs more and you trust it, add --no-sandbox.",
        "격리된 상태로 실행되어 사용자의 파일, 환경 변수, 네트워크를 쓸 수 없었고 프로세스 수와 파일 \
         크기도 제한되었습니다. 그런 기능이 필요하고 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.";
    not_contained() =>
        "The programs ran with your own rights, as this system cannot contain them: that needs \
         Linux 6.2 or later, with Landlock enabled.",
        "이 컴퓨터에서는 프로그램을 격리할 수 없어 사용자의 권한으로 실행했습니다. 격리하려면 \
         Landlock이 켜진 리눅스 6.2 이상이 필요합니다.";
    unlinkable_globals() =>
        "An array is too large even to build, and so far past the memory limit. Find a way that \
         needs no such table.",
        "배열이 컴파일조차 되지 않을 만큼 커서 메모리 제한을 크게 넘습니다. 이런 배열 없이 푸는 \
         방법을 찾아보세요.";
    microsoft_only() =>
        "scanf_s exists only in Visual Studio. Use scanf.",
        "scanf_s는 Visual Studio에만 있습니다. scanf를 사용하세요.";
    outside_an_array(message) => "{message} (an access outside an array)", "{message}(배열 범위를 벗어난 접근)";
    too_large_for_its_type(message) =>
        "{message} (a result too large for its type)",
        "{message}(자료형의 범위를 넘는 계산)";
    stray_character(line, code, kind) =>
        "Line {line} holds {code}, {kind}, which often comes with code copied from a page. Type \
         that part again.",
        "{line}번째 줄에 {kind}({code}) 문자가 있습니다. 웹 페이지에서 코드를 복사할 때 자주 섞여 \
         들어옵니다. 그 부분을 직접 다시 입력하세요.";
    no_break_space() => "a no-break space", "줄바꿈 없는 공백";
    unusual_space() => "an unusual kind of space", "특수한 공백";
    invisible() => "an invisible character of zero width", "폭이 없어 보이지 않는";
    typographic(character) => "the typographic sign {character}", "인쇄용 기호 {character}";
    lacks_atcoder() =>
        "The AtCoder Library is not installed here. Download it from github.com/atcoder/ac-library, \
         and name the folder that holds atcoder/, as with --include ac-library.",
        "이 컴퓨터에는 AtCoder Library가 없습니다. github.com/atcoder/ac-library에서 받은 뒤, \
         --include ac-library처럼 atcoder/가 들어 있는 폴더를 지정하세요.";
    lacks_boost() =>
        "Boost is not installed here. Install it, or name the folder that holds boost/ with --include.",
        "이 컴퓨터에는 Boost가 없습니다. 설치하거나, boost/가 들어 있는 폴더를 --include로 지정하세요.";
    lacks_gcc() =>
        "This header comes only with GCC. On macOS, run `brew install gcc`, and name that compiler, \
         as with --toolchain g++-15.",
        "GCC에만 있는 헤더입니다. macOS에서는 `brew install gcc`로 설치한 뒤 --toolchain g++-15처럼 \
         지정하세요.";
    lacks_header() =>
        "If this header is in a folder of yours, name that folder with --include. A judge has only \
         its own headers.",
        "이 헤더가 내 폴더에 있다면 그 폴더를 --include로 지정하세요. 채점기에는 기본 헤더만 있습니다.";
}
