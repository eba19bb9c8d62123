//! The move before the last play, exactly, from a full-sized deck.
//!
//! It wins where one draw is all that is left to chance. Eight cards of 52 have 218 discards and 71 million ways to end,
//! too many to find each hand's best play. But those hands have only 2.9 million different plays, and a hand's best play
//! either takes all the cards that were drawn or is the best play of the hand without one of them.
//!
//! So `draws` lists the draws of one card, of two and so on, each with the smaller draws within it, and `values` works up
//! through them. Keep `As Ks 7s` and draw `2s 9s`: the best is that of `As Ks 7s 2s`, or that of `As Ks 7s 9s`, or one of
//! the eight plays that take both new cards. Those plays' points are shared with every other keep that has them.
//!
//! Where held cards give points, a play's worth also depends on what is drawn after it. Few held cards differ, so the smaller
//! draws are valued once for each set of them that could still come.

mod draws;
mod values;

pub(super) use values::LastTurn;
