//! Where a drawn grid ends if it is not square, so that its width cannot tell.

use super::{is_decoration, row};
use crate::format::heading::{bare_sides, bare_size};
use crate::format::text::{Span, TextError, is_line_end, line_ends};

/// What the rows so far have shown.
#[derive(Default)]
pub struct Rectangle {
    stated_height: Option<u32>,
    /// How many blank lines part the first two rows.
    spacing: usize,
    /// Whether a row spells an open square with something else than a dash.
    has_dots: bool,
    has_dashes: bool,
}

impl Rectangle {
    pub fn new(stated_height: Option<u32>) -> Self {
        Self { stated_height, ..Self::default() }
    }

    /// `height` rows lie above. Whatever could be a ragged row does not end the grid.
    pub fn ends_before(
        &mut self,
        row: Span,
        gap: Span,
        height: u32,
        has_bits: bool,
    ) -> Result<bool, TextError> {
        let is_whole = self.stated_height == Some(height);
        let blank_lines = blank_lines(gap);
        if height == 1 && !is_whole {
            self.spacing = blank_lines;
        }
        let is_size_line = || bare_size(row).is_some() || bare_sides(row).is_some();
        let is_closing = || bare_size(row).is_some_and(|it| it.is("0")) && !has_bits;
        let is_divider = is_decoration(row) && row.text.contains('-');
        let is_end = blank_lines > self.spacing
            || is_whole && is_size_line()
            || is_closing()
            || is_divider && self.has_dots && !self.has_dashes;
        if height > 0 && is_end {
            return Ok(true);
        }
        if row::shape(row).is_err() {
            return Ok(false);
        }
        if height > 1 && blank_lines < self.spacing {
            return row.fail("a blank line parts the rows above, but not this one");
        }
        if self.has_dashes && !self.has_dots && row.text.contains(['.', '_']) {
            return row.fail("a line of dashes above this row may be a row too, or only a rule");
        }
        self.has_dots |= row.text.contains(['.', '_']);
        self.has_dashes |= row.text.contains('-');
        Ok(false)
    }
}

/// In the text between two rows, which starts at the end of a line.
fn blank_lines(gap: Span) -> usize {
    let lines = gap.until(gap.start + gap.text.rfind(is_line_end).unwrap_or(0));
    let filled = lines.lines().filter(|line| !line.skip(|it| it == '>').is_blank()).count();
    line_ends(gap.text).saturating_sub(filled + 1)
}
