//! Solve: the verdict on a board, the questions that follow it, and the words for both.

pub mod examples;
pub mod findings;
pub mod follow_up;
pub mod numbers;
pub mod outcome;
pub mod rules;
mod showing;
pub mod stars;
pub mod walkthrough;
pub mod wording;

use super::board::edit::{Brush, Edit};
use super::jobs::{JobUpdate, Slot, TimedProgress};
use crate::job::{Answer, Draft, LARGEST_PLAYED, Order, Question, Voice};
use crate::puzzle::{Goal, Placement, Puzzle, Square, Unblock};
use crate::state::board::marks::Mark;
use follow_up::{Detail, FollowUp, UNASKED_COUNT_WORK};
use outcome::{Best, Outcome};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Retry,
    /// Shows the next solution in an order.
    Step(Order),
    /// Counts every solution, however long it takes.
    Count,
    Look(Option<Detail>),
    /// Starts or stops writing the proof that there is no solution.
    Prove(bool),
    /// Opens the squares that the explanation suggests.
    Unblock,
    /// Asks for as many pieces as the explanation has found room for.
    SettleForFewer,
    /// Changes the board until the solution on show is the only one.
    MakeUnique,
}

/// What Solve asks of the rest of the page.
pub enum Effect {
    /// An edit, with a verified solution of the board that it gives.
    Edit(Edit, Placement),
    Say(String),
    Alert(&'static str),
}

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    Unknown,
    None,
    One,
    Several,
}

/// All that is known or asked of one board. Another board gets a new one, so nothing in it is stale.
#[derive(Clone)]
pub struct Solve {
    puzzle: Puzzle,
    pub outcome: Outcome,
    pub follow_up: FollowUp,
    pub detail: Option<Detail>,
    /// The piece of the former board's solution that a press drove from its square.
    pub displaced: Option<Square>,
    /// The squares that Make unique has just given to other regions, or that a picture left in doubt.
    pub ringed: Vec<(Square, Mark)>,
}

