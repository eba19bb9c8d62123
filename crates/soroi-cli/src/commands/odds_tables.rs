//! The tables of `odds`: by scoring, by containing, and beside other rules.

use soroi::Order;
use soroi::message::say;
use soroi_api::{Comparison, CountBy, Digits, OddsReport, OddsRow, OutOfOrder};

use crate::view::Align::{Left, Point, Right};
use crate::view::numbers::{exactly, grouped, one_in, percent};
use crate::view::{Table, Text, Unfairness, Words, style};

/// The mark on hands that are out of order, and on the note that says how.
pub const OUT_OF_ORDER: &str = "*";

/// A kind's row under these rules and under the other rules. At least one has it.
type Pair<'a> = [Option<&'a OddsRow>; 2];

/// Under great luck a chance rounds to 0 or 1, though it is neither.
fn unrounded(chance: f64, deals: &Digits, report: &OddsReport) -> f64 {
    match deals.as_str() {
        "0" => 0.0,
        _ if *deals == report.total => 1.0,
        _ if report.rates.is_some() || report.pity.is_some() => chance,
        _ => chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

/// The dealers of these rules and of the other rules, which may each have their own.
pub fn dealers(report: &OddsReport) -> [Unfairness<'_>; 2] {
    let ours = Unfairness::of(report.luck, &report.rates).or_pity(&report.pity);
    [ours, report.vs.as_ref().map_or(ours, |other| Unfairness::of(other.luck, &other.rates).or_pity(&other.pity))]
}

fn containing(words: Words) -> String {
    say!(words.lang, "Chance to\ncontain it", "含む確率")
}

fn all_deals(report: &OddsReport, words: Words) -> [String; 2] {
    [say!(words.lang, "All deals", "すべての配り方"), grouped(&report.total)]
}

pub fn scored<'a>(
    report: &'a OddsReport,
    order: Order,
    out_of_order: &[&OutOfOrder],
    words: Words,
) -> Table<'a, OddsRow> {
    let tilt = Unfairness::of(report.luck, &report.rates).or_pity(&report.pity);
    let name = |row: &OddsRow| match out_of_order.iter().any(|pair| row.id == pair.upper || row.id == pair.lower) {
        true => Text::from(&row.name).and(" ").and(Text::styled(OUT_OF_ORDER, style::WARNING)),
        false => Text::from(&row.name),
    };
    let chance = |row: &OddsRow| unrounded(row.probability, &row.count, report);
    let as_best = say!(words.lang, "Chance as\nbest hand", "成立する\n確率");
    let or_better = say!(words.lang, "This hand\nor better", "この役以上");
    Table::of(&report.hands)
        .column(words.hand(), Left, name)
        .column(words.if_fair(say!(words.lang, "Deals", "配り方の数"), tilt), Right, |row| grouped(&row.count))
        .column(words.if_fair(as_best.clone(), tilt), Point, |row| exactly(row.fraction.as_ref(), row.fair_probability))
        .sparse_column(words.as_dealt(as_best, tilt), Point, |row| (!tilt.is_fair()).then(|| percent(chance(row))))
        .column(words.as_dealt(words.one_in(), tilt), Point, |row| one_in(chance(row)))
        .spare()
        .column(words.as_dealt(or_better, tilt), Point, |row| {
            let fraction = row.or_better_fraction.as_ref().filter(|_| tilt.is_fair());
            exactly(fraction, unrounded(row.or_better_probability, &row.or_better, report))
        })
        // The ladder goes by this figure.
        .sparse_column(words.if_fair(containing(words), tilt), Point, |row| {
            (order == Order::Contains).then(|| exactly(row.contained_fraction.as_ref(), row.contained_probability))
        })
        .log_bars(words.how_common(), |row| row.probability)
        .footer(all_deals(report, words))
}

fn chance_to_contain(row: &OddsRow) -> f64 {
    row.adjusted_contained_probability.unwrap_or(row.contained_probability)
}

