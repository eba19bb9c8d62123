use serde::{Deserialize, Serialize};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Luck, Pity, Query, Rates, Rules};

use crate::Result;
use crate::error::refusal;
use crate::text::aim_name;

/// How often the dealer was told to deal one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rate {
    /// The kind's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The chance that a deal scores as it.
    pub rate: f64,
}

/// The aim that the dealer promises, and how soon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PityReport {
    /// The aim, as a request takes it.
    pub aim: String,
    /// The same in words.
    pub name: String,
    /// Any so many deals in a row have one that meets it.
    pub deals: u64,
}

/// The dealer that a request asks for, or else the rules' own.
pub(crate) struct Dealing {
    pub luck: Luck,
    pub rates: Option<Rates>,
    pub pity: Option<Pity>,
}

impl Dealing {
    pub fn read(rules: &Rules, rate: &[(String, f64)], luck: Option<f64>, control: &Control) -> Result<Self> {
        if rate.is_empty() {
            return Ok(match luck {
                Some(luck) => Self { luck: Luck::new(luck)?, rates: None, pity: None },
                None => Self {
                    luck: rules.luck(),
                    rates: rules.dealer_rates().cloned(),
                    pity: rules.dealer_pity().cloned(),
                },
            });
        } else if luck.is_some_and(|luck| luck != 0.0) {
            let cause = say!(
                "give `luck` or `rate`, not both; each of them sets how often hands come",
                "`luck` と `rate` は同時に指定できません。どちらも役の出やすさを決めるものです"
            );
            return Err(refusal(ErrorCode::Conflict, cause));
        }
        Ok(Self { luck: Luck::FAIR, rates: Some(rules.rates_with(rate, control)?), pity: None })
    }

    /// As [`read`](Self::read), for a command that also takes pity.
    pub fn read_with_pity(
        rules: &Rules,
        (rate, luck): (&[(String, f64)], Option<f64>),
        pity: &Option<(String, u64)>,
        control: &Control,
    ) -> Result<Self> {
        let Some((aim, deals)) = pity else { return Self::read(rules, rate, luck, control) };
        if !rate.is_empty() || luck.is_some_and(|luck| luck != 0.0) {
            let cause = say!(
                "`pity` goes with neither `luck` nor `rate`; each of them sets how often hands come",
                "`pity` は `luck` や `rate` と同時に指定できません。どれも役の出やすさを決めるものです"
            );
            return Err(refusal(ErrorCode::Conflict, cause));
        }
        Ok(Self { luck: Luck::FAIR, rates: None, pity: Some(rules.pity_with(aim, *deals, control)?) })
    }

    /// For a question about a draw, which pity leaves fair. It gives the note that says so.
    pub fn drop_pity(&mut self, lang: Lang) -> Option<String> {
        self.pity.take().map(|_| {
            say!(
                lang,
                "The dealer's pity acts on deals alone, so the draw is fair.",
                "ディーラーの天井は最初に配る手だけに働くため、交換には補正がありません。"
            )
        })
    }

    pub fn pity_report(&self, lang: Lang) -> Option<PityReport> {
        let pity = self.pity.as_ref()?;
        Some(PityReport { aim: pity.aim().to_string(), name: aim_name(pity.aim(), lang), deals: pity.deals() })
    }

    pub fn is_fair(&self) -> bool {
        self.luck.is_fair() && self.rates.is_none() && self.pity.is_none()
    }

    pub fn tilt(&self, query: Query) -> Query {
        match (&self.rates, &self.pity) {
            (Some(rates), _) => query.rates(rates),
            (_, Some(pity)) => query.pity(pity),
            _ => query.luck(self.luck),
        }
    }

    pub fn report(&self, lang: Lang) -> Option<Vec<Rate>> {
        let named = self.rates.as_ref()?.named();
        Some(named.map(|(kind, rate)| Rate { id: kind.id().into(), name: kind.name(lang).into(), rate }).collect())
    }
}
