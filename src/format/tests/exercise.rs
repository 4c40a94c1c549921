//! What must hold for any text at all. The property tests and the fuzzer both run this.

use crate::format::{Family, Format};

/// Where even the smallest input has more, making one for each text would take too long.
const MOST_VALUES: u64 = 10_000;

pub(crate) fn exercise(text: &str) {
    let Ok(format) = Format::parse(text).map_err(|error| error.text()) else {
        return;
    };
    let _ =
        (format.to_string(), format.warnings(), format.check(text).map_err(|misfit| misfit.text()));
    let (smallest, complete_below) = format.smallest();
    smallest.iter().for_each(|text| assert_eq!(format.check(text), Ok(()), "{text:?}"));
    if smallest.is_empty() && complete_below.size > MOST_VALUES {
        return;
    }
    for family in [Family::Small, Family::Random] {
        let Some(input) = format.make(family, 0, 0) else { return };
        assert_eq!(format.check(&input.text), Ok(()), "{:?}", input.text);
        let mut choices = input.choices;
        choices.iter_mut().step_by(2).for_each(|choice| choice.value /= 2);
        let smaller = format.items(&input.text).into_iter().filter_map(|items| items.without(0..1));
        for text in smaller.chain(format.replay(&choices).map(|input| input.text)) {
            assert_eq!(format.check(&text), Ok(()), "{text:?}");
        }
    }
}
