//! What the tokens of one variable show: its kind, and a range near them.

use std::collections::BTreeSet;

use crate::format::syntax::class;

const MAX_WORDS: usize = 6;

#[derive(Clone, Default)]
pub(super) struct Column {
    pub name: String,
    count: usize,
    /// The least and the largest whole part, and the fewest and most decimals, while all are numbers.
    numbers: Option<[(i64, i64); 2]>,
    has_words: bool,
    /// Whether some token is not as long as an earlier value says, as a row of digits would be.
    has_free_length: bool,
    lengths: Option<(i64, i64)>,
    letters: BTreeSet<char>,
    letter_count: usize,
    /// The different tokens, or more than `MAX_WORDS` of them.
    words: BTreeSet<String>,
}

fn widened(range: Option<(i64, i64)>, value: i64) -> (i64, i64) {
    range.map_or((value, value), |(least, most)| (least.min(value), most.max(value)))
}

/// The first of 10, 20, 50, 100, 200 and so on that is at least `value`.
fn round(value: i64) -> i64 {
    let mut rounds =
        (1..19).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_i64.pow(exponent)));
    rounds.find(|&round| round >= value).unwrap_or(value)
}

fn spelled(number: i64) -> String {
    let zeros = number.to_string().bytes().rev().take_while(|&digit| digit == b'0').count();
    match number / 10_i64.pow(zeros.min(18) as u32) {
        _ if zeros < 4 => number.to_string(),
        1 => format!("10^{zeros}"),
        -1 => format!("-10^{zeros}"),
        digit => format!("{digit}*10^{zeros}"),
    }
}

impl Column {
    /// `scalars` are the values that stood alone before it.
    pub(super) fn add(&mut self, token: &str, scalars: &[&str]) {
        let (whole, decimals) = token.split_once('.').unwrap_or((token, ""));
        let is_plain = |number: &i64| {
            (number.to_string() == whole || (whole == "-0" && !decimals.is_empty()))
                && !token.ends_with('.')
                && decimals.bytes().all(|byte| byte.is_ascii_digit())
        };
        match whole.parse().ok().filter(is_plain) {
            Some(number) => {
                let outward =
                    i64::from(!decimals.is_empty()) * if whole.starts_with('-') { -1 } else { 1 };
                let [values, places] = self.numbers.map_or([None; 2], |ranges| ranges.map(Some));
                self.numbers = Some([
                    widened(Some(widened(values, number)), number.saturating_add(outward)),
                    widened(places, decimals.len() as i64),
                ]);
            }
            None => self.has_words = true,
        }
        let length = token.chars().count();
        self.has_free_length |= !scalars
            .iter()
            .any(|scalar| !std::ptr::eq(*scalar, token) && scalar.parse() == Ok(length));
        self.lengths = Some(widened(self.lengths, length as i64));
        self.letters.extend(token.chars());
        self.words.extend((self.words.len() <= MAX_WORDS).then(|| token.to_owned()));
        (self.count, self.letter_count) = (self.count + 1, self.letter_count + length);
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn is_string(&self) -> bool {
        let is_bits = self.letters.iter().all(|letter| matches!(letter, '0' | '1'))
            && self.letters.len() == 2
            && !self.words.iter().any(|word| word.trim_end_matches('0') == "1");
        self.has_words
            || (!self.has_free_length
                && self.lengths.is_some_and(|(_, longest)| longest >= if is_bits { 3 } else { 5 }))
    }

    pub(super) fn is_integer(&self) -> bool {
        !self.is_string() && self.numbers.is_some_and(|[_, places]| places.1 == 0)
    }

    /// 0 or 1, whichever its values seem to count from.
    pub(super) fn first_index(&self) -> i64 {
        self.numbers.map_or(1, |[(least, _), _]| least.clamp(0, 1))
    }

    /// The letters that were seen; or all of their kind, unless few keep coming back.
    pub(super) fn alphabet(&self) -> String {
        let mut letters = self.letters.clone();
        let are_few =
            letters.len() <= 4 && self.letter_count >= 2 * letters.len() && letters.len() > 1;
        for kind in ['a'..='z', 'A'..='Z', '0'..='9'].into_iter().filter(|_| !are_few) {
            if self.letters.iter().filter(|letter| kind.contains(letter)).count()
                > usize::from(self.letters.len() > 1)
            {
                letters.extend(kind);
            }
        }
        format!("{} consists of {}", self.name, class(&Vec::from_iter(letters)))
    }

    pub(super) fn range(&self, is_count: bool) -> String {
        let name = &self.name;
        let (shortest, longest) = self.lengths.unwrap_or((1, 1));
        if self.is_string() {
            let is_choice = self.words.len() <= MAX_WORDS
                && self.count >= 2 * self.words.len()
                && self.has_free_length
                && longest > 1;
            return match self
                .words
                .iter()
                .map(|word| format!("\"{word}\""))
                .collect::<Vec<_>>()
                .join(" ")
            {
                words if is_choice && !self.letters.contains(&'"') => {
                    format!("{name} is one of {words}")
                }
                _ if shortest == longest && self.count > 1 => {
                    format!("|{name}| = {longest}\n{}", self.alphabet())
                }
                _ => format!("1 <= |{name}| <= {}\n{}", round(longest), self.alphabet()),
            };
        }
        let [(least, most), (fewest, places)] = self.numbers.unwrap_or([(1, 1), (0, 0)]);
        // Many values that are all this small are kinds of something, not amounts.
        let most = if !is_count && most <= 3 && least >= 0 && self.count >= 8 {
            most.max(1)
        } else {
            round(most.max(least.saturating_neg()))
        };
        let range = format!(
            "{} <= {name} <= {}",
            spelled(if least < 0 { least.min(-most) } else { least.min(1) }),
            spelled(most)
        );
        match places {
            0 => range,
            _ => format!(
                "{range}\n{name} has {}{places} decimals",
                if fewest == places { "" } else { "at most " }
            ),
        }
    }
}
