//! How a program reads its input, as far as its text shows: which variable gets which value.

use super::tree::{Node, Tree};

/// Of the calls that are followed, and of the tree.
const MOST_CALLS: usize = 200;
const MAX_DEPTH: usize = 120;

/// These give one value. Java's are known by name, as everyone has a reader of their own.
const NUMBERS: [&str; 9] = [
    "nextInt",
    "nextLong",
    "nextDouble",
    "nextBigInteger",
    "readInt",
    "readLong",
    "readInteger",
    "readDouble",
    "readStrictDouble",
];
const TEXTS: [&str; 9] = [
    "input",
    "readline",
    "next",
    "nextLine",
    "nextToken",
    "readLine",
    "readToken",
    "readWord",
    "readString",
];
const TO_NUMBERS: [&str; 7] =
    ["int", "float", "parseInt", "parseLong", "parseDouble", "stoi", "stoll"];
/// What is read is still the same value, or the same list, after these calls and in these nodes.
const KEEPING_CALLS: [&str; 12] = [
    "map",
    "list",
    "tuple",
    "sorted",
    "deque",
    "array",
    "split",
    "strip",
    "rstrip",
    "trim",
    "decode",
    "toCharArray",
];
const KEEPING_KINDS: [&str; 9] = [
    "parenthesized_expression",
    "cast_expression",
    "argument_list",
    "attribute",
    "expression_list",
    "return_statement",
    "block",
    "compound_statement",
    "for_in_clause",
];
const FUNCTIONS: [&str; 2] = ["function_definition", "method_declaration"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Read {
    /// One token.
    Value(Target),
    /// The rest of a line.
    Row(Target),
    /// With how often, if that is plain.
    Loop(Option<Count>, Vec<Read>),
    /// What is read from here on depends on the values.
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Target {
    /// None while an assignment may still name it, and empty if none can.
    variable: Option<String>,
    /// What a validator calls it.
    label: Option<String>,
    /// Whether digits are letters to it.
    pub is_text: bool,
}

/// The value of a variable, if there is one, and so many more.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Count {
    pub variable: Option<String>,
    pub offset: i64,
}

/// It stands for a count that is read in a loop's head.
const HEAD: &str = "#";

impl Target {
    pub(crate) fn variable(&self) -> &str {
        self.variable.as_deref().unwrap_or_default()
    }

    pub(crate) fn name(&self) -> Option<&str> {
        let name = self.label.as_deref().unwrap_or(self.variable());
        name.starts_with(char::is_alphabetic).then_some(name)
    }
}

impl Read {
    /// In the order of the input.
    pub(crate) fn targets(reads: &[Self]) -> Vec<&Target> {
        let of = reads.iter().map(|read| match read {
            Self::Value(target) | Self::Row(target) => vec![target],
            Self::Loop(_, body) => Self::targets(body),
            Self::Unknown => Vec::new(),
        });
        of.flatten().collect()
    }
}

fn targets(reads: &mut [Read]) -> Vec<&mut Target> {
    let of = reads.iter_mut().map(|read| match read {
        Read::Value(target) | Read::Row(target) => vec![target],
        Read::Loop(_, body) => targets(body),
        Read::Unknown => Vec::new(),
    });
    of.flatten().collect()
}

fn unnamed(reads: &mut [Read]) -> Vec<&mut Target> {
    targets(reads).into_iter().filter(|target| target.variable.is_none()).collect()
}

/// No assignment further out names these.
fn settled(mut reads: Vec<Read>) -> Vec<Read> {
    unnamed(&mut reads).into_iter().for_each(|target| target.variable = Some(String::new()));
    reads
}

/// From `main` on, or from the top of a script.
pub(super) fn of(tree: &Tree) -> Vec<Read> {
    let functions = Vec::from_iter(tree.nodes().filter_map(function));
    let main = functions.iter().find(|(name, _)| *name == "main").map(|(_, body)| *body);
    let start = tree.nodes().next().filter(|root| root.kind() == "module").or(main);
    let mut walker = Walker { tree, functions, open: Vec::new(), calls: 0, depth: 0 };
    start.map(|start| settled(walker.walk(start))).unwrap_or_default()
}

/// Its name and its body, if `node` defines one.
fn function(node: Node<'_>) -> Option<(&str, Node<'_>)> {
    if node.kind() == "lambda" && node.role() == "right" {
        return Some((node.parent().field_text("left"), node.field("body")?));
    }
    let body = node.field("body").filter(|_| FUNCTIONS.contains(&node.kind()))?;
    Some((identifier(node.field("name").or(node.field("declarator"))?)?, body))
}

fn identifier(node: Node<'_>) -> Option<&str> {
    node.descendants().find(|it| it.kind() == "identifier").map(Node::text)
}

struct Walker<'a> {
    tree: &'a Tree<'a>,
    functions: Vec<(&'a str, Node<'a>)>,
    /// The functions that it is in.
    open: Vec<&'a str>,
    calls: usize,
    depth: usize,
}

