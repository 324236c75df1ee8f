//! A board as the readers gather it, before it is a puzzle, and what they may have to ask about it.

mod boards;
pub mod borders;
mod marks;
mod names;
pub mod numbering;
mod options;
mod parsed;

pub use boards::{Boards, Found, Heading};
pub use marks::{Doubt, Marks, are_distinct, is_one_to_a_line};
pub use names::Names;
pub use options::{Ambiguity, Choice, Meaning, Numbers, Origin, ReadOptions};
pub use parsed::{Form, Parsed, check_rules, read_square, tally};
