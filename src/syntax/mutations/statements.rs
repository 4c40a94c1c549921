//! A statement is one too many, or stands in the wrong place.

use super::{LIKELY, POSSIBLE, RARE, Slips, prints, reads_input};
use crate::syntax::rewrite::Edit;
use crate::syntax::tree::Node;

impl<'a> Slips<'a> {
    pub(super) fn of_statement(&mut self, node: Node<'a>) {
        if node.word() == "elif" {
            self.restructure(node, POSSIBLE, vec![node.becomes("if")]);
        }
        if !node.is_statement() || node.text() == ";" {
            return;
        }
        self.unreset(node);
        if reads_input(node)
            || (node.is_loop() && node.descendants().any(|it| it.is_statement() && reads_input(it)))
        {
            self.after_reading(node);
        }
        match node.kind() {
            "if_statement" if !node.is_macro_loop() => self.of_branch(node),
            "expression_statement"
                if !reads_input(node) && !self.sets_what_may_be_refused(node) =>
            {
                // It may have been put in for debugging.
                let likelihood = if prints(node) { LIKELY } else { POSSIBLE };
                self.restructure(node, likelihood, vec![self.removal(node)]);
                self.misplaced(node);
                self.unfinished(node);
                self.unguarded(node);
            }
            "break_statement" | "continue_statement" if node.enclosing_loop().is_some() => {
                self.restructure(node, POSSIBLE, vec![self.removal(node)]);
                self.misplaced(node);
            }
            "return_statement" if node.enclosing_loop().is_some() => {
                self.add(node, RARE, ["continue", "break"].map(|word| self.ended(word)));
            }
            _ => {}
        }
    }

    fn of_branch(&mut self, node: Node) {
        let Some(keyword) = node.children().next() else { return };
        let has_else = |it: Node| it.field("alternative").is_some();
        if !has_else(node) {
            self.restructure(node, POSSIBLE, vec![keyword.becomes("while")]);
            if node.enclosing_loop().is_some() && node.is_in_a_row() {
                let indent = self.indentation(node);
                let text = if self.is_python() {
                    format!("\n{indent}else:\n{indent}    break")
                } else {
                    " else break;".into()
                };
                self.restructure(node, RARE, node.between("", &text).into());
            }
        }
        if let Some(before) = node
            .previous_part()
            .filter(|it| it.kind() == "if_statement" && !it.is_macro_loop() && node.is_in_a_row())
            && (self.is_python() || !has_else(before))
        {
            // The edit takes in the gap between them, where no probe may come any more.
            let gap = &self.code.source.text[before.range().end..node.range().start];
            let joined = keyword
                .becomes(format!("{gap}{}", if self.is_python() { "elif" } else { "else if" }));
            self.restructure(
                node,
                POSSIBLE,
                vec![Edit { range: before.range().end..joined.range.end, ..joined }],
            );
        }
        let clause =
            node.field("alternative").filter(|it| it.kind() == "else_clause").unwrap_or(node);
        if let Some(word) = clause.children().find(|it| it.word() == "else" && !self.is_python())
            && node.is_in_a_row()
            && !self.sets_what_may_be_refused(node)
            && !node.descendants().any(Node::is_jump)
        {
            self.restructure(word, POSSIBLE, vec![word.becomes("")]);
        }
    }

    /// It belongs after the next one, outside its block, or inside the block before it.
    fn misplaced(&mut self, node: Node) {
        let mut places = Vec::new();
        let around = node.ancestors().skip(1).find(|it| it.is_statement());
        if node.is_in_a_row() && !node.is_jump() {
            places.extend(node.next_part().filter(|next| !next.is_jump()));
        }
        // Outside its `try`, Java refuses a statement that may throw.
        if (node.next_part().is_none() || !node.is_in_a_row())
            && node.parent().parent().kind() != "try_statement"
        {
            places.extend(around.filter(|it| it.is_in_a_row() && it.function() == node.function()));
        }
        let inner = node.previous_part().filter(|it| it.is_statement()).and_then(Node::body);
        places.extend(inner.filter(|it| it.is_block()).and_then(|block| block.parts().last()));
        for place in places {
            let is_known = |it: Node| {
                self.scope
                    .variable(it)
                    .is_none_or(|it| self.scope.find(it.name.text(), place.range().end).is_some())
            };
            // Java refuses a statement that cannot be reached.
            let cuts_off = self.is_java() && place.next_part().is_some();
            let fits = !node.is_jump() || (place.enclosing_loop().is_some() && !cuts_off);
            if node.descendants().all(is_known) && !place.is_jump() && fits {
                let mut edits = self.followed_by(place, node.text());
                edits.push(self.removal(node));
                self.restructure(node, RARE, edits);
            }
        }
    }
}
