//! The views of a spot: which there are, what they would cost, and counting them.

use rustc_hash::FxHashMap;

use super::layers::{LayerSet, Layers, each_of};
use super::matchup::{MatchupCounter, ScoredLayer};
use super::parts::BoardParts;
use super::rainbows::Rainbows;
use super::scorer::{Scorer, Strengths, SuitScorers};
use super::seen::{PLAYERS, SuitView};
use super::symbols::{Ranks, Symbols};
use crate::base::limits::RANKS;
use crate::base::{Control, Result, multisets, ways};
use crate::enumerate::Symmetry;
use crate::equity::spot::Spot;
use crate::equity::tally::Tally;
use crate::judge::Strength;
use crate::model::{Rules, SuitSet, SuitTiebreak, Traits};

const HANDLED: Traits = Traits::all_of(&[Traits::WILDS, Traits::ODD_CARDS, Traits::NATURE, Traits::USE_HOLE]);
const HANDLED_WITH_TIEBREAK: Traits = Traits::all_of(&[Traits::WILDS, Traits::NATURE, Traits::TIEBREAK]);
/// The same under `use_hole`, or for a split pot.
const HANDLED_WITH_PICKED_TIEBREAK: Traits = Traits::all_of(&[Traits::NATURE, Traits::TIEBREAK, Traits::USE_HOLE]);
const HANDLED_IN_LOW_HALF: Traits = HANDLED.and(Traits::LOW).and(Traits::TIEBREAK);

/// Steps to list a matchup in one view, to break its ties there, and to start on those that look alike.
const LISTING_STEPS: f64 = 40.0;
const TIE_STEPS: f64 = 300.0;
const MATCHUP_STEPS: f64 = 1000.0;
/// Steps for one player on one board, and how many times more a low half or a tie-break makes them.
const BOARD_STEPS: f64 = 2.5;
const DETAIL_FACTOR: f64 = 2.0;
/// Steps to look up a hand's strength, to find it from its ranks, and to search for it.
const LOOKUP_STEPS: f64 = 15.0;
const JUDGING_STEPS: f64 = 100.0;
const SEARCH_STEPS: f64 = 2000.0;
/// Sets of suits to view, and strengths to keep, at most.
const MOST_VIEWS: usize = 256;
const MOST_STRENGTHS: f64 = 2e7;

pub(crate) struct ByRanks<'a> {
    spot: &'a Spot<'a>,
    symbols: Symbols<'a>,
    /// The first is that of no suits.
    views: Vec<SuitView>,
    rainbows: Option<Rainbows<'a>>,
}

fn is_sound(spot: &Spot<'_>) -> bool {
    let rules = spot.rules;
    let sees_no_suits = |low: &Rules| {
        low.traits().are_within(HANDLED_IN_LOW_HALF) && low.kinds().iter().all(|kind| !kind.pattern().looks_at_suits)
    };
    let has_copies = rules.deck().pile.entries().any(|(card, copies)| copies > 1 && !rules.deck().is_wild(card));
    // Two holders of the same card may both have worse kickers than a third player, and their own order is not kept.
    let needs_order = rules.suit_tiebreak() == SuitTiebreak::BeforeKickers && spot.players.len() > 2 && has_copies;
    let is_handled = match rules.suit_tiebreak() {
        SuitTiebreak::Off => rules.traits().are_within(HANDLED) || Rainbows::are_handled(spot),
        _ if rules.use_hole().is_some() || rules.low_half().is_some() => {
            rules.traits().are_within(HANDLED_WITH_PICKED_TIEBREAK) && !has_copies
        }
        _ => rules.traits().are_within(HANDLED_WITH_TIEBREAK) && !needs_order,
    };
    is_handled
        && rules.low_half().is_none_or(sees_no_suits)
        && spot.draws > 0
        && spot.unknown().all(|player| player.known.is_empty() && !player.combos.is_empty())
}

/// The cards that are judged together.
fn judged_cards(rules: &Rules) -> usize {
    if rules.use_hole().is_some() { rules.score() } else { rules.deal() }
}

