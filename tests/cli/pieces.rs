//! Kings, knights and bishops, and questions that have to be answered by more than a plain search.

use crate::{pipe, run, run_json};

fn count(arguments: &str) -> String {
    run(&format!("count {arguments}")).out.trim().into()
}

#[test]
fn published_counts_hold() {
    for (arguments, expected) in [
        ("nking 8 0", "119138166"),
        ("nknight 8 0", "379978716"),
        ("nbishop 8 0", "22522960"),
        ("nking 8 0 --pieces max", "281571"),
        ("nknight 8 0 --pieces max", "2"),
        ("nbishop 8 0 --pieces max", "256"),
        ("nking 12 0 --pieces max", "5109144543"),
        ("nqueen 12x13 0", "350302"),
        ("nqueen 13x12 0", "350302"),
        ("nrook 20 1 10 10 --walls --pieces max", "2881068167577600000"),
        ("nqueen 50 0 --pieces 4", "1079078414024"),
    ] {
        assert_eq!(count(arguments), expected, "{arguments}");
    }
    let rows = Vec::from_iter(('A'..='L').map(|it| it.to_string().repeat(12)));
    assert_eq!(count(&format!("nstar {}", rows.join("/"))), "63779034");
    assert_eq!(count("nbishop 40 0 --pieces max"), (1_u64 << 40).to_string());
}

#[test]
fn the_most_bishops_and_knights_are_proven_with_a_reason() {
    for (piece, most, reason) in [
        ("bishop", 198, "and 199 bishops need 199"),
        ("knight", 5_000, "5,000 pairs"),
        ("king", 2_500, "2,500 blocks"),
    ] {
        let command = format!("n{piece} 100 0 --pieces");
        let (status, json) = run_json(&format!("{command} max"));
        assert_eq!((status, json["squares"].as_array().unwrap().len()), (0, most));
        let refusal = run(&format!("{command} {}", most + 1));
        assert!(refusal.status == 1 && refusal.err.contains(reason), "{piece}");
    }
    let out = run("explain nknight 3 0 --pieces max").out;
    assert!(
        out.contains("4 pairs a knight's move apart and 1 single square, with room for 5"),
        "{out}"
    );
    let (_, json) = run_json("explain nking 3 0 --pieces 5");
    assert_eq!(json["reason"]["kind"], "few-groups");
    assert_eq!(json["reason"]["groups"].as_array().unwrap().len(), 4);
}

#[test]
fn walls_stop_bishops_only() {
    assert_eq!(count("nbishop 3 1 2 2 --pieces 2"), "22");
    assert_eq!(count("nbishop 3 1 2 2 --pieces 2 --walls"), "24");
    for piece in ["nking", "nknight"] {
        let command = format!("{piece} 4 2 2 2 2 3");
        assert_eq!(count(&command), count(&format!("{command} --walls")));
    }
}

#[test]
fn each_piece_has_its_letter_in_a_grid_and_in_a_link() {
    for (piece, letter, link) in
        [("king", "K", "#v2.k5."), ("knight", "S", "#v2.n5."), ("bishop", "B", "#v2.b5.")]
    {
        let command = format!("n{piece} 5 1 3 3");
        let grid = run(&command).out;
        assert_eq!(grid.matches(letter).count(), 5);
        assert_eq!(pipe(&grid, &format!("check {command} --answer -")).status, 0);
        assert!(pipe(&grid, "convert --file - --to command").out.starts_with(&command));
        let written = run(&format!("convert {command} --to link")).out;
        assert!(written.starts_with(link), "{written}");
        assert_eq!(run(&format!("convert {written} --to command")).out.trim(), command);
    }
}

#[test]
fn a_grid_with_nothing_but_b_may_mean_blocked_squares() {
    let convert =
        |flags| pipe("B _ _\n_ _ _\n_ _ _\n", &format!("convert --file - --to command {flags}"));
    assert!(convert("").out.starts_with("nbishop") && convert("").err.contains("--marks blocked"));
    assert_eq!(convert("--marks blocked").out, "nqueen 3 1 1 1\n");
}

#[test]
fn a_letter_above_a_grid_is_its_title() {
    let boards = "A\n.x.\n...\n...\n\nB\n...\n..x\n...\n";
    assert_eq!(pipe(boards, "convert --file - --board 2 --to command").out, "nqueen 3 1 2 3\n");
}
