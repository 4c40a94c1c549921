//! The headings that judges use, and the part of a page that each begins.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Story,
    Input,
    Constraints,
    Output,
    Interaction,
    Notes,
    /// Under it, a bare "Input" is a sample's.
    Examples,
    SampleInput,
    SampleOutput,
    /// The heads of two columns, the input's and the answer's.
    SampleTable,
    /// What a site puts around a statement.
    Around,
}

/// In lower case, parted by commas. Blanks do not count.
const NAMES: &[(Part, &str)] = &[
    (
        Part::Story,
        "problem, problem statement, statement, description, problem description, task, legend, \
         문제, 문제 설명, 문제 내용, 問題, 問題文",
    ),
    (
        Part::Input,
        "input, inputs, input format, input specification, input description, input data, \
         the input, input and output, 입력, 입력 형식, 입력 설명, 입력 조건, 입력 방법, \
         入力, 入力形式, 入力フォーマット, 入出力",
    ),
    (
        Part::Constraints,
        "constraints, constraint, constrains, limits, restrictions, input constraints, \
         제한, 제한 사항, 제한 조건, 제약, 제약 사항, 제약 조건, 입력 제한, 매개변수 설명, \
         制約, 制約条件, 制限",
    ),
    (
        Part::Output,
        "output, outputs, output format, output specification, output description, output data, \
         the output, 출력, 출력 형식, 출력 설명, 출력 조건, 출력 방법, 出力, 出力形式, 出力フォーマット",
    ),
    (
        Part::Interaction,
        "interaction, interaction protocol, sample interaction, 인터랙션, 상호작용, インタラクション",
    ),
    (
        Part::Notes,
        "note, notes, hint, hints, explanation, sample explanation, output details, input details, \
         노트, 힌트, 도움말, 참고, 예제 설명, 부연 설명, 입출력 예 설명, \
         注記, 注釈, 注意, 注意点, ノート, ヒント, 入出力例の説明",
    ),
    // Their bounds hold for some of the tests only.
    (
        Part::Notes,
        "subtask, subtasks, scoring, grading, partial score, partial scores, test set, \
         서브태스크, 부분 문제, 부분 점수, 배점, 채점 기준, 정확성 테스트 케이스 제한 사항, \
         테스트 케이스 구성 안내, 小課題, 部分点",
    ),
    (
        Part::Examples,
        "example, examples, sample, samples, sample tests, 예제, 예시, 입출력 예, 입출력 예시, \
         입출력 예제, 예제 입출력, 入出力例",
    ),
    (
        Part::SampleInput,
        "sample input, example input, input example, input sample, \
         예제 입력, 예시 입력, 입력 예, 입력 예시, 입력 예제, 入力例",
    ),
    (
        Part::SampleOutput,
        "sample output, example output, output example, output sample, output for sample input, \
         output for the sample input, 예제 출력, 예시 출력, 출력 예, 출력 예시, 출력 예제, 出力例",
    ),
    (
        Part::Around,
        "source, tags, language, source code, cpu time limit, baekjoon online judge, \
         출처, 알고리즘 분류, 분류, 태그, 비슷한 문제, 메모, 채점 및 기타 정보, 제출할 수 있는 언어, \
         시간 제한, 메모리 제한, 성능 요약, 제출 일자, 댓글, 言語, ソースコード, 出典",
    ),
];

/// The buttons beside a sample.
pub(super) const BUTTONS: [&str; 7] =
    ["예시 복사", "복사", "Copy", "copy", "コピー", "다운로드", "content_copy"];

/// The part that `line` begins, if it is a heading and nothing else; and its number.
pub(super) fn find(line: &str) -> Option<(Part, Option<u32>)> {
    static PARTS: LazyLock<HashMap<String, Part>> = LazyLock::new(|| {
        let named = |&(part, names): &'static (Part, &str)| {
            names.split(',').map(move |name| (name.replace(' ', ""), part))
        };
        NAMES.iter().flat_map(named).collect()
    });
    if line.len() > 100 {
        return None;
    }
    if let Some((left, right)) = line.trim().split_once('\t') {
        return match (find(left)?, find(right)?.0) {
            ((Part::SampleInput, number), Part::SampleOutput) => Some((Part::SampleTable, number)),
            _ => None,
        };
    }
    if ["Codeforces (c)", "Problem credits:"].iter().any(|footer| line.starts_with(footer)) {
        return Some((Part::Around, None));
    }
    let line = BUTTONS.iter().fold(line, |line, button| line.trim().trim_end_matches(button));
    let line = line.trim_end_matches([':', '：', ' ']);
    // A remark may follow, such as a file's name or a subtask's points.
    let (line, remark) = match line.split_once(['(', '（']) {
        Some((name, remark)) if remark.ends_with([')', '）']) => (name, remark),
        _ => (line, ""),
    };
    let is_ornament =
        |letter: char| letter.is_whitespace() || "[]【】<>*#■▶\u{200b}".contains(letter);
    let name: String = line.chars().filter(|&letter| !is_ornament(letter)).collect();
    let stem = name.trim_end_matches(char::is_numeric);
    let number = name[stem.len()..].parse().ok();
    match PARTS.get(&stem.to_ascii_lowercase()) {
        // "Problem 2" is a title.
        Some(Part::Story | Part::Constraints | Part::Around) if number.is_some() => None,
        Some(Part::Input) if number.is_some() => Some((Part::SampleInput, number)),
        Some(Part::Output) if number.is_some() => Some((Part::SampleOutput, number)),
        Some(part) => Some((*part, number)),
        None => (stem.len() < 12 && is_points(remark)).then_some((Part::Notes, None)),
    }
}

fn is_points(remark: &str) -> bool {
    let unit = remark.trim_start_matches(|letter: char| letter.is_ascii_digit());
    unit.len() < remark.len() && ["점)", "points)", "点)", "点）"].contains(&unit.trim())
}

/// Whether `line` is the first row of a table of subtasks.
pub(super) fn heads_subtasks(line: &str) -> bool {
    const COLUMNS: [&str; 9] =
        ["배점", "점수", "서브태스크", "부분문제", "subtask", "points", "score", "配点", "小課題"];
    let is_column = |cell: &str| COLUMNS.iter().any(|name| cell.trim().eq_ignore_ascii_case(name));
    line.len() < 200 && line.contains('\t') && line.split('\t').any(is_column)
}
