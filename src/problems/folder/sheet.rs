//! What a folder says of its problem, as a document.

use super::{Folder, FolderError, read_text};
use crate::Lang;
use crate::builtin::words::{limits, sample_input, sample_output};
use crate::problems::words;
use crate::render::Document;
use crate::text::Text;

/// A plain folder does not tell its samples from its other tests, which may be many and long.
const MOST_SAMPLES: usize = 10;
const LONGEST_SAMPLE: usize = 4000;

impl Folder {
    pub(crate) fn sheet(&self, lang: Lang) -> Result<Document, FolderError> {
        if let Some(problem) = self.description.built_in {
            return Ok(problem.facts().sheet(problem.limits(), lang));
        }
        let mut sheet = Document::default();
        sheet.heading(self.about.title.clone().unwrap_or_else(|| Text::of(self.path.display())));
        let limits = self.description.rules.limits.map(|limits| {
            match self.description.rules.time_multiplier {
                Some(_) => words::memory_limit_alone(limits.megabytes()),
                None => self::limits(limits.time.as_secs_f64(), limits.megabytes()),
            }
        });
        sheet.list(self.about.link.iter().map(Text::of).chain(limits));
        if let Some(file) = &self.about.statement {
            match file.extension().is_some_and(|extension| extension == "pdf") {
                true => sheet.paragraph(words::statement_is_in(file.display())),
                false => sheet.listing(read_text(file)?.trim_ascii_end()),
            };
        }
        if let Some(statement) = &self.description.statement {
            statement.add_to(&mut sheet);
        }
        if let Some(format) = &self.description.format {
            sheet.heading(words::input_format()).listing(format.text.trim_ascii_end());
        } else if let Some(draft) = self.description.stand_in() {
            sheet.heading(words::input_format()).listing(draft.annotated());
        }
        let mut number = 0;
        for file in self.data.iter().filter(|file| file.is_shown()).take(MOST_SAMPLES) {
            let sample = file.read()?;
            let answer = sample.answer.unwrap_or_default();
            if sample.input.len() + answer.len() <= LONGEST_SAMPLE {
                number += 1;
                sheet.heading(sample_input(number)).listing(sample.input);
                sheet.heading(sample_output(number)).listing(answer);
            }
        }
        Ok(sheet)
    }
}
