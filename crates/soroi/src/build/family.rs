//! Counting a family of decks that differ in a few numbers.

use std::str::FromStr;

use crate::base::{Arrange, Control, Error, ErrorKind, Result, fold, limits, quote, say, suggest};
use crate::count::{Odds, exact_order};
use crate::model::{Kind, Order, Rules, Setup};

/// A number in the rules that a [sweep](Setup::sweep) can vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dial {
    /// How many ranks there are, with the ace on top.
    Ranks,
    /// How many suits.
    Suits,
    /// How many copies of each card.
    Decks,
    /// How many jokers.
    Jokers,
    /// The cards that a player has in the end.
    Deal,
    /// The cards that count.
    Score,
}

impl Dial {
    const ALL: [Self; 6] = [Self::Ranks, Self::Suits, Self::Decks, Self::Jokers, Self::Deal, Self::Score];

    /// The word for it in a request.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ranks => "ranks",
            Self::Suits => "suits",
            Self::Decks => "decks",
            Self::Jokers => "jokers",
            Self::Deal => "deal",
            Self::Score => "score",
        }
    }

    /// Every combination of some dials' values, the first dial changing slowest.
    ///
    /// # Errors
    /// Nothing is varied, a dial is given twice or has no values, or there are more than [`limits::VARIANTS`] combinations.
    pub fn combinations<T: Copy>(dials: &[(Self, Vec<T>)]) -> Result<Vec<Vec<T>>> {
        check_dials(dials)?;
        Ok(dials.iter().fold(vec![Vec::new()], |starts, (_, values)| {
            starts.iter().flat_map(|start| values.iter().map(move |&value| [start, &[value][..]].concat())).collect()
        }))
    }

    fn set(self, setup: Setup, value: usize) -> Setup {
        match self {
            Self::Ranks => setup.ranks(&value.to_string()),
            Self::Suits => setup.suits(value),
            Self::Decks => setup.decks(value),
            Self::Jokers => setup.jokers(value),
            Self::Deal => setup.deal(value),
            Self::Score => setup.score(value),
        }
    }
}

impl FromStr for Dial {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|dial| dial.as_str() == fold(word)).ok_or_else(|| {
            let (advice, word) = (suggest(word, Self::ALL.map(Self::as_str)), quote(word));
            Error::unknown_name(say!(
                "a sweep cannot vary {word}; {advice}",
                "{word} は変えられません。{advice}",
                advice
            ))
        })
    }
}

/// One deck of a [sweep](Setup::sweep).
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    values: Vec<usize>,
    counted: Result<Counted>,
}

#[derive(Clone, Debug, PartialEq)]
struct Counted {
    rules: Rules,
    odds: Odds,
    by_rarity: Vec<Kind>,
}

impl Variant {
    /// The value of each dial, in the order that they were given.
    pub fn values(&self) -> &[usize] {
        &self.values
    }

    /// Its rules and their odds.
    ///
    /// # Errors
    /// These values make unsound rules, or counting them is over budget.
    pub fn odds(&self) -> Result<(&Rules, &Odds)> {
        self.counted.as_ref().map(|counted| (&counted.rules, &counted.odds)).map_err(Error::clone)
    }

    /// The kinds that some deal contains, in the rules' own order if it is counted, and else in [`Order::Rarity`].
    /// Empty if there are no odds.
    pub fn by_rarity(&self) -> &[Kind] {
        self.counted.as_ref().map_or(&[], |counted| &counted.by_rarity)
    }
}

impl Setup {
    /// Counts these rules with every combination of some values. Each is set as the builder of that name sets it.
    ///
    /// ```
    /// use soroi::{Control, Dial, Setup};
    ///
    /// let variants = Setup::new().sweep(&[(Dial::Suits, vec![4, 5])], &Control::new())?;
    /// let place = |variant: usize, id| variants[variant].by_rarity().iter().position(|kind| kind.id() == id);
    /// assert!(place(0, "full-house") < place(0, "flush") && place(1, "flush") < place(1, "full-house"));
    /// # Ok::<(), soroi::Error>(())
    /// ```
    ///
    /// # Errors
    /// The dials have no [combinations](Dial::combinations), or the job is cancelled. A deck that cannot be built or counted keeps its error to itself.
    pub fn sweep(&self, dials: &[(Dial, Vec<usize>)], control: &Control) -> Result<Vec<Variant>> {
        let within_task = control.within_task();
        control.map(&Dial::combinations(dials)?, |values| {
            let setup =
                dials.iter().zip(values).fold(self.clone(), |setup, ((dial, _), &value)| dial.set(setup, value));
            match count(&setup, &within_task) {
                Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
                counted => Ok(Variant { values: values.clone(), counted }),
            }
        })
    }
}

fn check_dials<T>(dials: &[(Dial, Vec<T>)]) -> Result<()> {
    if dials.is_empty() || dials.iter().any(|(_, values)| values.is_empty()) {
        return Err(Error::incomplete(say!(
            "a sweep needs something to vary, and its values, such as suits=3..8",
            "suits=3..8 のように、変える項目とその値を指定してください"
        )));
    }
    for (place, (dial, _)) in dials.iter().enumerate() {
        if dials[..place].iter().any(|(earlier, _)| earlier == dial) {
            let dial = dial.as_str();
            return Err(Error::conflict(say!(
                "`{dial}` is varied twice; list its values together, as in {dial}=3,5..7",
                "`{dial}` が2回指定されています。{dial}=3,5..7 のように値をまとめてください"
            )));
        }
    }
    let (size, limit) = (dials.iter().map(|(_, values)| values.len() as f64).product::<f64>(), limits::VARIANTS);
    if size > limit as f64 {
        return Err(Error::past_limit(say!(
            "a sweep of {size} decks is more than the limit of {limit}",
            "{size}通りのデッキは、上限の{limit}通りを超えています"
        )));
    }
    Ok(())
}

fn count(setup: &Setup, control: &Control) -> Result<Counted> {
    let rules = setup.build_with(control)?;
    let odds = rules.query().control(control.clone()).odds()?;
    let mut by_rarity: Vec<Kind> = odds.rows().iter().map(|row| row.kind().clone()).collect();
    if rules.order() == Order::Listed {
        let order = exact_order(&rules, Order::Rarity, control)?;
        // `high-card` is not in the order, and stays last.
        by_rarity.arrange_by_key(|kind| order.iter().position(|&index| index == kind.index()).unwrap_or(order.len()));
    }
    Ok(Counted { rules, odds, by_rarity })
}
