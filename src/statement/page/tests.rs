//! The problems here are invented.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn samples(page: &Page) -> Vec<(&str, Option<&str>)> {
    page.samples.iter().map(|sample| (sample.input.as_str(), sample.answer.as_deref())).collect()
}

fn input(text: &str) -> Vec<String> {
    Page::read(text).input
}

const BAEKJOON_COPY: &str = "Baekjoon Online Judge\n문제\n전체 문제\n출처\nICPC\n\
    화단 성공스페셜 저지\n \n시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\n\
    0.5 초 (추가 시간 없음)\t256 MB\t12\t7\t5\n문제\n105호 앞에 화단이 있다.\n\n\
    입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105)\n\n출력\n화단을 그린다.\n\n\
    제한\n-231 ≤ Ai ≤ 231-1\n서브태스크 1 (30점)\nN ≤ 3\n\
    예제 입력 1  복사\n105\n# #\n---\n예제 출력 1  복사\n  *\n ***\n가운데가 가장 높다.\n\n\
    예제 입력 2 \n2 3\n...\n...\n예제 출력 2 \n0\n출처\n만든 사람: 아무개\n문제\n도움말\n채점 안내\n";

#[test]
fn a_copy_of_baekjoon_loses_its_menus_and_keeps_its_grids() {
    let page = Page::read(&BAEKJOON_COPY.replace('\n', "\r\n"));
    assert_eq!(page.title.as_deref(), Some("화단"));
    assert_eq!((page.seconds, page.megabytes), (Some(0.5), Some(256)));
    assert_eq!(page.judge, Some(OnlineJudge::BAEKJOON));
    assert_eq!(page.any_answer.as_deref(), Some("스페셜 저지"));
    assert_eq!(page.story, ["105호 앞에 화단이 있다."]);
    assert_eq!(page.input, ["첫째 줄에 N이 주어진다. (1 ≤ N ≤ 10^{5})"]);
    assert_eq!(page.constraints, ["-2^{31} ≤ A_{i} ≤ 2^{31}-1"]);
    assert_eq!(page.notes, ["N ≤ 3", "가운데가 가장 높다."]);
    assert_eq!(page.raised, [("105".into(), "10^5".into()), ("231".into(), "2^31".into())]);
    assert_eq!(
        samples(&page),
        [("105\n# #\n---\n", Some("  *\n ***\n")), ("2 3\n...\n...\n", Some("0\n"))]
    );
}

#[test]
fn a_special_judge_for_a_tolerance_is_no_free_choice() {
    let page =
        Page::read(&BAEKJOON_COPY.replace("화단을 그린다.", "절대/상대 오차는 10-9까지 허용한다."));
    assert_eq!((page.tolerance, page.any_answer), (Some(1e-9), None));
}

const CODEFORCES_COPY: &str = "Home\nProblems\nB. Kites\ntime limit per test\n2 seconds\n\
    memory limit per test\n256 megabytes\ninput\nstandard input\noutput\nstandard output\n\
    Mira flies n\n kites.\n\nInput\nThe first line has an integer n\n (1≤n≤2⋅105,1≤k≤109\n).\n\n\
    The next has h1,h2,…,hn\n, where hi\n is the i\n-th height.\n\nOutput\nPrint any best kite.\n\n\
    Examples\nInputCopy\n2\nnote\nOutputCopy\nYES\n1\nInputCopy\n1\nOutputCopy\nNO\n\
    Codeforces (c) Copyright\nThe platform";

#[test]
fn a_copy_of_codeforces_has_a_story_with_no_heading() {
    let page = Page::read(CODEFORCES_COPY);
    assert_eq!(page.title.as_deref(), Some("B. Kites"));
    assert_eq!((page.seconds, page.megabytes), (Some(2.0), Some(256)));
    assert_eq!(page.judge, Some(OnlineJudge::CODEFORCES));
    assert_eq!(page.story, ["Mira flies n kites."]);
    assert_eq!(
        page.input,
        [
            "The first line has an integer n (1≤n≤2⋅10^{5},1≤k≤10^{9}).",
            "The next has h_{1},h_{2},…,h_{n}, where h_{i} is the i-th height."
        ]
    );
    assert_eq!(page.any_answer.as_deref(), Some("Print any best kite."));
    assert_eq!(samples(&page), [("2\nnote\n", Some("YES\n1\n")), ("1\n", Some("NO\n"))]);
}

