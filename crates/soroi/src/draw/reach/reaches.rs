use super::lamps;
use super::lamps::Lamp;
use super::nearby::Reach;
use super::need::{Near, near};
use crate::base::{Count, Error, Result, limits, say, to_floats};
use crate::count::Counter;
use crate::draw::keeps::Keeps;
use crate::judge::Evaluation;
use crate::model::{Aim, Card, Kind, Query, mean_worth};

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
        // A bias goes by the kind scored, so only then is the whole ladder counted.
        let scored = if self.bias.is_fair() { Vec::new() } else { counter.each_on_ladder()? };
        let mut all = Vec::new();
        for kind in rules.kinds()[..hand.kind().index()].iter().filter(|kind| kind.pattern().size() <= rules.deal()) {
            if let Some(near) = near(rules, kind, &held, &keeps.position.stock) {
                all.push(self.best_draw(kind, near, &keeps, &scored, &counter)?);
            }
        }
        Ok(Reaches { hand, lamps: lamps::lit(&all, &held), all })
    }

    fn best_draw(
        &self,
        kind: &Kind,
        near: Near,
        keeps: &Keeps,
        scored: &[Vec<Count>],
        counter: &Counter<'_>,
    ) -> Result<Reach> {
        let aim = Aim::containing(kind);
        let order = aim.probe(&self.rules).filter(|_| !self.bias.is_fair()).unwrap_or_else(|| vec![kind.index()]);
        let probed = counter.each_scored(&order)?;
        let total = |place: usize| Count::total(probed[place].iter().copied());
        let chance = |place: usize| match scored.get(place) {
            Some(scored) => mean_worth(scored, &to_floats(&aim.hits(scored, Some(&probed[place]))), &self.bias),
            None => probed[place][0].share_of(total(place)),
        };
        let chances = (0..probed.len()).map(|place| (place, chance(place)));
        let (best, probability) = chances.fold((0, -1.0), |best, next| if next.1 > best.1 { next } else { best });
        let Near { need, outs, using } = near;
        let (keep, ways) = (keeps.kept(keeps.all[best]), probed[best][0]);
        Ok(Reach { kind: kind.clone(), need, using, outs, keep, probability, ways, total: total(best) })
    }
}
