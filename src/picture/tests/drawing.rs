//! Draws boards, and what surrounds them in a screenshot.

use fastrand::Rng;

use super::super::Picture;

/// The region of each square in row order, numbered by first appearance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: u32,
    pub regions: Vec<u8>,
}

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [255; 3];
pub const BLACK: Rgb = [15; 3];
pub const GOLD: Rgb = [235, 180, 40];
const RED: Rgb = [210, 30, 40];

/// A board whose regions grow from random squares, so that each is in one piece.
pub fn random_grid(size: usize, rng: &mut Rng) -> Grid {
    let mut regions: Vec<_> = (0..size * size).map(|it| (it < size).then_some(it as u8)).collect();
    rng.shuffle(&mut regions);
    while regions.contains(&None) {
        let line = rng.usize(..size);
        let step = rng.usize(1..size);
        let [a, b] = if rng.bool() {
            [line * size + step - 1, line * size + step]
        } else {
            [(step - 1) * size + line, step * size + line]
        };
        regions[a] = regions[a].or(regions[b]);
        regions[b] = regions[b].or(regions[a]);
    }
    renumbered(size, regions.into_iter().flatten())
}

/// The grid with its regions numbered by first appearance.
pub fn renumbered(size: usize, regions: impl Iterator<Item = u8>) -> Grid {
    let mut seen = Vec::new();
    let number = |region| {
        if !seen.contains(&region) {
            seen.push(region);
        }
        seen.iter().position(|&it| it == region).unwrap() as u8
    };
    Grid { size: size as u32, regions: regions.map(number).collect() }
}

/// Up to 27 light colours, with greys among them, that are `step` apart in some channel.
pub fn pastels(step: u8, rng: &mut Rng) -> Vec<Rgb> {
    let colour = |index: u8| [index % 3, index / 3 % 3, index / 9].map(|it| 250 - step * it);
    let mut colours: Vec<_> = (0..27).map(colour).collect();
    rng.shuffle(&mut colours);
    colours
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Empty,
    Cross,
    Dot,
    Crown(Rgb),
    Hatching,
}

impl Mark {
    /// The mark's colour at a point, measured in squares from the middle of its own.
    fn colour(self, x: f32, y: f32) -> Option<Rgb> {
        let in_cross = x.abs() < 0.18 && (x.abs() - y.abs()).abs() < 0.04;
        let crown_top = -0.3 + 2.0 * (0.15 - (x.abs() - 0.15).abs());
        match self {
            Self::Empty => None,
            Self::Cross => in_cross.then_some(BLACK),
            Self::Dot => (x.hypot(y) < 0.1).then_some(BLACK),
            Self::Crown(colour) => {
                (x.abs() < 0.3 && (crown_top..0.3).contains(&y)).then_some(colour)
            }
            Self::Hatching => ((x + y + 2.0) % 0.3 < 0.16).then_some(RED),
        }
    }
}

/// A board and its look. Widths are fractions of a square.
#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    pub colours: Vec<Rgb>,
    pub marks: Vec<Mark>,
    pub line_colour: Rgb,
    /// Of the lines within a region.
    pub thin_colour: Option<Rgb>,
    pub thin: f32,
    pub bold: f32,
    pub frame: f32,
}

impl Board {
    pub fn random(size: usize, rng: &mut Rng) -> Self {
        Self {
            grid: random_grid(size, rng),
            colours: pastels(50, rng),
            marks: vec![Mark::Empty; size * size],
            line_colour: BLACK,
            thin_colour: None,
            thin: 0.03,
            bold: 0.1,
            frame: 0.1,
        }
    }

    /// The colour at a point, measured in squares from the top left corner.
    fn colour(&self, x: f32, y: f32) -> Option<Rgb> {
        const ROUNDING: f32 = 0.15;
        let size = self.grid.size as f32;
        let beyond = |at: f32| ((at - size / 2.0).abs() - size / 2.0 + ROUNDING).max(0.0);
        let outside = (beyond(x).powi(2) + beyond(y).powi(2)).sqrt() - ROUNDING;
        if outside >= 0.0 {
            return (outside < self.frame).then_some(self.line_colour);
        }
        let square = |x: f32, y: f32| {
            (y.min(size - 1.0) as usize) * size as usize + x.min(size - 1.0) as usize
        };
        let region = |x, y| self.grid.regions[square(x, y)];
        let half = self.bold / 2.0;
        let is_border = region(x - half, y) != region(x + half, y)
            || region(x, y - half) != region(x, y + half);
        let from_middle = |at: f32| at - (at as usize) as f32 - 0.5;
        let is_line = from_middle(x).abs().max(from_middle(y).abs()) > 0.5 - self.thin / 2.0;
        if is_border || is_line {
            return Some(self.thin_colour.filter(|_| !is_border).unwrap_or(self.line_colour));
        }
        let mark = self.marks[square(x, y)].colour(from_middle(x), from_middle(y));
        mark.or(Some(self.colours[usize::from(region(x, y))]))
    }

