//! Holds every way of counting rooks to brute force, to the others and to published numbers.

use fastrand::Rng;

use super::frontier::{Frontier, Goal};
use super::glynn::{Permanent, Symmetric};
use super::inclusion_exclusion::InclusionExclusion;
use super::minors::Minors;
use super::*;
use crate::puzzle::{Classic, Piece};
use crate::search::{Polynomials, Tuning};
use crate::testing::{all_squares, brute_force, random_puzzle, small_puzzles};

fn finish<S: Search + ?Sized>(search: &mut S) -> S::Outcome {
    search.advance(u64::MAX).unwrap()
}

fn count(board: &Board) -> BigUint {
    finish(&mut RookCount::new(board, Portion::WHOLE)).unwrap()
}

fn small_boards() -> impl Iterator<Item = Board> {
    let rooks = small_puzzles(600, 8).filter(|puzzle| puzzle.piece() == Piece::Rook);
    rooks.filter_map(|puzzle| Board::new(&puzzle, Tuning::Brief).ok())
}

/// With its rows and columns shuffled.
fn board_where(size: u32, is_blocked: impl Fn(u32, u32) -> bool) -> Board {
    let mut rng = Rng::with_seed(size.into());
    let [mut rows, mut columns] = [(); 2].map(|()| Vec::from_iter(0..size));
    rng.shuffle(&mut rows);
    rng.shuffle(&mut columns);
    let blocked = all_squares(size)
        .filter(|it| is_blocked(rows[it.row as usize], columns[it.column as usize]));
    Board::new(
        &Classic::new(Piece::Rook, size, &Vec::from_iter(blocked), &[]).unwrap(),
        Tuning::Brief,
    )
    .unwrap()
}

fn menage(size: u32) -> Board {
    board_where(size, |row, column| (size + column - row) % size < 2)
}

/// The ways to put 0, 1, 2, … peaceful rooks on the squares.
fn brute_polynomial(squares: &[Square]) -> Vec<BigUint> {
    let mut ways = vec![BigUint::from(1_u8)];
    for (nth, &rook) in squares.iter().enumerate() {
        let rest = squares[..nth]
            .iter()
            .copied()
            .filter(|&it| it.row != rook.row && it.column != rook.column);
        let rest = brute_polynomial(&Vec::from_iter(rest));
        ways.resize(ways.len().max(rest.len() + 1), BigUint::ZERO);
        ways[1..].iter_mut().zip(rest).for_each(|(sum, term)| *sum += term);
    }
    ways
}

#[test]
fn counts_and_their_heat_maps_match_brute_force() {
    for board in small_boards() {
        let expected = BigUint::from(brute_force(board.puzzle()).len());
        for of in [1, 2, 7] {
            let part = |index| finish(&mut RookCount::new(&board, Portion { index, of })).unwrap();
            assert_eq!((0..of).map(part).sum::<BigUint>(), expected, "{board:?}");
        }
    }
}

#[test]
fn solutions_through_each_square_match_brute_force() {
    for board in small_boards() {
        let expected = crate::testing::map_of(board.puzzle(), &brute_force(board.puzzle()));
        assert_eq!(finish(&mut RookHeat::new(&board)), Some(expected), "{board:?}");
    }
}

#[test]
fn polynomials_match_brute_force() {
    for board in small_boards().filter(|board| board.size() < 7) {
        let is_free = |it: &Square| Axis::BOTH.iter().all(|&axis| board.is_free(it.line(axis)));
        let (open, blocked): (Vec<_>, Vec<_>) =
            all_squares(board.size()).filter(is_free).partition(|&it| board.is_open(it));
        let [open, blocked] = [open, blocked].map(|squares| brute_polynomial(&squares));
        assert_eq!(finish(&mut RookPolynomials::new(&board)), Some(Polynomials { open, blocked }));
    }
}

#[test]
fn every_way_gives_the_same_numbers() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let size = 11 + seed as u32 % 2;
        let puzzle = random_puzzle(&mut rng, Piece::Rook, size, 5 * seed as u32, 0);
        let open = plan::open_squares(
            &Board::new(&puzzle, Tuning::Brief).unwrap(),
            &Vec::from_iter(0..size),
        );
        let result = |way: Option<Box<dyn Calculation>>| finish(&mut *way.unwrap()).unwrap();

        let polynomial = result(Frontier::plan(&open, Goal::Polynomial));
        assert_eq!(result(Symmetric::plan(&open))[..polynomial.len()], polynomial);
        let solutions = &polynomial[size as usize..];
        assert_eq!(result(Frontier::plan(&open, Goal::Solutions)), solutions);
        assert_eq!(result(Permanent::plan(&open)), solutions);
        let sieve = InclusionExclusion::new(plan::polynomial(&open.inverted()), size);
        assert_eq!(result(Some(Box::new(sieve))), solutions);
        let minors = finish(&mut Minors::plan(&open).unwrap());
        let through_row: u128 = open.rows[3].iter().map(|&it| minors[it as usize][3]).sum();
        assert_eq!([BigUint::from(through_row)], solutions);
    }
}

