//! From the pattern keys of a `[[hand]]` table to a [`Pattern`].

use crate::base::{Message, limits, quote, say, suggest};
use crate::model::cards::{Notation, RankSet, SuitSet, lowest};
use crate::model::patterns::{Ends, Filter, Group, Part, Pattern, Shape, Window};
use crate::model::rules::{AllowedRanks, Game, PatternEntry, PatternSpec, Scoring, builtin};
use crate::model::setup::spec::{Faults, HandSpec};

/// Without a `notation`, whose fault is already noted, the names of ranks and suits go unchecked.
pub(crate) struct PatternChecker<'a> {
    hand: &'a HandSpec,
    notation: Option<&'a Notation>,
    game: &'a Game,
    faults: &'a mut Faults,
    /// The key whose entries are being checked, if any.
    list: Option<&'static str>,
    /// The ranks that the keys around the present entry allow.
    outer_ranks: RankSet,
    /// The sets of suits that bonuses make one.
    pub same_suits: &'a [SuitSet],
    /// Why an optional hand does not fit these rules.
    pub misfit: Option<Message>,
}

impl<'a> PatternChecker<'a> {
    pub fn new(hand: &'a HandSpec, notation: Option<&'a Notation>, game: &'a Game, faults: &'a mut Faults) -> Self {
        Self { hand, notation, game, faults, list: None, outer_ranks: RankSet::MAX, same_suits: &[], misfit: None }
    }

    /// The hand's id, and the list that is being checked, as a sentence starts with them.
    fn subject(&self) -> Message {
        let id = quote(&self.hand.id);
        match self.list {
            Some(list) => say!("an entry in the `{list}` of {id}", "{id} の `{list}` の項目"),
            None => say!("{id}", "{id}"),
        }
    }

    pub fn fault<T>(&mut self, key: &str, problem: Message) -> Option<T> {
        let (subject, place) = (self.subject(), self.hand.place_of(self.list.unwrap_or(key)));
        self.faults.add(place, say!("{subject} {problem}", "{subject} {problem}", subject, problem))
    }

    /// A problem that another deck or deal would not have.
    pub fn misfit<T>(&mut self, key: &str, problem: Message) -> Option<T> {
        if !self.hand.optional {
            return self.fault(key, problem);
        }
        let subject = self.subject();
        self.misfit.get_or_insert(say!("{subject} {problem}", "{subject} {problem}", subject, problem));
        None
    }

    fn number(&mut self, key: &str, what: Message, value: i64, least: usize, most: usize) -> Option<usize> {
        let subject = self.subject();
        let what = say!("{what} of {subject}", "{subject} の{what}", what, subject);
        self.faults.within(self.hand.place_of(self.list.unwrap_or(key)), what, value, least, most)
    }

    fn cards(&mut self, key: &str, what: Message, value: i64) -> Option<usize> {
        self.number(key, what, value, 1, limits::SCORED)
    }

    pub fn pattern(&mut self, spec: &PatternSpec) -> Option<Pattern> {
        self.check_keys(spec)?;
        let filter = self.filter(spec);
        let wilds = self.number("wilds", say!("wilds", "ワイルドの枚数"), spec.wilds.unwrap_or(0), 0, limits::SCORED);
        let parts = match &spec.parts {
            Some(entries) => self.parts(spec, entries),
            None => self.shape(spec).map(|shape| vec![Part { shape, filter: Filter::default() }]),
        };
        let also = self.entries("also", spec.also.as_deref());
        let unless = self.entries("unless", spec.unless.as_deref());
        Some(Pattern::new(parts?, filter?, wilds?, also?, unless?))
    }

