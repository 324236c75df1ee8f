//! Which tool is in hand. A board of stars has a choice of its own, which starts as paint.
//! A local search's lesson starts with moving its pieces.

use crate::puzzle::{Puzzle, Region, Regions};
use crate::state::board::edit::Tool;
use crate::state::solve::stars::palette;

#[derive(Clone, Copy)]
pub struct Tools {
    plain: Tool,
    /// None for paint.
    for_stars: Option<Tool>,
    colour: Region,
    moves_the_start: bool,
}

impl Tools {
    pub const START: Self =
        Self { plain: Tool::Block, for_stars: None, colour: Region(0), moves_the_start: true };

    /// What a click does. `has_start` says that a lesson's start is on the board.
    pub fn in_hand(self, puzzle: &Puzzle, has_start: bool) -> Tool {
        match puzzle.regions() {
            _ if self.moves_the_start && has_start => Tool::Move,
            Some(regions) => self.for_stars.unwrap_or_else(|| self.paint(regions)),
            None => self.plain,
        }
    }

    /// In the chosen colour, if the palette still has it.
    pub fn paint(self, regions: &Regions) -> Tool {
        let palette = palette(regions);
        Tool::Paint(if palette.contains(&self.colour) { self.colour } else { palette[0] })
    }

    pub fn choose(&mut self, tool: Tool, puzzle: &Puzzle, has_start: bool) {
        if has_start {
            self.moves_the_start = false;
        }
        match tool {
            Tool::Move => self.moves_the_start = true,
            Tool::Paint(colour) => *self = Self { for_stars: None, colour, ..*self },
            _ if puzzle.regions().is_some() => self.for_stars = Some(tool),
            Tool::Block | Tool::Pin => self.plain = tool,
        }
    }
}
