//! A large board: a canvas that shows only what is in view.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::request_animation_frame;
use gloo_utils::window;
use yew::prelude::*;

use super::frame::{Frame, use_side};
use super::gestures::{Surface, use_gestures};
use super::painter::paint;
use super::toolbar::{Toolbar, ZOOM};
use super::viewport::Viewport;
use super::{Props, keys};
use crate::puzzle::Shape;
use crate::state::Action;
use crate::state::board::view::{Look, View};
use crate::state::solve::wording;
use crate::web::ui::widgets::button;

/// The smallest square, in CSS pixels, that can be aimed at.
const SMALLEST_TARGET: f64 = 9.0;

/// From afar, an arrow key moves by this share of the view.
const FAR_STRIDE: f64 = 1.0 / 16.0;

impl Reducible for View {
    type Action = Look;

    fn reduce(self: Rc<Self>, look: Look) -> Rc<Self> {
        self.after(look).into()
    }
}

#[component]
pub fn Canvas(Props { scene, tool, displaced, dispatch, .. }: &Props) -> Html {
    let node = use_node_ref();
    let tool = *tool;
    let shape = scene.puzzle.shape();
    let side = use_side(&node);
    let view = use_reducer_eq(|| View::whole(shape));
    let look = view.dispatcher();
    use_effect_with((shape, look.clone()), |(shape, look)| look.dispatch(Look::Whole(*shape)));
    let View { camera, cursor } =
        if view.camera.shape() == shape { *view } else { View::whole(shape) };
    let is_close = side / camera.span() >= SMALLEST_TARGET;

    let hovered = use_state_eq(|| None);
    let is_keyed = use_state_eq(|| false);
    let shown_cursor = is_keyed.then_some(cursor);
    let pointed = shown_cursor.or(*hovered).filter(|&square| is_close && scene.has_piece(square));
    use_painting(
        &node,
        Viewport { scene: scene.clone(), camera, side, cursor: shown_cursor, pointed },
    );

    let onhover = Callback::from({
        let hovered = hovered.setter();
        let is_keyed = is_keyed.setter();
        move |square: Option<_>| {
            hovered.set(square.filter(|_| is_close));
            if square.is_some() {
                is_keyed.set(false);
            }
        }
    });
    let dispatch = dispatch.clone();
    let canvas = node.clone();
    use_gestures(Surface {
        canvas,
        puzzle: scene.puzzle.clone(),
        camera,
        is_close,
        tool,
        onhover,
        look: look.clone(),
        dispatch: dispatch.clone(),
    });

    // Go moves the focus to the board, where a second Enter that was meant for Go must not block.
    let has_just_arrived = use_mut_ref(|| false);
    let onvisit = Callback::from({
        let has_just_arrived = has_just_arrived.clone();
        let node = node.clone();
        let look = look.clone();
        let is_keyed = is_keyed.setter();
        move |square| {
            look.dispatch(Look::Visit(square));
            has_just_arrived.replace(true);
            is_keyed.set(true);
            if let Some(canvas) = node.cast::<web_sys::HtmlElement>() {
                _ = canvas.focus();
            }
        }
    });
    let onkeydown = {
        let look = look.clone();
        let dispatch = dispatch.clone();
        let is_keyed = is_keyed.setter();
        let stride = if is_close { 1 } else { (camera.span() * FAR_STRIDE).ceil() as i32 };
        move |event: KeyboardEvent| {
            if *has_just_arrived.borrow() && event.key() == "Enter" {
                return;
            }
            has_just_arrived.replace(false);
            let step = keys::movement(&event, cursor, shape, stride).map(Look::Step);
            match (step.or_else(|| zoom(&event, shape)), keys::action(&event, tool, cursor)) {
                (Some(movement), _) => look.dispatch(movement),
                (_, Some(Action::Press(..))) if !is_close => look.dispatch(Look::Visit(cursor)),
                (_, Some(action)) => dispatch.dispatch(action),
                (None, None) => return,
            }
            is_keyed.set(true);
            event.prevent_default();
        }
    };

    let whole = camera.is_whole().then_some("whole");
    let close = is_close.then_some("close");
    html! {
        <div class="board large">
            <Frame {camera} {side}>
                <canvas
                    class={classes!("squares", whole, close)}
                    role="application"
                    tabindex="0"
                    aria-label={wording::board_name(&scene.puzzle)}
                    aria-describedby="cursor"
                    ref={node}
                    {onkeydown}
                />
            </Frame>
            <p id="cursor" class="unseen" aria-live="polite">
                { wording::cell_name(cursor, scene.cell(cursor), scene.puzzle.piece()) }
            </p>
            <div aria-live="polite">
                if let Some(square) = displaced.filter(|&it| it != cursor) {
                    <p class="whereabouts">
                        { wording::whereabouts(scene.puzzle.piece(), square) }
                        { button("Go there", onvisit.reform(move |_| square)) }
                    </p>
                }
            </div>
            <Toolbar scene={scene.clone()} {cursor} {look} {onvisit} {dispatch} />
        </div>
    }
}

fn zoom(event: &KeyboardEvent, shape: Shape) -> Option<Look> {
    match keys::plain(event)?.as_str() {
        "+" | "=" => Some(Look::Zoom(ZOOM)),
        "-" | "_" => Some(Look::Zoom(ZOOM.recip())),
        "0" => Some(Look::Whole(shape)),
        _ => None,
    }
}

/// Paints at most once a frame: when the viewport changes, and when the theme does.
#[hook]
fn use_painting(node: &NodeRef, viewport: Viewport) {
    use_effect_with((node.clone(), viewport), |(node, viewport)| {
        let node = node.clone();
        let viewport = viewport.clone();
        let repaint = move || {
            if let Some(canvas) = node.cast() {
                _ = paint(&canvas, &viewport);
            }
        };
        let first = repaint.clone();
        let frame = request_animation_frame(move |_| first());
        let theme = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        let listener = theme.map(|theme| EventListener::new(&theme, "change", move |_| repaint()));
        || drop((frame, listener))
    });
}
