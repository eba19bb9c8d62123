//! Readers for files as people save them: in UTF-8, UTF-16 or Shift_JIS, with any line ends, and with the
//! titles, quotes and extra columns of a spreadsheet.
//!
//! ```
//! use soroi_api::files::HandFile;
//!
//! let rules = soroi::Rules::standard();
//! let mut file = HandFile::new("id;cards\r\n1;As Ad 3c 5d 9h\r\n".as_bytes(), &rules)?;
//!
//! let line = file.next_hand()?.unwrap();
//! assert_eq!((line.number(), rules.evaluate(line.cards())?.kind().id()), (2, "one-pair"));
//! assert_eq!(file.take_notes(soroi::Lang::English).len(), 2);
//! # Ok::<(), soroi_api::ApiError>(())
//! ```
//!
//! Each module stands on the one before: `encoding` makes text, `rows` cuts it into rows and cells, `likeness`
//! tells cards from other words, `layout` and `sheet` find the data, and `hands` and `deck` read it.

mod deck;
mod encoding;
mod hands;
mod headings;
mod layout;
mod likeness;
mod rank_and_suit;
mod rows;
mod sheet;

pub use deck::{DeckList, read_deck};
pub use encoding::read_rules;
pub use hands::{HandFile, Line};
