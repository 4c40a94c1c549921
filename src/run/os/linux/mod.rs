//! What Linux adds to Unix. On other kernels, `unix::generic` stands in with the same items.

mod containment;
mod processes;
mod syscall_filter;

use std::fs::File;
use std::io;
use std::path::Path;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{getpid, set_child_subreaper};

pub(crate) use self::containment::can_contain;
pub(super) use self::containment::contain;
pub(super) use self::processes::{
    Descendants, memory_share, threads_of_this_user, waits_for_a_pipe,
};

/// The kernel ignores a limit of 0 where dumps are piped to a program, but takes 1 to mean none.
pub(super) const NO_CORE_DUMP: u64 = 1;

/// Makes this process the parent of any descendant that loses its own.
pub(super) fn adopt_orphans() -> io::Result<()> {
    Ok(set_child_subreaper(Some(getpid()))?)
}

/// A file that no program can remove, and that needs no room on the disk.
pub(super) fn nameless_file(_folder: &Path) -> io::Result<File> {
    Ok(memfd_create("input", MemfdFlags::CLOEXEC)?.into())
}

/// The tests' own executable has no `main` of ours, and must be a supervisor all the same.
#[cfg(test)]
#[expect(unsafe_code, reason = "only a constructor runs before the harness")]
#[unsafe(link_section = ".init_array")]
#[used]
static SERVE_IN_TESTS: extern "C" fn() = {
    extern "C" fn serve() {
        super::serve_if_worker().inspect(|_| std::process::exit(0));
    }
    serve
};
