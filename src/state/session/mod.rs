//! The page's one state. It passes each action to the part that it concerns, and carries out what
//! that part asks of the others.

mod action;
mod effects;
mod gate;
mod link;
#[cfg(test)]
pub(super) mod tests;
mod workers;

use std::rc::Rc;

pub use action::Action;
pub use link::Link;

use super::board::edit::{Edit, Tool};
use super::board::scene::Scene;
use super::board::sketch::Sketch;
use super::document::tools::Tools;
use super::document::{self, Document, first_board};
use super::exchange::arrival::Notice;
use super::exchange::{self, Exchange};
use super::jobs::Slot;
use super::mode::Mode;
use super::play::saved::Storage;
use super::play::wording::{LEFT_GAME, UNSAVED};
use super::play::{self, Day, Play};
use super::solve::Solve;
use super::watch::{Command, Watch, captions};
use crate::notation::Names;
use crate::puzzle::{Placement, Puzzle, Sign, Square};
use crate::words::counted;
use gate::Gate;

#[derive(Clone)]
pub struct Session {
    pub mode: Mode,
    pub document: Document,
    pub tools: Tools,
    pub solve: Solve,
    pub watch: Watch,
    pub play: Play,
    pub exchange: Exchange,
    pub gate: Gate,
    pub alert: Option<Rc<str>>,
    /// Goes up whenever what is on show should be a new entry in the browser's history.
    pub entries: u32,
    /// What the latest import called its rows and columns, with the number of its board.
    names: Option<(u32, Rc<Names>)>,
}

impl Session {
    /// The page as it starts. It shows the first board until its `address` is open. `other_board` is
    /// the other kind of piece's, as it was kept before a reload.
    pub fn start(
        address: exchange::Action,
        other_board: Option<Puzzle>,
        storage: Rc<dyn Storage>,
    ) -> Self {
        let puzzle = first_board();
        let mut session = Self {
            mode: Mode::Solve,
            tools: Tools::START,
            solve: Solve::new(&puzzle),
            watch: Watch::default(),
            play: Play::blank(&puzzle, storage),
            document: Document::new(puzzle, other_board),
            exchange: Exchange::default(),
            gate: Gate::default(),
            alert: None,
            entries: 0,
            names: None,
        };
        session.apply(address);
        session
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    /// What a click does.
    pub fn tool(&self) -> Tool {
        self.tools.in_hand(self.puzzle(), self.watch.takes_a_start())
    }

    /// Only Solve has an answer to give away.
    pub fn answer_on_show(&self) -> Option<&Placement> {
        self.solve.outcome.pieces().filter(|_| self.mode == Mode::Solve)
    }

    /// The row and the column of each piece on show, if an imported sheet has named them. The names outlast
    /// an edit that keeps the shape.
    pub fn answer_by_name(&self) -> Option<Vec<[&str; 2]>> {
        let (number, names) = self.names.as_ref()?;
        let is_named =
            *number == self.document.board_number() && names.shape() == self.puzzle().shape();
        self.answer_on_show().filter(|_| is_named).map(|it| names.of(it))
    }

    /// What Solve puts on the board.
    pub fn scene(&self) -> Scene {
        self.exchange.attempt().map_or_else(|| self.solve.scene(), |it| it.scene(self.puzzle()))
    }

    /// What Solve draws beside that. A wrong answer has the board to itself.
    pub fn sketch(&self) -> Sketch {
        if self.exchange.attempt().is_some() { Sketch::default() } else { self.solve.sketch() }
    }

    /// What there is to say about this board. It stands until the next edit.
    pub fn notice(&self) -> Option<Rc<str>> {
        // A player may not have meant to edit the board of a game.
        let has_left_game = self.play.has_begun()
            && !self.play.is_of(self.puzzle())
            && self.document.unedited().is_some_and(|it| self.play.is_of(it));
        self.exchange.sentence().or_else(|| has_left_game.then(|| LEFT_GAME.into()))
    }

    /// Whether Play would have nothing to show but the first board, with no move on it.
    pub fn is_untouched(&self) -> bool {
        let has_game = self.play.is_of(self.puzzle()) && self.play.game.is_under_way();
        self.mode != Mode::Play && *self.puzzle() == first_board() && !has_game
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        let was_unsaved = self.play.is_unsaved;
        self.route(action.into());
        if let Some(puzzle) = self.play.upcoming.take() {
            self.load(puzzle, None);
            self.enter(Mode::Play);
        }
        self.guard_game();
        if self.play.is_of(self.puzzle())
            && let Some(solution) = self.solve.outcome.solution()
        {
            self.play.learn(solution, self.solve.follow_up.level.flatten());
        }
        if self.play.is_unsaved && !was_unsaved {
            self.alert = Some(UNSAVED.into());
        }
    }

    fn route(&mut self, action: Action) {
        let is_playing = self.mode == Mode::Play;
        match action {
            // In Play, what would edit the board moves the player's pieces and pencil instead.
            Action::Press(tool, square) if is_playing => {
                let sign = if tool == Tool::Pin { Sign::Piece } else { Sign::Pencil };
                self.play.apply(play::Action::Press(sign, square));
                self.exchange.notice = None;
            }
            Action::Drag(square) if is_playing => self.play.apply(play::Action::Drag(square)),
            Action::CancelStroke if is_playing => self.play.apply(play::Action::CancelStroke),
            Action::Undo if is_playing => self.play.apply(play::Action::Undo),
            Action::Redo if is_playing => self.play.apply(play::Action::Redo),
            Action::Document(document::Action::Edit(Edit::Piece(_))) if is_playing => {}

            Action::Press(tool, square) => self.press(tool, square),
            Action::Drag(square) if self.watch.is_carrying() => self.carry_start(square),
            Action::Drag(square) => self.change_document(document::Action::Drag(square)),
            Action::CancelStroke => self.change_document(document::Action::CancelStroke),
            Action::Undo => self.change_document(document::Action::Undo),
            Action::Redo => self.change_document(document::Action::Redo),
            Action::Choose(tool) => self.choose(tool),
            Action::Load(puzzle, notice) => self.load(puzzle, notice.map(Notice::new)),
            Action::Switch(mode) => self.switch(mode),
            Action::StartPlaying(today) => self.start_playing(today),
            Action::Spoil(is_wanted) => self.spoil(is_wanted),

            Action::Document(action) => self.change_document(action),
            Action::Solve(action) => {
                let effect = self.solve.apply(action);
                self.follow_solve(effect);
            }
            Action::Watch(command) => self.command_lesson(command),
            Action::Play(action) => self.play.apply(action),
            Action::Exchange(action) => {
                if matches!(action, exchange::Action::Import(_)) {
                    self.alert = None;
                }
                let effect = self.exchange.apply(action);
                self.follow_exchange(effect);
            }

            Action::Stop(slot) => self.stop(slot),
            Action::Hear(job, update) => self.hear(&job, update),
            Action::Alert(message) => self.alert = Some(message.into()),
            Action::LoadRecord(text) => match self.play.load_record(&text) {
                Ok(added) => {
                    let notice =
                        format!("The file has added {} to your record.", counted(added, "game"));
                    self.exchange.notice = Some(Notice::new(notice));
                }
                Err(cause) => self.alert = Some(format!("Cannot load the record: {cause}.").into()),
            },
            Action::Dismiss => self.alert = None,
        }
    }

    /// Sets a mode up for the present board.
    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.watch = match mode {
            Mode::Watch => Watch::open(self.puzzle(), self.watch.bookmark()),
            Mode::Solve | Mode::Play => Watch::at(self.watch.bookmark()),
        };
        if mode == Mode::Play {
            self.play.open(self.document.puzzle());
        }
    }

