//! Reads the colour of each square, past whatever is drawn on it.
//!
//! Crosses and crowns keep to the middle and lines to the edge, so the square's own colour is the
//! commonest on a ring between them. Red hatching crosses the ring too, and may win. It is known by
//! a second colour that shows on all four sides, and then the less red of the two is the square's.
//! The colour is then averaged over all of the square that has it, which evens out noise.
//!
//! The cost is a few thousand steps for each square, whatever its size.

use super::lattice::Lattice;
use super::plane::over_white;
use super::spans::Rectangle;
use super::{Picture, median};

/// A square is sampled at this many points each way, which keep this far from its edges.
const SAMPLES: usize = 11;
const INSET: f32 = 0.18;
/// Samples this close are taken for one colour, with noise.
const NEAR: f32 = 24.0;
/// Samples no brighter than this are ink, unless the square has little else.
const DARK: f32 = 60.0;

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub fn distance(self, other: Self) -> f32 {
        let [red, green, blue] = [0, 1, 2].map(|channel| self.0[channel] - other.0[channel]);
        (red * red + green * green + blue * blue).sqrt()
    }

    pub fn brightness(self) -> f32 {
        0.3 * self.0[0] + 0.586 * self.0[1] + 0.114 * self.0[2]
    }

    fn is_near(self, other: Self) -> bool {
        self.distance(other) <= NEAR
    }

    /// Whether this could be `under` with red over it.
    pub fn is_reddened(self, under: Self) -> bool {
        self.0[1] < under.0[1] && self.redness() > under.redness()
    }

    fn redness(self) -> f32 {
        self.0[0] - self.0[1]
    }
}

/// The colours of a board.
pub struct Colours {
    /// In row order.
    pub squares: Vec<Colour>,
    /// For each square, how far its pixels stray from its colour.
    pub noises: Vec<f32>,
}

/// The squares' colours, unless many have no one colour, as in a photograph.
pub fn read_squares(picture: &Picture, lattice: &Lattice) -> Option<Colours> {
    let mut squares = Vec::new();
    let mut noises = Vec::new();
    let mut mixed = 0;
    for square in 0..lattice.size * lattice.size {
        let samples = sample(picture, lattice, square / lattice.size, square % lattice.size);
        let ring = ring(&samples);
        let background = background(&ring);
        let near: Vec<_> = samples.into_iter().filter(|it| it.is_near(background)).collect();
        let colour = middle(&near);
        mixed += usize::from(2 * count_near(&ring, colour) < ring.len());
        noises.push(near.iter().map(|it| it.distance(colour)).sum::<f32>() / near.len() as f32);
        squares.push(colour);
    }
    (3 * mixed <= squares.len()).then_some(Colours { squares, noises })
}

/// Whether a few flat colours cover much of the rectangle, as they do any part of a board.
pub fn is_patchwork(picture: &Picture, Rectangle { across, down }: Rectangle) -> bool {
    let mut samples: Vec<_> = (0..SAMPLES * SAMPLES)
        .map(|index| {
            let x = across.sample(index % SAMPLES, SAMPLES);
            let y = down.sample(index / SAMPLES, SAMPLES);
            pixel(picture, x as u32, y as u32)
        })
        .filter(|it| !it.is_near(Colour([it.brightness(); 3])))
        .collect();
    let is_colourful = 3 * samples.len() > SAMPLES * SAMPLES;
    for _ in 0..2 {
        let colour = commonest(&samples);
        samples.retain(|it| !it.is_near(colour));
    }
    is_colourful && count_near(&samples, commonest(&samples)) >= 3
}

fn sample(picture: &Picture, lattice: &Lattice, row: usize, column: usize) -> Vec<Colour> {
    let fraction = |step| INSET + (1.0 - 2.0 * INSET) * step as f32 / (SAMPLES - 1) as f32;
    let colour = |index| {
        let x = lattice.columns.at(column, fraction(index % SAMPLES)) as u32;
        let y = lattice.rows.at(row, fraction(index / SAMPLES)) as u32;
        pixel(picture, x, y)
    };
    (0..SAMPLES * SAMPLES).map(colour).collect()
}

pub fn pixel(picture: &Picture, x: u32, y: u32) -> Colour {
    let index = y.min(picture.height - 1) * picture.width + x.min(picture.width - 1);
    let rgba = &picture.rgba[4 * index as usize..];
    Colour([0, 1, 2].map(|channel| f32::from(over_white(rgba[channel], rgba[3]))))
}

/// The outermost samples, a side at a time.
fn ring(samples: &[Colour]) -> Vec<Colour> {
    let last = SAMPLES - 1;
    let mut ring = Vec::new();
    for (first, step) in [(0, 1), (last * SAMPLES, 1), (0, SAMPLES), (last, SAMPLES)] {
        ring.extend((0..SAMPLES).map(|index| samples[first + index * step]));
    }
    ring
}

/// The colour of the ring, under marks and hatching.
fn background(ring: &[Colour]) -> Colour {
    // A frame and a blurred crown may together be the commonest.
    let light: Vec<_> = ring.iter().copied().filter(|it| it.brightness() > DARK).collect();
    let first = commonest(if 3 * light.len() > ring.len() { &light } else { ring });

    let is_under = |it: &&Colour| !first.is_near(**it) && first.is_reddened(**it);
    if ring.chunks(SAMPLES).any(|side| side.iter().filter(is_under).count() < 2) {
        return first;
    }
    // The less red half, since the rest are on the stripes' edges.
    let under = ring.iter().filter(is_under);
    let redness = median(under.clone().map(|it| it.redness()));
    commonest(&under.copied().filter(|it| it.redness() <= redness).collect::<Vec<_>>())
}

/// The sample with the most others near it, or black if there is none.
fn commonest(samples: &[Colour]) -> Colour {
    samples.iter().copied().max_by_key(|&it| count_near(samples, it)).unwrap_or(Colour([0.0; 3]))
}

fn count_near(samples: &[Colour], colour: Colour) -> usize {
    samples.iter().filter(|it| it.is_near(colour)).count()
}

/// The median of each channel, which a few odd colours do not move.
pub fn middle(colours: &[Colour]) -> Colour {
    Colour([0, 1, 2].map(|channel| median(colours.iter().map(|it| it.0[channel]))))
}
