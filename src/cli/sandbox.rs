//! Which programs are contained.

use clap::Args;

use super::halt::Halt;
use crate::report::Containment;
use crate::run::{self, Recipe};

#[derive(Args)]
#[command(next_help_heading = "Running")]
pub(super) struct Sandbox {
    /// Keep every source from your files and the network, as a folder's are by default
    #[arg(long, conflicts_with = "no_sandbox")]
    sandbox: bool,
    /// Run every program with your own rights
    #[arg(long)]
    no_sandbox: bool,
}

impl Sandbox {
    /// Whether to contain a program. One `from_a_folder` is likely to be someone else's.
    pub(super) fn holds(&self, from_a_folder: bool) -> bool {
        self.wants(from_a_folder) && run::can_contain()
    }

    /// Fails if the user insists on what this system cannot do.
    pub(super) fn require(&self) -> Result<(), Halt> {
        match self.sandbox && !run::can_contain() {
            true => Err(run::Error::CannotContain.text().into()),
            false => Ok(()),
        }
    }

    /// What the report on `solution` is to say, in a run in which `any_from_a_folder` may be.
    pub(super) fn outcome(&self, solution: &Recipe, any_from_a_folder: bool) -> Containment {
        match solution.contained {
            true => Containment::Held,
            false if self.wants(any_from_a_folder) && !run::can_contain() => {
                Containment::Unavailable
            }
            false => Containment::Off,
        }
    }

    /// What makes a second try of `solution`, named alone, run as this one did.
    pub(super) fn retry_option(&self, solution: &Recipe) -> Option<String> {
        let insists = solution.contained.then_some("--sandbox");
        insists.or(self.no_sandbox.then_some("--no-sandbox")).map(String::from)
    }

    fn wants(&self, from_a_folder: bool) -> bool {
        self.sandbox || (from_a_folder && !self.no_sandbox)
    }
}
