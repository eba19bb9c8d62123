//! The commands, and the way from the command line to each.

use std::ffi::OsString;

use clap::builder::Styles;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use soroi::message::say;
use soroi::{ErrorCode, SuitTiebreak};
use soroi_api::printable;

use crate::card_lists;
use crate::commands::{
    completions, deal, equity, eval, hold, odds, payback, plan, points, price, reach, rules, session, showdown,
    simulate, strategy, sweep, table, tune,
};
use crate::failure::{Failure, Result};
use crate::flags::{Format, OutputFlags, RulesFlags};
use crate::help;
use crate::language::LANG;
use crate::output::Output;
use crate::play;
use crate::session::Session;
use crate::view::style;

fn examples() -> String {
    say!(
        *LANG,
        "Examples:
  soroi odds --suits 5 --order rarity       How should hands rank with a fifth suit?
  soroi showdown AsKs QhQd --board Ah7c2d   Who wins, and why?
  soroi reach Ad 3h 5d 7s 8d                What is this hand close to?
  soroi rules five-suit --output mine.toml  Start a rules file of your own

`soroi COMMAND --help` lists a command's flags, with examples.",
        "例:
  soroi odds --suits 5 --order rarity       スートが5つなら、役の順位はどうなる？
  soroi showdown AsKs QhQd --board Ah7c2d   どちらが、なぜ勝つ？
  soroi reach Ad 3h 5d 7s 8d                この手はどの役に近い？
  soroi rules five-suit --output mine.toml  自分のルールファイルを作る

`soroi コマンド --help` で、コマンドのオプションと例を表示します。"
    )
}

const STYLES: Styles =
    Styles::styled().header(style::HEADING).usage(style::HEADING).literal(style::ACCENT).error(style::ERROR);

#[derive(Parser)]
#[command(about = say!(*LANG, "Poker for any deck: exact odds, judging, draws and equity", "どんなデッキでもポーカー：正確な確率、役の判定、ドロー、エクイティ"))]
#[command(name = "soroi", version, styles = STYLES, max_term_width = 110, after_help = examples())]
pub struct Cli {
    #[command(subcommand)]
    command: Invocation,
    #[command(flatten)]
    output: OutputFlags,
}

#[derive(Subcommand)]
enum Invocation {
    #[command(about = say!(*LANG,
        "Open the game and the deck lab in a browser",
        "ゲームとデッキラボをブラウザーで開きます"))]
    Play(WithRules<play::Args>),
    #[command(about = say!(*LANG, "Count how often each hand comes, exactly", "役ごとの出やすさを正確に数えます"))]
    Odds(WithRules<odds::Args>),
    #[command(about = say!(*LANG,
        "Estimate how often each hand comes, by dealing at random",
        "無作為に配って、役ごとの出やすさを推定します"))]
    Simulate(WithRules<simulate::Args>),
    #[command(about = say!(*LANG,
        "Count a family of decks, and map the order that the hands take",
        "デッキを少しずつ変えて数え、役の順位の変わり方を示します"))]
    Sweep(WithRules<sweep::Args>),
    #[command(about = say!(*LANG, "Name the best hand among some cards", "カードでできる最も強い役を判定します"))]
    Eval(WithRules<eval::Args>),
    #[command(about = say!(*LANG, "Say which hand wins, and why", "どの手が、なぜ勝つかを示します"))]
    Showdown(WithRules<showdown::Args>),
    #[command(about = say!(*LANG,
        "Show what a hand is close to, and which cards help",
        "あと少しでできる役と、役立つカードを示します"))]
    Reach(WithRules<reach::Args>),
    #[command(about = say!(*LANG,
        "Rank the ways to hold a hand before a draw",
        "引く前のカードの残し方を、よい順に並べます"))]
    Hold(WithRules<hold::Args>),
    #[command(about = say!(*LANG, "Score the plays of a hand in chips times a multiplier, step by step", "手札から出せる役の得点を、チップ×倍率の計算とともに示します"))]
    Points(WithRules<points::Args>),
    #[command(about = say!(*LANG, "Plan a round of plays and discards: the next move, and the chance of a target", "出す・捨てるを繰り返すラウンドの、次の一手と目標点に届く確率を求めます"))]
    Plan(WithRules<plan::Args>),
    #[command(about = say!(*LANG,
        "Find what a video-poker game returns under best play",
        "ビデオポーカーの最善手での還元率を求めます"))]
    Payback(WithRules<payback::Args>),
    #[command(about = say!(*LANG, "Find pay tables that give the return you want", "望む還元率になる配当表を求めます"))]
    Price(WithRules<price::Args>),
    #[command(about = say!(*LANG,
        "Follow many games in a row: the chance of being ahead or broke, and the droughts",
        "続けて遊んだときの、勝ち越す確率、破産する確率、ハマりの長さを求めます"))]
    Session(WithRules<session::Args>),
    #[command(about = say!(*LANG,
        "Make a strategy card for a video-poker game, or look up a hand on it",
        "ビデオポーカーの戦略表を作り、手札に当てはまる行を示します"))]
    Strategy(WithRules<strategy::Args>),
    #[command(about = say!(*LANG, "Deal hands from a seed", "シードから手札を配ります"))]
    Deal(WithRules<deal::Args>),
    #[command(about = say!(*LANG,
        "Find the luck that gives a hand the chance you want",
        "役が望む確率で出る運を求めます"))]
    Tune(WithRules<tune::Args>),
    #[command(about = say!(*LANG,
        "Share the pot between hands or ranges, through any draws",
        "手札やレンジの取り分を、交換も含めて求めます"))]
    Equity(WithRules<equity::Args>),
    #[command(about = say!(*LANG,
        "Show which hands win at a whole table, and which are beaten",
        "テーブル全体で、どの役が勝ち、どの役が負けるかを示します"))]
    Table(WithRules<table::Args>),
    #[command(about = say!(*LANG,
        "List the presets, or print rules as a file to edit",
        "プリセットの一覧か、編集用のルールファイルを出力します"))]
    Rules(WithRules<rules::Args>),
    #[command(about = say!(*LANG, "Print tab completions for a shell", "シェルのタブ補完を出力します"))]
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
    fn run(self, output: &OutputFlags, command: fn(&A, &Session) -> Result) -> Result {
        let session = Session::new(self.rules, output, output.format())?;
        command(&self.args, &session)?;
        Ok(session.output.finish()?)
    }
}

