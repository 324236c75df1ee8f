//! Every `console` example in the README and the docs prints what it shows.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[test]
fn the_examples_run_as_written() {
    let program = Path::new(env!("CARGO_BIN_EXE_npieces"));
    let path = format!("{}:{}", program.parent().unwrap().display(), env::var("PATH").unwrap());
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|it| it.extension().is_some_and(|it| it == "md"));
    let text: String =
        pages.chain(["README.md".into()]).map(|it| fs::read_to_string(it).unwrap()).collect();

    let blocks = text.split("```console").skip(1).filter_map(|it| it.split("\n```").next());
    let examples = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    assert!(examples.len() > 10);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let script = format!("exec 2>&1; {command}");
        let output = Command::new("sh").args(["-c", &script]).env("PATH", &path).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), shown, "{command}");
    }
}
