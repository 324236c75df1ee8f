//! Shrinks a set of rows and columns that cannot all hold a queen, until it needs every one.
//!
//! It first tries the 2, 4, 8, … tightest lines alone, and then leaves out one line at a time, the
//! roomiest first. If the rest can be served, the line is *needed*, and stays so in any smaller set.
//! A trial that runs out of patience is put off to the next round, which has four times as much.
//! After each round the verifier searches the set afresh, and only then is it shown.

use super::findings::{Findings, Subsearch, intricacy};
use crate::classic::solve::{Board, PartialCover, Shortlist};
use crate::puzzle::{Axis, Line, Reason, Square, Why};
use crate::search::{Search, Tuned};
use crate::verify::{Refutation, check_service, insist};

/// Up to this many unpinned rows, any line may be named. Past it, only the tightest.
const MOST_ROWS: u32 = 128;
const MOST_LINES: usize = 2 * MOST_ROWS as usize;
const MOST_SQUARES: usize = MOST_LINES * MOST_ROWS as usize;

/// The work of a step, and of a trial in the first round.
const STRIDE: Tuned<u64> = Tuned { release: 10_000, brief: 10 };

/// A few lines are refuted at once, but it takes a round to find them and another to confirm them.
const PATIENCE_FOR_FEW_LINES: Tuned<u64> = Tuned { release: 40_000, brief: 100_000 };

pub struct Irreducible {
    board: Board,
    open: Vec<(Line, Vec<Square>)>,
    /// The tightest first. They are known to be unservable once `is_refuted`.
    lines: Vec<Line>,
    is_refuted: bool,
    needed: Vec<Line>,
    /// The rest of the round, the next last.
    trials: Vec<Trial>,
    running: Option<(Trial, PartialCover)>,
    patience: u64,
    /// The verifier's search of `lines` until it ends, and the work that it may still do this round.
    check: Option<Refutation>,
    is_checked: bool,
    credit: u64,
}

#[derive(Clone, Copy)]
enum Trial {
    Tightest(usize),
    Without(Line),
}

impl Irreducible {
    pub fn new(board: &Board) -> Self {
        let (lines, open) = tight_lines(board);
        let mut search = Self {
            board: board.clone(),
            open,
            is_refuted: lines.len() == 2 * board.unpinned() as usize,
            lines,
            needed: Vec::new(),
            trials: Vec::new(),
            running: None,
            patience: STRIDE[board.tuning],
            check: None,
            is_checked: false,
            credit: 0,
        };
        search.plan_round();
        search
    }

    fn plan_round(&mut self) {
        let doubtful = self.lines.iter().filter(|line| !self.needed.contains(line));
        self.trials = doubtful.map(|&line| Trial::Without(line)).collect();
        let counts = (1..=MOST_LINES.ilog2()).rev().map(|doublings| 1 << doublings);
        self.trials.extend(counts.map(Trial::Tightest));
    }

    fn lines_of(&self, trial: Trial) -> Vec<Line> {
        match trial {
            Trial::Tightest(count) => self.lines.iter().copied().take(count).collect(),
            Trial::Without(line) => self.lines.iter().copied().filter(|&it| it != line).collect(),
        }
    }

    fn start(&mut self, trial: Trial) -> u64 {
        let lines = self.lines_of(trial);
        let is_moot = match trial {
            Trial::Tightest(_) => self.is_refuted && lines == self.lines,
            Trial::Without(_) => !self.is_refuted || lines == self.lines,
        };
        if is_moot {
            return 1;
        }
        if self.is_whole(&lines) {
            self.shrink_to(lines);
            return 1;
        }
        let open = self.open.iter().filter(|(line, _)| lines.contains(line));
        let squares = Vec::from_iter(open.flat_map(|(_, squares)| squares).copied());
        let work = 10 * squares.len() as u64 + u64::from(self.board.size());
        self.running = Some((trial, PartialCover::new(&lines, squares, self.board.size())));
        1 + work
    }

    /// To serve every row, or every column, is to solve the puzzle.
    fn is_whole(&self, lines: &[Line]) -> bool {
        let count = |axis| lines.iter().filter(|line| line.axis == axis).count() as u32;
        Axis::BOTH.map(count).contains(&self.board.unpinned())
    }

