//! `whywa export`: a package as a folder or a zip, written whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::output::unwritable;
use super::{Console, Halt, words};
use crate::builtin::BuiltIn;
use crate::builtin::export::{Package, package};
use crate::disk::{DRAFT_PREFIX, folder_of};
use crate::run::interrupt;

pub(super) fn run(
    problem: &dyn BuiltIn,
    path: &Path,
    seed: Option<u64>,
    console: &Console,
) -> Result<(), Halt> {
    let files = || package(problem, seed.unwrap_or_default());
    let written = match zip_name(path) {
        Some(_) if path.symlink_metadata().is_ok() => Err(words::already_there(path.display()))?,
        Some(name) => zip(&files()).and_then(|zip| add_files(folder_of(path), [(name, zip)])),
        None if has_entries(path) => Err(words::not_empty(path.display()))?,
        None => add_files(path, files()),
    };
    written.map_err(|error| unwritable(path, error))?;
    console.remark(&words::wrote(path.display()));
    if seed.is_none() {
        console.remark(&words::public_seed());
    }
    Ok(())
}

fn zip_name(path: &Path) -> Option<&Path> {
    let is_zip = path.extension()?.eq_ignore_ascii_case("zip") && !path.is_dir();
    path.file_name().filter(|_| is_zip).map(Path::new)
}

fn has_entries(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
}

/// The entries carry no dates, so that the seed alone decides the bytes.
fn zip(files: &Package) -> io::Result<Vec<u8>> {
    let write = || {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (path, contents) in files {
            let entry = archive.new_file(path.as_str());
            let (mut entry, tally) =
                entry.compression_method(CompressionMethod::DEFLATE).start()?;
            let mut writer = tally.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
            writer.write_all(contents.as_bytes())?;
            let (encoder, descriptor) = writer.finish()?;
            encoder.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    };
    write().map_err(io::Error::other)
}

/// Makes `folder` if it is missing. The files are written out of sight, and then moved into place.
fn add_files(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> io::Result<()> {
    let _signals = interrupt::postpone();
    let folder = std::path::absolute(folder)?;
    let base = folder.ancestors().find(|base| base.exists()).unwrap_or(&folder);
    let missing = folder.strip_prefix(base).map_err(io::Error::other)?;
    if missing.components().any(|part| part == Component::ParentDir) {
        return Err(io::ErrorKind::NotFound.into());
    }
    let stage = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(base)?;
    for (path, contents) in files {
        let path = stage.path().join(missing).join(path);
        fs::create_dir_all(folder_of(&path))?;
        fs::write(path, contents)?;
    }
    interrupt::check().map_err(io::Error::other)?;
    let entries: Vec<_> = fs::read_dir(&stage)?.collect::<io::Result<_>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), base.join(entry.file_name())))
}
