//! Reading and judging a file of hands, as `eval --file` does. No peer reads files, so the baseline is the
//! target itself: a second for a million lines.

use std::time::Instant;

use soroi::{Dealer, Rules};
use soroi_api::files::HandFile;

use crate::race::Timing;

const LINES: usize = 1_000_000;

pub fn million_lines() -> Timing {
    let rules = Rules::standard();
    let (mut dealer, mut text, mut dealt) = (Dealer::new(&rules, 1), String::new(), [0; 16]);
    for _ in 0..LINES {
        dealer.shuffle();
        let cards = dealer.deal().unwrap();
        dealt[rules.strength(&cards).unwrap().kind_index()] += 1;
        text.extend([rules.deck().names(&cards).join(" ").as_str(), "\n"]);
    }
    let read = |_| {
        let (start, mut read) = (Instant::now(), [0; 16]);
        let mut file = HandFile::new(text.as_bytes(), &rules).unwrap();
        while let Some(line) = file.next_hand().unwrap() {
            read[rules.strength(line.cards()).unwrap().kind_index()] += 1;
        }
        assert_eq!(read, dealt);
        start.elapsed()
    };
    let mut times = [(); 5].map(read);
    times.sort();
    let ours = times[times.len() / 2].as_secs_f64();
    Timing { baseline: 1.0, ours, ratio: 1.0 / ours }
}
