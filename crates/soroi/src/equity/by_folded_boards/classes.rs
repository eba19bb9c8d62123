use crate::base::{Control, Result, multisets, ways};
use crate::enumerate::{AlikeBoards, Draws, FoldedBoards};
use crate::equity::by_boards::{Duel, DuelSide, Judged};
use crate::equity::deals::Deals;
use crate::equity::range::{Combo, Hole, every_hand};
use crate::equity::spot::{Player, Spot};
use crate::equity::tally::{Tally, Winnings};
use crate::judge::{Judge, Strength};
use crate::model::{Card, CardClasses, Pile};

/// Boards to list, at most, and the steps to list one.
const MOST_BOARDS: f64 = 4e6;
const BOARD_STEPS: f64 = 300.0;
/// The steps to rank one hand on one board.
const HAND_STEPS: f64 = 200.0;

/// `None` unless the spot is two random hands of two cards, and counting it would take no more than `steps`.
pub(crate) fn by_folded_boards(spot: &Spot<'_>, steps: f64, control: &Control) -> Result<Option<Tally>> {
    let (rules, are_random) = (spot.rules, spot.players.iter().all(Player::is_random));
    if !are_random || !Duel::applies(spot) {
        return Ok(None);
    }
    let symmetry = spot.symmetry();
    // Listing is lost work if the rest turns out too dear, so it may take only a part of the steps.
    if Draws::visits(&spot.stock, &symmetry, spot.draws) > MOST_BOARDS.min(steps / 4.0 / BOARD_STEPS) {
        return Ok(None);
    }
    let boards = FoldedBoards::new(rules, &Draws::new(&spot.stock, &symmetry, spot.draws), spot.board, true, control)?;
    let hands: f64 = boards.groups.iter().map(|group| multisets(boards.folds[group.fold].len(), 2)).sum();
    if hands * (HAND_STEPS + 4.0 * spot.judging_cost(hands)) > steps {
        return Ok(None);
    }
    let ranker =
        Ranker { spot, judge: Judge::new(rules, hands), cards: spot.stock.entries().map(|(card, _)| card).collect() };
    let (folds, batches): (Vec<_>, _) =
        (boards.folds.iter().map(|fold| FoldedDeck::new(fold, spot)).collect(), boards.batches());
    let batch = |number: u64| {
        let mut tally = Tally::new(spot);
        batches[number as usize].iter().for_each(|group| ranker.play(group, &folds[group.fold], &mut tally));
        Ok(tally)
    };
    let mut tally = Tally::new(spot);
    control.run(batches.len() as u64, batch, |more| tally.merge(more))?;
    // The second player fares just as the first.
    let kinds = tally.kinds(0).to_vec();
    tally.kinds(1).copy_from_slice(&kinds);
    tally.by_class[1] = tally.by_class[0].clone();
    Ok(Some(tally))
}

/// The deck as one fold sees it.
struct FoldedDeck<'a> {
    fold: &'a CardClasses,
    stock: Pile,
    combos: Vec<Combo>,
    twins: Vec<Deals<i64>>,
    /// For each real hand, the place in `combos` of the one that stands for it.
    places: Vec<usize>,
}

impl<'a> FoldedDeck<'a> {
    fn new(fold: &'a CardClasses, spot: &Spot<'_>) -> Self {
        let mut stock = Pile::EMPTY;
        spot.stock.entries().for_each(|(card, copies)| stock[fold.example(fold.of(card).into())] += copies as u16);
        let combos = every_hand(&stock, 2, f64::INFINITY);
        let place = |real: &Combo| {
            let mut cards: Hole = real.cards.iter().map(|&card| fold.example(fold.of(card).into())).collect();
            cards.sort_unstable();
            combos.partition_point(|combo| combo.cards < cards)
        };
        let places = spot.players[0].combos.iter().map(place).collect();
        Self { fold, stock, twins: vec![Deals::of(1, 1.0); combos.len()], combos, places }
    }
}

struct Ranker<'a> {
    spot: &'a Spot<'a>,
    judge: Judge<Strength>,
    /// Each different card of the deck.
    cards: Vec<Card>,
}

