//! The optional fields of a link that say which mode it opens in. Each mode may add its own.

use super::{TooLong, fitting, write_v1};
use crate::puzzle::Puzzle;

const MODE: &str = "mode";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Solve,
    Watch,
    Play,
}

/// Names and values. Neither may hold a full stop.
pub type Fields = Vec<(&'static str, String)>;

impl Mode {
    pub const ALL: [Self; 3] = [Self::Solve, Self::Watch, Self::Play];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "Solve",
            Self::Watch => "Watch",
            Self::Play => "Play",
        }
    }

    /// A mode of a later release opens as Solve. A name that is cut short still counts, or a damaged
    /// link to a puzzle would show its answer.
    pub fn of_link(fragment: &str) -> Self {
        let name = field(fragment, MODE).unwrap_or_default();
        let fits =
            |it: &Self| it.name().get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        Self::ALL.into_iter().find(fits).unwrap_or_default()
    }
}

/// The value of an optional field.
pub fn field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    fragment.split('.').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

/// A link that opens in `mode`.
pub fn write_in_mode(puzzle: &Puzzle, mode: Mode, fields: &Fields) -> Result<String, TooLong> {
    let mut fragment = format!("{}.{MODE}={}", write_v1(puzzle)?, mode.name().to_ascii_lowercase());
    fragment.extend(fields.iter().map(|(name, value)| format!(".{name}={value}")));
    fitting(fragment)
}

#[test]
fn a_mode_and_its_fields_read_back() {
    let puzzle = crate::format::command::parse("nqueen 8 0").unwrap();
    let fragment = write_in_mode(&puzzle, Mode::Watch, &vec![("step", "12".into())]).unwrap();
    assert_eq!(fragment, "v1.q8.0g.0g.mode=watch.step=12");
    assert_eq!((Mode::of_link(&fragment), field(&fragment, "step")), (Mode::Watch, Some("12")));
    assert_eq!(["nqueen+8+0", "v1.q8.0g.0g.mode=later"].map(Mode::of_link), [Mode::Solve; 2]);
    assert_eq!(Mode::of_link("v1.q8.0g.0g.mode=pl"), Mode::Play);
}
