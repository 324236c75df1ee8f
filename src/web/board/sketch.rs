//! The moves that an argument only imagines, what they rule out, and the parts that it counts.

use yew::prelude::*;

use crate::puzzle::{Part, Piece, Sign};
use crate::state::board::sketch::Sketch;
use crate::web::ui::art::{self, stamped, translation};

pub fn draw(Sketch { imagined, ruled_out, parts }: &Sketch, piece: Piece) -> Html {
    let part = |Part { within, squares, room }: &Part| {
        html! {
            <g class="part">
                <path d={art::patch(squares)} />
                // A block always holds one.
                if within.is_some() {
                    <g transform={translation(squares[0])}>
                        <circle cx="29" cy="29" r="24" />
                        <text x="29" y="30">{ room }</text>
                    </g>
                }
            </g>
        }
    };
    let crosses = Sign::Pencil.squares_among(imagined);
    html! {
        <>
            <path class="shade-dots" d={stamped(art::DOT, ruled_out.iter().copied())} />
            <g class="parts">{ for parts.iter().map(part) }</g>
            <path class="pencil imagined" d={stamped(art::PENCIL_MARK, crosses.into_iter())} />
            for square in Sign::Piece.squares_among(imagined) {
                <g class="imagined" transform={translation(square)}>{ art::piece(piece) }</g>
            }
        </>
    }
}
