//! Stand-ins for what would make the wasm slow or large. It is built for size, so the compiler
//! unrolls no loop there.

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

/// `clamp`, without the panic message that would bring in all the code for writing floats.
#[inline(always)]
pub fn clamped<T: PartialOrd>(value: T, least: T, most: T) -> T {
    let value = if value < least { least } else { value };
    if value > most { most } else { value }
}
