//! What comes from the clipboard: a problem's page, or a chatbot's reply.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::words;
use crate::problems::{Draft, Statement};
use crate::text::Text;

/// It tells a whole page from Markdown. And if the file is opened in a browser, it loads and runs nothing.
const HEAD: &str = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n\
    <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n";
/// The marks on a chatbot's blocks that hold no program.
const NOT_PROGRAMS: [&str; 8] =
    ["bash", "sh", "shell", "console", "text", "txt", "plaintext", "output"];
const LINES_BEFORE_A_TITLE: usize = 30;

pub(super) struct PastedPage {
    pub file_name: &'static str,
    pub contents: String,
    pub title: Option<String>,
}

/// The HTML keeps exponents and indices, so it is taken unless more can be read from the text, as
/// from an editor's copy.
pub(super) fn page(text: String, html: &str) -> Result<PastedPage, Text> {
    let html = (!html.trim().is_empty()).then(|| ("statement.html", HEAD.to_owned() + html));
    // LeetCode's title is no heading, but a line such as "1. Two Sum".
    let is_numbered =
        |line: &&str| line.split_once(". ").is_some_and(|it| it.0.parse::<u16>().is_ok());
    let numbered = text.lines().take(LINES_BEFORE_A_TITLE).find(is_numbered).map(String::from);
    let mut best = None;
    for (file_name, contents) in [("statement.txt", text)].into_iter().chain(html) {
        let statement = match Statement::read(file_name, contents.as_bytes()) {
            Err(_) if best.is_some() => continue,
            statement => statement?,
        };
        let page = &statement.page;
        let answers = page.samples.iter().filter(|sample| sample.answer.is_some()).count();
        let has_a_format = Draft::new(Some(&statement), [], &[], None).is_some();
        let worth = (answers > 0, has_a_format, !page.output.is_empty());
        if best.as_ref().is_none_or(|(most, _)| worth >= *most) {
            best = Some((
                worth,
                PastedPage {
                    file_name,
                    contents,
                    title: statement.page.title.or(numbered.clone()),
                },
            ));
        }
    }
    let usable = best.filter(|(worth, _)| *worth != (false, false, false));
    usable.map(|(_, page)| page).ok_or_else(words::no_statement)
}

#[derive(Debug, PartialEq)]
pub(super) struct Reply {
    pub program: String,
    pub checker: Option<String>,
}

impl Reply {
    pub(super) fn of(program: String) -> Self {
        Self { program, checker: None }
    }
}

/// The programs in a chatbot's reply. None if the text is plain code.
pub(super) fn reply(text: &str) -> Option<Reply> {
    // A source may quote such a block in a string or a comment, or end in a fence that came along.
    let before = text.split("```").next().unwrap_or_default();
    let is_quoted = ["\"\"\"", "'''", "/*"].iter().any(|opening| before.contains(opening));
    (!is_quoted && text.matches("```").count().is_multiple_of(2)).then_some(())?;

    let mut blocks = blocks(text);
    blocks.retain(|(mark, code)| !NOT_PROGRAMS.contains(&&**mark) && !code.trim().is_empty());
    let has_marks = blocks.iter().any(|(mark, _)| !mark.is_empty());
    let programs = blocks.into_iter().filter(|(mark, _)| !(has_marks && mark.is_empty()));
    // A checker is given the names of its files.
    let is_a_checker = |code: &String| code.contains("sys.argv") || code.contains("argv[");
    let (checkers, others): (Vec<_>, Vec<_>) = programs.map(|it| it.1).partition(is_a_checker);
    match [others, checkers].map(|all| all.into_iter().max_by_key(String::len)) {
        [Some(program), checker] => Some(Reply { program, checker }),
        [None, only] => only.map(Reply::of),
    }
}

/// Each fenced one's mark of its language, and its text.
fn blocks(markdown: &str) -> Vec<(String, String)> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(mark))) => {
                open = Some((mark.into_string(), String::new()));
            }
            Event::Text(piece) => open.iter_mut().for_each(|(_, code)| code.push_str(&piece)),
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Input\nOne integer N (1 ≤ N ≤ 50).\nOutput\nPrint N.\nSample Input 1\n3\nSample Output 1\n3\n";

    #[test]
    fn the_html_is_taken_unless_the_text_reads_better() {
        let html = "<h2>Input</h2><p>One integer N (1 ≤ N ≤ 5<sup>3</sup>).</p><h2>Output</h2><p>Print N.</p>\
            <h2>Sample Input 1</h2><pre>3</pre><h2>Sample Output 1</h2><pre>3</pre>";
        let name = |html| page(TEXT.into(), html).ok().map(|it| it.file_name);
        assert_eq!(
            [name(html), name("<img src=a>")],
            [Some("statement.html"), Some("statement.txt")]
        );
        assert!(page("print(input())".into(), "").is_err());
    }

    #[test]
    fn a_reply_gives_its_programs_and_a_source_none() {
        let program = "int main(int argc, char **argv) {}\n";
        let sample = "1 2 3\n".repeat(20);
        let text = format!(
            "Here:\n```c\n{program}```\nIt prints:\n```\n{sample}```\n```bash\n{sample}```\n"
        );
        assert_eq!(reply(&text), Some(Reply::of(program.into())));
        for source in [
            "\"\"\"\n```\nf(1)\n```\n\"\"\"\nprint(1)\n",
            "def f():\n\n    return 1\n",
            "print(1)\n```\nDone.",
        ] {
            assert_eq!(reply(source), None);
        }
    }
}
