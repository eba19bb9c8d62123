mod family;
mod resize;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use soroi::message::say;
use soroi::{Control, Count, Dial, ErrorCode, Kind, Lang, Odds, Order, Rules, Setup};

use self::family::Family;
use super::odds;
use crate::error::refusal;
use crate::loose::{Dials, Ids, whole};
use crate::only::Only;
use crate::rate::{Dealing, PityReport};
use crate::settings::object;
use crate::{
    ApiError, ApiErrorKind, Command, CountBy, Digits, Fraction, OddsRow, Rate, Result, RulesSource, RulesSummary,
    Settings,
};

/// Counts larger and smaller versions of a deck, and finds the order that the hands take in each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SweepRequest {
    /// What to vary, of `ranks`, `suits`, `decks`, `jokers`, `deal` and `score`: a map from name to values, or a list
    /// such as `suits=3..8` and `ranks=7,10,13`. It is required.
    #[serde(with = "Dials")]
    pub vary: Vec<(String, Vec<u64>)>,
    /// With `contains`, kinds are ordered by how rarely a deal contains them, as they are by default if the rules' own order is.
    pub by: Option<CountBy>,
    /// The kinds whose rows to keep; all of them if absent. No figure changes.
    #[serde(with = "Ids")]
    pub only: Vec<String>,
    /// Whether exact chances also come as fractions in lowest terms.
    pub fractions: bool,
}

/// The odds of each deck in a family.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SweepReport {
    /// What was varied, in the order given.
    pub varied: Vec<SweepSetting>,
    /// A row for each deck, the first setting changing slowest.
    pub rows: Vec<SweepRow>,
    /// Each place where one step of a setting makes two kinds change places by rarity.
    pub swaps: Vec<SweepSwap>,
    /// What the kinds are ordered by.
    #[serde(default)]
    pub by: CountBy,
}

/// A setting that was varied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SweepSetting {
    /// Its name, such as `suits`.
    pub name: String,
    /// The values that it took.
    pub values: Vec<u64>,
}

/// One deck: its odds, or else its `error`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SweepRow {
    /// The value of each varied setting, by name.
    pub settings: BTreeMap<String, u64>,
    /// The number of deals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<Digits>,
    /// A row for each kind that some deal contains, in the order of the ladder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hands: Option<Vec<OddsRow>>,
    /// The ids of those kinds, as ranking by rarity orders them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<String>>,
    /// For each of those, the chance that it is ranked by: that of scoring as it once the ladder is in this order,
    /// or else that of containing it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order_probabilities: Option<Vec<f64>>,
    /// With `fractions`: the same in lowest terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order_fractions: Option<Vec<Fraction>>,
    /// Each run of neighbours in `order` whose chances are exactly equal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ties: Option<Vec<Vec<String>>>,
    /// Whether some neighbours in `order` are out of order either way round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paradox: Option<bool>,
    /// Whether, above `high-card`, no kind in `hands` is scored more often than the one below it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub consistent: Option<bool>,
    /// The luck of the rules' own dealer, which `hands` follow. The order is always that of a fair deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
    /// The same dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
    /// The rules, in brief.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<RulesSummary>,
    /// This deck's rules, as a rules file written as JSON.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<Map<String, Value>>,
    /// Why these rules cannot be built or counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<ApiError>,
}

/// Two kinds that change places between two decks that are one step apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SweepSwap {
    /// The id of the kind that is the higher after the step.
    pub rises: String,
    /// The id of the kind that it passes.
    pub falls: String,
    /// The name of the setting that changes.
    pub setting: String,
    /// The place in `rows` of the deck before the step.
    pub from: usize,
    /// The place of the deck after it.
    pub to: usize,
}

impl Command for SweepRequest {
    const NAME: &'static str = "sweep";
    type Report = SweepReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<SweepReport> {
        self.sweep(&Family::new(RulesSource::from(rules).setup()?, false, &self.vary, control)?, lang, control)
    }

    /// The rules need to be sound only once the varied settings are in them.
    fn answer(&self, settings: &Settings, control: &Control) -> Result<SweepReport> {
        let given = object(settings);
        if let Some((name, _)) = self.vary.iter().find(|(name, _)| is_fixed(&given, name)) {
            let cause = say!(
                "`{name}` is both set and varied; drop one of the two",
                "`{name}` は値の指定と変える指定の両方があります。どちらかを外してください"
            );
            return Err(refusal(ErrorCode::Conflict, cause));
        }
        let control = settings.control(control);
        let family = Family::new(settings.setup(Self::PRESET)?, settings.deck.is_some(), &self.vary, &control)?;
        self.sweep(&family, settings.lang, &control)
    }
}

/// Ranks or suits that are given by name are where the sweep starts from. A number would be lost.
fn is_fixed(settings: &Map<String, Value>, name: &str) -> bool {
    let given = name.parse::<Dial>().ok().and_then(|dial| settings.get(dial.as_str()));
    given.is_some_and(|value| value.is_number() || value.as_str().is_some_and(|text| whole(text).is_ok()))
}

