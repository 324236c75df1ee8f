//! A number to type, between a button for less and one for more.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::puzzle::Shape;
use crate::state::Action;
use crate::state::board::setting::Setting;
use crate::state::solve::wording;
use crate::web::Dispatch;
use crate::web::ui::art::icon;
use crate::web::ui::widgets::{icon_button, send};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setting: Setting,
    pub shape: Shape,
    pub dispatch: Dispatch,
}

/// The number applies on Enter or on leaving the field: typing 12 must not crop the board to 1.
#[component]
pub fn Stepper(&Props { setting, shape, ref dispatch }: &Props) -> Html {
    let step = move |by| setting.stepped(shape, by).map(Action::edit);
    let onchange = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let typed = setting.typed(shape, &input.value());
            input.set_value(&setting.text(shape));
            dispatch.dispatch(
                typed.map_or_else(|it| Action::Alert(wording::refusal(it)), Action::edit),
            );
        }
    };
    let onkeydown = {
        let dispatch = dispatch.clone();
        move |event: KeyboardEvent| {
            let by = match event.key().as_str() {
                "ArrowUp" => 1,
                "ArrowDown" => -1,
                _ => return,
            };
            event.prevent_default();
            if let Some(action) = step(by) {
                dispatch.dispatch(action);
            }
        }
    };
    let [name, less, more] = setting.names();
    let text = AttrValue::from(setting.text(shape));
    html! {
        <div class={classes!("joined", "size", (text.chars().count() > 3).then_some("long"))}>
            { icon_button(less, icon::MINUS, step(-1).map(|it| send(dispatch, it))) }
            // A number field would read 1.000.000 as 1.
            <input
                role="spinbutton"
                inputmode="numeric"
                autocomplete="off"
                aria-label={name}
                title={name}
                aria-valuemin="1"
                aria-valuemax={setting.largest(shape).to_string()}
                aria-valuenow={setting.value(shape).to_string()}
                aria-valuetext={&text}
                value={&text}
                {onchange} {onkeydown}
            />
            { icon_button(more, icon::PLUS, step(1).map(|it| send(dispatch, it))) }
        </div>
    }
}
