//! Writes what a search tells it as a proof in VeriPB's format, version 3.
//!
//! VeriPB numbers the constraints of the formula, and then each that the proof derives. `pol` adds
//! constraints up, `rup` states one that unit propagation confirms, and `red` defines a new variable.
//! When a search takes back a piece that it chose, the proof denies the choices up to that one. What was
//! derived beneath them is then deleted, which keeps the checker fast.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::notation::opb;
use crate::puzzle::{DualWeights, LineNumbers, Puzzle, Rule, Shape, Square, Unit};
use crate::search::{Event, Inference, Literal, Observer, Premise, Variable};

/// The number of a constraint.
type Id = u64;

/// A piece that the search chose, and that was not forced.
struct Choice {
    square: Square,
    /// How many pieces stood on the board before it.
    pieces_before: usize,
    /// The constraints that are of no use without it.
    derived: Vec<Id>,
}

pub struct Writer {
    /// What has been written since the caller last emptied it.
    pub text: String,
    shape: Shape,
    last: Id,
    premises: BTreeMap<Premise, Id>,
    clauses: BTreeMap<Vec<Literal>, Id>,
    /// Of a classic board.
    lines: LineNumbers<Unit>,
    choices: Vec<Choice>,
    pieces: usize,
}

impl Writer {
    /// For the formula of a puzzle with so many pieces.
    pub fn new(puzzle: &Puzzle, pieces: usize) -> Self {
        let shape = puzzle.shape();
        let constraints = puzzle.constraints(pieces);
        let mut lines = LineNumbers::default();
        for constraint in &constraints {
            if let Rule::AtMost(unit @ Unit::Stretch(line))
            | Rule::AtLeast(unit @ Unit::Stretch(line)) = constraint.rule
            {
                let family = line.direction as usize;
                lines[family].insert(shape.lines_through(line.first)[family] as u32, unit);
            }
        }
        Self {
            text: format!("pseudo-Boolean proof version 3.0\nf {};\n", constraints.len()),
            shape,
            last: constraints.len() as Id,
            premises: constraints.iter().map(|it| Premise::Rule(it.rule)).zip(1..).collect(),
            clauses: BTreeMap::new(),
            lines,
            choices: Vec::new(),
            pieces: 0,
        }
    }

    /// Once the search has run out of choices.
    pub fn conclude(&mut self) {
        let contradiction = self.clause(&[]);
        _ = writeln!(
            self.text,
            "output NONE;\nconclusion UNSAT : {contradiction};\nend pseudo-Boolean proof;"
        );
    }

    /// Ends a rule that derives a constraint.
    fn derive(&mut self, rule: std::fmt::Arguments) -> Id {
        _ = writeln!(self.text, "{rule};");
        self.last += 1;
        self.last
    }

    fn delete(&mut self, constraints: impl IntoIterator<Item = Id>) {
        let numbers = String::from_iter(constraints.into_iter().map(|it| format!(" {it}")));
        if !numbers.is_empty() {
            _ = writeln!(self.text, "del id{numbers};");
        }
    }

    fn name(&self, Literal(variable, is_true): Literal) -> String {
        let sign = if is_true { "" } else { "~" };
        match variable {
            Variable::Square(square) => format!("{sign}x{}", opb::variable(self.shape, square)),
            Variable::Defined(number) => format!("{sign}y{number}"),
        }
    }

    fn terms(&self, literals: impl IntoIterator<Item = Literal>) -> String {
        literals.into_iter().map(|it| format!("1 {} ", self.name(it))).collect()
    }

    /// That at least so many of some literals hold, if the `condition` does.
    fn implication(
        &self,
        condition: Literal,
        at_least: usize,
        of: impl IntoIterator<Item = Literal>,
    ) -> String {
        format!("{at_least} {} {}>= {at_least}", self.name(!condition), self.terms(of))
    }

    fn clause(&mut self, literals: &[Literal]) -> Id {
        let terms = self.terms(literals.iter().copied());
        self.derive(format_args!("rup {terms}>= 1"))
    }

    /// None if the formula leaves it out, since it holds in any case.
    fn cite(&mut self, premise: Premise) -> Option<Id> {
        if let Premise::Clique(literals) = &premise
            && !self.premises.contains_key(&premise)
        {
            let clique = self.clique(literals);
            self.premises.insert(premise.clone(), clique);
        }
        self.premises.get(&premise).copied()
    }

