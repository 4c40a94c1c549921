//! Python, on CPython or PyPy.

use std::path::{Path, PathBuf};

use super::toolchain::{CommandLine, Toolchain, variables};
use super::{Product, Step, caller, neighbours};
use crate::judges::OnlineJudge;
use crate::run::error::Error;
use crate::run::os::Invocation;
use crate::run::{scratch, source};
use crate::syntax::python::imports;

pub(super) fn build(toolchain: &Toolchain) -> Step<Product> {
    let (recipe, workspace) = (toolchain.recipe, toolchain.workspace);
    if recipe.judge == OnlineJudge::KATTIS && source::asks_for_python_2(&workspace.source.text) {
        return Err(Error::Python2.into());
    }
    let interpreter = Interpreter::describe(toolchain)?;
    copy_modules(toolchain, &interpreter)?;
    toolchain.access.allow_installation(&interpreter.program);
    interpreter.libraries.iter().for_each(|library| toolchain.access.allow(library));

    let python = CommandLine::new(&interpreter.program).args(&toolchain.flags.words);
    let check = workspace.add_helper("check_syntax.py", include_str!("helpers/check_syntax.py"))?;
    toolchain.run(python.clone().arg("-S").arg(check).arg(&workspace.copy))?;

    let launcher = (python.clone())
        .arg(workspace.add_helper("launcher.py", include_str!("helpers/launcher.py"))?)
        .arg(workspace.add_helper("whywa_prelude.py", recipe.python_prelude.unwrap_or_default())?);
    let orders = caller::orders(toolchain);
    if orders.is_some() {
        workspace.add_helper("whywa_call.py", include_str!("helpers/whywa_call.py"))?;
    }
    let is_plain = recipe.python_prelude.is_none() && orders.is_none();
    let fresh = if is_plain { python } else { launcher.clone() };
    let environment =
        Vec::from_iter(environment(toolchain, &interpreter).into_iter().chain(orders));
    let [fresh, server] = [fresh, launcher].map(|command| Invocation {
        environment: environment.clone(),
        ..command.arg(workspace.copy_path()).invocation()
    });
    Ok(Product::fixed(fresh).served_by(move |_| server.clone()))
}

fn environment(toolchain: &Toolchain, interpreter: &Interpreter) -> Vec<(String, String)> {
    // The order of a set follows this seed. A job that is to try another says so.
    let mut settings = vec![("PYTHONHASHSEED", "0")];
    if toolchain.recipe.contained {
        settings.push(("PYTHONUSERBASE", &interpreter.user_base));
    }
    let path = std::env::join_paths(&toolchain.includes).unwrap_or_default();
    if let Some(path) = path.to_str().filter(|path| !path.is_empty()) {
        settings.extend([("PYTHONPATH", path), ("PYTHONDONTWRITEBYTECODE", "1")]);
    }
    variables(&settings)
}

struct Interpreter {
    program: PathBuf,
    standard_modules: Vec<String>,
    /// Where the user's own packages are. A contained program has another home.
    user_base: String,
    libraries: Vec<PathBuf>,
}

impl Interpreter {
    fn describe(toolchain: &Toolchain) -> Step<Self> {
        // On one line, since a version manager's batch file takes no line break.
        let script = format!("exec({:?})", include_str!("helpers/describe_python.py"));
        let answer = toolchain.ask(toolchain.command("-E -c").arg(script))?.unwrap_or_default();
        let mut lines = answer.lines();
        // `python3` is often a version manager's script, which takes longer than most runs do.
        let real = lines.next().map(PathBuf::from).filter(|path| path.is_file());
        let program =
            real.filter(|_| toolchain.recipe.toolchain.is_none() || toolchain.recipe.contained);
        Ok(Self {
            program: program.unwrap_or_else(|| toolchain.program.clone()),
            standard_modules: lines
                .next()
                .unwrap_or_default()
                .split(' ')
                .map(String::from)
                .collect(),
            user_base: lines.next().unwrap_or_default().into(),
            libraries: lines.map(PathBuf::from).collect(),
        })
    }
}

/// As on a judge, no file beside the source hides a module of the standard library.
fn copy_modules(toolchain: &Toolchain, interpreter: &Interpreter) -> Step<()> {
    let (workspace, text) = (toolchain.workspace, &toolchain.workspace.source.text);
    let top = workspace.original.parent().unwrap_or(&workspace.original);
    let modules =
        neighbours::find(toolchain.recipe, (&workspace.original, text), |folder, text| {
            let mut files = Vec::new();
            for import in imports(text) {
                let is_standard = import
                    .parts
                    .first()
                    .is_some_and(|it| interpreter.standard_modules.contains(it));
                let base = match import.level {
                    0 => Some(top).filter(|_| !is_standard),
                    level => folder.ancestors().nth(level - 1).filter(|base| base.starts_with(top)),
                };
                files.extend(base.into_iter().flat_map(|base| files_of(base, &import.parts)));
            }
            files
        });
    workspace.add_neighbours(&modules)?;

    let copies =
        modules.texts.iter().filter_map(|(path, text)| Some((path.strip_prefix(top).ok()?, text)));
    for (name, text) in copies.chain([(workspace.copy.as_ref(), text)]) {
        if declares_korean_encoding(text) {
            scratch::write(&workspace.home.join(name), encoding_rs::EUC_KR.encode(text).0)?;
        }
    }
    Ok(())
}

/// The files that importing a dotted name can run.
fn files_of(base: &Path, parts: &[String]) -> Vec<PathBuf> {
    let (mut path, mut files) = (base.to_owned(), Vec::new());
    for part in parts {
        path.push(part);
        files.extend([path.with_extension("py"), path.join("__init__.py")]);
    }
    files
}

/// Python then decodes the file itself.
fn declares_korean_encoding(text: &str) -> bool {
    let mut first_lines = text.lines().take(2).map(str::to_lowercase);
    first_lines
        .any(|line| line.contains("coding") && (line.contains("949") || line.contains("euc")))
}
