//! Looks for peaceful queens on just some rows and columns, while the others may stay empty.
//!
//! It is the exact search without the parts that count on every line being filled.

use super::cover::{Cover, UndoPoint};
use super::impact;
use crate::puzzle::{Line, Square};
use crate::search::Search;

pub struct PartialCover {
    cover: Cover,
    /// For each node on the path, the squares that are still to be tried.
    path: Vec<(UndoPoint, std::vec::IntoIter<u32>)>,
    is_at_node: bool,
    work: u64,
}

impl PartialCover {
    /// `squares` are the open squares of the lines.
    pub fn new(lines: &[Line], squares: Vec<Square>, size: u32) -> Self {
        let mut cover = Cover::requiring(lines, squares, size);
        Self { is_at_node: cover.settle(), cover, path: Vec::new(), work: 0 }
    }
}

impl Search for PartialCover {
    /// Queens that serve every line, if there are any.
    type Outcome = Option<Vec<Square>>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += 100;
        if std::mem::take(&mut self.is_at_node) {
            let live = self.cover.live();
            if live.is_empty() {
                return Some(Some(self.cover.queens().collect()));
            }
            self.work += (live.len() + self.cover.counts().len() / 2) as u64;
            self.path.push((self.cover.mark(), impact::choices(&self.cover, &live).into_iter()));
        }
        let Some((mark, choices)) = self.path.last_mut() else { return Some(None) };
        if let Some(square) = choices.next() {
            self.cover.undo(*mark);
            self.cover.place(square);
            self.is_at_node = self.cover.settle();
        } else {
            self.path.pop();
        }
        None
    }
}
