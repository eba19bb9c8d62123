//! Who wins a hand of hold'em with a joker in the deck, and why?

use soroi::{Lang, Setup};

fn main() -> soroi::Result<()> {
    let rules = Setup::preset("holdem")?.jokers(1).build()?;
    let deck = rules.deck();
    let hands = [deck.parse("A♠ K♠")?, deck.parse("Joker 9♥")?];
    let showdown = rules.showdown(&hands, &deck.parse("K♦ 10♥ J♣ 2♠ Q♦")?)?;

    for (seat, hand) in showdown.players().iter().enumerate() {
        let played: Vec<String> = hand.played().iter().map(|card| deck.name(card.plays_as())).collect();
        println!("Seat {seat}: {} with {}", hand.kind().name(Lang::English), played.join(" "));
    }
    println!("Winners: {:?}. {}", showdown.winners(), showdown.reason(Lang::English));
    Ok(())
}
