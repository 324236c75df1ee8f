//! Solve: the board with its answer, and the means to edit and share it.

use yew::prelude::*;

use super::attempt::attempt;
use super::controls::{folded_tools, piece_and_size, tools};
use super::examples::Examples;
use super::follow_up::follow_up;
use super::more::more;
use super::rules::rules;
use super::setter::setter;
use super::status::Status;
use crate::state::solve::wording;
use crate::web::board::{Board, sketch};
use crate::web::ui::page::{Layout, Page};
use crate::web::ui::widgets::help;

const RULES: &str = "No piece may attack another. The plain puzzle has N pieces on N×N. Under Rules you can change \
    that, or choose kings, knights or bishops. Point at a \
    piece to see what it attacks. A pinned piece stays where you put it, until you drag it.";

const COMMAND: &str = "The command gives the piece, the size (8, or 6x7), the number of blocked \
    squares, then the row and column of each. It may end in --pieces 5, --pieces max or --walls. You \
    can also paste or drop a board in most other notations, or a solution to have it checked.";

const KEYS: [(&str, &str); 9] = [
    ("Arrows", "Move about the board"),
    ("Home, End", "Go to the ends of the row"),
    ("Space", "Use the chosen tool"),
    ("X, P", "Block or pin the square"),
    ("Q, R, S", "Queens, rooks or stars"),
    ("K, N, B", "Kings, knights or bishops"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("+, −, 0", "Zoom a board with a side above 64"),
    ("Shift+drag", "Block many squares of such a board"),
];

const STARS: &str = "Each row, column and region holds the same number of stars, which you set under Rules. \
    No two may touch, even at a corner. An N×N board needs N regions: choose a colour under the \
    board, and paint with it. Clear takes away blocks and pins, or if there are none, the regions.";

const STARS_COMMAND: &str = "The command gives the region of each square as a letter, with a slash \
    after each row. You can also paste or drop a screenshot of a game, a grid of letters or numbers, \
    or a puzz.link address.";

const STARS_KEYS: [(&str, &str); 7] = [
    ("Arrows", "Move about the board"),
    ("Space", "Use the chosen tool"),
    ("1 to 9", "Paint with the first nine colours"),
    ("C", "Choose the square's colour"),
    ("X, P", "Block or pin the square"),
    ("Q, R, S", "Queens, rooks or stars"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
];

pub fn layout(page: Page) -> Layout {
    let Page { session, pointer, dispatch, .. } = page;
    let puzzle = session.puzzle();
    let tool = session.tool();
    let help = match puzzle.regions() {
        Some(_) => help(&[STARS, STARS_COMMAND], &STARS_KEYS),
        None => help(&[RULES, wording::blocks(puzzle), COMMAND], &KEYS),
    };
    Layout {
        invitation: wording::invitation(tool, puzzle, pointer),
        board: html! {
            <Board
                scene={session.scene()}
                layer={sketch::draw(&session.sketch(), puzzle.piece())}
                {tool}
                has_palette=true
                displaced={session.solve.whereabouts()}
                dispatch={dispatch.clone()}
            />
        },
        panel: html! {
            <>
                { piece_and_size(page) }
                if let Some(wrong) = session.exchange.attempt() {
                    { attempt(wrong, puzzle.piece(), dispatch) }
                } else {
                    <Status
                        puzzle={puzzle.clone()}
                        outcome={session.solve.outcome.clone()}
                        why_not={session.solve.why_not()}
                        is_stepping={session.solve.is_stepping()}
                        dispatch={dispatch.clone()}
                    />
                    { follow_up(session, dispatch) }
                    { for session.answer_by_name().map(rota) }
                }
                { tools(page) }
                { extras(page, html! { <>{ setter(session, dispatch) }{ help }</> }) }
            </>
        },
    }
}

fn rota(names: Vec<[&str; 2]>) -> Html {
    let entry = |[row, column]: [&str; 2]| html! { <><dt>{ row.to_owned() }</dt><dd>{ column.to_owned() }</dd></> };
    html! {
        <section class="rota" aria-label="The answer by name" tabindex="0">
            <dl>{ for names.into_iter().map(entry) }</dl>
        </section>
    }
}

/// The foot of the panel. A mode adds its own `folds`.
pub fn extras(Page { session, dispatch, .. }: Page, folds: Html) -> Html {
    html! {
        <>
            { rules(session, dispatch) }
            <Examples has_regions={session.puzzle().regions().is_some()} dispatch={dispatch.clone()} />
            <div>{ folded_tools(session, dispatch) }{ more(session, dispatch) }{ folds }</div>
        </>
    }
}
