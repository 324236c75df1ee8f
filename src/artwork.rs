//! The pieces and the board's marks, as SVG path data in a square of side [`UNIT`]. The page and
//! the saved picture both draw from these.

use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Piece, Region, Regions, Shape, Square};

pub const UNIT: u32 = 100;

/// A filled outline, and the lines engraved on it.
pub struct Figure {
    pub body: &'static str,
    pub engraving: &'static str,
}

const QUEEN: Figure = Figure {
    body: "M31 67C29 56 24 46 18.5 37.5A5 5 0 1 1 21.5 35.5C26 41 31 46 36.5 49\
           C36.5 42 35.5 34 33.5 27A5 5 0 1 1 36.5 26.2C38.5 33 41 39.5 44.5 45\
           C46.5 38 48 30 48.5 22.3A5.3 5.3 0 1 1 51.5 22.3C52 30 53.5 38 55.5 45\
           C59 39.5 61.5 33 63.5 26.2A5 5 0 1 1 66.5 27C64.5 34 63.5 42 63.5 49\
           C69 46 74 41 78.5 35.5A5 5 0 1 1 81.5 37.5C76 46 71 56 69 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 31 67Z",
    engraving: "M35 66.5Q50 63.5 65 66.5M35.5 74Q50 71.5 64.5 74M30 81.5H70",
};

const ROOK: Figure = Figure {
    body: "M27 16H37.5V24H44.5V16H55.5V24H62.5V16H73V32Q73 34 71.5 35L65 40C65 50 66 59 68 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 32 67C34 59 35 50 35 40L28.5 35Q27 34 27 32Z",
    engraving: "M33 32.5H67M39 40H61M36 67H64M35.5 74H64.5M30 81.5H70",
};

const KING: Figure = Figure {
    body: "M47.5 9H52.5V14.5H58V19.5H52.5V26C56.5 27.5 58.5 32 58 37.5C63 33 71 31.5 76.5 35.5\
           C83 40.5 81.5 49 77 55C74 59 70.5 62.5 69 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 31 67C29.5 62.5 26 59 23 55\
           C18.5 49 17 40.5 23.5 35.5C29 31.5 37 33 42 37.5C41.5 32 43.5 27.5 47.5 26V19.5H42V14.5H47.5Z",
    engraving: "M43 40Q50 47 50 59Q50 47 57 40M35 66.5Q50 63.5 65 66.5M35.5 74Q50 71.5 64.5 74M30 81.5H70",
};

const KNIGHT: Figure = Figure {
    body: "M41 12L48 19.5L51.5 12.5L55.5 21C69 25 76 40 73 56Q72 62 69 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 32 67C34 58 46 54 48 44C44 47 39 47 35.5 48.5\
           L30 54.5Q28 56 26.5 54.5L20.5 51Q18 49 19.5 45.5C23 39 28 34 31 28Q34 23 39.5 21Z",
    engraving: "M37 31.5L39.5 30M24.5 47.5L25 47M57 27C66 33 69.5 45 65.5 59M36 67H64M35.5 74H64.5M30 81.5H70",
};

const BISHOP: Figure = Figure {
    body: "M47 20.5A5.2 5.2 0 1 1 53 20.5C61 26 67.5 34 67.5 42.5C67.5 48 64.5 52 61 54.5\
           C64.5 55.5 64.5 59.5 60.5 60.5C61.5 63.5 64 66 68 67\
           C72 68 72 73 68.5 74C69 77 72 79 75 80Q77 81 77 83V87H23V83Q23 81 25 80\
           C28 79 31 77 31.5 74C28 73 28 68 32 67C36 66 38.5 63.5 39.5 60.5\
           C35.5 59.5 35.5 55.5 39 54.5C35.5 52 32.5 48 32.5 42.5C32.5 34 39 26 47 20.5Z",
    engraving: "M57.5 30L49.5 42.5M42 54.5H58M42.5 60.5H57.5M36 67H64M35.5 74H64.5M30 81.5H70",
};

const STAR: Figure = Figure {
    body: "M50 15L60.3 38.8L86.1 41.3L66.6 58.4L72.3 83.7L50 70.5L27.7 83.7L33.4 58.4L13.9 41.3L39.7 38.8Z",
    engraving: "",
};

/// Each mark starts with a move from the square's corner, so that many can share one path.
pub const TILE: &str = "m0 0h100v100h-100z";
pub const CROSS: &str = "m31 31l38 38m0-38l-38 38";

/// The plate that a pinned piece stands out of.
pub const PLATE: &str = "m14 4h72q10 0 10 10v72q0 10-10 10h-72q-10 0-10-10v-72q0-10 10-10z";

pub fn figure(piece: Piece) -> Figure {
    match piece {
        Piece::Queen => QUEEN,
        Piece::Rook => ROOK,
        Piece::Star => STAR,
        Piece::King => KING,
        Piece::Knight => KNIGHT,
        Piece::Bishop => BISHOP,
    }
}

