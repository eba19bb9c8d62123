//! A card's lines and its rules, in a player's words.

use super::line::{Line, Test};
use super::parts::{Cards, Family, MANY_WAYS, Sight, Vocabulary};
use crate::base::{Lang, Message, for_each_pick, say, ways};
use crate::model::{ADJACENT, Card, Kind, RankSet, Shape, Traits, descending};

/// The most sets of ranks that a line lists, and the most single ranks.
const MOST_SETS: usize = 3;
const MOST_RANKS: usize = 5;

/// Adds to each line what goes without saying after those above it, as that a pair is a low one.
pub(super) fn spell_out(lines: &mut [Line], words: &Vocabulary, sights: &[Sight]) {
    for place in 0..lines.len() {
        let (above, line) = (&lines[..place], &lines[place]);
        let is_taken = |sight: &Sight| {
            // A high pair is also a made hand.
            let made = words.high_kind.filter(|_| sight.family == Family::Alike(2) && sight.highs > 0);
            let made =
                made.map(|kind| Sight { family: Family::Made, kind: kind as u8, highs: 0, suit: None, ..*sight });
            above.iter().any(|line| line.fits(sight) || made.is_some_and(|made| line.fits(&made)))
        };
        let test = if line.family == Family::Alike(2) { Test::NoHighs } else { Test::SomeGap };
        let is_worded = match line.family {
            Family::Alike(2) => line.tests.iter().all(|test| !test.is_of_ranks()),
            family => words.is_one_from_a_run(family),
        };
        let others: Vec<_> = sights.iter().filter(|sight| line.fits(sight) && !test.holds(sight)).collect();
        if is_worded && !others.is_empty() && others.into_iter().all(is_taken) {
            lines[place] = line.and(test);
        }
    }
}

fn number(count: impl Into<usize>) -> Message {
    let count = count.into();
    let word = ["no", "one", "two", "three", "four", "five"].get(count).copied().unwrap_or("many");
    say!("{word}", "{count}")
}

