use std::collections::BTreeMap;

use super::class::{HandClass, Hole};
use super::template;
use crate::base::{Arrange, for_each_multiset, multiset_counts};
use crate::model::{Card, Pile, Rules};

/// The hands that a player may hold, with weights. It serves only the rules that read it.
///
/// | words | meaning |
/// |---|---|
/// | `AsKs` | that hand; without a board, a short one is filled by the first draw |
/// | `77`, `AKs`, `AKo`, `AK` | a pair; two ranks suited, offsuit, or either |
/// | `AcJ`, `A?`, `AXs` | that ace with any jack; any ace with any card; with any other rank, suited |
/// | `77+`, `ATs+`, `QdTd+`, `JJ-` | that and higher, or lower; only the second card moves, unless it is a pair |
/// | `99-22`, `AQs-A8s`, `KQ-T9s`, `AhQh-Ah9h` | all between |
/// | `AAKK`, `AAxx`, `AAKKds` | for more cards: those ranks, any cards, and double-suited (or `ss`, or `r`) |
/// | `15%`, `10-20%` | as many of the best hands as fit in that share, by their equity against a random hand |
/// | `random`, `100%` | any hand |
/// | `QQ:0.7`, `QQ@70`, `[70]QQ[/70]` | a weight; a later word overrides an earlier |
///
/// ```
/// let rules = soroi::Rules::preset("holdem")?;
/// assert_eq!(rules.range("QQ+, AKs:0.5, T9s+")?.idle_pluses(), ["T9s+"]);
/// assert!(rules.range("KK, AZs+").unwrap_err().to_string().contains("`AZs+`"));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    pub(crate) rules: Rules,
    pub(crate) hands: Hands,
    /// Hands of weight 0, which only the counts take in.
    pub(crate) weightless: Vec<Hole>,
    pub(crate) text: String,
    pub(crate) remarks: Remarks,
}

/// What a user should hear of how the words were read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Remarks {
    pub(crate) idle_pluses: Vec<String>,
    pub(crate) shares: Vec<(String, Vec<String>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hands {
    /// These very cards, which count once however many copies the deck has.
    Named(Hole),
    Weighted(BTreeMap<Hole, f64>),
    /// These cards, and any others.
    Any {
        known: Hole,
    },
}

impl Range {
    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The cards, if the text names exactly one hand.
    pub fn hand(&self) -> Option<&[Card]> {
        match &self.hands {
            Hands::Named(cards) => Some(cards),
            _ => None,
        }
    }

    /// Whether any cards may fill it: it is the start of a hand, or `random`.
    pub fn is_open(&self) -> bool {
        matches!(self.hands, Hands::Any { .. })
    }

    /// The cards that are named: a whole hand, the start of one, or none.
    pub fn known(&self) -> &[Card] {
        match &self.hands {
            Hands::Named(cards) | Hands::Any { known: cards } => cards,
            Hands::Weighted(_) => &[],
        }
    }

    /// The classes of hand, such as `AKs` and `77`, that it has some of. It has none if it is the start of a hand, or is
    /// `random` where those are too many to list.
    pub fn starting_hands(&self) -> Vec<String> {
        let hands: Vec<Hole> = match &self.hands {
            Hands::Weighted(hands) => hands.keys().cloned().collect(),
            Hands::Named(cards) => vec![cards.clone()],
            Hands::Any { known } if known.is_empty() => {
                every_hand(&self.rules.deck().pile, self.rules.hole(), MOST_LISTED)
                    .into_iter()
                    .map(|combo| combo.cards)
                    .collect()
            }
            Hands::Any { .. } => Vec::new(),
        };
        let class = |mut hand: Hole| {
            hand.sort_unstable();
            HandClass::of(&hand)
        };
        let mut classes: Vec<HandClass> = hands.into_iter().map(class).collect();
        classes.arrange();
        classes.dedup();
        classes.iter().rev().map(|class| class.name(self.rules.deck())).collect()
    }

    /// Each word such as `15%`, with the classes of hand that it came to, best first.
    pub fn shares(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.remarks.shares.iter().map(|(word, classes)| (word.as_str(), classes.as_slice()))
    }

    /// Words such as `T9s+`, whose `+` adds nothing here. Some tools would raise both cards, so a user should hear of them.
    pub fn idle_pluses(&self) -> &[String] {
        &self.remarks.idle_pluses
    }

    /// For each of the [`idle_pluses`](Self::idle_pluses), the word that raises both cards: `AKs-98s` for `98s+`.
    pub fn connectors(&self) -> impl Iterator<Item = (&str, String)> {
        let spelled = |word| template::connectors(self.rules.deck(), word);
        self.idle_pluses().iter().filter_map(move |word| Some((word.as_str(), spelled(word)?)))
    }

    pub(crate) fn random(rules: &Rules) -> Self {
        let (hands, text) = (Hands::Any { known: Hole::new() }, "random".to_owned());
        Self { rules: rules.clone(), hands, weightless: Vec::new(), text, remarks: Remarks::default() }
    }

    /// The same hands, each of weight 1.
    pub(crate) fn unweighted(&self) -> Self {
        let Hands::Weighted(hands) = &self.hands else { return self.clone() };
        let hands = hands.keys().chain(&self.weightless).map(|hand| (hand.clone(), 1.0)).collect();
        Self { hands: Hands::Weighted(hands), weightless: Vec::new(), ..self.clone() }
    }
}

/// The most hands to list for `random`. Past it, they are dealt as they are needed.
pub(crate) const MOST_LISTED: f64 = 400_000.0;

pub(crate) struct Combo {
    pub cards: Hole,
    pub weight: f64,
    /// Its place among the player's classes.
    pub class: usize,
}

impl Combo {
    pub fn new(cards: Hole, weight: f64) -> Self {
        Self { cards, weight, class: 0 }
    }
}

/// None, if they are more than the `most`.
pub(crate) fn every_hand(stock: &Pile, hole: usize, most: f64) -> Vec<Combo> {
    let (cards, copies): (Vec<Card>, Vec<usize>) = stock.entries().unzip();
    let mut combos = Vec::new();
    if multiset_counts(&copies, hole).iter().all(|&hands| hands <= most) {
        let add = |hand: &Hole, symbol: usize| hand.iter().copied().chain([cards[symbol]]).collect();
        for_each_multiset(&copies, hole, Hole::new(), &add, &mut |hand| combos.push(Combo::new(hand.clone(), 1.0)));
    }
    combos
}
