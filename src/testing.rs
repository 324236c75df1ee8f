//! Seeded puzzles, and the brute force that the tests hold every solver to.

use fastrand::Rng;

use crate::puzzle::{
    Axis, Classic, Family, General, Goal, Piece, Placement, Puzzle, Region, Regions, Rules, Shape,
    Square,
};
use crate::search::{Search, Tally};

pub fn finish<S: Search>(mut search: S) -> S::Outcome {
    search.advance(u64::MAX).unwrap()
}

pub fn all_squares(size: u32) -> impl Iterator<Item = Square> {
    Shape::square(size).squares()
}

pub fn classic(command: &str) -> Classic {
    match crate::notation::command::parse(command).unwrap().family() {
        Family::Classic(classic) => classic,
        Family::General(_) => panic!("{command} is not classic"),
    }
}

/// Blocks each square with the given chance, and pins up to `pins` of the others.
pub fn random_puzzle(rng: &mut Rng, piece: Piece, size: u32, percent: u32, pins: u32) -> Classic {
    let (blocked, open): (Vec<_>, Vec<_>) =
        all_squares(size).partition(|_| rng.u32(0..100) < percent);
    let pins: Vec<_> = (0..pins).filter_map(|_| rng.choice(&open).copied()).collect();
    Classic::new(piece, size, &blocked, &pins).unwrap()
}

/// Queens and rooks by turns, from open to crowded, a third of them with pins.
pub fn small_puzzles(count: u64, largest: u32) -> impl Iterator<Item = Classic> {
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(1..=largest);
        let (piece, size, percent) = match seed % 2 {
            0 => (Piece::Queen, size, rng.u32(0..55)),
            _ => (Piece::Rook, size.min(7), rng.u32(0..75)),
        };
        let pins = if seed % 3 == 0 { rng.u32(1..=3) } else { 0 };
        random_puzzle(&mut rng, piece, size, percent, pins)
    })
}

/// Pieces, numbers of them, rectangles and walls in every combination, a third of them with pins.
pub fn general_puzzles(count: usize, longest: u32) -> impl Iterator<Item = General> {
    let puzzles = (0..).filter_map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let shape = Shape { rows: rng.u32(1..=longest), columns: rng.u32(1..=longest) };
        let piece = [Piece::Queen, Piece::Rook][usize::from(rng.u8(..3) == 0)];
        // The others have too many solutions for brute force on any larger board.
        let others = [Piece::King, Piece::Knight, Piece::Bishop];
        let piece =
            if shape.area() <= 20 && seed % 2 == 0 { others[seed as usize % 3] } else { piece };
        let goals = [Goal::Full, Goal::Most, Goal::Exactly(rng.u32(1..=shape.longest() + 1))];
        let percent = rng.u32(0..45);
        let (blocked, open): (Vec<_>, Vec<_>) =
            shape.squares().partition(|_| rng.u32(0..100) < percent);
        let pins = if rng.u8(..3) == 0 { rng.u32(1..=3) } else { 0 };
        let pins = Vec::from_iter((0..pins).filter_map(|_| rng.choice(&open).copied()));
        let rules = Rules::Chess { piece, goal: goals[rng.usize(..3)], has_walls: rng.bool() };
        let puzzle = Puzzle::new(rules, shape, &blocked, &pins);
        match puzzle.ok()?.family() {
            Family::General(general) => Some(general),
            Family::Classic(_) => None,
        }
    });
    puzzles.take(count)
}

/// From rows of letters, with `/` between them.
pub fn stars(rows: &str, per_house: u32) -> Puzzle {
    let squares = rows.bytes().filter(u8::is_ascii_uppercase).map(|it| Region(it - b'A')).collect();
    let regions = Regions::new(rows.split('/').count() as u32, squares, per_house).unwrap();
    Puzzle::of_regions(regions, &[], &[]).unwrap()
}

