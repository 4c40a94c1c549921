//! Solutions that are functions, as on Programmers and LeetCode.

use serde_json::{Value, json};

use crate::support::*;

const EXTENSIONS: [&str; 4] = ["py", "cpp", "java", "js"];

/// Each source of a `function`, in the order of [`EXTENSIONS`], is run on the `input` of a sample.
#[track_caller]
fn assert_all_give(function: [&str; 4], input: &str, answer: &str) {
    for (extension, text) in EXTENSIONS.into_iter().zip(function) {
        let workspace = Workspace::new().with(&format!("a.{extension}"), text);
        // The answer is a wrong one, so that the report has the output as it is.
        let workspace = workspace.with("1.in", input).with("1.out", "[[[[0]]]]");
        let line = workspace.stress(&format!("a.{extension} --sample 1.in --input 1.in --no-hint"));
        assert_eq!(line["failure"]["actual"], answer, "{extension}: {line}");
    }
}

#[test]
#[ignore = "needs g++, Python, Java and Node.js"]
fn values_of_each_type_go_in_and_come_out_whatever_is_printed() {
    let function = [
        "def solution(rows, big, half, yes, text):\n    print('noise', end='')\n    return [[text], [str(rows[1][0][1] + big), str(int(half * 2)), 'y' if yes else 'n'], []]",
        "#include <cstdio>\n#include <string>\n#include <vector>\nusing namespace std;\nint map[2];\nvector<vector<string>> solution(vector<vector<vector<int>>> rows, long long big, double half, bool yes, const string& text) {\nprintf(\"noise\");\nreturn {{text}, {to_string(rows[1][0][1] + big), to_string(int(half * 2)), yes ? \"y\" : \"n\"}, {}};\n}",
        "class Solution { public String[][] solution(int[][][] rows, long big, double half, boolean yes, String text) {\nSystem.out.print(\"noise\");\nreturn new String[][] {{text}, {\"\" + (rows[1][0][1] + big), \"\" + (int) (half * 2), yes ? \"y\" : \"n\"}, {}};\n} }",
        "function solution(rows, big, half, yes, text) {\nconsole.log('noise');\nreturn [[text], [`${rows[1][0][1] + big}`, `${half * 2}`, yes ? 'y' : 'n'], []];\n}",
    ];
    let input = "[[], [[0, -3]]]\r\n5000000000\r\n2.5\r\ntrue\r\n\"한 \\\"\\\\n\\uae00\"";
    assert_all_give(function, input, r#"[["한 \"\\n글"],["4999999997","5","y"],[]]"#);
}

#[test]
#[ignore = "needs g++, Python, Java and Node.js"]
fn nodes_and_libraries_need_no_import() {
    let hang_the_list_under_the_tree = [
        "class Solution:\n    def join(self, root: Optional[TreeNode], head: Optional[ListNode]) -> Optional[TreeNode]:\n        root.left = TreeNode(deque([head.next.val]).pop())\n        return root",
        "class Solution {\npublic:\n    TreeNode* join(TreeNode* root, ListNode* head) { root->left = new TreeNode(deque<int>{head->next->val}.back()); return root; }\n    void join(int) {}\n};",
        "class Solution { public TreeNode join(TreeNode root, ListNode head) { root.left = new TreeNode(new ArrayList<>(Arrays.asList(head.next.val)).get(0)); return root; } }",
        "/**\n * @param {TreeNode} root\n * @param {ListNode} head\n * @return {TreeNode}\n */\nvar join = function(root, head) { root.left = new TreeNode(head.next.val); return root; };",
    ];
    assert_all_give(
        hang_the_list_under_the_tree,
        "[1,null,2,null,3]\n[8,9]\n",
        "[1,9,2,null,null,null,3]",
    );
}

#[test]
#[ignore = "needs g++, Python, Java and Node.js"]
fn a_function_that_returns_nothing_gives_its_changed_argument() {
    let function = [
        "class Solution:\n    def mark(self, k: int, row: List[str]) -> None:\n        row[k] = 'x'",
        "class Solution { public: void mark(int k, vector<char>& row) { row[k] = 'x'; } };",
        "class Solution { public void mark(int k, char[] row) { row[k] = 'x'; } }",
        "/** @return {void} */\nvar mark = function(k, row) { row[k] = 'x'; };",
    ];
    assert_all_give(function, "1\n[\"a\",\"b\"]\n", r#"["a","x"]"#);
}

const COUNT_IN_PYTHON: &str = "def solution(nums, k):\n    return sum(x >= k for x in nums)";
const CONSTRAINTS: &str =
    "--format '1 <= nums.length <= 1e5; -1e4 <= nums[i] <= 1e4; 1 <= k <= len(nums)'";

#[test]
#[ignore = "needs g++, Python and Java"]
fn a_failure_is_shrunk_and_gets_the_students_own_line() {
    for (name, text) in [
        (
            "mine.py",
            "class Solution:\n  def count(self, nums, k):\n    n = 0\n    for x in nums:\n      n += x > k\n    return n",
        ),
        (
            "mine.cpp",
            "class Solution {\npublic: int count(vector<int>& nums, int k) {\nint n = 0;\nfor (int x : nums)\nn += x > k;\nreturn n;\n} };",
        ),
        (
            "mine.java",
            "class Solution {\npublic int count(List<Integer> nums, int k) {\nint n = 0;\nfor (int x : nums)\nn += x > k ? 1 : 0;\nreturn n;\n} }",
        ),
    ] {
        let workspace = Workspace::new().with(name, text).with("slow.py", COUNT_IN_PYTHON);
        let line = workspace.stress(&format!("{name} slow.py {CONSTRAINTS} --trace"));
        let failure = &line["failure"];
        assert_eq!(
            json!([
                failure["input"],
                failure["expected"],
                failure["minimal"],
                failure["suspects"][0]["line"]
            ]),
            json!(["[1]\n1\n", "1", true, 5]),
            "{line}"
        );
        let last = failure["trace"].as_array().unwrap().last().unwrap();
        assert_eq!(json!([last["line"], last["wrong"]]), json!([6, true]), "{line}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_shows_only_the_students_frames_and_programmers_imports_nothing() {
    let workspace = Workspace::new()
        .with("mine.py", "def solution(nums, k):\n    return len(deque(nums))")
        .with("slow.py", COUNT_IN_PYTHON);
    let failure = &workspace.stress(&format!("mine.py slow.py {CONSTRAINTS}"))["failure"];
    let errors = failure["stderr"].as_str().unwrap();
    assert!(errors.contains("NameError") && !errors.contains("whywa"), "{errors}");
    assert_eq!(failure["lines"], json!([2]));
}

const LEETCODE: &str = "Description
Given an array nums of distinct integers, return those that are less than limit, in any order.

Example 1:

Input: nums = [4,1,3], limit = 4
Output: [1,3]

Constraints:

1 <= nums.length <= 105
-109 <= nums[i], limit <= 109
Follow up: Can you do so without sorting?";

const PROGRAMMERS: &str = "문제 설명
구간들이 담긴 배열 spans가 매개변수로 주어질 때, 가장 긴 구간의 길이를 return 하도록 solution 함수를 완성해주세요.
제한사항
spans의 길이는 1 이상 1,000 이하입니다.
spans의 원소는 [a, b] 형태입니다.
0 ≤ a < b ≤ 500
입출력 예
spans\tresult
[[1, 4], [2, 3], [0, 2]]\t3
입출력 예 설명";

#[test]
fn records_keep_their_fields_and_name_only_what_a_list_has() {
    let page = "문제 설명\n방문 기록이 매개변수로 주어집니다.\n제한사항\n2 ≤ names의 길이 ≤ 30\n1 ≤ visits의 길이 ≤ 50\n\
        입출력 예\nnames\tvisits\tresult\n[\"ann\",\"bo\",\"cy\",\"dee\"]\t[\"09:30 bo\",\"18:05 ann\",\"11:11 bo\",\"07:45 dee\"]\t3";
    let script =
        "whywa infer --statement page.txt > format.txt; whywa gen format.txt --family limits";
    let made = Workspace::new().with("page.txt", page).run(script).passes();
    let lists =
        Vec::<Vec<String>>::from_iter(made.lines().map(|it| serde_json::from_str(it).unwrap()));
    assert_eq!(lists[1].len(), 50);
    for (time, name) in lists[1].iter().map(|it| it.split_once(' ').unwrap()) {
        assert!(lists[0].iter().any(|it| it == name), "{made}");
        assert!(time.len() == 5 && time < "24" && &time[2..] < ":6", "{made}");
    }
}

#[test]
fn a_table_of_examples_may_have_numbers_remarks_and_korean_heads() {
    let page = "문제 설명\n표가 주어집니다.\n제한사항\nside는 \"left\" 또는 \"right\" 입니다.\nrows[i]의 길이는 2입니다.\n예제 입출력\n\
        예제\t방향(side)\t표(rows)\t정답\t설명\n1\t\"left\"\t[[\"ab\",\"cde\"],[\"fg\",\"h\"]]\t2\t두 줄";
    let format =
        Workspace::new().with("page.txt", page).run("whywa infer --statement page.txt").passes();
    for line in ["arguments: string side, string[][] rows", "side in {'left', 'right'}"] {
        assert_says(&format, line);
    }
}

#[test]
fn a_symmetric_table_stays_so() {
    let page = "문제 설명\n연결 정보 links가 매개변수로 주어집니다.\n제한사항\n3 ≤ links의 길이 ≤ 9\n\
        입출력 예\nlinks\tresult\n[[1,1,0],[1,1,0],[0,0,1]]\t2\n[[1,0,1],[0,1,1],[1,1,1]]\t1";
    let script =
        "whywa infer --statement page.txt > format.txt; whywa gen format.txt --family limits";
    let made = Workspace::new().with("page.txt", page).run(script).passes();
    let links: Vec<Vec<u8>> = serde_json::from_str(&made).unwrap();
    assert!(
        (0..9).all(|i| (0..9).all(|j| links[i][j] == links[j][i]) && links[i][i] == 1),
        "{made}"
    );
}

#[test]
fn korean_sentences_on_lengths_are_read() {
    let examples = "입출력 예\nboard\tcards\tpicks\tresult\n[[1,0,0],[1,1,0],[0,1,1]]\t[\"go\",\"up\",\"go\",\"go\"]\t[1,2,3]\t1";
    for (sentence, line) in [
        ("1 ≤ board의 행의 길이 (= N) ≤ 70", "1 <= N <= 70"),
        ("1 ≤ board의 행의 길이 ≤ 70", "1 <= board.length <= 70"),
        (
            "1 ≤ picks의 길이 ≤ 70\n정확성 테스트 케이스 제한사항\n1 ≤ cards의 길이 ≤ 5",
            "1 <= cards.length <= 10",
        ),
        ("1 ≤ board의 열의 길이 ≤ 70", "1 <= board[i].length <= 70"),
        ("2 ≤ cards의 길이 = 카드의 수 ≤ 50", "2 <= cards.length <= 50"),
        ("1 ≤ cards[i]의 길이 ≤ 7", "1 <= cards[i].length <= 7"),
        ("cards, picks의 길이는 1 이상 90 이하입니다.", "1 <= cards.length <= 90"),
        ("picks는 길이 3인 정수 배열입니다.", "picks.length = 3"),
        ("picks의 길이는 cards의 길이보다 1 작습니다.", "picks.length = cards.length-1"),
        ("cards는 낱말이 담긴 배열이며, 길이는 2 이상 80 이하입니다.", "2 <= cards.length <= 80"),
        ("캐릭터는 좌측 상단인 (1, 1)에서 출발해 (n, m)으로 갑니다.", "board[0][0] = 1"),
    ] {
        let workspace =
            Workspace::new().with("page.txt", format!("제한사항\n{sentence}\n{examples}"));
        let format = workspace.run("whywa infer --statement page.txt").passes();
        assert!(format.lines().any(|it| it == line), "{sentence}: {format}");
    }
}

#[test]
fn the_inputs_of_a_page_keep_to_its_sentences() {
    for (arguments, sentence, valid, invalid) in [
        ("v = [1,2]", "v.length is even.", "[1,1,1,1]", "[1,1,1]"),
        (r#"v = ["UP"]"#, r#"v consists only of "UP" and "DOWN"."#, r#"["DOWN"]"#, r#"["PU"]"#),
        (r#"v = "7""#, "v[i] is a digit from '5' to '9'.", r#""9""#, r#""4""#),
        (r#"v = "on""#, "v는 `on` 또는 `off` 입니다.", r#""off""#, r#""no""#),
        ("v = [7]", "상자는 0개 이상 2개 이하입니다.", "[]", "[7,7,7]"),
        (r#"v = [["ab","9"]]"#, "1 <= v[i][1] <= 20", r#"[["b","20"]]"#, r#"[["b","21"]]"#),
        (r#"v = [["ab","c"],["d","efg"]]"#, "1 <= v[i].length <= 3", r#"[["xy"]]"#, "[[]]"),
        (
            "v = [[0,1],[1,2],[2,3]]",
            "0 <= v[i][0], v[i][1] <= 5\nThere is at most one edge between two nodes.",
            "[[0,1],[1,2]]",
            "[[0,1],[1,0]]",
        ),
    ] {
        let page = format!("Example 1:\nInput: {arguments}\nOutput: 1\nConstraints:\n{sentence}");
        let workspace =
            Workspace::new().with("page.txt", page).with("valid", valid).with("invalid", invalid);
        let format = workspace.run("whywa infer --statement page.txt | tee format.txt").passes();
        let script = "whywa validate format.txt valid && ! whywa validate format.txt invalid";
        assert!(!format.contains("# Not understood"), "{format}");
        workspace.run(script).passes();
    }
}

#[test]
fn a_page_gives_a_format_that_gen_takes() {
    for (page, lines) in [
        (
            LEETCODE,
            &["arguments: int[] nums, int limit", "1 <= nums.length <= 10^5", "nums is distinct"][..],
        ),
        (PROGRAMMERS, &["spans[i].length == 2", "0 <= spans[i][0] < spans[i][1] <= 500"]),
    ] {
        let workspace = Workspace::new().with("page.txt", page);
        let format = workspace.run("whywa infer --statement page.txt | tee format.txt").passes();
        lines.iter().for_each(|line| assert!(format.lines().any(|it| it == *line), "{format}"));
        assert!(!format.contains("# Not understood"), "{format}");
        let made = workspace.run("whywa gen format.txt --family limits").passes();
        let first: Value = serde_json::from_str(made.lines().next().unwrap()).unwrap();
        assert!([1000, 100_000].contains(&first.as_array().unwrap().len()));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_page_that_allows_any_order_is_heeded_and_else_the_option_is_named() {
    let source = |list| {
        format!(
            "class Solution:\n    def f(self, nums, limit):\n        return [x for x in {list} if x < limit]"
        )
    };
    let workspace = Workspace::new()
        .with("page.txt", LEETCODE)
        .with("mine.py", source("nums[::-1]"))
        .with("slow.py", source("sorted(nums)"));
    assert_eq!(
        workspace.stress("mine.py slow.py --statement page.txt --cases 60")["verdict"],
        "AC"
    );
    let strict =
        "mine.py slow.py --format '1 <= nums.length <= 9; 0 <= nums[i], limit <= 9' --cases 200";
    assert_says(&workspace.stress(strict)["failure"]["notes"].to_string(), "add --any-order");
    assert_eq!(workspace.stress(&format!("{strict} --any-order"))["verdict"], "AC");
}

#[test]
fn what_cannot_be_called_is_refused_before_anything_is_built() {
    let refuses = |text: &str, options: &str, words: &str| {
        let workspace = Workspace::new().with("a.py", text);
        workspace.run(&format!("whywa stress a.py a.py {CONSTRAINTS} {options}")).refuses(words);
    };
    refuses(
        "class Cache:\n    def get(self, key):\n        return key",
        "",
        "takes a list of calls",
    );
    refuses("def solution(nums: 'Graph', k: int): pass", "", "takes or returns a Graph");
    refuses(COUNT_IN_PYTHON, "--function other", "has no function other");
    let workspace = Workspace::new().with("a.py", COUNT_IN_PYTHON);
    workspace
        .run("whywa stress a.py a.py --format '1 <= k <= 9; 1 <= nums.length <= 9'")
        .refuses("nums[i]");
}

#[test]
#[ignore = "needs Python"]
fn an_input_that_is_no_json_is_not_held_against_the_solution() {
    let workspace = Workspace::new().with("a.py", COUNT_IN_PYTHON);
    let outcome = workspace.run("printf 'nums = [1]\\n2' | whywa stress a.py a.py --input -");
    outcome.refuses("line 1: expected nums as JSON");
}