    /// Checks that the keys can go together.
    fn check_keys(&mut self, spec: &PatternSpec) -> Option<()> {
        if spec.shapes() > 1 {
            let problem = say!(
                "may have only one of `groups`, `run`, `cards` and `parts`",
                "に書けるのは `groups`、`run`、`cards`、`parts` のどれか1つです"
            );
            return self.fault("id", problem);
        }
        let (is_shapeless, is_no_run) = (spec.shapes() == 0, spec.run.is_none());
        let run = Message::new("`run`", "`run`");
        let any_shape = Message::new("`groups`, `run`, `cards` or `parts`", "`groups`、`run`、`cards`、`parts`");
        let suited = Message::new("a suited pattern", "`suited = true`");
        let strays = [
            ("width", is_no_run && spec.width.is_some_and(|width| width != 1), &run),
            ("top", is_no_run && spec.top == Some(true), &run),
            ("steps", is_no_run && spec.steps.is_some(), &run),
            ("ranks", is_shapeless && spec.ranks.is_some(), &any_shape),
            ("suited", is_shapeless && spec.suited == Some(true), &any_shape),
            ("suits", is_shapeless && spec.suits.is_some(), &any_shape),
            ("suit_sets", is_shapeless && spec.suit_sets.is_some(), &any_shape),
            ("rainbow", is_shapeless && spec.rainbow == Some(true), &any_shape),
            ("also", is_shapeless && spec.also.is_some(), &any_shape),
            ("unless", is_shapeless && spec.unless.is_some(), &any_shape),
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
        let is_one_suit = spec.suited == Some(true) || spec.suits.is_some();
        let clashes = [("rainbow", spec.rainbow == Some(true)), ("suit_sets", spec.suit_sets.is_some())];
        for (key, _) in clashes.into_iter().filter(|&(_, is_given)| is_given && is_one_suit) {
            let problem = say!(
                "is all of one suit, so it cannot have `{key}`; drop `{key}`, or say `suited = false` and give no `suits`",
                "は同じスートの役なので、`{key}` は使えません。`{key}` を消すか、`suits` を書かずに `suited = false` としてください"
            );
            self.fault::<()>(key, problem);
        }
        Some(())
    }

    fn parts(&mut self, spec: &PatternSpec, entries: &[PatternEntry]) -> Option<Vec<Part>> {
        self.outer_ranks = self.ranks(spec.ranks.as_ref().map(AllowedRanks::joined).as_deref())?;
        let parts = self.entries("parts", Some(entries));
        self.outer_ranks = RankSet::MAX;
        let parts = parts?;
        if parts.iter().any(|part| part.wilds > 0) {
            let problem = say!(
                "has `wilds` in a part, but wilds are counted in the whole hand; move the key beside `parts`",
                "の `parts` に `wilds` がありますが、ワイルドは手札全体で数えます。`parts` の外に書いてください"
            );
            return self.fault("parts", problem);
        }
        Some(parts.into_iter().map(|part| Part { shape: part.shape().clone(), filter: part.filter }).collect())
    }

    fn entries(&mut self, list: &'static str, entries: Option<&[PatternEntry]>) -> Option<Vec<Pattern>> {
        let Some(entries) = entries else { return Some(Vec::new()) };
        let what = say!("entries in the `{list}`", " `{list}` の項目の数");
        self.number(list, what, entries.len() as i64, usize::from(list == "parts"), limits::ENTRIES)?;
        self.list = Some(list);
        let patterns: Vec<Option<Pattern>> = entries.iter().map(|entry| self.entry(entry)).collect();
        self.list = None;
        patterns.into_iter().collect()
    }

    fn entry(&mut self, entry: &PatternEntry) -> Option<Pattern> {
        let problem = match entry {
            PatternEntry::Id(id) => match builtin::pattern(builtin::named(id).unwrap_or(id), self.game.score as i64) {
                Some(spec) => return self.pattern(&spec),
                None => {
                    let (advice, id) = (suggest(id, builtin::ids()), quote(id));
                    say!(
                        "is {id}, which is not built in; {advice}",
                        "の {id} は組み込みの役ではありません。{advice}",
                        advice
                    )
                }
            },
            PatternEntry::Keys(spec) if spec.all_of.is_some() => say!(
                "cannot have `all_of`; make that a hand of its own",
                "には `all_of` を書けません。別の役にしてください"
            ),
            PatternEntry::Keys(spec) if spec.parts.is_some() || spec.also.is_some() || spec.unless.is_some() => say!(
                "cannot have `parts`, `also` or `unless` of its own; put them on the hand",
                "には `parts`、`also`、`unless` を書けません。役のほうに書いてください"
            ),
            PatternEntry::Keys(spec) if spec.is_empty() => say!(
                "has no `groups`, `run` or `cards`; give it one, as in {{ run = 4 }}",
                "に `groups`、`run`、`cards` がありません。{{ run = 4 }} のように書いてください"
            ),
            PatternEntry::Keys(spec) => return self.pattern(spec),
        };
        self.fault("id", problem)
    }

    fn shape(&mut self, spec: &PatternSpec) -> Option<Shape> {
        if let Some(sizes) = &spec.groups {
            self.cards("groups", say!("groups", "組の数"), sizes.len() as i64)?;
            let ranks = self.ranks_by_group(spec, sizes.len());
            let size = |&size: &i64| self.cards("groups", say!("cards in a group", "1組の枚数"), size);
            let sizes: Option<Vec<usize>> = sizes.iter().map(size).collect();
            return Some(Shape::Groups(
                sizes?.into_iter().zip(ranks?).map(|(size, ranks)| Group { size, ranks }).collect(),
            ));
        }
        let ranks = self.ranks(spec.ranks.as_ref().map(AllowedRanks::joined).as_deref());
        if let Some(length) = spec.run {
            return self.run(spec, length, ranks);
        }
        let count = spec.cards.map_or(Some(0), |count| self.cards("cards", say!("cards", "枚数"), count));
        Some(Shape::Cards { count: count?, ranks: ranks? })
    }

    fn run(&mut self, spec: &PatternSpec, length: i64, allowed: Option<RankSet>) -> Option<Shape> {
        let length = self.cards("run", say!("ranks in the run", "連続するランクの数"), length);
        let width = self.cards("width", say!("cards at each rank", "ランクごとの枚数"), spec.width.unwrap_or(1));
        let distances = spec.steps.as_deref().unwrap_or(&[1]);
        self.number("steps", say!("steps", "間隔の種類"), distances.len() as i64, 1, limits::RANKS)?;
        let mut steps = 0;
        for &step in distances {
            steps |= 1 << self.number("steps", say!("ranks in a step", "間隔"), step, 1, limits::RANKS - 1)?;
        }
        let ends =
            Ends { ranks: self.rank_count(), ace_low: self.game.ace_low, wrap: self.game.wrap, low: self.game.low };
        let tops = if spec.top == Some(true) { 1 << (ends.ranks - 1) } else { lowest(ends.ranks) };
        let Some(windows) = Window::all(length?, steps, allowed?, tops, ends) else {
            let limit = limits::RUN_PLACES;
            let problem = say!(
                "could lie in more than the limit of {limit} places; allow fewer `steps`, or shorten the run",
                "の並び方が上限の{limit}通りを超えます。`steps` を減らすか、`run` を短くしてください"
            );
            return self.misfit("steps", problem);
        };
        Some(Shape::Run { length: length?, width: width?, windows, steps })
    }

    fn rank_count(&self) -> usize {
        self.notation.map_or(limits::RANKS, |notation| notation.ranks.names.len())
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
        let (Some(text), Some(notation)) = (text, self.notation) else {
            return Some(lowest(self.rank_count()) & self.outer_ranks);
        };
        let ranks = notation.rank_set(text).or_else(|| self.misfit("ranks", lacking_ranks(text, notation)))?;
        if ranks & self.outer_ranks == 0 {
            let problem = say!(
                "has no rank that the hand's own `ranks` allows; widen one of them",
                "には、役全体の `ranks` に含まれるランクがありません。どちらかを広げてください"
            );
            return self.fault("ranks", problem);
        }
        Some(ranks & self.outer_ranks)
    }

    fn filter(&mut self, spec: &PatternSpec) -> Option<Filter> {
        let suit_count = self.notation.map_or(limits::SUITS, |notation| notation.suits.names.len());
        let suit_sets = match (&spec.suit_sets, &spec.suits) {
            (Some(sets), _) => {
                let what = say!("entries in the `suit_sets`", " `suit_sets` の項目の数");
                self.number("suit_sets", what, sets.len() as i64, 1, limits::ENTRIES)?;
                sets.iter().map(|text| self.suits("suit_sets", text)).collect::<Option<_>>()?
            }
            (None, Some(text)) => Filter::suited(self.suits("suits", text)?).suit_sets,
            (None, None) if spec.suited == Some(true) => Filter::suited(lowest(suit_count) as SuitSet).suit_sets,
            (None, None) => Vec::new(),
        };
        let mut widened = Vec::new();
        for suits in suit_sets.into_iter().map(|suits| Scoring::widened(self.same_suits, suits)) {
            widened.extend((!widened.contains(&suits)).then_some(suits));
        }
        Some(Filter { suit_sets: widened, rainbow: spec.rainbow == Some(true), natural: spec.natural == Some(true) })
    }

    fn suits(&mut self, key: &str, text: &str) -> Option<SuitSet> {
        let Some(notation) = self.notation else { return Some(SuitSet::MAX) };
        notation.suit_set(text).or_else(|| self.misfit(key, lacking_suits(text, notation)))
    }
}

pub(crate) fn lacking_ranks(text: &str, notation: &Notation) -> Message {
    let (asked, known) = (quote(text), notation.ranks.listed());
    say!(
        "asks for the ranks {asked}, but the deck's are {known}",
        "はランク {asked} を使いますが、デッキのランクは {known} です"
    )
}

pub(crate) fn lacking_suits(text: &str, notation: &Notation) -> Message {
    let (asked, known) = (quote(text), notation.suits.listed());
    say!(
        "asks for the suits {asked}, but the deck's are {known}",
        "はスート {asked} を使いますが、デッキのスートは {known} です"
    )
}
