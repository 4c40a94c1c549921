//! Java, where a file must be named after its public class, and the class to run can be any.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::class_file::ClassFile;
use super::toolchain::{CommandLine, Toolchain};
use super::{Product, Step, Stop, caller, reuse};
use crate::run::limits::MEGABYTE;
use crate::run::os::{self, Invocation};
use crate::run::recipe::Instrument;
use crate::run::scratch;

/// Without this, each JVM leaves a file in the system's temporary folder when it is killed.
pub(super) const NO_STATISTICS: &str = "-XX:-UsePerfData";
const MOST_STACK_MEGABYTES: u64 = 512;

/// Built with every program, in a package of its own.
const SERVER: [(&str, &str); 3] = [
    ("Server.java", include_str!("helpers/Server.java")),
    ("Case.java", include_str!("helpers/Case.java")),
    ("Classes.java", include_str!("helpers/Classes.java")),
];
/// A JVM that lives long would drop the traces of frequent exceptions, and keep a grown heap.
const SERVER_OPTIONS: &str =
    "-XX:+IgnoreUnrecognizedVMOptions -XX:-OmitStackTraceInFastThrow -XX:-ShrinkHeapInSteps";

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    // The user's flags for the compiler could turn our own sources down.
    let served = os::HAS_SERVERS && toolchain.flags.words.iter().all(|flag| is_for_the_jvm(flag));
    compile(
        toolchain,
        &[if served { &SERVER[..] } else { &[] }, &caller::java_files(toolchain)].concat(),
    )?;
    let classes = toolchain.workspace.built("");
    let main = match toolchain.recipe.calling.function() {
        Some(_) => caller::JAVA_MAIN.into(),
        None => main_class(&classes, &toolchain.workspace.source.text).unwrap_or("Main".into()),
    };

    let (java, entry) =
        (toolchain.program.with_file_name("java"), CommandLine::new("-cp").arg(&classes));
    let product = on_the_jvm(toolchain, &java, entry.clone().arg(&main).invocation().argv);
    let server = entry.words(SERVER_OPTIONS).arg("whywa.Server").arg(&classes).arg(&main);
    let server = on_the_jvm(toolchain, &java, server.invocation().argv).invocation;
    let served = served && toolchain.recipe.instrument != Instrument::JudgeHeap;
    Ok(Product { server: served.then_some(server), ..product })
}

/// Runs what the `entry` arguments name, with the judge's options.
pub(super) fn on_the_jvm(toolchain: &Toolchain, java: &Path, entry: Vec<OsString>) -> Product {
    let java = CommandLine::new(java)
        .words("-XX:+UseSerialGC -Dfile.encoding=UTF-8")
        .args(toolchain.macros("=1"))
        .arg(NO_STATISTICS);
    let first_heap = if toolchain.recipe.instrument == Instrument::JudgeHeap { 1024 } else { 32 };
    let flags = toolchain.flags.words.iter().filter(|flag| is_for_the_jvm(flag));
    let rest: Vec<OsString> = flags.map(OsString::from).chain(entry).collect();
    let environment = Vec::from_iter(caller::orders(toolchain));
    Product::new(move |limits| {
        // The heap may pass the limit: resident memory is what is judged.
        let heap = (limits.megabytes().max(32) * 2).max(first_heap);
        let stack = limits.megabytes().min(MOST_STACK_MEGABYTES);
        let command = java.clone().words(&format!("-Xss{stack}m -Xms{first_heap}m -Xmx{heap}m"));
        let (environment, own_stack) = (environment.clone(), Some(stack * MEGABYTE));
        Invocation { environment, own_stack, ..command.args(&rest).invocation() }
    })
}

fn compile(toolchain: &Toolchain, helpers: &[(&str, &str)]) -> Step<()> {
    let workspace = toolchain.workspace;
    // A user who names the runtime means the compiler beside it.
    let javac = match toolchain.program.file_stem().is_some_and(|name| name == "java") {
        true => toolchain.program.with_file_name("javac"),
        false => toolchain.program.clone(),
    };
    let mut compiler = CommandLine::new(&javac)
        .arg(format!("-J{NO_STATISTICS}"))
        .words("-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1")
        .words("-J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8")
        .args(toolchain.flags.words.iter().filter(|flag| !is_for_the_jvm(flag)))
        .arg("-d")
        .arg(workspace.built(""));
    for (name, text) in helpers {
        compiler = compiler.arg(workspace.add_helper(name, text)?);
    }
    // Asking takes as long as a small build, so only a version manager's script is asked.
    let is_script = fs::read(&javac).is_ok_and(|bytes| bytes.starts_with(b"#!"));
    let version = if is_script { toolchain.version("--version")? } else { String::new() };
    reuse::products(
        toolchain,
        (version, &compiler, helpers, caller::java_imports(toolchain)),
        || {
            // The compiler finds the public class more surely than a search of the text would.
            match compile_as(toolchain, &compiler, "Main") {
                Err(Stop::Rejected(complaint)) => {
                    let class = demanded_name(&complaint).ok_or(Stop::Rejected(complaint))?;
                    compile_as(toolchain, &compiler, &class)?;
                }
                outcome => outcome?,
            }
            Ok(vec![javac])
        },
    )
}

fn compile_as(toolchain: &Toolchain, compiler: &CommandLine, class: &str) -> Step<()> {
    let (workspace, file) = (toolchain.workspace, format!("{class}.java"));
    let text = [caller::java_imports(toolchain), &workspace.source.text].concat();
    scratch::write(&workspace.home.join(&file), text)?;
    match toolchain.run(compiler.clone().arg(&file)) {
        Err(Stop::Rejected(complaint)) => Err(Stop::Rejected(
            complaint.replace(&format!("{file}:"), &format!("{}:", workspace.copy)),
        )),
        outcome => outcome.map(drop),
    }
}

/// Java has two tools, and the user one list of flags.
pub(super) fn is_for_the_jvm(flag: &str) -> bool {
    const STARTS: [&str; 7] = ["-D", "-XX:", "-Xm", "-Xss", "-Xint", "-ea", "-enableassertions"];
    STARTS.iter().any(|start| flag.starts_with(start))
}

fn demanded_name(complaint: &str) -> Option<String> {
    let (name, _) =
        complaint.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    name.chars()
        .all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '$'))
        .then(|| name.to_owned())
}

/// Of the classes that can be run: the public one, or else `Main`, or else the first in `source`.
fn main_class(folder: &Path, source: &str) -> Option<String> {
    let read = |file: &PathBuf| ClassFile::read(&fs::read(folder.join(file)).ok()?);
    let files = scratch::files_below(folder);
    let runnable = (files.iter().filter_map(read)).filter(|class| {
        (class.has_main || class.has_bare_main) && !class.name.starts_with("whywa.")
    });
    let rank = |class: &ClassFile| {
        let simple = class.name.rsplit(['.', '$']).next().unwrap_or_default();
        let place = source.find(&format!("class {simple}"));
        (!class.has_main, class.name.contains('$'), !class.is_public, simple != "Main", place)
    };
    runnable.min_by_key(rank).map(|class| class.name)
}
