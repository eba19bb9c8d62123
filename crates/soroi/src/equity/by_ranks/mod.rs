//! Exact equity where suits matter only to flushes and to a tie-break.
//!
//! It wins before the flop, where 1,712,304 boards are only 6,188 multisets of ranks. Take `Ah Kh` against `Qs Qd`.
//!
//! 1. In the **view** of no suits, every board is counted by its ranks as if there were no flushes. The ranks J-9-7-4-2 stand for
//!    4⁵ boards, and the queens win them all.
//! 2. In the view of hearts, the boards with three hearts or more are listed as their ranks **inside** the suit and **outside** it.
//!    9-7-2 inside and J-4 outside are 3 × 3 of those boards. They move from the queens to the flush.
//! 3. Spades and diamonds get views too, which start at four of the suit. Those two look alike, so one is counted twice.
//!
//! With ranges, matchups that a view cannot tell apart are counted together.
//!
//! A wild lets a board be long in several suits, and sets of suits then go by inclusion and exclusion. On `Joker 9h 4h Ks 7s`, let
//! two hearts and two spades both make flushes. The view of hearts has given the pot to the first, and that of spades to the second.
//! The view of both adds the result with both flushes, takes back those with one, and adds the result with neither, which had been
//! taken back twice.
//!
//! `ties` and `rainbows` then move the boards that a suit tie-break or a rainbow changes. The low half of a split pot must have no
//! kind that looks at suits.

mod boards;
mod layers;
mod matchup;
mod parts;
mod rainbows;
mod scorer;
mod seen;
mod suitings;
mod symbols;
mod ties;
mod views;

pub(crate) use views::ByRanks;
