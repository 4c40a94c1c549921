//! Reading or printing is too slow.

use super::{Cause, CauseId, Change, Lab, Result};
use crate::text::catalogue;

const SLOW_IO: CauseId = CauseId("slow-io");
/// With fewer bytes to read and write, no way of doing so is slow.
const LEAST_BYTES: usize = 20_000;

pub(super) fn find(lab: &Lab) -> Result<Option<Cause>> {
    let failure = lab.failure;
    let bytes =
        failure.input.len() + failure.expected.as_ref().unwrap_or(&failure.run.output).len();
    let buffering = lab.rewrite(Change::BufferedIo).filter(|_| bytes >= LEAST_BYTES);
    let Some(changed) = lab.build(buffering.as_ref())? else { return Ok(None) };
    // Well within the limit, so that it is not a near miss that went the other way.
    let strict = lab.judge.of(&*changed).thorough().within_time(lab.judge.limits.time * 3 / 4);
    Ok(strict.repeat(failure)?.passed().then(|| SLOW_IO.shown_by(buffered(), None)))
}

catalogue! {
    buffered() =>
        "Reading or printing is too slow: with buffered input and output, this input passes in \
         time. Use sys.stdin.readline, BufferedReader, or sync_with_stdio(false) and no endl.",
        "입출력이 너무 느립니다. 버퍼를 쓰면 이 입력을 시간 안에 통과합니다. sys.stdin.readline, \
         BufferedReader, sync_with_stdio(false)를 쓰고 endl은 피하세요.";
}