impl<'a> Walker<'a> {
    fn walk(&mut self, node: Node<'a>) -> Vec<Read> {
        if self.depth == MAX_DEPTH {
            return vec![Read::Unknown];
        }
        self.depth += 1;
        let reads = match node.kind() {
            "function_definition" | "class_definition" | "lambda" => Vec::new(),
            "call" | "call_expression" | "method_invocation" => self.call(node),
            "object_creation_expression" if node.field_text("type") == "StringTokenizer" => {
                Vec::new()
            }
            "assignment" | "assignment_expression"
                if ["", "="].contains(&node.field_text("operator")) =>
            {
                self.assignment(node.field("left"), node.field("right"))
            }
            "init_declarator" => self.assignment(node.field("declarator"), node.field("value")),
            "variable_declarator" => self.assignment(node.field("name"), node.field("value")),
            "binary_expression" if is_from_cin(node) => {
                let mut reads = self.field(node, "left");
                reads.extend(node.field("right").map(|right| self.filled(right)));
                reads
            }
            "for_statement" | "for_range_loop" | "enhanced_for_statement" | "while_statement" => {
                self.repeated(node, node.field("body"), node.field("right"))
            }
            // A macro that loops is parsed as an `if`.
            "if_statement" if node.children().next().is_some_and(|it| it.word() != "if") => {
                self.repeated(node, node.field("consequence"), None)
            }
            "list_comprehension" | "generator_expression" => self.comprehension(node),
            "if_statement" if node.field_text("condition").contains("__name__") => {
                self.field(node, "consequence")
            }
            "if_statement"
            | "switch_statement"
            | "switch_expression"
            | "do_statement"
            | "conditional_expression"
            | "ternary_expression"
            | "match_statement" => {
                let mut reads = settled(self.field(node, "condition"));
                let mut branches = node.parts().filter(|part| part.role() != "condition");
                reads.extend(branches.any(|it| !self.walk(it).is_empty()).then_some(Read::Unknown));
                reads
            }
            kind if KEEPING_KINDS.contains(&kind) => self.parts(node),
            _ => settled(self.parts(node)),
        };
        self.depth -= 1;
        reads
    }

    fn parts(&mut self, node: Node<'a>) -> Vec<Read> {
        node.parts().flat_map(|part| self.walk(part)).collect()
    }

    fn field(&mut self, node: Node<'a>, role: &str) -> Vec<Read> {
        node.field(role).map(|field| self.walk(field)).unwrap_or_default()
    }

    fn assignment(&mut self, left: Option<Node<'a>>, right: Option<Node<'a>>) -> Vec<Read> {
        let (Some(left), Some(right)) = (left, right) else { return Vec::new() };
        let is_unpacked = ["pattern_list", "tuple_pattern", "list_pattern"].contains(&left.kind());
        let places = if is_unpacked { left.parts().collect() } else { vec![left] };
        let mut reads = self.walk(right);
        if is_unpacked && matches!(reads[..], [Read::Row(Target { variable: None, .. })]) {
            let read = |place: &Node| match place.kind() {
                "list_splat_pattern" => Read::Row(Target::default()),
                _ => Read::Value(Target::default()),
            };
            reads = places.iter().map(read).collect();
        }
        let targets = unnamed(&mut reads);
        if targets.len() == places.len() {
            targets.into_iter().zip(places).for_each(|(it, place)| it.variable = variable(place));
        }
        settled(reads)
    }

