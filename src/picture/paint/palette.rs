use std::sync::atomic::{AtomicU16, Ordering};

use super::Colour;

/// More colours would smooth edges no better to the eye, and would cost bytes and time.
pub const SIZE: usize = 64;

/// The entry that stands for no colour, so that a GIF can use it for what has not changed.
pub const CLEAR: u8 = SIZE as u8 - 1;

/// Colours that agree in this many leading bits of each channel share their nearest entry.
const BITS: u8 = 6;

const UNKNOWN: u16 = u16::MAX;

/// The colours that all of one game's pictures are made of.
pub struct Palette {
    colours: [Colour; SIZE],
    /// The nearest entry to each small cube of colours, worked out when first asked for.
    nearest: Box<[AtomicU16]>,
}

impl Palette {
    /// A palette of `inks`, filled up with the blends that smooth edges between them need.
    pub fn new(inks: &[Colour]) -> Self {
        let mut blends = Vec::new();
        for (n, one) in inks.iter().enumerate() {
            for &other in inks.iter().take(n) {
                blends.extend([64, 128, 192].map(|part| (one.under(other, part), u32::MAX)));
            }
        }

        // After the inks, each entry is the blend that is worst served by the entries so far.
        let mut inks = inks.iter().copied();
        let colours = std::array::from_fn(|_| {
            let worst = || blends.iter().max_by_key(|(_, error)| *error).map(|b| b.0);
            let colour = inks.next().or_else(worst).unwrap_or(Colour::hex(0));
            for (blend, error) in &mut blends {
                *error = blend.difference(colour).min(*error);
            }
            colour
        });
        let nearest = (0..1 << (3 * BITS)).map(|_| AtomicU16::new(UNKNOWN));
        Self {
            colours,
            nearest: nearest.collect(),
        }
    }

    /// The entry that stands for `colour`.
    #[inline]
    pub fn index(&self, colour: Colour) -> u8 {
        let [red, green, blue] = colour.0;
        let coarse = |channel: u8| usize::from(channel >> (8 - BITS));
        let known = &self.nearest[(coarse(red) << BITS | coarse(green)) << BITS | coarse(blue)];
        u8::try_from(known.load(Ordering::Relaxed)).unwrap_or_else(|_| {
            let index = self.search(colour);
            known.store(index.into(), Ordering::Relaxed);
            index
        })
    }

    /// The entry for `under` seen through `over`, whose `opacity` is out of 255.
    #[inline]
    pub fn blend(&self, under: u8, over: Colour, opacity: u8) -> u8 {
        self.index(self.colours[usize::from(under)].under(over, opacity))
    }

    /// Red, green and blue of each entry in turn, as PNG and GIF store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// Searches from the middle of the colour's cube, so that it does not matter who asks first.
    #[cold]
    fn search(&self, colour: Colour) -> u8 {
        let side = 1 << (8 - BITS);
        let middle = Colour(colour.0.map(|channel| channel / side * side + side / 2));
        (0..CLEAR)
            .min_by_key(|&index| self.colours[usize::from(index)].difference(middle))
            .unwrap_or_default()
    }
}
