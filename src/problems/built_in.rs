//! What the commands need to know of a built-in problem.

use std::io::Read;

use serde_json::Value;

use super::facts::Facts;
use crate::Lang;
use crate::error::Result;
use crate::input::Scanner;
use crate::judge::Subject;
use crate::render::{Document, Scene};

pub(crate) trait BuiltIn: Subject {
    fn facts(&self) -> &'static Facts;

    fn solve(&self, input: &mut dyn Read) -> Result<String>;

    /// Reads an input within the contest's limits, and writes it as a judge would.
    fn contest_input(&self, scanner: Scanner) -> Result<String>;

    fn explain(&self, input: &mut dyn Read) -> Result<Box<dyn Explanation>>;
}

/// How one input's answer comes about.
pub(crate) trait Explanation {
    fn answer(&self) -> String;

    /// Every step, for JSON.
    fn steps(&self) -> Box<dyn Iterator<Item = Value> + '_>;

    fn document(&self) -> Document;

    fn scene(&self, lang: Lang) -> Scene;
}
