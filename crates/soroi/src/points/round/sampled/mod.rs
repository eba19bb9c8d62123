//! Rounds played out from a seed, by a quick strategy. It serves any round.
//!
//! `recipes` lists the ways to make each kind, such as "five hearts" or "three sevens and two kings". At a turn, `prospects`
//! finds those that the hand is near, each with its chance from the cards left and its points. `forecast` weighs cashing a
//! play against drawing to them, by what each later turn was worth to some sample hands. Once few ways are left for the round
//! to go, it is solved instead. `games` plays rounds so, and races a known hand's first moves on the same shuffles.

mod forecast;
mod games;
mod prospects;
mod recipes;
mod sample;

pub(super) use games::Games;
