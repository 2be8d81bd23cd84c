use std::borrow::Cow;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::CLEAR;
use super::{Canvas, lzw};

/// Browsers take a shorter delay, in hundredths of a second, to mean a tenth.
const SHORTEST_DELAY: u16 = 2;

/// Canvases of one size and palette as a GIF that loops. With none, there are no bytes.
pub fn animation(shots: impl Iterator<Item = (Canvas, Duration)>) -> Vec<u8> {
    encode(shots).expect("a canvas has a valid size and palette, and writing to memory cannot fail")
}

fn encode(shots: impl Iterator<Item = (Canvas, Duration)>) -> Result<Vec<u8>, EncodingError> {
    let mut shots = shots.peekable();
    let Some((first, _)) = shots.peek() else {
        return Ok(Vec::new());
    };
    let (width, height) = (first.width as u16, first.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &first.palette.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![CLEAR; first.pixels.len()];
    for (canvas, delay) in shots {
        let hundredths = u16::try_from(delay.as_millis() / 10).unwrap_or(u16::MAX);
        encoder.write_lzw_pre_encoded_frame(&Frame {
            delay: hundredths.max(SHORTEST_DELAY),
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            ..difference(&shown, &canvas)
        })?;
        shown = canvas.pixels;
    }
    encoder.into_inner()
}

/// The smallest rectangle that turns `shown` into `canvas`, compressed.
fn difference(shown: &[u8], canvas: &Canvas) -> Frame<'static> {
    let width = canvas.width;
    let rows = || shown.chunks(width).zip(canvas.pixels.chunks(width));
    let differs = |(old, new): (&u8, &u8)| old != new;
    let (mut left, mut right, mut top, mut bottom) = (width, 0, usize::MAX, 0);
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        let pairs = || old.iter().zip(new);
        left = pairs().take(left).position(differs).unwrap_or(left);
        let further = pairs().skip(right).rposition(differs);
        right += further.map_or(0, |x| x + 1);
        (top, bottom) = (top.min(y), y + 1);
    }
    if bottom == 0 {
        // A frame must hold a pixel, even if it only passes time.
        (left, right, top, bottom) = (0, 1, 0, 1);
    }
    let mut changes = Vec::with_capacity((right - left) * (bottom - top));
    for (old, new) in rows().take(bottom).skip(top) {
        let pairs = old[left..right].iter().zip(&new[left..right]);
        changes.extend(pairs.map(|(&old, &new)| if old == new { CLEAR } else { new }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        buffer: Cow::Owned(lzw::compress(&changes)),
        ..Frame::default()
    }
}
