//! The buttons of Play.

use yew::prelude::*;

use super::act;
use crate::job::{Level, Recipe};
use crate::puzzle::{Feature, Piece, Sign};
use crate::state::play::{Action, Daily, Play};
use crate::state::{self, Session, document};
use crate::web::Dispatch;
use crate::web::exchange::{Purpose, export, importing};
use crate::web::ui::art::{icon, piece_icon};
use crate::web::ui::browser::{random_seed, show_board, today};
use crate::web::ui::file_button::FileButton;
use crate::web::ui::stars::stars_per_line;
use crate::web::ui::widgets::{button, choice, fold, icon_button, send};
use crate::words::counted;

const PENCIL: &str = "M4 16l1-4 8.5-8.5 3 3L8 15zM11.5 5.5l3 3";

/// What is needed at every move, so it stays next to the board.
pub fn tools(play: &Play, dispatch: &Dispatch) -> Html {
    let tool = |icon: Html, label: &'static str, sign| {
        let onclick = act(dispatch, Action::Choose(sign));
        choice(html! { <>{ icon }{ label }</> }, play.tool == sign, Some(onclick))
    };
    let piece = play.game.puzzle().piece();
    let has_regions = piece.supports(Feature::Regions);
    let offer = |is_offered: bool, action| is_offered.then(|| act(dispatch, action));
    html! {
        <section class={classes!("tools", has_regions.then_some("for-stars"))} aria-label="Tools">
            if has_regions {
                { shading(play, dispatch) }
            } else {
                <div class="joined" role="group" aria-label="Tool">
                    { tool(piece_icon(piece), "Place", Sign::Piece) }
                    { tool(icon::draw(PENCIL), "Pencil", Sign::Pencil) }
                </div>
            }
            <div class="joined">
                { icon_button("Undo", icon::UNDO, offer(play.game.history.can_undo(), Action::Undo)) }
                { icon_button("Redo", icon::REDO, offer(play.game.history.can_redo(), Action::Redo)) }
            </div>
            { button(play.hint_label(), offer(play.can_hint(), Action::Hint)) }
        </section>
    }
}

/// The way back through a trial, and to its end. The hint's own button goes forward.
pub fn trial(play: &Play, dispatch: &Dispatch) -> Html {
    let Some((nth, slides)) = play.place_in_trial() else { return Html::default() };
    let turn_to = |slide: Option<usize>| slide.map(|it| act(dispatch, Action::TurnTo(it)));
    html! {
        <section class="trial" aria-label="Trial">
            { button("Back", turn_to(nth.checked_sub(1))) }
            <span>{ format!("Step {} of {slides}", nth + 1) }</span>
            { button("Dead end", turn_to(Some(slides - 1).filter(|&it| it > nth))) }
        </section>
    }
}

fn shading(play: &Play, dispatch: &Dispatch) -> Html {
    let label =
        if play.game.puzzle().supports(Feature::Regions) { "Auto-X" } else { "Shade attacks" };
    choice(label.into(), play.is_shaded, act(dispatch, Action::Shade(!play.is_shaded)))
}

pub fn start_over(play: &Play, dispatch: &Dispatch) -> Html {
    button("Start over", (!play.game.moves().is_empty()).then(|| act(dispatch, Action::Restart)))
}

pub fn options(session: &Session, booklet: Html, dispatch: &Dispatch) -> Html {
    let play = &session.play;
    let offer =
        |is_offered: bool, action: document::Action| is_offered.then(|| send(dispatch, action));
    let last = offer(session.document.has_last_board(), document::Action::LastBoard);
    let next = offer(session.document.has_next_board(), document::Action::NextBoard);
    let clock = act(dispatch, Action::HideClock(!play.is_clock_hidden));
    let content = html! {
        <div class="options">
            if !play.game.puzzle().supports(Feature::Regions) {
                { shading(play, dispatch) }
            }
            { button(if play.is_clock_hidden { "Show clock" } else { "Hide clock" }, clock) }
            if play.game.puzzle().supports(Feature::Regions) {
                { choice("Letters".into(), play.has_letters, act(dispatch, Action::Letters(!play.has_letters))) }
            }
            { export(Purpose::Print, session, dispatch) }
            { booklet }
            if last.is_some() || next.is_some() {
                <div class="options">{ button("Last board", last) }{ button("Next board", next) }</div>
            }
        </div>
    };
    let stars = play.game.puzzle().regions().map(|regions| stars_per_line(regions, dispatch));
    fold("Clock, print and more", html! { <>{ content }{ stars }</> })
}

