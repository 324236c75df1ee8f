//! The session's dealings with a board that is being imported.

use std::rc::Rc;

use super::Session;
use crate::notation::{Ambiguity, ReadError, ReadOptions, Reading};
use crate::puzzle::Puzzle;
use crate::state::Mode;
use crate::state::exchange::attempt::Attempt;
use crate::state::exchange::import::Import;
use crate::state::play::wording::LEFT_GAME;

impl Session {
    /// What is being read, or what there is to say about this board. It stands until the next edit.
    pub fn notice(&self) -> Option<Rc<str>> {
        let waiting = self.import.as_ref().map(|import| import.waiting().into());
        waiting.or(self.notice.clone()).or_else(|| self.has_left_game().then(|| LEFT_GAME.into()))
    }

    pub fn is_importing(&self) -> bool {
        self.import.is_some()
    }

    pub fn ambiguity(&self) -> Option<Rc<Ambiguity>> {
        self.import.as_ref()?.ambiguity.clone()
    }

    /// Why the marks of the latest import may not be blocked squares, and the other ways to read it.
    pub fn doubt(&self) -> Option<Rc<Ambiguity>> {
        self.doubted.as_ref()?.ambiguity.clone()
    }

    /// Replaces the notice, and drops what went with it.
    pub(super) fn say(&mut self, notice: Option<Rc<str>>) {
        self.notice = notice;
        self.doubted = None;
        self.attempt = None;
    }

    pub(super) fn start_import(&mut self, import: Import) {
        self.import = Some(import);
        self.alert = None;
    }

    pub(super) fn clarify(&mut self, options: ReadOptions) {
        self.import = self.import.take().or(self.doubted.take());
        if let Some(import) = &mut self.import {
            import.clarify(options);
        }
    }

    pub(super) fn hear_reading(&mut self, reading: Result<Reading, ReadError>) {
        let Some(mut import) = self.import.take() else { return };
        let read = reading.as_ref().ok();
        if self.takes_a_start()
            && read.is_none_or(|it| it.link.is_none())
            && self.import_start(&import, read.map(|it| &it.puzzle))
        {
            return;
        }
        match reading {
            Ok(reading) if let Some(fragment) = reading.link.clone() => {
                let (summary, puzzle) = (reading.summary(), reading.puzzle);
                let before = self.link();
                self.follow(&fragment, puzzle);
                self.entries += u32::from(self.link() != before);
                self.say(Some(import.success(&summary).into()));
            }
            Ok(reading) => {
                let summary = reading.summary();
                let Reading { mut puzzle, doubt, .. } = reading;
                // Pieces are an answer to the board on show, and are marked under its rules.
                if reading.is_bare_grid && puzzle.pins().is_empty() {
                    puzzle = self.with_rules_on_show(puzzle);
                }
                self.take_in(puzzle, &import, &summary);
                import.is_on_show = true;
                import.ambiguity = doubt.map(Rc::new);
                self.doubted = Some(import).filter(|it| it.ambiguity.is_some());
            }
            Err(ReadError::Ambiguous(ambiguity)) => {
                import.ambiguity = Some(ambiguity.into());
                self.import = Some(import);
            }
            Err(fault) => match self.answer_under_rules(&import, None) {
                Some(attempt) => self.mark(attempt, &import),
                None => self.alert = Some(import.failure(fault).into()),
            },
        }
    }

    /// A grid that names no piece keeps the piece and the rules on show, as far as they suit it.
    fn with_rules_on_show(&self, grid: Puzzle) -> Puzzle {
        let board = &self.puzzle;
        let Ok(with_piece) = grid.with_piece(board.piece()) else { return grid };
        let with_rules =
            with_piece.with_goal(board.goal()).and_then(|it| it.with_walls(board.has_walls()));
        with_rules.unwrap_or(with_piece)
    }

