//! What is said of problem folders.

use crate::text::catalogue;

catalogue! {
    not_yaml(line) => "line {line} is not valid YAML", "{line}번째 줄이 올바른 YAML이 아닙니다";
    not_settings() =>
        "expected plain lines of the form `key: value`",
        "`키: 값` 꼴의 단순한 줄이어야 합니다";
    bad_value(key) => "the value of {key} cannot be used", "{key}의 값을 쓸 수 없습니다";
    ambiguous(other) =>
        "{other} has the same role; keep one of them",
        "같은 역할의 파일이 더 있습니다({other}). 하나만 남기세요";
    needs_checker() =>
        "this problem has several right answers, so it needs a checker, and the folder has none; give a --checker or a --tolerance",
        "정답이 여러 개인 문제라서 체커가 필요한데, 폴더에 체커가 없습니다. --checker나 --tolerance를 지정하세요";
    no_base(name) =>
        "basedOn names {name}, which is no problem. If the collection has moved, write its new place there",
        "basedOn에 적힌 곳({name})에 문제가 없습니다. 문제 모음을 옮겼다면 새 경로로 고치세요";
    unsupported(kind) =>
        "problems of the type {kind} cannot be checked",
        "{kind} 유형의 문제는 검사할 수 없습니다";
    not_one_source() =>
        "expected one main source, in a language that whywa knows",
        "whywa가 아는 언어로 된 main이 든 소스 파일이 하나 있어야 합니다";
    unused(feature) =>
        "its solutions depend on {feature}, which whywa does not support",
        "풀이가 whywa에서 지원하지 않는 기능({feature})에 의존합니다";
}
