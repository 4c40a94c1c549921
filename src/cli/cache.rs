//! `whywa cache`.

use clap::Subcommand;

use super::console::Console;
use super::halt::Halt;
use super::words;
use crate::disk::unwritable;
use crate::run::{MEGABYTE, cache};

#[derive(Subcommand)]
pub(super) enum Action {
    /// Remove every build that is kept
    #[command(after_help = "Example:\n  whywa cache clear")]
    Clear,
}

impl Action {
    pub(super) fn run(&self, console: &Console) -> Result<(), Halt> {
        let Self::Clear = self;
        let clear = |folder: std::path::PathBuf| {
            cache::clear(&folder).map_err(|error| unwritable(&folder, &error))
        };
        let bytes = cache::folder().map_or(Ok(0), clear)?;
        console.remark(&words::cache_cleared(bytes.div_ceil(MEGABYTE)));
        Ok(())
    }
}
