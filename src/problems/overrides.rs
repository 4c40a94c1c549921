//! What the user says of when an output is right. It stands before what the problem says.

use std::path::PathBuf;

use super::description::Description;
use crate::judges::{OnlineJudge, Order};
use crate::parts::checker::Convention;

#[derive(Default)]
pub(crate) struct Overrides {
    pub judge: Option<OnlineJudge>,
    pub checker: Option<PathBuf>,
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
    pub any_order: bool,
}

impl Overrides {
    /// Whether they can stand in for a checker that a folder lacks.
    pub(crate) fn allow_other_answers(&self) -> bool {
        self.checker.is_some() || self.tolerance.is_some() || self.any_order
    }

    pub(crate) fn apply_to(self, Description { files, rules, settings, .. }: &mut Description) {
        files.checker = self.checker.map(|it| Convention::Testlib.of(it)).or(files.checker.take());
        let judge = self.judge.unwrap_or(settings.judge);
        let own = rules.standards.take().filter(|_| judge == settings.judge);
        let own = own.unwrap_or(vec![judge.standard]);
        rules.standards =
            Some(own.iter().map(|it| it.overridden(None, self.ignore_case)).collect());
        rules.order = if self.any_order { Order::Any } else { rules.order };
        rules.tolerance = self.tolerance.or(rules.tolerance);
        settings.judge = judge;
    }
}
