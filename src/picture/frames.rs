//! Finds the frames of boards that may be tilted or in perspective, and straightens them.
//!
//! A board's lines all hang together, so the outer contour of what is darker than its surroundings is the
//! frame. A board with no frame still differs from the page. A contour counts if four straight sides
//! account for it. Each side is fitted to its middle, since corners are often rounded.

use image::imageops::{FilterType, replace, resize};
use image::{GrayImage, ImageBuffer, Luma, Rgba, RgbaImage};
use imageproc::contours::{BorderType, find_contours};
use imageproc::contrast::adaptive_threshold;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use imageproc::geometry::contour_area;

use super::plane::Plane;
use super::spans::{Rectangle, Span};
use super::{Picture, greatest};

/// In pixels: the longest side at which frames are sought, and at which one is straightened.
const SOUGHT_SIDE: u32 = 900;
const STRAIGHT_SIDE: f32 = 1_000.0;
const SHORTEST_SIDE: f32 = 60.0;

/// How much darker than its surroundings a line is, and how much a square differs from the page.
const DARKER: i32 = 12;
const UNLIKE_THE_PAGE: u8 = 3;

/// The page that is kept around a frame, as a fraction of its side.
const MARGIN: f32 = 0.06;

const MOST_FRAMES: usize = 12;

type Point = (f32, f32);

/// The corners, clockwise from the top left.
#[derive(Clone, Copy)]
pub struct Frame([Point; 4]);

/// From the largest down.
pub fn find(plane: &Plane) -> Vec<Frame> {
    let whole = plane.image();
    let scale = (whole.width().max(whole.height()) as f32 / SOUGHT_SIDE as f32).max(1.0);
    let [width, height] =
        [whole.width(), whole.height()].map(|side| (side as f32 / scale).ceil() as u32);
    let small = resize(&whole, width, height, FilterType::Triangle);

    let mut dark = adaptive_threshold(&small, width.min(height).div_ceil(16), DARKER);
    image::imageops::invert(&mut dark);
    let page = small[(0, 0)][0];
    let printed = GrayImage::from_fn(width, height, |x, y| {
        Luma([u8::from(small[(x, y)][0].abs_diff(page) > UNLIKE_THE_PAGE)])
    });

    let mut frames = Vec::new();
    for mask in [dark, printed] {
        // A contour needs room to go round.
        let mut padded = GrayImage::new(width + 2, height + 2);
        replace(&mut padded, &mask, 1, 1);
        for contour in find_contours::<i32>(&padded) {
            if contour.border_type == BorderType::Outer
                && contour.points.len() as f32 * scale > 3.0 * SHORTEST_SIDE
            {
                let points = contour
                    .points
                    .iter()
                    .map(|it| ((it.x as f32 - 0.5) * scale, (it.y as f32 - 0.5) * scale));
                let area = contour_area(&contour.points) as f32 * scale * scale;
                frames.extend(
                    Frame::around(&Vec::from_iter(points))
                        .filter(|it| (0.93..1.05).contains(&(area / it.area()))),
                );
            }
        }
    }
    greatest(&frames, MOST_FRAMES, |it| it.area() as usize)
}

impl Frame {
    /// None unless it is nearly square.
    fn around(contour: &[Point]) -> Option<Self> {
        let furthest = |(right, down): Point| {
            let reach = |it: &Point| right * it.0 + down * it.1;
            contour.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b)))
        };
        let rough = [
            furthest((-1.0, -1.0))?,
            furthest((1.0, -1.0))?,
            furthest((1.0, 1.0))?,
            furthest((-1.0, 1.0))?,
        ];
        let side = |nth: usize| fitted(contour, rough[nth], rough[(nth + 1) % 4]);
        let sides = [side(0)?, side(1)?, side(2)?, side(3)?];
        let frame = Self([0, 1, 2, 3].map(|nth| crossing(sides[(nth + 3) % 4], sides[nth])));
        let [width, height] = frame.size();
        (width.min(height) >= SHORTEST_SIDE && width.max(height) < 1.5 * width.min(height))
            .then_some(frame)
    }

    fn size(self) -> [f32; 2] {
        let length = |from: usize, to: usize| {
            (self.0[from].0 - self.0[to].0).hypot(self.0[from].1 - self.0[to].1)
        };
        [length(0, 1).midpoint(length(3, 2)), length(0, 3).midpoint(length(1, 2))]
    }

    pub fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        cross(towards(a, c), towards(b, d)).abs() / 2.0
    }

    /// The upright rectangle around it.
    pub fn bounds(self) -> Rectangle {
        let span = |of: fn(&Point) -> f32| {
            let places = self.0.iter().map(|it| of(it) as usize);
            Span { start: places.clone().min().unwrap_or(0), end: places.max().unwrap_or(0) }
        };
        Rectangle { across: span(|it| it.0), down: span(|it| it.1) }
    }

    /// The frame and a margin as a picture of their own, and where the frame is in that.
    pub fn straightened(self, picture: &Picture) -> Option<(Picture, Rectangle)> {
        let size = self.size();
        let [width, height] =
            size.map(|side| side * (STRAIGHT_SIDE / size[0].max(size[1])).min(1.0));
        let margin = (MARGIN * width).round();
        let [right, bottom] = [margin + width, margin + height];
        let corners = [(margin, margin), (right, margin), (right, bottom), (margin, bottom)];
        let projection = Projection::from_control_points(self.0, corners)?;

        let source = ImageBuffer::<Rgba<u8>, _>::from_raw(
            picture.width,
            picture.height,
            picture.rgba.clone(),
        )?;
        let mut straight = RgbaImage::new((right + margin) as u32, (bottom + margin) as u32);
        warp_into(
            &source,
            projection,
            Interpolation::Bilinear,
            Border::Constant(Rgba([255; 4])),
            &mut straight,
        );
        let [across, down] =
            [right, bottom].map(|end| Span { start: margin as usize, end: end as usize });
        Some((straight.into(), Rectangle { across, down }))
    }
}

/// Two points of the line that a contour follows between two corners: the means of its two halves.
fn fitted(contour: &[Point], from: Point, to: Point) -> Option<[Point; 2]> {
    let side = towards(from, to);
    let squared = side.0 * side.0 + side.1 * side.1;
    let mean = |stretch: std::ops::Range<f32>| {
        let is_on = |&&point: &&Point| {
            let step = towards(from, point);
            let along = (step.0 * side.0 + step.1 * side.1) / squared;
            stretch.contains(&along) && cross(side, step).abs() / squared < 0.04
        };
        let (count, x, y) = contour
            .iter()
            .filter(is_on)
            .fold((0.0, 0.0, 0.0), |(count, x, y), it| (count + 1.0, x + it.0, y + it.1));
        (count > 0.0).then(|| (x / count, y / count))
    };
    Some([mean(0.1..0.4)?, mean(0.6..0.9)?])
}

fn crossing([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Point {
    let share = cross(towards(a, c), towards(c, d)) / cross(towards(a, b), towards(c, d));
    (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1))
}

fn towards(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

fn cross(a: Point, b: Point) -> f32 {
    a.0 * b.1 - a.1 * b.0
}