    /// Draws the board with its top left corner at a point, and smooth edges.
    pub fn draw(&self, picture: &mut Picture, left: f32, top: f32, pitch: f32) {
        // No two share a row or a column, so that thin lines are not missed.
        const POINTS: [(f32, f32); 4] =
            [(0.125, 0.625), (0.375, 0.125), (0.625, 0.875), (0.875, 0.375)];
        let covered = |start: f32, limit: u32| {
            let end = start + (self.grid.size as f32 + 0.2) * pitch;
            (start - 0.2 * pitch) as u32..limit.min(end as u32)
        };
        for y in covered(top, picture.height) {
            for x in covered(left, picture.width) {
                let pixel = &mut picture.rgba[4 * (y * picture.width + x) as usize..][..4];
                let mut sums = [0; 4];
                for (across, down) in POINTS {
                    let x = (x as f32 + across - left) / pitch;
                    let y = (y as f32 + down - top) / pitch;
                    let colour =
                        self.colour(x, y).map(|[red, green, blue]| [red, green, blue, 255]);
                    for channel in 0..4 {
                        sums[channel] += u32::from(colour.map_or(pixel[channel], |it| it[channel]));
                    }
                }
                pixel.copy_from_slice(&sums.map(|sum| (sum / 4) as u8));
            }
        }
    }

    /// The board alone on white. A negative margin, in squares, crops it.
    pub fn picture(&self, pitch: f32, margin: f32) -> Picture {
        let side = ((self.grid.size as f32 + 2.0 * margin) * pitch) as u32;
        let mut picture = painted(side, side, |_, _| WHITE);
        self.draw(&mut picture, margin * pitch, margin * pitch, pitch);
        picture
    }
}

pub fn painted(width: u32, height: u32, mut colour: impl FnMut(u32, u32) -> Rgb) -> Picture {
    let mut rgba = Vec::new();
    for y in 0..height {
        for x in 0..width {
            rgba.extend(colour(x, y));
            rgba.push(255);
        }
    }
    Picture { width, height, rgba }
}

/// Whether a pixel is inked, in lines of letters that are 5 by 7 random dots.
pub fn is_text(x: u32, y: u32, rng: &mut Rng) -> bool {
    x % 7 < 5 && y % 12 < 7 && x % 49 < 42 && rng.bool()
}

/// A phone's screen: a bar, a title, the board, buttons, three example boards and more text.
pub fn phone(board: &Board, top: f32, is_dark: bool, rng: &mut Rng) -> Picture {
    let (paper, ink) = if is_dark { ([25, 28, 32], WHITE) } else { (WHITE, BLACK) };
    let mut picture = painted(250, 500, |x, y| match y {
        0..20 => [10, 100, 190],
        24..48 | 450.. if is_text(x, y, rng) => ink,
        315..340 if (10..75).contains(&(x % 82)) => [120, 190, 130],
        _ => paper,
    });
    board.draw(&mut picture, 11.3, top, 227.0 / board.grid.size as f32);
    for left in [12.0, 92.0, 172.0] {
        Board::random(5, rng).draw(&mut picture, left, 360.0, 13.0);
    }
    picture
}

/// Blurs, shares each colour among 2×2 pixels as JPEG does, and adds noise.
pub fn spoiled(picture: &Picture, rng: &mut Rng) -> Picture {
    let mean = |left: u32, top: u32| {
        let mut mean = [0.0; 3];
        for (x, y) in [(left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)] {
            let pixel = y.min(picture.height - 1) * picture.width + x.min(picture.width - 1);
            for (sum, &value) in mean.iter_mut().zip(&picture.rgba[4 * pixel as usize..]) {
                *sum += f32::from(value) / 4.0;
            }
        }
        mean
    };
    let brightness = |[red, green, blue]: [f32; 3]| 0.3 * red + 0.59 * green + 0.11 * blue;
    painted(picture.width, picture.height, |x, y| {
        let shared = mean(x & !1, y & !1);
        let detail = brightness(mean(x, y)) - brightness(shared);
        shared.map(|value| (value + detail + 8.0 * (rng.f32() - 0.5)) as u8)
    })
}

/// A photograph: tilted by up to 10°, in mild perspective, unevenly lit, blurred and noisy.
pub fn photographed(picture: &Picture, rng: &mut Rng) -> Picture {
    use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

    let side = picture.width as f32;
    let (sin, cos) = (20.0 * rng.f32() - 10.0).to_radians().sin_cos();
    let corners = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    let moved = corners.map(|(x, y)| {
        let (x, y) = (x - side / 2.0, y - side / 2.0);
        let mut jolt = || side * (0.7 + 0.06 * (rng.f32() - 0.5));
        (x * cos - y * sin + jolt(), x * sin + y * cos + jolt())
    });
    let source =
        image::RgbaImage::from_raw(picture.width, picture.height, picture.rgba.clone()).unwrap();
    let mut photo = image::RgbaImage::new(picture.width * 7 / 5, picture.width * 7 / 5);
    let projection = Projection::from_control_points(corners, moved).unwrap();
    warp_into(
        &source,
        projection,
        Interpolation::Bilinear,
        Border::Constant([255; 4].into()),
        &mut photo,
    );
    let phase = 6.0 * rng.f32();
    let lit = painted(photo.width(), photo.height(), |x, y| {
        let light = 0.75 + 0.2 * (phase + (x + y / 2) as f32 * 1.5 / side).sin();
        [0, 1, 2].map(|channel| (light * f32::from(photo[(x, y)][channel])) as u8)
    });
    spoiled(&lit, rng)
}
