use super::{Colour, Palette};

/// A small square picture, sorted into what can be copied and what must be blended.
pub struct Sprite {
    /// Its width and height in pixels.
    pub(super) side: usize,
    /// The opaque stretches of each row.
    pub(super) runs: Vec<Run>,
    /// The pixels of its edge.
    pub(super) fringe: Vec<BlendedPixel>,
}

/// Opaque pixels side by side, as palette entries.
pub(super) struct Run {
    pub x: usize,
    pub y: usize,
    pub pixels: Vec<u8>,
}

/// One translucent pixel.
pub(super) struct BlendedPixel {
    pub x: u16,
    pub y: u16,
    pub colour: Colour,
    pub opacity: u8,
}

impl Sprite {
    /// From each pixel's colour and opacity, row by row.
    pub(super) fn new(
        side: usize,
        pixels: impl Iterator<Item = (Colour, u8)>,
        palette: &Palette,
    ) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        let mut fringe = Vec::new();
        for (n, (colour, opacity)) in pixels.enumerate() {
            let (x, y) = (n % side, n / side);
            match (opacity, runs.last_mut()) {
                // Too faint to see, and every odd pixel costs bytes.
                (..24, _) => {}
                (232.., Some(run)) if (run.x + run.pixels.len(), run.y) == (x, y) => {
                    run.pixels.push(palette.index(colour));
                }
                (232.., _) => {
                    let pixels = vec![palette.index(colour)];
                    runs.push(Run { x, y, pixels });
                }
                _ => fringe.push(BlendedPixel {
                    x: x as u16,
                    y: y as u16,
                    colour,
                    opacity,
                }),
            }
        }
        Self { side, runs, fringe }
    }
}
