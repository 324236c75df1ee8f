//! Counts a few pieces on a large board, by placing all but three and working out the rest.
//!
//! Take the free squares as the vertices of a graph, and the attacks as its edges. By inclusion and
//! exclusion, n vertices with m edges have C(n, 3) − m (n − 2) + p − t safe triples, where p counts the pairs
//! of edges that meet and t the triangles. All of that follows from how many free squares each line has,
//! except for the triangles that lie on no one line. Those are found once for all places of the fourth piece.
//! So four pieces take time in the square of the squares.

use fixedbitset::FixedBitSet;
use num_bigint::BigUint;

use crate::classic::count::{Counter, Outcome};
use crate::general::Model;
use crate::search::{Search, Tally};

pub struct Few {
    /// Sets of squares that all attack each other. Two squares that do share exactly one.
    lines: Vec<Vec<usize>>,
    lines_of: Vec<Vec<usize>>,
    attacks: Vec<FixedBitSet>,
    /// For each piece that is placed in turn: the squares that it can have, and how many it has had.
    stack: Vec<(FixedBitSet, usize)>,
    pieces: usize,
    total: i128,
    work: u64,
}

impl Few {
    /// With more pieces it gains little, and its sums might not fit.
    pub const PIECES: std::ops::RangeInclusive<usize> = 2..=6;

    /// Every group must hold one piece at most.
    pub fn new(model: &Model, pieces: usize) -> Self {
        let count = model.squares.len();
        let mut few = Self {
            lines: Vec::new(),
            lines_of: vec![Vec::new(); count],
            attacks: vec![FixedBitSet::with_capacity(count); count],
            stack: vec![(model.start().free, 0)],
            pieces,
            total: 0,
            work: model.weight(),
        };
        for members in model.groups.iter().map(|it| &it.members) {
            if model.is_of_stretches() {
                few.add_line(members.clone());
                continue;
            }
            for (nth, &first) in members.iter().enumerate() {
                for &second in &members[nth + 1..] {
                    if !few.attacks[first].contains(second) {
                        few.add_line(vec![first, second]);
                    }
                }
            }
        }
        few
    }

    fn add_line(&mut self, squares: Vec<usize>) {
        for &square in &squares {
            self.lines_of[square].push(self.lines.len());
            squares.iter().for_each(|&it| self.attacks[square].insert(it));
        }
        self.lines.push(squares);
    }

    /// The ways to place one to three pieces, if every triangle lay on a line.
    fn ways(&self, free: &FixedBitSet, pieces: usize) -> i64 {
        let squares = free.count_ones(..) as i64;
        if pieces == 1 {
            return squares;
        }
        let mut on_line = vec![0_i64; self.lines.len()];
        free.ones().flat_map(|it| &self.lines_of[it]).for_each(|&line| on_line[line] += 1);
        let edges: i64 = on_line.iter().copied().map(pairs).sum();
        if pieces == 2 {
            return pairs(squares) - edges;
        }
        let degree =
            |square: usize| self.lines_of[square].iter().map(|&line| on_line[line] - 1).sum();
        let meeting: i64 = free.ones().map(|it| pairs(degree(it))).sum();
        triples(squares) - edges * (squares - 2) + meeting
            - on_line.into_iter().map(triples).sum::<i64>()
    }

    /// For each triangle that starts at a square and lies on no line, the earlier squares that are safe from
    /// all its corners. Also returns the work.
    fn beside_triangles(&self, free: &FixedBitSet, first: usize) -> (i64, usize) {
        let mut safe = free.clone();
        safe.difference_with(&self.attacks[first]);
        safe.remove_range(first..);
        let safe = &safe.as_slice()[..first.div_ceil(usize::BITS as usize)];
        let later = |&line: &usize| {
            Vec::from_iter(
                self.lines[line].iter().copied().filter(|&it| it > first && free.contains(it)),
            )
        };
        let sides = Vec::from_iter(self.lines_of[first].iter().map(later));
        let (mut count, mut work) = (0, 0);
        for (nth, side) in sides.iter().enumerate() {
            let others = sides[nth + 1..].concat();
            for second in side.iter().map(|&it| &self.attacks[it]) {
                work += others.len() / 8;
                for &third in others.iter().filter(|&&it| second.contains(it)) {
                    let attacked = second.as_slice().iter().zip(self.attacks[third].as_slice());
                    count += safe
                        .iter()
                        .zip(attacked)
                        .map(|(safe, (a, b))| (safe & !(a | b)).count_ones())
                        .sum::<u32>() as i64;
                    work += 1 + safe.len() / 8;
                }
            }
        }
        (count, work)
    }
}

fn pairs(count: i64) -> i64 {
    count * (count - 1) / 2
}

fn triples(count: i64) -> i64 {
    pairs(count) * (count - 2) / 3
}

impl Search for Few {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        self.work
    }

    /// Puts the last piece of the stack on its next square.
    fn step(&mut self) -> Option<Outcome> {
        self.work += 5 + self.attacks.len() as u64 / 256;
        let later_pieces = self.pieces - self.stack.len();
        let Some((free, next)) = self.stack.last_mut() else {
            return Some(Ok(Tally {
                total: BigUint::from(self.total as u128),
                squares: Vec::new(),
            }));
        };
        let Some(square) = (*next..free.len()).find(|&it| free.contains(it)) else {
            self.stack.pop();
            return None;
        };
        *next = square + 1;
        let free = &self.stack.last()?.0;
        let mut left = free.clone();
        left.remove_range(..square + 1);
        left.difference_with(&self.attacks[square]);
        if later_pieces > 3 {
            self.stack.push((left, 0));
            return None;
        }
        let (triangles, work) =
            if later_pieces == 3 { self.beside_triangles(free, square) } else { (0, 0) };
        self.total += i128::from(self.ways(&left, later_pieces) - triangles);
        self.work += (work + left.count_ones(..) + self.lines.len() / 8) as u64;
        None
    }
}

impl Counter for Few {
    /// The solutions whose first piece stands past a share s of the squares are about (1 − s)ᵏ of them all.
    fn fraction(&self) -> f64 {
        let passed =
            self.stack.first().map_or(1.0, |(free, next)| *next as f64 / free.len().max(1) as f64);
        1.0 - (1.0 - passed).powi(self.pieces as i32 - 1)
    }
}
