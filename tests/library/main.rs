//! The library, through its public interface, against published values and slow, obvious twins.

mod bare_rules;
mod hanoi;
mod input;
mod layers;
mod moves;
mod rabbit;
#[path = "../../src/testing.rs"]
mod testing;
