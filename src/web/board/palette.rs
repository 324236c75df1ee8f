//! Under a board of stars: the colours to paint its regions with.

use yew::prelude::*;

use crate::puzzle::{Region, Regions};
use crate::state::solve::stars::{palette, region_label};
use crate::state::{Action, Tool};
use crate::web::Dispatch;
use crate::web::ui::art::region_colour;
use crate::web::ui::widgets::send;

pub fn swatches(regions: &Regions, tool: Tool, dispatch: &Dispatch) -> Html {
    let swatch = |region: Region| {
        let is_unused = !regions.squares().contains(&region);
        let label = region_label(region) + if is_unused { ", not yet used" } else { "" };
        html! {
            <button
                type="button"
                class={classes!(is_unused.then_some("unused"))}
                aria-label={label.clone()}
                title={label}
                aria-pressed={(tool == Tool::Paint(region)).to_string()}
                onclick={send(dispatch, Action::Choose(Tool::Paint(region)))}
            >
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <path fill={region_colour(region)} d="M0 0h1v1H0z" />
                </svg>
                <span aria-hidden="true">{ region.letter() }</span>
            </button>
        }
    };
    html! {
        <div class="palette" role="group" aria-label="Colour to paint with">
            { for palette(regions).into_iter().map(swatch) }
        </div>
    }
}
