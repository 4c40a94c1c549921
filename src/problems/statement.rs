//! A problem's page as a loader: it gives whatever else the description lacks.

use std::io::Read;
use std::time::Duration;

use super::words;
use crate::builtin::words::{sample_input, sample_output};
use crate::engine::{Error, Fault, Part, Result, Sample, SampleOrigin};
use crate::parts::tidy;
use crate::render::Document;
use crate::run::{Limits, MEGABYTE};
use crate::statement::Page;
use crate::text::Text;

pub(crate) struct Statement {
    pub name: String,
    pub page: Page,
    /// Inputs that lie beside it.
    pub beside: Vec<String>,
}

impl Statement {
    pub(crate) fn read(name: &str, source: impl Read) -> std::result::Result<Self, Text> {
        let page = Page::read(&tidy::read_page(source)?);
        Ok(Self { name: name.into(), page, beside: Vec::new() })
    }

    /// Fails if no solution to it can be judged.
    pub(crate) fn require_batch(&self) -> Result<()> {
        let fault = |words: &String| self.fault(Fault::Interactive(words.clone()));
        self.page.interaction.as_ref().map(fault).map_or(Ok(()), Err)
    }

    pub(crate) fn unusable(&self) -> Error {
        self.fault(Fault::Unusable(words::nothing_read()))
    }

    fn fault(&self, fault: Fault) -> Error {
        Part::Statement.fault(&self.name, fault)
    }

    /// Its own, where it states one that can be meant.
    pub(super) fn limits(&self, usual: Limits) -> Option<Limits> {
        let seconds = self.page.seconds.filter(|it| (0.001..=3600.0).contains(it));
        let megabytes = self.page.megabytes.filter(|it| (1..=1 << 20).contains(it));
        (seconds.is_some() || megabytes.is_some()).then(|| Limits {
            time: seconds.map_or(usual.time, Duration::from_secs_f64),
            memory: megabytes.map_or(usual.memory, |it| it * MEGABYTE),
        })
    }

    pub(super) fn samples(&self) -> impl Iterator<Item = Sample> {
        (1..).zip(&self.page.samples).map(|(number, sample): (u32, _)| Sample {
            name: format!("{} #{number}", self.name),
            input: sample.input.clone(),
            answer: sample.answer.clone(),
            origin: SampleOrigin::Statement,
        })
    }

    /// What every report says of it.
    pub(crate) fn remarks(&self) -> Vec<Text> {
        self.page.raised.iter().map(|(number, power)| words::raised(number, power)).collect()
    }

    /// Those that it has, each with its heading.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (Text, &Vec<String>)> {
        let Page { story, input, constraints, output, notes, .. } = &self.page;
        let sections = [
            (words::story(), story),
            (words::input(), input),
            (words::constraints(), constraints),
            (words::output(), output),
            (words::notes(), notes),
        ];
        sections.into_iter().filter(|(_, lines)| lines.iter().any(|it| !it.trim().is_empty()))
    }

    /// Each input and each answer, with its heading.
    pub(crate) fn examples(&self) -> impl Iterator<Item = (Text, &String)> {
        (1..).zip(&self.page.samples).flat_map(|(number, sample): (u32, _)| {
            let answer = sample.answer.as_ref().map(|answer| (sample_output(number), answer));
            [(sample_input(number), &sample.input)].into_iter().chain(answer)
        })
    }

    pub(super) fn add_to(&self, sheet: &mut Document) {
        for (heading, lines) in self.sections() {
            sheet.heading(heading);
            lines.iter().for_each(|line| _ = sheet.paragraph(line));
        }
        self.examples().for_each(|(heading, text)| _ = sheet.heading(heading).listing(text));
    }
}
