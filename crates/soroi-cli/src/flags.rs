//! Flags that several commands share. Their values stay text, because the API is what reads them.

use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use serde::Serialize;
use soroi::Lang;
use soroi::message::say;

use crate::language::LANG;

#[derive(Args, Default, PartialEq, Serialize)]
#[command(next_help_heading = say!(*LANG, "Rules (changes apply in this order)", "ルール（変更はこの順に適用します）"))]
pub struct RulesFlags {
    #[arg(help = say!(*LANG,
        "Start from a preset or a rules file; `soroi rules` lists the presets",
        "元にするプリセットかルールファイル。一覧は `soroi rules`"))]
    #[arg(long, short, value_name = "PRESET|FILE")]
    #[serde(skip)]
    pub rules: Option<PathBuf>,
    #[arg(help = say!(*LANG,
        "The ranks, such as 6-A or 1-10, or how many with the ace on top; runs close up",
        "6-A や 1-10 のようなランクの範囲、またはランクの数。連番は詰めて数えます"))]
    #[arg(long, value_name = "RANGE|N")]
    ranks: Option<String>,
    #[arg(help = say!(*LANG, "How many suits, or their names from low to high", "スートの数、または弱い順の名前"))]
    #[arg(long, value_name = "N|NAMES", allow_negative_numbers = true)]
    suits: Option<String>,
    #[arg(help = say!(*LANG,
        "Read the whole deck from a list of cards, with or without counts",
        "デッキ全体をカードの一覧から読みます。枚数は省略できます"))]
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    pub deck: Option<PathBuf>,
    #[arg(help = say!(*LANG,
        "Read just these columns of --file or --deck, by heading or number; those after / are the board",
        "--file か --deck で読む列の見出しか番号。/ の後ろはボード"))]
    #[arg(long, value_name = "LIST")]
    #[serde(skip)]
    pub columns: Vec<String>,
    #[arg(help = say!(*LANG,
        "Read files in this encoding, such as shift_jis or utf-16le",
        "ファイルの文字コード。shift_jis や utf-16le など"))]
    #[arg(long, value_name = "LABEL")]
    #[serde(skip)]
    pub encoding: Option<String>,
    #[arg(help = say!(*LANG, "Copies of each card", "各カードの枚数"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    decks: Option<String>,
    #[arg(help = say!(*LANG, "How many jokers", "ジョーカーの枚数"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    jokers: Option<String>,
    #[arg(help = say!(*LANG,
        "Add cards, such as Ax (it brings its suit), 9_ (any suit), _h (any rank), Bug or Blank",
        "カードを加えます。Ax（スートごと）、9_（スート自由）、_h（ランク自由）、`Bug`、`Blank` など"))]
    #[arg(long, value_name = "CARDS")]
    add: Vec<String>,
    #[arg(help = say!(*LANG,
        "Take out one copy of each card, or all of a rank",
        "カードを1枚ずつ、またはランクごと除きます"))]
    #[arg(long, value_name = "CARDS")]
    remove: Vec<String>,
    #[arg(help = say!(*LANG, "Make ranks or cards wild", "ランクやカードをワイルドにします"))]
    #[arg(long, value_name = "RANKS|CARDS")]
    wild: Vec<String>,
    #[arg(help = say!(*LANG, "Cards a player has in the end", "プレイヤーが最後に持つ枚数"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<String>,
    #[arg(help = say!(*LANG,
        "Cards that count; straights and flushes are this long",
        "役に使う枚数。ストレートとフラッシュもこの枚数です"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    score: Option<String>,
    #[arg(help = say!(*LANG, "How many times a player may exchange cards; 0 is never", "交換できる回数。0 なら交換なし"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    draws: Option<String>,
    #[arg(help = say!(*LANG,
        "The most cards a player may exchange at a draw, or a limit for each, such as 3,2,1",
        "1回に交換できる最大の枚数。3,2,1 のように回ごとにも指定できます"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_discards: Option<String>,
    #[arg(help = say!(*LANG,
        "Let the top rank play below the lowest too, or not with =false",
        "最も上のランクを最も下としても使います。使わないなら =false"))]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    ace_low: Option<bool>,
    #[arg(help = say!(*LANG, "Let runs go round the corner, as in Q-K-A-2-3", "Q-K-A-2-3 のように一周してつなげます"))]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    wrap: Option<bool>,
    #[arg(help = say!(*LANG,
        "Put a built-in kind on top of the ladder, such as flush-house",
        "flush-house などの組み込みの役を最上位に加えます"))]
    #[arg(long, value_name = "KIND")]
    with: Vec<String>,
    #[arg(help = say!(*LANG, "Take a kind off the ladder", "役を外します"))]
    #[arg(long, value_name = "KIND")]
    without: Vec<String>,
    #[arg(help = say!(*LANG,
        "Move a kind or add a built-in one, as in \"flush above full-house\" or \"flush below straight\"",
        "役を動かすか、組み込みの役を加えます。\"flush above full-house\" や \"flush below straight\" など"))]
    #[arg(long, value_name = "PLACE")]
    place: Vec<String>,
    #[arg(help = say!(*LANG, "Set what a kind pays, such as full-house=8", "full-house=8 のように役の配当を決めます"))]
    #[arg(long, value_name = "KIND=N")]
    pay: Vec<String>,
    #[arg(help = say!(*LANG,
        "Take the pays as a table game posts them, as in 40 to 1: the stake comes back too",
        "配当を 40 to 1 のようなテーブルゲームの表記として読みます。賭け金も戻ります"))]
    #[arg(long)]
    pub to_one: bool,
    #[arg(help = say!(*LANG, "How many plays a round for points has; --draws is then its discards",
        "得点のラウンドで出せる回数。--draws は捨てられる回数になります"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    plays: Option<String>,
    #[arg(help = say!(*LANG, "Set a kind's level for points, such as flush=3", "flush=3 のように役のレベルを決めます"))]
    #[arg(long, value_name = "KIND=N")]
    level: Vec<String>,
    #[arg(help = say!(*LANG, "Switch bonuses on, in order, as in joker,duo; `soroi rules balatro --explain` lists them",
        "joker,duo のようにボーナスを順に有効にします。一覧は `soroi rules balatro --explain`"))]
    #[arg(long, value_name = "LIST")]
    bonus: Vec<String>,
    #[arg(help = say!(*LANG, "Deal fairly, whatever the rules' [dealer] says", "ルールの [dealer] を使わず、補正なしで配ります"))]
    #[arg(long)]
    fair: bool,
    #[arg(help = say!(*LANG,
        "Rank the kinds as listed, by how rarely they are scored, or by how rarely a deal contains them",
        "役を記載順、成立しにくい順、含まれにくい順のどれかで並べます"))]
    #[arg(long, value_parser = ["listed", "rarity", "contains"], ignore_case = true)]
    order: Option<String>,
    #[arg(help = say!(*LANG,
        "Let suits break ties; after-kickers if no mode is given",
        "同点をスートで決めます。方式を省くと after-kickers"))]
    #[arg(long, value_name = "MODE", num_args = 0..=1, require_equals = true, default_missing_value = "after-kickers")]
    #[arg(value_parser = ["after-kickers", "before-kickers", "off"], ignore_case = true)]
    suit_tiebreak: Option<String>,
    #[arg(help = say!(*LANG,
        "Keep one half of a split pot; odds, reach and the like show the high one unless you do",
        "ハイローの片方だけを使います。指定がなければ、`odds` や `reach` などはハイ側を示します"))]
    #[arg(long, value_parser = ["high", "low"], ignore_case = true)]
    side: Option<String>,
}

