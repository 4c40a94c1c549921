//! The types that the languages have in common.

use std::fmt;

use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Type {
    #[default]
    Unknown,
    /// What a function returns that changes its argument in place.
    Nothing,
    Integer,
    Decimal,
    Boolean,
    Character,
    Text,
    List(Box<Type>),
    /// `ListNode`, which JSON shows as the list of its values.
    LinkedList,
    /// `TreeNode`, which JSON shows level by level, with `null` for a missing child.
    Tree,
    /// A class that only its own problem has, by its name.
    Other(String),
}

impl Type {
    /// From any language's notation, such as `vector<long long>&`, `List[int]` or `number[]`.
    pub(crate) fn parse(text: &str) -> Self {
        let (mut item, mut depth) = (Self::Unknown, text.replace(' ', "").matches("[]").count());
        for word in text.split(|next: char| !next.is_alphanumeric() && next != '_') {
            match word.to_lowercase().trim_end_matches("_t").trim_end_matches(char::is_numeric) {
                "vector" | "list" | "arraylist" | "array" | "sequence" => depth += 1,
                "none" | "void" | "null" if item != Self::Unknown => {}
                "none" | "void" => item = Self::Nothing,
                "int" | "uint" | "long" | "short" | "integer" | "size" | "number" => {
                    item = Self::Integer
                }
                "float" | "double" => item = Self::Decimal,
                "bool" | "boolean" => item = Self::Boolean,
                "char" | "character" => item = Self::Character,
                "str" | "string" => item = Self::Text,
                "listnode" => item = Self::LinkedList,
                "treenode" => item = Self::Tree,
                "optional" | "any" | "object" | "union" => {}
                // A short name is an alias, such as `ll`.
                _ if word.len() > 3 && word.trim_matches('_').starts_with(char::is_uppercase) => {
                    return Self::Other(word.into());
                }
                _ => {}
            }
        }
        item.in_lists(depth)
    }

    pub(crate) fn of(value: &Value) -> Self {
        match value {
            Value::Bool(_) => Self::Boolean,
            Value::Number(number) if number.is_f64() => Self::Decimal,
            Value::Number(_) => Self::Integer,
            Value::String(_) => Self::Text,
            Value::Array(items) if items.contains(&Value::Null) => Self::Tree,
            Value::Array(items) => {
                let mut item = Self::Unknown;
                items.iter().for_each(|it| item.refine(&Self::of(it)));
                item.in_lists(1)
            }
            Value::Null | Value::Object(_) => Self::Unknown,
        }
    }

    pub(crate) fn in_lists(self, depth: usize) -> Self {
        (0..depth).fold(self, |item, _| Self::List(Box::new(item)))
    }

    /// Becomes `other` where that says more. JSON has no characters and no nodes, and JavaScript no integers.
    pub(crate) fn refine(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::List(own), Self::List(other)) => own.refine(other),
            (Self::Unknown, _)
            | (Self::Integer, Self::Decimal)
            | (Self::Text, Self::Character)
            | (Self::List(_), Self::LinkedList | Self::Tree) => *self = other.clone(),
            _ => {}
        }
    }

    /// How many lists are around its innermost item.
    pub(crate) fn depth(&self) -> usize {
        if let Self::List(item) = self { 1 + item.depth() } else { 0 }
    }

    pub(crate) fn innermost(&self) -> &Self {
        if let Self::List(item) = self { item.innermost() } else { self }
    }

    pub(crate) fn is_known(&self) -> bool {
        !matches!(self.innermost(), Self::Unknown | Self::Other(_))
    }

    pub(crate) fn is_made_of_nodes(&self) -> bool {
        matches!(self.innermost(), Self::LinkedList | Self::Tree)
    }

    pub(crate) fn is_made_of_letters(&self) -> bool {
        matches!(self.innermost(), Self::Text | Self::Character)
    }

    pub(super) fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Unknown, _) | (Self::Decimal, Value::Number(_)) => true,
            (Self::Boolean, Value::Bool(_)) | (Self::Text, Value::String(_)) => true,
            (Self::Integer, Value::Number(number)) => !number.is_f64(),
            (Self::Character, Value::String(text)) => text.chars().count() == 1,
            (Self::List(item), Value::Array(items)) => items.iter().all(|it| item.admits(it)),
            (Self::LinkedList, Value::Array(items)) => items.iter().all(Value::is_i64),
            (Self::Tree, Value::Array(items)) => items.iter().all(|it| it.is_i64() || it.is_null()),
            _ => false,
        }
    }

    pub(super) fn example(&self) -> String {
        match self {
            Self::Decimal => "2.5".into(),
            Self::Boolean => "true".into(),
            Self::Character | Self::Text => r#""a""#.into(),
            Self::List(item) => format!("[{0},{0}]", item.example()),
            Self::LinkedList => "[1,2]".into(),
            Self::Tree => "[1,null,2]".into(),
            _ => "7".into(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Unknown => "any",
            Self::Nothing => "void",
            Self::Integer => "int",
            Self::Decimal => "double",
            Self::Boolean => "bool",
            Self::Character => "char",
            Self::Text => "string",
            Self::List(item) => return write!(out, "{item}[]"),
            Self::LinkedList => "ListNode",
            Self::Tree => "TreeNode",
            Self::Other(name) => name,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_words_for_the_same_types() {
        for (written, expected) in [
            ("const std::vector<vector<long long>> &", "int[][]"),
            ("List[Optional[ListNode]]", "ListNode[]"),
            ("'TreeNode | None'", "TreeNode"),
            ("List<List<String>>", "string[][]"),
            ("character[][]", "char[][]"),
            ("long double", "double"),
            ("uint32_t", "int"),
            ("list", "any[]"),
            ("None", "void"),
            ("List[NestedInteger]", "NestedInteger"),
        ] {
            assert_eq!(Type::parse(written).to_string(), expected);
        }
    }
}
