//! What whywa asks of a language. One that has no answer loses that experiment, and nothing else.

use super::rewrite::{Change, Edit, Rewrite};
use super::tree::{Node, Tree};

pub(super) trait Language: Sync {
    fn parse<'a>(&self, text: &'a str) -> Tree<'a>;

    /// Empty if the change does not apply.
    fn rewrite(&self, _change: Change, _tree: &Tree) -> Rewrite {
        Rewrite::default()
    }

    /// The expression that says how long an array is, if `node` makes one.
    fn array_size<'a>(&self, _node: Node<'a>) -> Option<Node<'a>> {
        None
    }

    /// A number that any answer stays below, and to which another may be added.
    fn infinity(&self) -> Option<&'static str> {
        None
    }

    /// Whether the order of something in `node` may differ from one run on a judge to the next.
    fn follows_hash_seed(&self, _node: Node) -> bool {
        false
    }
}

/// A language with no grammar here. A relative's still finds its names, numbers and strings.
pub(super) struct Like(pub &'static dyn Language);

impl Language for Like {
    fn parse<'a>(&self, text: &'a str) -> Tree<'a> {
        self.0.parse(text)
    }
}

pub(super) fn renamed(tree: &Tree, names: &[(&str, &str)]) -> Vec<Edit> {
    tree.edits(|node| Some(node.becomes(names.iter().find(|(old, _)| *old == node.word())?.1)))
}
