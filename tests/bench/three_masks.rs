//! The peer for counting: the plain three-mask recursion. Each argument is a row's open squares.

fn count(rows: &[u32], columns: u32, rightwards: u32, leftwards: u32) -> u64 {
    let Some((open, below)) = rows.split_first() else { return 1 };
    let (mut untried, mut solutions) = (open & !(columns | rightwards | leftwards), 0);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        solutions +=
            count(below, columns | queen, (rightwards | queen) << 1, (leftwards | queen) >> 1);
    }
    solutions
}

fn main() {
    let rows = std::env::args().skip(1).map(|row| row.parse().expect("a row is a number"));
    println!("{}", count(&Vec::from_iter(rows), 0, 0, 0));
}
