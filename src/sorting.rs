//! Sorting by a score, which may be costly or a fraction.

/// Puts the lowest first, and keeps the order of equals. Each score is worked out once.
///
/// All kinds of item share one sort of their scores, which also keeps the page small.
pub fn sort_by_score<T>(items: &mut [T], score: impl Fn(&T) -> f64) {
    items.sort_by_cached_key(|item| rank(score(item)));
}

/// Whole numbers in the order of [`f64::total_cmp`].
fn rank(score: f64) -> u64 {
    if score.is_sign_negative() { !score.to_bits() } else { score.to_bits() | 1 << 63 }
}

#[test]
fn scores_of_either_sign_are_sorted_and_equals_keep_their_order() {
    let mut items =
        [(2.5, 'a'), (-1.0, 'b'), (f64::INFINITY, 'c'), (2.5, 'd'), (-7.0, 'e'), (0.0, 'f')];
    sort_by_score(&mut items, |item| item.0);
    assert_eq!(String::from_iter(items.map(|item| item.1)), "ebfadc");
}
