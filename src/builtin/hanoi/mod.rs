//! The tower as a built-in problem.

mod cases;
mod explain;
mod mistakes;
pub(crate) mod move_list;
mod narration;
pub(crate) mod replay;
mod scene;
mod shrink;
mod words;

use std::io::Read;

use super::facts::{Facts, bundle};
use super::problem::{BuiltIn, Explanation, FamilyMaker};
use crate::choices::{Complexity, Replay};
use crate::engine::{Extent, KnownMistakes, Model, Name, ShrinkPass, Variable};
use crate::error::Result;
use crate::hanoi::limits::{CONTEST, PLAYED};
use crate::hanoi::{Colour, Solution, Tower, parse};
use crate::input::Scanner;
use crate::run::Limits;

pub(crate) struct Hanoi;

static FACTS: Facts = Facts {
    id: "hanoi",
    number: "23240",
    source: "ICPC 2021 Seoul preliminary contest",
    uuid: "6f0a1c52-8d3e-4b7a-9e41-2c5b7d90a3f6",
    limits: &[("max_layers", CONTEST.layers.most), ("max_disks", CONTEST.disks as u64)],
    files: bundle!("hanoi":
        "samples/1.in", "samples/1.ans",
        "samples/2.in", "samples/2.ans",
        "samples/3.in", "samples/3.ans",
        "accepted/solution.rs",
        "accepted/solution.py",
        "wrong_answer/colours_swapped.rs",
        "wrong_answer/flips_forgotten.py",
        "wrong_answer/layers_reversed.js",
        "wrong_answer/no_exceptions.py",
        "wrong_answer/saving_on_every_layer.cpp",
        "wrong_answer/saving_only_when_alone.py",
        "wrong_answer/single_disk_order.cpp",
        "wrong_answer/top_layer_saving.c",
    ),
};

impl BuiltIn for Hanoi {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn solve(&self, input: &mut dyn Read) -> Result<String> {
        Ok(crate::hanoi::solve(input)?.to_string())
    }

    fn contest_input(&self, scanner: Scanner) -> Result<String> {
        Ok(parse::tower(scanner, CONTEST)?.to_string())
    }

    fn explain(&self, input: &mut dyn Read) -> Result<Box<dyn Explanation>> {
        Ok(Box::new(read_solution(input)?))
    }

    fn limits(&self) -> Limits {
        Limits::new(1, 1024)
    }

    fn small_inputs(&self) -> Vec<String> {
        cases::small_inputs()
    }

    fn families(&self) -> &[FamilyMaker] {
        cases::FAMILIES
    }

    fn complexity(&self, input: &str) -> Complexity {
        let tower = trusted(input);
        let ordered = tower.layers().iter().filter(|layer| layer.colour != Colour::Green).count();
        Complexity { size: tower.disks() as u64, weight: (tower.layers().len() + ordered) as u128 }
    }

    fn values(&self, input: &str) -> Vec<(u32, i64)> {
        shrink::values(&trusted(input))
    }

    fn draw(&self, replay: &mut Replay) -> Option<String> {
        shrink::draw(replay)
    }

    fn shrink_passes(&self, input: &str) -> Vec<ShrinkPass<'static>> {
        shrink::passes(&trusted(input))
    }

    fn variables(&self, input: &str) -> Vec<Variable> {
        let tower = trusted(input);
        let layers = tower.layers();
        let colours = layers.iter().map(|layer| layer.colour.letter() as i64).collect();
        vec![
            Variable::new("m", Extent::Single, [layers.len() as i64]),
            Variable::new(
                "k",
                Extent::List { row: None },
                layers.iter().map(|layer| layer.disks as i64),
            ),
            Variable {
                name: Name::new("colours", words::colours_variable()),
                extent: Extent::Letters,
                values: colours,
            },
        ]
    }
}

impl KnownMistakes for Hanoi {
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

pub(crate) fn read_solution(input: &mut dyn Read) -> Result<Solution> {
    parse::tower(Scanner::forgiving(input)?, PLAYED)?.solution()
}

fn trusted(input: &str) -> Tower {
    input.parse().expect("the engine only has valid inputs")
}
