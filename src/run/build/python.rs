//! Python, on CPython or PyPy.

use std::path::{Path, PathBuf};

use super::toolchain::{CommandLine, Toolchain};
use super::{Product, Step, Stop};
use crate::run::scratch;

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let (recipe, workspace) = (toolchain.recipe, toolchain.workspace);
    let (script, text) = (workspace.copy_path(), &workspace.source.text);
    if declares_korean_encoding(text) {
        scratch::write(&script, encoding_rs::EUC_KR.encode(text).0)?;
    }
    let mut python = CommandLine::new(interpreter(toolchain)?).args(&recipe.flags);
    let check = workspace.add_helper("check_syntax.py", include_str!("helpers/check_syntax.py"))?;
    toolchain.run(python.clone().arg(check).arg(&workspace.copy))?;
    if let Some(prelude) = recipe.python_prelude {
        python = python
            .arg(workspace.add_helper("launcher.py", include_str!("helpers/launcher.py"))?)
            .arg(workspace.add_helper("whywa_prelude.py", prelude)?);
    }
    Ok(Product::fixed(python.arg(script).invocation()))
}

/// `python3` is often a version manager's script, which takes longer than most runs do.
fn interpreter(toolchain: &Toolchain) -> Step<PathBuf> {
    if toolchain.recipe.toolchain.is_some() {
        return Ok(toolchain.program.clone());
    }
    match toolchain.run(toolchain.command("-c").arg("import sys; print(sys.executable)")) {
        Ok(path) if Path::new(&path).is_file() => Ok(path.into()),
        Err(Stop::Failed(error)) => Err(error.into()),
        _ => Ok(toolchain.program.clone()),
    }
}

/// Python then decodes the file itself.
fn declares_korean_encoding(text: &str) -> bool {
    let mut first_lines = text.lines().take(2).map(str::to_lowercase);
    first_lines
        .any(|line| line.contains("coding") && (line.contains("949") || line.contains("euc")))
}
