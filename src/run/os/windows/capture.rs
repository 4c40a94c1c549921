//! Reading what a program prints, in bounded memory. Windows cannot wait for a pipe and a process
//! at once, so each pipe has a thread.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::run::os::output_text;

/// Reads `pipe` to its end, and sets `flooded` if that passes `limit`. Of more than `room` bytes,
/// the start and the end are kept.
pub(super) fn read(
    pipe: impl Read,
    limit: u64,
    room: usize,
    flooded: &AtomicBool,
) -> io::Result<String> {
    let (mut pipe, mut kept) = (pipe.take(limit + 1), Vec::new());
    while pipe.by_ref().take(64 << 10).read_to_end(&mut kept)? > 0 {
        if kept.len() > room {
            kept.drain(room / 2..kept.len() - room / 2);
        }
    }
    flooded.fetch_or(pipe.limit() == 0, Relaxed);
    // On a judge the same program would end its lines without the carriage return.
    Ok(output_text(kept).replace("\r\n", "\n"))
}
