use super::Painter;
use super::grid::Grid;
use super::look::Figure;
use super::paint::{Canvas, Coat, Colour, Lettering, Point, Shape, point};

/// One picture while it is being put together.
pub struct Easel<'a> {
    pub canvas: Canvas,
    pub grid: Grid,
    pub painter: &'a Painter,
}

impl Easel<'_> {
    /// Sets down a figure, as large as on a square that is `size` pixels wide.
    pub fn figure(&mut self, figure: impl Into<Figure>, centre: Point, size: f32) {
        let sprite = self.painter.sprite(figure.into(), size as u32);
        self.canvas.stamp(&sprite, centre);
    }

    /// Writes a number on a disc, which widens if the number needs it to.
    pub fn badge(&mut self, number: u32, centre: Point, radius: f32, coat: Coat, ink: Colour) {
        let digits = Lettering::new(&number.to_string(), (radius * 1.2).round());
        let shape = Shape::Slab {
            centre,
            half: point(radius.max(digits.width() / 2.0 + 2.0), radius),
            rounding: radius,
        };
        self.canvas.paint(&shape, coat);
        self.canvas.write(&digits, centre, ink);
    }
}
