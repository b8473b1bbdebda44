//! A beam search: move by move, keep the most promising grids and try every move on each.

use std::ops::Range;
use std::sync::Mutex;

use super::line::{LineOfPlay, Link, Trail};
use super::plan::{Pace, Plan, Width};
use super::rank::{ByNumber, Outline, Ranker, Tally};
use super::shortlist::{Candidate, Seen, Shortlist};
use super::travel::Travels;
use super::{MEMORY, Search};
use crate::crush::packed::{Board, Swaps, accelerated};
use crate::error::Result;
use crate::parallel::lock;

/// On fuller grids, a swap that scores nothing is tried only where few swaps score.
const MOST_CELLS_FOR_QUIET_SWAPS: u32 = 140;
const FEW_SCORING_SWAPS: u32 = 4;

/// A beam that has scored nothing new for so many moves is going round in circles.
const PATIENCE: usize = 24;

/// With fewer words in all its boards, a round is not worth a second thread.
const WORDS_FOR_THREADS: usize = 256;

/// A round of this many words takes some milliseconds.
const LONGEST_ROUND: usize = 4096;

/// The grids of one depth, and what is needed to rank their children.
struct Depth<'a, const W: usize, const S: usize> {
    search: &'a Search<'a, W, S>,
    boards: &'a [Board<W, S>],
    /// How many moves the children are from the start.
    moves_made: usize,
    ranker: Ranker,
    seen: &'a Seen,
    /// No child with a higher cost can make the shortlist.
    cutoff: i32,
}

/// What some of a depth's grids gave.
#[derive(Default)]
struct Harvest<const S: usize> {
    candidates: Vec<Candidate<S>>,
    top_score: u32,
    top_link: Link<S>,
    grids: usize,
}

impl<const W: usize, const S: usize> Search<'_, W, S> {
    /// One pass of the beam, after the first `kept` moves of the best line.
    pub(super) fn beam(&mut self, kept: usize, width: Width) -> Result<Pace> {
        let mut root = self.start;
        let mut trail = Trail::default();
        for &swap in &self.best.swaps[..kept] {
            root.play_legal(swap, 0);
            trail.push(vec![Link { parent: 0, swap }]);
        }
        let mut boards = vec![root.board];
        let expected = self.pace.depth.max(self.best.swaps.len()).saturating_sub(kept).max(1);
        let mut plan = Plan::new(width, expected, self.pace, Self::widest(expected));
        let mut seen = Seen::new(plan.width());
        let caches = Mutex::new(Vec::new());
        let (mut top_score, mut top_depth) = (0, kept);
        let mut depth = kept;
        while depth < self.horizon().min(top_depth + PATIENCE)
            && !boards.is_empty()
            && trail.bytes() < MEMORY / 2
            && !self.is_late()
        {
            let mut shortlist = Shortlist::new(plan.width());
            let harvest = self.expand(&boards, depth, &seen, &caches, &plan, &mut shortlist)?;
            depth += 1;
            if harvest.top_score > top_score {
                (top_score, top_depth) = (harvest.top_score, depth);
            }
            if self.best.is_beaten_by(harvest.top_score, depth) {
                let Link { parent, swap } = harvest.top_link;
                self.best =
                    LineOfPlay { swaps: trail.swaps_to(parent, &[swap]), score: harvest.top_score };
            }
            let chosen = shortlist.finish();
            plan.pace.was_narrow |= harvest.grids < boards.len() || chosen.len() == plan.width();
            let settled = depth > 1 || self.start.settled;
            boards = self.children(&boards, &chosen, settled)?;
            chosen.iter().for_each(|candidate| seen.insert(candidate.key));
            trail.push(chosen.iter().map(|candidate| candidate.link).collect());
            plan.record(harvest.grids, self.horizon().saturating_sub(depth));
            self.report(depth);
        }
        Ok(Pace { depth, ..plan.pace })
    }

    /// The widest beam that fits in memory, if it goes `depth` moves deep.
    fn widest(depth: usize) -> usize {
        let per_grid = 2 * size_of::<Board<W, S>>() + Shortlist::<S>::BYTES_PER_GRID;
        (MEMORY / 2 / per_grid).min(MEMORY / 2 / size_of::<Link<S>>() / (depth + PATIENCE))
    }

    fn children(
        &self,
        boards: &[Board<W, S>],
        chosen: &[Candidate<S>],
        settled: bool,
    ) -> Result<Vec<Board<W, S>>> {
        let mut children = Vec::with_capacity(chosen.len());
        for block in chosen.chunks(4096 / W / W.isqrt()) {
            self.job.checkpoint()?;
            if self.is_late() {
                break;
            }
            for candidate in block {
                let mut child = boards[candidate.link.parent as usize];
                child.play_classic(candidate.link.swap, settled);
                children.push(child);
            }
        }
        Ok(children)
    }

    /// Tries every move on `boards`, which are `depth` moves from the start.
    fn expand(
        &self,
        boards: &[Board<W, S>],
        depth: usize,
        seen: &Seen,
        caches: &Mutex<Vec<Travels>>,
        plan: &Plan,
        shortlist: &mut Shortlist<S>,
    ) -> Result<Harvest<S>> {
        let (cells, highest) = (boards[0].filled().count() as usize, self.start.highest);
        let ranker = Ranker::new(self.weights, self.moves - depth - 1, cells, self.mean, highest);
        let mut layer =
            Depth { search: self, boards, moves_made: depth + 1, ranker, seen, cutoff: 0 };
        let new_cache = || Travels::new(self.weights.tolls(), plan.width());
        let mut total = Harvest::default();
        // The cutoff decides which children are looked at closely. It moves only between rounds,
        // which are the same on any number of threads.
        while total.grids < boards.len()
            && (total.grids == 0 || !(plan.is_behind() || self.is_late()))
        {
            let round = total.grids
                ..boards.len().min(total.grids + 1 + (total.grids / 2).min(LONGEST_ROUND / W));
            layer.cutoff = shortlist.cutoff();
            let work = |(): &mut (), parents: Range<usize>| {
                let spare = lock(caches).pop();
                let mut travels = spare.unwrap_or_else(new_cache);
                let harvest = layer.harvest(parents, &mut travels);
                lock(caches).push(travels);
                harvest
            };
            let mut merge = |harvest: Harvest<S>| {
                if harvest.top_score > total.top_score {
                    (total.top_score, total.top_link) = (harvest.top_score, harvest.top_link);
                }
                total.grids += harvest.grids;
                shortlist.add(&harvest.candidates);
            };
            if round.len() * W < WORDS_FOR_THREADS {
                self.job.checkpoint()?;
                merge(work(&mut (), round)?);
            } else {
                let size = 64 / W;
                let blocks = round.clone().step_by(size).map(|at| at..round.end.min(at + size));
                self.job.fold_quietly(blocks, || (), work, merge)?;
            }
        }
        Ok(total)
    }
}

