use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, Dealer, ErrorCode, Lang, Rules};

use super::simulate::within_budget;
use crate::error::refusal;
use crate::loose::{Chances, Promise, Real, Whole, Words};
use crate::rate::{Dealing, PityReport};
use crate::{ApiError, Command, Digits, HandReport, Rate, Result, fresh_seed, known, limits};

/// Deals hands, each from a full deck less any cards that are known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DealRequest {
    /// The same seed gives the same cards. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// How many hands to deal; one if absent.
    #[serde(with = "Whole")]
    pub count: Option<u64>,
    /// The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the one to the other.
    #[serde(with = "Promise")]
    pub pity: Option<(String, u64)>,
    /// Deals only hands that meet this aim, such as `full-house`, `flush+` or `exactly:two-pair`, all equally likely.
    pub aim: Option<String>,
    /// Cards that are part of every deal; the rest is drawn.
    #[serde(with = "Words")]
    pub held: String,
    /// The shared cards dealt so far.
    #[serde(with = "Words")]
    pub board: String,
    /// Cards that are out of the deck.
    #[serde(with = "Words")]
    pub dead: String,
}

/// Hands dealt from one seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DealReport {
    /// The seed that gives these hands.
    pub seed: Digits,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
    /// The aim that every deal meets, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<String>,
    /// The hands, in the order dealt.
    pub deals: Vec<Deal>,
}

/// One hand, as it was dealt and as it scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Deal {
    /// The best hand among the cards.
    #[serde(flatten)]
    pub best: HandReport,
    /// The cards in the order dealt. Where the rules have a board, the player's own come first.
    pub dealt: Vec<String>,
    /// The seed of the run of deals that this one belongs to.
    pub seed: Digits,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
    /// The aim that every deal meets, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<String>,
    /// Under pity: whether this deal was made to meet its aim.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forced: Option<bool>,
}

impl DealRequest {
    /// The deals one at a time, however many are asked for.
    pub fn deals(&self, rules: &Rules, lang: Lang) -> Result<impl Iterator<Item = Result<Deal>> + use<>> {
        self.deals_with(rules, lang, &Control::new())
    }

    /// As [`deals`](Self::deals), with a say in the counting that rates and aims take.
    pub fn deals_with(
        &self,
        rules: &Rules,
        lang: Lang,
        control: &Control,
    ) -> Result<impl Iterator<Item = Result<Deal>> + use<>> {
        if self.count == Some(0) {
            return Err(refusal(
                ErrorCode::BadValue,
                say!("count: ask for at least 1 deal, not 0", "count: 0 ではなく、1 以上を指定してください"),
            ));
        }
        let aim = self.aim.as_deref().map(|aim| rules.aim(aim)).transpose()?;
        // An aim takes the place of the rules' own dealer.
        let luck = self.luck.or(aim.is_some().then_some(0.0));
        let dealing = Dealing::read_with_pity(rules, (&self.rate, luck), &self.pity, control)?;
        let (seed, luck) = (self.seed.unwrap_or_else(fresh_seed), dealing.luck.value());
        let mut dealer = Dealer::new(rules, seed);
        dealer.set_luck(dealing.luck);
        dealer.set_control(control.clone());
        if aim.is_some() && !dealing.is_fair() {
            let cause = say!(
                "an `aim` makes all its deals equally likely, so it goes with none of `luck`, `rate` and `pity`",
                "`aim` はどの配り方も同じ確率で選ぶので、`luck`、`rate`、`pity` とは同時に指定できません"
            );
            return Err(refusal(ErrorCode::Conflict, cause));
        } else if let Some(rates) = &dealing.rates {
            dealer.set_rates(rates)?;
        } else if let Some(pity) = &dealing.pity {
            dealer.set_pity(pity)?;
        }
        let (query, _) = known::query(rules, [&self.held, &self.board, &self.dead], control)?;
        let (query, rates, pity) = (dealing.tilt(query), dealing.report(lang), dealing.pity_report(lang));
        if rates.is_some() || pity.is_some() {
            // A dealer would carry on without a kind that the dead cards rule out.
            within_budget(query.odds())?;
        }
        Ok((0..self.count.unwrap_or(1)).map(move |_| {
            let forced = pity.as_ref().map(|pity| dealer.misses() + 1 >= pity.deals);
            let (cards, rules) = (dealer.deal_afresh(&query, aim.as_ref())?, dealer.rules());
            let (rates, aim) = (rates.clone(), aim.as_ref().map(ToString::to_string));
            let best = HandReport::new(rules, &rules.evaluate(&cards)?, lang);
            Ok(Deal {
                best,
                dealt: rules.deck().names(&cards),
                seed: seed.into(),
                luck,
                rates,
                pity: pity.clone(),
                forced,
                aim,
            })
        }))
    }
}

impl Command for DealRequest {
    const NAME: &'static str = "deal";
    const SHOWS_BOTH_HALVES: bool = true;
    type Report = DealReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<DealReport> {
        let (count, limit) = (self.count.unwrap_or(1), limits::DEALS);
        if count > limit {
            return Err(refusal(
                ErrorCode::PastLimit,
                say!(
                    "count: {count} deals is more than the limit of {limit} in a report",
                    "count: {count}回は、一度に返せる上限の{limit}回を超えています"
                ),
            ));
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let deals = Self { seed: Some(seed), ..self.clone() }.deals_with(rules, lang, control)?;
        // With much luck, each deal is many tries.
        let deals = deals.map(|deal| control.poll().map_err(ApiError::from).and(deal));
        let deals: Vec<Deal> = deals.collect::<Result<_>>()?;
        let Deal { luck, rates, pity, aim, .. } = deals[0].clone();
        Ok(DealReport { seed: seed.into(), luck, rates, pity, aim, deals })
    }
}
