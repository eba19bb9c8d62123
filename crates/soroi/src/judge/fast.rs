use fearless_simd::{Level, dispatch};

use super::general::{Join, Outcome};
use super::plan::{Choice, Job, choose_judge};
use super::simd::from_cards::Gaps;
use super::simd::{HandBlock, LANES, from_cards, from_words, grades, kernel, usual_grades};
use super::strength::{Grade, Strength};
use super::table::{LookupTable, TableLayout};
use crate::base::{Error, FixedLookup, Message, Result, best_level, counted, say};
use crate::model::{Card, Deck, Rules};

/// The cards in a [`FastHand`], a byte each.
const MOST_CARDS: usize = 8;
/// A judge saves a few nanoseconds a hand, and takes a few milliseconds to make.
const HANDS_TO_REPAY: usize = 1_000_000;
/// How far ahead of the vector judge packed hands are fetched from memory.
const BLOCKS_AHEAD: usize = 32;

/// Judges whole deals in a few nanoseconds each: from tables for any deck, and with vector instructions for
/// batches from the usual one.
///
/// Making one fills its tables, which takes a few milliseconds. [`Rules::strength`] covers all rules and needs no set-up,
/// so take this where [`repays`](Self::repays) says.
///
/// ```
/// use soroi::{FastJudge, Grade, Rules};
///
/// let rules = Rules::preset("five-suit")?;
/// let judge = FastJudge::new(&rules)?;
///
/// let cards = rules.deck().parse("2x 5x 7x 9x Jx  Ac Ad Ah Kc Kd")?;
/// let mut grades = [Grade::default(); 2];
/// judge.grade_cards(&cards, &mut grades)?;
///
/// assert!(grades[0] > grades[1]);
/// assert_eq!(judge.strength(grades[0]), rules.strength(&cards[..5])?);
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FastJudge {
    rules: Rules,
    table: LookupTable<Grade>,
    /// By grade.
    strengths: Vec<Strength>,
    packing: Packing,
    level: Level,
}

#[derive(Clone, Debug)]
enum Packing {
    /// A hand's cards are a sum of [`from_words::word`]s.
    UsualDeck {
        gaps: Option<Gaps>,
        unsuited: Box<FixedLookup<Grade>>,
        /// By the ranks of a long suit.
        flushes: Box<[Grade; 1 << 13]>,
    },
    /// A hand's cards are bytes, each a place among these different cards of the deck.
    Tables(Vec<Card>),
}

/// A deal in the form that its [`FastJudge`] reads fastest: a sum of keys, and the cards.
#[derive(Clone, Copy, Debug)]
pub struct FastHand {
    key: u64,
    cards: u64,
}

/// Many deals in the form that their [`FastJudge`] reads fastest.
#[derive(Clone, Debug)]
pub struct FastHands {
    /// Whole vectors of hands, where the judge has a use for them.
    blocks: Vec<HandBlock>,
    /// The other hands: the high half of each one's key, and those that have a long suit with their places.
    keys: Vec<u32>,
    suited: Vec<(usize, FastHand)>,
}

impl FastJudge {
    /// The judge for whole deals of these rules.
    ///
    /// # Errors
    /// The rules deal more than 8 cards; have more than 256 different cards, or so many ranks that the tables
    /// would be huge; or have `use_hole`, low hands, a suit tie-break, a suited kind shorter than `score`, odd cards, or a
    /// pattern with `parts`, `also`, `unless`, `rainbow`, `suit_sets` or `steps`.
    pub fn new(rules: &Rules) -> Result<Self> {
        Self::for_cards(rules, rules.deal())
    }

    /// The judge for hands of this many cards, such as the five of a flop. It takes each as a whole deal.
    ///
    /// # Errors
    /// As for [`new`](Self::new), or the deck cannot make such a hand.
    pub fn for_cards(rules: &Rules, cards: usize) -> Result<Self> {
        let fits = (1..=rules.deck().size()).contains(&cards);
        fits.then(|| Self::covering(&rules.dealing(cards))).flatten().ok_or_else(|| {
            Error::unsupported(say!(
                "the fast judge does not cover these rules; the general one does",
                "このルールは高速判定の対象外です。通常の判定を使ってください"
            ))
        })
    }

    /// Whether making a judge for this many hands is quicker than asking [`Rules::strength`] about each.
    pub fn repays(hands: usize) -> bool {
        hands >= HANDS_TO_REPAY
    }

    fn covering(rules: &Rules) -> Option<Self> {
        let different: Vec<Card> = rules.deck().pile.entries().map(|(card, _)| card).collect();
        let is_small = rules.deal() <= MOST_CARDS && different.len() <= 256;
        let is_covered =
            is_small && rules.use_hole().is_none() && rules.low_half().is_none() && Strength::follows_from_views(rules);
        let (plan, is_usual) = match is_covered.then(|| choose_judge::<Strength>(rules, Job::Batches(f64::INFINITY)))? {
            Choice::Table(plan) => (plan, false),
            Choice::UsualDeck(_) => (TableLayout::new::<Strength>(rules, rules.deal())?, true),
            _ => return None,
        };
        let level = best_level();
        let (table, strengths) = if is_usual { usual_grades(&plan, level)? } else { grades(&plan)? };
        let packing = if is_usual { Packing::usual(rules.deck(), &table)? } else { Packing::Tables(different) };
        Some(Self { rules: rules.clone(), table, strengths, packing, level })
    }

