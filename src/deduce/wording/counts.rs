//! The sentences of the counts.
//!
//! A square is "left" if it is not blocked, attacked or pencilled out, nor in a house that is full.

use super::names::Voice;
use crate::puzzle::{Count, Part, Sign, Step, Technique, Unit};
use crate::words::{capitalised, listed};

impl Voice<'_> {
    /// A step that follows no further moves.
    pub(super) fn direct(self, step: &Step) -> String {
        let Step { sign, squares, count, .. } = step;
        let (piece, these) = (self.piece(), self.any_of(squares));
        let sentences = match sign {
            _ if !count.is_short() => self.tight(step),
            Sign::Pencil => format!(
                "with a {piece} on {these}, {}. So none can stand there.",
                self.shortage(count)
            ),
            Sign::Piece => format!(
                "without a {piece} on {these}, {}. So one goes there.",
                self.shortage(count)
            ),
        };
        match title(count) {
            Some(title) if count.is_short() && count.technique != Technique::Squeeze => {
                format!("Finned {}: {sentences}", title.to_lowercase())
            }
            Some(title) => format!("{title}: {sentences}"),
            None => self.premise(count) + &capitalised(&sentences),
        }
    }

    /// Why the groups of a count need a piece, as a first sentence.
    pub(super) fn premise(self, count: &Count) -> String {
        let needy = count.needy.first().filter(|_| count.technique != Technique::Harmless);
        needy.map(|&it| self.why_needed(it)).unwrap_or_default()
    }

    /// For a house that is the rule, and goes unsaid.
    pub(super) fn why_needed(self, unit: Unit) -> String {
        match unit {
            Unit::House(_) => String::new(),
            Unit::Pair(_) => "The free squares split into pairs a knight's move apart and single \
                squares, just one for each knight to place. "
                .into(),
            Unit::Stretch(_) | Unit::Block(_) => format!(
                "Only as many {} have a free square as there are {}s to place. ",
                self.kinds(unit),
                self.piece()
            ),
        }
    }

    /// A count with nothing to spare, and what follows from it.
    fn tight(self, Step { sign, squares, count, .. }: &Step) -> String {
        let (piece, these, needy) = (self.piece(), self.any_of(squares), self.groups(&count.needy));
        let needs =
            || format!("{needy} {} {}", verb(&count.needy, "need"), self.pieces(count.need));
        let result = match sign {
            Sign::Piece => format!("So a {piece} goes on {these}."),
            Sign::Pencil => format!("So no {piece} can stand on {these}."),
        };
        match count.technique {
            Technique::LastSquare if count.need == 1 => {
                format!("only one square is left in {needy}. {result}")
            }
            Technique::LastSquare => {
                format!("{}, and has only {} squares left. {result}", needs(), count.need)
            }
            Technique::Harmless => format!(
                "{needy} holds one {piece} at most, and on {these} it attacks no free square elsewhere. So one can go there."
            ),
            Technique::Wipeout => format!(
                "a {piece} on {these} would leave no square in {needy}. So none can stand there."
            ),
            Technique::Blocks | Technique::Squeeze => {
                let splits = format!(
                    "{} and {} into {}, one {piece} to each",
                    needs(),
                    verb(&count.needy, "split"),
                    blocks(count)
                );
                match sign {
                    Sign::Piece => format!(
                        "{splits}. One block has only {these} left, so a {piece} goes there."
                    ),
                    Sign::Pencil => {
                        format!("{splits}. A {piece} on {these} would leave a block no square.")
                    }
                }
            }
            _ if count.parts.is_empty() => {
                let outer = self.groups(&count.outer);
                let cause = match count.need {
                    1 => format!("the {piece} of {needy} must be in {outer}"),
                    _ => format!("the {piece}s of {needy} will fill {outer}"),
                };
                format!("{cause}, so no other can stand on {these}.")
            }
            _ => format!("{}, and there is room for just {}. {result}", needs(), self.rooms(count)),
        }
    }

    /// Why a count falls short, as a clause.
    pub(super) fn shortage(self, count: &Count) -> String {
        let more = self.more_pieces(count.need);
        let room = count.room();
        if count.technique == Technique::Costly {
            return match count.parts.iter().filter_map(|it| it.within).collect::<Vec<_>>()[..] {
                [] => format!("no square is left for {more}"),
                ref units => format!(
                    "the squares that are left lie on only {}, for {more}",
                    self.how_many(units)
                ),
            };
        }
        let needy = self.groups(&count.needy);
        let needs = format!("{needy} {} {more}", verb(&count.needy, "need"));
        let left = format!("{} free squares", if count.needy.len() == 1 { "its" } else { "their" });
        match count.technique {
            _ if room == 0 => format!("no square is left in {needy}"),
            Technique::LastSquare | Technique::Blocks | Technique::Squeeze => {
                format!("{needs}, but {left} fit in {}", blocks(count))
            }
            _ if count.parts.is_empty() => {
                format!(
                    "{needs}, but {left} lie in {}, with room for {room}",
                    self.groups(&count.outer)
                )
            }
            _ => format!("{needs}, but there is room for just {}", self.rooms(count)),
        }
    }

    /// Where a count's room is: `4 in rows 2 and 3, and 1 in the numbered part`.
    fn rooms(self, Count { outer, outer_room, parts, .. }: &Count) -> String {
        let of_outer =
            (!outer.is_empty()).then(|| format!("{outer_room} in {}", self.groups(outer)));
        let of_parts = if self.is_drawn {
            let noun = if parts.len() == 1 { "part" } else { "parts" };
            vec![format!(
                "{} in the numbered {noun}",
                parts.iter().map(|it| it.room).sum::<usize>()
            )]
        } else {
            let which = if outer.is_empty() { "the part" } else { "the rest" };
            let of = |it: &Part| {
                Some(format!("{} in {which} of {}", it.room, self.groups(&[it.within?])))
            };
            parts.iter().filter_map(of).collect()
        };
        listed(of_outer.into_iter().chain(of_parts), "and")
    }
}

/// With the ending that suits these groups.
fn verb(subject: &[Unit], plural: &str) -> String {
    format!("{plural}{}", if subject.len() == 1 { "s" } else { "" })
}

fn blocks(count: &Count) -> String {
    match count.parts.len() {
        1 => "one 2×2 block".into(),
        blocks => format!("{blocks} blocks of 2×2"),
    }
}

/// The name that players know a count by.
fn title(count: &Count) -> Option<&'static str> {
    match count.technique {
        Technique::Squeeze => Some("The squeeze"),
        Technique::Undercounting => Some("Undercounting"),
        Technique::Overcounting => Some("Overcounting"),
        _ => None,
    }
}
