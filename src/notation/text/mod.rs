//! What every reader needs before it can look at a notation: characters, lines and tokens.

mod decode;
mod error;
mod span;
mod tokens;

pub use decode::{TooMuchInput, decode, is_picture};
pub use error::{Quoted, TextError, printable};
pub use span::{Span, after, is_line_end, is_quote, is_space, line_ends, whole_number};
pub use tokens::{Kind, Token, Tokens};
