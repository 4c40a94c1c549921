//! The size of a program's stack. Windows takes it from the executable's header, and not from the
//! parent. So a program that whywa has built runs as a copy with the size that its limits call for.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::run::limits::{Limits, MEGABYTE};

/// What Node.js is linked with.
const INTERPRETERS_STACK: u64 = 8 * MEGABYTE;
/// Each of its threads reserves as much, out of 2 GB of addresses.
const MOST_FOR_32_BITS: u64 = 256 * MEGABYTE;
const HEADERS: u64 = 4 << 10;

/// The most that an interpreter can count on.
pub(in crate::run) fn stack_for(limits: Limits) -> u64 {
    limits.memory.min(INTERPRETERS_STACK)
}

/// The bytes of stack that `executable` asks for.
pub(super) fn of(executable: &Path) -> Option<u64> {
    let mut headers = Vec::new();
    File::open(executable).ok()?.take(HEADERS).read_to_end(&mut headers).ok()?;
    number(&headers, size_field(&headers)?)
}

/// A copy of `executable`, beside it, with about `bytes` of stack.
pub(super) fn resized(executable: &Path, bytes: u64) -> io::Result<PathBuf> {
    // No worker may start a copy that another is still writing.
    static WRITING: Mutex<()> = Mutex::new(());
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let copy = executable.with_extension(format!("{bytes}.exe"));
    if !copy.exists() {
        let mut image = fs::read(executable)?;
        let field = size_field(&image).ok_or(io::ErrorKind::InvalidData)?;
        let bytes = if field.len() == 4 { bytes.min(MOST_FOR_32_BITS) } else { bytes };
        image[field.clone()].copy_from_slice(&bytes.to_le_bytes()[..field.len()]);
        fs::write(&copy, image)?;
    }
    Ok(copy)
}

/// Where `SizeOfStackReserve` lies in a Portable Executable.
fn size_field(image: &[u8]) -> Option<Range<usize>> {
    let signature = number(image, 0x3c..0x40)? as usize;
    let optional_header = signature + 24;
    let width = match number(image, optional_header..optional_header + 2)? {
        0x10b => 4,
        0x20b => 8,
        _ => return None,
    };
    let field = optional_header + 72..optional_header + 72 + width;
    (image[signature..].starts_with(b"PE\0\0") && field.end <= image.len()).then_some(field)
}

fn number(image: &[u8], field: Range<usize>) -> Option<u64> {
    Some(image.get(field)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}
