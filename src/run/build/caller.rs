//! What makes a program of a function: it reads the arguments, calls, and prints the result. The
//! source itself keeps its lines.

use super::Step;
use super::toolchain::Toolchain;
use crate::run::scratch;
use crate::syntax::{Code, Function};

const CPP_PROGRAM: &str = "whywa_caller.cpp";
pub(super) const JAVA_MAIN: &str = "WhywaCaller";
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.function.*; import java.util.stream.*; import java.math.*; ";

/// For a caller that learns at run time what to call: the function's name, the place of the
/// argument that it may change or else -1, the type of its result, and those of its parameters.
pub(super) fn orders(toolchain: &Toolchain) -> Option<(String, String)> {
    let function @ Function { name, signature, .. } = toolchain.recipe.calling.function()?;
    let class = if function.is_method { "Solution." } else { "" };
    let kinds = String::from_iter(signature.parameters.iter().map(|it| format!(" {}", it.kind)));
    let orders = format!("{class}{name} {} {}{kinds}", changed(function), signature.result);
    Some(("WHYWA_CALL".into(), orders))
}

fn changed(function: &Function) -> isize {
    function.signature.changed_argument().map_or(-1, |place| place as isize)
}

/// The file to compile, which for a function includes the source.
pub(super) fn cpp_program(toolchain: &Toolchain) -> Step<String> {
    let workspace = toolchain.workspace;
    let Some(function) = toolchain.recipe.calling.function() else {
        return Ok(workspace.copy.clone());
    };
    let (code, mut text) = (Code::new(&workspace.source), String::new());
    if function.has_implicit_imports() {
        text += "#include <bits/stdc++.h>\nusing namespace std;\n";
        for node in ["ListNode", "TreeNode"].into_iter().filter(|it| !code.defines(it)) {
            text += &format!("#define WHYWA_DEFINES_{}\n", node.to_uppercase());
        }
    }
    let class = if function.is_method { "Solution::" } else { "" };
    let mut pointer = format!("&{class}{}", function.name);
    text += &format!("#include \"whywa_call.h\"\n#include \"{}\"\n", workspace.copy);
    if function.is_overloaded {
        // The number of parameters tells which one is meant.
        let types = (0..function.signature.parameters.len()).map(|nth| format!("WhywaT{nth}"));
        let types = Vec::from_iter(types);
        let (declared, listed) = (types.join(", class "), types.join(", "));
        text += &format!(
            "template <class WhywaR, class {declared}>\n\
             auto whywa_pick(WhywaR ({class}*it)({listed})) -> decltype(it) {{ return it; }}\n"
        );
        pointer = format!("whywa_pick({pointer})");
    }
    text += &format!("signed main() {{ whywa::call({pointer}, {}); }}\n", changed(function));
    scratch::write(&workspace.home.join("whywa_call.h"), include_str!("helpers/call.h"))?;
    scratch::write(&workspace.home.join(CPP_PROGRAM), text)?;
    Ok(CPP_PROGRAM.into())
}

/// The files to compile beside the source, by name and text.
pub(super) fn java_files(toolchain: &Toolchain) -> Vec<(&'static str, &'static str)> {
    if toolchain.recipe.calling.function().is_none() {
        return Vec::new();
    }
    let code = Code::new(&toolchain.workspace.source);
    let is_missing = |(file, _): &(&str, _)| {
        let class = file.trim_end_matches(".java");
        code.tree.has(&[class]) && !code.defines(class)
    };
    let classes = [
        ("ListNode.java", include_str!("helpers/ListNode.java")),
        ("TreeNode.java", include_str!("helpers/TreeNode.java")),
        ("Pair.java", include_str!("helpers/Pair.java")),
    ];
    let caller = [
        ("Call.java", include_str!("helpers/Call.java")),
        ("WhywaCaller.java", include_str!("helpers/WhywaCaller.java")),
    ];
    caller.into_iter().chain(classes.into_iter().filter(is_missing)).collect()
}

/// What goes before the source, on its first line.
pub(super) fn java_imports(toolchain: &Toolchain) -> &'static str {
    let function = toolchain.recipe.calling.function();
    if function.is_some_and(Function::has_implicit_imports) { JAVA_IMPORTS } else { "" }
}
