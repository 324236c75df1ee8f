//! What the visitor points with, for the sentences that say what to do.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    pub is_finger: bool,
    /// Whether the squares of the whole board are too small for it.
    pub must_zoom: bool,
}

impl Pointer {
    /// The words that start an instruction.
    pub fn click(self) -> &'static str {
        match (self.is_finger, self.must_zoom) {
            (false, false) => "Click",
            (true, false) => "Tap",
            (false, true) => "Zoom in. Click",
            (true, true) => "Zoom in. Tap",
        }
    }
}
