//! The largest input that Soroi takes. A later release may raise a limit, and never lowers one.

/// Ranks in a deck.
pub const RANKS: usize = 32;
/// Suits in a deck.
pub const SUITS: usize = 16;
/// Cards in a deck, jokers included.
pub const CARDS: usize = 1024;
/// Cards dealt to a player.
pub const DEALT: usize = 52;
/// Cards that count in a hand.
pub const SCORED: usize = 13;
/// Hand kinds on a ladder, besides `high-card`.
pub const KINDS: usize = 64;
/// `[[card]]` tables in a set of rules.
pub const OWN_CARDS: usize = 64;
/// Entries in one `parts`, `also`, `unless` or `suit_sets`.
pub const ENTRIES: usize = 16;
/// Places where a run with `steps` can lie.
pub const RUN_PLACES: usize = 5000;
/// Ways that the judge may have to try, at the worst, to make one kind of one hand.
pub const TRIES: f64 = 1e8;
/// Characters in the name of a rank or a suit, or in the id of a card.
pub const SYMBOL_LENGTH: usize = 24;
/// Characters in the name of a hand kind or of a set of rules.
pub const NAME_LENGTH: usize = 100;
/// Bytes in a rules file.
pub const RULES_BYTES: usize = 1 << 20;
/// Bytes in a list of cards or a range.
pub const TEXT_BYTES: usize = 1 << 16;
/// The size of a pay, up or down.
pub const PAY: f64 = 1e9;
/// `[[bonus]]` tables in a set of rules, and bonuses that are on at once.
pub const BONUSES: usize = 128;
/// Different marks that the bonuses name.
pub const MARKS: usize = 32;
/// Times that a card may act again, by all the bonuses that are on.
pub const AGAIN: usize = 1000;
/// The level of a kind.
pub const LEVEL: usize = 1_000_000;
/// Plays in a round.
pub const PLAYS: usize = 20;
/// Targets in a set of rules, or in one question.
pub const TARGETS: usize = 24;
/// Cards in a hand that plays for points.
pub const PLAY_CARDS: usize = 16;
/// Cards in a play, while a bonus is on that goes by the `first` of them.
pub const ORDERED_CARDS: usize = 7;
/// Ways to pick hole and board cards for one hand under `use_hole`.
pub const HOLE_CHOICES: usize = 10_000;
/// Trials in one simulation.
pub const TRIALS: u64 = 1_000_000_000_000;
/// Threads for one job.
pub const THREADS: usize = 256;
/// The size of luck, up or down.
pub const LUCK: f64 = 1000.0;
/// Cards that a player chooses a hold from.
pub const HOLD_CARDS: usize = 13;
/// Draws in a game.
pub const DRAWS: usize = 10;
/// Cards whose reaches are found.
pub const REACH_CARDS: usize = 13;
/// Cards dealt in a game whose payback is computed.
pub const PAYBACK_CARDS: usize = 5;
/// Coins that a table of pays may be for.
pub const BET: u64 = 1_000_000;
/// Lines on a strategy card.
pub const CARD_LINES: usize = 100;
/// Games in a session, and deals within which pity comes.
pub const GAMES: u64 = 1_000_000;
/// The return that pays are sought for.
pub const RETURN: f64 = 10.0;
/// Decks in one sweep.
pub const VARIANTS: usize = 2000;
/// Players at a table, or in an equity question.
pub const PLAYERS: usize = 23;
/// Seats in a round.
pub const SEATS: usize = 6;
