//! Text as PowerShell reads it, for the commands that are suggested on Windows.

use crate::render::printable;

/// PowerShell takes each of these for a single quote.
const QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

/// One argument of a program.
pub(super) fn quoted(word: &str) -> String {
    // It would split `-std=c99.x` at the point.
    let marks = if word.starts_with('-') { "_-=" } else { r"_-./\" };
    let is_plain = word.chars().all(|next| next.is_alphanumeric() || marks.contains(next));
    if is_plain && !word.is_empty() { word.into() } else { string(word) }
}

/// What to pipe into a program, which then gets each string as a line.
pub(super) fn lines(text: &str) -> String {
    Vec::from_iter(text.trim_end_matches('\n').split('\n').map(string)).join(",")
}

fn string(text: &str) -> String {
    let escape = |character: char| {
        let plain = character.to_string();
        if QUOTES.contains(&character) {
            plain.repeat(2)
        } else if printable(&plain) == plain {
            plain
        } else {
            plain.encode_utf16().map(|unit| format!("'+[char]{unit}+'")).collect()
        }
    };
    let literal = format!("'{}'", String::from_iter(text.chars().map(escape)));
    if printable(text) == text { literal } else { format!("({literal})") }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    fn printed_by(script: &str) -> String {
        let mut shell = Command::new("pwsh");
        shell.args(["-NoProfile", "-Command", script]).env("POWERSHELL_UPDATECHECK", "Off");
        shell.env("POWERSHELL_TELEMETRY_OPTOUT", "1");
        shell.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
        String::from_utf8(shell.output().unwrap().stdout).unwrap()
    }

    #[test]
    #[ignore = "needs PowerShell"]
    fn a_program_gets_the_very_words_and_lines() {
        let words = [
            r"우리 반\a.c",
            r"C:\a.c",
            r".\a.c",
            "it's ‘so’",
            "$HOME `n $(exit)",
            "a,b;c",
            "@x",
            "1e3",
            "-",
            "--",
            "--flags=-DA.b",
            "-O2.x",
            "n 1..9\na[n]\t\u{1b}'",
            "\"",
            "",
        ];
        let arguments = words.map(quoted).join(" ");
        assert_eq!(printed_by(&format!("printf '%s|' {arguments}")), words.join("|") + "|");
        for input in ["2 1\nD\n", "007\n", "\n", "'$x' `\n\n\u{7}\n"] {
            assert_eq!(printed_by(&format!("{} | /bin/cat", lines(input))), input);
        }
    }
}
