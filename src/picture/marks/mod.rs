//! What is drawn on any game's board besides its pieces.
//!
//! Every mark has a dark and a pale part, so that it shows on any ground and without colour vision.

mod arrow;
mod danger;
mod last_turn;
mod pad;
mod suggestions;

use super::board_canvas::BoardCanvas;
use super::look::Look;
use super::paint::{Colour, Point, Shape};
use super::{Scene, Trace};

const DARK: Colour = Colour::hex(0x1C1614);
const PALE: Colour = Colour::hex(0xFFFFFF);

/// Draws the marks that lie on the board itself.
pub fn beneath_pieces(board_canvas: &mut BoardCanvas, scene: &Scene) {
    if let Some(trace) = &scene.last {
        last_turn::path(board_canvas, trace);
    }
    if let Some(square) = scene.chosen {
        pad::chosen(board_canvas, square);
    }
    if let Some(square) = scene.check {
        danger::check(board_canvas, square);
    }
}

/// Draws the marks that no piece may hide.
pub fn above_pieces(board_canvas: &mut BoardCanvas, scene: &Scene) {
    if let Some(trace) = &scene.last {
        last_turn::captures(board_canvas, trace, &scene.board);
    }
    pad::targets(board_canvas, &scene.targets, &scene.board);
    danger::threats(board_canvas, &scene.threats);
    suggestions::draw(board_canvas, &scene.suggestions, &scene.board);
}

/// The colours that the marks need in a game's palette.
pub fn inks(look: &Look) -> Vec<Colour> {
    let mut inks = vec![DARK, PALE, danger::WARNING, pad::CHOICE];
    inks.extend(suggestions::COLOURS.0);
    for wash in [look.highlight, pad::CHOSEN] {
        inks.extend(look.grounds.iter().map(|&ground| wash.over(ground)));
    }
    inks
}

/// The part of a square that is picked out, less `inset` pixels all round.
fn spot(board_canvas: &BoardCanvas, centre: Point, inset: f32) -> Shape {
    let look = &board_canvas.painter.look;
    let side = board_canvas.grid.cell() * look.spot - 2.0 * inset;
    Shape::tile(centre, side, side / 2.0 * look.roundness)
}

/// The middles of the squares that a turn visits.
fn stops(board_canvas: &BoardCanvas, trace: &Trace) -> Vec<Point> {
    let centres = trace
        .path
        .iter()
        .map(|&square| board_canvas.grid.centre(square));
    centres.flatten().collect()
}
