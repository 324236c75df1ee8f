//! Draws a large board: first an image with a pixel for each bin, and then, if a bin is a square,
//! the marks and pieces on top.

use gloo_utils::{document, window};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData, Path2d};

use super::marker::Marker;
use super::viewport::{Theme, Viewport};
use crate::puzzle::{Axis, Square};
use crate::state::board::picture::Picture;
use crate::web::ui::art::{self, UNIT};
use crate::web::ui::browser::reset_canvas;

// The least sizes, in CSS pixels, of a bin, and of a square that shows each kind of detail.
const BIN: f64 = 3.0;
const CHEQUERED: f64 = 5.0;
const FIGURES: f64 = 12.0;
const ENGRAVED: f64 = 28.0;

pub fn paint(canvas: &HtmlCanvasElement, viewport: &Viewport) -> Result<(), JsValue> {
    let pixels = (viewport.side * window().device_pixel_ratio().min(3.0)).round();
    let [height, width] = Axis::BOTH.map(|axis| pixels * viewport.camera.proportion(axis));
    let context = reset_canvas(canvas, width.round() as u32, height.round() as u32)?;
    let theme = Theme(window().get_computed_style(canvas)?.ok_or(JsValue::NULL)?);
    let picture = Picture::new(&viewport.scene, viewport.camera, viewport.side / BIN);
    let square = viewport.side / viewport.camera.span();

    // From here on, a bin is UNIT wide and the picture's corner is the origin.
    let scale = pixels / viewport.camera.span() * f64::from(picture.step) / f64::from(UNIT);
    let corner =
        |axis| viewport.camera.fraction(axis, (picture.ranges[axis].start * picture.step).into());
    context.set_transform(
        scale,
        0.0,
        0.0,
        scale,
        width * corner(Axis::Column),
        height * corner(Axis::Row),
    )?;
    let painter = Painter { context, theme, picture, viewport, square };
    painter.ground()?;
    if square >= FIGURES {
        painter.figures()?;
    }
    let Painter { context, theme, .. } = &painter;
    Marker { context, theme, viewport, ratio: pixels / viewport.side }.draw()?;
    viewport.cursor.map_or(Ok(()), |cursor| painter.cursor(cursor))
}

fn mix(under: [f32; 3], over: [f32; 3], strength: f32) -> [f32; 3] {
    [0, 1, 2].map(|channel| under[channel] + (over[channel] - under[channel]) * strength)
}

struct Painter<'a> {
    context: Context,
    theme: Theme,
    picture: Picture,
    viewport: &'a Viewport,
    /// The side of a square in CSS pixels.
    square: f64,
}

impl Painter<'_> {
    fn ground(&self) -> Result<(), JsValue> {
        let has_figures = self.square >= FIGURES;
        let [light, dark, blocked, cross, piece, accent] =
            ["--light", "--dark", "--blocked", "--cross", "--piece", "--accent"]
                .map(|it| self.theme.rgb(it));
        let dark = mix(
            light,
            dark,
            if has_figures { 1.0 } else { 0.5 * f32::from(self.square >= CHEQUERED) },
        );
        let blocked = match self.viewport.scene.puzzle.has_walls() {
            true => self.theme.rgb("--wall"),
            false if has_figures => blocked,
            // With no cross to carry it, a blocked square needs a stronger colour.
            false => mix(blocked, cross, 0.35),
        };

        let mut bytes = Vec::with_capacity(4 * self.picture.bins.len());
        for (at, bin) in self.picture.iter() {
            let mut colour =
                mix(if (at.row + at.column) % 2 == 0 { light } else { dark }, blocked, bin.blocked);
            if self.viewport.pointed.is_some_and(|from| from == at || self.attacks(from, at)) {
                colour = mix(colour, accent, 0.24);
            }
            let [red, green, blue] = mix(colour, piece, if has_figures { 0.0 } else { bin.pieces });
            bytes.extend([red as u8, green as u8, blue as u8, u8::MAX]);
        }

        let [rows, columns] = Axis::BOTH.map(|axis| self.picture.ranges[axis].len() as u32);
        let image: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        let data = ImageData::new_with_u8_clamped_array(Clamped(&bytes), columns)?;
        reset_canvas(&image, columns, rows)?.put_image_data(&data, 0.0, 0.0)?;
        self.context.set_image_smoothing_enabled(false);
        let [width, height] = [columns, rows].map(|bins| f64::from(bins * UNIT));
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
    }

    fn attacks(&self, from: Square, to: Square) -> bool {
        let puzzle = &self.viewport.scene.puzzle;
        puzzle.attacks(from, to) && !puzzle.is_wall(to)
    }

    fn figures(&self) -> Result<(), JsValue> {
        let Self { context, theme, picture, viewport, .. } = self;
        let figure = art::figure(viewport.scene.puzzle.piece());
        let [cross, dot, plate, body, engraving] =
            [art::CROSS, art::DOT, art::PLATE, figure.body, figure.engraving]
                .map(Path2d::new_with_path_string);
        let (cross, dot, plate, body, engraving) = (cross?, dot?, plate?, body?, engraving?);
        let [light, ink, red, accent] =
            ["--light", "--piece", "--cross", "--accent"].map(|it| theme.css(it));
        let fill = |path: &Path2d, colour: &str| {
            context.set_fill_style_str(colour);
            context.fill_with_path_2d(path);
        };
        let stroke = |path: &Path2d, colour: &str, width| {
            context.set_stroke_style_str(colour);
            context.set_line_width(width);
            context.stroke_with_path(path);
        };
        let piece = |colour: &str, lines: &str| {
            fill(&body, colour);
            if self.square >= ENGRAVED {
                stroke(&engraving, lines, 2.0);
            }
        };
        context.set_line_cap("round");
        for (square, bin) in picture.iter() {
            if bin.blocked > 0.0 {
                if !viewport.scene.puzzle.has_walls() {
                    self.at(square, || stroke(&cross, &red, 8.0))?;
                }
            } else if bin.pieces > 0.0 && viewport.scene.puzzle.is_pinned(square) {
                self.at(square, || {
                    fill(&plate, &accent);
                    piece(&light, &accent);
                })?;
            } else if bin.pieces > 0.0 {
                self.at(square, || piece(&ink, &light))?;
            } else if viewport.pointed.is_some_and(|from| self.attacks(from, square)) {
                self.at(square, || fill(&dot, &accent))?;
            }
        }
        Ok(())
    }

    fn cursor(&self, cursor: Square) -> Result<(), JsValue> {
        let step = self.picture.step;
        let unit = f64::from(UNIT);
        let pixel = unit / (self.square * f64::from(step));
        let side = unit.max(FIGURES * pixel);
        self.context.set_stroke_style_str(&self.theme.css("--focus"));
        self.context.set_line_width(2.5 * pixel);
        self.at(Square::new(cursor.row / step, cursor.column / step), || {
            self.context.stroke_rect((unit - side) / 2.0, (unit - side) / 2.0, side, side);
        })
    }

    /// Draws with the origin at the corner of a bin.
    fn at(&self, bin: Square, draw: impl FnOnce()) -> Result<(), JsValue> {
        let [y, x] = Axis::BOTH.map(|axis| {
            (f64::from(bin.line(axis).index) - f64::from(self.picture.ranges[axis].start))
                * f64::from(UNIT)
        });
        self.context.translate(x, y)?;
        draw();
        self.context.translate(-x, -y)
    }
}
