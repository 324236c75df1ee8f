//! The marks of a large board, on its canvas. However far out the view is, they stay large enough
//! to see.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

use super::stamps::{BAND_TINT, Stamp, names, opacity, stamp, width};
use super::viewport::{Theme, Viewport};
use crate::puzzle::{Axis, Square};
use crate::state::board::marks::{Band, Mark, Streak, Tone};
use crate::web::ui::art::UNIT;

/// The least side of a mark, in CSS pixels.
const SMALLEST: f64 = 14.0;

/// Of more bands or marks in view than this, evenly spaced ones stand for the rest.
const MOST_DRAWN: usize = 1_000;

/// Draws in CSS pixels, of which each is `ratio` pixels of the canvas.
pub struct Marker<'a> {
    pub context: &'a Context,
    pub theme: &'a Theme,
    pub viewport: &'a Viewport,
    pub ratio: f64,
}

impl Marker<'_> {
    pub fn draw(&self) -> Result<(), JsValue> {
        let marks = &self.viewport.scene.marks;
        let seen = Axis::BOTH.map(|it| self.viewport.camera.lines(it));
        let bands = marks.bands.iter().filter(|Band { axis, lines, .. }| {
            lines.start < seen[*axis].end && seen[*axis].start < lines.end
        });
        let squares = marks.squares.iter().filter(|(square, _)| {
            Axis::BOTH.iter().all(|&axis| seen[axis].contains(&square.line(axis).index))
        });
        self.context.save();
        self.context.set_transform(self.ratio, 0.0, 0.0, self.ratio, 0.0, 0.0)?;
        thinned(bands).try_for_each(|band| self.band(band))?;
        self.context.set_line_dash(&Array::new())?;
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        marks.streaks.iter().for_each(|streak| self.streak(streak));
        thinned(squares).try_for_each(|&(square, mark)| self.mark(square, mark))?;
        self.context.restore();
        Ok(())
    }

    fn band(&self, Band { axis, lines, tone }: &Band) -> Result<(), JsValue> {
        let side = self.viewport.side;
        // Far off the canvas, coordinates lose their precision.
        let [start, end] = [lines.start, lines.end]
            .map(|line| self.position(*axis, line.into()).clamp(-SMALLEST, side + SMALLEST));
        let path = Path2d::new()?;
        match axis {
            Axis::Row => path.rect(0.0, start, side, end - start),
            Axis::Column => path.rect(start, 0.0, end - start, side),
        }
        let dashes = if *tone == Tone::Notable { Array::of1(&6.into()) } else { Array::new() };
        self.context.set_line_dash(&dashes)?;
        self.ink(&path, *tone, BAND_TINT, 2.0);
        Ok(())
    }

    fn streak(&self, streak: &Streak) {
        let Self { context, viewport, .. } = self;
        context.begin_path();
        for end in streak.unit.corners() {
            let [y, x] =
                Axis::BOTH.map(|it| self.position(it, f64::from(end.line(it).index) + 0.5));
            context.line_to(x, y);
        }
        let square = viewport.side / viewport.camera.span();
        context.set_line_width((square * width(streak) / f64::from(UNIT)).max(0.5));
        context.set_stroke_style_str(&self.theme.css(names(streak.tone).1));
        context.set_global_alpha(opacity(streak));
        context.stroke();
    }

    fn mark(&self, square: Square, mark: Mark) -> Result<(), JsValue> {
        let Stamp { path, tone, fill, stroke } = stamp(mark, self.viewport.scene.puzzle.piece());
        let side = (self.viewport.side / self.viewport.camera.span()).max(SMALLEST);
        let [y, x] = Axis::BOTH.map(|axis| {
            self.ratio
                * (self.position(axis, f64::from(square.line(axis).index) + 0.5) - side / 2.0)
        });
        let pixel = f64::from(UNIT) / side;
        self.context.set_transform(self.ratio / pixel, 0.0, 0.0, self.ratio / pixel, x, y)?;
        self.ink(&Path2d::new_with_path_string(path)?, tone, fill, stroke.max(1.5 * pixel));
        Ok(())
    }

    fn position(&self, axis: Axis, along: f64) -> f64 {
        self.viewport.length(axis) * self.viewport.camera.fraction(axis, along)
    }

    fn ink(&self, path: &Path2d, tone: Tone, fill: f64, stroke: f64) {
        let context = self.context;
        let colour = self.theme.css(names(tone).1);
        context.set_fill_style_str(&colour);
        context.set_stroke_style_str(&colour);
        context.set_global_alpha(fill);
        context.fill_with_path_2d(path);
        context.set_global_alpha(1.0);
        context.set_line_width(stroke);
        context.stroke_with_path(path);
    }
}

fn thinned<T>(all: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = T> {
    let stride = all.clone().count().div_ceil(MOST_DRAWN).max(1);
    all.step_by(stride)
}
