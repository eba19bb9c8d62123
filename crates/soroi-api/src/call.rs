//! The JSON entry point.

use soroi::message::say;
use soroi::{Control, ErrorCode, Rules};

use crate::Result;
use crate::commands::COMMANDS;
use crate::entry::Entry;
use crate::error::refusal;
use crate::text::unknown;

/// The names of the commands that [`call`] answers.
// Inlining would compile every command again in the crate that calls this.
#[inline(never)]
pub fn commands() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|entry| entry.name)
}

/// Answers a JSON request with a JSON report.
///
/// # Errors
/// The command is unknown, or the request is wrong or cannot be answered. [`crate::ApiError::to_json`] is
/// the form to send.
pub fn call(command: &str, request: &str, control: &Control) -> Result<String> {
    #[cfg(feature = "files")]
    if let Some(answer) = crate::upload::call(command, request, control) {
        return answer;
    }
    (find(command)?.call)(request, None, control)
}

/// As [`call`], under rules that are already built. The request may change them, but not name others.
pub fn call_with_rules(command: &str, request: &str, rules: &Rules, control: &Control) -> Result<String> {
    (find(command)?.call)(request, Some(rules), control)
}

fn find(command: &str) -> Result<&'static Entry> {
    let entry = COMMANDS.iter().find(|entry| entry.name == command);
    let no_such = || unknown(say!("command", "コマンド"), command, &commands().collect::<Vec<_>>());
    entry.ok_or_else(|| refusal(ErrorCode::UnknownName, no_such()))
}
