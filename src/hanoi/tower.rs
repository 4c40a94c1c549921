//! The tower that a problem's input describes.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::{Count, Solution, count, limits, parse};
use crate::error::{Error, Result};
use crate::input::Scanner;

/// The order that a layer must end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Colour {
    /// `R`: the reverse of its starting order.
    Red = b'R',
    /// `G`: any order.
    Green = b'G',
    /// `B`: its starting order.
    Blue = b'B',
}

impl Colour {
    pub(crate) const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
    }

    pub(crate) fn letter(self) -> char {
        char::from(self as u8)
    }
}

/// All the disks of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    /// The order that they must end in.
    pub colour: Colour,
    /// How many there are.
    pub disks: u64,
}

/// From 1 to 10^6 layers of 1 to 10^18 disks each. `Display` gives the problem's input format.
///
/// ```
/// let tower: whywa::hanoi::Tower = "2 r1 b3".parse()?;
/// assert_eq!(tower.to_string(), "2\nR 1\nB 3\n");
/// # Ok::<(), whywa::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    layers: Vec<Layer>,
}

impl Tower {
    /// The tower of `layers`, smallest first.
    ///
    /// # Errors
    /// If the number of layers, or of a layer's disks, is outside the limits.
    ///
    /// ```
    /// use whywa::hanoi::{Colour, Layer, Tower};
    ///
    /// assert!(Tower::new(vec![Layer { colour: Colour::Blue, disks: 2 }]).is_ok());
    /// assert!(Tower::new(vec![Layer { colour: Colour::Blue, disks: 0 }]).is_err());
    /// ```
    pub fn new(layers: Vec<Layer>) -> Result<Self> {
        limits::COUNTED.layers.check(layers.len() as u64)?;
        for layer in &layers {
            limits::COUNTED.layer_size.check(layer.disks)?;
        }
        Ok(Self { layers })
    }

    /// Reads `m` and m lines `colour k`, smallest layer first. It does its own buffering.
    ///
    /// # Errors
    /// If the text is not of that form, or a number is outside the limits.
    ///
    /// ```
    /// let tower = whywa::hanoi::Tower::read("2\r\nR 1\r\nB 3".as_bytes())?;
    /// assert_eq!(tower.layers()[1].disks, 3);
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn read(input: impl Read) -> Result<Self> {
        parse::tower(Scanner::forgiving(input)?, limits::COUNTED)
    }

    /// The layers, smallest first.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The answer: the fewest moves that solve the tower. Quasi-linear in the number of layers.
    ///
    /// ```
    /// let tower: whywa::hanoi::Tower = format!("64 {}", "R2 ".repeat(64)).parse()?;
    /// assert_eq!(tower.fewest_moves().to_string(), "49191317529892137639");
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn fewest_moves(&self) -> Count {
        count::fewest_moves(self)
    }

    /// One of the shortest solutions.
    ///
    /// # Errors
    /// If the tower has over 1,000 disks.
    ///
    /// ```
    /// let tower: whywa::hanoi::Tower = "1 B 2".parse()?;
    /// assert_eq!(tower.solution()?.moves().count(), 3);
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn solution(&self) -> Result<Solution> {
        limits::PLAYED.check_disks(self.disks())?;
        Ok(Solution::new(self.clone()))
    }

    pub(crate) fn disks(&self) -> u128 {
        self.layers.iter().map(|layer| u128::from(layer.disks)).sum()
    }
}

impl FromStr for Tower {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes())
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.layers.len())?;
        (self.layers.iter())
            .try_for_each(|layer| writeln!(formatter, "{} {}", layer.colour.letter(), layer.disks))
    }
}
