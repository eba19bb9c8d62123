//! What some cards of a hand are, as a player would see them: `Q♥ J♥` is two to a royal, two to a straight flush with one gap,
//! and two high cards.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::base::limits::{self, PAYBACK_CARDS};
use crate::draw::select;
use crate::enumerate::Symmetry;
use crate::judge::Holding;
use crate::model::{ADJACENT, Card, Kind, Nature, Pattern, RankSet, Rules, Shape, Traits, descending, lowest};
use crate::payback::subsets::KEEPS;

/// A draw to a run with steps has a gap for each way that it falls short of this many.
pub(super) const MANY_WAYS: u8 = 12;

pub(super) type Cards = SmallVec<[Card; 8]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    Nothing,
    /// Just the cards that make a kind.
    Made,
    /// So many cards of one rank, none of them wild.
    Alike(u8),
    /// Wilds and other cards. Several others are high cards, of different ranks.
    Loose {
        wilds: u8,
        others: u8,
    },
    /// So many of the cards that a kind takes.
    Draw {
        kind: u8,
        cards: u8,
    },
}

/// One way to see a part, with all that a line may ask of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sight {
    pub family: Family,
    /// The kind that is made.
    pub kind: u8,
    pub wilds: u8,
    /// A bit for each of the deck's odd cards that it has.
    pub odd: u32,
    /// Where suits differ: the class of the one that all its cards are of.
    pub suit: Option<u8>,
    /// For a draw to a kind that does not ask for it: whether its cards share a suit, and whether two share a rank.
    pub is_suited: bool,
    pub has_pair: bool,
    pub gaps: u8,
    pub highs: u8,
    /// Where the zones of its lowest and highest ranks start.
    pub zones: Option<(u8, u8)>,
}

impl Sight {
    pub const NOTHING: Self = Self {
        family: Family::Nothing,
        kind: 0,
        wilds: 0,
        odd: 0,
        suit: None,
        is_suited: false,
        has_pair: false,
        gaps: 0,
        highs: 0,
        zones: None,
    };
}

#[derive(Debug)]
pub(super) struct Vocabulary {
    pub rules: Rules,
    pub symmetry: Symmetry,
    /// By suit: its class.
    suit_classes: [u8; limits::SUITS],
    /// The kind whose ranks make a card high, and those ranks.
    pub high_kind: Option<usize>,
    pub high: RankSet,
    /// The ranks that a natural card has.
    pub natural: RankSet,
    /// The ranks that start a zone. No paying kind tells the ranks of one zone apart, except by their places in runs.
    pub zone_starts: RankSet,
    pub odd_cards: Vec<Card>,
    /// The paying kinds that a part may be a draw to.
    draws: Vec<usize>,
    /// The fewest cards that the rules let a player keep.
    pub fewest_kept: usize,
}

/// The group of a pattern that is no more than some cards of one rank.
pub(super) fn lone_group(pattern: &Pattern) -> Option<(usize, RankSet)> {
    match &pattern.parts[..] {
        [part] if pattern.traits == Traits::NONE && !pattern.looks_at_suits => match &part.shape {
            Shape::Groups(groups) if groups.len() == 1 => Some((groups[0].size, groups[0].ranks)),
            _ => None,
        },
        _ => None,
    }
}

impl Vocabulary {
    pub fn new(rules: &Rules) -> Self {
        let (deck, symmetry, ranks) = (rules.deck(), Symmetry::of_kinds(rules), rules.deck().ranks().len());
        let floor = rules.kinds()[rules.patterned_kinds().len()].pay().unwrap_or(0.0);
        let paying =
            || rules.patterned_kinds().iter().filter(|kind| kind.pay().unwrap_or(0.0) > floor && rules.can_deal(kind));
        let natural =
            (0..ranks).filter(|&rank| deck.naturals_of_rank(&deck.pile, rank) > 0).map(|rank| 1 << rank).sum();
        let high_ranks = |kind: &Kind| {
            let (size, high) = lone_group(kind.pattern())?;
            (size <= 2 && natural & !high != 0).then_some((kind.index(), high))
        };
        let (high_kind, high) = paying().rev().find_map(high_ranks).unzip();
        let named = |shape: &Shape| match shape {
            Shape::Run { windows, .. } if windows.len() > 2 => Vec::new(),
            shape => shape.rank_sets(),
        };
        let sets = paying().flat_map(|kind| kind.pattern().shapes()).flat_map(named);
        // Players also tell the top few ranks apart, since they lie in ever fewer straights.
        let top = lowest(ranks) & !lowest(ranks.saturating_sub(rules.score().saturating_sub(1)));
        let zone_starts = sets.fold(1 | top, |starts, set| starts | (set ^ set << 1)) & lowest(ranks);
        let mut suit_classes = [0; limits::SUITS];
        for (class, suits) in (0..).zip(&symmetry.classes) {
            suits.iter().for_each(|&suit| suit_classes[suit] = class);
        }
        let is_drawn_to = |kind: &&Kind| lone_group(kind.pattern()).is_none() && kind.pattern().cards > 0;
        Self {
            rules: rules.clone(),
            symmetry,
            suit_classes,
            high_kind,
            high: high.unwrap_or(0),
            natural,
            zone_starts,
            odd_cards: deck.odd_cards().filter(|&card| !deck.is_wild(card)).take(32).collect(),
            draws: paying().filter(is_drawn_to).map(Kind::index).collect(),
            fewest_kept: rules.deal() - rules.max_discards().min(deck.size() - rules.deal()),
        }
    }

