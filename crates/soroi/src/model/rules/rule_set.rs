use std::sync::Arc;

use super::bias::Bias;
use super::builtin;
use super::checked::{Checked, Ladder};
use super::game::{Game, Order, Reshuffle, SuitTiebreak};
use super::kind::{Kind, SetAside, no_such_kind};
use super::luck::Luck;
use super::memos::Memos;
use super::pity::Pity;
use super::rates::Rates;
use super::scoring::{Bonus, Scoring};
use crate::base::{Error, Lang, Result, say, ways};
use crate::model::cards::{Card, Deck, SuitSet};
use crate::model::patterns::Pattern;
use crate::model::traits::Traits;

/// A deck, a deal and a ladder of hand kinds, known to be sound. Cloning is cheap.
///
/// ```
/// use soroi::{Rules, Setup};
///
/// let rules = Setup::new().suits(5).jokers(1).build()?;
/// assert_eq!(rules.deck().size(), 66);
/// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
/// # Ok::<(), soroi::Error>(())
/// ```
///
/// Rules serialize as their rules file does.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) checked: Arc<Checked>,
    /// The same deck and deal with the second ladder, if that takes half of the pot.
    low_half: Option<Arc<Rules>>,
    bias: Bias,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (Arc::ptr_eq(&self.checked, &other.checked) || self.checked == other.checked) && self.low_half == other.low_half
    }
}

impl Rules {
    pub(crate) fn of(checked: Checked) -> Self {
        Self { checked: Arc::new(checked), low_half: None, bias: Bias::FAIR }
    }

    fn with(&self, checked: Checked) -> Self {
        Self { low_half: self.low_half.clone(), ..Self::of(checked) }
    }

    /// The name of the rules, in the language asked for if they have it. It may be empty.
    pub fn name(&self, lang: Lang) -> &str {
        self.checked.name.get(lang)
    }

    /// The deck.
    #[inline]
    pub fn deck(&self) -> &Deck {
        &self.checked.deck
    }

    /// The ladder, strongest first. It ends with `high-card`.
    #[inline]
    pub fn kinds(&self) -> &[Kind] {
        &self.checked.ladder.kinds
    }

    /// The kind with this id, or else with this name in either language, or as pay tables print it: `4 of a Kind`.
    ///
    /// # Errors
    /// The ladder has no such kind. The message suggests the nearest.
    pub fn kind(&self, id: &str) -> Result<&Kind> {
        let kinds = self.kinds().iter().map(|kind| (kind.id(), &kind.listing().name));
        let found = builtin::find(id, kinds.clone()).map(|place| &self.kinds()[place]);
        found.ok_or_else(|| Error::unknown_name(no_such_kind(id, kinds.map(|(id, _)| id))))
    }

    /// The cards that a player has in the end, the board included.
    pub fn deal(&self) -> usize {
        self.checked.game.deal
    }

    /// The cards that count. Straights and flushes are this long.
    pub fn score(&self) -> usize {
        self.checked.game.score
    }

    /// How many of the cards dealt are shared.
    pub fn board(&self) -> usize {
        self.checked.game.board
    }

    /// How many of the cards dealt are the player's own.
    pub fn hole(&self) -> usize {
        self.deal() - self.board()
    }

    /// Exactly how many of a player's own cards must play, as in Omaha.
    pub fn use_hole(&self) -> Option<usize> {
        self.checked.game.use_hole
    }

    /// The most cards that a player may exchange at the first draw.
    pub fn max_discards(&self) -> usize {
        self.discard_limits().first().copied().unwrap_or(0)
    }

    /// How many times a player may exchange cards. It is 0 where no draw allows any.
    pub fn draws(&self) -> usize {
        self.discard_limits().len()
    }

    /// The most cards that a player may exchange at each draw.
    pub fn discard_limits(&self) -> Vec<usize> {
        let limit =
            |draw: usize| self.checked.game.max_discards.map_or(self.hole(), |most| most[draw].min(self.hole()));
        let limits: Vec<usize> = (0..self.checked.game.draws).map(limit).collect();
        if limits.iter().all(|&limit| limit == 0) { Vec::new() } else { limits }
    }

