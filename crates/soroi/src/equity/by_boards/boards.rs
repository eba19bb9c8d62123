use super::duel::{Duel, Judged};
use super::pick_table::PickTable;
use crate::base::{Control, Result};
use crate::enumerate::{Draws, Symmetry};
use crate::equity::deals::Deals;
use crate::equity::lead::Lead;
use crate::equity::spot::Spot;
use crate::equity::tally::{Pot, Shown, Tally};
use crate::judge::{Judge, Strength};
use crate::model::{Card, Pile};

/// Steps to compare one matchup on one board, and to sort one hand of a duel.
const MATCHUP_STEPS: f64 = 10.0;
const DUEL_HAND_STEPS: f64 = 45.0;
/// Steps to deal one hand of a player who has too many to list.
const UNLISTED_STEPS: f64 = 25.0;
/// Steps to start on all the hands of such a player.
const LISTING_STEPS: f64 = 8000.0;

pub(crate) struct ByBoards<'a> {
    spot: &'a Spot<'a>,
    symmetry: Symmetry,
    /// About how many there are of each: the boards to visit, the hands that are listed, and the matchups.
    pub boards: f64,
    pub hands: f64,
    matchups: f64,
    pub is_duel: bool,
    pub has_pick_table: bool,
}

/// Whether there is more to note of a deal than who wins it, and with what.
fn is_detailed(spot: &Spot<'_>) -> bool {
    spot.is_studied || spot.is_table || spot.rules.low_half().is_some()
}

impl<'a> ByBoards<'a> {
    pub fn new(spot: &'a Spot<'a>, matchups: f64) -> Self {
        let (symmetry, hands) = (spot.symmetry(), spot.players.iter().map(|player| player.combos.len() as f64).sum());
        let boards = Draws::visits(&spot.stock, &symmetry, spot.draws);
        Self { spot, symmetry, boards, hands, matchups, is_duel: false, has_pick_table: false }
    }

    /// On each board, the hands that are judged though they are not listed. Such a hand is judged in every matchup.
    fn unlisted(&self) -> f64 {
        if self.spot.players.iter().any(|player| player.combos.is_empty()) { self.matchups } else { 0.0 }
    }

    /// The steps that [`count`](Self::count) would take.
    pub fn cost(&self) -> f64 {
        let &Self { spot, boards, hands, .. } = self;
        let by_judge = 4.0 * spot.judging_cost(boards * (hands + self.unlisted()));
        let listed = if self.has_pick_table { PickTable::cost(spot, hands, boards) } else { by_judge };
        let judging = hands * (8.0 + listed) + self.unlisted() * (UNLISTED_STEPS + by_judge);
        // Most matchups lose a card to the board, but the last player's hands are all looked at.
        let listing =
            if self.unlisted() > 0.0 { LISTING_STEPS * self.matchups / spot.hands_for_last_seat() } else { 0.0 };
        let comparing = if self.is_duel { DUEL_HAND_STEPS * hands } else { MATCHUP_STEPS * self.matchups };
        boards
            * (30.0
                + listing
                + judging
                + comparing * if is_detailed(spot) { 2.0 + spot.players.len() as f64 } else { 1.0 })
    }

    pub fn count(&self, control: &Control) -> Result<Tally> {
        let (spot, judged) = (self.spot, self.boards * (self.hands + self.unlisted()));
        let judges: Vec<Judge<Strength>> = spot.halves().map(|rules| Judge::new(rules, judged)).collect();
        let pick_table = self.has_pick_table.then(|| PickTable::new(spot, &judges, control)).transpose()?;
        let duel = self.is_duel.then(|| Duel::new(spot));
        let suits_apart = &self.symmetry.refined(|_, _| false);
        let worker = || Worker {
            suits_apart,
            spot,
            control,
            judges: &judges,
            deal: Vec::new(),
            stock: spot.stock.clone(),
            judged: vec![Vec::new(); spot.players.len()],
            lows: vec![Vec::new(); spot.players.len()],
            seated: vec![Shown::NOTHING; spot.players.len()],
            tally: Tally::new(spot),
            steps: 0,
        };
        let mut tally = Tally::new(spot);
        // Each deal is laid out with room for a player's own cards in front.
        let start = [&vec![Card::JOKER; spot.rules.hole()], spot.board].concat();
        let visit = |worker: &mut Worker<'_>, cards: &[Card], ways: u64| {
            let (drawn, board_ways) = (&cards[start.len()..], Deals::of(ways as i64, 1.0).wide());
            worker.stock.remove(drawn);
            worker.judge_hands(pick_table.as_ref(), cards)?;
            let mut judged = std::mem::take(&mut worker.judged);
            match &duel {
                Some(duel) => duel.count(&mut judged, &worker.stock, board_ways, &mut worker.tally),
                None if is_detailed(spot) => drop(worker.seat::<true>(&judged, 0, Lead::NOBODY, board_ways)?),
                None => drop(worker.seat::<false>(&judged, 0, Lead::NOBODY, board_ways)?),
            }
            worker.judged = judged;
            worker.stock.add(drawn);
            Ok(())
        };
        let boards = Draws::new(&spot.stock, &self.symmetry, spot.draws);
        boards.fold(&start, control, worker, visit, |worker| tally.merge(worker.tally))?;
        Ok(tally)
    }
}

