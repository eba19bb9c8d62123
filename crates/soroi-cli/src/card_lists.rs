//! Flags whose list of cards was typed without quotes, as in `--board Ah 7c 2d`.

use clap::{ArgMatches, Command};
use soroi::ErrorCode;
use soroi::message::say;

use crate::failure::{Failure, Result};

const CARD_FLAGS: [&str; 8] = ["held", "keep", "play", "board", "dead", "add", "remove", "wild"];
const POSITIONALS: [&str; 3] = ["cards", "hands", "ranges"];

/// Where a command takes no cards of its own, every word after such a flag belongs to it.
pub fn allow_unquoted(command: Command) -> Command {
    if command.get_positionals().next().is_some() {
        return command;
    }
    command.mut_args(|arg| if CARD_FLAGS.contains(&arg.get_id().as_str()) { arg.num_args(1..) } else { arg })
}

/// Elsewhere the flag gets the first word alone, and the rest would silently join the player's cards.
pub fn refuse_strays(matches: &ArgMatches) -> Result {
    let places = |id: &str| {
        let is_given = matches.ids().any(|given| given == id);
        is_given.then(|| matches.indices_of(id)).flatten().into_iter().flatten()
    };
    let own: Vec<usize> = POSITIONALS.into_iter().flat_map(places).collect();
    let has_strays = |place: usize| own.contains(&(place + 1)) && own[0] < place;
    match CARD_FLAGS.into_iter().find(|flag| places(flag).any(has_strays)) {
        Some(flag) => {
            let cause = say!(
                "it is unclear which of the cards after --{flag} belong to it; quote them, as in --{flag} \"Ah 7c 2d\", \
                 and keep the other cards together",
                "--{flag} の後ろのカードがどこまでかわかりません。--{flag} \"Ah 7c 2d\" のように引用符で囲み、\
                 ほかのカードはまとめて書いてください"
            );
            Err(Failure::new(ErrorCode::Conflict, cause))
        }
        None => Ok(()),
    }
}
