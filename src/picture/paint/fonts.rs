//! The fonts, and text shaped into their glyphs.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph};
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;

/// The size of the fonts' square, as a multiple of the height of a capital or a digit.
const EM: f32 = 1.0 / (0.524 * 1.362);

/// A font, for one script.
struct Face {
    outlines: FontRef<'static>,
    shaper: harfrust::Font,
    script: Script,
    /// How it is shaped from left to right, and from right to left.
    plans: [ShapePlan; 2],
}

const DIRECTIONS: [Direction; 2] = [Direction::LeftToRight, Direction::RightToLeft];

/// A character is drawn with the first that has it.
static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
    let load = |bytes: &'static [u8], script| {
        let shaper = harfrust::Font::new(bytes, 0).expect("a bundled font is valid");
        Face {
            outlines: FontRef::try_from_slice(bytes).expect("a bundled font is valid"),
            plans: DIRECTIONS
                .map(|direction| ShapePlan::new(&shaper, direction, Some(script), None, &[])),
            shaper,
            script,
        }
    };
    [
        load(
            include_bytes!("../../../fonts/NotoSans-Bold-Subset.ttf"),
            Script::LATIN,
        ),
        load(
            include_bytes!("../../../fonts/NotoSansArabic-Bold-Subset.ttf"),
            Script::ARABIC,
        ),
        load(
            include_bytes!("../../../fonts/NotoSansEthiopic-Bold-Subset.ttf"),
            Script::ETHIOPIC,
        ),
    ]
});

fn face_of(letter: char) -> Option<usize> {
    FACES
        .iter()
        .position(|face| face.outlines.glyph_id(letter).0 != 0)
}

/// Whether some font has this character.
pub(super) fn has(letter: char) -> bool {
    face_of(letter).is_some()
}

/// One shape of one font.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    face: usize,
    id: GlyphId,
}

impl Glyph {
    /// Its outline, beside capitals that are `height` pixels tall.
    pub fn outline(self, height: f32) -> Option<OutlinedGlyph> {
        let font = &FACES[self.face].outlines;
        let scale = height * EM * font.height_unscaled() / font.units_per_em()?;
        font.outline_glyph(self.id.with_scale(scale))
    }
}

/// A line of glyphs, measured in heights of a capital.
#[derive(Default)]
pub(super) struct Line {
    /// Each glyph, with how far it is from the left end and above the baseline.
    pub glyphs: Vec<(Glyph, f32, f32)>,
    pub width: f32,
}

impl Line {
    /// Joins a text's letters, and puts them in the order in which they are seen.
    pub fn shape(text: &str) -> Self {
        let mut line = Self::default();
        if text.is_empty() {
            return line;
        }
        let paragraph = ParagraphBidiInfo::new(text, None);
        let (levels, runs) = paragraph.visual_runs(0..text.len());
        for run in runs {
            let is_backwards = levels[run.start].is_rtl();
            let letters: Vec<_> = text[run]
                .chars()
                .filter_map(|letter| Some((face_of(letter)?, letter)))
                .collect();
            let mut stretches: Vec<_> = letters.chunk_by(|one, next| one.0 == next.0).collect();
            if is_backwards {
                stretches.reverse();
            }
            for stretch in stretches {
                let text: String = stretch.iter().map(|&(_, letter)| letter).collect();
                line.add(&text, stretch[0].0, is_backwards);
            }
        }
        line
    }

    fn add(&mut self, text: &str, index: usize, is_backwards: bool) {
        let (face, way) = (&FACES[index], usize::from(is_backwards));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_script(Some(face.script));
        buffer.set_direction(DIRECTIONS[way]);
        let options = ShapeOptions::new().plan(Some(&face.plans[way]));
        if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, options).is_err() {
            return;
        }
        let unit = EM / face.outlines.units_per_em().unwrap_or(1000.0);
        for (info, at) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let glyph = Glyph {
                face: index,
                id: GlyphId(info.glyph_id as u16),
            };
            self.glyphs.push((
                glyph,
                self.width + at.x_offset as f32 * unit,
                at.y_offset as f32 * unit,
            ));
            self.width += at.x_advance as f32 * unit;
        }
    }
}
