//! A game's dealer, tuned so that one deal in four is two pair or better, with hints for each hand.

use soroi::{Dealer, Lang, Rules};

fn main() -> soroi::Result<()> {
    let rules = Rules::standard();
    let deck = rules.deck();
    let luck = rules.query().tune(&rules.aim("two-pair+")?, 0.25)?;
    println!("Dealing with luck {:.3}", luck.value());

    let mut dealer = Dealer::new(&rules, 7);
    dealer.set_luck(luck);
    for _ in 0..3 {
        dealer.shuffle();
        let hand = dealer.deal()?;
        let query = rules.query().held(&hand).luck(luck);
        let (reaches, holds) = (query.reach()?, query.holds(None)?);
        let lamps: Vec<&str> = reaches.lamps().iter().map(|lamp| lamp.id()).collect();
        println!("\n{}: {}", deck.names(&hand).join(" "), reaches.hand().kind().name(Lang::English));
        println!("  lamps: {}\n  keep:  {}", lamps.join(", "), deck.names(holds.best().keep()).join(" "));
    }
    Ok(())
}
