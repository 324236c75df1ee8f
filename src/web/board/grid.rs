//! A small board: transparent cells for the pointer, the keyboard and screen readers, laid over the
//! diagram. The listeners are on the grid, not on each cell.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

use super::cells::{cell, square_of, use_cells};
use super::diagram::Diagram;
use super::frame::{Frame, capture, place, use_side};
use super::touch::Touch;
use super::zoom::use_zoom;
use super::{Props, keys, palette};
use crate::puzzle::Square;
use crate::state::board::camera::{Camera, Place};
use crate::state::solve::wording;
use crate::state::{Action, Tool};

/// A tap on a square of fewer CSS pixels zooms in, since it may have been meant for the next.
const SMALLEST_TAP: f64 = 18.0;

/// On a square of fewer CSS pixels, a number would be too small to read.
const SMALLEST_NUMBERED: f64 = 35.0;

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Idle,
    /// A finger is down on this square. It may yet turn out to be scrolling the page.
    Touching(Square, Place, Touch),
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
pub fn Grid(Props { scene, layer, tool, takes_drags, has_palette, dispatch, .. }: &Props) -> Html {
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
    // Zoomed in, a swipe is the only way to the rest of the board.
    let takes_drags =
        (*takes_drags || matches!(tool, Tool::Paint(_) | Tool::Move)) && !zoom.is_in();
    use_scroll_lock(&node, &gesture);

    let onpointerdown = {
        let node = node.clone();
        let gesture = gesture.clone();
        move |event: PointerEvent| {
            // A second finger makes a pinch, and the browser will cancel the first.
            if !event.is_primary() {
                if matches!(gesture.get(), Gesture::Touching(..)) {
                    gesture.set(Gesture::Idle);
                }
                return;
            }
            gesture.set(match square_of(&event).filter(|_| event.button() == 0) {
                None => Gesture::Idle,
                Some(square) if let Some(touch) = Touch::of(&event) => {
                    Gesture::Touching(square, place(&node, &event), touch)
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
        move |event: PointerEvent| {
            let square = camera.square_at(place(&node, &event));
            pointed.set(square);
            let Some(square) = square.filter(|_| event.is_primary()) else { return };
            match gesture.get() {
                Gesture::Touching(.., touch) if !takes_drags && touch.is_swipe(&event) => {
                    gesture.set(Gesture::Idle);
                }
                Gesture::Touching(.., touch) if !takes_drags && !touch.has_rested(&event) => {}
                Gesture::Holding(first) | Gesture::Touching(first, ..) if first != square => {
                    dispatch.dispatch(Action::Press(tool, first));
                    gesture.set(Gesture::Painting);
                }
                _ => {}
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
                Gesture::Touching(_, at, _) => Gesture::Tapped(at),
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
                        is_close={side / camera.span() >= SMALLEST_NUMBERED}
                    />
                    <div
                        class={classes!("squares", "grid", takes_drags.then_some("takes-drags"))}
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

/// Keeps the page still under a finger that has rested. Yew's own listeners are passive, and cannot.
#[hook]
fn use_scroll_lock(node: &NodeRef, gesture: &Rc<Cell<Gesture>>) {
    let gesture = gesture.clone();
    use_effect_with(node.clone(), move |node| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = node.cast::<Element>().map(|grid| {
            EventListener::new_with_options(&grid, "touchmove", options, move |event| {
                let is_editing = match gesture.get() {
                    Gesture::Touching(.., touch) => touch.has_rested(event),
                    gesture => gesture == Gesture::Painting,
                };
                if is_editing && event.cancelable() {
                    event.prevent_default();
                }
            })
        });
        || drop(listener)
    });
}