/// Stars in N ragged regions: one to a line up to 7×7, and now and then two on 8×8 or 9×9. Some have
/// blocks or pins, and a few the wrong number of regions.
pub fn star_puzzles(count: usize) -> impl Iterator<Item = General> {
    let puzzles = (0..).filter_map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (size, per_house) =
            if seed % 8 == 0 { (rng.u32(8..=9), 2) } else { (rng.u32(1..=7), 1) };
        let shape = Shape::square(size);
        let is_upright = rng.bool();
        let strays = rng.u32(0..60) / per_house;
        let region = |it: Square| match rng.u32(0..100) < strays {
            true => rng.u32(..size + u32::from(seed % 29 == 0)),
            false if seed % 3 == 0 => (it.row + it.column) / 2,
            false => {
                if is_upright {
                    it.column
                } else {
                    it.row
                }
            }
        };
        let squares = shape.squares().map(region).map(|it| Region(it as u8)).collect();
        let percent = rng.u32(0..30).saturating_sub(12) / per_house;
        let (blocked, open): (Vec<_>, Vec<_>) =
            shape.squares().partition(|_| rng.u32(0..100) < percent);
        let pins = if rng.u8(..3) == 0 { rng.u32(1..=3) } else { 0 };
        let pins = Vec::from_iter((0..pins).filter_map(|_| rng.choice(&open).copied()));
        let regions = Regions::new(size, squares, per_house).unwrap();
        match Puzzle::of_regions(regions, &blocked, &pins).ok()?.family() {
            Family::General(general) => Some(general),
            Family::Classic(_) => unreachable!("stars are never classic"),
        }
    });
    puzzles.take(count)
}

/// Fills the rows from the top.
fn brute_force_stars(
    puzzle: &Puzzle,
    regions: &Regions,
    placed: &mut Vec<Square>,
    found: &mut Vec<Placement>,
) {
    let stars = regions.per_house() as usize;
    let row = (placed.len() / stars) as u32;
    if row == puzzle.shape().rows {
        let is_full =
            |house| regions.squares_of(house).filter(|it| placed.contains(it)).count() == stars;
        if puzzle.pins().iter().all(|pin| placed.contains(&pin)) && regions.houses().all(is_full) {
            found.push(placed.iter().copied().collect());
        }
        return;
    }
    for square in puzzle.shape().squares_on(Axis::Row.line(row)) {
        if !puzzle.blocked().contains(square)
            && placed.iter().all(|&it| it < square && !it.touches(square))
            && placed.iter().filter(|it| it.column == square.column).count() < stars
            && placed.iter().filter(|&&it| regions.at(it) == regions.at(square)).count() < stars
        {
            placed.push(square);
            brute_force_stars(puzzle, regions, placed, found);
            placed.pop();
        }
    }
}

/// Every solution, in lexicographic order.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Placement> {
    /// Each of the `safe` squares is later than all of `placed`.
    fn extend(
        puzzle: &Puzzle,
        placed: &mut Vec<Square>,
        safe: &[Square],
        found: &mut Vec<Placement>,
    ) {
        let wanted = puzzle.piece_count().unwrap_or(found.first().map_or(0, Placement::len));
        if placed.len() >= wanted && puzzle.pins().iter().all(|pin| placed.contains(&pin)) {
            if placed.len() > wanted {
                found.clear();
            }
            found.push(placed.iter().copied().collect());
        }
        if Some(placed.len()) == puzzle.piece_count() {
            return;
        }
        for (nth, &square) in safe.iter().enumerate() {
            let rows_left = (puzzle.shape().rows - square.row) as usize;
            let room = if puzzle.has_walls() || !puzzle.rules().has_one_to_a_line() {
                safe.len() - nth
            } else {
                rows_left
            };
            if placed.len() + room < wanted {
                break;
            }
            let later = safe[nth + 1..].iter().copied().filter(|&it| !puzzle.attacks(square, it));
            placed.push(square);
            extend(puzzle, placed, &Vec::from_iter(later), found);
            placed.pop();
        }
    }
    if let Some(regions) = puzzle.regions() {
        let mut found = Vec::new();
        brute_force_stars(puzzle, regions, &mut Vec::new(), &mut found);
        return found;
    }
    let is_safe = |&it: &Square| {
        !puzzle.blocked().contains(it) && !puzzle.pins().iter().any(|pin| puzzle.attacks(pin, it))
    };
    let safe = Vec::from_iter(puzzle.shape().squares().filter(is_safe));
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &safe, &mut found);
    found
}

/// Queens, with every square of `count` random diagonals blocked.
pub fn random_diagonals(rng: &mut Rng, size: u32, count: u32) -> Classic {
    let diagonals = 2 * size as usize - 1;
    let mut excluded = Vec::from_iter((0..2 * diagonals).map(|nth| nth < count as usize));
    rng.shuffle(&mut excluded);
    let is_excluded = |&square: &Square| {
        let [.., rising, falling] = Shape::square(size).lines_through(square);
        excluded[rising] || excluded[diagonals + falling]
    };
    Classic::new(Piece::Queen, size, &Vec::from_iter(all_squares(size).filter(is_excluded)), &[])
        .unwrap()
}

/// The heat map of some solutions.
pub fn map_of(puzzle: &Puzzle, solutions: &[Placement]) -> Tally {
    let mut map = Tally::with_map(puzzle.shape());
    solutions.iter().for_each(|solution| map.add(1, solution.squares()));
    map
}
