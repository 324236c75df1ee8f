//! The transport: which search is on show, at which step, and how fast it plays.
//!
//! No command does more than a slice of work. A step that is far away is only a goal, which the
//! following ticks approach, so the page stays alive whatever a link asks for.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::replay::{Length, Replay};
use super::step::Step;
use crate::job::{Settings, Strategy};
use crate::puzzle::{Placement, Puzzle};

/// Past this N the board is no longer a grid, and single queens are hard to follow.
pub const LARGEST_LESSON: u32 = 64;

/// In steps a second. The last is as many as a slice of work allows in every frame.
pub const SPEEDS: [u32; 11] = [1, 2, 4, 8, 15, 30, 60, 300, 3_000, 100_000, u32::MAX];

/// The work of a few milliseconds.
const SLICE: u64 = 400_000;

/// A hidden tab gets no frames, and must not make up for them.
const LONGEST_TICK: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    /// Stays at the step on show, or goes on seeking one.
    Pause,
    Forward,
    Back,
    Seek(u64),
    /// Goes to the last step, or to the furthest that is known.
    End,
    /// An index into [`SPEEDS`].
    Speed(usize),
    Faster,
    Slower,
    Choose(Strategy),
    FindAll(bool),
    Sideways(u32),
    Restarts(u32),
    /// Draws another start for the local searches.
    NewStart,
    /// The screen is ready for a frame, this many seconds after the one before.
    Tick(f64),
}

#[derive(Clone)]
pub struct Lesson {
    /// One for each strategy. Shared, because the reducer copies the state for every action.
    replays: Vec<Rc<Replay>>,
    chosen: usize,
    settings: Settings,
    goal: u64,
    speed: usize,
    /// While it plays, how much of the next step is due.
    due: Option<f64>,
}

impl Lesson {
    /// Paused at the bookmark. A board that is too large, or that no search suits, has no lesson.
    pub fn new(puzzle: &Puzzle, bookmark: &Bookmark) -> Option<Self> {
        let strategies = Vec::from_iter(Strategy::ALL.into_iter().filter(|it| it.suits(puzzle)));
        if strategies.is_empty() || puzzle.shape().longest() > LARGEST_LESSON {
            return None;
        }
        let position = |strategy| strategies.iter().position(|&it| it == strategy);
        // Links to a lesson on rooks that name no search have always meant the chains.
        let usual = position(Strategy::Chains).unwrap_or(0);
        let settings = bookmark.settings.clone();
        let mut lesson = Self {
            replays: strategies
                .iter()
                .map(|&it| Replay::new(puzzle, it, &settings).into())
                .collect(),
            chosen: bookmark.strategy.and_then(position).unwrap_or(usual),
            settings,
            goal: 0,
            speed: bookmark.speed,
            due: None,
        };
        lesson.pause_at(bookmark.step);
        Some(lesson)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            strategy: Some(self.step().strategy),
            settings: self.settings.clone(),
            step: self.goal,
            speed: self.speed,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn chosen(&self) -> &Rc<Replay> {
        &self.replays[self.chosen]
    }

    /// Every search that suits the board.
    pub fn replays(&self) -> impl Iterator<Item = &Replay> {
        self.replays.iter().map(Rc::as_ref)
    }

    pub fn step(&self) -> &Step {
        self.chosen().step()
    }

    pub fn length(&self) -> Length {
        self.chosen().length()
    }

    /// The step on show, or the one that is being sought.
    pub fn goal(&self) -> u64 {
        self.goal
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_seeking(&self) -> bool {
        self.goal != self.step().number
    }

    pub fn needs_ticks(&self) -> bool {
        self.is_playing()
            || self.is_seeking()
            || self.replays.iter().any(|replay| replay.is_measuring())
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::PlayOrPause if self.is_playing() || self.is_seeking() => {
                self.pause_at(self.step().number);
            }
            Command::PlayOrPause => {
                if self.step().is_last() {
                    self.pause_at(0);
                }
                // The first step comes at once, however slow the others are.
                self.due = Some(1.0);
            }
            Command::Pause => self.due = None,
            Command::Forward => self.pause_at(self.goal.saturating_add(1)),
            Command::Back => self.pause_at(self.goal.saturating_sub(1)),
            Command::Seek(step) => self.pause_at(step),
            Command::End => {
                self.replay().measure(SLICE);
                self.pause_at(self.length().known());
            }
            Command::Speed(speed) => self.speed = speed.min(SPEEDS.len() - 1),
            Command::Faster => self.apply(Command::Speed(self.speed + 1)),
            Command::Slower => self.apply(Command::Speed(self.speed.saturating_sub(1))),
            Command::Choose(strategy) => {
                let position = self.replays().position(|it| it.step().strategy == strategy);
                self.chosen = position.unwrap_or(self.chosen);
                self.pause_at(self.step().number);
            }
            Command::FindAll(finds_all) => {
                self.settings.finds_all = finds_all;
                self.renew(Strategy::can_find_all, self.goal);
            }
            Command::Sideways(most) => {
                self.settings.sideways = most;
                self.renew(Strategy::takes_a_start, self.goal);
            }
            Command::Restarts(most) => {
                self.settings.restarts = most;
                self.renew(Strategy::takes_a_start, self.goal);
            }
            Command::NewStart => {
                self.settings.seed = self.settings.seed.wrapping_add(1);
                self.start_from(Placement::default());
            }
            Command::Tick(seconds) => self.tick(seconds.clamp(0.0, LONGEST_TICK)),
        }
    }

    pub fn start_from(&mut self, start: Placement) {
        self.settings.start = start;
        self.renew(Strategy::takes_a_start, 0);
    }

    /// Only the searches that a setting concerns begin again, so the others keep their figures.
    fn renew(&mut self, is_concerned: fn(Strategy) -> bool, goal: u64) {
        for replay in self.replays.iter_mut().filter(|it| is_concerned(it.step().strategy)) {
            *replay = Replay::new(replay.puzzle(), replay.step().strategy, &self.settings).into();
        }
        self.pause_at(goal);
    }

    fn replay(&mut self) -> &mut Replay {
        Rc::make_mut(&mut self.replays[self.chosen])
    }

    fn pause_at(&mut self, goal: u64) {
        self.due = None;
        self.approach(goal);
    }

    fn approach(&mut self, goal: u64) {
        self.replay().seek(goal, SLICE);
        self.goal = goal;
        if self.step().is_last() {
            self.goal = self.step().number;
            self.due = None;
        }
    }

    fn tick(&mut self, seconds: f64) {
        if let Some(due) = self.due {
            let due = due + seconds * f64::from(SPEEDS[self.speed]);
            self.due = Some(due.fract());
            self.approach(self.goal + due as u64);
            // Steps that did not fit in the slice are not owed.
            self.goal = self.step().number;
        } else if self.is_seeking() {
            self.approach(self.goal);
        }

        // The shortest first, so that a search without end holds up no other.
        let measuring = self.replays.iter_mut().filter(|replay| replay.is_measuring());
        if let Some(replay) = measuring.min_by_key(|replay| replay.length().known()) {
            Rc::make_mut(replay).measure(SLICE);
        }
    }
}
