/// The pieces on one square: its owner's on top, and prisoners beneath them.
///
/// A side has at most 14 pieces on a colour of square, so each number fits in half a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tower(pub(super) u8);

impl Tower {
    #[inline]
    pub(super) fn new(guards: u8, prisoners: u8) -> Self {
        Self(guards | prisoners << 4)
    }

    /// How many pieces are the owner's.
    #[inline]
    pub fn guards(self) -> u8 {
        self.0 & 0xf
    }

    /// How many pieces are the other side's.
    #[inline]
    pub fn prisoners(self) -> u8 {
        self.0 >> 4
    }

    /// How many pieces there are.
    #[inline]
    pub fn height(self) -> u8 {
        self.guards() + self.prisoners()
    }

    #[inline]
    pub(super) fn with_prisoner(self) -> Self {
        Self::new(self.guards(), self.prisoners() + 1)
    }

    /// What is left when the top piece is taken. Without their last guard, prisoners are guards.
    #[inline]
    pub(super) fn without_top(self) -> Self {
        match self.guards() {
            0 | 1 => Self::new(self.prisoners(), 0),
            guards => Self::new(guards - 1, self.prisoners()),
        }
    }
}
