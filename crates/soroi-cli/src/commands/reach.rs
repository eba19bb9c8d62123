use serde::Serialize;
use soroi::message::say;
use soroi::{Card, Deck, Rules};
use soroi_api::{ReachReport, ReachRequest, ReachRow};

use crate::failure::Result;
use crate::flags::{FractionsFlag, LuckFlag, OnlyFlag, SeenFlags, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::{exactly, grouped, percent};
use crate::view::{Page, Table, Text, Unfairness, Words, style};

const EXAMPLES: &str = "\
Examples:
  soroi reach Ad 3h 5d 7s 8d
  soroi reach 2h 6h 9h Kh 4c --dead \"Ah Qh\" --luck 1";

const HELD: &str = "@";
const DEAD: &str = "x";

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG, "The cards held", "持っているカード"))]
    #[arg(required = true)]
    cards: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    seen: SeenFlags,
    #[command(flatten)]
    #[serde(flatten)]
    luck: LuckFlag,
    #[command(flatten)]
    #[serde(flatten)]
    only: OnlyFlag,
    #[command(flatten)]
    #[serde(flatten)]
    fractions: FractionsFlag,
    #[command(flatten)]
    #[serde(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: &Args, session: &Session) -> Result {
    let (report, rules) = session.answer_with_rules(&session.request::<ReachRequest>(args)?)?;
    session.show(&report, &report.reaches, |words| page(&report, &rules, words))
}

fn page(report: &ReachReport, rules: &Rules, words: Words) -> Page {
    let deck = rules.deck();
    let mut heading = words.heading(&report.rules, &report.known, Unfairness::of(report.luck, &report.rates));
    heading.push(words.labelled(say!(words.lang, "Now", "現在の役"), &report.name));
    if report.reaches.is_empty() {
        let nothing =
            say!(words.lang, "No stronger hand is within two cards.", "あと2枚以内で届く、より強い役はありません。");
        return Page::new().lines(heading).notes(report.lamps.is_empty().then_some(nothing)).notes(&report.notes);
    }
    let lamps = report.lamp_details.iter().map(|lamp| mark(report, &lamp.id).and(" ").and(&lamp.name));
    heading.extend(
        (!report.lamps.is_empty())
            .then(|| words.labelled(say!(words.lang, "Lamps", "ランプ"), Text::joined(lamps, "  "))),
    );

    let suits: Vec<usize> = (0..deck.suits().len()).rev().collect();
    let others = [Card::JOKER].into_iter().filter(|&joker| deck.copies(joker) > 0).chain(deck.odd_cards());
    let others = others.map(|card| words.labelled(deck.name(card), cell(report, deck, card)));
    let key = say!(
        words.lang,
        "{HELD} held  {DEAD} dead  . lights no lamp; any other mark is an out for that lamp",
        "{HELD} 手札  {DEAD} 除外  . ランプに無関係  ほかの印はそのランプのアウツ"
    );
    Page::new()
        .lines(heading)
        .table(reach_table(report, words))
        .notes([say!(
            words.lang,
            "A chance is that one draw to the cards kept contains that hand, whatever it scores as.",
            "確率は、カードを残して1回引いた手がその役を含む確率です。上の役になる場合も数えます。"
        )])
        .notes(&report.notes)
        .lines(outs(report, words))
        .table(grid(report, rules, &suits))
        .lines(others.chain([Text::styled(key, style::QUIET)]))
}

fn reach_table(report: &ReachReport, words: Words) -> Table<'_, ReachRow> {
    let tilt = Unfairness::of(report.luck, &report.rates);
    let table = Table::of(&report.reaches)
        .sparse_column("", Left, |row| row.lamp.as_ref().map(|id| mark(report, id)))
        .column(say!(words.lang, "Close to", "リーチ"), Left, |row| &row.name)
        .names_the_rows()
        .column(say!(words.lang, "Cards\nshort", "あと\n何枚"), Right, |row| row.need.to_string())
        .column(say!(words.lang, "Cards\nthat help", "役立つ\n枚数"), Right, |row| row.outs_left.to_string());
    // The cards that serve are mostly those to keep.
    let table = match report.reaches.iter().all(|row| row.using == row.keep) {
        true => table,
        false => table
            .column(say!(words.lang, "Cards\nit can use", "使える\nカード"), Left, |row| words.cards(&row.using))
            .spare(),
    };
    table
        .column(say!(words.lang, "Keep", "残す"), Left, |row| words.cards(&row.keep))
        .column(words.if_fair(say!(words.lang, "Ways to\ndraw it", "できる\n引き方"), tilt), Right, |row| {
            let (ways, total) = (grouped(&row.ways), grouped(&row.total));
            say!(words.lang, "{ways} of {total}", "{total}中{ways}")
        })
        .spare()
        .column(words.if_fair(words.chance(), tilt), Point, |row| exactly(row.fraction.as_ref(), row.fair_probability))
        .sparse_column(words.as_dealt(words.chance(), tilt), Point, |row| {
            (!tilt.is_fair()).then(|| percent(row.probability))
        })
}

/// The grid gives a card one mark at most, so each reach's own outs are listed too.
fn outs(report: &ReachReport, words: Words) -> Vec<Text> {
    let alike = report.reaches.chunk_by(|a, b| a.outs == b.outs);
    let line = |rows: &[ReachRow]| {
        let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
        words.labelled(names.join(&say!(words.lang, ", ", "、")), Text::cards(&rows[0].outs))
    };
    [Text::styled(say!(words.lang, "Cards that help (outs)", "役立つカード（アウツ）"), style::HEADING)]
        .into_iter()
        .chain(alike.map(line))
        .collect()
}

fn grid<'a>(report: &ReachReport, rules: &Rules, suits: &'a [usize]) -> Table<'a, usize> {
    let deck = rules.deck();
    let label = |&suit: &usize| format!("{} {}", rules.suit_symbol(suit).unwrap_or(" "), deck.suits()[suit]);
    deck.ranks().iter().enumerate().fold(Table::of(suits).column("", Left, label), |table, (rank, name)| {
        table.column(name, Left, |&suit| Card::new(rank, suit).map(|card| cell(report, deck, card)).unwrap_or_default())
    })
}

/// Where a deck has copies, one card can be held, dead and an out at once.
fn cell(report: &ReachReport, deck: &Deck, card: Card) -> Text {
    let (name, known) = (deck.name(card), &report.known);
    let signs = [
        (known.held.contains(&name) || known.board.contains(&name)).then(|| Text::styled(HELD, style::HEADING)),
        known.dead.contains(&name).then(|| Text::styled(DEAD, style::QUIET)),
        report.marks.get(&name).map(|id| mark(report, id)),
    ];
    let signs = Text::joined(signs.into_iter().flatten(), "");
    if signs.is_empty() && deck.copies(card) > 0 { Text::styled(".", style::QUIET) } else { signs }
}

/// A usual lamp has a letter, and the others are numbered.
fn mark(report: &ReachReport, id: &str) -> Text {
    if let Some((letter, style)) = style::of_lamp(id) {
        return Text::styled(letter, style);
    }
    let earlier = report.lamps.iter().take_while(|lamp| *lamp != id).filter(|lamp| style::of_lamp(lamp).is_none());
    Text::styled((earlier.count() + 1).to_string(), style::ACCENT.bold())
}
