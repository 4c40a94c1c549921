//! The twins whose fresh memory holds zeros, or a pattern.

use super::{Evidence, Made, Twin, Workshop};
use crate::engine::diagnose::{Cause, line_of_unset_variable, malloc_fill, reads_unset_memory};
use crate::engine::error::Result;
use crate::engine::lab::Lab;
use crate::engine::parts::Solution;
use crate::engine::sanitizer::AlarmKind;
use crate::run::Job;
use crate::syntax::{Change, Code};
use crate::text::{Text, catalogue};

struct Filled<'a> {
    workshop: Workshop<'a>,
    /// Each with whether it has zeros.
    builds: Vec<(Box<dyn Solution>, bool)>,
}

pub(super) fn make(workshop: Workshop) -> Made {
    let mut builds = Vec::new();
    for with_zeros in [true, false]
        .into_iter()
        .filter(|_| workshop.code.is_some_and(Code::may_read_what_is_unset))
    {
        builds.extend(
            workshop.changed(Change::FilledMemory { with_zeros })?.map(|it| (it, with_zeros)),
        );
    }
    Ok((builds.len() == 2).then(|| Box::new(Filled { workshop, builds }) as _))
}

impl Twin for Filled<'_> {
    fn name(&self) -> Text {
        with_other_memory()
    }

    fn outputs(&self, input: &str, _own: &str) -> Result<Vec<String>> {
        let mut outputs = Vec::new();
        for (build, with_zeros) in &self.builds {
            let judge = self.workshop.judge.of(&**build);
            let trial = judge
                .run(&Job { environment: malloc_fill(*with_zeros), ..judge.job(input, None) })?;
            outputs.extend(trial.passed().then_some(trial.run.output));
        }
        // Where both agree, it is not the fill that matters.
        Ok(if matches!(&outputs[..], [one, other] if one != other) { outputs } else { Vec::new() })
    }

    /// Past an array's end, other memory is read, whether it was set or not.
    fn evidence(&self, input: &str, _output: &str) -> Result<Evidence> {
        let alarm = self.workshop.sanitized.alarm_on(input, self.workshop.judge)?;
        let is_outside = alarm.is_some_and(|it| it.kind == AlarmKind::OutsideAnArray);
        Ok(if is_outside { Evidence::Nothing } else { Evidence::Proof })
    }

    fn explains_chance(&self) -> bool {
        true
    }

    fn cause(&self, lab: &Lab) -> Result<Option<Cause>> {
        Ok(Some(reads_unset_memory(line_of_unset_variable(lab)?)))
    }
}

catalogue! {
    with_other_memory() => "with other contents of fresh memory", "새 메모리의 내용을 바꾼 것";
}
