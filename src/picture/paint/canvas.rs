use std::sync::Arc;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{Colour, Lettering, Palette, Point, Shape, Sprite, point};

/// How a shape is painted: a filling, and a rim that lies outside its edge.
#[derive(Clone, Copy)]
pub struct Coat {
    fill: Colour,
    /// The filling's, out of 255. A rim is opaque.
    opacity: u8,
    rim: Colour,
    rim_width: f32,
}

impl Coat {
    /// One opaque colour.
    pub const fn solid(colour: Colour) -> Self {
        Self::wash(colour, u8::MAX)
    }

    /// A colour that lets what is beneath show through. Its `opacity` is out of 255.
    pub const fn wash(colour: Colour, opacity: u8) -> Self {
        Self {
            fill: colour,
            opacity,
            rim: colour,
            rim_width: 0.0,
        }
    }

    /// A rim around nothing.
    pub const fn hollow(rim: Colour, width: f32) -> Self {
        Self::wash(rim, 0).rimmed(rim, width)
    }

    /// The same filling, with a rim.
    pub const fn rimmed(self, rim: Colour, rim_width: f32) -> Self {
        Self {
            rim,
            rim_width,
            ..self
        }
    }

    /// What the filling makes of `ground`.
    pub fn over(self, ground: Colour) -> Colour {
        ground.under(self.fill, self.opacity)
    }
}

/// A picture as palette entries, a byte a pixel. Whatever falls outside it is left out.
#[derive(Clone)]
pub struct Canvas {
    width: usize,
    pixels: Vec<u8>,
    palette: Arc<Palette>,
}

impl Canvas {
    /// A canvas of one colour.
    pub fn new(width: usize, height: usize, colour: Colour, palette: Arc<Palette>) -> Self {
        Self {
            width,
            pixels: vec![palette.index(colour); width * height],
            palette,
        }
    }

    /// Copies a sprite, with its middle at `centre`.
    pub fn stamp(&mut self, sprite: &Sprite, centre: Point) {
        let (left, top) = corner(centre, sprite.side, sprite.side);
        for run in &sprite.runs {
            let (x, y) = (left + run.x as isize, top + run.y as isize);
            let shown = run
                .pixels
                .get(x.min(0).unsigned_abs()..)
                .unwrap_or_default();
            let row = self.row_from(x.max(0), y);
            let length = row.len().min(shown.len());
            row[..length].copy_from_slice(&shown[..length]);
        }
        for speck in &sprite.fringe {
            let (x, y) = (left + speck.x as isize, top + speck.y as isize);
            self.blend(x, y, speck.colour, speck.opacity);
        }
    }

    /// Writes a line of text, with its middle at `centre`.
    pub fn write(&mut self, lettering: &Lettering, centre: Point, colour: Colour) {
        let cover = &lettering.0;
        let (left, top) = corner(centre, cover.width() as usize, cover.height() as usize);
        for (y, row) in (top..).zip(cover.chunks(cover.width() as usize)) {
            for (x, &opacity) in (left..).zip(row).filter(|(_, opacity)| **opacity > 16) {
                self.blend(x, y, colour, opacity);
            }
        }
    }

    /// Paints a shape, with smooth edges.
    pub fn paint(&mut self, shape: &Shape, coat: Coat) {
        let palette = &*self.palette;
        let filled: [u8; 256] = std::array::from_fn(|under| match coat.opacity {
            0 => under as u8,
            opacity => palette.blend(under as u8, coat.fill, opacity),
        });
        let (from, to) = shape.bounds();
        let margin = coat.rim_width + 1.0;
        let rows = self.pixels.chunks_mut(self.width).enumerate();
        let rows = rows.take((to.y + margin).ceil() as usize);
        for (y, row) in rows.skip((from.y - margin) as usize) {
            let end = row.len().min((to.x + margin).ceil() as usize);
            let mut x = (from.x - margin) as usize;
            // Nothing changes nearer than the edge is, so whole stretches are filled or passed over.
            while x < end {
                let distance = shape.distance(point(x as f32 + 0.5, y as f32 + 0.5));
                let (depth, clearance) = (-0.5 - distance, distance - coat.rim_width - 0.5);
                let next = end.min(x + 1 + depth.max(clearance) as usize);
                if depth >= 0.0 {
                    for pixel in &mut row[x..next] {
                        *pixel = filled[usize::from(*pixel)];
                    }
                } else if clearance < 0.0 {
                    let inside = (depth + 1.0).max(0.0);
                    let rim = (-clearance).min(1.0) - inside;
                    let fill = inside * f32::from(coat.opacity) / 255.0;
                    let opacity = (fill + rim).max(f32::EPSILON);
                    let colour = coat.fill.under(coat.rim, (255.0 * rim / opacity) as u8);
                    row[x] = palette.blend(row[x], colour, (255.0 * opacity) as u8);
                }
                x = next;
            }
        }
    }

    /// The picture as an indexed PNG.
    pub fn png(&self) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let height = self.pixels.len() / self.width;
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.bytes());
        // Filters predict values, and palette entries are only names.
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }

    #[inline]
    fn blend(&mut self, x: isize, y: isize, colour: Colour, opacity: u8) {
        if let Some(pixel) = self.offset(x, y).and_then(|at| self.pixels.get_mut(at)) {
            *pixel = self.palette.blend(*pixel, colour, opacity);
        }
    }

    /// The pixels from one to the end of its row.
    #[inline]
    fn row_from(&mut self, x: isize, y: isize) -> &mut [u8] {
        let rest = self.width.saturating_sub(x.unsigned_abs());
        self.offset(x, y)
            .and_then(|at| self.pixels.get_mut(at..at + rest))
            .unwrap_or_default()
    }

    #[inline]
    fn offset(&self, x: isize, y: isize) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width).then_some(y * self.width + x)
    }
}

/// The top left pixel of something of this size whose middle is at `centre`.
fn corner(centre: Point, width: usize, height: usize) -> (isize, isize) {
    let corner = centre - point(width as f32, height as f32) * 0.5;
    (corner.x.round() as isize, corner.y.round() as isize)
}
