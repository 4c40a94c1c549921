//! Java.

use super::language::{Language, renamed};
use super::rewrite::{Change, Edit, Rewrite};
use super::scope::Scope;
use super::tree::{Node, Tree};

const TAKE_AN_INT: [&str; 5] = ["charAt", "get", "substring", "repeat", "set"];

pub(super) struct Java;

impl Language for Java {
    fn parse<'a>(&self, text: &'a str) -> Tree<'a> {
        Tree::parse(tree_sitter_java::LANGUAGE.into(), text, text)
    }

    fn rewrite(&self, change: Change, tree: &Tree) -> Rewrite {
        Rewrite::from(match change {
            Change::WiderIntegers { bits: 32 } => wider_integers(tree),
            Change::FinerArithmetic => {
                renamed(tree, &[("float", "double"), ("nextFloat", "nextDouble")])
            }
            Change::SkippingBlanks => tree.edits(|node| {
                let is_kept = node.parent().parent().kind() != "expression_statement";
                (node.word() == "nextLine" && is_kept)
                    .then(|| node.becomes(r#"skip("\\s*").nextLine"#))
            }),
            Change::BufferedIo => {
                let edits = tree.edits(|node| match node.text() {
                    "Scanner" if node.kind() == "type_identifier" => {
                        Some(node.becomes("BufferedScanner"))
                    }
                    "System.out" => Some(node.becomes("BufferedScanner.OUT")),
                    _ => None,
                });
                [edits, vec![tree.append(include_str!("helpers/BufferedScanner.java"))]].concat()
            }
            Change::Flushing => flushing(tree),
            Change::CheckedArithmetic => checked_arithmetic(tree),
            _ => Vec::new(),
        })
    }

    fn array_size<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.parts().next().filter(|_| node.kind() == "dimensions_expr")
    }

    fn infinity(&self) -> Option<&'static str> {
        Some("2000000000000000000L")
    }
}

fn flushing(tree: &Tree) -> Vec<Edit> {
    let scope = Scope::new(tree);
    let flush = |statement: Node| {
        let call =
            statement.parts().next().filter(|_| statement.kind() == "expression_statement")?;
        let writer = call.field("object").filter(|_| call.callee() != "close")?;
        let is_one = writer.text() == "System.out"
            || scope.kind_of(writer).is_some_and(|it| it.ends_with("Writer"));
        is_one.then(|| statement.between("{ ", &format!(" {}.flush(); }}", writer.text())))
    };
    tree.nodes().filter_map(flush).flatten().collect()
}

/// The sum or the product is worked out in 64 bits, and must then fit in 32.
fn checked_arithmetic(tree: &Tree) -> Vec<Edit> {
    let scope = Scope::new(tree);
    let checked = |node: Node| {
        let (left, operator, right) =
            (node.field("left")?, node.field("operator")?, node.field("right")?);
        [left, right]
            .iter()
            .all(|it| scope.kind_of(*it).is_some_and(|kind| kind == "int"))
            .then_some(())?;
        match operator.text() {
            "+" | "-" | "*" => Some(
                [node.between("Math.toIntExact((long) (", ")"), left.between("", ")")].concat(),
            ),
            sign @ ("+=" | "-=" | "*=") if !left.text().contains(['(', '+', '-']) => {
                let start = format!("= Math.toIntExact((long) {} {} (", left.text(), &sign[..1]);
                Some([&[operator.becomes(start)][..], &right.between("", "))")].concat())
            }
            _ => None,
        }
    };
    tree.nodes().filter(|it| it.statement().is_some()).filter_map(checked).flatten().collect()
}

/// A loop's counter stays as it is. Java takes no `long` as an index, so each one is cast back.
fn wider_integers(tree: &Tree) -> Vec<Edit> {
    let has_scanner = tree.has(&["Scanner"]);
    let is_of_a_counter = |node: Node| node.parent().parent().role() == "init";
    let wider = tree.edits(|node| match node.word() {
        "int"
            if is_of_a_counter(node)
                || node.parent().parent().field_text("name").starts_with("compare") =>
        {
            None
        }
        "int" => Some(node.becomes("long")),
        "nextInt" if has_scanner && node.parent().field("object").is_some() => {
            Some(node.becomes("nextLong"))
        }
        "Integer" if ["parseInt", "compare"].contains(&node.parent().callee()) => {
            Some(node.becomes("Long"))
        }
        "parseInt" => Some(node.becomes("parseLong")),
        "1" if node.role() == "left" && node.parent().field_text("operator") == "<<" => {
            Some(node.becomes("1L"))
        }
        _ => None,
    });
    let indices = tree.nodes().filter_map(|node| match node.role() {
        "index" => Some(node),
        "value" if is_of_a_counter(node) && node.parent().parent().field_text("type") == "int" => {
            Some(node)
        }
        _ if TAKE_AN_INT.contains(&node.callee()) => node.first_argument(),
        _ => Java.array_size(node),
    });
    // A comparator must give an `int`, of which only the sign counts.
    let orders = tree.nodes().filter(|node| {
        let method = node.ancestors().find(|it| it.kind() == "method_declaration");
        let is_returned = node.parent().kind() == "return_statement"
            && method.is_some_and(|it| it.field_text("name").starts_with("compare"));
        node.field_text("operator") == "-"
            && (is_returned
                || (node.role() == "body" && node.parent().kind() == "lambda_expression"))
    });
    let casts = orders
        .map(|it| it.between("Long.signum(", ")"))
        .chain(indices.map(|it| it.between("(int) (", ")")));
    casts.flatten().chain(wider).collect()
}

#[cfg(test)]
mod tests {
    use super::super::SourceLanguage::Java;
    use super::super::tests::{rewritten, sizes};
    use super::Change;

    #[test]
    fn indices_and_counters_stay_narrow() {
        let text = "int[] a = new int[n]; for (int i = k; ; ) a[i + 1] = Integer.parseInt(s);";
        assert_eq!(sizes(Java, text), "n");
        assert_eq!(
            rewritten(Java, Change::WiderIntegers { bits: 32 }, text),
            "long[] a = new long[(int) (n)]; for (int i = (int) (k); ; ) a[(int) (i + 1)] = Long.parseLong(s);"
        );
    }
}
