//! A source's variables: where each can be named, and its type as far as the text shows it.
//!
//! A type is its spelling, with `[]` for each dimension and `()` for a function. Python declares
//! none, so there a variable is a number, or has as many dimensions as it is used with.

use std::ops::Range;

use super::tree::{Node, Tree};

const INTEGERS: [&str; 12] = [
    "int", "long", "short", "unsigned", "signed", "Integer", "Long", "size_t", "int32_t",
    "int64_t", "uint64_t", "__int128",
];
const DECIMALS: [&str; 3] = ["double", "float", "Double"];
const LENGTHS: [&str; 4] = ["len", "size", "length", "strlen"];
const GIVE_AN_ITEM: [&str; 8] = ["get", "at", "top", "front", "back", "peek", "poll", "charAt"];
const KEEP_THE_TYPE: [&str; 5] = ["min", "max", "abs", "gcd", "__gcd"];

pub(super) struct Variable<'a> {
    pub name: Node<'a>,
    pub kind: String,
    visible: Range<usize>,
}

pub(super) struct Scope<'a> {
    /// In the order of the text.
    variables: Vec<Variable<'a>>,
    aliases: Vec<(&'a str, &'a str)>,
    pub is_typed: bool,
}

pub(super) fn is_integer(kind: &str) -> bool {
    kind.split(' ').all(|word| INTEGERS.contains(&word))
}

pub(super) fn is_number(kind: &str) -> bool {
    kind.split(' ').all(|word| INTEGERS.contains(&word) || DECIMALS.contains(&word))
}

impl<'a> Variable<'a> {
    pub(super) fn is_function(&self) -> bool {
        self.kind.ends_with("()")
    }

    /// The declaration or the parameter that it stands in.
    pub(super) fn declaration(&self) -> Option<Node<'a>> {
        self.name.ancestors().find(|node| node.field("type").is_some())
    }

    /// What it starts as, or what its loop runs over.
    pub(super) fn source(&self) -> Option<Node<'a>> {
        let declaration = self.declaration()?;
        let declarators = self.name.ancestors().take_while(|node| *node != declaration);
        declarators.chain([declaration]).find_map(|it| it.field("value").or(it.field("right")))
    }

    /// Whether it is a local variable that is declared without a value.
    pub(super) fn starts_unset(&self) -> bool {
        self.declaration().is_some_and(|it| it.is_declaration() && it.function().is_some())
            && self.source().is_none()
    }
}

