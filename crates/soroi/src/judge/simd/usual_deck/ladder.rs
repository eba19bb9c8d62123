//! Which rules are the usual ones, and where their kinds stand.

use super::kernel::{RANK_BITS, RANKS};
use crate::judge::bits::RankCounts;
use crate::judge::general::Outcome;
use crate::judge::strength::Strength;
use crate::model::{
    ADJACENT, Ends, Filter, Group, Kind, Pattern, RankSet, Rules, Shape, SuitSet, Traits, Window, lowest,
};

/// Whether the rules are usual: 13 ranks, no copies, no wilds, the usual ladder, and five of up to seven cards.
pub(crate) fn covers(rules: &Rules) -> bool {
    let deck = rules.deck();
    let is_plain = rules.traits().are_within(Traits::NONE) && deck.pile.entries().all(|(_, copies)| copies == 1);
    let is_sized = deck.ranks().len() == usize::from(RANKS) && deck.suits().len() <= 4 && rules.score() == 5;
    is_plain && is_sized && (5..=7).contains(&rules.deal()) && has_usual_ladder(rules)
}

fn has_usual_ladder(rules: &Rules) -> bool {
    let (ranks, top) = (RankSet::from(RANK_BITS), usize::from(RANKS) - 1);
    let mixed = |shape| Pattern::simple(shape, Filter::default());
    let suited = |shape| Pattern::simple(shape, Filter::suited(lowest(rules.deck().suits().len()) as SuitSet));
    let groups = |sizes: &[usize]| mixed(Shape::Groups(sizes.iter().map(|&size| Group { size, ranks }).collect()));
    let run = |tops: RankSet| {
        let windows =
            Window::all(5, ADJACENT, ranks, tops, Ends { ranks: RANKS.into(), ace_low: true, wrap: false, low: false });
        Shape::Run { length: 5, width: 1, windows: windows.unwrap_or_default(), steps: ADJACENT }
    };
    // A royal flush is the best straight flush either way, and five of a kind cannot be dealt.
    let optional = [suited(run(1 << top)), groups(&[5])];
    let usual = [
        suited(run(ranks)),
        groups(&[4]),
        groups(&[3, 2]),
        suited(Shape::Cards { count: 5, ranks }),
        mixed(run(ranks)),
        groups(&[3]),
        groups(&[2, 2]),
        groups(&[2]),
    ];
    rules.patterned_kinds().iter().map(Kind::pattern).skip_while(|pattern| optional.contains(pattern)).eq(&usual)
}

/// Where the usual kinds stand on a usual ladder.
#[derive(Clone, Copy)]
pub(crate) struct UsualKinds {
    pub high_card: u16,
    pub royal_flush: u16,
}

impl UsualKinds {
    pub fn new(rules: &Rules) -> Self {
        let royal = (8..13).fold(RankCounts::default(), RankCounts::with);
        let royal_flush = Strength::of_view(rules, &royal, 0, Some(0)).kind_index() as u16;
        Self { high_card: rules.patterned_kinds().len() as u16, royal_flush }
    }

    /// The place of the kind that has this many below it. A royal flush has nine, even where it is no kind of its own.
    pub fn place(self, kinds_below: u16) -> u16 {
        if kinds_below == 9 { self.royal_flush } else { self.high_card - kinds_below }
    }
}