    fn shrink_to(&mut self, lines: Vec<Line>) {
        self.lines = lines;
        self.is_refuted = true;
        self.check = None;
        self.is_checked = false;
    }

    fn run(&mut self, trial: Trial, mut search: PartialCover) -> Option<u64> {
        let before = search.work();
        let outcome = search.advance(STRIDE[self.board.tuning]);
        let work = search.work() - before;
        self.credit += work;
        match (outcome, trial) {
            (None, _) if search.work() < self.patience => self.running = Some((trial, search)),
            (Some(None), _) => self.shrink_to(self.lines_of(trial)),
            (Some(Some(queens)), Trial::Without(line)) => {
                insist(check_service(self.board.puzzle(), &self.lines_of(trial), &queens));
                self.needed.push(line);
            }
            // The cause lies beyond the tightest lines of a large board.
            (Some(Some(_)), Trial::Tightest(count)) if count >= self.lines.len() => return None,
            _ => {}
        }
        Some(work)
    }

    /// Lets the verifier work as long as the trials did, or to its end if no trial is left to repeat.
    fn end_round(&mut self, findings: &mut Findings) -> Option<u64> {
        let is_irreducible = self.lines.iter().all(|line| self.needed.contains(line));
        if self.is_checked {
            // To blame every row is to say only that the puzzle has no solution.
            let reason = if self.is_whole(&self.lines) {
                Reason::Exhausted
            } else {
                Reason::unservable(&self.lines)
            };
            findings.offer_why(Why { reason, is_proven: is_irreducible });
            if is_irreducible {
                return None;
            }
        } else if self.is_refuted && (self.credit > 0 || is_irreducible) {
            let new_check = || Refutation::new(self.board.puzzle(), &self.lines);
            if let Some(result) =
                self.check.get_or_insert_with(new_check).advance(STRIDE[self.board.tuning])
            {
                insist(result);
                self.is_checked = true;
            }
            self.credit = self.credit.saturating_sub(STRIDE[self.board.tuning]);
            return Some(STRIDE[self.board.tuning]);
        }
        self.patience = self.patience.saturating_mul(4);
        self.credit = 0;
        self.plan_round();
        Some(1)
    }
}

/// The lines that may be named, the tightest first, and the open squares of each.
fn tight_lines(board: &Board) -> (Vec<Line>, Vec<(Line, Vec<Square>)>) {
    let mut open = Vec::<(Line, Vec<Square>)>::new();
    if board.unpinned() <= MOST_ROWS {
        let free = Axis::BOTH.map(|axis| Vec::from_iter(board.free_lines(axis)));
        for line in
            Axis::BOTH.iter().flat_map(|&axis| free[axis].iter().map(move |&it| axis.line(it)))
        {
            let squares = free[line.axis.other()].iter().map(|&across| line.square(across));
            open.push((line, squares.filter(|&square| board.is_open(square)).collect()));
        }
        open.sort_by_key(|(_, squares)| squares.len());
    } else {
        let shortlist = Shortlist::new(board);
        let mut room = MOST_SQUARES;
        let listed = shortlist.lines().iter().filter_map(|&it| Some((it, shortlist.open_in(it)?)));
        let mut listed = Vec::from_iter(listed);
        listed.sort_by_key(|(_, across)| across.len());
        for (line, across) in listed.into_iter().take(MOST_LINES) {
            let Some(left) = room.checked_sub(across.len()) else { break };
            open.push((line, across.iter().map(|&it| line.square(it)).collect()));
            room = left;
        }
    }
    (open.iter().map(|&(line, _)| line).collect(), open)
}

impl Subsearch for Irreducible {
    fn step(&mut self, findings: &mut Findings) -> Option<u64> {
        let is_outdone = intricacy(&findings.explanation().why.reason) == 0
            || findings.wants_only_few_lines()
                && self.patience > PATIENCE_FOR_FEW_LINES[self.board.tuning];
        if is_outdone {
            None
        } else if let Some((trial, search)) = self.running.take() {
            self.run(trial, search)
        } else if let Some(trial) = self.trials.pop() {
            Some(self.start(trial))
        } else {
            self.end_round(findings)
        }
    }
}
