//! Wording that several pages share, in English and Japanese.

use soroi::message::say;
use soroi::{Aim, Lang};
use soroi_api::{HandReport, HoldGrade, Known, PityReport, Rate, RulesSummary};

use super::numbers::{as_typed, grouped};
use super::{Text, style};

#[derive(Clone, Copy)]
pub struct Words {
    pub lang: Lang,
    pub rules_are_changed: bool,
    /// Whether the pays were given as a table game posts them, and have had the stake added.
    pub pays_were_to_one: bool,
}

/// How a report's dealer departs from fairness.
#[derive(Clone, Copy)]
pub struct Unfairness<'a> {
    luck: f64,
    rates: &'a [Rate],
    pity: Option<&'a PityReport>,
}

impl<'a> Unfairness<'a> {
    pub fn of(luck: f64, rates: &'a Option<Vec<Rate>>) -> Self {
        Self { luck, rates: rates.as_deref().unwrap_or_default(), pity: None }
    }

    pub fn or_pity(self, pity: &'a Option<PityReport>) -> Self {
        Self { pity: pity.as_ref(), ..self }
    }

    pub fn is_fair(self) -> bool {
        self.luck == 0.0 && self.rates.is_empty() && self.pity.is_none()
    }
}

impl From<f64> for Unfairness<'_> {
    fn from(luck: f64) -> Self {
        Self { luck, rates: &[], pity: None }
    }
}

impl Words {
    pub fn hand(self) -> String {
        say!(self.lang, "Hand", "役")
    }

    pub fn low(self) -> String {
        say!(self.lang, "Low hand", "ロー")
    }

    pub fn ends_as(self) -> String {
        say!(self.lang, "Chance to end as", "最後の役と確率")
    }

    pub fn no_low(self) -> String {
        say!(self.lang, "none", "なし")
    }

    /// The low hand with its cards, where the pot is split.
    pub fn low_hand(self, hand: &HandReport) -> Option<Text> {
        let named = |low: &HandReport| {
            let [cards, _] = Self::making_and_kickers(low);
            Text::joined([Text::from(&low.name)].into_iter().chain(cards), "  ")
        };
        Some(hand.low.as_ref()?.as_deref().map_or_else(|| Text::styled(self.no_low(), style::QUIET), named))
    }

    /// The heading over bars that are squeezed so that rare hands show.
    pub fn how_common(self) -> String {
        say!(self.lang, "How common,\nroughly", "出やすさの\n目安")
    }

    pub fn chance(self) -> String {
        say!(self.lang, "Chance", "確率")
    }

    pub fn chance_of_aim(self) -> String {
        say!(self.lang, "Chance of\nthe aim", "狙いの\n確率")
    }

    pub fn one_in(self) -> String {
        say!(self.lang, "Comes\nonce in", "何回に1回")
    }

    pub fn combos(self) -> String {
        say!(self.lang, "Card\ncombos", "コンボ数")
    }

    pub fn equity(self) -> String {
        say!(self.lang, "Pot share\n(equity)", "取り分\nエクイティ")
    }

    pub fn nothing(self) -> Text {
        Text::styled(say!(self.lang, "nothing", "なし"), style::QUIET)
    }

    /// Some cards, or a word for none.
    pub fn cards(self, cards: &[String]) -> Text {
        if cards.is_empty() { self.nothing() } else { Text::cards(cards) }
    }

