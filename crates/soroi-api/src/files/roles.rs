//! What the headings of a table, or the keys of an object, make of its columns.

use super::headings::Meaning;
use super::plan::{Column, Holds, Purpose, Role, merge};

/// Merges each column that is headed as a suit with those that are headed as its rank.
pub(super) fn pair_by_headings(columns: &mut Vec<Column>) {
    let is_suit = |column: &&Column| {
        // A column of suits may say `Joker`, but `s1` over cards is a seat.
        let most = if column.heading.has(Meaning::Suit) { 1 } else { 0 };
        column.heading.names_suit() && column.cards() <= most && !column.is(Meaning::Label)
    };
    let suits: Vec<Column> = columns.iter().filter(is_suit).take(128).cloned().collect();
    for suit in &suits {
        let is_free = |column: &&Column| column.suit.is_none() && !column.has_several() && !column.heading.names_suit();
        let is_rank = |column: &&Column| {
            let heading = &column.heading;
            let is_part = heading.has(Meaning::Rank) || column.is(Meaning::Cards) || heading.has_word("c");
            is_part && !column.is(Meaning::Label) && heading.card().eq(suit.heading.card())
        };
        let free = || columns.iter().filter(is_free);
        let mut ranks: Vec<&Column> = free().filter(is_rank).collect();
        if suits.iter().filter(|other| other.heading.text == suit.heading.text).count() > 1 {
            ranks.truncate(1);
        } else if !suit.heading.is_numbered() {
            ranks.extend(free().filter(|column| column.heading.text.eq_ignore_ascii_case("name")));
            let has_rank = !ranks.is_empty();
            ranks.extend(free().filter(|column| has_rank && column.is(Meaning::Unknown) && !column.has_cards()));
        }
        let ranks: Vec<usize> = ranks.iter().map(|rank| rank.index).collect();
        if !ranks.is_empty() {
            merge(columns, &ranks, Some(suit));
        }
    }
}

/// Gives the columns of a hold their roles, which nothing changes later.
pub(super) fn mark_holds(columns: &mut [Column]) {
    for column in columns.iter_mut().filter(|column| !column.heading.has(Meaning::Label)) {
        let has = |words: &str, japanese: &[&str]| {
            column.heading.has_word(words) || japanese.iter().any(|word| column.heading.text.contains(word))
        };
        column.role = if has("keep keeps kept hold holds held", &["残", "ホールド"]) {
            Role::Kept
        } else if has("discard discards discarded", &["捨て", "交換"]) {
            Role::Thrown
        } else {
            continue;
        };
        column.heading.meaning = Meaning::Hold;
    }
}

/// How surely a heading names the cards that are to be read, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// Soroi's own `dealt` stands beside the `cards` that scored.
    Dealt,
    /// `hand`, over several cards.
    Hand,
    /// `my hand`, over several cards.
    SomeHand,
    /// `card1`, `c1`.
    Numbered,
    RankAndSuit,
    /// `card`, or a deck's `name`.
    OneCard,
    /// Only its cells speak for it.
    Unnamed,
    /// A `name`, or a deck's `id`, has the cards if nothing else does.
    Spare,
}

fn claim(column: &Column, columns: &[Column], purpose: Purpose) -> Option<Claim> {
    let (heading, is_deck, is_cards) = (&column.heading, purpose == Purpose::Deck, column.is(Meaning::Cards));
    let is_sibling = |other: &Column| {
        other.index != column.index
            && other.heading.owner == heading.owner
            && other.holds != Holds::Text
            && !other.has_several()
    };

    Some(match heading.meaning {
        Meaning::Out | Meaning::Status | Meaning::Board | Meaning::Hold | Meaning::Count => return None,
        Meaning::Label if is_deck && column.has_cards() && heading.has_word("id") => Claim::Spare,
        Meaning::Label => return None,
        _ if is_cards && column.has_cards() && heading.has_word("dealt given") => Claim::Dealt,
        _ if column.has_several() && heading.is_just_cards() && purpose != Purpose::Showdowns => Claim::Hand,
        _ if column.has_several() && is_cards => Claim::SomeHand,
        Meaning::Deck if !is_deck => return None,
        Meaning::Table => return None,
        _ if column.has_several() => Claim::Unnamed,
        _ if heading.is_numbered() && (is_cards || columns.iter().any(is_sibling)) => Claim::Numbered,
        _ if column.suit.is_some() => Claim::RankAndSuit,
        _ if column.holds == Holds::Text => return None,
        _ if heading.is_just_cards() || (is_deck && column.is(Meaning::Name)) => Claim::OneCard,
        Meaning::Name if column.has_cards() => Claim::Spare,
        Meaning::Name if !heading.has_word("player") => return None,
        Meaning::Suit | Meaning::Rank if !column.has_cards() => return None,
        _ => Claim::Unnamed,
    })
}

