//! The rabbit's walk as a built-in problem.

mod cases;
mod explain;
mod mistakes;
mod route;
mod scene;
mod shrink;
mod words;

use std::io::Read;

use crate::error::Result;
use crate::input::Scanner;
use crate::judge::{Dial, Family, Limits, Model, Subject};
use crate::language::Text;
use crate::problems::{BuiltIn, Explanation, Facts, bundle};
use crate::rabbit::Walk;
use crate::rabbit::limits::CONTEST;

pub(crate) struct Rabbit;

static FACTS: Facts = Facts {
    id: "rabbit",
    number: "3101",
    source: "Baekjoon Online Judge 3101",
    uuid: "b83d47e9-15c6-4f02-a7d8-93e6c1f4052b",
    limits: &[("max_size", CONTEST.size.most), ("max_jumps", CONTEST.jumps.most)],
    files: bundle!("rabbit":
        "samples/1.in", "samples/1.ans",
        "samples/2.in", "samples/2.ans",
        "samples/3.in", "samples/3.ans",
        "accepted/solution.rs",
        "accepted/solution.c",
        "wrong_answer/lower_half.py",
        "wrong_answer/overflow_diagonal.rs",
        "wrong_answer/overflow_square.cpp",
        "wrong_answer/overflow_sum.c",
        "wrong_answer/revisits_not_counted.py",
        "wrong_answer/start_not_counted.c",
        "wrong_answer/transposed.cpp",
        "time_limit_exceeded/walks_the_diagonals.c",
        "memory_limit_exceeded/builds_the_matrix.cpp",
        "run_time_error/short_table.py",
    ),
};

const ALWAYS_VALID: &str = "the judge only has valid inputs";

impl BuiltIn for Rabbit {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn solve(&self, input: &mut dyn Read) -> Result<String> {
        Ok(crate::rabbit::solve(input)?.to_string())
    }

    fn contest_input(&self, scanner: Scanner) -> Result<String> {
        Ok(Walk::scan(scanner, CONTEST)?.to_string())
    }

    fn explain(&self, input: &mut dyn Read) -> Result<Box<dyn Explanation>> {
        Ok(Box::new(Walk::read(input)?))
    }
}

impl Subject for Rabbit {
    fn limits(&self) -> Limits {
        Limits::new(1, 128)
    }

    fn answer(&self, input: &str) -> String {
        self.solve(&mut input.as_bytes()).expect(ALWAYS_VALID)
    }

    fn size(&self, input: &str) -> u64 {
        input
            .split_ascii_whitespace()
            .take(2)
            .map(|number| number.parse::<u64>().expect(ALWAYS_VALID))
            .sum()
    }

    fn clutter(&self, input: &str) -> u64 {
        // A letter is no surprise if it repeats the one before the last: that covers pacing too.
        trusted(input).jumps().windows(3).filter(|jumps| jumps[0] != jumps[2]).count() as u64
    }

    fn samples(&self) -> Vec<String> {
        FACTS.sample_inputs()
    }

    fn small_inputs(&self) -> Vec<String> {
        cases::small_inputs()
    }

    fn families(&self) -> &[Family] {
        cases::FAMILIES
    }

    fn dials(&self, input: &str) -> Vec<Dial> {
        shrink::dials(trusted(input))
    }

    fn axes(&self, input: &str) -> Vec<(Text, String)> {
        shrink::axes(&trusted(input))
    }

    fn models(&self) -> Vec<Model> {
        mistakes::models()
    }

    fn probes(&self) -> Vec<String> {
        mistakes::probes()
    }
}

fn trusted(input: &str) -> Walk {
    input.parse().expect(ALWAYS_VALID)
}
