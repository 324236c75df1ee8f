//! Bounds the number of pieces by dual weights on the groups, and on other [`super::cliques`].
//!
//! Whatever the dual weights, no more pieces fit than the sum of dual weight × room, plus what each
//! square's own dual weights fall short of 1. The least such bound is the most pieces that fit when
//! they may be split into fractions. The dual weights approach it by the method of multipliers, a
//! clique at a time, and the fractions come with them. A pass costs as much as the cliques have
//! members. Stopping early only weakens the bound.

use crate::general::Position;

/// How far a fraction moves in one pass, for each unit of its square's shortfall.
const STEP: f32 = 2.0;

/// A fraction for each square of the model and a dual weight for each clique, to start from.
#[derive(Clone, Default)]
pub struct Estimate {
    pub fractions: Vec<f32>,
    pub duals: Vec<f32>,
}

/// A clique with more free squares than room.
struct Row {
    clique: usize,
    room: f32,
    dual: f32,
    end: usize,
}

/// It numbers the free squares afresh.
pub struct Relaxation {
    squares: Vec<usize>,
    rows: Vec<Row>,
    /// Row after row.
    members: Vec<u32>,
    fractions: Vec<f32>,
    /// What each square's dual weights fall short of 1. Negative if they pass it.
    shortfalls: Vec<f32>,
}

impl Relaxation {
    pub fn new(cliques: &[Vec<usize>], position: &Position, start: &Estimate) -> Self {
        let free = &position.free;
        let squares = Vec::from_iter(free.ones());
        let mut numbers = vec![u32::MAX; free.len()];
        for (number, &square) in (0..).zip(&squares) {
            numbers[square] = number;
        }
        let mut rows = Vec::new();
        let mut members = Vec::new();
        for (clique, squares) in cliques.iter().enumerate() {
            let before = members.len();
            members.extend(squares.iter().map(|&it| numbers[it]).filter(|&it| it != u32::MAX));
            let room = position.room(clique);
            if members.len() <= before + room {
                members.truncate(before);
            } else {
                let dual = start.duals.get(clique).copied().unwrap_or(0.0);
                rows.push(Row { clique, room: room as f32, dual, end: members.len() });
            }
        }
        let fractions =
            squares.iter().map(|&it| start.fractions.get(it).copied().unwrap_or(0.0)).collect();
        let mut relaxation = Self { squares, rows, members, fractions, shortfalls: Vec::new() };
        relaxation.bound();
        relaxation
    }

    /// About the work of a pass.
    pub fn weight(&self) -> u64 {
        1 + (self.members.len() / 6 + self.rows.len()) as u64
    }

    /// Makes one pass.
    pub fn improve(&mut self) {
        // What the fractions would be, if they were not held between 0 and 1.
        let mut wishes = std::mem::take(&mut self.fractions);
        for (wish, shortfall) in wishes.iter_mut().zip(&self.shortfalls) {
            *wish += STEP * shortfall;
        }
        let mut start = 0;
        for row in &mut self.rows {
            let members = &self.members[start..row.end];
            start = row.end;
            let mut load = 0.0;
            let mut loaded = 0;
            for &square in members {
                let wish = wishes[square as usize];
                load += wish.clamp(0.0, 1.0);
                loaded += u32::from(wish > 0.0);
            }
            let dual = (row.dual + (load - row.room) / (STEP * (loaded + 1) as f32)).max(0.0);
            let rise = dual - row.dual;
            if rise != 0.0 {
                row.dual = dual;
                for &square in members {
                    wishes[square as usize] -= STEP * rise;
                    self.shortfalls[square as usize] -= rise;
                }
            }
        }
        wishes.iter_mut().for_each(|it| *it = it.clamp(0.0, 1.0));
        self.fractions = wishes;
    }

    /// No more pieces fit than this. It adds up the shortfalls anew, so that no rounding gathers.
    pub fn bound(&mut self) -> f64 {
        let mut shortfalls = vec![1.0; self.squares.len()];
        let mut bound = 0.0;
        for (row, members) in self.rows_with_members() {
            bound += f64::from(row.dual) * f64::from(row.room);
            members.iter().for_each(|&it| shortfalls[it as usize] -= f64::from(row.dual));
        }
        self.shortfalls = shortfalls.iter().map(|&it| it as f32).collect();
        bound + shortfalls.iter().map(|it| it.max(0.0)).sum::<f64>()
    }

    /// An estimate from below of the best bound that more passes could reach.
    pub fn floor(&self) -> f64 {
        let mut total: f32 = self.fractions.iter().sum();
        for (row, members) in self.rows_with_members() {
            let load: f32 = members.iter().map(|&it| self.fractions[it as usize]).sum();
            total -= (load - row.room).max(0.0) * (row.dual + 0.1).min(1.0);
        }
        f64::from(total)
    }

    /// The squares on which a piece would lower the bound by more than `slack`.
    pub fn dearer_than(&self, slack: f64) -> impl Iterator<Item = usize> + '_ {
        let squares = self.squares.iter().zip(&self.shortfalls);
        squares.filter(move |&(_, &shortfall)| f64::from(-shortfall) > slack).map(|(&it, _)| it)
    }

    /// Each clique that has a dual weight, with that.
    pub fn duals(&self) -> impl Iterator<Item = (usize, f32)> {
        self.rows.iter().filter(|row| row.dual > 0.0).map(|row| (row.clique, row.dual))
    }

    pub fn estimate(&self, squares: usize, cliques: usize) -> Estimate {
        let mut estimate = Estimate { fractions: vec![0.0; squares], duals: vec![0.0; cliques] };
        for (&square, &fraction) in self.squares.iter().zip(&self.fractions) {
            estimate.fractions[square] = fraction;
        }
        self.duals().for_each(|(clique, dual)| estimate.duals[clique] = dual);
        estimate
    }

    fn rows_with_members(&self) -> impl Iterator<Item = (&Row, &[u32])> {
        let mut start = 0;
        self.rows
            .iter()
            .map(move |row| (row, &self.members[std::mem::replace(&mut start, row.end)..row.end]))
    }
}
