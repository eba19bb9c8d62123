use super::builders::{BonusSetup, CardSetup, KindSetup};
use super::ladders::{Change, Ladders};
use super::spec::{
    Beside, DealerSpec, DeckSpec, Discards, Edit, Faults, GameSpec, Given, HandSpec, Names, PointsSpec, signed,
};
use crate::base::{Message, Place, Source};
use crate::model::rules::{Order, PointKeys, Reshuffle, Side, SuitTiebreak};

/// Rules that are still being edited. It can set all that a rules file can, and [`build`](Self::build) reports every
/// fault at once.
///
/// Calls may come in any order. Only those that add, move or take out the same cards or kinds apply in turn.
///
/// ```
/// use soroi::{Order, Setup};
///
/// let rules = Setup::preset("standard")?.suits(5).without("royal-flush").order(Order::Rarity).build()?;
/// assert_eq!(rules.kinds()[3].id(), "flush");
///
/// let error = Setup::new().suits(0).with("flsh").build().unwrap_err();
/// assert_eq!(error.faults().len(), 2);
/// # Ok::<(), soroi::Error>(())
/// ```
///
/// A setup deserializes from a rules file in any format that serde reads, such as JSON.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    pub(crate) name: Option<Given<String>>,
    pub(crate) name_ja: Option<Given<String>>,
    pub(crate) deck: DeckSpec,
    pub(crate) game: GameSpec,
    pub(crate) ladders: Ladders,
    /// These three wait until the setup is built.
    pub(crate) changes: Vec<Change>,
    pub(crate) side: Option<Side>,
    pub(crate) pays_to_one: bool,
    pub(crate) dealer: DealerSpec,
    pub(crate) points: PointsSpec,
    pub(crate) faults: Faults,
    /// What reading a file found surprising.
    pub(crate) notes: Vec<Message>,
}

impl Setup {
    /// What the standard preset starts from.
    pub(crate) fn blank() -> Self {
        let (name, name_ja, deck, game, ladders, changes, side, pays_to_one, dealer, faults, notes) =
            Default::default();
        Self {
            name,
            name_ja,
            deck,
            game,
            ladders,
            changes,
            side,
            pays_to_one,
            dealer,
            points: PointsSpec::default(),
            faults,
            notes,
        }
    }

    /// Sets what reports call these rules.
    pub fn name(self, name: &str) -> Self {
        let name_ja = self.name_ja.filter(|name| name.place.source == Source::Call);
        Self { name: Some(Given::new("name", name.to_owned())), name_ja, ..self }
    }

    /// The same, in Japanese.
    pub fn name_ja(self, name: &str) -> Self {
        Self { name_ja: Some(Given::new("name_ja", name.to_owned())), ..self }
    }

    /// Sets the ranks, as a range such as `6-A` or `1-10`, as names from low to high, or as how many there are with
    /// the ace on top. Runs close up.
    pub fn ranks(mut self, ranks: &str) -> Self {
        self.deck.ranks = Given::new("ranks", Names::Text(ranks.to_owned()));
        self
    }

    /// Takes this many of the suits `c d h s x y z w v u r p n m l g`.
    pub fn suits(mut self, suits: usize) -> Self {
        self.deck.suits = Given::new("suits", Names::Count(signed(suits)));
        self
    }

    /// Sets the suits by name, from low to high, such as `cups coins swords`.
    pub fn suit_names(mut self, names: &str) -> Self {
        self.deck.suits = Given::new("suits", Names::Text(names.to_owned()));
        self
    }

    /// Forgets the copies, the jokers, and the cards that were added or removed.
    pub fn without_deck_edits(mut self) -> Self {
        self.deck.edits.clear();
        let unsaid = |value| Given { value, place: Place { source: Source::Preset, ..Place::default() } };
        (self.deck.copies, self.deck.jokers) = (unsaid(1), unsaid(0));
        self
    }

    /// Replaces the deck of the preset or file with these cards. The other methods then act on them.
    pub fn cards(mut self, cards: &str) -> Self {
        self.deck.list_cards(Given::new("cards", cards.to_owned()));
        self
    }

    /// Sets how many copies of each card there are, before any are added or removed.
    pub fn decks(mut self, copies: usize) -> Self {
        self.deck.copies = Given::new("decks", signed(copies));
        self
    }

    /// Sets the number of jokers.
    pub fn jokers(mut self, jokers: usize) -> Self {
        self.deck.jokers = Given::new("jokers", signed(jokers));
        self
    }

    /// Adds cards to the deck, odd ones such as `9_`, `_h`, `Bug` and `Blank` too. A card of suit `x`, `y`, `z` or `w` brings its suit.
    pub fn add_cards(mut self, cards: &str) -> Self {
        self.deck.edits.push((Edit::Add, Given::new("add", cards.to_owned())));
        self
    }

    /// Adds a card of your own design, as a `[[card]]` table does.
    pub fn card(mut self, card: CardSetup) -> Self {
        self.deck.own_cards.push(card.0);
        self
    }

