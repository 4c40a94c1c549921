//! An index runs past the end of an array that is too short.

use super::{Alarm, AlarmKind, Cause, CauseId, Lab, Result};
use crate::run::crash::mentions;
use crate::syntax::Edit;
use crate::text::catalogue;

const ARRAY_TOO_SMALL: CauseId = CauseId("array-too-small");
const INDEX_ERRORS: [&str; 4] =
    ["IndexError", "IndexOutOfBounds", "index out of bounds", "std::out_of_range"];
const LEAST_ROOM: usize = 64;
const MOST_ROOM: usize = 4_000_000;

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let is_named =
        lab.alarm_is(AlarmKind::OutsideAnArray) || mentions(&lab.failure.run.errors, &INDEX_ERRORS);
    let Some(code) = lab.code.filter(|_| is_named) else { return Ok(None) };
    // The array that the faulty line names is the likeliest.
    let (mut sizes, faulty) =
        (code.array_sizes(), lab.crash_line().or(lab.alarm.and_then(Alarm::line_number)));
    sizes.sort_by_key(|size| {
        !faulty.zip(size.owner()).is_some_and(|(line, name)| code.has_name_on(line, name))
    });
    let larger = |room: usize| {
        Vec::from_iter(
            sizes.iter().map(|size| size.becomes(format!("(({}) * 2 + {room})", size.text()))),
        )
    };
    let edits = larger(LEAST_ROOM + room_for(&lab.failure.input));
    if let Some(edit) = lab.first_cure(&[], &edits)? {
        return Ok(Some(ARRAY_TOO_SMALL.shown_by(larger_array(), edit.line)));
    }
    // The size may also be spelled out in the loop that fills the array.
    let first = sizes.first().filter(|size| size.integer() > Some(2));
    let alike =
        code.tree.nodes().filter(|node| first.is_some_and(|size| size.text() == node.word()));
    let everywhere = Vec::from_iter(alike.map(|node| node.becomes(&edits[0].text)));
    let cures =
        |edits: Vec<Edit>| Ok(edits.len() > 1 && lab.cures(Some(&edits.into()))?) as Result<_>;
    if cures(everywhere)? {
        return Ok(Some(ARRAY_TOO_SMALL.shown_by(larger_array(), edits[0].line)));
    }
    // A table could not take so much room on every side.
    Ok((cures(larger(LEAST_ROOM))? || cures(edits)?)
        .then(|| ARRAY_TOO_SMALL.shown_by(larger_array(), None)))
}

/// An overrun can go far before it shows, so the room must follow the input.
fn room_for(input: &str) -> usize {
    let numbers =
        || input.split_ascii_whitespace().map(|token| token.parse().unwrap_or(token.len()));
    let largest = numbers().filter(|&number| number <= MOST_ROOM).max();
    largest.unwrap_or(0).max(numbers().count()).min(MOST_ROOM)
}

catalogue! {
    larger_array() =>
        "An index runs past an array's end: with a larger array, this input passes.",
        "인덱스가 배열의 끝을 넘습니다. 배열을 더 크게 잡으면 이 입력을 통과합니다.";
}

#[cfg(test)]
mod tests {
    use crate::engine::fake::*;

    #[test]
    fn the_array_that_must_grow_is_named_and_none_if_growing_does_not_help() {
        let cause = |mended_by| {
            cause_of(Python, "a = [0] * 7\nb = [0] * 9", mended_by, Err("IndexError: no"))
        };
        assert_eq!(
            [cause("(9) * 2"), cause("another edit")],
            [Some(("array-too-small", Some(2))), None]
        );
    }
}
