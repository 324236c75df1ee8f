//! Lessons against the rules of the puzzle, and against themselves in another order.

use super::captions::unsuited;
use super::narration::narrate;
use super::step::{Moment, Step};
use super::*;
use crate::job::{Ending, Event, Settings, Strategy, Verdict};
use crate::notation::command::parse;
use crate::puzzle::{Axis, Classic, Line, Puzzle, Square};
use crate::state::board::edit::Edit;
use crate::state::{Action, Mode, Session, Tool};
use crate::testing::{brute_force, general_puzzles, small_puzzles};
use crate::verify::{check_pieces, check_reason};

fn steps(puzzle: &Puzzle, strategy: Strategy) -> Vec<Step> {
    steps_with(puzzle, strategy, &Settings::default())
}

pub fn steps_with(puzzle: &Puzzle, strategy: Strategy, settings: &Settings) -> Vec<Step> {
    let mut replay = Replay::new(puzzle, strategy, settings);
    let mut steps = vec![replay.step().clone()];
    while !replay.step().is_last() {
        replay.seek(steps.len() as u64, u64::MAX);
        steps.push(replay.step().clone());
    }
    steps
}

fn lessons(count: u64) -> impl Iterator<Item = (Classic, Vec<Step>)> {
    small_puzzles(count, 9).flat_map(|puzzle| {
        let strategies = Vec::from_iter(Strategy::ALL.into_iter().filter(|it| it.suits(&puzzle)));
        strategies.into_iter().map(move |it| (puzzle.clone(), steps(&puzzle, it)))
    })
}

pub fn with_pins(puzzle: &Puzzle, step: &Step) -> Vec<Square> {
    let mut pieces = Vec::from_iter(puzzle.pins().iter().chain(step.pieces.iter().copied()));
    pieces.sort_unstable();
    pieces
}

pub fn lesson(session: &Session) -> &Lesson {
    session.watch.lesson.as_ref().unwrap()
}

pub fn tick(session: &mut Session, times: u32) {
    (0..times).for_each(|_| session.apply(Action::Watch(Command::Tick(0.125))));
}

#[test]
fn replaying_the_events_reproduces_the_answer() {
    let mut solved = 0;
    for (puzzle, steps) in lessons(400) {
        let last = steps.last().unwrap();
        if let Some(Ending::Decided(Verdict::Solved(placement))) = last.ending() {
            assert!(placement.squares().eq(with_pins(&puzzle, last)), "{puzzle:?}");
            solved += 1;
        }
    }
    assert!(solved > 200, "{solved}");
}

#[test]
fn every_step_says_what_is_true_of_the_board() {
    for (puzzle, steps) in lessons(400).filter(|(_, steps)| !steps[0].strategy.takes_a_start()) {
        for (before, step) in steps.iter().zip(&steps[1..]) {
            let Moment::Event(event) = &step.moment else { continue };
            let is_true = match *event {
                Event::Refuse(square) => !before.is_open(&puzzle, square),
                Event::Place(square) => before.is_open(&puzzle, square),
                Event::Force(square, axis) => {
                    before.open_in(&puzzle, square.line(axis)) == [square]
                }
                Event::DeadEnd(line) if step.strategy == Strategy::Smart => {
                    before.open_in(&puzzle, line).is_empty()
                }
                Event::DeadEnd(line) | Event::Consider(line) => {
                    step.pieces.iter().all(|it| it.line(line.axis) != line)
                }
                Event::Retreat { keep } => keep < before.pieces.len(),
                Event::Evict { queen, by } => step.left == [queen] && puzzle.attacks(queen, by),
                Event::Slide(square) => before.chain.last() == Some(&square),
                Event::Chain(ref squares) => {
                    before.moment == Moment::Event(Event::Consider(squares[0].line(Axis::Row)))
                }
                Event::NoChain(ref reason) => check_reason(&puzzle, reason).is_ok(),
                Event::WipeOut(line) => step.open_in(&puzzle, line).is_empty(),
                Event::Solution | Event::Survey(_) | Event::Move { .. } | Event::Restart(_) => {
                    false
                }
                Event::Outweigh => {
                    brute_force(&puzzle.with_pinned(step.pieces.iter().copied())).is_empty()
                }
            };
            assert!(is_true, "{event:?} at step {} on {puzzle:?}", step.number);
            assert_eq!(check_pieces(&puzzle, &with_pins(&puzzle, step)), Ok(()));
            check_sentence(&puzzle, step);
            assert!(
                script::current_line(step).unwrap()
                    < script::code(step.strategy, puzzle.piece(), false).len()
            );
        }
    }
}

