//! What the canvas is painted from.

use web_sys::CssStyleDeclaration;

use crate::puzzle::{Axis, Square};
use crate::state::board::camera::Camera;
use crate::state::board::scene::Scene;

/// All that decides what the canvas shows.
#[derive(Clone, PartialEq)]
pub struct Viewport {
    pub scene: Scene,
    pub camera: Camera,
    /// The canvas's longer side in CSS pixels.
    pub side: f64,
    pub cursor: Option<Square>,
    /// The piece whose attacks are shown.
    pub pointed: Option<Square>,
}

impl Viewport {
    /// The canvas's height or width in CSS pixels.
    pub fn length(&self, axis: Axis) -> f64 {
        self.side * self.camera.proportion(axis)
    }
}

/// The colours of styles/theme.css.
pub struct Theme(pub CssStyleDeclaration);

impl Theme {
    pub fn css(&self, name: &str) -> String {
        self.0.get_property_value(name).unwrap_or_default()
    }

    pub fn rgb(&self, name: &str) -> [f32; 3] {
        let hex = u32::from_str_radix(self.css(name).trim().trim_start_matches('#'), 16);
        [16, 8, 0].map(|shift| f32::from((hex.clone().unwrap_or_default() >> shift) as u8))
    }
}
