//! Boards that are pasted, dropped or chosen, and the question that one of them may raise.

use std::rc::Rc;

use gloo_file::File;
use gloo_file::futures::read_as_bytes;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer, FileList};
use yew::prelude::*;

use super::pictures;
use crate::job::Input;
use crate::notation::{Ambiguity, Choice, is_picture};
use crate::state::board::setting::read_shape;
use crate::state::exchange;
use crate::state::exchange::import::{self, Import};
use crate::state::jobs::Slot;
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::ui::browser::show_board;
use crate::web::ui::dialog::{Dialog, close_for_import};
use crate::web::ui::events::{is_on, use_window_event};
use crate::web::ui::widgets::{button, send};
use crate::web::worker::long_file;
use crate::words::read_number;

const SEVERAL: &str = "The board is unchanged: open one file at a time.";

/// In bytes. A longer file is left for the worker to load.
const LONGEST_COPIED: u64 = 1 << 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ambiguity: Option<Rc<Ambiguity>>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Importer(Props { ambiguity, dispatch }: &Props) -> Html {
    use_window_event("paste", dispatch, paste);
    // How many elements a drag is over. It enters one before it leaves another.
    let depth = use_reducer_eq(|| Depth(0));
    let step = |by| {
        let depth = depth.dispatcher();
        move |_: &Event, _: &Dispatch| depth.dispatch(by)
    };
    use_window_event("dragenter", dispatch, step(1));
    use_window_event("dragleave", dispatch, step(-1));
    use_window_event("drop", dispatch, step(i32::MIN));
    use_window_event("dragover", dispatch, |event, _| event.prevent_default());
    use_window_event("drop", dispatch, |event, dispatch| {
        event.prevent_default();
        if let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() {
            take(&data, dispatch);
        }
    });
    html! {
        if let Some(Ambiguity { question, choices }) = ambiguity.as_deref() {
            <Dialog
                title="Import"
                class="import"
                onclose={send(dispatch, Action::Stop(Slot::Import))}
            >
                <p>{ question.clone() }</p>
                <div class="answers">{ answers(choices, dispatch) }</div>
            </Dialog>
        } else if depth.0 > 0 {
            <div class="drop-zone"><p>{ "Drop a board or a screenshot to open it" }</p></div>
        }
    }
}

/// What there is to say about the board, and the other ways to read an import.
pub fn notice(session: &Session, dispatch: &Dispatch) -> Html {
    html! {
        <div class="news" aria-live="polite">
            if let Some(notice) = session.notice() {
                <p class="notice">{ notice }</p>
            }
            if let Some(doubt) = session.exchange.doubt() {
                <div class="doubt">
                    <p>{ doubt.question.clone() }</p>{ answers(&doubt.choices, dispatch) }
                </div>
            }
        </div>
    }
}

fn answers(choices: &[Choice], dispatch: &Dispatch) -> Html {
    let answer = |it: &Choice| {
        button(it.label.clone(), send(dispatch, exchange::Action::Clarify(it.options.clone())))
    };
    choices.iter().map(answer).collect()
}

#[derive(PartialEq)]
struct Depth(u32);

impl Reducible for Depth {
    type Action = i32;

    fn reduce(self: Rc<Self>, by: i32) -> Rc<Self> {
        Self(self.0.saturating_add_signed(by)).into()
    }
}

/// A field keeps what is pasted into it only if that is the kind of text that it takes.
fn paste(event: &Event, dispatch: &Dispatch) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let text = || data.get_data("text").unwrap_or_default();
    let is_for_field = if is_on(event, ".size input") {
        read_number(&text()).is_some() || read_shape(&text()).is_some()
    } else {
        is_on(event, "textarea, .toolbar input") && import::is_part_of_a_command(&text())
    };
    if !is_for_field {
        event.prevent_default();
        take(&data, dispatch);
    }
}

/// Text comes first, because a spreadsheet sends a picture of its cells along with them.
fn take(data: &DataTransfer, dispatch: &Dispatch) {
    let text = data.get_data("text").unwrap_or_default();
    let files = data.files().filter(|files| files.length() > 0);
    if files.is_none() && text.is_empty() {
        return;
    }
    close_for_import();
    dispatch.dispatch(Action::Stop(Slot::Import));
    match files {
        Some(files) if !text.contains(['\t', '\n']) => open(&files, dispatch),
        _ => {
            dispatch.dispatch(exchange::Action::Import(Import::new(None, text.into_bytes())).into())
        }
    }
}

fn open(files: &FileList, dispatch: &Dispatch) {
    let Some(file) = files.item(0).map(File::from) else { return };
    let count = files.length();
    let dispatch = dispatch.clone();
    spawn_local(async move {
        let import = if count > 1 { Err(SEVERAL.into()) } else { load(file).await };
        dispatch
            .dispatch(import.map_or_else(Action::Alert, |it| exchange::Action::Import(it).into()));
        show_board();
    });
}

async fn load(file: File) -> Result<Import, String> {
    let name = file.name();
    let refusal = |cause: &str| import::failure(Some(&name), cause);
    import::check_length(&name, file.size())?;
    let unopened = |_| refusal("the browser cannot open it");
    let head = read_as_bytes(&file.slice(0, LONGEST_COPIED + 1)).await.map_err(unopened)?;
    // The browser goes by the name, which may have lost its ending.
    let input = if file.raw_mime_type().starts_with("image/") || is_picture(&head) {
        let picture = pictures::decode((*file).clone()).await.map_err(|cause| refusal(&cause))?;
        Input::Picture(picture.into())
    } else if head.len() as u64 <= LONGEST_COPIED {
        Input::Text(head.into())
    } else {
        Input::File(long_file::offer(AsRef::<web_sys::Blob>::as_ref(&file).clone()))
    };
    Ok(Import::of(Some(&name), input))
}

/// Opens what a [`FileButton`](crate::web::ui::file_button::FileButton) gives.
pub fn importing(dispatch: &Dispatch) -> Callback<FileList> {
    let dispatch = dispatch.clone();
    Callback::from(move |files| open(&files, &dispatch))
}
