//! A progress bar on standard error: only on a terminal, and only once the work has proved slow.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);

/// Clears itself away when dropped.
pub(super) struct Progress(Option<ProgressBar>);

impl Progress {
    pub(super) fn none() -> Self {
        Self(None)
    }

    pub(super) fn bytes(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "[{bar:30}] {bytes} / {total_bytes}  {bytes_per_sec}",
            None => "{bytes}  {bytes_per_sec}",
        };
        Self::new(total, template)
    }

    pub(super) fn cases() -> Self {
        Self::new(None, "[{bar:20}] {pos}/{len}  {wide_msg}")
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template(template).expect("the templates are fixed");
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
                .with_style(style.progress_chars("=> "))
                .with_finish(ProgressFinish::AndClear)
        }))
    }

    pub(super) fn advance(&self, amount: u64) {
        if let Some(bar) = &self.0 {
            if bar.is_hidden() && bar.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(amount);
        }
    }

    /// Says at once what is going on, and how far it has come.
    pub(super) fn report(&self, done: u64, total: u64, message: impl FnOnce() -> String) {
        if let Some(bar) = &self.0 {
            bar.set_length(total);
            bar.set_position(done);
            if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(PATIENCE);
            }
            bar.set_message(message());
        }
    }
}
