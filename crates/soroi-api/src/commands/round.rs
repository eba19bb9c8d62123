use serde::{Deserialize, Serialize};
use soroi::{Action, Control, ErrorKind, Lang, Phase, Round, Rules, Seat};

use crate::loose::{Chances, Limits, Promise, Real, Whole, Words};
use crate::rate::{Dealing, PityReport};
use crate::settings::size;
use crate::{ApiError, Command, Digits, HandReport, Result, ShowdownReport, fresh_seed};

/// Replays a round of draw poker from its seed and the actions so far, and shows it as one seat sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RoundRequest {
    /// The same seed gives the same cards. Without one, a seed is picked and reported.
    #[serde(with = "Whole")]
    pub seed: Option<u64>,
    /// How many play; two if absent.
    #[serde(with = "Whole")]
    pub seats: Option<u64>,
    /// The seat that is looking, from 0; the first if absent.
    #[serde(with = "Whole")]
    pub seat: Option<u64>,
    /// The luck of every seat's deal and draw, in place of the rules' `[dealer]`; 0 is fair.
    #[serde(with = "Real")]
    pub luck: Option<f64>,
    /// How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.
    #[serde(with = "Chances")]
    pub rate: Vec<(String, f64)>,
    /// An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the one to the other.
    #[serde(with = "Promise")]
    pub pity: Option<(String, u64)>,
    /// Under pity, seat by seat: how many deals in a row have missed its aim, as the last round's seats had it.
    #[serde(with = "Limits")]
    pub misses: Vec<u64>,
    /// Cards that everyone knows are out of the deck.
    #[serde(with = "Words")]
    pub dead: String,
    /// What has been done so far, in order.
    pub actions: Vec<RoundAction>,
    /// Whether the report lists the actions as they were taken, to be stored. That shows every seat's discards.
    pub record: bool,
}

/// A step of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
#[serde(expecting = r#"an action, such as {"action": "deal"}"#)]
#[non_exhaustive]
pub enum RoundAction {
    /// Deals the board, if the rules have one, and then each seat's hand.
    Deal {},
    /// A seat throws away some cards, or none, and draws as many.
    Exchange {
        /// The seat, from 0.
        seat: usize,
        /// The cards that it throws away.
        #[serde(with = "Words")]
        discard: String,
    },
    /// A seat plays well, from what it can see, or stands pat if that cannot be worked out.
    Computer {
        /// The seat, from 0.
        seat: usize,
    },
    /// A seat plays to beat a rival who never draws. This replays a stored `computer` action from before rivals drew.
    #[serde(rename = "first-computer")]
    FirstComputer {
        /// The seat, from 0.
        seat: usize,
    },
    /// Compares the hands and ends the round.
    Showdown {},
}

/// A round as one seat sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundReport {
    /// The seed that gives this round. Whoever has it can work out every card.
    pub seed: Digits,
    /// What the round is waiting for.
    pub phase: RoundPhase,
    /// The seat that is to exchange, if one is.
    pub turn: Option<usize>,
    /// The most cards that this seat may exchange at each draw that it has yet to make. `hold` takes the list as
    /// `discard_limits`, with its length as `draws`.
    #[serde(default)]
    pub draws_left: Vec<usize>,
    /// How many cards are in the stock.
    pub stock: usize,
    /// The shared cards.
    pub board: Vec<String>,
    /// The cards that this seat knows it cannot draw, as `reach` and `hold` take them.
    pub dead: Vec<String>,
    /// What this seat can see of each seat.
    pub seats: Vec<RoundSeat>,
    /// The result, once the round is over.
    pub showdown: Option<ShowdownReport>,
    /// The dealer's pity, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pity: Option<PityReport>,
    /// With `record`: the actions so far, each computer's as the exchange that it made. They replay in any later release.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Vec<RoundAction>>,
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RoundPhase {
    /// The deal.
    Deal,
    /// The exchange of the seat whose turn it is.
    Exchange,
    /// The showdown.
    Showdown,
    /// Nothing.
    Over,
}

/// One player. Until the showdown, `cards`, `drawn` and `hand` are null to every other seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundSeat {
    /// The player's own cards. A card that was drawn lies where the discard did.
    pub cards: Option<Vec<String>>,
    /// Those of them that came in the last exchange.
    pub drawn: Option<Vec<String>>,
    /// The best hand among them and the board.
    pub hand: Option<HandReport>,
    /// How many cards the player exchanged at their last turn, once they have had one.
    pub exchanged: Option<usize>,
    /// The same for each of their turns so far.
    #[serde(default)]
    pub exchanges: Vec<usize>,
    /// Whether the computer stood pat here because it could not work out the best hold.
    pub unadvised: bool,
    /// Under pity: how many of the player's deals in a row have missed its aim, this one included. It is hidden with the cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub misses: Option<u64>,
}

