//! A line of progress on standard error: only on a terminal, and only once the work proves slow.
//!
//! It is written by hand because the usual crate links the maths library, and loading that adds a
//! tenth to the time of every `solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const REDRAW_TIME: Duration = Duration::from_millis(100);
const BAR_WIDTH: u128 = 20;
const ERASE_LINE: &str = "\r\x1b[K";

/// Clears itself away when dropped.
pub(super) struct Progress(Option<Mutex<Line>>);

struct Line {
    due: Instant,
    drawn: bool,
}

impl Progress {
    pub(super) fn hidden() -> Self {
        Self(None)
    }

    pub(super) fn after(patience: Duration) -> Self {
        let capable = io::stderr().is_terminal()
            && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        Self(capable.then(|| Mutex::new(Line { due: Instant::now() + patience, drawn: false })))
    }

    /// May be called as often as it suits; it draws ten times a second.
    pub(super) fn update(&self, done: u64, total: Option<u64>, label: impl FnOnce() -> String) {
        let Some(Ok(mut line)) = self.0.as_ref().map(Mutex::lock) else { return };
        if Instant::now() < line.due {
            return;
        }
        *line = Line { due: Instant::now() + REDRAW_TIME, drawn: true };
        let bar = total.map_or(String::new(), |total| {
            let filled = u128::from(done.min(total)) * BAR_WIDTH / u128::from(total.max(1));
            format!("[{:1$}] ", "=".repeat(filled as usize), BAR_WIDTH as usize)
        });
        draw(&fitted(bar + &label()));
    }

    /// Takes the line away, and lets the next update through, however soon it comes.
    pub(super) fn clear(&self) {
        if let Some(Ok(mut line)) = self.0.as_ref().map(Mutex::lock) {
            if line.drawn {
                draw("");
            }
            *line = Line { due: Instant::now(), drawn: false };
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

/// A line that wrapped could not be erased.
fn fitted(mut text: String) -> String {
    let columns = terminal_size::terminal_size_of(io::stderr()).map_or(80, |(width, _)| width.0);
    while textwrap::core::display_width(&text) >= columns.max(1).into() {
        text.pop();
    }
    text
}

fn draw(text: &str) {
    // Progress that cannot be shown is no reason to stop.
    let _ = anstream::AutoStream::always(io::stderr())
        .write_all(format!("{ERASE_LINE}{text}").as_bytes());
}
