//! Best play through a whole round, by valuing every state that it can reach.
//!
//! It wins wherever the states are few: on small decks, and for rules that see only suits, where 52 cards are four classes.
//!
//! A state is how many cards of each class are in the hand and in the stock, with the turn and the points still needed.
//! Classes that could change places are sorted first, so three hearts and two clubs are the same state as three spades and
//! two diamonds. Cards are drawn and thrown one at a time, so a state has about one neighbour for each class, and the
//! hundreds of ways to throw five cards share their work.

mod solver;

pub(super) use solver::Solver;
