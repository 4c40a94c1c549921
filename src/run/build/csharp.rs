//! C#, on .NET. The SDK's compiler is called directly: `dotnet build` would need a project, restore
//! packages from the network, report telemetry and leave servers running.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::toolchain::{Toolchain, not_found, variables};
use super::{Product, Step};
use crate::run::os::Invocation;
use crate::run::scratch;

const FRAMEWORK: &str = "Microsoft.NETCore.App";
const OPTIONS: &str = "-noconfig -nologo -optimize+ -unsafe+ -warn:0 -debug:embedded \
                       -codepage:65001 -utf8output -preferreduilang:en";

/// No sockets for debuggers, and no need for the system's locale data. Nor is code mapped twice,
/// through a file that is larger than a contained program may make.
const SETTINGS: [(&str, &str); 3] = [
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
];

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let workspace = toolchain.workspace;
    let listed = toolchain.version("--list-sdks")?;
    let sdk = listed.lines().rev().find_map(Sdk::read).ok_or(not_found(".NET SDK".as_ref()))?;

    toolchain.access.allow(&sdk.installation);
    let assembly = workspace.built("main.dll");
    let libraries = scratch::files_below(&sdk.libraries);
    let libraries = libraries.iter().filter(|file| file.extension().is_some_and(|it| it == "dll"));
    let compiler = (toolchain.command("exec").arg(&sdk.compiler).words(OPTIONS))
        .args(toolchain.recipe.judge.macros.iter().map(|name| format!("-define:{name}")))
        .arg(format!("-lib:{}", sdk.libraries.display()))
        .args(libraries.map(|file| format!("-reference:{}", file.display())))
        .arg(format!("-out:{}", assembly.display()))
        .args(&toolchain.flags.words)
        .arg(workspace.add_helper("usings.cs", include_str!("helpers/usings.cs"))?);
    toolchain.run_with(compiler.arg(&workspace.copy), &SETTINGS)?;

    let framework = json!({ "name": FRAMEWORK, "version": format!("{}.0", sdk.release) });
    let configuration = json!({ "runtimeOptions": { "framework": framework } });
    scratch::write(&workspace.built("main.runtimeconfig.json"), configuration.to_string())?;
    let invocation = toolchain.command("exec").arg(assembly).invocation();
    Ok(Product::fixed(Invocation { environment: variables(&SETTINGS), ..invocation }))
}

struct Sdk {
    /// Such as `8.0`.
    release: String,
    installation: PathBuf,
    compiler: PathBuf,
    /// The folder of the framework's reference assemblies.
    libraries: PathBuf,
}

impl Sdk {
    /// From a line such as `8.0.408 [/usr/lib/dotnet/sdk]`.
    fn read(line: &str) -> Option<Self> {
        let (version, folder) = line.trim_end().strip_suffix(']')?.split_once(" [")?;
        let release = Vec::from_iter(version.split('.').take(2)).join(".");
        let packs = Path::new(folder).with_file_name("packs").join(format!("{FRAMEWORK}.Ref"));
        let libraries = (packs.read_dir().ok()?.flatten())
            .map(|pack| pack.path().join("ref").join(format!("net{release}")))
            .find(|libraries| libraries.is_dir())?;
        let compiler = Path::new(folder).join(version).join("Roslyn/bincore/csc.dll");
        Some(Self {
            release,
            installation: Path::new(folder).parent()?.into(),
            compiler,
            libraries,
        })
    }
}
