//! `strategy --file` and `hold --file`: what to keep of each hand, and how good what was kept is.

use std::cell::RefCell;
use std::path::Path;

use serde_json::json;
use soroi::message::say;
use soroi::{Control, Rules, StrategyCard};
use soroi_api::files::HandFile;
use soroi_api::{Command, HoldGoal, HoldGrade, HoldRequest, Request, fresh_seed};

use super::spelling::Spelling;
use super::{NUMBER_WIDTH, for_each_line};
use crate::failure::{self, Result};
use crate::flags::Format;
use crate::session::Session;
use crate::view::Align::{Left, Right};
use crate::view::numbers::{grouped, percent};
use crate::view::{Page, Stream, Unfairness};

pub fn advice(path: &Path, rules: &Rules, card: &StrategyCard, session: &Session) -> Result {
    let (lang, spelling, is_json) =
        (session.lang(), Spelling::new(rules, session.lang()), session.format == Format::Json);
    let columns = [
        (say!(lang, "Row", "入力行"), Right, NUMBER_WIDTH),
        (say!(lang, "Cards", "手札"), Left, Stream::cards_width(rules)),
        (say!(lang, "Keep", "残す"), Left, Stream::cards_width(rules)),
        (say!(lang, "Line", "行"), Right, 2),
        (say!(lang, "Which says", "戦略表の内容"), Left, 0),
    ];
    let stream = RefCell::new(match session.format {
        Format::Csv => Stream::csv(session, &["row", "cards", "keep", "line", "text"]),
        _ => Stream::new(session, &columns),
    });
    let (mut reader, [mut cards, mut keep, mut text]) = (card.reader(), [(); 3].map(|()| String::new()));
    for_each_line(path, rules, session, &stream, HandFile::hands, |hand, stream| {
        let (advice, [mut row, mut line]) = (reader.advise(hand.cards())?, [itoa::Buffer::new(); 2]);
        let (row, line) = (row.format(hand.number()), line.format(advice.line + 1));
        for (text, cards) in [(&mut cards, hand.cards()), (&mut keep, &advice.keep)] {
            text.clear();
            spelling.list(text, cards, is_json);
        }
        if !is_json {
            return Ok(stream.row(&[row, &cards, &keep, line, card.lines()[advice.line].text(lang)])?);
        }
        text.clear();
        text.extend([r#"{"row":"#, row, r#","cards":"#, &cards, r#","line":"#, line, r#","keep":"#, &keep, "}"]);
        Ok(stream.line(&text)?)
    })
}

/// A table lists only the holds that were not best, and then sums up.
pub fn grades(path: &Path, rules: &Rules, request: &Request<HoldRequest>, session: &Session) -> Result {
    let (words, lang, width) = (session.words, session.lang(), Stream::cards_width(rules));
    let columns = [
        (say!(lang, "Line", "行"), Right, NUMBER_WIDTH),
        (say!(lang, "Cards", "手札"), Left, width),
        (say!(lang, "Kept", "残した"), Left, width),
        (say!(lang, "Best", "最善"), Left, width),
        (say!(lang, "Cost", "損失"), Left, 0),
    ];
    let stream = RefCell::new(match session.format {
        Format::Csv => Stream::csv(
            session,
            &["line", "cards", "keep", "best", "value", "cost", "best_keep", "best_value", "exact"],
        ),
        _ => Stream::new(session, &columns),
    });
    let (mut ask, control) = (request.command.clone(), request.settings.control(&Control::new()));
    let seed = *ask.seed.get_or_insert_with(fresh_seed);
    let (mut hands, mut slips, mut lost, mut is_exact, mut goal) = (0_u64, 0_u64, 0.0, true, HoldGoal::Pay);
    let shown = |goal, cost: f64| {
        if goal == HoldGoal::Aim || goal == HoldGoal::Winning { percent(cost) } else { format!("{cost:.4}") }
    };
    for_each_line(path, rules, session, &stream, HandFile::holds, |line, stream| {
        let [cards, kept] = [line.cards(), line.kept()].map(|cards| rules.deck().names(cards));
        (ask.cards, ask.keep, ask.top) = (cards.join(" "), Some(kept.join(" ")), Some(1));
        let report = ask.run(rules, lang, &control)?;
        if hands == 0 {
            let tilt = words.tilt(Unfairness::of(report.luck, &report.rates)).map(|line| line.to_plain());
            tilt.iter().chain(&report.notes).for_each(|note| failure::note(note));
        }
        let Some(HoldGrade { keep, best, value, cost, best_keep, best_value, .. }) = report.grade else {
            return Ok(());
        };
        (hands, slips, lost) = (hands + 1, slips + u64::from(!best), lost + cost);
        (is_exact, goal) = (is_exact && report.exact, report.goal);
        let (number, exact) = (line.number(), report.exact);
        Ok(match session.format {
            Format::Json => {
                let row = json!({"line": number, "cards": cards, "keep": keep, "best": best, "value": value, "cost": cost,
                    "best_keep": best_keep, "best_value": best_value, "exact": exact});
                stream.line(&row.to_string())
            }
            Format::Csv => {
                let cells: [&dyn ToString; 9] = [
                    &number,
                    &ask.cards,
                    &keep.join(" "),
                    &best,
                    &value,
                    &cost,
                    &best_keep.join(" "),
                    &best_value,
                    &exact,
                ];
                stream.row(&cells.map(ToString::to_string).each_ref().map(String::as_str))
            }
            _ if best => Ok(()),
            _ => {
                let [kept, better] = [keep, best_keep].map(|cards| words.cards(&cards).to_plain());
                stream.row(&[&number.to_string(), &ask.cards, &kept, &better, &shown(goal, cost)])
            }
        }?)
    })?;
    let (all, good, total, each) =
        (grouped(hands), grouped(hands - slips), shown(goal, lost), shown(goal, lost / hands.max(1) as f64));
    let summary = match slips {
        0 => say!(lang, "Best holds: {good} of {all}.", "{all}回すべて最善でした。"),
        _ => say!(
            lang,
            "Best holds: {good} of {all}. The others cost {total} in all, which is {each} a hand.",
            "{all}回のうち{good}回が最善でした。損失は合計 {total}、1回あたり {each} です。"
        ),
    };
    let sampled = say!(
        lang,
        "Values are sampled from seed {seed}, and a hold counts as best if the sample cannot tell it from the best.",
        "値はシード {seed} の試行からの推定で、最善と区別できない残し方は最善に数えています。"
    );
    let (page, gap) =
        (Page::new().notes([summary]).notes((!is_exact).then_some(sampled)), if slips > 0 { "\n" } else { "" });
    drop(stream);
    Ok(match session.format {
        Format::Table => session.output.write_styled(&(gap.to_owned() + &page.to_terminal(session.output.width()))),
        Format::Markdown => session.output.write_styled(&(gap.to_owned() + &page.to_markdown())),
        Format::Json | Format::Csv => Ok(()),
    }?)
}
