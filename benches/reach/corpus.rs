//! The wrong solutions, with what each `faults.yaml` says of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

pub const LANGUAGES: [(&str, &str); 3] = [("cpp", "C++"), ("py", "Python"), ("java", "Java")];

pub struct Fault {
    pub problem: PathBuf,
    pub file: String,
    pub verdict: String,
    /// The id of a cause, or `logic` for an ordinary mistake of reasoning.
    pub cause: String,
    /// What replaces each line that the author would change.
    pub mend: BTreeMap<usize, String>,
    /// A small input that it fails, if there is one.
    pub witness: Option<String>,
}

pub fn faults() -> Vec<Fault> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/reach/corpus");
    let mut problems = Vec::from_iter(corpus.read_dir().unwrap().map(|it| it.unwrap().path()));
    problems.sort();
    problems.iter().flat_map(|problem| faults_of(problem)).collect()
}

fn faults_of(problem: &Path) -> Vec<Fault> {
    let marks = fs::read_to_string(problem.join("faults.yaml")).unwrap();
    let text = |value: &Yaml| value.as_str().unwrap().to_owned();
    let change = |(line, new): (&Yaml, &Yaml)| (line.as_i64().unwrap() as usize, text(new));
    let fault = |(file, mark): (&Yaml, &Yaml)| Fault {
        problem: problem.into(),
        file: text(file),
        verdict: text(&mark["verdict"]),
        cause: text(&mark["cause"]),
        mend: mark["mend"].as_hash().unwrap().iter().map(change).collect(),
        witness: mark["witness"].as_str().map(String::from),
    };
    YamlLoader::load_from_str(&marks).unwrap()[0].as_hash().unwrap().iter().map(fault).collect()
}

impl Fault {
    pub fn name(&self) -> String {
        format!("{}/{}", self.problem.file_name().unwrap().display(), self.file)
    }

    pub fn source(&self) -> String {
        fs::read_to_string(self.problem.join("wrong").join(&self.file)).unwrap()
    }

    /// Its source with some lines replaced.
    pub fn edited(&self, lines: &BTreeMap<usize, String>) -> String {
        let edit = |(number, old)| format!("{}\n", lines.get(&number).map_or(old, String::as_str));
        (1..).zip(self.source().lines()).map(edit).collect()
    }
}
