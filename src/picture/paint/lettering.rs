use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;

/// The height of a capital or a digit, as a part of the size that the font is asked for.
const CAPITAL: f32 = 0.524;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../fonts/NotoSans-Bold-Latin.ttf"))
        .expect("the bundled font is valid")
});

/// One line of text, as the share of each pixel that its letters cover.
///
/// The middle of the line is the middle of its capitals and digits.
pub struct Lettering(pub(super) GrayImage);

impl Lettering {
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

    /// Any text at all in `room` pixels: up to a third smaller if need be, and then cut short.
    pub fn fitted(text: &str, height: f32, room: f32) -> Self {
        let tidy = |c: char| if c.is_whitespace() { ' ' } else { c };
        // No letter is narrower than a pixel, so the rest could never be seen.
        let letters = text.trim().chars().map(tidy).take(room as usize);
        let mut text: String = letters.filter(|c| !c.is_control()).collect();
        let shrinkage = (room / width(&text, height).max(1.0)).clamp(2.0 / 3.0, 1.0);
        let height = (height * shrinkage).floor();
        let mut excess = width(&text, height) - room;
        if excess > 0.0 {
            excess += advance('…', height);
            while excess > 0.0 {
                let Some(last) = text.pop() else { break };
                excess -= advance(last, height);
            }
            text.push('…');
        }
        Self::new(&text, height)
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
