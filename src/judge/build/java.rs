//! Java, where a file must be named after its public class, and the class to run can be any.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::Built;
use super::toolchain::{Toolchain, command, tool};
use crate::error::Result;
use crate::judge::Limits;
use crate::judge::station::no_scratch;

const CLASSES: &str = "classes";
/// Without this, each JVM leaves a file in the system's temporary folder when it is killed.
const NO_STATISTICS: &str = "-XX:-UsePerfData";

pub(super) fn build(toolchain: &mut Toolchain, limits: Limits) -> Result<Built<Vec<OsString>>> {
    let mut built = compile(toolchain, "Main")?;
    // The compiler finds the public class more surely than a search of the text would.
    if let Some(class) = built.as_ref().err().and_then(|complaint| demanded_name(complaint)) {
        built = compile(toolchain, &class)?;
    }
    if let Err(complaint) = built {
        return Ok(Err(complaint));
    }

    // The heap may pass the limit: resident memory is what is judged.
    let (stack, heap) = (limits.megabytes().min(512), limits.megabytes().max(32) * 2);
    let options = format!(
        "-XX:+UseSerialGC {NO_STATISTICS} -Xss{stack}m -Xms32m -Xmx{heap}m -Dfile.encoding=UTF-8 \
         -DONLINE_JUDGE=1 -DBOJ=1 -cp"
    );
    let classes = toolchain.station.scratch.join(CLASSES);
    let main = runnable_classes(&classes)
        .into_iter()
        .min_by_key(|name| (name.rsplit('.').next() != Some("Main"), name.clone()));
    let mut argv = command(&toolchain.program.with_file_name("java"), &options);
    argv.extend([classes.into(), main.unwrap_or("Main".into()).into()]);
    Ok(Ok(argv))
}

fn compile(toolchain: &mut Toolchain, class: &str) -> Result<Built<String>> {
    let file = format!("{class}.java");
    fs::copy(toolchain.source.path(), toolchain.station.scratch.join(&file)).map_err(no_scratch)?;
    // A user who names the runtime means the compiler beside it.
    let compiler = match toolchain.program.ends_with("java") {
        true => toolchain.program.with_file_name("javac"),
        false => toolchain.program.clone(),
    };
    let arguments = format!(
        "-J{NO_STATISTICS} -J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d {CLASSES} {file}"
    );
    Ok(tool(toolchain.station, command(&compiler, &arguments))?.map_err(|complaint| {
        complaint.replace(&format!("{file}:"), &format!("{}:", toolchain.source.copy))
    }))
}

fn demanded_name(complaint: &str) -> Option<String> {
    let (name, _) =
        complaint.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    name.chars()
        .all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '$'))
        .then(|| name.to_owned())
}

/// The full names of the classes under `folder` that mention a `main` method.
fn runnable_classes(folder: &Path) -> Vec<String> {
    // As it stands in a class file's table of names: a tag, a length, and the name.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut classes = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        classes.extend(runnable_classes(&path).iter().map(|class| format!("{name}.{class}")));
        if fs::read(&path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|window| window == MAIN))
        {
            classes.push(name.into_owned());
        }
    }
    classes
}
