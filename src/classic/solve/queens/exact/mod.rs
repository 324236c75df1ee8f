//! The complete search for queens, at any N.
//!
//! It is a depth-first search that places forced queens, branches on the row or column with the most
//! [`impact`], and tries the likeliest square first. [`weights`] refute what they can, and the
//! [`kernel`] takes over once a subproblem is small.
//!
//! The choices at a node depend on nothing but the path to it. So "the first solution in depth-first
//! order" is well defined, and the tree can be cut into tasks for threads without changing it.

pub mod cover;
mod finish;
pub mod impact;
pub mod kernel;
mod partial;
pub mod subtree_sizes;
mod weights;

use std::sync::Arc;

use super::shortlist::Shortlist;
use crate::classic::solve::board::Board;
use crate::puzzle::{Classic, DualWeights, Line, Piece, Reason, Square};
use crate::search::{Event, Inference, Observer, Search, Silent, Stats, Tuning, Verdict};
use cover::{Cover, LineIds, UndoPoint};
use finish::Finish;
use kernel::Finding;
pub use partial::PartialCover;
use subtree_sizes::SubtreeSizes;
pub use subtree_sizes::TASK_WORK;
use weights::Weights;

/// The most unpinned rows for which lines are weighed: every node on the path keeps its weights.
const MOST_WEIGHED: usize = 256;

/// Rounds of balancing at the root, and at a node that starts from its parent's weights.
const ROOT_ROUNDS: u32 = 60;
const ROUNDS: u32 = 4;

/// With fewer live squares, a subtree takes less time to write and to check than the weights that refute it.
const FEWEST_WEIGHED_IN_A_PROOF: usize = 150;

#[derive(Clone)]
pub struct Exact {
    board: Arc<Board>,
    cover: Cover,
    /// Whether the cover requires every unpinned line, so that serving those solves the puzzle.
    is_whole: bool,
    /// The live squares that a node below the root needs, to be weighed.
    fewest_weighed: usize,
    path: Vec<Frame>,
    next: Next,
    /// The length of the path at the root of the task in hand.
    task_root: Option<usize>,
    sizes: SubtreeSizes,
    /// The queens that were chosen and not forced, the kernel's among them.
    placements: u64,
    work: u64,
}

/// A node on the path.
#[derive(Clone)]
struct Frame {
    mark: UndoPoint,
    choices: Vec<u32>,
    tried: usize,
    weights: Option<Weights>,
    live: usize,
    work_before: u64,
}

#[derive(Clone)]
enum Next {
    /// The cover stands at a new node.
    Expand,
    /// Every required line is served, and the roomy ones are being filled in.
    Finish(Box<Finish>),
    /// The last node on the path moves to its next choice.
    Choose,
}

impl Exact {
    pub fn new(board: Arc<Board>, shortlist: &Shortlist) -> Self {
        Self::new_observed(board, shortlist, &mut Silent)
    }

    /// The observer hears of the listed lines only.
    pub fn new_observed(
        board: Arc<Board>,
        shortlist: &Shortlist,
        observer: &mut impl Observer,
    ) -> Self {
        let cover = Cover::new(shortlist, board.size());
        let is_whole = cover.required() == 2 * board.unpinned() as usize;
        Self::of_cover(board, cover, is_whole, observer)
    }

    /// For one queen on each of some rows and as many columns. `squares` are the open ones where they cross.
    /// In a solution, each other row has a column that is off the board.
    pub fn of_lines(lines: &[Line], squares: Vec<Square>, tuning: Tuning) -> Self {
        let size = lines.iter().map(|it| it.index + 1).max().unwrap_or(1);
        let open =
            Classic::new(Piece::Queen, size, &[], &[]).expect("the lines are within the limits");
        let board = Board::new(&open, tuning).expect("it has no pins");
        Self::of_cover(board.into(), Cover::requiring(lines, squares, size), true, &mut Silent)
    }

    fn of_cover(
        board: Arc<Board>,
        mut cover: Cover,
        is_whole: bool,
        observer: &mut impl Observer,
    ) -> Self {
        let next = if cover.settle_observed(observer) { Next::Expand } else { Next::Choose };
        let work = cover.live_count() as u64;
        Self {
            sizes: SubtreeSizes::new(board.tuning),
            board,
            cover,
            is_whole,
            fewest_weighed: 0,
            path: Vec::new(),
            next,
            task_root: None,
            placements: 0,
            work,
        }
    }

    pub fn for_a_proof(self) -> Self {
        Self { fewest_weighed: FEWEST_WEIGHED_IN_A_PROOF, ..self }
    }

    /// From now on, subtrees of a few milliseconds are tasks.
    pub fn divide(&mut self) {
        self.sizes.fix_task_size();
    }

    /// Whether the next step starts a task, unless [`Self::skip_task`] comes first.
    pub fn is_at_task(&self) -> bool {
        matches!(self.next, Next::Expand)
            && !self.is_in_task()
            && self.sizes.is_task(self.cover.live_count())
    }

    pub fn is_in_task(&self) -> bool {
        self.task_root.is_some()
    }

    pub fn skip_task(&mut self) {
        self.next = Next::Choose;
    }

    /// The fraction of the tree that lies behind, if siblings were all of one size.
    pub fn fraction(&self) -> f64 {
        let behind = |below, it: &Frame| {
            (it.tried.saturating_sub(1) as f64 + below) / it.choices.len() as f64
        };
        self.path.iter().rev().fold(0.0, behind)
    }

