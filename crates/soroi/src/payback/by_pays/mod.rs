//! The return of a fair game, from one number for each subset: what its hands pay in all.
//!
//! It wins wherever only the pays matter. Holding `A K` of `A K 7` is worth the sum for `A K`, less that for `A K 7`, as the seven
//! cannot come back. Only the best hold's kinds are ever added up.

mod best_play;

pub(crate) use best_play::MOST_DEALS;
