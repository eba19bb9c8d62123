use serde::Serialize;
use serde_json::{Map, Value, json};
use soroi::message::say;
use soroi_api::{CountBy, OddsRow, SweepReport, SweepRequest, SweepRow, SweepSetting, SweepSwap};

use super::order_map::OrderMap;
use crate::failure::Result;
use crate::flags::{ByFlag, FractionsFlag, OnlyFlag, ThreadsFlag};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::{exactly, grouped};
use crate::view::{Page, Table, Text, Words, style};

const EXAMPLES: &str = "\
Examples:
  soroi sweep --vary suits=3..8 --vary ranks=7..15
  soroi sweep --vary jokers=0..4 --deal 7
  soroi sweep --rules mine.toml --vary decks=1,2,4,8 --csv";

/// The marks on a deck in which two hands are equally common, and on one that no order suits.
const TIE: &str = "=";
const PARADOX: &str = "*";
/// Ties, causes of failure, and places of one swap, that are spelled out.
const MOST_LISTED: usize = 5;

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG,
        "Vary ranks, suits, decks, jokers, deal or score, as in suits=3..8 or ranks=7,10,13; repeat it for more",
        "ranks、suits、decks、jokers、deal、score を suits=3..8 や ranks=7,10,13 のように変えます。複数指定できます"))]
    #[arg(long, value_name = "NAME=LIST", required = true)]
    vary: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    by: ByFlag,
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
    let report = session.answer(&session.request::<SweepRequest>(args)?)?;
    let map = OrderMap::of(&report.rows);
    let rows: Vec<_> = report.rows.iter().map(|row| csv_row(row, &report, &map)).collect();
    session.show(&report, &rows, |words| page(&report, &map, words))
}

fn hand<'a>(row: &'a SweepRow, id: &str) -> Option<&'a OddsRow> {
    row.hands.iter().flatten().find(|hand| hand.id == id)
}

/// Every row has every cell, so that the columns keep their order.
fn csv_row(row: &SweepRow, report: &SweepReport, map: &OrderMap<'_>) -> Map<String, Value> {
    let mut cells: Map<_, _> =
        report.varied.iter().map(|setting| (setting.name.clone(), json!(row.settings[&setting.name]))).collect();
    let mut put = |name: String, cell: Value| cells.insert(name, if cell.is_null() { json!("") } else { cell });
    put("total".into(), json!(row.total));
    put("consistent".into(), json!(row.consistent));
    put("order".into(), json!(row.order));
    for id in map.ladder.iter().map(|kind| &kind.id) {
        let counted = row.hands.as_ref().map(|_| hand(row, id));
        let figures = counted.map(|hand| match hand {
            Some(hand) if report.by == CountBy::Contains => {
                (hand.contained.as_str(), hand.contained_probability, &hand.contained_fraction)
            }
            Some(hand) => (hand.count.as_str(), hand.fair_probability, &hand.fraction),
            None => ("0", 0.0, &None),
        });
        put(format!("{id}_count"), json!(figures.map(|(count, ..)| count)));
        put(format!("{id}_probability"), json!(figures.map(|(_, chance, _)| chance)));
        if report.rows.iter().any(|row| row.order_fractions.is_some()) {
            put(format!("{id}_fraction"), json!(figures.map(|(.., fraction)| fraction)));
        }
    }
    put("error".into(), json!(row.error.as_ref().map(|error| &error.message)));
    put("ties".into(), json!(row.ties.iter().flatten().map(|ids| ids.join(TIE)).collect::<Vec<_>>()));
    cells
}

