//! The closed-form solution for an open board: two staircases of knight's moves.
//!
//! Counting from 1, the even columns come first and the odd ones follow. Where N leaves 2 or 3 on
//! division by 6, the two staircases would share a diagonal, and a few columns change places.

/// The column of each row's queen, from 0, or nothing for N = 2 and 3.
pub fn columns(size: u32) -> impl Iterator<Item = u32> {
    let (even_start, between, odd_start, last): (u32, &[u32], u32, &[u32]) = match size % 6 {
        2 => (2, &[3, 1], 7, &[5]),
        3 => (4, &[2], 5, &[1, 3]),
        _ => (2, &[], 1, &[]),
    };
    let from = move |start: u32| (start..=size).step_by(2);
    let order = from(even_start).chain(between.iter().copied()).chain(from(odd_start));
    let rows = if matches!(size, 2 | 3) { 0 } else { size as usize };
    order.chain(last.iter().copied()).take(rows).map(|column| column - 1)
}

#[test]
fn solves_every_open_board() {
    use crate::puzzle::{Classic, Piece, Placement};

    for size in (4..200).chain([1]) {
        let puzzle = Classic::new(Piece::Queen, size, &[], &[]).unwrap();
        let placement = Placement::one_to_a_row(columns(size).collect());
        assert_eq!(crate::verify::check_placement(&puzzle, &placement), Ok(()), "N = {size}");
    }
}
