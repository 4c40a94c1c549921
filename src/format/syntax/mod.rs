//! From plain lines to a layout and a list of facts about its names.

mod arithmetic;
mod condition;
mod dots;
mod english;
mod graph;
mod layout;
mod lines;
mod names;
mod parser;
mod predicate;
mod recognise;
mod sentence;
mod show;
mod tokens;

pub(super) use self::layout::{Item, Layout, ROOT, Repeat};
pub(super) use self::lines::{Document, read, term};
pub(super) use self::sentence::facts;
pub(crate) use self::show::class;
use super::expr::{Expr, Relation};

pub(super) type Term = Expr<Atom>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Atom {
    Name(Name),
    /// A number with a point or an exponent, as it is written.
    Decimal(String),
    Quote(String),
    Sum(Box<Term>, Extent),
    /// The index of a block of the layout.
    Index(usize),
}

/// `A`, `A_i` or `A_{1,K_2}`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Name {
    pub base: String,
    pub indices: Vec<Term>,
}

/// Which values of a name a sum, a count or a set takes together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Extent {
    Input,
    Case,
    Row,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Condition {
    /// `1 <= A, B <= N` has three lists and two relations.
    Chain(Vec<Vec<Term>>, Vec<Relation>),
    OneOf(Term, Vec<Term>),
    Prime(Term),
    Any(Vec<Condition>),
}

/// One thing that a constraint says.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    /// The condition holds wherever all the guards do.
    Holds(Condition, Vec<Condition>),
    /// No two of these tuples are equal. Without an extent, several are compared within one line.
    Distinct(Vec<Vec<Name>>, Option<Extent>),
    /// Each value stands in this relation to the next.
    Order(Name, Relation),
    Permutation(Name),
    Count {
        name: Name,
        word: String,
        relation: Relation,
        amount: Term,
        extent: Extent,
    },
    /// `guessed`: the statement only spoke of "the graph".
    Graph {
        ends: [Name; 2],
        kind: GraphKind,
        guessed: bool,
    },
    Alphabet(Name, Vec<char>),
    Matches(Name, String),
    Decimals {
        name: Name,
        places: u32,
        exactly: bool,
    },
    Spaces(Name, bool),
    Is(Name, Noun),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GraphKind {
    Tree,
    Simple,
    Connected,
    Acyclic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    Integer,
    Real,
    String,
}

impl Name {
    pub(super) fn bare(base: &str) -> Self {
        Self { base: base.to_owned(), indices: Vec::new() }
    }

    pub(super) fn term(&self) -> Term {
        Expr::Leaf(Atom::Name(self.clone()))
    }
}

impl Term {
    pub(super) fn name(&self) -> Option<&Name> {
        if let Self::Leaf(Atom::Name(name)) = self { Some(name) } else { None }
    }

    /// The name that it is, if that has no index.
    pub(super) fn word(&self) -> Option<&str> {
        self.name().filter(|name| name.indices.is_empty()).map(|name| name.base.as_str())
    }

    /// Replaces atoms, within indices too.
    pub(super) fn substitute(&self, replace: &impl Fn(&Atom) -> Option<Self>) -> Self {
        self.map(|atom| {
            replace(atom).unwrap_or_else(|| match atom {
                Atom::Name(Name { base, indices }) => {
                    let indices = indices.iter().map(|index| index.substitute(replace)).collect();
                    Name { base: base.clone(), indices }.term()
                }
                _ => Self::Leaf(atom.clone()),
            })
        })
    }
}

impl Condition {
    pub(super) fn compare(left: Term, relation: Relation, right: Term) -> Self {
        Self::Chain(vec![vec![left], vec![right]], vec![relation])
    }

    pub(super) fn between(least: Term, middle: Term, most: Term) -> Self {
        Self::Chain(vec![vec![least], vec![middle], vec![most]], vec![Relation::AtMost; 2])
    }

    /// Each pair of neighbours in a chain.
    pub(super) fn links(&self) -> impl Iterator<Item = (&Term, Relation, &Term)> {
        let (lists, relations) = match self {
            Self::Chain(lists, relations) => (&lists[..], &relations[..]),
            _ => (&[][..], &[][..]),
        };
        lists.windows(2).zip(relations).flat_map(|(pair, &relation)| {
            pair[0]
                .iter()
                .flat_map(move |left| pair[1].iter().map(move |right| (left, relation, right)))
        })
    }

    pub(super) fn fact(self) -> Fact {
        Fact::Holds(self, Vec::new())
    }
}
