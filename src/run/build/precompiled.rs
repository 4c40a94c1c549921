//! A precompiled `bits/stdc++.h`, which saves GCC four fifths of a typical build; or the header
//! of a library of ours.
//!
//! Making one costs as much as three builds, so it is made only once it has been missed: in an
//! earlier run of whywa for the usual flags, and by several builds for any others.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::toolchain::{CommandLine, Toolchain};
use super::{Step, Stop, library, reuse};
use crate::run::cache::Cache;
use crate::run::error::Error;
use crate::run::recipe::Instrument;
use crate::run::{os, scratch};
use crate::syntax::Function;

const HEADER: &str = "bits/stdc++.h";
const MISSES_THAT_PAY: usize = 4;

pub(super) struct Precompiled<'a> {
    toolchain: &'a Toolchain<'a>,
    cache: &'a Cache,
    header: &'static str,
    /// With every flag that the header must agree in.
    compiler: CommandLine,
    key: String,
}

impl<'a> Precompiled<'a> {
    /// None where it could not be used.
    pub(super) fn of(
        toolchain: &'a Toolchain,
        compiler: CommandLine,
        version: &str,
    ) -> Option<Self> {
        let is_gcc = version.contains("Free Software Foundation");
        let library = toolchain.recipe.library;
        let is_first = library.is_some()
            || toolchain.recipe.calling.function().is_some_and(Function::has_implicit_imports)
            || starts_with_the_header(&toolchain.workspace.source.text);
        (is_gcc && is_first).then_some(())?;
        let header = library.map_or(HEADER, |library| library.header);
        let key = reuse::key(toolchain, (header, library, version, &compiler))?;
        Some(Self { toolchain, cache: toolchain.cache()?, header, compiler, key })
    }

    /// Gives a folder in which the compiler will find it, if it exists or is now worth making.
    pub(super) fn provide(&self) -> Step<Option<PathBuf>> {
        if self.cache.load(&self.key).is_none() && !(self.is_due() && self.make()?) {
            return Ok(None);
        }
        let folder = self.toolchain.workspace.root().join("precompiled");
        let link = folder.join(format!("{}.gch", self.header));
        fs::create_dir_all(folder.join("bits")).map_err(scratch::failed)?;
        self.toolchain.access.allow(&self.file());
        // An earlier standard may have left one.
        let _ = fs::remove_file(&link);
        Ok(os::link(&self.file(), &link).is_ok().then_some(folder))
    }

    pub(super) fn file(&self) -> PathBuf {
        self.cache.path(&self.key, "gch")
    }

    /// Notes that a build had to do without it.
    pub(super) fn note_miss(&self) {
        let misses = File::options().create(true).append(true).open(self.misses());
        // In a cache that is read-only, it is then never due.
        let _ = misses.and_then(|mut file| file.write_all(miss_of_this_run().as_bytes()));
    }

    fn misses(&self) -> PathBuf {
        self.cache.path(&self.key, "misses")
    }

    fn is_due(&self) -> bool {
        let (misses, recipe) =
            (fs::read_to_string(self.misses()).unwrap_or_default(), self.toolchain.recipe);
        let is_usual = recipe.flags.is_empty() && recipe.instrument == Instrument::None;
        misses.lines().count() >= MISSES_THAT_PAY
            || (is_usual && misses.split_inclusive('\n').any(|miss| miss != miss_of_this_run()))
    }

    /// Says whether it was made. Whoever else wants it meanwhile builds without it.
    fn make(&self) -> Step<bool> {
        let lock = File::options().write(true).open(self.misses());
        let Some(misses) = lock.ok().filter(|file| file.try_lock().is_ok()) else {
            return Ok(false);
        };
        // Should it fail, it must be missed again before the next try.
        let _ = misses.set_len(0);
        let header = self
            .toolchain
            .workspace
            .add_helper("all.h", &format!("#include <{}>\n", self.header))?;
        let (draft, listing) = (self.cache.path(&self.key, "draft"), header.with_extension("d"));
        let command = self.compiler.clone().arg("-I").arg(library::folder(self.toolchain));
        let command = command.words("-x c++-header").arg(&header);
        let made = self
            .toolchain
            .run_our_own(command.words("-MD -MF").arg(&listing).arg("-o").arg(&draft));
        // It is too large to have a checksum, so it must be on the disk before its entry is.
        let keep = || {
            File::options()
                .write(true)
                .open(&draft)?
                .sync_all()
                .and_then(|()| fs::rename(&draft, self.file()))
        };
        if made.is_ok() && keep().is_ok() {
            let mut read = reuse::files_listed_in(&listing);
            read.retain(|path| !path.starts_with(self.toolchain.workspace.root()));
            read.push(self.file());
            self.cache.store(&self.key, &Vec::new(), &read);
            return Ok(true);
        }
        let _ = fs::remove_file(&draft);
        match made {
            Err(stop @ Stop::Failed(Error::Interrupted)) => Err(stop),
            _ => Ok(false),
        }
    }
}

fn miss_of_this_run() -> String {
    format!("{}\n", std::process::id())
}

/// Only comments may come first: a macro or a pragma could change what the header means.
fn starts_with_the_header(mut text: &str) -> bool {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => break,
        };
        text = text[2..].split_once(end).map_or("", |(_, rest)| rest);
    }
    let line: String = text.lines().next().unwrap_or_default().split_whitespace().collect();
    ["<", "\""].iter().any(|opening| line.starts_with(&format!("#include{opening}{HEADER}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_precede_the_header() {
        assert!(starts_with_the_header("// a\n/* b\n*/ # include<bits/stdc++.h> // c\n"));
        for before in ["#define _GLIBCXX_DEBUG\n", "#pragma GCC target(\"avx2\")\n", "// ", "/*\n"]
        {
            assert!(!starts_with_the_header(&format!("{before}#include <bits/stdc++.h>\n")));
        }
    }
}
