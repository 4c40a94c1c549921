//! `overflow-32`, `overflow-64` and `infinity-too-small`.

use super::infinity::larger_constants;
use super::{Cause, Evidence, Investigation};
use crate::engine::code::{Code, Edit, Token};
use crate::engine::diagnose::AlarmKind;
use crate::engine::error::Result;
use crate::run::{Program, SourceLanguage};

impl Investigation<'_> {
    pub(super) fn integer_range(&self) -> Result<Option<Cause>> {
        let Some(code) = self.code.as_ref().filter(|_| !self.is_outside_an_array()) else {
            return Ok(None);
        };
        let (edits, widened) = self.widened(code)?;
        let alarm = self.overflow_alarm();
        if self.cures(widened.as_ref())? {
            return Ok(Some(
                Evidence::WiderIntegersPass { bits: 32 }.at(alarm.and_then(|(_, line)| line)),
            ));
        }
        if code.language() == SourceLanguage::Rust
            && self.edits_cure(&renamed(code, &[("i64", "i128"), ("u64", "u128")]))?
        {
            return Ok(Some(Evidence::WiderIntegersPass { bits: 64 }.at(None)));
        }
        let base = if widened.is_some() { edits } else { Vec::new() };
        if let Some(edit) = self.first_cure(&base, &larger_constants(code), code)? {
            let constant = code.source.text[edit.0.clone()].into();
            return Ok(Some(
                Evidence::LargerConstantPasses { constant }.at(code.line_number(edit)),
            ));
        }
        // An overflow may be harmless, as in a hash. One that matters changes the result.
        let matters = |bits| match widened.as_ref().filter(|_| bits == 32) {
            Some(widened) => {
                Ok(!self.judge.of(widened).repeat(self.failure)?.ends_like(self.failure))
            }
            None => self.passes_without_alarm(),
        };
        Ok(match alarm {
            Some((bits, line)) if matters(bits)? => {
                Some(Evidence::SanitizerSeesOverflow { bits }.at(line))
            }
            _ => None,
        })
    }

    /// On Windows a `long` has 32 bits, so a solution can fail here that is right on the judge.
    pub(in crate::engine::diagnose) fn is_only_a_short_long(&self) -> Result<bool> {
        let is_short = size_of::<std::ffi::c_long>() < 8;
        let Some(code) = self.code.as_ref().filter(|code| is_short && code.is_c_like()) else {
            return Ok(false);
        };
        let edits = longs_as_on_the_judge(code);
        if edits.is_empty() {
            return Ok(false);
        }
        // It puts the verdict itself in doubt, so it is tried even when time has run out.
        self.cures(self.judge.variant(|recipe| recipe.text = Some(code.edited(&edits)))?.as_ref())
    }

    /// A loop whose counter wraps around never ends.
    pub(super) fn endless_by_overflow(&self) -> Result<Option<Cause>> {
        let (Some(code), Some((32, line))) = (&self.code, self.overflow_alarm()) else {
            return Ok(None);
        };
        let cured = self.cures(self.widened(code)?.1.as_ref())?;
        Ok(cured.then(|| Evidence::WiderIntegersPass { bits: 32 }.at(line)))
    }

    /// The width of the type that the sanitizer saw overflow, and the line.
    pub(in crate::engine::diagnose) fn overflow_alarm(&self) -> Option<(u32, Option<usize>)> {
        let alarm = self.alarm.as_ref().filter(|alarm| alarm.kind == AlarmKind::IntegerOverflow)?;
        let bits = match alarm.message.split('\'').nth(1)? {
            "int" => 32,
            name if name.contains("long") || name.contains("64") || name == "ll" => 64,
            _ => return None,
        };
        Some((bits, alarm.line.as_ref().map(|(number, _)| *number)))
    }

    /// Whether the inputs that pass, of which there must be some, are free of any alarm.
    fn passes_without_alarm(&self) -> Result<bool> {
        for trial in self.passing().take(10) {
            if self.sanitized.alarm_on(&trial.input, self.judge)?.is_some() {
                return Ok(false);
            }
        }
        Ok(self.passing().next().is_some())
    }

    /// The solution with 64 bits wherever it had 32, and the edits that make it so.
    fn widened(&self, code: &Code) -> Result<(Vec<Edit>, Option<Program>)> {
        let edits = match code.language() {
            SourceLanguage::C | SourceLanguage::Cpp => wider_in_c(code),
            SourceLanguage::Java => wider_in_java(code),
            SourceLanguage::Rust => renamed(code, &[("i32", "i64"), ("u32", "u64")]),
            _ => Vec::new(),
        };
        let program = if edits.is_empty() { None } else { self.changed(&edits, |_| {})? };
        Ok((edits, program))
    }
}

