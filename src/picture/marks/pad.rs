//! The piece in hand on a pad, and where it may go.

use super::{DARK, spot};
use crate::games::{Board, Square};
use crate::picture::easel::Easel;
use crate::picture::paint::{Coat, Colour, Shape};

pub const CHOICE: Colour = Colour::hex(0x6FDCFF);
pub const CHOSEN: Coat = Coat::wash(CHOICE, 215).rimmed(DARK, 3.0);

/// Lights up the square of the piece in hand.
pub fn chosen(easel: &mut Easel, square: Square) {
    if let Some(centre) = easel.grid.centre(square) {
        let shape = spot(easel, centre, 2.0);
        easel.canvas.paint(&shape, CHOSEN);
    }
}

/// Puts a dot on each empty target, and a ring around each piece that is one.
pub fn targets(easel: &mut Easel, targets: &[Square], board: &Board) {
    let cell = easel.grid.cell();
    for &square in targets {
        let Some(centre) = easel.grid.centre(square) else {
            continue;
        };
        if board.at(square).is_some() {
            let ring = |inset: f32| Shape::disc(centre, cell / 2.0 - inset);
            easel.canvas.paint(&ring(8.0), Coat::hollow(DARK, 9.0));
            easel.canvas.paint(&ring(6.0), Coat::hollow(CHOICE, 5.0));
        } else {
            let dot = Shape::disc(centre, 5.0 + cell * 0.09);
            let coat = Coat::solid(CHOICE).rimmed(DARK, 2.5);
            easel.canvas.paint(&dot, coat);
        }
    }
}