    /// Grows it by one literal at a time, which rules out all those before it.
    fn clique(&mut self, literals: &[Literal]) -> Id {
        let mut clique = self.clause(&[!literals[0], !literals[1]]);
        for (count, &next) in literals.iter().enumerate().skip(2) {
            let exclusion = self.implication(next, count, literals[..count].iter().map(|&it| !it));
            let [smaller, exclusion] = [clique, self.derive(format_args!("rup {exclusion}"))];
            clique =
                self.derive(format_args!("pol {smaller} {} * {exclusion} + {count} d", count - 1));
            self.delete([smaller, exclusion]);
        }
        clique
    }

    /// None if there is nothing to add up.
    fn sum(&mut self, terms: impl IntoIterator<Item = (Premise, u64)>) -> Option<Id> {
        let mut sum = String::new();
        for (premise, times) in terms.into_iter().filter(|&(_, times)| times > 0) {
            let Some(constraint) = self.cite(premise) else { continue };
            let plus = if sum.is_empty() { "" } else { " +" };
            _ = match times {
                1 => write!(sum, " {constraint}{plus}"),
                _ => write!(sum, " {constraint} {times} *{plus}"),
            };
        }
        (!sum.is_empty()).then(|| self.derive(format_args!("pol{sum}")))
    }

    /// A line with a positive weight counts on holding one piece at most, and any other on holding one.
    fn weighed(&self, duals: &DualWeights) -> Vec<(Premise, u64)> {
        let lines = duals.iter().zip(&self.lines).flat_map(|(duals, lines)| {
            duals.iter().filter_map(|(index, &dual)| Some((*lines.get(index)?, dual)))
        });
        let rule = |line, dual| if dual > 0 { Rule::AtMost(line) } else { Rule::AtLeast(line) };
        lines.map(|(line, dual)| (Premise::Rule(rule(line, dual)), dual.unsigned_abs())).collect()
    }

    fn define(&mut self, literal: Literal, at_least: usize, of: &[Literal]) {
        let name = self.name(literal);
        let if_true = self.implication(literal, at_least, of.iter().copied());
        let if_false =
            self.implication(!literal, of.len() + 1 - at_least, of.iter().map(|&it| !it));
        for (literal, meaning, witness) in [(literal, if_true, 0), (!literal, if_false, 1)] {
            let meaning = self.derive(format_args!("red {meaning} : {name} -> {witness}"));
            self.premises.insert(Premise::Meaning(literal), meaning);
        }
    }

    /// The constraint is deleted once the latest choice is denied.
    fn tie_to_choice(&mut self, constraint: Option<Id>) {
        self.choices.last_mut().into_iter().for_each(|it| it.derived.extend(constraint));
    }

    /// Only the first choice that is taken back needs a denial. Each later one was the last that its node had
    /// left, so propagation makes it.
    fn retreat(&mut self, keep: usize) {
        self.pieces = keep;
        let kept = self.choices.partition_point(|it| it.pieces_before < keep);
        let Some(denied) = self.choices.get(..=kept) else { return };
        let denial =
            self.clause(&Vec::from_iter(denied.iter().map(|it| !Literal::piece_on(it.square))));
        let undone = self.choices.split_off(kept);
        self.delete(undone.into_iter().flat_map(|it| it.derived));
        self.tie_to_choice(Some(denial));
    }
}

impl Observer for Writer {
    const ALLOWS_SHORT_CUTS: bool = false;

    fn see(&mut self, event: impl FnOnce() -> Event) {
        match event() {
            Event::Place(square) => {
                self.choices.push(Choice {
                    square,
                    pieces_before: self.pieces,
                    derived: Vec::new(),
                });
                self.pieces += 1;
            }
            Event::Force(..) => self.pieces += 1,
            Event::Retreat { keep } => self.retreat(keep),
            _ => {}
        }
    }

    fn follow(&mut self, inference: impl FnOnce() -> Inference) {
        match inference() {
            Inference::Sum(terms) => {
                let sum = self.sum(terms);
                self.tie_to_choice(sum);
            }
            Inference::Weights(duals) => {
                let sum = self.sum(self.weighed(&duals));
                self.tie_to_choice(sum);
            }
            Inference::Define { literal, at_least, of } => self.define(literal, at_least, &of),
            Inference::Clause(mut literals, premises) => {
                let sum = self.sum(premises.into_iter().map(|it| (it, 1)));
                let clause = self.clause(&literals);
                self.delete(sum);
                literals.sort_unstable();
                self.clauses.insert(literals, clause);
            }
            Inference::Forget(mut literals) => {
                literals.sort_unstable();
                let clause = self.clauses.remove(&literals);
                self.delete(clause);
            }
        }
    }
}
