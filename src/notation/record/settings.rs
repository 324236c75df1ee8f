//! A record, and what its titles and named values say of its board.

use super::fields::{Field, List};
use super::names::{Role, Setting, piece_in, piece_named, spelled_number, stars_in_title};
use crate::notation::board::{Heading, ReadOptions};
use crate::notation::rules::{parse_goal, parse_per, read_size, sides};
use crate::notation::text::{Quoted, Span, TextError, is_quote, is_space};
use crate::puzzle::limits::MAX_GENERAL_SIDE;
use crate::puzzle::{Piece, Shape};

/// JSON and Essence have fixed names for their lists, and other text may use any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Plain,
    Json,
    Essence,
}

pub struct Record<'a> {
    pub syntax: Syntax,
    /// A notation takes out the lists that it reads. Those that are left are unread.
    pub lists: Vec<List<'a>>,
    /// The numbers on the lines above the first table.
    pub sizes: Vec<Span<'a>>,
    /// The lines of words, and the values that say nothing of the board, each with its name.
    pub others: Vec<(Option<Span<'a>>, Span<'a>)>,
    /// Whether it had no list at all.
    pub is_only_settings: bool,
    /// The piece, if the text above the record names it.
    pub piece: Option<Piece>,
    /// The settings, each with its name and its value.
    pub settings: Vec<(Setting, Span<'a>, Span<'a>)>,
}

impl<'a> Record<'a> {
    pub fn new(fields: Vec<Field<'a>>, syntax: Syntax) -> Self {
        let mut record = Self {
            syntax,
            is_only_settings: true,
            piece: None,
            lists: Vec::new(),
            sizes: Vec::new(),
            others: Vec::new(),
            settings: Vec::new(),
        };
        for field in fields {
            match field {
                Field::Title(line) => record.others.push((None, line)),
                Field::Size(number) => record.sizes.push(number),
                Field::Value { name, value, setting: Some(setting) } => {
                    record.settings.push((setting, name, value))
                }
                Field::Value { name, value, setting: None } => {
                    record.others.push((Some(name), value))
                }
                Field::List(list)
                    if list.role == Some(Role::Shape) && list.table.flattened().len() == 2 =>
                {
                    let name = list.place();
                    let sides = list
                        .table
                        .flattened()
                        .cells()
                        .map(|it| list.table.source.until(it.end()).from(it.start));
                    record.settings.extend(
                        [Setting::Height, Setting::Width]
                            .into_iter()
                            .zip(sides)
                            .map(|(setting, side)| (setting, name, side)),
                    );
                }
                Field::List(list) => record.lists.push(*list),
                Field::EndOfObject => {}
            }
        }
        record.is_only_settings = record.lists.is_empty();
        record
    }

