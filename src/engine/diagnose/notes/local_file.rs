//! Solutions that do not read their input, mostly because they still open the file of a test run.

use super::{Bearing, Lab, Note, Result};
use crate::engine::trial::Trial;
use crate::run::Job;
use crate::run::crash::mentions;
use crate::syntax::Code;
use crate::text::catalogue;

const NO_SUCH_FILE: [&str; 4] = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"];
const STAND_IN: &str = "whywa-file.txt";

pub(super) fn find(lab: &Lab) -> Result<Option<Note>> {
    let (failure, others) = (lab.failure, &lab.witnesses.drawn);
    let (prints, ever_passes) =
        (!failure.run.output.trim_ascii().is_empty(), lab.witnesses.passing().next().is_some());
    if (prints && ever_passes) || !lab.is_on_streams() {
        return Ok(None);
    }
    let answers_differ =
        others.iter().filter(|other| other.expected != failure.expected).count() > 1;
    let is_constant = answers_differ && others.iter().all(|other| other.ends_like(failure));
    for (node, is_standard_input) in lab.code.into_iter().flat_map(Code::file_names).take(2) {
        let name = node.quoted().unwrap_or_default();
        if is_in_the_build(lab, name)
            && ((is_constant && is_standard_input) || depends_on_file(lab, name)?)
        {
            return Ok(Some(Bearing::Explains.note(local_file_at(node.line()))));
        }
    }
    Ok(match failure.ending {
        Some(_) => mentions(&failure.run.errors, &NO_SUCH_FILE)
            .then(|| Bearing::Explains.note(local_file())),
        None => (is_constant && prints).then(|| Bearing::Guess.note(constant_output())),
    })
}

/// What stands under `#ifndef ONLINE_JUDGE` is not.
fn is_in_the_build(lab: &Lab, name: &str) -> bool {
    let executable = lab.judge.solution.program().and_then(|program| program.executable());
    let base_name = name.rsplit(['/', '\\']).next().unwrap_or(name).as_bytes();
    executable
        .and_then(|path| std::fs::read(path).ok())
        .is_none_or(|bytes| bytes.windows(base_name.len()).any(|window| window == base_name))
}

/// Whether the solution does anything else once the file is there, and holds the input.
fn depends_on_file(lab: &Lab, name: &str) -> Result<bool> {
    let uses =
        lab.code.into_iter().flat_map(Code::file_names).filter(|(it, _)| it.quoted() == Some(name));
    let edits =
        Vec::from_iter(uses.map(|(node, _)| node.becomes(node.text().replace(name, STAND_IN))));
    let Some(changed) = lab.build(Some(&edits.into()))? else { return Ok(false) };
    let (judge, Trial { input, expected, .. }) = (lab.judge.of(&*changed), lab.failure);
    let files = vec![(STAND_IN, input.as_bytes())];
    let job = Job { files, collect: Some(STAND_IN), ..judge.job(input, expected.as_deref()) };
    let trial = judge.try_job(job, expected.clone())?;
    let wrote_there = trial.run.collected.as_deref() != Some(input.as_bytes());
    Ok(!trial.ends_like(lab.failure) || (wrote_there && trial.run.output.is_empty()))
}

catalogue! {
    local_file() =>
        "The solution opens a local file that is not there. The input comes on standard input.",
        "없는 로컬 파일을 열려고 합니다. 입력은 표준 입력으로 주어집니다.";
    local_file_at(line) =>
        "Line {line} opens a local file, which the judge does not have. Use standard input and \
         output.",
        "{line}번째 줄에서 로컬 파일을 여는데, 채점기에는 그 파일이 없습니다. 표준 입출력을 \
         사용하세요.";
    constant_output() =>
        "The solution printed the same on every input tried. Check how it reads the input.",
        "실행해 본 모든 입력에서 같은 값을 출력합니다. 입력을 제대로 읽고 있는지 확인하세요.";
}