impl Command for RoundRequest {
    const NAME: &'static str = "round";
    const SHOWS_BOTH_HALVES: bool = true;
    type Report = RoundReport;

    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<RoundReport> {
        let (deck, seed, viewer) = (rules.deck(), self.seed.unwrap_or_else(fresh_seed), self.seat.map_or(0, size));
        let setup = rules.round(seed).seats(self.seats.map_or(2, size));
        let dealing = Dealing::read_with_pity(rules, (&self.rate, self.luck), &self.pity, control)?;
        let setup = match &dealing {
            Dealing { rates: Some(rates), .. } => setup.rates(rates),
            Dealing { pity: Some(pity), .. } => setup.pity(pity),
            Dealing { luck, .. } => setup.luck(*luck),
        };
        let mut round = setup.misses(&self.misses).dead(&deck.parse(&self.dead)?).start()?;
        let mut unadvised = Vec::new();
        for (place, action) in self.actions.iter().enumerate() {
            let seat = take(&mut round, action, control).map_err(|error| error.at(format!("actions[{place}]")))?;
            unadvised.extend(seat);
        }
        let (phase, turn) = match round.phase() {
            Phase::Deal => (RoundPhase::Deal, None),
            Phase::Exchange { seat } => (RoundPhase::Exchange, Some(seat)),
            Phase::Showdown => (RoundPhase::Showdown, None),
            _ => (RoundPhase::Over, None),
        };
        let seen = |(index, seat): (usize, &Seat)| {
            let is_shown = phase == RoundPhase::Over || (index == viewer && phase != RoundPhase::Deal);
            let hand = is_shown.then(|| rules.evaluate_with_board(seat.hand(), round.board())).transpose()?;
            Ok(RoundSeat {
                cards: is_shown.then(|| deck.names(seat.hand())),
                drawn: is_shown.then(|| deck.names(seat.drawn())),
                hand: hand.map(|hand| HandReport::new(rules, &hand, lang)),
                exchanged: seat.exchanges().last().copied(),
                exchanges: seat.exchanges().to_vec(),
                unadvised: unadvised.contains(&index),
                misses: (is_shown && dealing.pity.is_some()).then(|| seat.misses()),
            })
        };
        Ok(RoundReport {
            seed: seed.into(),
            phase,
            turn,
            draws_left: round.draws_left(viewer),
            stock: round.remaining(),
            board: deck.names(round.board()),
            dead: deck.names(&round.dead_to(viewer)?),
            seats: round.seats().iter().enumerate().map(seen).collect::<Result<_, ApiError>>()?,
            pity: dealing.pity_report(lang),
            record: self.record.then(|| round.actions().iter().map(|action| recorded(action, rules)).collect()),
            showdown: round.showdown().map(|showdown| ShowdownReport::new(rules, showdown, lang)),
        })
    }
}

fn recorded(action: &Action, rules: &Rules) -> RoundAction {
    match action {
        Action::Deal => RoundAction::Deal {},
        Action::Exchange { seat, discard } => {
            RoundAction::Exchange { seat: *seat, discard: rules.deck().names(discard).join(" ") }
        }
        _ => RoundAction::Showdown {},
    }
}

/// Takes an action, and gives the seat if it was a computer's that had no advice to follow.
fn take(round: &mut Round, action: &RoundAction, control: &Control) -> Result<Option<usize>> {
    let (action, unadvised) = match *action {
        RoundAction::Deal {} => (Action::Deal, None),
        RoundAction::Showdown {} => (Action::Showdown, None),
        RoundAction::Exchange { seat, ref discard } => {
            (Action::Exchange { seat, discard: round.rules().deck().parse(discard)? }, None)
        }
        RoundAction::Computer { seat } | RoundAction::FirstComputer { seat } => {
            let is_first = matches!(action, RoundAction::FirstComputer { .. });
            let stand_pat = Action::Exchange { seat, discard: Vec::new() };
            round.check(&stand_pat)?;
            match if is_first { round.first_computer_action(control) } else { round.best_action(control) } {
                Ok(best) => (best, None),
                Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error.into()),
                Err(_) => (stand_pat, Some(seat)),
            }
        }
    };
    round.apply(action)?;
    Ok(unadvised)
}
