//! Telling the records of a watched run from what it printed. They are described in `syntax`.

use std::collections::HashMap;

use super::step::{Change, Step};
use super::value::Value;

/// A statement that has begun, and whose end is still to come.
struct Open {
    line: usize,
    /// Its place among the steps.
    step: usize,
    old: HashMap<String, Value>,
}

#[derive(Default)]
struct Reader {
    steps: Vec<Step>,
    open: Vec<Open>,
    /// For the statement that has just ended.
    old: HashMap<String, Value>,
    /// Whether the last step is the rest of a statement, after the steps of a function that it called.
    is_resumed: bool,
    /// The last step that changed each variable, and which of its changes that is.
    latest: HashMap<String, (usize, usize)>,
    output: String,
    /// How much of that belongs to a step already, or to none.
    placed: usize,
    wrong_at: Option<usize>,
}

/// Gives the steps, and the program's own output. `wrong_at` is an offset in that.
pub(super) fn read(stream: &str, wrong_at: Option<usize>) -> (Vec<Step>, String) {
    let mut reader = Reader { wrong_at, ..Reader::default() };
    let mut pieces = stream.split('\x1e');
    reader.output += pieces.next().unwrap_or_default();
    // A run that was stopped may end within a record.
    for (record, printed) in pieces.filter_map(|piece| piece.split_once('\x1f')) {
        reader.take(record);
        reader.output += printed;
    }
    reader.end_step();
    (reader.steps, reader.output)
}

impl Reader {
    fn take(&mut self, record: &str) -> Option<()> {
        let (sign, rest) = record.split_at_checked(1)?;
        let variable = || {
            let (name, value) = rest.split_once(' ')?;
            Some((name.to_owned(), Value::read(value)?))
        };
        match sign {
            "B" => {
                self.begin_step(rest.parse().ok()?);
                self.open.push(Open {
                    line: rest.parse().ok()?,
                    step: self.steps.len() - 1,
                    old: HashMap::new(),
                });
            }
            "S" => self.begin_step(rest.parse().ok()?),
            "A" => self.end_statement(rest.parse().ok()?)?,
            "<" => self.open.last_mut()?.old.extend(variable()),
            "=" => self.note(variable()?)?,
            _ => {
                self.place_output();
                self.steps.last_mut()?.is_before_a_gap = true;
            }
        }
        Some(())
    }

    fn begin_step(&mut self, line: usize) {
        self.end_step();
        self.steps.push(Step { line, ..Step::default() });
        self.old.clear();
    }

    fn end_step(&mut self) {
        self.place_output();
        let is_idle = |it: &mut Step| it.changes.is_empty() && it.printed.is_empty();
        if std::mem::take(&mut self.is_resumed)
            && let Some(idle) = self.steps.pop_if(is_idle)
            && let Some(last) = self.steps.last_mut()
        {
            last.is_before_a_gap |= idle.is_before_a_gap;
        }
    }

    /// An exception leaves statements open, which the end of an outer one closes.
    fn end_statement(&mut self, line: usize) -> Option<()> {
        let open = self.open.drain(self.open.iter().rposition(|it| it.line == line)?..).next()?;
        let has_a_gap = self.steps.last()?.is_before_a_gap;
        if open.step + 1 < self.steps.len() || has_a_gap {
            // What came out since the last record is this statement's, unless steps were left out.
            let pending =
                if has_a_gap { String::new() } else { self.output.split_off(self.placed) };
            self.begin_step(line);
            (self.is_resumed, self.output) = (true, std::mem::take(&mut self.output) + &pending);
        }
        self.place_output();
        self.old = open.old;
        Some(())
    }

    fn note(&mut self, (name, new): (String, Value)) -> Option<()> {
        let old = self.old.remove(&name);
        // The function that made the change has shown it.
        let shown = self.latest.get(&name).map(|&(step, at)| &self.steps[step].changes[at].new);
        if old.as_ref() != Some(&new)
            && !(self.is_resumed && old.is_some() && shown == Some(&new))
            && new != Value::UNKNOWN
        {
            let (step, changes) =
                (self.steps.len().checked_sub(1)?, &mut self.steps.last_mut()?.changes);
            self.latest.insert(name.clone(), (step, changes.len()));
            changes.push(Change { name, old, new });
        }
        Some(())
    }

    fn place_output(&mut self) {
        let range = std::mem::replace(&mut self.placed, self.output.len())..self.output.len();
        if let Some(step) = self.steps.last_mut().filter(|step| !step.is_before_a_gap) {
            step.prints_the_first_wrong_token |=
                self.wrong_at.is_some_and(|at| range.contains(&at));
            step.printed += &self.output[range];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `[` and `]` stand around a record.
    fn told(stream: &str, wrong_at: usize) -> String {
        let (steps, _) = read(&stream.replace('[', "\x1e").replace(']', "\x1f"), Some(wrong_at));
        let step = |it: &Step| {
            let names = String::from_iter(it.changes.iter().map(|change| change.name.as_str()));
            let marks = ["", "!"][usize::from(it.prints_the_first_wrong_token)].to_owned()
                + ["", "…"][usize::from(it.is_before_a_gap)];
            format!("{}{names}{}{marks}", it.line, it.printed)
        };
        Vec::from_iter(steps.iter().map(step)).join(" ")
    }

    #[test]
    fn a_statement_shows_only_what_it_changed() {
        assert_eq!(
            told(r#"[B1][<a "1"][<b "1"][A1][=a "1"][=b "2"][=c "0"][B2]X[A2][B3"#, 0),
            "1bc 2X!"
        );
    }

    #[test]
    fn what_is_printed_after_a_call_is_the_callers_and_the_callees_changes_are_not() {
        assert_eq!(
            told(r#"[B9][<g "0"]X[B2][<g "0"][A2][=g "1"][S3]Y[A9][=g "1"]"#, 1),
            "9X 2g 3 9Y!"
        );
        assert_eq!(told("[B9][B2]X[A2][A9]", 0), "9 2X!");
        assert_eq!(told("[B9][S3][A9][S10]", 0), "9 3 10");
    }

    #[test]
    fn what_is_printed_in_a_gap_belongs_to_no_step() {
        assert_eq!(told("[B1]X[A1][G1]Y[B2]Z[A2]", 1), "1X… 2Z");
        assert_eq!(told("[B9][G1]Y[A9]", 0), "9…");
    }
}
