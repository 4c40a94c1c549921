//! The words of the rabbit's explanation, page and mistakes.

use crate::text::{catalogue, counts};

counts! {
    by_jumps => "jump", "jumps", "점프 {}번";
}

// The explanation.
catalogue! {
    the_walk_variable() => "the walk", "점프 문자열";
    the_matrix(size) => "The {size} × {size} matrix", "{size} × {size} 행렬";
    drawing_key() => "The rabbit visits the cells in [brackets].", "대괄호로 표시한 칸이 토끼가 밟는 칸입니다.";
    method(size) =>
        "The matrix need not be built. A cell lies on diagonal row + column − 1. Diagonals grow by \
         a cell up to number {size}, the longest, and then shrink again. Even ones run down to the \
         left, odd ones up to the right. A cell's value is where its diagonal starts, plus its \
         offset along it.",
        "행렬을 직접 만들 필요는 없습니다. 각 칸은 (행 + 열 − 1)번 대각선 위에 있습니다. 대각선은 \
         가장 긴 {size}번까지 한 칸씩 길어졌다가 다시 짧아집니다. 짝수 번째는 왼쪽 아래로, 홀수 \
         번째는 오른쪽 위로 진행합니다. 칸의 값은 대각선의 시작 값에, 시작 칸에서 떨어진 거리를 \
         더한 것입니다.";
    the_diagonals() => "The diagonals that the walk meets", "토끼가 지나는 대각선";
    the_visits() => "The visits", "방문한 칸";
    diagonal() => "diagonal", "대각선";
    runs() => "runs", "방향";
    half() => "half", "구역";
    length() => "length", "길이";
    starts_at() => "starts at", "시작 값";
    jump() => "jump", "점프";
    row() => "row", "행";
    column() => "column", "열";
    offset() => "offset", "거리";
    value() => "value", "값";
    total() => "total", "누적 합";
    start() => "start", "출발";
    down() => "down", "아래로";
    up() => "up", "위로";
    upper() => "upper", "위쪽";
    longest() => "longest", "가운데";
    lower() => "lower", "아래쪽";
    diagonals_left_out(count, all) =>
        "{count} of the {all} diagonals are left out.",
        "대각선 {all}개 중 {count}개는 생략했습니다.";
    visits_left_out(count, all) =>
        "{count} of the {all} visits are left out; --json has every one.",
        "방문 {all}번 중 {count}번은 생략했습니다. 전부 보려면 --json 옵션을 쓰세요.";
    sum_passes_32_bits(jump) =>
        "At jump {jump}, the sum passes 32 bits (2147483647): an int cannot hold it.",
        "{jump}번째 점프에서 합이 32비트 범위(2147483647)를 넘습니다. int에는 담을 수 없습니다.";
    value_passes_32_bits(jump) =>
        "At jump {jump}, a single cell's value passes 32 bits too.",
        "{jump}번째 점프에서는 칸 하나의 값도 32비트 범위를 넘습니다.";
    answer(sum) => "Answer: {sum}", "정답: {sum}";
}

// The page.
catalogue! {
    upper_half() => "upper half", "위쪽 절반";
    longest_diagonal() => "longest diagonal", "가장 긴 대각선";
    lower_half() => "lower half", "아래쪽 절반";
    zigzag() => "zig-zag", "지그재그 순서";
    trail() => "latest jumps", "최근 경로";
    at_the_start() => "The rabbit starts on the 1.", "토끼는 1이 적힌 칸에서 출발합니다.";
    one_jump(number, letter) => "Jump {number}: {letter}.", "{number}번째 점프: {letter}";
    many_jumps(first, last) => "Jumps {first} to {last}.", "{first}~{last}번째 점프";
    taken_back(jumps) => "{jumps} Taken back.", "{jumps} (되돌리기)";
    this_cell() => "This cell's value", "이 칸의 값 구하기";
    diagonal_formula() => "Diagonal t = row + column − 1", "대각선 t = 행 + 열 − 1";
    runs_down() => "even: runs down, so add the row", "짝수: 아래로 진행하므로 행을 더함";
    runs_up() => "odd: runs up, so add the column", "홀수: 위로 진행하므로 열을 더함";
    formula() =>
        "t × (t − 1) / 2 + (row or column) − max(0, t − N)²",
        "t × (t − 1) / 2 + (행 또는 열) − max(0, t − N)²";
    past_32_bits() => "The sum has passed 32 bits.", "합이 32비트 범위를 넘었습니다.";
    overview() => "The whole path, within the top left", "전체 경로, 왼쪽 위부터";
}

// The mistakes.
catalogue! {
    lower_half_mistake() =>
        "the diagonals keep growing past the longest one. In the lower half they shrink again: \
         diagonal t = row + column − 1 has 2N − t cells there.",
        "가장 긴 대각선을 지난 뒤에도 대각선이 계속 길어진다고 계산합니다. 아래쪽 절반에서는 다시 \
         짧아져서, t = 행 + 열 − 1일 때 t번 대각선의 길이는 2N − t입니다.";
    transposed() =>
        "the zig-zag runs the other way, or rows and columns are exchanged. The 2 is on the right \
         of the 1, and the 3 below it.",
        "지그재그 방향이 반대이거나 행과 열이 바뀌었습니다. 1의 오른쪽이 2이고, 1의 아래가 \
         3입니다.";
    start_not_counted() =>
        "the starting cell is left out. The sum begins at 1.",
        "출발한 칸을 더하지 않습니다. 합은 1에서 시작해야 합니다.";
    revisits_not_counted() =>
        "each cell is added only once. A cell counts again at every visit.",
        "같은 칸을 한 번만 더합니다. 다시 밟을 때마다 또 더해야 합니다.";
}
