//! Which sentences may restrict the input, and were not understood.

use super::sentences::{Section, Sentence};
use crate::prose::{Mark, Piece};

/// With more words than this left over, a sentence says more than the constraints found in it.
const FEW_WORDS: usize = 2;

/// `has_failed`: a constraint in it could not be used.
pub(super) fn is_unread(sentence: &Sentence, has_failed: bool) -> bool {
    let has = |marks: &[Mark]| marks.iter().any(|&mark| sentence.has(mark));
    let (has_claims, words) = (sentence.pieces.iter().any(Piece::is_claim), sentence.words());
    let is_alarming = has(&[Mark::Sure]) || has(&[Mark::Alarm]) && !has(&[Mark::Free]);
    let tells_of_lines = has(&[Mark::Line, Mark::Lines, Mark::Each, Mark::Given, Mark::Count]);
    match sentence.section {
        Section::Story => has(&[Mark::Sure]) && (has_failed || !has_claims || words > FEW_WORDS),
        _ if has_failed => true,
        Section::Constraints if has_claims => {
            words > FEW_WORDS && (is_alarming || words > 2 * FEW_WORDS)
        }
        Section::Constraints => is_alarming || words > 0 && !has(&[Mark::Free, Mark::Means]),
        Section::Input if has(&[Mark::Until]) => false,
        Section::Input if has_claims => is_alarming && words > FEW_WORDS && !tells_of_lines,
        Section::Input if is_alarming => {
            !has(&[Mark::Line, Mark::Lines, Mark::Each]) || has(&[Mark::Sure])
        }
        Section::Input => {
            words > FEW_WORDS
                && !tells_of_lines
                && !has(&[Mark::Free, Mark::Means, Mark::Cases, Mark::Made, Mark::Many])
        }
    }
}
