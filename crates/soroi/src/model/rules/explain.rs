//! Rules said back in plain sentences.

use super::builtin;
use super::game::{Reshuffle, SuitTiebreak};
use super::keys::{AllowedRanks, PatternEntry, PatternSpec};
use super::kind::Kind;
use super::rule_set::Rules;
use crate::base::{Lang, Message, counted, printable, say};
use crate::model::cards::{Card, Form};
use crate::model::patterns::Shape;

impl Rules {
    /// What one of the ladder's kinds takes, in a sentence.
    ///
    /// ```
    /// use soroi::{Lang, Rules};
    ///
    /// let rules = Rules::standard();
    /// let sentence = rules.explain(rules.kind("full-house")?, Lang::English);
    /// assert_eq!(sentence, "3 cards of one rank and 2 of another.");
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn explain(&self, kind: &Kind, lang: Lang) -> String {
        let spec = &kind.definition.spelled_out;
        let phrase = match spec.is_empty() {
            true => say!("any cards that make none of the others", "どの役にも当てはまらない手"),
            false => self.phrase(spec),
        };
        sentence(&phrase, lang)
    }

    /// The conventions in force that games differ on, a sentence each: the length of a straight, the low ace, ties,
    /// and what each odd card may be.
    pub fn conventions(&self, lang: Lang) -> Vec<String> {
        let (game, ranks) = (&self.checked.game, self.deck().ranks());
        let (score, low, top) = (game.score, &ranks[0], &ranks[ranks.len() - 1]);
        let mut phrases = vec![say!(
            "the best {score} cards count, and a straight or a flush is that long unless its own sentence says otherwise",
            "役に使うのは{score}枚です。ストレートとフラッシュも、特に指定がなければ{score}枚です"
        )];
        phrases.push(match (game.wrap, game.ace_low) {
            (true, _) => {
                say!("runs go round the corner, from {top} on to {low}", "{top} から {low} へ、一周してつながります")
            }
            (false, true) => say!(
                "in a run, {top} plays high or below {low}, but runs do not go round the corner",
                "連続する役では、{top} は最も上にも {low} の下にも使えます。一周してはつながりません"
            ),
            (false, false) => {
                say!("{top} only plays high, never below {low}", "{top} は最も上のランクで、{low} の下には使えません")
            }
        });
        phrases.push(match game.suit_tiebreak {
            SuitTiebreak::Off => say!("suits never break ties", "スートで勝敗は決めません"),
            SuitTiebreak::AfterKickers => {
                say!("suits break ties once all ranks tie", "ランクがすべて同じなら、スートで決めます")
            }
            SuitTiebreak::BeforeKickers => {
                say!("suits break ties as soon as the leading ranks tie", "先頭のランクが同じなら、スートで決めます")
            }
        });
        let lowest = if game.ace_low { top } else { low };
        if game.low {
            phrases.push(say!(
                "within a kind the lower ranks win, {lowest} being the lowest, and there are no kickers",
                "同じ役どうしではランクの低いほうが勝ちます。最も低いのは {lowest} で、キッカーはありません"
            ));
        }
        if self.low_half().is_some() {
            phrases.push(say!(
                "the best low hand takes half of the pot, {lowest} being the lowest rank; if nobody has one, the other \
                 hand takes all",
                "最も良いローがポットの半分を取ります。最も低いランクは {lowest} です。ローが誰にもなければ、ハイが全部を取ります"
            ));
        }
        let (draws, most) = (self.draws(), self.max_discards());
        let limits = self.discard_limits().iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let plays = counted(self.plays(), "play");
        let discards = counted(draws, "discard");
        phrases.push(match draws {
            0 if self.has_points() => say!(
                "a round has {plays} and no discards",
                "1ラウンドに{plays}回出せます。捨てることはできません",
                plays
            ),
            _ if self.has_points() => say!(
                "a round has {plays} and {discards}, of at most {limits} cards in turn; no card comes back",
                "1ラウンドに{plays}回出し、{discards}回捨てられます（順に {limits} 枚まで）。使ったカードは戻りません",
                plays,
                discards
            ),
            0 => say!("no cards are exchanged", "カードの交換はありません"),
            1 => say!("a player draws once, exchanging at most {most} cards", "交換は1回で、{most}枚までです"),
            _ => say!(
                "a player draws {draws} times, exchanging at most {limits} cards in turn",
                "交換は{draws}回で、枚数は順に {limits} 枚までです"
            ),
        });
        phrases.extend((game.reshuffle == Reshuffle::Others).then(|| {
            say!(
                "when the discards are reshuffled, nobody is dealt one of their own",
                "捨て札を混ぜ直しても、自分の捨て札は配られません"
            )
        }));
        let cards =
            self.deck().odd_cards().map(|card| self.card_phrase(card).get(lang).to_owned() + &say!(lang, ".", "。"));
        phrases.iter().map(|phrase| sentence(phrase, lang)).chain(cards).collect()
    }