    /// Whose discards a player may be dealt once the stock has run out.
    pub fn reshuffle(&self) -> Reshuffle {
        self.checked.game.reshuffle
    }

    /// The luck of the rules' own dealer. Every query, dealer and round starts with it.
    pub fn luck(&self) -> Luck {
        self.checked.dealer.luck
    }

    /// The same for a dealer who has rates.
    pub fn dealer_rates(&self) -> Option<&Rates> {
        if let Bias::Rates(rates) = &self.bias { Some(rates) } else { None }
    }

    /// The same for a dealer who has pity.
    pub fn dealer_pity(&self) -> Option<&Pity> {
        self.bias.pity()
    }

    pub(crate) fn bias(&self) -> &Bias {
        &self.bias
    }

    /// The rates that the `[dealer]` gives to kinds on the ladder.
    pub(crate) fn wanted_rates(&self) -> Vec<(&str, f64)> {
        let rates = self.checked.dealer.rates.iter().map(|(id, rate)| (id.as_str(), *rate));
        rates.filter(|(id, _)| self.kinds().iter().any(|kind| kind.id() == *id)).collect()
    }

    pub(crate) fn with_bias(&self, bias: Bias) -> Self {
        Self { bias, ..self.clone() }
    }

    /// Whether the top rank also plays below the lowest in a run.
    pub fn ace_low(&self) -> bool {
        self.checked.game.ace_low
    }

    /// Whether the lower ranks win within a kind, as in razz. Such a hand has no kickers.
    #[inline]
    pub fn is_low(&self) -> bool {
        self.checked.game.low
    }

    /// If a second ladder takes half of the pot, rules that have that ladder alone.
    ///
    /// Showdowns and equity share out the whole pot. Every other question is about one ladder, so ask it of these
    /// rules for the high half, and of this for the low one.
    ///
    /// ```
    /// let rules = soroi::Rules::preset("stud-hi-lo")?;
    /// let odds = rules.low_half().expect("the pot is split").query().odds()?;
    /// assert_eq!(odds.row("eight-low").map(|row| row.or_better()), Some(24_530_944.into()));
    /// # Ok::<(), soroi::Error>(())
    /// ```
    #[inline]
    pub fn low_half(&self) -> Option<&Self> {
        self.low_half.as_deref()
    }

    /// Whether suits break ties, and when.
    pub fn suit_tiebreak(&self) -> SuitTiebreak {
        self.checked.game.suit_tiebreak
    }

    /// How the ladder was ordered.
    pub fn order(&self) -> Order {
        self.checked.game.order
    }

    /// Whether any kind has a pay.
    pub fn has_pays(&self) -> bool {
        self.kinds().iter().any(|kind| kind.pay().is_some())
    }

    /// Whether anything gives chips, so that a play has points.
    pub fn has_points(&self) -> bool {
        self.scoring().has_chips
    }

    /// The chips of each rank, from the lowest. It is empty if the ranks have none.
    pub fn rank_chips(&self) -> &[f64] {
        &self.scoring().rank_chips
    }

    /// How many plays a round has.
    pub fn plays(&self) -> usize {
        self.scoring().plays
    }

    /// The points that the game's rounds ask for, one after another, if the rules say.
    pub fn targets(&self) -> &[f64] {
        &self.scoring().targets
    }

    /// Every `[[bonus]]` table, on or off.
    pub fn bonuses(&self) -> &[Bonus] {
        &self.scoring().bonuses
    }

    /// The bonuses that are on, in the order that they act. One may be there more than once.
    pub fn bonuses_on(&self) -> &[Bonus] {
        &self.scoring().on
    }

    #[inline]
    pub(crate) fn scoring(&self) -> &Scoring {
        &self.checked.scoring
    }

