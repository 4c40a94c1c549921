//! How a process ended. Windows has no signals: a crash leaves its exception's code as the status.

use std::io;

use windows_sys::Win32::Foundation::*;

use crate::run::job::Ending;

const CRASHES: [(NTSTATUS, &str); 7] = [
    (STATUS_ACCESS_VIOLATION, "access violation"),
    (STATUS_STACK_OVERFLOW, "stack overflow"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "integer division by zero"),
    (STATUS_INTEGER_OVERFLOW, "integer overflow"),
    (STATUS_ILLEGAL_INSTRUCTION, "illegal instruction"),
    (STATUS_HEAP_CORRUPTION, "heap corruption"),
    (STATUS_STACK_BUFFER_OVERRUN, "abort"),
];

/// With these the program never began, which is no fault of its own.
const NOT_LOADED: [NTSTATUS; 3] =
    [STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND, STATUS_DLL_INIT_FAILED];

pub(super) fn ending(status: i32) -> io::Result<Ending> {
    if NOT_LOADED.contains(&status) {
        return Err(io::Error::from_raw_os_error(ERROR_DLL_NOT_FOUND as i32));
    }
    let is_exception = status as u32 >> 28 == 0xC;
    Ok(if is_exception { Ending::Signalled(status) } else { Ending::Exited(status) })
}

/// The number and the name of an [`Ending::Signalled`], as this system writes them.
pub(crate) fn crash_name(status: i32) -> (String, Option<&'static str>) {
    let known = CRASHES.iter().find(|(code, _)| *code == status);
    (format!("{status:#X}"), known.map(|(_, name)| *name))
}
