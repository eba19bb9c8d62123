//! Reading a rules file.

mod bonuses;
mod cards;
mod file;
mod forms;
mod hands;
mod reader;
mod syntax;
