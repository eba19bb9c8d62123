//! All that the holes on one board depend on, laid out so that boards which play alike come out equal.
//!
//! On K-K-7-2-2 and on Q-Q-8-3-3 the holes make the same kinds, once the ranks are renamed. So the cards are put in order by
//! what they make, and not by what they are. That order need not be perfect: equal tables count alike, however they came about.

use crate::model::Class;

/// A bit for each kind.
pub(crate) type KindSet = u16;

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct HoleTable {
    /// A row for each card, with a column for each card.
    pub pairs: Vec<KindSet>,
    pub copies: Vec<u64>,
    /// The cards below this place are those that can make a kind which looks at suits.
    pub live: usize,
    /// What the known hole cards make, and what each card would add to them.
    pub kinds: KindSet,
    pub adds: Vec<KindSet>,
    /// How many more live cards a hole needs to be worth a visit.
    pub lacking_live: usize,
}

impl HoleTable {
    /// With some `suited` kinds, only holes that could make one are to be visited, and it is `None` if there are none.
    pub fn new(pairs: &[KindSet], copies: &[u64], own: &[Class], suited: Option<KindSet>) -> Option<Self> {
        let row = |card: usize| &pairs[card * copies.len()..][..copies.len()];
        let is_live = |card: usize| row(card).iter().fold(0, |all, kinds| all | kinds) & suited.unwrap_or(0) != 0;
        if suited.is_some() && !(0..copies.len()).any(is_live) {
            return None;
        }
        let (mut kinds, mut adds, mut lacking_live) = (0, vec![0; copies.len()], 2 * usize::from(suited.is_some()));
        for card in own.iter().map(|&class| usize::from(class)) {
            kinds |= adds[card];
            lacking_live = lacking_live.saturating_sub(usize::from(is_live(card)));
            adds.iter_mut().zip(row(card)).for_each(|(all, more)| *all |= more);
        }

        // From the highest bit: whether a card is dead, its copies, a digest of its row, and its place.
        let sort_key = |card: usize| {
            let digest =
                row(card).iter().fold(0_u16, |sum, &kinds| sum.wrapping_add(kinds.wrapping_mul(kinds ^ 0x9e37)));
            u64::from(!is_live(card)) << 63 | copies[card] << 32 | u64::from(digest) << 16 | card as u64
        };
        let mut keys: Vec<u64> = (0..copies.len()).filter(|&card| copies[card] > 0).map(sort_key).collect();
        keys.sort_unstable();
        let mut sorted: Vec<Twins> = Vec::with_capacity(keys.len());
        for key in keys {
            let card = usize::from(key as u16);
            match sorted.last_mut() {
                Some(last) if (last.key ^ key) >> 16 == 0 && are_twins(pairs, copies, &adds, last.card(), card) => {
                    (last.copies, last.together) = (last.copies + copies[card], row(card)[last.card()]);
                }
                _ => sorted.push(Twins { key, copies: copies[card], together: row(card)[card] }),
            }
        }
        let mut pairs = Vec::with_capacity(sorted.len().pow(2));
        for (place, twins) in sorted.iter().enumerate() {
            let row = row(twins.card());
            pairs.extend(sorted.iter().map(|other| row[other.card()]));
            pairs[place * sorted.len() + place] = twins.together;
        }
        Some(Self {
            pairs,
            copies: sorted.iter().map(|twins| twins.copies).collect(),
            live: sorted.partition_point(|twins| twins.key >> 63 == 0),
            kinds,
            adds: sorted.iter().map(|twins| adds[twins.card()]).collect(),
            lacking_live,
        })
    }
}

/// Cards that play alike on a board, and so take one row. With a rainbow on the ladder, those of most ranks still do.
struct Twins {
    /// That by which the first was sorted.
    key: u64,
    copies: u64,
    /// What two of them make.
    together: KindSet,
}

impl Twins {
    fn card(&self) -> usize {
        usize::from(self.key as u16)
    }
}

fn are_twins(pairs: &[KindSet], copies: &[u64], adds: &[KindSet], one: usize, other: usize) -> bool {
    let (ones, others) = (&pairs[one * copies.len()..], &pairs[other * copies.len()..]);
    let is_left = |card: usize| copies[card] > u64::from(card == one || card == other);
    adds[one] == adds[other] && (0..copies.len()).all(|card| ones[card] == others[card] || !is_left(card))
}
