use super::Material;
use crate::syntax::SourceLanguage::{self, C, Cpp, Java, Python};
use crate::syntax::{Code, SourceFile};

fn mutants(language: SourceLanguage, text: &str) -> Vec<String> {
    let source = SourceFile::new(language, text);
    let material = Material { words: vec!["Yes"], case: Some(("1\n", "-1\n")) };
    let mutations = Code::new(&source).mutations(&material);
    mutations.iter().map(|mutation| mutation.rewrite().apply(text)).collect()
}

/// Each pair is a part of `text`, and what one mutant has in its place.
#[track_caller]
fn assert_made(language: SourceLanguage, text: &str, edits: &[(&str, &str)]) {
    let mutants = mutants(language, text);
    for (old, new) in edits {
        assert!(text.contains(old) && mutants.contains(&text.replacen(old, new, 1)), "{new}");
    }
}

#[track_caller]
fn assert_not_made(language: SourceLanguage, text: &str, parts: &[&str]) {
    for mutant in mutants(language, text) {
        assert!(!parts.iter().any(|part| mutant.contains(part)), "{mutant}");
    }
}

#[test]
fn an_expression_is_edited_with_the_brackets_that_it_needs() {
    let text = "MOD = 7\nn, k = 1, 2\nrow = [1]\ncopy = row\nif n < k and k != 5:\n    print(n + k * row[n], 'YES')";
    let edits = [
        ("n < k", "n <= k"),
        (" and k != 5", ""),
        ("if n", "if k > 0 and n"),
        ("k * row", "(k + 1) * row"),
        ("n + k *", "(n + k) *"),
        ("n + k * row[n]", "(n + k * row[n]) % MOD"),
        ("row[n]", "row[n - 1]"),
        ("= row", "= row[:]"),
        ("YES", "Yes"),
    ];
    assert_made(Python, text, &edits);
}

#[test]
fn no_edit_leaves_an_operation_that_does_nothing() {
    let text = "int main() { int n = 7, m = 8; cout << n / 2 << m + (1 << n) << 1; }";
    assert_made(Cpp, text, &[("n / 2", "n"), ("1 << n", "0"), ("<< 1;", "<< 0;")]);
    assert_not_made(Cpp, text, &["/ 1", "/ 0", "(0 <<", "0 + ", "<< 0)"]);
}

#[test]
fn a_statement_is_moved_added_and_dropped() {
    let text = "n = int(input())\nbest = 0\nfor i in range(n):\n    if i > 2:\n        best += i\n        n -= 1\nprint(best)";
    let edits = [
        ("        n -= 1", "        \n    n -= 1"),
        ("n -= 1", ""),
        ("n -= 1", "n -= 1\n        break"),
        ("if i", "while i"),
        ("    if i", "    best = 0\n    if i"),
        ("\nbest = 0", "\nif n == 1:\n    print(\"-1\")\n    exit()\nbest = 0"),
    ];
    assert_made(Python, text, &edits);
}

#[test]
fn a_wider_variable_is_read_and_printed_as_such() {
    let text = r#"int main() { int n; int sum; scanf("%d %d", &n, &sum); printf("%d", sum); }"#;
    let wider = r#"long long sum; scanf("%d %lld", &n, &sum); printf("%lld""#;
    assert_made(C, text, &[(r#"int sum; scanf("%d %d", &n, &sum); printf("%d""#, wider)]);
}

#[test]
fn no_edit_is_made_that_a_compiler_would_plainly_refuse() {
    let text = "int main() { set<T> s; string t; int a; cin >> a; { int gone = 1; } if (a < s.size()) cout << t; }";
    assert_made(Cpp, text, &[("size()", "size() - 1")]);
    assert_not_made(Cpp, text, &["set<=", "t + 1", ">> a + 1", "(gone", "(t <"]);
    let text = "int main() { cin.tie(0); q.pop(); switch (f(5)) { case 1: case 2: break; } }";
    assert_made(Cpp, text, &[("5", "6")]);
    assert_not_made(Cpp, text, &["tie(1", "popleft", "case 2: case 2"]);
    let text = "class A { void main() { int i = 0; int j; long k = 1; j = 2; a[i] = j; } }";
    assert_not_made(Java, text, &["long i", "a[k]", "a[j]", "1;  a[i]"]);
}

#[test]
fn javas_checks_of_flow_and_its_readers_are_left_alone() {
    let text = "class Main { int a = 5, z; int readInt() { return 70; } void main() { int b; \
        while ((b = readInt()) < 9) { try { f(); } catch (E e) {} } g(80); } }";
    assert_made(Java, text, &[("80", "81")]);
    assert_not_made(Java, text, &["71", "<= 9", "a = z", "try {  } catch (E e) {} f()"]);
}

#[test]
fn a_class_that_nothing_names_is_left_alone_and_so_is_its_modulus() {
    let text = "class Main { void main() { int f; f = new Used(1).get(); } } \
        class Used { final int x; Used(int x) { this.x = x; } int get() { return 80; } } \
        class Spare { Spare() { mod(70); } int mod(int x) { return get() + 70; } }";
    assert_made(Java, text, &[("80", "81")]);
    assert_not_made(Java, text, &["71", "% mod", "f +=", "max(f", "this.x +=", "{  }"]);
}

#[test]
fn a_count_is_halved_and_a_stack_becomes_a_queue() {
    let edits = [("(n)", "(n // 2)"), ("pop()", "pop(0)")];
    assert_made(Python, "n = 0\nx = q.pop()\nprint(n)", &edits);
}

#[test]
fn an_operator_is_edited_however_its_operands_are_declared() {
    let text =
        "class A { void main(int [][]a, B b) { if (a[0][0] + a[1][1] < b.f() - b.g()) {} } }";
    assert_made(Java, text, &[("] + a", "] - a"), (" < ", " <= "), (") - b", ") + b")]);
}

#[test]
fn a_maximum_starts_lower_and_a_set_is_put_in_order() {
    let edits = [("-1", "-10**18"), ("set(a)", "sorted(set(a))")];
    assert_made(Python, "best = -1\nprint(*set(a))", &edits);
}

#[test]
fn a_test_gains_what_is_left_on_a_stack() {
    let text = "int main() { stack<int> s; bool ok; s.pop(); if (ok) return 1; }";
    assert_made(Cpp, text, &[("(ok)", "(ok && s.empty())"), ("(ok)", "(ok || !s.empty())")]);
    assert_made(Python, "s = [1]\ns.pop()\nif f(): g()", &[("f()", "f() and not s")]);
}

#[test]
fn a_function_that_nothing_calls_is_left_alone() {
    let text = "def spare():\n    return 70\ndef inner():\n    return 80\ndef outer():\n    return inner()\nouter()";
    assert_made(Python, text, &[("80", "81")]);
    assert_not_made(Python, text, &["71"]);
}
