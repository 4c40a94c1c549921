//! A trace as a table, with long loops folded.

use std::collections::HashMap;

use super::drawing;
use crate::engine::trace::{Step, TraceResult};
use crate::render::{Align, Document, capped, grouped};
use crate::syntax::SourceFile;
use crate::text::{Text, catalogue};

/// A trace of so many steps is not folded.
const SHORT: usize = 40;
/// Of a longer one, each line shows its first rounds and its last.
const FIRST_ROUNDS: usize = 3;
/// So many steps are shown before the first wrong token, and before the end.
const LEAD_UP: usize = 8;
const MOST_STEPS: usize = 150;
const CODE_WIDTH: usize = 29;

pub(super) fn describe(document: &mut Document, trace: &TraceResult, source: Option<&SourceFile>) {
    if let (TraceResult::Found(steps), Some(source)) = (trace, source) {
        table(document, steps, source);
    }
    no_trace(trace).into_iter().for_each(|why| _ = document.paragraph(why));
}

pub(super) fn no_trace(trace: &TraceResult) -> Option<Text> {
    match trace {
        TraceResult::NotSought | TraceResult::Found(_) => None,
        TraceResult::Unfaithful => Some(unfaithful()),
        TraceResult::Impossible => Some(impossible()),
    }
}

fn table(document: &mut Document, steps: &[Step], source: &SourceFile) {
    let is_shown = shown(steps);
    let changes = steps
        .iter()
        .enumerate()
        .flat_map(|(at, step)| step.changes.iter().map(move |it| (&it.name, at)));
    let last_changes = HashMap::<_, _>::from_iter(changes.filter(|(_, at)| is_shown[*at]));
    let (mut rows, mut folded, mut has_a_gap) = (Vec::new(), 0, false);
    let blank = Text::default;
    for (at, step) in steps.iter().enumerate() {
        if is_shown[at] {
            let changes = step
                .changes
                .iter()
                .flat_map(|it| drawing::change(it, last_changes[&it.name] == at));
            let mut effects =
                joined(changes.collect()).into_iter().map(Text::of).chain(printed(step));
            let (mark, code) = (
                if step.prints_the_first_wrong_token { "> " } else { "" },
                source.line(step.line).unwrap_or_default(),
            );
            rows.push([
                Text::of(format!("{mark}{}", step.line)),
                Text::of(capped(code, CODE_WIDTH)),
                effects.next().unwrap_or_default(),
            ]);
            rows.extend(effects.map(|effect| [blank(), blank(), effect]));
        }
        (folded, has_a_gap) =
            (folded + u64::from(!is_shown[at]), has_a_gap || step.is_before_a_gap);
        if (folded > 0 || has_a_gap) && is_shown.get(at + 1).is_none_or(|next| *next) {
            rows.push([
                Text::of("…"),
                if has_a_gap { many_steps() } else { so_many_steps(grouped(folded)) },
                blank(),
            ]);
            (folded, has_a_gap) = (0, false);
        }
    }
    let columns = [(line(), Align::Right), (code(), Align::Left), (changes_heading(), Align::Left)];
    document.paragraph(step_by_step()).table(columns, rows);
    if steps.iter().any(|step| step.prints_the_first_wrong_token) {
        document.paragraph(marked_step());
    }
}

/// Several short changes share a line.
fn joined(changes: Vec<String>) -> Vec<String> {
    let line = changes.join(", ");
    let is_one_each = changes.iter().all(|it| !it.starts_with(' '));
    if is_one_each && (1..=CODE_WIDTH).contains(&line.chars().count()) {
        vec![line]
    } else {
        changes
    }
}

pub(super) fn printed(step: &Step) -> Option<Text> {
    let text = step.printed.trim_ascii();
    (!text.is_empty())
        .then(|| prints(capped(&Vec::from_iter(text.lines()).join(" ↵ "), CODE_WIDTH)))
}

fn shown(steps: &[Step]) -> Vec<bool> {
    let last_rounds =
        HashMap::<_, _>::from_iter(steps.iter().enumerate().map(|(at, it)| (it.line, at)));
    let wrong = steps.iter().position(|step| step.prints_the_first_wrong_token);
    let leads_up = |at: usize| {
        [wrong, Some(steps.len() - 1)].iter().flatten().any(|end| (at..at + LEAD_UP).contains(end))
    };
    let (mut rounds, mut count) = (HashMap::new(), 0);
    let mut is_shown = Vec::from_iter(steps.iter().enumerate().map(|(at, step)| {
        let round = *rounds.entry(step.line).and_modify(|round| *round += 1).or_insert(1);
        let is_telling = round <= FIRST_ROUNDS || last_rounds[&step.line] == at;
        count += usize::from(is_telling);
        steps.len() <= SHORT || (is_telling && count <= MOST_STEPS) || leads_up(at)
    }));
    // A fold takes a row itself, and must be worth it.
    for run in is_shown.chunk_by_mut(|one, other| one == other).filter(|run| run.len() < 4) {
        run.fill(true);
    }
    is_shown
}

catalogue! {
    step_by_step() => "On this input, step by step:", "이 입력에서 한 단계씩 실행한 과정입니다.";
    line() => "line", "줄";
    code() => "code", "코드";
    changes_heading() => "what changes", "바뀐 값";
    prints(text) => "prints {text}", "출력: {text}";
    so_many_steps(count) => "({count} steps)", "({count}단계 생략)";
    many_steps() => "(many steps)", "(여러 단계 생략)";
    marked_step() =>
        "The step marked > prints the first wrong token.",
        "> 표시가 있는 단계에서 처음으로 틀린 값을 출력합니다.";
    unfaithful() =>
        "There is no trace: when it was traced, the solution did not do what it had done before.",
        "실행 과정은 보여 줄 수 없습니다. 추적하며 실행했더니 원래와 다르게 동작했습니다.";
    impossible() =>
        "There is no trace: that takes a source in Python, C, C++ or Java that builds with whywa's probes.",
        "실행 과정은 보여 줄 수 없습니다. 추적 코드를 넣어도 컴파일되는 Python, C, C++, Java 소스만 추적합니다.";
}
