//! The options that say when an output is right.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::retry::{Lost, option_words, path_word};
use crate::judges::OnlineJudge;
use crate::problems::Overrides;

#[derive(Args)]
#[command(next_help_heading = "Comparing")]
pub(super) struct Comparing {
    /// Compare outputs, build sources and allow extra time as this judge does
    #[arg(long, value_name = "NAME", value_parser = judge_parser(), ignore_case = true)]
    pub judge: Option<OnlineJudge>,
    /// Judges an output, if several are right; gets the input, the output and the answer as files
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub checker: Option<PathBuf>,
    /// Absolute or relative, for numbers with a point or an exponent
    #[arg(long, value_name = "E", value_parser = tolerance, conflicts_with = "checker")]
    tolerance: Option<f64>,
    /// Let YES equal yes
    #[arg(long, conflicts_with = "checker")]
    ignore_case: bool,
    /// Let the output's lines, or the items of a returned list, come in any order
    #[arg(long, conflicts_with = "checker")]
    any_order: bool,
}

fn judge_parser() -> impl TypedValueParser<Value = OnlineJudge> {
    PossibleValuesParser::new(OnlineJudge::ALL.map(|judge| judge.name))
        .try_map(|name| OnlineJudge::named(&name).ok_or("unknown"))
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance =
        text.parse().ok().filter(|tolerance: &f64| tolerance.is_finite() && *tolerance >= 0.0);
    tolerance.ok_or("expected a number that is not negative, such as 1e-9")
}

impl Comparing {
    pub(super) fn overrides(&self) -> Overrides {
        let &Self { judge, tolerance, ignore_case, any_order, .. } = self;
        Overrides { judge, checker: self.checker.clone(), tolerance, ignore_case, any_order }
    }

    /// `as_text`: the failure rests on how all the answers write their decimals, which one input
    /// alone does not show.
    pub(super) fn retry_options(&self, as_text: bool, lost: &Lost) -> Vec<String> {
        let judge = self.judge.or(lost.judge).or(as_text.then_some(OnlineJudge::BAEKJOON));
        let tolerance = self.tolerance.or(lost.tolerance).filter(|_| self.checker.is_none());
        let mut words = option_words([
            ("judge", judge.map(|judge| judge.name.into())),
            ("checker", self.checker.as_deref().map(path_word)),
            ("tolerance", tolerance.map(|tolerance| format!("{tolerance:e}"))),
        ]);
        words.extend(self.ignore_case.then(|| "--ignore-case".into()));
        words.extend((self.any_order || lost.has_any_order).then(|| "--any-order".into()));
        words
    }
}
