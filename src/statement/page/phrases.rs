//! What a statement says of its answers.

use super::Page;

pub(super) fn read(_page: &mut Page, _head: &[String]) {}
