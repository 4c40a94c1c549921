//! The command, as its users run it. The solutions that these tests judge are in C, Rust or the
//! shell, which a machine with Rust has; tests that need more are marked so.

#![cfg(unix)]

mod check_causes;
mod check_languages;
mod check_notes;
mod check_options;
mod check_unruly;
mod class;
mod client;
mod diagnosis;
mod explain;
mod export;
mod folders;
mod format;
mod functions;
mod generate;
mod install;
mod interactors;
mod judges;
mod lines;
mod look_ups;
mod manual;
mod more_languages;
mod open;
mod page;
mod passes;
mod replay;
mod run_cache;
mod run_containment;
mod run_machine;
mod run_servers;
mod safety;
mod shrinking;
mod solve;
mod statement;
mod stress;
mod stress_parts;
mod support;
mod testlib;
mod toolchains;
mod trace;
mod twins;
