//! The request for a slow solution, which the student pastes into a chatbot.

use super::draft::Draft;
use super::statement::Statement;
use crate::engine::Result;
use crate::text::{Text, catalogue};

pub(crate) fn prompt(statement: &Statement) -> Result<Text> {
    statement.require_batch()?;
    if statement.sections().next().is_none() {
        return Err(statement.unusable());
    }
    Ok(Text::join(request(statement).into_iter().chain(page(statement)), "\n\n"))
}

fn request(statement: &Statement) -> Vec<Text> {
    let way =
        statement.page.function.as_ref().map_or_else(on_streams, |it| as_a_function(Text::of(it)));
    let mut parts = vec![ask_for_a_solution(way)];
    let draft = Draft::new(Some(statement), [], &[], None);
    if let Some(unread @ [_, ..]) = draft.as_ref().map(Draft::unread) {
        let items = Vec::from_iter(unread.iter().map(|sentence| format!("- {sentence}")));
        parts.extend([ask_for_asserts(), Text::of(items.join("\n"))]);
    }
    parts.extend(statement.page.any_answer.as_ref().map(ask_for_a_checker));
    parts
}

fn page(statement: &Statement) -> Vec<Text> {
    let title = statement.page.title.as_ref().map_or_else(the_problem, Text::of);
    let section = |heading, body: String| {
        Text::join([Text::of("## "), heading, Text::of(format!("\n\n{body}"))], "")
    };
    let sections = statement.sections().map(|(heading, lines)| section(heading, lines.join("\n")));
    let examples = statement.examples().map(|(heading, text)| {
        section(heading, format!("```\n{}\n```", text.trim_end_matches('\n')))
    });
    let head = [Text::join([Text::of("# "), title], "")].into_iter();
    head.chain(statement.remarks()).chain(sections).chain(examples).collect()
}

catalogue! {
    on_streams() =>
        "Read standard input line by line with input(), into variables that have the statement's \
         names. Print only the answer.",
        "표준 입력을 input()으로 한 줄씩 읽고, 변수 이름은 지문과 같게 해 주세요. 답만 출력하세요.";
    as_a_function(parameters) =>
        "Write one function named solution that takes these arguments, and returns the answer: \
         {parameters}. Read no input.",
        "다음 인자를 받아 답을 반환하는 solution 함수 하나를 작성해 주세요: {parameters}. 입력은 읽지 마세요.";
    ask_for_a_solution(way) =>
        "Write a Python 3 program, slow.py, for the problem below. I will compare my own solution \
         with it on small inputs, so it must be plainly right, and it may be very slow.\n\n\
         - Follow the statement word for word: try every possibility, or simulate it step by step. \
         Use no clever algorithm, and ignore the time limit.\n\
         - {way} Use only the standard library.\n\
         - Where the statement guarantees something, such as that an answer exists, check it with \
         an assert. Do not assert that the input is small.\n\
         - Make sure that it gives the samples' answers.",
        "아래 문제를 푸는 Python 3 프로그램 slow.py를 작성해 주세요. 작은 입력에서 제 풀이와 답을 \
         비교하는 데 쓸 것이므로, 아주 느려도 괜찮지만 누가 봐도 맞는 코드여야 합니다.\n\n\
         - 지문을 그대로 옮겨 주세요. 모든 경우를 다 해 보거나 한 단계씩 시뮬레이션하면 됩니다. \
         기발한 알고리즘은 쓰지 말고, 시간 제한은 무시하세요.\n\
         - {way} 표준 라이브러리만 쓰세요.\n\
         - 답이 항상 존재한다는 것처럼 지문이 보장하는 내용은 assert로 확인해 주세요. 입력이 작다는 \
         assert는 넣지 마세요.\n\
         - 예제의 답이 그대로 나오는지 확인해 주세요.";
    ask_for_asserts() =>
        "My inputs are made at random, and may break these sentences of the statement. For each \
         that restricts the input, write an assert that fails on an input that breaks it:",
        "입력을 랜덤으로 만들기 때문에 지문의 다음 문장에 어긋나는 입력이 들어올 수 있습니다. 입력을 \
         제한하는 문장마다, 어긋나면 실패하는 assert를 넣어 주세요.";
    ask_for_a_checker(words) =>
        "Several answers are right (\"{words}\"), so also write checker.py. It is run as\n\n    \
         python3 checker.py INPUT OUTPUT ANSWER\n\n\
         with the paths of three files: the input, the output to judge, and the output of slow.py. \
         If the output is right, it exits with 0. Otherwise it prints the reason and exits with 1, \
         also where the output is malformed; it must never end with an exception. It uses ANSWER \
         only to learn the best value, or whether there is a solution at all.",
        "정답이 여러 개인 문제이므로(\"{words}\") checker.py도 작성해 주세요. 이렇게 실행합니다.\n\n    \
         python3 checker.py INPUT OUTPUT ANSWER\n\n\
         세 인자는 차례로 입력, 채점할 출력, slow.py의 출력이 든 파일의 경로입니다. 출력이 맞으면 \
         종료 코드 0으로 끝내고, 틀리면 이유를 출력한 뒤 종료 코드 1로 끝내세요. 출력 형식이 깨진 \
         경우도 오답이며, 예외로 끝나서는 안 됩니다. ANSWER는 최적값이나 답의 존재 여부를 알아내는 \
         데에만 쓰세요.";
    the_problem() => "The problem", "문제";
}