impl<const W: usize, const S: usize> Depth<'_, W, S> {
    fn harvest(&self, parents: Range<usize>, travels: &mut Travels) -> Result<Harvest<S>> {
        let mut harvest = Harvest { grids: parents.len(), ..Harvest::default() };
        accelerated::<W, _>(
            #[inline(always)]
            || {
                for parent in parents {
                    let board = &self.boards[parent];
                    let mut parts = ByNumber::<Tally>::default();
                    let note = |number: u8, part| parts[usize::from(number)] = part;
                    let lie = if self.is_last() {
                        Tally::default()
                    } else {
                        self.ranker.numbers(board, travels, note)
                    };
                    let scoring = self.try_scoring_swaps(parent, lie, travels, &mut harvest)?;
                    self.try_quiet_swaps(parent, scoring, (lie, &parts), travels, &mut harvest)?;
                }
                Ok(harvest)
            },
        )
    }

    fn is_last(&self) -> bool {
        self.moves_made >= self.search.horizon()
    }

    /// `lie` is the tally of the parent's numbers. Returns the swaps that it tried.
    #[inline(always)]
    fn try_scoring_swaps(
        &self,
        parent: usize,
        lie: Tally,
        travels: &mut Travels,
        harvest: &mut Harvest<S>,
    ) -> Result<Swaps<W, S>> {
        let (search, board) = (self.search, &self.boards[parent]);
        let settled = self.moves_made > 1 || search.start.settled;
        let swaps = search.scoring_swaps(board, settled);
        let (score, is_last) = (search.score_of(board), self.is_last());
        for swap in swaps.iter() {
            if search.must_stop()? {
                break;
            }
            let (link, mut child) = (Link { parent: parent as u32, swap }, *board);
            let score = score + child.play_classic(swap, settled);
            if score > harvest.top_score {
                (harvest.top_score, harvest.top_link) = (score, link);
            }
            let outline = self.ranker.outline(child.filled(), search.total - score);
            if !is_last && outline + lie.cost - self.ranker.hope_scoring <= self.cutoff {
                let tally = self.ranker.numbers(&child, travels, |_, _| ()).plus(outline);
                if self.may_qualify(tally) {
                    self.offer(&child, tally, link, harvest);
                }
            }
        }
        Ok(swaps)
    }

    #[inline(always)]
    fn try_quiet_swaps(
        &self,
        parent: usize,
        scoring: Swaps<W, S>,
        (lie, parts): (Tally, &ByNumber<Tally>),
        travels: &mut Travels,
        harvest: &mut Harvest<S>,
    ) -> Result<()> {
        let board = &self.boards[parent];
        let is_full = board.filled().count() > MOST_CELLS_FOR_QUIET_SWAPS;
        if self.is_last() || is_full && scoring.count() > FEW_SCORING_SWAPS {
            return Ok(());
        }
        let whole = lie.plus(self.ranker.outline(board.filled(), board.points_in(board.filled())));
        if whole.cost - self.ranker.hope_quiet > self.cutoff {
            return Ok(());
        }
        let outline = Outline::of(board);
        for swap in board.changing_swaps().without(scoring).iter() {
            if self.search.must_stop()? {
                break;
            }
            let mut tally = whole;
            for cell in [swap.first(), swap.second()] {
                let number = board.get(cell);
                let cells = board.holding(number) ^ swap.cells();
                let part = self.ranker.number(number, cells, outline, travels);
                tally = tally.exchange(parts[usize::from(number)], part);
            }
            if self.may_qualify(tally) {
                let mut child = *board;
                child.swap(swap);
                self.offer(&child, tally, Link { parent: parent as u32, swap }, harvest);
            }
        }
        Ok(())
    }

    /// Whether a child could make the shortlist, and go on to beat the best line.
    #[inline(always)]
    fn may_qualify(&self, tally: Tally) -> bool {
        let at_most = self.search.total - tally.lost as u32;
        tally.cost <= self.cutoff && self.search.best.is_beaten_by(at_most, self.moves_made + 1)
    }

    #[inline(always)]
    fn offer(&self, child: &Board<W, S>, tally: Tally, link: Link<S>, harvest: &mut Harvest<S>) {
        let key = Candidate::<S>::key(tally.cost, child.hash());
        if !self.seen.contains(key) {
            harvest.candidates.push(Candidate { key, link });
        }
    }
}
