//! The *tiled* formula of a board of stars.
//!
//! Squares that touch get a clause of two. Each house is cut into *tiles*, which are the parts of 2×2
//! blocks and so hold one star at most. A tile has one variable, shared wherever the tile recurs, and a
//! totalizer counts the tiles of a house. Each two neighbouring lines are tiled and counted as well. That
//! adds no rule, but lets the solver learn clauses about blocks, which is how a person argues too.

use std::collections::BTreeMap;

use batsat::{Lit, SolverInterface};

use crate::general::Model;
use crate::puzzle::{Square, Unit};

/// Writes the formula of a model into a solver. Returns the variable of each square.
pub fn encode(model: &Model, solver: &mut impl SolverInterface) -> Vec<Lit> {
    let squares = model.squares.iter().map(|_| Lit::new(solver.new_var_default(), true)).collect();
    let mut formula =
        Formula { model, solver, squares, tiles: BTreeMap::new(), clause: Vec::new() };
    formula.keep_apart();
    let houses = Vec::from_iter(model.groups.iter().filter(|it| matches!(it.unit, Unit::House(_))));
    for house in &houses {
        formula.fill(house.members.clone(), house.least);
    }
    for pair in
        houses.windows(2).filter(|it| it[0].most > 1 && it[0].unit.is_just_before(it[1].unit))
    {
        let mut squares = [&pair[0].members[..], &pair[1].members].concat();
        squares.sort_unstable();
        formula.fill(squares, pair[0].least + pair[1].least);
    }
    formula.squares
}

struct Formula<'a, Solver> {
    model: &'a Model,
    solver: &'a mut Solver,
    squares: Vec<Lit>,
    /// By their squares, if they have several.
    tiles: BTreeMap<Vec<usize>, Lit>,
    clause: Vec<Lit>,
}

impl<Solver: SolverInterface> Formula<'_, Solver> {
    fn add(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn keep_apart(&mut self) {
        let squares = &self.model.squares;
        for (first, &square) in squares.iter().enumerate() {
            let near =
                (first + 1..squares.len()).take_while(|&it| squares[it].row <= square.row + 1);
            for second in near.filter(|&it| squares[it].touches(square)) {
                self.add([!self.squares[first], !self.squares[second]]);
            }
        }
    }

    /// The squares, which are in order, hold exactly so many stars.
    fn fill(&mut self, mut squares: Vec<usize>, stars: usize) {
        let mut tiles = Vec::new();
        while !squares.is_empty() {
            let tile = self.first_tile(&squares);
            squares.retain(|it| !tile.contains(it));
            tiles.push(self.tile(tile));
        }
        let at_least = self.totalizer(&tiles, stars + 1);
        if let Some(fewer) = stars.checked_sub(1) {
            self.add(at_least.get(fewer).copied());
        }
        if let Some(&too_many) = at_least.get(stars) {
            self.add([!too_many]);
        }
    }

    /// The first square lies at the top of two blocks. This is the one that has more of the squares.
    fn first_tile(&self, squares: &[usize]) -> Vec<usize> {
        let first = self.model.squares[squares[0]];
        let [left, right] = [first.column.saturating_sub(1), first.column].map(|column| {
            let is_in_block =
                |it: Square| it.row <= first.row + 1 && (column..column + 2).contains(&it.column);
            Vec::from_iter(
                squares.iter().copied().filter(|&it| is_in_block(self.model.squares[it])),
            )
        });
        if left.len() > right.len() { left } else { right }
    }

    /// A variable that is true exactly if one of the squares has a star.
    fn tile(&mut self, squares: Vec<usize>) -> Lit {
        if let [only] = squares[..] {
            return self.squares[only];
        }
        if let Some(&known) = self.tiles.get(&squares) {
            return known;
        }
        let tile = self.variable();
        let stars = Vec::from_iter(squares.iter().map(|&it| self.squares[it]));
        stars.iter().for_each(|&star| self.add([!star, tile]));
        self.add(stars.into_iter().chain([!tile]));
        self.tiles.insert(squares, tile);
        tile
    }

    /// Bailleux and Boufkhad's count in unary: entry `k` is true exactly if more than `k` inputs are.
    /// It has `most` entries at most.
    fn totalizer(&mut self, inputs: &[Lit], most: usize) -> Vec<Lit> {
        if inputs.len() <= 1 {
            return inputs.to_vec();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let [left, right] = [left, right].map(|half| self.totalizer(half, most));
        let sum = Vec::from_iter((0..inputs.len().min(most)).map(|_| self.variable()));
        for a in 0..=left.len() {
            for b in (0..=right.len()).take_while(|b| a + b <= sum.len()) {
                let lacks = |half: &[Lit], count: usize| count.checked_sub(1).map(|it| !half[it]);
                if a + b > 0 {
                    self.add(
                        [lacks(&left, a), lacks(&right, b), Some(sum[a + b - 1])]
                            .into_iter()
                            .flatten(),
                    );
                }
                if let Some(&exceeds) = sum.get(a + b) {
                    self.add(
                        [left.get(a), right.get(b), Some(&!exceeds)].into_iter().flatten().copied(),
                    );
                }
            }
        }
        sum
    }
}
