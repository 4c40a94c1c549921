//! Help and usage errors. The argument parser speaks only English, so Korean ones are made here.

use std::env::args_os;
use std::error::Error as _;
use std::process::ExitCode;

use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::arguments;
use super::console::Console;
use super::halt::Complaint;
use crate::Lang;
use crate::text::Text;

/// Each English text on a line, with its Korean under it and then an empty line.
const KOREAN: &str = include_str!("help.ko.txt");

/// Prints the help that was asked for, or what is wrong with the arguments.
pub(super) fn report(mut error: clap::Error) -> ExitCode {
    let console = Console::new(chosen_lang());
    // The parser's own advice, to write `--` first, would make a source into a command.
    let dashed = context(&error, ContextKind::InvalidArg).and_then(|_| dashed_file());
    if error.kind() == ErrorKind::UnknownArgument {
        let tips =
            dashed.iter().map(|name| format!("for a file of that name, write './{name}'").into());
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips.collect()));
    }
    if console.lang == Lang::English {
        error.exit();
    }
    match explain(&error, dashed) {
        Some(lines) => {
            console.complain(&Complaint(lines.into_iter().map(Text::of).collect()).into())
        }
        None => {
            let mut command = arguments::command();
            command.build();
            translated(command, &mut |english| korean(english).unwrap_or(english).into())
                .get_matches();
        }
    }
    console.exit_code()
}

/// The arguments could not be parsed, so the option is looked for by hand.
fn chosen_lang() -> Option<Lang> {
    let words = args_os().map(|word| word.display().to_string()).take_while(|word| word != "--");
    let line = Vec::from_iter(words).join("=") + "=";
    Lang::ALL.into_iter().find(|lang| line.contains(&format!("=--lang={}=", lang.code())))
}

/// An argument such as `-x.c`.
fn dashed_file() -> Option<String> {
    let mut words = args_os().map(|word| word.display().to_string());
    words.find(|word| word.starts_with('-') && !word.starts_with("--") && word.contains('.'))
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

/// None if the error is a request for help or for the version.
fn explain(error: &clap::Error, dashed_file: Option<String>) -> Option<Vec<String>> {
    let about = |kind| context(error, kind).unwrap_or_default();
    let (argument, value) = (about(ContextKind::InvalidArg), about(ContextKind::InvalidValue));
    let what = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {argument}"),
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: {}", about(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "명령을 지정하세요".into(),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없는 인자입니다: {argument}, {}", about(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("값이 빠졌습니다: {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("{argument}에 쓸 수 없는 값입니다: {value}")
        }
        _ => format!("인자가 잘못되었습니다: {argument}"),
    };
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let details = [
        error.source().map(|why| {
            korean(&why.to_string()).map_or_else(|| allowed_range(&why.to_string()), String::from)
        }),
        context(error, ContextKind::ValidValue).map(|values| format!("쓸 수 있는 값: {values}")),
        similar
            .into_iter()
            .find_map(|kind| context(error, kind))
            .map(|name| format!("비슷한 이름: {name}")),
        dashed_file.map(|name| format!("파일 이름이라면 이렇게 적으세요: ./{name}")),
        context(error, ContextKind::Usage)
            .map(|usage| usage.lines().next().unwrap_or_default().replace("Usage:", "사용법:")),
    ];
    Some(
        [what]
            .into_iter()
            .chain(details.into_iter().flatten())
            .chain(["자세한 내용은 --help를 보세요.".into()])
            .collect(),
    )
}

/// For the parser's own complaints about a number, such as "0 is not in 1..=256".
fn allowed_range(complaint: &str) -> String {
    match complaint.split_once(" is not in ").and_then(|(_, range)| range.split_once("..=")) {
        Some((least, most)) => format!("{least} 이상 {most} 이하여야 합니다"),
        None => "올바른 범위의 정수여야 합니다".into(),
    }
}

fn korean(english: &str) -> Option<&'static str> {
    KOREAN
        .split("\n\n")
        .filter_map(|pair| pair.trim().split_once('\n'))
        .find(|pair| pair.0 == english)
        .map(|pair| pair.1)
}

/// `command` must have been built, so that it has all its parts.
fn translated(mut command: Command, translate: &mut dyn FnMut(&str) -> String) -> Command {
    if let Some(about) = command.get_about().map(ToString::to_string) {
        command = command.about(translate(&about));
    }
    if let Some(after) = command.get_after_help().map(ToString::to_string) {
        // The indented lines are commands.
        let line = |line: &str| {
            if line.is_empty() || line.starts_with(' ') { line.into() } else { translate(line) }
        };
        command = command.after_help(Vec::from_iter(after.lines().map(line)).join("\n"));
    }
    command
        .help_template("{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("명령")
        .mut_args(|argument| {
            let usual = if argument.is_positional() { "Arguments" } else { "Options" };
            let heading = translate(argument.get_help_heading().unwrap_or(usual));
            let help = argument.get_help().map(|help| translate(&help.to_string()));
            argument.help_heading(heading).help(help.unwrap_or_default())
        })
        .mut_subcommands(|subcommand| translated(subcommand, translate))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_of_the_help_is_translated() {
        let (mut command, mut missing) = (arguments::command(), Vec::new());
        command.build();
        translated(command, &mut |english| {
            missing.extend(korean(english).is_none().then(|| english.to_owned()));
            english.into()
        });
        assert_eq!(missing, [""; 0]);
    }
}
