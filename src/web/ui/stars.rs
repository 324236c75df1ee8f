//! The choice of how many stars a line holds, which Solve and Play both offer.

use yew::prelude::*;

use super::widgets::{choice, send};
use crate::puzzle::Regions;
use crate::puzzle::limits::MAX_PER_HOUSE;
use crate::state::Action;
use crate::state::board::edit::Edit;
use crate::web::Dispatch;
use crate::words::counted;

pub fn stars_per_line(regions: &Regions, dispatch: &Dispatch) -> Html {
    const CAPTION: &str = "In each row, column and region";
    let option = |stars| {
        let onclick = send(dispatch, Action::edit(Edit::PerHouse(stars)));
        choice(counted(stars as usize, "star").into(), regions.per_house() == stars, onclick)
    };
    html! {
        <>
            <span class="caption" aria-hidden="true">{ CAPTION }</span>
            <div class="joined" role="group" aria-label={CAPTION}>
                { for (1..=MAX_PER_HOUSE).map(option) }
            </div>
        </>
    }
}
