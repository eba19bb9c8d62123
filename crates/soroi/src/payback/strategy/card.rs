use std::sync::Arc;

use super::choices::Choices;
use super::legend::notes;
use super::line::Line;
use super::meaning::spell_out;
use super::parts::{Family, Vocabulary};
use super::reader::CardReader;
use super::search::best_lines;
use super::values::{Valued, for_each_value};
use crate::base::{Error, Lang, Message, Random, Recent, Result, limits, say};
use crate::deal::Dealer;
use crate::draw::{precedence, select};
use crate::model::{Bias, Card, Query, Rules};
use crate::payback::by_endings::ROUNDING;
use crate::payback::report::checked_bet;

/// The hands on which a card loses most that are listed.
const SLIPS: usize = 5;

/// A game asks about one card hand after hand.
static CARDS: Recent<(Rules, Bias, Option<usize>), StrategyCard> = Recent::new(4);

/// A list of lines that a person can learn. The player takes the first that any part of the hand fits.
///
/// ```
/// use soroi::{Lang, Setup};
///
/// let rules = Setup::preset("three-card")?.draws(1).pay("straight-flush", 20.0).pay("flush", 2.0).build()?;
/// let card = rules.query().strategy(Some(4))?;
/// assert!(card.expected_return() > 0.98 * card.best_return());
///
/// let advice = card.reader().advise(&rules.deck().parse("9h 8h 2c")?)?;
/// assert_eq!(rules.deck().names(&advice.keep), ["9h", "8h"]);
/// assert!(card.lines()[advice.line].text(Lang::English).starts_with("Two to a"));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct StrategyCard {
    words: Arc<Vocabulary>,
    tests: Vec<Line>,
    lines: Vec<StrategyLine>,
    slips: Vec<Slip>,
    notes: Vec<Message>,
    expected_return: f64,
    best_return: f64,
}

/// One line of a [`StrategyCard`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StrategyLine {
    text: Message,
    example: Vec<Card>,
    kept: usize,
    probability: f64,
}

/// A hand on which a card does worse than best play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slip {
    /// The hand.
    pub cards: Vec<Card>,
    /// The place of the line that applies, from 0.
    pub line: usize,
    /// What that keeps.
    pub keep: Vec<Card>,
    /// What best play keeps.
    pub best_keep: Vec<Card>,
    /// How much less the card's hold pays on average, for a stake of one.
    pub cost: f64,
}

impl StrategyCard {
    /// The lines, from the first. The last keeps as little as the rules allow.
    pub fn lines(&self) -> &[StrategyLine] {
        &self.lines
    }

    /// The mean pay for a stake of one, exactly, to a player who follows the card to the letter.
    pub fn expected_return(&self) -> f64 {
        self.expected_return
    }

    /// The same under best play.
    pub fn best_return(&self) -> f64 {
        self.best_return
    }

    /// The few hands on which the card loses most, the worst first, and at most one for each line.
    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }

    /// How to read the card: which part to keep when several fit a line, and what its words mean.
    pub fn notes(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.notes.iter().map(move |note| note.get(lang))
    }

    /// Something to ask about hands.
    pub fn reader(&self) -> CardReader<'_> {
        CardReader::new(&self.words, &self.tests)
    }

    /// The same card, where the pays are for a bet of this many coins. Its returns and costs are for each coin.
    ///
    /// # Errors
    /// The bet is not from 1 to [`BET`](limits::BET).
    pub fn for_bet(mut self, coins: u64) -> Result<Self> {
        let bet = checked_bet(coins)?;
        self.slips.iter_mut().for_each(|slip| slip.cost /= bet);
        Ok(Self { expected_return: self.expected_return / bet, best_return: self.best_return / bet, ..self })
    }
}

impl StrategyLine {
    /// The cards to keep, in a player's words.
    pub fn text(&self, lang: Lang) -> &str {
        self.text.get(lang)
    }

