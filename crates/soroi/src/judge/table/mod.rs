//! Judging by one lookup, for any ladder that looks at suits only where many cards share one.
//!
//! It wins once a job has about twice as many hands as the table has entries. Each rank gets a random number, so a hand's sum
//! stands for its ranks, and a perfect hash finds what the general judge made of them. The low half of the same sum counts the
//! suits. The few hands that have a long suit look that suit's cards up in a second table.
//!
//! A tangled kind is only screened here: the table gives it to each hand that may have it, and those go to the general judge.

mod grades;
mod layout;
mod lookup;

pub(crate) use layout::TableLayout;
pub(crate) use lookup::LookupTable;
