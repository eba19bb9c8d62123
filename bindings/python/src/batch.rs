//! Reading and judging an array of hands.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use soroi::message::say;
use soroi::{Card, Control, Deck, ErrorCode, FastJudge, Grade, Rules, Strength};
use soroi_api::{ApiError, Result};

/// The most cards that may count if a strength is to fit 64 bits.
pub const SCORED_IN_64_BITS: usize = 8;
/// Few enough hands that memory brings the next ones, and takes the last verdicts, while these are judged.
const CHUNK: usize = 256;
const CHUNKS_TO_A_POLL: usize = 16;
/// Hands to a task, which repay a thread even at the fast judge's pace.
const TASK: usize = 1 << 17;

/// Where each hand's kind and strength go. `high` is empty if the strengths fit `low`.
pub struct Verdicts<'a> {
    pub kinds: &'a mut [u8],
    pub low: &'a mut [u64],
    pub high: &'a mut [u64],
}

/// A type of number that an array of cards may hold.
pub trait Code: Copy + Sync + Into<i64> + TryInto<u16> {
    /// The same codes in two bytes each. One that does not fit becomes a code that no card has.
    fn narrowed<'a>(codes: &'a [Self], room: &'a mut Vec<u16>) -> &'a [u16] {
        room.clear();
        room.extend(codes.iter().map(|&code| code.try_into().unwrap_or(u16::MAX)));
        room
    }
}

impl Code for i64 {}

impl Code for u16 {
    fn narrowed<'a>(codes: &'a [Self], _: &'a mut Vec<u16>) -> &'a [u16] {
        codes
    }
}

pub fn card(code: impl Code) -> Result<Card> {
    let card = code.try_into().ok().and_then(Card::from_code);
    card.ok_or_else(|| no_card(code.into()))
}

fn no_card(code: i64) -> ApiError {
    let cause = say!("{code} is not the code of a card", "{code} はカードのコードではありません");
    soroi::Error::new(ErrorCode::UnknownCard, cause).into()
}

/// The codes of hands of equal length, one after another.
pub fn encode(deck: &Deck, hands: &[String]) -> Result<Vec<u16>> {
    let (mut codes, mut cards, mut first_length) = (Vec::new(), Vec::new(), None);
    for (row, hand) in hands.iter().enumerate() {
        cards.clear();
        let read = deck.parse_into(hand, &mut cards).and_then(|()| {
            let (length, first) = (cards.len(), *first_length.get_or_insert(cards.len()));
            if length == first {
                return Ok(());
            }
            let cause = say!(
                "the hands of a batch are of one length, but this has {length} cards and the first has {first}",
                "手札の枚数をそろえてください（この行は{length}枚、最初の行は{first}枚です）"
            );
            Err(soroi::Error::new(ErrorCode::CardCount, cause))
        });
        read.map_err(|error| ApiError::from(error).at(format!("row {row}")))?;
        codes.extend(cards.iter().map(|card| card.code()));
    }
    Ok(codes)
}

/// Judges hands of equal length that lie one after another in `codes`. A large batch is shared among the cores.
pub fn judge<T: Code>(
    rules: &Rules,
    fast: Option<&FastJudge>,
    codes: &[T],
    Verdicts { kinds, low, high }: Verdicts<'_>,
    control: &Control,
) -> Result<()> {
    let (width, mut highs) = (codes.len().checked_div(kinds.len()).unwrap_or(1).max(1), high.chunks_mut(TASK));
    let verdicts = kinds.chunks_mut(TASK).zip(low.chunks_mut(TASK));
    let verdicts =
        verdicts.map(|(kinds, low)| Mutex::new(Verdicts { kinds, low, high: highs.next().unwrap_or_default() }));
    let tasks: Vec<_> = codes.chunks(TASK * width).zip(verdicts).enumerate().collect();
    let first_failed = AtomicUsize::new(usize::MAX);
    let outcomes = control.map(&tasks, |(task, (codes, verdicts))| {
        if first_failed.load(Ordering::Relaxed) < *task {
            return Ok(Ok(()));
        }
        let verdicts = &mut verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        let mut room = Vec::new();
        for (chunk, codes) in codes.chunks(CHUNK * width).enumerate() {
            if chunk.is_multiple_of(CHUNKS_TO_A_POLL) {
                control.poll()?;
            }
            if let Err((row, error)) = judge_chunk((rules, fast), (codes, width), chunk * CHUNK, &mut room, verdicts) {
                first_failed.fetch_min(*task, Ordering::Relaxed);
                return Ok(Err(error.at(format!("row {}", task * TASK + row))));
            }
        }
        Ok(Ok(()))
    })?;
    outcomes.into_iter().collect()
}

/// Records the verdicts from row `first` on, or gives the row that is refused.
fn judge_chunk<T: Code>(
    (rules, fast): (&Rules, Option<&FastJudge>),
    (codes, width): (&[T], usize),
    first: usize,
    room: &mut Vec<u16>,
    verdicts: &mut Verdicts<'_>,
) -> std::result::Result<(), (usize, ApiError)> {
    let grades = &mut [Grade::default(); CHUNK][..codes.len() / width];
    if let Some(fast) = fast.filter(|fast| fast.grade_codes(T::narrowed(codes, room), grades).is_ok()) {
        verdicts.record(first, grades, |grade| fast.strength(grade));
        return Ok(());
    }
    // This is also the way to find which hand the fast judge refused.
    let mut cards = Vec::new();
    for (row, hand) in (first..).zip(codes.chunks(width)) {
        let strength = strength(rules, hand, &mut cards).map_err(|error| (row, error))?;
        verdicts.record(row, &[strength], |strength| strength);
    }
    Ok(())
}

fn strength<T: Code>(rules: &Rules, hand: &[T], cards: &mut Vec<Card>) -> Result<Strength> {
    cards.clear();
    for &code in hand {
        cards.push(card(code)?);
    }
    Ok(rules.strength(cards)?)
}

impl Verdicts<'_> {
    fn record<T: Copy>(&mut self, first: usize, hands: &[T], strength: impl Fn(T) -> Strength) {
        let rows = first..first + hands.len();
        let narrow = self.kinds[rows.clone()].iter_mut().zip(&mut self.low[rows.clone()]);
        for ((kind, low), &hand) in narrow.zip(hands) {
            let strength = strength(hand);
            (*kind, *low) = (strength.kind_index() as u8, strength.to_u128() as u64);
        }
        for (high, &hand) in self.high.get_mut(rows).unwrap_or_default().iter_mut().zip(hands) {
            *high = (strength(hand).to_u128() >> 64) as u64;
        }
    }
}