/// Each set of suits that can all be long on one board, with the sets that it stands for. `None` if they are too many.
fn suit_sets(spot: &Spot<'_>, symbols: &Symbols<'_>) -> Option<Vec<(Layers, Vec<SuitSet>)>> {
    let rules = spot.rules;
    let symmetry = spot.keeping(&Symmetry::of_kinds(rules));
    // The set that has as many suits of each class, from the lowest. A tie-break tells the flushes of several suits apart.
    let first_alike = |set: SuitSet| -> SuitSet {
        if rules.suit_tiebreak() != SuitTiebreak::Off && !set.is_power_of_two() {
            return set;
        }
        let held = |class: &[usize]| class.iter().filter(|&suit| set >> suit & 1 == 1).count();
        symmetry.classes.iter().flat_map(|class| &class[..held(class)]).map(|suit| 1 << suit).sum()
    };
    let has_suited = rules.kinds().iter().any(|kind| kind.pattern().is_suited());
    let suits = if has_suited { rules.deck().suits().len() } else { 0 };
    let (mut views, mut sets, mut next) = (Vec::<(Layers, Vec<SuitSet>)>::new(), vec![0], 0);
    while let Some(&set) = sets.get(next) {
        let first = first_alike(set);
        if first == set {
            views.push((Layers::new(spot, symbols, set), Vec::new()));
        }
        if let Some((layers, alike)) = views.iter_mut().find(|(view, _)| view.set == first && !view.layers.is_empty()) {
            alike.push(set);
            sets.extend(((SuitSet::BITS - set.leading_zeros()) as usize..suits).map(|suit| set | 1 << suit));
            if sets.len() > MOST_VIEWS * suits.max(1) / 4 || layers.layers.len() > LayerSet::BITS as usize {
                return None;
            }
        }
        next += 1;
    }
    views.retain(|(_, alike)| !alike.is_empty());
    Some(views)
}

impl<'a> ByRanks<'a> {
    /// `None` if the method does not apply, or would take more than `steps` for about so many matchups.
    pub fn within(mut steps: f64, spot: &'a Spot<'a>, matchups: f64, control: &Control) -> Result<Option<Self>> {
        let (rules, symbols) = (spot.rules, Symbols::new(spot.rules));
        let is_small = spot.players.len() <= PLAYERS
            && rules.score() <= Strength::MOST_SCORED_IN_A_WORD
            && judged_cards(rules) <= Scorer::MOST_JUDGED
            && rules.board() <= BoardParts::LARGEST
            && symbols.len() <= RANKS;
        let Some(sets) = (is_small && is_sound(spot)).then(|| suit_sets(spot, &symbols)).flatten() else {
            return Ok(None);
        };
        // Listing is lost work if the rest turns out too dear, so it may take only a part of the steps.
        let has_rainbows = rules.traits().have(Traits::RAINBOW);
        let listing = matchups * (LISTING_STEPS * sets.len() as f64 + if has_rainbows { TIE_STEPS } else { 0.0 });
        if listing > steps / 4.0 {
            return Ok(None);
        }
        let breaks_ties = rules.suit_tiebreak() != SuitTiebreak::Off;
        let every_set = sets.iter().map(|(_, alike)| alike.len() as f64).sum::<f64>();
        steps -= listing + if breaks_ties { TIE_STEPS * matchups * every_set } else { 0.0 };

        let detail = if breaks_ties || rules.low_half().is_some() { DETAIL_FACTOR } else { 1.0 };
        let (board_steps, whole) =
            (BOARD_STEPS * detail * spot.players.len() as f64, multisets(symbols.len(), spot.draws));
        let cost = |view: &Layers, live: LayerSet| {
            let boards = each_of(live).map(|layer| view.layers[layer].boards + view.layers[layer].insides).sum::<f64>();
            let lows = if rules.low_half().is_some() { whole } else { 0.0 };
            MATCHUP_STEPS + (boards * view.suits.len().max(1) as f64 + lows) * board_steps
        };
        let (mut views, rainbows) = (Vec::new(), has_rainbows.then(|| Rainbows::new(spot)));
        steps -= rainbows.as_ref().map_or(0.0, Rainbows::cost);
        for set in sets {
            let Some(view) = SuitView::new(spot, &symbols, set, &mut steps, cost, control)? else { return Ok(None) };
            views.push(view);
        }
        let counter = Self { spot, symbols, views, rainbows };
        Ok((counter.scoring_cost() <= steps && counter.strengths() <= MOST_STRENGTHS).then_some(counter))
    }

    /// About how many strengths and places are kept.
    fn strengths(&self) -> f64 {
        let whole = multisets(self.symbols.len(), self.spot.draws);
        let of_view = |view: &SuitView| {
            let owns = (view.hands.len() as f64).min(multisets(self.symbols.len() + 1, self.spot.rules.hole()));
            view.layers.layers.iter().map(|layer| layer.boards + owns * layer.insides.min(whole) / 4.0).sum::<f64>()
        };
        self.hands() * whole + self.views.iter().map(of_view).sum::<f64>()
    }