/// What New puzzle will make.
pub fn recipe(play: &Play, dispatch: &Dispatch) -> Html {
    let Recipe { piece, per, size, level } = play.upcoming.recipe();
    let pieces = if per > 1 {
        format!(", {}", counted(per as usize, piece.name()))
    } else {
        format!(" {}s", piece.name())
    };
    html! {
        <details class="fold new-puzzle">
            <summary>
                { "The next puzzle" }{ " " }
                <em>{ format!("{size}×{size}{pieces}, {}", level.name()) }</em>
            </summary>
            { recipe_choices(play, dispatch) }
            <p class="note">{ play.level_note() }</p>
        </details>
    }
}

pub fn recipe_choices(play: &Play, dispatch: &Dispatch) -> Html {
    let recipe @ Recipe { piece, per, size, level } = play.upcoming.recipe();
    let wish = |recipe| act(dispatch, Action::Wish(recipe));
    let piece_choice = |label: &'static str, it| {
        choice(
            html! { <>{ piece_icon(it) }{ label }</> },
            it == piece,
            wish(Recipe { piece: it, ..recipe }),
        )
    };
    let count_choice = |it: u32| {
        choice(
            counted(it as usize, piece.name()).into(),
            it == per,
            wish(Recipe { per: it, ..recipe }),
        )
    };
    let level_choice = |it: Level| {
        let onclick = recipe.levels().contains(&it).then(|| wish(Recipe { level: it, ..recipe }));
        choice(html! { { it.name() } }, it == level, onclick)
    };
    let resize = |size| recipe.sizes().contains(&size).then(|| wish(Recipe { size, ..recipe }));
    html! {
        <div class="controls">
            <div class="joined kinds-of-piece" role="group" aria-label="Piece">
                { piece_choice("Queens", Piece::Queen) }
                { piece_choice("Rooks", Piece::Rook) }
                { piece_choice("Stars", Piece::Star) }
            </div>
            <div class="joined size">
                { icon_button("Smaller puzzle", icon::MINUS, resize(size - 1)) }
                <span aria-live="polite">{ format!("{size}×{size}") }</span>
                { icon_button("Larger puzzle", icon::PLUS, resize(size + 1)) }
            </div>
            if recipe.counts().count() > 1 {
                <div class="joined counts" role="group" aria-label="Stars to a row in the next puzzle">
                    { for recipe.counts().map(count_choice) }
                </div>
            }
            <div class="joined levels" role="group" aria-label="Level">
                { for Level::ALL.map(level_choice) }
            </div>
        </div>
    }
}

/// The button that makes the next puzzle.
pub fn generate(label: &'static str, dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let onclick = move |_| {
        dispatch.dispatch(state::Action::Play(Action::Generate { seed: random_seed() }));
        show_board();
    };
    html! { <button type="button" class="generate" {onclick}>{ label }</button> }
}

pub fn other_puzzles(dispatch: &Dispatch) -> Html {
    let daily = |daily: Daily| {
        let dispatch = dispatch.clone();
        let onclick = move |_| {
            dispatch.dispatch(state::Action::Play(Action::Daily(daily, today())));
            show_board();
        };
        let label = format!("Today’s {}", daily.name().to_lowercase());
        html! { <button type="button" aria-label={label} {onclick}>{ daily.name() }</button> }
    };
    html! {
        <section class="options" aria-label="Other puzzles">
            <div class="today">
                <span class="caption" aria-hidden="true">{ "Today’s puzzles" }</span>
                <div class="joined">{ for Daily::ALL.map(daily) }</div>
            </div>
            <div class="options">
                <FileButton
                    label="Open a screenshot"
                    title="Open a picture of a game with coloured regions. Pasting or dropping one works too."
                    accept="image/*"
                    onfiles={importing(dispatch)}
                />
                { generate("New puzzle", dispatch) }
            </div>
        </section>
    }
}
