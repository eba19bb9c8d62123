//! The command, run as a user runs it.

mod agreement;
mod docs;
mod every_flag;
mod files;
mod holds;
mod japanese;
mod limits;
mod output;
mod refusals;
mod rows;
mod sweep;
mod tables;
mod wording;

use std::path::Path;

use assert_cmd::Command;

/// The command with arguments split as a shell splits them, and none of the user's own settings.
fn soroi(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_soroi"));
    command.args(shlex::split(arguments).unwrap_or_else(|| panic!("cannot split `{arguments}`")));
    for name in ["SOROI_LANG", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

fn answer(command: &mut Command) -> String {
    text(&command.assert().success().get_output().stdout)
}

fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&answer(&mut soroi(&format!("{arguments} --json")))).unwrap()
}

/// An answer as one line, however it was wrapped.
fn said(arguments: &str) -> String {
    answer(&mut soroi(arguments)).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The message of a run that exits with 2 and prints no answer.
fn refusal(command: &mut Command) -> String {
    text(&command.assert().code(2).stdout("").get_output().stderr)
}

fn folder_with(name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    folder
}
