//! From the settings that give points to a sound [`Scoring`].

use super::check_bonus::BonusChecker;
use super::check_cards::symbol_problem;
use super::check_deck::rank_names;
use crate::base::{Message, Source, fold, limits, quote, say, suggest};
use crate::model::cards::{Notation, SuitSet};
use crate::model::rules::{Bonus, Each, Ladder, PatternSpec, Scoring, builtin, no_such_kind};
use crate::model::setup::ladders::Ladders;
use crate::model::setup::spec::{DeckSpec, Faults, PointsSpec};

pub(crate) const BONUSES: Message = Message::new("bonuses", "ボーナスの数");

/// The words that the bonuses name as marks.
pub(crate) fn marks(spec: &PointsSpec, faults: &mut Faults) -> Vec<String> {
    let mut marks: Vec<String> = Vec::new();
    for bonus in &spec.bonuses {
        for word in bonus.keys.marks() {
            let dotted = || {
                fold(word)
                    .contains('.')
                    .then(|| say!("holds a dot, which parts marks", "には、印の区切りの . があります"))
            };
            if let Some(problem) = symbol_problem(word, &[]).or_else(dotted) {
                let word = quote(word);
                faults.note(bonus.place_of("mark"), say!("the mark {word} {problem}", "印 {word} {problem}", problem));
            } else if marks.iter().all(|mark| fold(mark) != fold(word)) {
                if faults
                    .within(bonus.place_of("mark"), say!("marks", "印の種類"), marks.len() as i64 + 1, 0, limits::MARKS)
                    .is_none()
                {
                    return marks;
                }
                marks.push(word.to_owned());
            }
        }
    }
    marks
}

/// The bonuses that are on, and what they change before a ladder is made.
#[derive(Default)]
pub(crate) struct Switched {
    /// Places among the tables: the active ones, and then those that were named.
    on: Vec<usize>,
    named: Vec<String>,
    pub edits: Vec<(String, PatternSpec)>,
    pub same_suits: Vec<SuitSet>,
}

pub(crate) fn switched(
    spec: &PointsSpec,
    ladders: &Ladders,
    notation: Option<&Notation>,
    faults: &mut Faults,
) -> Switched {
    let (bonuses, mut switched) = (&spec.bonuses, Switched::default());
    switched.on.extend((0..bonuses.len()).filter(|&place| bonuses[place].keys.active != Some(false)));
    let last = spec.named.last().map(|words| &words.place).or(bonuses.last().map(|bonus| &bonus.place));
    let most = bonuses.len().max(switched.on.len() + spec.named.len());
    if last.is_none_or(|place| faults.within(place, BONUSES, most as i64, 0, limits::BONUSES).is_none()) {
        return Switched::default();
    }
    for words in &spec.named {
        let Some(place) = spec.find(&words.value) else {
            let advice = match bonuses.is_empty() {
                true => say!("these rules have no `[[bonus]]` tables", "このルールには `[[bonus]]` がありません"),
                false => suggest(&words.value, bonuses.iter().map(|bonus| bonus.keys.id.as_str())),
            };
            let id = quote(&words.value);
            faults.note(
                &words.place,
                say!("there is no bonus {id}; {advice}", "{id} というボーナスはありません。{advice}", advice),
            );
            continue;
        };
        switched.on.push(place);
        switched.named.push(bonuses[place].keys.id.clone());
    }
    for (place, bonus) in bonuses.iter().enumerate() {
        for words in
            bonus.keys.edit.keys().filter(|words| ladders.id_of(words).is_none_or(|id| id == builtin::HIGH_CARD))
        {
            let kinds = ladders.all().map(|hand| hand.id.as_str()).filter(|&id| id != builtin::HIGH_CARD);
            faults.note(bonus.place_of("edit"), no_such_kind(words, kinds));
        }
        if bonuses[..place].iter().any(|earlier| fold(&earlier.keys.id) == fold(&bonus.keys.id)) {
            let id = quote(&bonus.keys.id);
            faults.note(
                bonus.place_of("id"),
                say!(
                    "there are two bonuses {id}; give each its own id",
                    "ボーナス {id} が2つあります。別の id にしてください"
                ),
            );
        }
    }
    for spec in switched.on.iter().map(|&place| &bonuses[place]) {
        switched.edits.extend(
            spec.keys.edit.iter().filter_map(|(words, keys)| Some((ladders.id_of(words)?.to_owned(), keys.clone()))),
        );
        // Their faults are noted with the rest of the bonus.
        let same = notation.map(|notation| {
            BonusChecker { spec, notation, faults: &mut Faults::default() }
                .suit_sets("same_suits", &spec.keys.same_suits)
        });
        switched.same_suits.extend(same.into_iter().flatten());
    }
    switched
}

