//! The forms of queries that a page shows, such as `1 i v` or `push X`.

use crate::prose::base;
use crate::statement::sentences::Sentence;

const MOST_FORMS: usize = 24;

/// Each is a first word, and the names that follow it.
#[derive(Default)]
pub(super) struct Forms(Vec<(String, Vec<String>)>);

impl Forms {
    pub(super) fn new(sentences: &[Sentence]) -> Self {
        let mut forms: Vec<(String, Vec<String>)> = Vec::new();
        for sentence in sentences {
            let text = sentence
                .text
                .trim_start_matches(['-', '*', ' '])
                .trim_end_matches(['.', ';', ','])
                .replace("' '", " ");
            let quoted = text.split(['"', '\'']).skip(1).step_by(2).map(|inside| (inside, true));
            // In prose, a form begins with a sign or a digit.
            let starts = text
                .match_indices(' ')
                .map(|(at, _)| (&text[at + 1..], false))
                .filter(|(rest, _)| rest.starts_with(['!', '?', '1', '2', '3', '4', '0']));
            let unquoted = text.replace(['"', '\''], "");
            let head = unquoted
                .split_once(':')
                .or(unquoted.split_once(" - "))
                .map(|(head, _)| (head, true));
            let whole = (unquoted.as_str(), sentence.is_notation());
            for form in
                [head.unwrap_or(whole)].into_iter().chain(quoted).chain(starts).filter_map(form)
            {
                let is_new = forms
                    .iter()
                    .all(|(word, names)| *word != form.0 || names.len() != form.1.len());
                forms.extend((is_new && forms.len() < MOST_FORMS).then_some(form));
            }
        }
        Self(forms)
    }

    /// Whether there are several, and not only bare words.
    pub(super) fn are_several(&self) -> bool {
        self.0.len() > 1 && self.0.iter().any(|(_, names)| !names.is_empty())
    }

    pub(super) fn names(&self, word: &str, count: usize) -> Option<&[String]> {
        self.0
            .iter()
            .find(|(own, names)| own == word && names.len() == count)
            .map(|(_, names)| &names[..])
    }
}

/// `is_whole`: nothing but a form can stand there, so that it may have no names.
fn form((text, is_whole): (&str, bool)) -> Option<(String, Vec<String>)> {
    let is_name = |token: &&str| {
        let letters = base(token).trim_end_matches(|last: char| last.is_ascii_digit());
        token.is_ascii()
            && (1..=3).contains(&letters.len())
            && letters.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (letters.len() == 1 || is_whole)
    };
    let end = text.find(|next: char| !is_whole && (!next.is_ascii() || ",.(".contains(next)));
    let mut tokens = text[..end.unwrap_or(text.len())].split_whitespace();
    let word = tokens.next().filter(|word| word.is_ascii() && word.len() <= 12)?;
    let names = Vec::from_iter(tokens.clone().take_while(is_name).map(String::from));
    let is_form = if is_whole {
        tokens.count() == names.len()
    } else {
        !names.is_empty() && word.len() == 1 && !word.starts_with(char::is_alphabetic)
    };
    is_form.then(|| (word.to_owned(), names))
}
