//! The board as a picture that stands alone. It has no style sheet, script or outside font, so it
//! prints and turns into a PNG under any content security policy.

use std::fmt::Write;

use super::draft::tally;
use crate::artwork::{CROSS, Figure, PLATE, TILE, UNIT, figure, stamped};
use crate::puzzle::{Classic, Placement, Puzzle, Rules, Square};

const PAPER: &str = "#ffffff";
const LIGHT: &str = "#faf3e3";
const DARK: &str = "#e6d6b2";
const BLOCKED: &str = "#e2b79a";
const RED: &str = "#8f2f1c";
const INK: &str = "#29241d";
const FAINT: &str = "#6b6152";
const ACCENT: &str = "#22605f";

/// Up to this N every line has its number, and marks are drawn fine.
const LARGEST_FINE: u32 = 32;

pub fn write(puzzle: &Puzzle, answer: Option<&Placement>) -> String {
    let Rules::Classic(puzzle) = &puzzle.rules() else { todo!() };
    let size = puzzle.size();
    let side = size * UNIT;
    // Lettering grows with the board, so that it is the same size on paper.
    let letter = (side / 32).clamp(22, 50).max(side / 64);
    let margin = 5 * letter / 2;
    let whole = side + 2 * margin;
    // Safari's largest canvas is 4,096 pixels square.
    let pixels = (12 * size).clamp(whole.min(1024), 4096);
    let plural = if size == 1 { "" } else { "s" };
    let squares = tally(puzzle.blocked().len(), puzzle.pins().len());
    let caption = format!("{size} {}{plural}, {squares}", puzzle.piece().name());

    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{pixels}\" height=\"{pixels}\" \
         viewBox=\"-{margin} -{margin} {whole} {whole}\" role=\"img\">\n\
         <title>{caption}</title>\n\
         <path fill=\"{PAPER}\" d=\"M-{margin}-{margin}h{whole}v{whole}h-{whole}z\"/>\n"
    );
    draw_squares(&mut svg, puzzle);
    draw_pieces(&mut svg, puzzle, answer);
    _ = writeln!(
        svg,
        "<path fill=\"none\" stroke=\"{INK}\" stroke-width=\"{}\" d=\"M0 0h{side}v{side}H0z\"/>\n\
         <g fill=\"{FAINT}\" font-family=\"Palatino, Georgia, serif\" font-size=\"{letter}\" \
         text-anchor=\"middle\">",
        letter / 8
    );
    draw_numbers(&mut svg, size, letter);
    draw_text(&mut svg, (side / 2) as i32, (side + 3 * letter / 2) as i32, &caption);
    svg + "</g>\n</svg>\n"
}

fn draw_squares(svg: &mut String, puzzle: &Classic) {
    let side = puzzle.size() * UNIT;
    _ = write!(
        svg,
        "<path fill=\"{LIGHT}\" d=\"M0 0h{side}v{side}H0z\"/>\n\
         <path fill=\"{DARK}\" fill-rule=\"evenodd\" d=\""
    );
    // Every other row and every other column: where two cross, the even-odd rule leaves a gap.
    for at in (UNIT..side).step_by(2 * UNIT as usize) {
        _ = write!(svg, "M0 {at}h{side}v{UNIT}H0zM{at} 0v{side}h{UNIT}V0z");
    }
    let stroke = if puzzle.size() <= LARGEST_FINE { 6 } else { 10 };
    _ = writeln!(
        svg,
        "\"/>\n<g fill=\"{BLOCKED}\" stroke-width=\"{stroke}\" stroke-linecap=\"round\">"
    );
    // A path for each row paints many times faster than one path for thousands of squares.
    for row in (0..puzzle.size()).filter(|&row| puzzle.blocked().row_len(row) > 0) {
        let path = |mark| stamped(mark, puzzle.blocked().row(row).map(|it| Square::new(row, it)));
        _ = writeln!(
            svg,
            "<path d=\"{}\"/><path stroke=\"{RED}\" d=\"{}\"/>",
            path(TILE),
            path(CROSS)
        );
    }
    *svg += "</g>\n";
}

/// A pin is a light piece on a dark plate, so it stands out in black and white too.
fn draw_pieces(svg: &mut String, puzzle: &Classic, answer: Option<&Placement>) {
    let Figure { body, engraving } = figure(puzzle.piece());
    let piece = |id: &str, plate: &str, fit: &str, fill: &str, line: &str| {
        format!(
            "<g id=\"npieces-{id}\">{plate}\
             <g{fit} stroke-linecap=\"round\" stroke-linejoin=\"round\">\
             <path fill=\"{fill}\" stroke=\"{fill}\" stroke-width=\"1.5\" d=\"{body}\"/>\
             <path fill=\"none\" stroke=\"{line}\" stroke-width=\"1.8\" d=\"{engraving}\"/>\
             </g></g>\n"
        )
    };
    let plate = format!("<path fill=\"{ACCENT}\" d=\"{PLATE}\"/>");
    *svg += "<defs>\n";
    *svg += &piece("piece", "", "", INK, LIGHT);
    *svg += &piece("pin", &plate, " transform=\"translate(7 7) scale(.86)\"", LIGHT, ACCENT);
    *svg += "</defs>\n";

    let mut place = |id: &str, Square { row, column }| {
        _ = writeln!(
            svg,
            "<use href=\"#npieces-{id}\" x=\"{}\" y=\"{}\"/>",
            column * UNIT,
            row * UNIT
        );
    };
    for square in answer.into_iter().flat_map(Placement::squares) {
        if !puzzle.is_pinned(square) {
            place("piece", square);
        }
    }
    puzzle.pins().iter().for_each(|pin| place("pin", pin));
}

fn draw_numbers(svg: &mut String, size: u32, letter: u32) {
    let every = [(1, LARGEST_FINE), (5, 100)].iter().find(|it| size <= it.1).map_or(20, |it| it.0);
    let letter = letter as i32;
    for number in (1..=size).filter(|number| *number == 1 || number % every == 0) {
        let middle = (number * UNIT - UNIT / 2) as i32;
        let text = number.to_string();
        draw_text(svg, middle, -2 * letter / 3, &text);
        draw_text(svg, -6 * letter / 5, middle + letter / 3, &text);
    }
}

fn draw_text(svg: &mut String, x: i32, y: i32, text: &str) {
    _ = writeln!(svg, "<text x=\"{x}\" y=\"{y}\">{text}</text>");
}
