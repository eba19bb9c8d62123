//! A card's lines and its rules, in a player's words.

use super::line::{Line, Test};
use super::meaning::Ranks;
use super::parts::{Family, MANY_WAYS, Vocabulary};
use crate::base::{Arrange, Lang, Message, say, ways};
use crate::model::{ADJACENT, Card, Kind, RankSet, descending};

/// The most sets of ranks that a line lists, and the most single ranks.
const MOST_SETS: usize = 3;
const MOST_RANKS: usize = 5;

pub(super) fn number(count: impl Into<usize>) -> Message {
    let count = count.into();
    let word = ["no", "one", "two", "three", "four", "five"].get(count).copied().unwrap_or("many");
    say!("{word}", "{count}")
}

/// `a, b or c`.
pub(super) fn either(items: &[Message]) -> Message {
    let join = |(place, item): (usize, &Message)| match place {
        0 => item.clone(),
        _ if place + 1 == items.len() => say!(" or {item}", "、{item}", item),
        _ => say!(", {item}", "、{item}", item),
    };
    items
        .iter()
        .enumerate()
        .map(join)
        .fold(Message::default(), |all, item| say!("{all}{item}", "{all}{item}", all, item))
}

fn with_article(words: &str) -> String {
    let has_vowel = words.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'I', 'O', '8']) || ["11", "18"].contains(&words);
    format!("{} {words}", if has_vowel { "an" } else { "a" })
}

fn name_of(kind: &Kind) -> Message {
    let [english, japanese] = [Lang::English, Lang::Japanese].map(|lang| kind.name(lang));
    say!("{english}", "{japanese}")
}

fn alike(cards: usize) -> Message {
    let (count, japanese) =
        (number(cards).english, ["ペア", "スリーカード", "フォーカード", "ファイブカード"][cards - 2]);
    if cards == 2 { say!("a pair", "{japanese}") } else { say!("{count} of a kind", "{japanese}") }
}

/// `ends` tells an open-ended draw or an inside one.
fn draw(kind: &Kind, cards: u8, ends: Option<Test>) -> Message {
    let (count, name) = (number(cards), name_of(kind));
    let is_usual = Kind::builtin_ids().any(|id| id == kind.id()) && kind.listing().keys == Default::default();
    let (english, japanese) = match kind.id() {
        "royal-flush" | "wild-royal" if is_usual => ("royal".to_owned(), "ロイヤル"),
        "natural-royal" if is_usual => ("natural royal".to_owned(), "ナチュラルロイヤル"),
        _ if is_usual => (name.english.to_lowercase(), &*name.japanese),
        _ => (name.english.to_string(), &*name.japanese),
    };
    let (english, waiting) = match ends {
        Some(Test::SomeGap) => (format!("an inside {english}"), "片面待ちの"),
        Some(_) => (format!("an open-ended {english}"), "両面待ちの"),
        None if is_usual && kind.id() != "two-pair" => (with_article(&english), ""),
        None => (english, ""),
    };
    say!("{count} to {english}", "{waiting}{japanese}狙いの{count}枚", count)
}

impl Vocabulary {
    /// The words for a line that follows some others.
    pub fn text(&self, line: &Line, above: &[Line]) -> Message {
        let (mut tests, wilds) = (line.tests.to_vec(), self.wilds_asked(line).unwrap_or(0));
        let head = match self.ranks(line, above).and_then(|ranks| self.by_ranks(line, &ranks, wilds)) {
            Some(cards) => {
                tests.retain(|test| matches!(test, Test::Suit(_) | Test::Wilds(0)));
                self.with_wilds(wilds, cards)
            }
            None => self.by_family(line, &mut tests),
        };
        let is_bound = |test: &Test| matches!(test, Test::AllFrom(_) | Test::AllBelow(_) | Test::OneFrom(_));
        let mut bounds: Vec<Test> = tests.iter().copied().filter(is_bound).collect();
        bounds.arrange_by_key(|test| matches!(test, Test::AllBelow(_)));
        let details = match bounds[..] {
            [lower @ (Test::AllFrom(from) | Test::OneFrom(from)), Test::AllBelow(above)] => {
                tests.retain(|test| !is_bound(test));
                let ranks = self.range(from.into(), usize::from(above) - 1);
                Some(match lower {
                    Test::AllFrom(_) => say!("ranks {ranks} only", "ランクは {ranks} だけ", ranks),
                    _ => say!("top card {ranks}", "最も高いカードが {ranks}", ranks),
                })
            }
            _ => None,
        };
        let details = tests.iter().map(|&test| self.detail(line.family, test)).chain(details);
        let text = match details.reduce(|all, more| say!("{all}, {more}", "{all}、{more}", all, more)) {
            Some(details) => say!("{head}, {details}", "{head}（{details}）", head, details),
            None => head,
        };
        let mut letters = text.english.chars();
        let english: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Message { english: english.into(), ..text }
    }

