//! The words of the tower's explanation, page, replay and mistakes.

use crate::hanoi::Colour;
use crate::text::{Text, catalogue, counts};

pub(super) fn demand(colour: Colour) -> Text {
    match colour {
        Colour::Red => red(),
        Colour::Green => green(),
        Colour::Blue => blue(),
    }
}

counts! {
    moves => "move", "moves", "{}회";
    times => "time", "times", "{}번";
    disks => "disk", "disks", "원판 {}개";
}

// The explanation.
catalogue! {
    colours_variable() => "the list of colours", "색 목록";
    red() => "red, must end reversed", "빨강, 반대 순서로 끝나야 함";
    green() => "green, may end in any order", "초록, 순서는 상관없음";
    blue() => "blue, must end as it began", "파랑, 처음 순서로 끝나야 함";
    the_tower() => "The tower", "탑의 모양";
    drawn_layer(disk, number, demand) => "{disk}  layer {number}: {demand}", "{disk}  {number}번 층: {demand}";
    method() =>
        "A pass takes a whole layer to another rod: it costs a move for each disk, and flips the \
         layer. Layers are settled on rod 3 from the largest up. Before each pass, the smaller \
         layers clear the way as in the ordinary puzzle: clearing i layers takes twice the moves \
         of i − 1 layers, plus the disks of layer i.",
        "한 층을 통째로 다른 기둥에 옮기면 원판 수만큼의 이동이 들고, 그 층의 순서가 뒤집힙니다. \
         가장 큰 층부터 3번 기둥에 확정해 나가며, 한 층을 옮기기 전에는 매번 위층들을 보통의 \
         하노이 탑처럼 치웁니다. i개 층을 치우는 비용은 i − 1개 층을 치우는 비용의 두 배에 i번 층의 \
         원판 수를 더한 값입니다.";
    layer_title(number, disks, demand) => "Layer {number}: {disks}, {demand}", "{number}번 층: {disks}, {demand}";
    never_flipped() => "Before its turn it was never flipped.", "자기 차례가 오기 전에는 뒤집힌 적이 없습니다.";
    flipped(times) => "Before its turn it was flipped {times}.", "자기 차례가 오기 전에 {times} 뒤집혔습니다.";
    flipped_odd(times) =>
        "Before its turn it was flipped {times}, an odd number, which reversed it.",
        "자기 차례가 오기 전에 {times}(홀수 번) 뒤집혀서 반대 순서로 시작했습니다.";
    flipped_even(times) =>
        "Before its turn it was flipped {times}, an even number, which restored its order.",
        "자기 차례가 오기 전에 {times}(짝수 번) 뒤집혀서 처음 순서로 시작했습니다.";
    as_at_start() => "in its starting order", "처음 순서";
    reversed() => "reversed", "반대 순서";
    any_order() => "Any order will do: one pass.", "순서는 상관없으므로 한 번만 옮깁니다.";
    one_pass_fits(order) =>
        "From there one pass leaves it {order}, as its colour asks: one pass.",
        "거기서 한 번 옮기면 {order}가 되어 조건에 맞으므로 한 번만 옮깁니다.";
    one_pass_misfits(order) =>
        "From there one pass would leave it {order}, against its colour: two passes.",
        "거기서 한 번 옮기면 {order}가 되어 조건에 어긋나므로 두 번 옮깁니다.";
    single_disk() => "A single disk is always in order: one pass.", "원판이 하나뿐이라 순서가 없으므로 한 번만 옮깁니다.";
    one_pass_cost(clearing, disks, cost) =>
        "{clearing} to clear the way + {disks} for the pass = {cost}",
        "위층 치우기 {clearing} + 이 층 옮기기 {disks} = {cost}";
    two_pass_cost(clearing, disks, cost) =>
        "2 × ({clearing} to clear the way + {disks} for the pass) = {cost}",
        "2 × (위층 치우기 {clearing} + 이 층 옮기기 {disks}) = {cost}";
    cost(sum, total) => "Cost: {sum}. Running total: {total}.", "비용: {sum}. 누적: {total}.";
    single_disk_exception() =>
        "Exception: by its colour and its flips, this layer would need two passes. But a single \
         disk has no order, so one is enough.",
        "예외: 색과 뒤집힌 횟수만 보면 두 번 옮겨야 하지만, 원판 하나에는 순서가 없으므로 한 \
         번이면 충분합니다.";
    top_layer_exception() =>
        "Exception: the top layer's two passes cost 2k − 1, not 2k. Nothing smaller is in the way, \
         so its bottom disk goes straight to rod 3.",
        "예외: 맨 위층을 두 번 옮기는 비용은 2k가 아니라 2k − 1입니다. 방해하는 작은 원판이 없어서 맨 \
         아래 원판은 곧바로 3번 기둥으로 갈 수 있습니다.";
    pass_by_pass() => "Pass by pass", "층을 옮기는 순서";
    too_many_passes() =>
        "There are too many passes to list. `whywa hanoi moves` prints every move.",
        "층을 옮기는 횟수가 너무 많아 목록은 생략합니다. 모든 이동은 `whywa hanoi moves`로 볼 수 있습니다.";
    layer() => "layer", "층";
    from() => "from rod", "출발 기둥";
    to() => "to rod", "도착 기둥";
    move_column() => "moves", "이동";
    total() => "total", "누적";
    purpose() => "what for", "목적";
    clears_the_way(layer) => "clears the way for layer {layer}", "{layer}번 층을 옮기려고 치우기";
    first_pass(layer) => "first pass of layer {layer}", "{layer}번 층 첫 번째 옮기기";
    settles(layer) => "settles layer {layer}", "{layer}번 층 확정";
    all_but_bottom() => "all but the bottom disk", "맨 아래 원판만 남기기";
    bottom_disk() => "the bottom disk, directly", "맨 아래 원판은 곧바로";
    the_rest() => "the rest; settles layer 1", "나머지를 올려 1번 층 확정";
    answer(moves) => "Answer: {moves}", "정답: {moves}";
}

