//! A package's test data, and the arguments that its groups give to the validators.

use std::path::Path;

use yaml_rust2::Yaml;

use crate::engine::SampleOrigin;
use crate::problems::folder::yaml::{self, YamlFile};
use crate::problems::folder::{DataFile, FolderError, entries, name};

/// No package nests its groups deeper, but a link may lead round in a circle.
const DEEPEST: usize = 8;

#[derive(Default)]
pub(super) struct Data {
    /// The samples, and then the secret data from the smallest on.
    pub files: Vec<DataFile>,
    /// What a solution gets beside its standard input, by its name in the specification.
    pub other_input: Option<&'static str>,
    /// Each setting that some group has, once.
    input_arguments: Vec<Arguments>,
    output_arguments: Vec<Arguments>,
}

/// For every validator, or for each by its name.
#[derive(Clone, Default, PartialEq)]
struct Arguments(Option<Yaml>);

impl Arguments {
    fn of(&self, validator: &Path) -> Vec<String> {
        let Some(value) = &self.0 else { return Vec::new() };
        if value.as_hash().is_none() {
            return yaml::words(value);
        }
        let stem = validator.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        let names = [name(validator), stem, validator.parent().map_or("", name)];
        match value["name"].as_str() {
            Some(meant) if names.contains(&meant) => yaml::words(&value["flags"]),
            _ => names
                .iter()
                .map(|name| yaml::words(&value[*name]))
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
        }
    }
}

impl Data {
    pub(super) fn read(folder: &Path) -> Result<Self, FolderError> {
        let inherited = settings_of(folder, &Default::default())?;
        let other_input = has_arguments(&folder.join("test_group.yaml"))?.then_some("args");
        let mut data = Self { other_input, ..Self::default() };
        for group in ["sample", "secret"] {
            data.add_group(
                &folder.join(group),
                &inherited,
                if group == "sample" { SampleOrigin::Statement } else { SampleOrigin::Setter },
                0,
            )?;
        }
        let size = |file: &DataFile| file.input.metadata().map_or(0, |found| found.len());
        data.files.sort_by_cached_key(|file| (!file.is_shown()).then(|| size(file)));
        if data.files.is_empty() {
            data.note(inherited);
        }
        Ok(data)
    }

    pub(super) fn input_arguments(&self, validator: &Path) -> Vec<Vec<String>> {
        let mut groups = Vec::from_iter(self.input_arguments.iter().map(|it| it.of(validator)));
        groups.dedup();
        groups
    }

    /// Each group's, after those that the problem gives to all.
    pub(super) fn output_arguments(&self, common: &[String]) -> Vec<Vec<String>> {
        let own = |Arguments(value): &Arguments| match value {
            Some(map @ Yaml::Hash(_)) => yaml::words(&map["flags"]),
            value => value.as_ref().map(yaml::words).unwrap_or_default(),
        };
        self.output_arguments.iter().map(|arguments| [common, &own(arguments)].concat()).collect()
    }

    fn add_group(
        &mut self,
        folder: &Path,
        inherited: &[Arguments; 2],
        origin: SampleOrigin,
        depth: usize,
    ) -> Result<(), FolderError> {
        let arguments = settings_of(folder, inherited)?;
        for entry in entries(folder)? {
            if name(&entry).ends_with(".yaml") && has_arguments(&entry)? {
                self.other_input = Some("args");
            } else if entry.is_dir() && name(&entry).ends_with(".files") {
                self.other_input = Some(".files");
            } else if entry.is_dir() && depth < DEEPEST {
                self.add_group(&entry, &arguments, origin, depth + 1)?;
            } else if name(&entry).ends_with(".in") {
                self.note(overridden(&YamlFile::read(&entry.with_extension("yaml"))?, &arguments));
                let answer = Some(entry.with_extension("ans")).filter(|answer| answer.is_file());
                self.files.push(DataFile { input: entry, answer, origin });
            }
        }
        Ok(())
    }

    fn note(&mut self, [input, output]: [Arguments; 2]) {
        for (known, new) in
            [(&mut self.input_arguments, input), (&mut self.output_arguments, output)]
        {
            if !known.contains(&new) {
                known.push(new);
            }
        }
    }
}

/// For the solution, and not for a validator.
fn has_arguments(file: &Path) -> Result<bool, FolderError> {
    Ok(YamlFile::read(file)?.get("args").is_some_and(|args| !yaml::words(args).is_empty()))
}

fn settings_of(group: &Path, inherited: &[Arguments; 2]) -> Result<[Arguments; 2], FolderError> {
    let legacy = overridden(&YamlFile::read(&group.join("testdata.yaml"))?, inherited);
    Ok(overridden(&YamlFile::read(&group.join("test_group.yaml"))?, &legacy))
}

fn overridden(settings: &YamlFile, [input, output]: &[Arguments; 2]) -> [Arguments; 2] {
    [("input", input), ("output", output)].map(|(side, inherited)| {
        let own = |ending| settings.get(&format!("{side}_validator_{ending}"));
        Arguments(own("args").or(own("flags")).or(inherited.0.as_ref()).cloned())
    })
}
