//! The page's one state, and its reducer.

mod editing;
#[cfg(test)]
mod feature_tests;
#[cfg(test)]
mod follow_up_tests;
mod hearing;
mod importing;
pub mod jobs;
mod linking;
mod modes;
mod playing;
#[cfg(test)]
mod rules_tests;
mod showing;
#[cfg(test)]
mod stars_tests;
#[cfg(test)]
pub(super) mod tests;
mod tools;
mod undoing;
mod watching;

use std::rc::Rc;

pub use linking::Link;

use super::board::edit::{Brush, Edit, Tool};
use super::exchange::attempt::Attempt;
use super::exchange::import::Import;
use super::history::History;
use super::play::{self, Day, Play};
use super::solve::follow_up::{Detail, FollowUp};
use super::solve::outcome::Best;
use super::watch::{Bookmark, Command, Lesson};
use super::{Mode, Outcome};
use crate::job::Order;
use crate::notation::ReadOptions;
use crate::puzzle::{Classic, Goal, Piece, Placement, Puzzle, Square, Unblock};
use editing::Gesture;
use jobs::{JobUpdate, Slot, WantedJob};
use linking::Opening;
use tools::Tools;
use undoing::Snapshot;

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    /// Puts up a different board, with something to say about it.
    Load(Puzzle, Option<Rc<str>>),
    /// Toggles a square, and starts a stroke that `Drag` extends. A stroke is one step to undo.
    Press(Tool, Square),
    Drag(Square),
    /// Leaves nothing behind of the latest stroke.
    CancelStroke,
    /// Follows a command as it is typed. All of the typing is one step to undo.
    Type(Puzzle),
    FinishTyping,
    /// Leaves nothing behind of the unfinished typing.
    CancelTyping,
    Undo,
    Redo,
    /// Undoes all since this board was put up, even in Play.
    LastBoard,
    NextBoard,
    Choose(Tool),
    /// Asks first, if that would spoil a puzzle.
    Switch(Mode),
    /// Answers that question.
    Spoil(bool),
    Watch(Command),
    Play(play::Action),
    /// Goes to Play on the puzzle of a day, once it is made.
    PlayDaily(Piece, Day),
    /// Goes to Play on a link, as a new entry in the browser's history.
    PlayLink(String),
    /// Changes the board until the solution on show is the only one.
    MakeUnique,
    /// Opens the fragment of the address.
    Open(String),
    /// The address stands for a stored board. `Open` or `MissStored` will follow.
    AwaitStored,
    MissStored,
    /// Takes up the link of the other piece's board, as it was kept before a reload.
    RecallOtherBoard(String),
    Import(Import),
    /// Answers the question that an import has raised, or reads its marks another way.
    Clarify(ReadOptions),
    /// Takes a wrong answer off the board.
    DropAttempt,
    Stop(Slot),
    Retry,
    /// Shows the next solution in an order.
    Step(Order),
    /// Counts every solution, however long it takes.
    Count,
    Look(Option<Detail>),
    /// Opens the squares that the explanation suggests.
    Unblock,
    /// Asks for as many pieces as the explanation has found room for.
    SettleForFewer,
    ExportAnswer(bool),
    Hear(WantedJob, JobUpdate),
    Alert(String),
    Dismiss,
}

#[derive(Clone)]
pub struct Session {
    puzzle: Puzzle,
    /// The latest board of stars while queens or rooks are on show, and the other way round.
    pub other_board: Option<Puzzle>,
    pub mode: Mode,
    /// The mode that the player has been warned of, and has yet to confirm.
    pub spoiler: Option<Mode>,
    /// Whether Solve had this board's answer on show when it was left.
    has_shown_answer: bool,
    /// Only in Watch, and only if the board is small enough.
    pub lesson: Option<Lesson>,
    /// Where the lesson stands while there is none.
    bookmark: Bookmark,
    /// Outlasts a visit to another mode, as long as the board stays the same.
    pub play: Play,
    /// The day's puzzle that is being made. The board and the mode stay until it is ready.
    awaited_daily: Option<(Piece, Day)>,
    pub history: History<Snapshot>,
    tools: Tools,
    pub outcome: Outcome,
    pub follow_up: FollowUp,
    pub detail: Option<Detail>,
    /// Whether what is saved or printed shows the answer. Only an open Export dialog sets it.
    pub exports_answer: bool,
    /// Changes whenever a search must start afresh, so that older news can be told apart.
    pub revision: u64,
    /// Tells apart the boards that have been put up. An edit leaves it alone.
    board_number: u64,
    /// Goes up whenever what is on show should be a new entry in the browser's history.
    pub entries: u32,
    pub alert: Option<Rc<str>>,
    import: Option<Import>,
    opening: Option<Opening>,
    /// What there is to say about the latest change of board.
    notice: Option<Rc<str>>,
    /// The latest import, if its marks may have been meant otherwise. It goes with the notice.
    doubted: Option<Import>,
    /// The wrong answer that was last imported. It goes with the notice too.
    pub attempt: Option<Rc<Attempt>>,
    gesture: Option<Gesture>,
    /// The piece of the former solution that the latest press drove from its square.
    displaced: Option<Square>,
    /// The number of pieces that was chosen, if the latest change was a resize.
    count_before_resize: Option<u32>,
}

