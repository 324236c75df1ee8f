//! The answers of tests/golden.tsv, which the browser tests hold the page to as well.

use super::run;

#[test]
fn the_golden_answers_hold_on_one_thread_and_on_two() {
    let lines = include_str!("../golden.tsv").lines().filter(|line| !line.starts_with('#'));
    for line in lines {
        let [kind, given, expected] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("a line has three fields: {line}");
        };
        for threads in [1, 2] {
            assert_eq!(answer(kind, given, threads).trim(), expected, "{kind} {given}");
        }
    }
}

fn answer(kind: &str, given: &str, threads: u32) -> String {
    let ask = |question: String| run(&format!("{question} --threads {threads}"));
    match kind {
        "solve" => {
            let solved = ask(format!("#{given} --format columns"));
            if solved.status == 1 { "impossible".into() } else { solved.out }
        }
        "count" => ask(format!("count #{given}")).out,
        "generate" => {
            let [piece, size, level, seed] = Vec::from_iter(given.split(' '))[..] else {
                panic!("a piece, a size, a level and a seed: {given}");
            };
            let made = ask(format!("generate {piece} {size} --level {level} --seed {seed}")).out;
            match piece {
                "nstar" => format!("nstar {}", made.trim().replace('\n', "/")),
                _ => made,
            }
        }
        "link" => ask(format!("convert {given} --to link")).out,
        _ => panic!("no such kind: {kind}"),
    }
}
