//! Accounts as HTML: for the page of a class, and for the one that `whywa open` serves.

mod card;
mod class;
mod outputs;
mod source;
mod stepper;
mod words;

pub(crate) use self::card::{Arrived, card, glimpse, listing};
pub(crate) use self::class::of_class;
use crate::render::figure;

/// They follow those that every page has.
pub(crate) const STYLES: [&str; 2] = [figure::STYLE, include_str!("card.css")];
