//! What the tower's parser and look-ups say.

use crate::text::{catalogue, counts};

catalogue! {
    layer_count() => "the number of layers m", "층의 수 m";
    layer_size() => "a layer's number of disks k", "한 층의 원판 수 k";
    colour() => "a colour (R, G or B)", "색(R, G, B)";
    move_count() => "a number of moves", "이동 횟수";
    too_many_disks(most, found) =>
        "expected at most {most} disks in all, found {found}",
        "원판은 모두 합쳐 {most}개 이하여야 하는데, {found}개입니다";
}

counts! {
    layers => "layer", "layers", "층 {}개";
}
