//! Terms: `2*10^5`, `N(N-1)/2`, `min(N, M)`, `|S|`, `sum of A_i`.

use super::parser::Parser;
use super::tokens::{Lexeme, Token};
use super::{Atom, Extent, Name, Term};
use crate::format::expr::{Binary, Expr, Unary};

const MAX_FACTORS: usize = 16;

impl Parser<'_> {
    pub(super) fn term(&mut self) -> Option<Term> {
        let mut term = self.product()?;
        while let Some(next) = self.attempt(|parser| parser.addend(&term)) {
            term = next;
        }
        Some(term)
    }

    /// `so_far` with the next addend. `A_1 + A_2 + ... + A_N` is the sum of a row.
    fn addend(&mut self, so_far: &Term) -> Option<Term> {
        if self.eat("+ ... +") {
            let last = self.name()?;
            let first = so_far.leaves().into_iter().next()?;
            let Atom::Name(first) = first else { return None };
            let is_of_row =
                |atom: &Atom| matches!(atom, Atom::Name(name) if name.base == last.base);
            let (name, extent) =
                self.layout.span(first, &last).filter(|_| !so_far.has(&|atom| !is_of_row(atom)))?;
            return Some(Expr::Leaf(Atom::Sum(Box::new(name.term()), extent)));
        }
        let operator = self.choose(&[("+", Binary::Add), ("-", Binary::Subtract)])?;
        Some(so_far.clone().with(operator, self.product()?))
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.signed()?;
        let operators =
            [("*", Binary::Multiply), ("/", Binary::Divide), ("%|mod", Binary::Remainder)];
        for _ in 0..MAX_FACTORS {
            let implied = self.sees_factor().then_some(Binary::Multiply);
            let Some(operator) = implied.or_else(|| self.choose(&operators)) else {
                return Some(product);
            };
            product = product.with(operator, self.signed()?);
        }
        None
    }

    /// Whether a factor follows with no sign before it, as in `2N` and `N(N-1)`.
    fn sees_factor(&self) -> bool {
        let is_variable = |token: &Token| self.layout.factors(&token.text).is_some();
        match self.peek() {
            Some(token) if token.kind == Lexeme::Word => {
                !token.spaced || (is_variable(token) && !token.is("a"))
            }
            Some(token) if token.is("(") => {
                let mut depth = 0;
                let mut inside = self.tokens[self.at..].iter().take_while(|token| {
                    depth += token.nesting();
                    depth > 0
                });
                inside.all(|token| match token.kind {
                    Lexeme::Word => token.text.len() == 1 || is_variable(token),
                    kind => !matches!(kind, Lexeme::Relation(_)),
                })
            }
            _ => false,
        }
    }

    fn signed(&mut self) -> Option<Term> {
        if self.eat("-") {
            return Some(match self.signed()? {
                Expr::Number(number) => Expr::Number(-number),
                term => term.under(Unary::Negate),
            });
        }
        let base = self.primary()?;
        Some(if self.eat("^") { base.with(Binary::Power, self.signed()?) } else { base })
    }

    fn primary(&mut self) -> Option<Term> {
        if let Some(number) = self.take(Lexeme::Number) {
            let decimal = || Expr::Leaf(Atom::Decimal(number.to_owned()));
            return Some(number.parse().map_or_else(|_| decimal(), Expr::Number));
        }
        if let Some(text) = self.take(Lexeme::Quote) {
            return Some(Expr::Leaf(Atom::Quote(text.to_owned())));
        }
        if let Some(close) = self.choose(&[("(", ")"), ("{", "}")]) {
            return self.term().filter(|_| self.eat(close));
        }
        if self.eat_bar() {
            return Some(self.term().filter(|_| self.eat_bar())?.under(Unary::Absolute));
        }
        if let Some(operator) = self.choose(&[("min (|{", Binary::Min), ("max (|{", Binary::Max)]) {
            let terms = self
                .list(&[","], Self::term)
                .filter(|terms| terms.len() <= MAX_FACTORS && self.eat(")|}"))?;
            return terms.into_iter().reduce(|left, right| left.with(operator, right));
        }
        let functions =
            [("abs|len (", Unary::Absolute), ("floor (", Unary::Floor), ("ceil (", Unary::Ceiling)];
        if let Some(function) = self.choose(&functions) {
            return Some(self.term().filter(|_| self.eat(")"))?.under(function));
        }
        if self.eat("∑") {
            return self.sigma();
        }
        if self.eat("sum of") {
            return self.sum();
        }
        if self.eat("sum (") {
            let term = self.term().filter(|_| self.eat(")"))?;
            return Some(Expr::Leaf(Atom::Sum(Box::new(term), Extent::Input)));
        }
        Some(self.layout.spell_out(self.name()?))
    }

    fn eat_bar(&mut self) -> bool {
        let found = self.peek().is_some_and(|token| token.is("|"));
        self.at += usize::from(found);
        found
    }

    /// What follows `sum of`.
    fn sum(&mut self) -> Option<Term> {
        let term = match self.attempt(Self::span) {
            Some((name, _)) => name.term(),
            None => self.term()?,
        };
        let extent = self.extent();
        Some(Expr::Leaf(Atom::Sum(Box::new(term), extent.unwrap_or(Extent::Input))))
    }

    pub(super) fn extent(&mut self) -> Option<Extent> {
        self.choose(&[("per test? case", Extent::Case), ("per row", Extent::Row)])
    }

    /// What follows `∑`. Its limits must take in the whole row.
    fn sigma(&mut self) -> Option<Term> {
        let (mut letter, mut first) = (None, None);
        if self.eat("_ {") {
            letter = Some(self.take(Lexeme::Word)?);
            first = if self.eat("=") { Some(self.term()?) } else { None };
            self.expect("}")?;
        }
        let last = if self.eat("^") { Some(self.primary()?) } else { None };
        let term = self.product()?;
        let name = term.leaves().into_iter().find_map(|atom| match atom {
            Atom::Name(name) if !name.indices.is_empty() => Some(name),
            _ => None,
        });
        let mut extent = if name.is_some() { Extent::Case } else { Extent::Input };
        if let (Some(name), Some(letter)) = (name, letter) {
            let (index, outer) = name.indices.split_last()?;
            let ending = |index: Term| Name { indices: [outer, &[index]].concat(), ..name.clone() };
            (index.word()? == letter).then_some(())?;
            extent = if outer.is_empty() { Extent::Case } else { Extent::Row };
            if let (Some(first), Some(last)) = (first, last) {
                self.layout.span(&ending(first), &ending(last))?;
            }
        }
        Some(Expr::Leaf(Atom::Sum(Box::new(term), extent)))
    }

    pub(super) fn name(&mut self) -> Option<Name> {
        let mut name = Name::bare(self.take(Lexeme::Word)?);
        loop {
            let is_tight = self.peek().is_some_and(|token| !token.spaced);
            let close = if is_tight { self.choose(&[("_ {", "}"), ("[", "]")]) } else { None };
            let Some(close) = close else { return Some(name) };
            name.indices.extend(self.list(&[","], Self::term)?);
            self.expect(close)?;
        }
    }

    /// `A_1, A_2, ..., A_N` as `A_i`.
    pub(super) fn span(&mut self) -> Option<(Name, Extent)> {
        let first = self.name()?;
        for _ in 0..3 {
            if self.eat(",? ... ,?") {
                return self.layout.span(&first, &self.name()?);
            }
            self.expect(",")?;
            self.name().filter(|next| next.base == first.base)?;
        }
        None
    }
}
