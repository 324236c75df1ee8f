//! Pointers and the wheel on the canvas. A drag pans, two fingers or the wheel zoom, and a click
//! toggles a square, or zooms in if squares are too small to aim at. With Shift, a drag paints.
//! A drag that starts on a pin carries it, though a finger must rest on the pin first.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;
use yew::prelude::*;

use super::frame::{capture, place};
use super::touch::Touch;
use crate::puzzle::{Axis, Puzzle, Square};
use crate::state::board::camera::{Camera, Place};
use crate::state::board::view::{Look, View};
use crate::state::{Action, Tool};
use crate::web::Dispatch;

/// A pointer that strays further than this share of the view is dragging, not clicking.
const SLOP: f64 = 0.012;

const CLICK_ZOOM: f64 = 8.0;

/// The wheel travel, in pixels, that doubles the magnification.
const WHEEL_DOUBLING: f64 = 150.0;

/// The canvas as it was last rendered.
pub struct Surface {
    pub canvas: NodeRef,
    pub puzzle: Puzzle,
    pub camera: Camera,
    /// Whether squares are large enough to aim at.
    pub is_close: bool,
    pub tool: Tool,
    pub onhover: Callback<Option<Square>>,
    pub look: UseReducerDispatcher<View>,
    pub dispatch: Dispatch,
}

impl Surface {
    fn pin_at(&self, place: Place) -> Option<Square> {
        self.camera.square_at(place).filter(|&it| self.is_close && self.puzzle.is_pinned(it))
    }
}

/// The listeners are our own, because Yew's are passive for the wheel and could not keep the page
/// from scrolling.
#[hook]
pub fn use_gestures(surface: Surface) {
    let canvas = surface.canvas.clone();
    let latest = use_mut_ref(|| None);
    latest.replace(Some(std::rc::Rc::new(surface)));
    let pointers = use_mut_ref(Pointers::default);
    use_effect_with(canvas, move |canvas| {
        let canvas: Element = canvas.cast().expect_throw("effects run after rendering");
        let kinds = [
            "pointerdown",
            "pointermove",
            "pointerup",
            "pointercancel",
            "pointerleave",
            "click",
            "wheel",
        ];
        let listeners = kinds.map(|kind| {
            let latest = latest.clone();
            let pointers = pointers.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&canvas, kind, options, move |event| {
                let Some(surface) = latest.borrow().clone() else { return };
                let mut pointers = pointers.borrow_mut();
                match kind {
                    "pointerdown" => pointers.down(&surface, event.unchecked_ref()),
                    "pointermove" => pointers.slide(&surface, event.unchecked_ref()),
                    "pointerup" => pointers.up(event.unchecked_ref()),
                    "click" => pointers.click(&surface, event.unchecked_ref()),
                    "pointercancel" => pointers.cancel(&surface),
                    "pointerleave" => surface.onhover.emit(None),
                    _ => wheel(&surface, event.unchecked_ref()),
                }
            })
        });
        || drop(listeners)
    });
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Intent {
    #[default]
    Click,
    Move,
    Paint,
}

/// The pointers that are down, each with its id and its latest place.
#[derive(Default)]
struct Pointers {
    pointers: Vec<(i32, Place)>,
    intent: Intent,
    /// The latest pointer to come down, unless it is a mouse.
    touch: Option<Touch>,
    /// Whether the latest click zoomed in. A double click must not go on to edit what it finds.
    has_zoomed: bool,
}

impl Pointers {
    fn down(&mut self, surface: &Surface, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        let at = place(&surface.canvas, event);
        capture(&surface.canvas, event);
        self.pointers.retain(|_| !event.is_primary());
        self.pointers.push((event.pointer_id(), at));
        self.touch = Touch::of(event);
        self.intent = match surface.camera.square_at(at) {
            _ if self.pointers.len() > 1 => Intent::Move,
            Some(square) if event.shift_key() && surface.is_close => {
                surface.dispatch.dispatch(Action::Press(surface.tool, square));
                Intent::Paint
            }
            _ => Intent::Click,
        };
    }

    fn slide(&mut self, surface: &Surface, event: &PointerEvent) {
        let at = place(&surface.canvas, event);
        let square = surface.camera.square_at(at);
        let Some(index) = self.pointers.iter().position(|&(id, _)| id == event.pointer_id()) else {
            return surface.onhover.emit(square);
        };
        match self.intent {
            Intent::Paint => {
                if let Some(square) = square {
                    surface.dispatch.dispatch(Action::Drag(square));
                }
            }
            Intent::Click if distance(surface.camera, self.pointers[index].1, at) < SLOP => {}
            Intent::Click
                if self.touch.is_none_or(|it| it.has_rested(event))
                    && let Some(pin) = surface.pin_at(self.pointers[index].1) =>
            {
                if let Some(square) = square.filter(|&it| it != pin) {
                    surface.dispatch.dispatch(Action::Press(surface.tool, pin));
                    surface.dispatch.dispatch(Action::Drag(square));
                    self.intent = Intent::Paint;
                }
            }
            Intent::Click | Intent::Move => {
                let (from, spread) = self.grip(surface.camera);
                self.pointers[index].1 = at;
                self.intent = Intent::Move;
                let (to, new_spread) = self.grip(surface.camera);
                let factor = if spread.min(new_spread) > 0.0 { new_spread / spread } else { 1.0 };
                surface.look.dispatch(Look::Pinch { factor, from, to });
            }
        }
    }

    fn up(&mut self, event: &PointerEvent) {
        self.pointers.retain(|&(id, _)| id != event.pointer_id());
    }

    fn cancel(&mut self, surface: &Surface) {
        if std::mem::take(self).intent == Intent::Paint {
            surface.dispatch.dispatch(Action::CancelStroke);
        }
    }

    fn click(&mut self, surface: &Surface, event: &MouseEvent) {
        let at = place(&surface.canvas, event);
        match surface.camera.square_at(at).filter(|_| self.intent == Intent::Click) {
            Some(_) if !surface.is_close => {
                self.has_zoomed = true;
                surface.look.dispatch(Look::Pinch { factor: CLICK_ZOOM, from: at, to: at });
            }
            Some(_) if self.has_zoomed && event.detail() > 1 => {}
            Some(square) => {
                self.has_zoomed = false;
                surface.look.dispatch(Look::Step(square));
                surface.dispatch.dispatch(Action::Press(surface.tool, square));
            }
            None => {}
        }
    }

    /// The point between the first and the last pointer, and how far apart they are.
    fn grip(&self, camera: Camera) -> (Place, f64) {
        let (first, last) = (self.pointers[0].1, self.pointers[self.pointers.len() - 1].1);
        (Axis::BOTH.map(|axis| first[axis].midpoint(last[axis])), distance(camera, first, last))
    }
}

fn distance(camera: Camera, from: Place, to: Place) -> f64 {
    let [down, across] = camera.gap(from, to);
    down.hypot(across)
}

fn wheel(surface: &Surface, event: &WheelEvent) {
    event.prevent_default();
    // Some browsers count in lines. A trackpad's pinch comes as a slow wheel with Ctrl held.
    let pixels = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    let travel = event.delta_y() * pixels * if event.ctrl_key() { 2.5 } else { 1.0 };
    let at = place(&surface.canvas, event);
    surface.look.dispatch(Look::Pinch {
        factor: (-travel / WHEEL_DOUBLING).exp2(),
        from: at,
        to: at,
    });
}
