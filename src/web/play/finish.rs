//! What takes the place of the tools once a game is won.

use yew::prelude::*;

use super::controls::generate;
use crate::state::Action;
use crate::web::exchange::CopyButton;
use crate::web::ui::browser::with_fragment;
use crate::web::ui::page::Page;

pub fn finish(Page { session, fragment, dispatch, .. }: Page) -> Html {
    let result = session.play.result();
    let text = Callback::from({
        let fragment = fragment.cloned();
        move |()| Ok(format!("{result}\n{}", with_fragment(fragment.as_deref())))
    });
    let onerror = Callback::from({
        let dispatch = dispatch.clone();
        move |message| dispatch.dispatch(Action::Alert(message))
    });
    html! {
        <section class="finish" aria-label="Your result">
            <CopyButton label="Copy result and link" {text} {onerror} />
            { generate("Next puzzle", dispatch) }
            <p class="note">{ for session.play.techniques() }</p>
        </section>
    }
}
