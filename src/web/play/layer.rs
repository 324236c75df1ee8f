//! What Play draws on the board: shading, pencil marks, lines of attack and the player's pieces.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::puzzle::{Feature, Sign, Square};
use crate::state::play::Play;
use crate::web::board::regions::letters;
use crate::web::board::sketch;
use crate::web::ui::art::{self, PENCIL_MARK, UNIT, stamped, translation};

pub fn draw(play: &Play) -> Html {
    let game = &play.game;
    let piece = play.game.puzzle().piece();
    // Stars cross out what they rule out, as their players are used to. Other pieces shade it.
    let (mut shaded, mut crossed) = (play.shaded(), Vec::new());
    if game.puzzle().supports(Feature::Regions) {
        crossed.extend(shaded.drain(..).filter(|&it| game.sign(it).is_none()));
    }
    let lettered = game.puzzle().regions().filter(|it| play.has_letters && !it.has_split_region());
    let clashes = game.clashes();
    let mut sketch = play.sketch();
    sketch.ruled_out.extend(&shaded);
    sketch.ruled_out.retain(|it| game.sign(*it).is_none() && !crossed.contains(it));
    let lines: String = clashes.iter().map(line_between).collect();
    // In row order, so that the wave of a win runs down the board.
    let mut pieces = Vec::from_iter(game.signed(Sign::Piece));
    pieces.sort_unstable();
    let placed = |square: Square| {
        let is_clashing = clashes.iter().any(|pair| pair.contains(&square));
        let class = classes!("placed", is_clashing.then_some("clashing"));
        html! {
            <g key={square.to_string()} {class} transform={translation(square)}>
                <circle class="halo" cx="50" cy="50" r="47" />
                <g class="figure">{ art::piece(piece) }</g>
            </g>
        }
    };
    html! {
        <g class={classes!("signs", game.is_won().then_some("won"))}>
            <path class="attacked" d={stamped(art::TILE, shaded.iter().copied())} />
            <path class="pencil" d={stamped(PENCIL_MARK, game.signed(Sign::Pencil).chain(crossed.iter().copied()))} />
            { for lettered.map(letters) }
            <path class="clash-lines" d={lines} />
            <g>{ for pieces.into_iter().map(placed) }</g>
            { sketch::draw(&sketch, piece) }
        </g>
    }
}

/// From the edge of one square to the edge of the other, so that it touches neither piece.
fn line_between(&[a, b]: &[Square; 2]) -> String {
    let edge = |from: u32, to: u32| match to.cmp(&from) {
        Ordering::Less => from * UNIT,
        Ordering::Equal => from * UNIT + UNIT / 2,
        Ordering::Greater => (from + 1) * UNIT,
    };
    let end = |from: Square, to: Square| {
        format!("{} {}", edge(from.column, to.column), edge(from.row, to.row))
    };
    format!("M{}L{}", end(a, b), end(b, a))
}
