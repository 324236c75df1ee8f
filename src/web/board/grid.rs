//! A small board: transparent cells for the pointer, the keyboard and screen readers, laid over the
//! diagram. The listeners are on the grid, not on each cell.

use std::cell::Cell;

use yew::prelude::*;

use super::cells::{cell, square_of, use_cells};
use super::diagram::Diagram;
use super::frame::{Edges, capture, place, use_side};
use super::{Props, keys};
use crate::puzzle::Square;
use crate::state::camera::Camera;
use crate::state::{Action, wording};

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Idle,
    /// A finger is down on this square. It may yet turn out to be scrolling the page.
    Touching(Square),
    Painting,
    /// The click that follows a stroke must not toggle its square again.
    Painted,
}

#[component]
pub fn Grid(Props { scene, layer, tool, dispatch }: &Props) -> Html {
    let (node, tool, size) = (use_node_ref(), *tool, scene.puzzle.size());
    let (camera, side) = (Camera::whole(size), use_side(&node));
    let focused = use_state_eq(Square::default);
    let cursor = Square::new(focused.row.min(size - 1), focused.column.min(size - 1));
    use_cells(&node, scene, cursor);
    let pointed = use_state_eq(|| None);
    let gesture = use_memo((), |()| Cell::new(Gesture::Idle));

    let onpointerdown = {
        let (node, gesture, dispatch) = (node.clone(), gesture.clone(), dispatch.clone());
        move |event: PointerEvent| {
            let is_main = event.is_primary() && event.button() == 0;
            gesture.set(match square_of(&event).filter(|_| is_main) {
                None => Gesture::Idle,
                Some(square) if event.pointer_type() != "mouse" => Gesture::Touching(square),
                Some(square) => {
                    capture(&node, &event);
                    dispatch.dispatch(Action::Press(tool, square));
                    Gesture::Painting
                }
            });
        }
    };
    let onpointermove = {
        let (node, gesture, dispatch, pointed) =
            (node.clone(), gesture.clone(), dispatch.clone(), pointed.setter());
        move |event: PointerEvent| {
            let square = camera.square_at(place(&node, &event));
            pointed.set(square);
            let Some(square) = square else { return };
            // The browser keeps upright swipes for scrolling, so a stroke starts sideways.
            if let Gesture::Touching(first) = gesture.get()
                && first.column != square.column
            {
                dispatch.dispatch(Action::Press(tool, first));
                gesture.set(Gesture::Painting);
            }
            if gesture.get() == Gesture::Painting {
                dispatch.dispatch(Action::Drag(square));
            }
        }
    };
    let onpointerup = Callback::from({
        let gesture = gesture.clone();
        move |_| {
            gesture.set(if gesture.get() == Gesture::Painting {
                Gesture::Painted
            } else {
                Gesture::Idle
            })
        }
    });
    // A tap, or a screen reader's click, which comes with no pointer events.
    let onclick = {
        let dispatch = dispatch.clone();
        move |event: MouseEvent| {
            let ends_stroke =
                gesture.replace(Gesture::Idle) == Gesture::Painted && event.detail() > 0;
            if let Some(square) = square_of(&event).filter(|_| !ends_stroke) {
                dispatch.dispatch(Action::Press(tool, square));
            }
        }
    };
    let onkeydown = {
        let (node, dispatch) = (node.clone(), dispatch.clone());
        move |event: KeyboardEvent| {
            let Some(cursor) = square_of(&event) else { return };
            if let Some(square) = keys::movement(&event, cursor, size, 1) {
                cell(&node, square).into_iter().for_each(|cell| _ = cell.focus());
            } else if let Some(action) = keys::action(&event, tool, cursor) {
                dispatch.dispatch(action);
            } else {
                return;
            }
            event.prevent_default();
        }
    };
    let onfocusin = {
        let (focused, pointed) = (focused.setter(), pointed.setter());
        move |event: FocusEvent| {
            pointed.set(square_of(&event));
            square_of(&event).into_iter().for_each(|square| focused.set(square));
        }
    };
    let unpoint = Callback::from({
        let pointed = pointed.setter();
        move |()| pointed.set(None)
    });
    // Whether the attacks of a player's own pieces show is for the player to choose.
    let pointed = pointed.filter(|&square| scene.has_piece(square) && scene.sign(square).is_none());

    html! {
        <div class="board">
            <div class="frame">
                <Edges {camera} {side} />
                <Diagram scene={scene.clone()} layer={layer.clone()} {pointed} />
                <div
                    class="squares grid"
                    role="grid"
                    aria-label={wording::board_name(&scene.puzzle)}
                    ref={node}
                    onpointercancel={onpointerup.clone()}
                    onpointerleave={unpoint.reform(drop)}
                    onfocusout={unpoint.reform(drop)}
                    {onpointerdown} {onpointermove} {onpointerup} {onclick} {onkeydown} {onfocusin}
                />
            </div>
        </div>
    }
}