impl Cli {
    /// Reads the command line. Asking for help ends the process here.
    pub fn read() -> Result<Self> {
        refuse_control_characters()?;
        let command = help::translate(Self::command().mut_subcommands(card_lists::allow_unquoted));
        let matches = command.try_get_matches_from(arguments()).map_err(|error| help::explain(&error))?;
        matches.subcommand().map_or(Ok(()), |(_, matches)| card_lists::refuse_strays(matches))?;
        Self::from_arg_matches(&matches).map_err(|error| help::explain(&error))
    }

    pub fn run(self) -> Result {
        let (command, output) = (self.command, &self.output);
        output.color.apply();
        if matches!(command, Invocation::Play(_) | Invocation::Completions(_)) && output.flagged_format().is_some() {
            let cause = say!(
                "this command prints no table, so it takes none of --json, --csv and --markdown",
                "このコマンドは表を出力しないため、--json、--csv、--markdown は指定できません"
            );
            return Err(Failure::new(ErrorCode::Conflict, cause));
        }
        match command {
            Invocation::Play(command) => command.run(output, play::run),
            Invocation::Odds(command) => command.run(output, odds::run),
            Invocation::Simulate(command) => command.run(output, simulate::run),
            Invocation::Sweep(command) => command.run(output, sweep::run),
            Invocation::Eval(command) => command.run(output, eval::run),
            Invocation::Showdown(command) => command.run(output, showdown::run),
            Invocation::Reach(command) => command.run(output, reach::run),
            Invocation::Hold(command) => command.run(output, hold::run),
            Invocation::Points(command) => command.run(output, points::run),
            Invocation::Plan(command) => command.run(output, plan::run),
            Invocation::Payback(command) => command.run(output, payback::run),
            Invocation::Price(command) => command.run(output, price::run),
            Invocation::Session(command) => command.run(output, session::run),
            Invocation::Strategy(command) => command.run(output, strategy::run),
            Invocation::Deal(command) => command.run(output, deal::run),
            Invocation::Tune(command) => command.run(output, tune::run),
            Invocation::Equity(command) => command.run(output, equity::run),
            Invocation::Table(command) => command.run(output, table::run),
            Invocation::Rules(command) => rules::run(&command.args, command.rules, output),
            Invocation::Completions(args) => {
                completions::run(&args, Self::command(), &Output::open(output.output.as_deref(), Format::Table)?)
            }
        }
    }
}

/// Some flags may stand bare before cards, so the parser takes their value only after `=`. This supplies one.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = Vec::new();
    for argument in std::env::args_os() {
        let is_mode = argument.to_str().is_some_and(|word| word.parse::<SuitTiebreak>().is_ok());
        let is_switch = ["true", "false", "on", "off", "yes", "no"].iter().any(|word| argument == *word);
        match arguments.last_mut() {
            Some(flag) if is_switch && (flag == "--ace-low" || flag == "--wrap") => flag.extend(["=".into(), argument]),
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
        Some(argument) => {
            let argument = printable(&argument);
            Err(Failure::new(
                ErrorCode::BadValue,
                say!("`{argument}` holds a control character", "`{argument}` に制御文字が含まれています"),
            ))
        }
        None => Ok(()),
    }
}
