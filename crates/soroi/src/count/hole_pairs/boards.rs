use fearless_simd::dispatch;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::hole_table::{HoleTable, KindSet};
use super::holes::{HoleWalk, Spread};
use crate::base::{Control, Result, best_level, for_each_pick, multisets, ways};
use crate::count::census::Census;
use crate::enumerate::{AlikeBoards, Board, Draws, FoldedBoards, Symmetry};
use crate::judge::{Contained, Judge};
use crate::model::{Card, CardClasses, ClassList, Partial, Pile, Rules};

/// Boards to list, entries in all the tables, and holes to visit, at normal effort.
const MOST_BOARDS: f64 = 4e6;
const MOST_ENTRIES: f64 = 8e7;
const MOST_HOLES: f64 = 6e10;
/// Groups of boards whose tables one thread keeps at a time.
const MOST_IN_A_BATCH: usize = 8192;

/// `None` if the method does not apply, or is over budget.
pub(crate) fn census_by_hole_pairs(
    rules: &Rules,
    stock: &Pile,
    deal: &Partial,
    control: &Control,
) -> Result<Option<Census>> {
    let symmetry = &Symmetry::of_kinds(rules).fixing_pile(stock).fixing(&deal.own).fixing(&deal.board);
    let kinds = rules.patterned_kinds();
    let deals = ways(stock.len(), deal.own_draws) * ways(stock.len(), deal.later_draws);
    let applies = rules.use_hole() == Some(2) && deal.own_draws > 0 && kinds.len() <= KindSet::BITS as usize;
    if !applies || deals > 1e18 || Draws::visits(stock, symmetry, deal.later_draws) > control.allowance(MOST_BOARDS) {
        return Ok(None);
    }
    let draws = Draws::new(stock, symmetry, deal.later_draws);
    let unsuited = kinds.iter().filter(|kind| !kind.pattern().looks_at_suits).map(|kind| 1 << kind.index()).sum();
    let pass = |boards: FoldedBoards, is_by_ranks| BoardPass { rules, stock, deal, boards, unsuited, is_by_ranks };
    let suited = pass(FoldedBoards::new(rules, &draws, &deal.board, false, control)?, false);
    let Some(moved) = suited.count(control)? else { return Ok(None) };
    let by_ranks = pass(FoldedBoards::by_ranks(rules, &draws, &deal.board, control)?, true);
    let Some(mut counts) = by_ranks.count(control)? else { return Ok(None) };
    for (kinds, deals) in moved.into_iter().enumerate() {
        counts[kinds & usize::from(unsuited)] -= deals;
        counts[kinds] += deals;
    }
    let mut census = Census::default();
    for (kinds, deals) in (0..).zip(counts).filter(|&(_, deals)| deals > 0) {
        census.add(Contained(kinds), deals.into());
    }
    Ok(Some(census))
}

struct BoardPass<'a> {
    rules: &'a Rules,
    stock: &'a Pile,
    deal: &'a Partial,
    boards: FoldedBoards,
    /// The kinds that do not look at suits.
    unsuited: KindSet,
    is_by_ranks: bool,
}

/// By fold, and by the board cards that play: what each two of its classes make with them.
type PairTables = Vec<FxHashMap<ClassList, Vec<KindSet>>>;

