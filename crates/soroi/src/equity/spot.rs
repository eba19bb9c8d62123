//! An equity question, checked and laid out.

use super::bad_beat::BadBeat;
use super::deals::Deals;
use super::range::{Combo, HandClass, Hands, Hole, MOST_LISTED, Range, every_hand};
use crate::base::{Arrange, Error, Result, counted, limits, quote, say, ways};
use crate::draw::PotJudge;
use crate::enumerate::Symmetry;
use crate::model::{Against, Card, Pile, Query, Rules};

/// With more players than this, `random` is listed only where it has few hands.
const FEW_PLAYERS: usize = 9;
const MOST_LISTED_AMONG_MANY: f64 = 30_000.0;

pub(crate) struct Spot<'a> {
    pub rules: &'a Rules,
    pub board: &'a [Card],
    /// The deck without the board, the dead cards and the named hands.
    pub stock: Pile,
    pub players: Vec<Player<'a>>,
    /// The board cards still to come.
    pub draws: usize,
    /// Whether each class of hand gets its own sums.
    pub is_studied: bool,
    /// The limit on discards at each draw that is played out, once every hand is filled.
    pub exchanges: Vec<usize>,
    /// Whether it is a whole table, and any bad beat that is asked of that.
    pub is_table: bool,
    pub bad_beat: Option<&'a BadBeat>,
}

pub(crate) struct Player<'a> {
    pub range: &'a Range,
    /// The cards that the player is known to hold.
    pub known: &'a [Card],
    /// What the stock can deal besides them, sorted. Empty where that is any cards, and they are too many to list.
    pub combos: Vec<Combo>,
    /// The ways to deal those.
    pub live: f64,
    /// The classes of those hands, if they are studied.
    pub classes: Vec<HandClass>,
}

impl Player<'_> {
    pub fn is_named(&self) -> bool {
        matches!(self.range.hands, Hands::Named(_))
    }

    /// Whether any cards of the stock may fill the hand.
    pub fn is_random(&self) -> bool {
        self.range.is_open()
    }

    /// Whether the player draws, under rules that have draws. A whole hand stands pat.
    pub fn draws(&self) -> bool {
        self.is_random()
    }

    /// How many cards the hand takes from the stock.
    pub fn lacking(&self) -> usize {
        self.range.rules.hole() - self.known.len()
    }

    pub fn hand(&self, combo: &Combo) -> Hole {
        self.known.iter().chain(&combo.cards).copied().collect()
    }

    pub fn combo(&self, cards: &[Card]) -> Option<&Combo> {
        self.combos.binary_search_by(|combo| combo.cards.as_slice().cmp(cards)).ok().map(|place| &self.combos[place])
    }

    /// The class of some cards that were dealt to the player, if classes are studied.
    pub fn class_of(&self, cards: &[Card]) -> usize {
        if self.classes.is_empty() {
            return 0;
        }
        let mut sorted = Hole::from_slice(cards);
        sorted.sort_unstable();
        self.combo(&sorted).map_or(0, |combo| combo.class)
    }

    pub fn weight_of(&self, cards: &[Card]) -> Option<f64> {
        self.combo(cards).map(|combo| combo.weight)
    }

    fn classify(&mut self) -> Result<()> {
        if self.combos.is_empty() {
            let range = quote(self.range.text());
            return Err(Error::over_budget(say!(
                "{range} has too many different hands to list them one by one; name a narrower range",
                "{range} は手札の種類が多すぎて、1つずつは示せません。レンジを絞ってください"
            )));
        }
        let classes: Vec<HandClass> = self.combos.iter().map(|combo| HandClass::of(&combo.cards)).collect();
        self.classes = classes.clone();
        self.classes.arrange();
        self.classes.dedup();
        for (combo, class) in self.combos.iter_mut().zip(&classes) {
            combo.class = self.classes.partition_point(|other| other < class);
        }
        Ok(())
    }

    /// Whether the player's hands stay the same when two suits are swapped.
    fn mirrors(&self, one: usize, other: usize) -> bool {
        let swap = |&card: &Card| match card.suit() {
            Some(suit) if suit == one || suit == other => Card::of(card.rank_index(), one + other - suit),
            _ => card,
        };
        let has_mirror = |combo: &Combo| {
            let mut mirror: Hole = combo.cards.iter().map(swap).collect();
            mirror.sort_unstable();
            self.weight_of(&mirror) == Some(combo.weight)
        };
        self.is_random() || self.combos.iter().all(has_mirror)
    }
}

