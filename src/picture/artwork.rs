//! A game's empty board and its pieces as SVG, for the live board.

use std::sync::Arc;

use super::Painter;
use super::board_canvas::BoardCanvas;
use super::grid::Grid;
use super::look::Figure;
use super::paint::{Canvas, Drawing, Point, Svg, point};
use crate::games::{Piece, Side, Square, Stack};

/// The width of a stack's picture, in squares: a tall tower stands a little outside its own.
const STACK_WIDTH: f32 = 1.2;

impl Painter {
    /// The empty board, from edge to edge of its squares.
    pub fn board_svg(&self, size: u8) -> String {
        let (grid, mut canvas) = (Grid::new(size, Side::First), self.svg_canvas());
        (self.look.board)(&mut canvas, grid);
        canvas
            .svg
            .unwrap_or_default()
            .document(grid.middle(), grid.span())
    }

    /// What stands on one square, with a tenth of a square to spare all round.
    pub fn stack_svg(&self, size: u8, stack: &Stack) -> String {
        let (grid, centre) = (Grid::new(size, Side::First), point(0.0, 0.0));
        let mut board_canvas = BoardCanvas {
            canvas: self.svg_canvas(),
            grid,
            painter: self,
        };
        (self.look.stack)(&mut board_canvas, stack, centre);
        board_canvas
            .canvas
            .svg
            .unwrap_or_default()
            .document(centre, grid.cell() * STACK_WIDTH)
    }

    /// The piece that stands for a side.
    pub fn emblem(&self, side: Side) -> Stack {
        let square = Square { file: 0, rank: 0 };
        let top = Piece::new(side, self.look.emblems[side]);
        Stack {
            square,
            top,
            beneath: Vec::new(),
            origin: square,
        }
    }

    /// The colour around the board, as CSS writes it.
    pub fn border_colour(&self) -> String {
        self.look.border.to_string()
    }

    /// Whether what is picked out on a square is round.
    pub fn has_round_spots(&self) -> bool {
        self.look.roundness > 0.5
    }

    fn svg_canvas(&self) -> Canvas {
        let mut canvas = Canvas::new(1, 1, self.look.border, Arc::clone(self.palette()));
        canvas.svg = Some(Svg::default());
        canvas
    }

    /// Adds a figure to an SVG.
    pub(super) fn trace(&self, svg: &mut Svg, figure: Figure, centre: Point, size: f32) {
        svg.nest(centre, size, |svg| {
            let mut drawing = Drawing::new(0);
            drawing.svg = Some(svg);
            (self.look.figure)(&mut drawing, figure);
            drawing.svg.unwrap_or_default()
        });
    }
}
