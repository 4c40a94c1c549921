//! Which values each constraint of a sentence is about, and when it holds.

use super::{Mark, Piece, names_in};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Claim {
    pub says: Says,
    pub subject: Subject,
    /// Formulas under which alone it holds.
    pub guards: Vec<String>,
    /// The ranges of indices that the sentence gives, such as `1 <= i <= N`.
    pub ranges: Vec<String>,
    /// Where it stands among the pieces.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Says {
    Formula(String),
    Template(String),
    Letters(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Subject {
    /// Names, rows and tuples. If there are none, the words must tell what is meant.
    pub names: Vec<Piece>,
    pub words: Vec<String>,
    pub marks: Vec<Mark>,
}

const MEASURES: [Mark; 4] = [Mark::Length, Mark::Absolute, Mark::Sum, Mark::Characters];

/// `is_value` tells a value that is named `i` from an index.
pub(crate) fn claims(pieces: &[Piece], is_value: &dyn Fn(&str) -> bool) -> Vec<Claim> {
    let is_index = |name: &str| matches!(name, "i" | "j" | "k") && !is_value(name);
    let is_range = |formula: &str| {
        let names = names_in(formula);
        names.first().is_some_and(|first| is_index(first))
            || names.into_iter().any(is_index) && !formula.contains('_')
    };
    let (mut claims, mut ranges): (Vec<Claim>, _) = (Vec::new(), Vec::new());
    let (mut subject, mut guards, mut start) = (Subject::default(), Vec::new(), 0);
    for (at, piece) in pieces.iter().enumerate() {
        let says = match piece {
            Piece::Formula(text) | Piece::Mark(Mark::If, text) if is_range(text) => {
                // In brackets, it belongs to what it follows.
                match claims
                    .last_mut()
                    .filter(|last| last.at + 2 == at && pieces[at - 1] == Piece::Sign('('))
                {
                    Some(last) => last.ranges.push(text.clone()),
                    None => ranges.push(text.clone()),
                }
                continue;
            }
            // A guard that nothing follows is one of what came before.
            Piece::Mark(Mark::If, text) if !text.is_empty() => {
                let is_last = !pieces[at..].iter().any(Piece::is_claim);
                let earlier = claims.iter_mut().filter(|_| is_last);
                earlier.for_each(|claim| claim.guards.push(text.clone()));
                guards.push(text.clone());
                continue;
            }
            Piece::Formula(text) => Says::Formula(text.clone()),
            Piece::Template(text) => Says::Template(text.clone()),
            Piece::Letters(text) => Says::Letters(text.clone()),
            _ => continue,
        };
        let mut own = Subject::default();
        if !matches!(says, Says::Formula(_)) {
            subject.move_to(&pieces[start..at], &is_index);
            own = subject.clone();
            start = at + 1;
            // "… at most 100 in absolute value".
            let next = pieces[start..].iter().find(|it| !it.is(Mark::Value));
            own.marks.extend(next.filter(|it| it.is(Mark::Absolute)).map(|_| Mark::Absolute));
            let attributed = attributed(&pieces[start..], &is_index);
            let is_named = subject.has(Mark::Topic) && !subject.names.is_empty();
            if !attributed.is_empty() && !is_named {
                own.names = attributed;
            }
        }
        match (claims.last_mut(), says) {
            (Some(Claim { says: Says::Letters(before), subject, .. }), Says::Letters(more))
                if subject.names == own.names =>
            {
                *before += &more
            }
            (_, says) => claims.push(Claim {
                says,
                subject: own,
                guards: guards.clone(),
                ranges: Vec::new(),
                at,
            }),
        }
    }
    claims
        .iter_mut()
        .filter(|it| it.ranges.is_empty())
        .for_each(|it| it.ranges.clone_from(&ranges));
    claims
}

fn is_named(piece: &Piece, is_index: &dyn Fn(&str) -> bool) -> bool {
    match piece {
        Piece::Name(name) => !is_index(name),
        Piece::Amount(text) | Piece::Tuple(text) => !names_in(text).into_iter().all(is_index),
        piece => matches!(piece, Piece::Row(..)),
    }
}

fn joins_names(piece: &Piece) -> bool {
    piece.is(Mark::And) || matches!(piece, Piece::Sign(',' | '、' | '(' | ')') | Piece::Formula(_))
}

/// The names right behind a claim, as in "two distinct integers u and v".
fn attributed(following: &[Piece], is_index: &dyn Fn(&str) -> bool) -> Vec<Piece> {
    let describes = |piece: &&Piece| {
        matches!(piece, Piece::Template(_) | Piece::Letters(_))
            || [Mark::Value, Mark::Text, Mark::Count, Mark::Made, Mark::Many]
                .iter()
                .any(|&mark| piece.is(mark))
    };
    let rest = &following[following.iter().take_while(describes).count()..];
    let list = rest.iter().take_while(|piece| is_named(piece, is_index) || joins_names(piece));
    let list = Vec::from_iter(list.cloned());
    let is_another_topic = rest.get(list.len()).is_some_and(|next| next.is(Mark::Topic));
    match list.first() {
        Some(first) if is_named(first, is_index) && !is_another_topic => {
            list.into_iter().filter(|piece| is_named(piece, is_index)).collect()
        }
        _ => Vec::new(),
    }
}

impl Subject {
    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// Takes in what stands between two claims. It stays the same if that names nothing else.
    fn move_to(&mut self, between: &[Piece], is_index: &dyn Fn(&str) -> bool) {
        // What a clause has given is the subject of the next one only if that has none.
        let clause =
            between.iter().rposition(|piece| piece.is(Mark::Given) || piece.is(Mark::Line));
        let says_more = |rest: &&[Piece]| {
            rest.iter().any(|it| matches!(it, Piece::Word(_)) || is_named(it, is_index))
        };
        let between = clause.map(|at| &between[at + 1..]).filter(says_more).unwrap_or(between);
        let mut next = Self::default();
        let (mut list, mut is_open, mut is_reworded) = (Vec::new(), false, false);
        for piece in between {
            match piece {
                _ if is_named(piece, is_index) => {
                    list.retain(|_| is_open);
                    list.push(piece.clone());
                }
                Piece::Mark(Mark::Topic, _) if !list.is_empty() || is_reworded => {
                    next.names.clone_from(&list);
                    is_reworded = false;
                }
                Piece::Word(word) => {
                    next.words.push(word.clone());
                    list.clear();
                    is_reworded = true;
                }
                _ => {}
            }
            if let Piece::Mark(mark, _) = piece {
                next.marks.push(*mark);
            }
            is_open = is_named(piece, is_index)
                || (is_open && (joins_names(piece) || MEASURES.iter().any(|&it| piece.is(it))));
        }
        if next.names.is_empty() {
            next.names = list;
        }
        let is_measured = MEASURES.iter().any(|&mark| next.has(mark));
        if !next.names.is_empty()
            || (!next.words.is_empty() && (next.has(Mark::Topic) || !self.has(Mark::Topic)))
        {
            *self = next;
        } else {
            self.marks.retain(|mark| !is_measured || !MEASURES.contains(mark));
            self.marks.extend(next.marks);
        }
    }

    /// The constraints that a template makes of these names. `$` is each of them in turn, `$1` and `$2`
    /// are the first two, and `$$` is all of them together.
    pub(crate) fn fill(&self, template: &str, names: &[String]) -> Option<Vec<String>> {
        let is_choice = template.starts_with("$ in {");
        let compares = template.contains(['<', '>', '='])
            && !template.contains("|$")
            && !template.contains('\'');
        let has_bars = (compares || is_choice && !template.contains('\''))
            && (self.has(Mark::Length) || self.has(Mark::Absolute));
        let measured = |name: &String| match name {
            _ if has_bars && !name.starts_with('|') => format!("|{name}|"),
            _ if self.has(Mark::Characters) && (is_choice || template.ends_with("distinct")) => {
                format!("characters of {name}")
            }
            _ => name.clone(),
        };
        let mut names = Vec::from_iter(names.iter().map(measured));
        // "The length of S, |S|, …" names one thing twice.
        names.dedup();
        let one = |name: &String| match template.replace("$$", "$") {
            own if compares && self.has(Mark::Sum) => {
                let extent =
                    if self.has(Mark::Cases) && self.has(Mark::Apart) { " per case" } else { "" };
                own.replace('$', &format!("(sum of {name}{extent})"))
            }
            own if is_choice && names_in(name) != [name] => {
                format!("{name} is {}", own["$ in {".len()..own.len() - 1].replace(", ", " or "))
            }
            // A count in `S_i` is one in each row.
            own if own.starts_with("$ has ") && own.ends_with('\'') && name.contains("_i") => {
                own.replacen('$', name, 1) + " per row"
            }
            own if own.contains(['[', '\'']) => own.replacen('$', name, 1),
            own => own.replace('$', name),
        };
        match &names[..] {
            // A kind of query is known by its first word.
            _ if template.starts_with("query ") => {
                Some(vec![template.split_once(" '").map_or(template.into(), |(start, form)| {
                    format!("{start} '{}'", form.split([' ', '\'']).next().unwrap_or(form))
                })])
            }
            _ if !template.contains('$') => Some(vec![template.to_owned()]),
            [one, other] if template.contains("$1") || template.contains("$2") => {
                Some(vec![template.replace("$1", one).replace("$2", other)])
            }
            [] => None,
            _ if template.contains("$1") || template.contains("$2") => None,
            [_, _, ..] if template.contains("$$") && !self.has(Mark::Apart) => {
                Some(vec![template.replace("$$", &names.join(", "))])
            }
            _ => Some(names.iter().map(one).collect()),
        }
    }
}