struct Worker<'a> {
    spot: &'a Spot<'a>,
    control: &'a Control,
    judges: &'a [Judge<Strength>],
    suits_apart: &'a Symmetry,
    /// The board, after room for a player's own cards.
    deal: Vec<Card>,
    /// What the board and the players seated so far have left.
    stock: Pile,
    /// For each player, the hands that the board leaves possible.
    judged: Vec<Vec<Judged>>,
    /// Their strengths in the low half, if the pot is split.
    lows: Vec<Vec<Strength>>,
    /// The hands that have been seated so far, where the whole showdown is noted.
    seated: Vec<Shown>,
    tally: Tally,
    steps: usize,
}

impl Worker<'_> {
    fn judge_hands(&mut self, table: Option<&PickTable>, deal: &[Card]) -> Result<()> {
        let table = table.map(|table| (table, table.picks(&deal[self.spot.rules.hole()..])));
        let (judges, cards) = (self.judges, &mut self.deal);
        deal.clone_into(cards);
        for (seat, ((player, judged), lows)) in
            self.spot.players.iter().zip(&mut self.judged).zip(&mut self.lows).enumerate()
        {
            judged.clear();
            lows.clear();
            cards.iter_mut().zip(player.known).for_each(|(slot, &card)| *slot = card);
            for (place, combo) in
                player.combos.iter().enumerate().filter(|(_, combo)| self.stock.ways(&combo.cards) > 0)
            {
                cards[player.known.len()..].iter_mut().zip(&combo.cards).for_each(|(slot, &card)| *slot = card);
                let strength = |half: usize| match &table {
                    Some((table, picks)) => table.strength(half, seat, place, picks),
                    None => judges[half].judge(cards),
                };
                judged.push(Judged { strength: strength(0), place });
                if judges.len() > 1 {
                    lows.push(strength(1));
                }
            }
        }
        self.step(self.judged.iter().map(Vec::len).sum::<usize>() * 16)
    }

    fn step(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps < 1 << 18 {
            return Ok(());
        }
        self.steps = 0;
        self.control.poll()
    }

    /// Gives each hand in turn to a player, and then to those after. `so_far` is the deals that lead here. Returns
    /// the deals that follow.
    fn seat<const IS_DETAILED: bool>(
        &mut self,
        judged: &[Vec<Judged>],
        seat: usize,
        lead: Lead,
        so_far: Deals,
    ) -> Result<Deals> {
        let player = &self.spot.players[seat];
        self.step(judged[seat].len())?;
        let mut all = Deals::default();
        for (index, hand) in judged[seat].iter().enumerate() {
            let combo = &player.combos[hand.place];
            if let ways @ 1.. = self.stock.ways(&combo.cards) {
                let low = self.lows[seat].get(index).filter(|_| IS_DETAILED).copied();
                let shown = Shown { class: combo.class, ..self.shown(hand.strength, low, &[]) };
                let deals = so_far * Deals::of(ways as i64, combo.weight).wide();
                all += self.play::<IS_DETAILED>(judged, seat, (&combo.cards, shown), lead, deals)?;
            }
        }
        if player.combos.is_empty() {
            let (stock, judges, mut deal) = (self.stock.clone(), self.judges, self.deal.clone());
            Draws::new(&stock, self.suits_apart, player.lacking()).for_each(
                player.known,
                self.control,
                |own, ways| {
                    deal[..own.len()].copy_from_slice(own);
                    let shown = self.shown(judges[0].judge(&deal), judges.get(1).map(|low| low.judge(&deal)), &deal);
                    let hand = (&own[player.known.len()..], shown);
                    all += self.play::<IS_DETAILED>(
                        judged,
                        seat,
                        hand,
                        lead,
                        so_far * Deals::of(ways as i64, 1.0).wide(),
                    )?;
                    Ok(())
                },
            )?;
        }
        Ok(all)
    }

    /// Only a hand that is not listed has its `deal`, and only such hands sit at a table.
    #[inline(always)]
    fn shown(&self, high: Strength, low: Option<Strength>, deal: &[Card]) -> Shown {
        let low = low.filter(|low| self.spot.rules.low_half().is_some_and(|rules| !low.is_floor(rules)));
        Shown {
            high,
            low,
            class: 0,
            is_jackpot: !deal.is_empty() && self.spot.bad_beat.is_some_and(|least| least.admits(high, deal)),
        }
    }

    /// Gives a player some cards of the stock, and then seats those after.
    #[inline(always)]
    fn play<const IS_DETAILED: bool>(
        &mut self,
        judged: &[Vec<Judged>],
        seat: usize,
        (cards, shown): (&[Card], Shown),
        lead: Lead,
        mut deals: Deals,
    ) -> Result<Deals> {
        let lead = lead.after(seat, shown.high);
        if IS_DETAILED {
            self.seated[seat] = shown;
        }
        if seat + 1 < judged.len() {
            self.stock.remove(cards);
            deals = self.seat::<IS_DETAILED>(judged, seat + 1, lead, deals)?;
            self.stock.add(cards);
        } else if IS_DETAILED {
            self.tally.add_showdown(&self.seated, deals);
        } else {
            self.tally.add_pot(Pot { high: lead.1, low: 0 }, deals);
        }
        if !IS_DETAILED {
            self.tally.kinds(seat)[shown.high.kind_index()] += deals;
        }
        Ok(deals)
    }
}
