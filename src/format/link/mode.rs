//! The optional fields of a link that say which mode it opens in. Each mode may add its own.

use super::{TooLong, fields_of, fitting, join_v1, squares, write_v1};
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

    /// A mode of a later release opens as Solve. But a damaged link to a puzzle must not show its
    /// answer. So a name counts even if it is cut short or runs on, and a link that is cut before
    /// the name opens in Play.
    pub fn of_link(fragment: &str) -> Self {
        let Some(name) = field(fragment, MODE).filter(|name| !name.is_empty()) else {
            let last = fields_of(fragment).skip(4).last().unwrap_or_default();
            let is_cut = !last.is_empty() && format!("{MODE}=").starts_with(last);
            return if is_cut { Self::Play } else { Self::Solve };
        };
        let fits = |mode: &Self| {
            name.bytes().zip(mode.name().bytes()).all(|(a, b)| a.eq_ignore_ascii_case(&b))
        };
        Self::ALL.into_iter().find(fits).unwrap_or_default()
    }

    fn field(self) -> String {
        format!("{MODE}={}", self.name().to_ascii_lowercase())
    }
}

/// The value of an optional field.
pub fn field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    fields_of(fragment).find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

/// A link that opens in `mode`.
pub fn write_in_mode(puzzle: &Puzzle, mode: Mode, fields: &Fields) -> Result<String, TooLong> {
    let mut fragment = format!("{}.{}", write_v1(puzzle)?, mode.field());
    fragment.extend(fields.iter().map(|(name, value)| format!(".{name}={value}")));
    fitting(fragment)
}

/// A link of any length, for storage and not for an address bar.
pub fn write_unlimited(puzzle: &Puzzle, mode: Mode) -> String {
    let pins = squares::write_unlimited(&puzzle.pins().to_set(puzzle.size()));
    let blocked = squares::write_unlimited(puzzle.blocked());
    format!("{}.{}", join_v1(puzzle, &pins, &blocked), mode.field())
}

#[test]
fn a_mode_and_its_fields_read_back() {
    let puzzle = crate::format::command::parse("nqueen 8 0").unwrap();
    let fragment = write_in_mode(&puzzle, Mode::Watch, &vec![("step", "12".into())]).unwrap();
    assert_eq!(fragment, "v1.q8.0g.0g.mode=watch.step=12");
    assert_eq!((Mode::of_link(&fragment), field(&fragment, "step")), (Mode::Watch, Some("12")));
    assert_eq!(["nqueen+8+0", "v1.q8.0g.0g.mode=later"].map(Mode::of_link), [Mode::Solve; 2]);
}

#[test]
fn a_damaged_link_to_a_puzzle_opens_in_play() {
    for end in
        ["mode=pl", "mode=", "mod", "mode=play)", "mode=play,", "mode=play_", "mode=play&a=1"]
    {
        assert_eq!(Mode::of_link(&format!("v1.q8.0g.0g.{end}")), Mode::Play, "{end}");
    }
}
