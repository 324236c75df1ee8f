//! The *tiled* formula of a board of stars.
//!
//! Squares that touch get a clause of two. Each house is cut into *tiles*, which are the parts of 2×2
//! blocks and so hold one star at most. A tile has one variable, shared wherever the tile recurs, and a
//! totalizer counts the tiles of a house. Each two neighbouring lines are tiled and counted as well. That
//! adds no rule, but lets the solver learn clauses about blocks, which is how a person argues too.
//!
//! An observer hears what each new variable means, and why each clause that counts follows from the rules.
//! The other clauses propagate no more than the rules and those meanings do.

use std::collections::BTreeMap;

use batsat::{Lit, SolverInterface};

use crate::general::Model;
use crate::puzzle::{Group, Rule, Square, Unit};
use crate::search::{Inference, Literal, Observer, Premise, Variable};

/// Writes the formula of a model into a solver. Returns the variable of each square.
pub fn encode(
    model: &Model,
    solver: &mut impl SolverInterface,
    observer: &mut impl Observer,
) -> Vec<Lit> {
    let squares = model.squares.iter().map(|_| Lit::new(solver.new_var_default(), true)).collect();
    let mut formula =
        Formula { model, solver, observer, squares, tiles: BTreeMap::new(), clause: Vec::new() };
    formula.keep_apart();
    let houses = Vec::from_iter(model.groups.iter().filter(|it| matches!(it.unit, Unit::House(_))));
    houses.chunks(1).for_each(|house| formula.fill(house));
    let pairs =
        houses.windows(2).filter(|it| it[0].most > 1 && it[0].unit.is_just_before(it[1].unit));
    pairs.for_each(|pair| formula.fill(pair));
    formula.squares
}

/// As an observer knows them. The solver's first variables are the squares.
pub fn literals(model: &Model, literals: &[Lit]) -> Vec<Literal> {
    literals.iter().map(|&it| literal(model, it)).collect()
}

fn literal(model: &Model, literal: Lit) -> Literal {
    let number = literal.var().idx();
    let square = model.squares.get(number as usize);
    Literal(square.map_or(Variable::Defined(number), |&it| Variable::Square(it)), literal.sign())
}

struct Formula<'a, Solver, O> {
    model: &'a Model,
    solver: &'a mut Solver,
    observer: &'a mut O,
    squares: Vec<Lit>,
    /// By their squares, if they have several.
    tiles: BTreeMap<Vec<usize>, Lit>,
    clause: Vec<Lit>,
}

impl<Solver: SolverInterface, O: Observer> Formula<'_, Solver, O> {
    fn add(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Adds a clause on counts of some tiles. It follows from what those counts mean, and the `premises`.
    fn add_on_counts(
        &mut self,
        clause: impl Iterator<Item = Lit> + Clone,
        tiles: &[Lit],
        premises: impl FnOnce() -> Vec<Premise>,
    ) {
        self.observer.follow(|| {
            let counts =
                clause.clone().filter(|it| tiles.iter().all(|tile| tile.var() != it.var()));
            let meanings = counts.map(|it| Premise::Meaning(literal(self.model, !it)));
            let premises = meanings.chain(premises()).collect();
            Inference::Clause(literals(self.model, &Vec::from_iter(clause.clone())), premises)
        });
        self.add(clause);
    }

    /// A new variable, for whether at least so many of the inputs are true. Its clauses must follow.
    fn variable(&mut self, at_least: usize, inputs: &[Lit]) -> Lit {
        let variable = Lit::new(self.solver.new_var_default(), true);
        self.observer.follow(|| Inference::Define {
            literal: literal(self.model, variable),
            at_least,
            of: literals(self.model, inputs),
        });
        variable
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

    /// The houses, which share no square, hold exactly the stars that they need between them.
    fn fill(&mut self, houses: &[&Group]) {
        let stars: usize = houses.iter().map(|it| it.least).sum();
        let mut squares = Vec::from_iter(houses.iter().flat_map(|it| &it.members).copied());
        squares.sort_unstable();
        let (mut tiles, mut contents) = (Vec::new(), Vec::new());
        while !squares.is_empty() {
            let tile = self.first_tile(&squares);
            squares.retain(|it| !tile.contains(it));
            tiles.push(self.tile(tile.clone()));
            contents.push(tile);
        }
        let at_least = self.totalizer(&tiles, stars + 1);

        // A tile counts no fewer stars than its squares hold, and no more.
        let model = self.model;
        let defined = || tiles.iter().zip(&contents).filter(|(_, squares)| squares.len() > 1);
        let rules =
            |rule: fn(Unit) -> Rule| houses.iter().map(move |it| Premise::Rule(rule(it.unit)));
        let no_fewer = |(&tile, squares): (&Lit, &Vec<usize>)| {
            let stars = squares.iter().map(|&it| Literal::piece_on(model.squares[it]));
            Premise::Clique(stars.chain([literal(model, !tile)]).collect())
        };
        let no_more = |(&tile, _)| Premise::Meaning(literal(model, tile));
        if let Some(fewer) = stars.checked_sub(1) {
            let premises = || rules(Rule::AtLeast).chain(defined().map(no_fewer)).collect();
            self.add_on_counts(at_least.get(fewer).copied().into_iter(), &tiles, premises);
        }
        if let Some(&too_many) = at_least.get(stars) {
            let premises = || rules(Rule::AtMost).chain(defined().map(no_more)).collect();
            self.add_on_counts([!too_many].into_iter(), &tiles, premises);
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
        let stars = Vec::from_iter(squares.iter().map(|&it| self.squares[it]));
        let tile = self.variable(1, &stars);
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
        let sum =
            Vec::from_iter((1..=inputs.len().min(most)).map(|count| self.variable(count, inputs)));
        for a in 0..=left.len() {
            for b in (0..=right.len()).take_while(|b| a + b <= sum.len()) {
                let lacks = |half: &[Lit], count: usize| count.checked_sub(1).map(|it| !half[it]);
                if a + b > 0 {
                    let clause = [lacks(&left, a), lacks(&right, b), Some(sum[a + b - 1])];
                    self.add_on_counts(clause.into_iter().flatten(), inputs, Vec::new);
                }
                if let Some(&exceeds) = sum.get(a + b) {
                    let clause = [left.get(a).copied(), right.get(b).copied(), Some(!exceeds)];
                    self.add_on_counts(clause.into_iter().flatten(), inputs, Vec::new);
                }
            }
        }
        sum
    }
}
