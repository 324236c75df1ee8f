//! The fields of a compact link, and the optional ones that the page adds to it.

/// Names and values, of letters, digits, `-` and `_`.
pub type Fields = Vec<(&'static str, String)>;

/// A field ends at the first character that no field holds, so what a sentence or an app has glued
/// to a link does no harm.
pub(super) fn split(fragment: &str) -> impl Iterator<Item = &str> {
    let is_foreign = |it: char| !it.is_ascii_alphanumeric() && !"-_=".contains(it);
    fragment.split('.').map(move |field| field.split(is_foreign).next().unwrap_or_default())
}

pub fn append(mut fragment: String, fields: &Fields) -> String {
    fragment.extend(fields.iter().map(|(name, value)| format!(".{name}={value}")));
    fragment
}

/// The value of an optional field.
pub fn field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    split(fragment).find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

/// Whether a link is cut short in the name of an optional field, or right after it.
pub fn ends_within(fragment: &str, name: &str) -> bool {
    let last = split(fragment).skip(4).last().unwrap_or_default();
    !last.is_empty() && format!("{name}=").starts_with(last)
}
