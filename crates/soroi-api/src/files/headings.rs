//! What a header's word says of its column. Headings come in lower case.

const LABELS: &str = "id no no. # name player seat note notes comment comments memo 番号 名前 プレイヤー 席 メモ 備考";
const BOARDS: &str = "board community flop turn river ボード フロップ ターン リバー 場札";
const COUNTS: &str = "count counts copies qty quantity amount n 枚数 数量 個数 数";

fn is_among(words: &str, heading: &str) -> bool {
    words.split(' ').any(|word| word == heading)
}

/// Whether the column holds no cards, even if it reads as some: `H1`, `JD`.
pub(super) fn is_label(heading: &str) -> bool {
    heading.rsplit([' ', '_', '-']).next().is_some_and(|last| is_among(LABELS, last))
}

/// Whether the column's cards are shared, as under `board`, `flop 2` or `community cards`.
pub(super) fn is_board(heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).next().is_some_and(|first| is_among(BOARDS, first))
}

pub(super) fn is_count(heading: &str) -> bool {
    is_among(COUNTS, heading)
}

pub(super) fn is_card(heading: &str) -> bool {
    is_among("card cards カード", heading)
}

pub(super) fn is_rank(heading: &str) -> bool {
    is_among("rank ランク 数字", heading)
}

pub(super) fn is_suit(heading: &str) -> bool {
    is_among("suit スート マーク", heading)
}
