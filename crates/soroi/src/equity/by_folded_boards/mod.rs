//! Two random hands of two cards. A study of them is the order of the starting hands, for ranges such as `15%`.
//!
//! It wins by judging once for all the boards that play alike, and
//! with half as many different cards on each. Only the ways to deal each hand differ from board to board.

mod classes;

pub(crate) use classes::by_folded_boards;