impl Ranker<'_> {
    /// Adds the pots, and the first player's hands.
    fn play(&self, group: &AlikeBoards, deck: &FoldedDeck<'_>, tally: &mut Tally) {
        let mut stock = deck.stock.clone();
        self.drawn(group.example()).iter().for_each(|&card| stock[deck.fold.example(deck.fold.of(card).into())] -= 1);
        let (judged, rivals) = (self.judged(group.example(), deck, &stock), ways(stock.len() - 2, 2));
        let dealt = |hand: &Judged| stock.ways(&deck.combos[hand.place].cards) as i64;
        let on_all_boards = |deals: i64| Deals::of(group.ways() as i64, 1.0).wide() * Deals::of(deals, 1.0).wide();

        let (side, mut shares) = (DuelSide { combos: &deck.combos, judged: &judged }, vec![0.0; deck.combos.len()]);
        let mut wins = 0;
        side.climb(&side, &deck.twins, &stock, |hand, beaten, has_ties| {
            shares[hand.place] += beaten.weight / 2.0;
            wins += if has_ties { 0 } else { dealt(hand) * beaten.count };
        });
        let ties = (ways(stock.len(), 2) * rivals) as i64 - 2 * wins;
        for (winners, deals) in [(0b01, wins), (0b10, wins), (0b11, ties)] {
            tally.by_winners[winners] += on_all_boards(deals);
        }
        for alike in judged.chunk_by(|a, b| a.strength.kind_index() == b.strength.kind_index()) {
            tally.kinds(0)[alike[0].strength.kind_index()] +=
                on_all_boards(alike.iter().map(dealt).sum::<i64>() * rivals as i64);
        }
        if self.spot.is_studied {
            self.add_to_classes(group, deck, (&shares, rivals), &mut tally.by_class[0]);
        }
    }

    fn drawn<'b>(&self, board: &'b [Card]) -> &'b [Card] {
        &board[self.spot.board.len()..]
    }

    /// `shares` are the pots that each folded hand wins on one board, against so many `rivals`.
    fn add_to_classes(
        &self,
        group: &AlikeBoards,
        deck: &FoldedDeck<'_>,
        (shares, rivals): (&[f64], f64),
        winnings: &mut [Winnings],
    ) {
        let combos = &self.spot.players[0].combos;
        // The ways to deal each hand, which are listed by their lower card and then their higher, over all these boards.
        let mut ways = vec![0.0; combos.len()];
        for (board, boards) in &group.boards {
            let (left, mut hands) = (self.spot.stock.without(self.drawn(board)), ways.as_mut_slice());
            let copies: Vec<f64> = self.cards.iter().map(|&card| left[card].into()).collect();
            for (place, &card) in self.cards.iter().enumerate() {
                let first = *boards as f64 * copies[place];
                if self.spot.stock[card] > 1 {
                    hands[0] += first * (copies[place] - 1.0) / 2.0;
                    hands = &mut hands[1..];
                }
                let with_higher;
                (with_higher, hands) = hands.split_at_mut(copies.len() - place - 1);
                with_higher.iter_mut().zip(&copies[place + 1..]).for_each(|(ways, second)| *ways += first * second);
            }
        }
        for ((combo, ways), &place) in combos.iter().zip(ways).zip(&deck.places) {
            let winnings = &mut winnings[combo.class];
            winnings.deals += Deals::of(ways as i64 * rivals as i64, 1.0).wide();
            winnings.pots += ways * shares[place];
        }
    }

    /// The folded hands that a board leaves in the stock, weakest first.
    fn judged(&self, board: &[Card], deck: &FoldedDeck<'_>, stock: &Pile) -> Vec<Judged> {
        let mut deal = [&[Card::JOKER; 2], board].concat();
        let mut judged = Vec::with_capacity(deck.combos.len());
        for (place, combo) in deck.combos.iter().enumerate().filter(|(_, combo)| stock.ways(&combo.cards) > 0) {
            deal[..2].copy_from_slice(&combo.cards);
            judged.push(Judged { strength: self.judge.judge(&deal), place });
        }
        Judged::sort(&mut judged);
        judged
    }
}
