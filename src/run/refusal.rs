//! Whether containment is a likely cause of a failure. The kernel does not say what it refused.

use super::job::{Ending, Run};

/// How runtimes and tools word a refusal.
const SIGNS: [&str; 9] = [
    "Permission denied",
    "permission denied",
    "Operation not permitted",
    "operation not permitted",
    "AccessDeniedException",
    "UnauthorizedAccessException",
    "EPERM",
    "File too large",
    "File size limit exceeded",
];

/// What ends a run with too many processes, and one that writes too large a file, on Linux.
const SIGNALS: [i32; 2] = [9, 25];

const REACHING_OUT: [&str; 7] =
    ["socket(", "kill(", "getenv(", "environ[", "env::var(", "\"../", "'../"];

pub(super) fn is_named_in(message: &str) -> bool {
    SIGNS.iter().any(|sign| message.contains(sign))
}

/// C says nothing when it is refused, so a `source` that reaches out of its folder counts too.
pub(super) fn may_explain(run: &Run, source: &str) -> bool {
    match run.ending {
        Ending::Signalled(signal) if SIGNALS.contains(&signal) => true,
        Ending::Signalled(_) | Ending::Exited(1..) => {
            is_named_in(&run.errors) || reaches_out(source)
        }
        _ => false,
    }
}

fn reaches_out(source: &str) -> bool {
    let is_a_path = |rest: &str| rest.starts_with(char::is_alphabetic) && !rest.starts_with("dev/");
    // What it includes was read when it was built.
    source.lines().filter(|line| !line.trim_start().starts_with("#include")).any(|line| {
        REACHING_OUT.iter().any(|sign| line.contains(sign))
            || line.split("\"/").skip(1).any(is_a_path)
    })
}
