use super::objective::Goal;
use super::several::thrown;
use crate::base::Count;
use crate::deal::Simulation;
use crate::model::{Card, Kind, MarkedCard, SampledPlay};

/// Every way to hold a hand, best first.
///
/// ```
/// let rules = soroi::Rules::preset("jacks-or-better")?;
/// let holds = rules.query().held(&rules.deck().parse("Ah Kh Qh Jh 9h")?).holds(None)?;
///
/// // Breaking the flush to draw at a royal is worth three times as much.
/// assert_eq!(rules.deck().names(holds.best().discard()), ["9h"]);
/// assert!(holds.best().value() > 3.0 * holds.all()[1].value());
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Holds {
    pub(crate) goal: Goal,
    pub(crate) all: Vec<Hold>,
}

/// One choice of cards to keep, and all that can come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Hold {
    pub(crate) keep: Vec<Card>,
    pub(crate) discard: Vec<Card>,
    pub(crate) value: f64,
    pub(crate) fair_value: f64,
    pub(crate) total: Count,
    pub(crate) rows: Vec<HoldRow>,
    pub(crate) estimate: Option<SampledPlay>,
    pub(crate) fair_estimate: Option<SampledPlay>,
    pub(crate) endings: Option<Simulation>,
    /// Those of the cards kept and of those thrown away, where they bear on it.
    pub(crate) marks: [Vec<u32>; 2],
}

/// How often a [`Hold`] ends as one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct HoldRow {
    pub(crate) kind: Kind,
    pub(crate) count: Count,
    pub(crate) probability: f64,
    pub(crate) fair_probability: f64,
}

impl Holds {
    /// What the holds are ranked by.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The holds, best first. Of equal ones, the one that keeps more cards comes first, and then the one
    /// that keeps higher cards.
    pub fn all(&self) -> &[Hold] {
        &self.all
    }

    /// Whether every value is exactly that of best play. If not, each hold has an [`estimate`](Hold::estimate).
    pub fn is_exact(&self) -> bool {
        self.best().estimate.is_none()
    }

    /// The first of [`all`](Self::all).
    pub fn best(&self) -> &Hold {
        &self.all[0]
    }

    /// The hold that keeps just these cards, in any order, if the hand and the rules allow it.
    pub fn keeping(&self, cards: &[Card]) -> Option<&Hold> {
        self.all.iter().find(|hold| hold.keep.len() == cards.len() && thrown(&hold.keep, cards).is_empty())
    }
}

impl Hold {
    /// The cards kept, in the order they were given.
    pub fn keep(&self) -> &[Card] {
        &self.keep
    }

    /// The cards thrown away. They are not drawn again.
    pub fn discard(&self) -> &[Card] {
        &self.discard
    }

    /// The cards kept and those thrown away, with their marks where the goal is points.
    pub fn marked(&self) -> [Vec<MarkedCard>; 2] {
        [(&self.keep, &self.marks[0]), (&self.discard, &self.marks[1])]
            .map(|(cards, marks)| MarkedCard::zipped(cards, marks))
    }

    /// What the hold is worth by the [`Goal`], under the luck asked for.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// What the hold is worth in a fair draw.
    pub fn fair_value(&self) -> f64 {
        self.fair_value
    }

    /// How the value was sampled, unless it is exact. The best holds get the most games, and the very best has enough to
    /// put a chance within two points.
    pub fn estimate(&self) -> Option<&SampledPlay> {
        self.estimate.as_ref()
    }

    /// The same for the fair value.
    pub fn fair_estimate(&self) -> Option<&SampledPlay> {
        self.fair_estimate.as_ref()
    }

    /// Where there are no [`rows`](Self::rows), the best three holds have a sample of how they end.
    pub fn endings(&self) -> Option<&Simulation> {
        self.endings.as_ref()
    }

    /// The ways that the next draw can fall.
    pub fn total(&self) -> Count {
        self.total
    }

    /// A row for each kind that some draw scores as, strongest first. There are none if more draws follow, or if a hand
    /// of over ten cards has too many holds to count them.
    pub fn rows(&self) -> &[HoldRow] {
        &self.rows
    }
}

impl HoldRow {
    /// The kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The fair draws that score as this kind.
    pub fn count(&self) -> Count {
        self.count
    }

    /// The chance of this kind, under the luck asked for.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The chance of this kind in a fair draw.
    pub fn fair_probability(&self) -> f64 {
        self.fair_probability
    }
}
