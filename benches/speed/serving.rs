//! What starting once and building once gain: contained, with a warm cache, and on one core.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::check::{bare_loop, inputs_of};
use crate::measure::*;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/programs");
const PYTHON_SOLUTION: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/problems/hanoi/accepted/solution.py");
const FORMAT: &str = "N; A_1 ... A_N; 1 <= N <= 30; -1000 <= A_i <= 1000";

pub fn cases_a_second(folder: &Path) {
    let (cpp, java) = (program("hanoi.cpp"), program("Main.java"));
    let binary = compile(&cpp, folder);
    output(Command::new("javac").arg("-d").arg(folder).arg(&java));
    let inputs = inputs_of("hanoi", 1000, &binary, folder);

    // The bare loop starts the program 1,000 times, or every tenth of those if it is slow.
    for (language, source, cases, step, argv) in [
        ("C++ with iostream", cpp, 10_000, 1, vec![binary]),
        ("Python", PYTHON_SOLUTION.into(), 3_000, 10, vec![python(), PYTHON_SOLUTION.into()]),
        ("Java", java, 5_000, 10, vec!["java".into(), "-cp".into(), folder.into(), "Main".into()]),
    ] {
        let inputs: Vec<PathBuf> = inputs.iter().step_by(step).cloned().collect();
        let check = || passes(contained("check hanoi", folder).arg(&source), cases);
        check();
        let [ours, bare] = race(3, [&check, &|| bare_loop(&argv, &inputs, 1)]);
        rate_row(&format!("`check`, {language}"), (cases, ours), "bare loop", (inputs.len(), bare));
    }
}

pub fn stress(folder: &Path) {
    const LOOP: &str = r#"for seed in $(seq "$4"); do
        "$0" "$1" "$seed" > in && "$2" < in > one && "$3" < in > other && cmp one other || exit
    done"#;
    let (cases, turns, generator) = (3_000, 100, program("generator.py"));
    let sources = ["best_sum.cpp", "best_sum_slow.cpp"].map(program);
    let binaries = sources.each_ref().map(|source| compile(source, folder));
    let by_hand = || {
        let mut shell = Command::new("sh");
        shell.args(["-c", LOOP]).arg(python()).arg(&generator).args(&binaries);
        discard(shell.arg(turns.to_string()).current_dir(folder));
    };
    for (name, option, value) in [
        ("a format", "--format", Path::new(FORMAT)),
        ("the same generator", "--generator", &generator),
    ] {
        let stress =
            || passes(contained("stress", folder).args(&sources).arg(option).arg(value), cases);
        stress();
        let [ours, theirs] = race(3, [&stress, &by_hand]);
        let work = format!("`stress` on two C++ programs, with {name}");
        rate_row(&work, (cases, ours), "shell loop", (turns, theirs));
    }
}

pub fn functions(folder: &Path) {
    const CONSTRAINTS: &str = "1 <= values.length <= 30; -1000 <= values[i] <= 1000";
    for (language, extension, cases) in
        [("C++", "cpp", 3_000), ("Python", "py", 1_000), ("Java", "java", 3_000)]
    {
        let [function, streams] =
            [("best_sum_function", CONSTRAINTS), ("best_sum", FORMAT)].map(|(name, format)| {
                let source = program(&format!("{name}.{extension}"));
                move || {
                    passes(
                        contained("stress", folder).args([&source; 2]).args(["--format", format]),
                        cases,
                    )
                }
            });
        function();
        streams();
        let [ours, theirs] = race(3, [&function, &streams]);
        rate_row(
            &format!("`stress` on a function, {language}"),
            (cases, ours),
            "standard input",
            (cases, theirs),
        );
    }
}

pub fn edit_to_counterexample(folder: &Path) {
    let wrong = fs::read_to_string(program("best_sum.cpp")).unwrap().replace("LLONG_MIN", "0");
    let (source, edits) = (folder.join("edited.cpp"), Cell::new(0));
    let stress = || {
        edits.set(edits.get() + 1);
        fs::write(&source, format!("{wrong}int edit = {};\n", edits.get())).unwrap();
        let mut stress = contained("stress --no-hint", folder);
        stress.arg(&source).arg(program("best_sum_slow.cpp")).args(["--format", FORMAT]);
        let line = String::from_utf8(stress.output().unwrap().stdout).unwrap();
        assert!(line.contains(r#""input":"1\n-1\n""#), "{line}");
    };
    // The second run precompiles the header.
    stress();
    stress();
    let [ours, plain] = race(3, [&stress, &|| _ = compile(&source, folder)]);
    time_row("from an edited C++ source to its shrunk counterexample", ours, "`g++ -O2`", plain);
}

fn program(name: &str) -> PathBuf {
    Path::new(PROGRAMS).join(name)
}

fn compile(source: &Path, folder: &Path) -> PathBuf {
    let binary = folder.join(source.file_stem().unwrap());
    output(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&binary));
    binary
}

/// A version manager's script in its place would slow the baselines down.
fn python() -> PathBuf {
    output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).into()
}

fn contained(arguments: &str, cache: &Path) -> Command {
    let mut command = whywa(&format!("{arguments} --json --sandbox --jobs 1"));
    command.env("XDG_CACHE_HOME", cache);
    command
}

fn passes(command: &mut Command, cases: usize) {
    let line = output(command.args(["--cases", &cases.to_string()]));
    assert!(line.contains(&format!(r#""verdict":"AC","cases":{cases},"#)), "{line}");
}
