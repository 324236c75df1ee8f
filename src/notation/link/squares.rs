//! A set of squares as one field of a compact link: its count, a letter for the coding, then digits
//! of six bits each. Squares are numbered row by row from 0.
//!
//! - `g`: before each member, how many squares were skipped.
//! - `o`: the same for the squares outside the set.
//! - `m`: a bit for every square.
//!
//! A digit is one of `A`–`Z`, `a`–`z`, `0`–`9`, `-` and `_`, worth 0 to 63 in that order. Bits come lowest
//! first. A gap takes five of them a digit, and a digit of 32 or more means that another follows. So `2gbF` is
//! the squares 27 and 33. The writer takes the shortest coding, and on a tie the earliest above.
//!
//! The count lets a reader check the limits first, and notice a field that was cut short.

use crate::bits::ones;
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{Shape, Square, SquareSet};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A digit of a gap holds five bits, lowest first, and this one if more digits follow.
const MORE: u64 = 32;

/// The shortest coding, or none if each is sure to take more than `longest` digits.
pub fn write(set: &SquareSet, longest: usize) -> Option<String> {
    let members = set.len() as u64;
    let area = set.shape().area();
    let fits = |digits: u64| digits <= longest as u64;
    let codings = [
        fits(members).then(|| ('g', write_gaps(set))),
        (2 * members > area && fits(area - members)).then(|| ('o', write_gaps(&set.inverted()))),
        fits(area.div_ceil(6)).then(|| ('m', write_bitmap(set))),
    ];
    let (coding, mut values) =
        codings.into_iter().flatten().min_by_key(|(_, values)| values.len())?;
    values.iter_mut().for_each(|value| *value = DIGITS[usize::from(*value)]);
    let digits = String::from_utf8(values).expect("the digits are ASCII");
    Some(format!("{members}{coding}{digits}"))
}

/// In the one coding that promises to be shortest, since writing the others could take long.
pub fn write_unlimited(set: &SquareSet) -> String {
    let members = set.len() as u64;
    let fewest = members.min(set.shape().area() - members).min(set.shape().area().div_ceil(6));
    write(set, fewest as usize).expect("one coding has that bound")
}

fn numbers(set: &SquareSet) -> impl Iterator<Item = u64> {
    set.iter().map(|square| {
        u64::from(square.row) * u64::from(set.shape().columns) + u64::from(square.column)
    })
}

fn write_gaps(set: &SquareSet) -> Vec<u8> {
    let mut values = Vec::new();
    let mut next = 0;
    numbers(set).for_each(|number| {
        let mut gap = number - next;
        while gap >= MORE {
            values.push((gap % MORE + MORE) as u8);
            gap /= MORE;
        }
        values.push(gap as u8);
        next = number + 1;
    });
    values
}

fn write_bitmap(set: &SquareSet) -> Vec<u8> {
    let mut values = vec![0; set.shape().area().div_ceil(6) as usize];
    numbers(set).for_each(|number| values[(number / 6) as usize] |= 1 << (number % 6));
    values
}

/// A field whose digits have not been read yet.
pub struct Field<'a> {
    pub count: u64,
    coding: &'a str,
    digits: &'a str,
}

impl<'a> Field<'a> {
    pub fn split(field: &'a str) -> Option<Self> {
        let (count, rest) = field.split_at(field.find(|c: char| !c.is_ascii_digit())?);
        let (coding, digits) = rest.split_at_checked(1)?;
        Some(Self { count: count.parse().ok()?, coding, digits })
    }

    /// Takes memory in proportion to N plus the count, which the caller has checked.
    pub fn read(&self, shape: Shape) -> Option<SquareSet> {
        let area = shape.area();
        let value = |digit| DIGITS.iter().position(|&it| it == digit).map(|value| value as u8);
        let values: Vec<u8> = self.digits.bytes().map(value).collect::<Option<_>>()?;
        match self.coding {
            "g" => gather(shape, self.count, read_gaps(&values)),
            "o" => {
                let others = area.checked_sub(self.count).filter(|&it| it <= MAX_LISTED.into())?;
                Some(gather(shape, others, read_gaps(&values))?.inverted())
            }
            "m" if values.len() as u64 == area.div_ceil(6) => {
                gather(shape, self.count, read_bitmap(&values))
            }
            _ => None,
        }
    }
}

/// A gap that is unfinished or absurdly long leads off every board.
fn read_gaps(values: &[u8]) -> impl Iterator<Item = u64> {
    let is_last = |value: &u8| u64::from(*value) < MORE;
    let mut next = 0_u64;
    values.split_inclusive(is_last).map(move |digits| {
        let start = if digits.last().is_some_and(is_last) { 0 } else { u64::MAX };
        let push = |gap: u64, &value: &u8| gap.saturating_mul(MORE) | (u64::from(value) % MORE);
        let number = next.saturating_add(digits.iter().rfold(start, push));
        next = number.saturating_add(1);
        number
    })
}

fn read_bitmap(values: &[u8]) -> impl Iterator<Item = u64> {
    (0..)
        .zip(values)
        .flat_map(|(at, &value)| ones(value.into()).map(move |bit| 6 * at + u64::from(bit)))
}

/// The set of exactly `count` numbered squares, all on the board.
fn gather(shape: Shape, count: u64, numbers: impl Iterator<Item = u64>) -> Option<SquareSet> {
    let width = u64::from(shape.columns);
    let mut squares = Vec::new();
    for number in numbers {
        if number >= shape.area() || squares.len() as u64 == count {
            return None;
        }
        squares.push(Square::new((number / width) as u32, (number % width) as u32));
    }
    (squares.len() as u64 == count).then(|| SquareSet::new(shape, &squares))
}
