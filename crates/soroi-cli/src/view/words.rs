//! Wording that several pages share, in English and Japanese.

use soroi::Lang;
use soroi_api::{HandReport, Known, RulesSummary};

use super::numbers::grouped;
use super::{Text, style};

/// The wording in the language asked for.
pub fn say<T>(lang: Lang, english: T, japanese: T) -> T {
    if lang == Lang::Japanese { japanese } else { english }
}

#[derive(Clone, Copy)]
pub struct Words {
    pub lang: Lang,
    pub rules_are_changed: bool,
}

impl Words {
    pub fn say<T>(self, english: T, japanese: T) -> T {
        say(self.lang, english, japanese)
    }

    pub fn hand(self) -> &'static str {
        self.say("Hand", "役")
    }

    pub fn fair(self) -> &'static str {
        self.say("Fair", "補正なし")
    }

    pub fn log_scale(self) -> &'static str {
        self.say("log scale", "対数目盛")
    }

    /// The heading over chances, which must show when luck has a hand in them.
    pub fn chance(self, luck: f64) -> &'static str {
        if luck == 0.0 { self.say("Chance", "確率") } else { self.say("With luck", "運補正あり") }
    }

    /// The rules in a line, such as "Five suits: 5 cards from 65".
    pub fn rules(self, rules: &RulesSummary) -> Text {
        let RulesSummary { deal, deck_size, score, wilds, board, .. } = *rules;
        let (size, plural) = (grouped(deck_size), if deal == 1 { "" } else { "s" });
        let used = rules.use_hole.unwrap_or(0);
        let facts = [
            (true, self.say(format!("{deal} card{plural} from {size}"), format!("{size}枚から{deal}枚"))),
            (wilds > 0, self.say(format!("{wilds} wild"), format!("ワイルド{wilds}枚"))),
            (board > 0, self.say(format!("{board} shared"), format!("共通カード{board}枚"))),
            (score < deal, self.say(format!("best {score} count"), format!("役は{score}枚で判定"))),
            (used > 0, self.say(format!("exactly {used} from the hand"), format!("手札はちょうど{used}枚使用"))),
        ];
        let facts: Vec<String> = facts.into_iter().filter(|(applies, _)| *applies).map(|(_, fact)| fact).collect();
        let name = match (rules.name.as_str(), self.rules_are_changed) {
            ("", _) => self.say("Your rules", "カスタムルール").to_owned(),
            (name, false) => name.to_owned(),
            (name, true) => self.say(format!("{name}, changed"), format!("{name}（変更あり）")),
        };
        Text::styled(name, style::HEADING).and(self.colon()).and(facts.join(self.say(", ", "、")))
    }

    /// The lines above a table: the rules, the cards that are known, and any luck.
    pub fn heading(self, rules: &RulesSummary, known: &Known, luck: f64) -> Vec<Text> {
        let groups = [
            (self.say("Held", "手札"), &known.held),
            (self.say("Board", "ボード"), &known.board),
            (self.say("Dead", "除外"), &known.dead),
        ];
        let given = groups.into_iter().filter(|(_, cards)| !cards.is_empty());
        let cards = given.map(|(label, cards)| self.labelled(label, Text::cards(cards)));
        [self.rules(rules)].into_iter().chain(cards).chain(self.luck(luck)).collect()
    }

    pub fn labelled(self, label: &str, text: impl Into<Text>) -> Text {
        Text::from(label).and(self.colon()).and(text)
    }

    /// What luck does, unless it is 0.
    pub fn luck(self, luck: f64) -> Option<Text> {
        let tries = (1e6 * (1.0 + luck.abs())).round() / 1e6;
        let (pick, pick_ja) = if luck > 0.0 { ("best", "強い") } else { ("worst", "弱い") };
        let (mean, mean_ja) = if luck.fract() == 0.0 { ("", "") } else { (", on average", "平均") };
        let line = self.say(
            format!("Luck {luck}: not a fair deal, but the {pick} of {tries} tries{mean}"),
            format!("運 {luck}：公平な配り方ではなく、{mean_ja}{tries}回配った中で最も{pick_ja}手を選びます"),
        );
        (luck != 0.0).then(|| Text::styled(line, style::WARNING))
    }

    /// The cards that make a hand, with what each wild stands for, and its kickers.
    pub fn making_and_kickers(hand: &HandReport) -> [Option<Text>; 2] {
        [false, true].map(|is_kicker| {
            let cards = hand.played.iter().filter(|played| played.kicker == is_kicker).map(|played| {
                let card = Text::cards([&played.card]);
                if played.wild { card.and("=").and(Text::cards([&played.plays_as])) } else { card }
            });
            Some(Text::joined(cards, " ")).filter(|cards| !cards.is_empty())
        })
    }

    fn colon(self) -> &'static str {
        self.say(": ", "：")
    }
}