    /// The `optional` hands that do not fit the deck or the deal.
    pub fn set_aside(&self) -> &[SetAside] {
        &self.checked.ladder.set_aside
    }

    /// Sentences on what may surprise whoever wrote these rules, such as a kind that they leave no room for.
    pub fn notes(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.checked.notes.0.iter().map(move |note| note.get(lang))
    }

    #[inline(always)]
    pub(crate) fn traits(&self) -> Traits {
        self.checked.traits
    }

    #[inline(always)]
    pub(crate) fn memos(&self) -> &Memos {
        &self.checked.memos
    }

    /// The ways to pick a hand's own and shared cards under `use_hole`, or 1 without that rule.
    pub(crate) fn splits(&self) -> f64 {
        self.use_hole().map_or(1.0, |used| ways(self.hole(), used) * ways(self.board(), self.score() - used))
    }

    /// The ladder without `high-card`.
    pub(crate) fn patterned_kinds(&self) -> &[Kind] {
        &self.kinds()[..self.kinds().len() - 1]
    }

    /// The suits that a card may be of in some kind.
    pub(crate) fn suits_in_any_kind(&self, card: Card) -> SuitSet {
        let is_wild_somewhere =
            !card.is_on_grid() && self.kinds().iter().any(|kind| kind.pattern().wild_cards.has(card));
        self.deck().faces(if is_wild_somewhere { Card::JOKER } else { card }).suits
    }

    /// The patterns of the ladder without `high-card`.
    pub(crate) fn patterns(&self) -> Vec<&Pattern> {
        self.patterned_kinds().iter().map(Kind::pattern).collect()
    }

    /// These rules with another size of deal, and so no board. The ladder stays as it is, so they serve only to judge.
    pub(crate) fn dealing(&self, deal: usize) -> Self {
        self.with(Checked { game: Game { deal, board: 0, ..self.checked.game }, ..Checked::clone(&self.checked) })
    }

    pub(crate) fn without_tiebreak(&self) -> Self {
        let game = Game { suit_tiebreak: SuitTiebreak::Off, ..self.checked.game };
        self.with(Checked { game, traits: self.traits().without(Traits::TIEBREAK), ..Checked::clone(&self.checked) })
    }

    /// These rules with the kinds above `high-card` rearranged. `order` holds their present places.
    pub(crate) fn reordered(&self, order: &[usize]) -> Self {
        let places = order.iter().copied().chain([order.len()]);
        let kinds = places.enumerate().map(|(index, old)| self.kinds()[old].at(index)).collect();
        self.with(Checked { ladder: Ladder { kinds, ..self.checked.ladder.clone() }, ..Checked::clone(&self.checked) })
    }

    /// For a question that has room for only one ladder.
    pub(crate) fn refuse_split_pot(&self, question: &str) -> Result<()> {
        match self.low_half() {
            None => Ok(()),
            Some(_) => Err(Error::unsupported(say!(
                "`{question}` cannot show a split pot; pick one half with `side`, or share the pot with `showdown` or \
                 `equity`",
                "`{question}` はハイとローに分けるポットを扱えません。`side` で片方を選ぶか、`showdown` か `equity` を\
                 使ってください"
            ))),
        }
    }

    pub(crate) fn with_low_half(&self, low_half: Option<Self>) -> Self {
        Self { low_half: low_half.map(Arc::new), ..self.clone() }
    }

    /// These rules with their present order fixed as the listed one.
    pub(crate) fn listed_as_is(&self) -> Self {
        let game = Game { order: Order::Listed, ..self.checked.game };
        let listed = self.set_aside().iter().map(|hand| &hand.listing).chain(self.kinds().iter().map(Kind::listing));
        let ladder = Ladder { listed: listed.cloned().collect(), ..self.checked.ladder.clone() };
        let low_half = self.low_half().map(Self::listed_as_is);
        Self::of(Checked { game, ladder, ..Checked::clone(&self.checked) }).with_low_half(low_half)
    }
}
