//! The known mistakes, as a solution that can make any of them.

use super::{cases, trusted, words};
use crate::choices::Rng;
use crate::engine::{Mistake, Model};
use crate::hanoi::Colour;

/// In the order of [`count_with`]'s switches.
const MISTAKES: [Mistake; 7] = [
    Mistake { id: "top-layer-saving", advice: words::top_layer_saving },
    Mistake { id: "saving-only-when-alone", advice: words::saving_only_when_alone },
    Mistake { id: "saving-on-every-layer", advice: words::saving_on_every_layer },
    Mistake { id: "single-disk-order", advice: words::single_disk_order },
    Mistake { id: "flips-forgotten", advice: words::flips_forgotten },
    Mistake { id: "colours-swapped", advice: words::colours_swapped },
    Mistake { id: "layers-reversed", advice: words::layers_reversed },
];

pub(super) fn models() -> Vec<Model> {
    let possible = |made: [bool; 7]| {
        // The first three are different rules for the same saving.
        let savings = made[..3].iter().filter(|&&made| made).count();
        (savings <= 1).then_some(move |input: &str| count_with(made, input))
    };
    Model::combinations(MISTAKES, possible).collect()
}

fn count_with(made: [bool; 7], input: &str) -> i128 {
    let [
        never_saves,
        saves_if_alone,
        always_saves,
        orders_single_disk,
        forgets_flips,
        swaps,
        reverses,
    ] = made;
    let mut layers = trusted(input).layers().to_vec();
    if reverses {
        layers.reverse();
    }
    let (mut moves, mut upside_down) = (0, false);
    for (index, layer) in layers.iter().enumerate().rev() {
        let keeps_order = (layer.colour == Colour::Blue) != swaps;
        let has_order = layer.colour != Colour::Green && (layer.disks > 1 || orders_single_disk);
        let twice = has_order && keeps_order != upside_down;
        let saves =
            always_saves || (index == 0 && !never_saves && (!saves_if_alone || layers.len() == 1));
        let shift = layers[..index].iter().fold(0, |shift, above| 2 * shift + above.disks);
        moves +=
            if twice { 2 * (shift + layer.disks) - u64::from(saves) } else { shift + layer.disks };
        upside_down = !twice && !forgets_flips;
    }
    moves.into()
}

pub(super) fn probes() -> Vec<String> {
    let mut rng = Rng::new(0);
    let one_layer = cases::small_inputs().into_iter().filter(|input| input.starts_with("1\n"));
    let mut probes: Vec<String> = one_layer.collect();
    for count in (2..=5).flat_map(|count| [count; 8]) {
        let sizes = (0..count).map(|_| rng.between(1, 4)).collect();
        probes.push(cases::any_colours(sizes, &mut rng));
    }
    probes.extend((0..16).map(|variant| cases::random(variant, &mut rng)));
    probes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_model_prints_what_real_solutions_were_seen_to() {
        for (ids, input, printed) in [
            (&["top-layer-saving"][..], "1 B2", 4),
            (&["saving-only-when-alone"], "2 R2 R1", 7),
            (&["single-disk-order"], "2 R1 B1", 5),
            (&["saving-on-every-layer"], "2 R1 B2", 6),
            (&["flips-forgotten"], "2 R2 R1", 5),
            (&["colours-swapped"], "1 R2", 3),
            (&["layers-reversed"], "2 R1 R2", 6),
            (&["top-layer-saving", "single-disk-order"], "1 B1", 2),
            (&[], "5 G2 R3 R2 G3 B3", 120),
        ] {
            assert_eq!(
                count_with(MISTAKES.map(|mistake| ids.contains(&mistake.id)), input),
                printed,
                "{ids:?}"
            );
        }
    }
}