    fn with_wilds(&self, wilds: u8, cards: Message) -> Message {
        let wild = self.wilds(wilds);
        if wilds == 0 { cards } else { say!("{wild} and {cards}", "{wild}と{cards}", wild, cards) }
    }

    /// A line's natural cards by their ranks, if that is short.
    fn by_ranks(&self, line: &Line, Ranks { all, left }: &Ranks, wilds: u8) -> Option<Message> {
        let (size, high) = (all[0].count_ones() as usize, self.high & self.natural);
        let is_high =
            all.len() as f64 == ways(high.count_ones() as usize, size) && all.iter().all(|set| set & !high == 0);
        let listed = |name: &dyn Fn(RankSet) -> Message| either(&left.iter().map(|&set| name(set)).collect::<Vec<_>>());
        let (count, sets) = (number(size), listed(&|set| self.dashed(set)));
        let is_suited = matches!(line.family, Family::Draw { kind, .. } if self.pattern(kind).is_suited())
            || line.tests.contains(&Test::Suited);
        Some(match (self.copies(line), size) {
            (2, _) if is_high => self.pair(true),
            (2, _) if line.tests.contains(&Test::NoHighs) => self.pair(false),
            (copies @ 2.., _) if left.len() <= MOST_RANKS => {
                let (ranks, count) = (listed(&|set| self.plural(set.ilog2() as usize)), number(copies));
                let (english, japanese) =
                    (if copies == 2 { "a pair of" } else { &count.english }, alike(copies).japanese);
                say!("{english} {ranks}", "{ranks} の{japanese}", ranks)
            }
            (1, 1) if is_high => self.high_cards(1),
            (1, 1) => {
                let (lowest, highest) = (left[left.len() - 1].ilog2() as usize, left[0].ilog2() as usize);
                let ranks = self.range(lowest, highest);
                let spoken = if sets.english == "A" { "ace" } else { &sets.english };
                let english = if wilds == 0 { format!("a single {spoken}") } else { with_article(spoken) };
                match left.len() {
                    1 => Message { english: english.into(), ..say!("{ranks}", "{ranks} を1枚", ranks) },
                    many @ 4.. if many == highest - lowest + 1 => {
                        say!("one card from {ranks}", "{ranks} のどれか1枚", ranks)
                    }
                    _ => Message { english: english.into(), ..say!("{sets}", "{sets} のどれか1枚", sets) },
                }
            }
            (1, _) if is_high && is_suited => {
                let high = self.high_card();
                say!("{count} suited {high}s", "同じスートの{high}{count}枚", count, high)
            }
            (1, _) if left.len() <= MOST_SETS && is_suited => say!("suited {sets}", "同じスートの {sets}", sets),
            (1, _) if left.len() <= MOST_SETS => sets,
            _ => return None,
        })
    }

