//! Check, and the blows that are about to become possible.

use super::arrow::Arrow;
use super::{DARK, PALE, stops};
use crate::games::Square;
use crate::picture::Trace;
use crate::picture::board_canvas::BoardCanvas;
use crate::picture::paint::{Colour, PaintStyle, Shape, TextMask, point};

pub const WARNING: Colour = Colour::hex(0xFFE23A);

/// Sets a burst of light behind a piece. The usual red glow would be lost on a red board.
pub fn check(board_canvas: &mut BoardCanvas, square: Square) {
    if let Some(centre) = board_canvas.grid.centre(square) {
        let cell = board_canvas.grid.cell();
        let burst = Shape::star(centre, 12, cell * 0.44, cell * 0.6);
        let style = PaintStyle::solid(PALE).rimmed(DARK, 2.0);
        board_canvas.canvas.paint(&burst, style);
    }
}

/// Points out each threat with a dotted arrow, and a warning sign on the square where it falls.
pub fn threats(board_canvas: &mut BoardCanvas, threats: &[Trace]) {
    let (cell, style) = (
        board_canvas.grid.cell(),
        PaintStyle::solid(WARNING).rimmed(DARK, 2.5),
    );
    let paths: Vec<_> = threats
        .iter()
        .map(|trace| stops(board_canvas, trace))
        .collect();
    for arrow in paths
        .iter()
        .flat_map(|path| Arrow::along(path, cell * 0.11))
    {
        let arrow = arrow.trimmed(cell * 0.18, cell * 0.15);
        arrow.paint_dotted(&mut board_canvas.canvas, style);
    }
    for &end in paths.iter().filter_map(|path| path.last()) {
        let centre = end + point(0.28, -0.24) * cell;
        let corners = [point(0.0, -21.0), point(17.0, 11.0), point(-17.0, 11.0)];
        let sign = Shape::Polygon(corners.map(|corner| centre + corner).into());
        board_canvas.canvas.paint(&sign, style);
        board_canvas
            .canvas
            .write(&TextMask::new("!", 17.0), centre, DARK);
    }
}
