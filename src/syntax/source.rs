//! A source file, as text.

/// Each has its entry in `run`'s table of languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
    Rust,
    JavaScript,
    Kotlin,
    Go,
    CSharp,
    Ruby,
}

impl SourceLanguage {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Cpp => "C++".into(),
            Self::CSharp => "C#".into(),
            _ => format!("{self:?}"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    /// The file's name, without its folder.
    pub name: String,
    pub text: String,
    pub language: SourceLanguage,
}

impl SourceFile {
    /// Trimmed. The first has the number 1.
    pub(crate) fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    #[cfg(test)]
    pub(crate) fn new(language: SourceLanguage, text: &str) -> Self {
        Self { name: "a".into(), text: text.into(), language }
    }
}