    /// The start of a line. It takes out the tests that it has said.
    fn by_family(&self, line: &Line, tests: &mut Vec<Test>) -> Message {
        let mut takes = |is_it: &dyn Fn(Test) -> bool| Some(tests.remove(tests.iter().position(|&test| is_it(test))?));
        match line.family {
            Family::Nothing => self.last_line(),
            Family::Made => match (takes(&|_| true), self.wilds_asked(line)) {
                (Some(Test::Kind(kind)), Some(wilds)) if self.pattern(kind).size() == usize::from(wilds) => {
                    tests.clear();
                    self.wilds(wilds)
                }
                (made, _) => made.map(|made| self.made(made)).unwrap_or_default(),
            },
            Family::Alike(_) if takes(&|test| test == Test::NoHighs).is_some() => self.pair(false),
            Family::Alike(size) => alike(size.into()),
            Family::Loose { wilds, others: 0 } => self.wilds(wilds),
            Family::Loose { wilds, others: 1 } => {
                let card = match takes(&|test| matches!(test, Test::Odd(_))).map(|odd| self.odd_card(odd)) {
                    Some(card) => say!("the {card}", "{card}", card),
                    None if takes(&|test| test == Test::FewestHighs(1)).is_some() => self.high_cards(1),
                    None if line.tests.is_empty() => say!("your lowest card", "最も低いカード1枚"),
                    None => say!("one card", "カード1枚"),
                };
                self.with_wilds(wilds, card)
            }
            Family::Loose { wilds, others } => self.with_wilds(wilds, self.high_cards(others)),
            Family::Draw { kind, cards } => {
                let is_end =
                    |test| matches!(test, Test::MostGaps(0) | Test::SomeGap) && self.is_one_from_a_run(line.family);
                draw(&self.rules.kinds()[usize::from(kind)], cards, takes(&is_end))
            }
        }
    }

    /// The ranks whose pair pays are called high only if they are.
    fn is_high_on_top(&self) -> bool {
        self.natural & !self.high < self.high & self.high.wrapping_neg()
    }

    pub fn high_card(&self) -> Message {
        if self.is_high_on_top() {
            say!("high card", "ハイカード")
        } else {
            say!("paying card", "当たりカード")
        }
    }

    fn high_cards(&self, cards: u8) -> Message {
        let (count, high, plural) = (number(cards), self.high_card(), if cards == 1 { "" } else { "s" });
        say!("{count} {high}{plural}", "{high}{count}枚", count, high)
    }

    fn pair(&self, pays: bool) -> Message {
        match (pays, self.is_high_on_top()) {
            (true, true) => say!("a high pair", "ハイペア"),
            (false, true) => say!("a low pair", "ローペア"),
            (true, false) => say!("a paying pair", "当たりのペア"),
            (false, false) => say!("any other pair", "そのほかのペア"),
        }
    }

    pub fn dashed(&self, ranks: RankSet) -> Message {
        Message::untranslated(descending(ranks).map(|rank| self.rank(rank)).collect::<Vec<_>>().join("-"))
    }

    fn range(&self, lowest: usize, highest: usize) -> Message {
        let [from, to] = [lowest, highest].map(|rank| self.rank(rank));
        if lowest == highest { say!("{from}", "{from}") } else { say!("{from} to {to}", "{from}〜{to}") }
    }

    fn last_line(&self) -> Message {
        let count = number(self.fewest_kept);
        match self.fewest_kept {
            0 => say!("nothing: discard everything", "どれにも当てはまらなければ、すべて交換"),
            kept if kept == self.rules.deal() => {
                say!("any hand: keep it, as there is no draw", "交換はないので、すべて残す")
            }
            _ => say!(
                "anything else: keep the highest {count}",
                "どれにも当てはまらなければ、高いほうから{count}枚",
                count
            ),
        }
    }

    fn made(&self, test: Test) -> Message {
        let (Test::Kind(index) | Test::KindOrBetter(index)) = test else { return Message::default() };
        let kind = &self.rules.kinds()[usize::from(index)];
        let is_high_pair = self.high_kind == Some(kind.index()) && kind.pattern().size() == 2;
        let name = if is_high_pair { self.pair(true) } else { name_of(kind) };
        match test {
            Test::KindOrBetter(_)
                if self.rules.kinds()[..kind.index()].iter().any(|kind| self.rules.can_deal(kind)) =>
            {
                let comma = if name.english.split(' ').count() > 4 || name.english.contains(" or ") { "," } else { "" };
                say!("{name}{comma} or better", "{name}以上の役", name)
            }
            _ => name,
        }
    }

