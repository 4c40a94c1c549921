//! A problem as a Kattis package, in the `legacy` format: the one that DOMjudge and Kattis have
//! loaded for longest.

use std::collections::{BTreeMap, HashSet};

use crate::Lang;
use crate::builtin::{BuiltIn, Facts};
use crate::render::latex;

/// Each file's contents, by its path in the package.
pub(crate) type Package = BTreeMap<String, String>;

/// A judge runs every file, so a family gives no more than this many.
const INPUTS_PER_FAMILY: u64 = 16;

/// A package has one memory limit for all languages, and DOMjudge keeps 128 MB of it for the JVM
/// and its stack. This leaves Java as much again for its heap.
const LEAST_MEGABYTES: u64 = 256;

/// The folders under `problems/`, and the package's. The format counts running out of memory as
/// a crash.
const VERDICT_FOLDERS: [(&str, &str); 5] = [
    ("accepted", "accepted"),
    ("wrong_answer", "wrong_answer"),
    ("time_limit_exceeded", "time_limit_exceeded"),
    ("memory_limit_exceeded", "run_time_error"),
    ("run_time_error", "run_time_error"),
];

/// The class's own fonts have no Hangul. The first of these that is installed takes their place.
const HANGUL_FONTS: [&str; 5] =
    ["NanumGothic", "Noto Sans CJK KR", "UnDotum", "Apple SD Gothic Neo", "Malgun Gothic"];

pub(crate) fn package(problem: &dyn BuiltIn, seed: u64) -> Package {
    let facts = problem.facts();
    let seconds = problem.limits().time.as_secs_f64();
    let mut files = Package::from([
        ("problem.yaml".into(), metadata(problem)),
        // The format has no key for a fixed time limit; DOMjudge reads it from here.
        ("domjudge-problem.ini".into(), format!("timelimit='{seconds}'\n")),
        ("input_validators/validator.py".into(), facts.file("validator.py").into()),
    ]);
    for lang in Lang::ALL {
        files.insert(
            format!("problem_statement/problem.{}.tex", lang.code()),
            statement(facts, lang),
        );
    }
    for (ours, theirs) in VERDICT_FOLDERS {
        files.extend(facts.files.iter().filter_map(|file| {
            Some((
                format!("submissions/{theirs}{}", file.path.strip_prefix(ours)?),
                file.text.into(),
            ))
        }));
    }
    for (stem, input) in inputs(problem, seed) {
        files.insert(format!("data/{stem}.ans"), problem.answer(&input) + "\n");
        files.insert(format!("data/{stem}.in"), input);
    }
    files
}

/// The samples, then a spread of the small inputs and of each family, without repeats.
fn inputs(problem: &dyn BuiltIn, seed: u64) -> Vec<(String, String)> {
    let spread = |count: u64| {
        let taken = count.min(INPUTS_PER_FAMILY);
        (0..taken).map(move |index| index * count / taken)
    };
    let small = problem.small_inputs();
    let mut groups = vec![(
        "small",
        Vec::from_iter(spread(small.len() as u64).map(|index| small[index as usize].clone())),
    )];
    for family in problem.families() {
        groups.push((
            family.name,
            spread(family.variants).map(|variant| family.variant(variant, seed)).collect(),
        ));
    }

    let mut inputs: Vec<_> = (1..)
        .zip(problem.facts().samples())
        .map(|(number, (input, _))| (format!("sample/{number}"), input.to_owned()))
        .collect();
    for (group, (name, members)) in (1..).zip(groups) {
        inputs.extend(
            (1..)
                .zip(members)
                .map(|(number, input)| (format!("secret/{group:02}-{name}-{number:02}"), input)),
        );
    }
    let mut seen = HashSet::new();
    inputs.retain(|(_, input)| seen.insert(input.clone()));
    inputs
}

fn metadata(problem: &dyn BuiltIn) -> String {
    let facts = problem.facts();
    // A JSON string is a YAML string.
    let quoted = |text: &str| serde_json::Value::from(text);
    format!(
        "name: {}\nuuid: {}\nsource: {}\nsource_url: {}\nlicense: educational\n\
         rights_owner: {}\nlimits:\n  memory: {}\n",
        quoted(facts.title().get(Lang::English)),
        facts.uuid,
        quoted(facts.source),
        facts.url(),
        quoted(&format!("The setters of {}", facts.source)),
        problem.limits().megabytes().max(LEAST_MEGABYTES),
    )
}

fn statement(facts: &Facts, lang: Lang) -> String {
    let fonts = match lang {
        Lang::English => String::new(),
        Lang::Korean => {
            let choice = HANGUL_FONTS.iter().rfold(String::new(), |otherwise, font| {
                format!(r"\IfFontExistsTF{{{font}}}{{\setmainfont{{{font}}}\setsansfont{{{font}}}}}{{{otherwise}}}")
            });
            // The converter to HTML knows no fonts, and needs none.
            format!("\\ifdefined\\IfFontExistsTF\n{choice}\n\\fi\n")
        }
    };
    let title = latex::escape(facts.title().get(lang));
    format!("{fonts}\\problemname{{{title}}}\n{}", latex::render(&facts.statement(lang), lang))
}

#[cfg(test)]
mod tests {
    use crate::builtin::PROBLEMS;

    /// A validator stands alone on the judge, so it has to repeat the limits.
    #[test]
    fn each_validator_states_its_problems_limits() {
        for facts in PROBLEMS.iter().map(|problem| problem.facts()) {
            let lines = facts.file("validator.py").lines();
            let stated: Vec<&str> = lines.filter(|line| line.starts_with("MAX_")).collect();
            let limits = facts.limits.iter();
            let real = limits.map(|(name, limit)| format!("{} = {limit}", name.to_uppercase()));
            assert_eq!(stated, Vec::from_iter(real));
        }
    }
}
