use serde::Serialize;
use soroi::message::say;
use soroi_api::{PlayReport, PlayStep, PointsReport, PointsRequest, StepBy};

use crate::failure::Result;
use crate::flags::Format;
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::figure;
use crate::view::{Page, Table, Text, Words, style};

const EXAMPLES: &str = "\
Examples:
  soroi points As Ks 7s 4s 2s 9h 9d 9c
  soroi points Kh.glass Kd.mult Kc.steel 7c 7d 2s --bonus baron,duo --level two-pair=3
  soroi points 5h 6h 7h 8c Ah 2d --play \"5h 6h 7h 8c Ah\" --bonus four-fingers
  soroi points 3c 4c 5d Qh --rules mine.toml";

/// The plays in a table by default.
const SHOWN: u64 = 5;
/// The most decimals of a figure.
const DECIMALS: usize = 4;

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG, "The hand; a mark follows a dot, as in Kh.glass. The rules are `balatro` unless you name others",
        "手札。印は Kh.glass のように . の後に書きます。ルールの既定は `balatro` です"))]
    #[arg(required = true)]
    cards: Vec<String>,
    #[arg(help = say!(*LANG, "Score just these cards of the hand, with the others held", "手札のうちこのカードだけを出し、残りは手元に残します"))]
    #[arg(long, value_name = "CARDS", conflicts_with = "top")]
    play: Vec<String>,
    #[arg(help = say!(*LANG, "How many plays to show [default: 5 in a table, 10 in JSON and CSV]",
        "表示する出し方の数 [既定: 表では 5、JSON と CSV では 10]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    top: Option<String>,
}

pub fn run(args: &Args, session: &Session) -> Result {
    let mut request = session.request::<PointsRequest>(args)?;
    if matches!(session.format, Format::Table | Format::Markdown) {
        request.command.top.get_or_insert(SHOWN);
    }
    let report = session.answer(&request)?;
    session.show(&report, &report.plays, |words| page(&report, words))
}

fn page(report: &PointsReport, words: Words) -> Page {
    let (best, lang) = (&report.plays[0], words.lang);
    let hand = words.labelled(say!(lang, "Hand", "手札"), Text::cards(&report.cards));
    let ranking = Table::of(if report.plays.len() > 1 { &report.plays } else { &[][..] })
        .column(say!(lang, "Play", "出すカード"), Left, |play: &PlayReport| Text::cards(&play.cards))
        .column(say!(lang, "Scores as", "役"), Left, |play| &play.name)
        .column(say!(lang, "Chips", "チップ"), Point, |play| figure(play.chips, DECIMALS))
        .spare()
        .column(say!(lang, "Mult", "倍率"), Point, |play| figure(play.mult, DECIMALS))
        .spare()
        .column(words.points(), Right, |play| figure(play.points, 0));

    let laid = words.labelled(say!(lang, "Lay them in this order", "この順に出します"), Text::cards(&best.cards));
    let acting = best.steps.iter().filter(|step| step.by == StepBy::Held).filter_map(|step| step.place).max();
    let held = acting.filter(|&last| last > 0).map(|last| {
        words.labelled(say!(lang, "Hold these in this order", "この順に残します"), Text::cards(&best.held[..=last]))
    });
    let (chips, mult, points) = (figure(best.chips, DECIMALS), figure(best.mult, DECIMALS), figure(best.points, 0));
    let total = Text::styled(
        say!(lang, "{chips} chips × {mult} mult = {points} points", "チップ {chips} × 倍率 {mult} = {points} 点"),
        style::GOOD,
    );
    Page::new()
        .lines([words.rules(&report.rules), hand].into_iter().chain(words.bonuses(&report.bonuses)))
        .table(ranking)
        .lines([laid].into_iter().chain(held))
        .table(steps(best, words))
        .lines([total])
        .notes(&report.notes)
}

fn steps(play: &PlayReport, words: Words) -> Table<'_, PlayStep> {
    let (lang, level) = (words.lang, play.level);
    let actor = |step: &PlayStep| {
        let (card, acts) = (Text::cards(&step.card), step.acts);
        let card = if step.by == StepBy::Held { card.and(say!(lang, ", held", "（手札）")) } else { card };
        match step.by {
            StepBy::Hand if level > 1 => Text::from(&step.name).and(say!(lang, ", level {level}", "（レベル{level}）")),
            StepBy::Hand | StepBy::Bonus => Text::from(&step.name),
            _ if acts > 1 => card.and(say!(lang, ", {acts} times more", "、さらに{acts}回")),
            _ if step.again > 0 => card.and(say!(lang, ", again", "、もう1回")),
            _ => card,
        }
    };
    let change = |step: &PlayStep| {
        let signed = |number: f64| format!("{}{}", if number > 0.0 { "+" } else { "" }, figure(number, DECIMALS));
        let (chips, mult, times) = (signed(step.add_chips), signed(step.add_mult), figure(step.times, DECIMALS));
        let changes = [
            (step.add_chips != 0.0, say!(lang, "{chips} chips", "チップ {chips}")),
            (step.add_mult != 0.0, say!(lang, "{mult} mult", "倍率 {mult}")),
            (step.times != 1.0, say!(lang, "×{times} mult", "倍率 ×{times}")),
        ];
        let changes = changes.into_iter().filter(|(applies, _)| *applies && step.by != StepBy::Hand);
        changes.map(|(_, change)| change).collect::<Vec<_>>().join(&say!(lang, ", ", "、"))
    };
    Table::of(&play.steps)
        .column(say!(lang, "Step", "計算"), Left, actor)
        .sparse_column(say!(lang, "Bonus", "ボーナス"), Left, |step| {
            step.card.as_ref().and(step.bonus.as_ref()).map(|_| &step.name)
        })
        .column(say!(lang, "Gives", "効果"), Left, change)
        .column(say!(lang, "Chips", "チップ"), Point, |step| figure(step.chips, DECIMALS))
        .column(say!(lang, "Mult", "倍率"), Point, |step| figure(step.mult, DECIMALS))
}
