//! From `[[hand]]` tables to a ladder of [`Kind`]s.

use super::kind::{Definition, Kind};
use super::pattern::{Group, Pattern, Shape, Window};
use super::spec::{AllowedRanks, Faults, HandSpec, PatternSpec};
use super::{Game, Name, builtin};
use crate::cards::{Notation, RankSet, SuitSet, lowest};
use crate::limits;
use crate::message::{Message, say};
use crate::text::{fold, quote, suggest};

pub(super) const KINDS: Message = Message::new("hand kinds", "役の数");

/// Without a `notation`, whose fault is already noted, the names of ranks and suits go unchecked.
pub(super) fn ladder(hands: &[HandSpec], notation: Option<&Notation>, game: &Game, faults: &mut Faults) -> Vec<Kind> {
    let floor = HandSpec { id: builtin::HIGH_CARD.to_owned(), ..HandSpec::default() };
    let has_floor = hands.iter().any(|hand| hand.id == floor.id);
    let hands: Vec<&HandSpec> = hands.iter().chain((!has_floor).then_some(&floor)).collect();
    faults.within(&hands[0].place, KINDS, hands.len() as i64 - 1, 0, limits::KINDS);
    let mut ladder = Vec::new();
    for (index, hand) in hands.iter().enumerate() {
        let mut checker = Checker { hand, notation, game, faults };
        checker.id(&hands[..index], index + 1 == hands.len());
        ladder.extend(checker.definition().map(|definition| Kind::new(ladder.len(), definition)));
    }
    ladder
}

struct Checker<'a> {
    hand: &'a HandSpec,
    notation: Option<&'a Notation>,
    game: &'a Game,
    faults: &'a mut Faults,
}

