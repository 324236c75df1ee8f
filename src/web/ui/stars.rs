//! The choice of how many stars a line holds, which Solve and Play both offer.

use yew::prelude::*;

use super::widgets::{choice, send};
use crate::puzzle::Regions;
use crate::state::Action;
use crate::state::board::edit::Edit;
use crate::web::Dispatch;
use crate::words::counted;

pub fn stars_per_line(regions: &Regions, dispatch: &Dispatch) -> Html {
    const CAPTION: &str = "In each row, column and region";
    let most = regions.per_house().max(*Regions::counts_for(regions.shape().rows).end());
    let option = |stars: u32| {
        let onclick = send(dispatch, Action::edit(Edit::PerHouse(stars)));
        // Six labels fit in a row only without their word.
        let label = html! { <>{ stars }<span class="unseen">{ if stars == 1 { " star" } else { " stars" } }</span></> };
        choice(
            if most > 4 { label } else { counted(stars as usize, "star").into() },
            regions.per_house() == stars,
            onclick,
        )
    };
    html! {
        <>
            <span class="caption" aria-hidden="true">{ CAPTION }</span>
            <div class="joined" role="group" aria-label={CAPTION}>
                { for (1..=most).map(option) }
            </div>
        </>
    }
}