impl<'a> Spot<'a> {
    pub fn new(query: &'a Query, ranges: &'a [Range]) -> Result<Self> {
        let rules = &query.rules;
        query.refuse_pity("equity")?;
        if !(2..=limits::PLAYERS).contains(&ranges.len()) {
            let (limit, given) = (limits::PLAYERS, ranges.len());
            return Err(Error::player_count(say!(
                "equity takes 2 to {limit} hands or ranges, not {given}",
                "エクイティには手札かレンジが2個から{limit}個必要です（指定は{given}個）"
            )));
        } else if !query.bias.is_fair() && query.bias == *rules.bias() {
            return Err(Error::unsupported(say!(
                "equity is for a fair deal, and these rules have a `[dealer]` that is not; ask for a `fair` one",
                "エクイティは補正のない配り方の値ですが、このルールの `[dealer]` には補正があります。`fair` を指定してください"
            )));
        } else if !query.held.is_empty() || !query.bias.is_fair() {
            return Err(Error::conflict(say!(
                "equity takes a board and dead cards, but neither held cards nor luck nor rates",
                "エクイティに指定できるのはボードと除外するカードで、手札、運、出現率は指定できません"
            )));
        } else if let Some(range) = ranges.iter().find(|range| range.rules != *rules) {
            let range = quote(range.text());
            return Err(Error::conflict(say!(
                "the range {range} was read under other rules",
                "レンジ {range} は別のルールのものです"
            )));
        }
        let most_listed = if ranges.len() <= FEW_PLAYERS { MOST_LISTED } else { MOST_LISTED_AMONG_MANY };
        let spot = Self::laid_out(query, ranges, most_listed)?;
        // The first draw is the one that fills a short hand.
        let exchanges = if spot.players.iter().any(Player::draws) { query.later_draws() } else { Vec::new() };
        Ok(Self { exchanges, ..spot })
    }

    /// A table of random hands, which make all the draws.
    pub fn of_table(query: &'a Query, ranges: &'a [Range], bad_beat: Option<&'a BadBeat>) -> Result<Self> {
        query.position()?;
        if !query.held.is_empty() || query.against != Against::Good || query.draws_made > 0 {
            return Err(Error::conflict(say!(
                "a table is dealt afresh and played well, so it takes no held cards, other rivals or draws made",
                "テーブルは最初から配って全員がうまく打つため、手札、相手の種類、交換済みの回数は指定できません"
            )));
        }
        Ok(Self { exchanges: query.rivals_draws(), is_table: true, bad_beat, ..Self::laid_out(query, ranges, 0.0)? })
    }

    fn laid_out(query: &'a Query, ranges: &'a [Range], most_listed: f64) -> Result<Self> {
        let (rules, board) = (&query.rules, query.board.as_slice());
        let Some(draws) = rules.board().checked_sub(board.len()) else {
            let (most, given) = (counted(rules.board(), "board card"), board.len());
            return Err(Error::card_count(say!(
                "these rules have {most}, not {given}",
                "このルールのボードは{most}枚です（指定は{given}枚）",
                most
            )));
        };
        let out: Vec<&[Card]> = [board, &query.dead].into_iter().chain(ranges.iter().map(Range::known)).collect();
        let stock = rules.deck().less(&out)?;
        let needed = draws + ranges.iter().map(|range| rules.hole() - range.known().len()).sum::<usize>();
        if needed > stock.len() {
            let (needed, left) = (counted(needed, "more card"), stock.len());
            return Err(Error::card_count(say!(
                "the deal needs {needed}, but only {left} are left",
                "あと{needed}枚配りますが、{left}枚しか残っていません",
                needed
            )));
        }
        let players = ranges.iter().map(|range| player(range, &stock, most_listed)).collect::<Result<_>>()?;
        Ok(Self {
            rules,
            board,
            stock,
            players,
            draws,
            is_studied: false,
            exchanges: Vec::new(),
            is_table: false,
            bad_beat: None,
        })
    }

    /// The same spot, with sums for each class of hand of the players whose cards are all unknown.
    pub fn studied(mut self) -> Result<Self> {
        self.players.iter_mut().filter(|player| player.known.is_empty()).try_for_each(Player::classify)?;
        Ok(Self { is_studied: true, ..self })
    }

    /// The rules of each half of the pot.
    pub fn halves(&self) -> impl Iterator<Item = &'a Rules> + use<'a> {
        [self.rules].into_iter().chain(self.rules.low_half())
    }