impl Session {
    /// The page as a link opens it. With no link, or a broken one, it shows the first board.
    pub fn new(fragment: &str) -> Self {
        let puzzle = Self::first_board();
        let mut session = Self {
            mode: Mode::Solve,
            spoiler: None,
            has_shown_answer: false,
            lesson: None,
            bookmark: Bookmark::default(),
            play: Play::new(&puzzle),
            awaited_daily: None,
            history: History::new(),
            tools: Tools::START,
            other_board: None,
            outcome: Outcome::Solving(None),
            follow_up: FollowUp::new(&puzzle),
            detail: None,
            exports_answer: false,
            revision: 0,
            board_number: 0,
            entries: 0,
            alert: None,
            import: None,
            opening: None,
            notice: None,
            doubted: None,
            attempt: None,
            gesture: None,
            displaced: None,
            count_before_resize: None,
            puzzle,
        };
        session.open(fragment);
        session.history = History::new();
        session.revision = 0;
        session
    }

    pub fn first_board() -> Puzzle {
        Classic::new(Piece::Queen, 8, &[], &[]).expect("an open 8×8 is within the limits").into()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.outcome, Outcome::Solving(_) | Outcome::Improving(_))
    }

    pub fn apply(&mut self, action: Action) {
        let long = self.wanted_job(Slot::Long);
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Load(puzzle, notice) => self.load(puzzle, notice),
            Action::Press(tool, square) => self.press(tool, square),
            Action::Drag(square) => self.drag(square),
            Action::CancelStroke => self.cancel_stroke(),
            Action::Type(puzzle) => self.follow_typing(puzzle),
            Action::FinishTyping => self.finish_typing(),
            Action::CancelTyping => self.cancel_typing(),
            Action::Undo if self.mode == Mode::Play => self.play.apply(play::Action::Undo),
            Action::Redo if self.mode == Mode::Play => self.play.apply(play::Action::Redo),
            Action::Undo => self.travel(History::undo, 1),
            Action::Redo => self.travel(History::redo, 1),
            Action::LastBoard => self.travel(History::undo, self.steps_to_last_board()),
            Action::NextBoard => self.travel(History::redo, self.steps_to_next_board()),
            Action::Choose(tool) => self.choose(tool),
            Action::Switch(mode) => self.ask_to_switch(mode),
            Action::Spoil(is_wanted) => self.spoil(is_wanted),
            Action::Watch(command) => self.watch(command),
            Action::Play(action) => self.play.apply(action),
            Action::PlayDaily(piece, day) => self.awaited_daily = Some((piece, day)),
            Action::PlayLink(fragment) => self.play_link(&fragment),
            Action::MakeUnique => self.follow_up.wants_unique = self.can_make_unique(),
            Action::Open(fragment) => self.open(&fragment),
            Action::AwaitStored => self.opening = Some(Opening::Stored),
            Action::MissStored => self.miss_stored(),
            Action::RecallOtherBoard(fragment) => self.recall_other_board(&fragment),
            Action::Import(import) => self.start_import(import),
            Action::Clarify(options) => self.clarify(options),
            Action::DropAttempt => self.say(None),
            Action::Stop(slot) => self.stop(slot),
            Action::Retry => self.retry(),
            Action::Step(order) => self.step(order),
            Action::Count => self.follow_up.wants_count = true,
            Action::Look(detail) => {
                self.detail = detail.filter(|detail| detail.suits(&self.puzzle))
            }
            Action::Unblock => self.unblock(),
            Action::SettleForFewer => self.settle_for_fewer(),
            Action::ExportAnswer(is_wanted) => self.exports_answer = is_wanted,
            Action::Hear(wanted_job, news) => self.hear(wanted_job, news),
            Action::Alert(message) => self.alert = Some(message.into()),
            Action::Dismiss => self.alert = None,
        }
        if self.wanted_job(Slot::Long) != long {
            self.follow_up.pace = None;
        }
        self.tell_play_the_most();
    }

    fn step(&mut self, order: Order) {
        if let Some(shown) = self.outcome.solution()
            && let Some(earlier) = self.follow_up.step(shown, order)
        {
            self.outcome = Outcome::Chosen(earlier);
        }
    }

    /// The explanation comes with a verified solution, which a new search might take long to find.
    fn unblock(&mut self) {
        let Some(explanation) = self.follow_up.explanation.clone() else { return };
        if let Unblock::Squares { squares, solution, .. } = &explanation.unblock {
            self.edit(Edit::Paint(Brush::Unblock, squares.to_vec()));
            self.outcome = Outcome::Chosen(solution.clone());
        }
    }

    fn settle_for_fewer(&mut self) {
        let Some(pieces) = self.fewer_pieces().map(|most| most.pieces.clone()) else { return };
        self.edit(Edit::Goal(Goal::Exactly(pieces.len() as u32)));
        if self.puzzle.piece_count() == Some(pieces.len()) {
            self.outcome = Outcome::Chosen(pieces);
        }
    }

    fn retry(&mut self) {
        if self.outcome.is_stopped() {
            let resumed = self.outcome.resumed();
            self.solve_afresh();
            self.outcome = resumed;
        }
    }

    /// Shows a verified placement from outside. That no more pieces fit is for the search to say.
    fn show_given(&mut self, placement: Placement) {
        let proven = self.outcome.solution().map(Placement::len);
        self.outcome = if self.puzzle.goal() != Goal::Most || proven == Some(placement.len()) {
            Outcome::Chosen(placement)
        } else {
            // A search that is under way has already told of what it had found.
            self.revision += 1;
            Outcome::Improving(Best { placement, at_most: None, is_chosen: true })
        };
    }

    /// Forgets all that was known or asked of the board.
    fn solve_afresh(&mut self) {
        self.revision += 1;
        self.outcome = Outcome::Solving(None);
        self.follow_up = FollowUp::new(&self.puzzle);
        self.detail =
            self.detail.filter(|detail| detail.outlasts_edits() && detail.suits(&self.puzzle));
        self.count_before_resize = None;
        self.displaced = None;
        self.spoiler = None;
        self.has_shown_answer = false;
        self.awaited_daily = None;
        self.import = None;
        self.say(None);
        self.alert = None;
    }
}
