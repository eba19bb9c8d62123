//! Prints how many hands a second the fast judge checks and grades. It takes [PRESET HANDS SEED PASSES].

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use soroi::{Dealer, FastJudge, Grade, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let [preset, hands, seed, passes] =
        ["holdem", "100000", "1", "5"].map(|default| arguments.next().unwrap_or(default.to_owned()));
    let rules = Rules::preset(&preset)?;
    let (mut dealer, mut cards) = (Dealer::new(&rules, seed.parse()?), Vec::new());
    let mut grades = vec![Grade::default(); hands.parse()?];
    for _ in &grades {
        dealer.shuffle();
        cards.extend(dealer.deal()?);
    }

    let (judge, mut best) = (FastJudge::new(&rules)?, Duration::MAX);
    for _ in 0..passes.parse::<u32>()? {
        let start = Instant::now();
        judge.grade_cards(black_box(&cards), black_box(&mut grades))?;
        best = best.min(start.elapsed());
    }
    println!("{:.0}", grades.len() as f64 / best.as_secs_f64());
    Ok(())
}
