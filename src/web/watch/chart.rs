//! The counters of a lesson, and the picture of its search so far.

use yew::prelude::*;

use crate::job::Strategy;
use crate::puzzle::Puzzle;
use crate::state::watch::tree::DrawnNode;
use crate::state::watch::{Step, script};
use crate::words::grouped;

/// The side of the picture's own units. The styles stretch it to fit.
const SIDE: f64 = 1000.0;

/// A young tree is drawn as if it had this many leaves, so that it has room to grow.
const FEWEST_LEAVES: f64 = 12.0;

pub fn figure(puzzle: &Puzzle, step: &Step) -> Html {
    let counts = [step.placements, step.revisions, step.pieces.len() as u64];
    let rows = (puzzle.shape().rows as usize).saturating_sub(puzzle.pins().len()).max(1) as f64;
    let picture = match step.strategy {
        Strategy::Backtrack | Strategy::Smart => Some(("Search tree", tree(step, rows))),
        Strategy::Local => Some(("Queens over time", levels(step, rows))),
        Strategy::Chains => None,
    };
    html! {
        <section class="chart">
            <dl>
                for (name, count) in script::of(step.strategy).counters.into_iter().zip(counts) {
                    <div><dt class="caption">{ name }</dt><dd>{ grouped(count) }</dd></div>
                }
            </dl>
            if let Some((name, picture)) = picture {
                <p class="caption" aria-hidden="true">{ name }</p>
                <svg
                    role="img"
                    aria-label={name}
                    viewBox={format!("0 0 {0} {0}", SIDE as u32)}
                    preserveAspectRatio="none"
                >
                    { picture }
                </svg>
            }
        </section>
    }
}

/// From shares of the width and the height.
fn point(x: f64, y: f64) -> String {
    format!("{} {}", (x * SIDE) as i32, (y * SIDE) as i32)
}

/// The goal is the level at which every row has its queen.
fn paths(goal: f64, named: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    let goal = ("goal", format!("M{}L{}", point(0.0, goal), point(1.0, goal)));
    [goal].into_iter().chain(named).map(|(class, d)| html! { <path {class} {d} /> }).collect()
}

fn tree(step: &Step, rows: f64) -> Html {
    let (drawn, width) = step.tree.layout(step.pieces.len());
    let at = |x: f64, depth: usize| {
        point(0.5 + (x - width / 2.0) / width.max(FEWEST_LEAVES), depth as f64 / rows)
    };
    let [mut wedges, mut branches, mut buds, mut path, mut queens] = [const { String::new() }; 5];
    for &DrawnNode { x, depth, parent, is_on_path, wedge } in &drawn {
        let here = at(x, depth);
        let above = at(drawn[parent].x, drawn[parent].depth);
        let (lines, dots) =
            if is_on_path { (&mut path, &mut queens) } else { (&mut branches, &mut buds) };
        *lines += &format!("M{above}L{here}");
        *dots += &format!("M{here}h0");
        if let Some((width, deepest)) = wedge {
            wedges += &format!(
                "M{here}L{}L{}z",
                at(x - width / 2.0, deepest),
                at(x + width / 2.0, deepest)
            );
        }
    }
    paths(
        1.0,
        [
            ("wedges", wedges),
            ("branches", branches),
            ("buds", buds),
            ("trail", path),
            ("queens", queens),
        ],
    )
}

fn levels(step: &Step, rows: f64) -> Html {
    let at = |(nth, &level): (usize, &usize)| {
        point(nth as f64 / Step::MOST_LEVELS as f64, 1.0 - level as f64 / rows)
    };
    let points = Vec::from_iter(step.levels.iter().enumerate().map(at));
    let Some(latest) = points.last() else { return paths(0.0, []) };
    paths(0.0, [("trail", format!("M{}", points.join("L"))), ("queens", format!("M{latest}h0"))])
}
