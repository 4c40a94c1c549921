//! The server of `whywa open`.

use serde_json::json;

use crate::client::{Client, OPTIONS};
use crate::support::*;

#[test]
fn a_pasted_solution_is_judged_and_so_is_its_file_once_it_is_saved() {
    let home = Home::new()
        .with("메아리/format.txt", "N\r\n1 <= N <= 2\r\n")
        .with("메아리/reference.py", "print(input())\r\n");
    let mut client = Client::start(&mut home.whywa(&format!("open . {OPTIONS}")));
    client.act(
        "메아리",
        json!({ "action": "save", "slot": "solution", "text": "print(1)", "version": "" }),
    );
    client.act("메아리", json!({ "action": "run" }));
    client.until_it_says("메아리", "expected 2, got 1", false);
    let _home = home.with("메아리/mine.py", "print(input())\r\n");
    client.until_it_says("메아리", "No failure found", true);
}
