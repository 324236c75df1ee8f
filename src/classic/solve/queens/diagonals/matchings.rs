//! Matches the lines of one family with those of another, through open squares.
//!
//! A solution is such a matching for any two families, so one that falls short refutes the board.
//! Rows and columns go first. Squares that lie in no perfect matching of those are left out of the
//! other five (Dulmage and Mendelsohn). Where a matching falls short, König's cover of it makes dual
//! weights.
//!
//! A step grows an alternating tree from each unmatched line, and costs the open squares.

use super::duals::DualWeights;
use super::incidence::Incidence;
use crate::classic::components::strong_components;
use crate::classic::solve::NONE;

const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

pub enum Finding {
    /// They are a Farkas certificate.
    Short(DualWeights),
    /// With the column that each row is matched to.
    AllMatched(Vec<u32>),
}

pub struct Matchings {
    /// An index into [`PAIRS`].
    pair: usize,
    /// For each line of the pair's first family, the lines of its second that it meets.
    neighbours: Vec<Vec<u32>>,
    mates: Vec<u32>,
    columns: Vec<u32>,
    /// For each row and column. A square can be in a solution only if its two are equal, and its
    /// row's is never the lower.
    levels: Vec<i64>,
}

impl Matchings {
    pub fn new(open: &Incidence) -> Self {
        let levels = vec![0; open.required().len()];
        let mut matchings = Self {
            pair: 0,
            neighbours: Vec::new(),
            mates: Vec::new(),
            columns: Vec::new(),
            levels,
        };
        matchings.start_pair(open);
        matchings
    }

    fn start_pair(&mut self, open: &Incidence) {
        let [left, right] = PAIRS[self.pair];
        self.neighbours = vec![Vec::new(); open.line_count()];
        for lines in &open.squares {
            if self.levels[lines[0] as usize] == self.levels[lines[1] as usize] {
                self.neighbours[lines[left] as usize].push(lines[right]);
            }
        }
        self.mates = vec![NONE; open.line_count()];
    }

    pub fn step(&mut self, open: &Incidence) -> Option<Finding> {
        let [left, right] = PAIRS[self.pair].map(|family| open.family(family));
        let matched = |mates: &[u32]| left.clone().filter(|&line| mates[line] != NONE).count();
        let before = matched(&self.mates);
        let is_reached = self.grow_trees(left.clone());
        if matched(&self.mates) >= open.queens() {
            return self.finish_pair(open);
        }
        if matched(&self.mates) > before {
            return None;
        }
        let mut duals = vec![0; open.line_count()];
        open.family(0).for_each(|row| duals[row] = self.levels[row] - 1);
        open.family(1).for_each(|column| duals[column] = -self.levels[column]);
        let cover = left.filter(|&it| !is_reached[it]).chain(right.filter(|&it| is_reached[it]));
        cover.for_each(|line| duals[line] += 1);
        Some(Finding::Short(DualWeights(duals)))
    }

    /// Each tree stops at the first unmatched line that it meets, and flips the path to it.
    fn grow_trees(&mut self, left: std::ops::Range<usize>) -> Vec<bool> {
        let mut is_reached = vec![false; self.mates.len()];
        let mut parents = vec![NONE; self.mates.len()];
        for root in left {
            let mut queue = Vec::from_iter(Some(root).filter(|&it| self.mates[it] == NONE));
            while let Some(line) = queue.pop() {
                is_reached[line] = true;
                let is_spare = |&&other: &&u32| self.mates[other as usize] == NONE;
                if let Some(&spare) = self.neighbours[line].iter().find(is_spare) {
                    parents[spare as usize] = line as u32;
                    self.flip(spare, &parents);
                    break;
                }
                for other in self.neighbours[line].iter().map(|&it| it as usize) {
                    if !std::mem::replace(&mut is_reached[other], true) {
                        parents[other] = line as u32;
                        queue.push(self.mates[other] as usize);
                    }
                }
            }
        }
        is_reached
    }

    fn flip(&mut self, mut end: u32, parents: &[u32]) {
        while end != NONE {
            let parent = parents[end as usize];
            self.mates[end as usize] = parent;
            end = std::mem::replace(&mut self.mates[parent as usize], end);
        }
    }

    fn finish_pair(&mut self, open: &Incidence) -> Option<Finding> {
        if self.pair == 0 {
            self.columns =
                open.family(0).map(|row| open.indices[self.mates[row] as usize]).collect();
            // A row leads to the holder of each column that it could take.
            let arrows = open.family(0).flat_map(|row| {
                let holders = self.neighbours[row].iter().map(|&it| self.mates[it as usize]);
                holders.map(move |holder| (row as u32, holder))
            });
            let components = strong_components(open.queens(), arrows);
            for (row, component) in components.into_iter().map(i64::from).enumerate() {
                self.levels[row] = component;
                self.levels[self.mates[row] as usize] = component;
            }
        }
        self.pair += 1;
        if self.pair == PAIRS.len() {
            return Some(Finding::AllMatched(std::mem::take(&mut self.columns)));
        }
        self.start_pair(open);
        None
    }
}
