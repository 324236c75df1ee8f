//! The board as its command, to read, to type or to paste.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::notation::command;
use crate::puzzle::Puzzle;
use crate::state::document;
use crate::state::exchange;
use crate::state::exchange::import::Import;
use crate::web::Dispatch;
use crate::web::ui::browser::reveal_board;

/// Every board of the grid fits. Laying out much more text would stall each edit.
const MOST_SHOWN: usize = 64 * 64;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    /// The board as it was before the typing began.
    pub untyped: Puzzle,
    pub dispatch: Dispatch,
}

/// What was typed stays as it was typed until something else changes the board. A mistake is
/// pointed out only on Enter or on leaving, since every half-typed command is one. The board
/// then goes back to what it was, whatever it has followed on the way.
#[component]
pub fn CommandBox(Props { puzzle, untyped, dispatch }: &Props) -> Html {
    let field = use_node_ref();
    // The board that the text in the field goes with.
    let shown = use_mut_ref(|| None::<Puzzle>);
    use_effect_with(puzzle.clone(), {
        let field = field.clone();
        let shown = shown.clone();
        move |puzzle| {
            if shown.replace(Some(puzzle.clone())).as_ref() != Some(puzzle) {
                show(&field, puzzle);
            }
        }
    });

    let read = Callback::from({
        let node = field.clone();
        let untyped = untyped.clone();
        let dispatch = dispatch.clone();
        move |moment: Moment| {
            let Some(field) = node.cast::<HtmlTextAreaElement>() else { return };
            let text = field.value();
            if moment == Moment::Replacing {
                dispatch.dispatch(document::Action::FinishTyping.into());
            }
            let has_ended = matches!(moment, Moment::Enter | Moment::Leaving);
            match command::parse(&text) {
                Ok(puzzle) => {
                    shown.replace(Some(puzzle.clone()));
                    dispatch.dispatch(document::Action::Type(puzzle).into());
                    if has_ended {
                        dispatch.dispatch(document::Action::FinishTyping.into());
                    }
                    if moment == Moment::Enter {
                        reveal_board();
                    }
                }
                // Deleting a command passes through boards that nobody meant, such as 11,1 for 11,12.
                Err(_) if text.trim().is_empty() && !has_ended => {
                    shown.replace(Some(untyped.clone()));
                    dispatch.dispatch(document::Action::CancelTyping.into());
                }
                Err(_) if !has_ended => {}
                Err(_) if text.trim().is_empty() => {
                    show(&node, &untyped);
                    shown.replace(Some(untyped.clone()));
                    dispatch.dispatch(document::Action::CancelTyping.into());
                }
                // A fault past the first word is a slip in a command. Else it is another notation.
                Err(error) => {
                    if moment == Moment::Enter && !text[..error.offset].trim().is_empty() {
                        select_word(&field, &text, error.offset);
                    }
                    shown.replace(Some(untyped.clone()));
                    dispatch.dispatch(document::Action::CancelTyping.into());
                    dispatch.dispatch(
                        exchange::Action::Import(Import::new(None, text.into_bytes())).into(),
                    );
                }
            }
        }
    });
    let oninput = read.reform(|event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        let is_all_new = !text.is_empty() && event.data() == Some(text);
        if is_all_new { Moment::Replacing } else { Moment::Typing }
    });
    let onkeydown = read.filter_reform(|event: KeyboardEvent| {
        (event.key() == "Enter" && !event.shift_key()).then(|| {
            event.prevent_default();
            Moment::Enter
        })
    });
    let placeholder = if fits(puzzle) {
        "nqueen 7 2 1 1 7 7"
    } else {
        "Too long to show. Export it, or paste another."
    };
    html! {
        <>
            <label class="caption" for="command">{ "Command, or paste any board" }</label>
            <textarea
                id="command"
                ref={field}
                rows="2"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                {placeholder}
                {oninput}
                onchange={read.reform(|_| Moment::Leaving)}
                onkeydown={move |event| _ = onkeydown.emit(event)}
            />
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    /// Nothing is left of the earlier text, so this is a new command.
    Replacing,
    Typing,
    Enter,
    Leaving,
}

fn fits(puzzle: &Puzzle) -> bool {
    puzzle.listed() <= MOST_SHOWN
}

fn show(field: &NodeRef, puzzle: &Puzzle) {
    if let Some(field) = field.cast::<HtmlTextAreaElement>() {
        field.set_value(&if fits(puzzle) { command::write(puzzle) } else { String::new() });
    }
}

fn select_word(field: &HtmlTextAreaElement, text: &str, offset: usize) {
    let units = |text: &str| text.encode_utf16().count() as u32;
    let (before, rest) = text.split_at(offset);
    let word = rest.split_whitespace().next().unwrap_or_default();
    _ = field.set_selection_range(units(before), units(before) + units(word));
}
