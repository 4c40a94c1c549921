//! A source as a tree: what it says, and how it is changed for an experiment. Each language has a
//! module, and every edit and probe is made here.
//!
//! The modules match on the kinds of nodes. Tree-sitter's query language would do as well, but
//! compiling a query for C++ takes far longer than parsing a solution.

mod c;
mod colouring;
mod expressions;
mod functions;
mod guess;
mod java;
mod language;
mod mutations;
mod probes;
pub(crate) mod python;
mod reads;
mod rewrite;
mod rust;
mod scope;
mod source;
mod statements;
mod tree;

use std::collections::BTreeSet;

pub(crate) use self::colouring::{Colour, colouring};
pub(crate) use self::functions::Function;
pub(crate) use self::guess::guess_language;
use self::language::{Language, Like};
pub(crate) use self::mutations::{Material, Mutation, MutationKind};
pub(crate) use self::probes::{ORDERS, Pace, RECORD, is_a_record, parts_on};
pub(crate) use self::reads::{Count, Read, Target};
pub(crate) use self::rewrite::{Change, Edit, Rewrite};
use self::scope::Scope;
pub(crate) use self::source::{SourceFile, SourceLanguage};
use self::tree::{Node, Tree};

/// A smaller constant is no one's idea of infinity.
const LEAST_INFINITY: i128 = 99;

/// Where a source does not parse cleanly, its tree has gaps, and no edit is found in them.
pub(crate) struct Code<'a> {
    pub source: &'a SourceFile,
    pub tree: Tree<'a>,
    language: &'static dyn Language,
}

impl<'a> Code<'a> {
    pub(crate) fn new(source: &'a SourceFile) -> Self {
        let language: &dyn Language = match source.language {
            SourceLanguage::C | SourceLanguage::Cpp => &c::C,
            SourceLanguage::Python => &python::Python,
            SourceLanguage::Java => &java::Java,
            SourceLanguage::Rust => &rust::Rust,
            SourceLanguage::Ruby => &Like(&python::Python),
            _ => &Like(&c::C),
        };
        Self { source, tree: language.parse(&source.text), language }
    }

    /// None if the change means nothing for this program.
    pub(crate) fn rewrite(&self, change: Change) -> Option<Rewrite> {
        Some(self.language.rewrite(change, &self.tree)).filter(|it| *it != Rewrite::default())
    }

    /// The numbers above 2 that it spells out, in order of size.
    pub(crate) fn constants(&self) -> Vec<i64> {
        let values =
            self.tree.nodes().filter_map(|node| i64::try_from(node.constant()?.abs()).ok());
        BTreeSet::from_iter(values.filter(|&value| value > 2)).into_iter().collect()
    }

    /// Empty for a language that has no grammar of its own here.
    pub(crate) fn reads(&self) -> Vec<Read> {
        use SourceLanguage::{C, Cpp, Java, Python};
        let is_known = matches!(self.source.language, C | Cpp | Java | Python);
        if is_known { reads::of(&self.tree) } else { Vec::new() }
    }

