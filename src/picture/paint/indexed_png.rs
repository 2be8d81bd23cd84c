use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};
use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

use super::Canvas;

/// Levels of compression. The thorough one saves a fifth, and takes nearly three times as long.
const QUICK: i32 = 2;
const THOROUGH: i32 = 5;

impl Canvas {
    /// The picture as an indexed PNG.
    pub fn png(&self) -> Vec<u8> {
        self.png_at(QUICK)
    }

    /// The same, compressed harder if it would otherwise take more than `most` bytes.
    pub fn compact_png(&self, most: usize) -> Vec<u8> {
        let quick = self.png();
        if quick.len() <= most {
            quick
        } else {
            self.png_at(THOROUGH)
        }
    }

    fn png_at(&self, level: i32) -> Vec<u8> {
        self.encode(level)
            .expect("a canvas has a valid size, and writing to memory cannot fail")
    }

    fn encode(&self, level: i32) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &self.compressed(level))?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Compressing is most of a picture's cost, and zlib-rs does it faster than `png` would.
    fn compressed(&self, level: i32) -> Vec<u8> {
        let mut rows = Vec::with_capacity(self.pixels.len() + self.height());
        for row in self.pixels.chunks(self.width) {
            // No filter: filters predict values, and palette entries are only names.
            rows.push(0);
            rows.extend_from_slice(row);
        }
        let mut room = vec![0; compress_bound(rows.len())];
        let (compressed, _) = compress_slice(&mut room, &rows, DeflateConfig::new(level));
        let length = compressed.len();
        room.truncate(length);
        room
    }
}
