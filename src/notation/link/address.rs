//! Finds a link in text: a whole address or only its fragment, as mail and chat pass it on.

use percent_encoding::percent_decode_str;

use crate::notation::text::{Span, after, is_quote, is_space};
use crate::puzzle::Piece;

/// Where the fragment lies, if the first line holds a link, and the fragment without its escapes.
pub fn find(text: Span) -> Option<(Span, String)> {
    let head = text.head();
    let bare = head.skip(|it| is_space(it) || is_quote(it) || "$>`<".contains(it));
    let marked = head.text.match_indices(['#', '%']).filter_map(|(at, _)| {
        let rest = &head.text[at..];
        let fragment = rest.strip_prefix('#').or(rest.strip_prefix("%23"))?;
        (is_command(fragment) || version(fragment).is_some()).then(|| head.end() - fragment.len())
    });
    // With no `#`, the piece and N must follow the version, since a title may start with `v1.0`.
    let is_compact = |board: &str| {
        matches!(board.as_bytes(), [b'q' | b'r' | b's' | b'k' | b'n' | b'b', b'0'..=b'9', ..])
    };
    let is_bare = is_command(bare.text) || version(bare.text).is_some_and(is_compact);
    let start = is_bare.then_some(bare.start).into_iter().chain(marked).next()?;

    let span = text.from(start).before(|it| is_space(it) || is_quote(it) || "<>)]`|&".contains(it));
    Some((span, tidied(span.text)))
}

/// A fragment without its escapes, and without the punctuation of a sentence that it stood in.
pub fn tidied(fragment: &str) -> String {
    let is_punctuation = |it: char| !it.is_alphanumeric() && !"-_=%".contains(it);
    percent_decode_str(fragment).decode_utf8_lossy().trim_end_matches(is_punctuation).into()
}

fn is_command(fragment: &str) -> bool {
    let rest = Piece::ALL.iter().find_map(|it| after(it.name(), after("n", fragment)?));
    rest.is_some_and(|rest| rest.starts_with(['+', '%']))
}

/// What follows the version, if the fragment starts with one.
fn version(fragment: &str) -> Option<&str> {
    let number = fragment.strip_prefix('v')?;
    let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.strip_prefix('.').filter(|_| rest.len() < number.len())
}
