use serde::{Deserialize, Serialize};

/// How many pieces a solution has, the pins among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// As many as the shorter side has squares.
    #[default]
    Full,
    /// A puzzle never keeps this for the number that `Full` means.
    Exactly(u32),
    /// As many as fit.
    Most,
}
