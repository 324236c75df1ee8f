//! The session's dealings with a board that is being imported.

use std::rc::Rc;

use super::Session;
use crate::format::{Ambiguity, ReadError, ReadOptions, Reading};
use crate::state::exchange::import::Import;

impl Session {
    /// What is being read, or what there is to say about this board. It stands until the next edit.
    pub fn notice(&self) -> Option<Rc<str>> {
        self.import.as_ref().map(|import| import.waiting().into()).or(self.notice.clone())
    }

    pub fn ambiguity(&self) -> Option<Rc<Ambiguity>> {
        self.import.as_ref()?.ambiguity.clone()
    }

    pub(super) fn start_import(&mut self, import: Import) {
        self.import = Some(import);
        self.alert = None;
    }

    pub(super) fn clarify(&mut self, options: ReadOptions) {
        if let Some(import) = &mut self.import {
            import.clarify(options);
        }
    }

    pub(super) fn hear_reading(&mut self, reading: Result<Reading, ReadError>) {
        let Some(mut import) = self.import.take() else { return };
        match reading {
            Ok(Reading { puzzle, summary, link }) => {
                if let Some(fragment) = link {
                    let before = self.link();
                    self.follow(&fragment, puzzle);
                    self.entries += u32::from(self.link() != before);
                } else {
                    self.load(puzzle, None);
                }
                self.notice = Some(import.success(&summary).into());
            }
            Err(ReadError::Ambiguous(ambiguity)) => {
                import.ambiguity = Some(ambiguity.into());
                self.import = Some(import);
            }
            Err(fault) => self.alert = Some(import.failure(fault).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::run;
    use super::*;
    use crate::format::command;
    use crate::puzzle::Square;
    use crate::state::Mode;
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
    fn a_grid_says_what_it_was_and_can_be_undone() {
        let mut session = imported("*.\n..");
        assert_eq!(command::write(session.puzzle()), "nqueen 2 1 1 1");
        assert!(session.notice().unwrap().starts_with("Read a.txt: "));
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
    fn a_fault_leaves_the_board_alone() {
        let session = imported("..\n.?");
        assert!(session.alert.as_ref().unwrap().starts_with("Cannot read a.txt: line 2"));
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
