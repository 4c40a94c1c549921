//! Reading what a runtime writes as a program dies.

use super::job::{Ending, Run};
use crate::syntax::SourceFile;

/// How Windows ends a process whose stack has run out. No signal has this number.
pub(crate) const OUT_OF_STACK: Ending = Ending::Signalled(0xC000_00FD_u32 as i32);

const ABORT: i32 = 6;

/// Whether `text` holds any of `signs`.
pub(crate) fn mentions(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

/// Only a runtime's own words count: a solution may print anything about memory.
pub(crate) fn was_refused_memory(run: &Run) -> bool {
    let aborted = !matches!(run.ending, Ending::Exited(0..=2));
    let native = |line: &str| {
        (line.starts_with("memory allocation of ") && line.ends_with(" bytes failed"))
            || (line.starts_with("FATAL ERROR: ") && line.ends_with("out of memory"))
            || line.ends_with("std::bad_alloc")
    };
    let thrown = reason(&run.errors).is_some_and(|line| {
        let kind = exception(line).unwrap_or_default();
        kind.ends_with("MemoryError")
            || kind.ends_with("OutOfMemoryException")
            || line == "RangeError: Array buffer allocation failed"
    });
    thrown
        || (aborted && run.errors.lines().any(native))
        || run.errors.contains("fatal error: runtime: out of memory")
}

/// Whether a runtime reported an uncaught exception.
pub(crate) fn has_stack_trace(errors: &str) -> bool {
    let is_frame = |line: &str| {
        (line.starts_with(['\t', ' ']) && line.trim_start().starts_with("at ")) || is_ruby(line)
    };
    let has_frames = errors.lines().any(is_frame);
    mentions(errors, &["Traceback (most recent call last)", "\n\ngoroutine "])
        || (has_frames && reason(errors).is_some())
}

/// A thread of Python or Java can die, and leave the exit status at 0.
pub(crate) fn has_lost_a_thread(errors: &str) -> bool {
    errors.contains("Exception in thread") && has_stack_trace(errors)
}

/// The lines that tell of an assertion that failed, if one did.
pub(crate) fn failed_assertion(errors: &str) -> Option<String> {
    const SIGNS: [&str; 5] =
        [": Assertion `", "Assertion failed", "assertion failed", "assertion `", "[ERR_ASSERTION]"];
    // The library's own checks, such as that of an index, are in its headers.
    let is_native = |line: &&str| mentions(line, &SIGNS) && !line.contains("/include/");
    let thrown = reason(errors).filter(|line| line.contains("AssertionError"));
    let found = thrown.or_else(|| errors.lines().find(is_native))?;
    // Python quotes the statement further up.
    let statement = errors.lines().map(str::trim).rfind(|line| line.starts_with("assert "));
    Some(Vec::from_iter(statement.into_iter().chain([found])).join("\n"))
}

/// Whether a program that failed meant to: by an assertion, its own `raise` or `throw`, or a status
/// that it chose.
pub(crate) fn is_on_purpose(run: &Run, source: Option<&SourceFile>) -> bool {
    const RAISING: [&str; 8] =
        ["raise ", "raise(", "throw ", "panic!", "panic(", "unreachable!", "require(", "assert"];
    let (errors, text) = (&run.errors, source.map_or("", |source| &source.text));
    let own_line = source.and_then(|source| source.line(line(errors, source)?));
    let thrown_in_cpp = errors.split_once("after throwing an instance of '");
    if failed_assertion(errors).is_some() {
        true
    } else if let Some((kind, _)) = thrown_in_cpp.and_then(|(_, rest)| rest.split_once('\'')) {
        // The library throws only its own types, and for those the source must name the type too.
        let kind = kind.strip_prefix("std::").unwrap_or_default();
        text.split("throw")
            .skip(1)
            .any(|rest| rest.split(';').next().is_some_and(|it| it.contains(kind)))
    } else if has_stack_trace(errors) || errors.contains("panicked at") {
        // The line that is to raise one exception may well meet with another.
        let kind = reason(errors).and_then(exception).and_then(|name| name.rsplit('.').next());
        let raises = |line: &str| {
            let raised = RAISING.iter().find_map(|word| Some(line.split_once(word)?.1));
            raised.is_some_and(|raised| {
                kind.is_none_or(|kind| raised.contains(kind) || is_implied(kind, line))
            })
        };
        own_line.is_some_and(raises)
    } else {
        match run.ending {
            // A shell has these for a command that is missing, or that a signal has ended.
            Ending::Exited(status) => !(126..=159).contains(&status),
            Ending::Signalled(ABORT) => errors.is_empty() && text.contains("abort("),
            _ => false,
        }
    }
}

/// Ruby's `raise "…"` and Kotlin's `require` do not name the exception that they throw.
fn is_implied(kind: &str, line: &str) -> bool {
    (kind == "RuntimeError" && line.contains("raise"))
        || (kind == "IllegalArgumentException" && line.contains("require("))
}

/// C and C++ die without a word when their stack is full.
pub(crate) fn is_out_of_stack(run: &Run) -> bool {
    let has_filled_it =
        matches!(run.ending, Ending::Signalled(_)) && run.usage.memory > run.stack / 10 * 9;
    run.ending == OUT_OF_STACK
        || is_stack_overflow(&run.errors)
        || (has_filled_it && run.errors.is_empty())
}

/// The line that names an uncaught exception.
pub(crate) fn reason(errors: &str) -> Option<&str> {
    errors.lines().rev().find(|line| exception(line).is_some())
}

/// The exception's type, if `line` is where a runtime names one.
fn exception(line: &str) -> Option<&str> {
    let in_thread = line.strip_prefix("Exception in thread \"");
    let line = in_thread.and_then(|rest| Some(rest.split_once("\" ")?.1)).unwrap_or(line);
    let line = line.trim_start_matches("Caused by: ").trim_start_matches("Unhandled exception. ");
    let name = match is_ruby(line) {
        true => line.strip_suffix(')')?.rsplit(['(', ':']).next()?,
        false => line.split(':').next()?,
    };
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "._$".contains(letter));
    (is_name && (name.ends_with("Error") || name.ends_with("Exception"))).then_some(name)
}