    /// Puts up the board, unless it is only an answer to the one on show.
    fn take_in(&mut self, puzzle: Puzzle, import: &Import, summary: &str) {
        let mut attempt = Attempt::new(&puzzle, self.board_to_answer(import));
        // A list of columns does not tell how wide a rectangle is.
        let is_only_pieces = puzzle.blocked().is_empty() && !puzzle.pins().is_empty();
        if is_only_pieces && puzzle.is_classic() && puzzle.shape() != self.puzzle.shape() {
            attempt = self.answer_under_rules(import, Some(puzzle.clone())).or(attempt);
        }
        match attempt {
            None => self.load(puzzle, Some(import.success(summary).into())),
            Some(attempt) if attempt.answers_board_on_show => self.mark(attempt, import),
            Some(attempt) => {
                self.load(puzzle, None);
                self.tell_of(attempt, import.success(summary));
            }
        }
    }

    fn board_to_answer(&self, import: &Import) -> Option<&Puzzle> {
        (self.mode == Mode::Solve && !import.is_on_show).then_some(&self.puzzle)
    }

    /// Some answers make sense only under the rules on show, such as five queens on 4×6.
    fn answer_under_rules(&self, import: &Import, own_board: Option<Puzzle>) -> Option<Attempt> {
        let board = self.board_to_answer(import).filter(|it| !it.is_classic())?;
        Attempt::of_answer(import.as_answer_to(board)?, board, own_board)
    }

    fn mark(&mut self, attempt: Attempt, import: &Import) {
        if attempt.marking.is_right() && !attempt.is_beaten(&self.outcome) {
            self.show_given(attempt.pieces.clone());
        }
        self.tell_of(attempt, import.success("an answer to this board"));
    }

