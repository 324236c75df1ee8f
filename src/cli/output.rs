//! Writes to standard output.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use serde::{Serialize, Serializer};

use super::arguments::{Arguments, Turn};
use super::terminal::above_progress;
use crate::puzzle::{Placement, Square};

pub type Out = BufWriter<StdoutLock<'static>>;

/// A reader that leaves early, as `head` does, has had all that it wants: that is no error.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match above_progress(|| write(&mut out).and_then(|()| out.flush())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Prints an object on a line. One board of many says which it is.
pub fn print_json(object: &impl Serialize, arguments: &Arguments) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a, Object> {
        #[serde(flatten)]
        turn: &'a Option<Turn>,
        #[serde(flatten)]
        object: Object,
    }
    print(|out| {
        serde_json::to_writer(&mut *out, &Line { turn: &arguments.turn, object })?;
        writeln!(out)
    })
}

/// A placement as people see it: the column in each row, counted from 1.
pub struct Columns<'a>(pub &'a Placement);

impl Columns<'_> {
    fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.columns().map(|column| column + 1)
    }

    pub fn write_line(&self, out: &mut Out) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        for (row, column) in self.iter().enumerate() {
            out.write_all(if row == 0 { b"" } else { b" " })?;
            out.write_all(digits.format(column).as_bytes())?;
        }
        writeln!(out)
    }
}

impl Serialize for Columns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A placement as `[row, column]` pairs, counted from 1.
pub struct Squares<'a>(pub &'a Placement);

impl Serialize for Squares<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.squares().map(from_one))
    }
}

/// A square as JSON has it.
pub fn from_one(square: Square) -> [u32; 2] {
    [square.row + 1, square.column + 1]
}
