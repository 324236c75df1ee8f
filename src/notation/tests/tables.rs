//! A table is found whatever syntax surrounds it, and none is passed over.

use super::*;
use crate::notation::NOTATIONS as LISTED;
use crate::puzzle::{Region, Regions};

const BOARD: &str = "nstar AABBB/AACBB/DCCCB/DDCEE/DDEEE";

const COLOURS: [&str; 12] = [
    "pink", "blue", "teal", "green", "amber", "violet", "grey", "red", "lime", "brown", "navy",
    "coral",
];

/// The regions as programs and people write them.
pub fn spellings(regions: &Regions) -> Vec<String> {
    let n = regions.shape().rows;
    let table = |cell: fn(Region) -> String, between: &str, between_rows: &str| {
        let row = |row: &[Region]| Vec::from_iter(row.iter().map(|&it| cell(it))).join(between);
        Vec::from_iter(regions.squares().chunks(n as usize).map(row)).join(between_rows)
    };
    let letter = |it: Region| it.letter().to_string();
    let number = |it: Region| it.0.to_string();
    let colour = |it: Region| COLOURS[usize::from(it.0) % 12].to_string();
    let hex = |it: Region| format!("#{:02x}80ff", 17 * u32::from(it.0));
    vec![
        table(letter, "", "\n"),
        format!("{n}\n{}", table(number, " ", "\n")),
        table(letter, ",", "\n"),
        table(colour, "\t", "\n"),
        table(hex, " ", "\n"),
        format!("| {} |", table(letter, " | ", " |\n| ")),
        table(letter, "", ""),
        format!("{{\"size\": {n}, \"areas\": [[{}]]}}", table(number, ", ", "], [")),
        format!("{{\"width\": {n}, \"data\": {{\"cells\": \"{}\"}}}}", table(letter, "", "")),
        format!("{{\"size\": {n}, \"task\": \"{}\"}}", table(number, ",", ",")),
        format!("{{\"map\": [{}]}}", table(number, ",", ",")),
        format!(
            "const level = {{\n  size: {n},\n  zones: [\n    ['{}'],\n  ],\n}};",
            table(colour, "', '", "'],\n    ['")
        ),
        format!("export default {{size:{n},zones:[[\"{}\"]]}}", table(hex, "\",\"", "\"],[\"")),
        format!("PUZZLE = [\n    \"{}\",\n]", table(letter, "", "\",\n    \"")),
        format!("dim = {n};\nsectors = [|\n{}|];", table(number, ", ", "|\n")),
    ]
}

#[test]
fn n_by_n_cells_of_n_kinds_are_regions_in_any_syntax() {
    let puzzle = command::parse(BOARD).unwrap();
    assert_outcomes(spellings(puzzle.regions().unwrap()).into_iter().map(|text| (text, BOARD)));
}

#[test]
fn a_level_in_source_code_is_read_for_its_regions() {
    let rows = "[\"AABBB\", \"AACBB\", \"DCCCB\", \"DDCEE\", \"DDEEE\"]";
    let two = format!("{BOARD} --per 2");
    assert_outcomes([
        (
            format!(
                "import {{\n  teal,\n  plum,\n}} from \"../palette\";\n\nconst stage: Level = {{\n  path: \"/stage/3\",\n  size: 5,\n  map: {rows},\n  tints: {{\n    A: teal,\n    B: plum,\n  }},\n  link: \"\",\n}};\n\nexport default stage;\n"
            ),
            BOARD,
        ),
        (
            format!("def level():\n    grid: list[str] = {rows}  # by rows\n    return grid\n"),
            BOARD,
        ),
        (format!("grid = \"\"\"\n{}\n\"\"\"\n", "AABBB\nAACBB\nDCCCB\nDDCEE\nDDEEE"), BOARD),
        (
            format!(
                "{{\"grid\": {rows}, \"tags\": [\"easy\", \"new\"], \"solution\": [[0, 1], [1, 3]]}}"
            ),
            BOARD,
        ),
        (format!("{{\"meta\": {{\"stars\": 2}}, \"levels\": [{{\"grid\": {rows}}}]}}"), &two),
        (format!("level = {{'map': {rows}, 'stars': 2}}"), &two),
    ]);
    let second = ReadOptions { board: Some(2), ..ReadOptions::default() };
    for text in [
        format!(
            "{{\"stars\": 2, \"levels\": [{{\"grid\": {rows}, \"stars\": 1}}, {{\"grid\": {rows}}}]}}"
        ),
        format!(
            "const levels = [\n  {{ map: {rows}, stars: 1 }},\n  {{ map: {rows}, stars: 2 }},\n];"
        ),
        format!("stars = 1\neasy = {rows}\nstars = 2\nhard = {rows}"),
    ] {
        assert_eq!(question(&text).choices.len(), 2, "{text}");
        assert_eq!(outcome_with(&text, &second), two, "{text}");
    }
}

