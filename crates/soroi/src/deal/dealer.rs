use std::sync::Arc;

use super::chosen::Prepared;
use crate::base::{Control, Error, ErrorCode, Random, Result, counted, say};
use crate::judge::{Outcome, Scored};
use crate::model::{Aim, Bias, Card, Luck, Pile, Pity, Position, Query, Rates, Rules};

/// The first byte of a saved dealer, and of one whose count of misses comes next.
const SAVED_FORMAT: u8 = 1;
const SAVED_WITH_MISSES: u8 = 2;

/// A seeded stock that deals and draws for a game, fairly, with [`Luck`] or [`Pity`], at [`Rates`] or to an [`Aim`].
///
/// The same seed and the same calls give the same cards on every platform and in every release.
/// Cards that are dealt stay out of the stock until [`shuffle`](Self::shuffle) or [`put_back`](Self::put_back).
///
/// ```
/// use soroi::{Dealer, Luck, Rules};
///
/// let rules = Rules::standard();
/// let mut dealer = Dealer::new(&rules, 7);
/// dealer.set_luck(Luck::new(0.5)?);
///
/// let hand = dealer.deal()?;
/// let drawn = dealer.draw(&hand[..2])?;
/// assert_eq!((drawn.len(), dealer.remaining()), (3, 44));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    rules: Rules,
    /// The whole deck, kept so that a shuffle is one copy.
    full: Arc<[Card]>,
    stock: Vec<Card>,
    bias: Bias,
    misses: u64,
    random: Random,
    prepared: Prepared,
    control: Control,
}

