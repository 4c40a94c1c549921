//! A constraint in English words, which the table of phrases turns into plain ones. Unlike a statement,
//! a format must be understood to its last word.

use super::layout::QUERY;
use super::sentence::facts;
use super::{Fact, Layout};
use crate::prose::{self, Claim, Mark, Names, Piece, Says, Tongue};

/// The marks that leave nothing of a constraint unread.
const HARMLESS: [Mark; 14] = [
    Mark::Value,
    Mark::Text,
    Mark::Topic,
    Mark::And,
    Mark::Apart,
    Mark::This,
    Mark::Length,
    Mark::Absolute,
    Mark::Sum,
    Mark::Characters,
    Mark::Made,
    Mark::If,
    Mark::Sure,
    Mark::Cases,
];
const LONGEST: usize = 1_000;

pub(super) fn read(sentence: &str, layout: &Layout) -> Option<Vec<Fact>> {
    let names = Names::from_iter(
        layout.variables.iter().map(|it| it.name.base.clone()).filter(|it| it != QUERY),
    );
    let pieces =
        (sentence.len() <= LONGEST).then(|| prose::read(sentence, Tongue::English, &names))?;
    let claims = prose::claims(&pieces, &|name| names.contains(name));
    let is_a_graph = claims
        .iter()
        .any(|it| matches!(&it.says, Says::Template(it) if it.starts_with("the graph")));
    let is_read = |(at, piece): (usize, &Piece)| match piece {
        // "A is even or prime" is not two constraints.
        Piece::Mark(Mark::And, word) if word == "or" => {
            matches!(pieces.get(at + 1), Some(Piece::Letters(_)))
        }
        Piece::Mark(mark, _) => HARMLESS.contains(mark),
        Piece::Name(name) if !names.contains(name) && ["G", "i", "j"].contains(&name.as_str()) => {
            true
        }
        Piece::Name(_) | Piece::Row(..) | Piece::Tuple(_) | Piece::Amount(_) => {
            // "N and M are integers."
            let rest = || pieces[at..].iter().skip_while(|it| !it.is(Mark::Topic)).nth(1);
            let is_called_a_number =
                !matches!(piece, Piece::Amount(_)) && rest().is_some_and(|it| it.is(Mark::Value));
            is_called_a_number
                || rest().is_some_and(|it| it.is(Mark::Text))
                || matches!(piece, Piece::Tuple(_)) && at == 0 && is_a_graph
                || claims.iter().any(|claim| claim.subject.names.contains(piece))
        }
        Piece::Sign(sign) => ",.():".contains(*sign),
        _ => piece.is_claim(),
    };
    pieces.iter().enumerate().all(is_read).then_some(())?;
    let mut lines =
        claims.iter().map(|claim| plain(claim, &pieces)).collect::<Option<Vec<_>>>()?.concat();
    // Bars around a number would be its absolute value.
    if pieces
        .iter()
        .any(|it| it.is(Mark::Text) || matches!(it, Piece::Template(it) if it.contains("|$")))
    {
        let subjects = pieces
            .iter()
            .take_while(|it| !it.is(Mark::Topic))
            .filter(|it| matches!(it, Piece::Name(name) if names.contains(prose::base(name))));
        lines
            .extend(subjects.filter_map(Piece::notation).map(|name| format!("{name} is a string")));
    }
    Some(lines.iter().map(|line| facts(line, layout)).collect::<Option<Vec<_>>>()?.concat())
}

fn plain(claim: &Claim, pieces: &[Piece]) -> Option<Vec<String>> {
    let name = |piece: &Piece| match piece {
        Piece::Row(first, _) if claim.subject.has(Mark::Length) => {
            Some(prose::base(first).to_owned())
        }
        piece => piece.notation(),
    };
    let names = Vec::from_iter(claim.subject.names.iter().filter_map(name));
    let lines = match &claim.says {
        Says::Formula(text) => vec![text.clone()],
        Says::Template(template)
            if template.starts_with("the graph") && matches!(pieces[0], Piece::Tuple(_)) =>
        {
            vec![template.replacen("the graph", &pieces[0].notation()?, 1)]
        }
        Says::Template(template) => claim.subject.fill(template, &names)?,
        Says::Letters(class) if pieces.iter().any(|it| it.is(Mark::Made) || it.is(Mark::Text)) => {
            claim.subject.fill(&format!("$ consists of [{class}]"), &names)?
        }
        // "c is a lowercase letter" is one letter.
        Says::Letters(class) => {
            let letters = crate::format::letters_of(&format!("[{class}]"))?;
            let quoted = Vec::from_iter(
                letters.iter().filter_map(|it| Piece::Quote(it.to_string()).notation()),
            );
            claim.subject.fill(&format!("$ in {{{}}}", quoted.join(", ")), &names)?
        }
    };
    let guards = [&claim.guards[..], &claim.ranges].concat().join(" and ");
    Some(
        lines
            .into_iter()
            .map(|line| {
                if guards.is_empty() || line.contains(" matches ") {
                    line
                } else {
                    format!("{line} ({guards})")
                }
            })
            .collect(),
    )
}
