use std::fmt;

use super::arrange::Arrange;
use super::fault::Fault;
use super::lang::Lang;
use super::message::{Message, say};

/// The result of anything in Soroi that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question got no answer. Its text names the cause and is safe to print.
///
/// ```
/// use soroi::{ErrorCode, ErrorKind, Lang, Rules};
///
/// let error = Rules::standard().deck().parse("As Zq").unwrap_err();
/// assert_eq!((error.kind(), error.code()), (ErrorKind::Input, ErrorCode::UnknownCard));
/// assert!(error.to_string().starts_with("`Zq` is not a card"));
/// assert!(error.message(Lang::Japanese).starts_with("`Zq` はこのデッキのカードではありません"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    message: Message,
    faults: Vec<Fault>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A card, range, number or action is wrong.
    Input,
    /// The rules are wrong; [`Error::faults`] lists each fault.
    Rules,
    /// An exact answer would take too much time or memory.
    OverBudget,
    /// The question has no exact answer under these rules.
    Unsupported,
    /// The progress callback stopped the job.
    Cancelled,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.code.kind()
    }

    /// The exact cause, for a program to match on.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// What is wrong and how to mend it. The error displays as its English message.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.message.get(lang)
    }

    /// Every fault in a set of rules. Empty for other kinds of error.
    pub fn faults(&self) -> &[Fault] {
        &self.0.faults
    }

    #[doc(hidden)]
    pub fn new(code: ErrorCode, message: Message) -> Self {
        Self(Box::new(Details { code, message, faults: Vec::new() }))
    }

    pub(crate) fn rules(mut faults: Vec<Fault>) -> Self {
        faults.arrange_by_key(|fault| fault.place.position.unwrap_or((usize::MAX, 0)));
        let message = match faults.as_slice() {
            [only] => only.with_place(),
            all => {
                let count = all.len();
                let heading = say!("the rules have {count} faults:", "ルールに誤りが{count}か所あります:");
                let add = |list: Message, line: Message| say!("{list}\n  {line}", "{list}\n  {line}", list, line);
                all.iter().map(Fault::with_place).fold(heading, add)
            }
        };
        Self(Box::new(Details { code: ErrorCode::Rules, message, faults }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message(Lang::English))
    }
}

impl std::error::Error for Error {}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.0.message
    }
}

/// Declares each code with its text, its kind, and the constructor for it if the library raises it.
macro_rules! codes {
    ($($(#[$meaning:meta])* $name:ident = $text:literal, $kind:ident $(, $new:ident)?;)*) => {
        /// The exact cause of an [`Error`]. Wording may change between releases, but a code does not.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorCode {
            $($(#[$meaning])* $name,)*
        }

        impl ErrorCode {
            /// Every code.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// The code as JSON and the bindings give it, such as `unknown-card`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }

            /// The broad cause that it falls under.
            pub const fn kind(self) -> ErrorKind {
                match self {
                    $(Self::$name => ErrorKind::$kind,)*
                }
            }
        }

        impl Error {
            $($(pub(crate) fn $new(message: Message) -> Self {
                Self::new(ErrorCode::$name, message)
            })?)*
        }
    };
}

codes! {
    /// A word, or a number, is no card.
    UnknownCard = "unknown-card", Input, unknown_card;
    /// The deck, the stock or the hand lacks a card.
    MissingCard = "missing-card", Input, missing_card;
    /// A card is used more often than the deck has it.
    RepeatedCard = "repeated-card", Input, repeated_card;
    /// There are too many cards for the question, or too few.
    CardCount = "card-count", Input, card_count;
    /// There are too many hands or seats, or too few.
    PlayerCount = "player-count", Input, player_count;
    /// No preset, kind, command, column or choice has that name.
    UnknownName = "unknown-name", Input, unknown_name;
    /// A value is of the wrong form, or outside its bounds.
    BadValue = "bad-value", Input, bad_value;
    /// A range cannot be read, or has no hands.
    BadRange = "bad-range", Input, bad_range;
    /// A round does not allow the action now.
    BadAction = "bad-action", Input, bad_action;
    /// Things were given that do not go together.
    Conflict = "conflict", Input, conflict;
    /// Something that the question needs was not given.
    Incomplete = "incomplete", Input, incomplete;
    /// No deal, luck or pay table gives what was asked for.
    Impossible = "impossible", Input, impossible;
    /// The input is larger than one of the [`limits`](crate::limits).
    PastLimit = "past-limit", Input, past_limit;
    /// A request is no JSON object, or has a field that is unknown or repeated.
    BadRequest = "bad-request", Input;
    /// A file cannot be opened or read.
    UnreadableFile = "unreadable-file", Input;
    /// A file is of another sort, such as a workbook or a hand history.
    WrongFile = "wrong-file", Input;
    /// A file's quotes, columns or counts are broken or unclear.
    BadLayout = "bad-layout", Input;
    /// Bad input that a front end found itself.
    Input = "input", Input;
    /// The rules are wrong.
    Rules = "rules", Rules;
    /// An exact answer would take too much time or memory.
    OverBudget = "over-budget", OverBudget, over_budget;
    /// The question has no exact answer under these rules.
    Unsupported = "unsupported", Unsupported, unsupported;
    /// The job was stopped.
    Cancelled = "cancelled", Cancelled;
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
