//! The tower's rules and nothing else: no passes, no formula.

use std::collections::{HashSet, VecDeque};

use whywa::hanoi::{Colour, Layer, Tower};

pub const COLOURS: [Colour; 3] = [Colour::Red, Colour::Green, Colour::Blue];

/// Each rod from bottom to top, with each disk as its layer and its place in that at the start.
pub type Rods = [Vec<(usize, usize)>; 3];

pub fn start(tower: &Tower) -> Rods {
    let mut disks = Vec::new();
    for (index, layer) in tower.layers().iter().enumerate().rev() {
        disks.extend((1..=layer.disks as usize).rev().map(|place| (index + 1, place)));
    }
    [disks, Vec::new(), Vec::new()]
}

/// Makes the move between two rods, counted from 0, if it is legal.
pub fn try_move(rods: &mut Rods, from: usize, to: usize) -> bool {
    let Some(&disk) = rods[from].last() else { return false };
    let legal = from != to && rods[to].last().is_none_or(|under| under.0 >= disk.0);
    if legal {
        rods[from].pop();
        rods[to].push(disk);
    }
    legal
}

pub fn is_solved(tower: &Tower, rods: &Rods) -> bool {
    let in_order = |pair: &[(usize, usize)]| match tower.layers()[pair[0].0 - 1].colour {
        _ if pair[0].0 != pair[1].0 => true,
        Colour::Red => pair[0].1 < pair[1].1,
        Colour::Blue => pair[0].1 > pair[1].1,
        Colour::Green => true,
    };
    rods[0].is_empty() && rods[1].is_empty() && rods[2].windows(2).all(in_order)
}

/// By breadth-first search: each way to end on rod 3 and its distance, the nearest first. Colours
/// play no part in the search, so one serves every colouring of a shape.
pub fn endings(tower: &Tower) -> Vec<(Rods, u128)> {
    let mut seen = HashSet::from([start(tower)]);
    let mut queue = VecDeque::from([(start(tower), 0)]);
    let mut endings = Vec::new();
    while let Some((rods, distance)) = queue.pop_front() {
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let mut next = rods.clone();
            if try_move(&mut next, from, to) && seen.insert(next.clone()) {
                queue.push_back((next, distance + 1));
            }
        }
        if rods[0].is_empty() && rods[1].is_empty() {
            endings.push((rods, distance));
        }
    }
    endings
}

/// Every tower of up to `most` disks, with the colourings of each shape together.
pub fn all_towers(most: u64) -> Vec<Vec<Tower>> {
    let mut shapes = vec![vec![1]];
    for index in 0.. {
        let Some(shape) = shapes.get(index).filter(|shape| shape.iter().sum::<u64>() < most) else {
            break;
        };
        let (mut thicker, taller) = (shape.clone(), [&[1], &shape[..]].concat());
        thicker[0] += 1;
        shapes.extend([thicker, taller]);
    }
    let colourings = |shape: &Vec<u64>| {
        let paint = |code: usize| {
            let colours = (0..).map(|digit| COLOURS[code / 3usize.pow(digit) % 3]);
            Tower::new(
                shape.iter().zip(colours).map(|(&disks, colour)| Layer { colour, disks }).collect(),
            )
            .unwrap()
        };
        (0..3usize.pow(shape.len() as u32)).map(paint).collect()
    };
    shapes.iter().map(colourings).collect()
}