    fn switch(&mut self, mode: Mode) {
        if mode != self.mode {
            self.exchange.notice = None;
            self.stop(Slot::Puzzle);
            self.enter(mode);
        }
    }

    fn load(&mut self, puzzle: Puzzle, notice: Option<Notice>) {
        self.change_document(document::Action::PutUp(puzzle));
        self.exchange.notice = notice;
    }

    /// Opens the game that is under way, or else the stars of the day.
    fn start_playing(&mut self, today: Day) {
        if let Some(fragment) = self.play.unfinished_link() {
            self.route(exchange::Action::Open(fragment).into());
            self.entries += 1;
        } else {
            self.play.apply(play::Action::Daily(play::Daily::OneStar, today));
        }
    }

    fn choose(&mut self, tool: Tool) {
        self.tools.choose(tool, self.document.puzzle(), self.watch.takes_a_start());
    }

    fn press(&mut self, tool: Tool, square: Square) {
        if !self.puzzle().shape().contains(square) {
            return;
        }
        self.watch.pick_up((tool == Tool::Move).then_some(square.row));
        if tool == Tool::Move {
            self.carry_start(square);
            if let Some(refusal) = captions::refused_move(self.puzzle(), square) {
                self.exchange.notice = Some(Notice::new(refusal));
            }
        } else {
            let displaced = self.solve.in_the_way(tool, square);
            self.change_document(document::Action::Press(tool, square));
            self.solve.displaced = displaced;
        }
    }

    /// The whole of a drag is one step to undo.
    fn carry_start(&mut self, to: Square) {
        let (shown, had_moved) = (self.shown(), self.watch.has_moved_its_piece());
        self.watch.carry_to(to.column, self.document.puzzle());
        if self.watch.has_moved_its_piece() && !had_moved {
            self.document.record(shown);
            self.exchange.notice = None;
        }
    }

    fn command_lesson(&mut self, command: Command) {
        match command {
            Command::NewStart => {
                self.document.record(self.shown());
                self.exchange.notice = None;
            }
            Command::Choose(strategy) if strategy.takes_a_start() => self.choose(Tool::Move),
            _ => {}
        }
        self.watch.apply(command);
    }
}