/// Ruby puts the place first, and the type last: ``a.rb:3:in `f': message (TypeError)``.
fn is_ruby(line: &str) -> bool {
    mentions(line, &[":in `", ":in '"])
}

/// The innermost line of `source` that a stack trace or a failed assertion names.
pub(crate) fn line(errors: &str, source: &SourceFile) -> Option<usize> {
    let after = |marker: String| {
        let digits =
            |rest: &str| rest.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok();
        errors.split(&marker).skip(1).filter_map(digits).collect::<Vec<usize>>()
    };
    // Python lists the innermost call last, and all others first.
    let python = after(format!("{}\", line ", source.name)).pop();
    let first = |ending| after(format!("{}{ending}", source.name)).first().copied();
    let named = python.or_else(|| first(":")).or_else(|| first(":line "));
    named.or_else(|| errors.lines().find_map(own_frame)).filter(|&line| line > 0)
}

/// The line in a frame of the JVM, whose files do not keep the user's name.
fn own_frame(frame: &str) -> Option<usize> {
    let frame = frame.trim_start().strip_prefix("at ")?;
    let is_library = ["java.", "jdk.", "kotlin."].iter().any(|name| frame.starts_with(name));
    let (_, line) = [".java:", ".kt:"].iter().find_map(|mark| frame.rsplit_once(mark))?;
    line.trim_end_matches(')').parse().ok().filter(|_| !is_library)
}

/// How it ended, and with what exception.
pub(crate) fn kind(run: &Run) -> (Ending, Option<&str>) {
    let thrown_in_cpp = run.errors.lines().find(|line| line.starts_with("terminate called"));
    (run.ending, reason(&run.errors).and_then(exception).or(thrown_in_cpp))
}

/// What tells one crash of a source from another, and stays the same as its input shrinks.
pub(crate) fn signature<'a>(
    run: &'a Run,
    source: Option<&SourceFile>,
) -> ((Ending, Option<&'a str>), Option<usize>) {
    // A stack runs out on whichever line of the recursion it happens to.
    let anywhere = is_stack_overflow(&run.errors);
    (kind(run), source.filter(|_| !anywhere).and_then(|source| line(&run.errors, source)))
}

/// For the runtimes that say so.
pub(crate) fn is_stack_overflow(errors: &str) -> bool {
    let thrown = [
        "RecursionError",
        "StackOverflowError",
        "SystemStackError",
        "Maximum call stack size exceeded",
    ];
    reason(errors).is_some_and(|line| mentions(line, &thrown))
        || mentions(errors, &["has overflowed its stack", "fatal error: stack overflow"])
        || errors.lines().any(|line| line == "Stack overflow.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::SourceLanguage;

    #[test]
    fn the_traces_of_go_csharp_and_ruby_are_read() {
        let go = "panic: runtime error: integer divide by zero\n\ngoroutine 1 [running]:\n\
                  main.main()\n\ta:7 +0x1d";
        let csharp = "Unhandled exception. System.DivideByZeroException: Attempted to divide.\n   \
                      at Program.<Main>$(String[] args) in a:line 7";
        let ruby = "a:7:in `/': divided by 0 (ZeroDivisionError)\n\tfrom a:9:in `<main>'";
        for (errors, language, kind) in [
            (go, SourceLanguage::Go, None),
            (csharp, SourceLanguage::CSharp, Some("System.DivideByZeroException")),
            (ruby, SourceLanguage::Ruby, Some("ZeroDivisionError")),
        ] {
            let source = SourceFile::new(language, "");
            assert!(has_stack_trace(errors));
            assert_eq!(
                (reason(errors).and_then(exception), line(errors, &source)),
                (kind, Some(7))
            );
        }
    }
}
