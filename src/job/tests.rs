//! Neither the slicing of the work nor the number of shares may change an answer.

use fastrand::Rng;

use super::*;
use crate::puzzle::Piece;
use crate::testing::{random_diagonals, random_puzzle};

/// Advances the shares in a random order, by random budgets. Also tells if helpers were wanted.
fn run(request: &Request, of: u32, rng: &mut Rng) -> (Answer, bool) {
    let start = |index| (index, Job::new(request, Share { index, of }));
    let (mut ledger, mut running, mut is_helped) = (Ledger::new(of), vec![start(0)], false);
    loop {
        let at = rng.usize(..running.len());
        let (index, job) = &mut running[at];
        let (index, report) = (*index, job.advance(1 << rng.u32(0..16)));
        if report.is_final() {
            running.remove(at);
        }
        if let Some(answer) = ledger.record(index, report) {
            return (answer, is_helped);
        }
        if ledger.wants_helpers() && !std::mem::replace(&mut is_helped, true) {
            running.extend((1..of).map(start));
        }
    }
}

#[test]
fn any_slicing_and_any_number_of_shares_give_the_same_answer() {
    let mut shared = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(13..28);
        let puzzle = match seed % 4 {
            0 => random_diagonals(&mut rng, 13, 12),
            _ => random_puzzle(&mut rng, Piece::Queen, size, 100 - 680 / size, 0),
        };
        let request = Request { seed, ..Request::new(puzzle) };
        let (answer, is_long) = run(&request, 1, &mut rng);
        for of in [1, 2, 5] {
            assert_eq!(run(&request, of, &mut rng).0, answer, "seed {seed}, {of} shares");
        }
        shared.extend(is_long.then_some(match answer {
            Answer::Solved { technique, .. } => technique.name(),
            _ => "impossible",
        }));
    }
    assert_eq!(Vec::from_iter(shared), ["exact", "impossible", "local"]);
}
