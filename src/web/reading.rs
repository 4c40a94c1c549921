//! What whywa makes of a problem's files, for the student to look over before a run.

use std::path::Path;
use std::sync::Arc;

use super::job::{Latest, turn};
use super::preferences::Choices;
use super::words;
use crate::engine::{Error, Fault, Part, Problem};
use crate::problems::folder::Folder;
use crate::problems::{Description, Draft, Files, prompt};
use crate::render::page::blocks;
use crate::report;
use crate::run::{Cancel, Limits};
use crate::service::{self, Inspection};
use crate::text::Text;

#[derive(Default)]
pub(super) struct Reader {
    /// The state of the files that it reads.
    pub stamp: u64,
    /// That of the reader before, until this one has any.
    pub reading: Latest<Reading>,
    cancel: Cancel,
}

#[derive(Clone, Default)]
pub(super) struct Reading {
    pub title: Text,
    /// As HTML.
    pub sheet: Text,
    pub limits: Option<Limits>,
    pub judge: &'static str,
    /// Whether the student would gain by adding each, or has done so.
    pub lacks_a_statement: bool,
    pub takes_a_format: bool,
    pub takes_a_reference: bool,
    pub needs_a_checker: bool,
    pub prompt: Text,
    pub unread: Vec<String>,
    pub inspection: Option<Inspection>,
    pub reference: Reference,
    /// What cannot be used, and the lines that say why.
    pub fault: Option<(Option<Part>, Vec<Text>)>,
    /// In the format.
    pub faulty_line: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Reference {
    #[default]
    Missing,
    /// Something else must be mended first.
    Untried,
    BeingTried,
    Tried,
}

impl Reader {
    /// Stops this one, and starts the next.
    pub(super) fn succeed(&self, folder: &Path, stamp: u64, choices: &Choices) -> Arc<Self> {
        self.cancel.cancel();
        let next = Arc::new(Self { stamp, reading: self.reading.fork(), ..Self::default() });
        let (reader, folder, choices) = (next.clone(), folder.to_owned(), choices.clone());
        std::thread::spawn(move || {
            let mut reading = Reading { title: Text::of(folder.display()), ..Reading::default() };
            if let Err(why) = reader.read(&folder, &choices, &mut reading) {
                reading.fault = Some((None, vec![why]));
            }
            reader.reading.set(reading);
        });
        next
    }

    /// The inputs come first: they seldom need a program, and a broken reference must not hide them.
    fn read(&self, path: &Path, choices: &Choices, reading: &mut Reading) -> Result<(), Text> {
        let folder = || Folder::read(path).map_err(|error| error.text());
        let first = folder()?;
        reading.describe(&first);
        let mut makers = choices.applied_to(first)?;
        makers.gives_inputs().then_some(()).ok_or_else(words::no_inputs)?;
        let Files { generators, validators, reference, .. } = std::mem::take(&mut makers.files);
        makers.files = Files { generators, validators, ..Files::default() };
        if !makers.files.all().is_empty() {
            self.reading.set(reading.clone());
        }
        self.inspect(makers, reading);
        if reference.is_some() && reading.takes_a_reference && reading.fault.is_none() {
            self.reading.set(Reading { reference: Reference::BeingTried, ..reading.clone() });
            self.inspect(choices.applied_to(folder()?)?, reading);
            reading.reference = Reference::Tried;
        }
        Ok(())
    }

    fn inspect(&self, problem: Description, reading: &mut Reading) {
        let _turn = (!problem.files.all().is_empty()).then(|| turn(&self.cancel));
        match service::inspect(problem, self.cancel.clone()) {
            Ok(inspection) => reading.inspection = Some(inspection),
            Err(error) => {
                let fault = if let Error::Part(it) = &error { Some(it) } else { None };
                if let Some(Fault::Misread { line: Some((number, _)), .. }) =
                    fault.map(|it| &it.fault)
                {
                    reading.faulty_line = Some(*number);
                }
                reading.fault =
                    Some((fault.map(|it| it.part), report::explain_error(&error, None)));
            }
        }
    }
}

impl Reading {
    fn describe(&mut self, folder: &Folder) {
        let Description { files, statement, built_in, rules, format, .. } = &folder.description;
        let title = built_in.map(|it| it.facts().title()).or(folder.about.title.clone());
        self.title = title.unwrap_or(self.title.clone());
        let sheet = |lang| folder.sheet(lang).ok().map(|it| blocks(&it, lang).into_string());
        self.sheet = Text::build(|lang| sheet(lang).unwrap_or_default());
        self.limits = Some(rules.limits.unwrap_or(Problem::DEFAULT_LIMITS));
        self.judge = folder.description.settings.judge.name;

        let is_own = |file: &Path| file.parent() == Some(&folder.path);
        self.takes_a_format = match format {
            Some(format) => is_own(format.name.as_ref()),
            None => {
                built_in.is_none() && files.validators.is_empty() && files.generators.is_empty()
            }
        };
        self.takes_a_reference = built_in.is_none()
            && files.trusted.is_empty()
            && files.reference.as_deref().is_none_or(is_own);
        self.reference =
            files.reference.as_ref().map_or(Reference::Missing, |_| Reference::Untried);
        self.lacks_a_statement =
            statement.is_none() && (self.takes_a_format || self.takes_a_reference);
        let allows_several = statement.as_ref().is_some_and(|it| it.page.any_answer.is_some());
        self.needs_a_checker =
            (allows_several && !rules.has_one_answer) || folder.obstacle.is_some();
        if let Some(statement) = statement {
            self.prompt = prompt(statement).unwrap_or_default();
            // A format of the student's own may have left them out too.
            let draft = Draft::new(Some(statement), [], &[], None).filter(|_| self.takes_a_format);
            self.unread = draft.map(|draft| draft.unread().into()).unwrap_or_default();
        }
    }
}
