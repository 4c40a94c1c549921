//! The edits of one token that may mend a program, each with how likely its kind of slip is.

use std::collections::HashSet;

use super::Code;
use super::rewrite::{Change, Edit};
use super::tree::Node;

const LIKELY: f64 = 1.0;
const POSSIBLE: f64 = 0.4;
const RARE: f64 = 0.1;

/// Tokens that are mistaken for each other.
const SWAPS: [(&[&str], f64); 14] = [
    (&["<", "<="], LIKELY),
    (&[">", ">="], LIKELY),
    (&["<", "<=", ">", ">=", "==", "!="], POSSIBLE),
    (&["and", "or"], POSSIBLE),
    (&["&&", "||"], POSSIBLE),
    (&["min", "max"], POSSIBLE),
    (&["break", "continue"], POSSIBLE),
    (&["if", "elif", "while"], POSSIBLE),
    (&["+", "-"], POSSIBLE),
    (&["+", "-", "*", "/", "%"], RARE),
    (&["=", "+=", "-="], RARE),
    (&["floor", "ceil", "round"], POSSIBLE),
    (&["bisect_left", "bisect_right"], LIKELY),
    (&["lower_bound", "upper_bound"], LIKELY),
];

pub(crate) struct Mutation<'a> {
    pub edit: Edit,
    pub likelihood: f64,
    /// The variables that it gives a wider type.
    pub widens: Vec<&'a str>,
}

/// Texts for a node to become.
type Slips = Vec<(f64, String)>;

impl Code<'_> {
    /// `words` come from right outputs.
    pub(crate) fn mutations(&self, words: &[&str]) -> Vec<Mutation<'_>> {
        let wider = self.rewrite(Change::WiderIntegers { bits: 32 }).unwrap_or_default().edits;
        let variables = Vec::from_iter(self.tree.nodes().filter(|node| is_variable(*node)));
        let mut mutations = Vec::new();
        for node in self.tree.nodes().filter(|node| !node.text().contains('\n')) {
            let slips = [swaps(node), numbers(node), texts(node, words), names(node, &variables)];
            let slips = slips.concat().into_iter().filter(|(_, text)| text != node.text());
            mutations.extend(slips.map(|(likelihood, text)| Mutation {
                edit: node.becomes(text),
                likelihood,
                widens: Vec::new(),
            }));
            if let Some(edit) =
                wider.iter().find(|it| node.word() == "int" && it.range == node.range())
            {
                let declaration = node.ancestors().find(|it| it.kind().ends_with("declaration"));
                let declarators = declaration.into_iter().flat_map(Node::parts);
                let widens = declarators.filter_map(|it| it.owner()).collect();
                mutations.push(Mutation { edit: edit.clone(), likelihood: POSSIBLE, widens });
            }
        }
        // The samples would have shown most slips in reading.
        let reads = |line: &str| {
            ["input(", "scanf", "cin >>", ".next", "readLine"].iter().any(|it| line.contains(it))
        };
        for mutation in mutations.iter_mut().filter(|it| it.widens.is_empty()) {
            mutation.likelihood *=
                if self.source.line(mutation.edit.line).is_some_and(reads) { RARE } else { 1.0 };
        }
        mutations
    }
}

fn each<T: ToString>(likelihood: f64, texts: impl IntoIterator<Item = T>) -> Slips {
    texts.into_iter().map(|text| (likelihood, text.to_string())).collect()
}

fn swaps(node: Node) -> Slips {
    let word = node.word();
    // The brackets of `vector<int>` compare nothing, and a declaration has only `=`.
    if !word.starts_with(char::is_alphabetic)
        && !node.role().starts_with("operator")
        && node.parent().kind() != "assignment"
    {
        return Vec::new();
    }
    let groups = SWAPS.iter().filter(|(group, _)| group.contains(&word));
    let own = match word {
        "/" if node.parent().kind() == "binary_operator" => each(LIKELY, ["//"]),

        "float" if node.kind() != "identifier" => each(LIKELY, ["double"]),
        "not" | "!" => each(RARE, [""]),
        _ => Vec::new(),
    };
    groups.flat_map(|(group, likelihood)| each(*likelihood, *group)).chain(own).collect()
}

