use crate::puzzle::{Line, Square};

/// What is wrong with a claim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it places {0} pieces")]
    Count(usize),
    #[error("{0} is off the board")]
    OffBoard(Square),
    #[error("{0} is blocked")]
    Blocked(Square),
    #[error("the piece on {0} is attacked")]
    Attacked(Square),
    #[error("the pin on {0} is missing")]
    PinMissing(Square),
    #[error("the board has the wrong number of regions")]
    Regions,
    #[error("its reason does not hold")]
    FalseReason,
    #[error("its reason takes too long to check")]
    Unconfirmed,
    #[error("{0} holds no piece")]
    Empty(Line),
}

/// Panics if the check has failed: no answer is better than a wrong one.
pub fn insist(check: Result<(), Flaw>) {
    if let Err(flaw) = check {
        panic!("the verifier rejected an answer: {flaw}");
    }
}