    /// Takes out one copy of each card named, or every card of a bare rank. Runs keep the gap.
    pub fn remove_cards(mut self, cards: &str) -> Self {
        self.deck.edits.push((Edit::Remove, Given::new("remove", cards.to_owned())));
        self
    }

    /// Sets the ranks or cards that are wild.
    pub fn wild(mut self, ranks_or_cards: &str) -> Self {
        self.deck.wild = Given::new("wild", ranks_or_cards.to_owned());
        self
    }

    /// Sets the cards that a player has in the end.
    pub fn deal(mut self, cards: usize) -> Self {
        self.game.deal = Given::new("deal", signed(cards));
        self
    }

    /// Sets the cards that count. Kinds of the preset or the file that need more are dropped.
    pub fn score(mut self, cards: usize) -> Self {
        self.game.score = Given::new("score", signed(cards));
        self
    }

    /// Sets how many of the cards dealt are shared.
    pub fn board(mut self, cards: usize) -> Self {
        self.game.board = Given::new("board", signed(cards));
        self
    }

    /// Sets exactly how many of a player's own cards play, as in Omaha. With `None`, any may.
    pub fn use_hole(mut self, cards: impl Into<Option<usize>>) -> Self {
        self.game.use_hole = cards.into().map(|cards| Given::new("use_hole", signed(cards)));
        self
    }

    /// Sets whether the lower ranks win within a kind.
    pub fn low(mut self, lower_wins: bool) -> Self {
        self.game.low = lower_wins;
        self
    }

    /// Sets whose discards a player may be dealt once the stock has run out.
    pub fn reshuffle(mut self, reshuffle: Reshuffle) -> Self {
        self.game.reshuffle = reshuffle;
        self
    }

    /// Sets how many times a player may exchange cards, which may be never.
    pub fn draws(mut self, draws: usize) -> Self {
        self.game.draws = Some(Given::new("draws", signed(draws)));
        self
    }

    /// Sets the most cards that a player may exchange at any one draw.
    pub fn max_discards(mut self, cards: usize) -> Self {
        self.game.max_discards = Some(Given::new("max_discards", Discards::EveryDraw(signed(cards))));
        self
    }

    /// Sets the most cards that a player may exchange at each draw. Unless the draws are set, there are that many.
    pub fn discard_limits(mut self, limits: &[usize]) -> Self {
        let limits = limits.iter().copied().map(signed).collect();
        self.game.max_discards = Some(Given::new("max_discards", Discards::DrawByDraw(limits)));
        self
    }

    /// Sets whether the top rank also plays below the lowest in a run.
    pub fn ace_low(mut self, plays_low: bool) -> Self {
        self.game.ace_low = Some(plays_low);
        self
    }

    /// Sets whether runs go round the corner, as in Q-K-A-2-3.
    pub fn wrap(mut self, wraps: bool) -> Self {
        self.game.wrap = wraps;
        self
    }

    /// Moves a kind to just above another, or puts a built-in kind there.
    pub fn above(self, id: &str, other: &str) -> Self {
        self.beside(id, Beside::Above, other)
    }

    /// Moves a kind to just below another, or puts a built-in kind there.
    pub fn below(self, id: &str, other: &str) -> Self {
        self.beside(id, Beside::Below, other)
    }

    fn beside(self, id: &str, side: Beside, other: &str) -> Self {
        let beside = Some((side, Given::new("place", other.to_owned())));
        self.change(Change::Place(HandSpec { beside, ..HandSpec::new(id, Place::key("place")) }))
    }

    fn change(mut self, change: Change) -> Self {
        self.changes.push(change);
        self
    }

    /// Puts a built-in kind on top of the ladder, or moves a kind there.
    pub fn with(self, id: &str) -> Self {
        self.change(Change::OnTop(id.to_owned()))
    }

    /// Takes a kind off the ladder.
    pub fn without(self, id: &str) -> Self {
        self.change(Change::Without(id.to_owned()))
    }

    /// Takes kinds as it would `[[hand]]` tables. Those that say where they stand join the ladder, and any others
    /// replace it first.
    pub fn hands(self, kinds: impl IntoIterator<Item = KindSetup>) -> Self {
        self.tables(kinds, false)
    }

    /// The same for the ladder that takes the low half of the pot. With no kinds, the pot is not split.
    pub fn low_hands(self, kinds: impl IntoIterator<Item = KindSetup>) -> Self {
        self.tables(kinds, true)
    }

    fn tables(mut self, kinds: impl IntoIterator<Item = KindSetup>, is_low: bool) -> Self {
        self.changes.extend(self.ladders.take_tables(kinds.into_iter().map(KindSetup::into_table).collect(), is_low));
        self
    }

    /// Gives new keys to a kind that is on the ladder, and keeps the rest, as `[edit.KIND]` does.
    pub fn edit(self, keys: KindSetup) -> Self {
        self.change(Change::Edit(keys.0))
    }