#[test]
fn each_way_to_copy_a_formula_gives_it_once() {
    for copy in [
        "Take \nn (\n1≤n≤10 \n5\n ) kites.",
        "Take \nn\nn (\n1\n≤\nn\n≤\n10\n5\n1≤n≤10 \n5\n ) kites.",
        "Take 𝑛\n (1≤𝑛≤105\n) kites.",
        "Take n\n𝑛\n (1≤n≤105\n1\n≤\n𝑛\n≤\n10\n5\n) kites.",
        "Take \n𝑛\n (\n1\n≤\n𝑛\n≤\n10\n5\n) kites.",
        "Take nn (1≤n≤1051≤n≤105) kites.",
    ] {
        assert_eq!(input(copy), ["Take n (1≤n≤10^{5}) kites."], "{copy}");
    }
    for copy in [
        "Take \n$n$ (\n$n \\le 10^5$) kites.",
        "Take \n𝑛\n$n$ (\nn\n≤\n10\n5\n$n \\le 10^5$) kites.",
        "Take $$$n$$$ (\\(n \\le 10^5\\)) kites.",
    ] {
        assert_eq!(input(copy), [r"Take $n$ ($n \le 10^5$) kites."], "{copy}");
    }
}

#[test]
fn a_copy_of_atcoder_keeps_its_layout() {
    let page = Page::read(
        "A - 凧 \n実行時間制限: 2 sec / メモリ制限: 1024 MiB\n問題文\n凧が \nN 個あります。\n\n\
         制約\n1≤H \ni\n\u{200b}\n ≤109\n入力は全て整数\n1≤N≤10 \n5\n \n入力\n\nN \nK\n\
         H \n1\n\u{200b}\n \n⋮\n出力\nどれを出力してもよい。\n\n入力例 1Copy\nCopy\n1 2 \n3\n\
         出力例 1Copy\nCopy\n4\n5\nH \n1\n\u{200b}\n =3 です。\n",
    );
    assert_eq!((page.title.as_deref(), page.judge), (Some("A - 凧"), Some(OnlineJudge::ATCODER)));
    assert_eq!(page.constraints, ["1≤H_{i}≤109", "入力は全て整数", "1≤N≤10^{5}"]);
    assert_eq!(page.input, ["N K", "H_{1}", "⋮"]);
    assert_eq!(samples(&page), [("1 2 \n3\n", Some("4\n5\n"))]);
    assert!(page.any_answer.is_some() && page.raised.is_empty());
}

#[test]
fn an_answer_in_doubt_is_left_out() {
    for (shown, answer) in [
        ("3\nThe third kite is highest.", Some("3\n")),
        ("3\n\n1+2=3\nSo it goes.", Some("3\n")),
        (
            "Case 1: two kites fly.\nCase 2: none fly.",
            Some("Case 1: two kites fly.\nCase 2: none fly.\n"),
        ),
        ("3\nFirst Problems\nKites\nMore Kites", Some("3\n")),
        ("3\nNo kite flies.\n4", None),
        ("3\n\n1 2\nThese two are taken.", None),
        ("3\nSubmit", None),
        ("3\nfigure\nSo they fly.", None),
        ("No\nNo wind blows here.", Some("No\n")),
        ("연이 없다.\n그래서 이렇게 쓴다.", None),
    ] {
        let text =
            format!("Output\nOr \"No kite flies.\"\nSample Input\n1\nSample Output\n{shown}");
        assert_eq!(samples(&Page::read(&text)), [("1\n", answer)], "{shown}");
    }
}

#[test]
fn a_sample_that_is_cut_off_is_none() {
    let text = "시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초\n\
        메모리 : 힙, 정적 메모리 합쳐서 256MB 이내\n연을 센다.\n[제약 사항]\nN은 9 이하이다.\n\
        [입력]\nT가 주어진다.\n[출력]\n센다.\n입력\n2\n3 1\n...\ninput.txt\n다운로드\n\
        출력\n#1 4\n#2 5\noutput.txt\n다운로드\n";
    let page = Page::read(text);
    assert_eq!((page.seconds, page.megabytes), (Some(1.0), Some(256)));
    assert_eq!(
        [page.story, page.constraints, page.input],
        [["연을 센다."], ["N은 9 이하이다."], ["T가 주어진다."]]
    );
    assert_eq!(page.samples, []);
    let page = Page::read(&text.replace("...", "2 3"));
    assert_eq!(samples(&page), [("2\n3 1\n2 3\n", Some("#1 4\n#2 5\n"))]);
}