    /// A read into `place`, as by `cin` or `scanf`.
    fn filled(&self, place: Node<'a>) -> Read {
        let variable = variable(place).unwrap_or_default();
        let is_text = self.tree.nodes().any(|node| {
            let declares =
                |it: Node| it.role() == "declarator" && identifier(it) == Some(&variable);
            node.kind() == "declaration"
                && ["string", "char"].iter().any(|kind| node.field_text("type").contains(kind))
                && node.parts().any(declares)
        });
        Read::Value(Target { variable: Some(variable), label: None, is_text })
    }

    fn call(&mut self, node: Node<'a>) -> Vec<Read> {
        let name = node.callee();
        let arguments = Vec::from_iter(node.arguments());
        let read = |name, arguments: &[Node]| {
            let is_text = TEXTS.contains(&name);
            let label = label(&arguments[usize::from(is_text).min(arguments.len())..]);
            let target = Target { variable: None, label, is_text };
            (is_text || NUMBERS.contains(&name)).then_some(Read::Value(target))
        };
        match (name, &arguments[..]) {
            ("scanf", [_, places @ ..]) => {
                return places.iter().map(|&it| self.filled(it)).collect();
            }
            ("getline", [_, place]) => return vec![self.filled(*place)],
            ("read" | "readlines" | "readChar" | "getchar" | "getchar_unlocked", [])
            | ("fread" | "fgets" | "gets" | "open" | "next", [_, ..]) => {
                return vec![Read::Unknown];
            }
            // As testlib's `readInts`.
            (_, [size, rest @ ..]) if name.starts_with("read") && name.ends_with('s') => {
                if let Some(one) = read(&name[..name.len() - 1], rest) {
                    return vec![Read::Loop(count(*size), vec![one])];
                }
            }
            _ => {}
        }
        if let Some(read) = read(name, &arguments) {
            return vec![read];
        }
        let mut reads = self.parts(node);
        let converts = |it: &str| TO_NUMBERS.contains(&it);
        if converts(name) || arguments.first().is_some_and(|it| converts(it.word())) {
            unnamed(&mut reads).into_iter().for_each(|target| target.is_text = false);
            return reads;
        }
        match (name, &mut reads[..]) {
            // Java then takes the values out one by one.
            ("split", [_]) if node.kind() == "method_invocation" => vec![Read::Unknown],
            ("split", [Read::Value(_)]) => vec![Read::Row(Target::default())],
            ("append" | "push_back" | "emplace_back" | "add", _) => {
                let list = node.field("object").or(node.field("function")).and_then(identifier);
                if let [only] = &mut unnamed(&mut reads)[..] {
                    only.variable = list.map(String::from);
                }
                settled(reads)
            }
            _ if KEEPING_CALLS.contains(&name) => reads,
            _ => [settled(reads), self.inlined(name)].concat(),
        }
    }

    fn inlined(&mut self, name: &'a str) -> Vec<Read> {
        let known = self.functions.iter().find(|(own, _)| *own == name);
        let Some(&(_, body)) = known.filter(|_| !self.open.contains(&name)) else {
            return Vec::new();
        };
        if self.calls == MOST_CALLS {
            return vec![Read::Unknown];
        }
        self.calls += 1;
        self.open.push(name);
        let mut reads = self.walk(body);
        self.open.pop();
        // A helper's own name for what it returns says nothing.
        let returned = body.parts().last().filter(|it| it.kind() == "return_statement");
        if let [only] = &mut targets(&mut reads)[..]
            && returned
                .and_then(|it| it.parts().next())
                .is_some_and(|it| it.word() == only.variable())
        {
            only.variable = None;
        }
        reads
    }

