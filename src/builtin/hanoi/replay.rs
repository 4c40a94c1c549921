//! Playing anyone's moves under the rules.

use std::io::Read;

use dashu_int::UBig;

use super::words;
use crate::error::Result;
use crate::hanoi::solution::GOAL_ROD;
use crate::hanoi::{Colour, Move, Rods, Solution, Tower};
use crate::input::words::end_of_line;
use crate::input::{Bound, Scanner};
use crate::text::Text;

const ROD: Bound = Bound { name: words::rod_number, least: 1, most: 3 };

/// How the moves solve the tower, or why they do not.
type Outcome = std::result::Result<Text, Text>;

pub(crate) fn play(solution: &Solution, moves: &mut dyn Read) -> Result<Outcome> {
    let mut scanner = Scanner::forgiving(moves)?;
    let (mut rods, mut made) = (Rods::at_start(&solution.tower), 0u64);
    while !scanner.at_end()? {
        let step = read_move(&mut scanner)?;
        made += 1;
        if let Some(why) = objection(&rods, step) {
            return Ok(Err(words::illegal_move(made, step, why)));
        }
        rods.carry(step, 1, 0);
    }
    if let Some(why) = unfinished(&solution.tower, &rods) {
        return Ok(Err(words::unfinished(words::moves(made), why)));
    }
    let (extra, made) = (UBig::from(made) - solution.total(), words::moves(made));
    Ok(Ok(if extra.is_zero() {
        words::shortest(made)
    } else {
        words::longer(made, extra, solution.total())
    }))
}

fn read_move(scanner: &mut Scanner) -> Result<Move> {
    let from = scanner.number(ROD)? as u8;
    if scanner.at_line_end()? {
        return Err(scanner.unexpected(words::rod_number()));
    }
    let to = scanner.number(ROD)? as u8;
    if !scanner.at_line_end()? {
        return Err(scanner.unexpected(end_of_line()));
    }
    Ok(Move { from, to })
}

fn objection(rods: &Rods, step: Move) -> Option<Text> {
    match (rods.rod(step.from).last(), rods.rod(step.to).last()) {
        _ if step.from == step.to => Some(words::same_rod()),
        (None, _) => Some(words::empty_rod(step.from)),
        (Some(disk), Some(under)) if disk.layer > under.layer => {
            Some(words::on_smaller(disk, under))
        }
        _ => None,
    }
}

fn unfinished(tower: &Tower, rods: &Rods) -> Option<Text> {
    let arrived = rods.rod(GOAL_ROD);
    if arrived.len() as u128 != tower.disks() {
        return Some(words::not_arrived(words::disks(tower.disks() - arrived.len() as u128)));
    }
    arrived.chunk_by(|lower, upper| lower.layer == upper.layer).find_map(|disks| {
        let (number, from_top) = (disks[0].layer, disks.iter().rev());
        let colour = tower.layers()[number - 1].colour;
        let in_order = match colour {
            Colour::Red => disks.is_sorted_by_key(|disk| disk.place),
            Colour::Blue => from_top.clone().is_sorted_by_key(|disk| disk.place),
            Colour::Green => true,
        };
        let order = || Text::join(from_top.map(Text::of), " ");
        (!in_order).then(|| words::wrong_order(number, words::demand(colour), order()))
    })
}