impl<'a> Scope<'a> {
    pub(super) fn new(tree: &'a Tree) -> Self {
        let alias = |node: Node<'a>| match node.kind() {
            "preproc_def" => Some((node.field_text("name"), node.field_text("value").trim())),
            "alias_declaration" => Some((node.field_text("name"), node.field_text("type"))),
            "type_definition" => Some((node.field_text("declarator"), node.field_text("type"))),
            _ => None,
        };
        let is_typed = tree.nodes().next().is_some_and(|root| root.kind() != "module");
        let aliases = tree.nodes().filter_map(alias).collect();
        let mut scope = Self { variables: Vec::new(), aliases, is_typed };
        for name in
            tree.nodes().filter(|it| ["identifier", "field_identifier"].contains(&it.kind()))
        {
            let variable = if is_typed { scope.declared(name) } else { scope.bound(name, tree) };
            scope.variables.extend(variable);
        }
        scope
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(|variable| !variable.is_function())
    }

    /// What `name` means at this `offset` of the text.
    pub(super) fn find(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let named = self.variables.iter().filter(|it| it.name.text() == name);
        named.filter(|it| it.visible.contains(&offset)).max_by_key(|it| it.visible.start)
    }

    /// The variable that `node` names.
    pub(super) fn variable(&self, node: Node) -> Option<&Variable<'a>> {
        let is_a_member = ["attribute", "field"].contains(&node.role())
            || (node.role() == "name"
                && ["keyword_argument", "method_invocation", "qualified_identifier"]
                    .contains(&node.parent().kind()));
        let name = (node.kind() == "identifier" && !is_a_member).then(|| node.text())?;
        self.find(name, node.range().start).filter(|variable| !variable.is_function())
    }

    /// The same, but not where it is declared.
    pub(super) fn used(&self, node: Node) -> Option<&Variable<'a>> {
        self.variable(node).filter(|variable| variable.name != node)
    }

    pub(super) fn is_number(&self, node: Node) -> bool {
        self.kind_of(node).is_some_and(|kind| is_number(&kind))
    }

    pub(super) fn kind_of(&self, node: Node) -> Option<String> {
        let first = || node.parts().next();
        let member = node.field("function").unwrap_or(node);
        let holder = || member.field("object").or(member.field("argument"));
        match node.kind() {
            "identifier" => Some(self.variable(node)?.kind.clone()),
            _ if node.is_decimal() => Some("double".into()),
            _ if node.integer().is_some() => Some("int".into()),
            "parenthesized_expression" => self.kind_of(first()?),
            "cast_expression" => Some(self.resolved(node.field_text("type"))),
            "subscript" if node.parts().any(|part| part.kind() == "slice") => {
                self.kind_of(first()?)
            }
            "subscript" | "subscript_expression" | "array_access" => {
                self.item_of(&self.kind_of(first()?)?)
            }
            _ if ["+", "-", "*", "/", "//", "%", "**"].contains(&node.field_text("operator"))
                && node.kind() != "pointer_expression" =>
            {
                let kinds = node.parts().map(|it| self.kind_of(it).filter(|kind| is_number(kind)));
                let kinds: Vec<String> = kinds.collect::<Option<_>>()?;
                kinds.into_iter().max_by_key(|kind| (!is_integer(kind), kind.len()))
            }
            _ if LENGTHS.contains(&node.callee()) || node.field_text("field") == "length" => {
                Some(if node.kind() == "call_expression" { "size_t" } else { "int" }.into())
            }
            _ if GIVE_AN_ITEM.contains(&node.callee()) => self.item_of(&self.kind_of(holder()?)?),
            "call" => (node.callee() != "print").then(|| "int".into()),
            _ if KEEP_THE_TYPE.contains(&node.callee()) => self.kind_of(node.first_argument()?),
            "field_expression" | "field_access" => match node.field_text("field") {
                "first" => self.arguments_of(&self.kind_of(holder()?)?).next(),
                "second" => self.item_of(&self.kind_of(holder()?)?),
                field => Some(self.variables().find(|it| it.name.text() == field)?.kind.clone()),
            },
            _ => {
                Some(self.find(node.callee(), node.range().start)?.kind.strip_suffix("()")?.into())
            }
        }
    }

    fn item_of(&self, kind: &str) -> Option<String> {
        match kind.strip_suffix("[]") {
            Some(item) => Some(item.into()),
            None if kind.eq_ignore_ascii_case("string") => Some("char".into()),
            None if kind.starts_with("array<") => self.arguments_of(kind).next(),
            None => self.arguments_of(kind).take(if kind.contains("queue") { 1 } else { 2 }).last(),
        }
    }

    /// Those between the outermost angle brackets.
    fn arguments_of(&self, kind: &str) -> impl Iterator<Item = String> {
        let within = kind.split_once('<').and_then(|(_, rest)| rest.strip_suffix('>'));
        let mut depth = 0;
        let ends_one = move |next: char| {
            depth += i32::from(next == '<') - i32::from(next == '>');
            next == ',' && depth == 0
        };
        within.into_iter().flat_map(move |it| it.split(ends_one)).map(|it| self.resolved(it))
    }

    fn resolved(&self, kind: &str) -> String {
        let kind = kind.trim().trim_start_matches("std::");
        let alias = |kind: &str| self.aliases.iter().find(|(name, _)| *name == kind);
        // An alias may name another, but `#define long long long` must not go round for ever.
        let kind = (0..3).fold(kind, |kind, _| alias(kind).map_or(kind, |(_, meaning)| meaning));
        // As in `int [] a` and `vector <int>`.
        Vec::from_iter(kind.split_whitespace()).join(" ").replace(" [", "[").replace(" <", "<")
    }

    /// In C, C++ or Java.
    fn declared(&self, name: Node<'a>) -> Option<Variable<'a>> {
        let start = name.range().start;
        let variable = |kind, visible| Some(Variable { name, kind, visible });
        if let Some(around) =
            name.statement().filter(|it| it.macro_arguments().next() == Some(name))
        {
            return variable("int".into(), around.range());
        }
        if name.role() == "parameters" || name.parent().kind() == "inferred_parameters" {
            return variable(String::new(), name.function()?.range());
        }
        let (mut declarator, mut suffix) = (name, String::new());
        while declarator.parent().kind().ends_with("_declarator")
            && ["declarator", "name", ""].contains(&declarator.role())
        {
            declarator = declarator.parent();
            suffix += match declarator.kind() {
                "array_declarator" | "pointer_declarator" => "[]",
                // Within a function, `vector<int> a(n)` declares no other.
                "function_declarator" if !declarator.parent().is_statement() => "()",
                _ => declarator.field_text("dimensions"),
            };
        }
        let owner = declarator.parent();
        let spelled =
            owner.field("type").filter(|_| ["declarator", "name"].contains(&declarator.role()));
        let mut kind = self.resolved(spelled?.text()) + &suffix + owner.field_text("dimensions");
        let visible = match owner.kind() {
            "method_declaration" => return variable(kind + "()", 0..usize::MAX),
            "field_declaration" => owner.parent().range(),
            "for_range_loop" | "enhanced_for_statement" => owner.range(),
            other if other.contains("parameter") => {
                let is_its_owner = |it: &Node| it.field("body").is_some() || it.is_declaration();
                owner.ancestors().find(is_its_owner).filter(|it| !it.is_declaration())?.range()
            }
            _ if owner.parent().kind() == "condition_clause" => owner.parent().parent().range(),
            _ => start..owner.parent().range().end,
        };
        if ["auto", "var"].contains(&kind.as_str()) {
            let source = Variable { name, kind, visible: 0..0 }.source();
            let whole = source.filter(|_| name.parent().kind() != "structured_binding_declarator");
            let inferred = whole.and_then(|it| self.kind_of(it));
            let inferred =
                if owner.is_loop() { inferred.and_then(|it| self.item_of(&it)) } else { inferred };
            kind = inferred.unwrap_or_default();
        }
        variable(kind, visible)
    }

    /// In Python, where `name` first gets a value.
    fn bound(&self, name: Node<'a>, tree: &Tree) -> Option<Variable<'a>> {
        let is_a_parameter = name.parent().kind().contains("parameter") && name.role() != "value";
        if !(name.is_written() || is_a_parameter) {
            return None;
        }
        let is_own = |node: &Node| match name.is_inside(&["for_in_clause"]) {
            true => node.parts().any(|part| part.kind() == "for_in_clause"),
            false => ["function_definition", "lambda", "module"].contains(&node.kind()),
        };
        let visible = name.ancestors().find(is_own)?.range();
        if self.find(name.text(), name.range().start).is_some_and(|it| it.visible == visible) {
            return None;
        }
        let is_it = |it: &Node| it.word() == name.text() && visible.contains(&it.range().start);
        let rank = tree.nodes().filter(is_it).map(dimensions_shown).max().unwrap_or(0);
        Some(Variable { name, kind: format!("int{}", "[]".repeat(rank)), visible })
    }
}

/// How many dimensions a variable of Python must have, to be used as it is at `name`.
fn dimensions_shown(name: Node) -> usize {
    let is_indexed = |it: &Node| it.role() == "value" && it.parent().kind() == "subscript";
    let indices = name.ancestors().take_while(is_indexed).count();
    let item = name.ancestors().nth(indices).unwrap_or(name);
    let is_a_list = |it: Node| ["list", "list_comprehension", "dictionary"].contains(&it.kind());
    let has_items = item.role() == "object"
        || (item.role() == "right" && item.parent().kind().starts_with("for_"))
        || item.call().is_some_and(|it| ["len", "sum", "sorted", "set"].contains(&it.callee()))
        || (item.is_overwritten() && item.parent().field("right").is_some_and(is_a_list));
    indices + usize::from(has_items)
}

#[cfg(test)]
mod tests {
    use super::super::SourceLanguage::{self, Cpp, Java, Python};
    use super::super::{Code, SourceFile};
    use super::Scope;

    /// The types of the arguments of `see`.
    fn kinds(language: SourceLanguage, text: &str) -> String {
        let source = SourceFile::new(language, text);
        let code = Code::new(&source);
        let scope = Scope::new(&code.tree);
        let call = code.tree.nodes().find(|node| node.callee() == "see").unwrap();
        Vec::from_iter(call.arguments().map(|it| scope.kind_of(it).unwrap_or("?".into())))
            .join(", ")
    }

    #[test]
    fn a_name_means_its_innermost_declaration_and_none_that_has_ended() {
        let text = "using ll = long long;\n#define rep(i, n) for (int i = 0; i < n; i++)\n
            int a[9][9]; char x; ll f(string s, vector<pair<int, double>> &v) {
            { int gone; } double x; for (auto p : v) rep(i, 3) see(a[1], x, p.second, s[0], f(s, v) + i, gone); }";
        assert_eq!(kinds(Cpp, text), "int[], double, double, char, long long, ?");
        let text = "class A { int f(long b[], Map<String, Long> m) { see(b[0], m.get(k), late, b.length); } static double late; }";
        assert_eq!(kinds(Java, text), "long, Long, double, int");
    }

    #[test]
    fn in_python_a_variable_has_the_dimensions_that_it_is_used_with() {
        let text = "g, n = read()\nq = []\ng[0][1] = 2\nsee(g, g[0][1], q, n, other)";
        assert_eq!(kinds(Python, text), "int[][], int, int[], int, ?");
    }
}
