//! Containing a process and all its descendants, without root.
//!
//! Landlock decides which files they can open, and whom they can signal or trace. A seccomp filter
//! refuses the calls that Landlock does not cover. Neither can be undone.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, getuid, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::processes;
use super::syscall_filter::{self, Signals};
use crate::run::os::Containment;

/// Linux 6.2. Before it, a program could truncate any of the user's files.
const OLDEST: ABI = ABI::V3;
/// Linux 6.12, which added the scope of signals.
const NEWEST: ABI = ABI::V6;

/// What the system's programs read. People keep work in `/usr/src` and `/opt`, and secrets in `/etc`.
const SYSTEM: [(&str, &str); 7] = [
    ("/", "bin sbin lib lib32 lib64 proc nix/store gnu/store"),
    ("/usr", "bin sbin lib lib32 lib64 libexec include share"),
    ("/usr/local", "bin sbin lib lib64 libexec include share"),
    ("/etc", "ld.so.cache ld.so.conf ld.so.conf.d localtime locale.alias nsswitch.conf passwd"),
    ("/etc", "os-release ssl/openssl.cnf crypto-policies"),
    ("/dev", "zero random urandom"),
    ("/sys", "devices/system/cpu fs/cgroup kernel/mm"),
];
/// Distributions keep these toolchains' settings in `/etc`, under names with a version.
const SETTINGS: [&str; 4] = ["java", "python", "pypy", "clang"];

const KEPT_VARIABLES: [&str; 7] =
    ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "JAVA_HOME", "DOTNET_ROOT"];

/// The kernel counts threads by user, so this is on top of what the user has already.
const MORE_THREADS: u64 = 2048;

pub(crate) fn can_contain() -> bool {
    static CAN: LazyLock<bool> = LazyLock::new(|| {
        let files = strict().handle_access(AccessFs::from_all(OLDEST));
        files.and_then(Ruleset::create).is_ok() && syscall_filter::is_supported()
    });
    *CAN
}

/// Without this, only a run's first process can signal, and only itself.
fn can_scope_signals() -> bool {
    static CAN: LazyLock<bool> =
        LazyLock::new(|| strict().scope(Scope::Signal).and_then(Ruleset::create).is_ok());
    *CAN
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Cleans the environment of `command`, and gives what its process must call before it starts.
pub(in crate::run::os) fn contain(
    command: &mut Command,
    containment: &Containment,
    run_folder: &Path,
    is_server: bool,
) -> io::Result<impl FnMut() -> io::Result<()> + Send + Sync + use<>> {
    // Root is exempt from this limit. The supervisor's own count of processes holds for all.
    static THREADS: LazyLock<Option<u64>> = LazyLock::new(|| {
        (!getuid().is_root()).then(|| processes::threads_of_this_user() + MORE_THREADS)
    });
    let kept = KEPT_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
    command.env_clear().envs(kept).env("HOME", run_folder);

    let ruleset = ruleset(containment, run_folder).map_err(io::Error::other)?;
    let caps = [(Resource::Fsize, Some(containment.largest_file)), (Resource::Nproc, *THREADS)];
    let signals = match (can_scope_signals(), is_server) {
        (true, _) => Signals::Scoped,
        (false, false) => Signals::Refused,
        (false, true) => Signals::Fatal,
    };
    let mut filters = syscall_filter::filters(signals).map_err(io::Error::other)?;
    Ok(move || {
        caps.into_iter().try_for_each(|(resource, most)| lower(resource, most))?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        ruleset.try_clone()?.restrict_self().map_err(io::Error::other)?;
        filters.apply().map_err(io::Error::other)
    })
}

fn ruleset(containment: &Containment, run_folder: &Path) -> Result<RulesetCreated, RulesetError> {
    let (read, all) = (AccessFs::from_read(NEWEST), AccessFs::from_all(NEWEST));
    let writable = containment.writable.iter().map(OsString::as_ref);
    (Ruleset::default().handle_access(all)?.scope(Scope::from_all(NEWEST))?.create()?)
        .add_rules(path_beneath_rules(system_files(), read))?
        .add_rules(path_beneath_rules(&containment.readable, read))?
        .add_rules(path_beneath_rules(writable.chain([run_folder, "/dev/null".as_ref()]), all))
}

fn system_files() -> &'static [PathBuf] {
    static FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let below = |(folder, names): (&'static str, &'static str)| {
            names.split(' ').map(move |name| Path::new(folder).join(name))
        };
        let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
            SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
        });
        SYSTEM.into_iter().flat_map(below).chain(settings.map(|entry| entry.path())).collect()
    });
    &FILES
}

fn lower(resource: Resource, most: Option<u64>) -> io::Result<()> {
    let most = most.into_iter().chain(getrlimit(resource).current).min();
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}
