//! From `[[hand]]` tables to a ladder of [`Kind`]s.

use std::sync::Arc;

use super::check_pattern::PatternChecker;
use crate::base::{Message, Source, fold, limits, quote, say, suggest};
use crate::model::cards::{Notation, OddSet, SuitSet, lowest};
use crate::model::patterns::Pattern;
use crate::model::rules::{
    Definition, Game, Kind, Ladder, Listing, Name, PatternSpec, SetAside, builtin, no_such_kind,
};
use crate::model::setup::spec::{Faults, HandSpec};

pub(crate) const KINDS: Message = Message::new("hand kinds", "役の数");

pub(crate) struct LadderChecker<'a> {
    pub notation: Option<&'a Notation>,
    pub game: &'a Game,
    /// The odd cards that are wild in the kind with some id.
    pub wild_cards: &'a dyn Fn(&str) -> OddSet,
    pub faults: &'a mut Faults,
    /// What the bonuses that are on change: patterns, each with its kind's id, and suits.
    pub edits: &'a [(String, PatternSpec)],
    pub same_suits: &'a [SuitSet],
    /// Where `score` was set. A kind that is too long for it is dropped if it is older, and is a fault if not.
    pub score_source: Source,
    /// The names of the inherited kinds that take more cards than are scored.
    pub dropped: Vec<Name>,
}

/// What became of a `[[hand]]` table.
#[derive(Clone)]
enum Fate {
    Made(Box<Pattern>),
    /// It has an `all_of`, which waits for these tables.
    Waiting(Vec<usize>),
    SetAside(Message),
    Dropped,
    Faulty,
}

impl LadderChecker<'_> {
    pub fn ladder(&mut self, hands: &[HandSpec]) -> Ladder {
        let floor = HandSpec { id: builtin::HIGH_CARD.to_owned(), ..HandSpec::default() };
        let has_floor = hands.iter().any(|hand| hand.id == floor.id);
        let hands: Vec<&HandSpec> = hands.iter().chain((!has_floor).then_some(&floor)).collect();
        self.faults.within(&hands[0].place, KINDS, hands.len() as i64 - 1, 0, limits::KINDS);
        let listings: Vec<Listing> = hands.iter().map(|hand| self.listing(hand)).collect();
        let (keys, mut fates): (Vec<PatternSpec>, Vec<Fate>) =
            (0..hands.len()).map(|place| self.pattern(&hands, &listings, place)).unzip();
        // An `all_of` may name another, so each round settles those whose entries are known.
        for _ in 0..hands.len() {
            for (place, hand) in hands.iter().enumerate() {
                if let Fate::Waiting(entries) = &fates[place] {
                    fates[place] =
                        self.of_all(hand, entries.iter().map(|&entry| &fates[entry])).unwrap_or(fates[place].clone());
                }
            }
        }

        let mut ladder = Ladder::default();
        for (((hand, listing), spelled_out), fate) in hands.iter().zip(listings).zip(keys).zip(fates) {
            let listing = Arc::new(listing);
            ladder.listed.extend(matches!(fate, Fate::Made(_) | Fate::SetAside(_)).then(|| Arc::clone(&listing)));
            match fate {
                Fate::Made(pattern) => ladder
                    .kinds
                    .push(Kind::new(ladder.kinds.len(), Definition { listing, pattern: *pattern, spelled_out })),
                Fate::SetAside(reason) => ladder.set_aside.push(SetAside { listing, reason }),
                Fate::Dropped => self.dropped.push(listing.name.clone()),
                Fate::Waiting(_) => {
                    let problem = say!("has an `all_of` that leads round in a circle", "の `all_of` が循環しています");
                    PatternChecker::new(hand, self.notation, self.game, self.faults).fault::<()>("all_of", problem);
                }
                Fate::Faulty => {}
            }
        }
        ladder
    }

    /// The keys of the table at some place, with any edits and those of a built-in id, and what they come to.
    fn pattern(&mut self, hands: &[&HandSpec], listings: &[Listing], place: usize) -> (PatternSpec, Fate) {
        let (hand, score) = (hands[place], self.game.score);
        let mut checker = PatternChecker::new(hand, self.notation, self.game, self.faults);
        checker.same_suits = self.same_suits;
        if let Some(problem) = id_problem(hand, &hands[..place], place + 1 == hands.len()) {
            checker.fault::<()>("id", problem);
        }
        let edits = self.edits.iter().filter(|(id, _)| *id == hand.id);
        let keys = edits.fold(hand.pattern.clone(), |keys, (_, edit)| edit.over(keys));
        if let Some(names) = &keys.all_of {
            let entries = entries_of_all(&keys, names, listings, &mut checker);
            return (keys, entries.map(Fate::Waiting).or(checker.misfit.map(Fate::SetAside)).unwrap_or(Fate::Faulty));
        }
        let Some(keys) = spelled_out(&hand.id, keys, score, &mut checker) else {
            return (PatternSpec::default(), Fate::Faulty);
        };
        let pattern = match checker.pattern(&keys) {
            Some(pattern) if pattern.cards.max(pattern.wilds) <= score => Some(pattern),
            Some(_) if hand.place.source < self.score_source.max(Source::File) && !hand.optional => {
                return (keys, Fate::Dropped);
            }
            Some(pattern) => too_long(&pattern, hand, score, &mut checker),
            None => None,
        };
        let made =
            pattern.map(|pattern| Fate::Made(Box::new(Pattern { wild_cards: (self.wild_cards)(&hand.id), ..pattern })));
        (keys, made.or(checker.misfit.map(Fate::SetAside)).unwrap_or(Fate::Faulty))
    }

    /// A kind with an `all_of` shares the fate of any entry that is not made. `None` while one of them waits.
    fn of_all<'f>(&self, hand: &HandSpec, entries: impl Iterator<Item = &'f Fate>) -> Option<Fate> {
        let mut patterns = Vec::new();
        for entry in entries {
            match entry {
                Fate::Made(pattern) => patterns.push(&**pattern),
                Fate::Waiting(_) => return None,
                other => return Some(other.clone()),
            }
        }
        let every_rank = lowest(self.notation.map_or(limits::RANKS, |notation| notation.ranks.names.len()));
        Some(Fate::Made(Box::new(Pattern::of_all(&patterns, (self.wild_cards)(&hand.id), self.game.score, every_rank))))
    }

    fn listing(&mut self, hand: &HandSpec) -> Listing {
        let usual = builtin::default_name(&hand.id, self.game.low);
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
        let (pay, mut points) = (hand.pay.as_ref().map(|pay| pay.value), hand.points.value);
        let (id, place) = (quote(&hand.id), &hand.points.place);
        if let Some(level) = points.level {
            let what = say!("levels of {id}", "{id} のレベル");
            points.level = self.faults.within(place, what, level, 1, limits::LEVEL).map(|_| level);
        }
        if place.key == "level" && points.level_chips.or(points.level_mult).is_none() {
            let message = say!(
                "a level adds nothing to {id}, which has no `level_chips` or `level_mult`",
                "{id} には `level_chips` も `level_mult` もないため、レベルを上げても変わりません"
            );
            self.faults.note(place, message);
        }
        Listing { id: hand.id.clone(), name, pay, points, keys: hand.pattern.clone(), optional: hand.optional }
    }
}

