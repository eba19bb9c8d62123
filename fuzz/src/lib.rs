//! What the fuzz targets share: some decks, and a way to put whatever parses to work.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use soroi::{Action, Control, Count, Dealer, Effort, Lang, Luck, Method, Rules, Setup};

static DECKS: LazyLock<[Rules; 6]> = LazyLock::new(|| {
    let preset = |name| Setup::preset(name).unwrap();
    let setups = [
        preset("holdem"),
        preset("standard"),
        preset("omaha"),
        preset("holdem").suits(5).jokers(2).decks(2).wild("2"),
        preset("holdem").ranks("1-15").suits(16).remove_cards("7"),
        preset("holdem").ranks("1 11 Page 王").suit_names("cups coins ♠"),
    ];
    setups.map(|setup| setup.build().unwrap())
});

/// The rules that an input's first byte picks, and the rest of the input.
pub fn pick_rules(input: &[u8]) -> (&'static Rules, &[u8]) {
    let (&first, rest) = input.split_first().unwrap_or((&0, &[]));
    (&DECKS[usize::from(first) % DECKS.len()], rest)
}

/// Cancels a job after a few progress reports, so that one which never reports shows as a timeout.
pub fn impatient() -> Control {
    let reports = AtomicUsize::new(0);
    Control::new().effort(Effort::Quick).on_progress(move |_| match reports.fetch_add(1, Ordering::Relaxed) {
        ..12 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    })
}

/// Errors reach terminals, so they must hold no control characters.
pub fn checked<T, E: ToString>(result: Result<T, E>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'))).ok()
}

/// Asks every question of some rules. Refusals are fine; panics, hangs and sums that are off are not.
pub fn exercise(rules: &Rules, seed: u64) {
    let query = || rules.query().control(impatient());
    let hand = Dealer::new(rules, seed).deal().unwrap();
    let judged = rules.evaluate(&hand).unwrap();
    assert_eq!(rules.strength(&hand).unwrap(), judged.strength());
    if let Some(odds) = checked(query().held(&hand[..seed as usize % (hand.len() + 1)]).odds()) {
        assert_eq!(odds.rows().last().unwrap().or_better(), odds.total());
        assert!(odds.rows().iter().all(|row| row.count() <= row.contained() && row.contained() <= odds.total()));
        assert!(odds.row(judged.kind().id()).unwrap().count() > Count::ZERO);
    }
    let luck = Luck::new((seed % 3) as f64 - 0.5).unwrap();
    match seed % 7 {
        0 => drop(checked(query().luck(luck).simulate(200, seed))),
        1 => drop(checked(query().held(&hand).luck(luck).reach())),
        2 => drop(checked(query().held(&hand).holds(None))),
        3 => drop(checked(query().payback())),
        4 => drop(rules.example(judged.kind()).unwrap()),
        5 => {
            let round = checked(rules.round(seed).luck(luck).replay(&[Action::Deal]));
            let hands = round.iter().flat_map(|round| round.seats()).map(|seat| seat.hand()).collect::<Vec<_>>();
            checked(rules.showdown(&hands, &[])).map(|showdown| showdown.reason(Lang::English));
        }
        _ => {
            let ranges = checked(rules.range("random")).map(|range| vec![range; 2]).unwrap_or_default();
            checked(query().equity(&ranges, Method::Auto { seed }));
        }
    }
}