impl SweepRequest {
    fn sweep(&self, family: &Family, lang: Lang, control: &Control) -> Result<SweepReport> {
        let setting =
            |(dial, values): &(Dial, Vec<u64>)| SweepSetting { name: dial.as_str().to_owned(), values: values.clone() };
        let varied: Vec<SweepSetting> = family.dials.iter().map(setting).collect();
        let (only, for_one_deck) = (family.only(&self.only)?, within_task(control));
        let by = self.by.unwrap_or(if family.order() == Some(Order::Contains) {
            CountBy::Contains
        } else {
            CountBy::Scores
        });
        let rows = control.map(&family.combinations, |values| {
            let mut settings = BTreeMap::new();
            settings.extend(varied.iter().map(|setting| setting.name.clone()).zip(values.iter().copied()));
            let counted = family.setup(values).and_then(|setup| self.count(&setup, by, &only, lang, &for_one_deck));
            Ok(match counted {
                Ok(row) => SweepRow { settings, ..row },
                Err(error) => SweepRow { settings, error: Some(error.in_lang(lang)), ..SweepRow::default() },
            })
        })?;
        match shared_fault(&rows) {
            Some(error) => Err(error.clone()),
            None => Ok(SweepReport { swaps: swaps(&varied, &rows), varied, rows, by }),
        }
    }

    fn count(&self, setup: &Setup, by: CountBy, only: &Only, lang: Lang, control: &Control) -> Result<SweepRow> {
        let rules = setup.build_with(control)?;
        let odds = rules.query().control(control.clone()).odds()?;
        let dealing = Dealing::read(&rules, &[], None, control)?;
        let (mut ranked, paradox) = match by {
            CountBy::Scores => by_rarity(setup, &rules, &odds, control)?,
            CountBy::Contains => (by_containing(&odds), false),
        };
        ranked.retain(|(id, _)| only.has(id));
        let ids = |kinds: &[(String, Count)]| kinds.iter().map(|(id, _)| id.clone()).collect();
        let ties = ranked.chunk_by(|upper, lower| upper.1 == lower.1).filter(|run| run.len() > 1);
        let deals = || ranked.iter().map(|&(_, deals)| deals);
        Ok(SweepRow {
            total: Some(odds.total().into()),
            hands: Some(odds::rows(&odds, self.fractions, lang).into_iter().filter(|row| only.has(&row.id)).collect()),
            order: Some(ids(&ranked)),
            order_probabilities: Some(deals().map(|deals| deals.share_of(odds.total())).collect()),
            order_fractions: self.fractions.then(|| deals().map(|deals| Fraction::new(deals, odds.total())).collect()),
            ties: Some(ties.map(ids).collect()),
            paradox: Some(paradox),
            consistent: Some(odds.is_consistent()),
            luck: Some(dealing.luck.value()).filter(|&luck| luck != 0.0),
            rates: dealing.report(lang),
            pity: dealing.pity_report(lang),
            rules: Some(RulesSummary::new(&rules, lang)),
            file: Some(object(&rules)),
            ..SweepRow::default()
        })
    }
}

/// Each kind's id and the deals that score as it, on the ladder that rarity makes; and whether that has a paradox.
fn by_rarity(setup: &Setup, rules: &Rules, odds: &Odds, control: &Control) -> Result<(Vec<(String, Count)>, bool)> {
    let ranked = match rules.order() {
        Order::Rarity => rules.clone(),
        _ => setup.clone().order(Order::Rarity).build_with(control)?,
    };
    let dealt = ranked.kinds().iter().map(Kind::id).filter(|id| odds.row(id).is_some());
    let is_as_listed = dealt.eq(odds.rows().iter().map(|row| row.kind().id()));
    let odds = if is_as_listed { odds } else { &ranked.query().control(control.clone()).odds()? };
    Ok((odds.rows().iter().map(|row| (row.kind().id().to_owned(), row.count())).collect(), !odds.is_consistent()))
}

/// Each kind's id and the deals that contain it, fewest first.
fn by_containing(odds: &Odds) -> Vec<(String, Count)> {
    let mut kinds: Vec<_> = odds.rows().iter().map(|row| (row.kind().id().to_owned(), row.contained())).collect();
    kinds.sort_by_key(|&(_, deals)| deals);
    kinds
}

/// A control that keeps to one thread and can be cancelled, but leaves the progress to the whole job.
fn within_task(control: &Control) -> Control {
    let whole = control.clone();
    control.clone().threads(1).on_progress(move |_| whole.poll().map_or(ControlFlow::Break(()), ControlFlow::Continue))
}

/// A cancelled deck cancels the sweep. A fault that every deck has alike is in the rules, and not in what was varied.
fn shared_fault(rows: &[SweepRow]) -> Option<&ApiError> {
    let cancelled = rows.iter().flat_map(|row| &row.error).find(|error| error.kind == ApiErrorKind::Cancelled);
    let second = rows.get(1).and_then(|row| row.error.as_ref()).filter(|error| error.kind == ApiErrorKind::Rules);
    cancelled.or(second.filter(|&error| rows.iter().all(|row| row.error.as_ref() == Some(error))))
}

fn swaps(varied: &[SweepSetting], rows: &[SweepRow]) -> Vec<SweepSwap> {
    let (mut swaps, mut stride) = (Vec::new(), rows.len());
    for SweepSetting { name, values } in varied {
        stride /= values.len();
        for from in (0..rows.len()).filter(|from| from / stride % values.len() + 1 < values.len()) {
            let to = from + stride;
            let (Some(before), Some(after)) = (&rows[from].order, &rows[to].order) else { continue };
            let was_at: Vec<_> =
                after.iter().filter_map(|id| Some((id, before.iter().position(|old| old == id)?))).collect();
            for (place, &(rises, its_old)) in was_at.iter().enumerate() {
                for &(falls, _) in was_at[place..].iter().filter(|&&(_, old)| old < its_old) {
                    swaps.push(SweepSwap {
                        rises: rises.clone(),
                        falls: falls.clone(),
                        setting: name.clone(),
                        from,
                        to,
                    });
                }
            }
        }
    }
    swaps
}
