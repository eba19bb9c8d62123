//! The commands, and the way from the command line to each.

use std::ffi::OsString;

use clap::builder::Styles;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use soroi::SuitTiebreak;
use soroi_api::printable;

use crate::card_lists;
use crate::commands::{completions, deal, equity, eval, hold, odds, payback, reach, rules, showdown, simulate, tune};
use crate::failure::{Failure, Result};
use crate::flags::{OutputFlags, RulesFlags};
use crate::play;
use crate::session::Session;
use crate::view::style;

const EXAMPLES: &str = "\
Examples:
  soroi odds --suits 5 --order rarity       How should hands rank with a fifth suit?
  soroi showdown AsKs QhQd --board Ah7c2d   Who wins, and why?
  soroi reach Ad 3h 5d 7s 8d                What is this hand close to?
  soroi rules five-suit > mine.toml         Start a rules file of your own

`soroi COMMAND --help` lists a command's flags, with examples.";

const STYLES: Styles =
    Styles::styled().header(style::HEADING).usage(style::HEADING).literal(style::ACCENT).error(style::ERROR);

/// Poker for any deck: exact odds, judging, draws and equity.
#[derive(Parser)]
#[command(name = "soroi", version, styles = STYLES, max_term_width = 110, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: OutputFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game and the deck lab in a browser
    Play(WithRules<play::Args>),
    /// Count how often each hand comes, exactly
    Odds(WithRules<odds::Args>),
    /// Estimate how often each hand comes, by dealing at random
    Simulate(WithRules<simulate::Args>),
    /// Name the best hand among some cards
    Eval(WithRules<eval::Args>),
    /// Say which hand wins, and why
    Showdown(WithRules<showdown::Args>),
    /// Show what a hand is close to, and which cards help
    Reach(WithRules<reach::Args>),
    /// Rank the ways to hold a hand before a draw
    Hold(WithRules<hold::Args>),
    /// Find what a video-poker game returns under best play
    Payback(WithRules<payback::Args>),
    /// Deal hands from a seed
    Deal(WithRules<deal::Args>),
    /// Find the luck that gives a hand the chance you want
    Tune(WithRules<tune::Args>),
    /// Share the pot between hands or ranges, in hold'em and Omaha
    Equity(WithRules<equity::Args>),
    /// List the presets, or print rules as a file to edit
    Rules(WithRules<rules::Args>),
    /// Print tab completions for a shell
    Completions(completions::Args),
}

// A command's own arguments, and the flags that choose and change the rules.
#[derive(clap::Args)]
struct WithRules<A: clap::Args> {
    #[command(flatten)]
    args: A,
    #[command(flatten)]
    rules: RulesFlags,
}

impl<A: clap::Args> WithRules<A> {
    fn run(self, output: OutputFlags, command: fn(&A, &Session) -> Result) -> Result {
        command(&self.args, &Session::new(self.rules, output))
    }
}

impl Cli {
    /// Reads the command line. Asking for help, or a mistake in the flags, ends the process here.
    pub fn read() -> Result<Self> {
        refuse_control_characters()?;
        let matches = Self::command().mut_subcommands(card_lists::allow_unquoted).get_matches_from(arguments());
        matches.subcommand().map_or(Ok(()), |(_, matches)| card_lists::refuse_strays(matches))?;
        Ok(Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
    }

    pub fn run(self) -> Result {
        let lang = self.output.lang();
        self.run_command().map_err(|failure| failure.reworded(|error| error.in_lang(lang)))
    }

    fn run_command(self) -> Result {
        let Self { command, output } = self;
        output.color.apply();
        match command {
            Command::Play(command) => command.run(output, play::run),
            Command::Odds(command) => command.run(output, odds::run),
            Command::Simulate(command) => command.run(output, simulate::run),
            Command::Eval(command) => command.run(output, eval::run),
            Command::Showdown(command) => command.run(output, showdown::run),
            Command::Reach(command) => command.run(output, reach::run),
            Command::Hold(command) => command.run(output, hold::run),
            Command::Payback(command) => command.run(output, payback::run),
            Command::Deal(command) => command.run(output, deal::run),
            Command::Tune(command) => command.run(output, tune::run),
            Command::Equity(command) => command.run(output, equity::run),
            Command::Rules(command) => rules::run(&command.args, command.rules, output),
            Command::Completions(args) => completions::run(&args, Self::command()),
        }
    }
}

/// `--suit-tiebreak` may stand bare before cards, so the parser takes its mode only after `=`. This supplies one.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = Vec::new();
    for argument in std::env::args_os() {
        let is_mode = argument.to_str().is_some_and(|word| word.parse::<SuitTiebreak>().is_ok());
        match arguments.last_mut() {
            Some(flag) if is_mode && flag == "--suit-tiebreak" => flag.extend(["=".into(), argument]),
            _ => arguments.push(argument),
        }
    }
    arguments
}

/// No argument needs one, and the parser would echo it to the terminal in its own messages.
fn refuse_control_characters() -> Result {
    let mut arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    match arguments.find(|argument| argument.contains(|c: char| c.is_control() && !c.is_ascii_whitespace())) {
        Some(argument) => Err(Failure::input(format!("`{}` holds a control character", printable(&argument)))),
        None => Ok(()),
    }
}
