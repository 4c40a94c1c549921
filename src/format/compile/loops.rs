//! From the ends of a loop to its count.

use super::Loose;
use super::anchor::Anchor;
use super::names::Reading;
use super::{Compiler, Result};
use crate::format::error::{Blamed, Defect};
use crate::format::expr::Binary;
use crate::format::model::{Datum, Formula};
use crate::format::syntax::Repeat;

impl Compiler<'_> {
    pub(super) fn count_loops(&mut self) -> std::result::Result<(), Blamed> {
        for (id, block) in self.layout.blocks.iter().enumerate() {
            let position = self.model.loops[id].position - 1;
            if let Repeat::Until(_) = block.repeat {
                let repeats = self.add_variable(
                    "until".to_owned(),
                    block.line,
                    Datum::Repeats,
                    block.parent,
                    position,
                );
                self.model.loops[id].count = Formula::current(repeats);
            } else if block.repeat != Repeat::Once {
                let mut anchor = Anchor::at(block.parent, (position, 0));
                let ends = self.count_of(id).and_then(|(first, count)| {
                    Ok((self.place(&first, &mut anchor)?, self.place(&count, &mut anchor)?))
                });
                (self.model.loops[id].first, self.model.loops[id].count) =
                    ends.map_err(|defect| defect.at(block.line))?;
            }
        }
        Ok(())
    }

    /// The first index of a block, and its count.
    pub(super) fn count_of(&mut self, id: usize) -> Result<(Loose, Loose)> {
        let block = &self.layout.blocks[id];
        let Repeat::Counted { first, last } = &block.repeat else {
            return Err(Defect::CannotRelate);
        };
        let [first, last] = [first, last].map(|end| self.layout.spell_out_all(end));
        let mut reading = Reading::default();
        for name in self.names_in([(&first, false), (&last, false)]) {
            let earlier = self
                .layout
                .matches(&name)
                .unwrap_or_default()
                .into_iter()
                .rfind(|found| found.slot < block.start);
            reading.0.push((
                name.clone(),
                earlier.ok_or_else(|| Defect::UnknownCount(name.to_string()))?,
            ));
        }
        let (first, last) = (self.integer(&first, &reading)?, self.integer(&last, &reading)?);
        Ok((first.clone(), self.apply(Binary::Subtract, last, first)?.plus(1)))
    }
}
