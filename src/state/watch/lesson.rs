//! The transport: which search is on show, at which step, and how fast it plays.
//!
//! No command does more than a slice of work. A step that is far away is only a goal, which the
//! following ticks approach, so the page stays alive whatever a link asks for.

use std::rc::Rc;

use super::replay::{Length, Replay};
use super::step::Step;
use crate::format::link;
use crate::job::{Strategy, Watched};
use crate::puzzle::{Puzzle, Slider};

/// Past this N the board is no longer a grid, and single queens are hard to follow.
pub const LARGEST_LESSON: u32 = 64;

/// In steps a second. The last is as many as a slice of work allows in every frame.
pub const SPEEDS: [u32; 11] = [1, 2, 4, 8, 15, 30, 60, 300, 3_000, 100_000, u32::MAX];

/// The work of a few milliseconds.
const SLICE: u64 = if cfg!(test) { 10_000 } else { 400_000 };

/// A hidden tab gets no frames, and must not make up for them.
const LONGEST_TICK: f64 = 0.25;

const SEARCH: &str = "search";
const STEP: &str = "step";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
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
    /// The screen is ready for a frame, this many seconds after the one before.
    Tick(f64),
}

/// Where a lesson stands: all that it takes to come back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// None for the plainest search.
    strategy: Option<Strategy>,
    step: u64,
    speed: usize,
}

impl Bookmark {
    pub const START: Self = Self { strategy: None, step: 0, speed: 1 };

    /// The start of the same search, at the same speed.
    pub fn rewound(self) -> Self {
        Self { step: 0, ..self }
    }

    /// The search and the step of a link. A field that makes no sense is left out.
    pub fn following(self, fragment: &str) -> Self {
        let value = |name| link::field(fragment, name).unwrap_or_default();
        let mut strategies =
            [Slider::Queen, Slider::Rook].into_iter().flat_map(Strategy::all_for).copied();
        let strategy = strategies.find(|&it| value(SEARCH).starts_with(link_name(it)));
        let digits = value(STEP).split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
        let step = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(u64::MAX) };
        Self { strategy, step, ..self }
    }
}

#[derive(Clone)]
pub struct Lesson {
    /// One for each strategy. Shared, because the reducer copies the state for every action.
    replays: Vec<Rc<Replay>>,
    chosen: usize,
    goal: u64,
    speed: usize,
    /// While it plays, how much of the next step is due.
    due: Option<f64>,
}

impl Lesson {
    /// Paused at the bookmark. A board that is too large, or that no search suits, has no lesson.
    pub fn new(puzzle: &Puzzle, Bookmark { strategy, step, speed }: Bookmark) -> Option<Self> {
        let strategies = Watched::strategies(puzzle);
        if strategies.is_empty() || puzzle.shape().longest() > LARGEST_LESSON {
            return None;
        }
        let replays = strategies.iter().map(|&it| Replay::new(puzzle, it).into()).collect();
        let chosen = strategies.iter().position(|&it| Some(it) == strategy).unwrap_or(0);
        let mut lesson = Self { replays, chosen, goal: 0, speed, due: None };
        lesson.pause_at(step);
        Some(lesson)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { strategy: Some(self.step().strategy), step: self.goal, speed: self.speed }
    }

    /// What [`Bookmark::following`] reads.
    pub fn link_fields(&self) -> link::Fields {
        vec![(SEARCH, link_name(self.step().strategy).into()), (STEP, self.goal.to_string())]
    }

    pub fn step(&self) -> &Step {
        self.replays[self.chosen].step()
    }

    pub fn length(&self) -> Length {
        self.replays[self.chosen].length()
    }

    pub fn lengths(&self) -> impl Iterator<Item = (Strategy, Length)> + '_ {
        self.replays.iter().map(|replay| (replay.step().strategy, replay.length()))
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
                let position = self.lengths().position(|it| it.0 == strategy);
                self.chosen = position.unwrap_or(self.chosen);
                self.pause_at(self.step().number);
            }
            Command::Tick(seconds) => self.tick(seconds.clamp(0.0, LONGEST_TICK)),
        }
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

fn link_name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtrack => "backtrack",
        Strategy::Smart => "smart",
        Strategy::Local => "local",
        Strategy::Chains => "chains",
    }
}
