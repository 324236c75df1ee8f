//! What the grid and the canvas have in common: numbered edges, and a place on the screen.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::puzzle::Axis;
use crate::state::board::camera::{Camera, Place};
use crate::words::grouped;

/// About how wide a digit on an edge is, in CSS pixels.
const LETTER: f64 = 8.0;

/// The side of a square element in CSS pixels, kept up to date.
#[hook]
pub fn use_side(node: &NodeRef) -> f64 {
    let side = use_state_eq(|| 0.0);
    use_effect_with((node.clone(), side.setter()), |(node, side)| {
        let element: Element = node.cast().expect_throw("effects run after rendering");
        let measured = element.clone();
        let side = side.clone();
        let measure =
            Closure::<dyn Fn()>::new(move || side.set(measured.get_bounding_client_rect().width()));
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(measure);
        }
    });
    *side
}

/// Where in an element a pointer is.
pub fn place(node: &NodeRef, event: &MouseEvent) -> Place {
    let bounds =
        node.cast::<Element>().expect_throw("events follow rendering").get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    [(y - bounds.top()) / bounds.height(), (x - bounds.left()) / bounds.width()]
}

/// Sends an element the rest of a drag, wherever it goes.
pub fn capture(node: &NodeRef, event: &PointerEvent) {
    if let Some(element) = node.cast::<Element>() {
        _ = element.set_pointer_capture(event.pointer_id());
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub camera: Camera,
    /// In CSS pixels.
    pub side: f64,
}

#[component]
pub fn Edges(&Props { camera, side }: &Props) -> Html {
    html! { <>{ for Axis::BOTH.map(|axis| edge(camera, side, axis)) }</> }
}

fn edge(camera: Camera, side: f64, axis: Axis) -> Html {
    let letters = grouped(camera.lines(axis).end).len();
    let is_long = letters > 3;
    // The width of the longest number, as a share of the edge.
    let width = LETTER * letters as f64 / side;
    let label = |number: u32| {
        let fraction = camera.fraction(axis, f64::from(number) - 0.5);
        let anchor = match fraction {
            _ if is_long && fraction < width / 2.0 => "start",
            _ if is_long && fraction > 1.0 - width / 2.0 => "end",
            _ => "middle",
        };
        let (along, across) = (format!("{}%", 100.0 * fraction), "50%".to_owned());
        let (x, y) = if axis == Axis::Row { (across, along) } else { (along, across) };
        html! { <text {x} {y} text-anchor={anchor}>{ grouped(number) }</text> }
    };
    html! {
        <svg class={classes!("edge", axis.name(), is_long.then_some("long"))} aria-hidden="true">
            { for camera.labels(axis, 1.0 / (1.6 * width)).map(label) }
        </svg>
    }
}