pub(crate) fn scoring(
    (spec, deck): (&PointsSpec, &DeckSpec),
    switched: &Switched,
    (notation, ladder, score): (&Notation, &Ladder, usize),
    faults: &mut Faults,
) -> Scoring {
    let bonuses: Vec<Bonus> =
        spec.bonuses.iter().map(|spec| BonusChecker { spec, notation, faults }.bonus(ladder)).collect();
    let plays =
        spec.plays.as_ref().and_then(|plays| faults.number(plays, say!("plays", "プレイの回数"), 1, limits::PLAYS));
    let mut scoring = Scoring {
        rank_chips: rank_chips(deck, notation, faults),
        plays: plays.unwrap_or(1),
        targets: spec.targets.value.clone(),
        on: switched.on.iter().map(|&place| bonuses[place].clone()).collect(),
        bonuses,
        named: switched.named.clone(),
        same_suits: switched.same_suits.clone(),
        ..Scoring::default()
    };
    sum_up(&mut scoring, ladder);

    faults.within(&spec.targets.place, say!("targets", "目標点の数"), scoring.targets.len() as i64, 0, limits::TARGETS);
    if !scoring.targets.iter().all(|&target| target > 0.0 && target.is_finite()) {
        faults.note(&spec.targets.place, say!("a target must be above 0", "目標点は 0 より大きくしてください"));
    }
    if let Some(plays) = spec.plays.as_ref().filter(|plays| plays.place.source == Source::Call && !scoring.has_chips) {
        faults.note(
            &plays.place,
            say!(
                "plays are for points, and nothing in these rules gives `chips`",
                "プレイの回数は得点のあるルールの指定ですが、このルールには `chips` がありません"
            ),
        );
    }
    let place_of = |on: usize, key| spec.bonuses[switched.on[on]].place_of(key);
    for each in [Each::Scored, Each::Held] {
        let again = |bonus: &Bonus| if bonus.each == Some(each) { bonus.again } else { 0 };
        if let Some(last) = scoring.on.iter().rposition(|bonus| again(bonus) > 0) {
            let what = say!(
                "times that a card may act `again`, by all the bonuses that are on,",
                "有効なボーナスの `again` の合計"
            );
            faults.within(
                place_of(last, "again"),
                what,
                scoring.on.iter().map(again).sum::<usize>() as i64,
                0,
                limits::AGAIN,
            );
        }
    }
    if scoring.by_first != 0 {
        let what =
            say!("cards scored, with a bonus for the `first` of them,", " `first` のボーナスがあるときに役に使う枚数");
        faults.within(
            place_of(scoring.by_first.trailing_zeros() as usize, "first"),
            what,
            score as i64,
            1,
            limits::ORDERED_CARDS,
        );
    }
    scoring
}