/// Gives each column its role. It is true if the headings name the cards, and false if all that hold some are read.
pub(super) fn assign(columns: &mut Vec<Column>, purpose: Purpose, hole: usize) -> bool {
    let is_deck = purpose == Purpose::Deck;
    let is_board = |column: &Column| {
        (column.is(Meaning::Board) && column.holds != Holds::Text) || (column.is(Meaning::Table) && column.cards() > 2)
    };
    let claims: Vec<_> =
        columns.iter().map(|column| claim(column, columns, purpose).filter(|_| !is_board(column))).collect();
    let claimed = || columns.iter().zip(&claims).filter_map(|(column, claim)| Some((column, (*claim)?)));
    let best = claimed().filter(|(column, _)| column.has_cards()).map(|(_, claim)| claim).min().unwrap_or(Claim::Spare);
    // `card1` beside a `hand`, or a `hand 3` that is empty so far, is read too.
    let is_named = |column: &Column, claim: Claim| {
        let is_of_hand = claim == Claim::Numbered || column.holds == Holds::Nothing;
        claim == best || (matches!(best, Claim::Hand | Claim::SomeHand) && column.is(Meaning::Cards) && is_of_hand)
    };
    // In a showdown, a `hand` that is one player's has the others' beside it.
    let cards: usize =
        claimed().filter(|&(column, claim)| is_named(column, claim)).map(|(column, _)| column.cards().max(1)).sum();
    let says_cards = claimed().any(|(column, claim)| claim == best && column.is(Meaning::Cards));
    let is_sure = (is_deck || says_cards && best <= Claim::Numbered) && (purpose != Purpose::Showdowns || cards > hole);
    let has_rival = claimed().any(|(column, claim)| column.has_several() && !is_named(column, claim));
    let is_believed = best != Claim::Unnamed && (is_sure || !has_rival);
    for (column, claim) in columns.iter_mut().zip(claims) {
        column.role = match (claim, column.heading.meaning) {
            (Some(claim), _) if is_believed && is_named(column, claim) => Role::Own,
            (Some(claim), _) if !is_believed && claim != Claim::Spare && column.holds != Holds::Text => Role::Own,
            (_, Meaning::Hold) => column.role,
            (_, Meaning::Out | Meaning::Status) if !matches!(purpose, Purpose::Hands | Purpose::Holds) => Role::Out,
            (_, Meaning::Count) if is_deck => Role::Count,
            _ if !is_deck && is_board(column) => Role::Board,
            _ => Role::Ignored,
        };
    }
    // `code` and `name` are one card.
    let mut own: Vec<&Column> = columns.iter().filter(|column| column.role == Role::Own).collect();
    own.dedup_by_key(|column| &column.heading.text);
    if is_believed && best == Claim::OneCard && own.len() > 1 {
        let own: Vec<usize> = own.iter().map(|column| column.index).collect();
        merge(columns, &own, None);
    }
    is_believed
}

/// Where cards are numbered for several players, as in `hero1,hero2,villain1,villain2`, joins each one's into a hand.
pub(super) fn join_by_owner(columns: &mut [Column]) {
    let owner =
        |column: &Column| column.heading.owner.clone().filter(|_| column.role == Role::Own && !column.has_several());
    let owners: Vec<_> = columns.iter().filter(|column| column.role == Role::Own).map(owner).collect();
    let is_shared = |owner: &Option<_>| owner.is_some() && owners.iter().filter(|other| *other == owner).count() > 1;
    if owners.iter().all(is_shared) && owners.iter().any(|owner| *owner != owners[0]) {
        columns.sort_by_cached_key(|column| {
            owners.iter().position(|other| *other == owner(column)).map_or(0, |at| at + 1)
        });
        for next in 1..columns.len() {
            columns[next].joins = owner(&columns[next - 1]) == owner(&columns[next]);
        }
    }
}