pub fn contained(report: &OddsReport, words: Words) -> Table<'_, OddsRow> {
    let tilt = Unfairness::of(report.luck, &report.rates).or_pity(&report.pity);
    let chance = |row: &OddsRow| unrounded(chance_to_contain(row), &row.contained, report);
    let deals = say!(words.lang, "Deals that\ncontain it", "含む\n配り方の数");
    let heading = containing(words);
    Table::of(&report.hands)
        .column(words.hand(), Left, |row| &row.name)
        .column(words.if_fair(deals, tilt), Right, |row| grouped(&row.contained))
        .column(words.if_fair(heading.clone(), tilt), Point, |row| {
            exactly(row.contained_fraction.as_ref(), row.contained_probability)
        })
        .sparse_column(words.as_dealt(heading, tilt), Point, |row| (!tilt.is_fair()).then(|| percent(chance(row))))
        .column(words.as_dealt(words.one_in(), tilt), Point, |row| one_in(chance(row)))
        .spare()
        .log_bars(words.how_common(), chance_to_contain)
        .footer(all_deals(report, words))
}

/// The kinds that only the other rules have, and then all of ours.
pub fn side_by_side<'a>(report: &'a OddsReport, other: &'a Comparison) -> Vec<Pair<'a>> {
    let find = |rows: &'a [OddsRow], id: &str| rows.iter().find(|row| row.id == id);
    let theirs = other.hands.iter().filter(|row| find(&report.hands, &row.id).is_none()).map(|row| [None, Some(row)]);
    theirs.chain(report.hands.iter().map(|row| [Some(row), find(&other.hands, &row.id)])).collect()
}

pub fn comparison<'a>(report: &OddsReport, rows: &'a [Pair<'a>], words: Words) -> Table<'a, Pair<'a>> {
    let ([our_tilt, their_tilt], by_contains) = (dealers(report), report.by == Some(CountBy::Contains));
    let chance = |row: &OddsRow| if by_contains { chance_to_contain(row) } else { row.probability };
    let shown = |row: Option<&OddsRow>, tilt: Unfairness<'_>| {
        let Some(row) = row else { return "-".to_owned() };
        let fraction = if by_contains { &row.contained_fraction } else { &row.fraction };
        exactly(fraction.as_ref().filter(|_| tilt.is_fair()), chance(row))
    };
    let moved = |row: &OddsRow| match row.vs.as_ref().filter(|_| !by_contains)?.moved {
        0 => None,
        places @ 1.. => Some(say!(words.lang, "{places} higher", "{places}つ上")),
        places => Some(-places).map(|places| say!(words.lang, "{places} lower", "{places}つ下")),
    };
    let [here, there] = words.on_both_sides(&words.chance());
    Table::of(rows)
        .column(words.hand(), Left, |pair| pair.iter().flatten().next().map_or("", |row| &row.name))
        .column(words.as_dealt(here, our_tilt), Point, |&[ours, _]| shown(ours, our_tilt))
        .column(words.as_dealt(there, their_tilt), Point, |&[_, theirs]| shown(theirs, their_tilt))
        .sparse_column(
            say!(words.lang, "These rules\nmake it", "このルールでの\n出やすさ"),
            Right,
            |&[ours, theirs]| likelihood(chance(ours?), chance(theirs?), words),
        )
        .sparse_column(say!(words.lang, "And\nrank it", "順位"), Left, |&[ours, _]| {
            Some(Text::styled(moved(ours?)?, style::WARNING))
        })
}

/// How one chance compares with another, by a factor that is never under one.
fn likelihood(here: f64, there: f64, words: Words) -> Option<String> {
    let factor = one_in(here.min(there) / here.max(there));
    (here > 0.0 && there > 0.0).then(|| match factor.as_str() {
        "1.00" => say!(words.lang, "about the same", "ほぼ同じ"),
        _ if here > there => say!(words.lang, "{factor}× likelier", "{factor}倍"),
        _ => say!(words.lang, "{factor}× rarer", "{factor}分の1"),
    })
}
