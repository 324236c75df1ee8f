//! What the grid and the canvas have in common: a shape, numbered edges, and a place on the screen.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::puzzle::Axis;
use crate::state::board::camera::{Camera, Place};
use crate::web::ui::size::use_size;
use crate::words::grouped;

/// About how wide a digit on an edge is, in CSS pixels.
const LETTER: f64 = 8.0;

/// The longer side of an element in CSS pixels, kept up to date.
#[hook]
pub fn use_side(node: &NodeRef) -> f64 {
    let [width, height] = use_size(node);
    width.max(height)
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
    /// The longer side of the squares, in CSS pixels.
    pub side: f64,
    pub children: Html,
}

#[component]
pub fn Frame(&Props { camera, side, ref children }: &Props) -> Html {
    let node = use_node_ref();
    let proportions = Axis::BOTH.map(|axis| camera.proportion(axis));
    let properties =
        [("--down", proportions[0]), ("--across", proportions[1]), ("--lines", camera.span())];
    use_effect_with((node.clone(), properties), |(node, properties)| {
        // A property set this way, unlike a style attribute, passes a content security policy.
        if let Some(frame) = node.cast::<HtmlElement>() {
            for (name, value) in properties {
                _ = frame.style().set_property(name, &value.to_string());
            }
        }
    });
    html! {
        <div class="frame" ref={node}>
            { for Axis::BOTH.map(|axis| edge(camera, side * proportions[axis], axis)) }
            { children.clone() }
        </div>
    }
}

fn edge(camera: Camera, length: f64, axis: Axis) -> Html {
    let letters = grouped(camera.lines(axis).end).len();
    let is_long = letters > 3;
    // The room for the longest number, as a share of the edge. One digit is taller than it is wide.
    let width = LETTER * (letters as f64).max(1.5) / length;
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