impl Checker<'_> {
    fn fault<T>(&mut self, key: &str, problem: Message) -> Option<T> {
        let id = quote(&self.hand.id);
        self.faults.add(self.hand.place_of(key), say!("{id} {problem}", "{id} {problem}", problem))
    }

    fn number(&mut self, key: &str, what: Message, value: i64, least: usize) -> Option<usize> {
        let id = quote(&self.hand.id);
        let what = say!("{what} of {id}", "{id} の{what}", what);
        self.faults.within(self.hand.place_of(key), what, value, least, limits::SCORED)
    }

    fn id(&mut self, earlier: &[&HandSpec], is_last: bool) {
        let id = &self.hand.id;
        let is_word =
            id.starts_with(char::is_alphanumeric) && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let problem = if !is_word || id.chars().count() > limits::NAME_LENGTH {
            say!(
                "is no id; use a short word of letters, digits and hyphens, and put the rest in `name`",
                "は id に使えません。文字、数字、ハイフンだけの短い語にして、残りは `name` に書いてください"
            )
        } else if earlier.iter().any(|other| fold(&other.id) == fold(id)) {
            say!("is on the ladder twice", "が役の一覧に2回あります")
        } else if id == builtin::HIGH_CARD && (!is_last || self.hand.pattern != PatternSpec::default()) {
            say!(
                "is the floor of the ladder, so it comes last and has no pattern",
                "はいちばん下の役なので、条件をつけずに最後に置いてください"
            )
        } else {
            return;
        };
        self.fault::<()>("id", problem);
    }

    fn definition(&mut self) -> Option<Definition> {
        let hand = self.hand;
        let usual = builtin::default_name(&hand.id);
        let name = match (self.faults.name(hand.name.as_ref()), self.faults.name(hand.name_ja.as_ref())) {
            (Some(plain), japanese) if plain != usual.plain => Name { plain, japanese },
            (_, japanese) => Name { plain: usual.plain, japanese: japanese.or(usual.japanese) },
        };
        if let Some(pay) = hand.pay.as_ref().filter(|pay| pay.value.is_nan() || pay.value.abs() > limits::PAY) {
            let (id, value, limit) = (quote(&hand.id), pay.value, limits::PAY);
            let message = say!(
                "{id} cannot pay {value}; the limit is ±{limit}",
                "{id} の配当は ±{limit} までです（指定は {value}）"
            );
            self.faults.note(&pay.place, message);
        }
        let spelled_out = self.spelled_out()?;
        let pattern = self.pattern(&spelled_out)?;
        let (size, score) = (pattern.cards.max(pattern.wilds), self.game.score);
        if size > score && hand.inherited {
            return None;
        } else if size > score {
            let key = ["groups", "run", "cards", "wilds"].into_iter().find(|key| hand.key_places.contains_key(key));
            let problem = say!(
                "takes {size} cards, but `score` is {score}",
                "には{size}枚必要ですが、役に使う枚数（`score`）は{score}枚です"
            );
            return self.fault(key.unwrap_or("id"), problem);
        }
        let pay = hand.pay.as_ref().map(|pay| pay.value);
        Some(Definition { id: hand.id.clone(), name, pay, pattern, written: hand.pattern.clone(), spelled_out })
    }

    /// The keys as written, over the built-in pattern unless they give a shape of their own.
    fn spelled_out(&mut self) -> Option<PatternSpec> {
        let written = self.hand.pattern.clone();
        let shapes = [written.groups.is_some(), written.run.is_some(), written.cards.is_some()];
        match (
            shapes.into_iter().filter(|&given| given).count(),
            builtin::pattern(&self.hand.id, self.game.score as i64),
        ) {
            (0, Some(base)) => Some(PatternSpec {
                suited: written.suited.or(base.suited),
                top: written.top.or(base.top),
                natural: written.natural.or(base.natural),
                groups: base.groups,
                run: base.run,
                cards: base.cards,
                ..written
            }),
            (0, None) if written.wilds.is_none_or(|wilds| wilds == 0) && self.hand.id != builtin::HIGH_CARD => {
                let advice = suggest(&self.hand.id, builtin::ids());
                let problem = say!(
                    "has no `groups`, `run`, `cards` or `wilds`, and is not built in; {advice}",
                    "は組み込みの役ではなく、`groups`、`run`、`cards`、`wilds` もありません。{advice}",
                    advice
                );
                self.fault("id", problem)
            }
            (0 | 1, _) => Some(written),
            _ => self.fault(
                "id",
                say!(
                    "may have only one of `groups`, `run` and `cards`",
                    "に書けるのは `groups`、`run`、`cards` のどれか1つです"
                ),
            ),
        }
    }

    fn pattern(&mut self, spec: &PatternSpec) -> Option<Pattern> {
        let is_shapeless = spec.groups.is_none() && spec.run.is_none() && spec.cards.is_none();
        let run = Message::new("`run`", "`run`");
        let any_shape = Message::new("`groups`, `run` or `cards`", "`groups`、`run`、`cards`");
        let suited = Message::new("a suited pattern", "`suited = true`");
        let strays = [
            ("width", spec.run.is_none() && spec.width.is_some_and(|width| width != 1), &run),
            ("top", spec.run.is_none() && spec.top == Some(true), &run),
            ("ranks", is_shapeless && spec.ranks.is_some(), &any_shape),
            ("suited", is_shapeless && spec.suited == Some(true), &any_shape),
            ("suits", is_shapeless && spec.suits.is_some(), &any_shape),
            ("suits", spec.suited == Some(false) && spec.suits.is_some(), &suited),
        ];
        for (key, _, partner) in strays.into_iter().filter(|&(_, is_stray, _)| is_stray) {
            let problem = say!(
                "has `{key}`, which goes only with {partner}",
                "の `{key}` は、{partner} と一緒にしか使えません",
                partner
            );
            self.fault::<()>(key, problem);
        }
        let shape = self.shape(spec);
        let suits = self.suits(spec);
        let wilds = self.number("wilds", say!("wilds", "ワイルドの枚数"), spec.wilds.unwrap_or(0), 0);
        Some(Pattern::new(shape?, suits?, spec.natural == Some(true), wilds?))
    }

    fn shape(&mut self, spec: &PatternSpec) -> Option<Shape> {
        if let Some(sizes) = &spec.groups {
            self.number("groups", say!("groups", "組の数"), sizes.len() as i64, 1)?;
            let ranks = self.ranks_by_group(spec, sizes.len());
            let size = |&size: &i64| self.number("groups", say!("cards in a group", "1組の枚数"), size, 1);
            let sizes: Option<Vec<usize>> = sizes.iter().map(size).collect();
            return Some(Shape::Groups(
                sizes?.into_iter().zip(ranks?).map(|(size, ranks)| Group { size, ranks }).collect(),
            ));
        }
        let ranks = match &spec.ranks {
            Some(AllowedRanks::GroupByGroup(list)) => self.ranks(Some(&list.join(" "))),
            Some(AllowedRanks::EveryCard(text)) => self.ranks(Some(text)),
            None => self.ranks(None),
        };
        if let Some(length) = spec.run {
            let length = self.number("run", say!("ranks in the run", "連続するランクの数"), length, 1);
            let width =
                self.number("width", say!("cards at each rank", "ランクごとの枚数"), spec.width.unwrap_or(1), 1);
            let windows = self.windows(length?, ranks?, spec.top == Some(true));
            return Some(Shape::Run { length: length?, width: width?, windows });
        }
        let count = spec.cards.map_or(Some(0), |count| self.number("cards", say!("cards", "枚数"), count, 1));
        Some(Shape::Cards { count: count?, ranks: ranks? })
    }

    fn rank_count(&self) -> usize {
        self.notation.map_or(limits::RANKS, |notation| notation.ranks.names.len())
    }

    fn windows(&self, length: usize, allowed: RankSet, top_only: bool) -> Vec<Window> {
        let count = self.rank_count();
        let lowest_top = match self.game {
            _ if length > count => count,
            _ if top_only || length == count => count - 1,
            Game { wrap: true, .. } => 0,
            Game { ace_low: true, .. } => length.saturating_sub(2),
            _ => length - 1,
        };
        let window = |top| Window::new(top, length, count);
        (lowest_top..count).rev().map(window).filter(|window| window.ranks & !allowed == 0).collect()
    }

    fn ranks_by_group(&mut self, spec: &PatternSpec, groups: usize) -> Option<Vec<RankSet>> {
        match &spec.ranks {
            None => Some(vec![self.ranks(None)?; groups]),
            Some(AllowedRanks::EveryCard(text)) => Some(vec![self.ranks(Some(text))?; groups]),
            Some(AllowedRanks::GroupByGroup(list)) if list.len() == groups => {
                list.iter().map(|text| self.ranks(Some(text))).collect()
            }
            Some(AllowedRanks::GroupByGroup(list)) => {
                let entries = list.len();
                let problem = say!(
                    "has {entries} entries in `ranks` and {groups} in `groups`; give one for each group, or one \
                     text for them all, as in \"J Q K\"",
                    "の `ranks` は{entries}個、`groups` は{groups}個です。\
                     組ごとに1つずつ書くか、\"J Q K\" のように全体で1つにしてください"
                );
                self.fault("ranks", problem)
            }
        }
    }

    fn ranks(&mut self, text: Option<&str>) -> Option<RankSet> {
        let (Some(text), Some(notation)) = (text, self.notation) else { return Some(lowest(self.rank_count())) };
        match notation.read_ranks_and_cards(text) {
            Ok((ranks, cards)) if ranks != 0 && cards.is_empty() => Some(ranks),
            _ => {
                let (asked, known) = (quote(text), notation.ranks.listed());
                let problem = say!(
                    "asks for the ranks {asked}, but the deck's are {known}",
                    "はランク {asked} を使いますが、デッキのランクは {known} です"
                );
                self.fault("ranks", problem)
            }
        }
    }

    /// The inner `None` is a pattern that may mix suits.
    fn suits(&mut self, spec: &PatternSpec) -> Option<Option<SuitSet>> {
        let (Some(text), Some(notation)) = (&spec.suits, self.notation) else {
            let count = self.notation.map_or(limits::SUITS, |notation| notation.suits.names.len());
            return Some((spec.suited == Some(true)).then_some(lowest(count) as SuitSet));
        };
        let letters = |word: &str| fold(word).chars().map(|c| notation.suits.find(&c.to_string())).collect();
        let read = |word: &str| notation.suits.find(word).map(|suit| vec![suit]).or_else(|| letters(word));
        let suits: Option<Vec<Vec<usize>>> = Notation::words(text).ok().and_then(|words| words.map(read).collect());
        match suits.map(|suits| suits.concat().iter().fold(0, |set, suit| set | 1 << suit)) {
            Some(set) if set != 0 => Some(Some(set)),
            _ => {
                let (asked, known) = (quote(text), notation.suits.listed());
                let problem = say!(
                    "asks for the suits {asked}, but the deck's are {known}",
                    "はスート {asked} を使いますが、デッキのスートは {known} です"
                );
                self.fault("suits", problem)
            }
        }
    }
}
