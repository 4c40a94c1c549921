//! Statements. Their files are plain Markdown: a title, headings, paragraphs, lists and indented
//! figures, with `{name}` for each of the problem's limits.

use super::{Facts, words};
use crate::Lang;
use crate::render::{Document, grouped};
use crate::run::Limits;
use crate::text::Text;

impl Facts {
    pub(crate) fn title(&self) -> Text {
        Text::build(|lang| self.title_and_body(lang).0.trim_start_matches("# ").to_owned())
    }

    /// The statement without its title or samples.
    pub(crate) fn statement(&self, lang: Lang) -> Document {
        let body = self
            .limits
            .iter()
            .fold(self.title_and_body(lang).1.to_owned(), |body, (name, limit)| {
                body.replace(&format!("{{{name}}}"), &grouped(*limit))
            });
        let mut document = Document::default();
        for block in body.trim_end().split("\n\n") {
            if let Some(heading) = block.strip_prefix("## ") {
                document.heading(heading);
            } else if block.starts_with("- ") {
                document.list(block.lines().map(|item| Text::of(item.trim_start_matches("- "))));
            } else if block.starts_with("    ") {
                document.listing(textwrap::dedent(block));
            } else {
                document.paragraph(block.replace('\n', " "));
            }
        }
        document
    }

    /// The whole problem, as a judge's site would show it.
    pub(crate) fn sheet(&self, limits: Limits, lang: Lang) -> Document {
        let mut sheet = Document::default();
        sheet.heading(self.title());
        sheet.list([
            words::original(self.number, self.url()),
            words::limits(limits.time.as_secs_f64(), limits.megabytes()),
        ]);
        sheet.append(self.statement(lang));
        for (number, (input, answer)) in (1..).zip(self.samples()) {
            sheet.heading(words::sample_input(number)).listing(input);
            sheet.heading(words::sample_output(number)).listing(answer);
        }
        sheet
    }

    fn title_and_body(&self, lang: Lang) -> (&'static str, &'static str) {
        self.file(&format!("statement.{}.md", lang.code())).split_once("\n\n").unwrap_or_default()
    }
}