    /// The steps that judging each of so many hands for every half would take.
    pub fn judging_cost(&self, hands: f64) -> f64 {
        PotJudge::cost(self.rules, hands)
    }

    /// The suits that nothing in the question tells apart.
    pub fn symmetry(&self) -> Symmetry {
        self.keeping(&Symmetry::of_strengths(self.rules))
    }

    /// What the cards and the ranges of the question leave of a symmetry of its rules.
    pub fn keeping(&self, symmetry: &Symmetry) -> Symmetry {
        let symmetry = symmetry.fixing_pile(&self.stock).fixing(self.board);
        let symmetry = self.players.iter().fold(symmetry, |symmetry, player| symmetry.fixing(player.known));
        let low_kinds = self.rules.low_half().map_or(&[][..], Rules::kinds);
        symmetry.refined(|one, other| {
            low_kinds.iter().all(|kind| kind.pattern().treats_alike(one, other))
                && self.players.iter().all(|player| player.mirrors(one, other))
        })
    }

    /// The players whose cards are not known.
    pub fn unknown(&self) -> impl Iterator<Item = &Player<'a>> {
        self.players.iter().filter(|player| !player.is_named())
    }

    /// The ways to fill the last hand once the others and the board are dealt.
    pub fn hands_for_last_seat(&self) -> f64 {
        let lacking = self.players.last().map_or(0, Player::lacking);
        ways(self.stock.len() - self.draws - self.players.iter().map(Player::lacking).sum::<usize>() + lacking, lacking)
    }

    /// The ways to finish the board once every player has cards.
    pub fn boards(&self) -> f64 {
        ways(self.stock.len() - self.players.iter().map(Player::lacking).sum::<usize>(), self.draws)
    }

    /// Calls `visit` with each way to give every player one of their `choices` of hand, until it fails.
    pub fn for_each_matchup<E>(
        &self,
        choices: &[&[usize]],
        visit: &mut impl FnMut(&Matchup) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut matchup = Matchup { places: Vec::new(), stock: self.stock.clone(), ways: 1, weight: 1.0 };
        self.seat_the_rest(choices, &mut matchup, visit)
    }

    fn seat_the_rest<E>(
        &self,
        choices: &[&[usize]],
        matchup: &mut Matchup,
        visit: &mut impl FnMut(&Matchup) -> Result<(), E>,
    ) -> Result<(), E> {
        let (seat, ways, weight) = (matchup.places.len(), matchup.ways, matchup.weight);
        let Some(player) = self.players.get(seat) else { return visit(matchup) };
        for &place in choices[seat] {
            let combo = &player.combos[place];
            let more = matchup.stock.ways(&combo.cards);
            if more > 0 {
                matchup.stock.remove(&combo.cards);
                matchup.places.push(place);
                (matchup.ways, matchup.weight) = (ways * more, weight * combo.weight);
                self.seat_the_rest(choices, matchup, visit)?;
                matchup.places.pop();
                matchup.stock.add(&combo.cards);
            }
        }
        Ok(())
    }
}

/// A hand for each player.
pub(crate) struct Matchup {
    /// Among each player's hands.
    pub places: Vec<usize>,
    /// What they leave.
    pub stock: Pile,
    ways: u64,
    weight: f64,
}

impl Matchup {
    #[inline]
    pub fn deals(&self) -> Deals {
        Deals::of(self.ways as i64, self.weight).wide()
    }
}

fn player<'a>(range: &'a Range, stock: &Pile, most_listed: f64) -> Result<Player<'a>> {
    let hole = range.rules.hole();
    let (combos, live) = match &range.hands {
        Hands::Named(_) => (vec![Combo::new(Hole::new(), 1.0)], 1.0),
        Hands::Weighted(hands) => {
            let live = hands.iter().filter(|(cards, _)| stock.ways(cards) > 0);
            let combos: Vec<Combo> = live.map(|(cards, &weight)| Combo::new(cards.clone(), weight)).collect();
            let live = combos.iter().map(|combo| stock.ways(&combo.cards) as f64).sum();
            (combos, live)
        }
        Hands::Any { known } => {
            (every_hand(stock, hole - known.len(), most_listed), ways(stock.len(), hole - known.len()))
        }
    };
    if live == 0.0 {
        let range = quote(range.text());
        return Err(Error::impossible(say!(
            "no hand of {range} is left once the known cards are out of the deck",
            "見えているカードを除くと、{range} に当てはまる手札は残りません"
        )));
    }
    Ok(Player { range, known: range.known(), combos, live, classes: Vec::new() })
}
