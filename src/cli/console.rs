//! Standard output, standard error, the language, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Halt, words};
use crate::Lang;
use crate::render::terminal::{self, BAD};
use crate::render::{Document, printable};
use crate::text::Text;

pub(crate) enum Status {
    Done = 0,
    /// What was judged failed.
    Failed = 1,
    /// Wrong usage, unusable input, or something missing.
    Unusable = 2,
}

pub(crate) struct Console {
    pub lang: Lang,
    /// If the user named it, and the locale did not.
    pub chosen_lang: Option<Lang>,
    status: AtomicU8,
}

impl Console {
    pub(super) fn new(lang: Option<Lang>) -> Self {
        Self {
            lang: lang.unwrap_or_else(locale_language),
            chosen_lang: lang,
            status: AtomicU8::new(Status::Done as u8),
        }
    }

    /// The worst status counts. Set it before printing, so that a closed pipe cannot lose it.
    pub(crate) fn set_status(&self, status: Status) {
        self.status.fetch_max(status as u8, Relaxed);
    }

    pub(super) fn exit_code(&self) -> ExitCode {
        ExitCode::from(self.status.load(Relaxed))
    }

    pub(crate) fn stream(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Halt> {
        let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        Ok(write(&mut out).and_then(|()| out.flush())?)
    }

    pub(crate) fn print(&self, text: impl Display) -> Result<(), Halt> {
        self.stream(|out| write!(out, "{text}"))
    }

    pub(crate) fn print_line(&self, line: impl Display) -> Result<(), Halt> {
        self.print(format_args!("{line}\n"))
    }

    pub(crate) fn show(&self, document: &Document) -> Result<(), Halt> {
        self.show_after("", &[document])
    }

    /// With `gap` before the first, and an empty line before each other.
    pub(super) fn show_after(&self, mut gap: &str, documents: &[&Document]) -> Result<(), Halt> {
        let mut out = anstream::stdout().lock();
        let texts = documents.iter().map(|it| terminal::render(it, self.lang, text_width()));
        for text in texts.filter(|text| !text.is_empty()) {
            write!(out, "{}{text}", std::mem::replace(&mut gap, "\n"))?;
        }
        Ok(out.flush()?)
    }

    /// A word to the user that is no part of the result.
    pub(super) fn remark(&self, text: &Text) {
        // With standard error gone, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", printable(text.get(self.lang)));
    }

    pub(super) fn complain(&self, halt: &Halt) {
        let Halt::Complaint(fault) = halt else { return };
        self.set_status(Status::Unusable);
        let (label, text) = (words::error(), fault.text());
        let (label, text) = (label.get(self.lang), text.get(self.lang));
        let _ = writeln!(anstream::stderr(), "{BAD}{label}:{BAD:#} {text}");
    }
}

fn locale_language() -> Lang {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    #[cfg(not(unix))]
    let locale = locale.or_else(sys_locale::get_locale);
    let language = locale.as_deref().and_then(|locale| locale.split(['_', '-', '.']).next());
    language.and_then(Lang::with_code).unwrap_or(Lang::English)
}

/// Prose keeps two columns clear of the terminal's edge, and is never wider than for 80.
fn text_width() -> usize {
    let columns = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    columns.unwrap_or(80).clamp(20, 80) - 2
}
