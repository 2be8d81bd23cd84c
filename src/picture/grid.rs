use super::paint::{Point, point};
use crate::games::{Side, Square};

/// The width of a picture. Element shows one that is any taller than wide at half the size.
pub const WIDTH: usize = HEIGHT;
/// The height of a picture, in pixels.
pub const HEIGHT: usize = 820;
/// The height of the band above the board, which holds the caption.
pub const BAND: f32 = 48.0;

/// The most room that the squares take up, each way.
const SPAN: u16 = 672;
const LARGEST_CELL: u16 = 144;

/// Where the squares of a board lie in a picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    bottom: Side,
}

impl Grid {
    /// A board of `size` files and ranks, up to the nine that have names, as `bottom` sees it.
    pub fn new(size: u8, bottom: Side) -> Self {
        let size = size.clamp(1, 9);
        Self { size, bottom }
    }

    /// The side of one square: an even number of pixels, so that its centre falls between two.
    pub fn cell(self) -> f32 {
        f32::from((SPAN / u16::from(self.size)).min(LARGEST_CELL) & !1)
    }

    /// The side of all the squares together.
    pub fn span(self) -> f32 {
        self.cell() * f32::from(self.size)
    }

    /// The middle of the board.
    pub fn middle(self) -> Point {
        point(WIDTH as f32 / 2.0, BAND + f32::from(SPAN) / 2.0)
    }

    /// The middle of a square, if the board has it.
    pub fn centre(self, square: Square) -> Option<Point> {
        let from_middle = |line: u8| f32::from(line) - f32::from(self.size - 1) / 2.0;
        let way = point(from_middle(square.file), -from_middle(square.rank));
        let facing = match self.bottom {
            Side::First => 1.0,
            Side::Second => -1.0,
        };
        square
            .is_within(self.size)
            .then(|| self.middle() + way * (self.cell() * facing))
    }

    /// Every square, with its middle.
    pub fn squares(self) -> impl Iterator<Item = (Square, Point)> {
        Square::all(self.size).filter_map(move |square| Some((square, self.centre(square)?)))
    }
}
