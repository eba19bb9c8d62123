//! How to read a card.

use super::line::{Line, Test};
use super::parts::Vocabulary;
use super::wording::{either, number};
use crate::base::{Message, say};
use crate::model::{ADJACENT, descending, lowest};

pub(super) fn notes(words: &Vocabulary, lines: &[Line]) -> Vec<Message> {
    let has_choosers = words.wild_cards().next().is_some() || !words.odd_cards.is_empty();
    let only_if = |is_so: bool, words: Message| if is_so { words } else { Message::default() };
    let wilds = only_if(has_choosers, say!("the most wild cards, then ", "ワイルドの多いほう、"));
    let mut notes = vec![say!(
        "Go down the card, and keep the cards of the first line that any part of your hand fits. If several parts fit it, take \
         the best made hand, then {wilds}the lowest cards: compare their top cards first, and equal ranks by the deck's order of suits.",
        "表を上から見て、手札の一部が最初に当てはまった行のカードを残します。同じ行に当てはまる残し方が複数あれば、\
         役の強いほう、{wilds}カードの低いほうの順で選びます（高いカードから比べ、同じランクはデッキのスート順）。",
        wilds
    )];
    if words.high_kind.is_some() {
        let ranks = either(&descending(words.high).map(|rank| words.dashed(1 << rank)).collect::<Vec<_>>());
        let counts = lines.iter().flat_map(|line| &line.tests).any(|test| matches!(test, Test::FewestHighs(_)));
        let high = words.high_card();
        let or_more = only_if(counts, say!(" A draw that asks for some may have more.", ""));
        notes.push(say!("A {high} is any {ranks}.{or_more}", "{high}は {ranks} です。{or_more}", high, ranks, or_more));
    }
    let has_gaps = |line: &&Line| line.tests.iter().any(|test| matches!(test, Test::MostGaps(_)));
    if let Some((length, _)) =
        lines.iter().filter(has_gaps).filter_map(|line| words.run_of(line.family)).find(|run| run.1 == ADJACENT)
    {
        let ranks = words.rules.deck().ranks().len();
        let top = words.dashed(lowest(ranks) & !lowest((ranks + 1).saturating_sub(length)));
        let wild =
            say!(", or by needing a rank that has no natural card", "や、ワイルドでしか埋められないランクを含む並び");
        let (missing, top) = (
            only_if(words.natural != lowest(ranks), wild),
            only_if(!words.rules.checked.game.wrap, say!(" So {top} has one.", "{top} は抜け1つです。", top)),
        );
        notes.push(say!(
            "Gaps are ranks missing inside a draw, and an open-ended draw has none. Count one more for each run that a draw \
             loses by lying at an end of the ranks{missing}.{top}",
            "「抜け」は並びの途中で欠けているランクの数で、両面待ちは抜けなしです。ランクの端にあるために作れない並び\
             {missing}も、1つにつき抜け1つと数えます。{top}",
            missing,
            top
        ));
    }
    if has_choosers {
        notes.push(say!(
            "A wild card, or any other with a choice, counts among the cards of each draw or made hand that it can play in. \
             Ranks, gaps and high cards are those of the other cards.",
            "ワイルドなどの変化するカードは、使える狙いや役の枚数に数えます。ランク、抜け、ハイカードは、ほかのカードで見ます。"
        ));
    }
    if words.fewest_kept > 0 {
        let count = number(words.fewest_kept);
        notes.push(say!(
            "You must keep {count} or more. Where a line keeps fewer, add any wild cards, and then your highest.",
            "{count}枚以上は残す必要があります。足りない分は、ワイルド、高いカードの順に足します。",
            count
        ));
    }
    notes
}
