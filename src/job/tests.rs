//! Neither the slicing of the work nor the number of portions may change an answer.

use fastrand::Rng;

use super::*;
use crate::puzzle::{Classic, Piece, Placement};
use crate::search::Tuning;
use crate::testing::{brute_force, map_of, random_diagonals, random_puzzle, small_puzzles};

/// Advances the portions in a random order, by random budgets. Also tells if helpers were wanted.
fn run(request: &Request, of: u32, rng: &mut Rng) -> (Answer, bool) {
    let Request::About(puzzle, question) = request else { panic!("{request:?}") };
    let start =
        |index| (index, Job::answering(puzzle, question, Portion { index, of }, Tuning::Brief));
    let mut aggregator = Aggregator::new(of);
    let mut running = vec![start(0)];
    let mut is_helped = false;
    loop {
        let at = rng.usize(..running.len());
        let (index, job) = &mut running[at];
        let index = *index;
        let report = job.advance(1 << rng.u32(0..16));
        if report.is_final() {
            running.remove(at);
        }
        if let Some(answer) = aggregator.record(index, report) {
            return (answer, is_helped);
        }
        if aggregator.wants_helpers() && !std::mem::replace(&mut is_helped, true) {
            running.extend((1..of).map(start));
        }
    }
}

#[test]
fn an_explanation_improves_in_drafts_until_it_is_the_answer() {
    let puzzle = random_puzzle(&mut Rng::with_seed(3), Piece::Queen, 12, 80, 0);
    let (verdict, _) = run(&Question::SOLVE.about(&puzzle), 1, &mut Rng::with_seed(0));
    let Answer::Impossible { reason, .. } = verdict else { panic!("{verdict:?}") };
    let mut job = Job::new(&Question::explain(reason, 0).about(&puzzle), Portion::WHOLE);
    let mut aggregator = Aggregator::new(1);
    let mut fewest = Vec::new();
    let answer = loop {
        match aggregator.record(0, job.advance(100)) {
            Some(answer) => break answer,
            None => fewest.extend(match aggregator.draft() {
                Some(Draft::Explanation(it)) => it.unblock.squares().map(<[_]>::len),
                _ => None,
            }),
        }
    };
    fewest.dedup();
    assert!(fewest.len() > 1 && fewest.is_sorted_by(|a, b| a > b), "{fewest:?}");
    assert!(matches!(answer, Answer::Explained(it) if it.is_proven()));
}

#[test]
fn any_slicing_and_any_number_of_portions_give_the_same_answer() {
    let mut shared = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(13..28);
        let puzzle = match seed % 4 {
            0 => random_diagonals(&mut rng, 13, 12),
            _ => random_puzzle(&mut rng, Piece::Queen, size, 100 - 680 / size, 0),
        };
        let request = Question::Solve { method: Method::Auto, seed }.about(&puzzle);
        let (answer, is_long) = run(&request, 1, &mut rng);
        for of in [1, 2, 5] {
            assert_eq!(run(&request, of, &mut rng).0, answer, "seed {seed}, {of} portions");
        }
        shared.extend(is_long.then_some(match answer {
            Answer::Solved { algorithm, .. } => algorithm.name(),
            _ => "impossible",
        }));
    }
    assert_eq!(Vec::from_iter(shared), ["exact", "impossible", "local"]);
}

fn ask(question: Question, puzzle: &Classic, of: u32) -> (Answer, bool) {
    run(&question.about(puzzle), of, &mut Rng::with_seed(of.into()))
}

#[test]
fn counts_maps_and_neighbours_agree_with_brute_force() {
    let mut helped = 0;
    for puzzle in small_puzzles(200, 9) {
        let all = brute_force(&puzzle);
        for of in [1, 3] {
            let (answer, is_helped) = ask(Question::COUNT, &puzzle, of);
            assert_eq!(answer, Answer::Count(all.len().into()), "{puzzle:?}");
            assert_eq!(ask(Question::Heat, &puzzle, of).0, Answer::Heat(map_of(&puzzle, &all)));
            helped += u32::from(is_helped);
        }
        let neighbour = |from: Option<&Placement>, order| {
            let from = from.cloned().unwrap_or(Placement::one_to_a_row(Vec::new()));
            ask(Question::Neighbour { from, order, is_distinct: false }, &puzzle, 2).0
        };
        let [first, last] = [all.first(), all.last()].map(|it| Answer::Neighbour(it.cloned()));
        assert_eq!(neighbour(all.last(), Order::Ascending), first);
        assert_eq!(neighbour(all.first(), Order::Descending), last);
        assert_eq!(neighbour(None, Order::Ascending), first);
    }
    assert!(helped > 0);
}

#[test]
fn shards_add_up_and_do_not_depend_on_the_portions() {
    for puzzle in small_puzzles(100, 9) {
        let shard = |index| {
            let question = Question::Count { shard: Portion { index, of: 4 } };
            let answer = ask(question.clone(), &puzzle, 1).0;
            assert_eq!(ask(question, &puzzle, 3).0, answer, "{puzzle:?}");
            answer
        };
        let sum = (0..4).map(shard).reduce(|sum, part| sum.joined(&part));
        assert_eq!(sum, Some(Answer::Count(brute_force(&puzzle).len().into())), "{puzzle:?}");
    }
}

#[test]
fn a_hopeless_count_soon_has_some_solutions() {
    for (piece, size, percent) in
        [(Piece::Queen, 30, 20), (Piece::Queen, 400, 0), (Piece::Rook, 100, 20)]
    {
        let puzzle = random_puzzle(&mut Rng::with_seed(0), piece, size, percent, 0);
        let mut job = Job::new(&Question::COUNT.about(&puzzle), Portion::WHOLE);
        let mut aggregator = Aggregator::new(1);
        let has_some = |_| {
            assert_eq!(aggregator.record(0, job.advance(Job::SLICE)), None);
            aggregator.progress().found > 1
        };
        assert!((0..1000).any(has_some), "{piece:?}, {size}");
        assert!(aggregator.progress().fraction < 0.01);
    }
}

#[test]
fn a_neighbour_that_is_out_of_reach_gives_way_to_another_solution() {
    let puzzle = Classic::new(Piece::Queen, 200, &[], &[]).unwrap();
    let Answer::Solved { placement, .. } = ask(Question::SOLVE, &puzzle, 1).0 else { panic!() };
    let question = Question::Neighbour {
        from: placement.clone(),
        order: Order::Ascending,
        is_distinct: false,
    };
    assert!(matches!(ask(question, &puzzle, 1).0, Answer::Another(other) if other != placement));
}

#[test]
fn a_draft_outlives_the_later_slices_of_its_report() {
    let puzzle = random_puzzle(&mut Rng::with_seed(1), Piece::Queen, 40, 87, 0);
    let Answer::Impossible { reason, .. } = ask(Question::SOLVE, &puzzle, 1).0 else { panic!() };
    let request = Question::explain(reason, 0).about(&puzzle);
    let [mut sliced, mut whole] = [(); 2].map(|()| Job::new(&request, Portion::WHOLE));
    // Every slice up to the first that brings no new draft.
    let drafts = Vec::from_iter((0..).map_while(|_| sliced.advance(Job::SLICE).draft));
    assert!(!drafts.is_empty());
    let mut later_slices = drafts.iter();
    assert_eq!(whole.advance_while(|| later_slices.next().is_some()).draft.as_ref(), drafts.last());
}