#[test]
fn a_table_that_is_left_unread_is_named() {
    let text = "{\"n\": 4, \"blocks\": [[0, 1]],\n\"weights\": [[7, 8, 9], [5, 5, 2]]}";
    let asked = question(text);
    assert!(asked.question.contains("line 2: the table \"weights\""), "{asked}");
    assert_eq!(outcome_with(text, &asked.choices[0].options), "nqueen 4 1 1 2");
    assert!(outcome("7 8 9 3\n5 5 2 6").contains("\"7 8 9 3\" is not in any notation"));
    assert!(outcome("7\t8\t9\n5\t5\t2").contains("\"7\\t8\\t9\""));
}

#[test]
fn a_size_alone_is_an_open_board_only_if_the_text_holds_nothing_else() {
    assert_outcomes([("{\"n\": 4}", "nqueen 4 0"), ("letting n = 4", "nqueen 4 0")]);
    for text in [
        "{\"size\": 4, \"code\": \"x91f0c\"}",
        "{\"size\": 4, \"stars\": 1}",
        "{\"n\": 4, \"cells\": [{\"row\": 1, \"col\": 2, \"zone\": 3}]}",
        "{\"n\": 4, \"names\": [\"red\", \"blue\"]}",
        "size: 4\nKeep off (1,2) and (3,1).",
    ] {
        assert!(
            read(text.as_bytes(), &ReadOptions::default()).is_err(),
            "{text} gave {}",
            outcome(text)
        );
    }
}

#[test]
fn empty_rows_are_padding_only_where_open_cells_have_a_symbol() {
    assert_outcomes([(",,,,\n,.,x,.,\n,,,,\n,.,.,.,\n,x,.,.,\n,,,,", "nqueen 3 2 1 2 3 1")]);
    let flags = |text| Vec::from_iter(question(text).choices.into_iter().map(|it| it.flags));
    assert_eq!(flags("x\t\t\n\tx\t"), ["--size 2", "--size 3", "--size 2x3"]);
    assert_eq!(flags("x,\n,x\n,"), ["--size 2", "--size 3", "--size 3x2"]);
}

#[test]
fn a_notation_that_is_named_is_not_recognised() {
    let from = |id: &str| ReadOptions { from: Some(id.into()), ..ReadOptions::default() };
    let square = "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1";
    assert_eq!(outcome_with(square, &from("regions")), "nstar ABCD/BADC/CDAB/DCBA");
    assert_eq!(outcome_with("4\n2 4 1 3", &from("pairs")), "nqueen 4 2 1 3 2 4");
    assert_eq!(
        outcome_with("4\n2 4 1 3", &from("columns")),
        "nqueen 4 0 --pin 1,2 --pin 2,4 --pin 3,1 --pin 4,3"
    );
    assert!(outcome_with("nqueen 4 0", &from("json")).contains("is not in the notation json"));
    assert!(outcome_with("nqueen 4 0", &from("grid")).contains("is not in the notation grid"));
    for (text, _) in NOTATIONS {
        let readings = LISTED
            .iter()
            .filter(|it| it.is_read())
            .filter_map(|it| read(text.as_bytes(), &from(it.id)).ok());
        assert!(
            Vec::from_iter(readings).iter().any(|it| command::write(&it.puzzle) == super::BOARD),
            "{text}"
        );
    }
}

#[test]
fn a_named_list_of_n_kinds_is_regions_however_scattered() {
    let text = r#"{"w": 4, "task": "1,2,3,4,2,1,4,4,3,4,1,2,4,3,2,1"}"#;
    assert_outcomes([(text, "nstar ABCD/BADD/CDAB/DCBA")]);
}

#[test]
fn empty_cells_around_a_sheet_are_no_board() {
    let board = "nqueen 4 2 1 2 4 4";
    assert_outcomes([
        ("My board,,,\n,,,\n,a,b,c,d\n1,,x,,\n2,,,,\n3,,,,\n4,,,,x\n", board),
        (",a,b,c,d,\n1,,x,,,\n2,,,,,\n3,,,,,\n4,,,,x,\n", board),
    ]);
}
