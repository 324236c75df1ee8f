//! A small board: transparent cells for the pointer, the keyboard and screen readers, laid over the
//! diagram. The listeners are on the grid, not on each cell.

use std::cell::Cell;

use yew::prelude::*;

use super::cells::{cell, square_of, use_cells};
use super::diagram::Diagram;
use super::frame::{Frame, capture, place, use_side};
use super::zoom::use_zoom;
use super::{Props, keys, palette};
use crate::puzzle::Square;
use crate::state::Action;
use crate::state::board::camera::{Camera, Place};
use crate::state::solve::wording;

/// A tap on a square of fewer CSS pixels zooms in, since it may have been meant for the next.
const SMALLEST_TAP: f64 = 18.0;

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Idle,
    /// A finger is down on this square. It may yet turn out to be scrolling the page.
    Touching(Square, Place),
    /// A mouse button is down on this square. It may yet be dropped as a stray second click.
    Pressing(Square),
    /// A mouse button is down on this pin, which stays until it is dragged or let go.
    Holding(Square),
    Painting,
    /// A finger has come up without a stroke, and its click will follow.
    Tapped(Place),
    /// The click that follows a stroke must not toggle its square again.
    Painted,
}

#[component]
pub fn Grid(Props { scene, layer, tool, has_palette, dispatch, .. }: &Props) -> Html {
    let node = use_node_ref();
    let tool = *tool;
    let shape = scene.puzzle.shape();
    let camera = Camera::whole(shape);
    let side = use_side(&node);
    let zoom = use_zoom(shape);
    let focused = use_state_eq(Square::default);
    let cursor =
        Square::new(focused.row.min(shape.rows - 1), focused.column.min(shape.columns - 1));
    use_cells(&node, scene, cursor);
    let painted = scene.puzzle.regions().filter(|_| *has_palette);
    let pointed = use_state_eq(|| None);
    let gesture = use_memo((), |()| Cell::new(Gesture::Idle));

    let onpointerdown = {
        let node = node.clone();
        let gesture = gesture.clone();
        move |event: PointerEvent| {
            // A second finger makes a pinch, and the browser will cancel the first.
            if !event.is_primary() {
                return;
            }
            gesture.set(match square_of(&event).filter(|_| event.button() == 0) {
                None => Gesture::Idle,
                Some(square) if event.pointer_type() != "mouse" => {
                    Gesture::Touching(square, place(&node, &event))
                }
                Some(square) => {
                    capture(&node, &event);
                    Gesture::Pressing(square)
                }
            });
        }
    };
    let onmousedown = {
        let gesture = gesture.clone();
        let dispatch = dispatch.clone();
        let puzzle = scene.puzzle.clone();
        move |_| match gesture.get() {
            Gesture::Pressing(square) if puzzle.is_pinned(square) => {
                gesture.set(Gesture::Holding(square));
            }
            Gesture::Pressing(square) => {
                dispatch.dispatch(Action::Press(tool, square));
                gesture.set(Gesture::Painting);
            }
            _ => {}
        }
    };
    let onpointermove = {
        let node = node.clone();
        let gesture = gesture.clone();
        let dispatch = dispatch.clone();
        let pointed = pointed.setter();
        let puzzle = scene.puzzle.clone();
        move |event: PointerEvent| {
            let at = place(&node, &event);
            let square = camera.square_at(at);
            pointed.set(square);
            let Some(square) = square.filter(|_| event.is_primary()) else { return };
            let first = match gesture.get() {
                Gesture::Holding(first) | Gesture::Touching(first, _)
                    if puzzle.is_pinned(first) =>
                {
                    Some(first).filter(|&first| first != square)
                }
                // The browser keeps other upright swipes for scrolling, so a stroke starts sideways.
                Gesture::Touching(first, from) if is_sideways(camera.gap(from, at)) => {
                    Some(first).filter(|first| first.column != square.column)
                }
                _ => None,
            };
            if let Some(first) = first {
                dispatch.dispatch(Action::Press(tool, first));
                gesture.set(Gesture::Painting);
            }
            if gesture.get() == Gesture::Painting {
                dispatch.dispatch(Action::Drag(square));
            }
        }
    };
    let onpointerup = {
        let gesture = gesture.clone();
        let dispatch = dispatch.clone();
        move |_| {
            if let Gesture::Holding(square) = gesture.get() {
                dispatch.dispatch(Action::Press(tool, square));
            }
            gesture.set(match gesture.get() {
                Gesture::Holding(_) | Gesture::Painting => Gesture::Painted,
                Gesture::Touching(_, at) => Gesture::Tapped(at),
                _ => Gesture::Idle,
            });
        }
    };
    let onpointercancel = {
        let gesture = gesture.clone();
        let dispatch = dispatch.clone();
        move |_| {
            if gesture.replace(Gesture::Idle) == Gesture::Painting {
                dispatch.dispatch(Action::CancelStroke);
            }
        }
    };
    // A tap, or a screen reader's click, which comes with no pointer events.
    let onclick = {
        let dispatch = dispatch.clone();
        let zoom = zoom.clone();
        // A map's shares are printed only close up.
        let zooms = zoom.can_go_in() && (side / camera.span() < SMALLEST_TAP || scene.marks.is_map);
        move |event: MouseEvent| match (gesture.replace(Gesture::Idle), square_of(&event)) {
            (Gesture::Painted, _) if event.detail() > 0 => {}
            (Gesture::Tapped(at), _) if zooms && event.detail() > 0 => zoom.go_in(at),
            (_, Some(square)) => dispatch.dispatch(Action::Press(tool, square)),
            (_, None) => {}
        }
    };
    let onkeydown = {
        let node = node.clone();
        let dispatch = dispatch.clone();
        let regions = painted.cloned();
        move |event: KeyboardEvent| {
            let Some(cursor) = square_of(&event) else { return };
            if let Some(square) = keys::movement(&event, cursor, shape, 1) {
                if let Some(cell) = cell(&node, square) {
                    _ = cell.focus();
                }
            } else if let Some(action) = keys::action(&event, tool, cursor)
                .or_else(|| keys::painting(&event, regions.as_ref()?, cursor))
            {
                dispatch.dispatch(action);
            } else {
                return;
            }
            event.prevent_default();
        }
    };
    let onfocusin = {
        let focused = focused.setter();
        let pointed = pointed.setter();
        move |event: FocusEvent| {
            pointed.set(square_of(&event));
            if let Some(square) = square_of(&event) {
                focused.set(square);
            }
        }
    };
    let unpoint = Callback::from({
        let pointed = pointed.setter();
        move |()| pointed.set(None)
    });
    // Whether the attacks of a player's own pieces show is for the player to choose.
    let pointed = pointed.filter(|&square| scene.has_piece(square) && scene.sign(square).is_none());

    // Under another name, the grid does not get the second tap of a double tap.
    let name = wording::board_name(&scene.puzzle) + if zoom.is_in() { ", zoomed in" } else { "" };

    html! {
        <div class={classes!("board", painted.map(|_| "painted"), zoom.classes())}>
            <div class="pane" ref={&zoom.pane}>
                <Frame {camera} {side}>
                    <Diagram
                        scene={scene.clone()}
                        layer={layer.clone()}
                        {pointed}
                        is_close={!zoom.can_go_in()}
                    />
                    <div
                        class="squares grid"
                        role="grid"
                        aria-label={name}
                        ref={node}
                        onpointerleave={unpoint.reform(drop)}
                        onfocusout={unpoint.reform(drop)}
                        {onpointerdown} {onmousedown} {onpointermove} {onpointerup} {onpointercancel}
                        {onclick} {onkeydown} {onfocusin}
                    />
                </Frame>
            </div>
            { zoom.button() }
            if let Some(regions) = painted {
                { palette::swatches(regions, tool, dispatch) }
            }
        </div>
    }
}

fn is_sideways([down, across]: [f64; 2]) -> bool {
    across >= down
}
