//! Reading and judging files, as `eval --file` and `showdown --file` do. No peer reads files, so the baseline is
//! the target itself: a second for a million lines.

use std::time::Instant;

use soroi::{Card, Dealer, Rules, Setup};
use soroi_api::files::HandFile;

use crate::race::Timing;

const LINES: usize = 1_000_000;

type Tally = [usize; 16];

pub fn hands() -> Timing {
    let rules = Rules::standard();
    let kind = |cards: &[Card]| rules.strength(cards).unwrap().kind_index();
    race_lines(&rules, 5, kind, |file| Some(kind(file.next_hand().unwrap()?.cards())))
}

/// Two five-card hands to a line, tallied by the winner's kind.
pub fn showdowns() -> Timing {
    let rules = Rules::standard();
    let strength = |cards: &[Card]| rules.strength(cards).unwrap();
    let best = |cards: &[Card]| strength(&cards[..5]).max(strength(&cards[5..])).kind_index();
    race_lines(&rules, 10, best, |file| Some(file.next_showdown().unwrap()?.hands().map(strength).max()?.kind_index()))
}

/// Deals lines of so many cards, and times reading them back to the same kinds.
fn race_lines(
    rules: &Rules,
    cards: usize,
    kind_dealt: impl Fn(&[Card]) -> usize,
    next_kind: impl Fn(&mut HandFile<&[u8]>) -> Option<usize>,
) -> Timing {
    let mut dealer = Dealer::new(&Setup::new().deal(cards).build().unwrap(), 1);
    let (mut text, mut dealt) = (String::new(), Tally::default());
    for _ in 0..LINES {
        dealer.shuffle();
        let cards = dealer.deal().unwrap();
        dealt[kind_dealt(&cards)] += 1;
        text.extend([rules.deck().names(&cards).join(" ").as_str(), "\n"]);
    }
    let read = |_| {
        let (start, mut read) = (Instant::now(), Tally::default());
        let mut file = HandFile::new(text.as_bytes(), rules).unwrap();
        while let Some(kind) = next_kind(&mut file) {
            read[kind] += 1;
        }
        assert_eq!(read, dealt);
        start.elapsed()
    };
    let mut times = [(); 5].map(read);
    times.sort();
    let ours = times[times.len() / 2].as_secs_f64();
    Timing { baseline: 1.0, ours, ratio: 1.0 / ours }
}
