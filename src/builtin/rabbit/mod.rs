//! The rabbit's walk as a built-in problem.

mod cases;
mod explain;
mod implied;
mod mistakes;
mod route;
mod scene;
mod shrink;
mod words;

use std::io::Read;

use super::facts::{Facts, bundle};
use super::problem::{BuiltIn, Explanation, FamilyMaker};
use crate::choices::{Complexity, Replay};
use crate::engine::{Exhibit, Extent, KnownMistakes, Model, Name, ShrinkPass, Variable};
use crate::error::Result;
use crate::input::Scanner;
use crate::rabbit::Walk;
use crate::rabbit::limits::CONTEST;
use crate::run::Limits;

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

    fn limits(&self) -> Limits {
        Limits::new(1, 128)
    }

    fn small_inputs(&self) -> Vec<String> {
        cases::small_inputs()
    }

    fn families(&self) -> &[FamilyMaker] {
        cases::FAMILIES
    }

    fn complexity(&self, input: &str) -> Complexity {
        let (header, jumps) = input.split_once('\n').unwrap_or_default();
        let size = header.split(' ').filter_map(|number| number.parse::<u64>().ok()).sum();
        // A letter is no surprise if it repeats the one before the last: that covers pacing too.
        let jumps = jumps.trim_ascii_end().as_bytes();
        let surprises = jumps.iter().zip(jumps.iter().skip(2)).filter(|(one, other)| one != other);
        Complexity { size, weight: surprises.count() as u128 }
    }

    fn values(&self, input: &str) -> Vec<(u32, i64)> {
        shrink::values(&trusted(input))
    }

    fn draw(&self, replay: &mut Replay) -> Option<String> {
        Some(shrink::draw(replay))
    }

    fn shrink_passes(&self, input: &str) -> Vec<ShrinkPass<'static>> {
        shrink::passes(&trusted(input))
    }

    fn variables(&self, input: &str) -> Vec<Variable> {
        let walk = trusted(input);
        let jumps = walk.jumps().iter().map(|jump| jump.letter() as i64).collect();
        vec![
            Variable::new("N", Extent::Single, [walk.matrix().size() as i64]),
            Variable::new("K", Extent::Single, [walk.jumps().len() as i64]),
            Variable {
                name: Name::new("walk", words::the_walk_variable()),
                extent: Extent::Letters,
                values: jumps,
            },
        ]
    }
}

impl KnownMistakes for Rabbit {
    fn exhibit(&self, ask: &mut dyn FnMut(&str) -> Option<i128>) -> Option<Exhibit> {
        implied::matrix(ask)
    }

    fn axes(&self, input: &str) -> Vec<(&'static str, String)> {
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
    input.parse().expect("the engine only has valid inputs")
}
