//! What a variable holds, in any language.

use std::borrow::Cow;

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    /// A number or a truth value, as the language spells it.
    Word(Cow<'static, str>),
    Text(String),
    /// The last item may be [`Value::MORE`].
    Items(Kind, Vec<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    List,
    /// Of C, whose cells that were never set may hold anything.
    Array,
    Tuple,
    Set,
    /// Its items are pairs, as are those of a record.
    Map,
    Record,
    Queue,
    Stack,
    Heap,
}

impl Value {
    /// For items that were left out.
    pub(crate) const MORE: Self = Self::Word(Cow::Borrowed("…"));
    pub(super) const UNKNOWN: Self = Self::Word(Cow::Borrowed("?"));

    pub(super) fn read(json: &str) -> Option<Self> {
        Self::of(&serde_json::from_str(json).ok()?)
    }

    fn of(json: &serde_json::Value) -> Option<Self> {
        let Some(items) = json.as_array() else {
            return Some(Self::Word(json.as_str()?.to_owned().into()));
        };
        Some(match items.split_first()? {
            (kind, [text]) if kind == "text" => Self::Text(text.as_str()?.into()),
            (kind, items) => Self::Items(
                Kind::deserialize(kind).ok()?,
                items.iter().map(Self::of).collect::<Option<_>>()?,
            ),
        })
    }

    /// Those of what has numbered places.
    pub(crate) fn cells(&self) -> Option<&[Self]> {
        if let Self::Items(Kind::List | Kind::Array, cells) = self { Some(cells) } else { None }
    }

    /// The places at which `self` differs from `old`, each with what is there now. Where the two
    /// have not the same shape, that is one place with no index.
    pub(crate) fn differences<'a>(&'a self, old: &Self) -> Vec<(Vec<usize>, &'a Self)> {
        match self.cells().zip(old.cells()).filter(|(new, old)| new.len() == old.len()) {
            _ if self == old => Vec::new(),
            None => vec![(Vec::new(), self)],
            Some((new, old)) => (new.iter().zip(old).enumerate())
                .flat_map(|(at, (new, old))| {
                    new.differences(old)
                        .into_iter()
                        .map(move |(place, it)| ([vec![at], place].concat(), it))
                })
                .collect(),
        }
    }

    /// Keeps, in each dimension, the `used` cells and any after them that tell something.
    pub(super) fn cut(&mut self, used: &[usize]) {
        const ALWAYS_WHOLE: usize = 10;
        let Self::Items(kind @ (Kind::List | Kind::Array), cells) = self else { return };
        cells.iter_mut().for_each(|cell| cell.cut(used.get(1..).unwrap_or_default()));
        let known = cells.strip_suffix(&[Self::MORE]).unwrap_or(cells);
        let filler = known.iter().rev().take_while(|cell| Some(*cell) == known.last()).count();
        let kept = match used.first() {
            Some(&used) if *kind == Kind::Array => used,
            used => (known.len() - filler).max(used.copied().unwrap_or(0)).max(3.min(known.len())),
        };
        if cells.len() > ALWAYS_WHOLE && kept + 3 < cells.len() {
            cells.splice(kept.., [Self::MORE]);
        }
    }
}
