use serde::{Deserialize, Serialize};
use soroi::message::{Message, say};
use soroi::{Control, ErrorKind, Lang, Luck, Odds, Query, Rules};

use super::draws::{AimReport, as_dealt_note};
use super::vs::other_rules;
use crate::loose::{Chances, Ids, Promise, Real, Whole, Words};
use crate::only::Only;
use crate::rate::{Dealing, PityReport};
use crate::{
    ApiError, Command, Digits, Fraction, Known, Rate, Result, RulesSource, RulesSummary, Settings, fresh_seed, known,
    to_csv,
};

/// Counts how often each kind of hand comes, exactly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OddsRequest {
    /// Cards that are part of the deal; the rest is drawn.
    #[serde(with = "Words")]
    pub held: String,
    /// The shared cards dealt so far.
    #[serde(with = "Words")]
    pub board: String,
    /// Cards that are out of the deck.
    #[serde(with = "Words")]
    pub dead: String,
    /// The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the one to the other.
    #[serde(with = "Promise")]
    pub pity: Option<(String, u64)>,
    /// An aim, such as `flush`, whose chance is wanted under best play after each draw.
    pub aim: Option<String>,
    /// Other rules to set beside these, with the same cards, luck, rates and pity, and any change to the draws.
    pub vs: Option<RulesSource>,
    /// The seed for any figure that has to be sampled. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// Whether the report also holds its rows as CSV.
    pub csv: bool,
    /// With `contains`, the answer is about containing each kind, and says nothing of how they should rank.
    pub by: Option<CountBy>,
    /// The kinds whose rows to keep; all of them if absent. No figure changes.
    #[serde(with = "Ids")]
    pub only: Vec<String>,
    /// Whether exact chances also come as fractions in lowest terms.
    pub fractions: bool,
}

/// What it takes for a deal to count towards a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CountBy {
    /// The kind is the best that the deal makes.
    #[default]
    Scores,
    /// Some of the deal's cards make it, whatever else they make.
    Contains,
}

/// How often each kind comes, exactly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OddsReport {
    /// The number of deals.
    pub total: Digits,
    /// Whether, above `high-card`, no kind is scored more often than the one below it.
    pub consistent: bool,
    /// A row for each kind that some deal contains, strongest first.
    pub hands: Vec<OddsRow>,
    /// The neighbours of which the upper is scored more often than the lower.
    pub out_of_order: Vec<OutOfOrder>,
    /// Whether those neighbours are out of order either way round.
    pub paradox: bool,
    /// The chance of the aim, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<AimReport>,
    /// The odds under the other rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vs: Option<Comparison>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// The cards that were given.
    pub known: Known,
    /// The dealer's luck; 0 is fair.
    pub luck: f64,
    /// The dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
    /// Sentences that a reader of the figures should see.
    pub notes: Vec<String>,
    /// What the request counted by, if it said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<CountBy>,
    /// The rows as CSV, if asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub csv: Option<String>,
}

/// One kind's exact odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OddsRow {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The fair deals that score as this kind.
    pub count: Digits,
    /// The fair deals that contain it, whatever they score as.
    pub contained: Digits,
    /// Their share of the fair deals.
    #[serde(default)]
    pub contained_probability: f64,
    /// The chance of scoring as this kind, under the luck, the rates or the pity asked for.
    pub probability: f64,
    /// The same chance in a fair deal.
    pub fair_probability: f64,
    /// The fair deals that score as this kind or a better one.
    pub or_better: Digits,
    /// The chance of this kind or a better one, under the luck, the rates or the pity asked for.
    pub or_better_probability: f64,
    /// By `contains`, under luck, rates or pity: the chance of containing it with that dealer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adjusted_contained_probability: Option<f64>,
    /// With `fractions`: `count` out of all deals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fraction: Option<Fraction>,
    /// The same for `or_better`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub or_better_fraction: Option<Fraction>,
    /// The same for `contained`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contained_fraction: Option<Fraction>,
    /// The same kind under the other rules, if they have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vs: Option<VsRow>,
}

/// Two neighbours on the ladder, of which the upper is the more common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OutOfOrder {
    /// The id of the higher kind.
    pub upper: String,
    /// The id of the kind below it.
    pub lower: String,
}

/// The odds under a second set of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// The number of deals.
    pub total: Digits,
    /// A row for each kind that some deal contains, in these rules' own order.
    pub hands: Vec<OddsRow>,
    /// The rules, in brief.
    pub rules: RulesSummary,
    /// How a deal under the first rules fares against one under these, if both rank hands alike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beats: Option<Beats>,
    /// The chance of the aim, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<AimReport>,
    /// The luck of their dealer; 0 is fair.
    #[serde(default)]
    pub luck: f64,
    /// Their dealer's rates, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rates: Option<Vec<Rate>>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
}

