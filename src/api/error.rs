/// Why some squares or some text make no puzzle, or a request cannot be met. It displays the cause and
/// the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