impl BoardPass<'_> {
    /// The deals that this pass visits, by the kinds that they contain.
    fn count(&self, control: &Control) -> Result<Option<Vec<u64>>> {
        let FoldedBoards { folds, groups } = &self.boards;
        let holes: f64 = groups.iter().map(|group| multisets(folds[group.fold].len(), self.deal.own_draws)).sum();
        let Some(tables) =
            (holes <= control.allowance(MOST_HOLES)).then(|| self.tables(control)).transpose()?.flatten()
        else {
            return Ok(None);
        };
        let stocks: Vec<Vec<usize>> = folds.iter().map(|fold| fold.copies_in(self.stock)).collect();
        // The longer a batch, the more of its boards share a walk.
        let batches: Vec<_> = groups.chunks((groups.len() / 4).clamp(32, MOST_IN_A_BATCH)).collect();
        let sets = 1 << self.rules.patterned_kinds().len();
        let batch = |number: u64| {
            let mut different = FxHashMap::<HoleTable, u64>::default();
            for group in batches[number as usize] {
                if let Some(table) = self.hole_table(group, &tables, &stocks[group.fold]) {
                    *different.entry(table).or_default() += group.ways();
                }
            }
            let mut counts = vec![0; size_of::<Spread>() / size_of::<u64>()];
            let spread: &mut Spread = &mut counts.as_chunks_mut().0.as_chunks_mut().0[0];
            for (table, boards) in &different {
                control.poll()?;
                HoleWalk::count(table, *boards, self.deal.own_draws, spread);
            }
            Ok((0..sets).map(|kinds| spread.iter().map(|part| part[kinds]).sum()).collect())
        };
        let mut counts = vec![0; sets];
        let add = |more: Vec<u64>| counts.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        control.run(batches.len() as u64, batch, add)?;
        Ok(Some(counts))
    }

    /// Each choice of the board cards that play, as their classes.
    fn for_each_playing(&self, group: &AlikeBoards, visit: impl FnMut(&[u16])) {
        for_each_pick(&self.boards.folds[group.fold].list(group.example()), self.rules.score() - 2, visit);
    }

    /// For each table that is needed: its fold, and board cards that it is for.
    fn examples(&self) -> Vec<(usize, Board)> {
        let (mut examples, mut seen) = (Vec::new(), vec![FxHashSet::<ClassList>::default(); self.boards.folds.len()]);
        for group in &self.boards.groups {
            let (fold, seen) = (&self.boards.folds[group.fold], &mut seen[group.fold]);
            self.for_each_playing(group, |places| {
                if !seen.contains(places) {
                    seen.insert(places.into());
                    examples.push((group.fold, group.cards_of(fold, places)));
                }
            });
        }
        examples
    }

    fn tables(&self, control: &Control) -> Result<Option<PairTables>> {
        let (folds, examples) = (&self.boards.folds, self.examples());
        let entries: f64 = examples.iter().map(|&(fold, _)| folds[fold].len().pow(2) as f64).sum();
        // Examples of classes that ignore suits may make hands that no deck can deal, and that no lookup table holds.
        let hands = if self.is_by_ranks { 0.0 } else { entries / self.rules.splits() };
        if entries * Judge::<Contained>::cost(self.rules, hands) / self.rules.splits()
            > control.allowance(20.0 * MOST_ENTRIES)
            || entries > control.allowance(MOST_ENTRIES)
        {
            return Ok(None);
        }
        let judge = Judge::new(self.rules, hands);
        let tables = control.map(&examples, |(fold, shared)| Ok(self.table(&folds[*fold], shared, &judge)))?;
        let mut by_fold = vec![FxHashMap::default(); folds.len()];
        for ((fold, shared), table) in examples.iter().zip(tables) {
            by_fold[*fold].insert(folds[*fold].list(shared), table);
        }
        Ok(Some(by_fold))
    }

    fn table(&self, fold: &CardClasses, shared: &[Card], judge: &Judge<Contained>) -> Vec<KindSet> {
        let (left, width) = (fold.copies_in(&self.rules.deck().pile.without(shared)), fold.len());
        let (mut table, mut hand) = (vec![0; width * width], [&[Card::JOKER; 2], shared].concat());
        let seen = if self.is_by_ranks { self.unsuited } else { KindSet::MAX };
        for one in (0..width).filter(|&one| left[one] > 0) {
            for other in (one..width).filter(|&other| left[other] > usize::from(other == one)) {
                (hand[0], hand[1]) = (fold.example(one), fold.example(other));
                let kinds = judge.judge_chosen(&hand).0 as KindSet & seen;
                (table[one * width + other], table[other * width + one]) = (kinds, kinds);
            }
        }
        table
    }

    /// `None` if this pass has nothing to count on these boards.
    fn hole_table(&self, group: &AlikeBoards, tables: &PairTables, stock: &[usize]) -> Option<HoleTable> {
        let (fold, width) = (&self.boards.folds[group.fold], stock.len());
        let mut pairs = vec![0; width * width];
        let mut playing = SmallVec::<[&[KindSet]; 10]>::new();
        self.for_each_playing(group, |places| playing.push(&tables[group.fold][places]));
        dispatch!(best_level(), _simd => for table in playing {
            pairs.iter_mut().zip(table).for_each(|(all, more)| *all |= more);
        });
        let mut copies: Vec<u64> = stock.iter().map(|&copies| copies as u64).collect();
        group.example()[self.deal.board.len()..].iter().for_each(|&card| copies[usize::from(fold.of(card))] -= 1);

        let own: ClassList = self.deal.own.iter().map(|&card| fold.of(card)).collect();
        HoleTable::new(&pairs, &copies, &own, (!self.is_by_ranks).then_some(!self.unsuited))
    }
}