pub(crate) fn is_id(id: &str) -> bool {
    let is_word = id.starts_with(char::is_alphanumeric) && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    is_word && id.chars().count() <= limits::NAME_LENGTH
}

/// The places on the ladder of the kinds that an `all_of` names.
fn entries_of_all(
    keys: &PatternSpec,
    names: &[String],
    listings: &[Listing],
    checker: &mut PatternChecker<'_>,
) -> Option<Vec<usize>> {
    let limit = limits::ENTRIES;
    if *keys != (PatternSpec { all_of: keys.all_of.clone(), ..PatternSpec::default() }) {
        let problem = say!(
            "has `all_of`, which takes the place of every other pattern key; put those on the kinds that it names",
            "の `all_of` は、ほかの条件と一緒に使えません。条件は、その中の役のほうに書いてください"
        );
        return checker.fault("all_of", problem);
    } else if !(1..=limit).contains(&names.len()) {
        return checker.fault(
            "all_of",
            say!("must name 1 to {limit} kinds in `all_of`", "の `all_of` には、1個から{limit}個の役を書いてください"),
        );
    }
    let kinds = || listings.iter().map(|listing| (listing.id.as_str(), &listing.name));
    let place = |words: &String| {
        builtin::find(words, kinds()).or_else(|| {
            let cause = no_such_kind(words, kinds().map(|(id, _)| id));
            checker.misfit("all_of", say!("has an `all_of`, but {cause}", "の `all_of`: {cause}", cause))
        })
    };
    names.iter().map(place).collect()
}

fn id_problem(hand: &HandSpec, earlier: &[&HandSpec], is_last: bool) -> Option<Message> {
    let id = &hand.id;
    if !is_id(id) {
        Some(say!(
            "is no id; use a short word of letters, digits and hyphens, and put the rest in `name`",
            "は id に使えません。文字、数字、ハイフンだけの短い語にして、残りは `name` に書いてください"
        ))
    } else if earlier.iter().any(|other| fold(&other.id) == fold(id)) {
        Some(say!("is on the ladder twice", "が役の一覧に2回あります"))
    } else if id == builtin::HIGH_CARD && (!is_last || hand.pattern != PatternSpec::default()) {
        Some(say!(
            "is the floor of the ladder, so it comes last and has no pattern",
            "はいちばん下の役なので、条件をつけずに最後に置いてください"
        ))
    } else {
        None
    }
}

/// The keys as written, over those of a built-in id.
fn spelled_out(id: &str, keys: PatternSpec, score: usize, checker: &mut PatternChecker<'_>) -> Option<PatternSpec> {
    match builtin::pattern(id, score as i64) {
        Some(builtin) => Some(keys.over(builtin)),
        None if keys.is_empty() && id != builtin::HIGH_CARD => {
            let advice = suggest(id, builtin::ids());
            let problem = say!(
                "has no `groups`, `run`, `cards`, `parts` or `wilds`, and is not built in; {advice}",
                "は組み込みの役ではなく、`groups`、`run`、`cards`、`parts`、`wilds` もありません。{advice}",
                advice
            );
            checker.fault("id", problem)
        }
        None => Some(keys),
    }
}

fn too_long(pattern: &Pattern, hand: &HandSpec, score: usize, checker: &mut PatternChecker<'_>) -> Option<Pattern> {
    let size = pattern.cards.max(pattern.wilds);
    let key = ["groups", "run", "cards", "parts", "wilds"]
        .into_iter()
        .find(|key| hand.key_places.iter().any(|(written, _)| written == key));
    let problem = say!(
        "takes {size} cards, but `score` is {score}; raise `score`, or shorten the hand",
        "には{size}枚必要ですが、役に使う枚数（`score`）は{score}枚です。`score` を増やすか、役を短くしてください"
    );
    checker.misfit(key.unwrap_or("id"), problem)
}