    /// A hand that goes by this line, with the cards to keep first. It is empty for a last line that no hand reaches.
    pub fn example(&self) -> &[Card] {
        &self.example
    }

    /// Those cards.
    pub fn keep(&self) -> &[Card] {
        &self.example[..self.kept]
    }

    /// The chance that a deal goes by this line.
    pub fn probability(&self) -> f64 {
        self.probability
    }
}

impl Query {
    /// The best card that can be found with at most so many lines, the last one included. Without a number, it has as many as
    /// are worth learning, up to 60. The last few cards are remembered, so asking again costs nothing.
    ///
    /// # Errors
    /// The lines are not from 1 to [`CARD_LINES`](limits::CARD_LINES), or [`payback`](Self::payback) has no exact answer.
    pub fn strategy(&self, lines: Option<usize>) -> Result<StrategyCard> {
        let limit = limits::CARD_LINES;
        if let Some(lines) = lines.filter(|lines| !(1..=limit).contains(lines)) {
            return Err(Error::bad_value(say!(
                "a strategy card has 1 to {limit} lines, not {lines}",
                "戦略表の行数（lines）は 1 から {limit} までです（指定は {lines}）"
            )));
        }
        self.check_pays()?;
        if self.rules.draws() == 0 { self.check_draw_game("strategy") } else { self.check_whole_game("strategy") }?;
        let card = CARDS.get_or_find((self.rules.clone(), self.bias.clone(), lines), |_| self.find_card(lines))?;
        Ok(StrategyCard::clone(&card))
    }

    fn find_card(&self, length: Option<usize>) -> Result<StrategyCard> {
        let (words, mut tests) = (Vocabulary::new(&self.rules), vec![Line::of(Family::Nothing)]);
        let part = |done: f64, share: f64| self.clone().control(self.control.part(done, share));
        let has_draw = words.fewest_kept < self.rules.deal();
        if has_draw {
            let choices = Choices::new(&part(0.0, 0.4), &words)?;
            tests = best_lines(&choices, length, &self.control)?;
            spell_out(&mut tests, &words, &choices.sights);
        }
        let worded =
            |place: usize| StrategyLine { text: words.text(&tests[place], &tests[..place]), ..Default::default() };
        let lines = (0..tests.len()).map(worded).collect();
        let notes = if has_draw { notes(&words, &tests) } else { Vec::new() };
        let (words, slips) = (Arc::new(words), Vec::new());
        let mut card = StrategyCard { words, tests, lines, slips, notes, expected_return: 0.0, best_return: 0.0 };
        if has_draw {
            card.measure(&part(0.6, 0.4))?;
        } else {
            let (paid, line) = (self.payback()?.expected_return(), &mut card.lines[0]);
            (line.example, line.kept, line.probability) = (Dealer::new(&self.rules, 1).deal()?, self.rules.deal(), 1.0);
            (card.expected_return, card.best_return) = (paid, paid);
        }
        Ok(card)
    }
}