    /// Takes out the lists that a notation is about to read.
    pub fn take(&mut self, is_taken: impl Fn(&List) -> bool) -> Vec<List<'a>> {
        self.lists.extract_if(.., |list| is_taken(list)).collect()
    }

    /// Takes the list of a role that a board has only once.
    pub fn take_only(&mut self, role: Role) -> Result<Option<List<'a>>, TextError> {
        let mut lists = self.take(|list| list.role == Some(role));
        match lists.get(1) {
            Some(second) => second.place().fail("the board has such a list already"),
            None => Ok(lists.pop()),
        }
    }

    /// The name and the value of a setting. It may be given again only with the same value.
    pub fn get(&self, wanted: Setting) -> Result<Option<(Span<'a>, Span<'a>)>, TextError> {
        let mut given =
            self.settings.iter().filter(|it| it.0 == wanted).map(|&(_, name, value)| (name, value));
        let Some((name, value)) = given.next() else { return Ok(None) };
        let may_differ = matches!(wanted, Setting::Title | Setting::Coordinate);
        match given.find(|(_, other)| !may_differ && !other.is(value.text)) {
            Some((again, _)) => again.fail(format!("{} is given twice", Quoted(again.text))),
            None => Ok(Some((name, value))),
        }
    }

    pub fn value(&self, setting: Setting) -> Result<Option<Span<'a>>, TextError> {
        Ok(self.get(setting)?.map(|(_, value)| value))
    }

    /// The shape that a setting or a single size line gives.
    pub fn shape(&self) -> Result<Option<Shape>, TextError> {
        let read = |size: Span| match sides(size.text) {
            Some(shape) => shape.checked().or_else(|error| size.fail(error)),
            None => read_size(size).map(Shape::square),
        };
        let line = self.sizes.first().copied().filter(|_| self.sizes.len() == 1);
        let size = self.value(Setting::N)?;
        let shape = match (self.get(Setting::Height)?, self.value(Setting::Width)?) {
            (Some((name, _)), Some(_)) if name.is("shape") && size.is_some() => {
                return name.fail("give the size as N or as a shape, not both");
            }
            // Beside N, a width and a height may be those of anything.
            (Some((name, rows)), Some(columns))
                if name.is("shape") || size.or(self.value(Setting::Size)?).is_none() =>
            {
                let shape = Shape { rows: read_size(rows)?, columns: read_size(columns)? };
                let is_in_pixels = !name.is("shape")
                    && shape.rows != shape.columns
                    && shape.longest() > MAX_GENERAL_SIDE;
                (!is_in_pixels)
                    .then(|| shape.checked().or_else(|error| rows.fail(error)))
                    .transpose()?
            }
            _ => size.or(self.value(Setting::Size)?).map(read).transpose()?,
        };
        match (shape, line.map(read).transpose()?) {
            (Some(named), Some(alone)) if named != alone => {
                self.sizes[0].fail(format!("the size is given both as {named} and as {alone}"))
            }
            (named, alone) => Ok(named.or(alone)),
        }
    }

    /// The same for a list, which has no shape of its own. A title such as `A 6x6 board` counts too,
    /// and then the options.
    pub fn shape_of_list(&self, options: &ReadOptions) -> Result<Option<Shape>, TextError> {
        let mut words =
            self.titles().flat_map(|it| it.head().split(|it| !it.is_alphanumeric() && it != '×'));
        let mentioned = words.find_map(|word| sides(word.text)?.checked().ok());
        Ok(self.shape()?.or(options.size).or(mentioned))
    }

    pub fn titles(&self) -> impl DoubleEndedIterator<Item = Span<'a>> {
        self.others.iter().map(|&(_, text)| text)
    }

    /// How many stars a line holds, by a setting or else by a title such as `2 stars`.
    pub fn stars_per_line(&self) -> Result<Option<u32>, TextError> {
        let named = Vec::from_iter(
            [self.value(Setting::Per)?, self.value(Setting::Stars)?].into_iter().flatten(),
        );
        let is_rating = |name: &Option<Span>| {
            name.is_some_and(|it| it.is_any(&["difficulty", "rating", "level"]))
        };
        let titles = self
            .others
            .iter()
            .filter(|(name, _)| !is_rating(name))
            .flat_map(|&(name, text)| name.into_iter().chain([text]));
        let titles = titles.chain(self.value(Setting::Title)?);
        let counts =
            if named.is_empty() { titles.filter_map(stars_in_title).collect() } else { named };
        let mut per = None;
        for count in counts {
            let digits = spelled_number(count.text).map_or(count.text.into(), |it| it.to_string());
            let read = parse_per(&digits).or_else(|cause| count.fail(cause))?;
            if let Some(before) = per.replace(read).filter(|&it| it != read) {
                return count
                    .fail(format!("the stars to a line are given both as {before} and as {read}"));
            }
        }
        Ok(per)
    }

    /// Whether the field says that a grid is regions, however many it has.
    pub fn says_regions(field: &Field) -> bool {
        matches!(field, Field::Value { setting: Some(setting), value, .. } if says_regions(*setting, *value))
    }

    pub fn expects_regions(&self) -> bool {
        self.settings.iter().any(|&(setting, _, value)| says_regions(setting, value))
    }

    pub fn heading(&self) -> Result<Heading, TextError> {
        let piece = match self.value(Setting::Piece)? {
            Some(value) if self.syntax == Syntax::Plain => piece_named(value),
            Some(value) => Some(piece_named(value).map_or_else(
                || value.unexpected("queen, rook, star, king, knight or bishop"),
                Ok,
            )?),
            None => self.lists.iter().find_map(|list| piece_in(list.name?)),
        };
        let goal = self.value(Setting::Pieces)?.map(|value| {
            parse_goal(value.text)
                .map(|goal| (goal, value.start))
                .or_else(|cause| value.fail(cause))
        });
        let first_table = self.lists.first().map_or(usize::MAX, |list| list.table.source.start);
        let above = self.others.iter().rfind(|(name, line)| {
            name.is_none() && line.start < first_table && line.text.contains(char::is_alphanumeric)
        });
        let title = self.value(Setting::Title)?.or(above.map(|it| it.1)).unwrap_or_default();
        let is_mark = |it| is_space(it) || is_quote(it) || "#$%/*|,;:".contains(it);
        Ok(Heading {
            title: title.head().text.trim_matches(is_mark).into(),
            piece: piece.or(self.piece),
            goal: goal.transpose()?,
            has_walls: self.get(Setting::Walls)?.is_some(),
        })
    }
}

fn says_regions(setting: Setting, value: Span) -> bool {
    setting == Setting::Per || setting == Setting::Piece && piece_named(value) == Some(Piece::Star)
}
