//! Judging many deals, by whichever engine the plan picks.

use smallvec::SmallVec;

use super::general::{Holding, Outcome};
use super::plan::{Choice, Job, choose_judge, five_cards, judging_cost};
use super::simd::FiveCards;
use super::table::LookupTable;
use crate::base::for_each_pick;
use crate::model::{Card, Rules, Traits};

/// The quickest way to judge a number of whole deals.
pub(crate) struct Judge<T> {
    rules: Rules,
    table: Option<LookupTable<T>>,
    /// Otherwise the table serves only hands that have no long suit.
    follows_from_views: bool,
    /// A bit for each kind that the table only screens.
    screened: u64,
}

impl<T: Outcome> Judge<T> {
    pub fn new(rules: &Rules, deals: f64) -> Self {
        Self::of(rules, &choose_judge::<T>(rules, Job::Deals(deals)))
    }

    pub fn of(rules: &Rules, choice: &Choice<'_>) -> Self {
        let layout = if let Choice::Table(layout) = choice { Some(layout) } else { None };
        let traits = layout.map_or(rules.traits(), |layout| layout.traits);
        let screened = rules.kinds().iter().filter(|kind| traits != rules.traits() && kind.pattern().is_tangled());
        Self {
            rules: rules.clone(),
            table: layout.and_then(LookupTable::new),
            follows_from_views: traits.are_within(T::FOLLOWS_FROM_VIEWS),
            screened: screened.map(|kind| 1 << kind.index()).sum(),
        }
    }

    /// Roughly how many steps each of that many deals would take, where a table lookup is one.
    pub fn cost(rules: &Rules, deals: f64) -> f64 {
        judging_cost::<T>(rules, deals)
    }

    /// The judge for five cards side by side, drawn from a stock to join those that are known, if it applies.
    pub fn five_cards(&self, stock: &[Card], known: &[Card]) -> Option<FiveCards<T>> {
        five_cards(&self.rules, self.whole_table()?, stock, known)
    }

    /// The table, if one lookup in it judges a deal.
    pub fn whole_table(&self) -> Option<&LookupTable<T>> {
        self.screening_table().filter(|_| self.screened == 0)
    }

    /// The table, if one lookup in it judges any deal that is not then [suspect](Self::is_suspect).
    pub fn screening_table(&self) -> Option<&LookupTable<T>> {
        self.table.as_ref().filter(|_| self.follows_from_views && self.rules.use_hole().is_none())
    }

    /// Whether the table's answer is only a screen's, so that the general judge must be asked.
    #[inline(always)]
    pub fn is_suspect(&self, outcome: T) -> bool {
        outcome.names_any(self.screened)
    }

    /// The truth about a deal, given the table's answer.
    #[inline(always)]
    pub fn settled<C: AsRef<[Card]>>(&self, found: T, cards: impl FnOnce() -> C) -> T {
        if self.is_suspect(found) { found.settled(&self.rules, cards().as_ref()) } else { found }
    }

    /// The table, if its unsuited part is the whole truth about any deal that has no long suit and is not suspect.
    pub fn unsuited_table(&self) -> Option<&LookupTable<T>> {
        let traits = self.rules.traits();
        self.table.as_ref().filter(|_| !traits.have(Traits::USE_HOLE) && !traits.have(Traits::TIEBREAK))
    }

    /// Judges one whole deal. Under `use_hole`, the player's own cards come first.
    #[inline]
    pub fn judge(&self, cards: &[Card]) -> T {
        match (&self.table, self.rules.use_hole()) {
            (None, _) => T::of_cards(&self.rules, cards),
            (Some(table), None) => self.by_key(table, table.key_of(cards), || cards),
            (Some(table), Some(used)) => self.best_split(table, used, cards),
        }
    }

    /// Under `use_hole`, judges one choice of the cards that play.
    #[inline]
    pub fn judge_chosen(&self, cards: &[Card]) -> T {
        match &self.table {
            None => T::of_holding(&self.rules, &Holding::new(&self.rules, cards)),
            Some(table) => self.by_key(table, table.key_of(cards), || cards),
        }
    }

    #[inline(always)]
    fn by_key<C: AsRef<[Card]>>(&self, table: &LookupTable<T>, key: u64, cards: impl Fn() -> C) -> T {
        let found = match (LookupTable::<T>::may_be_suited(key), self.follows_from_views) {
            (false, true) => table.unsuited(key),
            (true, true) => table.judge_by_key(key, cards().as_ref()),
            (false, false) => table.unsuited(key).with_suits(&self.rules, cards().as_ref()),
            (true, false) => return T::of_holding(&self.rules, &Holding::new(&self.rules, cards().as_ref())),
        };
        self.settled(found, cards)
    }

    /// Keys add, so each pick of own cards and each pick of the board is summed only once.
    fn best_split(&self, table: &LookupTable<T>, used: usize, cards: &[Card]) -> T {
        type Picked = SmallVec<[Card; 8]>;
        let (own, board) = cards.split_at(self.rules.hole());
        let mut own_picks = SmallVec::<[(u64, Picked); 16]>::new();
        for_each_pick(own, used, |own| own_picks.push((table.key_of(own), own.into())));
        let mut best = T::NOTHING;
        for_each_pick(board, self.rules.score() - used, |board| {
            let shared = board.iter().fold(0_u64, |key, &card| key.wrapping_add(table.card_key(card)));
            for (key, own) in &own_picks {
                let cards = || own.iter().chain(board).copied().collect::<Picked>();
                let key = key.wrapping_add(shared);
                if self.follows_from_views
                    || LookupTable::<T>::may_be_suited(key)
                    || table.unsuited(key).may_add_to(best, &self.rules)
                {
                    best = best.join(self.by_key(table, key, cards));
                }
            }
        });
        best
    }
}
