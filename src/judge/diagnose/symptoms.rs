//! Faults that show in the output's form, or in the solution's not reading its input.

use super::words;
use crate::error::Result;
use crate::judge::process::Ending;
use crate::judge::station::{Invocation, Place};
use crate::judge::trial::{Examiner, Trial};
use crate::judge::{Limits, Verdict};
use crate::language::Text;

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
const NO_SUCH_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFile"];

pub(super) fn observe(examiner: &mut Examiner, failure: &Trial) -> Result<Vec<Text>> {
    let mut notes = Vec::new();
    if !same_outcome(&examiner.try_input(failure.input.clone())?, failure) {
        notes.push(words::unsteady());
    }
    if failure.verdict == Verdict::WrongAnswer {
        notes.extend(misprint(&failure.run.output, &failure.expected));
    } else if failure.run.output == failure.expected
        && matches!(failure.run.ending, Ending::Exited(_))
    {
        notes.push(words::right_answer_wrong_status());
    } else {
        notes.extend(oversized_globals(examiner)?);
    }
    notes.extend(ignored_input(examiner, failure)?);
    Ok(notes)
}

fn same_outcome(one: &Trial, other: &Trial) -> bool {
    one.verdict == other.verdict && one.run.output == other.run.output
}

fn misprint(output: &str, expected: &str) -> Option<Text> {
    if output.is_empty() {
        return Some(words::printed_nothing());
    }
    if let (Ok(printed), Ok(right)) = (output.parse::<f64>(), expected.parse::<f64>()) {
        // C++ streams print six digits.
        let rounded = output.contains(['e', 'E']) && (printed - right).abs() <= right * 1e-5;
        let decimal = output.contains(['.', 'e', 'E']);
        return match (printed == right || rounded, decimal) {
            (true, true) => Some(words::floating_point()),
            (true, false) => Some(words::extra_output()),
            (false, _) => None,
        };
    }
    output
        .split(|character: char| !character.is_ascii_digit())
        .any(|number| number == expected)
        .then(words::extra_output)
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
        FILE_OPENERS.iter().any(|opener| line.contains(opener))
            && [".txt", ".in"].iter().any(|ending| {
                line.contains(&format!("{ending}\"")) || line.contains(&format!("{ending}'"))
            })
            && !line.starts_with(['#', '/'])
    };
    let file_line =
        examiner.program.source.as_ref().and_then(|source| source.lines().find(opens_a_file));
    let file_missing = NO_SUCH_FILE.iter().any(|sign| failure.run.errors.contains(sign));
    Ok(match file_line {
        Some((number, _)) if constant || file_missing => Some(words::local_file_at(number)),
        _ if file_missing => Some(words::local_file()),
        _ => {
            (constant && failure.verdict == Verdict::WrongAnswer && !failure.run.output.is_empty())
                .then(words::constant_output)
        }
    })
}

/// A C program whose global arrays the system refuses dies before `main`, without a word.
fn oversized_globals(examiner: &mut Examiner) -> Result<Option<Text>> {
    let program = examiner.program;
    if !program.is_c_like() {
        return Ok(None);
    }
    let size =
        Invocation::new(vec!["size".into(), program.invocation.argv[0].clone()], Place::Scratch);
    // It comes with the compiler. Without it, there is just no note.
    let table = examiner
        .station
        .run(&size, "", Limits::new(5, 256))
        .map(|run| run.output)
        .unwrap_or_default();
    let bytes = table
        .lines()
        .nth(1)
        .and_then(|row| row.split_ascii_whitespace().nth(3)?.parse::<u64>().ok());
    // Arrays that are declared but barely touched cost nothing, so only a vast excess counts.
    Ok(bytes
        .filter(|&bytes| bytes > 8 * program.limits.memory)
        .map(|bytes| words::oversized_globals(bytes >> 20)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misprint_is_named_only_around_the_right_number() {
        for (output, expected, note) in [
            ("", "47", Some(words::printed_nothing())),
            ("47.0", "47", Some(words::floating_point())),
            ("2e+15", "2000015000049998", Some(words::floating_point())),
            ("N? 47", "47", Some(words::extra_output())),
            ("at 1 1\n47", "47", Some(words::extra_output())),
            ("047", "47", Some(words::extra_output())),
            ("48", "47", None),
            ("-47", "47", None),
            ("46.5", "47", None),
            ("answer: 470", "47", None),
        ] {
            assert_eq!(misprint(output, expected), note, "{output}");
        }
    }
}
