use serde_json::{Value, json};

use super::{run, run_json};

fn generated(recipe: &str) -> String {
    run_json(&format!("generate {recipe}")).1["command"].as_str().unwrap().into()
}

fn squares(steps: &Value, field: &str) -> Vec<Value> {
    let lists = steps.as_array().unwrap().iter().map(|step| step[field].as_array().unwrap());
    lists.flatten().cloned().collect()
}

#[test]
fn the_pins_are_the_players_pieces() {
    let (status, answer) = run_json("hint nqueen 4 0 --pin 1,2");
    let text = "Only one square is left in row 2. So a queen goes on row 2, column 4.";
    let step = json!({ "technique": "last-square", "text": text, "place": [[2, 4]], "rule_out": [], "follows": 0 });
    assert_eq!((status, answer), (0, json!({ "status": "hinted", "steps": [step] })));
}

#[test]
fn all_the_steps_lead_to_the_solution_and_explain_gives_the_level_back() {
    for level in ["easy", "medium", "hard", "expert"] {
        let puzzle = generated(&format!("nstar 9 --per 2 --level {level}"));
        let (_, explained) = run_json(&format!("explain {puzzle}"));
        assert_eq!((&explained["level"], &explained["unique"]), (&json!(level), &json!(true)));
        let solution = explained["squares"].as_array().unwrap();

        let (status, answer) = run_json(&format!("hint --all {puzzle}"));
        let [placed, out] = ["place", "rule_out"].map(|it| squares(&answer["steps"], it));
        assert_eq!((status, &answer["status"], placed.len()), (0, &json!("solved"), 18));
        assert!(
            placed.iter().all(|it| solution.contains(it))
                && !out.iter().any(|it| solution.contains(it))
        );
        assert!(answer["steps"].as_array().unwrap().iter().all(|it| it["technique"] != "guess"));
    }
}

#[test]
fn a_board_with_several_solutions_takes_a_guess() {
    assert_eq!(run_json("hint nqueen 8 0").1["steps"][0]["technique"], "guess");
    assert_eq!(run("explain nqueen 8 0").out, "There is more than one solution.\n");
    assert_eq!(run_json("explain nqueen 100 0").1["unique"], false);
}

#[test]
fn a_wrong_star_or_cross_is_named_with_its_reason() {
    let board = "nstar AABB/AACB/DCCB/DDCC";
    for (moves, field, square) in [("--pin 1,1", "rule_out", [1, 1]), ("1 1 2", "place", [1, 2])] {
        let (status, answer) = run_json(&format!("hint {board} {moves}"));
        let step = &answer["steps"][0];
        assert_eq!(
            (status, &step["technique"], &step[field]),
            (1, &json!("mistake"), &json!([square]))
        );
        assert!(step["text"].as_str().unwrap().contains(" is wrong. "), "{step}");
    }
    assert_eq!(run_json("hint nqueen 3 0"), (1, json!({ "status": "impossible", "steps": [] })));
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let refused = run("hint nqueen 65 0");
    assert_eq!((refused.status, refused.err.as_str()), (2, "error: hints go up to 64×64\n"));
}
