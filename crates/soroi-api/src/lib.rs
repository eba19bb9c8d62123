//! A typed request and report for each of Soroi's commands, and one JSON entry point for every front end.
//!
//! ```
//! use soroi::Control;
//!
//! let answer = soroi_api::call("eval", r#"{"cards": "As Ks Qs Js Joker", "jokers": 1}"#, &Control::new())?;
//! assert!(answer.starts_with(r#"{"hand":"royal-flush""#));
//! # Ok::<(), soroi_api::ApiError>(())
//! ```
//!
//! A JSON request is the [`Settings`] that all commands share and the fields of one [`Command`], in one object.
//! A typed request also runs against rules that are already built:
//!
//! ```
//! use soroi::{Control, Lang, Rules};
//! use soroi_api::{Command, OddsRequest};
//!
//! let mut request = OddsRequest::default();
//! request.held = "2h 6h 9h Kh".into();
//! let report = request.run(&Rules::standard(), Lang::Japanese, &Control::new())?;
//! assert_eq!(report.total.as_str(), "48");
//! # Ok::<(), soroi_api::ApiError>(())
//! ```
//!
//! Nothing here prints, opens a file or touches the network.

#![forbid(unsafe_code)]

mod call;
mod commands;
mod csv;
mod entry;
mod error;
#[cfg(feature = "files")]
pub mod files;
mod fraction;
mod known;
pub mod limits;
mod loose;
mod only;
mod rate;
mod report;
mod request;
#[cfg(feature = "schema")]
mod schema;
mod seed;
mod settings;
mod text;
#[cfg(feature = "files")]
mod upload;

pub use call::{call, call_with_rules, commands};
pub use commands::*;
pub use csv::{csv_field, to_csv};
pub use error::{ApiError, ApiErrorKind, ApiFault, Result};
pub use fraction::Fraction;
pub use known::Known;
pub use rate::{PityReport, Rate};
pub use report::{Digits, HandReport, Played, RulesSummary};
pub use request::{Command, Request};
#[cfg(feature = "schema")]
pub use schema::schema;
pub use seed::fresh_seed;
pub use settings::{RulesSource, Settings};
pub use text::printable;
#[cfg(feature = "files")]
pub use upload::PAGE_REQUESTS;