fn page(report: &SweepReport, map: &OrderMap<'_>, words: Words) -> Page {
    let name = report.rows.iter().find_map(|row| row.rules.as_ref()).map_or("", |rules| &rules.name);
    let (decks, plural) = (grouped(report.rows.len()), if report.rows.len() == 1 { "" } else { "s" });
    let title = words.labelled(words.rules_name(name), say!(words.lang, "{decks} deck{plural}", "{decks}通りのデッキ"));
    let shows = match (report.varied.len(), report.by) {
        (2.., _) => {
            say!(words.lang, "Each letter is an order that the hands take", "同じ文字のデッキは、役の順位が同じです")
        }
        (_, CountBy::Contains) => {
            say!(words.lang, "The chance that a deal contains each hand", "配られた手が各役を含む確率")
        }
        _ => say!(
            words.lang,
            "The chance of each hand, once that deck's hands are ranked by rarity",
            "デッキごとに役を出にくい順に並べたときの、各役の確率"
        ),
    };
    let rules = report.rows.iter().find_map(|row| row.rules.as_ref());
    let as_dealt = rules.and_then(|rules| words.before_any_draw(rules, None));
    let is_tilted = report.rows.iter().any(|row| row.luck.is_some() || row.rates.is_some() || row.pity.is_some());
    let fair = say!(
        words.lang,
        "Rarity is that of a fair deal, so the rules' [dealer] has no part in these figures",
        "出にくさは補正なしで決めるため、ルールの [dealer] は数値に含みません"
    );
    let fair = is_tilted.then(|| Text::styled(fair, style::WARNING));
    let mut page = Page::new().lines([Some(title), as_dealt, fair, Some(shows.into())].into_iter().flatten());
    let places: Vec<usize> = (0..report.rows.len()).collect();
    let letter = |deck: usize| {
        let row = &report.rows[deck];
        let marks = [(row.ties.iter().any(|ties| !ties.is_empty()), TIE), (row.paradox == Some(true), PARADOX)];
        let marks: String = marks.into_iter().filter_map(|(is_so, mark)| is_so.then_some(mark)).collect();
        map.letter(deck).and(marks)
    };
    match report.varied.as_slice() {
        _ if map.ladder.is_empty() => {}
        [slower @ .., down, across] => {
            for sheet in places.chunks(down.values.len() * across.values.len()) {
                let fixed = Some(settings(&report.rows[sheet[0]], slower, words)).filter(|fixed| !fixed.is_empty());
                let lines: Vec<_> = down.values.iter().zip(sheet.chunks(across.values.len())).collect();
                let corner = format!("{} ↓  {} →", label(down, words), label(across, words));
                let mut table = Table::of(&lines).column(corner, Right, |(value, _)| value.to_string());
                for (column, value) in across.values.iter().enumerate() {
                    table = table.column(value.to_string(), Left, |(_, decks)| letter(decks[column]));
                }
                page = page.lines(fixed.map(Text::from)).table(table);
            }
        }
        varied => {
            let mut table = Table::of(&map.ladder).column(words.hand(), Left, |kind| &kind.name);
            for row in &report.rows {
                let chance = |id| ranked_chance(row, id).unwrap_or_else(|| "-".to_owned());
                table = table.column(settings(row, varied, words), Point, |kind| chance(&kind.id));
            }
            let label = Text::from(say!(words.lang, "Order (below)", "順位（下の表）"));
            page = page.table(table.footer([label].into_iter().chain(places.into_iter().map(letter))));
        }
    }
    let page = map.legend(page.notes(marks(report, map, words)), report.by, words);
    failures(swaps(page, report, map, words), report, words)
}

/// The figure that a deck's order goes by.
fn ranked_chance(row: &SweepRow, id: &String) -> Option<String> {
    let place = row.order.as_ref()?.iter().position(|other| other == id)?;
    let fraction = row.order_fractions.as_ref().map(|fractions| &fractions[place]);
    Some(exactly(fraction, row.order_probabilities.as_ref()?[place]))
}

/// What the marks on the letters mean.
fn marks(report: &SweepReport, map: &OrderMap<'_>, words: Words) -> Vec<String> {
    let ties = report.rows.iter().flat_map(|row| row.ties.iter().flatten().map(move |ids| (row, ids)));
    let mut notes: Vec<String> = ties
        .map(|(row, ids)| {
            let names: Vec<&str> = ids.iter().map(|id| map.ladder[map.place(id)].name.as_str()).collect();
            let (deck, names) = (settings(row, &report.varied, words), names.join(&say!(words.lang, " and ", "と")));
            say!(words.lang, "{TIE} {deck}: {names} are equally common.", "{TIE} {deck}：{names}は同じ確率です。")
        })
        .collect();
    if notes.len() > MOST_LISTED {
        let more = grouped(notes.len() - MOST_LISTED);
        let more = say!(
            words.lang,
            "{TIE} And {more} more ties; --json and --csv give them all.",
            "{TIE} 同率はほかに{more}件あります。--json か --csv ですべて表示します。"
        );
        notes.splice(MOST_LISTED.., [more]);
    }
    notes.extend(report.rows.iter().any(|row| row.paradox == Some(true)).then(|| {
        say!(
            words.lang,
            "{PARADOX} Of two hands in this deck, whichever ranks higher becomes the more common, so no order suits it. \
             `odds --order rarity` names them.",
            "{PARADOX} このデッキには、どちらを上にしても上のほうが出やすくなる2つの役があり、矛盾のない順位はありません。\
             どの役かは `odds --order rarity` で分かります。"
        )
    }));
    notes
}

fn label(setting: &SweepSetting, words: Words) -> String {
    match setting.name.as_str() {
        "ranks" => say!(words.lang, "ranks", "ランク"),
        "suits" => say!(words.lang, "suits", "スート"),
        "decks" => say!(words.lang, "decks", "デッキ数"),
        "jokers" => say!(words.lang, "jokers", "ジョーカー"),
        "deal" => say!(words.lang, "deal", "配る枚数"),
        "score" => say!(words.lang, "score", "役の枚数"),
        other => other.to_owned(),
    }
}

/// Some of a deck's settings, such as "suits 5, ranks 9".
fn settings<'a>(row: &SweepRow, which: impl IntoIterator<Item = &'a SweepSetting>, words: Words) -> String {
    let each = which.into_iter().map(|setting| format!("{} {}", label(setting, words), row.settings[&setting.name]));
    each.collect::<Vec<_>>().join(&say!(words.lang, ", ", "、"))
}

