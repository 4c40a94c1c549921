//! What stands around a statement.

use crate::text::catalogue;

catalogue! {
    original(number, url) => "Baekjoon {number}: {url}", "백준 {number}번: {url}";
    limits(seconds, megabytes) =>
        "Time limit {seconds} s, memory limit {megabytes} MB",
        "시간 제한 {seconds}초, 메모리 제한 {megabytes} MB";
    sample_input(number) => "Sample input {number}", "예제 입력 {number}";
    sample_output(number) => "Sample output {number}", "예제 출력 {number}";
}