    /// Checks a deal and packs it.
    ///
    /// # Errors
    /// The cards are not a whole deal, or the deck does not have them all.
    pub fn hand(&self, cards: &[Card]) -> Result<FastHand> {
        self.check_sizes(cards.len(), 1)?;
        self.rules.deck().check(cards)?;
        let packed = match &self.packing {
            Packing::UsualDeck { .. } => cards.iter().copied().map(from_words::word).sum(),
            Packing::Tables(known) => {
                cards.iter().fold(0, |bytes, card| bytes << 8 | known.partition_point(|other| other < card) as u64)
            }
        };
        Ok(FastHand { key: self.table.key_of(cards), cards: packed })
    }

    /// Judges a hand that this judge packed.
    #[inline]
    pub fn grade(&self, hand: FastHand) -> Grade {
        match &self.packing {
            Packing::UsualDeck { unsuited, .. } if !LookupTable::<Grade>::may_be_suited(hand.key) => {
                unsuited.get(hand.key)
            }
            Packing::UsualDeck { flushes, .. } => {
                flushes[from_words::ranks_in_suit(hand.cards, LookupTable::<Grade>::first_long_suit(hand.key))]
            }
            Packing::Tables(_) if !LookupTable::<Grade>::may_be_suited(hand.key) => self.table.unsuited(hand.key),
            Packing::Tables(known) => self.unpack_and_grade(hand, known),
        }
    }

    #[cold]
    fn unpack_and_grade(&self, hand: FastHand, known: &[Card]) -> Grade {
        let cards = hand.cards.to_le_bytes().map(|byte| known.get(usize::from(byte)).copied().unwrap_or(Card::JOKER));
        self.table.judge_by_key(hand.key, &cards[..self.rules.deal()])
    }

    /// Checks deals that lie one after another in `cards`, and packs them.
    ///
    /// # Errors
    /// The cards are not whole deals, or the deck does not have all the cards of some deal.
    pub fn hands(&self, cards: &[Card]) -> Result<FastHands> {
        let deals = cards.chunks(self.rules.deal()).enumerate();
        let mut rest =
            deals.map(|(number, deal)| self.hand(deal).map_err(numbered(number))).collect::<Result<Vec<_>>>()?;
        let mut blocks = Vec::new();
        if let Packing::UsualDeck { .. } = self.packing {
            let (vectors, others) = rest.as_chunks::<LANES>();
            let words = vectors.iter().map(|hands| hands.map(|hand| hand.cards));
            blocks.extend(words.map(|words| dispatch!(self.level, simd => from_words::block(simd, &words))));
            rest = others.to_vec();
        }
        let keys = rest.iter().map(|hand| (hand.key >> 32) as u32).collect();
        let suited = rest.into_iter().enumerate().filter(|(_, hand)| LookupTable::<Grade>::may_be_suited(hand.key));
        Ok(FastHands { blocks, keys, suited: suited.collect() })
    }

    /// Judges hands that this judge packed.
    ///
    /// # Errors
    /// There is not one grade for each hand.
    pub fn grade_hands(&self, hands: &FastHands, grades: &mut [Grade]) -> Result<()> {
        let in_blocks = hands.blocks.len() * LANES;
        self.check_sizes((in_blocks + hands.keys.len()) * self.rules.deal(), grades.len())?;
        let coming = hands.blocks.as_ptr().wrapping_add(BLOCKS_AHEAD).cast();
        dispatch!(self.level, simd => kernel::judge(simd, &hands.blocks, grades.as_chunks_mut().0, coming));
        let (grades, unsuited) = (&mut grades[in_blocks..], self.table.unsuited_lookup());
        grades.iter_mut().zip(&hands.keys).for_each(|(grade, &key)| *grade = unsuited(u64::from(key) << 32));
        hands.suited.iter().for_each(|&(place, hand)| grades[place] = self.grade(hand));
        Ok(())
    }

    /// Checks and judges deals that lie one after another in `cards`.
    ///
    /// # Errors
    /// There is not a whole deal for each grade, or the deck does not have all the cards of some deal.
    pub fn grade_cards(&self, cards: &[Card], grades: &mut [Grade]) -> Result<()> {
        self.grade_codes(cards, grades)
    }

