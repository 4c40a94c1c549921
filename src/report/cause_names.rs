//! A cause in a word or two, for a table. In English its id serves.

use crate::Lang;
use crate::text::Text;

const KOREAN: [(&str, &str); 26] = [
    ("array-too-small", "배열 크기 부족"),
    ("complexity", "시간 복잡도"),
    ("float-precision", "실수 오차"),
    ("hash-order", "해시 순서에 의존"),
    ("infinity-too-small", "INF가 너무 작음"),
    ("input-reading", "입력 읽기"),
    ("missing-flush", "flush 누락"),
    ("missing-modulo", "나머지 연산 누락"),
    ("output-format", "출력 형식"),
    ("overflow-32", "32비트 오버플로"),
    ("overflow-64", "64비트 오버플로"),
    ("recursion-depth", "재귀 깊이 초과"),
    ("slow-io", "느린 입출력"),
    ("state-between-cases", "테스트 케이스 사이 초기화 누락"),
    ("uninitialised", "초기화하지 않은 값"),
    ("colours-swapped", "색을 바꿔 해석"),
    ("flips-forgotten", "뒤집힘을 고려하지 않음"),
    ("layers-reversed", "층 순서를 거꾸로 읽음"),
    ("saving-on-every-layer", "모든 층에서 이동을 아낌"),
    ("saving-only-when-alone", "한 층일 때만 이동을 아낌"),
    ("single-disk-order", "원판 하나의 순서를 따짐"),
    ("top-layer-saving", "맨 위 층의 절약 누락"),
    ("lower-half", "아래쪽 절반의 값"),
    ("revisits-not-counted", "다시 방문한 칸 누락"),
    ("start-not-counted", "시작 칸 누락"),
    ("transposed", "행과 열이 바뀜"),
];

pub(super) fn of(id: &str) -> Text {
    let korean = KOREAN.iter().find(|(known, _)| *known == id).map_or(id, |it| it.1);
    Text::build(|lang| if lang == Lang::Korean { korean } else { id }.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::PROBLEMS;

    #[test]
    fn every_cause_and_mistake_has_a_korean_name() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/diagnose/causes");
        let files = std::fs::read_dir(folder).unwrap();
        let code =
            String::from_iter(files.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()));
        let causes = code.split("CauseId(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        let models = PROBLEMS.iter().flat_map(|problem| problem.models());
        let ids = causes.chain(models.flat_map(|model| model.mistakes).map(|mistake| mistake.id));
        let ids = std::collections::BTreeSet::from_iter(ids);
        assert_eq!(ids, KOREAN.map(|(id, _)| id).into());
    }
}
