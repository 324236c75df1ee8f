//! Marks somebody's answer: not only whether it is a solution, but all that is wrong with it.

use super::check_placement;
use crate::puzzle::{Clash, House, Piece, Placement, Puzzle, Shape, Square};
use crate::words::{counted, grouped};

/// N pieces on one line make N²/2 pairs that attack.
const MOST_MISTAKES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Size {
        found: Shape,
        wanted: Shape,
    },
    Count {
        found: usize,
        wanted: usize,
    },
    OffBoard(Square),
    Blocked(Square),
    PinMissing(Square),
    Attack(Square, Square, Clash),
    /// A row, a column or a region with the wrong number of stars, where no other mistake says so.
    House {
        house: House,
        found: usize,
        wanted: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// Empty for a solution. In the order of the variants, and at most `MOST_MISTAKES`.
    pub mistakes: Vec<Mistake>,
    pub is_cut_short: bool,
}

impl Marking {
    /// `shape` is the board that the answer was given on.
    pub fn new(puzzle: &Puzzle, shape: Shape, pieces: &Placement) -> Self {
        let mut mistakes = Vec::new();
        if shape != puzzle.shape() {
            mistakes.push(Mistake::Size { found: shape, wanted: puzzle.shape() });
        }
        if check_placement(puzzle, pieces).is_err() {
            list(puzzle, pieces, &mut mistakes);
        }
        let is_cut_short = mistakes.len() > MOST_MISTAKES;
        mistakes.truncate(MOST_MISTAKES);
        Self { mistakes, is_cut_short }
    }

    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty()
    }

    /// How far the answer is from a solution, to compare two readings of one text.
    pub fn distance(&self) -> usize {
        let weight = |mistake: &Mistake| match *mistake {
            Mistake::Count { found, wanted } => 2 * found.abs_diff(wanted),
            Mistake::Size { .. } => 2,
            _ => 1,
        };
        self.mistakes.iter().map(weight).sum()
    }
}

fn list(puzzle: &Puzzle, pieces: &Placement, mistakes: &mut Vec<Mistake>) {
    let shape = puzzle.shape();
    if let Some(wanted) = puzzle.piece_count().filter(|&it| it != pieces.len()) {
        mistakes.push(Mistake::Count { found: pieces.len(), wanted });
    }
    let on_board = || pieces.squares().filter(|&it| shape.contains(it));
    let off_board = pieces.squares().filter(|&it| !shape.contains(it)).map(Mistake::OffBoard);
    let blocked = on_board().filter(|&it| puzzle.blocked().contains(it)).map(Mistake::Blocked);
    let missing =
        puzzle.pins().iter().filter(|&pin| !pieces.contains(pin)).map(Mistake::PinMissing);
    mistakes.extend(off_board.chain(blocked).chain(missing).take(MOST_MISTAKES + 1));

    let squares = Vec::from_iter(on_board());
    if puzzle.piece().slides().is_empty() {
        return list_pair_by_pair(puzzle, &squares, mistakes);
    }
    for family in puzzle.piece().slides().iter().map(|&direction| direction as usize) {
        // Each piece points to the one before it on its line.
        let mut latest = vec![None; shape.line_counts()[family]];
        let mut previous: Vec<Option<u32>> = Vec::with_capacity(squares.len());
        for (nth, &square) in (0..).zip(&squares) {
            let mut other = latest[shape.lines_through(square)[family]].replace(nth);
            previous.push(other);
            while let Some(earlier) = other.filter(|_| mistakes.len() <= MOST_MISTAKES) {
                // A wall that hides this piece hides all before it.
                if !puzzle.attacks(squares[earlier as usize], square) {
                    break;
                }
                mistakes.push(Mistake::Attack(squares[earlier as usize], square, Clash::Attack));
                other = previous[earlier as usize];
            }
        }
    }
}

fn list_pair_by_pair(puzzle: &Puzzle, pieces: &[Square], mistakes: &mut Vec<Mistake>) {
    for (nth, &piece) in pieces.iter().enumerate() {
        let attack =
            |&other: &Square| Some(Mistake::Attack(other, piece, puzzle.clash(other, piece)?));
        mistakes.extend(pieces[..nth].iter().filter_map(attack));
    }
    let wanted = puzzle.per_line() as usize;
    let mistake = |(house, found)| Mistake::House { house, found, wanted };
    if wanted > 1 {
        mistakes
            .extend(puzzle.house_counts(pieces).filter(|&(_, found)| found > wanted).map(mistake));
    }
    // Only a board with too many regions can lack stars when all else is right.
    if mistakes.is_empty() {
        mistakes
            .extend(puzzle.house_counts(pieces).filter(|&(_, found)| found < wanted).map(mistake));
    }
}