    fn detail(&self, family: Family, test: Test) -> Message {
        let top = self.natural.checked_ilog2().unwrap_or(0) as u8;
        let is_one_rank = matches!(family, Family::Made | Family::Alike(_) | Family::Loose { others: 1, .. });
        let (all, every) = if is_one_rank { ("", "") } else { ("all ", "すべて ") };
        let rank = |rank: u8| self.rank(rank.into());
        let spoken = |place: u8| Some(rank(place)).filter(|name| *name != "A").unwrap_or("ace");
        match test {
            Test::Wilds(0) => {
                let wild = self.wild_noun();
                say!("with no {wild}", "{wild}なし", wild)
            }
            Test::Wilds(wilds) => {
                let wilds = self.wilds(wilds);
                say!("with {wilds}", "{wilds}を含む", wilds)
            }
            Test::Odd(_) => {
                let card = self.odd_card(test);
                say!("with the {card}", "{card} を含む", card)
            }
            Test::Suit(class) => {
                let (deck, suits) = (self.rules.deck(), &self.symmetry.classes[usize::from(class)]);
                let name = |&suit: &usize| {
                    Message::untranslated(deck.suit_symbol(suit).unwrap_or(&deck.suits()[suit]).to_owned())
                };
                let suits = either(&suits.iter().map(name).collect::<Vec<_>>());
                say!("in {suits}", "スートは {suits}", suits)
            }
            Test::MostGaps(gaps) if self.run_of(family).is_some_and(|(_, steps)| steps != ADJACENT) => {
                let ways = MANY_WAYS - gaps;
                say!("in {ways} or more runs", "できる並びが{ways}通り以上")
            }
            Test::Suited => say!("all of one suit", "すべて同じスート"),
            Test::Paired => say!("with a pair", "ペアを含む"),
            Test::MostGaps(0) => say!("no gaps", "抜けなし"),
            Test::MostGaps(gaps) => {
                let (count, plural) = (number(gaps), if gaps == 1 { "" } else { "s" });
                say!("at most {count} gap{plural}", "抜けは{count}つまで", count)
            }
            Test::FewestHighs(highs) => {
                let (high, cards) = (self.high_card(), self.high_cards(highs));
                if highs == 1 {
                    say!("with a {high}", "{high}あり", high)
                } else {
                    say!("with {cards}", "{cards}以上", cards)
                }
            }
            Test::AllFrom(from) if from == top => self.plural(from.into()),
            Test::AllFrom(from) => {
                let from = rank(from);
                say!("{all}{from} or higher", "{every}{from} 以上")
            }
            Test::AllBelow(above) if above == top => {
                let (spoken, rank) = (spoken(above), rank(above));
                say!("no {spoken}", "{rank} なし")
            }
            Test::AllBelow(above) => {
                let to = rank(above - 1);
                say!("{all}{to} or lower", "{every}{to} 以下")
            }
            Test::OneFrom(from) => {
                let (card, rank) = (with_article(spoken(from)), rank(from));
                if from == top {
                    say!("with {card}", "{rank} を含む")
                } else {
                    say!("with {card} or higher", "{rank} 以上を含む")
                }
            }
            Test::Kind(_) | Test::KindOrBetter(_) | Test::NoHighs | Test::SomeGap => Message::default(),
        }
    }

    fn rank(&self, rank: usize) -> &str {
        let ranks = self.rules.deck().ranks();
        if ranks[rank] == "T" && rank.checked_sub(1).is_none_or(|below| ranks[below] == "9") {
            "10"
        } else {
            &ranks[rank]
        }
    }

    fn plural(&self, rank: usize) -> Message {
        let rank = self.rank(rank);
        let word = [("A", "ace"), ("K", "king"), ("Q", "queen"), ("J", "jack")]
            .into_iter()
            .find(|(letter, _)| *letter == rank);
        let word = word.map_or(rank, |(_, word)| word);
        say!("{word}s", "{rank}")
    }

    fn odd_card(&self, test: Test) -> Message {
        let Test::Odd(place) = test else { return Message::default() };
        Message::untranslated(self.rules.deck().name(self.odd_cards[usize::from(place)]))
    }

    fn wild_noun(&self) -> Message {
        let is_two =
            |card: Card| card.rank().is_some_and(|rank| self.rank(rank) == "2" && self.natural >> rank & 1 == 0);
        if self.wild_cards().all(Card::is_joker) {
            say!("joker", "ジョーカー")
        } else if self.wild_cards().all(is_two) {
            say!("deuce", "デュース")
        } else {
            say!("wild card", "ワイルド")
        }
    }

    fn wilds(&self, wilds: u8) -> Message {
        let (count, wild, plural) = (number(wilds), self.wild_noun(), if wilds == 1 { "" } else { "s" });
        match self.wild_cards().count() {
            1 => say!("the {wild}", "{wild}", wild),
            _ => say!("{count} {wild}{plural}", "{wild}{count}枚", count, wild),
        }
    }
}
