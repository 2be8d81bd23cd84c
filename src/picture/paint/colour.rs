/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour that `0xRRGGBB` names.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour seen through `over`, whose `opacity` is out of 255.
    #[inline]
    pub fn under(self, over: Self, opacity: u8) -> Self {
        let opacity = u32::from(opacity);
        let mix = |under: u8, over: u8| {
            ((u32::from(under) * (255 - opacity) + u32::from(over) * opacity + 127) / 255) as u8
        };
        let ([r, g, b], [red, green, blue]) = (self.0, over.0);
        Self([mix(r, red), mix(g, green), mix(b, blue)])
    }

    /// Whether it looks nearer to black than to white.
    pub fn is_dark(self) -> bool {
        self.difference(Self::hex(0)) < self.difference(Self::hex(0xFFFFFF))
    }

    /// How unlike two colours look. The eye is keenest for green and dullest for blue.
    #[inline]
    pub fn difference(self, other: Self) -> u32 {
        let squared = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
        let ([r, g, b], [red, green, blue]) = (self.0, other.0);
        3 * squared(r, red) + 5 * squared(g, green) + 2 * squared(b, blue)
    }
}