    /// Every way to see some cards.
    pub fn sights(&self, part: &[Card]) -> Vec<Sight> {
        let (rules, deck, cards) = (&self.rules, self.rules.deck(), part.len() as u8);
        if part.is_empty() {
            return vec![Sight::NOTHING];
        }
        let (holding, mut sights) = (Holding::new(rules, part), Vec::new());
        let (plain, ranks) = self.sight(part, None);
        let (made, others, different) = (holding.scored(), cards - plain.wilds, ranks.count_ones() as u8);
        if made.pattern().size() == part.len() {
            let sight = Sight { family: Family::Made, kind: made.index() as u8, suit: None, highs: 0, ..plain };
            sights.push(Sight { zones: lone_group(made.pattern()).and(plain.zones), ..sight });
        }
        if part.len() == rules.deal() {
            return sights;
        }
        if cards > 1 && different == 1 && part.iter().all(|&card| deck.faces(card).ranks == ranks) {
            sights.push(Sight { family: Family::Alike(cards), ..plain });
        }
        if others <= 1 || (plain.highs, different) == (others, others) {
            let suit = plain.suit.filter(|_| others == 1);
            // One card is the better for lying in many runs.
            let patterns = self.draws.iter().map(|&kind| rules.kinds()[kind].pattern());
            let gaps =
                patterns.filter(|_| others == 1).map(|pattern| self.gaps(pattern, ranks)).rfind(|&gaps| gaps > 0);
            let family = Family::Loose { wilds: plain.wilds, others };
            sights.push(Sight { family, suit, gaps: gaps.unwrap_or(0), ..plain });
        }
        for kind in self.draws.iter().map(|&kind| &rules.kinds()[kind]) {
            if cards > 1 && self.is_draw(&holding, kind) {
                let (sight, ranks) = self.sight(part, Some(kind.pattern()));
                let family = Family::Draw { kind: kind.index() as u8, cards };
                let suit = sight.suit.filter(|_| kind.pattern().is_suited());
                let faces = || part.iter().map(|&card| kind.pattern().faces(deck, card));
                let is_suited =
                    !kind.pattern().is_suited() && faces().fold(u16::MAX, |suits, faces| suits & faces.suits) != 0;
                let ranked = faces().filter(|faces| faces.only_rank().is_some()).count() as u32;
                let has_pair = !kind.pattern().shape().matches_ranks() && ranked > ranks.count_ones();
                sights.push(Sight {
                    family,
                    suit,
                    is_suited,
                    has_pair,
                    gaps: self.gaps(kind.pattern(), ranks),
                    ..sight
                });
            }
        }
        sights
    }

    /// Whether some way to make a kind takes all of the cards, and more.
    fn is_draw(&self, holding: &Holding<'_>, kind: &Kind) -> bool {
        let (pattern, part, deck) = (kind.pattern(), holding.cards, self.rules.deck());
        let lacking = pattern.size().saturating_sub(part.len());
        if lacking == 0 || !holding.could_contain(kind, lacking) {
            false
        } else if pattern.filters().iter().any(|(filter, _)| filter.natural) {
            part.iter().all(|&card| card.is_on_grid() && !deck.is_wild(card))
        } else {
            let filled: Cards = part.iter().copied().chain(std::iter::repeat_n(Card::JOKER, lacking)).collect();
            Holding::new(&self.rules, &filled).contains(kind)
        }
    }

    /// What holds of the cards in any family, and the ranks of those that have just one, in a pattern or by themselves.
    fn sight(&self, part: &[Card], pattern: Option<&Pattern>) -> (Sight, RankSet) {
        let (deck, mut sight, mut ranks, mut suits) = (self.rules.deck(), Sight::NOTHING, 0, u16::MAX);
        for &card in part {
            let faces = pattern.map_or(deck.faces(card), |pattern| pattern.faces(deck, card));
            sight.wilds += u8::from(deck.is_wild(card));
            sight.odd |= self.odd_cards.iter().position(|&odd| odd == card).map_or(0, |place| 1 << place);
            suits &= faces.suits;
            if faces.only_rank().is_some() && !deck.is_wild(card) {
                ranks |= faces.ranks;
                sight.highs += u8::from(faces.ranks & self.high != 0);
            }
        }
        let zone = |rank: u32| (self.zone_starts & lowest(rank as usize + 1)).ilog2() as u8;
        sight.zones = (ranks != 0).then(|| (zone(ranks.trailing_zeros()), zone(ranks.ilog2())));
        let is_told = self.symmetry.classes.len() > 1 && suits.is_power_of_two();
        (Sight { suit: is_told.then(|| self.suit_classes[suits.ilog2() as usize]), ..sight }, ranks)
    }

