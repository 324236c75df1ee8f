//! The textbook's lessons: what they say and draw, and what a person may set.

use super::drawing::{Drawing, scene};
use super::legend::Key;
use super::narration::narrate;
use super::step::{Moment, Step};
use super::tests::{lesson, steps_with, tick, with_pins};
use super::*;
use crate::job::{Event, Settings, Strategy};
use crate::notation::command;
use crate::puzzle::{Puzzle, Square};
use crate::state::board::marks::{Mark, Tone};
use crate::state::exchange;
use crate::state::exchange::import::Import;
use crate::state::jobs::Slot;
use crate::state::session::tests::run;
use crate::state::{Action, Session, Tool};
use crate::testing::{small_puzzles, star_puzzles};

const CLIMB: &str = "v1.q8.0g.0g.mode=watch.search=hill-climb";

/// Some steps of every lesson, with every setting.
fn samples() -> impl Iterator<Item = (Puzzle, Step)> {
    let stars = star_puzzles(20).map(|it| Puzzle::clone(&it));
    (0..).zip(small_puzzles(90, 6).map(Puzzle::from).chain(stars)).flat_map(|(seed, puzzle)| {
        let settings =
            Settings { finds_all: true, sideways: 2, restarts: 1, seed, ..Settings::default() };
        let strategies = Strategy::ALL.into_iter().filter(|it| it.suits(&puzzle));
        let steps = strategies.flat_map(|it| steps_with(&puzzle, it, &settings));
        let steps = steps.filter(|it| it.number < 60 || it.is_last());
        Vec::from_iter(steps.map(|step| (puzzle.clone(), step)))
    })
}

fn attackers(puzzle: &Puzzle, pieces: &[Square], square: Square) -> u64 {
    pieces.iter().filter(|&&it| it.row != square.row && puzzle.attacks(it, square)).count() as u64
}

fn pairs(puzzle: &Puzzle, pieces: &[Square]) -> u64 {
    pieces.iter().map(|&it| attackers(puzzle, pieces, it)).sum::<u64>() / 2
}

/// The number that a sentence puts right before some words.
fn claim(said: &str, words: &str) -> Option<u64> {
    said.split_once(words)?.0.rsplit(' ').next()?.parse().ok()
}

#[test]
fn the_numbers_on_the_squares_are_true() {
    for (puzzle, step) in samples() {
        let pieces = with_pins(&puzzle, &step);
        let drawing = Drawing::new(&puzzle, &step);
        for &(square, number) in &drawing.numbers {
            let moved = pieces.iter().map(|&it| if it.row == square.row { square } else { it });
            let is_true = match step.strategy {
                Strategy::HillClimb => number == pairs(&puzzle, &Vec::from_iter(moved)),
                Strategy::MinConflicts => number == attackers(&puzzle, &pieces, square),
                _ => pieces
                    .iter()
                    .any(|&it| it.row + 1 == number as u32 && puzzle.attacks(it, square)),
            };
            assert!(is_true && !puzzle.blocked().contains(square), "{step:?} on {puzzle:?}");
        }
        for &(row, left) in &drawing.tallies {
            let closed = drawing.shaded.iter().chain(&drawing.struck).filter(|it| it.row == row);
            let closed = closed.count() + puzzle.blocked().row(row).count();
            assert_eq!(left + closed, puzzle.shape().columns as usize);
        }
        if let Moment::Event(Event::Survey(Some((_, best)))) = &step.moment {
            let mut marked = Vec::from_iter(drawing.focus.iter().map(|it| it.0));
            marked.sort_unstable();
            assert_eq!(marked, *best);
        }
    }
}