    /// A sentence for a table that counts straights, if the top rank plays below one that is not the usual deuce.
    ///
    /// ```
    /// let rules = soroi::Setup::new().ranks("12").build()?;
    /// assert!(rules.low_ace_note(soroi::Lang::English).unwrap().starts_with("A also plays below 3"));
    /// assert_eq!(soroi::Rules::standard().low_ace_note(soroi::Lang::English), None);
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn low_ace_note(&self, lang: Lang) -> Option<String> {
        let (ranks, game) = (self.deck().ranks(), &self.checked.game);
        let mut shapes = self.kinds().iter().flat_map(|kind| kind.pattern().shapes());
        let length =
            shapes.find_map(|shape| if let Shape::Run { length, .. } = shape { Some(*length) } else { None })?;
        let (top, low) = (ranks.last()?, ranks.first()?);
        (game.ace_low && !game.wrap && low != "2" && (2..ranks.len()).contains(&length)).then(|| {
let run = ranks[..length - 1].join("-");
say!(
lang,
"{top} also plays below {low}, so {top}-{run} counts as a run. --ace-low=false leaves it out.",
"{top} は {low} の下にも使えるため、{top}-{run} も連続として数えます。数えないなら --ace-low=false です。"
)
})
    }

    /// The symbol that the rules choose for a suit, or else its usual one.
    pub fn suit_symbol(&self, suit: usize) -> Option<&str> {
        let chosen = self.checked.looks.symbols.iter().find(|(place, _)| *place == suit);
        chosen.map(|(_, symbol)| symbol.as_str()).or(self.deck().suit_symbol(suit))
    }

    /// The name for people of a card from a `[[card]]` table, or else the card as Soroi writes it.
    pub fn card_label(&self, card: Card, lang: Lang) -> String {
        let own = if let Form::Own(place) = card.form() { self.checked.own_cards.get(place) } else { None };
        own.map_or_else(|| self.deck().name(card), |own| own.name.get(lang).to_owned())
    }

    fn card_phrase(&self, card: Card) -> Message {
        let deck = self.deck();
        let choice = |places: Vec<usize>, names: &[String]| match places.len() {
            0 => say!("none", "なし"),
            count if count == names.len() && count > 1 => say!("any", "どれでも"),
            _ => any_of(places.iter().map(|&place| Message::untranslated(names[place].clone()))),
        };
        let (ranks, suits) = (choice(deck.ranks_of(card), deck.ranks()), choice(deck.suits_of(card), deck.suits()));
        let (id, english, japanese) =
            (deck.name(card), self.card_label(card, Lang::English), self.card_label(card, Lang::Japanese));
        let label = |label: String| if label == id { id.clone() } else { format!("{id} ({label})") };
        let (english, japanese) = (label(english), label(japanese));
        let faces = say!(
            "{english}: rank {ranks}, suit {suits}",
            "{japanese}: ランクは {ranks}、スートは {suits}",
            ranks,
            suits
        );
        let kinds = self.kinds().iter().filter(|kind| kind.pattern().wild_cards.has(card)).map(|kind| {
            let (english, japanese) = (kind.name(Lang::English), kind.name(Lang::Japanese));
            say!("{english}", "{japanese}")
        });
        match kinds.reduce(|list, kind| say!("{list}, {kind}", "{list}、{kind}", list, kind)) {
            Some(kinds) => say!("{faces}; wild in {kinds}", "{faces}。{kinds}ではワイルド", faces, kinds),
            None => faces,
        }
    }

