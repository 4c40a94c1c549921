//! Solutions that do not read their input, mostly because they still open the file of a test run.

use super::Investigation;
use super::note::Note;
use crate::engine::crash::mentions;
use crate::engine::error::Result;
use crate::engine::trial::Trial;
use crate::run::{Job, SourceFile};

const NO_SUCH_FILE: [&str; 4] = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"];
const STAND_IN: &str = "whywa-file.txt";

impl Investigation<'_> {
    pub(super) fn unread_input(&self) -> Result<Option<Note>> {
        let others = Vec::from_iter(self.drawn.all());
        if self.passing().next().is_some() && !self.failure.run.output.trim_ascii().is_empty() {
            return Ok(None);
        }
        let answers_differ =
            others.iter().filter(|other| other.expected != self.failure.expected).count() > 1;
        let constant = answers_differ && others.iter().all(|other| other.ends_like(self.failure));
        if let Some(source) = self.judge.source() {
            for (line, name) in file_names(source).take(2) {
                if self.is_in_the_build(name)
                    && (self.depends_on_file(source, name)?
                        || (constant && always_reopens_input(source, line)))
                {
                    return Ok(Some(Note::LocalFile { line: Some(line) }));
                }
            }
        }
        if self.failure.ending.is_some() && mentions(&self.failure.run.errors, &NO_SUCH_FILE) {
            return Ok(Some(Note::LocalFile { line: None }));
        }
        let prints =
            self.failure.ending.is_none() && !self.failure.run.output.trim_ascii().is_empty();
        Ok((constant && prints && self.passing().next().is_none()).then_some(Note::ConstantOutput))
    }

    /// What stands under `#ifndef ONLINE_JUDGE` is not.
    fn is_in_the_build(&self, name: &str) -> bool {
        let executable = self.judge.solution.program().and_then(|program| program.executable());
        let base_name = name.rsplit(['/', '\\']).next().unwrap_or(name).as_bytes();
        executable
            .and_then(|path| std::fs::read(path).ok())
            .is_none_or(|bytes| bytes.windows(base_name.len()).any(|window| window == base_name))
    }

    /// Whether the solution does anything else once the file is there, and holds the input.
    fn depends_on_file(&self, source: &SourceFile, name: &str) -> Result<bool> {
        let Some(program) =
            self.judge.variant(|recipe| recipe.text = Some(source.text.replace(name, STAND_IN)))?
        else {
            return Ok(false);
        };
        let (judge, Trial { input, expected, .. }) = (self.judge.of(&program), self.failure);
        let files = vec![(STAND_IN, input.as_bytes())];
        let job = Job { files, collect: Some(STAND_IN), ..judge.job(input, expected.as_deref()) };
        let trial = judge.try_job(job, expected.clone())?;
        let wrote_there = trial.run.collected.as_deref() != Some(input.as_bytes());
        Ok(!trial.ends_like(self.failure) || (wrote_there && trial.run.output.is_empty()))
    }
}

/// The quoted names of text files, each with the line that opens it or else first names it.
fn file_names(source: &SourceFile) -> impl Iterator<Item = (usize, &str)> {
    let code = source.lines().filter(|(_, line)| !line.starts_with(['#', '/']));
    code.filter_map(|(number, line)| {
        let is_file =
            |quoted: &&str| [".txt", ".in", ".inp", ".out"].iter().any(|end| quoted.ends_with(end));
        Some((number, line.split(['"', '\'']).skip(1).step_by(2).find(is_file)?))
    })
}

fn always_reopens_input(source: &SourceFile, number: usize) -> bool {
    let mut lines = source.lines().skip(number.saturating_sub(2)).map(|(_, line)| line);
    let (before, line) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    line.starts_with("freopen(") && line.contains("stdin") && !before.contains("if")
}
