//! Boards of stars: grids whose every cell names its region, and the addresses of puzz.link.

mod cells;
mod numbering;
pub(super) mod puzzlink;
mod read;
mod write;

pub(super) use numbering::read_word;
pub(super) use read::find;
pub(super) use write::{write_grid, write_heading, write_rows};
