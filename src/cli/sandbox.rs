//! Which programs are contained.

use clap::Args;

use super::halt::Halt;
use crate::report::Containment;
use crate::run::{self, Recipe};

#[derive(Args)]
#[command(next_help_heading = "Running")]
pub(super) struct Sandbox {
    /// Contain executables as well as sources, and stop if this system cannot
    #[arg(long, conflicts_with = "no_sandbox")]
    sandbox: bool,
    /// Run every program with your own rights
    #[arg(long)]
    no_sandbox: bool,
}

impl Sandbox {
    pub(super) fn choice(&self) -> run::Sandbox {
        match (self.sandbox, self.no_sandbox) {
            (true, _) => run::Sandbox::Always,
            (_, true) => run::Sandbox::Never,
            _ => run::Sandbox::Usual,
        }
    }

    /// Fails if the user insists on what this system cannot do.
    pub(super) fn require(&self) -> Result<(), Halt> {
        match self.sandbox && !run::can_contain() {
            true => Err(run::Error::CannotContain.text().into()),
            false => Ok(()),
        }
    }

    /// What the report on `solution` is to say, in a run that may have `other_peoples` code.
    pub(super) fn outcome(&self, solution: &Recipe, other_peoples: bool) -> Containment {
        match solution.contained {
            true => Containment::Held,
            false if other_peoples && !self.no_sandbox && !run::can_contain() => {
                Containment::Unavailable
            }
            false => Containment::Off,
        }
    }

    pub(super) fn retry_option(&self) -> Option<String> {
        self.sandbox
            .then_some("--sandbox")
            .or(self.no_sandbox.then_some("--no-sandbox"))
            .map(String::from)
    }
}
