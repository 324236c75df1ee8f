//! The picture of a search so far, as SVG: its tree, or the level that it has reached over time.
//!
//! The colours are attributes, so that a saved file needs no styles. The page's styles override them.

use super::replay::Replay;
use super::step::Step;
use super::tree::DrawnNode;
use crate::job::{RowOrder, Strategy};
use crate::puzzle::Puzzle;
use crate::words::grouped;

/// The width and the height of a saved picture.
pub const SLIDE: [f64; 2] = [960.0, 540.0];

const PAPER: &str = "#fffdf8";
const INK: &str = "#29241d";
const FAINT: &str = "#6b6152";
const OUTLINE: &str = "#c3b69c";
const ACCENT: &str = "#22605f";
const GOLD: &str = "#f2b632";

/// Room at the left for the numbers of the levels, in pixels.
const AXIS: f64 = 30.0;

/// The sizes of a node's label, in pixels. A node with no room for the smallest is a dot.
const SMALLEST_LABEL: f64 = 8.0;
const LARGEST_LABEL: f64 = 22.0;

/// A tree that is still growing is drawn as if it had this many leaves, so that it has room.
const FEWEST_LEAVES: f64 = 8.0;

pub fn title(puzzle: &Puzzle, strategy: Strategy) -> String {
    match strategy {
        _ if is_top_down(strategy) => "Search tree of columns. Gold is a solution.".into(),
        _ if strategy.is_depth_first() => "Search tree of squares. Gold is a solution.".into(),
        _ if strategy.takes_a_start() => "Attacking pairs, move by move".into(),
        _ => format!("The number of {}s over time", puzzle.piece().name()),
    }
}

/// A node of a tree has the step that placed it in `data-step`.
pub fn svg(replay: &Replay, [width, height]: [f64; 2]) -> String {
    let content = if replay.step().strategy.is_depth_first() {
        tree(replay, width, height)
    } else {
        levels(replay.puzzle(), replay.step(), width, height)
    };
    let [width, height] = [width, height].map(|it| it as u32);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round">{content}</svg>"#
    )
}

fn is_top_down(strategy: Strategy) -> bool {
    matches!(strategy, Strategy::Backtrack | Strategy::Forward(RowOrder::Top))
}

