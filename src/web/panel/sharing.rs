//! The ways to take a board away: a link, the text grid, a file.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::format::{command, grid};
use crate::state::Action;
use crate::state::scene::Scene;
use crate::web::{Dispatch, address, browser};

const NO_LINK: &str = "This board is too large for a link. Save it as a file to keep it.";
const NO_SOLUTION: &str =
    "This solution is too large for a link, so the link holds only the board.";
const NO_CLIPBOARD: &str = "The browser would not copy. Use the address bar, or save a file.";
const CONFIRMATION_MS: u32 = 2_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// None if the board is too large for a link.
    pub fragment: Option<AttrValue>,
    /// Whether the link had no room for the solution on show.
    pub omits_solution: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn Sharing(Props { scene, fragment, omits_solution, dispatch }: &Props) -> Html {
    let link = Callback::from({
        let fragment = fragment.clone();
        move |()| match &fragment {
            Some(fragment) => Ok(address::with_fragment(Some(fragment))),
            None => Err(NO_LINK.into()),
        }
    });
    let grid = Callback::from({
        let Scene { puzzle, placement, .. } = scene.clone();
        move |()| {
            grid::write(&puzzle, placement.as_ref(), grid::QUEEN_LETTER)
                .map_err(|error| format!("This board is too large to copy: {error}."))
        }
    });
    let save = {
        let (puzzle, dispatch) = (scene.puzzle.clone(), dispatch.clone());
        move |_| {
            let name = format!("n{}-{}.txt", puzzle.piece().name(), puzzle.size());
            if browser::save(&name, &(command::write(&puzzle) + "\n")).is_err() {
                dispatch.dispatch(Action::Alert("The browser would not save the file.".into()));
            }
        }
    };
    html! {
        <>
            <div class="buttons">
                <CopyButton label="Copy link" text={link} dispatch={dispatch.clone()} />
                <CopyButton label="Copy grid" text={grid} dispatch={dispatch.clone()} />
                <button type="button" onclick={save}>{ "Save file" }</button>
            </div>
            if fragment.is_none() {
                <p class="note">{ NO_LINK }</p>
            } else if *omits_solution {
                <p class="note">{ NO_SOLUTION }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    /// Makes the text, or says why there is none.
    pub text: Callback<(), Result<String, String>>,
    pub dispatch: Dispatch,
}

#[component]
pub fn CopyButton(CopyProps { label, text, dispatch }: &CopyProps) -> Html {
    let is_copied = use_state_eq(|| false);
    use_effect_with(is_copied.clone(), |is_copied| {
        let setter = is_copied.setter();
        let timer = is_copied.then(|| Timeout::new(CONFIRMATION_MS, move || setter.set(false)));
        || drop(timer)
    });
    let onclick = {
        let (text, dispatch, is_copied) = (text.clone(), dispatch.clone(), is_copied.setter());
        move |_| {
            let (text, dispatch, is_copied) = (text.emit(()), dispatch.clone(), is_copied.clone());
            wasm_bindgen_futures::spawn_local(async move {
                match copy(text).await {
                    Ok(()) => is_copied.set(true),
                    Err(message) => dispatch.dispatch(Action::Alert(message)),
                }
            });
        }
    };
    html! {
        <button type="button" aria-live="polite" {onclick}>
            { if *is_copied { "Copied" } else { label } }
        </button>
    }
}

async fn copy(text: Result<String, String>) -> Result<(), String> {
    browser::copy(&text?).await.map_err(|_| NO_CLIPBOARD.into())
}
