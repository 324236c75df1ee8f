//! The board as a picture that stands alone. It has no style sheet, script or outside font, so it
//! prints and turns into a PNG under any content security policy.

use std::fmt::Write;

use super::board::tally;
use super::definition::{Notation, Subject, Writer};
use crate::artwork::{
    CROSS, Figure, PLATE, TILE, UNIT, chequer, figure, grid_lines, region_borders, region_colour,
    stamped,
};
use crate::puzzle::limits::MAX_PICTURE_SIZE;
use crate::puzzle::{Feature, Placement, Puzzle, Regions, Shape, Square};
use crate::words::{capitalised, counted, grouped};

pub static NOTATION: Notation = Notation {
    id: "svg",
    name: "SVG",
    reader: None,
    writer: Some(Writer {
        extension: "svg",
        media_type: "image/svg+xml",
        purpose: Some("A picture that stays sharp at any size."),
        shows_answer: true,
        largest: MAX_PICTURE_SIZE,
        ..Writer::of(|subject| Ok(write(subject)))
    }),
};

const PAPER: &str = "#ffffff";
const LIGHT: &str = "#faf3e3";
const DARK: &str = "#e6d6b2";
const BLOCKED: &str = "#e2b79a";
const WALL: &str = "#3d4752";
const RED: &str = "#8f2f1c";
const INK: &str = "#29241d";
const FAINT: &str = "#6b6152";
const ACCENT: &str = "#22605f";

/// Up to this N every line has its number, and marks are drawn fine.
const LARGEST_FINE: u32 = 32;

fn write(Subject { puzzle, answer, is_unproven, .. }: Subject) -> String {
    let shape = puzzle.shape();
    let [width, height] = [shape.columns * UNIT, shape.rows * UNIT];
    let side = width.max(height);
    // Lettering grows with the board, so that it is the same size on paper.
    let letter = (side / 32).clamp(22, 50).max(side / 64);
    let margin = 5 * letter / 2;
    let mut caption = caption(puzzle);
    if let Some(best) = answer.filter(|_| is_unproven) {
        caption += &format!(": {} (best found)", grouped(best.len()));
    }
    // Rules make for a caption that may be wider than the board.
    let caption_width =
        if puzzle.is_classic() { 0 } else { caption.len() as u32 * letter * 11 / 20 };
    let left = margin.max(caption_width.saturating_sub(width) / 2);
    let [across, down] = [width + 2 * left, height + 2 * margin];
    let whole = across.max(down);
    // Safari's largest canvas is 4,096 pixels square.
    let pixels = (12 * shape.longest()).clamp(whole.min(1024), 4096);

    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
         viewBox=\"-{left} -{margin} {across} {down}\" role=\"img\">\n\
         <title>{caption}</title>\n\
         <path fill=\"{PAPER}\" d=\"M-{left}-{margin}h{across}v{down}h-{across}z\"/>\n",
        pixels * across / whole,
        pixels * down / whole,
    );
    match puzzle.regions() {
        Some(regions) => draw_regions(&mut svg, regions),
        None => draw_chequers(&mut svg, shape),
    }
    draw_blocked(&mut svg, puzzle);
    if let Some(regions) = puzzle.regions() {
        draw_borders(&mut svg, regions);
    }
    draw_pieces(&mut svg, puzzle, answer);
    _ = writeln!(
        svg,
        "<path fill=\"none\" stroke=\"{INK}\" stroke-width=\"{}\" d=\"M0 0h{width}v{height}H0z\"/>\n\
         <g fill=\"{FAINT}\" font-family=\"Palatino, Georgia, serif\" font-size=\"{letter}\" \
         text-anchor=\"middle\">",
        letter / 8
    );
    draw_numbers(&mut svg, shape, letter);
    draw_text(&mut svg, (width / 2) as i32, (height + 3 * letter / 2) as i32, &caption);
    svg + "</g>\n</svg>\n"
}

/// It states the task, and claims nothing for the pieces on show.
fn caption(puzzle: &Puzzle) -> String {
    let [blocked, pins] = [puzzle.blocked().len(), puzzle.pins().len()];
    let has_regions = puzzle.supports(Feature::Regions);
    let board = if has_regions || puzzle.is_classic() {
        String::new()
    } else {
        format!(" on {}", puzzle.shape())
    };
    let squares = match pins {
        0 if has_regions && blocked == 0 => "none touching".into(),
        _ if !puzzle.is_walled() => tally(blocked, pins),
        0 => counted(blocked, "wall"),
        _ => format!("{}, {pins} pinned", counted(blocked, "wall")),
    };
    format!("{}{board}, {squares}", capitalised(&puzzle.task()))
}