    /// The runs that these ranks lose, by the gaps between them or by lying near an end. `6 7 8` is in three straights, `6 7 9`
    /// in two, and `Q K A` in one.
    fn gaps(&self, pattern: &Pattern, ranks: RankSet) -> u8 {
        let Shape::Run { length, windows, steps, .. } = pattern.shape() else { return 0 };
        let ways =
            windows.iter().filter(|window| ranks & !window.ranks == 0 && window.ranks & !(ranks | self.natural) == 0);
        let most =
            if *steps == ADJACENT { (*length as u8 + 1).saturating_sub(ranks.count_ones() as u8) } else { MANY_WAYS };
        let has_gaps = pattern.parts.len() == 1 && windows.len() > 1 && ranks != 0;
        if has_gaps { most.saturating_sub(ways.take(most.into()).count() as u8) } else { 0 }
    }

    /// A card's place in the order that settles which part is kept: wilds, others with a choice, and then the rest from the lowest.
    pub fn place(&self, card: Card) -> u32 {
        let faces = self.rules.deck().faces(card);
        let group = match faces.nature {
            Nature::Wild => 0,
            Nature::Choice => 1,
            Nature::Natural => 2 + descending(faces.ranks).next().map_or(0, |rank| rank as u32 + 1),
        };
        group << 16 | u32::from(card.code())
    }

    /// The cards that have a choice, in a hand that is in that order, as a keep.
    pub fn choosers(&self, hand: &[Card]) -> usize {
        (1 << hand.iter().take_while(|&&card| self.rules.deck().faces(card).nature != Nature::Natural).count()) - 1
    }

    /// A part with as many more cards as the rules make a player keep: those with a choice, and then the highest.
    #[inline]
    pub fn padded(&self, mut part: usize, choosers: usize) -> usize {
        while self.fewest_kept > 0 && (part.count_ones() as usize) < self.fewest_kept {
            let (wilds, rest) = (choosers & !part, ((1 << self.rules.deal()) - 1) & !part);
            part |= 1 << if wilds != 0 { wilds.trailing_zeros() } else { rest.ilog2() };
        }
        part
    }
}

/// Something about each part of hand after hand, found once for all the parts that only swap alike suits.
#[derive(Debug, Default)]
pub(super) struct PartMemo(FxHashMap<u64, u32>);

impl PartMemo {
    /// By keep, what `find` gives for that part. A whole hand that is not made gets `otherwise`.
    pub fn look_up(
        &mut self,
        words: &Vocabulary,
        hand: &[Card],
        otherwise: u32,
        find: &mut dyn FnMut(&[Card]) -> u32,
    ) -> [u32; KEEPS] {
        const MOST_REMEMBERED: usize = 1 << 20;
        if self.0.len() > MOST_REMEMBERED {
            self.0.clear();
        }
        // A part's key has each card with its suit's class for its suit, and the place in the part of the first of that suit.
        let mut keys = [0_u64; KEEPS];
        for (place, &card) in hand.iter().enumerate().take(PAYBACK_CARDS) {
            let is_of_suit = |other: &Card| card.suit().is_some() && other.suit() == card.suit();
            let of_suit = hand[..place].iter().rev().fold(0, |set, other| set << 1 | usize::from(is_of_suit(other)));
            let code =
                card.suit().map_or(card, |suit| Card::of(card.rank_index(), words.suit_classes[suit].into())).code();
            for earlier in 0..1_usize << place {
                let before_first = (earlier & of_suit).wrapping_sub(1) & !(earlier & of_suit);
                let first = u64::from((earlier & before_first).count_ones());
                keys[earlier | 1 << place] = keys[earlier] << 13 | first << 10 | u64::from(code + 1);
            }
        }
        let (mut found, whole) = ([otherwise; KEEPS], (1 << hand.len()) - 1);
        let is_made = Holding::new(&words.rules, hand).scored().pattern().size() == hand.len();
        for keep in 0..whole + usize::from(is_made) {
            found[keep] = match self.0.get(&keys[keep]) {
                Some(&known) => known,
                None => *self.0.entry(keys[keep]).or_insert(find(&select(hand, keep as u32).collect::<Cards>())),
            };
        }
        found
    }
}
