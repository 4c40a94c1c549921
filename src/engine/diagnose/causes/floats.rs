//! `float-precision`.

use super::integers::{reformatted, renamed};
use super::{Cause, Evidence, Investigation};
use crate::engine::code::{Code, Edit};
use crate::engine::error::Result;
use crate::run::SourceLanguage;

const EXACT_PYTHON: &str = include_str!("../../helpers/exact_arithmetic.py");
const MATH_FUNCTIONS: [&str; 9] =
    ["sqrt", "cbrt", "pow", "floor", "ceil", "round", "fabs", "log", "log10"];

impl Investigation<'_> {
    pub(super) fn float_precision(&self) -> Result<Option<Cause>> {
        let Some(code) = self.code.as_ref().filter(|_| !self.is_outside_an_array()) else {
            return Ok(None);
        };
        let (edits, prelude) = match code.language() {
            SourceLanguage::Python => (exact_in_python(code), Some(EXACT_PYTHON)),
            SourceLanguage::C | SourceLanguage::Cpp
                if code.has(&["float", "double"]) || code.has(&MATH_FUNCTIONS) =>
            {
                (long_doubles(code), None)
            }
            SourceLanguage::Java => {
                (renamed(code, &[("float", "double"), ("nextFloat", "nextDouble")]), None)
            }
            SourceLanguage::Rust => (renamed(code, &[("f32", "f64")]), None),
            _ => return Ok(None),
        };
        if edits.is_empty()
            || !self
                .cures(self.changed(&edits, |recipe| recipe.python_prelude = prelude)?.as_ref())?
        {
            return Ok(None);
        }
        let mut lines = Vec::from_iter(edits.iter().map(|edit| code.line_number(edit)));
        lines.dedup();
        Ok(Some(
            Evidence::FinerArithmeticPasses.at(lines.first().copied().filter(|_| lines.len() == 1)),
        ))
    }
}

/// Fractions in place of floats. Unlike `//` for `/`, that changes nothing but the rounding.
fn exact_in_python(code: &Code) -> Vec<Edit> {
    code.edits(|at, token| match token.text {
        "/" => Some(token.becomes("* whywa_exact(1) /")),
        "/=" => Some(token.becomes("/= whywa_exact(1) *")),
        "float" if !code.near(at, 2).contains("inf") && code.near(at, -1) != ":" => {
            Some(token.becomes("whywa_exact"))
        }
        // The prelude replaces it; the edit only marks its line.
        "sqrt" if code.near(at, 1) == "(" => Some(token.becomes(token.text)),
        "pow" if code.near(at, -2) == "math" => Some(token.becomes(token.text)),
        text => token
            .is_decimal()
            .then(|| token.becomes(format!("whywa_exact('{}')", text.replace('_', "")))),
    })
}

fn long_doubles(code: &Code) -> Vec<Edit> {
    code.edits(|at, token| match token.text {
        "float" | "double" if code.near(at, 1) == "(" => Some(token.becomes("(long double)")),
        "float" | "double" if code.near(at, -1) != "long" => Some(token.becomes("long double")),
        name if MATH_FUNCTIONS.contains(&name)
            && code.near(at, 1) == "("
            && code.near(at, -1) != "::" =>
        {
            Some(token.becomes(format!("{name}l")))
        }
        text if token.is_decimal() => {
            Some(token.becomes(format!("{}L", text.trim_end_matches(['f', 'F', 'l', 'L']))))
        }
        _ => reformatted(token, |conversion| matches!(conversion, "f" | "lf").then_some("Lf")),
    })
}
