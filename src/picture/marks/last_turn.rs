//! The turn just played: where it went, and what it took.

use super::arrow::Arrow;
use super::{DARK, PALE, spot, stops};
use crate::games::{Board, Motion};
use crate::picture::Trace;
use crate::picture::board_canvas::BoardCanvas;
use crate::picture::paint::{PaintStyle, Shape, point};

const TRAIL: PaintStyle = PaintStyle::solid(PALE).rimmed(DARK, 2.0);

/// Picks out the squares visited, and joins them with arrows: dotted ones for a withdrawal.
pub fn path(board_canvas: &mut BoardCanvas, trace: &Trace) {
    let stops = stops(board_canvas, trace);
    for (n, &stop) in stops.iter().enumerate() {
        if !stops.iter().take(n).any(|&earlier| earlier == stop) {
            let shape = spot(board_canvas, stop, 0.0);
            board_canvas
                .canvas
                .paint(&shape, board_canvas.painter.look.highlight);
        }
    }
    let cell = board_canvas.grid.cell();
    for arrow in Arrow::along(&stops, 3.0 + cell * 0.05) {
        // A piece stands where the path ends, and would hide the head.
        let is_last = stops.last() == Some(&arrow.tip);
        let arrow = arrow.trimmed(0.0, cell * if is_last { 0.42 } else { 0.08 });
        match trace.motion {
            Motion::Travel => arrow.paint(&mut board_canvas.canvas, TRAIL),
            Motion::Withdraw => arrow.paint_dotted(&mut board_canvas.canvas, TRAIL),
            Motion::Place | Motion::Pass => {}
        }
    }
}

/// Shows each piece taken, small and crossed, where it stood: in a corner if the square is in use.
pub fn captures(board_canvas: &mut BoardCanvas, trace: &Trace, board: &Board) {
    let cell = board_canvas.grid.cell();
    let arrows: Vec<_> = Arrow::along(&stops(board_canvas, trace), 0.0).collect();
    for &(square, piece) in &trace.taken {
        let Some(centre) = board_canvas.grid.centre(square) else {
            continue;
        };
        // The corner is not the one by which an arrow comes in.
        let comes_from_top_left = arrows.iter().any(|arrow| {
            let way = arrow.way();
            arrow.tip == centre && way.x > 0.0 && way.y >= 0.0
        });
        let across = if comes_from_top_left { 0.3 } else { -0.3 };
        let (centre, size) = match board.at(square) {
            Some(_) => (centre + point(across, -0.29) * cell, cell * 0.42),
            None => (centre, cell * 0.56),
        };
        let plate = Shape::disc(centre, size / 2.0);
        board_canvas.canvas.paint(&plate, TRAIL);
        board_canvas.figure(piece, centre, size * 0.94);
        let reach = point(1.0, -1.0).unit() * (size / 2.0);
        let bar = Shape::Line {
            from: centre - reach,
            to: centre + reach,
            width: size * 0.07,
        };
        board_canvas.canvas.paint(&bar, PaintStyle::solid(DARK));
    }
}
