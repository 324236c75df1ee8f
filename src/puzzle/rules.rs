//! The rules of a puzzle, apart from its board. They say which squares attack each other, which groups
//! there are, and what can be asked. Other code asks them, and does not look at the piece to decide.

use serde::{Deserialize, Serialize};

use super::{Axis, Direction, Goal, House, Piece, Regions, Square};
use crate::words::listed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    /// The piece is never a star.
    Chess {
        piece: Piece,
        goal: Goal,
        /// Whether blocked squares stop attacks.
        has_walls: bool,
    },
    Stars(Regions),
}

/// Why two pieces cannot stand together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clash {
    Attack,
    Touch,
    /// The house holds only one.
    Share(House),
}

/// What Make unique changes, so that only one solution is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tightening {
    Block,
    /// Among walls, a new block would change the attacks.
    Pin,
    MoveBorders,
}

impl Rules {
    /// As many pieces as the shorter side has squares, and no walls.
    pub const fn plain(piece: Piece) -> Self {
        Self::Chess { piece, goal: Goal::Full, has_walls: false }
    }

    pub fn piece(&self) -> Piece {
        match self {
            Self::Chess { piece, .. } => *piece,
            Self::Stars(_) => Piece::Star,
        }
    }

    /// `is_blocked` tells of the squares between the two.
    pub(super) fn clash(
        &self,
        from: Square,
        to: Square,
        is_blocked: impl Fn(Square) -> bool,
    ) -> Option<Clash> {
        match self {
            _ if from == to => None,
            Self::Chess { piece, has_walls, .. } => {
                let slides =
                    Direction::between(from, to).is_some_and(|it| piece.slides().contains(&it));
                let is_stopped = || *has_walls && from.between(to).any(is_blocked);
                let leaps = piece.leaps().contains(&from.distance(to));
                (leaps || slides && !is_stopped()).then_some(Clash::Attack)
            }
            Self::Stars(_) if from.touches(to) => Some(Clash::Touch),
            Self::Stars(regions) if regions.per_house() == 1 => {
                let mut houses = regions.houses_of(from).into_iter().zip(regions.houses_of(to));
                houses.find(|(own, other)| own == other).map(|(house, _)| Clash::Share(house))
            }
            Self::Stars(_) => None,
        }
    }

    /// Whether a row and a column each hold one piece at most, wherever no wall stands.
    pub fn has_one_to_a_line(&self) -> bool {
        match self {
            Self::Chess { piece, .. } => {
                piece.slides().starts_with(&Axis::BOTH.map(Direction::from))
            }
            Self::Stars(regions) => regions.per_house() == 1,
        }
    }

    /// Whether a blocked square stops attacks. No wall stops a leap.
    pub fn stops_attacks(&self) -> bool {
        matches!(self, Self::Chess { piece, has_walls: true, .. } if !piece.slides().is_empty())
    }

    pub fn tightening(&self) -> Tightening {
        match self {
            Self::Stars(_) => Tightening::MoveBorders,
            _ if self.stops_attacks() => Tightening::Pin,
            _ => Tightening::Block,
        }
    }

    /// The plainest way in which two pieces may not stand.
    pub fn usual_clash(&self) -> Clash {
        match self {
            Self::Chess { .. } => Clash::Attack,
            Self::Stars(_) => Clash::Touch,
        }
    }

    /// What no two pieces may do: `share a row or column`.
    pub fn ban(&self) -> String {
        let mut lines = Vec::from_iter(self.piece().slides().iter().map(|it| it.kind()));
        lines.dedup();
        match self.piece() {
            Piece::Star | Piece::King => "touch, even at a corner".into(),
            Piece::Knight => "be a knight's move apart".into(),
            _ => format!("share a {}", listed(lines, "or")),
        }
    }
}

impl Clash {
    /// As in "one star `touches` another".
    pub fn verb(self) -> String {
        match self {
            Self::Attack => "attacks".into(),
            Self::Touch => "touches".into(),
            Self::Share(house) => format!("shares a {} with", house.kind()),
        }
    }

    /// As in "two stars `touch`".
    pub fn mutual_verb(self) -> String {
        match self {
            Self::Attack => "attack each other".into(),
            Self::Touch => "touch".into(),
            Self::Share(house) => format!("share a {}", house.kind()),
        }
    }

    /// As in "none `touching` another".
    pub fn participle(self) -> String {
        match self {
            Self::Attack => "attacking".into(),
            Self::Touch => "touching".into(),
            Self::Share(house) => format!("sharing a {} with", house.kind()),
        }
    }
}
