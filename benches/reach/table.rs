//! The outcomes, counted for each language.

use crate::corpus::{Fault, LANGUAGES};
use crate::trial::Outcome;

pub type Scored<'a> = (&'a Fault, Outcome);
type Test = fn(&Scored) -> bool;

/// What is counted, and whether each such solution is worth a look.
const DIAGNOSIS: [(&str, Test, bool); 12] = [
    ("wrong solutions", |_| true, false),
    ("no failure is found", |(_, it)| !it.is_found, true),
    ("another verdict than the marked one", |(_, it)| it.is_found && !it.has_the_verdict, true),
    ("marked with a cause", |(fault, _)| fault.cause != "logic", false),
    ("the marked cause is named", |(_, it)| it.cause == Some(true), false),
    ("another cause is named", |(_, it)| it.cause == Some(false), true),
    ("a true line is first", |(_, it)| it.is_first, false),
    ("a true line is among those shown", |(_, it)| it.line == Some(true), false),
    ("only other lines are shown", |(_, it)| it.line == Some(false), true),
    ("a condition is given", |(_, it)| it.has_condition, false),
    ("no cause, line or condition", |(_, it)| it.is_found && is_silent(it), false),
    ("the clock cuts a step short", |(_, it)| it.is_cut_short, true),
];

const FIXES: [(&str, Test, bool); 2] = [
    ("`--fix` gives an edit that holds", |(_, it)| it.fix == Some(true), false),
    ("`--fix` gives an edit that fails", |(_, it)| it.fix == Some(false), true),
];

fn is_silent(outcome: &Outcome) -> bool {
    outcome.cause.is_none() && outcome.line.is_none() && !outcome.has_condition
}

pub fn print(all: &[Scored], with_fix: bool) {
    let row = |name: &str, figure: &dyn Fn(&[&Scored]) -> usize| {
        let extensions = LANGUAGES.map(|(extension, _)| extension).into_iter().chain([""]);
        let cells = extensions.map(|extension| {
            let own = all.iter().filter(|(fault, _)| fault.file.ends_with(extension));
            figure(&Vec::from_iter(own)).to_string()
        });
        println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
    };
    println!("| measure | {} | all |", LANGUAGES.map(|(_, name)| name).join(" | "));
    println!("{}|", "| --- ".repeat(LANGUAGES.len() + 2));
    let counts = [&DIAGNOSIS[..], if with_fix { &FIXES } else { &[] }].concat();
    for (name, test, _) in &counts {
        row(name, &|own| own.iter().filter(|scored| test(scored)).count());
    }
    row("tokens in the failing input, median", &|own| median(own, |it| it.size));
    row("runs spent, median", &|own| median(own, |it| it.runs));

    for (name, test, _) in counts.iter().filter(|(_, _, is_listed)| *is_listed) {
        println!("\n{name}:");
        all.iter().filter(|it| test(it)).for_each(|(fault, _)| println!("    {}", fault.name()));
    }
}

/// Over the failures that were found.
fn median(own: &[&Scored], figure: fn(&Outcome) -> usize) -> usize {
    let found = own.iter().map(|(_, outcome)| outcome).filter(|outcome| outcome.is_found);
    let mut figures = Vec::from_iter(found.map(figure));
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied().unwrap_or(0)
}
