//! Whole processes side by side, with every answer checked. Needs Linux, `cc`, `g++`, Python and Java.
//!
//! `cargo bench` runs it all; `cargo bench -- rabbit` runs the groups whose names hold that word.

mod check;
#[path = "../../tests/cli/client.rs"]
mod client;
mod format;
mod hanoi;
mod measure;
mod page;
mod rabbit;
mod serving;

use std::path::Path;

type Group = (&'static str, fn(&Path));

const GROUPS: [Group; 14] = [
    ("hanoi-contest", hanoi::contest),
    ("rabbit-contest", rabbit::contest),
    ("rabbit-long", rabbit::long_walks),
    ("rabbit-memory", rabbit::memory),
    ("hanoi-scaling", hanoi::scaling),
    ("hanoi-moves", hanoi::moves),
    ("check", check::throughput),
    ("format", format::against_wc),
    ("serving-cases", serving::cases_a_second),
    ("serving-stress", serving::stress),
    ("serving-functions", serving::functions),
    ("serving-edit", serving::edit_to_counterexample),
    ("page-save", page::after_a_save),
    ("page-memory", page::memory),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, file] = &arguments[..]
        && flag == rabbit::PLAIN_LOOP
    {
        return println!("{}", rabbit::plain_loop(std::fs::File::open(file).unwrap()));
    }
    // Cargo's library path slows the start of every program, which would flatter the ratios.
    if std::env::var_os("LD_LIBRARY_PATH").is_some() {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        return assert!(
            again.args(arguments).env_remove("LD_LIBRARY_PATH").status().unwrap().success()
        );
    }
    let filter = arguments.iter().find(|argument| !argument.starts_with('-'));
    let is_chosen = |(name, _): &&Group| filter.is_none_or(|filter| name.contains(filter));
    for (number, (_, run)) in GROUPS.iter().filter(is_chosen).enumerate() {
        if number == 0 {
            println!("| work | measured | baseline | ratio |\n| --- | --- | --- | --- |");
        }
        run(tempfile::tempdir().unwrap().path());
    }
}
