//! Where a lesson stands, and the fields of a link that say so.

use crate::job::{RowOrder, Settings, Strategy};
use crate::notation::link::{self, Fields};
use crate::puzzle::Placement;

const SEARCH: &str = "search";
const STEP: &str = "step";
const ALL: &str = "all";
const SIDEWAYS: &str = "sideways";
const RESTARTS: &str = "restarts";
const SEED: &str = "seed";
const START: &str = "start";

/// All that it takes to come back to a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// None for the board's usual search.
    pub(super) strategy: Option<Strategy>,
    pub settings: Settings,
    pub(super) step: u64,
    pub(super) speed: usize,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self { strategy: None, settings: Settings::default(), step: 0, speed: 1 }
    }
}

impl Bookmark {
    /// The start of the same search, at the same speed.
    pub fn rewound(self) -> Self {
        Self { step: 0, ..self }
    }

    /// Whether a local search begins from the same pieces.
    pub fn has_start_of(&self, other: &Self) -> bool {
        self.settings.start == other.settings.start && self.settings.seed == other.settings.seed
    }

    /// Undo takes back the start, but not the choice of search or its limits. It goes back to the
    /// earlier step only if that was a step of the same search.
    pub fn gone_back_to(self, earlier: Self) -> Self {
        let Settings { start, seed, .. } = earlier.settings.clone();
        let settings = Settings { start, seed, ..self.settings };
        let is_same_search = settings == earlier.settings && self.strategy == earlier.strategy;
        Self { settings, step: if is_same_search { earlier.step } else { 0 }, ..self }
    }

    pub fn is_past_the_start(&self) -> bool {
        self.step > 0
    }

    /// A field that makes no sense is left out.
    pub fn following(self, fragment: &str) -> Self {
        let value = |name| link::field(fragment, name).unwrap_or_default();
        let number = |name| leading_number(value(name));
        let limit = |name| number(name).try_into().unwrap_or(u32::MAX);
        let column = |text| u32::try_from(leading_number(text)).ok()?.checked_sub(1);
        let settings = Settings {
            finds_all: number(ALL) > 0,
            sideways: limit(SIDEWAYS),
            restarts: limit(RESTARTS),
            start: Placement::one_to_a_row(value(START).split('-').map_while(column).collect()),
            seed: number(SEED),
        };
        let strategy = Strategy::ALL.into_iter().find(|&it| value(SEARCH).starts_with(name(it)));
        Self { strategy, settings, step: number(STEP), ..self }
    }

    /// A setting is left out while it has its default.
    pub fn link_fields(&self) -> Fields {
        let Settings { finds_all, sideways, restarts, ref start, seed } = self.settings;
        let mut fields = Fields::from_iter(self.strategy.map(|it| (SEARCH, name(it).into())));
        fields.push((STEP, self.step.to_string()));
        let numbers = [
            (ALL, finds_all.into()),
            (SIDEWAYS, sideways.into()),
            (RESTARTS, restarts.into()),
            (SEED, seed),
        ];
        for (name, number) in numbers {
            fields.extend((number > 0).then(|| (name, number.to_string())));
        }
        if start.len() > 0 {
            let columns = Vec::from_iter(start.columns().map(|it| (it + 1).to_string()));
            fields.push((START, columns.join("-")));
        }
        fields
    }
}

fn leading_number(text: &str) -> u64 {
    let digits = text.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
    if digits.is_empty() { 0 } else { digits.parse().unwrap_or(u64::MAX) }
}

fn name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtrack => "backtrack",
        Strategy::Forward(RowOrder::Top) => "forward",
        Strategy::Forward(RowOrder::Fewest) => "fewest",
        Strategy::HillClimb => "hill-climb",
        Strategy::MinConflicts => "min-conflicts",
        Strategy::Smart => "smart",
        Strategy::Local => "local",
        Strategy::Chains => "chains",
    }
}