/// A border crosses a map both ways, so each pair of kinds is told along only the first setting that moves it.
fn swaps(page: Page, report: &SweepReport, map: &OrderMap<'_>, words: Words) -> Page {
    let pair = |swap: &SweepSwap| {
        let (rises, falls) = (map.place(&swap.rises), map.place(&swap.falls));
        (rises.min(falls), rises.max(falls))
    };
    let step = |swap: &SweepSwap| [swap.from, swap.to].map(|deck| report.rows[deck].settings[&swap.setting]);
    let mut all: Vec<&SweepSwap> = report.swaps.iter().collect();
    all.sort_by_key(|swap| pair(swap));
    let mut lines: Vec<Vec<&SweepSwap>> = Vec::new();
    for of_pair in all.chunk_by(|a, b| pair(a) == pair(b)) {
        let mut told: Vec<&SweepSwap> =
            of_pair.iter().copied().filter(|swap| swap.setting == of_pair[0].setting).collect();
        let sort = |swap: &SweepSwap| (step(swap), swap.rises.clone(), is_level(swap, report));
        told.sort_by_key(|swap| sort(swap));
        lines.extend(told.chunk_by(|a, b| sort(a) == sort(b)).map(<[_]>::to_vec));
    }
    if lines.is_empty() {
        let is_compared = report.rows.iter().filter(|row| row.order.is_some()).count() > 1;
        return page.notes(
            is_compared.then(|| say!(words.lang, "No hands change places.", "順位が入れ替わる役はありません。")),
        );
    }
    let change = |swap: &SweepSwap| {
        let setting = report.varied.iter().find(|setting| setting.name == swap.setting);
        let (name, [from, to]) = (setting.map(|setting| label(setting, words)).unwrap_or_default(), step(swap));
        format!("{name} {from} → {to}")
    };
    let name = |id: &str| &map.ladder[map.place(id)].name;
    let passed = |swap: &SweepSwap| match is_level(swap, report) {
        true => name(&swap.falls).clone() + &say!(words.lang, " (a tie)", "（同率）"),
        false => name(&swap.falls).clone(),
    };
    let table = Table::of(&lines)
        .column(say!(words.lang, "This hand", "上がる役"), Left, |line| name(&line[0].rises))
        .column(say!(words.lang, "rises above", "抜かれる役"), Left, |line| passed(line[0]))
        .names_the_rows()
        .column(say!(words.lang, "at the step", "変化"), Left, |line| change(line[0]))
        .sparse_column(say!(words.lang, "in decks with", "条件"), Left, |line| elsewhere(line, report, words));
    page.table(table)
}

/// Whether the kind that rises only draws level with the other.
fn is_level(swap: &SweepSwap, report: &SweepReport) -> bool {
    report.rows[swap.to].ties.iter().flatten().any(|ids| ids.contains(&swap.rises) && ids.contains(&swap.falls))
}

/// The other settings of the decks where one swap happens, such as "ranks 7..9, 12".
fn elsewhere(swaps: &[&SweepSwap], report: &SweepReport, words: Words) -> Option<String> {
    let others: Vec<&SweepSetting> = report.varied.iter().filter(|setting| setting.name != swaps[0].setting).collect();
    let (last, slower) = others.split_last()?;
    let decks: Vec<&SweepRow> = swaps.iter().map(|swap| &report.rows[swap.from]).collect();
    let (comma, fixed) = (say!(words.lang, ", ", "、"), |deck| settings(deck, slower.iter().copied(), words));
    let group = |decks: &[&'_ SweepRow]| {
        let values: Vec<u64> = decks.iter().map(|deck| deck.settings[&last.name]).collect();
        let runs = values.chunk_by(|&a, &b| a.checked_add(1) == Some(b)).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        let runs = format!("{} {}", label(last, words), runs.collect::<Vec<_>>().join(&comma));
        if slower.is_empty() { runs } else { [settings(decks[0], slower.iter().copied(), words), runs].join(&comma) }
    };
    let mut groups: Vec<String> = decks.chunk_by(|a, b| fixed(a) == fixed(b)).map(group).collect();
    if groups.len() > MOST_LISTED {
        groups.splice(MOST_LISTED.., ["…".to_owned()]);
    }
    Some(groups.join("; "))
}

fn failures(page: Page, report: &SweepReport, words: Words) -> Page {
    let failed: Vec<_> = report.rows.iter().filter_map(|row| Some((row, &row.error.as_ref()?.message))).collect();
    let line = |&(row, cause): &(&SweepRow, &String)| {
        let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
        Text::styled("? ", style::WARNING).and(words.labelled(settings(row, &report.varied, words), cause))
    };
    let more = grouped(failed.len().saturating_sub(MOST_LISTED));
    let more = say!(
        words.lang,
        "And {more} more; --json and --csv give every cause.",
        "ほかに{more}通りあります。原因は --json か --csv ですべて表示します。"
    );
    page.notes(failed.iter().take(MOST_LISTED).map(line)).notes((failed.len() > MOST_LISTED).then_some(more))
}
