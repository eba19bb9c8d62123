use std::io;

use serde::Serialize;
use soroi::message::say;
use soroi_api::{DealRequest, Rate, fresh_seed};

use crate::failure::Result;
use crate::flags::{Format, HeldFlag, LuckFlag, PityFlag, SeedFlag, SeenFlags};
use crate::language::LANG;
use crate::session::Session;
use crate::view::Align::{Left, Right};
use crate::view::{Page, Stream, Unfairness};

const EXAMPLES: &str = "\
Examples:
  soroi deal --seed 7 --count 5
  soroi deal --aim full-house --held As
  soroi deal --rules five-suit --luck 2 --count 1e6 --csv";

#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = say!(*LANG,
        "How many hands to deal, each from a full deck [default: 1]",
        "配る回数。毎回そろったデッキから配ります [既定: 1]"))]
    #[arg(long, short = 'n', value_name = "N", allow_negative_numbers = true)]
    count: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    #[serde(flatten)]
    luck: LuckFlag,
    #[command(flatten)]
    #[serde(flatten)]
    pity: PityFlag,
    #[arg(help = say!(*LANG,
        "Deal only hands that meet an aim: `flush` (contains one), `flush+` or `exactly:flush`",
        "狙いどおりの手だけを配ります。`flush`（含む）、`flush+`、`exactly:flush`"))]
    #[arg(long)]
    aim: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    held: HeldFlag,
    #[command(flatten)]
    #[serde(flatten)]
    seen: SeenFlags,
}

pub fn run(args: &Args, session: &Session) -> Result {
    let mut request = session.request::<DealRequest>(args)?;
    let seed = request.command.seed.get_or_insert_with(fresh_seed).to_string();
    let (rules, words) = (session.build_rules(&request)?, session.words);
    let mut deals = request.command.deals(&rules, words.lang)?;
    // An aim that no deal meets is refused before anything is printed.
    let first = deals.next().transpose()?;
    let (luck, rates) = first.as_ref().map_or((0.0, None), |deal| (deal.luck, deal.rates.clone()));
    let pity = first.as_ref().and_then(|deal| deal.pity.clone());
    let aim = request.command.aim.as_deref().map(|aim| rules.aim(aim)).transpose()?;

    let heading = [words.labelled(say!(words.lang, "Seed", "シード"), &seed)]
        .into_iter()
        .chain(words.tilt(Unfairness::of(luck, &rates).or_pity(&pity)));
    let heading =
        heading.chain(aim.as_ref().map(|aim| words.labelled(say!(words.lang, "Aim", "目標"), words.aim(aim))));
    // A CSV row names what made its deal unfair.
    let listed = |rates: &Vec<Rate>| rates.iter().map(|rate| format!("{}={}", rate.id, rate.rate)).collect::<Vec<_>>();
    let label =
        aim.map(|aim| ("aim", aim.to_string())).or(rates.as_ref().map(|rates| ("rate", listed(rates).join(" "))));
    let label = label.or(pity.as_ref().map(|pity| ("pity", format!("{}={}", pity.aim, pity.deals))));
    let (label_heading, label): (Vec<&str>, Vec<&str>) =
        label.iter().map(|(name, text)| (*name, text.as_str())).unzip();
    match session.format {
        Format::Table => {
            session.output.write_styled(&(Page::new().lines(heading).to_terminal(session.output.width()) + "\n"))?
        }
        Format::Markdown => session.output.write_styled(&(Page::new().lines(heading).to_markdown() + "\n"))?,
        Format::Json | Format::Csv => {}
    }
    let lows = usize::from(rules.low_half().is_some());
    let mut stream = match session.format {
        Format::Csv => {
            let low_heading = &["low_hand", "low_name"][..2 * lows];
            let heading = ["dealt", "hand", "name", "strength", "seed", "luck"];
            Stream::csv(session, &[&heading, low_heading, &label_heading[..]].concat())
        }
        _ => {
            let digits = request.command.count.unwrap_or(1).to_string().len();
            let columns = [
                (say!(words.lang, "Deal", "回"), Right, digits),
                (say!(words.lang, "Cards", "配られたカード"), Left, Stream::cards_width(&rules)),
                (words.hand(), Left, lows * Stream::names_width(&rules, words.lang)),
                (words.low(), Left, 0),
            ];
            Stream::new(session, &columns[..3 + lows])
        }
    };
    let luck = luck.to_string();
    for (number, deal) in (1_u64..).zip(first.map(Ok).into_iter().chain(deals)) {
        let deal = deal?;
        let (dealt, best) = (deal.dealt.join(" "), &deal.best);
        let low = best.low.iter().flatten().next();
        let (low_id, low_name) = low.map_or(("", ""), |low| (low.hand.as_str(), low.name.as_str()));
        match session.format {
            Format::Json => stream.line(&serde_json::to_string(&deal).map_err(io::Error::from)?)?,
            Format::Csv => {
                let cells = [&dealt, &best.hand, &best.name, best.strength.as_str(), &seed, &luck];
                stream.row(&[&cells, &[low_id, low_name][..2 * lows], &label[..]].concat())?
            }
            Format::Table | Format::Markdown => {
                let name = match (&best.name, deal.forced) {
                    (name, Some(true)) => &say!(words.lang, "{name}, by pity", "{name}（天井）"),
                    (name, _) => name,
                };
                stream.row(&[&number.to_string(), &dealt, name, low_name][..3 + lows])?
            }
        }
    }
    Ok(stream.flush()?)
}
