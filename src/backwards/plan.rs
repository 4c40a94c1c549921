//! How a validator is to choose in one backward run. `testlib/runtime/plan.cpp` carries it out.

use std::collections::BTreeMap;

use super::literals::Literals;

/// How the values of one site lie. Some spreads have variants, which [`SiteStyle::detail`] picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spread {
    Even,
    /// Each number of digits is as likely.
    AnyScale,
    Top,
    Bottom,
    /// Within 1 of either end.
    Ends,
    NearEarlier,
    NearPower,
    /// With detail 1, this and the next two start again on each line.
    Rising,
    Falling,
    /// A permutation, where the range has no room to spare.
    Distinct,
    /// The least value, the next, and so on.
    Counting,
    /// The line so far differs from every line before it.
    NewRow,
    /// An earlier vertex. The first has the least value, as a mark for none.
    Parent,
    /// This number and the next are an edge of a simple, connected graph.
    Tree,
    /// The same, but the smaller end need not come first.
    ShuffledTree,
    Path,
    Star,
    /// A square matrix that equals its transpose, with a diagonal of zeros.
    Symmetric,
    /// The detail's bits mark values that may repeat. The others come once, like a maze's start.
    OnceEach,
    /// A word from the validator's source.
    Word,
}

/// What each value keeps to. From `Same` on, it is compared with the latest of [`SiteStyle::other`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Free,
    EvenOnly,
    OddOnly,
    Same,
    Unlike,
    AtLeast,
    Above,
    AtMost,
    Below,
}

/// In place of a site: whichever number was read last.
pub(super) const PREVIOUS: u32 = 0;
/// A reach that leaves the whole range.
pub(super) const ANY: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SiteStyle {
    pub spread: Spread,
    pub detail: u64,
    /// How far a value may lie from the simplest one.
    pub reach: u64,
    pub rule: Rule,
    pub other: u32,
    /// Whether the site says how long a loop is.
    pub count: bool,
    /// Which of the [`Literals::alphabets`] its letters come from.
    pub alphabet: Option<u8>,
}

impl SiteStyle {
    pub(super) fn new(spread: Spread, reach: u64) -> Self {
        Self {
            spread,
            detail: 0,
            reach,
            rule: Rule::Free,
            other: PREVIOUS,
            count: false,
            alphabet: None,
        }
    }
}

/// A change to one site's style, which may be what a failed check asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tweak {
    Spread(Spread, u64),
    Rule(Rule, u32),
    Reach(u64),
    Alphabet(u8),
}

#[derive(Clone, Debug, Default)]
pub(super) struct DrawPlan {
    pub seed: u64,
    /// The run gives up after so many choices.
    pub most_choices: u64,
    /// An input that has no count is brought to its end after so many choices; 0 for never.
    pub length: u64,
    /// Whether to go on after a failed check, to see what is read next.
    pub forgiving: bool,
    /// A site that is not here gets small values.
    pub styles: BTreeMap<u32, SiteStyle>,
}

impl DrawPlan {
    pub(super) fn tweaked(mut self, tweaks: &[(u32, Tweak)]) -> Self {
        for (site, tweak) in tweaks {
            let style = self.styles.entry(*site).or_insert(SiteStyle::new(Spread::Even, 3));
            match *tweak {
                Tweak::Spread(spread, detail) => (style.spread, style.detail) = (spread, detail),
                Tweak::Rule(rule, other) => (style.rule, style.other) = (rule, other),
                Tweak::Reach(reach) => style.reach = style.reach.min(reach),
                Tweak::Alphabet(alphabet) => style.alphabet = Some(alphabet),
            }
        }
        // A number that a length must equal is the real count.
        let tied = self.styles.values().filter(|style| style.count && style.rule == Rule::Same);
        for SiteStyle { spread, reach, other, .. } in tied.copied().collect::<Vec<_>>() {
            if let Some(other) = self.styles.get_mut(&other).filter(|other| !other.count) {
                *other = SiteStyle { spread, reach, count: true, ..*other };
            }
        }
        self
    }

    /// The text of `plan.in`.
    pub(super) fn file(&self, literals: &Literals) -> String {
        let Self { seed, most_choices, length, forgiving, styles } = self;
        let forgiving = u8::from(*forgiving);
        let mut file = format!("{seed} {most_choices} {length} {forgiving} {}\n", styles.len());
        for (site, SiteStyle { spread, detail, reach, rule, other, count, alphabet }) in styles {
            let (count, alphabet) = (u8::from(*count), alphabet.map_or(-1, i16::from));
            let style = format!("{spread:?} {detail} {reach} {rule:?} {other} {count} {alphabet}");
            file += &format!("{site} {style}\n");
        }
        file += &format!("{}\n", literals.alphabets.len());
        file + &[&literals.alphabets[..], &literals.words].concat().join("\n")
    }
}
