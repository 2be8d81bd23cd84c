use super::Painter;
use super::grid::Grid;
use super::look::Figure;
use super::paint::{Canvas, Colour, PaintStyle, Point, Shape, TextMask, point};

/// A canvas with a board's grid and sprites, on which one picture is composed.
pub struct BoardCanvas<'a> {
    pub canvas: Canvas,
    pub grid: Grid,
    pub painter: &'a Painter,
}

impl BoardCanvas<'_> {
    /// Sets down a figure, as large as on a square that is `size` pixels wide.
    pub fn figure(&mut self, figure: impl Into<Figure>, centre: Point, size: f32) {
        let sprite = self.painter.sprite(figure.into(), size as u32);
        self.canvas.stamp(&sprite, centre);
    }

    /// Writes a number on a disc, which widens if the number needs it to.
    pub fn badge(
        &mut self,
        number: u32,
        centre: Point,
        radius: f32,
        style: PaintStyle,
        ink: Colour,
    ) {
        let digits = TextMask::new(&number.to_string(), (radius * 1.2).round());
        let shape = Shape::Slab {
            centre,
            half: point(radius.max(digits.width() / 2.0 + 2.0), radius),
            rounding: radius,
        };
        self.canvas.paint(&shape, style);
        self.canvas.write(&digits, centre, ink);
    }
}
