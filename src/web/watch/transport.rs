//! The buttons and sliders that move through a lesson.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::order;
use crate::state::Action;
use crate::state::watch::{Command, Length, Lesson, SPEEDS, captions};
use crate::web::Dispatch;
use crate::web::ui::art::icon;
use crate::web::ui::widgets::icon_button;

const START: &str = "M5 4.5v11M14.5 4.5L9 10l5.5 5.5";
const END: &str = "M15 4.5v11M5.5 4.5L11 10l-5.5 5.5";
const PLAY: &str = "M6.5 4l9.5 6-9.5 6z";
const PAUSE: &str = "M5.5 4.5h2.5v11H5.5zM12 4.5h2.5v11H12z";

pub fn controls(lesson: &Lesson, dispatch: &Dispatch) -> Html {
    let step = lesson.step().number;
    let length = lesson.length();
    let can_rewind = step > 0;
    let can_advance = !lesson.step().is_last();
    let button = |label, path, is_enabled: bool, command| {
        icon_button(label, path, is_enabled.then(|| order(dispatch, command)))
    };
    let slide = |command: fn(f64) -> Command| {
        let dispatch = dispatch.clone();
        move |event: InputEvent| {
            let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            dispatch.dispatch(Action::Watch(command(value)));
        }
    };
    let is_moving = lesson.is_playing() || lesson.is_seeking();
    let (toggle, path) = if is_moving { ("Pause", PAUSE) } else { ("Run", PLAY) };
    let far =
        if matches!(length, Length::MoreThan(_)) { "Furthest known step" } else { "Last step" };
    let position = captions::position(step, length);
    let speed = captions::speed(lesson.speed());
    html! {
        <section class="transport" aria-label="Playback">
            <div class="joined">
                { button("First step", START, can_rewind, Command::Seek(0)) }
                { button("Step back", icon::PREVIOUS, can_rewind, Command::Back) }
                <button type="button" class="run" onclick={order(dispatch, Command::PlayOrPause)}>
                    { icon::draw(path) }{ toggle }
                </button>
                { button("Step forward", icon::NEXT, can_advance, Command::Forward) }
                { button(far, END, can_advance, Command::End) }
            </div>
            <label>
                <input
                    type="range"
                    aria-label="Step"
                    aria-valuetext={position.clone()}
                    max={length.known().to_string()}
                    value={lesson.goal().min(length.known()).to_string()}
                    oninput={slide(|step| Command::Seek(step as u64))}
                />
                <span class="position">{ position }</span>
            </label>
            <label>
                <input
                    type="range"
                    aria-label="Speed"
                    aria-valuetext={speed.clone()}
                    max={(SPEEDS.len() - 1).to_string()}
                    value={lesson.speed().to_string()}
                    oninput={slide(|speed| Command::Speed(speed as usize))}
                />
                <span>{ speed }</span>
            </label>
        </section>
    }
}
