//! What the rabbit's parser and look-ups say.

use crate::text::{catalogue, counts};

catalogue! {
    size() => "the matrix size N", "행렬의 크기 N";
    jump_count() => "the number of jumps K", "점프 횟수 K";
    jump() => "a jump (U, D, L or R)", "점프 방향(U, D, L, R)";
    row() => "a row", "행 번호";
    column() => "a column", "열 번호";
    value() => "a value", "칸에 적힌 수";
    off_matrix(number, letter, row, column, size) =>
        "jump {number} ({letter}) from row {row}, column {column} leaves the {size} × {size} \
         matrix; expected a jump that stays inside",
        "{number}번째 점프({letter})가 {row}행 {column}열에서 {size} × {size} 행렬 밖으로 \
         나갑니다. 토끼는 행렬 안에 있어야 합니다";
}

counts! {
    jumps => "jump", "jumps", "점프 {}개";
}
