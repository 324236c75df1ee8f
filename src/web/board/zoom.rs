//! A closer look at a grid whose squares are too small for a finger. The styles enlarge it, and
//! the browser scrolls it.

use web_sys::Element;
use yew::prelude::*;

use crate::puzzle::Shape;
use crate::state::board::camera::{CENTRE, Place};
use crate::web::ui::art::icon;

/// Up to this N there is no zoom, since a square has room for a finger.
pub const LARGEST_UNZOOMED: u32 = 16;

#[derive(Clone)]
pub struct Zoom {
    /// The element that scrolls.
    pub pane: NodeRef,
    is_offered: bool,
    /// Where it zoomed in, if it has.
    at: UseStateHandle<Option<Place>>,
}

#[hook]
pub fn use_zoom(shape: Shape) -> Zoom {
    let pane = use_node_ref();
    let at = use_state_eq(|| None::<Place>);
    use_effect_with((shape, at.setter()), |(_, at)| at.set(None));
    use_effect_with((pane.clone(), *at), |(pane, at)| {
        if let (Some(pane), Some([down, across])) = (pane.cast::<Element>(), at) {
            let offset =
                |share: &f64, all: i32, seen: i32| share * f64::from(all) - f64::from(seen / 2);
            pane.scroll_to_with_x_and_y(
                offset(across, pane.scroll_width(), pane.client_width()),
                offset(down, pane.scroll_height(), pane.client_height()),
            );
        }
    });
    Zoom { pane, is_offered: shape.longest() > LARGEST_UNZOOMED, at }
}

impl Zoom {
    pub fn is_in(&self) -> bool {
        self.is_offered && self.at.is_some()
    }

    pub fn can_go_in(&self) -> bool {
        self.is_offered && self.at.is_none()
    }

    pub fn go_in(&self, at: Place) {
        self.at.set(Some(at));
    }

    pub fn classes(&self) -> Classes {
        classes!(self.is_offered.then_some("zoomable"), self.is_in().then_some("zoomed"))
    }

    pub fn button(&self) -> Html {
        let (path, label) = if self.is_in() {
            (icon::FIT, "Show the whole board")
        } else {
            (icon::PLUS, "Zoom in")
        };
        let at = self.at.clone();
        let onclick = move |_| at.set(at.is_none().then_some(CENTRE));
        html! {
            if self.is_offered {
                <button type="button" class="zoom" {onclick}>{ icon::draw(path) }{ label }</button>
            }
        }
    }
}