    /// As [`grade_cards`](Self::grade_cards), for cards that are given by their [codes](Card::code).
    ///
    /// # Errors
    /// As for `grade_cards`, or some number is the code of no card.
    pub fn grade_codes<C: Copy + Into<u16>>(&self, codes: &[C], grades: &mut [Grade]) -> Result<()> {
        self.check_sizes(codes.len(), grades.len())?;
        let deal = self.rules.deal();
        let done = match &self.packing {
            Packing::UsualDeck { gaps, .. } => dispatch!(self.level, simd => match deal {
                5 => from_cards::grade::<_, _, 5>(simd, gaps.as_ref(), codes, grades),
                6 => from_cards::grade::<_, _, 6>(simd, gaps.as_ref(), codes, grades),
                _ => from_cards::grade::<_, _, 7>(simd, gaps.as_ref(), codes, grades),
            }),
            Packing::Tables(_) => 0,
        };
        let mut hand = [Card::JOKER; MOST_CARDS];
        let hand = &mut hand[..deal];
        for (number, (codes, grade)) in codes.chunks_exact(deal).zip(grades).enumerate().skip(done) {
            for (card, &code) in hand.iter_mut().zip(codes) {
                *card = Card::try_from(code.into()).map_err(numbered(number))?;
            }
            self.rules.deck().check(hand).map_err(numbered(number))?;
            *grade = self.table.judge(hand);
        }
        Ok(())
    }

    /// The strength that one of this judge's grades stands for.
    #[inline]
    pub fn strength(&self, grade: Grade) -> Strength {
        self.strengths.get(usize::from(grade.0)).copied().unwrap_or(Strength::NOTHING)
    }

    fn check_sizes(&self, cards: usize, hands: usize) -> Result<()> {
        let deal = self.rules.deal();
        if hands.checked_mul(deal) != Some(cards) {
            let (cards, hands) = (counted(cards, "card"), counted(hands, "hand"));
            return Err(Error::card_count(say!(
                "{cards} cannot make {hands} of {deal}",
                "{cards}枚のカードは、{deal}枚ずつの{hands}組に分けられません",
                cards,
                hands
            )));
        }
        Ok(())
    }
}

impl Packing {
    fn usual(deck: &Deck, table: &LookupTable<Grade>) -> Option<Self> {
        let mut flushes = Box::new([Grade::NOTHING; 1 << 13]);

        for (vector, grades) in flushes.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let hands = std::array::from_fn(|lane| from_words::lone_suit(vector * LANES + lane));
            dispatch!(best_level(), simd => from_words::judge(simd, &hands, grades));
        }
        Some(Self::UsualDeck { gaps: Gaps::of(deck), unsuited: table.fixed_unsuited()?, flushes })
    }
}

fn numbered(hand: usize) -> impl Fn(Error) -> Error {
    move |error| {
        let (code, cause) = (error.code(), Message::from(error));
        Error::new(code, say!("hand {hand}: {cause}", "手札 {hand}: {cause}", cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::test_levels;
    use crate::deal::Dealer;
    use crate::model::Setup;

    #[test]
    fn hands_of_other_sizes_grade_as_the_general_judge_does() {
        for setup in [Setup::preset("holdem").unwrap(), Setup::new().ranks("9-A").suits(3).jokers(2)] {
            let rules = setup.build().unwrap();
            for size in 1..=MOST_CARDS {
                let judge = FastJudge::for_cards(&rules, size).unwrap();
                let deal = |seed| Dealer::new(&rules.dealing(size), seed).deal().unwrap();
                let (cards, mut grades) = ((0..2000).flat_map(deal).collect::<Vec<_>>(), vec![Grade::default(); 2000]);
                judge.grade_cards(&cards, &mut grades).unwrap();
                for (hand, grade) in cards.chunks(size).zip(grades) {
                    assert_eq!(judge.strength(grade), Strength::of_cards(&rules, hand), "{hand:?}");
                }
            }
            assert!(FastJudge::for_cards(&rules, 0).is_err());
        }
    }

    #[test]
    fn every_back_end_grades_as_the_general_judge_does() {
        for setup in [
            Setup::new().deal(7),
            Setup::new(),
            Setup::new().suits(2).deal(6),
            Setup::new().suits(5),
            Setup::new().ranks("8-A").decks(2).jokers(2).deal(6),
        ] {
            let rules = setup.build().unwrap();
            let cards: Vec<Card> = (0..3000).flat_map(|seed| Dealer::new(&rules, seed).deal().unwrap()).collect();
            let general: Vec<Strength> =
                cards.chunks(rules.deal()).map(|hand| Strength::of_cards(&rules, hand)).collect();
            let mut judge = FastJudge::new(&rules).unwrap();
            let hands: Vec<FastHand> = cards.chunks(rules.deal()).map(|hand| judge.hand(hand).unwrap()).collect();
            for level in test_levels() {
                judge.level = level;
                let (mut from_cards, mut from_hands) = (vec![Grade::default(); 3000], vec![Grade::default(); 3000]);
                judge.grade_cards(&cards, &mut from_cards).unwrap();
                judge.grade_hands(&judge.hands(&cards).unwrap(), &mut from_hands).unwrap();
                assert_eq!(from_cards, from_hands, "{level:?}");
                assert!(hands.iter().map(|&hand| judge.grade(hand)).eq(from_hands), "{level:?}");
                assert!(from_cards.iter().map(|&grade| judge.strength(grade)).eq(general.iter().copied()), "{level:?}");
            }
        }
    }
}
