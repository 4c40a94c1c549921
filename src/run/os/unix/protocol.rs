//! What a worker and its supervisor say to each other. A [`Task`](crate::run::os::Task) goes out,
//! and [`Reply`]s come back. Hanging up ends the task and the supervisor.
//!
//! A frame is two lengths, a message in postcard's encoding, and a payload of raw bytes. Output
//! travels as payload, in pieces, so that the supervisor stays small.

use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::run::job::Ending;
use crate::run::limits::Usage;
use crate::run::os::Activity;

/// The first argument of a supervisor. Its standard input is the line to the worker, and its
/// standard output is the file in which the worker puts each input. For one side of a
/// dialogue, that is a pipe, and its standard error is the pipe for the output.
pub(super) const SUPERVISOR_ARGUMENT: &str = "--be-a-supervisor";

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    /// The payload is a piece of standard output, and more will come.
    Output,
    /// A look at a program that talks. If the worker then hangs up, it is stopped.
    Seen(Activity),
    /// The payload is the last piece.
    Ended {
        ending: Ending,
        usage: Usage,
        errors: String,
    },
    /// The server could not do the task.
    Declined,
    Starved,
    /// With the system's error number.
    NotStarted(Option<i32>),
    Failed(Option<i32>),
}

pub(super) fn send(
    mut line: impl Write,
    message: &impl Serialize,
    payload: &[u8],
) -> io::Result<()> {
    let message = postcard::to_stdvec(message).map_err(io::Error::other)?;
    let [first, second] = [message.len(), payload.len()].map(|size| (size as u32).to_le_bytes());
    line.write_all(&[&first, &second, &message[..], payload].concat())
}

/// Adds the frame's payload to `payload`.
pub(super) fn receive<T: DeserializeOwned>(
    line: &mut impl Read,
    payload: &mut Vec<u8>,
) -> io::Result<T> {
    let mut length = || {
        let mut bytes = [0; 4];
        line.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes) as usize)
    };
    let (mut message, start) = (vec![0; length()?], payload.len());
    payload.resize(start + length()?, 0);
    line.read_exact(&mut message)?;
    line.read_exact(&mut payload[start..])?;
    postcard::from_bytes(&message).map_err(io::Error::other)
}
