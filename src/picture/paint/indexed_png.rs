use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};
use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

use super::Canvas;

impl Canvas {
    /// The picture as an indexed PNG.
    pub fn png(&self) -> Vec<u8> {
        self.encode()
            .expect("a canvas has a valid size, and writing to memory cannot fail")
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &self.compressed())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Compressing is most of a picture's cost, and zlib-rs does it faster than `png` would.
    fn compressed(&self) -> Vec<u8> {
        let mut rows = Vec::with_capacity(self.pixels.len() + self.height());
        for row in self.pixels.chunks(self.width) {
            // No filter: filters predict values, and palette entries are only names.
            rows.push(0);
            rows.extend_from_slice(row);
        }
        let mut room = vec![0; compress_bound(rows.len())];
        let (compressed, _) = compress_slice(&mut room, &rows, DeflateConfig::new(2));
        let length = compressed.len();
        room.truncate(length);
        room
    }
}
