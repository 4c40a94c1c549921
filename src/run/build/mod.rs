//! From what the user named to something that runs.

mod access;
mod c;
mod caller;
mod class_file;
mod context;
mod csharp;
mod flags;
mod go;
mod includes;
mod java;
mod javascript;
mod kotlin;
mod languages;
mod library;
mod native;
mod neighbours;
mod precompiled;
mod python;
mod reuse;
mod ruby;
mod rust;
mod toolchain;
mod workspace;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use self::access::Access;
pub(super) use self::context::Context;
use self::languages::{Allowance, Definition};
pub(crate) use self::neighbours::{headers_of, is_code};
use self::toolchain::Toolchain;
use self::workspace::Workspace;
use super::error::{Error, Result};
use super::limits::Limits;
use super::os::{self, Containment, Invocation, Place};
use super::pool::Pool;
use super::recipe::{Origin, Recipe};
use super::refusal;
use super::source;
use crate::syntax::SourceFile;

#[derive(Clone, Debug)]
pub(crate) struct CompileError {
    /// The compiler's words, with the user's name for the source.
    pub message: String,
    /// Whether containment is a likely cause.
    pub refused: bool,
}

/// Why a step of a build gave nothing.
enum Stop {
    /// The source is at fault, in these words of the compiler's.
    Rejected(String),
    Failed(Error),
}

type Step<T> = std::result::Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Built {
    pub product: Product,
    pub allowance: Allowance,
    pub containment: Option<Containment>,
    /// None for a command or an executable.
    pub workspace: Option<Workspace>,
}

/// What a language makes of a source.
pub(super) struct Product {
    pub invocation: Invoker,
    /// Starts it once for many jobs, where the system has servers.
    pub server: Option<Invoker>,
    pub executable: Option<PathBuf>,
    /// That of C or C++ which built it. An edited copy that this one refuses is tried with no other.
    pub standard: Option<String>,
}

/// Some runtimes must be told the limits.
type Invoker = Box<dyn Fn(Limits) -> Invocation + Send + Sync>;

impl Product {
    fn new(invocation: impl Fn(Limits) -> Invocation + Send + Sync + 'static) -> Self {
        Self { invocation: Box::new(invocation), server: None, executable: None, standard: None }
    }

    fn served_by(self, server: impl Fn(Limits) -> Invocation + Send + Sync + 'static) -> Self {
        Self { server: Some(Box::new(server)), ..self }
    }

    fn fixed(invocation: Invocation) -> Self {
        Self::new(move |_| invocation.clone())
    }
}

pub(super) fn build(
    pool: &Pool,
    context: &Context,
    recipe: &Recipe,
) -> Result<std::result::Result<Built, CompileError>> {
    let path = match &recipe.origin {
        Origin::Command(argv) => return Ok(Ok(ready_made(argv.clone(), Place::CurrentFolder))),
        Origin::File(path) => path,
    };
    if recipe.contained && !os::can_contain() {
        return Err(Error::CannotContain);
    }
    let found = languages::of(path);
    if found.is_err() && recipe.allow_executable && os::is_executable(path) {
        let path = std::path::absolute(path).map_err(Error::UnreadableSource)?;
        let containment =
            recipe.contained.then(|| Access::new(&path, vec![path.clone()]).for_run());
        return Ok(Ok(Built { containment, ..ready_made(vec![path.into()], Place::RunFolder) }));
    }
    let text = recipe.text.clone().map_or_else(|| source::read(path), Ok)?;
    let (definition, extension) = found?;
    let source = SourceFile { name: file_name(path), text, language: definition.language };

    let workspace = Workspace::new(pool.new_folder()?, (path, extension), source, recipe)?;
    let toolchain =
        Toolchain::find(pool, context, recipe, &workspace, definition.tools, definition.package)?;
    let allowance = definition.allowance_with(&file_name(&toolchain.program));
    match make(toolchain, definition) {
        Ok((product, containment)) => {
            Ok(Ok(Built { product, allowance, containment, workspace: Some(workspace.finish()) }))
        }
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::Rejected(message)) => {
            // A file that was not copied in is as good as refused.
            let refused = refusal::is_named_in(&message) || workspace.lacks_a_neighbour();
            let message = workspace.as_the_user_knows_it(&message);
            Ok(Err(CompileError { message, refused: refused && recipe.contained }))
        }
    }
}

fn make(mut toolchain: Toolchain, definition: &Definition) -> Step<(Product, Option<Containment>)> {
    let contained = toolchain.recipe.contained;
    if contained {
        toolchain.prepare_for_containment(definition.locator)?;
    }
    let product = match (definition.build)(&toolchain) {
        Err(Stop::Rejected(complaint)) if is_a_stub(&toolchain, definition, &complaint)? => {
            let (program, package) = (file_name(&toolchain.program), definition.package);
            Err(Error::MissingToolchain { program, package, complaint })?
        }
        product => product?,
    };
    Ok((product, contained.then(|| toolchain.access.for_run())))
}

/// macOS comes with a `javac`, a `g++` and a `python3` that only say that there is none.
fn is_a_stub(toolchain: &Toolchain, definition: &Definition, complaint: &str) -> Step<bool> {
    Ok(toolchain.recipe.toolchain.is_none()
        && !complaint.contains(&toolchain.workspace.copy)
        && toolchain.ask(toolchain.command(definition.version))?.is_none())
}

fn ready_made(argv: Vec<OsString>, place: Place) -> Built {
    let product = Product::fixed(Invocation { place, ..Invocation::new(argv) });
    Built { product, allowance: Allowance::NONE, containment: None, workspace: None }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