impl Solve {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            outcome: Outcome::Solving(None),
            follow_up: FollowUp::new(puzzle),
            detail: None,
            displaced: None,
            ringed: Vec::new(),
        }
    }

    /// For the next board. Only the choice of detail carries over.
    pub fn renewed(&self, puzzle: &Puzzle) -> Self {
        let detail = self.detail.filter(|it| it.outlasts_edits() && it.suits(puzzle));
        Self { detail, ..Self::new(puzzle) }
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.outcome, Outcome::Solving(_) | Outcome::Improving(_))
    }

    pub fn can_make_unique(&self) -> bool {
        let is_playable = self.puzzle.shape().longest() <= LARGEST_PLAYED;
        is_playable && self.outcome.solution().is_some() && !self.follow_up.has_exactly(1)
    }

    /// What may be said of the board without giving a solution away.
    pub fn uniqueness(&self) -> Uniqueness {
        match &self.follow_up.count {
            _ if self.outcome.reason().is_some() => Uniqueness::None,
            _ if self.follow_up.has_exactly(1) => Uniqueness::One,
            Some(_) => Uniqueness::Several,
            None if self.follow_up.found > 1 => Uniqueness::Several,
            None => Uniqueness::Unknown,
        }
    }

    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        let long = self.question(Slot::Long);
        match action {
            Action::Retry if self.outcome.is_stopped() => {
                *self = Self { outcome: self.outcome.resumed(), ..self.renewed(&self.puzzle) };
            }
            Action::Retry => {}
            Action::Step(order) => {
                let retraced = self.follow_up.step(self.outcome.solution()?, order)?;
                self.outcome = Outcome::Chosen(retraced);
            }
            Action::Count => self.follow_up.wants_count = true,
            Action::Look(detail) => self.detail = detail.filter(|it| it.suits(&self.puzzle)),
            Action::Prove(is_wanted) => self.follow_up.wants_proof = is_wanted,
            Action::Unblock => return self.unblocking(),
            Action::SettleForFewer => {
                let pieces = self.fewer_pieces()?.pieces.clone();
                return Some(Effect::Edit(Edit::Goal(Goal::Exactly(pieces.len() as u32)), pieces));
            }
            Action::MakeUnique => self.follow_up.wants_unique = self.can_make_unique(),
        }
        if self.question(Slot::Long) != long {
            self.follow_up.pace = None;
        }
        None
    }

    fn unblocking(&self) -> Option<Effect> {
        match &self.follow_up.explanation.as_ref()?.unblock {
            Unblock::Squares { squares, solution, .. } => {
                Some(Effect::Edit(Edit::Paint(Brush::Unblock, squares.to_vec()), solution.clone()))
            }
            _ => None,
        }
    }

    /// Shows a verified placement from outside. That no more pieces fit is for the search to say.
    pub fn show_given(&mut self, placement: Placement) {
        let proven = self.outcome.solution().map(Placement::len);
        self.outcome = if self.puzzle.goal() != Goal::Most || proven == Some(placement.len()) {
            Outcome::Chosen(placement)
        } else {
            Outcome::Improving(Best { placement, at_most: None, is_chosen: true })
        };
    }

    /// What a slot's workers should be answering.
    pub fn question(&self, slot: Slot) -> Option<Question> {
        match slot {
            Slot::Verdict => self.is_solving().then_some(Question::SOLVE),
            Slot::Quick => self.follow_up.quick_question(&self.outcome, self.detail),
            Slot::Long => self.follow_up.long_question(&self.outcome, self.detail),
            Slot::Puzzle if self.follow_up.wants_unique => {
                self.outcome.solution().cloned().map(Question::MakeUnique)
            }
            Slot::Puzzle | Slot::Upcoming | Slot::Import => None,
        }
    }

    /// Withdraws whatever the visitor asked of a slot.
    pub fn stop(&mut self, slot: Slot) {
        let Some(question) = self.question(slot) else { return };
        match slot {
            Slot::Verdict => self.outcome.stop(),
            Slot::Quick => self.follow_up.steps = 0,
            Slot::Long => {
                self.follow_up.pace = None;
                match question {
                    Question::Count { .. } => self.follow_up.wants_count = false,
                    Question::Prove(_) => self.follow_up.wants_proof = false,
                    _ => self.detail = None,
                }
            }
            Slot::Puzzle => self.follow_up.wants_unique = false,
            Slot::Upcoming | Slot::Import => {}
        }
    }

    /// Takes in news of the question that a slot is answering.
    pub fn hear(&mut self, slot: Slot, update: JobUpdate) -> Option<Effect> {
        let question = self.question(slot)?;
        match update {
            JobUpdate::Progress(pace) => self.note_progress(slot, &question, pace),
            JobUpdate::Draft(Draft::Explanation(explanation)) => {
                self.follow_up.explanation = Some(explanation.into());
            }
            JobUpdate::Draft(Draft::Best { placement, at_most }) if slot == Slot::Verdict => {
                let beaten = self.outcome.chosen().filter(|it| it.len() < placement.len());
                let notice = beaten.map(|it| wording::bettered(&self.puzzle, it.len()));
                self.outcome.improve(placement, at_most);
                return notice.map(Effect::Say);
            }
            JobUpdate::Draft(Draft::Best { .. }) => {}
            JobUpdate::Answer(answer) => return self.note_answer(slot, question, answer),
            JobUpdate::Failed(message) => {
                self.stop(slot);
                self.follow_up.has_failed = true;
                return Some(Effect::Alert(message));
            }
        }
        None
    }

    fn note_progress(&mut self, slot: Slot, question: &Question, pace: TimedProgress) {
        let follow_up = &mut self.follow_up;
        follow_up.found = follow_up.found.max(pace.progress.found);
        match slot {
            Slot::Verdict if self.outcome.best().is_some() => {}
            Slot::Verdict => self.outcome = Outcome::Solving(Some(pace.progress)),
            Slot::Quick => {
                follow_up.has_had_turn |=
                    *question == Question::COUNT && pace.progress.work >= UNASKED_COUNT_WORK;
            }
            Slot::Long => follow_up.pace = Some(pace),
            Slot::Puzzle | Slot::Upcoming | Slot::Import => {}
        }
    }

    fn note_answer(&mut self, slot: Slot, question: Question, answer: Answer) -> Option<Effect> {
        match question {
            Question::Solve { .. } => self.note_verdict(answer),
            Question::MakeUnique(solution) => {
                self.stop(slot);
                Some(match answer {
                    Answer::Puzzle(puzzle) => Effect::Edit(Edit::Replace(puzzle), solution),
                    _ => Effect::Alert(wording::NOT_MADE_UNIQUE),
                })
            }
            _ if let Answer::Walkthrough(found) = &answer => {
                let slides = found.iter().flat_map(|it| Voice::drawn(&self.puzzle).walkthrough(it));
                self.follow_up.walkthrough = Some(slides.collect());
                None
            }
            question => {
                let long = self.question(Slot::Long);
                if let Some(solution) = self.follow_up.learn(question, answer) {
                    self.outcome = Outcome::Chosen(solution);
                }
                if self.question(Slot::Long) != long {
                    self.follow_up.pace = None;
                }
                None
            }
        }
    }

    /// A placement that was chosen stays on show if it turns out to have the most pieces.
    fn note_verdict(&mut self, answer: Answer) -> Option<Effect> {
        let chosen = self.outcome.chosen().cloned();
        self.outcome = Outcome::Answered(answer);
        let (chosen, most) = chosen.zip(self.outcome.solution())?;
        if chosen.len() < most.len() {
            return Some(Effect::Say(wording::bettered(&self.puzzle, chosen.len())));
        }
        self.outcome = Outcome::Chosen(chosen);
        None
    }
}