/// Reads the claims out of a step's sentence, and holds each to the board that is drawn with it.
fn check_sentence(puzzle: &Puzzle, step: &Step) {
    let said = narrate(puzzle, step).1;
    let digits = said.split(|it: char| !it.is_ascii_digit());
    let numbers = Vec::from_iter(digits.filter_map(|it| it.parse::<u32>().ok()));
    let square = |at: usize| Square::new(numbers[at] - 1, numbers[at + 1] - 1);
    let line = || {
        let is_row = said.contains(&format!("row {}", numbers[0]));
        if is_row { Axis::Row } else { Axis::Column }.line(numbers[0] - 1)
    };
    let pieces = with_pins(puzzle, step);
    let is_empty = |line: Line| pieces.iter().all(|it| it.line(line.axis) != line);
    let lines = puzzle.shape().lines();
    let fewest = lines.filter(|&it| is_empty(it)).map(|it| step.open_in(puzzle, it).len()).min();
    let is_true = match said.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["Nothing", "is"] => {
            fewest > Some(1) && step.open_in(puzzle, line()).len() == numbers[1] as usize
        }
        ["Nothing", "attacks"] => step.attacker(puzzle, square(0)).is_none(),
        ["Every", "line"] => fewest > Some(0),
        ["There", "is"] => is_empty(line()),
        ["The", "square"] => puzzle.blocked().contains(square(0)),
        ["The", _] if said.contains(" in row") && said.contains(" attacks ") => {
            pieces.iter().any(|&it| it.row + 1 == numbers[0] && puzzle.attacks(it, square(1)))
        }
        ["Try", "a"] | ["A", "rook"] => pieces.contains(&square(0)),
        ["Take", "back"] if numbers.len() == 2 => step.left == [square(0)],
        ["Take", "back"] => step.left.len() == numbers[0] as usize,
        _ => true,
    };
    assert!(is_true && said.ends_with('.'), "{said} at step {} on {puzzle:?}", step.number);
}

#[test]
fn the_smart_search_does_not_claim_the_line_with_the_fewest_squares() {
    let session = Session::new("v1.q4.0g.3gANA.mode=watch.search=smart.step=1");
    assert_eq!(
        narrate(session.puzzle(), lesson(&session).step()).1,
        "Nothing is forced, and row 2 looks quickest to settle. Try each of its 4 open squares."
    );
}

#[test]
fn a_step_is_the_same_however_it_is_reached() {
    let mut rng = fastrand::Rng::with_seed(0);
    for (puzzle, steps) in lessons(60) {
        let mut replay = Replay::new(&puzzle, steps[0].strategy, &Settings::default());
        let jumps = Vec::from_iter((0..30).map(|_| rng.usize(0..steps.len())));
        for step in jumps.into_iter().chain((0..steps.len()).rev().take(30)) {
            replay.measure(20);
            while replay.step().number != step as u64 {
                replay.seek(step as u64, 50);
            }
            assert_eq!(replay.step(), &steps[step]);
        }
        assert_eq!(replay.length().known() + 1, steps.len() as u64);
    }
}

/// The figures for eight queens are well known: 876 squares tried, and 113 queens placed.
#[test]
fn backtracking_is_the_textbook_search() {
    let steps = steps(&parse("nqueen 8 0").unwrap(), Strategy::Backtrack);
    let is_try =
        |it: &&Step| matches!(it.moment, Moment::Event(Event::Place(_) | Event::Refuse(_)));
    let last = steps.last().unwrap();
    assert_eq!(
        (steps.iter().filter(is_try).count(), last.stats.placements, last.stats.backtracks),
        (876, 113, 105)
    );
}

#[test]
fn a_refused_star_is_told_the_rule_that_it_breaks() {
    let puzzle = parse("nstar AAAAB/CCAAB/CCDDB/CEDDB/EEEEE").unwrap();
    let steps = steps(&puzzle, Strategy::Backtrack);
    let said = Vec::from_iter(steps.iter().map(|step| narrate(&puzzle, step).1));
    for sentence in [
        "The star in row 1 touches row 2, column 2.",
        "The star in row 1 shares a region with row 2, column 3.",
        "The star in row 1 attacks row 3, column 1 along the column.",
    ] {
        assert!(said.iter().any(|it| it == sentence), "{sentence}");
    }
    assert!(said.iter().all(|it| !it.contains("diagonal")));
}

