//! Whether an output is right.

use std::sync::PoisonError;

use super::error::Result;
use super::parts::{Answer, Grading, Patience, Problem, Purpose};
use crate::judges::{Comparison, Judgement, Notation, Standard};

const MOST_DRAWS: u64 = 200;

impl Problem {
    /// None if there is nothing to hold `output` against, or if it may be another right answer.
    pub(super) fn grade(
        &self,
        input: &str,
        output: &str,
        answer: Option<&str>,
    ) -> Result<Option<Judgement>> {
        match (&self.grading, answer) {
            (Grading::Checked { checker, works_alone }, _) if answer.is_some() || *works_alone => {
                checker.check(input, output, answer.unwrap_or_default()).map(Some)
            }
            (Grading::Compared { standards, reference_misprints, .. }, Some(answer)) => {
                let mut judgement = Judgement::Accepted;
                for standard in standards {
                    judgement = standard.judge(output, answer, || self.notation())?;
                    if !judgement.is_wrong() {
                        break;
                    }
                }
                if self.any_answer.is_some() {
                    return self.among_several(judgement, input, output, answer);
                }
                let has_no_model = *reference_misprints && self.official_answer(input).is_none();
                Ok(Some(match judgement {
                    Judgement::Misprinted(_) if has_no_model => Judgement::Accepted,
                    judgement => judgement,
                }))
            }
            _ => Ok(None),
        }
    }

    /// Where any answer will do, a judge reads tokens, and the reference's own is as right as a sample's.
    fn among_several(
        &self,
        judgement: Judgement,
        input: &str,
        output: &str,
        answer: &str,
    ) -> Result<Option<Judgement>> {
        match (judgement.mismatch(), &self.oracle) {
            (None, _) => Ok(Some(judgement)),
            (Some(mismatch), _) if mismatch.in_blanks => Ok(Some(Judgement::Accepted)),
            (_, Some(reference)) if self.official_answer(input) == Some(answer) => {
                let own = reference.answer(input, Patience::Long)?;
                let is_same = |own| Comparison::TOKENS.mismatch(output, own).is_none();
                Ok(matches!(&own, Answer::Output(own) if is_same(own))
                    .then_some(Judgement::Accepted))
            }
            _ => Ok(None),
        }
    }

    /// The answer that comes with a sample.
    pub(super) fn official_answer(&self, input: &str) -> Option<&str> {
        self.samples
            .iter()
            .filter(|sample| sample.input == input)
            .find_map(|it| it.answer.as_deref())
    }

    /// Whether some of the judge's rules for comparing are not known.
    pub(super) fn guesses_the_rules(&self) -> bool {
        matches!(&self.grading, Grading::Compared { standards, .. } if standards.iter().any(Standard::is_guessed))
    }

    /// Whether any input that is made can be graded.
    pub(crate) fn can_grade(&self) -> bool {
        self.oracle.is_some()
            || matches!(
                self.grading,
                Grading::Checked { works_alone: true, .. } | Grading::Interactive(_)
            )
    }

    pub(super) fn is_interactive(&self) -> bool {
        matches!(self.grading, Grading::Interactive(_))
    }

    fn notation(&self) -> Result<Notation> {
        let Grading::Compared { notation, .. } = &self.grading else { return Ok(Notation::Free) };
        let mut known = notation.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(notation) = *known {
            return Ok(notation);
        }
        let samples = Vec::from_iter(self.samples.iter().filter_map(|it| it.answer.as_deref()));
        let answers = self.some_answers()?;
        Ok(*known
            .insert(Notation::of(&samples, &Vec::from_iter(answers.iter().map(String::as_str)))))
    }

    /// The reference's, to random inputs; and more of them while few hold a decimal.
    fn some_answers(&self) -> Result<Vec<String>> {
        let mut answers = Vec::new();
        let Some(reference) = &self.oracle else { return Ok(answers) };
        let families = Vec::from_iter(self.sources.iter().flat_map(|source| {
            let families = source.families().into_iter().enumerate();
            let random = families
                .filter(|(_, family)| family.purpose == Purpose::Random && family.count > 0);
            random.map(move |(family, _)| (source, family))
        }));
        for (index, (source, family)) in (0..MOST_DRAWS).zip(families.iter().cycle()) {
            if let Some(input) = source.make(*family, index, 0)?
                && let Answer::Output(answer) = reference.answer(&input.text, Patience::Hasty)?
            {
                answers.push(answer);
            }
            let with_decimals = answers.iter().filter(|answer| answer.contains('.')).count();
            if with_decimals >= 2 * Notation::ENOUGH_ANSWERS {
                break;
            }
        }
        Ok(answers)
    }
}
