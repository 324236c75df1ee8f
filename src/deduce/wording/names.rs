//! What a hint calls squares and groups.

use crate::artwork::region_name;
use crate::puzzle::{Axis, Direction, House, HouseList, LineList, Puzzle, Square, Stretch, Unit};
use crate::words::{counted, listed};

/// More regions than this are easier to find by their marks than by their colours.
const MOST_NAMED: usize = 4;

/// Says hints about one puzzle, either beside a drawing of them or as text alone.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// Then marks on the board stand in for long lists.
    pub(super) is_drawn: bool,
    /// Whether regions go by their letters.
    is_lettered: bool,
}

impl<'a> Voice<'a> {
    pub fn drawn(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, is_drawn: true, is_lettered: false }
    }

    pub fn plain(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, is_drawn: false, is_lettered: true }
    }

    pub fn lettered(self, is_lettered: bool) -> Self {
        Self { is_lettered, ..self }
    }

    pub(super) fn piece(self) -> &'static str {
        self.puzzle.piece().name()
    }

    /// `a star`, `2 stars`.
    pub(super) fn pieces(self, count: usize) -> String {
        if count == 1 { format!("a {}", self.piece()) } else { counted(count, self.piece()) }
    }

    /// `1 more star`.
    pub(super) fn more_pieces(self, count: usize) -> String {
        counted(count, &format!("more {}", self.piece()))
    }

    /// The squares that a step is about, as in "no star can stand on …".
    pub(super) fn any_of(self, squares: &[Square]) -> String {
        match squares {
            [only] => only.to_string(),
            [first, second] => format!("{first} or {second}"),
            _ if self.is_drawn => format!("any of the {} ringed squares", squares.len()),
            _ => {
                listed(squares.iter().map(|it| format!("({},{})", it.row + 1, it.column + 1)), "or")
            }
        }
    }

    /// Groups of one family: `rows 2 and 3`, `the purple region`, `the marked diagonal`.
    pub fn groups(self, units: &[Unit]) -> String {
        self.by_name(units).unwrap_or_else(|| match units {
            _ if !self.is_drawn => listed(units.iter().map(|&it| in_full(it)), "and"),
            [only] => format!("the marked {}", self.kind(*only)),
            _ => format!("the {} marked {}", units.len(), self.kinds(units[0])),
        })
    }

    /// How many groups of one family there are: `one row`, `3 regions`.
    pub(super) fn how_many(self, units: &[Unit]) -> String {
        match units {
            [only] => format!("one {}", self.kind(*only)),
            _ => format!("{} {}", units.len(), self.kinds(units[0])),
        }
    }

    /// Among walls, a line is several stretches.
    pub(super) fn kind(self, unit: Unit) -> String {
        match unit {
            Unit::Stretch(it) if self.puzzle.is_walled() => {
                format!("stretch of a {}", it.direction.name())
            }
            Unit::Stretch(it) => it.direction.name().into(),
            Unit::House(house) => house.kind().into(),
            Unit::Block(_) => "2×2 block".into(),
            Unit::Pair([first, last]) if first == last => "single square".into(),
            Unit::Pair(_) => "pair".into(),
        }
    }

    pub(super) fn kinds(self, unit: Unit) -> String {
        match unit {
            Unit::Stretch(it) if self.puzzle.is_walled() => {
                format!("stretches of {}s", it.direction.name())
            }
            Unit::Pair(_) => "pairs and single squares".into(),
            _ => self.kind(unit) + "s",
        }
    }

    /// Only rows, columns and regions have names.
    fn by_name(self, units: &[Unit]) -> Option<String> {
        let house = |&unit: &Unit| match unit {
            Unit::House(house) => Some(house),
            Unit::Stretch(Stretch { direction, first, .. }) if !self.puzzle.is_walled() => {
                let axis = Axis::BOTH.into_iter().find(|&it| Direction::from(it) == direction)?;
                Some(House::Line(first.line(axis)))
            }
            _ => None,
        };
        let houses = units.iter().map(house).collect::<Option<Vec<_>>>()?;
        let (mut lines, mut colours) = (Vec::new(), Vec::new());
        for &house in &houses {
            match house {
                House::Line(line) => lines.push(line.index),
                House::Region(region) => colours.push(region_name(region)),
            }
        }
        match (houses[0], colours.len()) {
            (House::Line(first), _) => Some(LineList(first.axis, &lines).to_string()),
            _ if self.is_lettered => Some(HouseList(&houses).to_string()),
            (_, 1) => Some(format!("the {} region", colours[0])),
            (_, ..=MOST_NAMED) => Some(format!("the {} regions", listed(colours, "and"))),
            _ => None,
        }
    }
}

/// For a reader who has no drawing.
fn in_full(unit: Unit) -> String {
    match unit {
        Unit::Stretch(stretch) => stretch.to_string(),
        Unit::House(house) => house.to_string(),
        Unit::Block([first, last]) | Unit::Pair([first, last]) if first == last => {
            format!("the single square on {first}")
        }
        Unit::Block([first, last]) => format!("the block from {first} to {last}"),
        Unit::Pair([first, last]) => format!("the pair of {first} and {last}"),
    }
}
