//! Reading one of a job's output streams, in bounded memory.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use super::system;

pub(super) struct Capture {
    /// None once the stream has ended.
    pipe: Option<PipeReader>,
    kept: Vec<u8>,
    room: usize,
    received: u64,
    cap: u64,
}

impl Capture {
    /// Over `cap` bytes are a flood. Of more than `room`, the start and the end are kept.
    pub(super) fn new(pipe: Option<OwnedFd>, cap: u64, room: u64) -> Self {
        Self {
            pipe: pipe.map(PipeReader::from),
            kept: Vec::new(),
            room: room as usize,
            received: 0,
            cap,
        }
    }

    pub(super) fn pipe(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.received > self.cap
    }

    /// Reads once. The pipe must be readable.
    pub(super) fn read(&mut self) -> io::Result<()> {
        let mut chunk = [0; 8 << 10];
        let count = self.pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut chunk))?;
        if count == 0 {
            self.pipe = None;
        }
        self.received += count as u64;
        self.kept.extend(&chunk[..count]);
        if self.kept.len() > self.room {
            self.kept.drain(self.room / 2..self.kept.len() - self.room / 2);
        }
        Ok(())
    }

    /// Reads what is left, without waiting for more.
    pub(super) fn drain(&mut self) -> io::Result<()> {
        while self.pipe.is_some()
            && !self.is_flooded()
            && system::readable([self.pipe()], Duration::ZERO)?[0]
        {
            self.read()?;
        }
        Ok(())
    }

    pub(super) fn into_text(self) -> String {
        String::from_utf8_lossy(&self.kept).into_owned()
    }
}
