//! Bonuses said back in plain sentences.

use super::explain::{any_of, sentence, tidy};
use super::rule_set::Rules;
use super::scoring::{Bonus, Each};
use crate::base::{Lang, Message, counted, say};

fn listed(parts: impl IntoIterator<Item = Message>) -> Option<Message> {
    parts.into_iter().reduce(|list, part| say!("{list}, {part}", "{list}、{part}", list, part))
}

fn any_word(list: &str) -> Message {
    any_of(
        tidy(list).split([' ', ',']).filter(|word| !word.is_empty()).map(|word| Message::untranslated(word.to_owned())),
    )
}

impl Rules {
    /// What one of the rules' bonuses does, in a sentence or two.
    ///
    /// ```
    /// let rules = soroi::Rules::preset("balatro")?;
    /// let baron = rules.bonuses().iter().find(|bonus| bonus.id() == "baron").unwrap();
    /// assert_eq!(rules.explain_bonus(baron, soroi::Lang::English), "Each held card of rank K: ×1.5 mult.");
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn explain_bonus(&self, bonus: &Bonus, lang: Lang) -> String {
        let scoring = effects(bonus).map(|effects| {
            let when = listed(self.conditions(bonus).into_iter().chain(self.cards_of(bonus)));
            let when = when.unwrap_or_else(|| say!("every play", "毎回"));
            say!("{when}: {effects}", "{when}: {effects}", when, effects)
        });
        let sentences: Vec<String> =
            scoring.into_iter().chain(self.changes(bonus)).map(|phrase| sentence(&phrase, lang)).collect();
        match sentences.is_empty() {
            true => say!(lang, "It does nothing.", "効果はありません。"),
            false => sentences.join(&say!(lang, " ", "")),
        }
    }

    fn cards_of(&self, bonus: &Bonus) -> Option<Message> {
        let keys = &bonus.keys;
        let tests = [
            keys.ranks.as_deref().map(any_word).map(|ranks| say!(" of rank {ranks}", "ランクが {ranks} の", ranks)),
            keys.suits
                .as_deref()
                .map(|suits| self.suits_phrase(suits))
                .map(|suits| say!(" in {suits}", "{suits}の", suits)),
            keys.card.as_deref().map(any_word).map(|cards| say!(" that is {cards}", "{cards} の", cards)),
            keys.mark.as_deref().map(any_word).map(|marks| say!(" marked {marks}", "{marks} の印の", marks)),
        ];
        let which = tests
            .into_iter()
            .flatten()
            .fold(Message::default(), |all, test| say!("{all}{test}", "{all}{test}", all, test));
        Some(match (bonus.each?, keys.first == Some(true)) {
            (Each::Scored, true) => say!("the first scored card{which}", "得点する{which}カードのうち最初の1枚", which),
            (Each::Scored, false) => say!("each scored card{which}", "得点する{which}カード1枚ごと", which),
            (Each::Held, _) => say!("each held card{which}", "手元に残した{which}カード1枚ごと", which),
        })
    }

    fn conditions(&self, bonus: &Bonus) -> Vec<Message> {
        let keys = &bonus.keys;
        let kind = keys.contains.as_deref().map(|words| self.kind_phrase(words));
        let most = keys.at_most.map(|most| counted(most as usize, "card"));
        let scored = listed(
            keys.scored_suits
                .iter()
                .flatten()
                .map(|suits| self.suits_phrase(suits))
                .map(|suits| say!("one in {suits}", "{suits}", suits)),
        );
        let held = keys.held_suits.as_deref().map(|suits| self.suits_phrase(suits));
        let conditions = [
            kind.map(|kind| say!("if the play contains {kind}", "{kind}を含むとき", kind)),
            most.map(|most| say!("if the play has at most {most}", "出すカードが{most}枚以下のとき", most)),
            scored.map(|cards| {
                say!("if the scored cards have {cards}", "得点するカードに{cards}が1枚ずつあるとき", cards)
            }),
            held.map(|suits| say!("if all held cards are {suits}", "手元に残したカードがすべて{suits}のとき", suits)),
        ];
        conditions.into_iter().flatten().collect()
    }

    fn changes(&self, bonus: &Bonus) -> Vec<Message> {
        let (keys, mut changes) = (&bonus.keys, Vec::new());
        for (words, edit) in &keys.edit {
            let Ok(kind) = self.kind(words) else { continue };
            let (name, pattern) =
                (self.kind_phrase(words), self.phrase(&edit.over(kind.definition.spelled_out.clone())));
            changes.push(say!("{name} takes {pattern}", "{name}の条件は「{pattern}」になります", name, pattern));
        }
        for suits in keys.same_suits.iter().flatten().map(|suits| self.suits_phrase(suits)) {
            changes.push(say!("{suits} count as one suit", "{suits}なら同じスートとして扱います", suits));
        }
        changes.extend(
            (keys.all_score == Some(true))
                .then(|| say!("every card that is played scores", "出したカードはすべて得点します")),
        );
        changes.extend(keys.extra_ranks.as_deref().map(any_word).map(|ranks| {
            say!(
                "for bonuses, every card is also of rank {ranks}",
                "ボーナスでは、どのカードもランク {ranks} として扱います",
                ranks
            )
        }));
        changes
    }
}

fn effects(bonus: &Bonus) -> Option<Message> {
    let Bonus { chips, mult, times, again, .. } = *bonus;
    let repeats = match again {
        1 => say!("it acts once more", "もう1回働きます"),
        _ => say!("it acts {again} more times", "もう{again}回働きます"),
    };
    let effects = [
        (chips != 0.0).then(|| say!("{chips:+} chips", "チップ {chips:+}")),
        (mult != 0.0).then(|| say!("{mult:+} mult", "倍率 {mult:+}")),
        (times != 1.0).then(|| say!("×{times} mult", "倍率 ×{times}")),
        (again > 0).then_some(repeats),
    ];
    listed(effects.into_iter().flatten())
}
