//! What a header's word says of its column. Headings come in lower case.

const LABELS: &str = "id no no. # name player note notes comment comments memo 番号 名前 プレイヤー メモ 備考";
const BOARDS: &str = "board community flop turn river ボード フロップ ターン リバー 場札";

/// Whether the column holds no cards, even if it reads as some: `H1`, `JD`.
pub(super) fn is_label(heading: &str) -> bool {
    heading.rsplit([' ', '_', '-']).next().is_some_and(|last| LABELS.split(' ').any(|word| word == last))
}

/// Whether the column's cards are shared, as under `board`, `flop 2` or `community cards`.
pub(super) fn is_board(heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).next().is_some_and(|first| BOARDS.split(' ').any(|word| word == first))
}