impl Dealer {
    /// A dealer with a full deck, who deals as the rules' `[dealer]` says, if they have one.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let stock: Vec<Card> = rules.deck().cards().collect();
        Self {
            rules: rules.clone(),
            full: stock.as_slice().into(),
            stock,
            bias: rules.bias().clone(),
            misses: 0,
            random: Random::new(seed, 0),
            prepared: Prepared::default(),
            control: Control::new(),
        }
    }

    /// The rules that it deals by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The luck of its deals and draws.
    pub fn luck(&self) -> Luck {
        match self.bias {
            Bias::Luck(luck) => luck,
            Bias::Rates(_) | Bias::Pity(_) => Luck::FAIR,
        }
    }

    /// Sets the luck of the deals and draws to come, in place of any rates or pity.
    pub fn set_luck(&mut self, luck: Luck) {
        self.bias = Bias::Luck(luck);
    }

    /// The rates of its deals and draws, if it has any.
    pub fn rates(&self) -> Option<&Rates> {
        match &self.bias {
            Bias::Luck(_) | Bias::Pity(_) => None,
            Bias::Rates(rates) => Some(rates),
        }
    }

    /// Sets the rates of the deals and draws to come, in place of any luck or pity.
    ///
    /// A [`deal`](Self::deal) keeps them exactly, for as long as the stock can make every named kind.
    ///
    /// # Errors
    /// They were set under other rules.
    pub fn set_rates(&mut self, rates: &Rates) -> Result<()> {
        self.set_bias(Bias::Rates(rates.clone()))
    }

    /// The pity of its deals, if it has any.
    pub fn pity(&self) -> Option<&Pity> {
        self.bias.pity()
    }

    /// Sets the pity of the deals to come, in place of any luck or rates. The [`misses`](Self::misses) so far still count.
    ///
    /// A stock that has run too low to meet the aim is dealt from fairly, and the promise stands for the next deal.
    ///
    /// ```
    /// let rules = soroi::Rules::standard();
    /// let mut dealer = soroi::Dealer::new(&rules, 7);
    /// dealer.set_pity(&rules.pity("royal-flush", 2)?)?;
    /// dealer.deal()?;
    /// assert_eq!(dealer.misses(), 1);
    /// assert_eq!(rules.evaluate(&dealer.deal()?)?.kind().id(), "royal-flush");
    /// # Ok::<(), soroi::Error>(())
    /// ```
    ///
    /// # Errors
    /// It was set under other rules.
    pub fn set_pity(&mut self, pity: &Pity) -> Result<()> {
        self.set_bias(Bias::Pity(pity.clone()))
    }

    /// How many deals in a row have missed the aim of its pity. Draws, and hands dealt to an aim of their own, are not counted.
    pub fn misses(&self) -> u64 {
        self.misses
    }

    /// Sets that count, as for a game that keeps one for each player.
    pub fn set_misses(&mut self, misses: u64) {
        self.misses = misses;
    }

    /// Sets the budget and the progress callback for the counting that rates and aims take.
    pub fn set_control(&mut self, control: Control) {
        self.control = control;
    }

    pub(crate) fn bias(&self) -> &Bias {
        &self.bias
    }

    pub(crate) fn set_bias(&mut self, bias: Bias) -> Result<()> {
        bias.check(&self.rules.checked)?;
        self.bias = bias;
        Ok(())
    }

    /// How many cards are in the stock.
    pub fn remaining(&self) -> usize {
        self.stock.len()
    }

    /// The cards in the stock. Their order says nothing of which come next.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// The stock, the [`misses`](Self::misses) and the state of the random numbers, for a saved game. The rules, luck, rates
    /// and pity are not included.
    ///
    /// ```
    /// let rules = soroi::Rules::standard();
    /// let mut dealer = soroi::Dealer::new(&rules, 7);
    /// dealer.deal()?;
    ///
    /// let mut resumed = soroi::Dealer::restore(&rules, &dealer.save())?;
    /// assert_eq!(resumed.deal()?, dealer.deal()?);
    /// assert!(soroi::Dealer::restore(&soroi::Rules::preset("short-deck")?, &dealer.save()).is_err());
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn save(&self) -> Vec<u8> {
        let stock = self.stock.iter().flat_map(|card| card.code().to_le_bytes());
        let head = match self.misses {
            0 => vec![SAVED_FORMAT],
            misses => [&[SAVED_WITH_MISSES][..], &misses.to_le_bytes()].concat(),
        };
        head.into_iter().chain(self.random.to_bytes()).chain(stock).collect()
    }

    /// A [new](Self::new) dealer that goes on from where one was [saved](Self::save).
    ///
    /// # Errors
    /// The bytes are no saved dealer, or its stock has cards that this deck lacks.
    pub fn restore(rules: &Rules, saved: &[u8]) -> Result<Self> {
        let read = || {
            let (misses, rest) = match saved.split_first()? {
                (&SAVED_FORMAT, rest) => (&[0; 8], rest),
                (&SAVED_WITH_MISSES, rest) => rest.split_first_chunk()?,
                _ => return None,
            };
            let (random, stock) = rest.split_first_chunk()?;
            let (codes, []) = stock.as_chunks() else { return None };
            let stock = codes.iter().map(|&code| Card::from_code(u16::from_le_bytes(code)));
            Some((u64::from_le_bytes(*misses), Random::from_bytes(*random), stock.collect::<Option<Vec<_>>>()?))
        };
        let (misses, random, stock) = read().ok_or_else(|| {
            Error::new(ErrorCode::BadValue, say!("this is not a saved dealer", "保存されたディーラーではありません"))
        })?;
        rules.deck().check(&stock)?;
        Ok(Self { misses, random, stock, ..Self::new(rules, 0) })
    }

    /// Brings every card back to the stock.
    pub fn shuffle(&mut self) {
        self.stock.clear();
        self.stock.extend_from_slice(&self.full);
    }

    /// Deals a whole hand. Where the rules have a board, the player's own cards come first.
    ///
    /// # Errors
    /// The stock has too few cards.
    pub fn deal(&mut self) -> Result<Vec<Card>> {
        self.deal_between(&[], self.rules.deal(), &[])
    }

    /// Draws the cards that make a whole hand of those kept, and returns the new ones alone.
    ///
    /// # Errors
    /// More cards are kept than a hand has, one of them has not left the stock, or the stock has too few.
    pub fn draw(&mut self, keep: &[Card]) -> Result<Vec<Card>> {
        let count = self.lacking(keep)?;
        self.draw_between(keep, count, &[])
    }

    /// As [`draw`](Self::draw), uniformly among the draws that meet an aim, and in random order. A rare kind takes no
    /// longer than a common one. The aim takes the place of any luck, rates or pity.
    ///
    /// ```
    /// let rules = soroi::Rules::standard();
    /// let hand = soroi::Dealer::new(&rules, 7).draw_to_aim(&[], &rules.aim("royal-flush")?)?;
    /// assert_eq!(rules.evaluate(&hand)?.kind().id(), "royal-flush");
    /// # Ok::<(), soroi::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `draw`; or no draw meets the aim, or finding one is over budget.
    pub fn draw_to_aim(&mut self, keep: &[Card], aim: &Aim) -> Result<Vec<Card>> {
        self.finish_to_aim(&self.position(keep, self.lacking(keep)?, &[])?, aim)
    }

    /// Shuffles, takes out the cards that a query knows, and finishes its deal, to an aim if one is given. It returns
    /// the whole hand, the player's own cards first. Any luck, rates or pity are the dealer's.
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal; or as for [`draw_to_aim`](Self::draw_to_aim).
    pub fn deal_afresh(&mut self, known: &Query, aim: Option<&Aim>) -> Result<Vec<Card>> {
        self.shuffle();
        if [&known.held, &known.board, &known.dead].iter().all(|cards| cards.is_empty()) && aim.is_none() {
            return self.deal();
        }
        let position = Query { rules: self.rules.clone(), bias: Bias::FAIR, ..known.clone() }.position()?;
        self.remove(&[&position.known(), known.dead.as_slice()].concat())?;
        let drawn = match aim {
            Some(aim) => self.finish_to_aim(&position, aim)?,
            None => self.deal_between(&position.own, position.draws, &position.board)?,
        };
        Ok(position.finished(&self.rules, &drawn))
    }

    fn finish_to_aim(&mut self, position: &Position, aim: &Aim) -> Result<Vec<Card>> {
        aim.check(&self.rules)?;
        let drawn = self.prepared.draw_to_aim(&self.rules, position, aim, &mut self.random, &self.control)?;
        self.remove(&drawn)?;
        Ok(drawn)
    }

    /// How many cards a hand lacks besides those kept.
    fn lacking(&self, keep: &[Card]) -> Result<usize> {
        let Some(count) = self.rules.deal().checked_sub(keep.len()) else {
            let (kept, deal) = (keep.len(), counted(self.rules.deal(), "card"));
            return Err(Error::card_count(say!(
                "{kept} cards are kept, but a hand is {deal}",
                "{kept}枚残そうとしていますが、手札は{deal}枚です",
                deal
            )));
        };
        self.check_dealt(keep)?;
        Ok(count)
    }

    /// Takes given cards out of the stock, such as those that are dead or were dealt some other way.
    ///
    /// # Errors
    /// The stock does not have them all. Then it is left as it was.
    pub fn remove(&mut self, cards: &[Card]) -> Result<()> {
        let mut stock = self.stock.clone();
        for &card in cards {
            let Some(place) = stock.iter().position(|&other| other == card) else {
                let card = self.rules.deck().name(card);
                return Err(Error::missing_card(say!("`{card}` is not in the stock", "`{card}` は山札にありません")));
            };
            stock.remove(place);
        }
        self.stock = stock;
        Ok(())
    }

    /// Shuffles cards, such as discards, back into the stock.
    ///
    /// # Errors
    /// One of them has not left the stock. Then it is left as it was.
    pub fn put_back(&mut self, cards: &[Card]) -> Result<()> {
        self.check_dealt(cards)?;
        self.stock.extend(cards);
        Ok(())
    }

    fn check_dealt(&self, cards: &[Card]) -> Result<()> {
        let deck = self.rules.deck();
        deck.check(cards)?;
        let copies = |card: Card| cards.iter().chain(&self.stock).filter(|&&other| other == card).count();
        match cards.iter().find(|&&card| copies(card) > deck.copies(card)).map(|&card| deck.name(card)) {
            Some(card) => Err(Error::repeated_card(say!(
                "`{card}` is still in the stock; it was not dealt",
                "`{card}` はまだ配られておらず、山札にあります"
            ))),
            None => Ok(()),
        }
    }

    fn draw_fairly(&mut self, count: usize) -> Result<Vec<Card>> {
        self.check_stock(count)?;
        self.random.pick(&mut self.stock, count);
        Ok(self.stock.split_off(self.stock.len() - count))
    }

    /// Deals the board of a round. Luck leaves it fair. Under rates, or when pity is due, it is that of a whole deal,
    /// or no seat could have its share of a kind that few boards allow.
    pub(crate) fn deal_board(&mut self) -> Result<Vec<Card>> {
        if (self.rates().is_none() && self.due().is_none()) || self.rules.board() == 0 {
            return self.draw_fairly(self.rules.board());
        }
        let mut own = self.deal()?;
        let board = own.split_off(self.rules.hole());
        self.stock.extend(own);
        Ok(board)
    }

    /// Deals a seat its own cards.
    pub(crate) fn deal_hole(&mut self, board: &[Card]) -> Result<Vec<Card>> {
        self.deal_between(&[], self.rules.hole(), board)
    }

    /// The aim that the next deal must meet.
    fn due(&self) -> Option<&Aim> {
        self.pity().filter(|pity| pity.is_due(self.misses)).map(Pity::aim)
    }

    /// Deals `count` cards to a hand that has `own` before them and `board` after, and counts the deal for any pity.
    fn deal_between(&mut self, own: &[Card], count: usize, board: &[Card]) -> Result<Vec<Card>> {
        if self.pity().is_none() || count == 0 {
            return self.draw_biased(own, count, board, count == self.rules.deal());
        }
        let due = self.due().cloned().map(|aim| self.finish_to_aim(&self.position(own, count, board)?, &aim));
        let drawn = match due {
            Some(Err(error)) if error.code() != ErrorCode::Impossible => return Err(error),
            Some(Ok(drawn)) => drawn,
            _ => self.draw_fairly(count)?,
        };
        let (to_own, to_board) = drawn.split_at(self.rules.hole().saturating_sub(own.len()).min(count));
        let is_met =
            self.pity().is_some_and(|pity| pity.aim().is_met(&self.rules, &[own, to_own, board, to_board].concat()));
        self.misses = if is_met { 0 } else { self.misses.saturating_add(1) };
        Ok(drawn)
    }

    /// Draws `count` cards. A bias judges them in a hand that has `own` before them and `board` after.
    pub(crate) fn draw_between(&mut self, own: &[Card], count: usize, board: &[Card]) -> Result<Vec<Card>> {
        self.draw_biased(own, count, board, false)
    }

    fn draw_biased(&mut self, own: &[Card], count: usize, board: &[Card], is_whole_deal: bool) -> Result<Vec<Card>> {
        let drawn = match &self.bias {
            &Bias::Luck(luck) if luck.is_fair() => return self.draw_fairly(count),
            Bias::Pity(_) => return self.draw_fairly(count),
            &Bias::Luck(luck) => self.best_try(luck, own, count, board)?,
            Bias::Rates(rates) => {
                let (position, rates) = (self.position(own, count, board)?, (rates, is_whole_deal));
                self.prepared.draw_at_rates(&self.rules, &position, rates, &mut self.random, &self.control)?
            }
        };
        self.remove(&drawn)?;
        Ok(drawn)
    }

    /// Cards kept past the player's own are the board's.
    fn position(&self, kept: &[Card], draws: usize, board: &[Card]) -> Result<Position> {
        self.check_stock(draws)?;
        let ((own, shared), mut stock) = (kept.split_at(kept.len().min(self.rules.hole())), Pile::EMPTY);
        stock.add(&self.stock);
        Ok(Position { own: own.to_vec(), board: [shared, board].concat(), stock, draws })
    }

    fn best_try(&mut self, luck: Luck, own: &[Card], count: usize, board: &[Card]) -> Result<Vec<Card>> {
        self.check_stock(count)?;
        let (extra, one_more) = luck.extra_tries();
        let tries = 1 + extra + usize::from(self.random.fraction() < one_more);
        let mut best: Option<(Scored, Vec<Card>)> = None;
        for _ in 0..tries {
            let drawn = self.random.pick(&mut self.stock, count);
            let (to_own, to_board) = drawn.split_at(self.rules.hole().saturating_sub(own.len()).min(count));
            let kind = Scored::of_cards(&self.rules, &[own, to_own, board, to_board].concat());
            if best.as_ref().is_none_or(|(best, _)| luck.prefers(kind.0, best.0)) {
                best = Some((kind, drawn.to_vec()));
            }
        }
        Ok(best.map(|(_, drawn)| drawn).unwrap_or_default())
    }

    fn check_stock(&self, count: usize) -> Result<()> {
        if count > self.stock.len() {
            let (count, left) = (counted(count, "card"), self.stock.len());
            return Err(Error::card_count(say!(
                "cannot draw {count} from a stock of {left}; shuffle first",
                "{left}枚の山札から{count}枚は引けません。先にシャッフルしてください",
                count
            )));
        }
        Ok(())
    }
}