fn numbers(node: Node) -> Slips {
    if ["+", "-"].contains(&node.field_text("operator")) && node.field_text("right") == "1" {
        return each(LIKELY, node.field("left").map(Node::text));
    }
    let Some(value) = node.integer().filter(|value| value.abs() < 1 << 100) else {
        return Vec::new();
    };
    let suffix = &node.text()[node.text().trim_end_matches(['l', 'L']).len()..];
    let each = |likelihood, values: &[i128]| {
        each(likelihood, values.iter().map(|it| format!("{it}{suffix}")))
    };
    // Nearly every loop begins at 0, and rightly.
    let by_one = each(if value == 0 { POSSIBLE } else { LIKELY }, &[value + 1, value - 1]);
    let by_more = match node.role() == "right" && node.parent().constant().is_some() {
        true => each(LIKELY, &[value * 2, value + 2, 18, 60]),
        false if value >= 10 => {
            each(POSSIBLE, &[value * 10, value * 2, value / 10, value * value.min(1 << 26)])
        }
        false => each(RARE, &[value + 2, 0, 1, -1]),
    };
    [by_one, by_more].concat()
}

/// A quoted text becomes a word of the right output, or a blank.
fn texts(node: Node, words: &[&str]) -> Slips {
    let Some(old) = node.quoted().filter(|_| node.role() != "path") else { return Vec::new() };
    let (quote, old) = (node.text().len() - old.len() - 1, old.trim_end_matches(r"\n"));
    let with = |word: &&str| {
        let likelihood = if word.eq_ignore_ascii_case(old) { LIKELY } else { POSSIBLE };
        (
            likelihood,
            format!("{}{word}{}", &node.text()[..quote], &node.text()[quote + old.len()..]),
        )
    };
    words
        .iter()
        .filter(|word| word.parse::<u64>().is_err())
        .take(6)
        .chain(&[" "])
        .map(with)
        .collect()
}

fn is_variable(node: Node) -> bool {
    let is_a_name =
        ["function", "name", "attribute", "field", "declarator", "macro"].contains(&node.role());
    node.kind() == "identifier"
        && !is_a_name
        && !["cin", "cout", "endl"].contains(&node.word())
        && !node.is_inside(&[
            "import_statement",
            "import_from_statement",
            "import_declaration",
            "using_declaration",
            "parameters",
        ])
}

/// A variable or a length is off by one, or a variable is another.
fn names(node: Node, variables: &[Node]) -> Slips {
    let is_a_length =
        ["len", "size", "length"].contains(&node.callee()) || node.field_text("field") == "length";
    // Whether it has items or members, as a number has not.
    let is_a_whole = |it: Node| {
        it.parent().children().nth(1).is_some_and(|next| {
            next.text().starts_with(['[', '.']) && next.range().start >= it.range().end
        })
    };
    let is_set = node.role() == "left" && node.parent().kind().contains("assignment");
    let mut slips = Vec::new();
    if (is_variable(node) || is_a_length) && !is_a_whole(node) && !is_set {
        let binds_tighter =
            ["*", "/", "//", "%", "**"].contains(&node.parent().field_text("operator"));
        let moved = |sign| match binds_tighter {
            true => format!("({} {sign} 1)", node.text()),
            false => format!("{} {sign} 1", node.text()),
        };
        slips = each(
            if node.call().is_some() || node.role() == "right" { POSSIBLE } else { RARE },
            ["+", "-"].map(moved),
        );
    }
    if is_variable(node) {
        // One that is used in the same way, and close by, is the likeliest.
        let mut others =
            Vec::from_iter(variables.iter().filter(|it| is_a_whole(**it) == is_a_whole(node)));
        others.sort_by_key(|other| other.range().start.abs_diff(node.range().start));
        let mut seen = HashSet::from([node.text()]);
        let others = others.into_iter().map(|other| other.text()).filter(|name| seen.insert(name));
        slips.extend(
            (2..10).zip(others).map(|(rank, name)| (POSSIBLE / f64::from(rank), name.into())),
        );
    }
    slips
}

#[cfg(test)]
mod tests {
    use super::super::{Code, Rewrite, SourceFile, SourceLanguage};

    #[test]
    fn a_comparison_is_swapped_and_a_templates_bracket_is_not() {
        let source = SourceFile::new(
            SourceLanguage::Cpp,
            r#"set<T> f() { if (a < b.size()) puts("YES"); }"#,
        );
        let code = Code::new(&source);
        let edits = code.mutations(&["Yes"]).into_iter().map(|it| Rewrite::from(vec![it.edit]));
        let mutants = Vec::from_iter(edits.map(|edit| edit.apply(&source.text)));
        for (part, is_made) in
            [("a <= b", true), ("size() - 1", true), ("\"Yes\"", true), ("set<=", false)]
        {
            assert_eq!(mutants.iter().any(|text| text.contains(part)), is_made, "{part}");
        }
    }
}
