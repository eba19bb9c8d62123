//! From a [`Setup`] to [`Rules`], with the ladders as they are listed.

use super::check::{LadderChecker, check_cards, check_dealer, check_deck, check_game, check_looks, check_points};
use super::ladders::{Change, position};
use super::settings::Setup;
use super::spec::{Beside, Given, HandSpec};
use super::surprises;
use crate::base::{Arrange, Error, Place, Result, say};
use crate::model::rules::{Checked, Game, Name, Notes, Order, Rules, Scoring, Side};

impl Setup {
    /// This setup, with the changes that wait for building made.
    pub(crate) fn settled(&self) -> Self {
        let mut setup = self.clone();
        setup.ladders.prefers_low = self.side == Some(Side::Low) && !self.ladders.low.is_empty();
        let mut changes = std::mem::take(&mut setup.changes);
        changes.arrange_by_key(|change| matches!(change, Change::Edit(_)));
        changes.into_iter().for_each(|change| setup.ladders.apply(change, &mut setup.faults));
        if let Some(side) = setup.side.take() {
            setup.keep_side(side);
        }
        if std::mem::take(&mut setup.pays_to_one) {
            let pays = setup.ladders.high.iter_mut().chain(&mut setup.ladders.low).flat_map(|hand| &mut hand.pay);
            pays.filter(|pay| pay.value != 0.0).for_each(|pay| pay.value += 1.0);
        }
        setup
    }

    fn keep_side(&mut self, side: Side) {
        let low_hands = std::mem::take(&mut self.ladders.low);
        let problem = match (side, low_hands.is_empty(), self.game.low) {
            (Side::Low, true, false) => say!(
                "these rules have no low hands; add `[[low_hand]]` tables, or start from a preset such as \
                 `omaha-hi-lo` or `razz`",
                "このルールにはローの役がありません。`[[low_hand]]` を加えるか、`omaha-hi-lo` や `razz` などの\
                 プリセットを使ってください"
            ),
            (Side::High, true, true) => say!(
                "these rules have only low hands, and so no high side",
                "このルールにはローの役しかないため、ハイ側はありません"
            ),
            (Side::Low, false, _) => {
                if self.dealer.luck.value != 0.0 || !self.dealer.rates.is_empty() || !self.dealer.pity.is_empty() {
                    self.notes.push(say!(
                        "The `[dealer]` goes by the high hand, so the low half is shown for a fair deal.",
                        "`[dealer]` はハイの役で配り方を決めるため、ロー側は補正なしで示します。"
                    ));
                }
                (self.ladders.high, self.game.low, self.dealer) = (low_hands, true, Default::default());
                return;
            }
            _ => return,
        };
        self.faults.note(&Place::key("side"), problem);
    }

    /// Where the table with this id stands, in the low half or the high one.
    pub(crate) fn place_of(&self, id: &str, is_low_half: bool) -> Place {
        let ladder = if is_low_half { &self.ladders.low } else { &self.ladders.high };
        position(ladder, id).map(|index| ladder[index].place_of("id").clone()).unwrap_or_default()
    }

    /// Where the dealer's rates or pity were given.
    pub(crate) fn place_of_dealer(&self) -> Place {
        let of_pity = self.dealer.pity.first().map(|(_, deals)| &deals.place);
        self.dealer.rates.first().map(|(_, rate)| &rate.place).or(of_pity).cloned().unwrap_or_default()
    }

    /// Moves the kinds that were placed after the order was asked for back to their places. `order` lists places on the
    /// rules' ladder.
    pub(crate) fn keep_placed(&self, rules: &Rules, order: &mut Vec<usize>) {
        let is_later =
            |(.., other): &&(String, Beside, Given<String>)| other.place.source > self.game.order.place.source;
        for (id, side, other) in self.ladders.placed.iter().filter(is_later) {
            let (Ok(kind), Ok(other)) = (rules.kind(id), rules.kind(&other.value)) else { continue };
            let Some(from) = order.iter().position(|&index| index == kind.index()) else { continue };
            order.remove(from);
            let beside = order.iter().position(|&index| index == other.index());
            order.insert(beside.map_or(order.len(), |place| place + usize::from(*side == Beside::Below)), kind.index());
        }
    }