// The page.
catalogue! {
    by_move() => "move", "원판 이동";
    by_layer() => "layer", "층 확정";
    by_pass() => "pass", "층 옮기기";
    rod(number) => "Rod {number}", "{number}번 기둥";
    legend() =>
        "“B 2.1” is a blue disk of layer 2, which began as that layer's top disk. Red (R) layers \
         must end reversed, blue (B) ones as they began; green (G) ones are free.",
        "“B 2.1”은 파란색 2번 층에서 처음에 맨 위에 있던 원판입니다. 빨강(R)은 반대 순서로, \
         파랑(B)은 처음 순서로 끝나야 하고 초록(G)은 상관없습니다.";
    moves_so_far() => "Moves so far", "지금까지의 이동 횟수";
    at_the_start() => "The whole tower stands on rod 1.", "모든 원판이 1번 기둥에 있습니다.";
    layer_number(number) => "Layer {number}", "{number}번 층";
    layers_up_to(number) => "Layers 1 to {number}", "1~{number}번 층";
    picture(one, two, three) =>
        "The tower. Disks on rods 1, 2 and 3: {one}, {two} and {three}.",
        "하노이 탑. 1, 2, 3번 기둥의 원판 수: {one}개, {two}개, {three}개";
    one_disk_moves(disk, from, to, purpose) =>
        "Disk {disk}, rod {from} → {to}: {purpose}.",
        "원판 {disk}, 기둥 {from} → {to}: {purpose}";
    many_disks_move(what, from, to, count, purpose) =>
        "{what}, rod {from} → {to}, {count} moves: {purpose}.",
        "{what}, 기둥 {from} → {to}, 이동 {count}회: {purpose}";
    range_of_moves(first, last, purpose) =>
        "Moves {first} to {last}: {purpose}.",
        "{first}~{last}번째 이동: {purpose}";
    taken_back() => "taken back", "되돌리기";
    now_on(rod) => "Now on rod {rod}.", "지금은 {rod}번 기둥에 있습니다.";
    now_in_order(rod, order) => "Now on rod {rod}, {order}.", "지금은 {rod}번 기둥에 {order}로 있습니다.";
    now_split() => "Now split between rods, partway through.", "지금은 옮기는 중이라 여러 기둥에 나뉘어 있습니다.";
    planned_cost(sum, total) =>
        "Cost: {sum}. Its turn ends with move {total}.",
        "비용: {sum}. 이 층의 차례는 {total}번째 이동으로 끝납니다.";
    solved() => "Solved, in the fewest moves.", "최소 횟수로 완성했습니다.";
    too_many_moves() =>
        "There are too many moves to hold, so this page steps by pass and by layer. Clearing the \
         smaller layers away counts as one step.",
        "이동이 너무 많아 층을 옮기거나 확정하는 단위로만 보여 줍니다. 위층들을 치우는 과정은 한 단계로 \
         묶었습니다.";
}

