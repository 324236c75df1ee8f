//! Checks what the solvers claim, with none of their code.

mod diagonals;
mod flaw;
mod lines;
mod marking;
mod pieces;
mod placement;
mod reason;
mod refutation;
mod star_search;
mod stars;
mod step;
mod taken;
mod uniqueness;

pub use flaw::{Flaw, insist};
pub use marking::{Marking, Mistake};
pub use pieces::{check_pieces, check_service};
pub use placement::{check_placement, check_unblocking};
pub use reason::check_reason;
pub use refutation::Refutation;
pub use step::{check_step, check_walkthrough};
pub use uniqueness::{Finding, UniquenessCheck};
