//! Simpler towers near a given one.

use std::rc::Rc;

use super::cases::text;
use crate::hanoi::{Colour, Layer, Tower};
use crate::judge::Dial;
use crate::language::Text;

pub(super) fn dials(layers: &[Layer]) -> Vec<Dial> {
    let shared: Rc<[Layer]> = layers.into();
    let spare_layers = layers.len() as u64 - 1;
    let largest = layers.iter().map(|layer| layer.disks).max().unwrap_or(1);
    let mut dials = vec![
        dial(&shared, spare_layers, |layers, more| layers.truncate(more as usize + 1)),
        dial(&shared, spare_layers, |layers, more| {
            *layers = layers.split_off(layers.len() - 1 - more as usize)
        }),
        dial(&shared, largest - 1, |layers, more| {
            layers.iter_mut().for_each(|layer| layer.disks = layer.disks.min(more + 1))
        }),
    ];
    for (index, layer) in layers.iter().enumerate() {
        let (removable, has_next) = (spare_layers.min(1), u64::from(index + 1 < layers.len()));
        dials.extend([
            dial(&shared, removable, move |layers, _| _ = layers.remove(index)),
            // Two at once leave the layers above them as often flipped.
            dial(&shared, has_next.min(spare_layers / 2), move |layers, _| {
                _ = layers.drain(index..index + 2)
            }),
            dial(&shared, layer.disks - 1, move |layers, more| layers[index].disks = more + 1),
            dial(&shared, has_next, move |layers, _| {
                layers[index].disks += layers.remove(index + 1).disks
            }),
            dial(&shared, 1, move |layers, _| layers[index].colour = Colour::Green),
        ]);
    }
    dials
}

fn dial(
    layers: &Rc<[Layer]>,
    settings: u64,
    change: impl Fn(&mut Vec<Layer>, u64) + 'static,
) -> Dial {
    let layers = Rc::clone(layers);
    Dial::new(settings, move |setting| {
        let mut layers = layers.to_vec();
        change(&mut layers, setting);
        text(layers)
    })
}

pub(super) fn axes(tower: &Tower) -> Vec<(Text, String)> {
    let layers = tower.layers();
    let thin = layers.iter().map(|&layer| Layer { disks: 1, ..layer }).collect();
    let flat = vec![Layer { disks: tower.disks() as u64, ..layers[0] }];
    vec![(Text::of("m"), text(thin)), (Text::of("k"), text(flat))]
}
