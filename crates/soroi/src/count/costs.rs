//! What things cost, in steps.

/// Compiling one state of a pattern, for each of the pattern's cards.
pub(crate) const TASK: usize = 60;
/// Merging two nodes, for each child.
pub(crate) const UNION: usize = 60;
/// Putting one kind into the stages of one handful.
pub(crate) const STAGE: usize = 500;
/// The least that the sweeps for one handful of floating cards take.
pub(crate) const HANDFUL: f64 = 50_000.0;
/// Fitting one node to a view's cards.
pub(crate) const FIT: usize = 100;
/// Working out one of a term's moves.
pub(crate) const MOVE: usize = 100;
/// Finding the state that a move leads to, and passing over a move that leads nowhere.
pub(crate) const STATE: usize = 30;
pub(crate) const DEAD_END: usize = 2;
/// Multiplying two lists of ways by cards drawn.
pub(crate) const PRODUCT: usize = 150;
/// Visiting one deal of a census, and each lookup that judging it takes.
pub(crate) const VISIT: f64 = 20.0;
pub(crate) const LOOKUP: f64 = 5.0;
/// Following one making of a pattern through a column.
pub(crate) const MAKING: usize = 1000;
/// Seeing whether one move of a thread matches another.
pub(crate) const COMPARISON: usize = 2;
/// Finding the state that a column leads to: for each thread of the state that it leaves, besides one for each word of its row, and
/// for each thread of the one that it comes to.
pub(crate) const THREAD_OUT: usize = 1;
pub(crate) const THREAD_IN: usize = 7;
/// Adding the ways there.
pub(crate) const KNOWN_COLUMN: usize = 8;
