//! The folders in which a toolchain looks for the user's libraries.

use std::path::PathBuf;

use crate::run::recipe::Recipe;
use crate::syntax::SourceLanguage;

/// The recipe's, and those in the language's own variables, which a contained tool does not see.
pub(super) fn folders(recipe: &Recipe, language: SourceLanguage) -> Vec<PathBuf> {
    let variables: &[&str] = match language {
        SourceLanguage::C => &["CPATH", "C_INCLUDE_PATH"],
        SourceLanguage::Cpp => &["CPATH", "CPLUS_INCLUDE_PATH"],
        SourceLanguage::Python => &["PYTHONPATH"],
        _ => return Vec::new(),
    };
    let values = Vec::from_iter(variables.iter().filter_map(std::env::var_os));
    // An empty or relative entry means the tool's own folder, and never the user's.
    let inherited = values.iter().flat_map(std::env::split_paths).filter(|it| it.is_absolute());
    let named = recipe.includes.iter().filter_map(|folder| std::path::absolute(folder).ok());
    named.chain(inherited).collect()
}
