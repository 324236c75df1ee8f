//! Loops that are written out, since the wasm is built for size and its compiler unrolls none.

/// `for $at in 0..$count`, for a constant count of at most eight.
macro_rules! unrolled {
    (for $at:tt in ..$count:expr => $body:expr) => {
        unrolled!($at, $count, $body, [0 1 2 3 4 5 6 7])
    };
    ($at:tt, $count:expr, $body:expr, [$($turn:literal)*]) => {{
        $(if $turn < $count {
            let $at: usize = $turn;
            $body;
        })*
    }};
}

/// Runs a body `$count` times, which is two at least. A constant two or three leaves no loop.
macro_rules! repeated {
    ($count:expr, $body:expr) => {{
        $body;
        $body;
        for _ in 2..$count {
            $body;
        }
    }};
}

pub(crate) use {repeated, unrolled};
