use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont};
use image::GrayImage;
use unicode_normalization::UnicodeNormalization;

use super::Cache;

/// The height of a capital or a digit, as a part of the size that the font is asked for.
const CAPITAL: f32 = 0.524;

/// More than would fit across any picture.
const MOST_LETTERS: usize = 400;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../fonts/NotoSans-Bold-Subset.ttf"))
        .expect("the bundled font is valid")
});

/// Each letter by its height. The font is small and heights are few, so this stays small too.
static LETTERS: Cache<(GlyphId, u32), Vec<Speck>> = Cache::new();

/// One pixel of a letter, from where the letter starts on the baseline.
struct Speck {
    x: i16,
    y: i16,
    cover: u8,
}

/// One line of text, as the share of each pixel that its letters cover.
///
/// The middle of the line is the middle of its capitals and digits.
pub struct TextMask(pub(super) GrayImage);

impl TextMask {
    /// `text`, with capitals that are `height` pixels tall.
    pub fn new(text: &str, height: f32) -> Self {
        let pixels = height.round() as u32;
        let mut image = GrayImage::new(width(text, height).ceil() as u32 + 1, 2 * pixels);
        let (mut pen, baseline) = (0.0_f32, (3 * pixels).div_ceil(2));
        for letter in text.chars() {
            let (id, left) = (FONT.glyph_id(letter), pen.round() as u32);
            for speck in LETTERS
                .get_or_make((id, pixels), || specks(id, pixels))
                .iter()
            {
                let x = left.wrapping_add_signed(speck.x.into());
                let y = baseline.wrapping_add_signed(speck.y.into());
                if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
                    pixel.0[0] = pixel.0[0].max(speck.cover);
                }
            }
            pen += advance(letter, height);
        }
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
    fn legible(text: &str) -> String {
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

    /// The same for a name, unless most of its letters would be lost.
    pub fn legible_name(name: &str) -> Option<String> {
        let letters = |text: &str| {
            text.chars()
                .take(MOST_LETTERS)
                .filter(|c| c.is_alphanumeric())
                .count()
        };
        let known = Self::legible(name);
        (letters(&known) > 0 && 2 * letters(&known) >= letters(name)).then_some(known)
    }

    /// Its width in pixels.
    pub fn width(&self) -> f32 {
        self.0.width() as f32
    }
}

fn specks(letter: GlyphId, height: u32) -> Vec<Speck> {
    let mut specks = Vec::new();
    if let Some(outline) = FONT.outline_glyph(letter.with_scale(height as f32 / CAPITAL)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let (x, y) = (x as i16 + corner.x as i16, y as i16 + corner.y as i16);
            let cover = (cover * 255.0) as u8;
            specks.extend((cover > 0).then_some(Speck { x, y, cover }));
        });
    }
    specks
}

fn width(text: &str, height: f32) -> f32 {
    text.chars().map(|letter| advance(letter, height)).sum()
}

fn advance(letter: char, height: f32) -> f32 {
    let font = FONT.as_scaled(height / CAPITAL);
    font.h_advance(font.glyph_id(letter))
}
