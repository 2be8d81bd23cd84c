use super::Scene;
use super::board_canvas::BoardCanvas;
use super::grid::Grid;
use super::paint::{Canvas, Colour, Drawing, PaintStyle, Point};
use crate::games::{BySide, Kind, Phrase, Piece, Side, Stack};

/// One game's colours, board and pieces.
pub struct Look {
    /// The game, which names the sides.
    pub kind: &'static Kind,
    /// The colour around the board. It is dark, since the lettering on it is pale.
    pub border: Colour,
    /// The colour that stands for each side away from the board.
    pub colours: BySide<Colour>,
    /// The colours of the board on which pieces stand and marks are made.
    pub grounds: &'static [Colour],
    /// Every other colour of the board and the pieces.
    pub inks: fn() -> Vec<Colour>,
    /// What picks out the squares of the last turn.
    pub highlight: PaintStyle,
    /// The width of what is picked out on a square, as a part of the square's.
    pub spot: f32,
    /// How round that is: 0 for a square, 1 for a circle.
    pub roundness: f32,
    /// The letter of the piece that stands for each side in the caption and on its plate.
    pub emblems: BySide<char>,
    /// How a side stands.
    pub tally: fn(&Scene, Side) -> Tally,
    /// Paints the empty board.
    pub board: fn(&mut Canvas, Grid),
    /// Draws a figure, to fill one square.
    pub figure: fn(&mut Drawing, Figure),
    /// Sets a stack on the square with this middle.
    pub stack: fn(&mut BoardCanvas, &Stack, Point),
}

/// The line under a player's name: their score, prisoners or pieces left to place.
pub struct Tally {
    /// A few words.
    pub words: Phrase,
    /// Pieces to draw after them.
    pub pieces: Vec<Piece>,
}

impl Tally {
    /// The message `id`, which may use `$count`.
    pub fn counting(id: &str, count: usize) -> Self {
        Self {
            words: Phrase::new(id).with("count", count),
            pieces: Vec::new(),
        }
    }
}

/// The key of a cached sprite.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Figure {
    /// The piece that it shows.
    pub piece: Piece,
    /// Which of the game's ways of showing that piece. Form 0 is the piece by itself.
    pub form: u8,
}

impl From<Piece> for Figure {
    fn from(piece: Piece) -> Self {
        Self { piece, form: 0 }
    }
}
