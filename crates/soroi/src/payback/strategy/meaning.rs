//! What a line comes to in its deck and below the lines above it, which lets it be said in fewer words.

use super::line::{Line, Test};
use super::parts::{Cards, Family, Sight, Vocabulary, lone_group};
use crate::base::{Arrange, for_each_pick};
use crate::model::{ADJACENT, Card, Pattern, RankSet, Shape, Traits, descending};

/// Adds to each line what goes without saying after those above it, as that a pair is a low one.
pub(super) fn spell_out(lines: &mut [Line], words: &Vocabulary, sights: &[Sight]) {
    for place in 0..lines.len() {
        let (above, line) = (&lines[..place], &lines[place]);
        let is_taken = |sight: &Sight| {
            // A high pair is also a made hand.
            let made = words.high_kind.filter(|_| sight.family == Family::Alike(2) && sight.highs > 0);
            let made =
                made.map(|kind| Sight { family: Family::Made, kind: kind as u8, highs: 0, suit: None, ..*sight });
            above.iter().any(|line| line.fits(sight) || made.is_some_and(|made| line.fits(&made)))
        };
        let test = if line.family == Family::Alike(2) { Test::NoHighs } else { Test::SomeGap };
        let is_worded = match line.family {
            Family::Alike(2) => line.tests.iter().all(|test| !test.is_of_ranks()),
            family => {
                let is_plain = words.wild_cards().next().is_none() && words.odd_cards.is_empty();
                is_plain
                    && words.is_one_from_a_run(family)
                    && !line.tests.iter().any(|test| matches!(test, Test::MostGaps(_)))
            }
        };
        let others: Vec<_> = sights.iter().filter(|sight| line.fits(sight) && !test.holds(sight)).collect();
        if is_worded && !others.is_empty() && others.into_iter().all(is_taken) {
            lines[place] = line.and(test);
        }
    }
}

/// What a line says of ranks, once they are listed.
pub(super) struct Ranks {
    /// Each set that fits it, from the highest.
    pub all: Vec<RankSet>,
    /// Those that no line above has taken.
    pub left: Vec<RankSet>,
}

impl Vocabulary {
    pub fn pattern(&self, kind: u8) -> &Pattern {
        self.rules.kinds()[usize::from(kind)].pattern()
    }

    pub fn wild_cards(&self) -> impl Iterator<Item = Card> {
        self.rules.deck().cards().filter(|&card| self.rules.deck().is_wild(card))
    }

    pub fn run_of(&self, family: Family) -> Option<(usize, u32)> {
        let Family::Draw { kind, .. } = family else { return None };
        match self.rules.kinds()[usize::from(kind)].pattern().shape() {
            Shape::Run { length, steps, windows, .. } if windows.len() > 1 => Some((*length, *steps)),
            _ => None,
        }
    }

    /// Whether such a draw may be open-ended.
    pub fn is_one_from_a_run(&self, family: Family) -> bool {
        let Family::Draw { kind, cards } = family else { return false };
        let length = usize::from(cards) + 1;
        self.pattern(kind).size() == length && self.run_of(family) == Some((length, ADJACENT))
    }

    /// The wilds that every part which fits a line has.
    pub fn wilds_asked(&self, line: &Line) -> Option<u8> {
        let asked = line.tests.iter().find_map(|test| if let Test::Wilds(wilds) = test { Some(*wilds) } else { None });
        match line.family {
            Family::Loose { wilds, .. } => Some(wilds),
            Family::Alike(_) => Some(0),
            Family::Draw { kind, .. } if self.rules.kinds()[usize::from(kind)].pattern().filter.natural => Some(0),
            _ => asked.or(self.wild_cards().next().is_none().then_some(0)),
        }
    }

    /// How many cards of each rank a line's part has.
    pub fn copies(&self, line: &Line) -> usize {
        match (line.family, line.tests.first()) {
            (Family::Alike(size), _) => size.into(),
            (Family::Made, Some(&Test::Kind(kind))) => lone_group(self.pattern(kind)).map_or(0, |(size, _)| size),
            (Family::Made | Family::Nothing, _) => 0,
            _ => 1,
        }
    }

    /// The ranks of a line that asks about them, where they say all that it does about its natural cards.
    pub fn ranks(&self, line: &Line, above: &[Line]) -> Option<Ranks> {
        let (deck, wilds, copies) = (self.rules.deck(), usize::from(self.wilds_asked(line)?), self.copies(line));
        let has_choice = self.odd_cards.iter().any(|&card| deck.faces(card).ranks != 0);
        let (size, is_suited) = match line.family {
            Family::Alike(_) => (1, false),
            Family::Made if copies > 0 && wilds == 0 && !has_choice => (1, false),
            Family::Loose { others, .. } => (usize::from(others), false),
            Family::Draw { kind, cards } if !has_choice => {
                let pattern = self.pattern(kind);
                let has_any_suit =
                    !pattern.is_suited() || pattern.lone_suits.count_ones() as usize == deck.suits().len();
                let is_run = matches!(pattern.shape(), Shape::Run { width: 1, .. });
                let is_plain = pattern.traits.are_within(Traits::NATURE.and(Traits::STEPS)) && has_any_suit && is_run;
                is_plain.then_some((
                    usize::from(cards) - wilds,
                    pattern.is_suited() || line.tests.contains(&Test::Suited),
                ))?
            }
            _ => return None,
        };
        let is_special = |test: &Test| matches!(test, Test::Suit(_) | Test::Odd(_));
        let suits = match line.tests.iter().find(|test| is_special(test)) {
            None => &(0..deck.suits().len()).collect(),
            Some(&Test::Suit(class)) if copies == 1 => &self.symmetry.classes[usize::from(class)],
            Some(_) => return None,
        };
        let is_plain_suit = |&&suit: &&usize| descending(self.natural).all(|rank| !deck.is_wild(Card::of(rank, suit)));
        let suit = *suits.iter().find(is_plain_suit).filter(|_| line.tests.iter().any(|test| test.is_of_ranks()))?;
        // One suit stands for all, so a line above counts only if it takes these ranks whatever their suits.
        let is_alike = |other: &Line| other.family == line.family && !other.tests.contains(&Test::Suited);
        let is_sure = |other: &&Line| (is_alike(other) || is_suited) && !other.tests.iter().any(is_special);
        let (mut all, mut left) = (Vec::new(), Vec::new());
        for_each_pick(&descending(self.natural).collect::<Vec<_>>(), size, |ranks| {
            let naturals = ranks.iter().flat_map(|&rank| std::iter::repeat_n(Card::of(rank, suit), copies));
            let sights = self.sights(&naturals.chain(std::iter::repeat_n(Card::JOKER, wilds)).collect::<Cards>());
            let (fits, set) = (
                |line: &Line| sights.iter().any(|sight| line.fits(sight)),
                ranks.iter().map(|rank| 1 << rank).sum::<u32>(),
            );
            all.extend(fits(line).then_some(set));
            left.extend((fits(line) && !above.iter().filter(is_sure).any(fits)).then_some(set));
        });
        for sets in [&mut all, &mut left] {
            sets.arrange_by(|one, other| other.cmp(one));
        }
        (size > 0 && !left.is_empty()).then_some(Ranks { all, left })
    }
}