/// A deal from one deck against a deal from another, kickers counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Beats {
    /// Whether every deal of both decks was judged.
    pub exact: bool,
    /// The chance that the deal under the first rules is the stronger.
    pub win_probability: f64,
    /// The chance that the two are equal.
    pub tie_probability: f64,
    /// The chance that it is the weaker.
    pub loss_probability: f64,
    /// For a sample, a 95% margin that holds for each of the chances.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// The deals that were sampled from a deck.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trials: Option<Digits>,
    /// The seed of that sample.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Digits>,
}

/// A kind's odds under the second set of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct VsRow {
    /// The fair deals that score as this kind there.
    pub count: Digits,
    /// Its chance there, under the luck, the rates or the pity asked for.
    pub probability: f64,
    /// How many places higher it ranks here than there, among the kinds that both have. Negative is lower.
    pub moved: i32,
}

impl Command for OddsRequest {
    const NAME: &'static str = "odds";
    type Report = OddsReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<OddsReport> {
        self.run_with(rules, &Settings { lang, ..Settings::default() }, control)
    }

    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<OddsReport> {
        let (seed, lang) = (self.seed.unwrap_or_else(fresh_seed), settings.lang);
        let other = self.vs.as_ref().map(|source| other_rules(source, settings, control)).transpose()?;
        // Beside a low ladder, rules that split the pot stand for their low half.
        let other = other.as_ref().map(|other| other.low_half().filter(|_| rules.is_low()).unwrap_or(other));
        let only = Only::read(&self.only, rules, other)?;
        let (query, known, dealing) = self.query(rules, seed, control)?;
        let (odds, mut more_notes) = (query.odds()?, Vec::new());
        let aim = self.aim_report(rules, &query, (seed, lang), &mut more_notes)?;
        more_notes.extend(rules.low_ace_note(lang));
        more_notes.extend(as_dealt_note(rules, lang).filter(|_| aim.is_none()));
        let vs = other.map(|other| {
            let (theirs, _, dealing) = self.query(other, seed, control)?;
            let odds = theirs.odds()?;
            let beats = if self.by_contains() { None } else { beats(&query, &theirs, seed, lang, &mut more_notes)? };
            Ok(Comparison {
                total: odds.total().into(),
                hands: self.rows(other, &theirs, &odds, lang)?,
                rules: RulesSummary::new(other, lang),
                beats,
                aim: self.aim_report(other, &theirs, (seed, lang), &mut more_notes)?,
                luck: dealing.luck.value(),
                rates: dealing.report(lang),
                pity: dealing.pity_report(lang),
            })
        });
        let mut vs = vs.transpose().map_err(|error: ApiError| error.at("vs"))?;
        let mut hands = self.rows(rules, &query, &odds, lang)?;
        if let Some(other) = &mut vs {
            set_beside(&mut hands, &other.hands);
            other.hands.retain(|row| only.has(&row.id));
        }
        hands.retain(|row| only.has(&row.id));
        let shown = hands.iter().chain(vs.iter().flat_map(|other| &other.hands));
        more_notes.extend(only.note(shown.map(|row| &row.id), lang));
        let pairs: Vec<_> = odds.out_of_order().map(|(upper, lower)| (upper.kind(), lower.kind())).collect();
        // With cards known, the odds say nothing of how hands should rank. Nor do they in a low game.
        let is_fresh_deal = known.held.is_empty() && known.board.is_empty() && known.dead.is_empty();
        let notes = pairs
            .iter()
            .filter(|_| is_fresh_deal && !rules.is_low() && !self.by_contains())
            .filter(|(upper, lower)| only.has(upper.id()) || only.has(lower.id()))
            .map(|(upper, lower)| order_note(upper.name(lang), lower.name(lang), odds.has_paradox(), rules, lang));
        let out_of_order =
            pairs.iter().map(|(upper, lower)| OutOfOrder { upper: upper.id().into(), lower: lower.id().into() });
        Ok(OddsReport {
            total: odds.total().into(),
            consistent: odds.is_consistent(),
            csv: self.csv.then(|| to_csv(&hands)),
            hands,
            out_of_order: out_of_order.collect(),
            paradox: odds.has_paradox(),
            aim,
            vs,
            rules: RulesSummary::new(rules, lang),
            known,
            luck: dealing.luck.value(),
            rates: dealing.report(lang),
            pity: dealing.pity_report(lang),
            notes: notes.chain(more_notes).collect(),
            by: self.by,
        })
    }
}

impl OddsRequest {
    fn by_contains(&self) -> bool {
        self.by == Some(CountBy::Contains)
    }

