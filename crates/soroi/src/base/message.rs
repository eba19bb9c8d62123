//! The one way in which Soroi's own crates word things in every language. It is no part of the supported API.
//!
//! `say!(lang, "{n} cards", "{n}枚")` gives the text in one language. Errors are raised before anyone knows who will
//! read them, so `say!("{n} cards", "{n}枚")` gives a [`Message`], which holds them all.

use std::borrow::Cow;
use std::fmt::{self, Arguments};

use super::lang::Lang;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub english: Cow<'static, str>,
    pub japanese: Cow<'static, str>,
}

impl Message {
    pub const fn new(english: &'static str, japanese: &'static str) -> Self {
        Self { english: Cow::Borrowed(english), japanese: Cow::Borrowed(japanese) }
    }

    /// Never inlined, as a copy for each of a thousand messages is slow to compile.
    #[inline(never)]
    pub fn formatted(english: Arguments<'_>, japanese: Arguments<'_>) -> Self {
        Self { english: fmt::format(english).into(), japanese: fmt::format(japanese).into() }
    }

    /// As [`formatted`](Self::formatted), in one language.
    #[inline(never)]
    pub fn formatted_in(lang: Lang, english: Arguments<'_>, japanese: Arguments<'_>) -> String {
        fmt::format(if lang == Lang::Japanese { japanese } else { english })
    }

    /// Words that stand as they are in every language, such as a dependency's.
    pub fn untranslated(text: String) -> Self {
        Self { english: text.clone().into(), japanese: text.into() }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.english,
            Lang::Japanese => &self.japanese,
        }
    }
}

/// Words from an English and a Japanese format string. Parts that are messages themselves are named last.
#[doc(hidden)]
#[macro_export]
macro_rules! __say {
    ($english:literal, $japanese:literal $(, $part:ident)* $(,)?) => {
        $crate::message::Message::formatted(
            format_args!($english $(, $part = $part.english)*),
            format_args!($japanese $(, $part = $part.japanese)*),
        )
    };
    ($lang:expr, $english:literal, $japanese:literal $(, $part:ident)* $(,)?) => {
        $crate::message::Message::formatted_in(
            $lang,
            format_args!($english $(, $part = $part.english)*),
            format_args!($japanese $(, $part = $part.japanese)*),
        )
    };
}
pub use __say as say;
