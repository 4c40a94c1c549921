//! A source with calls to a runtime of ours among its statements: to count them, to switch edits
//! on, or to show variables. Python needs none, as its interpreter reports each line.

mod switches;
mod watch;
mod wraps;

use std::collections::BTreeSet;

pub(crate) use self::switches::Pace;
pub(crate) use self::watch::is_a_record;
use self::wraps::Wrap;
use super::Code;
use super::rewrite::Rewrite;
use super::source::SourceLanguage;
use super::tree::Node;

/// The file from which a runtime learns what to do, and the one in which it answers.
pub(crate) const ORDERS: &str = "whywa-orders";
pub(crate) const RECORD: &str = "whywa-record";

const HEADER: &str = "whywa_probes.h";
/// These stand around each part that may be left out if the compiler refuses it.
const PART: &str = "/*whywa part ";
const END_OF_PART: &str = "/*whywa end*/";

/// One job's helpers, a file for each language.
struct Runtime {
    python: &'static str,
    c: &'static str,
    java: &'static str,
    java_class: &'static str,
}

const PROFILE: Runtime = Runtime {
    python: include_str!("helpers/profile_lines.py"),
    c: include_str!("helpers/profile.h"),
    java: include_str!("helpers/WhywaProfile.java"),
    java_class: "WhywaProfile",
};

impl Code<'_> {
    /// Whether its language has a grammar and runtimes here.
    pub(crate) fn takes_probes(&self) -> bool {
        use SourceLanguage::{C, Cpp, Java, Python};
        matches!(self.source.language, C | Cpp | Java | Python)
    }

    /// It counts how often each line runs, and times those that are slow. Its orders are the
    /// milliseconds after which it stops. Its record begins with `ended microseconds`, where the
    /// first is 1 if it came to its end, and goes on with `line count microseconds`.
    pub(crate) fn profiled(&self) -> Option<Rewrite> {
        self.takes_probes().then(|| self.probed(&PROFILE, &self.steps(&PROFILE)))
    }

    /// Whether `line` holds a loop's header, and nothing of its body.
    pub(crate) fn only_heads_a_loop(&self, line: usize) -> bool {
        let mut statements = self.tree.nodes().filter(|it| it.line() == line && it.is_statement());
        statements.all(Node::is_loop)
    }

    fn probed(&self, runtime: &Runtime, wraps: &[Wrap]) -> Rewrite {
        let mut edits = wraps::edits(wraps);
        match self.source.language {
            SourceLanguage::Python => return Rewrite::after(runtime.python),
            SourceLanguage::Java => {
                edits.push(self.tree.append(runtime.java));
                return edits.into();
            }
            _ => {}
        }
        // Before any macro of the source's, but after a header that is precompiled.
        let first = self.tree.nodes().take(1).flat_map(Node::parts).next();
        let is_precompiled = first.is_some_and(|it| it.field_text("path").contains("stdc++"));
        let include = first.map(|it| {
            it.between(&format!("\n#include \"{HEADER}\"\n"), &format!("\n#include \"{HEADER}\"\n"))
        });
        edits.splice(
            0..0,
            include.map(|[before, after]| if is_precompiled { after } else { before }),
        );
        Rewrite { file: Some((HEADER, runtime.c)), ..edits.into() }
    }

    /// How the source names one of the runtime's functions or variables.
    fn member(&self, runtime: &Runtime, name: &str) -> String {
        match self.source.language {
            SourceLanguage::Java => format!("{}.{name}", runtime.java_class),
            _ => format!("whywa_{name}"),
        }
    }

    /// A function that the compiler itself may run cannot call ours.
    fn probed_statements(&self) -> impl Iterator<Item = Node<'_>> {
        let statements = self.tree.nodes().filter(|node| node.is_statement());
        statements.filter(|node| !is_constant(*node) && node.text() != ";")
    }

    /// A call of `step` before each statement, and before each test of a loop.
    fn steps(&self, runtime: &Runtime) -> Vec<Wrap> {
        let (step, mut wraps) = (self.member(runtime, "step"), Vec::new());
        for node in self.probed_statements() {
            let call = format!("{step}({})", node.line());
            let is_all_on_one_line =
                |it: Node| it.descendants().any(|it| it.is_statement() && it.line() == node.line());
            // A line with several statements counts once for each round through it.
            let follows_another = node
                .previous_part()
                .is_some_and(|it| it.is_statement() && it.line() == node.line())
                || node
                    .parent()
                    .statement()
                    .is_some_and(|it| it.line() == node.line() && !it.is_loop());
            match node.test().filter(|_| node.is_loop()) {
                Some(_) if node.body().is_some_and(is_all_on_one_line) => {
                    wraps.push(Wrap::statement(node, &format!("{call}; "), ""))
                }
                // Java must still see that a test which ends the loop has set its variables.
                Some(test) if self.source.language == SourceLanguage::Java => {
                    wraps.push(Wrap::new(test, format!("({call} || true) && ("), ")"))
                }
                Some(test) => wraps.push(Wrap::new(test, format!("{call} && ("), ")")),
                None if follows_another => {}
                None => wraps.push(Wrap::statement(node, &format!("{call}; "), "")),
            }
        }
        wraps
    }
}

fn is_constant(node: Node) -> bool {
    node.ancestors()
        .any(|it| it.children().any(|word| ["constexpr", "consteval"].contains(&word.text())))
}

/// `text` on lines of its own, so that a compiler's complaint shows whose it is.
fn part(number: usize, text: &str) -> String {
    format!("\n{PART}{number}*/ {text} {END_OF_PART}\n")
}

/// The numbers of the parts of a probed `text` that stand on any of these `lines`.
pub(crate) fn parts_on(text: &str, lines: &BTreeSet<usize>) -> BTreeSet<usize> {
    let (mut current, mut parts) = (None::<usize>, BTreeSet::new());
    for (number, line) in (1..).zip(text.lines()) {
        let opened = line.strip_prefix(PART).and_then(|rest| rest.split_once('*')?.0.parse().ok());
        current = opened.or(current);
        parts.extend(current.filter(|_| lines.contains(&number)));
        current = current.filter(|_| !line.ends_with(END_OF_PART));
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::super::SourceFile;
    use super::*;

    #[test]
    fn each_line_gets_a_probe_also_behind_a_macro_that_loops() {
        let text = "#define rep(i) for (;i;)\nint f() {\nint a = g(1); a++;\nif (a) a++;\nelse rep(a)\nreturn 1;\nwhile (a--)\n;\n}";
        let source = SourceFile::new(SourceLanguage::Cpp, text);
        let probed = Code::new(&source).profiled().unwrap().apply(text);
        assert_eq!(
            probed.split_once("int f() ").unwrap().1.replace("whywa_step", ""),
            "{\n(3); int a = g(1); a++;\n(4); if (a) a++;\nelse { (5); rep(a)\n{ (6); return 1; } }\nwhile ((7) && (a--))\n;\n}"
        );
    }

    #[test]
    fn a_complaint_is_traced_to_the_part_that_it_falls_in() {
        let text = format!("a{}b{}c", part(7, "x\ny"), part(9, "z"));
        let found = |line| Vec::from_iter(parts_on(&text, &BTreeSet::from([line])));
        assert_eq!([1, 2, 3, 4, 5, 6].map(found), [&[][..], &[7], &[7], &[], &[9], &[]]);
    }
}
