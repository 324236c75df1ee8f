//! How long a game took, and with what help.

/// What the player has looked at of a board, outside Play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seen {
    #[default]
    Nothing,
    Search,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub seconds: u32,
    pub hints: u32,
    pub seen: Seen,
}
