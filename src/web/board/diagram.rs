//! The picture of a small board: two layers of SVG, so that pieces glide over a ground that is
//! not painted again.

use web_sys::SvgElement;
use yew::prelude::*;

use super::overlay::Overlay;
use crate::puzzle::{Piece, Puzzle, Square};
use crate::state::scene::Scene;
use crate::web::art::{self, UNIT, translation};

/// Above this N, marks are drawn bolder and engravings are left out.
const LARGEST_FINE: u32 = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub layer: Html,
    /// The piece whose attacks are shown.
    pub pointed: Option<Square>,
}

#[component]
pub fn Diagram(Props { scene, layer: own, pointed }: &Props) -> Html {
    let (puzzle, piece, size) = (&scene.puzzle, scene.puzzle.piece(), scene.puzzle.size());
    let layer = |name: &'static str, content: Html| {
        let (dense, map) =
            ((size > LARGEST_FINE).then_some("dense"), scene.marks.is_map.then_some("map"));
        let class = classes!("squares", "diagram", name, dense, map);
        let view_box = format!("0 0 {0} {0}", size * UNIT);
        html! { <svg {class} viewBox={view_box} aria-hidden="true">{ content }</svg> }
    };
    let pieces = html! {
        <>
            <g>{ own.clone() }</g>
            <g>{ for pointed.map(|from| attacks(puzzle, from)) }</g>
            <g>
                for row in 0..size {
                    <Glider {piece} {row} column={scene.piece_in(row).map(|it| it.column)} />
                }
            </g>
            for pin in puzzle.pins().iter() {
                <g class="pinned" transform={translation(pin)}>
                    <path class="plate" d={art::PLATE} />
                    { art::piece(piece) }
                </g>
            }
            <Overlay marks={scene.marks.clone()} {piece} {size} />
        </>
    };
    html! {
        <>
            { layer("ground", html! { <Ground puzzle={puzzle.clone()} /> }) }
            { layer("pieces", pieces) }
        </>
    }
}

fn marks(class: &'static str, mark: &str, squares: impl Iterator<Item = Square>) -> Html {
    html! { <path {class} d={art::stamped(mark, squares)} /> }
}

fn attacks(puzzle: &Puzzle, from: Square) -> Html {
    let lines = || 0..puzzle.size();
    let squares = lines().flat_map(|row| lines().map(move |column| Square::new(row, column)));
    let attacked = Vec::from_iter(squares.filter(|&to| puzzle.piece().attacks(from, to)));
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
    // Every other row and every other column: where two cross, the even-odd rule leaves a gap.
    let side = puzzle.size() * UNIT;
    let stripes = |at| format!("M0 {at}h{side}v{UNIT}H0zM{at} 0v{side}h{UNIT}V0z");
    let chequer: String = (UNIT..side).step_by(2 * UNIT as usize).map(stripes).collect();
    // A path for each row paints many times faster than one path for thousands of squares.
    let blocked = |row| puzzle.blocked().row(row).map(move |column| Square::new(row, column));
    html! {
        <>
            <path class="chequer" d={chequer} />
            for row in 0..puzzle.size() {
                { marks("blocked", art::TILE, blocked(row)) }
                { marks("crosses", art::CROSS, blocked(row)) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GliderProps {
    piece: Piece,
    row: u32,
    column: Option<u32>,
}

/// The piece of one row. While there is no answer it waits unseen, to glide on from where it was.
#[component]
fn Glider(&GliderProps { piece, row, column }: &GliderProps) -> Html {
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
        <g transform={translation(Square::new(row, 0))}>
            <g class={classes!("glider", column.is_none().then_some("away"))} ref={node}>
                { art::piece(piece) }
            </g>
        </g>
    }
}
