//! How each mark looks, for the grid and the canvas alike. Widths are in hundredths of a square.

use crate::puzzle::{Piece, Unit};
use crate::state::board::marks::{Mark, Streak, Tone};
use crate::web::ui::art;

/// How strongly a band tints its squares.
pub const BAND_TINT: f64 = 0.16;

/// A streak of one square must still show round the piece that stands on it. Those of knights cross.
pub fn width(streak: &Streak) -> f64 {
    match streak.unit {
        unit if unit.squares().len() == 1 => 88.0,
        Unit::Pair(_) => 16.0,
        _ => 30.0,
    }
}

pub fn opacity(streak: &Streak) -> f64 {
    0.08 + 0.003 * f64::from(streak.strength)
}

pub struct Stamp {
    pub path: &'static str,
    pub tone: Tone,
    /// The opacity inside the path.
    pub fill: f64,
    /// The width of its outline.
    pub stroke: f64,
}

pub fn stamp(mark: Mark, piece: Piece) -> Stamp {
    let (path, tone, fill, stroke) = match mark {
        Mark::Clash => (art::FRAME, Tone::Fault, 0.0, 9.0),
        Mark::OnBlocked => (art::STRIKE, Tone::Fault, 0.0, 7.0),
        Mark::PinMissing => (art::figure(piece).body, Tone::Fault, 0.12, 2.5),
        Mark::Opening | Mark::Hinted | Mark::Moved | Mark::Doubtful => {
            (art::RING, Tone::Notable, 0.15, 7.0)
        }
        Mark::Ghost => (art::figure(piece).body, Tone::Notable, 0.12, 2.5),
        Mark::Always => (art::RING, Tone::Notable, 0.35, 7.0),
        Mark::Never => (art::DASH, Tone::Fault, 0.0, 4.0),
        Mark::Frequency { warmth, .. } => {
            (art::TILE, Tone::Notable, 0.04 + 0.004 * f64::from(warmth), 0.0)
        }
    };
    Stamp { path, tone, fill, stroke }
}

/// A class in styles/marks.css, and a colour in styles/theme.css.
pub fn names(tone: Tone) -> (&'static str, &'static str) {
    match tone {
        Tone::Fault => ("fault", "--cross"),
        Tone::Notable => ("notable", "--accent"),
    }
}
