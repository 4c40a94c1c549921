//! What a start tag means for the text inside it.

use crate::statement::page::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Plain,
    Hidden,
    Break,
    Block,
    Cell,
    /// A block of another kind than a paragraph.
    Own(Kind),
    Code,
    Formula,
    /// A formula's TeX, which a renderer has kept beside its drawing.
    Source,
    /// Its text stands between these.
    Marked(&'static str, &'static str),
    /// What stands before each of its children, and after the last.
    Parted(&'static [&'static str], &'static str),
}

const CLASSES: &[(Role, &[&str])] = &[
    (
        Role::Hidden,
        &["hidden", "sr-only", "btn", "btn-copy", "dropdown-menu", "input-output-copier"],
    ),
    // MathJax 2's drawings. The TeX follows in a script.
    (
        Role::Hidden,
        &["MathJax", "MathJax_Preview", "MathJax_Display", "MathJax_CHTML", "MathJax_SVG"],
    ),
    (Role::Formula, &["katex"]),
    (Role::Source, &["mjx-copytext"]),
    (Role::Code, &["tex-font-style-tt", "tt", "ttfamily", "texttt"]),
    // Baekjoon's labels beside the title.
    (Role::Marked(" ", " "), &["problem-label"]),
];

#[derive(Default)]
pub(super) struct Tag {
    pub name: Vec<u8>,
    attribute: Vec<u8>,
    /// What its attributes make of it.
    given: Option<Role>,
}

impl Tag {
    pub(super) fn begin(&mut self, name: &[u8]) {
        name.clone_into(&mut self.name);
        self.given = None;
    }

    pub(super) fn attribute(&mut self, name: &[u8]) {
        name.clone_into(&mut self.attribute);
        if name == b"hidden" {
            self.given = Some(Role::Hidden);
        }
    }

    pub(super) fn value(&mut self, value: &str) {
        let of_class = |class: &str| CLASSES.iter().find(|(_, names)| names.contains(&class));
        let role = match &self.attribute[..] {
            b"class" if self.name != b"mjx-container" => {
                value.split_ascii_whitespace().find_map(of_class).map(|(role, _)| *role)
            }
            b"style" => value.replace(' ', "").contains("display:none").then_some(Role::Hidden),
            b"type" => value.starts_with("math/tex").then_some(Role::Source),
            _ => None,
        };
        if self.given != Some(Role::Hidden) {
            self.given = role.or(self.given);
        }
    }

    pub(super) fn role(&self) -> Role {
        self.given.unwrap_or(match &self.name[..] {
            b"script" | b"style" | b"title" | b"noscript" | b"template" | b"iframe" | b"svg"
            | b"button" | b"select" | b"textarea" | b"nav" | b"footer" | b"rt" | b"del" | b"s" => {
                Role::Hidden
            }
            b"br" => Role::Break,
            b"p" | b"div" | b"li" | b"ul" | b"ol" | b"dt" | b"dd" | b"tr" | b"table" | b"hr"
            | b"section" | b"article" | b"blockquote" | b"center" | b"header" | b"main"
            | b"aside" | b"summary" | b"details" | b"caption" | b"figure" => Role::Block,
            b"td" | b"th" => Role::Cell,
            &[b'h', level @ b'1'..=b'6'] => Role::Own(Kind::Heading(level - b'0')),
            b"pre" => Role::Own(Kind::Listing),
            b"copied-lines" => Role::Own(Kind::Copied),
            b"code" | b"tt" | b"kbd" | b"samp" => Role::Code,
            b"var" | b"math" | b"mjx-container" => Role::Formula,
            b"annotation" => Role::Source,
            b"sup" => Role::Marked("^{", "}"),
            b"sub" => Role::Marked("_{", "}"),
            b"msqrt" => Role::Marked(r"\sqrt{", "}"),
            b"msup" => Role::Parted(&["", "^{"], "}"),
            b"msub" | b"munder" => Role::Parted(&["", "_{"], "}"),
            b"msubsup" | b"munderover" => Role::Parted(&["", "_{", "}^{"], "}"),
            b"mfrac" => Role::Parted(&[r"\frac{", "}{"], "}"),
            _ => Role::Plain,
        })
    }

    pub(super) fn is_void(&self) -> bool {
        const VOID: [&[u8]; 9] =
            [b"br", b"hr", b"img", b"input", b"link", b"meta", b"col", b"source", b"wbr"];
        VOID.contains(&&self.name[..])
    }

    /// Whether the one before it needs no end tag.
    pub(super) fn ends_its_like(&self) -> bool {
        matches!(&self.name[..], b"p" | b"li" | b"td" | b"th" | b"tr" | b"dt" | b"dd")
    }
}