fn draw_regions(svg: &mut String, regions: &Regions) {
    for region in regions.used() {
        let squares = regions.shape().squares().filter(|&it| regions.at(it) == region);
        let tiles = stamped(TILE, squares);
        _ = writeln!(svg, "<path fill=\"{}\" d=\"{tiles}\"/>", region_colour(region));
    }
}

/// Thin lines part the squares and bold ones the regions, and each part has its letter, so the picture needs no colour.
fn draw_borders(svg: &mut String, regions: &Regions) {
    let side = regions.shape().rows * UNIT;
    _ = writeln!(
        svg,
        "<g fill=\"none\" stroke=\"{INK}\">\n<path stroke-opacity=\".4\" stroke-width=\"1.5\" d=\"{}\"/>\n\
         <path stroke-width=\"7\" stroke-linecap=\"square\" d=\"M0 0h{side}v{side}H0z{}\"/>\n</g>",
        grid_lines(regions.shape().rows),
        region_borders(regions)
    );
    for head in regions.lettered_squares() {
        let (x, y, letter) =
            (head.column * UNIT + 9, head.row * UNIT + 30, regions.at(head).letter());
        _ = writeln!(
            svg,
            "<text x=\"{x}\" y=\"{y}\" font-family=\"sans-serif\" font-size=\"26\" fill=\"{INK}\">{letter}</text>"
        );
    }
}

fn draw_chequers(svg: &mut String, shape: Shape) {
    let [width, height] = [shape.columns * UNIT, shape.rows * UNIT];
    _ = writeln!(
        svg,
        "<path fill=\"{LIGHT}\" d=\"M0 0h{width}v{height}H0z\"/>\n\
         <path fill=\"{DARK}\" fill-rule=\"evenodd\" d=\"{}\"/>",
        chequer(shape)
    );
}

fn draw_blocked(svg: &mut String, puzzle: &Puzzle) {
    let shape = puzzle.shape();
    let stroke = if shape.longest() <= LARGEST_FINE { 6 } else { 10 };
    let fill = match puzzle.regions() {
        // A blocked square still shows its region.
        Some(_) => "none",
        None if puzzle.has_walls() => WALL,
        None => BLOCKED,
    };
    _ = writeln!(svg, "<g fill=\"{fill}\" stroke-width=\"{stroke}\" stroke-linecap=\"round\">");
    // Smoothed edges would leave a seam between the rows of a wall.
    let edges = if puzzle.has_walls() { " shape-rendering=\"crispEdges\"" } else { "" };
    // A path for each row paints many times faster than one path for thousands of squares.
    for row in (0..shape.rows).filter(|&row| puzzle.blocked().row_len(row) > 0) {
        let path = |mark| stamped(mark, puzzle.blocked().row(row).map(|it| Square::new(row, it)));
        _ = write!(svg, "<path{edges} d=\"{}\"/>", path(TILE));
        if !puzzle.has_walls() {
            _ = write!(svg, "<path stroke=\"{RED}\" d=\"{}\"/>", path(CROSS));
        }
        svg.push('\n');
    }
    *svg += "</g>\n";
}

/// A pin is a light piece on a dark plate, so it stands out in black and white too.
fn draw_pieces(svg: &mut String, puzzle: &Puzzle, answer: Option<&Placement>) {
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

fn draw_numbers(svg: &mut String, shape: Shape, letter: u32) {
    let size = shape.longest();
    let every = [(1, LARGEST_FINE), (5, 100)].iter().find(|it| size <= it.1).map_or(20, |it| it.0);
    let letter = letter as i32;
    for number in (1..=size).filter(|number| *number == 1 || number % every == 0) {
        let middle = (number * UNIT - UNIT / 2) as i32;
        let text = number.to_string();
        if number <= shape.columns {
            draw_text(svg, middle, -2 * letter / 3, &text);
        }
        if number <= shape.rows {
            draw_text(svg, -6 * letter / 5, middle + letter / 3, &text);
        }
    }
}

fn draw_text(svg: &mut String, x: i32, y: i32, text: &str) {
    _ = writeln!(svg, "<text x=\"{x}\" y=\"{y}\">{text}</text>");
}
