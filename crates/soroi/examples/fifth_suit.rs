//! How should hands rank once a fifth suit is added?

use soroi::{Lang, Order, Setup};

fn main() -> soroi::Result<()> {
    let rules = Setup::new().suits(5).order(Order::Rarity).build()?;
    let odds = rules.query().odds()?;
    for row in odds.rows() {
        println!("{:<16} {:>9} {:>10.5}%", row.kind().name(Lang::English), row.count(), 100.0 * row.probability());
    }
    println!("{:<16} {:>9}", "Total", odds.total());
    Ok(())
}
