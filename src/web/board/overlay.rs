//! The marks of a small board, as SVG.

use std::rc::Rc;

use yew::prelude::*;

use super::stamps::{BAND_TINT, Stamp, names, opacity, stamp, width};
use crate::puzzle::{Axis, Piece, Shape, Square};
use crate::state::board::marks::{Band, Mark, Marks, Streak};
use crate::state::solve::findings;
use crate::web::ui::art::{self, UNIT, translation};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marks: Rc<Marks>,
    pub piece: Piece,
    pub shape: Shape,
    pub is_close: bool,
}

#[component]
pub fn Overlay(&Props { ref marks, piece, shape, is_close }: &Props) -> Html {
    let band = |Band { axis, lines, tone }: &Band| {
        let start = lines.start * UNIT;
        let width = lines.len() as u32 * UNIT;
        let length = shape.count(axis.other()) * UNIT;
        let d = match axis {
            Axis::Row => format!("M0 {start}v{width}h{length}v-{width}z"),
            Axis::Column => format!("M{start} 0h{width}v{length}h-{width}z"),
        };
        let class = classes!("band", names(*tone).0);
        html! { <path {class} {d} fill-opacity={BAND_TINT.to_string()} /> }
    };
    let mark = |&(square, mark): &(Square, Mark)| {
        let Stamp { path, tone, fill, stroke } = stamp(mark, piece);
        html! {
            <path
                class={classes!("mark", names(tone).0)}
                d={path}
                transform={translation(square)}
                fill-opacity={fill.to_string()}
                stroke-width={stroke.to_string()}
            />
        }
    };
    let label = |&(square, mark): &(Square, Mark)| {
        let text = findings::percentage(mark).filter(|_| is_close)?;
        Some(html! { <text x="50" y="50" transform={translation(square)}>{ text }</text> })
    };
    html! {
        <g class="marks">
            <g>{ for marks.bands.iter().map(band) }</g>
            <g>{ for marks.squares.iter().map(mark) }</g>
            <g>{ for marks.squares.iter().filter_map(label) }</g>
        </g>
    }
}

/// These go under the pieces, which may stand on them.
pub fn streaks(marks: &Marks) -> Html {
    let draw = |streak: &Streak| {
        let corners = Vec::from_iter(streak.unit.corners().into_iter().map(art::middle));
        html! {
            <path
                class={classes!("streak", names(streak.tone).0)}
                d={format!("M{}", corners.join("L"))}
                stroke-opacity={opacity(streak).to_string()}
                stroke-width={width(streak).to_string()}
            />
        }
    };
    html! { <g class="marks">{ for marks.streaks.iter().map(draw) }</g> }
}
