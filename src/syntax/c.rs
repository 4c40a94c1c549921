//! C and C++, which one grammar reads.

use super::language::Language;
use super::rewrite::{Change, Edit, Rewrite};
use super::tree::{Node, Tree};

const BUFFERED_IO: (&str, &str) = ("whywa_buffered.h", include_str!("helpers/buffered_io.h"));
const FLUSHING: (&str, &str) = ("whywa_flushing.h", include_str!("helpers/flushing.h"));
const MATHS: [&str; 9] = ["sqrt", "cbrt", "pow", "floor", "ceil", "round", "fabs", "log", "log10"];

pub(super) struct C;

impl Language for C {
    /// A macro such as `rep(i, n)` heads a statement, so the grammar is shown an `if` in its place.
    fn parse<'a>(&self, text: &'a str) -> Tree<'a> {
        let parse = |shown: &str| Tree::parse(tree_sitter_cpp::LANGUAGE.into(), text, shown);
        let tree = parse(text);
        let is_a_loop = |node: &Node| {
            node.kind() == "preproc_function_def" && node.field_text("value").starts_with("for")
        };
        let loops = Vec::from_iter(tree.nodes().filter(is_a_loop).map(|it| it.field_text("name")));
        let masks = tree.edits(|node| {
            let is_used = loops.contains(&node.word()) && !is_a_loop(&node.parent());
            Some(node.becomes(format!("if{}", " ".repeat(node.word().len().checked_sub(2)?))))
                .filter(|_| is_used)
        });
        if masks.is_empty() { tree } else { parse(&Rewrite::from(masks).apply(text)) }
    }

    fn rewrite(&self, change: Change, tree: &Tree) -> Rewrite {
        // At the end, so that a precompiled header still comes first.
        let including = |file: (&'static str, _), mut edits: Vec<Edit>| {
            edits.push(tree.append(&format!("#include \"{}\"", file.0)));
            Rewrite { file: Some(file), ..edits.into() }
        };
        let with_flags = |flags| Rewrite { flags, ..Rewrite::default() };
        match change {
            Change::WiderIntegers { bits: 32 } => tree.edits(wider_integer).into(),
            Change::LongAsOnAJudge => tree.edits(long_long).into(),
            Change::FinerArithmetic if tree.has(&["float", "double"]) || tree.has(&MATHS) => {
                tree.edits(long_double).into()
            }
            Change::SkippingBlanks => tree.edits(skipping_blanks).into(),
            Change::BufferedIo if tree.has(&["cin", "cout"]) => {
                let flushes =
                    |it: Node| ["endl", "std::endl"].contains(&it.text()) && it.role() == "right";
                including(BUFFERED_IO, tree.edits(|it| flushes(it).then(|| it.becomes(r"'\n'"))))
            }
            Change::Flushing => including(FLUSHING, Vec::new()),
            Change::FilledMemory { with_zeros: true } => {
                with_flags(&["-ftrivial-auto-var-init=zero"])
            }
            Change::FilledMemory { .. } => with_flags(&["-ftrivial-auto-var-init=pattern"]),
            Change::RefusingUnset => {
                with_flags(&["-Werror=uninitialized", "-Werror=maybe-uninitialized"])
            }

            _ => Rewrite::default(),
        }
    }

    fn array_size<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        // To the grammar, `vector<int> a(n)` may as well declare a function.
        let is_of_a_vector = |list: Node| {
            ["declaration", "parameter_declaration"].contains(&list.parent().parent().kind())
                && list.parent().parent().field_text("type").contains("vector")
        };
        match node.kind() {
            "array_declarator" => node.field("size"),
            "new_declarator" => node.field("length"),
            "argument_list" | "parameter_list" if is_of_a_vector(node) => node.parts().next(),
            "template_type" if ["array", "bitset"].contains(&node.field_text("name")) => {
                node.field("arguments")?.parts().last()
            }
            _ if ["vector", "resize", "malloc", "calloc"].contains(&node.callee()) => {
                node.first_argument()
            }
            _ => None,
        }
    }

    fn infinity(&self) -> Option<&'static str> {
        Some("2000000000000000000LL")
    }
}

/// A type of several words cannot be called, so a conversion becomes a cast.
fn retyped(node: Node, new: &str) -> Option<Edit> {
    Some(node.becomes(if node.role() == "function" { format!("({new})") } else { new.into() }))
}

