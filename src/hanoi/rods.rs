//! Disks on rods, and moves between them.

use std::fmt;

use super::Tower;

/// The top disk of one rod goes to another. `Display` gives `FROM TO`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The rod that the disk leaves: 1, 2 or 3.
    pub from: u8,
    /// The rod that it lands on.
    pub to: u8,
}

impl Move {
    /// The same journey in two legs, by way of the third rod.
    pub(crate) fn by_spare_rod(self) -> (Self, Self) {
        let spare = 6 - self.from - self.to;
        (Self { to: spare, ..self }, Self { from: spare, ..self })
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.from, self.to)
    }
}

/// One disk. `Display` gives `LAYER.PLACE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disk {
    /// Its layer, from 1 for the smallest.
    pub layer: usize,
    /// Its place in the layer at the start, from 1 for the top.
    pub place: usize,
}

impl fmt::Display for Disk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.layer, self.place)
    }
}

/// Where every disk is. `Display` gives a line for each rod, from bottom to top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rods([Vec<Disk>; 3]);

impl Rods {
    pub(crate) fn at_start(tower: &Tower) -> Self {
        let disks = tower.layers().iter().enumerate().flat_map(|(index, layer)| {
            (1..=layer.disks as usize).map(move |place| Disk { layer: index + 1, place })
        });
        Self([disks.rev().collect(), Vec::new(), Vec::new()])
    }

    /// The disks on rods 1, 2 and 3, each from bottom to top.
    ///
    /// ```
    /// use whywa::hanoi::{Disk, Tower};
    ///
    /// let rods = "1 R 2".parse::<Tower>()?.solution()?.rods_after(&1.into())?;
    /// let [_, _, third] = rods.disks();
    /// assert_eq!(third, [Disk { layer: 1, place: 1 }]);
    /// # Ok::<(), whywa::Error>(())
    /// ```
    pub fn disks(&self) -> [&[Disk]; 3] {
        self.0.each_ref().map(Vec::as_slice)
    }

    pub(crate) fn rod(&self, rod: u8) -> &[Disk] {
        &self.0[usize::from(rod - 1)]
    }

    /// Takes the top `disks` along `route` at once, and turns the lowest `flipped` of them over.
    pub(crate) fn carry(&mut self, route: Move, disks: usize, flipped: usize) {
        let [from, to] = (self.0)
            .get_disjoint_mut([route.from, route.to].map(|rod| usize::from(rod - 1)))
            .expect("a route joins two rods");
        let landing = to.len();
        to.extend(from.drain(from.len() - disks..));
        to[landing..][..flipped].reverse();
    }
}

impl fmt::Display for Rods {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, rod) in (1..).zip(&self.0) {
            write!(formatter, "{number}:")?;
            rod.iter().try_for_each(|disk| write!(formatter, " {disk}"))?;
            writeln!(formatter)?;
        }
        Ok(())
    }
}
