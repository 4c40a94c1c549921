//! Verdicts, and the endings of a run that earn one.

use super::words;
use crate::run::{Ending, Job, Limits, MEGABYTE, Run};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    /// Whether it rests on a measurement, which noise can tip.
    pub(crate) fn is_measured(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// How a run went wrong, apart from what it printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadEnding {
    Flooded { output_limit: u64 },
    Stalled(Limits),
    Deadlocked,
    OverTime(Limits),
    OverMemory(Limits),
    RefusedMemory(Limits),
    Exited(i32),
    Signalled(i32),
}

impl BadEnding {
    /// None if it exited with 0, within its limits.
    pub(crate) fn of(run: &Run, job: &Job) -> Option<Self> {
        let limits = job.limits;
        Some(match run.ending {
            Ending::Flooded => Self::Flooded { output_limit: job.output_limit },
            _ if run.usage.memory > limits.memory => Self::OverMemory(limits),
            _ if run.usage.time > limits.time => Self::OverTime(limits),
            Ending::OverLimit => Self::OverTime(limits),
            Ending::Stalled => Self::Stalled(limits),
            Ending::Exited(0) => return None,
            _ if crate::run::crash::was_refused_memory(run) => Self::RefusedMemory(limits),
            Ending::Exited(status) => Self::Exited(status),
            Ending::Signalled(signal) => Self::Signalled(signal),
        })
    }

    pub(crate) fn verdict(self) -> Verdict {
        match self {
            Self::Flooded { .. } => Verdict::OutputLimit,
            Self::Stalled(_) | Self::Deadlocked | Self::OverTime(_) => Verdict::TimeLimit,
            Self::OverMemory(_) | Self::RefusedMemory(_) => Verdict::MemoryLimit,
            Self::Exited(_) | Self::Signalled(_) => Verdict::RuntimeError,
        }
    }

    /// Whether the run was not slow, but only waited.
    pub(super) fn is_idle(self) -> bool {
        matches!(self, Self::Stalled(_) | Self::Deadlocked)
    }

    pub(crate) fn text(self) -> Text {
        match self {
            Self::Flooded { output_limit } => {
                words::flooded(output_limit / MEGABYTE, Limits::ERROR_OUTPUT / MEGABYTE)
            }
            Self::Deadlocked => words::deadlocked(),
            Self::Stalled(limits) => words::stalled(limits.time.as_secs_f64()),
            Self::OverTime(limits) => words::over_time(limits.time.as_secs_f64()),
            Self::OverMemory(limits) => words::over_memory(limits.megabytes()),
            Self::RefusedMemory(limits) => words::refused_memory(limits.megabytes()),
            Self::Exited(status) => words::exited(status),
            Self::Signalled(signal) => {
                let (number, name) = crate::run::crash_name(signal);
                let say = if cfg!(windows) { words::crashed } else { words::signalled };
                say(number, name.unwrap_or("?"))
            }
        }
    }
}
