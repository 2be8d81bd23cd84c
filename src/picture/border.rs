//! What surrounds the board: its coordinates, and the band that says whose turn it is.

use super::Scene;
use super::board_canvas::BoardCanvas;
use super::grid::{BAND, Grid};
use super::paint::{Canvas, Colour, PaintStyle, Shape, TextMask, point};
use crate::games::{Piece, Side, Translate};

/// The colour of everything that is written on the border.
pub const LETTERING: Colour = Colour::hex(0xF6ECD6);

const COORDINATE_HEIGHT: f32 = 19.0;
const CAPTION_HEIGHT: f32 = 24.0;
const TOKEN: f32 = 48.0;

/// Names the files below the board, and the ranks on both sides of it.
pub fn coordinates(canvas: &mut Canvas, grid: Grid) {
    let (middle, margin) = (grid.middle(), grid.span() / 2.0 + 16.0);
    for (square, centre) in grid.squares().filter(|(s, _)| s.file == s.rank) {
        let name = square.to_string();
        let (file, rank) = name.split_at(1);
        for (text, at) in [
            (file, point(centre.x, middle.y + margin)),
            (rank, point(middle.x - margin, centre.y)),
            (rank, point(middle.x + margin, centre.y)),
        ] {
            canvas.write(&TextMask::new(text, COORDINATE_HEIGHT), at, LETTERING);
        }
    }
}

/// Writes the caption, after a token of each side that may act.
pub fn caption(board_canvas: &mut BoardCanvas, scene: &Scene, language: &dyn Translate) {
    let (middle, half) = (board_canvas.grid.middle().x, board_canvas.grid.span() / 2.0);
    let mut left = middle - half;
    for side in Side::BOTH.into_iter().filter(|s| scene.to_act.contains(s)) {
        let centre = point(left + TOKEN / 2.0, BAND / 2.0);
        let letter = board_canvas.painter.look.emblems[side];
        let plate = Shape::disc(centre, TOKEN / 2.0);
        board_canvas
            .canvas
            .paint(&plate, PaintStyle::solid(LETTERING));
        board_canvas.figure(Piece { side, letter }, centre, TOKEN - 2.0);
        left += TOKEN + 10.0;
    }
    let caption = language.plain(&scene.caption);
    let words = TextMask::fitted(&caption, CAPTION_HEIGHT, middle + half - left);
    let centre = point(left + words.width() / 2.0, BAND / 2.0);
    board_canvas.canvas.write(&words, centre, LETTERING);
}