    pub fn stats(&self) -> Stats {
        Stats::depth_first(self.placements, self.path.iter().filter(|it| it.tried > 0).count())
    }

    fn expand<O: Observer>(&mut self, observer: &mut O) -> Option<Verdict> {
        if self.is_at_task() {
            self.task_root = Some(self.path.len());
        }
        self.next = Next::Choose;
        let live = self.cover.live();
        let work_before = self.work;
        self.work += (live.len() + self.cover.counts().len() / 2) as u64;
        if live.is_empty() {
            if self.is_whole {
                return Some(Verdict::Solved(self.board.placement(self.cover.queens())));
            }
            self.next = Next::Finish(Box::new(Finish::new(&self.board, self.cover.queens())));
            self.work += u64::from(self.board.size());
            return None;
        }

        let weights = self.weigh(&live);
        let duals = weights.as_ref().and_then(|it| it.refute(&self.cover, &live));
        if let Some(duals) = &duals {
            observer.follow(|| Inference::Weights(self.on_the_board(duals, &live)));
        }
        if duals.is_some() || (O::ALLOWS_SHORT_CUTS && self.kernel_refutes(&live)) {
            observer.see(|| Event::Outweigh);
            self.sizes.note_subtree(live.len(), self.work - work_before);
            return None;
        }
        let mut choices = impact::choices(&self.cover, &live);
        if let Some(weights) = &weights {
            let probability = |&square: &u32| weights.probability(self.cover.lines_through(square));
            choices.sort_by(|a, b| probability(b).total_cmp(&probability(a)));
        }
        // Forced queens are placed by now, so the line has two squares at least.
        observer.see(|| Event::Consider(self.cover.line_joining(choices[0], choices[1])));
        let mark = self.cover.mark();
        let live = live.len();
        self.path.push(Frame { mark, choices, tried: 0, weights, live, work_before });
        None
    }

    /// The dual weights of the lines that have a live square, by the board's numbers and not the cover's.
    fn on_the_board(&self, duals: &[i64], live: &[LineIds]) -> DualWeights {
        let shape = self.board.puzzle().shape();
        std::array::from_fn(|family| {
            let dual = |(square, lines): (Square, &LineIds)| {
                (shape.lines_through(square)[family] as u32, duals[lines[family] as usize])
            };
            self.cover.live_squares().zip(live).map(dual).collect()
        })
    }

    fn weigh(&mut self, live: &[LineIds]) -> Option<Weights> {
        let (mut weights, rounds) = match self.path.last() {
            Some(_) if live.len() < self.fewest_weighed => return None,
            Some(parent) => (parent.weights.clone()?, ROUNDS),
            None if self.is_whole && self.cover.required() <= 2 * MOST_WEIGHED => {
                (Weights::even(&self.cover), ROOT_ROUNDS)
            }
            None => return None,
        };
        weights.balance(&self.cover, live, rounds);
        self.work += u64::from(rounds) * live.len() as u64 * 2;
        Some(weights)
    }

    fn kernel_refutes(&mut self, live: &[LineIds]) -> bool {
        // The kernel's reach adapts, and so differs between portions. What they have in common must not.
        let is_common = self.sizes.is_divided() && !self.is_in_task();
        if is_common || !self.is_whole || !self.sizes.suits_kernel(live.len()) {
            return false;
        }
        let Some((finding, nodes)) =
            kernel::search(&self.cover, live, self.sizes.most_kernel_nodes())
        else {
            return false;
        };
        self.work += 3 * live.len() as u64 + 60 * nodes;
        self.placements += nodes;
        self.sizes.note_kernel(live.len(), nodes);
        finding == Finding::Refuted
    }

    fn choose(&mut self, observer: &mut impl Observer) -> Option<Verdict> {
        self.work += 100;
        let Some(frame) = self.path.last_mut() else {
            return Some(Verdict::Impossible(Reason::Exhausted));
        };
        if let Some(&square) = frame.choices.get(frame.tried) {
            if frame.tried > 0 {
                observer.see(|| Event::Retreat { keep: frame.mark.queens });
            }
            observer.see(|| Event::Place(self.cover.square(square)));
            frame.tried += 1;
            self.placements += 1;
            self.cover.undo(frame.mark);
            self.cover.place(square);
            if self.cover.settle_observed(observer) {
                self.next = Next::Expand;
            }
        } else {
            self.sizes.note_subtree(frame.live, self.work - frame.work_before);
            self.path.pop();
        }
        None
    }

    #[inline]
    pub fn step_observed(&mut self, observer: &mut impl Observer) -> Option<Verdict> {
        let verdict = match &mut self.next {
            Next::Expand => self.expand(observer),
            Next::Choose => self.choose(observer),
            Next::Finish(finish) => {
                self.work += Finish::STRIDE;
                let verdict = finish.advance(Finish::STRIDE)?;
                self.next = Next::Choose;
                Some(verdict).filter(|it| matches!(it, Verdict::Solved(_)))
            }
        };
        if verdict.is_none() && matches!(self.next, Next::Choose) {
            self.task_root.take_if(|root| *root == self.path.len());
        }
        verdict
    }
}

impl Search for Exact {
    type Outcome = Verdict;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Verdict> {
        self.step_observed(&mut Silent)
    }
}
