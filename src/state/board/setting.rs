//! The numbers that can be typed or stepped: the size, each side, and how many pieces.

use super::edit::Edit;
use crate::puzzle::limits::{MAX_GENERAL_SIDE, MAX_SIZE};
use crate::puzzle::{Axis, Goal, Shape};
use crate::words::read_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Both sides at once.
    Size,
    Side(Axis),
    /// With the number in force. Where that is as many as fit, with the most found so far, if any.
    Pieces(Option<u32>),
}

impl Setting {
    /// Of the field, and of the buttons for less and for more.
    pub fn names(self) -> [&'static str; 3] {
        match self {
            Self::Size => ["Board size N", "Smaller board", "Larger board"],
            Self::Side(Axis::Row) => ["Rows", "Fewer rows", "More rows"],
            Self::Side(Axis::Column) => ["Columns", "Fewer columns", "More columns"],
            Self::Pieces(_) => ["Pieces", "Fewer pieces", "More pieces"],
        }
    }

    pub fn value(self, shape: Shape) -> u32 {
        match self {
            Self::Size => shape.shortest(),
            Self::Side(axis) => shape.count(axis),
            Self::Pieces(count) => count.unwrap_or_default(),
        }
    }

    /// What the field shows.
    pub fn text(self, shape: Shape) -> String {
        match self {
            Self::Size if shape.rows != shape.columns => shape.to_string(),
            Self::Pieces(None) => String::new(),
            _ => self.value(shape).to_string(),
        }
    }

    /// Past the limit of other rules a step is still offered, so that its refusal can name the limit.
    pub fn largest(self, shape: Shape) -> u32 {
        match self {
            Self::Size | Self::Side(_) => MAX_SIZE,
            Self::Pieces(_) => shape.area().min(MAX_SIZE.into()) as u32,
        }
    }

    /// None at the end of the range.
    pub fn stepped(self, shape: Shape, by: i32) -> Option<Edit> {
        let value = self.value(shape).saturating_add_signed(by);
        (1..=self.largest(shape)).contains(&value).then_some(match self {
            Self::Size => Edit::Grow(by),
            Self::Side(axis) => Edit::Extend(axis, by),
            Self::Pieces(_) => Edit::Goal(Goal::Exactly(value)),
        })
    }

    /// The edit that some text asks for, or what is wrong with the text.
    pub fn typed(self, shape: Shape, text: &str) -> Result<Edit, String> {
        let number = read_number(text);
        let sides = format!("rows and columns must be from 1 to {MAX_GENERAL_SIDE}");
        match self {
            Self::Size => match read_shape(text) {
                Some(shape) if shape.area() == 0 => Err(sides),
                Some(shape) => Ok(Edit::Reshape(shape)),
                // The edit refuses 0, and says what N may be.
                None => Ok(Edit::Resize(number.unwrap_or(0))),
            },
            Self::Side(axis) => {
                let count = number.filter(|&it| it > 0).ok_or(sides)?;
                Ok(Edit::Reshape(shape.with_count(axis, count)))
            }
            Self::Pieces(_) if text.trim() == "max" => Ok(Edit::Goal(Goal::Most)),
            Self::Pieces(_) => {
                let count =
                    number.ok_or("the number of pieces must be a whole number, 1 at least")?;
                Ok(Edit::Goal(Goal::Exactly(count)))
            }
        }
    }
}

/// `6×7`, or `6x7`.
pub fn read_shape(text: &str) -> Option<Shape> {
    let (rows, columns) = text.split_once(['×', 'x', 'X', '*'])?;
    Some(Shape { rows: read_number(rows)?, columns: read_number(columns)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDE: Shape = Shape { rows: 1, columns: 7 };

    #[test]
    fn the_size_of_a_rectangle_reads_back_and_a_lone_number_makes_a_square() {
        let typed = |text: &str| Setting::Size.typed(Shape::square(8), text);
        assert_eq!(typed(&Setting::Size.text(WIDE)), Ok(Edit::Reshape(WIDE)));
        assert_eq!(typed(" 1 x 7"), Ok(Edit::Reshape(WIDE)));
        assert_eq!(typed("1.000"), Ok(Edit::Resize(1_000)));
        assert!(typed("0x7").is_err());
    }

    #[test]
    fn steps_end_at_one_and_at_a_full_board() {
        let steps = |setting: Setting| [-1, 1].map(|by| setting.stepped(WIDE, by).is_some());
        assert_eq!(steps(Setting::Size), [false, true]);
        assert_eq!(steps(Setting::Side(Axis::Column)), [true, true]);
        assert_eq!(steps(Setting::Pieces(Some(7))), [true, false]);
        assert_eq!(steps(Setting::Pieces(None)), [false, true]);
    }
}