impl Mistake {
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Size { .. } | Self::Count { .. } | Self::House { .. } => Vec::new(),
            Self::OffBoard(square) | Self::Blocked(square) | Self::PinMissing(square) => {
                vec![square]
            }
            Self::Attack(first, second, _) => vec![first, second],
        }
    }

    pub fn sentence(self, piece: Piece) -> String {
        let name = piece.name();
        match self {
            Self::Size { found, wanted } => format!("The answer's board is {found}, not {wanted}."),
            Self::Count { found, wanted } if found < wanted => {
                let verb = if wanted - found == 1 { "is" } else { "are" };
                format!("{} of {} {verb} missing.", grouped(wanted - found), counted(wanted, name))
            }
            Self::Count { found, wanted } => {
                format!("There are {}, not {}.", counted(found, name), grouped(wanted))
            }
            Self::OffBoard(square) => format!("The {name} on {square} is off the board."),
            Self::Blocked(square) => format!("The {name} on {square} stands on a blocked square."),
            Self::PinMissing(square) => format!("The pinned {name} on {square} is missing."),
            Self::Attack(first, second, clash) => {
                format!("The {name}s on {first} and {second} {}.", clash.mutual_verb())
            }
            Self::House { house, found, wanted } => {
                format!("The answer has {} in {house}, not {wanted}.", counted(found, name))
            }
        }
    }
}

#[test]
fn every_mistake_is_found_as_brute_force_finds_it() {
    use crate::testing::{general_puzzles, small_puzzles};

    let classic = small_puzzles(1_000, 5).map(Puzzle::from);
    let general = general_puzzles(2_000, 6).map(|it| Puzzle::clone(&it));
    let mut rng = fastrand::Rng::with_seed(0);
    for puzzle in classic.chain(general) {
        let shape = puzzle.shape();
        let squares = Vec::from_iter(shape.squares().filter(|_| rng.u8(..100) < 25));
        let blocked = Vec::from_iter(puzzle.blocked().iter());
        let pins = Vec::from_iter(puzzle.pins().iter());

        let mut expected = Vec::new();
        if let Some(wanted) = puzzle.piece_count().filter(|&it| it != squares.len()) {
            expected.push(Mistake::Count { found: squares.len(), wanted });
        }
        expected.extend(
            pins.iter().filter(|it| !squares.contains(it)).map(|&it| Mistake::PinMissing(it)),
        );
        for (nth, &square) in squares.iter().enumerate() {
            expected.extend(blocked.contains(&square).then_some(Mistake::Blocked(square)));
            let attackers = squares[..nth].iter().filter(|&&other| puzzle.attacks(other, square));
            expected.extend(attackers.map(|&other| Mistake::Attack(other, square, Clash::Attack)));
        }
        let found = Marking::new(&puzzle, shape, &squares.into_iter().collect()).mistakes;
        assert_eq!(found.len(), expected.len());
        assert!(expected.iter().all(|it| found.contains(it)));
    }
}

#[test]
fn stars_are_marked_right_exactly_when_they_are_a_solution() {
    let mut rng = fastrand::Rng::with_seed(0);
    for puzzle in crate::testing::star_puzzles(200) {
        let solutions = crate::testing::brute_force(&puzzle);
        let squares = Vec::from_iter(puzzle.shape().squares());
        for solution in solutions.iter().take(5) {
            let mut stars = Vec::from_iter(solution.squares());
            for _ in 0..3 {
                let answer = Placement::from_iter(stars.iter().copied());
                let marking = Marking::new(&puzzle, puzzle.shape(), &answer);
                assert_eq!(marking.is_right(), solutions.contains(&answer));
                stars[0] = *rng.choice(&squares).unwrap();
                stars.sort_unstable();
                stars.dedup();
            }
        }
    }
    let one_too_many = crate::testing::stars("AABB/CCBB/CCDD/EEDD", 1);
    let stars = Placement::one_to_a_row(vec![1, 3, 0, 2]);
    let mistakes = Marking::new(&one_too_many, one_too_many.shape(), &stars).mistakes;
    assert_eq!(mistakes[0].sentence(Piece::Star), "The answer has 0 stars in region E, not 1.");
}