#[test]
fn other_judges_have_other_headings() {
    for [input, output, given, answer] in [
        ["INPUT FORMAT (file kite.in):", "OUTPUT FORMAT:", "SAMPLE INPUT:", "SAMPLE OUTPUT:"],
        ["Input", "Output", "Example\nInput:", "Output:"],
        ["입력형식", "출력형식", "예제 #1\n입력", "출력"],
        ["입력", "출력", "입력 예시   예시 복사", "출력 예시"],
        ["## Input", "## Output", "### Sample Input 1", "### Sample Output 1"],
        ["**Input**", "**Output**", "**Sample Input**", "**Sample Output**"],
        ["Input\n-----", "Output\n------", "Input\n-----", "Output\n------"],
    ] {
        let text = format!(
            "Kites.\n\n{input}\nN.\n\n{output}\nM.\n\n{given}\n###\n*.*.*\n\n{answer}\n 2\n"
        );
        let page = Page::read(&text);
        assert_eq!(samples(&page), [("###\n*.*.*\n", Some(" 2\n"))], "{text}");
        assert_eq!([page.story, page.input, page.output], [["Kites."], ["N."], ["M."]], "{text}");
    }
}

#[test]
fn a_part_of_a_page_starts_with_its_input() {
    assert_eq!(input("N M\n1 <= N <= 105"), ["N M", "1 <= N <= 105"]);
    assert_eq!(input("One line has N.\nOutput\nPrint it."), ["One line has N."]);
}

#[test]
fn a_table_of_subtasks_is_a_note() {
    let page = Page::read("Constraints\nN ≤ 50\nSubtask\tPoints\tBounds\n1\t20\tN ≤ 5");
    assert_eq!((page.constraints.len(), page.notes.len()), (1, 2));
}

#[test]
fn html_keeps_its_notation() {
    for (html, line) in [
        ("<i>a</i><sub><i>i</i></sub> &le; 10<sup>9</sup><sup></sup>", "a_{i} ≤ 10^{9}"),
        ("<var>N</var> is <b>odd</b><span style='display: none'>no</span>", "$N$ is odd"),
        ("\"<span class=tex-font-style-tt>UP</span>\" or <code>'x'</code>", "`UP` or `x`"),
        ("$$$a$$$$$$b$$$ and <tt>$$</tt>", "$a$$b$ and `$$`"),
        ("<span class=MathJax>n2</span><script type=math/tex>n<2</script>", "$n<2$"),
        (
            "<var><span class=katex><math><mi>N</mi><annotation>N_1</annotation></math>\
             <span class=katex-html>N1</span></span></var>!",
            "$N_1$!",
        ),
        (
            "<mjx-container class=MathJax><math><mi>x</mi></math>\
             <span class=mjx-copytext>$x^2$</span></mjx-container>",
            "$x^2$",
        ),
        (
            "<math><msub><mi>a</mi><mi>i</mi></msub><msup><mn>2</mn><mn>9</mn></msup></math>",
            "$a_{i}2^{9}$",
        ),
    ] {
        assert_eq!(input(&format!("<p>{html}</p>")), [line]);
    }
}

const SAVED: &str = "<!DOCTYPE html><script>'<h3>Input</h3>'</script><h1>Kites</h1>\
    <span><h3>問題文</h3><p>凧<h3>入力</h3><pre><var>M</var></pre><h3>入力例 1</h3><pre>9</pre></span>\
    <span><h3>Problem Statement</h3><p>This is an interactive task.\
    <h3>Input</h3><pre>\n<var>N</var> <var>K</var>\n\n<var>S</var></pre><h3>Output</h3>\
    <h3>Sample Input 1 <button>Copy</button></h3><pre><div>1 2</div><div> a&lt;</div></pre>\
    <h3>Sample Output 1</h3><pre>3<br>4<br></pre><p>Why.</p><pre>5</pre>\
    <table><tr><th>Sample Input 2<th>Sample Output 2<tr><td><pre>6</pre><td><pre>7</pre></table>";

