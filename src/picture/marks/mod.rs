//! What is drawn on any game's board besides its pieces.
//!
//! Every mark has a dark and a pale part, so that it shows on any ground and without colour vision.

mod arrow;
mod danger;
mod last_turn;
mod pad;
mod suggestions;

use super::easel::Easel;
use super::look::Look;
use super::paint::{Colour, Point, Shape};
use super::{Scene, Trace};

const DARK: Colour = Colour::hex(0x1C1614);
const PALE: Colour = Colour::hex(0xFFFFFF);

/// Draws the marks that lie on the board itself.
pub fn beneath_pieces(easel: &mut Easel, scene: &Scene) {
    if let Some(trace) = &scene.last {
        last_turn::path(easel, trace);
    }
    if let Some(square) = scene.chosen {
        pad::chosen(easel, square);
    }
    if let Some(square) = scene.check {
        danger::check(easel, square);
    }
}

/// Draws the marks that no piece may hide.
pub fn above_pieces(easel: &mut Easel, scene: &Scene) {
    if let Some(trace) = &scene.last {
        last_turn::captures(easel, trace, &scene.board);
    }
    pad::targets(easel, &scene.targets, &scene.board);
    danger::threats(easel, &scene.threats);
    suggestions::draw(easel, &scene.suggestions, &scene.board);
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
fn spot(easel: &Easel, centre: Point, inset: f32) -> Shape {
    let look = &easel.painter.look;
    let side = easel.grid.cell() * look.spot - 2.0 * inset;
    Shape::tile(centre, side, side / 2.0 * look.roundness)
}

/// The middles of the squares that a turn visits.
fn stops(easel: &Easel, trace: &Trace) -> Vec<Point> {
    let centres = trace.path.iter().map(|&square| easel.grid.centre(square));
    centres.flatten().collect()
}