// The replay.
catalogue! {
    rod_number() => "a rod number", "기둥 번호";
    illegal_move(number, step, why) =>
        "Move {number} ({step}) is illegal: {why}.",
        "{number}번째 이동({step})은 규칙에 어긋납니다. {why}.";
    same_rod() => "a disk must go to another rod", "원판은 다른 기둥으로 옮겨야 합니다";
    empty_rod(rod) => "rod {rod} is empty", "{rod}번 기둥이 비어 있습니다";
    on_smaller(disk, under) =>
        "disk {disk} would rest on the smaller disk {under}",
        "{disk} 원판을 더 작은 {under} 원판 위에 놓을 수 없습니다";
    unfinished(moves, why) => "Not solved after {moves}: {why}.", "{moves} 이동했지만 완성되지 않았습니다. {why}.";
    not_arrived(disks) => "rod 3 lacks {disks}", "{disks}가 아직 3번 기둥에 없습니다";
    wrong_order(layer, demand, order) =>
        "layer {layer} ({demand}) is in the wrong order; from the top, {order}",
        "{layer}번 층({demand})의 순서가 틀렸습니다. 위에서부터 {order}입니다";
    shortest(moves) => "Solved in {moves}: that is the minimum.", "{moves} 만에 완성했습니다. 최소 횟수입니다.";
    longer(moves, extra, minimum) =>
        "Solved in {moves}: {extra} over the minimum of {minimum}.",
        "{moves} 만에 완성했습니다. 최소 횟수인 {minimum}회보다 {extra}회 많습니다.";
}

// The mistakes.
catalogue! {
    top_layer_saving() =>
        "the top layer is charged 2k moves for two passes. Its bottom disk can go straight to \
         rod 3, so they cost 2k − 1.",
        "맨 위층을 두 번 옮기는 비용을 2k로 계산합니다. 맨 아래 원판은 곧바로 3번 기둥으로 갈 수 \
         있으므로 2k − 1입니다.";
    saving_only_when_alone() =>
        "the top layer's two passes cost 2k − 1 only when m = 1. They do in every tower, because \
         the top layer is settled last.",
        "맨 위층을 두 번 옮기는 비용 2k − 1을 m = 1일 때만 적용합니다. 맨 위층은 항상 마지막에 \
         확정되므로 어느 탑에서나 2k − 1입니다.";
    saving_on_every_layer() =>
        "a move is taken off every layer that needs two passes. Only the top layer saves one: for \
         any other, the smaller disks take up the third rod.",
        "두 번 옮기는 층마다 이동을 하나씩 뺍니다. 하나를 아낄 수 있는 것은 맨 위층뿐입니다. 다른 \
         층을 옮길 때는 작은 원판들이 남은 기둥을 차지하고 있습니다.";
    single_disk_order() =>
        "a layer of one disk gets two passes for its colour. One disk has no order, so one pass \
         always does.",
        "원판이 하나인 층도 색을 보고 두 번 옮깁니다. 원판 하나에는 순서가 없으므로 항상 한 \
         번이면 됩니다.";
    flips_forgotten() =>
        "the passes depend on the colour alone. But clearing the way flips a layer too: it is \
         already upside down if the layer below took one pass.",
        "몇 번 옮길지를 색만 보고 정합니다. 위층을 치우는 동안에도 층은 뒤집힙니다. 바로 아래층을 한 \
         번만 옮겼다면 이 층은 이미 뒤집혀 있습니다.";
    colours_swapped() =>
        "R and B are exchanged. R must end reversed, and B in its starting order.",
        "R과 B의 뜻이 바뀌었습니다. R은 반대 순서로, B는 처음 순서로 끝나야 합니다.";
    layers_reversed() =>
        "the layers are read largest first. The input gives the smallest, top layer first.",
        "가장 큰 층부터 주어진다고 보고 읽습니다. 입력은 가장 작은 맨 위층부터 주어집니다.";
}
