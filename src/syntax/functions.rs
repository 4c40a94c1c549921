//! A solution that is a function for the judge to call, as on Programmers and LeetCode.

use regex_lite::Regex;

use super::Code;
use super::source::SourceLanguage;
use super::tree::Node;
use crate::signature::{Parameter, Signature, Type};

const CLASS: &str = "Solution";
const FUNCTION: &str = "solution";
const CLASSES: [&str; 4] =
    ["class_definition", "class_specifier", "struct_specifier", "class_declaration"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Function {
    pub name: String,
    /// Of the class `Solution`.
    pub is_method: bool,
    pub is_overloaded: bool,
    pub signature: Signature,
}

impl Function {
    /// LeetCode imports much that a source need not, and Programmers imports nothing.
    pub(crate) fn has_implicit_imports(&self) -> bool {
        self.name != FUNCTION
    }
}

impl Code<'_> {
    /// Those that a judge may call, the likeliest first. None of a program that runs by itself.
    pub(crate) fn entry_points(&self) -> Vec<Function> {
        let mut all = if self.runs_by_itself() { Vec::new() } else { self.functions() };
        // LeetCode's JavaScript has no class.
        let is_bare = self.source.language == SourceLanguage::JavaScript
            && (self.source.text.contains("@param") || !self.tree.has(&["console", "stdout"]));
        all.retain(|it| it.is_method || it.name == FUNCTION || is_bare);
        all
    }

    /// The methods of `Solution` and the functions outside any class, the likeliest first.
    pub(crate) fn functions(&self) -> Vec<Function> {
        let mut all = match self.source.language {
            SourceLanguage::JavaScript => javascript_functions(&self.source.text),
            SourceLanguage::Cpp | SourceLanguage::Java | SourceLanguage::Python => {
                self.tree.nodes().filter_map(defined_by).collect()
            }
            _ => Vec::new(),
        };
        let names = Vec::from_iter(all.iter().map(|(it, _)| it.name.clone()));
        all.sort_by_cached_key(|(function, own_text)| {
            let calls = |text: &str| text.matches(&format!("{}(", function.name)).count();
            let is_a_helper = calls(&self.source.text) > calls(own_text);
            (
                function.name != FUNCTION,
                !function.is_method,
                is_a_helper,
                own_text.starts_with("private"),
            )
        });
        let finish = |(mut function, _): (Function, &str)| {
            function.is_overloaded = names.iter().filter(|it| **it == function.name).count() > 1;
            if !function.signature.is_known() && self.tree.has(&["left", "next"]) {
                function.signature.learn_nodes_by_name();
            }
            function
        };
        all.into_iter().map(finish).collect()
    }

    /// Whether it is a class of which a judge makes one object, and calls that again and again.
    pub(crate) fn takes_a_list_of_calls(&self) -> bool {
        // LeetCode's template ends with a comment that shows such calls.
        let is_announced = self.source.text.contains(" object will be instantiated");
        let is_no_node =
            |it: Node| CLASSES.contains(&it.kind()) && !it.field_text("name").ends_with("Node");
        let only_defines = || {
            matches!(
                self.source.language,
                SourceLanguage::Cpp | SourceLanguage::Java | SourceLanguage::Python
            ) && self.tree.nodes().any(is_no_node)
                && !self.tree.nodes().any(|it| it.kind() == "ERROR")
                && !self.tree.has(&["print", "printf", "puts", "stdout", "cout", "out", "Main"])
                && self.entry_points().is_empty()
        };
        !self.runs_by_itself() && (is_announced || only_defines())
    }

    /// Whether it has a class, a struct or a constructor of this name, outside its comments.
    pub(crate) fn defines(&self, name: &str) -> bool {
        self.tree.nodes().any(|it| {
            CLASSES.contains(&it.kind()) && it.field_text("name") == name && it.body().is_some()
        })
    }

    fn runs_by_itself(&self) -> bool {
        let reads = |node: Node| match self.source.language {
            SourceLanguage::Python => match node.callee() {
                "input" => true,
                "open" => node.first_argument().is_some(),
                _ => node.word() == "stdin",
            },
            SourceLanguage::JavaScript => {
                ["stdin", "readFileSync", "createInterface"].contains(&node.word())
            }
            _ => node.word() == "main" && ["declarator", "name"].contains(&node.role()),
        };
        self.tree.nodes().any(reads)
    }
}

