//! The command line, run as a script would run it.

#![cfg(feature = "cli")]

mod check;
mod convert;
mod count;
mod explain;
mod format;
mod generate;
mod golden;
mod hint;
mod input;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod many;
mod methods;
mod pictures;
mod pieces;
#[cfg(unix)]
mod proof;
mod published;
mod rules;
mod solve;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_npieces"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn pipe(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    finish(child)
}

fn run(arguments: &str) -> Run {
    finish(spawn(arguments))
}

fn run_json(arguments: &str) -> (i32, Value) {
    let Run { status, out, .. } = run(&format!("{arguments} --json"));
    (status, serde_json::from_str(&out).unwrap())
}