impl StrategyCard {
    /// Plays every deal by the card.
    fn measure(&mut self, query: &Query) -> Result<()> {
        let (words, lines) = (&*self.words, &mut self.lines);
        let (mut reader, mut random) = (CardReader::new(words, &self.tests), Random::new(0, 0));
        let (mut aptness, mut slips) = (vec![f64::MIN; lines.len()], vec![None::<Slip>; lines.len()]);
        let (mut lost, mut best_return) = (0.0, 0.0);
        let listed = |deal: &Valued, keep: usize| {
            let mut cards: Vec<Card> = select(&deal.cards, keep as u32).collect();
            let choosers = words.choosers(&cards).count_ones() as usize;
            cards[choosers..].reverse();
            cards
        };
        for_each_value(query, words, &mut |deal| {
            let ((line, part, keep), best) = (reader.read(&deal.cards), deal.best());
            let (cost, twins) = (best - deal.values[keep], twins(words, deal));
            let is_split = twins.iter().any(|twins| [part, keep].iter().any(|kept| (kept & twins).count_ones() == 1));
            let value = if is_split { mean_over_suits(words, deal, &twins, &mut reader) } else { deal.values[keep] };
            lines[line].probability += deal.chance;
            (lost, best_return) = (lost + deal.chance * (best - value), best_return + deal.chance * best);

            // An example is a common hand that the line plays well.
            let is_best = cost <= 1e3 * ROUNDING * best.abs();
            let apt = f64::from(is_best) + deal.chance * (1.0 + random.fraction()) - 0.5 * f64::from(is_split);
            if apt > aptness[line] {
                let (example, kept) = ([listed(deal, keep), listed(deal, !keep)].concat(), keep.count_ones() as usize);
                (aptness[line], lines[line].example, lines[line].kept) = (apt, example, kept);
            }
            if !is_best && slips[line].as_ref().is_none_or(|slip| cost > slip.cost * (1.0 + 1e-9)) {
                let bests = (0..deal.values.len()).filter(|&keep| deal.values[keep] == best);
                let best_keep =
                    listed(deal, bests.min_by_key(|&keep| precedence(&deal.cards, keep as u32)).unwrap_or(0));
                slips[line] =
                    Some(Slip { cards: listed(deal, usize::MAX), line, keep: listed(deal, keep), best_keep, cost });
            }
        })?;
        for slip in slips.into_iter().flatten() {
            self.slips.insert(self.slips.partition_point(|worse| worse.cost >= slip.cost), slip);
        }
        self.slips.truncate(SLIPS);
        (self.expected_return, self.best_return) = (best_return - lost, best_return);
        Ok(())
    }
}

/// As keeps: each two of a deal's natural cards that have one rank and different suits.
fn twins(words: &Vocabulary, deal: &Valued) -> smallvec::SmallVec<[usize; 16]> {
    let (cards, mut twins) = (&deal.cards, smallvec::SmallVec::new());
    for (place, card) in
        cards.iter().enumerate().filter(|&(_, &card)| card.is_on_grid() && !words.rules.deck().is_wild(card))
    {
        let later =
            (place + 1..cards.len()).filter(|&other| cards[other].rank() == card.rank() && cards[other] != *card);
        twins.extend(later.map(|other| 1 << place | 1 << other));
    }
    twins
}

/// Where the order of suits settles which of two cards is kept, the deals that only swap suits are played differently. This is
/// the mean value of the card's hold over them all.
fn mean_over_suits(words: &Vocabulary, deal: &Valued, twins: &[usize], reader: &mut CardReader<'_>) -> f64 {
    let classes = &words.symmetry.classes;
    let has_suit = |suit: &usize| {
        twins.iter().any(|&twins| select(&deal.cards, twins as u32).any(|card| card.suit_index() == *suit))
    };
    let suits: Vec<usize> = (0..limits::SUITS).filter(has_suit).collect();
    // Each way lists the suits that those become. Among suits that are all alike, only their order matters.
    let mut ways = vec![Vec::new()];
    for suit in &suits {
        let alike = classes.iter().find(|class| classes.len() > 1 && class.contains(suit)).unwrap_or(&suits);
        let longer = |way: &Vec<usize>| {
            alike.iter().filter(|to| !way.contains(to)).map(|&to| [&way[..], &[to]].concat()).collect::<Vec<_>>()
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    let value = |way: &Vec<usize>| {
        let swapped = |card: Card| {
            suits
                .iter()
                .position(|&suit| card.suit() == Some(suit))
                .map(|place| Card::of(card.rank_index(), way[place]))
        };
        let deal = deal.sorted_by(&|card| words.place(swapped(card).unwrap_or(card)));
        deal.values[reader.read(&deal.cards).2]
    };
    ways.iter().map(value).sum::<f64>() / ways.len() as f64
}
