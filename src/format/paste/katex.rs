//! A copy from a page that KaTeX drew.
//!
//! The browser breaks the line before each formula, index and exponent, and leaves a blank at the
//! break. After an index comes a line with a zero-width space, and the formula goes on behind one
//! blank. So `A_i <= 10^9` arrives as `A␣`, `i`, a zero-width space, `␣≤10␣`, `9` and `␣`.

const AFTER_INDEX: &str = "\u{200b}";

/// The lines as the page showed them, with their numbers; or None if the text is no such copy.
pub(super) fn join(text: &str) -> Option<Vec<(usize, String)>> {
    let text = text.replace('\u{a0}', " ");
    let lines = mend_unequal_signs(&text);
    let texts: Vec<&str> = lines.iter().map(|(_, text)| text.as_str()).collect();
    has_scripts(&texts).then(|| join_mended(&lines))
}

/// Whether `lines` have an index or an exponent as KaTeX breaks them.
pub(crate) fn has_scripts(lines: &[&str]) -> bool {
    lines.windows(3).any(is_sign)
}

/// The same for a text that is known to be such a copy.
pub(crate) fn join_all(text: &str) -> Vec<(usize, String)> {
    join_mended(&mend_unequal_signs(&text.replace('\u{a0}', " ")))
}

fn join_mended(lines: &[(usize, String)]) -> Vec<(usize, String)> {
    let texts: Vec<&str> = lines.iter().map(|(_, text)| text.as_str()).collect();
    let mut joined = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let (line, used) = join_one(&texts[at..]);
        joined.push((lines[at].0, line));
        at += used;
    }
    joined
}

fn is_sign(three: &[&str]) -> bool {
    let is_exponent = is_power_of_ten(three[0], three[1]) && three[2].starts_with(' ');
    is_exponent || (three[2] == AFTER_INDEX && !three[1].trim().is_empty())
}

fn is_power_of_ten(base: &str, line: &str) -> bool {
    base.ends_with("10 ") && !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit())
}

/// KaTeX draws ≠ as a private character on a line of its own, and then an equals sign.
fn mend_unequal_signs(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match (line.strip_prefix('='), &mut lines[..]) {
            (Some(rest), [.., (_, before), (_, stroke)])
                if matches!(stroke.as_str(), "\u{e020}" | "\u{338}" | "") =>
            {
                *before += &format!("≠{rest}");
                lines.pop();
            }
            _ => lines.push((number, line.to_owned())),
        }
    }
    lines
}

/// The first line of the page, and how many lines of the copy it took.
fn join_one(lines: &[&str]) -> (String, usize) {
    let mut open: Vec<String> = Vec::new();
    let mut piece = lines[0].to_owned();
    let mut next = 1;
    loop {
        if piece.ends_with(' ') && !piece.trim().is_empty() && next < lines.len() {
            open.push(std::mem::replace(&mut piece, lines[next].to_owned()));
            next += 1;
            continue;
        }
        let Some((attached, used)) =
            open.last().and_then(|base| attach(base, &piece, &lines[next..]))
        else {
            return (open.concat() + &piece, next);
        };
        open.pop();
        piece = attached;
        next += used;
        if let Some(rest) = lines.get(next).and_then(|line| line.strip_prefix(' ')) {
            piece += rest;
            next += 1;
        }
    }
}

/// `base` with `piece` as its index, exponent or denominator, if the lines that follow say so;
/// and how many of those belong to it.
fn attach(base: &str, piece: &str, following: &[&str]) -> Option<(String, usize)> {
    let stem = base.trim_end();
    let is_exponent =
        |next: &str| next.starts_with(' ') && !piece.is_empty() && !piece.contains(' ');
    Some(match following {
        [AFTER_INDEX, ..] => (format!("{stem}_{{{piece}}}"), 1),
        [above, AFTER_INDEX, ..] if stem.ends_with('∑') => {
            (format!("{stem}_{{{piece}}}^{{{above}}} "), 2)
        }
        [above, AFTER_INDEX, ..] if !above.trim().is_empty() => {
            (format!("{stem}\\frac{{{above}}}{{{piece}}}"), 2)
        }
        [next, ..] if is_exponent(next) => (format!("{stem}^{{{piece}}}"), 0),
        _ if is_power_of_ten(base, piece) => (format!("{stem}^{{{piece}}}"), 0),
        _ => return None,
    })
}
