// Colorful Tower of Hanoi (Baekjoon 23240).
//
// A pass takes a whole layer to another rod, and flips it. Settle the layers from the largest up:
// each takes one pass, or two if one would leave it in the wrong order.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let layers: Vec<(&str, u64)> =
        words[1..].chunks(2).map(|layer| (layer[0], layer[1].parse().unwrap())).collect();

    // clear[i]: the moves that get the top i layers out of the way, in any order.
    let mut clear = vec![0];
    for (i, &(_, disks)) in layers.iter().enumerate() {
        clear.push(2 * clear[i] + disks);
    }

    let mut moves = 0;
    let mut upside_down = false;
    for (i, &(colour, disks)) in layers.iter().enumerate().rev() {
        let wrong_after_one_pass = if upside_down { "R" } else { "B" };
        // A single disk has no order to get wrong.
        let two_passes = colour == wrong_after_one_pass && disks > 1;
        moves += (clear[i] + disks) * if two_passes { 2 } else { 1 };
        if two_passes && i == 0 {
            moves -= 1; // The top layer's bottom disk goes straight to rod 3.
        }
        // The next layer was flipped once for each of these passes.
        upside_down = !two_passes;
    }
    println!("{}", moves);
}
