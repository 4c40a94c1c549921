//! One notation for a line of prose, whichever the page had.

const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»'), ('「', '」')];

/// `line` with single blanks, plain letters, and a single `$` on each side of a formula. A tab
/// stays, since it parts the cells of a table.
pub(super) fn tidy(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for letter in line.trim().chars() {
        match letter {
            '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{ad}' => {}
            '\t' => plain.push('\t'),
            _ if !letter.is_whitespace() => plain.push(upright(letter)),
            _ if plain.ends_with([' ', '\t']) => {}
            _ => plain.push(' '),
        }
    }
    if plain.contains(['$', '\\']) {
        plain = single_dollars(&plain);
    }
    if plain.contains('`') {
        plain = unquoted(&plain);
    }
    plain.trim().to_owned()
}

/// The plain letter or digit for one of Unicode's mathematical alphabets.
pub(super) fn upright(letter: char) -> char {
    let code = u32::from(letter);
    match code {
        0x1d400..=0x1d6a3 => match ((code - 0x1d400) % 52) as u8 {
            nth @ 0..26 => char::from(b'A' + nth),
            nth => char::from(b'a' + nth - 26),
        },
        0x1d7ce..=0x1d7ff => char::from(b'0' + ((code - 0x1d7ce) % 10) as u8),
        0x210e => 'h',
        _ => letter,
    }
}

fn single_dollars(line: &str) -> String {
    let mut single = String::with_capacity(line.len());
    let mut letters = line.chars().peekable();
    // How many signs opened the formula. No more close it, for another may follow at once.
    let mut opened = 0;
    let mut is_code = false;
    while let Some(letter) = letters.next() {
        match letter {
            '`' if opened == 0 => {
                is_code = !is_code;
                single.push(letter);
            }
            '\\' if !is_code => match letters.next() {
                Some('(' | ')' | '[' | ']') if opened == 0 => single.push('$'),
                next => single.extend([letter].into_iter().chain(next)),
            },
            '$' if !is_code => {
                let mut signs = 1;
                while signs != opened && letters.next_if_eq(&'$').is_some() {
                    signs += 1;
                }
                opened = if opened == 0 { signs } else { 0 };
                single.push(letter);
            }
            _ => single.push(letter),
        }
    }
    single
}

/// Backquotes take the place of quotation marks around code.
fn unquoted(line: &str) -> String {
    let mut bare = String::with_capacity(line.len());
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        let around = |&(left, right): &(char, char)| {
            Some((before.strip_suffix(left)?, code, after.strip_prefix(right)?))
        };
        let inside = |&(left, right): &(char, char)| {
            let code = code.strip_prefix(left)?.strip_suffix(right)?;
            (!code.is_empty() && !code.contains(left)).then_some((before, code, after))
        };
        let (before, code, after) = (QUOTES.iter().find_map(around))
            .or_else(|| QUOTES.iter().find_map(inside))
            .unwrap_or((before, code, after));
        bare.extend([before, "`", code, "`"]);
        rest = after;
    }
    bare + rest
}
