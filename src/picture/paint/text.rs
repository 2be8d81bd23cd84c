use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;
use unicode_normalization::UnicodeNormalization;

/// The height of a capital or a digit, as a part of the size that the font is asked for.
const CAPITAL: f32 = 0.524;

/// More than would fit across any picture.
const MOST_LETTERS: usize = 400;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../fonts/NotoSans-Bold-Subset.ttf"))
        .expect("the bundled font is valid")
});

/// One line of text, as the share of each pixel that its letters cover.
///
/// The middle of the line is the middle of its capitals and digits.
pub struct TextMask(pub(super) GrayImage);

impl TextMask {
    /// `text`, with capitals that are `height` pixels tall.
    pub fn new(text: &str, height: f32) -> Self {
        let size = height / CAPITAL;
        let room = height.round() * 2.0;
        let top = (room + height) / 2.0 - FONT.as_scaled(size).ascent();
        let mut image = GrayImage::new(width(text, height).ceil() as u32 + 1, room as u32);
        let (ink, top) = (Luma([u8::MAX]), top.round() as i32);
        draw_text_mut(&mut image, ink, 0, top, size, &*FONT, text);
        Self(image)
    }

    /// Any text at all in `room` pixels: up to a fifth smaller if need be, and then cut short.
    pub fn fitted(text: &str, height: f32, room: f32) -> Self {
        let mut text = Self::legible(text);
        let shrinkage = (room / width(&text, height).max(1.0)).clamp(0.8, 1.0);
        let height = (height * shrinkage).floor();
        let mut excess = width(&text, height) - room;
        if excess > 0.0 {
            excess += advance('…', height);
            while excess > 0.0 {
                let Some(last) = text.pop() else { break };
                excess -= advance(last, height);
            }
            text.truncate(text.trim_end().len());
            text.push('…');
        }
        Self::new(&text, height)
    }

    /// As much of `text` as the font can show, on one line. A character that it lacks becomes its
    /// plain form, as `𝓐` does `A`, or is left out.
    pub fn legible(text: &str) -> String {
        let is_known = |letter: &char| FONT.glyph_id(*letter).0 != 0;
        let mut known = String::new();
        for letter in text.nfc().take(MOST_LETTERS) {
            if letter.is_whitespace() {
                known.push(' ');
            } else if is_known(&letter) {
                known.push(letter);
            } else {
                known.extend([letter].into_iter().nfkd().filter(is_known));
            }
        }
        known.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Its width in pixels.
    pub fn width(&self) -> f32 {
        self.0.width() as f32
    }
}

fn width(text: &str, height: f32) -> f32 {
    text.chars().map(|letter| advance(letter, height)).sum()
}

fn advance(letter: char, height: f32) -> f32 {
    let font = FONT.as_scaled(height / CAPITAL);
    font.h_advance(font.glyph_id(letter))
}
