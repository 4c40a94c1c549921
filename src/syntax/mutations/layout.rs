//! Adding and removing a statement so that the source still looks as its author wrote it.

use super::Slips;
use crate::syntax::rewrite::Edit;
use crate::syntax::tree::Node;

impl Slips<'_> {
    pub(super) fn ended(&self, statement: &str) -> String {
        format!("{statement}{}", if self.is_python() { "" } else { ";" })
    }

    pub(super) fn removal(&self, node: Node) -> Edit {
        let has_others = node.is_in_a_row() && node.parent().parts().nth(1).is_some();
        node.becomes(match self.is_python() {
            true if has_others && self.code.source.line(node.line()) == Some(node.text()) => "",
            true => "pass",
            false if node.is_in_a_row() => "",
            false => "{}",
        })
    }

    /// The edits span `node`, so that it is plain which of the statements that end there is meant.
    pub(super) fn followed_by(&self, node: Node, statement: &str) -> Vec<Edit> {
        let gap = match (node.is_in_a_row(), self.starts_its_line(node)) {
            (false, _) => return vec![node.becomes(format!("{{ {} {statement} }}", node.text()))],
            (_, true) => format!("\n{}", self.indentation(node)),
            _ => if self.is_python() { "; " } else { " " }.into(),
        };
        node.between("", &(gap + statement)).into()
    }

    /// What stands before `node` on its line.
    fn lead(&self, node: Node) -> &str {
        self.code.source.text[..node.range().start].rsplit('\n').next().unwrap_or_default()
    }

    pub(super) fn starts_its_line(&self, node: Node) -> bool {
        self.lead(node).trim().is_empty()
    }

    pub(super) fn indentation(&self, node: Node) -> String {
        self.lead(node).chars().take_while(|it| it.is_whitespace()).collect()
    }
}