/// One path with a mark on each square.
pub fn stamped(mark: &str, squares: impl Iterator<Item = Square>) -> String {
    squares
        .map(|Square { row, column }| format!("M{} {}{mark}", column * UNIT, row * UNIT))
        .collect()
}

/// Every other row and every other column. Where two cross, the even-odd rule leaves a gap.
pub fn chequer(shape: Shape) -> String {
    let [width, height] = [shape.columns, shape.rows].map(|count| count * UNIT);
    let mut path = String::new();
    for at in (UNIT..width.max(height)).step_by(2 * UNIT as usize) {
        if at < height {
            path += &format!("M0 {at}h{width}v{UNIT}H0z");
        }
        if at < width {
            path += &format!("M{at} 0v{height}h{UNIT}V0z");
        }
    }
    path
}

/// The lines between the squares of a square board.
pub fn grid_lines(size: u32) -> String {
    let side = size * UNIT;
    (1..size).map(|line| format!("M0 {0}h{side}M{0} 0v{side}", line * UNIT)).collect()
}

/// The first twelve differ in lightness as well as in hue, for those who confuse red with green.
const REGION_COLOURS: [(&str, &str); MAX_STARS_SIDE as usize] = [
    ("purple", "#c1acf6"),
    ("orange", "#ffc27a"),
    ("blue", "#9fd0ff"),
    ("green", "#a7eeae"),
    ("white", "#f7f7fa"),
    ("red", "#ff836e"),
    ("yellow", "#fbf46e"),
    ("grey", "#acaca4"),
    ("pink", "#f4bdd3"),
    ("teal", "#54b4c5"),
    ("olive", "#c3be4a"),
    ("indigo", "#869cfe"),
    ("pale blue", "#d1eefc"),
    ("mauve", "#cb91b2"),
    ("dark green", "#81bc78"),
    ("cream", "#fff0c8"),
    ("lavender", "#dcdaf1"),
    ("slate", "#96bcc6"),
    ("copper", "#de9a62"),
    ("cyan", "#6de0f0"),
    ("lime", "#c4e852"),
    ("rose", "#e79aa9"),
    ("mint", "#71d8b8"),
    ("magenta", "#f09ff0"),
    ("tan", "#d0c2a2"),
];

/// Light enough for a dark star and dark borders.
pub fn region_colour(region: Region) -> &'static str {
    REGION_COLOURS[usize::from(region.0)].1
}

pub fn region_rgb(region: Region) -> [u8; 3] {
    let number = u32::from_str_radix(&region_colour(region)[1..], 16).expect("a colour is in hex");
    let [_, red, green, blue] = number.to_be_bytes();
    [red, green, blue]
}

/// What a player would call its colour.
pub fn region_name(region: Region) -> &'static str {
    REGION_COLOURS[usize::from(region.0)].0
}

/// One path of the edges between different regions, without the board's outline. Each edge is a
/// stroke of its own, so the corners need square or round caps.
pub fn region_borders(regions: &Regions) -> String {
    let mut path = String::new();
    for square @ Square { row, column } in regions.shape().squares() {
        let [x, y] = [column * UNIT, row * UNIT];
        if column > 0 && regions.at(Square::new(row, column - 1)) != regions.at(square) {
            path += &format!("M{x} {y}v{UNIT}");
        }
        if row > 0 && regions.at(Square::new(row - 1, column)) != regions.at(square) {
            path += &format!("M{x} {y}h{UNIT}");
        }
    }
    path
}

/// One path round some squares. It needs caps, as [`region_borders`] does.
pub fn outline(squares: &[Square]) -> String {
    const SIDES: [([i32; 2], &str); 4] =
        [([-1, 0], "h100"), ([1, 0], "m0 100h100"), ([0, -1], "v100"), ([0, 1], "m100 0v100")];
    let mut path = String::new();
    for ([down, across], side) in SIDES {
        let is_bare = |it: &Square| {
            let row = it.row.wrapping_add_signed(down);
            !squares.contains(&Square::new(row, it.column.wrapping_add_signed(across)))
        };
        path += &stamped(side, squares.iter().copied().filter(is_bare));
    }
    path
}

#[test]
fn an_outline_leaves_out_the_edges_within() {
    let path = outline(&[Square::new(0, 0), Square::new(0, 1)]);
    assert_eq!(path.matches('M').count(), 6);
    assert!(path.ends_with("M0 0v100M100 0m100 0v100"), "{path}");
}

#[test]
fn borders_part_the_regions() {
    let regions = Regions::new(2, [0, 1, 0, 0].map(Region).to_vec(), 1).unwrap();
    assert_eq!(region_borders(&regions), "M100 0v100M100 100h100");
}