    fn tell_of(&mut self, attempt: Attempt, success: String) {
        let verdict = attempt.verdict(&self.puzzle, &self.outcome);
        self.say(Some(format!("{success} {verdict}").into()));
        self.attempt = (!attempt.marking.is_right()).then(|| attempt.into());
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::run;
    use super::*;
    use crate::notation::command;
    use crate::picture::Picture;
    use crate::puzzle::Square;
    use crate::state::board::marks::Mark;
    use crate::state::session::jobs::{JobUpdate, Slot};
    use crate::state::{Action, Tool};

    fn importing(text: &str) -> Session {
        let mut session = Session::new("nrook+3+0");
        session.apply(Action::Import(Import::new(Some("a.txt"), text.into())));
        session
    }

    fn imported(text: &str) -> Session {
        let mut session = importing(text);
        run(&mut session, Slot::Import);
        session
    }

    #[test]
    fn a_grid_that_names_no_piece_keeps_the_piece_and_the_rules_on_show() {
        for (text, expected) in [
            (".#.\n...", "nrook 2x3 1 1 2 --pieces max --walls"),
            (".#Q\n...", "nqueen 2x3 1 1 2 --pin 1,3"),
            ("{\"n\": 2, \"blocks\": []}", "nqueen 2 0"),
        ] {
            let mut session = Session::new("v2.r4-max-walls.0g.0g");
            session.apply(Action::Import(Import::new(None, text.into())));
            run(&mut session, Slot::Import);
            assert_eq!(command::write(session.puzzle()), expected);
        }
    }

    #[test]
    fn a_player_may_change_the_stars_that_were_chosen_and_stays_in_play() {
        let mut session = Session::new("v1.q4.0g.0g.mode=play");
        session.apply(Action::Import(Import::new(None, "AABB AABB CCDD CCDD".into())));
        run(&mut session, Slot::Import);
        session.apply(Action::Clarify(session.doubt().unwrap().choices[0].options.clone()));
        run(&mut session, Slot::Import);
        assert_eq!((session.mode, session.puzzle().per_line()), (Mode::Play, 2));
    }

    #[test]
    fn a_grid_says_what_it_was_and_can_be_undone() {
        let mut session = imported("*.\n..");
        assert_eq!(command::write(session.puzzle()), "nrook 2 1 1 1");
        assert_eq!(session.notice().as_deref(), Some("Read a.txt: Text grid, 2×2, 1 blocked."));
        session.apply(Action::Undo);
        assert_eq!(
            (command::write(session.puzzle()), session.notice()),
            ("nrook 3 0".into(), None)
        );
    }

    #[test]
    fn a_link_brings_its_mode_and_leaves_a_way_back() {
        let session = imported("#v1.q4.0g.0g.mode=play");
        assert_eq!((session.mode, session.entries), (Mode::Play, 1));
    }

    #[test]
    fn an_ambiguous_text_waits_for_an_answer() {
        let boards = [0, 1].map(|nth| {
            let mut session = imported("1 0 0\n0 0 0\n0 0 0");
            assert_eq!((session.wanted_job(Slot::Import), session.revision), (None, 0));
            session
                .apply(Action::Clarify(session.ambiguity().unwrap().choices[nth].options.clone()));
            run(&mut session, Slot::Import);
            session.puzzle().blocked().len()
        });
        assert_eq!([boards[0].min(boards[1]), boards[0].max(boards[1])], [1, 8]);
    }

    #[test]
    fn marks_that_look_like_a_solution_can_be_read_again_as_one() {
        let mut session = imported(".*..\n...*\n*...\n..*.");
        assert_eq!(session.puzzle().blocked().len(), 4);
        session.apply(Action::Clarify(session.doubt().unwrap().choices[0].options.clone()));
        run(&mut session, Slot::Import);
        assert_eq!((session.puzzle().pins().len(), session.doubt()), (4, None));
        assert!(session.notice().unwrap().ends_with("It is right."));
    }

    #[test]
    fn an_answer_is_marked_against_the_board_on_show() {
        let mut session = Session::new("nqueen+4+1+1+2");
        let mut paste = |text: &str| {
            session.apply(Action::Import(Import::new(None, text.into())));
            run(&mut session, Slot::Import);
            assert_eq!(command::write(session.puzzle()), "nqueen 4 1 1 2");
            let scene = session.scene();
            (Vec::from_iter(scene.pieces.columns()), scene.marks.squares.clone())
        };
        assert_eq!(
            paste("2 4 1 3"),
            (vec![1, 3, 0, 2], vec![(Square::new(0, 1), Mark::OnBlocked)])
        );
        assert_eq!(paste("3 1 4 2"), (vec![2, 0, 3, 1], vec![]));
    }

    #[test]
    fn a_wrong_answer_on_its_own_board_has_every_clash_marked_until_an_edit() {
        let mut session = imported("2 1 4 3");
        assert_eq!((session.puzzle().pins().len(), session.scene().marks.squares.len()), (4, 4));
        session.apply(Action::Press(Tool::Block, Square::new(0, 0)));
        assert!(session.attempt.is_none());
    }

    #[test]
    fn a_fault_leaves_the_board_alone() {
        let session = imported("..\n.?");
        assert!(session.alert.as_ref().unwrap().starts_with("Cannot read a.txt: line 2"));
        assert_eq!((session.revision, session.notice()), (0, None));
    }

    #[test]
    fn a_picture_with_no_board_leaves_the_board_alone() {
        let mut session = Session::new("nrook+3+0");
        let blank = Picture { width: 50, height: 50, rgba: vec![255; 10_000] };
        session.apply(Action::Import(Import::of(
            Some("a.png"),
            crate::job::Input::Picture(blank.into()),
        )));
        assert_eq!(session.notice().as_deref(), Some("Reading a.png…"));
        run(&mut session, Slot::Import);
        assert!(session.alert.as_ref().unwrap().starts_with("Cannot read a.png: no whole board"));
        assert_eq!((session.revision, session.notice()), (0, None));
    }

    #[test]
    fn an_edit_overtakes_a_slow_import() {
        let mut session = importing("nqueen 9 0");
        let wanted_job = session.wanted_job(Slot::Import).unwrap();
        session.apply(Action::Press(Tool::Block, Square::new(0, 0)));
        session.apply(Action::Hear(wanted_job, JobUpdate::Failed("late")));
        assert_eq!((session.wanted_job(Slot::Import), session.alert), (None, None));
    }
}
