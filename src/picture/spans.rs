//! Proposes where a board may be.
//!
//! The lines between a board's rows all start and end together, whatever surrounds it and whether
//! or not it has a frame. So each long line votes for its span, and a span across with a span down
//! makes a rectangle if their lines cross. These are only guesses, for `lattice` to test.
//!
//! The cost is one pass over the pixels in each direction.

use super::greatest;
use super::plane::Plane;

/// In pixels: the shortest piece of a line, and the shortest line.
const SHORTEST_PIECE: usize = 4;
const SHORTEST_LINE: usize = 36;
/// These two bound the work on a busy picture.
const MOST_SPANS: usize = 48;
const MOST_RECTANGLES: usize = 96;

/// A stretch of one axis, in pixels.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn length(self) -> usize {
        self.end - self.start
    }

    /// The middle of part `index`, of `count` equal parts.
    pub fn sample(self, index: usize, count: usize) -> usize {
        self.start + (2 * index + 1) * self.length() / (2 * count)
    }

    fn contains(self, at: usize) -> bool {
        (self.start..self.end).contains(&at)
    }
}

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub across: Span,
    pub down: Span,
}

impl Rectangle {
    /// Whether this is much larger than the other, and is not just a panel that holds it.
    pub fn dwarfs(self, other: Self) -> bool {
        2 * self.area() > 3 * other.area() && !self.holds_middle_of(other)
    }

    /// Whether this is elsewhere, and about as large as the other.
    pub fn rivals(self, other: Self) -> bool {
        let is_apart = !self.holds_middle_of(other) && !other.holds_middle_of(self);
        is_apart && 4 * self.area().abs_diff(other.area()) < other.area()
    }

    pub fn area(self) -> usize {
        self.across.length() * self.down.length()
    }

    pub fn holds_middle_of(self, other: Self) -> bool {
        self.across.contains(other.across.start.midpoint(other.across.end))
            && self.down.contains(other.down.start.midpoint(other.down.end))
    }
}

/// The lines that share a span.
#[derive(Clone)]
struct Lines {
    span: Span,
    rows: Vec<usize>,
}

impl Lines {
    fn add(&mut self, span: Span, row: usize) {
        // The first line is often the frame, which is longer than the rest, so the span drifts.
        self.span.start = (self.span.start + span.start).div_ceil(2);
        self.span.end = (self.span.end + span.end) / 2;
        self.rows.push(row);
    }

    fn cross(&self, other: &Self) -> bool {
        self.rows.iter().filter(|&&row| other.span.contains(row)).nth(1).is_some()
    }
}

/// The rectangles that may be boards, from the largest down.
pub fn rectangles(plane: &Plane, turned: &Plane) -> Vec<Rectangle> {
    let verticals = shared_spans(turned);
    let mut found = Vec::new();
    for horizontal in shared_spans(plane) {
        for vertical in &verticals {
            if horizontal.cross(vertical) && vertical.cross(&horizontal) {
                found.push(Rectangle { across: horizontal.span, down: vertical.span });
            }
        }
    }
    greatest(&found, MOST_RECTANGLES, |it| it.area())
}

/// The spans with the most length of line.
fn shared_spans(plane: &Plane) -> Vec<Lines> {
    // Filed by where they start, so that a line is compared with few of them.
    const FILE_WIDTH: usize = 8;
    let mut files: Vec<Vec<Lines>> = vec![Vec::new(); plane.width / FILE_WIDTH + 2];
    let mut contrast = vec![0; plane.width];
    for y in 0..plane.height {
        measure_contrast(plane, y, &mut contrast);
        for span in lines_in_row(&contrast, plane.faintest) {
            let slack = FILE_WIDTH.min(1 + span.length() / 100);
            let file = span.start / FILE_WIDTH;
            let mut near = files[file.saturating_sub(1)..=file + 1].iter_mut().flatten();
            let same = near.find(|it| {
                it.span.start.abs_diff(span.start) <= slack
                    && it.span.end.abs_diff(span.end) <= slack
            });
            match same {
                // A line is several pixels thick, and has one vote.
                Some(lines) if y < lines.rows[lines.rows.len() - 1] + 6 + slack => {}
                Some(lines) => lines.add(span, y),
                None => files[file].push(Lines { span, rows: vec![y] }),
            }
        }
    }
    let shared: Vec<_> = files.into_iter().flatten().filter(|it| it.rows.len() > 1).collect();
    greatest(&shared, MOST_SPANS, |it| it.rows.len() * it.span.length())
}

/// How much each pixel of a row looks like part of a horizontal line.
fn measure_contrast(plane: &Plane, y: usize, contrast: &mut [u8]) {
    let row = plane.row(y);
    let beside =
        |distance| plane.row(y.saturating_sub(distance)).iter().zip(plane.row(y + distance));
    for ((contrast, here), (&above, &below)) in contrast.iter_mut().zip(row).zip(beside(2)) {
        *contrast = here.abs_diff(above).max(here.abs_diff(below));
    }
    // The middle of a bold line is flat, but darker than both sides further off.
    for distance in [6, 16] {
        for ((contrast, &here), (above, below)) in
            contrast.iter_mut().zip(row).zip(beside(distance))
        {
            *contrast = above.min(below).saturating_sub(here).max(*contrast);
        }
    }
}

/// The long runs of contrast. A line has none where another crosses it, so short gaps are bridged.
fn lines_in_row(contrast: &[u8], faintest: u8) -> Vec<Span> {
    let mut lines: Vec<Span> = Vec::new();
    let mut last_length = 0;
    let mut end = 0;
    while let Some(gap) = contrast[end..].iter().position(|&it| it > faintest) {
        let start = end + gap;
        let length = contrast[start..].iter().take_while(|&&it| it > faintest).count();
        end = start + length;
        if length < SHORTEST_PIECE {
            continue;
        }
        match lines.last_mut() {
            Some(line) if start - line.end <= 3 + length.min(last_length) / 4 => line.end = end,
            _ => lines.push(Span { start, end }),
        }
        last_length = length;
    }
    lines.retain(|line| line.length() >= SHORTEST_LINE);
    lines
}
