//! What surrounds the board: its coordinates, and the band that says whose turn it is.

use super::Scene;
use super::easel::Easel;
use super::grid::{BAND, Grid};
use super::paint::{Canvas, Coat, Colour, Lettering, Shape, point};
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
            canvas.write(&Lettering::new(text, COORDINATE_HEIGHT), at, LETTERING);
        }
    }
}

/// Writes the caption, after a token of each side that may act.
pub fn caption(easel: &mut Easel, scene: &Scene, language: &dyn Translate) {
    let (middle, half) = (easel.grid.middle().x, easel.grid.span() / 2.0);
    let mut left = middle - half;
    for side in Side::BOTH.into_iter().filter(|s| scene.to_act.contains(s)) {
        let centre = point(left + TOKEN / 2.0, BAND / 2.0);
        let letter = easel.painter.look.emblems[side];
        let plate = Shape::disc(centre, TOKEN / 2.0);
        easel.canvas.paint(&plate, Coat::solid(LETTERING));
        easel.figure(Piece { side, letter }, centre, TOKEN - 2.0);
        left += TOKEN + 10.0;
    }
    let caption = language.plain(&scene.caption);
    let words = Lettering::fitted(&caption, CAPTION_HEIGHT, middle + half - left);
    let centre = point(left + words.width() / 2.0, BAND / 2.0);
    easel.canvas.write(&words, centre, LETTERING);
}