#[test]
fn each_sentence_agrees_with_the_board_that_is_drawn_with_it() {
    let mut headlines = Vec::new();
    for (puzzle, step) in samples().filter(|(_, step)| step.strategy.is_of_textbook()) {
        let (headline, said) = narrate(&puzzle, &step);
        let pieces = with_pins(&puzzle, &step);
        let drawing = Drawing::new(&puzzle, &step);
        let now = pairs(&puzzle, &pieces);
        let least = drawing.numbers.iter().map(|it| it.1).min();
        let best = drawing.focus.len() as u64;
        let row = scene(&puzzle, &step).marks.bands.first().map(|band| band.lines.start);
        let left = drawing.tallies.iter().find(|it| Some(it.0) == row).map(|it| it.1 as u64);
        let mover =
            pieces.iter().find(|it| Some(it.row) == drawing.numbers.first().map(|it| it.0.row));
        let conflicts = mover.map(|&it| attackers(&puzzle, &pieces, it));
        let is_true = match headline {
            "Rate the moves" => {
                least < Some(now)
                    && claim(&said, ", and") == least
                    && said.contains(&format!("and {best} move"))
            }
            "Plateau" => least == Some(now) && said.contains(&format!("but {best} move")),
            "Local minimum" => least.is_none_or(|it| it > now) && claim(&said, " at best") == least,
            "Next row" if said.contains("fewest") => {
                let fewest = drawing.tallies.iter().min_by_key(|it| it.1).map(|it| it.0);
                fewest == row && claim(&said, " square") == left
            }
            "Next row" => Some(drawing.tallies[0].0) == row && claim(&said, " square") == left,
            "Wiped out" => left == Some(0),
            "Place" if said.contains("strikes") => {
                claim(&said, " square") == Some(drawing.struck.len() as u64)
            }
            "Pick" => claim(&said, " conflict") == conflicts && conflicts > Some(0),
            "Move" | "Stay" if step.strategy == Strategy::MinConflicts => {
                least.is_none() || claim(&said, " conflict") == conflicts && conflicts <= least
            }
            "Solution" => pieces.len() == puzzle.shape().rows as usize && now == 0,
            _ => true,
        };
        assert!(is_true, "{said} at {step:?} on {puzzle:?}");
        assert!(claim(&said, " attacking pair").is_none_or(|it| it == now), "{said}");
        assert!(puzzle.piece().has_diagonals() || !said.contains("queen"), "{said}");
        assert!(
            script::current_line(&step)
                < Some(script::code(step.strategy, puzzle.piece(), false).len())
        );
        headlines.push(headline);
    }
    for headline in
        ["Plateau", "Local minimum", "Sideways", "Stay", "Restart", "Wiped out", "Finished"]
    {
        assert!(headlines.contains(&headline), "{headline}");
    }
}

#[test]
fn all_shading_is_in_the_legend() {
    for (puzzle, step) in samples().filter(|(_, step)| !step.is_last()) {
        let drawing = Drawing::new(&puzzle, &step);
        let marks = scene(&puzzle, &step).marks;
        let tones = drawing.focus.iter().chain(&drawing.ghosts).map(|it| it.1);
        let tones = Vec::from_iter(tones.chain(marks.bands.iter().map(|it| it.tone)));
        let legend = legend::of(&puzzle, step.strategy);
        for (key, is_drawn) in [
            (Key::Notable, tones.contains(&Tone::Notable)),
            (Key::Fault, tones.contains(&Tone::Fault) || !drawing.struck.is_empty()),
            (Key::Shade, !drawing.shaded.is_empty()),
            (Key::Dot, !drawing.options.is_empty()),
            (Key::Number, !drawing.numbers.is_empty()),
            (Key::Tally, !drawing.tallies.is_empty()),
            (Key::Clash, marks.squares.iter().any(|it| it.1 == Mark::Clash)),
        ] {
            assert!(!is_drawn || legend.iter().any(|it| it.0 == key), "{key:?} in {step:?}");
        }
    }
}

#[test]
fn the_table_counts_every_search_and_a_setting_changes_only_its_own() {
    let mut session = Session::new("v1.q8.0g.0g.mode=watch.step=40");
    let table = |session: &mut Session| {
        tick(session, 200);
        let row = |it: &Replay| format!("{} {}", captions::effort(it), captions::result(it));
        Vec::from_iter(lesson(session).replays().map(row))
    };
    let before = table(&mut session);
    assert_eq!(before[..3], ["113 solved", "88 solved", "75 solved"]);
    session.apply(Action::Watch(Command::FindAll(true)));
    let after = table(&mut session);
    assert_eq!((&*after[0], &after[3..]), ("2,056 92 solutions", &before[3..]));
    assert_eq!(lesson(&session).step().number, 40);
}

