//! The same program, on each test case alone.

use super::{Evidence, Made, Twin, Workshop, output_of};
use crate::engine::diagnose::{Cause, STATE_BETWEEN_CASES};
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::trial::Judge;
use crate::text::{Text, catalogue};

const MOST_CASES: usize = 8;
const LONGEST_INPUT: usize = 4 << 10;

struct Alone<'a>(Judge<'a>);

pub(super) fn make(Workshop { plan, judge, .. }: Workshop) -> Made {
    let twin = Alone(judge);
    let drawn = plan.random(0, 10).collect::<Result<Vec<_>>>()?;
    let mut inputs = drawn.iter().map(|it| it.input.text.as_str()).chain(plan.given);
    Ok(inputs.any(|it| twin.cases(it).is_some()).then(|| Box::new(twin) as _))
}

impl Alone<'_> {
    fn cases(&self, input: &str) -> Option<(Vec<String>, bool)> {
        let is_few = input.lines().next()?.parse().is_ok_and(|count: usize| count <= MOST_CASES);
        let mut sources =
            self.0.problem.sources.iter().filter(|_| is_few && input.len() <= LONGEST_INPUT);
        sources.find_map(|source| source.test_cases(input))
    }
}

impl Twin for Alone<'_> {
    fn name(&self) -> Text {
        on_each_case_alone()
    }

    fn outputs(&self, input: &str, own: &str) -> Result<Vec<String>> {
        let mut outputs = Vec::new();
        for case in self.cases(input).map(|it| it.0).filter(|it| it.len() > 1).unwrap_or_default() {
            let Some(output) = output_of(self.0, &case)? else { return Ok(Vec::new()) };
            outputs.push(output);
        }
        Ok(Vec::from_iter(joined(&outputs, own)))
    }

    fn evidence(&self, input: &str, _output: &str) -> Result<Evidence> {
        let is_plain = self.cases(input).is_some_and(|it| it.1);
        Ok(if is_plain { Evidence::Proof } else { Evidence::Hint(may_be_queries()) })
    }

    fn cause(&self, _lab: &Lab) -> Result<Option<Cause>> {
        Ok(Some(STATE_BETWEEN_CASES.shown_by(differs_alone(), None)))
    }
}

/// What the `outputs` of the cases alone come to. None if the solution's `own` differs from that
/// only in what is no answer: the cases' numbers, a title, or a line between two cases.
fn joined(outputs: &[String], own: &str) -> Option<String> {
    let lines = |text: &str| {
        Vec::from_iter(text.lines().map(str::trim).filter(|it| !it.is_empty()).map(String::from))
    };
    let relabelled = |(number, output): (usize, &String)| {
        let (head, rest) = output.split_once('1').unwrap_or((output, ""));
        // Among other digits, or with nothing behind it, a 1 is an answer.
        let is_a_label = !(head.contains(char::is_numeric)
            || rest.starts_with(char::is_numeric)
            || rest.trim().is_empty());
        if is_a_label {
            [output.clone(), format!("{head}{number}{rest}")]
        } else {
            [output.clone(), output.clone()]
        }
    };
    let (plain, labelled): (Vec<_>, Vec<_>) =
        (1..).zip(outputs).map(relabelled).map(|[one, other]| (one, other)).unzip();
    let own_lines = lines(own);
    let is_answered = |outputs: &[String]| {
        let (wanted, mut printed) =
            (Vec::from_iter(outputs.iter().flat_map(|it| lines(it))), own_lines.iter());
        let is_a_rule = |line: &&String| !line.contains(char::is_alphanumeric);
        wanted.len() > own_lines.len()
            || outputs.join(" ").split_whitespace().eq(own.split_whitespace())
            || wanted
                .iter()
                .all(|line| printed.find(|it| *it == line || !is_a_rule(it)) == Some(line))
    };
    let is_labelled =
        outputs.iter().zip(1..).all(|(it, number)| number == 1 || labelled[number - 1] != *it)
            && outputs
                .iter()
                .all(|it| it.starts_with(|first: char| !first.is_numeric() && first != '-'));
    let whole = |outputs: &[String]| {
        String::from_iter(outputs.iter().map(|it| it.trim_end().to_owned() + "\n"))
    };
    (!outputs.is_empty() && !is_answered(&plain) && !is_answered(&labelled))
        .then(|| whole(if is_labelled { &labelled } else { &plain }))
}

catalogue! {
    on_each_case_alone() => "on each test case alone", "테스트 케이스를 하나씩 따로 실행한 것";
    may_be_queries() =>
        "The repeated lines may be queries that build on each other, and not test cases.",
        "반복되는 줄이 독립된 테스트 케이스가 아니라 서로 이어지는 쿼리일 수도 있습니다.";
    differs_alone() =>
        "A test case gets another answer when it runs alone, so something is left over from the one \
         before: a variable that is not reset, or input that is not read.",
        "테스트 케이스를 따로 실행하면 답이 달라집니다. 초기화하지 않은 변수나 읽지 않은 입력이 앞 케이스에서 \
         남아 있는 것입니다.";
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_another_answer_is_a_difference() {
        let joined = |alone: [&str; 2], own| super::joined(&alone.map(String::from), own);
        for (alone, own) in [
            (["Case #1: 7\n", "Case #1: 1\n"], "Case #1: 7\nCase #2: 1\n"),
            (["1. 7\n", "1. 8\n"], "1. 7\n\n2. 8\n"),
            (["TITLE\n7\n", "TITLE\n8\n"], "TITLE\n7\n8\n"),
            (["7\n", "8\n"], "7\n---\n8\n"),
            (["7 ", "8 "], "7 8 "),
        ] {
            assert_eq!(joined(alone, own), None, "{own}");
        }
        assert_eq!(joined(["1\n", "1\n"], "1\n2\n").unwrap(), "1\n1\n");
        assert_eq!(joined(["#1 7\n", "#1 8\n"], "#1 7\n#2 15\n").unwrap(), "#1 7\n#2 8\n");
    }
}