    /// The name of the kind that some words mean, even if it is a built-in one that the ladder lacks.
    pub(super) fn kind_phrase(&self, words: &str) -> Message {
        let usual = || builtin::default_name(builtin::named(words).unwrap_or(words), false);
        let name = self.kind(words).map_or_else(|_| usual(), |kind| kind.listing().name.clone());
        let (english, japanese) = (name.get(Lang::English), name.get(Lang::Japanese));
        say!("{english}", "{japanese}")
    }

    pub(super) fn phrase(&self, spec: &PatternSpec) -> Message {
        let PatternSpec {
            groups,
            run,
            width,
            steps,
            cards,
            parts,
            suited,
            suits,
            suit_sets,
            rainbow,
            ranks,
            top,
            natural,
            wilds,
            also,
            unless,
            all_of,
        } = spec;
        let kinds = all_of.iter().flatten().map(|words| self.kind_phrase(words));
        if let Some(kinds) = kinds.reduce(|list, kind| say!("{list} and {kind}", "{list}と{kind}", list, kind)) {
            let score = self.score();
            return say!("{kinds}, within the same {score} cards", "同じ{score}枚の中に{kinds}", kinds);
        }
        let by_group = match (groups, ranks) {
            (Some(_), Some(AllowedRanks::GroupByGroup(list))) => list.as_slice(),
            _ => &[],
        };
        let mut clauses = Vec::new();
        clauses.extend(groups.as_ref().map(|sizes| groups_phrase(sizes, by_group)));
        clauses.extend(run.map(|length| say!("a run of {length} ranks", "連続する{length}ランク")));
        clauses.extend(cards.map(|count| {
            let count = counted(count as usize, "card");
            say!("{count}", "{count}枚", count)
        }));
        let parts = parts.iter().flatten().map(|part| self.entry_phrase(part));
        clauses
            .extend(parts.reduce(|list, part| say!("{list}, plus {part}", "{list}と、別のカードで{part}", list, part)));
        if let Some(width) = width.filter(|&width| width > 1) {
            clauses.push(say!("with {width} cards of each", "各{width}枚"));
        }
        if let Some(steps) = steps.as_ref().filter(|steps| **steps != [1]) {
            let steps = any_of(steps.iter().map(|step| say!("{step}", "{step}")));
            clauses.push(say!("each {steps} above the last", "隣との差は {steps}", steps));
        }
        if *top == Some(true) {
            let top = &self.deck().ranks()[self.deck().ranks().len() - 1];
            clauses.push(say!("ending at {top}", "最も上が {top}"));
        }
        if let Some(ranks) = ranks.as_ref().filter(|_| by_group.is_empty()).map(|ranks| tidy(&ranks.joined())) {
            clauses.push(say!("from the ranks {ranks}", "ランクは {ranks}"));
        }
        if let Some(sets) = suit_sets {
            let sets = sets.iter().map(|set| self.suits_phrase(set));
            clauses.extend(
                sets.map(|set| say!("all {set}", "すべて{set}", set))
                    .reduce(|list, set| say!("{list}, or else {set}", "{list}、または{set}", list, set)),
            );
        } else if let Some(suits) = suits.as_deref().map(|suits| self.suits_phrase(suits)) {
            clauses.push(say!("all of one suit, which is {suits}", "すべて同じスート（{suits}）", suits));
        } else if *suited == Some(true) {
            clauses.push(say!("all of one suit", "すべて同じスート"));
        }
        if *rainbow == Some(true) {
            clauses.push(say!("each of a different suit", "スートはすべて別"));
        }
        if *natural == Some(true) && !clauses.is_empty() {
            clauses.push(say!("with no card that is wild or has a choice", "ワイルドなど、選べるカードは使わない"));
        }
        if let Some(wilds) = wilds.filter(|&wilds| wilds > 0).map(|wilds| counted(wilds as usize, "wild")) {
            clauses.push(say!("at least {wilds} held", "ワイルドが{wilds}枚以上", wilds));
        }
        for entry in also.iter().flatten().map(|entry| self.entry_phrase(entry)) {
            clauses.push(say!("that also hold {entry}", "その中に{entry}を含む", entry));
        }
        if let Some(entries) = unless.as_ref().filter(|entries| !entries.is_empty()) {
            let entries = any_of(entries.iter().map(|entry| self.entry_phrase(entry)));
            clauses.push(say!("unless they hold {entries}", "ただし{entries}を含まない", entries));
        }
        let joined =
            clauses.into_iter().reduce(|list, clause| say!("{list}, {clause}", "{list}、{clause}", list, clause));
        joined.unwrap_or_default()
    }