impl RulesFlags {
    /// Whether any flag changes the preset or the file.
    pub fn has_changes(&self) -> bool {
        *self
            != Self {
                rules: self.rules.clone(),
                columns: self.columns.clone(),
                encoding: self.encoding.clone(),
                side: self.side.clone(),
                ..Self::default()
            }
    }
}

#[derive(Args, Serialize)]
pub struct HeldFlag {
    #[arg(help = say!(*LANG,
        "Cards that are part of the deal; the rest is drawn",
        "すでに持っているカード。残りを引きます"))]
    #[arg(long, value_name = "CARDS")]
    held: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct KeepFlag {
    #[arg(help = say!(*LANG,
        "Grade this hold against the best; `none` keeps nothing",
        "この残し方を最善と比べます。何も残さないなら `none`"))]
    #[arg(long, value_name = "CARDS", conflicts_with = "file")]
    keep: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct BoardFlag {
    #[arg(help = say!(*LANG, "Shared cards dealt so far", "すでに配られた共通カード"))]
    #[arg(long, short, value_name = "CARDS")]
    board: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct SeenFlags {
    #[command(flatten)]
    #[serde(flatten)]
    board: BoardFlag,
    #[arg(help = say!(*LANG, "Cards that are out of the deck", "デッキから除かれたカード"))]
    #[arg(long, value_name = "CARDS")]
    dead: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct LuckFlag {
    #[arg(help = say!(*LANG,
        "Deal the best of 1 + L fair tries, or the worst if L is negative",
        "1 + L 回配って最も強い手を選びます。負なら最も弱い手"))]
    #[arg(long, value_name = "L", allow_hyphen_values = true)]
    luck: Option<String>,
    #[arg(help = say!(*LANG,
        "Deal kinds exactly this often, as in flush=10%,full-house=5%; the others share the rest",
        "flush=10%,full-house=5% のように役の出現率を決めます。残りはほかの役で分けます"))]
    #[arg(long, value_name = "KIND=P")]
    rate: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct PityFlag {
    #[arg(help = say!(*LANG,
        "Deal an aim at least once in every N deals, as in two-pair+=10",
        "天井。two-pair+=10 のように、N 回に1回は必ず狙いの手を配ります"))]
    #[arg(long, value_name = "AIM=N")]
    pity: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct BetFlag {
    #[arg(help = say!(*LANG,
        "The pays are for a bet of this many coins [default: 1]",
        "配当が何枚賭けたときのものかを指定します [既定: 1]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    bet: Option<String>,
}

