//! The `soroi` command: it turns arguments into API requests, and reports into tables.
//!
//! It is no supported API. It is a library only so that it compiles beside Soroi's own, where a binary would wait for that.

mod batch;
mod card_lists;
mod cli;
mod commands;
mod failure;
mod flags;
mod help;
mod input;
mod language;
mod output;
mod play;
mod progress;
mod session;
mod view;

use std::process::ExitCode;

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    match cli::Cli::read().and_then(cli::Cli::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