/// Add to these, and never change one.
#[test]
fn links_once_issued_open_paused_at_their_step() {
    for (fragment, sentence) in [
        (
            "v1.q8.0g.0g.mode=watch.search=backtrack.step=3",
            "The queen in row 1 attacks row 2, column 2 along a diagonal.",
        ),
        (
            "v1.q4.0g.0g.mode=watch.search=backtrack.step=10",
            "Take back the queen on row 2, column 3, and move on.",
        ),
        ("v1.q8.2gbF.0g.mode=watch.search=smart.step=0", "Make the forced moves"),
        ("v1.q8.0g.0g.mode=watch.search=local.step=2", "so a queen goes there."),
        (
            "v1.r3.0g.1gA.mode=watch.search=chains.step=5",
            "The new rook can have column 2, if the rook there moves to column 1.",
        ),
        ("v1.q4.0g.0g.mode=watch.search=forward.step=2", "and strikes out 6 squares."),
        (
            "v1.q4.0g.0g.mode=watch.search=fewest.step=1.all=1",
            "the topmost of the rows with the fewest",
        ),
        (
            "v1.q8.0g.0g.mode=watch.search=hill-climb.step=1.sideways=9.restarts=2.seed=3.start=5-6-7-4-5-6-7-6",
            "The board has 17 attacking pairs. The fewest that a move can leave is 12, and 8 moves would do that.",
        ),
        ("v1.q8.0g.0g.mode=watch.search=min-conflicts.step=1", "The random pick is the queen"),
    ] {
        let mut session = Session::new(fragment);
        tick(&mut session, 10);
        let (_, said) = narrate(session.puzzle(), lesson(&session).step());
        assert!(said.contains(sentence), "{fragment} says: {said}");
        assert_eq!(session.link().write().0.as_deref(), Some(fragment));
    }
}

#[test]
fn a_step_that_makes_no_sense_opens_the_start_and_one_past_the_end_opens_the_end() {
    for (fields, step) in [
        ("", 0),
        (".search=chains.step=-4", 0),
        (".step=", 0),
        (".step=9)", 9),
        (".step=9_%20", 9),
        (".step=5000", 1087),
        (".step=99999999999999999999999", 1087),
    ] {
        let session = Session::new(&format!("v1.q8.0g.0g.mode=watch{fields}"));
        assert_eq!((lesson(&session).step().number, lesson(&session).goal()), (step, step));
    }
}

#[test]
fn a_far_step_is_sought_a_slice_at_a_time_and_can_be_given_up() {
    let mut session = Session::new("v1.q40.0g.0g.mode=watch.step=999999999999999");
    tick(&mut session, 3);
    assert!(lesson(&session).is_seeking() && lesson(&session).step().number < 1_000_000);
    session.apply(Action::Watch(Command::PlayOrPause));
    assert!(!lesson(&session).is_seeking() && !lesson(&session).is_playing());
}

#[test]
fn playing_keeps_its_speed_and_stops_at_the_end() {
    let mut session = Session::new("v1.q8.0g.0g.mode=watch");
    session.apply(Action::Watch(Command::Speed(0)));
    session.apply(Action::Watch(Command::PlayOrPause));
    tick(&mut session, 24);
    assert_eq!(lesson(&session).step().number, 4);
    session.apply(Action::Watch(Command::Speed(usize::MAX)));
    tick(&mut session, 3);
    assert!(lesson(&session).step().is_last() && !lesson(&session).needs_ticks());
}

#[test]
fn an_edit_starts_the_same_search_again() {
    let mut session = Session::new("v1.q8.0g.0g.mode=watch.search=smart.step=4");
    session.apply(Action::Press(Tool::Block, Square::new(0, 0)));
    let step = lesson(&session).step();
    assert_eq!((step.strategy, step.number), (Strategy::Smart, 0));
    session.apply(Action::edit(Edit::Resize(LARGEST_LESSON + 1)));
    assert!(session.watch.lesson.is_none());
    session.apply(Action::Undo);
    assert!(session.watch.lesson.is_some());
    session.apply(Action::Switch(Mode::Solve));
    assert_eq!(session.link().write().0.as_deref(), Some("nqueen+8+1+1+1"));
}

#[test]
fn any_board_with_one_piece_to_a_row_has_a_lesson_and_the_others_say_why_not() {
    let mut taught = 0;
    for puzzle in general_puzzles(600, 6) {
        let has_lesson = Lesson::new(&puzzle, &Bookmark::default()).is_some();
        assert_eq!(unsuited(&puzzle).is_none(), has_lesson);
        if !has_lesson {
            continue;
        }
        taught += 1;
        let steps = steps(&puzzle, Strategy::Backtrack);
        for (before, step) in steps.iter().zip(&steps[1..]) {
            match &step.moment {
                Moment::Event(Event::Refuse(square)) => assert!(!before.is_open(&puzzle, *square)),
                Moment::Event(Event::Place(square)) => assert!(before.is_open(&puzzle, *square)),
                Moment::End(Ending::Decided(Verdict::Solved(it))) => {
                    assert_eq!(*it, brute_force(&puzzle)[0])
                }
                Moment::End(_) => assert_eq!(brute_force(&puzzle), []),
                _ => {}
            }
            assert!(puzzle.piece().has_diagonals() || !narrate(&puzzle, step).1.contains("queen"));
        }
    }
    assert!(taught > 50, "{taught}");
    assert_eq!(
        unsuited(&parse("nrook 7x6 0").unwrap()).unwrap(),
        "A lesson needs one rook to each row, but this board has 7 rows for 6 rooks."
    );
}
