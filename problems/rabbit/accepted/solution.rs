// The rabbit's walk (Baekjoon 3101). The matrix is never built: a formula gives each cell.

use std::io::{self, Read};

/// Rows and columns count from 0.
fn value(size: i64, row: i64, column: i64) -> i64 {
    let diagonal = row + column;
    // The cells before this diagonal, if the diagonals kept growing.
    let before = diagonal * (diagonal + 1) / 2;
    // Odd diagonals run down, and even ones up.
    let along = if diagonal % 2 == 1 { row } else { column };
    // Past the longest diagonal, that has counted two triangles outside the matrix.
    let outside = (diagonal - size + 1).max(0).pow(2);
    before + along + 1 - outside
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let size: i64 = words.next().unwrap().parse().unwrap();

    // The start counts too, and the sum needs 64 bits.
    let (mut row, mut column, mut sum) = (0, 0, 1);
    for jump in words.skip(1).flat_map(str::chars) {
        match jump {
            'U' => row -= 1,
            'D' => row += 1,
            'L' => column -= 1,
            _ => column += 1,
        }
        sum += value(size, row, column);
    }
    println!("{}", sum);
}
