//! From a `[[bonus]]` table to a [`Bonus`].
//!
//! A usual rank, suit or kind that the rules lack is no fault, so that a set of bonuses serves any deck. It is never met.

use std::sync::Arc;

use super::check_deck::usual_suits;
use super::check_ladder::is_id;
use super::check_pattern::{lacking_ranks, lacking_suits};
use crate::base::{Message, fold, limits, quote, say, suggest};
use crate::model::cards::{Card, Notation, RANKS, RankSet, SuitSet, descending};
use crate::model::rules::{Bonus, BonusKeys, Each, Ladder, builtin, no_such_kind};
use crate::model::setup::spec::{BonusSpec, Faults, Given};

pub(crate) struct BonusChecker<'a> {
    pub spec: &'a BonusSpec,
    pub notation: &'a Notation,
    pub faults: &'a mut Faults,
}

impl BonusChecker<'_> {
    pub fn fault<T>(&mut self, key: &str, problem: Message) -> Option<T> {
        let id = quote(&self.spec.keys.id);
        self.faults.add(self.spec.place_of(key), say!("the bonus {id} {problem}", "ボーナス {id} {problem}", problem))
    }

    pub fn bonus(&mut self, ladder: &Ladder) -> Bonus {
        let (spec, keys) = (self.spec, &self.spec.keys);
        for (key, name) in [("name", &keys.name), ("name_ja", &keys.name_ja)] {
            self.faults.name(name.clone().map(|value| Given { value, place: spec.place_of(key).clone() }).as_ref());
        }
        let each = keys.each.as_deref().and_then(|word| self.each(word));
        self.check_keys(keys, each);
        let contains = keys.contains.as_deref().map(|words| self.kind(words, ladder));
        let at_most =
            self.number("at_most", say!("cards in `at_most`", " `at_most` の枚数"), keys.at_most, 1, limits::SCORED);
        let is_mark = |mark: &String| keys.marks().any(|word| fold(word) == fold(mark));
        self.suit_sets("same_suits", &keys.same_suits);
        Bonus {
            keys: Arc::new(keys.clone()),
            name: spec.name(),
            each,
            ranks: keys.ranks.as_deref().map(|text| self.ranks("ranks", text)),
            suits: keys.suits.as_deref().map(|text| self.suits("suits", text)),
            cards: keys.card.as_deref().map(|text| self.cards(text)),
            marks: keys
                .mark
                .as_ref()
                .map(|_| self.notation.marks.iter().rev().fold(0, |set, mark| set << 1 | u32::from(is_mark(mark)))),
            at_most: if contains == Some(None) { 0 } else { at_most.unwrap_or(limits::SCORED) },
            contains: contains.flatten().map(|place| Arc::clone(&ladder.kinds[place].definition)),
            scored_suits: self.suit_sets("scored_suits", &keys.scored_suits),
            held_suits: keys.held_suits.as_deref().map(|text| self.suits("held_suits", text)),
            chips: keys.chips.unwrap_or(0.0),
            mult: keys.mult.unwrap_or(0.0),
            times: keys.times.unwrap_or(1.0),
            again: self
                .number("again", say!("repeats in `again`", " `again` の回数"), keys.again, 0, limits::AGAIN)
                .unwrap_or(0),
            extra_ranks: keys.extra_ranks.as_deref().map_or(0, |text| self.ranks("extra_ranks", text)),
        }
    }

    fn number(&mut self, key: &str, what: Message, value: Option<i64>, least: usize, most: usize) -> Option<usize> {
        self.faults.within(self.spec.place_of(key), what, value?, least, most)
    }

    fn each(&mut self, word: &str) -> Option<Each> {
        match fold(word).as_str() {
            "scored" => Some(Each::Scored),
            "held" => Some(Each::Held),
            _ => {
                let (advice, word) = (suggest(word, ["scored", "held"]), quote(word));
                self.fault(
                    "each",
                    say!(
                        "cannot act for each {word} card; {advice}",
                        "の `each` に {word} は使えません。{advice}",
                        advice
                    ),
                )
            }
        }
    }

    /// Checks that the keys can go together.
    fn check_keys(&mut self, keys: &BonusKeys, each: Option<Each>) {
        let mut problems = Vec::new();
        if !is_id(&keys.id) {
            problems.push((
                "id",
                say!(
                    "needs an id of letters, digits and hyphens",
                    "の id は、文字、数字、ハイフンだけの語にしてください"
                ),
            ));
        }
        let of_cards = [
            ("ranks", keys.ranks.is_some()),
            ("suits", keys.suits.is_some()),
            ("card", keys.card.is_some()),
            ("mark", keys.mark.is_some()),
            ("again", keys.again.is_some()),
        ];
        for (key, _) in of_cards.into_iter().filter(|&(_, is_given)| is_given && keys.each.is_none()) {
            problems.push((
                key,
                say!(
                    "has `{key}`, which is about cards; add each = \"scored\" or each = \"held\"",
                    "の `{key}` はカードについての指定です。each = \"scored\" か each = \"held\" を加えてください"
                ),
            ));
        }
        if keys.first == Some(true) && each != Some(Each::Scored) {
            problems.push((
                "first",
                say!(
                    "has `first`, which goes only with each = \"scored\"",
                    "の `first` は、each = \"scored\" と一緒にしか使えません"
                ),
            ));
        }
        let figures = [keys.chips, keys.mult, keys.times];
        if keys.times.is_some_and(|times| times < 0.0) || figures.iter().flatten().any(|figure| !figure.is_finite()) {
            problems.push((
                "times",
                say!(
                    "needs finite figures, and `times` of 0 or more",
                    "の数値は有限にし、`times` は 0 以上にしてください"
                ),
            ));
        }
        let changes_rules = !keys.edit.is_empty()
            || keys.all_score.is_some()
            || keys.same_suits.is_some()
            || keys.extra_ranks.is_some();
        let is_bounded = keys.each.is_some()
            || keys.contains.is_some()
            || keys.at_most.is_some()
            || keys.held_suits.is_some()
            || keys.scored_suits.is_some();
        if changes_rules && is_bounded && figures == [None; 3] && keys.again.is_none() {
            problems.push((
                "id",
                say!(
                    "changes the rules for every play, so it cannot have `each` or a condition",
                    "はすべてのプレイのルールを変えるため、`each` や条件はつけられません"
                ),
            ));
        }
        for (key, problem) in problems {
            self.fault::<()>(key, problem);
        }
    }

    /// The place of a kind on the ladder.
    fn kind(&mut self, words: &str, ladder: &Ladder) -> Option<usize> {
        let kinds = || ladder.kinds.iter().map(|kind| (kind.id(), &kind.listing().name));
        let is_set_aside =
            builtin::find(words, ladder.listed.iter().map(|kind| (kind.id.as_str(), &kind.name))).is_some();
        let found = builtin::find(words, kinds());
        if found.is_none() && !is_set_aside && builtin::named(words).is_none() {
            self.faults.note(self.spec.place_of("contains"), no_such_kind(words, kinds().map(|(id, _)| id)));
        }
        found
    }

    fn cards(&mut self, text: &str) -> Vec<Card> {
        let cards =
            self.faults.check(self.spec.place_of("card"), self.notation.read_marked_list(text)).unwrap_or_default();
        if cards.iter().any(|card| card.marks != 0) {
            self.fault::<()>(
                "card",
                say!(
                    "has a mark in `card`; name it with `mark`",
                    "の `card` に印があります。印は `mark` に書いてください"
                ),
            );
        }
        cards.into_iter().map(|card| card.card).collect()
    }

    fn ranks(&mut self, key: &str, text: &str) -> RankSet {
        let among_usual = || {
            let ranks = descending(usual().rank_set(text)?).filter_map(|rank| self.notation.ranks.find(RANKS[rank]));
            Some(ranks.fold(0, |set, rank| set | 1 << rank))
        };
        self.notation
            .rank_set(text)
            .or_else(among_usual)
            .or_else(|| self.fault(key, lacking_ranks(text, self.notation)))
            .unwrap_or(0)
    }

    fn suits(&mut self, key: &str, text: &str) -> SuitSet {
        let among_usual = || {
            let usual = usual();
            let suits = descending(usual.suit_set(text)?.into())
                .filter_map(|suit| self.notation.suits.find(&usual.suits.names[suit]));
            Some(suits.fold(0, |set, suit| set | 1 << suit))
        };
        self.notation
            .suit_set(text)
            .or_else(among_usual)
            .or_else(|| self.fault(key, lacking_suits(text, self.notation)))
            .unwrap_or(0)
    }

    pub fn suit_sets(&mut self, key: &str, sets: &Option<Vec<String>>) -> Vec<SuitSet> {
        let what = say!("entries in the `{key}`", " `{key}` の項目の数");
        let count = self.number(key, what, sets.as_ref().map(|sets| sets.len() as i64), 1, limits::ENTRIES);
        sets.iter().flatten().take(count.unwrap_or(0)).map(|text| self.suits(key, text)).collect()
    }
}

fn usual() -> Notation {
    Notation::new(RANKS.map(str::to_owned).to_vec(), usual_suits(4))
}