pub(super) fn renamed(code: &Code, names: &[(&str, &str)]) -> Vec<Edit> {
    code.edits(|_, token| {
        names.iter().find(|(old, _)| *old == token.text).map(|(_, new)| token.becomes(*new))
    })
}

/// Rewrites the conversions in a format of `scanf` or `printf`. `convert` gets the length letters
/// and the type letter.
pub(super) fn reformatted(
    token: &Token,
    convert: impl Fn(&str) -> Option<&'static str>,
) -> Option<Edit> {
    let mut parts = token.text.split('%');
    let mut text = parts.next().filter(|_| token.text.starts_with('"'))?.to_owned();
    for part in parts {
        let start = part.find(|next: char| !"0123456789.-+".contains(next)).unwrap_or(part.len());
        let end = part[start..].find(|next| next != 'l').map_or(start, |at| start + at + 1);
        match part.get(start..end).and_then(&convert) {
            Some(new) => text.extend(["%", &part[..start], new, &part[end..]]),
            None => text.extend(["%", part]),
        }
    }
    (text != token.text).then(|| token.becomes(text))
}

fn longs_as_on_the_judge(code: &Code) -> Vec<Edit> {
    code.edits(|at, token| match [code.near(at, -1), token.text, code.near(at, 1)] {
        ["long", "long", _] | [_, "long", "long" | "double"] => None,
        [_, "long", _] => Some(token.becomes("long long")),
        _ => reformatted(token, |conversion| match conversion {
            "ld" => Some("lld"),
            "lu" => Some("llu"),
            _ => None,
        }),
    })
}

fn wider_in_c(code: &Code) -> Vec<Edit> {
    let is_size_word = |word| ["long", "short", "char"].contains(&word);
    code.edits(|at, token| {
        let (before, after) = (code.near(at, -1), code.near(at, 1));
        match token.text {
            "int"
                if is_size_word(before)
                    || before == "define"
                    || ["main", "argc"].contains(&after) =>
            {
                None
            }
            "int" if [code.near(at, -2), code.near(at, -3)].contains(&"operator") => None,
            "int" | "int32_t" if after == "(" => Some(token.becomes("(long long)")),
            "int" | "int32_t" if after != "main" => Some(token.becomes("long long")),
            "uint32_t" => Some(token.becomes("uint64_t")),
            "unsigned" if after != "int" && !is_size_word(after) => {
                Some(token.becomes("unsigned long long"))
            }
            "stoi" => Some(token.becomes("stoll")),
            // `max(0, x)` and `accumulate(…, 0)` take their types from the literal.
            digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(token.becomes(format!("{digits}LL")))
            }
            _ => reformatted(token, |conversion| match conversion {
                "d" | "i" => Some("lld"),
                "u" => Some("llu"),
                _ => None,
            }),
        }
    })
}

/// Java takes no `long` as an index, so each value that serves as one is cast back.
fn wider_in_java(code: &Code) -> Vec<Edit> {
    const TAKE_AN_INT: [&str; 5] = ["charAt", "get", "substring", "repeat", "set"];
    let mut edits = code.edits(|at, token| match token.text {
        // A loop's counter stays as it is.
        "int" if code.near(at, -2) == "for" && code.near(at, 2) == "=" => None,
        "int" if code.near(at, 1) == "compare" || code.near(at, 1) == "compareTo" => None,
        "int" => Some(token.becomes("long")),
        "nextInt" if code.near(at, -1) == "." && code.has(&["Scanner"]) => {
            Some(token.becomes("nextLong"))
        }
        "Integer" if code.near(at, 2) == "parseInt" => {
            code.wrap(at..at + 3, |_| "Long.parseLong".into())
        }
        "1" if code.near(at, 1) == "<<" => Some(token.becomes("1L")),
        _ => None,
    });
    for (at, token) in code.tokens.iter().enumerate() {
        let opens_an_index =
            token.text == "[" || (token.text == "(" && TAKE_AN_INT.contains(&code.near(at, -1)));
        let starts_a_counter =
            token.text == "=" && code.near(at, -2) == "int" && code.near(at, -4) == "for";
        let end = code.expression_end(at + 1, |next| [",", ";"].contains(&next.text));
        if let Some(next) =
            code.tokens.get(end).filter(|_| (opens_an_index || starts_a_counter) && end > at + 1)
        {
            edits.insert(0, Edit(token.end()..token.end(), "(int) (".into()));
            edits.insert(0, Edit(next.start..next.start, ")".into()));
        }
    }
    edits
}
