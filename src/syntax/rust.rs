//! Rust.

use super::language::{Language, renamed};
use super::rewrite::{Change, Rewrite};
use super::tree::{Node, Tree};

pub(super) struct Rust;

impl Language for Rust {
    fn parse<'a>(&self, text: &'a str) -> Tree<'a> {
        Tree::parse(tree_sitter_rust::LANGUAGE.into(), text, text)
    }

    fn rewrite(&self, change: Change, tree: &Tree) -> Rewrite {
        let names: &[_] = match change {
            Change::WiderIntegers { bits: 32 } => &[("i32", "i64"), ("u32", "u64")],
            Change::WiderIntegers { bits: 64 } => &[("i64", "i128"), ("u64", "u128")],
            Change::FinerArithmetic => &[("f32", "f64")],
            _ => &[],
        };
        renamed(tree, names).into()
    }

    /// The arguments of `vec!` are only tokens, so its size is taken to be the first after the `;`.
    fn array_size<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        match node.kind() {
            "token_tree" if node.text().starts_with('[') => {
                node.children().skip_while(|it| it.word() != ";").nth(1)
            }
            _ => node.field("length"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::SourceLanguage::Rust;
    use super::super::tests::sizes;

    #[test]
    fn arrays_and_vectors_have_sizes() {
        assert_eq!(
            sizes(Rust, "fn f() { let a = [0; 9]; let b = vec![vec![a[1]; m]; n]; }"),
            "9 n m"
        );
    }
}
