use super::plan::Counter;
use crate::base::{Count, Result};
use crate::model::{Kind, Order, Query};

/// How often each kind comes, exactly.
///
/// ```
/// let odds = soroi::Rules::preset("five-suit")?.query().odds()?;
/// assert_eq!(odds.total(), 8_259_888.into());
/// assert_eq!(odds.rows()[0].kind().id(), "five-of-a-kind");
/// assert_eq!(odds.rows()[0].count(), 13.into());
/// assert!(odds.is_consistent());
/// # Ok::<(), soroi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    total: Count,
    rows: Vec<OddsRow>,
    /// How these very deals ranked the ladder.
    order: Order,
}

/// One kind's line in the [`Odds`].
#[derive(Clone, Debug, PartialEq)]
pub struct OddsRow {
    kind: Kind,
    count: Count,
    contained: Count,
    or_better: Count,
    probability: f64,
    fair_probability: f64,
}

impl Odds {
    /// The number of deals.
    pub fn total(&self) -> Count {
        self.total
    }

    /// A row for each kind that some deal contains, strongest first. The last is `high-card`.
    pub fn rows(&self) -> &[OddsRow] {
        &self.rows
    }

    /// The row of the kind with this id, if some deal contains it.
    pub fn row(&self, id: &str) -> Option<&OddsRow> {
        self.rows.iter().find(|row| row.kind.id() == id)
    }

    /// The neighbours, above `high-card`, of which the upper is scored more often than the lower. Under
    /// [`Order::Contains`] it is how often they are contained that is compared.
    pub fn out_of_order(&self) -> impl Iterator<Item = (&OddsRow, &OddsRow)> {
        let neighbours = self.rows[..self.rows.len() - 1].windows(2);
        let often = |row: &OddsRow| if self.order == Order::Contains { row.contained } else { row.count };
        neighbours.map(|pair| (&pair[0], &pair[1])).filter(move |(upper, lower)| often(upper) > often(lower))
    }

    /// Whether no neighbours are [`out_of_order`](Self::out_of_order).
    pub fn is_consistent(&self) -> bool {
        self.out_of_order().next().is_none()
    }

    /// Whether the ladder was ranked by the rarity of these very deals and is still not consistent.
    ///
    /// The neighbours are then out of order either way round, because the higher kind takes the deals that
    /// contain both. One joker does this to three of a kind and two pair.
    pub fn has_paradox(&self) -> bool {
        self.order == Order::Rarity && !self.is_consistent()
    }
}

impl OddsRow {
    /// The kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The fair deals that score as this kind.
    pub fn count(&self) -> Count {
        self.count
    }

    /// The fair deals that contain this kind, whatever they score as.
    pub fn contained(&self) -> Count {
        self.contained
    }

    /// The fair deals that score as this kind or a better one.
    pub fn or_better(&self) -> Count {
        self.or_better
    }

    /// The chance of scoring as this kind, under the luck, the rates or the pity asked for.
    pub fn probability(&self) -> f64 {
        self.probability
    }

    /// The chance of scoring as this kind in a fair deal.
    pub fn fair_probability(&self) -> f64 {
        self.fair_probability
    }
}

impl Query {
    /// Counts every way to finish the deal. Cards held are part of it, and the rest are drawn.
    ///
    /// # Errors
    /// The cards do not fit the deck or the deal, or the count is over budget.
    pub fn odds(&self) -> Result<Odds> {
        let position = self.position()?;
        let counter = Counter::new(&self.rules, &position, &self.control);
        let counts = counter.ladder()?;
        let total = Count::total(counts.iter().copied());
        let fair = Count::shares(&counts);
        let adjusted = match self.pity_at(&position) {
            Some(pity) => pity.adjust(&counts, &pity.aim().count(&self.rules, &counter)?.1)?,
            None => self.bias_at(&position, &counts)?.adjust(&fair),
        };

        let mut rows = Vec::new();
        let mut better = Count::ZERO;
        for (index, kind) in self.rules.kinds().iter().enumerate() {
            let count = counts[index];
            let contained = match index {
                _ if index + 1 == counts.len() => total,
                _ if better == Count::ZERO => count,
                _ => counter.contained(index)?,
            };
            better = better.plus(count);
            if contained != Count::ZERO {
                let (probability, fair_probability) = (adjusted[index], fair[index]);
                rows.push(OddsRow {
                    kind: kind.clone(),
                    count,
                    contained,
                    or_better: better,
                    probability,
                    fair_probability,
                });
            }
        }
        let is_fresh_deal = position.draws == self.rules.deal() && self.dead.is_empty();
        Ok(Odds { total, rows, order: if is_fresh_deal { self.rules.order() } else { Order::Listed } })
    }
}
