use super::Painter;
use super::grid::Grid;
use super::look::Figure;
use super::paint::{Canvas, Colour, PaintStyle, Point, Shape, TextMask, point};
use crate::games::{Piece, Side};

/// A canvas with a board's grid and sprites, on which one picture is composed.
pub struct BoardCanvas<'a> {
    pub canvas: Canvas,
    pub grid: Grid,
    pub painter: &'a Painter,
}

impl BoardCanvas<'_> {
    /// Sets down a figure, as large as on a square that is `size` pixels wide.
    pub fn figure(&mut self, figure: impl Into<Figure>, centre: Point, size: f32) {
        if let Some(svg) = &mut self.canvas.svg {
            return self.painter.trace(svg, figure.into(), centre, size);
        }
        let sprite = self.painter.sprite(figure.into(), size as u32);
        self.canvas.stamp(&sprite, centre);
    }

    /// Sets down the piece that stands for a side.
    pub fn emblem(&mut self, side: Side, centre: Point, size: f32) {
        let letter = self.painter.look.emblems[side];
        self.figure(Piece::new(side, letter), centre, size);
    }

    /// Writes a number or a sign on a disc, which widens if it needs to.
    pub fn badge(
        &mut self,
        label: impl ToString,
        centre: Point,
        radius: f32,
        style: PaintStyle,
        ink: Colour,
    ) {
        let label = label.to_string();
        let digits = TextMask::new(&label, (radius * 1.3).round());
        let shape = Shape::Slab {
            centre,
            half: point(radius.max(digits.width() / 2.0 + 2.0), radius),
            rounding: radius,
        };
        self.canvas.paint(&shape, style);
        match &mut self.canvas.svg {
            Some(svg) => svg.number(&label, centre, radius * 1.2, ink),
            None => self.canvas.write(&digits, centre, ink),
        }
    }
}