/// With its whole text.
fn defined_by<'a>(node: Node<'a>) -> Option<(Function, &'a str)> {
    let is_outermost = node.parent().function().is_none();
    (["function_definition", "method_declaration"].contains(&node.kind()) && is_outermost)
        .then_some(())?;
    let class = node.ancestors().find(|it| CLASSES.contains(&it.kind()));
    class.is_none_or(|it| it.field_text("name") == CLASS).then_some(())?;
    // In C++, the name and the parameters lie within the declarator.
    let head = node.descendants().find(|it| it.field("parameters").is_some())?;
    let name = head.field("name").or(head.field("declarator"))?.text();
    (name != CLASS && !name.starts_with(['_', '~'])).then_some(())?;

    // Python may have its types in the docstring instead.
    let documented = |key: &str| node.text().split_once(key).and_then(|it| it.1.lines().next());
    let parameter = |parameter: Node| {
        let is_its_name = |it: &Node| it.kind() == "identifier";
        let name = parameter.descendants().find(is_its_name)?.text();
        let declared = [parameter.field_text("type"), parameter.field_text("dimensions")].concat();
        let kind = Type::parse(documented(&format!(":type {name}:")).unwrap_or(&declared));
        (name != "self").then(|| Parameter { name: name.into(), kind })
    };
    let has_default =
        |it: &Node| it.kind().contains("default") || it.kind().starts_with("optional");
    let parameters = head.field("parameters")?.parts().filter(|it| !has_default(it));
    let declared = [node.field_text("type"), node.field_text("return_type")].concat();
    let signature = Signature {
        parameters: parameters.filter_map(parameter).collect(),
        result: Type::parse(documented(":rtype:").unwrap_or(&declared)),
    };
    let is_method = class.is_some();
    Some((Function { name: name.into(), is_method, is_overloaded: false, signature }, node.text()))
}

/// Those that begin a line. Their types are in the comment above them, if anywhere.
fn javascript_functions(text: &str) -> Vec<(Function, &str)> {
    let pattern = r"(?m)^(?:function +(\w+)|(?:var|let|const) +(\w+) *= *(?:function *\w*)?) *(?:\(([\w\s,$]*)\) *(?:=>|\s*\{)|(\w+) *=>)";
    let heads = Vec::from_iter(Regex::new(pattern).expect("it is valid").captures_iter(text));
    let starts = Vec::from_iter(heads.iter().filter_map(|it| Some(it.get(0)?.start())));
    let function = |(at, head): (usize, &regex_lite::Captures)| {
        let either = |one, other| head.get(one).or(head.get(other)).map_or("", |it| it.as_str());
        let above = text[..starts[at]].trim_end().strip_suffix("*/");
        let comment = above.and_then(|it| it.rsplit("/**").next()).unwrap_or_default();
        let documented = |tag: &str, name: &str| {
            let tags = comment.split(tag).skip(1).filter_map(|it| it.split_once('}'));
            let is_own =
                |rest: &str| name.is_empty() || rest.split_whitespace().next() == Some(name);
            { tags }.find(|(_, rest)| is_own(rest)).map_or(Type::Unknown, |it| Type::parse(it.0))
        };
        let names = either(3, 4).split(',').map(str::trim).filter(|it| !it.is_empty());
        let parameter =
            |name: &str| Parameter { name: name.into(), kind: documented("@param", name) };
        let signature = Signature {
            parameters: names.map(parameter).collect(),
            result: documented("@return", ""),
        };
        let own_text = &text[starts[at]..starts.get(at + 1).copied().unwrap_or(text.len())];
        let name = either(1, 2).into();
        (Function { name, is_method: false, is_overloaded: false, signature }, own_text)
    };
    let all = heads.iter().enumerate().map(function);
    all.filter(|(it, _)| !it.name.ends_with("Node") || !it.name.starts_with(char::is_uppercase))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::SourceFile;
    use super::SourceLanguage::*;
    use super::*;

    fn called(language: SourceLanguage, text: &str) -> Option<String> {
        let found =
            Code::new(&SourceFile::new(language, text)).entry_points().into_iter().next()?;
        Some(format!("{} {}({})", found.signature.result, found.name, found.signature))
    }

    #[test]
    fn the_function_that_no_other_calls_is_the_one() {
        for (language, text) in [
            (
                Cpp,
                "class Solution { int g(int x) {} public: void f(vector<int>& a, TreeNode *t) { g(1); } };",
            ),
            (
                Java,
                "class Solution { int g(int x) {} public void f(int a[], TreeNode t) { g(1); } }",
            ),
            (
                Python,
                "class Solution:\n def g(self): pass\n def f(self, a: List[int], t: TreeNode, z=0) -> None: self.g()",
            ),
            (
                Python,
                "class Solution:\n def f(self, a, t):\n  \"\"\"\n  :type a: List[int]\n  :type t: TreeNode\n  :rtype: None Do not.\n  \"\"\"",
            ),
            (
                JavaScript,
                "function g(x) {}\n/**\n * @param {number[]} a\n * @param {TreeNode} t\n * @return {void} Do not.\n */\nvar f = function (a, t) { g(1) };",
            ),
        ] {
            assert_eq!(called(language, text).unwrap(), "void f(int[] a, TreeNode t)", "{text}");
        }
    }

    #[test]
    fn a_program_that_has_a_main_or_reads_is_not_called() {
        assert_eq!(called(Python, "def solution(n): pass").unwrap(), "any solution(any n)");
        assert_eq!(called(Python, "def solution(n): pass\nprint(solution(input()))"), None);
        assert_eq!(called(Cpp, "int solution(int n) {} int main() {}"), None);
        assert_eq!(called(Java, "class Solution { static void main(String[] a) {} }"), None);
        assert_eq!(called(JavaScript, "function f(n) {}\nconsole.log(f(1))"), None);
    }
}