    /// `over` is what a loop in Python runs over.
    fn repeated(
        &mut self,
        head: Node<'a>,
        body: Option<Node<'a>>,
        over: Option<Node<'a>>,
    ) -> Vec<Read> {
        let mut before = over.map(|over| self.walk(over)).unwrap_or_default();
        let mut times = turns(head);
        if let [Read::Value(target)] = &mut before[..]
            && over.is_some_and(|it| it.callee() == "range" && it.arguments().count() == 1)
        {
            target.variable = Some(HEAD.into());
            times = Some(Count { variable: Some(HEAD.into()), offset: 0 });
        }
        let mut each = settled(self.field(head, "condition"));
        each.extend(body.map(|body| self.walk(body)).unwrap_or_default());
        if head.kind() == "for_range_loop" {
            let (item, list) = (head.field("declarator").and_then(identifier), head.field("right"));
            let items = targets(&mut each).into_iter().filter(|it| Some(it.variable()) == item);
            items.for_each(|target| target.variable = list.and_then(variable));
        }
        before.extend((!each.is_empty()).then_some(Read::Loop(times, each)));
        before
    }

    fn comprehension(&mut self, node: Node<'a>) -> Vec<Read> {
        match Vec::from_iter(node.parts())[..] {
            [body, clause] => self.repeated(clause, Some(body), clause.field("right")),
            _ if self.parts(node).is_empty() => Vec::new(),
            _ => vec![Read::Unknown],
        }
    }
}

fn is_from_cin(node: Node) -> bool {
    let lefts = std::iter::successors(Some(node), |it| it.field("left"));
    node.field_text("operator") == ">>"
        && lefts.last().is_some_and(|first| ["cin", "std::cin"].contains(&first.text()))
}

/// `a` for `a`, `&a[i]` and `a + i`, and `u` for `edges[i].u`.
fn variable(place: Node) -> Option<String> {
    let member = place.descendants().find(|it| ["field", "attribute"].contains(&it.role()));
    let name = member.map(Node::text).or(identifier(place))?;
    (!["first", "second"].contains(&name)).then(|| name.into())
}

/// `"M"`, or `A` for `"A_i"` and `format("A[%d]", i)`; but no phrase.
fn label(arguments: &[Node]) -> Option<String> {
    let text = arguments.iter().flat_map(|it| it.descendants()).find_map(Node::quoted)?;
    let stem = text.split('[').next()?;
    let stem =
        ["_i", "_j", "_ij", "_%d"].iter().find_map(|it| stem.strip_suffix(it)).unwrap_or(stem);
    let is_a_name = stem.starts_with(char::is_alphabetic)
        && stem.chars().all(|next| next.is_alphanumeric() || next == '_');
    is_a_name.then(|| stem.into())
}

/// How often the loop with this head runs.
fn turns(head: Node) -> Option<Count> {
    let less = |end: Count, start: Node| {
        Some(Count { offset: end.offset.checked_sub(start.integer()?.try_into().ok()?)?, ..end })
    };
    if let Some(range) = head.field("right") {
        return match Vec::from_iter(range.arguments())[..] {
            _ if range.callee() != "range" => None,
            [end] => count(end),
            [start, end] => less(count(end)?, start),
            _ => None,
        };
    }
    let condition = head.field("condition")?;
    match head.kind() {
        "for_statement" => {
            let start = head.field("initializer").or(head.field("init"))?;
            let start = start.descendants().find(|it| ["value", "right"].contains(&it.role()))?;
            let count = less(count(condition.field("right")?)?, start)?;
            match condition.field_text("operator") {
                "<" => Some(count),
                "<=" => Some(Count { offset: count.offset.checked_add(1)?, ..count }),
                _ => None,
            }
        }
        "while_statement" => {
            let text = condition.text().replace([' ', '(', ')'], "");
            let variable = text.strip_suffix("--").or(text.strip_suffix("-->0"))?;
            Some(Count { variable: Some(variable.into()), offset: 0 })
        }
        // As in `rep(i, n)`.
        _ => count(condition.field("value")?.field("right")?),
    }
}