/// Fills in what follows from the figures and the bonuses that are on.
fn sum_up(scoring: &mut Scoring, ladder: &Ladder) {
    scoring.for_scored = scoring.those(|bonus| bonus.each == Some(Each::Scored));
    scoring.for_held = scoring.those(|bonus| bonus.each == Some(Each::Held));
    scoring.for_play = scoring.those(|bonus| bonus.each.is_none() && bonus.has_effect());
    scoring.by_first = scoring.those(|bonus| bonus.keys.first == Some(true));
    scoring.by_suits = scoring.those(|bonus| bonus.held_suits.is_some() || !bonus.scored_suits.is_empty());
    let by_play = scoring.those(|bonus| bonus.contains.is_some() || bonus.at_most < limits::SCORED);
    scoring.conditional = scoring.by_first | scoring.by_suits | by_play;
    scoring.all_score = scoring.on.iter().any(|bonus| bonus.keys.all_score == Some(true));
    scoring.extra_ranks = scoring.on.iter().fold(0, |ranks, bonus| ranks | bonus.extra_ranks);
    let (on, kinds) = (&scoring.on, &ladder.kinds);
    let chips = || {
        scoring
            .rank_chips
            .iter()
            .copied()
            .chain(kinds.iter().map(|kind| kind.chips()))
            .chain(on.iter().map(|bonus| bonus.chips))
    };
    let mults = kinds.iter().map(|kind| kind.mult()).chain(on.iter().flat_map(|bonus| [bonus.mult, bonus.times]));
    let has_decimals = chips().chain(mults).any(|figure| (figure * 1024.0).fract() != 0.0);
    (scoring.has_chips, scoring.has_decimals) = (chips().any(|chips| chips != 0.0), has_decimals);
}

/// Where the ranks were changed later, each keeps the chips that it had by name.
fn rank_chips(deck: &DeckSpec, notation: &Notation, faults: &mut Faults) -> Vec<f64> {
    let Some((chips, their_ranks)) = deck.chips.as_ref().filter(|(chips, _)| !chips.value.is_empty()) else {
        return Vec::new();
    };
    let (ranks, given) = (&notation.ranks.names, chips.value.len());
    let older = their_ranks
        .as_ref()
        .filter(|_| chips.place.source < deck.ranks.place.source)
        .and_then(|names| rank_names(names).ok());
    // `11` is the jack, unless there is a `J` as well.
    let by_name = |older: &Notation, rank: &str| {
        let place = older.ranks.find(rank)?;
        let name = &older.ranks.names[place];
        chips.value.get(place).copied().filter(|_| name == rank || !ranks.contains(name))
    };
    let is_new = |rank: &str| {
        let rank = quote(rank);
        say!(
            "the rank {rank} is new, and so has no chips; list them for these ranks in a rules file, as [deck] `chips`",
            "新しいランク {rank} にはチップがありません。ルールファイルの [deck] に、このランクの `chips` を書いてください"
        )
    };
    let by_rank = match older.map(|names| Notation::new(names, Vec::new())) {
        Some(older) => ranks.iter().map(|rank| by_name(&older, rank).ok_or_else(|| is_new(rank))).collect(),
        None if given == ranks.len() && chips.value.iter().all(|chips| chips.is_finite()) => Ok(chips.value.clone()),
        None => {
            let (count, ranks) = (ranks.len(), notation.ranks.listed());
            Err(say!(
                "`chips` has {given} numbers for {count} ranks; give one for each of {ranks}",
                "ランクは{count}種類ですが、`chips` は{given}個です。{ranks} の順に1つずつ書いてください"
            ))
        }
    };
    faults.check(&chips.place, by_rank).unwrap_or_default()
}

/// Notes on the bonuses that are on, and can never act.
pub(crate) fn idle_bonuses(scoring: &Scoring) -> Vec<Message> {
    let is_idle = |bonus: &&Bonus| {
        bonus.at_most == 0 || bonus.ranks == Some(0) || bonus.suits == Some(0) || bonus.scored_suits.contains(&0)
    };
    let is_on = |bonus: &&Bonus| scoring.on.contains(bonus);
    let ids = scoring.bonuses.iter().filter(is_idle).filter(is_on).map(|bonus| quote(bonus.id()));
    ids.map(|id| {
        say!(
            "The bonus {id} never acts, as these rules lack the ranks, the suits or the hand that it names.",
            "ボーナス {id} は、対象のランク、スート、役がこのルールにないため、働きません。"
        )
    })
    .collect()
}
