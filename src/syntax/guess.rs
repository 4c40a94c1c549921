//! The language of a source that was pasted, and so has no name to tell by.

use super::source::SourceLanguage::{
    self, C, CSharp, Cpp, Go, Java, JavaScript, Kotlin, Python, Ruby, Rust,
};

/// How a line of each begins. The first language that has one of its own wins.
const OPENINGS: [(SourceLanguage, &[&str]); 9] = [
    (Cpp, &["#include", "# include", "using namespace", "public:", "int main("]),
    (Go, &["package main"]),
    (Rust, &["fn main(", "impl Solution"]),
    (Kotlin, &["fun main(", "fun solution("]),
    (CSharp, &["using System", "Console."]),
    (Java, &["import java", "public class", "public static", "public ", "System.out"]),
    (JavaScript, &["const ", "let ", "function ", "console.log("]),
    (Ruby, &["puts ", "require '"]),
    (Python, &[""]),
];
/// C++ takes nearly all of C, so a source is C only where it has none of these.
const BEYOND_C: [&str; 9] =
    ["std::", "namespace", "template", "class ", "new ", "nullptr", "auto ", "bool ", "\nstruct "];

pub(crate) fn guess_language(text: &str) -> SourceLanguage {
    let lines = Vec::from_iter(text.lines().map(str::trim));
    let is_python = |line: &&str| line.starts_with("def ") && line.ends_with(':');
    let is_a_function = |line: &&str| line.starts_with("var ") && line.contains("function");
    let has =
        |starts: &[&str]| lines.iter().any(|it| starts.iter().any(|start| it.starts_with(start)));
    let mut headers = lines.iter().filter(|line| line.contains("include")).peekable();
    let has_only_c = headers.peek().is_some()
        && headers.all(|line| line.contains(".h") && !line.contains("bits/"))
        && !BEYOND_C.iter().any(|word| text.contains(word));
    match OPENINGS.iter().find(|(_, starts)| has(starts)).map_or(Python, |it| it.0) {
        _ if lines.iter().any(is_python) => Python,
        Python if lines.iter().any(is_a_function) => JavaScript,
        Cpp if has_only_c => C,
        language => language,
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn assert_guessed(folder: &Path) -> usize {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let count = paths.map(|path| match SourceLanguage::of(&path) {
            _ if path.is_dir() => assert_guessed(&path),
            Some(language) => {
                let text = std::fs::read_to_string(&path).unwrap();
                assert_eq!(guess_language(&text), language, "{}", path.display());
                1
            }
            None => 0,
        });
        count.sum()
    }

    #[test]
    fn the_projects_solutions_are_taken_for_what_their_names_say() {
        let folders = ["problems", "examples", "tests/languages", "benches/reach/corpus"];
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert!(folders.iter().map(|it| assert_guessed(&root.join(it))).sum::<usize>() > 150);
    }

    #[test]
    fn so_are_functions() {
        assert_eq!(guess_language("class Solution {\npublic:\n int f() {}\n};"), Cpp);
        assert_eq!(guess_language("class Solution {\n  public int f() {}\n}"), Java);
        assert_eq!(guess_language("class Solution:\n  def f(self):\n    let = 1"), Python);
        assert_eq!(guess_language("var twoSum = function(nums) {};"), JavaScript);
    }
}
