//! The cells of the grid, as screen readers meet them.
//!
//! They are kept up to date by hand: an edit changes a few of up to 4,096, and comparing them all
//! as virtual nodes would take several frames.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::puzzle::{Axis, Square};
use crate::state::board::scene::{Cell, Scene};
use crate::state::solve::wording::cell_name;
use crate::state::solve::{findings, stars};

/// Fills the grid element. The cell of the cursor is the one that Tab stops at.
#[hook]
pub fn use_cells(grid: &NodeRef, scene: &Scene, cursor: Square) {
    let shown = use_mut_ref(|| None);
    use_effect_with((grid.clone(), scene.clone()), move |(grid, scene)| {
        let before = shown.replace(Some(scene.clone()));
        if let Some(grid) = grid.cast() {
            _ = update(&grid, before.as_ref(), scene);
        }
    });
    use_effect_with((grid.clone(), scene.marks.clone()), |(grid, marks)| {
        let titles = marks.squares.iter().map(|&(square, mark)| (square, findings::mark(mark)));
        annotate(grid, "title", titles.collect())
    });
    let described = (grid.clone(), scene.puzzle.regions().cloned(), scene.marks.clone());
    use_effect_with(described, |(grid, regions, marks)| {
        let descriptions = regions.as_ref().map(|it| stars::descriptions(it, marks));
        annotate(grid, "aria-description", descriptions.unwrap_or_default())
    });
    use_effect_with((grid.clone(), cursor), |(grid, cursor)| {
        let cell = cell(grid, *cursor);
        let set_tab_index = move |index| {
            if let Some(cell) = &cell {
                cell.set_tab_index(index);
            }
        };
        set_tab_index(0);
        move || set_tab_index(-1)
    });
}

/// Sets an attribute of some cells, and returns what takes it off again.
fn annotate(
    grid: &NodeRef,
    attribute: &'static str,
    texts: Vec<(Square, String)>,
) -> impl FnOnce() + use<> {
    let mut cells = Vec::new();
    for (square, text) in texts {
        cells.extend(cell(grid, square).inspect(|it| _ = it.set_attribute(attribute, &text)));
    }
    move || cells.iter().for_each(|cell| _ = cell.remove_attribute(attribute))
}

pub fn cell(grid: &NodeRef, square: Square) -> Option<HtmlElement> {
    let row = grid.cast::<Element>()?.children().item(square.row)?;
    Some(row.children().item(square.column)?.unchecked_into())
}

/// The square whose cell an event happened to.
pub fn square_of(event: &Event) -> Option<Square> {
    let index = |element: &Element, name| element.get_attribute(name)?.parse::<u32>().ok();
    let cell: Element = event.target()?.dyn_into().ok()?;
    let row = index(&cell.parent_element()?, "aria-rowindex")?;
    Some(Square::new(row - 1, index(&cell, "aria-colindex")? - 1))
}

/// Cells that are still on the board stay the same elements, so they keep the focus.
fn update(grid: &Element, before: Option<&Scene>, scene: &Scene) -> Result<(), JsValue> {
    let shape = scene.puzzle.shape();
    let piece = scene.puzzle.piece();
    let name = |square| cell_name(square, scene.cell(square), piece);
    let is_same = |square| {
        before.is_some_and(|before| match scene.cell(square) {
            Cell::Piece | Cell::Pinned if before.puzzle.piece() != piece => false,
            cell => before.cell(square) == cell,
        })
    };
    let kept = |axis| before.map_or(0, |it| it.puzzle.shape().count(axis).min(shape.count(axis)));

    fit(grid, kept(Axis::Row), shape.rows, |row| {
        format!(r#"<div role="row" aria-rowindex="{}"></div>"#, row + 1)
    })?;
    for row in 0..shape.rows {
        let element = grid.children().item(row).ok_or(JsValue::NULL)?;
        let kept = if row < kept(Axis::Row) { kept(Axis::Column) } else { 0 };
        fit(&element, kept, shape.columns, |column| {
            let index = column + 1;
            let name = name(Square::new(row, column));
            let labels = format_args!(r#"aria-colindex="{index}" aria-label="{name}""#);
            format!(r#"<div role="gridcell" tabindex="-1" {labels}></div>"#)
        })?;
        for square in (0..kept).map(|column| Square::new(row, column)).filter(|&it| !is_same(it)) {
            let cell = element.children().item(square.column).ok_or(JsValue::NULL)?;
            cell.set_attribute("aria-label", &name(square))?;
        }
    }
    Ok(())
}

/// Keeps the first `kept` children, and adds new ones up to `count`.
fn fit(
    parent: &Element,
    kept: u32,
    count: u32,
    markup: impl Fn(u32) -> String,
) -> Result<(), JsValue> {
    for _ in kept..parent.child_element_count() {
        parent.last_element_child().ok_or(JsValue::NULL)?.remove();
    }
    if kept < count {
        parent.insert_adjacent_html("beforeend", &(kept..count).map(markup).collect::<String>())?;
    }
    Ok(())
}
