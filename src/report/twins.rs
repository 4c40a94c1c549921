//! Two outputs that differ, where nothing knows the answer.

use super::comparison::labelled;
use super::excerpt::{LINE_LENGTH, first_lines};
use super::failure::show_input;
use super::words;
use crate::engine::TwinHint;
use crate::render::{Document, capped};
use crate::text::{Text, catalogue};

pub(super) fn hint(TwinHint { twin, why_no_proof, .. }: &TwinHint) -> Text {
    differs_from_its_twin(twin, why_no_proof)
}

pub(super) fn describe_hint(document: &mut Document, hint: &TwinHint) {
    describe(document, &hint.input, [words::output_label(), twin_label()], &hint.outputs);
}

pub(super) fn describe(
    document: &mut Document,
    input: &str,
    labels: [Text; 2],
    outputs: &[String; 2],
) {
    document.paragraph(words::on_this_input());
    show_input(document, input);
    let start = |text: &str| {
        Vec::from_iter(
            first_lines(text.trim_ascii(), 6).lines().map(|it| capped(it, LINE_LENGTH - 24)),
        )
    };
    let [one, other] = labels;
    document.listing(labelled([(one, start(&outputs[0])), (other, start(&outputs[1]))]));
}

catalogue! {
    twin_label() => "twin", "쌍둥이";
    tried(twins) => "held against its own twins: {twins}", "비교한 쌍둥이 프로그램: {twins}";
    twin_differs() => "it differs from its own twin", "쌍둥이 프로그램과 결과가 다름";
    differs_from_its_twin(twin, why_no_proof) =>
        "Warning: the same solution {twin} prints something else. {why_no_proof}",
        "경고: 같은 풀이에서 {twin}과 출력이 다릅니다. {why_no_proof}";
    disagreements() => "Who disagrees with whom", "서로 답이 다른 풀이";
    no_verdict() =>
        "There is no reference, so this does not say who is right. A majority can be wrong too.",
        "기준 풀이가 없어서 어느 쪽이 맞는지는 알 수 없습니다. 다수 쪽이 틀릴 수도 있습니다.";
    against(one, other) => "{one} against {other}.", "{one} 대 {other}.";
    disagrees_with(others, input) =>
        "It disagrees with {others} on the input {input}; with no reference, that is no verdict.",
        "입력 {input}에서 {others}의 답과 다릅니다. 기준 풀이가 없으므로 판정은 아닙니다.";
}
