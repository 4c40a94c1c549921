//! What a check is doing, in words.

use crate::engine::Phase;
use crate::text::{Text, catalogue};

pub(crate) fn doing(phase: Phase) -> Text {
    match phase {
        Phase::Building => building(),
        Phase::Searching { .. } => searching(),
        Phase::Shrinking => shrinking(),
        Phase::Diagnosing(_) | Phase::Surveying => diagnosing(),
        Phase::Fixing(_) => fixing(),
    }
}

catalogue! {
    building() => "building", "컴파일하는 중";
    searching() => "searching", "반례를 찾는 중";
    shrinking() => "shrinking the failing input", "반례를 줄이는 중";
    diagnosing() => "taking a closer look", "자세히 살펴보는 중";
    fixing() => "trying small edits", "작은 수정을 시도하는 중";
}
