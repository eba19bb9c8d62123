use crate::model::{MarkedCard, SampledPlay};

/// What a player does at a turn of a round of plays. The hand is then refilled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Scores some cards.
    Play(Vec<MarkedCard>),
    /// Throws some cards away.
    Discard(Vec<MarkedCard>),
}

impl Move {
    /// The cards that leave the hand.
    pub fn cards(&self) -> &[MarkedCard] {
        let (Self::Play(cards) | Self::Discard(cards)) = self;
        cards
    }
}

/// What the rest of a round is worth, and how to begin it.
///
/// ```
/// use soroi::{Move, Setup};
///
/// let rules = Setup::preset("balatro")?.plays(1).draws(1).max_discards(2).build()?;
/// let hand = rules.deck().parse_marked("As Ks 7s 4s 9h 9d 3c 2d")?;
/// let plan = rules.query().held_marked(&hand).plan(Some(260.0))?;
///
/// assert!(plan.is_exact() && (plan.value() - 0.396).abs() < 1e-3);
/// assert!(matches!(plan.moves()[0].action(), Move::Discard(cards) if cards.len() == 2));
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub(super) value: f64,
    pub(super) estimate: Option<SampledPlay>,
    pub(super) moves: Vec<PlannedMove>,
    pub(super) spread: Vec<f64>,
}

/// A move of a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedMove {
    pub(super) action: Move,
    pub(super) held: Vec<MarkedCard>,
    pub(super) value: f64,
    pub(super) estimate: Option<SampledPlay>,
}

impl Plan {
    /// The chance of reaching the target or, without one, the mean points.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// Whether every value is exactly that of best play.
    pub fn is_exact(&self) -> bool {
        self.estimate.is_none()
    }

    /// How the value was sampled, unless it is exact.
    pub fn estimate(&self) -> Option<&SampledPlay> {
        self.estimate.as_ref()
    }

    /// For a hand that is known, its moves, best first. Of equal ones, a play comes before a discard.
    ///
    /// A sample has only the few that were best in a first trial. Where some plays reach the target at once, it may have
    /// only those.
    pub fn moves(&self) -> &[PlannedMove] {
        &self.moves
    }

    /// With neither a hand nor a target: the points of some thousands of rounds from the query's seed, from the least.
    pub fn spread(&self) -> &[f64] {
        &self.spread
    }
}

impl PlannedMove {
    /// The move.
    pub fn action(&self) -> &Move {
        &self.action
    }

    /// The cards that stay in the hand.
    pub fn held(&self) -> &[MarkedCard] {
        &self.held
    }

    /// What the round is worth after it, its own points included.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// How the value was sampled, unless it is exact.
    pub fn estimate(&self) -> Option<&SampledPlay> {
        self.estimate.as_ref()
    }
}
