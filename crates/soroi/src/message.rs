//! Errors are raised before anyone knows who will read them, so they are worded in every language at once.

use std::borrow::Cow;

use crate::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub english: Cow<'static, str>,
    pub japanese: Cow<'static, str>,
}

impl Message {
    pub const fn new(english: &'static str, japanese: &'static str) -> Self {
        Self { english: Cow::Borrowed(english), japanese: Cow::Borrowed(japanese) }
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

/// A [`Message`] from an English and a Japanese format string. Parts that are messages themselves are named last.
macro_rules! say {
    ($english:literal, $japanese:literal $(, $part:ident)* $(,)?) => {
        $crate::message::Message {
            english: format!($english $(, $part = $part.english)*).into(),
            japanese: format!($japanese $(, $part = $part.japanese)*).into(),
        }
    };
}
pub(crate) use say;