#[test]
fn a_saved_page_gives_one_language() {
    let page = Page::read(SAVED);
    assert_eq!(page.input, ["$N$ $K$", "$S$"]);
    assert_eq!(samples(&page), [("1 2\n a<\n", Some("3\n4\n")), ("6\n", Some("7\n"))]);
    assert_eq!(page.notes, ["Why.", "5"]);
    assert_eq!(page.interaction.as_deref(), Some("This is an interactive task."));
    assert_eq!(input(&SAVED.replace("<span><h3>P", "<span hidden><h3>P")), ["$M$"]);
}

const MARKDOWN: &str = "# Kites\n\n## Constraints\n\n- $a_1 * b_1 &lt; 1\\,000 $ and $ c_1 * d$\n\
    - **N*M** and 2*K*L, `x`<sup>2</sup>\n\n## Input\n\n> $N$\n> \n> $A_1$ $\\ldots$\n\n\
    ```input1\n# 1\n```\n\n```input2|2\n2\n```\n\n```output1\n*a*\n```\n\n```output2\n4\n```\nWhy.";

#[test]
fn markdown_leaves_formulas_and_fences_alone() {
    let page = Page::read(MARKDOWN);
    assert_eq!(
        page.constraints,
        [r"$a_1 * b_1 < 1\,000 $ and $ c_1 * d$", "N*M and 2*K*L, `x`^{2}"]
    );
    assert_eq!(page.input, ["$N$", r"$A_1$ $\ldots$"]);
    assert_eq!(samples(&page), [("# 1\n", Some("*a*\n")), ("2\n", Some("4\n"))]);
}

#[test]
fn tags_in_a_copied_sample_stay() {
    let page = Page::read("입력\n문서이다.\n예제 입력 1\n<p>a</p>\n예제 출력 1\na");
    assert_eq!(samples(&page), [("<p>a</p>\n", Some("a\n"))]);
}

#[test]
fn a_sample_past_the_last_line_that_is_read_is_none() {
    let page = Page::read(&format!("Sample Input\n{}", "1\n".repeat(2 * MAX_LINES)));
    assert_eq!(page.samples, []);
}

/// Quadratic time would never end here.
#[test]
fn long_runs_are_read() {
    for opening in ["", "<html>", "## Input\n", "Input\n≤"] {
        for run in ["<", "$", "*a ", "<sup>", "</b>", "231 ", "A \ni\n\u{200b}\n ", "> "] {
            Page::read(&(opening.to_owned() + &run.repeat(30_000)));
        }
    }
}

fn piece() -> impl Strategy<Value = String> {
    let pages = [BAEKJOON_COPY, CODEFORCES_COPY, SAVED, MARKDOWN];
    let part = (prop::sample::select(pages.to_vec()), 0..700usize, 0..200usize)
        .prop_map(|(page, from, length)| page.chars().skip(from).take(length).collect());
    let marks = r"(\n|\n\n| |\$|`|\*|\\\(|\\\)|≤|𝑛|가|1|10|\u{200b}|\u{3000}  |\t|</?(var|math|annotation|msub|sup|code|pre|h2)>){0,12}";
    prop_oneof![part, marks, ".{0,5}"]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_tidy_lines(pieces in prop::collection::vec(piece(), 0..10)) {
        let page = Page::read(&pieces.concat());
        for line in page.prose() {
            prop_assert!(!line.is_empty() && !line.contains('\n') && line == line.trim(), "{line:?}");
        }
    }

    #[test]
    fn a_grid_survives_any_markup(grid in r"([ #*.]{0,5}[#*]\n){1,4}") {
        for text in [
            format!("예제 입력 1\n{grid}예제 출력 1\n{grid}이렇게 그린다."),
            format!("## Sample Input\n```\n{grid}```\n## Sample Output\n```\n{grid}```"),
            format!("<h2>入力例</h2><pre>{grid}</pre><h2>出力例</h2><pre>{grid}</pre>"),
        ] {
            let sample = Sample { input: grid.clone(), answer: Some(grid.clone()) };
            prop_assert_eq!(Page::read(&text).samples, [sample]);
        }
    }
}
