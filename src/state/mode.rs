//! The page's modes, and the field of a link that names one.

use crate::notation::link::{self, Fields};

const MODE: &str = "mode";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Solve,
    Watch,
    Play,
}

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
        if link::ends_within(fragment, MODE) {
            return Self::Play;
        }
        let name = link::field(fragment, MODE).unwrap_or_default();
        let fits = |mode: &Self| {
            name.bytes().zip(mode.name().bytes()).all(|(a, b)| a.eq_ignore_ascii_case(&b))
        };
        Self::ALL.into_iter().find(fits).unwrap_or_default()
    }

    /// The fields of a link that opens in this mode.
    pub fn link_fields(self) -> Fields {
        vec![(MODE, self.name().to_ascii_lowercase())]
    }
}

#[test]
fn a_mode_reads_back_and_an_unknown_one_is_solve() {
    let puzzle = crate::notation::command::parse("nqueen 8 0").unwrap();
    for mode in Mode::ALL {
        assert_eq!(Mode::of_link(&link::write_with(&puzzle, &mode.link_fields()).unwrap()), mode);
    }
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