    pub(crate) fn array_sizes(&self) -> Vec<Node<'_>> {
        self.tree.nodes().filter_map(|node| self.language.array_size(node)).collect()
    }

    /// For each constant `below` this that may stand for infinity, an edit that makes it huge. The
    /// largest comes first.
    pub(crate) fn larger_infinities(&self, below: i128) -> Vec<Edit> {
        let is_a_measure = |name| self.tree.nodes().any(|it| it.word() == name && it.is_measure());
        let mut found = Vec::from_iter(self.tree.nodes().filter_map(|node| {
            let value = match node.text() {
                "INT_MAX" | "Integer.MAX_VALUE" => i32::MAX.into(),
                "INT_MIN" | "Integer.MIN_VALUE" => i32::MIN.into(),
                _ => node.constant()?,
            };
            let (sign, huge) = (if value < 0 { "-" } else { "" }, self.language.infinity()?);
            let fits = (LEAST_INFINITY..below).contains(&value.abs())
                && node.is_start_value()
                && !node.owner().is_some_and(is_a_measure);
            fits.then(|| (-value.abs(), node.becomes(format!("{sign}{huge}"))))
        }));
        found.sort_by_key(|(order, _)| *order);
        found.into_iter().map(|(_, edit)| edit).collect()
    }

    pub(crate) fn may_follow_the_hash_seed(&self) -> bool {
        self.tree.nodes().any(|node| self.language.follows_hash_seed(node))
    }

    pub(crate) fn has_name_on(&self, line: usize, name: &str) -> bool {
        self.tree.nodes().any(|node| node.line() == line && node.word() == name)
    }

    /// The strings that name a file of tests, each with whether it replaces standard input for sure.
    pub(crate) fn file_names(&self) -> impl Iterator<Item = (Node<'_>, bool)> {
        let is_a_file =
            |name: &str| [".txt", ".in", ".inp", ".out"].iter().any(|it| name.ends_with(it));
        self.tree.nodes().filter(move |node| node.quoted().is_some_and(is_a_file)).map(|node| {
            let reopens = |call: Node| call.callee() == "freopen" && call.text().contains("stdin");
            let is_guarded = node.is_inside(&["if_statement", "preproc_if", "preproc_ifdef"]);
            (node, node.call().is_some_and(reopens) && !is_guarded)
        })
    }

    /// Whether a variable that is named on `one` line is named on the `other` too.
    pub(crate) fn shares_a_name(&self, one: usize, other: usize) -> bool {
        let mut names =
            self.tree.nodes().filter(|it| it.line() == one && it.kind() == "identifier");
        names.any(|name| self.has_name_on(other, name.text()))
    }

    /// Whether every number that it prints, or returns to its caller, is known to have 64 bits.
    pub(crate) fn gives_only_wide_numbers(&self, function: Option<&Function>) -> bool {
        let is_wide = |kind: &str| kind.contains("long") || kind.contains("64");
        if let Some(Function { name, .. }) = function {
            let defines = |it: &Node| {
                it.field("declarator").unwrap_or(*it).parts().any(|it| it.word() == name)
            };
            let mut definitions =
                self.tree.nodes().filter(|it| it.body().is_some()).filter(defines);
            return definitions.all(|it| is_wide(it.field_text("type")));
        }
        let (scope, is_all_wide) =
            (Scope::new(&self.tree), self.source.text.contains("#define int long long"));
        let is_a_value = |it: &Node| {
            it.quoted().is_none()
                && it.integer().is_none()
                && !it.text().contains("cout")
                && !it.text().ends_with("endl")
        };
        let printed = self.tree.nodes().filter(|it| it.is_named() && mutations::is_printed(*it));
        is_all_wide
            || printed
                .filter(is_a_value)
                .all(|it| scope.kind_of(it).is_some_and(|kind| is_wide(&kind)))
    }

    /// False only if each local variable has a value from its start, or first gets one from the input.
    pub(crate) fn may_read_what_is_unset(&self) -> bool {
        let scope = Scope::new(&self.tree);
        let is_read_in = |name: Node| {
            let first_use =
                self.tree.nodes().find(|it| scope.used(*it).is_some_and(|it| it.name == name));
            first_use.is_none_or(Node::is_read_into)
        };
        let is_a_container =
            |kind: &str| kind == "string" || (kind.ends_with('>') && !kind.contains("array"));
        self.tree.has(&["struct", "class", "new", "malloc", "realloc", "reserve"])
            || self.tree.nodes().any(|node| node.kind() == "ERROR")
            || scope
                .variables()
                .any(|it| it.starts_unset() && !is_a_container(&it.kind) && !is_read_in(it.name))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::SourceLanguage::*;
    use super::*;

    pub(super) fn rewritten(language: SourceLanguage, change: Change, text: &str) -> String {
        Code::new(&SourceFile::new(language, text)).rewrite(change).unwrap().apply(text)
    }

    pub(super) fn sizes(language: SourceLanguage, text: &str) -> String {
        let source = SourceFile::new(language, text);
        Vec::from_iter(Code::new(&source).array_sizes().iter().map(|size| size.text())).join(" ")
    }

    #[test]
    fn constants_are_read_as_the_languages_write_them() {
        let constants = |language, text| Code::new(&SourceFile::new(language, text)).constants();
        let python = "x = 1e9 + 10 ** 5 - (1<<20) + 1_000; y = '7' * 9**99 # 8";
        assert_eq!(constants(Python, python), [1000, 100_000, 1 << 20, 1_000_000_000]);
        assert_eq!(constants(C, "#define N 0x1f // 5\nint a = -777LL;"), [31, 777]);
        assert_eq!(constants(JavaScript, "let f = (n) => n === 42 ? `a` : [90];"), [42, 90]);
    }

    #[test]
    fn a_modulus_or_a_bound_is_not_taken_for_infinity() {
        for (language, text, expected) in [
            (
                Cpp,
                "#define INF 1e9\nint M = 998, d = -500; vector<int> v(300, INT_MAX); int x = d % M;",
                "INT_MAX 1e9 -500",
            ),
            (
                Python,
                "n = 200\nd = [10**6] * n\nbest = -999\nif d > 777: range(1, 100)",
                "10**6 999",
            ),
        ] {
            let edits = Code::new(&SourceFile::new(language, text)).larger_infinities(i128::MAX);
            assert_eq!(
                Vec::from_iter(edits.into_iter().map(|it| &text[it.range])).join(" "),
                expected
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_text_has_a_tree_that_can_be_edited(
            text in r#"(#define |int |for|[a1.e'"\\/*#<=(\[\]){}%; \n한-]){0,30}"#,
            language in prop::sample::select(&[Cpp, Python, Java, Rust][..]),
        ) {
            let source = SourceFile::new(language, &text);
            let code = Code::new(&source);
            code.reads();
            let mutations = code.mutations(&Material { words: vec!["Yes"], case: Some(("1", "2")) });
            let switched = code.with_switches(mutations.iter().enumerate());
            for rewrite in [switched, code.watched(&BTreeSet::new())] {
                prop_assert!(rewrite.apply(&text).len() >= text.len());
            }
            let same = Rewrite::from(code.tree.edits(|node| Some(node.becomes(node.text()))));
            prop_assert_eq!(&same.apply(&text), &text);
            for change in [Change::WiderIntegers { bits: 32 }, Change::FinerArithmetic] {
                prop_assert!(code.rewrite(change).unwrap_or_default().apply(&text).len() >= text.len() / 2);
            }
        }
    }
}
