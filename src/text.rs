//! Text in every language at once, so that only the code that prints has to pick one.

use std::fmt::Display;

/// A language that messages can be shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    English,
    /// Korean.
    Korean,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub(crate) fn with_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code() == code)
    }

    /// The ISO 639-1 code.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// One message, in every language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Text([String; Lang::ALL.len()]);

impl Text {
    pub(crate) fn build(say: impl FnMut(Lang) -> String) -> Self {
        Self(Lang::ALL.map(say))
    }

    pub(crate) fn of(phrase: impl Phrase) -> Self {
        Self::build(|lang| phrase.say(lang))
    }

    pub(crate) fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        Self::build(|lang| {
            parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(separator)
        })
    }

    pub(crate) fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

/// What can fill a gap in a message: another message, or a value that needs no translation.
pub(crate) trait Phrase {
    fn say(&self, lang: Lang) -> String;
}

impl<T: Display> Phrase for T {
    fn say(&self, _: Lang) -> String {
        self.to_string()
    }
}

impl Phrase for Text {
    fn say(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

impl Phrase for &Text {
    fn say(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

/// Turns each `name(gaps) => "English", "Korean";` into a function that returns a [`Text`].
/// A missing language does not compile, and a gap that one leaves out is an unused variable.
macro_rules! catalogue {
    ($($name:ident($($gap:ident),*) => $english:literal, $korean:literal;)*) => {$(
        pub(crate) fn $name($($gap: impl $crate::text::Phrase),*) -> $crate::text::Text {
            $crate::text::Text::build(|lang| {
                $(let $gap = $gap.say(lang);)*
                match lang {
                    $crate::Lang::English => format!($english),
                    $crate::Lang::Korean => format!($korean),
                }
            })
        }
    )*};
}

/// Like [`catalogue`], for counts: `name => "one", "many", "Korean with {}";`.
macro_rules! counts {
    ($($name:ident => $one:literal, $many:literal, $korean:literal;)*) => {$(
        pub(crate) fn $name(count: impl std::fmt::Display) -> $crate::text::Text {
            let count = count.to_string();
            $crate::text::Text::build(|lang| match lang {
                $crate::Lang::English if count == "1" => format!("1 {}", $one),
                $crate::Lang::English => format!("{count} {}", $many),
                $crate::Lang::Korean => format!($korean, count),
            })
        }
    )*};
}

pub(crate) use {catalogue, counts};
