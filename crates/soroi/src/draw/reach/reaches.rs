use super::best_hold::{BestHold, HoldFinder};
use super::lamps;
use super::lamps::Lamp;
use super::nearby::Reach;
use super::need::{Near, near};
use crate::base::{Error, Result, limits, say};
use crate::draw::keeps::Keeps;
use crate::judge::Evaluation;
use crate::model::{Card, Query};

/// What a hand is close to.
///
/// ```
/// let rules = soroi::Rules::standard();
/// let deck = rules.deck();
/// let reaches = rules.query().held(&deck.parse("Ad 3h 5d 7s 8d")?).reach()?;
///
/// let flush = &reaches.all()[0];
/// assert_eq!((flush.kind().id(), flush.need(), flush.outs().len()), ("flush", 2, 10));
/// assert_eq!(deck.names(flush.keep()), ["Ad", "5d", "8d"]);
/// assert_eq!(reaches.mark(deck.parse("2c")?[0]).unwrap().id(), "straight");
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Reaches {
    hand: Evaluation,
    all: Vec<Reach>,
    lamps: Vec<Lamp>,
}

impl Reaches {
    /// The hand as it stands.
    pub fn hand(&self) -> &Evaluation {
        &self.hand
    }

    /// The reaches, strongest first.
    pub fn all(&self) -> &[Reach] {
        &self.all
    }

    /// The lamps that are lit, in the order that they claim an out.
    pub fn lamps(&self) -> &[Lamp] {
        &self.lamps
    }

    /// The first lamp for which an unseen card is an out.
    pub fn mark(&self, card: Card) -> Option<&Lamp> {
        self.lamps.iter().find(|lamp| lamp.outs().contains(&card))
    }
}

impl Query {
    /// Finds each stronger kind within two cards of the hand, its outs, and the best hold for it.
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal, there are more than [`limits::REACH_CARDS`], the hole
    /// cards are not all known under `use_hole`, or the count is over budget.
    pub fn reach(&self) -> Result<Reaches> {
        if self.bias.pity().is_some() {
            return self.after_the_deal().reach();
        }
        let rules = &self.rules;
        let keeps = Keeps::of(self, "reach", limits::REACH_CARDS)?;
        let (held, counter) = (keeps.position.known(), keeps.counter(self));
        if rules.use_hole().is_some() && keeps.position.own.len() < rules.hole() {
            let (hole, own) = (rules.hole(), keeps.position.own.len());
            return Err(Error::card_count(say!(
                "outs are cards for the board here, so `reach` needs all {hole} hole cards, not {own}",
                "このルールのアウツはボードに来るカードなので、`reach` には手札{hole}枚すべてが必要です（指定は{own}枚）"
            )));
        }
        let hand = rules.evaluate(&held)?;
        let (mut finder, mut all) = (HoldFinder::new(rules, &self.bias, counter), Vec::new());
        for kind in rules.kinds()[..hand.kind().index()].iter().filter(|kind| kind.pattern().size() <= rules.deal()) {
            if let Some(Near { need, outs, using }) = near(rules, kind, &held, &keeps.position.stock) {
                let BestHold { place, probability, ways, total } = finder.best_for(kind)?;
                let keep = keeps.kept(keeps.all[place]);
                all.push(Reach { kind: kind.clone(), need, using, outs, keep, probability, ways, total });
            }
        }
        Ok(Reaches { hand, lamps: lamps::lit(&all, &held), all })
    }
}