    /// Checks a setup that is [settled](Self::settled).
    pub(crate) fn validate(&self) -> Result<Rules> {
        let mut faults = self.faults.clone();
        let name = Name {
            plain: faults.name(self.name.as_ref()).unwrap_or_default(),
            japanese: faults.name(self.name_ja.as_ref()),
        };
        let marks = check_points::marks(&self.points, &mut faults);
        let notation = check_deck::notation(&self.deck, &marks, &mut faults);
        let switched = check_points::switched(&self.points, &self.ladders, notation.as_ref(), &mut faults);
        let deck = notation.clone().and_then(|notation| check_deck::deck(&self.deck, notation, &mut faults));
        let game = check_game::game(&self.game, notation.as_ref(), deck.as_ref(), &mut faults);
        let looks = notation.as_ref().map(|notation| check_looks::looks(&self.deck, notation, &mut faults));
        let ids = self.ladders.all().map(|hand| hand.id.as_str());
        let own_cards = check_cards::own_cards(&self.deck.own_cards, ids.collect(), &mut faults);
        let wild_cards =
            &|id: &str| deck.as_ref().map(|deck| check_cards::wild_in(id, &own_cards, deck)).unwrap_or_default();

        let mut half = |hands: &[HandSpec], game: Game, dealer, takes_points: bool| {
            let (notation, faults) = (notation.as_ref(), &mut faults);
            let (score_source, dropped) = (self.game.score.place.source, Vec::new());
            let (edits, same_suits) = (switched.edits.as_slice(), switched.same_suits.as_slice());
            let mut checker =
                LadderChecker { notation, game: &game, wild_cards, faults, edits, same_suits, score_source, dropped };
            let (ladder, dropped) = (checker.ladder(hands), checker.dropped);
            let dealer = check_dealer::dealer(dealer, &ladder, faults);
            let scoring = match takes_points {
                true => check_points::scoring(
                    (&self.points, &self.deck),
                    &switched,
                    (notation?, &ladder, game.score),
                    faults,
                ),
                false => Scoring::default(),
            };
            let deck = deck.clone().filter(|_| faults.0.is_empty())?;
            let mut notes = Notes([self.notes.clone(), surprises::find(&deck, &game, &ladder, &dropped)].concat());
            notes.0.extend(surprises::numbered_suits(&self.deck.suits, &deck));
            notes.0.extend(check_points::idle_bonuses(&scoring));
            let overruled =
                self.ladders.placed.iter().find(|(.., other)| other.place.source <= self.game.order.place.source);
            notes.0.extend(
                overruled
                    .filter(|_| game.order != Order::Listed)
                    .map(|(id, ..)| surprises::overruled_place(id, game.order)),
            );
            let (name, own_cards, traits) =
                (name.clone(), own_cards.clone(), deck.traits().and(game.traits(&ladder.kinds)));
            let looks = looks.clone()?;
            Some(Checked {
                name,
                deck,
                game,
                own_cards,
                looks,
                ladder,
                dealer,
                scoring,
                traits,
                notes,
                memos: Default::default(),
            })
        };
        let (high, fair) = (half(&self.ladders.high, game, &self.dealer, true), Default::default());
        let low = if self.ladders.low.is_empty() {
            None
        } else {
            half(&self.ladders.low, Game { low: true, ..game }, &fair, false)
        };
        let Some(mut high) = high.filter(|_| faults.0.is_empty()) else { return Err(Error::rules(faults.0)) };
        for note in low.iter().flat_map(|low| &low.notes.0) {
            high.notes.0.extend((!high.notes.0.contains(note)).then(|| note.clone()));
        }
        Ok(Rules::of(high).with_low_half(low.map(Rules::of)))
    }
}
