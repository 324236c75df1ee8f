//! The marks of a small board, as SVG.

use std::rc::Rc;

use yew::prelude::*;

use super::stamps::{
    BAND_TINT, STREAK_WIDTH, STRETCH_OPACITY, Stamp, names, opacity, stamp, stretch_width,
};
use crate::puzzle::{Axis, Piece, Shape, Square, Stretch};
use crate::state::board::marks::{Band, Mark, Marks, Streak, Tone};
use crate::state::solve::findings;
use crate::web::ui::art::{UNIT, translation};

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
    let streak = |streak: &Streak| {
        let [[y0, x0], [y1, x1]] = streak.ends(shape).map(|end| end.map(|it| it * UNIT));
        html! {
            <path
                class="streak fault"
                d={format!("M{x0} {y0}L{x1} {y1}")}
                stroke-opacity={opacity(streak).to_string()}
                stroke-width={STREAK_WIDTH.to_string()}
            />
        }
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
            <g>{ for marks.streaks.iter().map(streak) }</g>
            <g>{ for marks.squares.iter().map(mark) }</g>
            <g>{ for marks.squares.iter().filter_map(label) }</g>
        </g>
    }
}

/// These go under the pieces, which may stand on them.
pub fn stretches(marks: &Marks) -> Html {
    let stretch = |&(stretch, tone): &(Stretch, Tone)| {
        let middle = |it: Square| [it.row, it.column].map(|line| line * UNIT + UNIT / 2);
        let [[y0, x0], [y1, x1]] = [stretch.first, stretch.last()].map(middle);
        html! {
            <path
                class={classes!("stretch", names(tone).0)}
                d={format!("M{x0} {y0}L{x1} {y1}")}
                stroke-opacity={STRETCH_OPACITY.to_string()}
                stroke-width={stretch_width(stretch).to_string()}
            />
        }
    };
    html! { <g class="marks">{ for marks.stretches.iter().map(stretch) }</g> }
}
