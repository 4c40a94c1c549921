//! An output as items that may come in any order: its lines, or what its list of JSON holds.

use std::collections::HashMap;
use std::ops::Range;

use super::tokens::Tokens;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Order {
    #[default]
    Kept,
    Any,
    /// Also within each list of a list.
    AnyWithinToo,
}

/// The items of each text that the other lacks, in an order that pairs those which are nearly alike.
pub(super) fn unmatched(texts: [&str; 2], tokens: Tokens, order: Order) -> [Vec<Range<usize>>; 2] {
    let keyed = texts.map(|text| {
        let key = |item: Range<usize>| {
            let mut key =
                Vec::from_iter(tokens.all(&text[item.clone()]).map(|it| &text[item.clone()][it]));
            if order == Order::AnyWithinToo {
                key.sort_unstable();
            }
            (key, item)
        };
        Vec::from_iter(items(text, tokens).into_iter().map(key))
    });
    [0, 1].map(|side| {
        let mut others = HashMap::<_, i64>::new();
        keyed[1 - side].iter().for_each(|(key, _)| *others.entry(key).or_default() += 1);
        let mut left = Vec::from_iter(&keyed[side]);
        left.retain(|(key, _)| *others.entry(key).and_modify(|it| *it -= 1).or_insert(-1) < 0);
        left.sort_by_cached_key(|(key, _)| Vec::from_iter(key.iter().map(|token| by_value(token))));
        left.into_iter().map(|(_, item)| item.clone()).collect()
    })
}

fn by_value(token: &str) -> Result<i64, String> {
    token.parse::<f64>().map(|value| (value * 1e3).round() as i64).map_err(|_| token.to_lowercase())
}

fn items(text: &str, tokens: Tokens) -> Vec<Range<usize>> {
    let (mut items, mut depth) = (Vec::<Range<usize>>::new(), 0);
    for token in tokens.all(text) {
        let begins_an_item = match (tokens, &text[token.clone()]) {
            (Tokens::Words, _) => {
                items.last().is_none_or(|it| text[it.end..token.start].contains('\n'))
            }
            (_, word) => {
                let outer = depth - i32::from(word == "]");
                depth = outer + i32::from(word == "[");
                outer <= 0 || (outer == 1 && word != "]")
            }
        };
        match items.last_mut().filter(|_| !begins_an_item) {
            Some(item) => item.end = token.end,
            None => items.push(token),
        }
    }
    items
}