/// `a, b or c`.
fn either(items: &[Message]) -> Message {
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

impl Vocabulary {
    pub fn text(&self, line: &Line) -> Message {
        let mut tests = line.tests.to_vec();
        let (head, mut details) = (self.head(line, &mut tests), Message::default());
        for (place, &test) in tests.iter().enumerate() {
            let (detail, gap) = (self.detail(line.family, test), if place == 0 { "" } else { "、" });
            details = say!("{details}, {detail}", "{details}{gap}{detail}", details, detail);
        }
        let text = match tests.is_empty() {
            true => head,
            false => say!("{head}{details}", "{head}（{details}）", head, details),
        };
        let mut letters = text.english.chars();
        let english: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Message { english: english.into(), ..text }
    }

    /// The start of a line. It takes out the tests that it has said.
    fn head(&self, line: &Line, tests: &mut Vec<Test>) -> Message {
        let sets = self.rank_sets(line).filter(|_| tests.iter().any(|test| test.is_of_ranks()));
        let is_all_high = |size: u8| {
            let high = self.high & self.natural;
            let is_all = |sets: &&Vec<RankSet>| sets.len() as f64 == ways(high.count_ones() as usize, size.into());
            sets.as_ref().filter(is_all).is_some_and(|sets| size > 0 && sets.iter().all(|set| set & !high == 0))
        };
        let is_short = |sets: &&Vec<RankSet>| {
            sets.iter().all(|set| sets.len() <= if set.count_ones() == 1 { MOST_RANKS } else { MOST_SETS })
        };
        let listed = |name: &dyn Fn(RankSet) -> Message| {
            Some(either(&sets.as_ref().filter(is_short)?.iter().map(|&set| name(set)).collect::<Vec<_>>()))
        };
        let spelled = listed(&|set| {
            Message::untranslated(descending(set).map(|rank| self.rank(rank)).collect::<Vec<_>>().join("-"))
        });
        let wilds = self.wilds_asked(line).unwrap_or(0);
        let mut takes_ranks = |words: Message| {
            tests.retain(|test| !test.is_of_ranks() && !matches!(test, Test::Wilds(1..)));
            let wild = self.wilds(wilds);
            if wilds == 0 { words } else { say!("{wild} and {words}", "{wild}と{words}", wild, words) }
        };
        let one_card = |cards: Message| {
            let english = if wilds == 0 { format!("a single {}", cards.english) } else { with_article(&cards.english) };
            let which = if cards.japanese.contains('、') { " のどれか" } else { " を" };
            Message { english: english.into(), japanese: format!("{}{which}1枚", cards.japanese).into() }
        };
        match (line.family, spelled) {
            (Family::Nothing, _) => self.last_line(),
            (Family::Made, _) => self.made(tests.remove(0)),
            (Family::Alike(2), _) if is_all_high(1) => takes_ranks(say!("a high pair", "ハイペア")),
            (Family::Alike(2), _) if line.tests.contains(&Test::NoHighs) => takes_ranks(say!("a low pair", "ローペア")),
            (Family::Alike(size), _) => {
                let count = number(size);
                let alike = [say!("", "ペア"), say!("", "スリーカード"), say!("", "フォーカード")];
                let alike = &alike[usize::from(size - 2).min(2)].japanese;
                match listed(&|set| self.plural(set.ilog2() as usize)) {
                    Some(ranks) if size == 2 => takes_ranks(say!("a pair of {ranks}", "{ranks} のペア", ranks)),
                    Some(ranks) => takes_ranks(Message {
                        japanese: format!("{} の{alike}", ranks.japanese).into(),
                        ..say!("{count} {ranks}", "{count}{ranks}", count, ranks)
                    }),
                    None if size == 2 => say!("a pair", "ペア"),
                    None => Message { japanese: alike.clone(), ..say!("{count} of a kind", "{count}", count) },
                }
            }
            (Family::Loose { others: 0, .. }, _) => self.wilds(wilds),
            (Family::Loose { others: 1, .. }, _) if matches!(line.tests[..], [Test::Odd(_)]) => {
                let card = self.odd_card(line.tests[0]);
                let words = takes_ranks(say!("the {card}", "{card}", card));
                tests.clear();
                words
            }
            (Family::Loose { others: 1, .. }, _) if is_all_high(1) || line.tests[..] == [Test::FewestHighs(1)] => {
                takes_ranks(say!("one high card", "ハイカード1枚"))
            }
            (Family::Loose { others: 1, .. }, Some(cards)) => takes_ranks(one_card(cards)),
            (Family::Loose { .. }, Some(cards)) => takes_ranks(cards),
            (Family::Loose { others, .. }, None) => {
                let (count, wild) = (number(others), self.wilds(wilds));
                let cards = match others {
                    1 => say!("one card", "カード1枚"),
                    _ => say!("{count} high cards", "ハイカード{count}枚", count),
                };
                if wilds == 0 { cards } else { say!("{wild} and {cards}", "{wild}と{cards}", wild, cards) }
            }
            (Family::Draw { kind, cards }, spelled) => {
                let (kind, others) = (&self.rules.kinds()[usize::from(kind)], cards - wilds);
                let (count, is_suited) = (number(others), kind.pattern().is_suited());
                match spelled {
                    _ if is_all_high(others) && others == 1 => takes_ranks(say!("one high card", "ハイカード1枚")),
                    _ if is_all_high(others) && is_suited => {
                        takes_ranks(say!("{count} suited high cards", "同じスートのハイカード{count}枚", count))
                    }
                    Some(cards) if others == 1 => takes_ranks(one_card(cards)),
                    Some(cards) if is_suited => takes_ranks(say!("suited {cards}", "同じスートの {cards}", cards)),
                    Some(cards) => takes_ranks(cards),
                    None => self.draw(kind, line.family, tests),
                }
            }
        }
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
        let name = if is_high_pair { say!("a high pair", "ハイペア") } else { name_of(kind) };
        match test {
            Test::KindOrBetter(_)
                if self.rules.kinds()[..kind.index()].iter().any(|kind| self.rules.can_deal(kind)) =>
            {
                say!("{name} or better", "{name}以上の役", name)
            }
            _ => name,
        }
    }

    fn draw(&self, kind: &Kind, family: Family, tests: &mut Vec<Test>) -> Message {
        let Family::Draw { cards, .. } = family else { return Message::default() };
        let (count, name) = (number(cards), name_of(kind));
        let is_usual = Kind::builtin_ids().any(|id| id == kind.id()) && kind.listing().keys == Default::default();
        let (english, japanese) = match kind.id() {
            "royal-flush" | "wild-royal" if is_usual => ("royal".to_owned(), "ロイヤル"),
            "natural-royal" if is_usual => ("natural royal".to_owned(), "ナチュラルロイヤル"),
            _ if is_usual => (name.english.to_lowercase(), &*name.japanese),
            _ => (name.english.to_string(), &*name.japanese),
        };
        let ends = tests.iter().position(|test| matches!(test, Test::MostGaps(0) | Test::SomeGap));
        let (english, waiting) = match ends.filter(|_| self.is_one_from_a_run(family)).map(|place| tests.remove(place))
        {
            Some(Test::SomeGap) => (with_article(&format!("inside {english}")), "片面待ちの"),
            Some(_) => (with_article(&format!("open-ended {english}")), "両面待ちの"),
            None if is_usual && kind.id() != "two-pair" => (with_article(&english), ""),
            None => (english, ""),
        };
        say!("{count} to {english}", "{waiting}{japanese}狙いの{count}枚", count)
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
            Test::MostGaps(0) => say!("no gaps", "抜けなし"),
            Test::MostGaps(gaps) => {
                let (count, plural) = (number(gaps), if gaps == 1 { "" } else { "s" });
                say!("at most {count} gap{plural}", "抜けは{count}つまで", count)
            }
            Test::FewestHighs(1) => say!("with a high card", "ハイカードあり"),
            Test::FewestHighs(highs) => {
                let count = number(highs);
                say!("with {count} high cards", "ハイカード{count}枚以上", count)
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

    fn wild_cards(&self) -> impl Iterator<Item = Card> {
        self.rules.deck().cards().filter(|&card| self.rules.deck().is_wild(card))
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

    fn run_of(&self, family: Family) -> Option<(usize, u32)> {
        let Family::Draw { kind, .. } = family else { return None };
        match self.rules.kinds()[usize::from(kind)].pattern().shape() {
            Shape::Run { length, steps, windows, .. } if windows.len() > 1 => Some((*length, *steps)),
            _ => None,
        }
    }

    /// Whether such a draw is either open-ended or inside.
    fn is_one_from_a_run(&self, family: Family) -> bool {
        let Family::Draw { kind, cards } = family else { return false };
        let is_single = self.rules.kinds()[usize::from(kind)].pattern().size() == usize::from(cards) + 1;
        is_single
            && self.wild_cards().next().is_none()
            && self.run_of(family) == Some((usize::from(cards) + 1, ADJACENT))
    }

    /// The wilds that every part which fits a line has.
    fn wilds_asked(&self, line: &Line) -> Option<u8> {
        let asked = line.tests.iter().find_map(|test| if let Test::Wilds(wilds) = test { Some(*wilds) } else { None });
        match line.family {
            Family::Loose { wilds, .. } => Some(wilds),
            Family::Alike(_) => Some(0),
            Family::Draw { kind, .. } if self.rules.kinds()[usize::from(kind)].pattern().filter.natural => Some(0),
            _ => asked.or(self.wild_cards().next().is_none().then_some(0)),
        }
    }

    /// The sets of ranks that fit a line, from the highest, where those say all that the line does about its natural cards.
    fn rank_sets(&self, line: &Line) -> Option<Vec<RankSet>> {
        let wilds = usize::from(self.wilds_asked(line)?);
        let (ranks, copies) = match line.family {
            Family::Alike(size) => (1, usize::from(size)),
            Family::Loose { others, .. } => (usize::from(others), 1),
            Family::Draw { kind, cards } => {
                let pattern = self.rules.kinds()[usize::from(kind)].pattern();
                let is_run = matches!(pattern.shape(), Shape::Run { width: 1, .. });
                let has_any_suit =
                    !pattern.is_suited() || pattern.lone_suits.count_ones() as usize == self.rules.deck().suits().len();
                let is_plain = pattern.traits.are_within(Traits::NATURE.and(Traits::STEPS)) && has_any_suit && is_run;
                is_plain.then_some((usize::from(cards) - wilds, 1))?
            }
            Family::Nothing | Family::Made => return None,
        };
        let deck = self.rules.deck();
        let is_plain_suit = |&suit: &usize| descending(self.natural).all(|rank| !deck.is_wild(Card::of(rank, suit)));
        let is_of_suit = line.tests.iter().any(|test| matches!(test, Test::Suit(_) | Test::Odd(_)));
        let has_choice = self.odd_cards.iter().any(|&card| deck.faces(card).ranks != 0)
            && !matches!(line.family, Family::Alike(_) | Family::Loose { .. });
        let suit = (0..deck.suits().len()).find(is_plain_suit).filter(|_| !is_of_suit && !has_choice)?;
        let mut sets = Vec::new();
        for_each_pick(&descending(self.natural).collect::<Vec<_>>(), ranks, |ranks| {
            let naturals = ranks.iter().flat_map(|&rank| std::iter::repeat_n(Card::of(rank, suit), copies));
            let part: Cards = naturals.chain(std::iter::repeat_n(Card::JOKER, wilds)).collect();
            if self.sights(&part).iter().any(|sight| line.fits(sight)) {
                sets.push(ranks.iter().map(|rank| 1 << rank).sum());
            }
        });
        Some(sets).filter(|sets| !sets.is_empty())
    }

    /// How to read a card that has these lines.
    pub fn notes(&self, lines: &[Line]) -> Vec<Message> {
        let has_choosers = self.wild_cards().next().is_some() || !self.odd_cards.is_empty();
        let wilds = if has_choosers {
            say!("the most wild cards, then ", "ワイルドの多いほう、")
        } else {
            Message::default()
        };
        let mut notes = vec![say!(
            "Keep the cards of the first line that any part of your hand fits. If several parts fit it, take the best made \
             hand, then {wilds}the lowest cards, comparing from the top card down, and suits in the deck's order.",
            "上から見て、手札の一部が最初に当てはまる行のカードを残します。同じ行に当てはまる残し方が複数あれば、\
             役の強いほう、{wilds}カードの低いほうの順に選びます（高いカードから比べ、同じランクはデッキのスート順）。",
            wilds
        )];
        let has = |is_it: &dyn Fn(&Line, Test) -> bool| {
            lines.iter().any(|line| line.tests.iter().any(|&test| is_it(line, test)))
        };
        if let Some(kind) = self.high_kind {
            let ranks = descending(self.high).map(|rank| Message::untranslated(self.rank(rank).to_owned()));
            let (ranks, name) = (either(&ranks.collect::<Vec<_>>()), name_of(&self.rules.kinds()[kind]));
            notes.push(say!(
                "A high card is any {ranks}, as these make {name}. A line that asks for some also takes more.",
                "ハイカードは、「{name}」になる {ranks} です。",
                ranks,
                name
            ));
        }
        if has(&|line, test| {
            matches!(test, Test::MostGaps(_)) && self.run_of(line.family).is_some_and(|run| run.1 == ADJACENT)
        }) {
            let is_whole = self.natural.count_ones() as usize == self.rules.deck().ranks().len();
            let missing = if is_whole {
                Message::default()
            } else {
                say!(", or by needing a rank that has no natural card", "、またはナチュラルのないランクが要る")
            };
            notes.push(say!(
                "A gap is a rank missing inside a draw. A draw has one more for each run that it loses by lying at an end of \
                 the ranks{missing}. An open-ended draw has no gap.",
                "「抜け」は、並びの途中で欠けているランクの数です。ランクの端にある{missing}ために作れない並びも、1つにつき\
                 抜け1つと数えます。両面待ちは抜けなしです。",
                missing
            ));
        }
        if has_choosers {
            notes.push(say!(
                "Wild cards count among the cards of a draw or a made hand, but have no rank of their own.",
                "ワイルドは、狙いや役の枚数には数えますが、ランクのあるカードには数えません。"
            ));
        }
        if self.fewest_kept > 0 {
            let count = number(self.fewest_kept);
            notes.push(say!(
                "You must keep {count} or more. Where a line keeps fewer, add any wild cards, and then your highest.",
                "{count}枚以上は残す必要があります。足りない分は、ワイルド、高いカードの順に足します。",
                count
            ));
        }
        notes
    }
}