#[test]
fn a_permanent_may_outgrow_a_word() {
    let open = plan::open_squares(&board_where(21, |_, _| false), &Vec::from_iter(0..21));
    let factorial = (1..=21_u32).product();
    assert_eq!(finish(&mut *Permanent::plan(&open).unwrap()), Some(vec![factorial]));
}

#[test]
fn published_counts_hold() {
    for (board, expected) in [
        (board_where(2, |_, _| false), "2"),
        (board_where(8, |row, column| row == column), "14833"),
        (board_where(8, |row, column| row == column || row + column == 7), "4752"),
        (menage(20), "312400218671253762"),
        (board_where(21, |_, _| false), "51090942171709440000"),
        (board_where(35, |_, _| false), "10333147966386144929666651337523200000000"),
    ] {
        assert_eq!(count(&board).to_string(), expected);
    }
}

#[test]
fn large_shuffled_boards_with_structure_take_little_work() {
    let quickly =
        |board| RookCount::new(&board, Portion::WHOLE).advance(5_000_000).unwrap().unwrap();
    let factorial = |n: u32| (1..=n).product::<BigUint>();

    let [a, b] = [198, 199].map(|size| quickly(board_where(size, |row, column| row == column)));
    assert_eq!(quickly(board_where(200, |row, column| row == column)), (a + b) * 199_u32);
    // Lucas's recurrence, for an even n.
    let [a, b, c] = [198, 199, 200].map(|size| quickly(menage(size)));
    assert_eq!(c * 198_u32 + 4_u32, b * (200_u32 * 198) + a * 200_u32);

    let corner = board_where(200, |row, column| row < 50 && column < 50);
    assert_eq!(quickly(corner), factorial(150).pow(2) / factorial(100));
    let stairs = board_where(200, |row, column| row / 10 < column / 10);
    assert_eq!(quickly(stairs), factorial(10).pow(20));
    let band = board_where(90, |row, column| row.abs_diff(column) > 1);
    assert_eq!(quickly(band).to_string(), "4660046610375530309", "the 91st Fibonacci number");
}

#[test]
fn huge_boards_keep_to_the_budget_and_hopeless_ones_say_so() {
    let huge = Board::new(&Classic::new(Piece::Rook, 1_000_000, &[], &[]).unwrap(), Tuning::Brief)
        .unwrap();
    let mut search = RookCount::new(&huge, Portion::WHOLE);
    assert_eq!(search.advance(2_000_000), None);
    assert!(search.work() < 3_000_000 && search.fraction() < 0.01);
    assert_eq!(finish(&mut RookPolynomials::new(&huge)), None);

    let dense =
        Board::new(&random_puzzle(&mut Rng::with_seed(0), Piece::Rook, 200, 50, 0), Tuning::Brief);
    assert_eq!(finish(&mut RookCount::new(&dense.unwrap(), Portion::WHOLE)), None);
}

#[test]
fn the_largest_polynomials_keep_to_the_budget() {
    let open =
        Board::new(&Classic::new(Piece::Rook, 5_000, &[], &[]).unwrap(), Tuning::Brief).unwrap();
    let mut search = RookPolynomials::new(&open);
    for _ in 0..10 {
        let before = search.work();
        assert_eq!(search.advance(100_000), None);
        assert!(search.work() - before < 102_000);
    }
}

/// Shards from different runs must fit together, so the choice of row is part of the result.
#[test]
fn shards_divide_the_first_row_with_the_fewest_open_squares() {
    for board in small_boards() {
        let columns = board.free_columns();
        for most in [2, 3, 8] {
            let rows = board.free_lines(Axis::Row);
            let listed = rows.map(|row| Vec::from_iter(board.open_in(row, &columns)));
            let expected = listed.filter(|it| (2..=most).contains(&it.len())).min_by_key(Vec::len);
            assert_eq!(fewest_choices(&board, most as u32), expected, "{board:?}");
        }
    }

    // Listing the open squares of every row here would take 10¹² steps.
    let huge = Board::new(&Classic::new(Piece::Rook, 1_000_000, &[], &[]).unwrap(), Tuning::Brief)
        .unwrap();
    let mut shard = RookCount::new(&huge, Portion { index: 4, of: 1_000_000 });
    assert_eq!(shard.advance(100_000), None);
    assert_eq!(Vec::from_iter(shard.matching.board().puzzle().pins().iter()), [Square::new(0, 4)]);
}