    /// Some suits by the names that people say, as in "diamonds or hearts".
    pub(crate) fn suits_phrase(&self, list: &str) -> Message {
        let deck = self.deck();
        let Some(set) = deck.notation.suit_set(list) else { return Message::untranslated(tidy(list)) };
        let suits = deck.suits().iter().enumerate().filter(|(suit, _)| set >> suit & 1 == 1);
        let spoken = suits.map(|(_, name)| match name.as_str() {
            "c" => say!("clubs", "クラブ"),
            "d" => say!("diamonds", "ダイヤ"),
            "h" => say!("hearts", "ハート"),
            "s" => say!("spades", "スペード"),
            "x" => say!("stars", "星"),
            _ => Message::untranslated(name.clone()),
        });
        spoken.reduce(|list, suit| say!("{list} or {suit}", "{list}か{suit}", list, suit)).unwrap_or_default()
    }

    /// An entry of several clauses stands in brackets, so that it is clear which cards they bind.
    fn entry_phrase(&self, entry: &PatternEntry) -> Message {
        let phrase = match entry {
            PatternEntry::Id(id) => self.phrase(
                &builtin::named(id).and_then(|id| builtin::pattern(id, self.score() as i64)).unwrap_or_default(),
            ),
            PatternEntry::Keys(spec) => self.phrase(spec),
        };
        match phrase.get(Lang::English).contains(", ") {
            true => say!("({phrase})", "「{phrase}」", phrase),
            false => say!("{phrase}", "「{phrase}」", phrase),
        }
    }
}

fn groups_phrase(sizes: &[i64], ranks: &[String]) -> Message {
    if ranks.is_empty() && sizes.len() > 1 && sizes.iter().all(|&size| size == 1) {
        let count = sizes.len();
        return say!("{count} cards of different ranks", "ランクの異なる{count}枚");
    }
    let mut phrase = Message::default();
    for (place, &size) in sizes.iter().enumerate() {
        let (cards, among) =
            (counted(size as usize, "card"), ranks.get(place).map(|text| format!(" ({})", tidy(text))));
        let (among, and) = (among.unwrap_or_default(), if place + 1 == sizes.len() { " and" } else { "," });
        phrase = match place {
            0 => say!("{cards} of one rank{among}", "同じランク{among}が{cards}枚", cards),
            _ => say!("{phrase}{and} {size} of another{among}", "{phrase}と別のランク{among}が{size}枚", phrase),
        };
    }
    phrase
}

pub(super) fn any_of(choices: impl Iterator<Item = Message>) -> Message {
    choices.reduce(|list, next| say!("{list} or {next}", "{list} か {next}", list, next)).unwrap_or_default()
}

pub(super) fn tidy(list: &str) -> String {
    printable(&list.split_whitespace().collect::<Vec<_>>().join(" "), 200)
}

pub(super) fn sentence(phrase: &Message, lang: Lang) -> String {
    let mut sentence = say!(lang, "{phrase}.", "{phrase}。", phrase);
    if let Some(first) = sentence.get_mut(..1).filter(|_| lang == Lang::English) {
        first.make_ascii_uppercase();
    }
    sentence
}
