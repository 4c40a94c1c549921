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

use crate::error::Result;
use crate::hanoi::limits::{CONTEST, PLAYED};
use crate::hanoi::{Colour, Solution, Tower, parse};
use crate::input::Scanner;
use crate::judge::{Dial, Family, Limits, Model, Subject};
use crate::language::Text;
use crate::problems::{BuiltIn, Explanation, Facts, bundle};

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
}

impl Subject for Hanoi {
    fn limits(&self) -> Limits {
        Limits::new(1, 1024)
    }

    fn answer(&self, input: &str) -> String {
        trusted(input).fewest_moves().to_string()
    }

    fn size(&self, input: &str) -> u64 {
        trusted(input).disks() as u64
    }

    fn clutter(&self, input: &str) -> u64 {
        trusted(input)
            .layers()
            .iter()
            .map(|layer| if layer.colour == Colour::Green { 1 } else { 2 })
            .sum()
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
        shrink::dials(trusted(input).layers())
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

pub(crate) fn read_solution(input: &mut dyn Read) -> Result<Solution> {
    parse::tower(Scanner::forgiving(input)?, PLAYED)?.solution()
}

fn trusted(input: &str) -> Tower {
    input.parse().expect("the judge only has valid inputs")
}