/// Whether `node` is the last word of a type such as `long int`, or is being defined as a macro.
fn is_settled(node: Node) -> bool {
    let is_sized = node.parent().children().any(|word| ["long", "short"].contains(&word.word()));
    is_sized || node.parent().kind() == "preproc_def"
}

fn wider_integer(node: Node) -> Option<Edit> {
    // The language fixes the types of `main`, and the one that marks `i++`.
    let is_fixed = |around: Node| {
        let name = around.field_text("declarator").split('(').next().unwrap_or_default();
        ["main", "operator++", "operator--"].contains(&name.replace(' ', "").as_str())
    };
    let mut signature = node.ancestors().take(4).take_while(|it| it.kind() != "compound_statement");
    match node.word() {
        "int" | "int32_t" if is_settled(node) || signature.any(is_fixed) => None,
        "int" | "int32_t" => retyped(node, "long long"),
        "unsigned" if node.parent().text() == "unsigned" => retyped(node, "unsigned long long"),
        "uint32_t" => retyped(node, "uint64_t"),
        "stoi" => retyped(node, "stoll"),
        // `max(0, x)` and `accumulate(…, 0)` take their types from the literal.
        digits if digits.parse::<i64>().is_ok() => Some(node.becomes(format!("{digits}LL"))),
        _ => reformatted(node, &[("d", "lld"), ("i", "lld"), ("u", "llu")]),
    }
}

fn long_long(node: Node) -> Option<Edit> {
    let words = node.parent().children().filter(|word| ["long", "double"].contains(&word.word()));
    match node.word() {
        "long" if words.count() == 1 => Some(node.becomes("long long")),
        _ => reformatted(node, &[("ld", "lld"), ("lu", "llu")]),
    }
}

fn long_double(node: Node) -> Option<Edit> {
    match node.word() {
        "float" | "double" if !is_settled(node) => retyped(node, "long double"),
        name if MATHS.contains(&name) && node.role() == "function" => {
            Some(node.becomes(format!("{name}l")))
        }
        text if node.is_decimal() => {
            Some(node.becomes(format!("{}L", text.trim_end_matches(['f', 'F', 'l', 'L']))))
        }
        _ => reformatted(node, &[("f", "Lf"), ("lf", "Lf")]),
    }
}

/// Replaces the `conversions` in a format of `scanf` or `printf`, and keeps their widths.
fn reformatted(node: Node, conversions: &[(&str, &str)]) -> Option<Edit> {
    let mut parts = node.text().split('%');
    let mut text = parts.next().filter(|_| node.kind() == "string_literal")?.to_owned();
    for part in parts {
        let rest =
            part.trim_start_matches(|next: char| next.is_ascii_digit() || ".-+".contains(next));
        let (old, new) =
            conversions.iter().find(|(old, _)| rest.starts_with(old)).unwrap_or(&("", ""));
        text.extend(["%", &part[..part.len() - rest.len()], new, &rest[old.len()..]]);
    }
    (text != node.text()).then(|| node.becomes(text))
}

fn skipping_blanks(call: Node) -> Option<Edit> {
    let first = call.first_argument()?;
    match (call.callee(), first.text()) {
        ("getline", "cin" | "std::cin") => Some(first.becomes("std::cin >> std::ws")),
        ("fgets" | "gets", _) => Some(call.becomes(format!("(scanf(\" \"), {})", call.text()))),
        ("scanf", format) if format.replace(" %c", "").contains("%c") => {
            Some(first.becomes(format.replace("%c", " %c")))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::SourceLanguage::Cpp;
    use super::super::tests::{rewritten, sizes};
    use super::*;

    #[test]
    fn sizes_are_told_from_indices() {
        let text = "int a[10], b[N][2]; vector<int> v(n, 0), g[5]; array<bitset<64>, N + 1> c;
            int f() { vector<vector<int>> d(h, vector<int>(w)); v = g(7); return a[1] > b[4][0]; }";
        assert_eq!(sizes(Cpp, text), "10 2 N n 5 N + 1 64 h w");
    }

    #[test]
    fn integers_widen_in_macros_too_but_not_where_the_language_forbids_it() {
        let text = "#define P pair<int,long int>\nint main(int c) { unsigned u = int(-1); printf(\"%5d%s\"); }";
        assert_eq!(
            rewritten(Cpp, Change::WiderIntegers { bits: 32 }, text),
            "#define P pair<long long,long int>\nint main(int c) { \
             unsigned long long u = (long long)(-1LL); printf(\"%5lld%s\"); }"
        );
    }
}