    /// At most how many hands differ in their symbols.
    fn hands(&self) -> f64 {
        (self.views[0].hands.len() as f64).min(multisets(self.symbols.len(), self.spot.rules.hole()))
    }

    /// The steps to find every strength.
    fn scoring_cost(&self) -> f64 {
        let of_half = |rules: &Rules| {
            let picks = rules.use_hole().map_or(1.0, |used| ways(rules.board(), rules.score() - used));
            let judged = multisets(self.symbols.len(), judged_cards(rules)).min(self.strengths());
            let is_searched =
                rules.is_low() || (rules.traits().have(Traits::ODD_CARDS) && !Strength::has_odd_views(rules));
            self.strengths() * picks * LOOKUP_STEPS + judged * if is_searched { SEARCH_STEPS } else { JUDGING_STEPS }
        };
        self.spot.halves().map(of_half).sum()
    }

    pub fn count(&self, control: &Control) -> Result<Tally> {
        let spot = self.spot;
        let whole = BoardParts::all(&self.views[0].layers.groups[0].1, spot.draws);
        let mut scorers: Vec<_> =
            spot.halves().map(|rules| Scorer::new(rules, &self.symbols, spot.board, self.hands())).collect();
        let mut unsuited = FxHashMap::<&Ranks, Vec<Strengths>>::default();
        for seen in &self.views[0].hands {
            control.poll()?;
            let strengths = || scorers.iter_mut().map(|scorer| scorer.on_whole_draws(&seen.symbols, &whole)).collect();
            unsuited.entry(&seen.symbols).or_insert_with(strengths);
        }

        let mut in_suits = SuitScorers::new(&scorers[0], spot.board);
        let mut counters = Vec::new();
        for view in self.views.iter().filter(|view| !view.matchups.is_empty()) {
            let unsuited = view.hands.iter().map(|seen| unsuited[&seen.symbols].as_slice()).collect();
            let layers = score_layers(view, &mut in_suits, &whole, control)?;
            counters.push(MatchupCounter { spot, view, whole: &whole, unsuited, layers });
        }
        let batches = counters.iter().flat_map(|counter| {
            let matchups = &counter.view.matchups;
            // Each batch has a tally of its own, which a study makes large.
            matchups
                .chunks(if spot.is_studied { 32 + matchups.len() / 32 } else { 32 })
                .map(move |batch| (counter, batch))
        });
        let batches: Vec<_> = batches.collect();
        let mut tally = match (&self.rainbows, counters.first()) {
            (Some(rainbows), Some(counter)) => rainbows.count(counter, &scorers[0], control)?,
            _ => Tally::new(spot),
        };
        // Starting threads costs more than a few matchups do.
        let control = if batches.len() > counters.len() { control.clone() } else { control.clone().threads(1) };
        let count_batch = |number: u64| {
            let (mut tally, (counter, batch)) = (Tally::new(spot), batches[number as usize]);
            batch.iter().for_each(|(hands, deals)| counter.count(hands, *deals, &mut tally));
            Ok(tally)
        };
        control.run(batches.len() as u64, count_batch, |more| tally.merge(more))?;
        Ok(tally)
    }
}

/// Lists each layer that is live for some matchup, with the suited strengths of the hands that meet it.
fn score_layers<'v>(
    view: &'v SuitView,
    scorers: &mut SuitScorers<'_>,
    whole: &BoardParts,
    control: &Control,
) -> Result<Vec<Option<ScoredLayer<'v>>>> {
    let mut met: Vec<LayerSet> = vec![0; view.hands.len()];
    for (hands, _) in view.matchups.iter().filter(|_| !view.layers.suits.is_empty()) {
        let live = view.live_layers(hands);
        hands.iter().for_each(|&seen| met[seen as usize] |= live);
    }
    let score = |(place, layer)| {
        control.poll()?;
        let hands = || view.hands.iter().zip(&met).filter(|&(_, met)| met >> place & 1 == 1).map(|(seen, _)| seen);
        Ok(hands().next().map(|_| {
            let boards = view.layers.list(layer, whole);
            let of_suit = |(index, &suit): (usize, &usize)| {
                let (seen, mut suited) = (view.layers.seen(&boards, suit), FxHashMap::default());
                for (own, _) in hands().map(|seen| &seen.suited[index]).filter(|(_, long)| long >> place & 1 == 1) {
                    suited.entry(own).or_insert_with(|| scorers.of(suit).strengths(own, &seen));
                }
                suited
            };
            ScoredLayer { suited: view.layers.suits.iter().enumerate().map(of_suit).collect(), boards }
        }))
    };
    view.layers.layers.iter().enumerate().map(score).collect()
}
