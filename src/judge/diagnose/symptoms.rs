//! Faults that show in how a solution behaves, whatever it computes.

use super::{misprint, words};
use crate::error::Result;
use crate::judge::Verdict;
use crate::judge::trial::{Examiner, Trial, mentions};
use crate::language::Text;
use crate::run::Ending;

const FILE_OPENERS: [&str; 8] = [
    "open(",
    "open (",
    "ifstream",
    "File(",
    "FileReader",
    "FileInputStream",
    "readFileSync",
    "read_to_string(\"",
];
const FILE_NAME_ENDS: [&str; 4] = [".txt\"", ".txt'", ".in\"", ".in'"];
const NO_SUCH_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFile"];

pub(super) fn observe(examiner: &mut Examiner, failure: &Trial) -> Result<Vec<Text>> {
    let mut notes = Vec::new();
    if !same_outcome(&examiner.try_input(failure.input.clone())?, failure) {
        notes.push(words::unsteady());
    }
    if failure.verdict == Verdict::WrongAnswer {
        notes.extend(misprint::describe(&failure.run.output, &failure.expected));
    } else if failure.run.output == failure.expected
        && matches!(failure.run.ending, Ending::Exited(_))
    {
        notes.push(words::right_answer_wrong_status());
    }
    notes.extend(ignored_input(examiner, failure)?);
    Ok(notes)
}

fn same_outcome(one: &Trial, other: &Trial) -> bool {
    one.verdict == other.verdict && one.run.output == other.run.output
}

/// A solution that does the same on every sample cannot be reading them.
fn ignored_input(examiner: &mut Examiner, failure: &Trial) -> Result<Option<Text>> {
    let mut constant = true;
    for sample in examiner.subject.samples() {
        let trial = examiner.try_input(sample)?;
        if trial.verdict == Verdict::Accepted {
            return Ok(None);
        }
        constant &= same_outcome(&trial, failure);
    }
    let opens_a_file = |(_, line): &(usize, &str)| {
        mentions(line, &FILE_OPENERS)
            && mentions(line, &FILE_NAME_ENDS)
            && !line.starts_with(['#', '/'])
    };
    let file_line = examiner.program.source().and_then(|source| source.lines().find(opens_a_file));
    let file_missing = mentions(&failure.run.errors, &NO_SUCH_FILE);
    Ok(match file_line {
        Some((number, _)) if constant || file_missing => Some(words::local_file_at(number)),
        _ if file_missing => Some(words::local_file()),
        _ => {
            (constant && failure.verdict == Verdict::WrongAnswer && !failure.run.output.is_empty())
                .then(words::constant_output)
        }
    })
}
