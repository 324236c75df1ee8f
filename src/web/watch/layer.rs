//! A step's drawing as SVG, in the units of the diagram that it goes on.

use yew::prelude::*;

use crate::puzzle::{Puzzle, Square};
use crate::state::board::marks::Tone;
use crate::state::watch::drawing::Drawing;
use crate::web::ui::art::{self, UNIT, translation};

/// How far short of a square's centre an arrow starts and ends, to keep clear of the pieces.
const CLEARANCE: f64 = 27.0;

/// The length of an arrow's head, and half its width.
const HEAD: [f64; 2] = [20.0, 14.0];

pub fn draw(drawing: &Drawing, puzzle: &Puzzle) -> Html {
    let path = |name: &'static str, tone, d: String| {
        let tone = if tone == Tone::Fault { "fault" } else { "notable" };
        html! { <path class={classes!(name, tone)} {d} /> }
    };
    let all = |mark, squares: &[Square]| art::stamped(mark, squares.iter().copied());
    let ghost = |&(square, tone): &(Square, Tone)| {
        let outline = path("ghost", tone, art::figure(puzzle.piece()).body.into());
        html! { <g transform={translation(square)}>{ outline }</g> }
    };
    let text = |[x, y]: [u32; 2], number: String| {
        html! { <text x={x.to_string()} y={y.to_string()}>{ number }</text> }
    };
    let middle = |line: u32| line * UNIT + UNIT / 2;
    let number = |&(square, number): &(Square, u64)| {
        text([square.column, square.row].map(middle), number.to_string())
    };
    // Tallies stand beside the board, and keep about one size on the screen.
    let tally_size = (4 * puzzle.shape().longest()).min(80);
    let tally = |&(row, left): &(u32, usize)| {
        let x = puzzle.shape().columns * UNIT + tally_size * 4 / 5;
        text([x, middle(row)], left.to_string())
    };
    html! {
        <g class="chalk">
            { path("shade", Tone::Fault, all(art::TILE, &drawing.shaded)) }
            { path("struck", Tone::Fault, all(art::TILE, &drawing.struck)) }
            { path("options", Tone::Notable, all(art::DOT, &drawing.options)) }
            <g>{ for drawing.focus.iter().map(|&(at, tone)| path("focus", tone, all(art::FRAME, &[at]))) }</g>
            <g>{ for drawing.ghosts.iter().map(ghost) }</g>
            <g>{ for drawing.arrows.iter().map(|&(from, to, tone)| path("arrow", tone, arrow(from, to))) }</g>
            <g class={if drawing.tallies.is_empty() { "scores" } else { "strikers" }}>{ for drawing.numbers.iter().map(number) }</g>
            <g class="tallies" font-size={tally_size.to_string()}>
                { for drawing.tallies.iter().map(tally) }
            </g>
        </g>
    }
}

fn arrow(from: Square, to: Square) -> String {
    let centre = |it: Square| [it.column, it.row].map(|line| f64::from(line * UNIT + UNIT / 2));
    let [x0, y0] = centre(from);
    let [x1, y1] = centre(to);
    let length = (x1 - x0).hypot(y1 - y0);
    let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
    let point = |along: f64, aside: f64| {
        format!(
            "{} {}",
            (x0 + along * dx - aside * dy) as i32,
            (y0 + along * dy + aside * dx) as i32
        )
    };
    let tip = length - CLEARANCE;
    let [back, aside] = HEAD;
    let [tail, tip, left, right] =
        [(CLEARANCE, 0.0), (tip, 0.0), (tip - back, aside), (tip - back, -aside)]
            .map(|(along, aside)| point(along, aside));
    format!("M{tail}L{tip}M{left}L{tip}L{right}")
}