/// Of `3`, `n` or `n - 1`.
fn count(node: Node) -> Option<Count> {
    let number = |node: Node| i64::try_from(node.integer()?).ok();
    let (base, offset) = match node.field_text("operator") {
        "+" => (node.field("left")?, number(node.field("right")?)?),
        "-" => (node.field("left")?, -number(node.field("right")?)?),
        _ if node.kind() == "identifier" => (node, 0),
        _ => return Some(Count { variable: None, offset: number(node)? }),
    };
    (base.kind() == "identifier").then(|| Count { variable: Some(base.text().into()), offset })
}

#[cfg(test)]
mod tests {
    use super::super::SourceLanguage::{Cpp, Java, Python};
    use super::super::{Code, SourceFile};
    use super::*;

    fn shown(reads: &[Read]) -> String {
        let name = |target: &Target| {
            format!("{}{}", target.name().unwrap_or("_"), if target.is_text { "$" } else { "" })
        };
        let one = |read: &Read| match read {
            Read::Value(target) => name(target),
            Read::Row(target) => name(target) + "...",
            Read::Loop(Some(Count { variable, offset }), body) => {
                format!("{}{offset:+}({})", variable.as_deref().unwrap_or_default(), shown(body))
            }
            Read::Loop(None, body) => format!("*({})", shown(body)),
            Read::Unknown => "?".into(),
        };
        Vec::from_iter(reads.iter().map(one)).join(" ")
    }

    #[test]
    fn each_language_shows_what_it_reads() {
        for (language, text, expected) in [
            (
                Python,
                "input = sys.stdin.readline\nn, m = map(int, input().split())\n\
                 A = [int(x) for x in input().split()]\ns = input().strip()\n\
                 for _ in range(1, m):\n  u, *vs = map(int, input().split())",
                "n m A... s$ m-1(u vs...)",
            ),
            (
                Python,
                "ii = lambda: int(input())\ndef main():\n  for _ in range(ii()):\n    k = ii()\n    \
                 B = [ii() for _ in range(k)]\n    C.append(ii())\n\
                 if __name__ == '__main__':\n  main()",
                "_ #+0(k k+0(B) C)",
            ),
            (Python, "n = int(input()) - 1\nm = max(map(int, input().split()))", "_ _..."),
            (Python, "t = int(input())\nif t:\n  x = input()\nd = sys.stdin.read()", "t ? ?"),
            (
                Cpp,
                "#define rep(i,n) for(int i=0;i<n;i++)\nint rd() { int x; scanf(\"%d\", &x); return x; }
                 void solve() { int n = rd(); string s; std::cin >> s; for (auto& x : a) cin >> x;
                 rep(i, n - 1) cin >> e[i].u >> p[i].first; }
                 int main() { cin >> T; while (T--) solve(); for (int i = 1; i <= q; i++) sum += rd(); }",
                "T T+0(n s$ *(a) n-1(u _)) q+0(_)",
            ),
            (
                Cpp,
                r#"int main() { int n = inf.readInt(1, 9); inf.readSpace(); int m = inf.readInt(1, n, "M");
                 inf.readInts(m, 1, 9, "A_i"); auto w = inf.readToken("abc");
                 for (int i = 0; i < n; i++) { if (i) inf.readSpace(); b[i] = inf.readInt(0, 1, "a bit"); } }"#,
                "n M m+0(A) w$ n+0(b)",
            ),
            (
                Java,
                "class Main { public static void main(String[] args) {
                 int n = Integer.parseInt(br.readLine()); st = new StringTokenizer(br.readLine());
                 for (int i = 0; i < n; i++) a[i] = Long.parseLong(st.nextToken());
                 String s = in.next(); while (n-- > 0) list.add(in.nextInt()); } }",
                "n n+0(a) s$ n+0(list)",
            ),
        ] {
            assert_eq!(shown(&Code::new(&SourceFile::new(language, text)).reads()), expected);
        }
    }
}