#[derive(Args, Serialize)]
pub struct ByFlag {
    #[arg(help = say!(*LANG,
        "Count a deal for its best hand alone, or for every hand that it contains [default: scores]",
        "手を最も強い役だけに数えるか、含むすべての役に数えるかを選びます [既定: scores]"))]
    #[arg(long, value_name = "MODE", ignore_case = true)]
    by: Option<By>,
}

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
enum By {
    Scores,
    Contains,
}

#[derive(Args, Serialize)]
pub struct OnlyFlag {
    #[arg(help = say!(*LANG,
        "Show only the rows of these kinds, as in flush,straight; no figure changes",
        "flush,straight のように、表示する役を絞ります。数値は変わりません"))]
    #[arg(long, value_name = "KIND")]
    only: Vec<String>,
}

#[derive(Args, Serialize)]
pub struct FractionsFlag {
    #[arg(help = say!(*LANG, "Give exact chances as fractions in lowest terms", "正確な確率を既約分数で示します"))]
    #[arg(long)]
    fractions: bool,
}

#[derive(Args, Serialize)]
pub struct SeedFlag {
    #[arg(help = say!(*LANG,
        "The same seed gives the same cards [default: a new one, which is shown]",
        "同じシードなら同じカードです [既定: 新しく選んで表示]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
}

#[derive(Args, Serialize)]
pub struct ThreadsFlag {
    #[arg(help = say!(*LANG,
        "Threads to use; the answer never depends on it [default: one for each core]",
        "スレッド数。結果は変わりません [既定: コアの数]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<String>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = say!(*LANG, "Output", "出力"))]
pub struct OutputFlags {
    #[arg(help = say!(*LANG, "Print JSON", "JSON で出力します"))]
    #[arg(long, global = true, conflicts_with_all = ["csv", "markdown"])]
    json: bool,
    #[arg(help = say!(*LANG, "Print the rows as CSV", "表を CSV で出力します"))]
    #[arg(long, global = true, conflicts_with = "markdown")]
    csv: bool,
    #[arg(help = say!(*LANG, "Print Markdown", "Markdown で出力します"))]
    #[arg(long, global = true)]
    markdown: bool,
    #[arg(help = say!(*LANG,
        "Write the answer to a file, whole or not at all; .csv, .json or .md chooses the form",
        "完成した結果だけをファイルに書きます。.csv、.json、.md で形式も決まります"))]
    #[arg(long, short, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(help = say!(*LANG, "The language of names, headings, errors and help", "名前、見出し、エラー、ヘルプの言語"))]
    #[arg(long, global = true, env = "SOROI_LANG", default_value = "en", ignore_case = true, hide_env_values = true)]
    lang: Language,
    #[arg(help = say!(*LANG, "When to use colour", "色をつける条件"))]
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour")]
    pub color: Colour,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Table,
    Json,
    Csv,
    Markdown,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    En,
    #[value(alias = "jp")]
    Ja,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Colour {
    Auto,
    Always,
    Never,
}

impl OutputFlags {
    pub fn flagged_format(&self) -> Option<Format> {
        let asked = [(self.json, Format::Json), (self.csv, Format::Csv), (self.markdown, Format::Markdown)];
        asked.into_iter().find(|&(is_set, _)| is_set).map(|(_, format)| format)
    }

    /// The form that a flag asks for, or else the one that the file's name does.
    pub fn format(&self) -> Format {
        let ending = self.output.as_deref().and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
        self.flagged_format().unwrap_or(match ending.to_str() {
            Some("json" | "jsonl") => Format::Json,
            Some("csv") => Format::Csv,
            Some("md") => Format::Markdown,
            _ => Format::Table,
        })
    }

    pub fn lang(&self) -> Lang {
        match self.lang {
            Language::En => Lang::English,
            Language::Ja => Lang::Japanese,
        }
    }
}

impl Colour {
    /// Sets the choice for all output. `auto` follows `NO_COLOR`, and whether the output is a terminal.
    pub fn apply(self) {
        match self {
            Self::Auto => {}
            Self::Always => anstream::ColorChoice::Always.write_global(),
            Self::Never => anstream::ColorChoice::Never.write_global(),
        }
    }
}