    fn rows(&self, rules: &Rules, query: &Query, odds: &Odds, lang: Lang) -> Result<Vec<OddsRow>> {
        let mut rows = rows(odds, self.fractions, lang);
        if self.by_contains() && rows.iter().any(|row| row.probability != row.fair_probability) {
            for row in &mut rows {
                row.adjusted_contained_probability = Some(query.chance(&rules.aim(&row.id)?)?);
            }
        }
        Ok(rows)
    }

    fn query(&self, rules: &Rules, seed: u64, control: &Control) -> Result<(Query, Known, Dealing)> {
        let (query, known) = known::query(rules, [&self.held, &self.board, &self.dead], control)?;
        let dealing = Dealing::read_with_pity(rules, (&self.rate, self.luck), &self.pity, control)?;
        Ok((dealing.tilt(query).seed(seed), known, dealing))
    }

    fn aim_report(
        &self,
        rules: &Rules,
        query: &Query,
        how: (u64, Lang),
        notes: &mut Vec<String>,
    ) -> Result<Option<AimReport>> {
        let Some(aim) = &self.aim else { return Ok(None) };
        let fair = (!query.is_fair()).then(|| query.clone().luck(Luck::FAIR));
        AimReport::new(rules, (query, fair.as_ref()), &rules.aim(aim)?, how, notes).map(Some)
    }
}

/// There is a note in its place if the two rank hands differently.
fn beats(ours: &Query, theirs: &Query, seed: u64, lang: Lang, notes: &mut Vec<String>) -> Result<Option<Beats>> {
    let versus = match ours.versus(theirs) {
        Err(error) if error.kind() == ErrorKind::Unsupported => {
            let cause = error.message(lang);
            notes.push(say!(lang, "Against the other rules, {cause}.", "比較対象とは、{cause}。"));
            return Ok(None);
        }
        versus => versus?,
    };
    Ok(Some(Beats {
        exact: versus.trials().is_none(),
        win_probability: versus.win_probability(),
        tie_probability: versus.tie_probability(),
        loss_probability: versus.loss_probability(),
        margin: versus.margin(),
        trials: versus.trials().map(Digits::from),
        seed: versus.trials().map(|_| seed.into()),
    }))
}

pub(super) fn rows(odds: &Odds, with_fractions: bool, lang: Lang) -> Vec<OddsRow> {
    let fraction = |ways| with_fractions.then(|| Fraction::new(ways, odds.total()));
    let mut so_far = 0.0;
    let row = |row: &soroi::OddsRow| {
        so_far += row.probability();
        OddsRow {
            id: row.kind().id().to_owned(),
            name: row.kind().name(lang).to_owned(),
            count: row.count().into(),
            contained: row.contained().into(),
            contained_probability: row.contained().share_of(odds.total()),
            probability: row.probability(),
            fair_probability: row.fair_probability(),
            or_better: row.or_better().into(),
            or_better_probability: if row.or_better() == odds.total() { 1.0 } else { so_far.min(1.0) },
            adjusted_contained_probability: None,
            fraction: fraction(row.count()),
            or_better_fraction: fraction(row.or_better()),
            contained_fraction: fraction(row.contained()),
            vs: None,
        }
    };
    odds.rows().iter().map(row).collect()
}

fn set_beside(ours: &mut [OddsRow], theirs: &[OddsRow]) {
    let shared: Vec<&OddsRow> = theirs.iter().filter(|other| ours.iter().any(|row| row.id == other.id)).collect();
    let mut our_place = 0;
    for row in ours {
        if let Some((their_place, other)) = (0..).zip(&shared).find(|(_, other)| other.id == row.id) {
            let moved = their_place - our_place;
            row.vs = Some(VsRow { count: other.count.clone(), probability: other.probability, moved });
            our_place += 1;
        }
    }
}

fn order_note(upper: &str, lower: &str, is_paradox: bool, rules: &Rules, lang: Lang) -> String {
    if is_paradox {
        let wilds = match rules.deck().cards().any(|card| rules.deck().is_wild(card)) {
            true => say!(" Wild cards often cause this paradox.", "ワイルドカードでよく起こるパラドックスです。"),
            false => Message::default(),
        };
        say!(
            lang,
            "{upper} and {lower} are out of order either way round: hands that contain both score as the higher \
                 one, which makes it the more common. No order cures that.{wilds}",
            "「{upper}」と「{lower}」は、どちらを上にしても逆転します。両方を含む手は上の役として数えるため、\
                 上にした役のほうが出やすくなります。並べ替えでは解消できません。{wilds}",
            wilds
        )
    } else {
        say!(
            lang,
            "{upper} ranks above {lower} but comes more often.",
            "「{upper}」は「{lower}」より上の役ですが、より多く出ます。"
        )
    }
}
