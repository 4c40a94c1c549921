//! Telling a failure of the machine from a failure of the program.

use super::error::Resource;
use super::job::{Ending, Run};
use super::limits::Limits;
use super::os;

/// What tools and runtimes say when something has run out.
const SIGNS: [(&str, Resource); 14] = [
    ("No space left on device", Resource::Disk),
    ("Disk quota exceeded", Resource::Disk),
    ("File size limit exceeded", Resource::Disk),
    ("File too large", Resource::Disk),
    ("Resource temporarily unavailable", Resource::Processes),
    ("Cannot fork", Resource::Processes),
    ("unable to create native thread", Resource::Processes),
    ("can't start new thread", Resource::Processes),
    ("uv_thread_create", Resource::Processes),
    ("Too many open files", Resource::OpenFiles),
    ("virtual memory exhausted", Resource::AddressSpace),
    ("failed to map segment", Resource::AddressSpace),
    ("Could not reserve enough space", Resource::AddressSpace),
    ("Failed to reserve virtual memory", Resource::AddressSpace),
];

const REFUSED_ALLOCATIONS: [&str; 5] =
    ["bad_alloc", "MemoryError", "memory allocation of", "out of memory", "Could not allocate"];

/// What a failed build says has run out. A compiler quotes the `source`, which proves nothing.
pub(super) fn in_build(message: &str, source: &str) -> Option<Resource> {
    let said = |sign: &str| message.contains(sign) && !source.contains(sign);
    let named =
        SIGNS.into_iter().find(|(sign, _)| said(sign)).map(|(_, resource)| behind(resource));
    let refused = REFUSED_ALLOCATIONS.into_iter().any(said) && os::address_space().is_some();
    named.or(refused.then_some(Resource::AddressSpace))
}

/// A program can say anything, and use anything up, so here the system must bear it out.
pub(super) fn in_run(run: &Run, limits: Limits) -> Option<Resource> {
    if !matches!(run.ending, Ending::Exited(1..) | Ending::Signalled(_)) {
        return None;
    }
    // A JVM that cannot start says so on standard output.
    let said = |sign: &str| run.errors.contains(sign) || run.output.contains(sign);
    let mut named = SIGNS.into_iter().filter(|(sign, _)| said(sign)).map(|(_, it)| behind(it));
    let refused = os::address_space().is_some_and(|bytes| bytes < 2 * limits.memory)
        && REFUSED_ALLOCATIONS.into_iter().any(said);
    named.find(|resource| os::is_scarce(*resource)).or(refused.then_some(Resource::AddressSpace))
}

/// A thread also fails to start when there is no room for its stack.
fn behind(named: Resource) -> Resource {
    let is_the_stack = named == Resource::Processes && !os::is_scarce(named);
    if is_the_stack && os::address_space().is_some() { Resource::AddressSpace } else { named }
}
