//! How large an element is on the screen.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The width and the height in CSS pixels, kept up to date. Both are 0 at first.
#[hook]
pub fn use_size(node: &NodeRef) -> [f64; 2] {
    let size = use_state_eq(|| [0.0; 2]);
    use_effect_with((node.clone(), size.setter()), |(node, size)| {
        let element: Element = node.cast().expect_throw("effects run after rendering");
        let measured = element.clone();
        let size = size.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            let bounds = measured.get_bounding_client_rect();
            size.set([bounds.width(), bounds.height()]);
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(measure);
        }
    });
    *size
}
