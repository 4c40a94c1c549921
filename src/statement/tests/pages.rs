//! Pages that were made up for the tests.

/// The prose, a sample, inputs that it allows and inputs that it does not. A `/` stands for a line break.
pub(super) const PAGES: &[(&str, &str, &[&str], &[&str])] = &[
    (
        "첫째 줄에 화분의 개수 N(1 ≤ N ≤ 1,000)이 주어진다. 둘째 줄에는 화분의 높이가 주어진다. 높이는 500을 넘지 않는 자연수이다.",
        "3/5 70 5/",
        &["1/500/"],
        &["1/501/", "1/0/", "2/1/"],
    ),
    (
        "첫째 줄에 창고의 세로 크기 N과 가로 크기 M이 주어진다. N과 M은 2 이상 50 이하이다. 둘째 줄부터 N개의 줄에 M개의 문자가 주어진다. '.'은 바닥, '#'은 선반을 의미한다.",
        "2 3/.#./.../",
        &["2 2/##/##/"],
        &["1 2/../", "2 2/.o/../", "2 2/.../.../"],
    ),
    (
        "첫째 줄에 역의 수 N(2 ≤ N ≤ 10^5)이 주어진다. 다음 N-1개의 줄에 트리의 간선을 나타내는 세 정수 u, v, w가 주어진다. (1 ≤ u, v ≤ N) w는 10만 이하의 자연수이다.",
        "4/1 2 30/3 2 5/2 4 17/",
        &["2/2 1 100000/"],
        &["3/1 2 1/2 1 1/", "2/1 2 100001/"],
    ),
    (
        "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 20)가 주어진다. 각 테스트 케이스는 한 줄로 이루어져 있고, 암호가 주어진다. 암호는 알파벳 소문자로만 이루어져 있고, 길이는 3보다 크거나 같고 8보다 작거나 같다.",
        "2/moon/kimbap/",
        &["1/zzz/"],
        &["1/zz/", "1/Zzz/", "1/abcdefghi/"],
    ),
    (
        "입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 줄에 두 정수 a와 b가 주어진다. (1 ≤ a ≤ b ≤ 99) 입력의 마지막 줄에는 0 0이 주어진다.",
        "3 8/4 40/0 0/",
        &["7 7/0 0/"],
        &["8 7/0 0/", "7 7/"],
    ),
    (
        "첫째 줄에 N이 주어진다. N은 9 이하의 자연수이다. 둘째 줄에 N개의 정수가 주어진다. 이 수는 모두 다르고, 절댓값이 30보다 작거나 같다.",
        "3/4 -9 0/",
        &["2/-30 30/"],
        &["2/5 5/", "1/-31/"],
    ),
    (
        "## 문제\n- 1 i x: i번 칸에 x를 쓴다.\n- 2 l r: l번부터 r번까지의 합을 구한다.\n## 입력\n첫째 줄에 N과 Q가 주어진다. 다음 Q개의 줄에 쿼리가 주어진다.\n## 제한\n- 1 ≤ N, Q ≤ 80\n- 1 ≤ i ≤ N\n- 0 ≤ x ≤ 999\n- 1 ≤ l ≤ r ≤ N",
        "5 3/1 2 70/2 1 4/2 3 3/",
        &["2 1/1 2 0/"],
        &["2 1/2 2 1/", "2 1/1 3 5/", "2 1/3 1 1/"],
    ),
    (
        "The first line contains one integer t (1 ≤ t ≤ 100) - the number of test cases. The first line of each test case contains n (1 ≤ n ≤ 50). The second line contains n distinct integers a1, a2, ..., an (1 ≤ ai ≤ 10^9). The sum of n over all test cases does not exceed 3.",
        "2/2/40 7/1/9/",
        &["1/3/3 1000000000 1/"],
        &["1/2/5 5/", "2/2/1 2/2/1 2/"],
    ),
    (
        "The first line contains n (1 ≤ n ≤ 20). The second line contains a string consisting of n lowercase Latin letters.",
        "4/tide/",
        &["2/zq/"],
        &["2/z/", "1/Z/"],
    ),
    (
        "The first line contains n (1 ≤ n ≤ 20). The next line contains n positive integers, not exceeding 700.",
        "3/5 60 5/",
        &["1/700/"],
        &["1/0/", "1/701/"],
    ),
    (
        "The first line contains t (1 ≤ t ≤ 9), the number of test cases. The first line of each test case contains n and m (1 ≤ n, m ≤ 9). It is guaranteed that the sum of n and the sum of m do not exceed 10.",
        "2/3 4/2 5/",
        &["2/9 1/1 9/"],
        &["2/9 1/2 1/", "2/1 9/1 2/"],
    ),
    (
        "## Constraints\n- $2 \\leq H, W \\leq 9$\n- $C_{i,j}$ is `.` or `#`.\n- $C_{1,1}$ is `.`.\n## Input\n> $H$ $W$\n>\n> $C_{1,1} \\ldots C_{1,W}$\n>\n> $\\vdots$\n>\n> $C_{H,1} \\ldots C_{H,W}$",
        "2 3/.#./.../",
        &["2 2/.#/##/"],
        &["2 2/#./../", "2 2/. ./. ./"],
    ),
    (
        "## 制約\n- $N$ は $1$ 以上 $50$ 以下の整数\n- $S$ は `L` と `R` のみからなる長さ $N$ の文字列\n- $(P_1, \\ldots, P_N)$ は $(1, 2, \\ldots, N)$ の順列\n## 入力\n入力は以下の形式で標準入力から与えられる。\n\n> $N$\n>\n> $S$\n>\n> $P_1$ $\\ldots$ $P_N$",
        "3/LRL/2 3 1/",
        &["1/R/1/"],
        &["2/LR/1 1/", "2/L/1 2/", "1/X/1/"],
    ),
    (
        "## 制約\n- $2 \\leq N, M \\leq 9$\n- $1 \\leq A_i, B_i \\leq N$\n- 与えられるグラフは単純かつ連結である\n## 入力\n> $N$ $M$\n>\n> $A_1$ $B_1$\n>\n> $\\vdots$\n>\n> $A_M$ $B_M$",
        "3 2/1 2/3 2/",
        &["3 3/1 2/2 3/3 1/"],
        &["3 2/1 2/2 1/", "4 2/1 2/3 4/"],
    ),
];
