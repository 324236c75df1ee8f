//! Finds a link in text: a whole address or only its fragment, as mail and chat pass it on.

use crate::format::text::{Span, after, is_quote, is_space};

/// Whether the first word of the text is a link.
pub fn starts(text: &str) -> bool {
    find(Span::whole(text).skip(is_space).head().before(is_space)).is_some()
}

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
    let is_compact = |board: &str| matches!(board.as_bytes(), [b'q' | b'r', b'0'..=b'9', ..]);
    let is_bare = is_command(bare.text) || version(bare.text).is_some_and(is_compact);
    let start = is_bare.then_some(bare.start).into_iter().chain(marked).next()?;

    let span = text.from(start).before(|it| is_space(it) || is_quote(it) || "<>)]`|&".contains(it));
    Some((span, unescaped(span.text.trim_end_matches(['.', ',', ';', '!', '?']))))
}

fn is_command(fragment: &str) -> bool {
    let rest = after("nqueen", fragment).or(after("nrook", fragment));
    rest.is_some_and(|rest| rest.starts_with(['+', '%']))
}

/// What follows the version, if the fragment starts with one.
fn version(fragment: &str) -> Option<&str> {
    let number = fragment.strip_prefix('v')?;
    let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.strip_prefix('.').filter(|_| rest.len() < number.len())
}

/// A fragment is ASCII, so a byte is a character.
fn unescaped(fragment: &str) -> String {
    let mut pieces = fragment.split('%');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => {
                text.push(byte.into());
                text.push_str(&piece[2..]);
            }
            None => text.extend(["%", piece]),
        }
    }
    text
}
