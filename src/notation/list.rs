//! The one list of notations. It feeds recognition, `--from`, `--to` and the page's menu.

use super::definition::Notation;
use super::{
    asp, chess, columns, command, contest, diagonals, dimacs, essence, fen, grid, json, link,
    minizinc, named_lists, one_line, opb, pairs, puzzlink, pzprv3, regions, sbn, sheet, svg,
};

/// Where two could read the same text or the same table, the earlier one does.
pub static NOTATIONS: &[&Notation] = &[
    &svg::NOTATION,
    &regions::NOTATION,
    &sheet::NOTATION,
    &grid::NOTATION,
    &diagonals::NOTATION,
    &contest::NOTATION,
    &chess::NOTATION,
    &columns::NOTATION,
    &named_lists::NOTATION,
    &pairs::NOTATION,
    &json::NOTATION,
    &link::NOTATION,
    &pzprv3::NOTATION,
    &puzzlink::NOTATION,
    &sbn::NOTATION,
    &one_line::NOTATION,
    &command::NOTATION,
    &essence::NOTATION,
    &asp::NOTATION,
    &fen::NOTATION,
    &dimacs::NOTATION,
    &opb::NOTATION,
    &minizinc::NOTATION,
];

/// The notation that `--from` and `--to` call so, in any letter case.
pub fn named(id: &str) -> Option<&'static Notation> {
    NOTATIONS.iter().copied().find(|it| it.id.eq_ignore_ascii_case(id))
}
