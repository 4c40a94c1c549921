//! Python's ranges, lists and slices: one has the wrong ends or order, or is shared by mistake.

use super::precedence::Binding;
use super::{LIKELY, POSSIBLE, RARE, REMOTE, Slips};
use crate::syntax::tree::Node;

impl Slips<'_> {
    pub(super) fn of_sequence(&mut self, node: Node) {
        let (text, arguments) = (node.text(), Vec::from_iter(node.arguments().map(Node::text)));
        let called = match (node.callee(), &arguments[..], text.strip_suffix(')')) {
            ("range", [end], _) => vec![format!("range(1, {end})"), format!("range(1, {end} + 1)")],
            ("set", [items], _) => vec![format!("sorted({items})"), format!("sorted({text})")],
            ("pop", [], Some(call)) => vec![format!("{call}0)")],
            ("sort", [], Some(call)) => vec![format!("{call}reverse=True)")],
            ("sort" | "sorted", _, Some(call)) => vec![format!("{call}, reverse=True)")],
            _ => Vec::new(),
        };
        self.add(node, POSSIBLE, called);
        if let Some(index) = node.field("subscript").filter(|it| it.kind() != "slice") {
            self.add(index, REMOTE, [&format!("{}:", index.text()), "0", "-1"]);
        }
        if let Some((start, end)) = text.split_once(':').filter(|_| node.kind() == "slice") {
            let is_plain = !start.is_empty() && !end.is_empty() && node.parts().count() == 2;
            let ends = if is_plain {
                vec![format!("{start}:"), format!(":{end}")]
            } else {
                vec![":".into()]
            };
            self.add(node, POSSIBLE, ends);
        }
        self.reordered(node);
        // `[[0] * w] * h` is one row, h times over.
        let rows =
            node.field("left").filter(|it| it.kind() == "list").and_then(|it| it.parts().next());
        if let Some(row) = rows.filter(|it| it.text().starts_with('[')) {
            let count = node.field_text("right");
            self.add(node, LIKELY, [format!("[{} for _ in range({count})]", row.text())]);
        }
    }

    fn reordered(&mut self, node: Node) {
        let is_iterated = node.role() == "right" && node.parent().kind().starts_with("for_");
        let is_a_list = self.scope.kind_of(node).is_some_and(|kind| kind.ends_with("[]"))
            || ["list", "sorted"].contains(&node.callee());
        let is_stored = node.role() == "right" && node.parent().kind() == "assignment";
        let is_handed_on = is_a_list && (is_stored || node.call().is_some());
        let (text, list) = (node.text(), Binding::Atom.operand(node));
        if is_iterated || is_handed_on {
            self.add(node, RARE, [format!("{list}[::-1]")]);
            if node.callee() != "range" {
                self.add(node, RARE, ["sorted", "set"].map(|name| format!("{name}({text})")));
                self.add(node, RARE, ["1:", ":-1"].map(|slice| format!("{list}[{slice}]")));
            }
        }
        if is_handed_on {
            let is_printed = node.call().is_some_and(|call| call.callee() == "print");
            self.add(
                node,
                POSSIBLE,
                [if is_printed { format!("*{list}") } else { format!("{list}[:]") }],
            );
        }
    }
}