    /// A heading over figures that follow the dealer, which says so if the dealer is not fair.
    pub fn as_dealt<'a>(self, heading: String, tilt: impl Into<Unfairness<'a>>) -> String {
        match tilt.into() {
            tilt if tilt.is_fair() => heading,
            Unfairness { pity: Some(_), .. } => say!(self.lang, "{heading}\nwith pity", "{heading}\n天井あり"),
            Unfairness { rates: [], .. } => say!(self.lang, "{heading}\nwith luck", "{heading}\n運補正あり"),
            _ => say!(self.lang, "{heading}\nwith rates", "{heading}\n出現率補正あり"),
        }
    }

    /// A heading over fair figures, which says so if they stand beside a dealer who is not.
    pub fn if_fair<'a>(self, heading: String, tilt: impl Into<Unfairness<'a>>) -> String {
        if tilt.into().is_fair() { heading } else { say!(self.lang, "{heading}\nif fair", "{heading}\n補正なし") }
    }

    /// A heading once for these rules, and once for those that `--vs` names.
    pub fn on_both_sides(self, heading: &str) -> [String; 2] {
        [
            say!(self.lang, "{heading},\nthese rules", "{heading}\nこのルール"),
            say!(self.lang, "{heading},\nother rules", "{heading}\n比較対象"),
        ]
    }

    /// The lines that open a comparison.
    pub fn other_rules(self, rules: &RulesSummary, tilt: Unfairness<'_>) -> Vec<Text> {
        let plain = Self { rules_are_changed: false, ..self };
        let title = match rules.name.is_empty() {
            true => self.labelled(say!(self.lang, "The other rules", "比較対象"), self.facts(rules)),
            false => Text::from(say!(self.lang, "The other rules are ", "比較対象は ")).and(plain.rules(rules)),
        };
        [title].into_iter().chain(self.tilt(tilt)).collect()
    }

    /// The line that says why the pays shown are not those that were given.
    pub fn stake_included(self) -> Option<Text> {
        let line = say!(
            self.lang,
            "Pays shown include the stake: 40 to 1 is shown as 41",
            "表示の配当は賭け金を含みます（40 to 1 なら 41）"
        );
        self.pays_were_to_one.then(|| line.into())
    }

    /// The line over figures for a fresh deal, in a game that goes on to draw.
    pub fn before_any_draw(self, rules: &RulesSummary, known: Option<&Known>) -> Option<Text> {
        let line = say!(self.lang, "Hands as dealt, before any draw", "配られたままの手（交換の前）");
        (rules.draws > 0 && known.is_none_or(|known| known.held.is_empty() && known.board.is_empty()))
            .then(|| line.into())
    }

    /// The line under a table whose chances are of scoring as a kind, and not of containing it.
    pub fn chances_are_scored(self) -> String {
        say!(
            self.lang,
            "Each deal counts once, for the best hand that it makes.",
            "配られた手は、できる中で最も強い役だけに数えます。"
        )
    }

    pub fn chances_are_contained(self) -> String {
        say!(
            self.lang,
            "A deal counts for every hand that it contains, so the chances add up to more than 100%.",
            "配られた手は、含むすべての役に数えます。そのため、確率の合計は100%を超えます。"
        )
    }

    /// What it means to meet an aim, such as "Contains Flush".
    pub fn aim(self, aim: &Aim) -> String {
        let kind = aim.kind().name(self.lang);
        if aim.is_or_better() {
            say!(self.lang, "Scores {kind} or better", "{kind}以上が成立")
        } else if aim.is_exact() {
            say!(self.lang, "Scores {kind}", "{kind}が成立")
        } else {
            say!(self.lang, "Contains {kind}", "{kind}を含む")
        }
    }

    /// The rules in a line, such as "Five suits: 5 cards from 65".
    pub fn rules(self, rules: &RulesSummary) -> Text {
        self.labelled(self.rules_name(&rules.name), self.facts(rules))
    }

    fn facts(self, rules: &RulesSummary) -> String {
        let RulesSummary { deal, deck_size, score, wilds, board, .. } = *rules;
        let (size, plural) = (grouped(deck_size), if deal == 1 { "" } else { "s" });
        let used = rules.use_hole.unwrap_or(0);
        let facts = [
            (true, say!(self.lang, "{deal} card{plural} from {size}", "{size}枚から{deal}枚")),
            (wilds > 0, say!(self.lang, "{wilds} wild", "ワイルド{wilds}枚")),
            (board > 0, say!(self.lang, "{board} shared", "共通カード{board}枚")),
            (score < deal, say!(self.lang, "best {score} count", "役は{score}枚で判定")),
            (used > 0, say!(self.lang, "exactly {used} from the hand", "手札はちょうど{used}枚使用")),
            (rules.low, say!(self.lang, "low wins", "ローが勝ち")),
            (rules.split_pot, say!(self.lang, "high and low split", "ハイとローで山分け")),
        ];
        let facts: Vec<String> = facts.into_iter().filter(|(applies, _)| *applies).map(|(_, fact)| fact).collect();
        facts.join(&say!(self.lang, ", ", "、"))
    }

    pub fn rules_name(self, name: &str) -> Text {
        let name = match (name, self.rules_are_changed) {
            ("", _) => say!(self.lang, "Your rules", "カスタムルール"),
            (name, false) => name.to_owned(),
            (name, true) => say!(self.lang, "{name}, changed", "{name}（変更あり）"),
        };
        Text::styled(name, style::HEADING)
    }

    /// The lines above a table: the rules, the cards that are known, and any luck or rates.
    pub fn heading<'a>(self, rules: &RulesSummary, known: &Known, tilt: impl Into<Unfairness<'a>>) -> Vec<Text> {
        let groups = [
            (say!(self.lang, "Held", "手札"), &known.held),
            (say!(self.lang, "Board", "ボード"), &known.board),
            (say!(self.lang, "Dead", "除外"), &known.dead),
        ];
        let given = groups.into_iter().filter(|(_, cards)| !cards.is_empty());
        let cards = given.map(|(label, cards)| self.labelled(label, Text::cards(cards)));
        [self.rules(rules)].into_iter().chain(cards).chain(self.tilt(tilt.into())).collect()
    }

    /// The line that names the bonuses which were switched on, if any were.
    pub fn bonuses(self, names: &[String]) -> Option<Text> {
        (!names.is_empty())
            .then(|| self.labelled(say!(self.lang, "Bonuses", "ボーナス"), names.join(&say!(self.lang, ", ", "、"))))
    }

    pub fn points(self) -> String {
        say!(self.lang, "Points", "得点")
    }

    pub fn labelled(self, label: impl Into<Text>, text: impl Into<Text>) -> Text {
        label.into().and(self.colon()).and(text)
    }

    /// What the dealer does, unless it is fair.
    pub fn tilt(self, tilt: Unfairness<'_>) -> Option<Text> {
        if let Some(PityReport { name, deals, .. }) = tilt.pity {
            let (plural, deals) = (if *deals == 1 { "" } else { "s" }, grouped(deals));
            let line = say!(
                self.lang,
                "Pity: not a fair deal, but {name} at least once in {deals} deal{plural}",
                "天井：公平な配り方ではなく、{deals}回に1回は必ず{name}を配ります"
            );
            return Some(Text::styled(line, style::WARNING));
        } else if tilt.rates.is_empty() {
            return self.luck(tilt.luck);
        }
        let rates = tilt.rates.iter().map(|Rate { name, rate, .. }| format!("{name} {}", as_typed(*rate)));
        let rates = rates.collect::<Vec<_>>().join(&say!(self.lang, ", ", "、"));
        let line =
            say!(self.lang, "Rates: not a fair deal, but {rates}", "出現率：公平な配り方ではなく、{rates} で配ります");
        Some(Text::styled(line, style::WARNING))
    }

    fn luck(self, luck: f64) -> Option<Text> {
        let tries = (1e6 * (1.0 + luck.abs())).round() / 1e6;
        let pick = if luck > 0.0 { say!(self.lang, "best", "強い") } else { say!(self.lang, "worst", "弱い") };
        let mean = if luck.fract() == 0.0 { String::new() } else { say!(self.lang, ", on average", "平均") };
        let line = say!(
            self.lang,
            "Luck {luck}: not a fair deal, but the {pick} of {tries} tries{mean}",
            "運 {luck}：公平な配り方ではなく、{mean}{tries}回配った中で最も{pick}手を選びます"
        );
        (luck != 0.0).then(|| Text::styled(line, style::WARNING))
    }

    /// Whether a hold was best, and else what it cost.
    pub fn grade(self, grade: &HoldGrade, shown: impl Fn(f64) -> String) -> String {
        let [kept, best] = [&grade.keep, &grade.best_keep].map(|cards| self.cards(cards).to_plain());
        let [value, cost] = [grade.value, grade.cost].map(shown);
        match grade.best {
            true => say!(
                self.lang,
                "Keeping {kept} is best, and is worth {value}.",
                "この残し方（{kept}）は最善で、価値は {value} です。"
            ),
            false => say!(
                self.lang,
                "Keeping {kept} is worth {value}, which is {cost} less than keeping {best}.",
                "この残し方（{kept}）の価値は {value} で、最善（{best}）より {cost} 低くなります。"
            ),
        }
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

    fn colon(self) -> String {
        say!(self.lang, ": ", "：")
    }
}