#[test]
fn a_small_tree_is_drawn_whole_with_a_label_and_a_step_for_each_placement() {
    let mut session = Session::new("v1.q4.0g.0g.mode=watch.all=1");
    tick(&mut session, 20);
    let svg = chart::svg(lesson(&session).chosen(), chart::SLIDE);
    let nodes = Vec::from_iter(svg.split("data-step=\"").skip(2));
    assert_eq!(nodes.len(), 16);
    assert_eq!(svg.matches(r#"class="solution""#).count(), 2);
    for node in nodes {
        let step = node.split('"').next().unwrap().parse().unwrap();
        session.apply(Action::Watch(Command::Seek(step)));
        let Moment::Event(Event::Place(square)) = lesson(&session).step().moment else { panic!() };
        assert!(node.contains(&format!(">{}</text>", square.column + 1)));
    }
}

fn start(session: &Session) -> Vec<u32> {
    assert_eq!(lesson(session).step().number, 0);
    Vec::from_iter(
        with_pins(session.puzzle(), lesson(session).step()).iter().map(|it| it.column + 1),
    )
}

#[test]
fn a_drag_sets_the_start_as_one_step_to_undo_and_the_link_keeps_it() {
    let mut session = Session::new(&format!("{CLIMB}.start=1-1-1-1-1-1-1-1"));
    session.apply(Action::Press(session.tool(), Square::new(2, 0)));
    session.apply(Action::Drag(Square::new(2, 3)));
    session.apply(Action::Drag(Square::new(5, 6)));
    assert_eq!(start(&session), [1, 1, 7, 1, 1, 1, 1, 1]);
    assert_eq!(start(&Session::new(&session.link().write().0.unwrap())), start(&session));
    session.apply(Action::Watch(Command::NewStart));
    assert_ne!(start(&session), [1, 1, 7, 1, 1, 1, 1, 1]);
    session.apply(Action::Undo);
    assert_eq!(start(&session), [1, 1, 7, 1, 1, 1, 1, 1]);
    session.apply(Action::Undo);
    assert_eq!((start(&session), session.document.history.can_undo()), (vec![1; 8], false));
}

#[test]
fn a_start_keeps_off_blocked_squares_and_leaves_pins_alone() {
    let mut session = Session::new(&format!("{CLIMB}.start=1-1-1-1-1-1-1-1"));
    session.apply(Action::Press(Tool::Block, Square::new(0, 4)));
    session.apply(Action::Press(Tool::Pin, Square::new(1, 7)));
    session.apply(Action::Press(Tool::Move, Square::new(0, 4)));
    assert!(session.notice().unwrap().ends_with("row 1, column 5, which is blocked."));
    session.apply(Action::Press(Tool::Move, Square::new(1, 2)));
    assert!(session.notice().unwrap().starts_with("The queen of row 2 is pinned"));
    assert_eq!(start(&session), [1, 8, 1, 1, 1, 1, 1, 1]);
}

#[test]
fn a_pasted_placement_is_the_start() {
    let mut session = Session::new(CLIMB);
    session.apply(Action::Press(Tool::Block, Square::new(0, 0)));
    let mut paste = |text: &str| {
        session.apply(exchange::Action::Import(Import::new(None, text.into())));
        run(&mut session, Slot::Import);
        (command::write(session.puzzle()), start(&session), session.alert.clone())
    };
    let book = vec![5, 6, 7, 4, 5, 6, 7, 6];
    assert_eq!(paste("5 6 7 4 5 6 7 6"), ("nqueen 8 1 1 1".into(), book.clone(), None));
    let (_, kept, alert) = paste("1 6 7 4 5 6 7 6");
    assert!(kept == book && alert.unwrap().contains("row 1, column 1, which is blocked"));
    assert_eq!(paste("1 0 7 4 5 6 7 6").1, [2, 1, 8, 5, 6, 7, 8, 7]);
    assert_eq!(paste("24748552").1, [2, 4, 7, 4, 8, 5, 5, 2]);
    assert_eq!(paste("a5 b6 c7 d4 e3 f2 g1 h8").1, [8, 3, 2, 1, 4, 5, 6, 7]);
    assert_eq!(paste("Q...\nQ...\n.Q..\n...Q"), ("nqueen 4 0".into(), vec![1, 1, 2, 4], None));
    assert_eq!([paste("1 1 1 1").1, paste("0,1,0,1").1], [[1, 1, 1, 1], [1, 2, 1, 2]]);
    assert_eq!(paste("nqueen 5 0").0, "nqueen 5 0");
}

#[test]
fn a_pasted_start_says_how_it_was_read_and_if_it_took_another_board() {
    for (text, said) in [
        ("0 0 7 4 5 6 7 6", "counted from 0, as the start of the search."),
        ("2 4 1 3", "on a new 4×4 board. Undo goes back."),
    ] {
        let mut session = Session::new(CLIMB);
        session.apply(exchange::Action::Import(Import::new(None, text.into())));
        run(&mut session, Slot::Import);
        assert!(session.notice().unwrap().ends_with(said), "{:?}", session.notice());
    }
}

#[test]
fn forward_checking_marks_the_squares_that_were_tried_and_blames_no_piece_for_a_closed_row() {
    let session = Session::new("v1.q6.0g.0g.mode=watch.search=forward.step=11");
    let (puzzle, step) = (session.puzzle(), lesson(&session).step());
    let Moment::Event(Event::DeadEnd(row)) = step.moment else { panic!("{:?}", step.moment) };
    assert_eq!(
        narrate(puzzle, step).1,
        format!("The one square left in {row} has been tried, and it failed.")
    );
    let outlined = Vec::from_iter(Drawing::new(puzzle, step).ghosts.into_iter().map(|it| it.0));
    assert_eq!(outlined, step.open_in(puzzle, row));

    let session = Session::new("v1.q4.0g.4gMAAA.mode=watch.search=forward.step=3");
    let (_, sentence) = narrate(session.puzzle(), lesson(&session).step());
    assert!(sentence.starts_with("No square of row 4 was open from the start"), "{sentence}");
}
