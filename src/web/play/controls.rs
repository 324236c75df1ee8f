//! The buttons of Play.

use yew::prelude::*;

use super::act;
use crate::job::{Level, Recipe, Sign};
use crate::puzzle::Piece;
use crate::state::play::{Action, Play};
use crate::state::{self, Session};
use crate::web::Dispatch;
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::browser::{random_seed, show_board};
use crate::web::ui::widgets::{button, choice, icon_button, send};

const PENCIL: &str = "M4 16l1-4 8.5-8.5 3 3L8 15zM11.5 5.5l3 3";

/// What is needed at every move, so it stays next to the board.
pub fn tools(play: &Play, dispatch: &Dispatch) -> Html {
    let tool = |icon: Html, label: &'static str, sign| {
        let onclick = act(dispatch, Action::Choose(sign));
        choice(html! { <>{ icon }{ label }</> }, play.tool == sign, Some(onclick))
    };
    let offer = |is_offered: bool, action| is_offered.then(|| act(dispatch, action));
    html! {
        <section class="tools" aria-label="Tools">
            <div class="joined" role="group" aria-label="What a click does">
                { tool(piece_icon(play.game.puzzle().piece()), "Place", Sign::Piece) }
                { tool(icon::draw(PENCIL), "Pencil", Sign::Pencil) }
            </div>
            <div class="joined">
                { icon_button("Undo", icon::UNDO, offer(play.game.history.can_undo(), Action::Undo)) }
                { icon_button("Redo", icon::REDO, offer(play.game.history.can_redo(), Action::Redo)) }
            </div>
            { button(play.hint_label(), offer(play.can_hint(), Action::Hint)) }
        </section>
    }
}

pub fn options(session: &Session, dispatch: &Dispatch) -> Html {
    let play = &session.play;
    let last =
        (session.steps_to_last_board() > 0).then(|| send(dispatch, state::Action::LastBoard));
    let next =
        (session.steps_to_next_board() > 0).then(|| send(dispatch, state::Action::NextBoard));
    let shade = act(dispatch, Action::Shade(!play.is_shaded));
    let restart = (!play.game.moves().is_empty()).then(|| act(dispatch, Action::Restart));
    html! {
        <div class="options">
            { choice(html! { "Shade attacks" }, play.is_shaded, Some(shade)) }
            { button("Start over", restart) }
            if last.is_some() || next.is_some() {
                { button("Last board", last) }
                { button("Next board", next) }
            }
        </div>
    }
}

pub fn new_puzzle(play: &Play, dispatch: &Dispatch) -> Html {
    let (piece, size, level) = play.recipe.parts();
    let wish =
        |piece, size, level| act(dispatch, Action::Wish(Recipe::nearest(piece, size, level)));
    let piece_choice = |label: &'static str, it| {
        choice(html! { <>{ piece_icon(it) }{ label }</> }, it == piece, Some(wish(it, size, level)))
    };
    let level_choice = |it: Level| {
        let onclick = it.exists_for(piece).then(|| wish(piece, size, it));
        choice(html! { { it.name() } }, it == level, onclick)
    };
    let resize = |to| Recipe::sizes(piece).contains(&to).then(|| wish(piece, to, level));
    let generate = Callback::from({
        let dispatch = dispatch.clone();
        move |_| {
            dispatch.dispatch(state::Action::Play(Action::Generate { seed: random_seed() }));
            show_board();
        }
    });
    html! {
        <section class="new-puzzle" aria-label="The next puzzle">
            <h2 class="caption">{ "The next puzzle" }</h2>
            <div class="controls">
                <div class="joined" role="group" aria-label="Piece">
                    { piece_choice("Queens", Piece::Queen) }
                    { piece_choice("Rooks", Piece::Rook) }
                </div>
                <div class="joined size">
                    { icon_button("Smaller puzzle", icon::MINUS, resize(size - 1)) }
                    <span aria-live="polite">{ format!("{size}×{size}") }</span>
                    { icon_button("Larger puzzle", icon::PLUS, resize(size + 1)) }
                </div>
                <div class="joined levels" role="group" aria-label="Level">
                    { for Level::ALL.map(level_choice) }
                </div>
                <button type="button" class="generate" onclick={generate}>{ "New puzzle" }</button>
            </div>
            <p class="note">{ play.level_note() }</p>
        </section>
    }
}