    /// Sets what a kind pays for a stake of one.
    pub fn pay(self, id: &str, pay: f64) -> Self {
        self.change(Change::Edit(HandSpec {
            pay: Some(Given::new("pay", pay)),
            ..HandSpec::new(id, Place::key("pay"))
        }))
    }

    /// Takes the pays as a table game posts them, so the stake comes back too: 40 to 1 becomes a pay of 41. A kind that
    /// pays nothing loses the stake.
    pub fn to_one(self) -> Self {
        Self { pays_to_one: true, ..self }
    }

    /// Gives the rules a dealer with this [`Luck`](crate::Luck), in place of the one that they had. 0 is fair.
    pub fn luck(mut self, luck: f64) -> Self {
        self.dealer.forget_older();
        self.dealer.luck = Given::new("luck", luck);
        self
    }

    /// Gives the rules a dealer with [`Rates`](crate::Rates), in place of the one that they had, and sets one of them.
    pub fn rate(mut self, id: &str, rate: f64) -> Self {
        self.dealer.forget_older();
        self.dealer.rates.push((id.to_owned(), Given::new("rate", rate)));
        self
    }

    /// Gives the rules a dealer with [`Pity`](crate::Pity), in place of the one that they had.
    pub fn pity(mut self, aim: &str, deals: u64) -> Self {
        self.dealer.forget_older();
        self.dealer.pity = vec![(aim.to_owned(), Given::new("pity", deals.try_into().unwrap_or(i64::MAX)))];
        self
    }

    /// Sets the chips of each rank, from the lowest.
    pub fn chips(mut self, by_rank: &[f64]) -> Self {
        self.deck.chips = Some((Given::new("chips", by_rank.to_vec()), None));
        self
    }

    /// Sets how many plays a round has. The draws are then its discards.
    pub fn plays(mut self, plays: usize) -> Self {
        self.points.plays = Some(Given::new("plays", signed(plays)));
        self
    }

    /// Sets the points that the game's rounds ask for.
    pub fn targets(mut self, targets: &[f64]) -> Self {
        self.points.targets = Given::new("targets", targets.to_vec());
        self
    }

    /// Sets the level of a kind, from 1.
    pub fn level(self, id: &str, level: usize) -> Self {
        let points = Given::new("level", PointKeys { level: Some(signed(level)), ..PointKeys::default() });
        self.change(Change::Edit(HandSpec { points, ..HandSpec::new(id, Place::key("level")) }))
    }

    /// Adds a bonus, as a `[[bonus]]` table does. It replaces any that the preset or the file has under its id.
    pub fn add_bonus(mut self, bonus: BonusSetup) -> Self {
        self.points.add(bonus.0);
        self
    }

    /// Switches a bonus on, to act after those that are on already. One that is named twice acts twice.
    pub fn bonus(mut self, id: &str) -> Self {
        self.points.named.push(Given::new("bonus", id.to_owned()));
        self
    }

    /// Whether some words are the id or the name of a bonus.
    pub fn knows_bonus(&self, words: &str) -> bool {
        self.points.find(words).is_some()
    }

    /// Sets how the ladder is ordered.
    pub fn order(mut self, order: Order) -> Self {
        self.game.order = Given::new("order", order);
        self
    }

    /// Sets whether suits break ties.
    pub fn suit_tiebreak(mut self, mode: SuitTiebreak) -> Self {
        self.game.suit_tiebreak = mode;
        self
    }

    /// Keeps one half of a split pot, and plays it for the whole. Rules with one ladder have only their own side.
    ///
    /// ```
    /// use soroi::{Setup, Side};
    ///
    /// let low = Setup::preset("stud-hi-lo")?.side(Side::Low).build()?;
    /// assert_eq!((low.kinds()[0].id(), low.is_low()), ("five-low", true));
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn side(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }

    /// Whether some words are the id or the name of a kind on a ladder, or of a built-in one. Every change that takes an
    /// id takes such a name too.
    pub fn knows_kind(&self, words: &str) -> bool {
        self.ladders.id_of(words).is_some()
    }
}

impl DeckSpec {
    /// A list of cards is the whole deck, so it clears whatever an older source put there.
    pub(crate) fn list_cards(&mut self, cards: Given<String>) {
        let is_older = |place: &Place| place.source < cards.place.source;
        for (count, usual) in [(&mut self.copies, 1), (&mut self.jokers, 0)] {
            count.value = if is_older(&count.place) { usual } else { count.value };
        }
        self.edits.retain(|(_, list)| !is_older(&list.place));
        for card in self.own_cards.iter_mut().filter(|card| is_older(&card.id.place)) {
            card.count = Some(Given::new("count", 0));
        }
        self.cards = Some(cards);
    }
}

impl DealerSpec {
    fn forget_older(&mut self) {
        self.rates.retain(|(_, rate)| rate.place.source == Source::Call);
        self.pity.retain(|(_, deals)| deals.place.source == Source::Call);
        self.luck.value = if self.luck.place.source == Source::Call { self.luck.value } else { 0.0 };
    }
}
