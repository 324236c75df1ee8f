//! Which tool is in hand. A board of stars has a choice of its own, which starts as paint.
//! A local search's lesson starts with moving its pieces.

use super::Session;
use crate::puzzle::{Region, Regions};
use crate::state::Tool;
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
}

impl Session {
    /// What a click does.
    pub fn tool(&self) -> Tool {
        match self.puzzle.regions() {
            _ if self.tools.moves_the_start && self.takes_a_start() => Tool::Move,
            Some(regions) => self.tools.for_stars.unwrap_or_else(|| self.paint(regions)),
            None => self.tools.plain,
        }
    }

    /// In the chosen colour, if the palette still has it.
    pub fn paint(&self, regions: &Regions) -> Tool {
        let palette = palette(regions);
        let chosen = self.tools.colour;
        Tool::Paint(if palette.contains(&chosen) { chosen } else { palette[0] })
    }

    pub(super) fn choose(&mut self, tool: Tool) {
        if self.takes_a_start() {
            self.tools.moves_the_start = false;
        }
        match tool {
            Tool::Move => self.tools.moves_the_start = true,
            Tool::Paint(colour) => self.tools = Tools { for_stars: None, colour, ..self.tools },
            _ if self.puzzle.regions().is_some() => self.tools.for_stars = Some(tool),
            Tool::Block | Tool::Pin => self.tools.plain = tool,
        }
    }
}