/// A small tree is drawn whole from the start, so that its nodes stay where they are.
fn tree(replay: &Replay, width: f64, height: f64) -> String {
    let step = replay.step();
    let whole = replay.last().map(|last| &last.tree).filter(|tree| tree.is_whole());
    let (nodes, leaves) = whole.unwrap_or(&step.tree).layout(step.pieces.len(), step.number);
    let rows = Step::new(replay.puzzle(), Strategy::Backtrack, &[]).empty_rows(replay.puzzle());
    let across = (width - AXIS) / leaves.max(FEWEST_LEAVES);
    let down = height / (rows.len() + 1).max(4) as f64;
    let at = |x: f64, depth: usize| {
        [width.midpoint(AXIS) + (x - leaves / 2.0) * across, (depth as f64 + 0.5) * down]
    };
    let label = |node: &DrawnNode| match [node.square.row + 1, node.square.column + 1] {
        [_, column] if is_top_down(step.strategy) => column.to_string(),
        [row, column] => format!("{row},{column}"),
    };
    // In heights of a label.
    let breadth = 0.9 + 0.5 * nodes.iter().map(|it| label(it).len()).max().unwrap_or(1) as f64;
    let size = (across / breadth).min(down / 1.7).min(LARGEST_LABEL);

    let mut svg = String::new();
    if is_top_down(step.strategy) && down >= 13.0 {
        for (depth, row) in (1..).zip(&rows) {
            svg += &scale([AXIS / 3.0, at(0.0, depth)[1]], (row.index + 1).into());
        }
    }
    let mut drawn_nodes = String::new();
    for node in &nodes {
        let here = at(node.x, node.depth);
        let above = at(nodes[node.parent].x, nodes[node.parent].depth);
        let (class, line, fill, ink) = match node {
            _ if node.is_on_path => ("trail", ACCENT, ACCENT, PAPER),
            _ if node.step <= step.number => ("tried", FAINT, PAPER, INK),
            _ => ("ahead", OUTLINE, PAPER, FAINT),
        };
        svg += &stroke(class, line, if node.is_on_path { 4 } else { 1 }, &[above, here]);
        if let Some((wide, deepest)) = node.wedge {
            let [left, right] = [-0.5, 0.5].map(|side| at(node.x + side * wide, deepest));
            let d = path(&[here, left, right]);
            svg += &format!(r#"<path class="wedge" fill="{OUTLINE}" d="{d}z"/>"#);
        }
        // A wedge shows that it holds a solution at its foot.
        let deepest = node.wedge.map_or(node.depth, |(_, deepest)| deepest);
        if deepest == rows.len() {
            drawn_nodes += &diamond(
                at(node.x, deepest),
                (0.95 * breadth * size).clamp(8.0, 0.75 * down.max(11.0)),
            );
        }
        let is_solution = node.depth == rows.len();
        let (class, fill, ink) =
            if is_solution { ("solved", GOLD, INK) } else { (class, fill, ink) };
        let is_labelled = size >= SMALLEST_LABEL && node.depth > 0;
        let dot = if node.is_on_path { 9.0 } else { (1.4 * size).clamp(3.0, 9.0) };
        let [wide, high] = if is_labelled { [breadth * size, 1.4 * size] } else { [dot; 2] };
        let [x, y, wide, high] =
            [here[0] - wide / 2.0, here[1] - high / 2.0, wide, high].map(|it| it.round() as i32);
        let (number, radius) = (node.step, high / 2);
        drawn_nodes += &format!(
            r#"<g class="{class}" data-step="{number}"><title>Step {}</title><rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="{radius}" fill="{fill}" stroke="{line}"/>{}</g>"#,
            grouped(number),
            if is_labelled { text(here, size, ink, &label(node)) } else { String::new() },
        );
    }
    svg + &drawn_nodes
}

/// The dashed line is the goal: no attacking pair, or a piece in every row.
fn levels(puzzle: &Puzzle, step: &Step, width: f64, height: f64) -> String {
    const MARGIN: f64 = 12.0;
    let rows = (puzzle.shape().rows as usize).saturating_sub(puzzle.pins().len()) as u64;
    let goal = if step.strategy.takes_a_start() { 0 } else { rows };
    let top = step.levels.iter().copied().fold(goal.max(1), u64::max);
    let y = |level: u64| MARGIN + (height - 2.0 * MARGIN) * (1.0 - level as f64 / top as f64);
    let across = (width - AXIS - MARGIN) / step.levels.len().max(12) as f64;
    let point = |(nth, &level): (usize, &u64)| [AXIS + MARGIN + nth as f64 * across, y(level)];
    let points = Vec::from_iter(step.levels.iter().enumerate().map(point));

    let mut svg = stroke("goal", FAINT, 1, &[[AXIS, y(goal)], [width, y(goal)]]);
    for level in (0..=top).step_by(top.div_ceil(6) as usize) {
        svg += &scale([AXIS / 2.0, y(level)], level);
    }
    svg += &stroke("trail", ACCENT, 3, &points);
    for &point in &points {
        svg += &stroke("trail", ACCENT, 9, &[point; 2]);
    }
    svg
}

fn path(points: &[[f64; 2]]) -> String {
    let point = |(nth, [x, y]): (usize, &[f64; 2])| {
        format!("{}{} {}", if nth == 0 { 'M' } else { 'L' }, x.round() as i32, y.round() as i32)
    };
    points.iter().enumerate().map(point).collect()
}

fn stroke(class: &str, colour: &str, width: u32, points: &[[f64; 2]]) -> String {
    let d = path(points);
    format!(
        r#"<path class="{class}" d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
    )
}

/// It stands out from behind a node, in shape as well as in colour.
fn diamond([x, y]: [f64; 2], radius: f64) -> String {
    let d = path(&[[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]]);
    format!(r#"<path class="solution" d="{d}z" fill="{GOLD}" stroke="{INK}"/>"#)
}

fn scale(at: [f64; 2], number: u64) -> String {
    text(at, 13.0, FAINT, &number.to_string())
}

fn text([x, y]: [f64; 2], size: f64, colour: &str, text: &str) -> String {
    let [x, y, size] = [x, y + 0.35 * size, size].map(|it| it.round() as i32);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#)
}
