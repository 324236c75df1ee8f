//! The sizes past which input is refused.

/// The largest N.
pub const MAX_SIZE: u32 = 10_000_000;

/// The most rows, and the most columns, of a board that is not classic.
pub const MAX_GENERAL_SIDE: u32 = 100;

/// The most squares that a puzzle may list, blocked and pinned together.
pub const MAX_LISTED: u32 = 20_000_000;

/// The longest input, in bytes.
pub const MAX_INPUT: u32 = 256 << 20;

/// The most lines of other text before or after a board, so that a wrong file is refused soon.
pub const MAX_OTHER_LINES: u32 = 100_000;

/// The same in bytes, for a file of long lines.
pub const MAX_OTHER_BYTES: usize = 1 << 20;

/// The longest list of objects in JSON, in bytes. Collections of puzzles are far shorter.
pub const MAX_JSON_OBJECTS: usize = 8 << 20;

/// The largest N that is written as a text grid.
pub const MAX_GRID_SIZE: u32 = 5_000;

/// The largest N that is drawn as a picture.
pub const MAX_PICTURE_SIZE: u32 = 300;

/// The largest N that is written as a formula, which takes about 16 N² clauses.
pub const MAX_FORMULA_SIZE: u32 = 500;

/// The largest N of a board of stars, and so the most regions.
pub const MAX_STARS_SIDE: u32 = 25;

/// The most stars to a row, a column and a region.
pub const MAX_PER_HOUSE: u32 = 6;

/// The boards of one file, if all of them are read.
pub const MAX_BOARDS: u32 = 100_000;
