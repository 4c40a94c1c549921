//! Commands for the user to paste. Whatever a name or an input holds, it stays text.

use super::powershell;
use crate::render::printable;

/// Stands for the input's file in a command's words.
pub(crate) const INPUT: &str = "\0input";

pub(super) fn with_file(words: &[String], path: &str) -> String {
    command(words, &not_an_option(path))
}

pub(super) fn with_input(words: &[String], input: &str) -> String {
    let source = match cfg!(windows) {
        true => powershell::lines(input),
        false => format!("printf '{}'", printf_format(input)),
    };
    format!("{source} | {}", command(words, "-"))
}

/// A path that our own options take as it is.
pub(crate) fn not_an_option(path: &str) -> String {
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

fn command(words: &[String], file: &str) -> String {
    let quoted = if cfg!(windows) { powershell::quoted } else { quoted };
    Vec::from_iter(words.iter().map(|word| quoted(if word == INPUT { file } else { word })))
        .join(" ")
}

fn quoted(word: &str) -> String {
    if !word.is_empty()
        && word.chars().all(|next| next.is_alphanumeric() || "._-/=+,".contains(next))
    {
        word.into()
    } else if printable(word) == word {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"$(printf '{}')\"", printf_format(word))
    }
}

/// Fit to stand between single quotes.
fn printf_format(text: &str) -> String {
    let escape = |(at, character): (usize, char)| {
        let plain = character.to_string();
        match character {
            '\n' => r"\n".into(),
            '%' | '\\' => plain.repeat(2),
            // A first dash would read as an option.
            _ if character == '\'' || (at, character) == (0, '-') || printable(&plain) != plain => {
                plain.bytes().map(|byte| format!("\\{byte:03o}")).collect()
            }
            _ => plain,
        }
    };
    text.char_indices().map(escape).collect()
}
