//! The dialog that copies, saves or prints the board in any notation.

use std::rc::Rc;

use gloo_file::ObjectUrl;
use gloo_utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::copy::CopyButton;
use super::files;
use crate::job::Answer;
use crate::puzzle::{Placement, Puzzle};
use crate::state::exchange::export::{ExportFile, Kind};
use crate::state::{exchange, solve};
use crate::web::Dispatch;
use crate::web::board::LARGEST_GRID;
use crate::web::ui::dialog::{Dialog, trouble, use_opener};
use crate::web::ui::widgets::{button, choice, send};

const NOT_SAVED: &str = "The browser would not save the file.";

/// What the button that opens the dialog promises.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Export,
    Print,
    /// Keeps a board that has no link.
    Rescue,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub purpose: Purpose,
    pub puzzle: Puzzle,
    pub answer: Option<Placement>,
    /// Whether the answer is only the best found.
    pub is_unproven: bool,
    pub wants_answer: bool,
    pub is_impossible: bool,
    pub proof: Option<Rc<Answer>>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Export(props: &Props) -> Html {
    let (open, onclose) = use_opener();
    let label = match props.purpose {
        Purpose::Export => "Export",
        Purpose::Print => "Print",
        Purpose::Rescue => "Save as a file",
    };
    html! {
        <>
            { button(label, open) }
            if let Some(onclose) = onclose {
                <Dialog title={label} class="export" {onclose}><Form ..props.clone() /></Dialog>
            }
        </>
    }
}

#[component]
fn Form(
    Props { purpose, puzzle, answer, is_unproven, wants_answer, is_impossible, proof, dispatch }: &Props,
) -> Html {
    use_effect_with((*purpose, dispatch.clone()), |(purpose, dispatch)| {
        dispatch.dispatch(exchange::Action::ExportAnswer(*purpose != Purpose::Print).into());
        let dispatch = dispatch.clone();
        move || dispatch.dispatch(exchange::Action::ExportAnswer(false).into())
    });
    let is_small = puzzle.shape().longest() <= LARGEST_GRID;
    let kind = use_state(|| Kind::first(is_small));
    let has_answer = *wants_answer && answer.is_some();
    let file = ExportFile {
        kind: *kind,
        puzzle: puzzle.clone(),
        answer: answer.clone().filter(|_| has_answer),
        is_unproven: *is_unproven,
        proof: proof.clone(),
    };
    use_effect_with((file.needs_proof(), dispatch.clone()), |(needs_proof, dispatch)| {
        dispatch.dispatch(solve::Action::Prove(*needs_proof).into());
        let dispatch = dispatch.clone();
        move || dispatch.dispatch(solve::Action::Prove(false).into())
    });

    // An error belongs to the kind that it happened to.
    let error = use_state(|| None);
    let onerror = Callback::from({
        let error = error.setter();
        let kind = *kind;
        move |message| error.set(Some((kind, message)))
    });
    let error = error.as_ref().filter(|it| it.0 == *kind).map(|it| &it.1);

    let chip = |it: Kind| {
        let chosen = kind.setter();
        choice(it.name().into(), it == *kind, Callback::from(move |_| chosen.set(it)))
    };
    let onchange = send(dispatch, exchange::Action::ExportAnswer(!wants_answer));
    let text = Callback::from({
        let file = file.clone();
        move |()| file.write()
    });
    let save = Callback::from({
        let file = file.clone();
        let onerror = onerror.clone();
        move |_| {
            let file = file.clone();
            let onerror = onerror.clone();
            spawn_local(async move { save(file).await.unwrap_or_else(|it| onerror.emit(it)) });
        }
    });
    let is_for_paper = *purpose == Purpose::Print && is_small;
    let print = || button("Print", Callback::from(|_| _ = window().print()));
    let can_write = file.check().is_ok();
    html! {
        <>
            if !is_for_paper {
                <div class="kinds" role="group" aria-label="Notation">{ for Kind::offered(puzzle, *is_impossible).into_iter().map(chip) }</div>
            }
            <Preview {file} />
            <label class="check">
                <input
                    type="checkbox"
                    checked={has_answer && kind.shows_answer()}
                    disabled={answer.is_none() || !kind.shows_answer()}
                    {onchange}
                />
                <span>{ if *is_unproven { "With the best found" } else { "With the answer" } }</span>
            </label>
            <div class="buttons">
                { for is_for_paper.then(print) }
                { button("Save file", can_write.then_some(save)) }
                if can_write && *kind != Kind::Png {
                    <CopyButton label="Copy" {text} {onerror} />
                }
                { for (kind.is_picture() && is_small && !is_for_paper).then(print) }
            </div>
            { trouble(error) }
        </>
    }
}

async fn save(file: ExportFile) -> Result<(), String> {
    let text = file.write()?;
    let saved = async {
        let blob = files::blob(&text, file.kind.media_type());
        let blob = if file.kind == Kind::Png { files::png(blob).await? } else { blob };
        files::save(&file.file_name(), blob)
    };
    saved.await.map_err(|_| NOT_SAVED.into())
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    file: ExportFile,
}

#[component]
fn Preview(PreviewProps { file }: &PreviewProps) -> Html {
    let preview = use_memo(file.clone(), |file| {
        let text = file.preview();
        let note = file.note();
        let picture = text
            .as_ref()
            .filter(|_| file.kind.is_picture())
            .map(|svg| ObjectUrl::from(files::blob(svg, file.kind.media_type())));
        (picture, text, note)
    });
    let (picture, text, note) = &*preview;
    html! {
        <>
            <div class="preview" role="group" aria-label="Preview" tabindex="0">
                if let Some(address) = picture {
                    <img src={address.to_string()} alt="The board" />
                } else if let Some(text) = text {
                    <pre>{ text.clone() }</pre>
                } else {
                    <p class="note">{ "No preview" }</p>
                }
            </div>
            <p class="note about">{ note.clone() }</p>
        </>
    }
}
