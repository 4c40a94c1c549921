//! Why there is no verdict, in words.

use super::excerpt::{error_tail, first_lines, preview};
use super::{advice, diagnosis, doubts, words};
use crate::engine::{Error, Fault, PartError, Silence};
use crate::error::words::about;
use crate::render::capped;
use crate::run::build_hint::MissingHeader;
use crate::text::Text;

/// A sentence, and the lines that go under it. `program` is the solution's name.
pub(crate) fn explain(error: &Error, program: Option<&str>) -> Vec<Text> {
    let error = match (error, program) {
        (Error::Part(error), _) => error,
        (Error::Run(error), Some(program)) => return vec![about(program, error.text())],
        (Error::Run(error), None) => return vec![error.text()],
    };
    let PartError { part, name, fault, input, refused } = &**error;
    let (what, details) = match fault {
        Fault::Unusable(why) => (why.clone(), Vec::new()),
        Fault::Misread { why, line, is_statement } => {
            let hint = is_statement.then(words::give_as_statement);
            let line = line.as_ref().map_or("", |it| &it.1);
            (why.clone(), quoted(&capped(line.trim(), 300)).into_iter().chain(hint).collect())
        }
        Fault::Interactive(sign) => (words::is_interactive(), quoted(&capped(sign, 300))),
        Fault::NeedsChecker { words: sign, expected, actual } => {
            let outputs = [(words::known_answer(), expected), (words::solution_prints(), actual)];
            let lines = [
                quoted(&capped(sign, 300)),
                vec![words::get_a_checker()],
                outputs.map(labelled).concat(),
            ];
            (words::needs_checker(program.unwrap_or_default()), lines.concat())
        }
        Fault::NotBuilt(message) => {
            let hint = MissingHeader::missing_in(message)
                .filter(|_| !refused)
                .map(diagnosis::missing_library);
            (
                words::does_not_build(),
                quoted(&first_lines(message, 20)).into_iter().chain(hint).collect(),
            )
        }
        Fault::NeedsArguments { ending, errors } => (
            words::part_fails(ending.text()),
            [quoted(&error_tail(errors)), vec![words::give_arguments(name)]].concat(),
        ),
        Fault::Crashes { inputs, of, errors } => {
            (words::crashes_often(inputs, of), quoted(&error_tail(errors)))
        }
        Fault::PrintsNothing(silence) => {
            let what = match silence {
                Silence::WritesFile(file) => words::writes_file(words::prints_nothing(), file),
                Silence::OnlyDefines => words::only_defines(words::prints_nothing()),
                Silence::Unexplained => words::likely_silence(words::prints_nothing()),
            };
            (what, Vec::new())
        }
        Fault::Failed { ending, errors } => {
            (words::part_fails(ending.text()), quoted(&error_tail(errors)))
        }
        Fault::Invalid { validator, why } => {
            let lines =
                |lang| Vec::from_iter(error_tail(why.get(lang)).lines().map(indented)).join("\n");
            (words::not_valid(validator), vec![Text::build(lines)])
        }
        Fault::FailsOnSample { errors } => (words::fails_on_sample(), quoted(&error_tail(errors))),
        Fault::TurnedDown { errors } => (words::turns_input_down(), quoted(&error_tail(errors))),
        Fault::DisagreesWithSample { sample, expected, actual } => {
            let outputs = [(words::sample_answer(), expected), (words::reference_prints(), actual)];
            (words::disagrees_with_sample(sample), outputs.map(labelled).concat())
        }
        Fault::RejectsReference { message } => {
            (words::rejects_reference(), quoted(&first_lines(message, 8)))
        }
        Fault::AnswersNothing { errors } => (words::answers_nothing(), quoted(&error_tail(errors))),
    };
    let mut lines = vec![match fault {
        Fault::NeedsChecker { .. } => what,
        _ => words::about_part(part.title(), name, what),
    }];
    lines.extend(details);
    if let Some(input) = input {
        lines.push(words::on_this_input());
        lines.extend(quoted(&preview(input).text));
        lines.extend(doubts::unseen_in(input));
    }
    lines.extend(refused.then(advice::refused));
    lines
}

fn labelled((label, text): (Text, &String)) -> Vec<Text> {
    [vec![label], quoted(&preview(text).text), Vec::from_iter(doubts::unseen_in(text))].concat()
}

fn quoted(text: &str) -> Vec<Text> {
    text.lines().map(|line| Text::of(indented(line))).collect()
}

fn indented(line: &str) -> String {
    format!("    {line}")
}
