//! Reading what a program prints, in bounded memory.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::process::Child;
use std::time::Duration;

use super::system;
use crate::run::limits::Limits;
use crate::run::os::KEPT_ERRORS;

/// Standard output is passed on in pieces of at least this size.
const PIECE: usize = 64 << 10;

pub(super) struct Streams {
    pub output: Capture,
    pub errors: Capture,
}

impl Streams {
    pub(super) fn of(child: &mut Child, output_limit: u64) -> Self {
        let (output, errors) = (child.stdout.take(), child.stderr.take());
        Self {
            output: Capture::new(output.map(Into::into), output_limit, usize::MAX),
            errors: Capture::new(errors.map(Into::into), Limits::ERROR_OUTPUT, KEPT_ERRORS),
        }
    }

    /// For a server's next task.
    pub(super) fn start_anew(&mut self, output_limit: u64) {
        (self.output.received, self.errors.received, self.output.limit) = (0, 0, output_limit);
    }

    pub(super) fn is_flooded(&self) -> bool {
        [&self.output, &self.errors].iter().any(|stream| stream.received > stream.limit)
    }

    /// Reads once from each stream that is said to be readable.
    pub(super) fn read(&mut self, readable: [bool; 2]) -> io::Result<()> {
        let streams = [&mut self.output, &mut self.errors].into_iter().zip(readable);
        streams.filter(|(_, readable)| *readable).try_for_each(|(stream, _)| stream.read())
    }

    pub(super) fn full_piece(&mut self) -> Option<Vec<u8>> {
        (self.output.kept.len() >= PIECE).then(|| self.output.take())
    }

    /// Reads what is left, without waiting for more.
    pub(super) fn drain(&mut self) -> io::Result<()> {
        loop {
            let pipes = [self.output.pipe(), self.errors.pipe()];
            match system::readable(pipes, Duration::ZERO)? {
                readable if readable.contains(&true) && !self.is_flooded() => {
                    self.read(readable)?
                }
                _ => return Ok(()),
            }
        }
    }
}

pub(super) struct Capture {
    /// None once the stream has ended.
    pipe: Option<PipeReader>,
    kept: Vec<u8>,
    /// Of more than this, the start and the end are kept.
    room: usize,
    received: u64,
    limit: u64,
}

impl Capture {
    fn new(pipe: Option<OwnedFd>, limit: u64, room: usize) -> Self {
        Self { pipe: pipe.map(PipeReader::from), kept: Vec::new(), room, received: 0, limit }
    }

    pub(super) fn pipe(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    pub(super) fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.kept)
    }

    fn read(&mut self) -> io::Result<()> {
        let mut chunk = [0; 16 << 10];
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
}
