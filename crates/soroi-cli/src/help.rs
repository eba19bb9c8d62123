//! Help, and mistakes in the flags, in the language asked for.
//!
//! A flag's help is written where the flag is: `#[arg(long, help = say!(*LANG, "English", "日本語"))]`.

use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};
use soroi::message::{Message, say};
use soroi::{ErrorCode, Lang};
use soroi_api::printable;

use crate::failure::Failure;
use crate::language::LANG;

/// The words that stand around the flags' own help: the parser's headings, and the names of values.
const FIXED_WORDS: [Message; 6] = [
    Message::new("Usage:", "使い方:"),
    Message::new("Commands:", "コマンド:"),
    Message::new("Arguments:", "引数:"),
    Message::new("Options:", "オプション:"),
    Message::new("Examples:", "例:"),
    Message::new("[OPTIONS]", "[オプション]"),
];
static VALUE_NAMES: &[Message] = &[
    Message::new("AIM", "狙い"),
    Message::new("AIM=N", "狙い=N"),
    Message::new("BOOL", "真偽"),
    Message::new("CARDS", "カード"),
    Message::new("COMMAND", "コマンド"),
    Message::new("FILE", "ファイル"),
    Message::new("HAND", "手札"),
    Message::new("KIND", "役"),
    Message::new("KIND=N", "役=N"),
    Message::new("KIND=P", "役=P"),
    Message::new("LANG", "言語"),
    Message::new("LABEL", "名前"),
    Message::new("LIST", "一覧"),
    Message::new("MODE", "方式"),
    Message::new("NAME=LIST", "項目=一覧"),
    Message::new("NAMES", "名前"),
    Message::new("ORDER", "順"),
    Message::new("PLACE", "位置"),
    Message::new("POINTS", "得点"),
    Message::new("PRESET", "プリセット"),
    Message::new("RANGE", "範囲"),
    Message::new("RANKS", "ランク"),
    Message::new("SHELL", "シェル"),
    Message::new("SIDE", "側"),
    Message::new("WHEN", "条件"),
];

/// Puts what the parser adds to the help into the language of this run.
pub fn translate(mut command: Command) -> Command {
    if *LANG == Lang::English {
        return command;
    }
    // Building adds the parser's own flags and its `help` command.
    command.build();
    translate_built(command)
}

fn translate_built(command: Command) -> Command {
    let is_help = command.get_name() == "help";
    let command = command.subcommand_value_name(value_name("COMMAND")).mut_args(translate_flag);
    if is_help {
        command.about(say!(*LANG, "Print help", "ヘルプを表示します"))
    } else {
        command.mut_subcommands(translate_built)
    }
}

fn translate_flag(flag: Arg) -> Arg {
    let mut help = match flag.get_action() {
        ArgAction::Help => say!(*LANG, "Print help", "ヘルプを表示します"),
        ArgAction::Version => say!(*LANG, "Print version", "バージョンを表示します"),
        _ => flag.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if !flag.get_action().takes_values() {
        return flag.help(help);
    }
    let choices: Vec<String> = flag.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if let Some(name) = flag.get_env().map(|name| name.display()) {
        help += &say!(*LANG, " [env: {name}]", " [環境変数: {name}]");
    }
    if let Some(value) = flag.get_default_values().first().map(|value| value.display()) {
        help += &say!(*LANG, " [default: {value}]", " [既定: {value}]");
    }
    if let Some(choices) = Some(choices.join(", ")).filter(|choices| !choices.is_empty()) {
        help += &say!(*LANG, " [possible values: {choices}]", " [選択肢: {choices}]");
    }
    let names: Vec<String> = flag.get_value_names().unwrap_or_default().iter().map(|name| value_name(name)).collect();
    flag.help(help).value_names(names).hide_env(true).hide_default_value(true).hide_possible_values(true)
}

fn value_name(name: &str) -> String {
    let translated =
        |part| VALUE_NAMES.iter().find(|known| known.english == part).map_or(part, |known| known.get(*LANG));
    name.split('|').map(translated).collect::<Vec<_>>().join("|")
}

/// Ends the process with the help that was asked for, or gives the failure that a mistake in the flags is.
pub fn explain(error: &clap::Error) -> Failure {
    let context = |kinds: &[ContextKind]| {
        kinds.iter().find_map(|&kind| error.get(kind)).map(|text| printable(&text.to_string())).unwrap_or_default()
    };
    let flag = context(&[ContextKind::InvalidArg, ContextKind::InvalidSubcommand]);
    if error.kind() == ErrorKind::UnknownArgument && flag.starts_with("--discard") {
        let advice = say!(
            "`{flag}` is unknown; `--draws 3` is three chances to throw cards away, and `--max-discards 3` is at most \
             three cards each time",
            "`{flag}` は使えません。`--draws 3` は交換が3回、`--max-discards 3` は1回につき3枚までという意味です"
        );
        return Failure::new(ErrorCode::BadRequest, advice);
    } else if error.kind() == ErrorKind::UnknownArgument && flag == "--pity" {
        let cause = say!(
            "--pity goes by the deals before this one, so only `odds`, `simulate`, `deal` and `session` take it",
            "天井（--pity）はそれまでの配り方で決まるため、指定できるのは `odds`、`simulate`、`deal`、`session` だけです"
        );
        return Failure::new(ErrorCode::BadRequest, cause);
    } else if *LANG == Lang::English {
        error.exit();
    }
    let (value, other) = (context(&[ContextKind::InvalidValue]), context(&[ContextKind::PriorArg]));
    let cause = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let swap = |page: String, words: &Message| page.replace(&*words.english, words.get(*LANG));
            let page = FIXED_WORDS.iter().fold(error.render().ansi().to_string(), swap);
            if error.use_stderr() {
                write!(anstream::stderr(), "{page}")
            } else {
                write!(anstream::stdout(), "{page}")
            }
            .ok();
            std::process::exit(error.exit_code());
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            say!("`{flag}` is unknown", "`{flag}` は使えません")
        }
        ErrorKind::MissingRequiredArgument => say!("{flag} is needed", "{flag} を指定してください"),
        ErrorKind::MissingSubcommand => say!("a command is needed", "コマンドを指定してください"),
        ErrorKind::ArgumentConflict if flag == other => say!("{flag} is repeated", "{flag} は1回だけ指定できます"),
        ErrorKind::ArgumentConflict => say!("{flag} excludes {other}", "{flag} と {other} は同時に指定できません"),
        ErrorKind::InvalidValue if value.is_empty() => say!("{flag} needs a value", "{flag} には値が必要です"),
        _ if value.is_empty() => say!("the arguments cannot be read", "引数を読めません"),
        _ => say!("`{value}` does not suit {flag}", "`{value}` は {flag} に指定できません"),
    };
    let choices = [ContextKind::ValidValue, ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    let advice = match context(&choices) {
        choices if choices.is_empty() => say!("see --help", "使い方は --help で表示します"),
        choices => say!("try {choices}", "候補: {choices}"),
    };
    Failure::new(ErrorCode::BadRequest, say!("{cause}; {advice}", "{cause}。{advice}", cause, advice))
}
