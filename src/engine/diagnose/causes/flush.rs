//! What the solution has printed lies in its buffer, while the interactor waits for it.

use super::{Cause, CauseId, Change, Lab, Result};
use crate::engine::trial::Trial;
use crate::run::Side;
use crate::text::catalogue;

const MISSING_FLUSH: CauseId = CauseId("missing-flush");

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let Some(flushing) = lab.changed(Change::Flushing)? else { return Ok(None) };
    let lines_said = |trial: &Trial| {
        let lines = trial.transcript.iter().flat_map(|it| it.lines());
        lines.filter(|it| it.1 == Side::Solution).last().map_or(0, |it| it.0)
    };
    let again = lab.judge.of(&*flushing).thorough().repeat(lab.failure)?;
    let goes_on = again.passed() || lines_said(&again) > lines_said(lab.failure);
    Ok(goes_on.then(|| MISSING_FLUSH.shown_by(flushed(), None)))
}

catalogue! {
    flushed() =>
        "The output is not flushed, so the interactor never sees it: when it is, the dialogue goes on. \
         After each line, use fflush(stdout), endl, print(…, flush=True) or flush().",
        "출력을 flush하지 않아서 인터랙터에 전달되지 않습니다. flush하면 대화가 이어집니다. 한 줄을 출력할 \
         때마다 fflush(stdout), endl, print(…, flush=True), flush() 중 하나를 쓰세요.";
}
