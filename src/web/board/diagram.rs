//! The picture of a small board: two layers of SVG, so that pieces glide over a ground that is
//! not painted again.

use web_sys::SvgElement;
use yew::prelude::*;

use super::overlay::{Overlay, streaks};
use super::regions;
use crate::puzzle::{Piece, Puzzle, Square};
use crate::state::board::scene::Scene;
use crate::web::ui::art::{self, UNIT, translation};

/// Above this N, marks are drawn bolder and engravings are left out.
const LARGEST_FINE: u32 = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub layer: Html,
    /// The piece whose attacks are shown.
    pub pointed: Option<Square>,
    /// Whether a square has room for a number.
    pub is_close: bool,
}

#[component]
pub fn Diagram(Props { scene, layer: own, pointed, is_close }: &Props) -> Html {
    let puzzle = &scene.puzzle;
    let piece = puzzle.piece();
    let shape = puzzle.shape();
    let layer = |name: &'static str, content: Html| {
        let dense = (shape.longest() > LARGEST_FINE && !is_close).then_some("dense");
        let map = scene.marks.is_map.then_some("map");
        let coloured = puzzle.regions().map(|_| "coloured");
        let class = classes!("squares", "diagram", name, dense, map, coloured);
        let view_box = format!("0 0 {} {}", shape.columns * UNIT, shape.rows * UNIT);
        html! { <svg {class} viewBox={view_box} aria-hidden="true">{ content }</svg> }
    };
    let pieces = html! {
        <>
            <g>{ for puzzle.regions().map(|it| regions::marked(it, &scene.marks)) }</g>
            { streaks(&scene.marks) }
            <g>{ own.clone() }</g>
            <g>{ for pointed.map(|from| attacks(puzzle, from)) }</g>
            <g>
                for row in 0..shape.rows {
                    <g transform={translation(Square::new(row, 0))}>{ pieces_of(scene, row) }</g>
                }
            </g>
            for pin in puzzle.pins().iter() {
                <g class="pinned" transform={translation(pin)}>
                    <path class="plate" d={art::PLATE} />
                    { art::piece(piece) }
                </g>
            }
            <Overlay marks={scene.marks.clone()} {piece} {shape} {is_close} />
        </>
    };
    html! {
        <>
            { layer("ground", html! { <Ground puzzle={puzzle.clone()} /> }) }
            { layer("pieces", pieces) }
        </>
    }
}

/// The first piece of a row is always on the page, so that it can slide.
fn pieces_of(scene: &Scene, row: u32) -> Html {
    let piece = scene.puzzle.piece();
    let mut columns = scene.pieces.in_row(row).map(|square| square.column);
    html! {
        <>
            <SlidingPiece {piece} column={columns.next()} />
            for column in columns {
                <SlidingPiece {piece} column={Some(column)} />
            }
        </>
    }
}

fn marks(class: &'static str, mark: &str, squares: impl Iterator<Item = Square>) -> Html {
    html! { <path {class} d={art::stamped(mark, squares)} /> }
}

fn attacks(puzzle: &Puzzle, from: Square) -> Html {
    let squares = puzzle.shape().squares().filter(|&it| !puzzle.is_wall(it));
    let attacked = Vec::from_iter(squares.filter(|&to| puzzle.attacks(from, to)));
    let open = attacked.iter().copied().filter(|&square| !puzzle.blocked().contains(square));
    html! {
        <>
            { marks("attacked", art::TILE, attacked.iter().copied().chain([from])) }
            { marks("dots", art::DOT, open) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GroundProps {
    puzzle: Puzzle,
}

#[component]
fn Ground(GroundProps { puzzle }: &GroundProps) -> Html {
    if let Some(regions) = puzzle.regions() {
        return regions::ground(puzzle, regions);
    }
    // A path for each row paints many times faster than one path for thousands of squares.
    let blocked = |row| puzzle.blocked().row(row).map(move |column| Square::new(row, column));
    html! {
        <>
            <path class="chequer" d={art::chequer(puzzle.shape())} />
            for row in 0..puzzle.shape().rows {
                if puzzle.has_walls() {
                    { marks("walls", art::TILE, blocked(row)) }
                    { rims(puzzle, blocked(row)) }
                } else {
                    { marks("blocked", art::TILE, blocked(row)) }
                    { marks("crosses", art::CROSS, blocked(row)) }
                }
            }
        </>
    }
}

/// Light along the top of a wall and shade along its foot, so that it stands up from the board.
fn rims(puzzle: &Puzzle, walls: impl Iterator<Item = Square>) -> Html {
    let walls = Vec::from_iter(walls);
    let rim = |class, mark, down| {
        let is_bare = |wall: &Square| {
            let beside = Square::new(wall.row.wrapping_add_signed(down), wall.column);
            !(puzzle.shape().contains(beside) && puzzle.is_wall(beside))
        };
        marks(class, mark, walls.iter().copied().filter(is_bare))
    };
    html! {
        <>
            { rim("walls lit", art::TOP_RIM, -1) }
            { rim("walls shaded", art::BOTTOM_RIM, 1) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SlidingPieceProps {
    piece: Piece,
    column: Option<u32>,
}

/// While there is no answer a piece waits unseen, to slide on from where it was.
#[component]
fn SlidingPiece(&SlidingPieceProps { piece, column }: &SlidingPieceProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), column), |(node, column)| {
        // A property set this way, unlike a style attribute, passes a content security policy.
        if let (Some(element), Some(column)) = (node.cast::<SvgElement>(), column) {
            _ = element
                .style()
                .set_property("transform", &format!("translateX({}px)", column * UNIT));
        }
    });
    html! {
        <g class={classes!("glider", column.is_none().then_some("away"))} ref={node}>
            { art::piece(piece) }
        </g>
    }
}
