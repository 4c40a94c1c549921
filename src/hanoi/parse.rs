//! Reading a tower.

use super::limits::Limits;
use super::{Colour, Layer, Tower, words};
use crate::error::Result;
use crate::input::Scanner;

pub(crate) fn tower(mut scanner: Scanner, limits: Limits) -> Result<Tower> {
    let count = scanner.number(limits.layers)?;
    scanner.line_break()?;
    let announced = || words::layers(count);
    let (mut layers, mut all_disks) = (Vec::new(), 0);
    for brought in 0..count {
        scanner.expect_more(brought, announced)?;
        let colour = scanner.letter(words::colour, Colour::from_letter)?;
        scanner.space()?;
        scanner.expect_more(brought, announced)?;
        let disks = scanner.number(limits.layer_size)?;
        all_disks += u128::from(disks);
        limits.check_disks(all_disks).map_err(|error| scanner.blame_token(error))?;
        scanner.line_break()?;
        layers.push(Layer { colour, disks });
    }
    scanner.expect_end(announced)?;
    Tower::new(layers)
}
