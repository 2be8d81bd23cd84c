//! GIF's compression, for frames that are nearly all unchanged.
//!
//! A general encoder visits every clear pixel, which would be most of a replay's time. This one
//! leaps over them.

use super::palette::{CLEAR, SIZE};

/// The bits in a pixel.
pub const COLOUR_BITS: u32 = SIZE.ilog2();
const RESET: usize = SIZE;
const END: usize = SIZE + 1;
const MOST_CODES: usize = 4096;

/// Palette entries as a frame's image data.
pub fn compress(pixels: &[u8]) -> Vec<u8> {
    let mut writer = Writer {
        bytes: vec![COLOUR_BITS as u8],
        waiting: 0,
        bits: 0,
    };
    let mut strings = Strings::new();
    writer.write(RESET, strings.code_bits());
    let (mut at, mut next_change) = (0, 0);
    while at < pixels.len() {
        if next_change <= at {
            next_change = at + clear_run(&pixels[at..]);
        }
        let run = (next_change - at).min(strings.clear_runs.len());
        let mut code = match run {
            0 => usize::from(pixels[at]),
            _ => strings.clear_runs[run - 1],
        };
        at += run.max(1);
        while let Some(longer) = pixels.get(at).and_then(|&pixel| strings.after(code, pixel)) {
            (code, at) = (longer, at + 1);
        }
        writer.write(code, strings.code_bits());
        if strings.count < MOST_CODES {
            strings.add(code, pixels.get(at).copied().unwrap_or(CLEAR));
        } else {
            writer.write(RESET, strings.code_bits());
            strings = Strings::new();
        }
    }
    writer.write(END, strings.code_bits());
    writer.write(0, 7);
    writer.bytes
}

/// How many clear pixels there are at the start.
fn clear_run(pixels: &[u8]) -> usize {
    let (blocks, _) = pixels.as_chunks::<32>();
    let whole = 32 * blocks.iter().take_while(|&&b| b == [CLEAR; 32]).count();
    whole + pixels[whole..].iter().take_while(|&&p| p == CLEAR).count()
}

/// The strings of pixels that have a code.
struct Strings {
    /// For each code and colour, the code of that string followed by that colour, or 0.
    longer: Vec<u16>,
    /// The codes of one clear pixel, of two, and so on.
    clear_runs: Vec<usize>,
    count: usize,
}

impl Strings {
    fn new() -> Self {
        Self {
            longer: vec![0; MOST_CODES * SIZE],
            clear_runs: vec![CLEAR.into()],
            count: END + 1,
        }
    }

    #[inline]
    fn after(&self, code: usize, pixel: u8) -> Option<usize> {
        let longer = self.longer[code * SIZE + usize::from(pixel)];
        (longer != 0).then_some(longer.into())
    }

    fn add(&mut self, code: usize, pixel: u8) {
        self.longer[code * SIZE + usize::from(pixel)] = self.count as u16;
        if pixel == CLEAR && self.clear_runs.last() == Some(&code) {
            self.clear_runs.push(self.count);
        }
        self.count += 1;
    }

    fn code_bits(&self) -> u32 {
        (self.count - 1).ilog2() + 1
    }
}

/// Packs codes into bytes, lowest bit first.
struct Writer {
    bytes: Vec<u8>,
    waiting: usize,
    bits: u32,
}

impl Writer {
    fn write(&mut self, code: usize, bits: u32) {
        self.waiting |= code << self.bits;
        self.bits += bits;
        while self.bits >= 8 {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= 8;
            self.bits -= 8;
        }
    }
}
